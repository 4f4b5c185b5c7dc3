import { z } from "zod/v3";
import type { Conversation } from "../ports/forge.js";
import { type Command, parseCommand, replyIn } from "./commands/command.js";

/** It fits a database's integer. */
export const pullNumberSchema = z.number().int().min(1).max(2_147_483_647);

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
  /** The event did not say whether it is in a thread, and `command` is what it would mean in one. */
  unplaced?: true;
}

/** Why a run was started on a pull request. */
export type Trigger =
  | CommentTrigger
  /** A thread was resolved or reopened. Whether that counts is judged by who did it, so it needs no actors. */
  | (Started & { kind: "refresh" })
  /** `pusher` is who caused the event, where the host says. Reopening counts, since a push to a closed one has no event. */
  | (Started & { kind: "push"; headSha: string; pusher?: string })
  | (Started & ({ kind: "manual" } | { kind: "merge_group"; sha: string }));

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

/** For a host whose events do not say where a comment is. `placed` finds that out. */
export function unplacedCommentTrigger(
  comment: Omit<CommentTrigger, "kind" | "command" | "threadCommentId" | "unplaced">,
  reviewId: string,
): Trigger | undefined {
  return commentTrigger({ ...comment, threadCommentId: -1, unplaced: true }, reviewId);
}

/** An unplaced comment as the host itself shows it. Nothing if it is gone, a bot's, not its author's word, or asks nothing. */
export function placed(trigger: Trigger, { comments, threads }: Conversation, reviewId: string): Trigger | undefined {
  if (trigger.kind !== "comment" || !trigger.unplaced) return trigger;
  const { pullNumber, actors, author, commentId } = trigger;
  const isIt = ({ id }: { id: number }): boolean => id === commentId;
  const thread = threads.find(({ first, replies }) => [first, ...replies].some(isIt));
  const comment = (thread ? [thread.first, ...thread.replies] : comments).find(isIt);
  if (!comment || comment.byBot || comment.tampered || comment.author !== author) return undefined;
  const { body: text } = comment;
  return commentTrigger({ pullNumber, actors, text, author, commentId, threadCommentId: thread?.first.id }, reviewId);
}
