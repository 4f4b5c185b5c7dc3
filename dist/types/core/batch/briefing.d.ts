import type { ChangedFile } from "../diff/change.js";
import type { SkillSession } from "../guidance/index.js";
import type { Prefix } from "../model/stage.js";
import type { Tool } from "../model/tool.js";
import type { Run } from "../prepare/prepare.js";
import type { Finding } from "../report/finding.js";
import type { Notice } from "../report/schema.js";
import { BatchChecks } from "../sandbox/batch-checks.js";
/** What the model is given for one batch. */
export interface Briefing {
    files: readonly ChangedFile[];
    prefix: Prefix;
    /** For every stage that may look things up. */
    lookUps: Tool[];
    /** The look-ups, and whatever else the role allows. */
    reviewerTools: Tool[];
    skills: SkillSession;
    /** The code map's text, which says where in a planned file to read. */
    codeMap: string;
    notices: Notice[];
}
/** `lean` leaves out all that can be left out, for a model whose window is too small. */
export declare function brief(run: Run, files: readonly ChangedFile[], ruleFindings?: readonly Finding[], lean?: boolean, checks?: BatchChecks): Promise<Briefing>;
export declare function withContext(briefing: Briefing, ...texts: string[]): Briefing;
