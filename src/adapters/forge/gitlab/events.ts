// GitLab's webhook payloads, as triggers.
import { z } from "zod/v3";
import { pullNumberSchema as iid, type Trigger, unplacedCommentTrigger } from "../../../core/pull-request/trigger.js";

const CHANGES = ["open", "reopen", "close", "merge"];

const mergeRequestEvent = z.object({
  user: z.object({ username: z.string() }).nullish(),
  object_attributes: z.object({
    iid,
    action: z.string().default(""),
    /** Set when the update was a push. */
    oldrev: z.string().nullish(),
    last_commit: z.object({ id: z.string() }).nullish(),
  }),
  changes: z.object({ draft: z.unknown(), target_branch: z.unknown() }).default({}),
});
const noteEvent = z.object({
  user: z.object({ username: z.string() }),
  object_attributes: z.object({
    id: z.number().int(),
    note: z.string(),
    action: z.string().default("create"),
    system: z.boolean().nullish(),
  }),
  merge_request: z.object({ iid }).nullish(),
});

/** Nothing for an event that asks nothing of this review. Throws a `ZodError` for what is no event. */
export function triggerOf(payload: unknown, reviewId: string): Trigger | undefined {
  const { object_kind: kind } = z.object({ object_kind: z.string().optional() }).parse(payload);
  if (kind === "note") {
    const { user, object_attributes: note, merge_request: request } = noteEvent.parse(payload);
    if (!request || note.system || note.action !== "create") return undefined;
    const comment = { actors: [user.username], author: user.username, text: note.note, commentId: note.id };
    return unplacedCommentTrigger({ ...comment, pullNumber: request.iid }, reviewId);
  }
  if (kind !== "merge_request") return undefined;
  const { user, object_attributes: request, changes } = mergeRequestEvent.parse(payload);
  const isChange =
    CHANGES.includes(request.action) || Boolean(request.oldrev ?? changes.draft ?? changes.target_branch);
  const pusher = user?.username;
  return isChange
    ? { kind: "push", pullNumber: request.iid, actors: [], headSha: request.last_commit?.id ?? "", pusher }
    : undefined;
}
