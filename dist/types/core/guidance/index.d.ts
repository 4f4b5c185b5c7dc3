import type { Change, ChangedFile } from "../diff/change.js";
import type { Tree } from "../ports.js";
import type { Notice } from "../report/schema.js";
import type { ReviewRequest } from "../request.js";
import { type Attachment } from "./attachments.js";
import { type Role } from "./roles.js";
import { type SkillSession } from "./session.js";
import type { Skill } from "./skill.js";
export type { Attachment, Role, Skill, SkillSession };
export interface GuidanceInput {
    /** Inquest's own skills/ and prompts/. */
    bundled: Tree;
    /** The default branch, `config_ref`, or a local review's own checkout. */
    trusted: Tree;
    base: Tree;
    /** The scoped, redacting reader. */
    head: Tree;
    /** The whole change, excluded files too. */
    change: Change;
    request: ReviewRequest;
    /** There is a sandbox for skills' scripts. */
    sandboxed?: boolean;
}
export interface Guidance {
    role: Role;
    /** Of all that shapes a review here. It is stable across pushes, so it holds attachments' paths and not their text. */
    digest: string;
    notices: Notice[];
    /** All that are installed. */
    skills: Skill[];
    /** They come from the change's head, so they are untrusted data. */
    attachments: Attachment[];
    forBatch(files: readonly ChangedFile[]): Promise<BatchGuidance>;
}
export interface BatchGuidance {
    /** The trusted block of the batch's cached prefix. */
    text: string;
    /** What did not fit a budget. Several batches may give the same notice. */
    notices: Notice[];
    open(): SkillSession;
}
/** Decides who reviews and what they are told, from sources that the change cannot write. */
export declare function prepareGuidance(input: GuidanceInput): Promise<Guidance>;
