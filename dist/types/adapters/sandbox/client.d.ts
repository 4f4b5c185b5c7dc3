import { InquestError } from "../../core/errors.js";
export interface Call {
    input?: string;
    /** The client is ended after this long, or when it has printed `maxBytes`, or by `signal`. */
    timeoutMs?: number;
    maxBytes?: number;
    signal?: AbortSignal | undefined;
}
export interface Reply {
    /** null when the client was ended. */
    code: number | null;
    stopped?: "timed_out" | "flooded" | "aborted";
    stdout: string;
    /** The end of what the client itself complained of, as one line. */
    said: string;
}
export declare function unavailable(problem: string, fix: string): InquestError;
/** Runs the `docker` command, which knows the user's contexts and registry logins. It is the only program started. */
export declare class DockerClient {
    private readonly env;
    constructor(env: NodeJS.ProcessEnv);
    call(args: readonly string[], { input, timeoutMs, maxBytes, signal }?: Call): Promise<Reply>;
}
