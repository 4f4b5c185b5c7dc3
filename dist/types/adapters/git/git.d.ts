import { ByteReader } from "./byte-reader.js";
import { type Settings } from "./environment.js";
export interface GitOptions {
    settings?: Settings;
    variables?: Settings;
    signal?: AbortSignal | undefined;
}
export interface GitProcess {
    output: ByteReader;
    input: NodeJS.WritableStream;
    /** Waits for the end. An exit code other than 0 or `tolerated` is an error. */
    finish(tolerated?: number): Promise<number>;
    stop(): Promise<void>;
}
/** Runs git in one folder. */
export declare class Git {
    readonly dir: string;
    private readonly options;
    private readonly env;
    constructor(dir: string, options?: GitOptions);
    with(settings: Settings): Git;
    requireVersion(): Promise<void>;
    /** The command's output, without its final line end. */
    run(args: readonly string[]): Promise<string>;
    /** Like `run`, for a command that says "there is none" by exiting with 1. */
    find(args: readonly string[]): Promise<string | undefined>;
    /** The records of a command that was given `-z`. */
    records(args: readonly string[]): Promise<string[]>;
    start(args: readonly string[]): GitProcess;
    private collect;
    private failure;
}
