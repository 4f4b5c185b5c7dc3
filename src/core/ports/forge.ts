import { type ErrorCode, InquestError } from "../domain/errors.js";
import type { Links, Report } from "../domain/report/schema.js";
import type { Tree, Workspace } from "./repository.js";

/** One repository on a code host. Every method rejects with a `ForgeError` when the host fails. */
export interface Forge {
  /** The host's name, for messages. */
  readonly name: string;
  /** Such as `owner/name`. */
  readonly repository: string;
  readonly capabilities: Capabilities;
  /** Without them, links have the shapes that `Links` gives as examples. */
  readonly links?: Links;
  /** Absent where the host has no issues. */
  readonly issues?: Issues;
  /** The same forge, with these limits on every request in place of its present ones. */
  within(limits: RequestLimits): Forge;
  readPullRequest(number: number): Promise<PullRequest>;
  /** The pull request's files at exactly `pull.headSha`. Its trusted tree is `configRef`, or the default branch. */
  openWorkspace(pull: PullRequest, configRef?: string): Promise<Workspace>;
  /** The trusted tree alone, for a task that needs a file or two. */
  openTrusted(configRef?: string): Promise<Tree>;
  /**
   * The files of another repository on this host, for `extends`, at `ref` or its default branch. One that is missing or
   * out of the token's sight fails as `forbidden`, or with a code that ends in `_NOT_FOUND`.
   */
  openShared?(repository: string, ref?: string): Promise<Tree>;
  readConversation(number: number): Promise<Conversation>;
  /** Of the latest merged pull requests, newest first. Their first comments are enough. */
  readMergedConversations(): Promise<Conversation[]>;
  /** Whether this person's permission is write or above, right now. */
  canWrite(login: string): Promise<boolean>;
  /** Shows that a comment was seen, as with an "eyes" reaction. Absent where the host has no reactions. */
  acknowledge?(pull: PullRequest, comment: { id: number; inThread: boolean }): Promise<void>;
  /** The gate that a commit's newest status in this context shows. Without one it is pending. */
  readGate(sha: string, context: string): Promise<Report["gate"]>;
  /**
   * Makes one write, and never sends it twice: the core reads again before it repeats one. For `create_issue` it gives
   * the new issue's address, since a list of issues can be slow to show it.
   */
  apply(pull: PullRequest, write: Write): Promise<string | undefined>;
}

export interface Capabilities {
  /** The longest comment that the host takes. A summary needs 50,000 characters or more. */
  maxBodyChars: number;
  /** How many inline comments one review may hold. */
  maxInlineComments: number;
  /** The language of a code fence that the host offers to commit in place of this many lines, if it has one. */
  suggestionFence?: (lines: number) => string;
  /** False where only a person can resolve a thread. Inquest then says in the thread what became of its finding. */
  resolvesThreads?: boolean;
  /** What each write needs, in the host's words. After one is forbidden, no other that needs the same is tried. */
  permissions: Record<Write["kind"], string>;
}

export interface RequestLimits {
  signal?: AbortSignal;
  /** Milliseconds since the epoch. No request and no wait goes on past it. */
  deadline?: number;
}

export interface Issues {
  /** Comments are read, oldest first, until there are `maxComments` or more. By default that is 200. */
  read(number: number, maxComments?: number): Promise<Issue>;
  /** The numbers of the first few issues with this label, oldest first, closed ones included. */
  labelled(label: string): Promise<number[]>;
  /** Opens an issue, and the label too if that is new. Gives the issue's number. */
  open(issue: { title: string; body: string; label: string }): Promise<number>;
  /** Those that this account opened, closed ones included. */
  openedBy(login: string): Promise<{ url: string; body: string }[]>;
  /** Posts a comment, or replaces the one with `commentId`. */
  comment(number: number, comment: { body: string; commentId?: number }): Promise<void>;
  deleteComment(number: number, commentId: number): Promise<void>;
}

