import { plural } from "../domain/text/lines.js";
import type { Redactor } from "../ports/secrets.js";
import { type Discussion, isOurs } from "./discussion.js";
import { isSecurityReport, isVisualProposal } from "./topics.js";

export const MAX_COMMENTS = 100;
const MAX_CHARS = 30_000;

/** Why no model should be asked about this issue, if there is a reason. */
export async function reasonToSkip(discussion: Discussion, redactor: Redactor): Promise<string | undefined> {
  const { title, opening, comments } = discussion;
  const posts = [opening, ...comments];
  const texts = [title, ...posts.map(({ body }) => body)];

  if (!discussion.open) return "the issue is closed";
  if (discussion.locked) return "the issue is locked";
  if (discussion.hasMoreComments || comments.length > MAX_COMMENTS) {
    return `the issue has over ${plural(MAX_COMMENTS, "comment")}`;
  }
  if (Array.from(texts.join("")).length > MAX_CHARS) return `the discussion has over ${plural(MAX_CHARS, "character")}`;
  if (posts.every((post) => post.byBot || isOurs(post))) return "only bots have written in the issue";
  if (discussion.reply?.source === discussion.source) return "nothing has changed since the last reply";
  if (isSecurityReport(discussion)) return "the issue is a security report";
  for (const text of texts) if ((await redactor.redact(text)) !== text) return "the issue holds credentials";
  return isVisualProposal(discussion) ? "the issue is a visual proposal" : undefined;
}
