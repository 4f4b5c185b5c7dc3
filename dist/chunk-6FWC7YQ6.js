import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  pullNumberSchema,
  unplacedCommentTrigger
} from "./chunk-Y2L3YU5M.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";

// src/adapters/forge/gitea/events.ts
var CHANGES = ["opened", "reopened", "synchronized", "synchronize", "closed"];
var eventSchema = external_exports.object({
  action: external_exports.string().default(""),
  sender: external_exports.object({ login: external_exports.string() }).nullish(),
  changes: external_exports.object({ ref: external_exports.unknown(), title: external_exports.unknown() }).nullish(),
  pull_request: external_exports.object({ number: pullNumberSchema, head: external_exports.object({ sha: external_exports.string() }) }).nullish(),
  issue: external_exports.object({ number: pullNumberSchema, pull_request: external_exports.unknown() }).nullish(),
  comment: external_exports.object({ id: external_exports.number().int(), body: external_exports.string(), user: external_exports.object({ login: external_exports.string() }) }).nullish()
});
function triggerOf(payload, reviewId) {
  const { action, sender, changes, pull_request: pull, issue, comment } = eventSchema.parse(payload);
  if (comment) {
    if (action !== "created" || !issue?.pull_request) return void 0;
    const { id: commentId, body: text, user } = comment;
    return unplacedCommentTrigger(
      { pullNumber: issue.number, actors: [user.login], author: user.login, text, commentId },
      reviewId
    );
  }
  const isChange = CHANGES.includes(action) || action === "edited" && Boolean(changes?.ref ?? changes?.title);
  const pusher = sender?.login;
  return pull && isChange ? { kind: "push", pullNumber: pull.number, actors: [], headSha: pull.head.sha, pusher } : void 0;
}

export {
  triggerOf
};
