import type { ChangedFile } from "./diff/change.js";
import type { Options } from "./options/schema.js";
import type { Finding } from "./report/finding.js";
import type { Subject } from "./report/schema.js";

/** What a shell asks the core to review. */
export interface ReviewRequest {
  taskId: string;
  subject: Omit<Subject, "title" | "baseSha" | "headSha">;
  options: Options;
  /** The user asked for a review without a model. */
  modelDeclined?: boolean;
  /** The model's answers come from a fixture's script. */
  scripted?: boolean;
  /** The author may write to the repository, so directives in the title and body are honoured. */
  authorTrusted?: boolean;
  /** The change comes from another repository, so its code never runs. */
  fork?: boolean;
  /** The comment command that asked for this run, from someone who may write. It can hold directives. */
  command?: string;
  prior?: PriorReview;
  /** What the team recently said "no" to, newest first. */
  dismissals?: Dismissal[];
}

/** What earlier runs on the same pull request established. */
export interface PriorReview {
  profile: string;
  headSha: string;
  /** The `patchDigest` of each file that was reviewed. Empty asks for a full review, and keeps the findings. */
  reviewedPatches: string[];
  /** In every state. Dismissed ones keep their twins from coming back. */
  findings: Finding[];
  changeSummary: string;
  /** Summed over all earlier runs. */
  costUsd: number;
}

export interface Dismissal {
  file: ChangedFile["path"];
  title: string;
  reason: string;
}
