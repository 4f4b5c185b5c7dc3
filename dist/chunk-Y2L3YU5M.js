import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  parseCommand,
  replyIn
} from "./chunk-JUNAEGLX.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";

// src/core/pull-request/trigger.ts
var pullNumberSchema = external_exports.number().int().min(1).max(2147483647);
function commentTrigger(comment, reviewId) {
  const { text, commentId, threadCommentId = commentId } = comment;
  const isReply = threadCommentId !== commentId;
  const said = isReply ? replyIn(text) : void 0;
  const command = parseCommand(text, reviewId, isReply ? "thread" : "top") ?? (said ? { verb: "reply", text: said } : void 0);
  return command && { kind: "comment", command, ...comment };
}
function unplacedCommentTrigger(comment, reviewId) {
  return commentTrigger({ ...comment, threadCommentId: -1, unplaced: true }, reviewId);
}
function placed(trigger, { comments, threads }, reviewId) {
  if (trigger.kind !== "comment" || !trigger.unplaced) return trigger;
  const { pullNumber, actors, author, commentId } = trigger;
  const isIt = ({ id }) => id === commentId;
  const thread = threads.find(({ first, replies }) => [first, ...replies].some(isIt));
  const comment = (thread ? [thread.first, ...thread.replies] : comments).find(isIt);
  if (!comment || comment.byBot || comment.tampered || comment.author !== author) return void 0;
  const { body: text } = comment;
  return commentTrigger({ pullNumber, actors, text, author, commentId, threadCommentId: thread?.first.id }, reviewId);
}

export {
  pullNumberSchema,
  commentTrigger,
  unplacedCommentTrigger,
  placed
};
