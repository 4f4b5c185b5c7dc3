import { z } from "zod/v3";
import { InquestError } from "../domain/errors.js";
import { whole } from "../domain/options/values.js";
import { parseCommand, questionIn, type Command } from "./command.js";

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
  | (Started & ({ kind: "push"; headSha: string } | { kind: "manual" } | { kind: "merge_group"; sha: string }));

export interface WorkflowEvent {
  name: string;
  payload: unknown;
  /** Who started the first attempt, and who started this one. */
  actor?: string;
  triggeringActor?: string;
}

const number = z.number().int().min(1);
const pushEvent = z.object({ pull_request: z.object({ number, head: z.object({ sha: z.string() }) }) });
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

/** Nothing for a comment that is not meant for this review, which is decided without asking GitHub anything. */
export function triggerOf(
  event: WorkflowEvent,
  reviewId: string,
  givenNumber: number | undefined,
): Trigger | undefined {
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

function commentTrigger(event: WorkflowEvent, reviewId: string): Trigger | undefined {
  const { action, issue, pull_request: pull, comment } = read(commentEvent, event);
  const pullNumber = issue?.pull_request ? issue.number : pull?.number;
  const { user, body: text } = comment;
  if (action !== "created" || pullNumber === undefined || !text) return undefined;
  if (!user || user.type === "Bot" || user.login.endsWith("[bot]")) return undefined;

  const threadCommentId = issue ? undefined : (comment.in_reply_to_id ?? comment.id);
  const isReply = typeof comment.in_reply_to_id === "number";
  const question = isReply ? questionIn(text) : undefined;
  const command: Command | undefined =
    parseCommand(text, reviewId, isReply ? "thread" : "top") ?? (question ? { verb: "ask", question } : undefined);
  const actors = [...new Set([user.login, ...actorsOf(event)])];
  const place = { commentId: comment.id, threadCommentId };
  return command && { kind: "comment", pullNumber, actors, command, text, author: user.login, ...place };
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
export function actorsOf({ actor, triggeringActor }: WorkflowEvent): string[] {
  return [...new Set([actor, triggeringActor].filter((login) => login !== undefined))];
}
