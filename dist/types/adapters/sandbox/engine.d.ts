import type { Progress } from "../../core/ports.js";
import { type DockerClient } from "./client.js";
export declare function throwIfAborted(signal: AbortSignal | undefined): void;
/** The engine's version. Docker drops a limit that its kernel lacks with only a warning, so such an engine is refused. */
export declare function examineEngine(client: DockerClient, signal?: AbortSignal): Promise<string>;
/** Named for its recipe, so that an engine builds it once for each version of that. */
export declare function defaultImage(): string;
export declare function hasImage(client: DockerClient, image: string): Promise<boolean>;
/** Pulls the user's image or builds Inquest's, unless the engine has it. The build is given no file but the recipe. */
export declare function obtainImage(client: DockerClient, own: string | undefined, { progress, signal }: {
    progress?: Progress;
    signal?: AbortSignal;
}): Promise<string>;
