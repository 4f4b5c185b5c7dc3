import { type Command, parseCommand, replyIn } from "./commands/command.js";

interface Started {
  pullNumber: number;
  /** Every one of them must be allowed to start the run. */
  actors: string[];
}

export interface CommentTrigger extends Started {
  kind: "comment";
  command: Command;
  text: string;
  author: string;
  commentId: number;
  /** The first comment of the thread that it is in. */
  threadCommentId?: number;
}

/** Why a run was started on a pull request. */
export type Trigger =
  | CommentTrigger
  /** A thread was resolved or reopened. Whether that counts is judged by who did it, so it needs no actors. */
  | (Started & { kind: "refresh" })
  | (Started & ({ kind: "push"; headSha: string } | { kind: "manual" } | { kind: "merge_group"; sha: string }));

/** Nothing for a comment that asks nothing of this review, which is decided without a request to the forge. */
export function commentTrigger(
  comment: Omit<CommentTrigger, "kind" | "command">,
  reviewId: string,
): Trigger | undefined {
  const { text, commentId, threadCommentId = commentId } = comment;
  const isReply = threadCommentId !== commentId;
  const said = isReply ? replyIn(text) : undefined;
  const command: Command | undefined =
    parseCommand(text, reviewId, isReply ? "thread" : "top") ?? (said ? { verb: "reply", text: said } : undefined);
  return command && { kind: "comment", command, ...comment };
}
