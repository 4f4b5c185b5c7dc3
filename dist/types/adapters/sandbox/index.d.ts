import type { Progress } from "../../core/ports.js";
import type { Sandbox } from "../../core/sandbox/port.js";
export interface DockerSettings {
    /** By default Inquest builds its own. */
    image?: string | undefined;
    /** For the `docker` command. None of it enters a container. */
    env?: NodeJS.ProcessEnv;
    progress?: Progress | undefined;
}
/** Docker is not touched until the first job. If it is unusable then, every job gets that error. */
export declare function dockerSandbox({ image: own, env, progress }?: DockerSettings): Sandbox;
/** What a check would find, without building, pulling or running anything. It rejects as a job would. */
export declare function examineDocker({ image: own, env }: DockerSettings): Promise<string>;
