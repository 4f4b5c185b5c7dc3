import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  commentTrigger
} from "./chunk-Y2L3YU5M.js";
import {
  whole
} from "./chunk-SULKHGNP.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/adapters/forge/github/events.ts
var number = external_exports.number().int().min(1);
var pushEvent = external_exports.object({
  sender: external_exports.object({ login: external_exports.string() }).nullish(),
  pull_request: external_exports.object({ number, head: external_exports.object({ sha: external_exports.string() }) })
});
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
      const { sender, pull_request: pull } = read(pushEvent, event);
      const pusher = sender?.login;
      return { kind: "push", pullNumber: pull.number, actors: [], headSha: pull.head.sha, pusher };
    }
    case "issue_comment":
    case "pull_request_review_comment":
      return triggerOfComment(event, reviewId);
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
function triggerOfComment(event, reviewId) {
  const { action, issue, pull_request: pull, comment } = read(commentEvent, event);
  const pullNumber = issue?.pull_request ? issue.number : pull?.number;
  const { user, body: text } = comment;
  if (action !== "created" || pullNumber === void 0 || !text) return void 0;
  if (!user || user.type === "Bot" || user.login.endsWith("[bot]")) return void 0;
  const threadCommentId = issue ? void 0 : comment.in_reply_to_id ?? comment.id;
  const actors = [.../* @__PURE__ */ new Set([user.login, ...actorsOf(event)])];
  return commentTrigger(
    { pullNumber, actors, text, author: user.login, commentId: comment.id, threadCommentId },
    reviewId
  );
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
var issueEvent = external_exports.object({
  action: external_exports.string().optional(),
  issue: external_exports.object({ number, pull_request: external_exports.unknown() }),
  comment: external_exports.object({ user: external_exports.object({ type: external_exports.string().optional() }).nullish() }).optional()
});
var manualIssueEvent = external_exports.object({ inputs: external_exports.object({ issue_number: whole(1, 2 ** 31) }) });
function issueTriggerOf(event, givenNumber) {
  const onIssue = issueEvent.safeParse(event.payload).data;
  if (onIssue) {
    const { action, issue, comment } = onIssue;
    if (issue.pull_request) return { kind: "ignored", reason: "the comment is on a pull request" };
    if (comment?.user?.type === "Bot") return { kind: "ignored", reason: "the comment is a bot's" };
    if (!comment && (action === "deleted" || action === "transferred"))
      return { kind: "ignored", reason: "the issue is gone" };
    const rerunBy = actorsOf(event).filter((login) => login !== event.actor);
    return { kind: "issue", number: issue.number, actors: rerunBy };
  }
  const number2 = givenNumber ?? manualIssueEvent.safeParse(event.payload).data?.inputs.issue_number;
  if (number2 === void 0 || event.actor === void 0) {
    throw new InquestError(
      "EVENT_UNSUPPORTED",
      `the ${event.name} event names no issue.`,
      "Run on issues or issue_comment, or set the issue_number input."
    );
  }
  return { kind: "issue", number: number2, actors: actorsOf(event) };
}

export {
  triggerOf,
  issueTriggerOf
};
