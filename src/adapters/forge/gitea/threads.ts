// Gitea has no thread object. It has reviews, whose comments each lie on one line, and its pages group those.
import { z } from "zod/v3";
import { labelOf } from "../../../core/pull-request/reconcile/marker.js";
import { ForgeError, type InlineComment, type Thread, type Write } from "../../../core/ports/forge.js";
import { link, small } from "../../../core/render/layout.js";
import { type Gitea, userSchema } from "./api.js";
import { commentSchema, type Note, type Seals } from "./comment.js";

/** A thread's state, written above the text of its first comment. */
const STATE_ON_TOP = /^[^]*?\n<!-- inquest:seal [\w-]+ state=\d+ -->(?=\n\n---\n\n)/;
const RULE = "\n\n---\n\n";

const reviewSchema = z.object({
  id: z.number(),
  state: z.string(),
  commit_id: z.string(),
  comments_count: z.number(),
  user: userSchema.nullish(),
});
const lineCommentSchema = commentSchema.extend({
  path: z.string(),
  /** The line in the head, or 0. `original_position` is the line in the base. */
  position: z.number(),
  original_position: z.number(),
  /** The commit that last changed the line. */
  commit_id: z.string(),
  resolver: userSchema.nullish(),
});
const reactionsSchema = z.array(z.object({ content: z.string(), user: userSchema.nullish() })).nullable();

type Review = z.infer<typeof reviewSchema>;
type LineComment = z.infer<typeof lineCommentSchema> & { review: Review };
type Line = Pick<LineComment, "path" | "position" | "original_position">;

function placeOf(number: number, { path, position, original_position: old }: Line): string {
  return `${number} ${position} ${old} ${path}`;
}

function readReviews({ rest, repo }: Gitea, number: number): Promise<Review[]> {
  return rest.list(`${repo}/pulls/${number}/reviews`, reviewSchema);
}

async function commentsOf({ rest, repo }: Gitea, number: number, review: Review): Promise<LineComment[]> {
  if (review.comments_count === 0) return [];
  const comments = await rest.get(`${repo}/pulls/${number}/reviews/${review.id}/comments`, z.array(lineCommentSchema));
  return comments.map((comment) => ({ ...comment, review }));
}

/** Oldest first. */
async function readLineComments(gitea: Gitea, number: number): Promise<LineComment[]> {
  const published = (await readReviews(gitea, number)).filter(({ state }) => state !== "PENDING");
  const comments = await Promise.all(published.map((review) => commentsOf(gitea, number, review)));
  return comments.flat().sort((a, b) => a.id - b.id);
}

function splitState(body: string): { state?: string; rest: string } {
  const state = STATE_ON_TOP.exec(body)?.[0];
  return { state, rest: state === undefined ? body : body.slice(state.length + RULE.length) };
}

export async function readThreads(gitea: Gitea, number: number, headSha: string): Promise<Thread[]> {
  const [comments, seals] = await Promise.all([readLineComments(gitea, number), gitea.seals()]);
  const found: { opening: LineComment; thread: Thread; state?: string }[] = [];
  for (const raw of comments) {
    const place = placeOf(number, raw);
    const { state, rest: body } = splitState(raw.body);
    const { comment, note } = seals.open(place, { ...raw, body });
    const onTheLine = found.filter(({ opening }) => placeOf(number, opening) === place);
    // A reply that is written on a page joins its thread's review. One in a review of its own is on the same code.
    const parent =
      note?.[0] === "reply"
        ? onTheLine.find(({ opening }) => opening.id === note[1])
        : (onTheLine.find(({ opening }) => opening.review.id === raw.review.id) ??
          found.find(({ thread }) => repliedIn(thread, raw, comments, number)) ??
          onTheLine.find(({ opening }) => opening.commit_id === raw.commit_id));
    if (parent && !(comment.byViewer && labelOf(comment.body)?.kind === "finding")) parent.thread.replies.push(comment);
    else found.push({ opening: raw, state, thread: threadOf(raw, comment, note, headSha) });
  }
  return Promise.all(
    found.map(async ({ opening, thread, state }) => {
      // It has no id of its own, and no comment has one below zero.
      const announced = state && seals.open(placeOf(number, opening), { ...opening, id: -opening.id, body: state });
      if (announced) thread.replies.push(announced.comment);
      return thread.first.byViewer ? { ...thread, thumbsDown: await thumbsDownOn(gitea, opening.id) } : thread;
    }),
  );
}

/** Whether the comment is under one of the thread's replies that came in a review of its own, as our answers may. */
function repliedIn({ replies }: Thread, comment: LineComment, all: LineComment[], number: number): boolean {
  const above = all.find(
    (it) => it.review.id === comment.review.id && placeOf(number, it) === placeOf(number, comment),
  );
  return replies.some(({ id }) => id === above?.id);
}

