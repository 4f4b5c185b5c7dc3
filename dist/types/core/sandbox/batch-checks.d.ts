import type { ChangedFile } from "../diff/change.js";
import type { SkillSession } from "../guidance/index.js";
import type { BatchResult } from "../merge/analysis.js";
import type { Tool } from "../model/tool.js";
import type { Run } from "../prepare/prepare.js";
/** One batch's checks. It outlasts a conversation, so a batch that is split keeps its limit and its record. */
export declare class BatchChecks {
    private readonly run;
    private readonly files;
    private readonly judgements;
    /** By command. */
    private readonly entries;
    private readonly findings;
    constructor(run: Run, files: readonly ChangedFile[]);
    get used(): boolean;
    /** `run_check`, if there is a sandbox. Its name, description and schema never vary. */
    tools(skills: SkillSession): Tool[];
    result(): Partial<BatchResult>;
    private answer;
    private secondsLeft;
    private execute;
}
