import type { Report } from "../../domain/report/schema.js";
import { digest } from "../../domain/text/digest.js";

/** One change to GitHub. Once it is made, `reconcile` no longer asks for it. */
export type Write =
  | { kind: "create_summary"; body: string }
  | { kind: "update_summary"; commentId: number; body: string }
  /** Removes the second of two comments that say the same. */
  | { kind: "delete_double"; commentId: number; inThread: boolean }
  /** Without `commentId` it makes the comment. */
  | { kind: "record_cost"; commentId?: number; body: string }
  | { kind: "create_review"; commitId: string; body: string; comments: InlineComment[] }
  | { kind: "create_issue"; trackingKey: string; title: string; body: string; label: string }
  | { kind: "resolve_thread" | "reopen_thread"; threadId: string }
  /** Without `threadCommentId` it goes to the pull request's own comments. */
  | { kind: "reply"; threadCommentId?: number; body: string }
  | { kind: "set_status"; sha: string; context: string; gate: Report["gate"]; description: string };

export interface InlineComment {
  findingId: string;
  path: string;
  side: "head" | "base";
  line: number;
  endLine: number;
  body: string;
}

/** Equal for two writes when making both would be a duplicate. */
export function keyOf(write: Write): string {
  switch (write.kind) {
    case "create_summary":
      return write.kind;
    case "create_review":
      return digest(write.comments.map((comment) => comment.findingId));
    case "create_issue":
      return write.trackingKey;
    default:
      return digest(write);
  }
}
