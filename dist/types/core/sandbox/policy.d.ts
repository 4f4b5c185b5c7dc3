import type { Role } from "../guidance/roles.js";
import { type Skill } from "../guidance/skill.js";
import type { FilterDecision } from "../report/schema.js";
import { type Reader } from "../repository/reader.js";
import { type Script } from "./script.js";
/** A check as the model or a person asked for it. */
export interface CheckRequest {
    skill: string;
    script: string;
    args: readonly string[];
    /** Never granted. It is here so that asking is on record. */
    env?: unknown;
}
export interface Circumstances {
    loaded: readonly Skill[];
    role: Pick<Role, "name" | "checks">;
    allowExecution: boolean;
    fork: boolean;
    reader: Pick<Reader, "head" | "withheld">;
    runsLeft: number;
    secondsLeft: number;
}
/** `script` is set only when the decision is `allow`. `files` are the arguments that name a file. */
export interface Judgement {
    decision: FilterDecision;
    script?: Script;
    files: string[];
}
export declare function judge(request: CheckRequest, circumstances: Circumstances): Promise<Judgement>;
