import { clip } from "../domain/text/lines.js";
import type { ModelAccess } from "../model/gateway.js";
import type { Issue } from "../ports/forge.js";
import type { Redactor } from "../ports/secrets.js";
import { type Discussion, discussionOf, replyBody } from "./discussion.js";
import { draftReply } from "./draft.js";
import { reasonToSkip } from "./screen.js";

export type Decision =
  /** `body` is `text`, escaped and marked. `commentId` is the earlier reply that it replaces. */
  { kind: "reply"; text: string; body: string; commentId?: number } | { kind: "skip"; reason: string };

export interface IssueReplyPorts {
  /** Reads the issue afresh at each call. */
  readIssue: () => Promise<Issue>;
  redactor: Redactor;
  /** Called only when a model is needed, so a skip needs no key. */
  openModel: () => Promise<ModelAccess>;
}

const skip = (reason: string): Decision => ({ kind: "skip", reason });

/** What to post on an issue, if anything. The caller posts it at once. */
export async function decideReply(
  reviewId: string,
  { readIssue, redactor, openModel }: IssueReplyPorts,
): Promise<Decision> {
  const read = async (): Promise<Discussion> => discussionOf(await readIssue(), reviewId);

  const discussion = await read();
  const reason = await reasonToSkip(discussion, redactor);
  if (reason !== undefined) return skip(reason);
  if ((await read()).source !== discussion.source) return skip("the discussion changed while it was read");

  const draft = await draftReply(discussion, await openModel());
  if (draft.kind === "declined")
    return skip(`the model had nothing to add${draft.reason && ` (${clip(draft.reason, 300)})`}`);
  if (draft.kind === "rejected") return skip(`the model's reply was rejected (${draft.problems.join("; ")})`);

  const latest = await read();
  if (latest.source !== discussion.source) return skip("the discussion changed before the reply was published");
  // The issue may have been closed, labelled as a security report, or answered by another run.
  const lateReason = await reasonToSkip(latest, redactor);
  if (lateReason !== undefined) return skip(lateReason);
  return { ...draft, body: replyBody(draft.text, latest, reviewId), commentId: latest.reply?.id };
}