/** A request to a forge that failed. */
export class ForgeError extends InquestError {
  constructor(
    /**
     * `forbidden`: the token may not do this, and the run goes on without it. `rejected`: the request was invalid, and
     * may pass in smaller parts. `unavailable`: it may have taken effect, and is tried again if a read shows that it did
     * not. `fatal`: nothing that this run can do would help, as with a bad token or a cancellation.
     */
    readonly kind: "forbidden" | "rejected" | "unavailable" | "fatal",
    problem: string,
    fix: string,
    code: ErrorCode = "FORGE_FAILED",
  ) {
    super(code, problem, fix);
  }
}

/** A pull request as it stood when it was read. */
export interface PullRequest {
  number: number;
  title: string;
  body: string;
  /** The login, or `ghost` for a deleted account. */
  author: string;
  state: "open" | "closed";
  merged: boolean;
  locked: boolean;
  draft: boolean;
  /** The head is in another repository, or in one that has been deleted. */
  fork: boolean;
  labels?: string[];
  /** The head's branch, in whichever repository. */
  headRef?: string;
  baseRef: string;
  /** A commit of the base branch. It is not the merge base. */
  baseSha: string;
  headSha: string;
  repositoryUrl: string;
  cloneUrl: string;
  defaultBranch: string;
  isPrivate: boolean;
}

/** What has been said on a pull request, as it stands now. */
export interface Conversation {
  /** The account that the token acts as. */
  viewer: string;
  /** Outside threads, oldest first. */
  comments: Comment[];
  threads: Thread[];
}

export interface Comment {
  id: number;
  url: string;
  body: string;
  /** Absent when the account was deleted. */
  author?: string;
  byBot: boolean;
  byViewer: boolean;
  /** Someone other than its author made the last edit, or the host cannot rule that out. The text is then nobody's word. */
  tampered: boolean;
  createdAt: string;
}

/** A comment, or the text that opens an issue. */
export type Post = Pick<Comment, "author" | "body" | "byBot" | "byViewer">;

export interface Thread {
  id: string;
  resolved: boolean;
  /** Absent when an app resolved it. */
  resolvedBy?: string;
  /** Who reacted to its first comment with a thumbs-down. */
  thumbsDown: string[];
  /** Absent where the host does not say. */
  place?: ThreadPlace;
  first: Comment;
  replies: Comment[];
}

export interface ThreadPlace {
  path: string;
  side: "head" | "base";
  /** Where its lines are now. Absent for a thread on a whole file, and once a push has changed them. */
  lines?: { line: number; endLine: number };
}

export type IssueComment = Post & Pick<Comment, "id" | "tampered">;

/** An issue as it stood when it was read. */
export interface Issue {
  url: string;
  title: string;
  opening: Post;
  open: boolean;
  locked: boolean;
  labels: string[];
  comments: IssueComment[];
  /** There were too many comments to read them all. */
  hasMoreComments: boolean;
}

/** One change to a pull request. Once it is made, `reconcile` no longer asks for it. */
export type Write =
  | { kind: "create_summary"; body: string }
  | { kind: "update_summary"; commentId: number; body: string }
  /** Removes a comment of ours: the second of two that say the same, or one that no longer holds. */
  | { kind: "delete_double"; commentId: number; inThread: boolean }
  /** Without `commentId` it makes the comment. */
  | { kind: "record_cost"; commentId?: number; body: string }
  | { kind: "create_review"; commitId: string; body: string; comments: InlineComment[] }
  | { kind: "create_issue"; trackingKey: string; title: string; body: string; label: string }
  | { kind: "resolve_thread" | "reopen_thread"; threadId: string }
  /** Without `threadCommentId` it goes to the pull request's own comments. */
  | { kind: "reply"; threadCommentId?: number; body: string }
  | { kind: "set_status"; sha: string; context: string; gate: Report["gate"]; description: string };

export interface InlineComment {
  findingId: string;
  path: string;
  side: "head" | "base";
  line: number;
  endLine: number;
  body: string;
}
