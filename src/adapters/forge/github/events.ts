// GitHub's event payloads, as triggers. Most events start nothing, so this loads no client.
import { z } from "zod/v3";
import { InquestError } from "../../../core/domain/errors.js";
import { whole } from "../../../core/domain/options/values.js";
import type { IssueTrigger } from "../../../core/issue-reply/reply.js";
import { commentTrigger, type Trigger } from "../../../core/pull-request/trigger.js";

export { pullNumberSchema } from "../../../core/pull-request/trigger.js";

export interface WorkflowEvent {
  name: string;
  payload: unknown;
  /** Who started the first attempt, and who started this one. */
  actor?: string;
  triggeringActor?: string;
}

const number = z.number().int().min(1);
const pushEvent = z.object({
  sender: z.object({ login: z.string() }).nullish(),
  pull_request: z.object({ number, head: z.object({ sha: z.string() }) }),
});
const queueEvent = z.object({ merge_group: z.object({ head_sha: z.string(), head_ref: z.string() }) });
const manualEvent = z.object({ inputs: z.object({ pr_number: whole(1, 2 ** 31) }) });
const commentEvent = z.object({
  action: z.string(),
  issue: z.object({ number, pull_request: z.unknown() }).optional(),
  pull_request: z.object({ number }).optional(),
  comment: z.object({
    id: number,
    in_reply_to_id: number.nullish(),
    body: z.string().nullable(),
    user: z.object({ login: z.string(), type: z.string().optional() }).nullable(),
  }),
});

/** Nothing for a comment that is not meant for this review. */
export function triggerOf(
  event: WorkflowEvent,
  reviewId: string,
  givenNumber: number | undefined,
): Trigger | undefined {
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
      if (queued === undefined) throw unsupported(event);
      return { kind: "merge_group", pullNumber: Number(queued), actors: [], sha: group.head_sha };
    }
    default: {
      const pullNumber = givenNumber ?? read(manualEvent, event).inputs.pr_number;
      if (event.actor === undefined) throw unsupported(event);
      return { kind: "manual", pullNumber, actors: actorsOf(event) };
    }
  }
}

function triggerOfComment(event: WorkflowEvent, reviewId: string): Trigger | undefined {
  const { action, issue, pull_request: pull, comment } = read(commentEvent, event);
  const pullNumber = issue?.pull_request ? issue.number : pull?.number;
  const { user, body: text } = comment;
  if (action !== "created" || pullNumber === undefined || !text) return undefined;
  if (!user || user.type === "Bot" || user.login.endsWith("[bot]")) return undefined;

  const threadCommentId = issue ? undefined : (comment.in_reply_to_id ?? comment.id);
  const actors = [...new Set([user.login, ...actorsOf(event)])];
  return commentTrigger(
    { pullNumber, actors, text, author: user.login, commentId: comment.id, threadCommentId },
    reviewId,
  );
}

function read<T>(schema: z.ZodType<T, z.ZodTypeDef, unknown>, event: WorkflowEvent): T {
  const parsed = schema.safeParse(event.payload);
  if (!parsed.success) throw unsupported(event);
  return parsed.data;
}

function unsupported({ name }: WorkflowEvent): InquestError {
  return new InquestError(
    "EVENT_UNSUPPORTED",
    `the ${name} event names no pull request.`,
    "Run on pull_request, a comment or merge_group, or set the pr_number input.",
  );
}

/** Who started the run, and who started this attempt of it. */
function actorsOf({ actor, triggeringActor }: WorkflowEvent): string[] {
  return [...new Set([actor, triggeringActor].filter((login) => login !== undefined))];
}

const issueEvent = z.object({
  action: z.string().optional(),
  issue: z.object({ number, pull_request: z.unknown() }),
  comment: z.object({ user: z.object({ type: z.string().optional() }).nullish() }).optional(),
});
const manualIssueEvent = z.object({ inputs: z.object({ issue_number: whole(1, 2 ** 31) }) });

export function issueTriggerOf(event: WorkflowEvent, givenNumber: number | undefined): IssueTrigger {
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

  const number = givenNumber ?? manualIssueEvent.safeParse(event.payload).data?.inputs.issue_number;
  if (number === undefined || event.actor === undefined) {
    throw new InquestError(
      "EVENT_UNSUPPORTED",
      `the ${event.name} event names no issue.`,
      "Run on issues or issue_comment, or set the issue_number input.",
    );
  }
  return { kind: "issue", number, actors: actorsOf(event) };
}
