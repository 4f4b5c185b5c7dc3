// The rules that REST, GraphQL and the people in a test share.
import { found, invalid, Refusal } from "./refusal.js";
import { type DiffEntry, hunkRanges, type Repository } from "./repository.js";
import type { Grant, Issue, Post, Pull, ReactionContent, Review, ReviewComment, Scope, State } from "./state.js";

export type Anchor = Pick<ReviewComment, "path" | "side" | "line" | "startLine">;

const EPOCH = Date.parse("2026-01-05T10:00:00Z");

export class Site {
  serverUrl = "";
  apiUrl = "";
  /** Ids are past 32 bits, as GitHub's are. */
  private lastId = 3_000_000_000;
  private ticks = 0;

  constructor(
    readonly state: State,
    readonly repository: Repository,
  ) {}

  get fullName() {
    return `${this.state.owner}/${this.state.repo}`;
  }

  get htmlUrl() {
    return `${this.serverUrl}/${this.fullName}`;
  }

  nextId() {
    return ++this.lastId;
  }

  /** A second later at each call, so that events have an order. */
  now() {
    return new Date(EPOCH + 1000 * this.ticks++).toISOString().replace(".000", "");
  }

  allows(grant: Grant | undefined, scope: Scope, access: "read" | "write") {
    const held = grant?.permissions[scope];
    return held === "write" || (access === "read" && (held === "read" || !this.state.isPrivate));
  }

  require(grant: Grant | undefined, scope: Scope, access: "read" | "write") {
    if (this.allows(grant, scope, access)) return;
    throw grant
      ? new Refusal(403, "Resource not accessible by integration")
      : new Refusal(401, "Requires authentication");
  }

  /** Issues and pull requests, which share their numbers, oldest first. */
  allIssues(): Issue[] {
    return [...this.state.issues, ...this.state.pulls].sort((a, b) => a.number - b.number);
  }

  issue(number: number | string) {
    return found(this.allIssues().find((issue) => issue.number === Number(number)));
  }

  pull(number: number | string) {
    return found(this.state.pulls.find((pull) => pull.number === Number(number)));
  }

  shas(pull: Pull) {
    const tip = (revision: string) => found(this.repository.resolve(revision));
    return pull.frozen ?? { baseSha: tip(pull.base), headSha: tip(pull.head) };
  }

  files({ baseSha, headSha }: { baseSha: string; headSha: string }): DiffEntry[] {
    const mergeBase = this.repository.mergeBase(baseSha, headSha);
    return mergeBase ? this.repository.diff(mergeBase, headSha) : [];
  }

  shownPatch({ patch }: DiffEntry) {
    return patch !== "" && Buffer.byteLength(patch) <= this.state.limits.patchBytes ? patch : undefined;
  }

  checkBody(body: unknown, { mayBeBlank = false } = {}): string {
    const text = body ?? "";
    const { bodyChars } = this.state.limits;
    if (typeof text !== "string" || (!mayBeBlank && text.trim() === "")) throw invalid("body", "Body cannot be blank");
    if (text.length > bodyChars) throw invalid("body", `Body is too long (maximum is ${bodyChars} characters)`);
    return text;
  }

  post(author: string, body: string): Post {
    const createdAt = this.now();
    return { id: this.nextId(), author, body, createdAt, updatedAt: createdAt, reactions: [] };
  }

  newIssue(author: string, title: string, body: string): Issue {
    const number = Math.max(0, ...this.allIssues().map((issue) => issue.number)) + 1;
    return { ...this.post(author, body), number, title, state: "open", locked: false, labels: [], comments: [] };
  }

  comment(issue: Issue, author: string, body: string) {
    const comment = this.post(author, body);
    issue.comments.push(comment);
    issue.updatedAt = comment.createdAt;
    return comment;
  }

  edit(post: Post, editor: string, body: string) {
    if (post.body === body) return;
    const now = this.now();
    Object.assign(post, { body, editor, lastEditedAt: now, updatedAt: now });
  }

  react(post: Post, user: string, content: ReactionContent) {
    const existing = post.reactions.find((reaction) => reaction.user === user && reaction.content === content);
    const reaction = existing ?? { id: this.nextId(), user, content, createdAt: this.now() };
    if (!existing) post.reactions.push(reaction);
    return reaction;
  }

  review(pull: Pull, author: string, given: Pick<Review, "body" | "state" | "commitId">): Review {
    const review = { ...this.post(author, given.body), ...given };
    pull.reviews.push(review);
    return review;
  }

  reviewComment(pull: Pull, review: Review, anchor: Anchor, body: string): ReviewComment {
    const comment = { ...this.post(review.author, body), ...anchor, reviewId: review.id, commitId: review.commitId };
    pull.reviewComments.push(comment);
    return comment;
  }

  /** A reply comes in a review of its own, with an empty body. */
  reply(pull: Pull, to: ReviewComment, author: string, body: string) {
    const review = this.review(pull, author, { body: "", state: "COMMENTED", commitId: to.commitId });
    const anchor = { path: to.path, side: to.side, line: to.line, startLine: to.startLine };
    return Object.assign(this.reviewComment(pull, review, anchor, body), { inReplyTo: to.inReplyTo ?? to.id });
  }

  /** Whether the lines lie inside one hunk of the patch that GitHub shows. */
  isInDiff(files: DiffEntry[], { path, side, line, startLine = line }: Anchor) {
    const file = files.find((entry) => entry.path === path);
    if (!file || line === undefined) return file !== undefined;
    return hunkRanges(this.shownPatch(file) ?? "").some(
      (hunk) => startLine! >= hunk[side].start && line < hunk[side].start + hunk[side].count,
    );
  }

  /** A comment's lines at the present head. They are null once it is outdated. */
  position(comment: ReviewComment, shas: { baseSha: string; headSha: string }) {
    const follow = (line?: number) =>
      line === undefined || comment.side === "LEFT"
        ? line
        : this.repository.follow(comment.path, line, comment.commitId, shas.headSha);
    const [line, startLine] = [follow(comment.line), follow(comment.startLine)];
    const lost = (comment.line && !line) || (comment.startLine && !startLine);
    const outdated = Boolean(lost) || !this.isInDiff(this.files(shas), { ...comment, line, startLine });
    return { outdated, line: outdated ? null : (line ?? null), startLine: outdated ? null : (startLine ?? null) };
  }

  association(login: string) {
    const role = this.state.roles[login];
    return role === "admin" ? "MEMBER" : role && role !== "none" ? "COLLABORATOR" : "NONE";
  }
}
