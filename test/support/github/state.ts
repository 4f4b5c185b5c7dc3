// Everything that the stand-in knows beside the git repository. Tests read it and may set any of it.

export type Scope = "contents" | "pull-requests" | "issues" | "statuses" | "actions" | "checks";
/** As a workflow's `permissions:` block. A scope that is left out has no access. */
export type Permissions = Partial<Record<Scope, "read" | "write">>;
type Role = "admin" | "maintain" | "write" | "triage" | "read" | "none";
export type ReactionContent = "+1" | "-1" | "laugh" | "confused" | "heart" | "hooray" | "rocket" | "eyes";

/** Who a token stands for. A login that ends in `[bot]` is an app. */
export interface Grant {
  login: string;
  permissions: Permissions;
}

export interface Reaction {
  id: number;
  user: string;
  content: ReactionContent;
  createdAt: string;
}

/** Whatever has an author and a body. */
export interface Post {
  id: number;
  author: string;
  body: string;
  createdAt: string;
  updatedAt: string;
  editor?: string;
  lastEditedAt?: string;
  reactions: Reaction[];
}

export interface Issue extends Post {
  number: number;
  title: string;
  state: "open" | "closed";
  locked: boolean;
  labels: string[];
  comments: Post[];
}

export interface Pull extends Issue {
  /** Branches of the repository, or any revisions. The pull request follows them until it is `frozen`. */
  base: string;
  head: string;
  frozen?: { baseSha: string; headSha: string };
  draft: boolean;
  merged: boolean;
  mergedAt?: string;
  /** The head is reported as a branch of another repository, whose name does not exist in this one. */
  fork: boolean;
  reviews: Review[];
  reviewComments: ReviewComment[];
}

export interface Review extends Post {
  state: "PENDING" | "COMMENTED" | "APPROVED" | "CHANGES_REQUESTED";
  commitId: string;
}

export interface ReviewComment extends Post {
  reviewId: number;
  path: string;
  /** The commit and lines that it was written on. A comment on a whole file has no line. */
  commitId: string;
  side: "LEFT" | "RIGHT";
  line?: number;
  startLine?: number;
  /** The first comment of its thread, for a reply. */
  inReplyTo?: number;
  /** On a thread's first comment, once the thread is resolved. */
  resolvedBy?: string;
}

export interface CommitStatus {
  id: number;
  sha: string;
  context: string;
  state: string;
  description?: string;
  targetUrl?: string;
  creator: string;
  createdAt: string;
}

/** In the API's own field names. */
export interface CheckRun {
  id: number;
  name: string;
  head_sha: string;
  external_id?: string;
  details_url?: string;
  status: string;
  conclusion?: string;
  output?: { title: string; summary: string };
  actions?: Record<"label" | "description" | "identifier", string>[];
}

interface WorkflowRun {
  id: number;
  event: string;
  actor: string;
  headSha: string;
  pullNumber?: number;
  /** Who started each attempt, the first included. */
  attempts: string[];
}

export function initialState() {
  return {
    owner: "acme",
    repo: "shop",
    repositoryId: 1,
    defaultBranch: "main",
    isPrivate: false,
    hasIssues: true,
    /** False answers git's requests with 503, which leaves only the API. */
    servesGit: true,
    /** Anyone who is not listed may read. */
    roles: { maintainer: "admin", author: "write" } as Record<string, Role>,
    grants: new Map<string, Grant>(),
    pulls: [] as Pull[],
    issues: [] as Issue[],
    labels: [] as string[],
    /** Oldest first. */
    statuses: [] as CommitStatus[],
    checkRuns: [] as CheckRun[],
    runs: [] as WorkflowRun[],
    /** GitHub's own. A test lowers one to reach it with a small repository. */
    limits: {
      bodyChars: 65_536,
      diffLines: 20_000,
      diffFiles: 300,
      listedFiles: 3000,
      patchBytes: 500_000,
      treeEntries: 100_000,
      pageSize: 100,
    },
  };
}

export type State = ReturnType<typeof initialState>;

export const isPull = (issue: Issue): issue is Pull => "head" in issue;
export const isBot = (login: string) => login.endsWith("[bot]");
