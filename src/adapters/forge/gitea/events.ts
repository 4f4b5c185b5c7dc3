// Gitea's events, as triggers. A webhook and a workflow get the same payloads.
import { z } from "zod/v3";
import {
  pullNumberSchema as number,
  type Trigger,
  unplacedCommentTrigger,
} from "../../../core/pull-request/trigger.js";

const CHANGES = ["opened", "reopened", "synchronized", "synchronize", "closed"];

const eventSchema = z.object({
  action: z.string().default(""),
  sender: z.object({ login: z.string() }).nullish(),
  changes: z.object({ ref: z.unknown(), title: z.unknown() }).nullish(),
  pull_request: z.object({ number, head: z.object({ sha: z.string() }) }).nullish(),
  issue: z.object({ number, pull_request: z.unknown() }).nullish(),
  comment: z.object({ id: z.number().int(), body: z.string(), user: z.object({ login: z.string() }) }).nullish(),
});

/** Nothing for an event that asks nothing of this review. Throws a `ZodError` for what is no event. */
export function triggerOf(payload: unknown, reviewId: string): Trigger | undefined {
  const { action, sender, changes, pull_request: pull, issue, comment } = eventSchema.parse(payload);
  if (comment) {
    if (action !== "created" || !issue?.pull_request) return undefined;
    const { id: commentId, body: text, user } = comment;
    return unplacedCommentTrigger(
      { pullNumber: issue.number, actors: [user.login], author: user.login, text, commentId },
      reviewId,
    );
  }
  // A draft is a title that starts with "WIP:", so a new title may make it ready.
  const isChange = CHANGES.includes(action) || (action === "edited" && Boolean(changes?.ref ?? changes?.title));
  const pusher = sender?.login;
  return pull && isChange
    ? { kind: "push", pullNumber: pull.number, actors: [], headSha: pull.head.sha, pusher }
    : undefined;
}
