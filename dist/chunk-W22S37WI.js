import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  parseCommand,
  questionIn
} from "./chunk-DV33CIYU.js";
import {
  whole
} from "./chunk-A23WIAKZ.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  InquestError
} from "./chunk-Y5X67PHX.js";

// src/core/conversation/trigger.ts
var number = external_exports.number().int().min(1);
var pushEvent = external_exports.object({ pull_request: external_exports.object({ number, head: external_exports.object({ sha: external_exports.string() }) }) });
var queueEvent = external_exports.object({ merge_group: external_exports.object({ head_sha: external_exports.string(), head_ref: external_exports.string() }) });
var manualEvent = external_exports.object({ inputs: external_exports.object({ pr_number: whole(1, 2 ** 31) }) });
var commentEvent = external_exports.object({
  action: external_exports.string(),
  issue: external_exports.object({ number, pull_request: external_exports.unknown() }).optional(),
  pull_request: external_exports.object({ number }).optional(),
  comment: external_exports.object({
    id: number,
    in_reply_to_id: number.nullish(),
    body: external_exports.string().nullable(),
    user: external_exports.object({ login: external_exports.string(), type: external_exports.string().optional() }).nullable()
  })
});
function triggerOf(event, reviewId, givenNumber) {
  switch (event.name) {
    case "pull_request":
    case "pull_request_target": {
      const { pull_request: pull } = read(pushEvent, event);
      return { kind: "push", pullNumber: pull.number, actors: [], headSha: pull.head.sha };
    }
    case "issue_comment":
    case "pull_request_review_comment":
      return commentTrigger(event, reviewId);
    case "merge_group": {
      const { merge_group: group } = read(queueEvent, event);
      const queued = /\/pr-(\d{1,10})-[0-9a-f]+$/.exec(group.head_ref)?.[1];
      if (queued === void 0) throw unsupported(event);
      return { kind: "merge_group", pullNumber: Number(queued), actors: [], sha: group.head_sha };
    }
    default: {
      const pullNumber = givenNumber ?? read(manualEvent, event).inputs.pr_number;
      if (event.actor === void 0) throw unsupported(event);
      return { kind: "manual", pullNumber, actors: actorsOf(event) };
    }
  }
}
function commentTrigger(event, reviewId) {
  const { action, issue, pull_request: pull, comment } = read(commentEvent, event);
  const pullNumber = issue?.pull_request ? issue.number : pull?.number;
  const { user, body: text } = comment;
  if (action !== "created" || pullNumber === void 0 || !text) return void 0;
  if (!user || user.type === "Bot" || user.login.endsWith("[bot]")) return void 0;
  const threadCommentId = issue ? void 0 : comment.in_reply_to_id ?? comment.id;
  const isReply = typeof comment.in_reply_to_id === "number";
  const question = isReply ? questionIn(text) : void 0;
  const command = parseCommand(text, reviewId, isReply ? "thread" : "top") ?? (question ? { verb: "ask", question } : void 0);
  const actors = [.../* @__PURE__ */ new Set([user.login, ...actorsOf(event)])];
  const place = { commentId: comment.id, threadCommentId };
  return command && { kind: "comment", pullNumber, actors, command, text, author: user.login, ...place };
}
function read(schema, event) {
  const parsed = schema.safeParse(event.payload);
  if (!parsed.success) throw unsupported(event);
  return parsed.data;
}
function unsupported({ name }) {
  return new InquestError(
    "EVENT_UNSUPPORTED",
    `the ${name} event names no pull request.`,
    "Run on pull_request, a comment or merge_group, or set the pr_number input."
  );
}
function actorsOf({ actor, triggeringActor }) {
  return [...new Set([actor, triggeringActor].filter((login) => login !== void 0))];
}

export {
  triggerOf,
  actorsOf
};