function threadOf(raw: LineComment, first: Thread["first"], note: Note | undefined, headSha: string): Thread {
  const endLine = raw.position || raw.original_position;
  // Gitea does not move a comment with its line, so the number holds only for the commit that was reviewed.
  const lines =
    raw.review.commit_id === headSha ? { line: note?.[0] === "from" ? note[1] : endLine, endLine } : undefined;
  return {
    id: String(raw.id),
    resolved: Boolean(raw.resolver),
    resolvedBy: raw.resolver?.login,
    thumbsDown: [],
    place: { path: raw.path, side: raw.position > 0 ? "head" : "base", lines },
    first,
    replies: [],
  };
}

async function thumbsDownOn({ rest, repo }: Gitea, commentId: number): Promise<string[]> {
  const reactions = await rest.get(`${repo}/issues/comments/${commentId}/reactions`, reactionsSchema);
  return (reactions ?? []).flatMap(({ content, user }) => (content === "-1" && user ? [user.login] : []));
}

/** Gitea adds a review's comments to the account's draft and then submits that, with whatever else the draft holds. */
async function clearDraft(gitea: Gitea, number: number): Promise<void> {
  const { rest, repo } = gitea;
  const viewer = await gitea.viewer();
  const draft = (await readReviews(gitea, number)).find(
    ({ state, user }) => state === "PENDING" && user?.login === viewer,
  );
  if (!draft) return;
  if ((await commentsOf(gitea, number, draft)).some(({ body }) => labelOf(body) === undefined)) {
    const problem = `${viewer} has an unfinished review of this pull request, which would be published too.`;
    throw new ForgeError("rejected", problem, "Submit it, or give Inquest an account of its own.");
  }
  await rest.send("DELETE", `${repo}/pulls/${number}/reviews/${draft.id}`);
}

function sealed(seals: Seals, number: number, line: Line, body: string, note?: Note): object {
  const { path, position: new_position, original_position: old_position } = line;
  return { path, new_position, old_position, body: seals.seal(placeOf(number, line), body, note) };
}

/** A comment lies on the last line of its range, since a page shows the lines above it. */
function lineOf({ path, side, endLine }: InlineComment): Line {
  return { path, position: side === "head" ? endLine : 0, original_position: side === "base" ? endLine : 0 };
}

export async function createReview(
  gitea: Gitea,
  number: number,
  { commitId, body, comments }: Write & { kind: "create_review" },
): Promise<void> {
  const seals = await gitea.seals();
  await clearDraft(gitea, number);
  // Two comments of one review on one line would be a single thread, which could not be answered or resolved for each.
  const reviews: object[][] = [];
  const taken = new Map<string, number>();
  for (const comment of comments) {
    const line = lineOf(comment);
    const index = taken.get(placeOf(number, line)) ?? 0;
    taken.set(placeOf(number, line), index + 1);
    const range = comment.line < comment.endLine ? (["from", comment.line] as const) : undefined;
    (reviews[index] ??= []).push(sealed(seals, number, line, comment.body, range));
  }
  for (const [index, part] of reviews.entries()) {
    const review = { event: "COMMENT", commit_id: commitId, body: index === 0 ? body : "", comments: part };
    await gitea.rest.send("POST", `${gitea.repo}/pulls/${number}/reviews`, review);
  }
}

export async function replyInThread(gitea: Gitea, number: number, commentId: number, text: string): Promise<void> {
  const { rest, repo } = gitea;
  const [comments, seals] = await Promise.all([readLineComments(gitea, number), gitea.seals()]);
  const opening = comments.find(({ id }) => id === commentId);
  if (!opening) throw new ForgeError("rejected", "the thread has been deleted.", "Ask again in another comment.");
  const place = placeOf(number, opening);
  if (gitea.hasThreadApi) {
    const body = seals.seal(place, text, ["reply", commentId]);
    await rest.send("POST", `${repo}/pulls/${number}/comments/${commentId}/replies`, { body });
  } else if (labelOf(text)?.kind === "state") {
    // As a review of its own, "Fixed" would start another open thread, on whatever code has that line's number now.
    const body = seals.seal(place, text, ["state", commentId]) + RULE + splitState(opening.body).rest;
    await rest.send("PATCH", `${repo}/issues/comments/${commentId}`, { body });
  } else {
    // In the conversation a new review stands far from the question, so it links back. Its label is the question's id.
    const asked = comments.find(({ id }) => String(id) === labelOf(text)?.key) ?? opening;
    const body = text.replace("\n\n", () => `\n\n${small(`In reply to ${link("this comment", asked.html_url)}`)}\n\n`);
    await clearDraft(gitea, number);
    const review = { event: "COMMENT", comments: [sealed(seals, number, opening, body, ["reply", commentId])] };
    await rest.send("POST", `${repo}/pulls/${number}/reviews`, review);
  }
}
