import { type InquestError } from "../errors.js";
import type { Tree } from "../ports.js";
import type { Redactor } from "../redact/redactor.js";
import type { SandboxRun } from "../report/schema.js";
import type { Reader } from "../repository/reader.js";
import type { Judgement } from "./policy.js";
import type { Sandbox } from "./port.js";
import type { Script } from "./script.js";
export interface Bench {
    sandbox: Sandbox;
    /** The change's head as it is. `reader` says which of its files the sandbox may hold. */
    head: Tree;
    reader: Pick<Reader, "head">;
    redactor: Redactor;
    timeoutSeconds: number;
    signal?: AbortSignal;
}
export interface CheckRun {
    record: SandboxRun;
    /** How it ended, to follow "The check". */
    ending: string;
    /** Files that the sandbox lacked, because they are not text. */
    omitted: string[];
    /** Why the sandbox could not run it. */
    error?: InquestError;
}
/** Runs a check that the policy allowed. It never rejects. */
export declare function runCheck(bench: Bench, script: Script, { decision, files }: Judgement): Promise<CheckRun>;
