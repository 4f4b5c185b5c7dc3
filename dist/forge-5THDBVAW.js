import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  GitHubError,
  createGitHub,
  shaped
} from "./chunk-7ZNO4ZHO.js";
import "./chunk-4NNJ6ASB.js";
import {
  STATUS_OF_GATE,
  fetchPullRequest,
  gateOfStatus
} from "./chunk-XV7LCQ2Q.js";
import {
  sharedSettings
} from "./chunk-EE7FOBAN.js";
import "./chunk-34QBHYBZ.js";
import "./chunk-GREINMY5.js";
import {
  MAX_COMMENTS
} from "./chunk-WATLZBZZ.js";
import "./chunk-KO5JVXTA.js";
import {
  ForgeError
} from "./chunk-WJUPOFIJ.js";
import "./chunk-UOGCWLID.js";
import "./chunk-CWCHKINI.js";
import "./chunk-FJIAOSGR.js";
import {
  contentOf
} from "./chunk-YFE5QGZI.js";
import "./chunk-ZBBY5JIG.js";
import {
  parseHunks
} from "./chunk-IDFZ4MTK.js";
import {
  searchTexts
} from "./chunk-7F25CWQ5.js";
import {
  kindOfMode
} from "./chunk-DBVKOOT6.js";
import {
  MAX_FILE_BYTES,
  basePath,
  countLines,
  hunkOf,
  structuredPatch
} from "./chunk-7W6MS7KO.js";
import "./chunk-CMOF76F5.js";
import {
  isSourcePath
} from "./chunk-ZHWHMGGP.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import {
  clip,
  plural
} from "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError,
  hasCode
} from "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/adapters/forge/github/comment.ts
var PAGE = "pageInfo { hasNextPage endCursor }";
var POST = "body viewerDidAuthor author { __typename login }";
var COMMENT = `fullDatabaseId url createdAt lastEditedAt editor { __typename login } ${POST}`;
var actor = external_exports.object({ __typename: external_exports.string(), login: external_exports.string() }).nullable();
var pageInfo = external_exports.object({ hasNextPage: external_exports.boolean(), endCursor: external_exports.string().nullable() });
var postSchema = external_exports.object({ body: external_exports.string(), viewerDidAuthor: external_exports.boolean(), author: actor });
var commentSchema = postSchema.extend({
  fullDatabaseId: external_exports.coerce.number(),
  url: external_exports.string(),
  createdAt: external_exports.string(),
  lastEditedAt: external_exports.string().nullable(),
  editor: actor
}).transform((node) => {
  const { fullDatabaseId: id, url, createdAt, lastEditedAt, author, editor } = node;
  const editedByAuthor = editor !== null && editor.login === author?.login && editor.__typename === author.__typename;
  return { id, url, createdAt, ...postOf(node), tampered: lastEditedAt !== null && !editedByAuthor };
});
var commentPage = external_exports.object({ pageInfo, nodes: external_exports.array(commentSchema) });
function postOf({ body, viewerDidAuthor, author }) {
  return { body, author: author?.login, byBot: author?.__typename === "Bot", byViewer: viewerDidAuthor };
}

// src/adapters/forge/github/conversation.ts
var MERGED_PULL_REQUESTS = 20;
var THUMBS_DOWN = "reactions(content: THUMBS_DOWN, first: 100) { nodes { user { login } } }";
var CONVERSATION = `query Conversation($owner: String!, $repo: String!, $number: Int!, $comments: String, $threads: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      comments(first: 100, after: $comments) { ${PAGE} nodes { ${COMMENT} } }
      reviewThreads(first: 100, after: $threads) {
        ${PAGE}
        nodes {
          id isResolved resolvedBy { login } path diffSide line startLine
          opening: comments(first: 1) { nodes { ${THUMBS_DOWN} } }
          comments(first: 30) { ${PAGE} nodes { ${COMMENT} } }
        }
      }
    }
  }
}`;
var REST_OF_THREAD = `query RestOfThread($id: ID!, $after: String) {
  node(id: $id) { ... on PullRequestReviewThread { comments(first: 100, after: $after) { ${PAGE} nodes { ${COMMENT} } } } }
}`;
var MERGED = `query Merged($owner: String!, $repo: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequests(states: [MERGED], first: ${MERGED_PULL_REQUESTS}, orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes { comments(first: 30) { ${PAGE} nodes { ${COMMENT} } } }
    }
  }
}`;
var account = external_exports.object({ login: external_exports.string() });
var reactions = external_exports.object({ nodes: external_exports.array(external_exports.object({ user: account.nullable() })) });
var threadSchema = external_exports.object({
  id: external_exports.string(),
  isResolved: external_exports.boolean(),
  resolvedBy: account.nullable(),
  path: external_exports.string(),
  diffSide: external_exports.enum(["LEFT", "RIGHT"]),
  line: external_exports.number().nullable(),
  startLine: external_exports.number().nullable(),
  opening: external_exports.object({ nodes: external_exports.array(external_exports.object({ reactions })) }),
  comments: commentPage
});
var conversationSchema = external_exports.object({
  viewer: account,
  repository: external_exports.object({
    pullRequest: external_exports.object({
      comments: commentPage,
      reviewThreads: external_exports.object({ pageInfo, nodes: external_exports.array(threadSchema) })
    })
  })
});
var restOfThreadSchema = external_exports.object({ node: external_exports.object({ comments: commentPage }) });
var mergedSchema = external_exports.object({
  viewer: account,
  repository: external_exports.object({ pullRequests: external_exports.object({ nodes: external_exports.array(external_exports.object({ comments: commentPage })) }) })
});
async function readConversation(github, { owner, repo, number }) {
  const comments = [];
  const threads = [];
  const after = {};
  for (; ; ) {
    const data = await github.graphql(CONVERSATION, { owner, repo, number, ...after });
    const { viewer, repository } = shaped(conversationSchema, data, `the comments of pull request ${number}`);
    const { comments: commentsRead, reviewThreads: threadsRead } = repository.pullRequest;
    comments.push(...commentsRead.nodes);
    for (const thread of threadsRead.nodes) threads.push(...await wholeThread(github, thread));
    if (!commentsRead.pageInfo.hasNextPage && !threadsRead.pageInfo.hasNextPage) {
      return { viewer: viewer.login, comments, threads };
    }
    after.comments = commentsRead.pageInfo.endCursor ?? after.comments;
    after.threads = threadsRead.pageInfo.endCursor ?? after.threads;
  }
}
async function readMergedConversations(github, { owner, repo }) {
  const data = await github.graphql(MERGED, { owner, repo });
  const { viewer, repository } = shaped(mergedSchema, data, "merged pull requests");
  return repository.pullRequests.nodes.map(({ comments }) => ({
    viewer: viewer.login,
    comments: comments.nodes,
    threads: []
  }));
}
async function wholeThread(github, thread) {
  const { id, isResolved, resolvedBy, opening, path, diffSide, line, startLine } = thread;
  let page = thread.comments;
  const comments = [...page.nodes];
  while (page.pageInfo.hasNextPage) {
    const data = await github.graphql(REST_OF_THREAD, { id, after: page.pageInfo.endCursor });
    page = shaped(restOfThreadSchema, data, "a review thread").node.comments;
    comments.push(...page.nodes);
  }
  const [first, ...replies] = comments;
  const thumbsDown = opening.nodes.flatMap((node) => node.reactions.nodes).flatMap(({ user }) => user?.login ?? []);
  const lines = line === null ? void 0 : { line: startLine ?? line, endLine: line };
  const place = { path, side: diffSide === "LEFT" ? "base" : "head", lines };
  return first ? [{ id, resolved: isResolved, resolvedBy: resolvedBy?.login, thumbsDown, place, first, replies }] : [];
}

// src/adapters/forge/github/write.ts
var RESOLVE = `mutation Resolve($threadId: ID!) { resolveReviewThread(input: { threadId: $threadId }) { thread { id } } }`;
var REOPEN = `mutation Reopen($threadId: ID!) { unresolveReviewThread(input: { threadId: $threadId }) { thread { id } } }`;
var MAX_DESCRIPTION_CHARS = 140;
function makeWrite(github, pull, write) {
  const { owner, repo, number } = pull;
  const { issues, pulls, repos } = github.rest;
  switch (write.kind) {
    case "create_summary":
    case "update_summary":
    case "record_cost":
      return putComment(github, pull, write);
    case "delete_double": {
      const comment = { owner, repo, comment_id: write.commentId };
      return write.inThread ? pulls.deleteReviewComment(comment) : issues.deleteComment(comment);
    }
    case "create_review": {
      const review = { commit_id: write.commitId, body: write.body, comments: write.comments.map(anchored) };
      return pulls.createReview({ owner, repo, pull_number: number, event: "COMMENT", ...review });
    }
    case "resolve_thread":
    case "reopen_thread":
      return github.graphql(write.kind === "resolve_thread" ? RESOLVE : REOPEN, { threadId: write.threadId });
    case "reply": {
      const { threadCommentId, body } = write;
      return threadCommentId === void 0 ? putComment(github, pull, write) : pulls.createReplyForReviewComment({ owner, repo, pull_number: number, comment_id: threadCommentId, body });
    }
    case "set_status": {
      const { sha, context, gate } = write;
      const description = clip(write.description, MAX_DESCRIPTION_CHARS);
      const status = { state: STATUS_OF_GATE[gate], target_url: `${pull.repositoryUrl}/pull/${number}` };
      return repos.createCommitStatus({ owner, repo, sha, context, description, ...status });
    }
  }
}
async function putComment({ rest: { issues } }, { owner, repo, number }, { body, commentId }) {
  await (commentId === void 0 ? issues.createComment({ owner, repo, issue_number: number, body }) : issues.updateComment({ owner, repo, comment_id: commentId, body }));
}
function anchored({ path, body, line, endLine, side: revision }) {
  const side = revision === "head" ? "RIGHT" : "LEFT";
  return { path, body, side, line: endLine, ...line < endLine && { start_side: side, start_line: line } };
}

// src/adapters/forge/github/issue.ts
var MAX_COMMENTS_READ = 2 * MAX_COMMENTS;
var ISSUE = `query Issue($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      url title closed locked ${POST}
      labels(first: 100) { nodes { name } }
      comments(first: 100, after: $after) { ${PAGE} nodes { ${COMMENT} } }
    }
  }
}`;
var LABELLED = `query Labelled($owner: String!, $repo: String!, $label: String!) {
  repository(owner: $owner, name: $repo) {
    issues(labels: [$label], first: 5, orderBy: { field: CREATED_AT, direction: ASC }) { nodes { number } }
  }
}`;
var numbered = external_exports.object({ number: external_exports.number() });
var withUrl = external_exports.object({ html_url: external_exports.string() });
var issuesSchema = external_exports.array(withUrl.extend({ body: external_exports.string().nullish() }));
var labelledSchema = external_exports.object({ repository: external_exports.object({ issues: external_exports.object({ nodes: external_exports.array(numbered) }) }) });
var issue = postSchema.extend({
  url: external_exports.string(),
  title: external_exports.string(),
  closed: external_exports.boolean(),
  locked: external_exports.boolean(),
  labels: external_exports.object({ nodes: external_exports.array(external_exports.object({ name: external_exports.string() })) }),
  comments: commentPage
});
var answerSchema = external_exports.object({ repository: external_exports.object({ issue }) });
async function readIssue(github, { owner, repo, number }, maxComments = MAX_COMMENTS_READ) {
  const comments = [];
  let after = null;
  for (; ; ) {
    const data = await github.graphql(ISSUE, { owner, repo, number, after });
    const read = shaped(answerSchema, data, `issue ${number}`).repository.issue;
    const { hasNextPage, endCursor } = read.comments.pageInfo;
    comments.push(...read.comments.nodes);
    after = endCursor;
    if (hasNextPage && comments.length < maxComments) continue;
    return {
      url: read.url,
      title: read.title,
      opening: postOf(read),
      open: !read.closed,
      locked: read.locked,
      labels: read.labels.nodes.map(({ name }) => name),
      comments,
      hasMoreComments: hasNextPage
    };
  }
}
async function openIssue(github, { owner, repo }, { title, body, label }, answer) {
  const { data } = await github.rest.issues.create({ owner, repo, title, body, labels: [label] });
  return shaped(answer, data, "the new issue");
}
function issuesOf(github, { owner, repo }, anonymous) {
  return {
    read: (number, maxComments) => readIssue(github, { owner, repo, number }, maxComments),
    async labelled(label) {
      if (anonymous) return [];
      const data = await github.graphql(LABELLED, { owner, repo, label });
      const { issues } = shaped(labelledSchema, data, `the issues labelled ${label}`).repository;
      return issues.nodes.map(({ number }) => number);
    },
    open: async (issue2) => (await openIssue(github, { owner, repo }, issue2, numbered)).number,
    async openedBy(creator) {
      const query = { owner, repo, creator, state: "all", per_page: 100 };
      const issues = shaped(issuesSchema, await github.paginate(github.rest.issues.listForRepo, query), "issues");
      return issues.map(({ html_url: url, body }) => ({ url, body: body ?? "" }));
    },
    // After a failure that may have landed, the issue says whether it did.
    async comment(number, comment) {
      try {
        await putComment(github, { owner, repo, number }, comment);
      } catch (error) {
        if (hasCode(error, "GITHUB_FORBIDDEN")) {
          const fix = "Give the workflow the permission issues: write.";
          throw new ForgeError("forbidden", error.problem, fix, error.code);
        }
        if (!(error instanceof GitHubError) || !error.mayHaveLanded) throw error;
        const { comments } = await readIssue(github, { owner, repo, number });
        if (!comments.some((each) => each.byViewer && each.body === comment.body)) throw error;
      }
    },
    async deleteComment(_number, id) {
      await github.rest.issues.deleteComment({ owner, repo, comment_id: id });
    }
  };
}

// src/adapters/forge/github/pull-request.ts
var pullSchema = external_exports.object({
  title: external_exports.string(),
  body: external_exports.string().nullish(),
  user: external_exports.object({ login: external_exports.string() }).nullish(),
  state: external_exports.enum(["open", "closed"]),
  merged: external_exports.boolean().default(false),
  locked: external_exports.boolean().default(false),
  draft: external_exports.boolean().default(false),
  labels: external_exports.array(external_exports.object({ name: external_exports.string() })).default([]),
  head: external_exports.object({ ref: external_exports.string().optional(), sha: external_exports.string(), repo: external_exports.object({ full_name: external_exports.string() }).nullish() }),
  base: external_exports.object({
    ref: external_exports.string(),
    sha: external_exports.string(),
    repo: external_exports.object({
      full_name: external_exports.string(),
      html_url: external_exports.string(),
      clone_url: external_exports.string(),
      default_branch: external_exports.string(),
      private: external_exports.boolean()
    })
  })
});
async function readPullRequest(github, { owner, repo }, number) {
  const { data } = await github.rest.pulls.get({ owner, repo, pull_number: number });
  const { base, head, ...pull } = shaped(pullSchema, data, `pull request ${number}`);
  return {
    owner,
    repo,
    number,
    title: pull.title,
    body: pull.body ?? "",
    author: pull.user?.login ?? "ghost",
    state: pull.state,
    merged: pull.merged,
    locked: pull.locked,
    draft: pull.draft,
    fork: head.repo?.full_name !== base.repo.full_name,
    labels: pull.labels.map(({ name }) => name),
    headRef: head.ref,
    baseRef: base.ref,
    baseSha: base.sha,
    headSha: head.sha,
    repositoryUrl: base.repo.html_url,
    cloneUrl: base.repo.clone_url,
    defaultBranch: base.repo.default_branch,
    isPrivate: base.repo.private
  };
}

// src/adapters/forge/github/without-git/snapshot.ts
var entrySchema = external_exports.object({
  path: external_exports.string(),
  mode: external_exports.string(),
  type: external_exports.enum(["blob", "tree", "commit"]),
  sha: external_exports.string(),
  size: external_exports.number().default(0)
});
var treeSchema = external_exports.object({ tree: external_exports.array(entrySchema), truncated: external_exports.boolean() });
var blobSchema = external_exports.object({ encoding: external_exports.literal("base64"), content: external_exports.string() });
var parentOf = (path) => path.slice(0, Math.max(path.lastIndexOf("/"), 0));
function shared(cache, key, load) {
  const loading = cache.get(key) ?? load().catch((error) => {
    cache.delete(key);
    throw error;
  });
  cache.set(key, loading);
  return loading;
}
var Snapshot = class _Snapshot {
  constructor(github, name, commit2, listing) {
    this.github = github;
    this.name = name;
    this.commit = commit2;
    this.listing = listing;
    if (listing.truncated) return;
    const folders = /* @__PURE__ */ new Map([["", /* @__PURE__ */ new Map()]]);
    for (const entry of listing.tree) {
      const parent = parentOf(entry.path);
      folders.set(parent, (folders.get(parent) ?? /* @__PURE__ */ new Map()).set(entry.path, entry));
    }
    for (const [path, folder] of folders) this.folders.set(path, Promise.resolve(folder));
  }
  github;
  name;
  commit;
  listing;
  folders = /* @__PURE__ */ new Map();
  blobs = /* @__PURE__ */ new Map();
  static async open(github, { owner, repo }, commit2) {
    const { data } = await github.rest.git.getTree({ owner, repo, tree_sha: commit2, recursive: "true" });
    return new _Snapshot(github, { owner, repo }, commit2, shaped(treeSchema, data, `the files of ${commit2}`));
  }
  /** GitHub cut the list short. Every file can still be found, a folder at a time. */
  get truncated() {
    return this.listing.truncated;
  }
  paths() {
    return this.listing.tree.filter(({ type }) => type === "blob").map(({ path }) => path);
  }
  /** Empty where there is no such folder. */
  folder(path) {
    return shared(this.folders, path, async () => {
      const own = path === "" ? { type: "tree", sha: this.commit } : await this.entry(path);
      if (own?.type !== "tree") return /* @__PURE__ */ new Map();
      const { data } = await this.github.rest.git.getTree({ ...this.name, tree_sha: own.sha });
      const { tree } = shaped(treeSchema.extend({ truncated: external_exports.literal(false) }), data, `the folder ${path}`);
      const entries = tree.map((entry) => ({ ...entry, path: path === "" ? entry.path : `${path}/${entry.path}` }));
      return new Map(entries.map((entry) => [entry.path, entry]));
    });
  }
  async read(path) {
    const entry = await this.entry(path);
    if (entry?.type !== "blob") return { kind: "missing" };
    if (kindOfMode(entry.mode) === "link") return { kind: "link" };
    if (entry.size > MAX_FILE_BYTES) return { kind: "too_large" };
    const bytes = await shared(this.blobs, entry.sha, async () => {
      const { data } = await this.github.rest.git.getBlob({ ...this.name, file_sha: entry.sha });
      return Buffer.from(shaped(blobSchema, data, `the file ${path}`).content, "base64");
    });
    return contentOf(path, { size: entry.size, bytes });
  }
  async entry(path) {
    return (await this.folder(parentOf(path))).get(path);
  }
};

// src/adapters/forge/github/without-git/changed-files.ts
var MAX_REBUILT_FILES = 100;
var COMPARE_TIMEOUT_MS = 3e3;
var listedSchema = external_exports.object({
  filename: external_exports.string(),
  previous_filename: external_exports.string().nullish(),
  status: external_exports.string(),
  sha: external_exports.string().nullish(),
  additions: external_exports.number(),
  deletions: external_exports.number(),
  patch: external_exports.string().nullish()
});
async function changedFiles(github, pull, base, head) {
  const query = { owner: pull.owner, repo: pull.repo, pull_number: pull.number, per_page: 100 };
  const [found, pages] = await Promise.all([
    differencesOf(base, head),
    github.paginate(github.rest.pulls.listFiles, query)
  ]);
  const differences = new Map(found.map((difference) => [difference.path, difference]));
  const listed = /* @__PURE__ */ new Map();
  for (const item of shaped(external_exports.array(listedSchema), pages, "the changed files")) {
    const difference = differences.get(item.filename);
    if (!difference || (item.status === "removed" ? void 0 : item.sha) !== difference.after?.sha) continue;
    if (item.previous_filename) {
      const source = differences.get(item.previous_filename);
      if (!source || source.after || difference.before) continue;
      difference.before = source.before;
      differences.delete(source.path);
    }
    listed.set(item.filename, item);
  }
  const files = [];
  const patchless = [];
  for (const difference of differences.values()) {
    const file = outlineOf(difference);
    const unchanged = file.kind !== "text" || difference.before?.sha === difference.after?.sha;
    const hunks = unchanged ? [] : hunksOf(listed.get(file.path));
    if (hunks) files.push({ ...file, hunks, ...countLines(hunks) });
    else patchless.push(file);
  }
  patchless.sort((a, b) => Number(isSourcePath(b.path)) - Number(isSourcePath(a.path)));
  const rebuilt = await Promise.all(patchless.slice(0, MAX_REBUILT_FILES).map((file) => rebuild(file, base, head)));
  const unavailable = `GitHub's API gives no patch for it, and without git only ${MAX_REBUILT_FILES} such files are compared`;
  const rest = patchless.slice(MAX_REBUILT_FILES).map((file) => ({ ...file, unavailable }));
  return [...files, ...rebuilt, ...rest].sort((a, b) => a.path < b.path ? -1 : 1);
}
function outlineOf({ path, before, after }) {
  const renamed = before !== void 0 && before.path !== path;
  return {
    path,
    ...renamed && { previousPath: before.path },
    status: renamed ? "renamed" : before && after ? "modified" : after ? "added" : "deleted",
    kind: kindOfMode((after ?? before)?.mode),
    ...before && after && before.mode !== after.mode && { modes: { from: before.mode, to: after.mode } },
    hunks: [],
    additions: 0,
    deletions: 0
  };
}
function hunksOf(listed) {
  if (!listed?.patch) return void 0;
  try {
    const hunks = parseHunks(listed.patch);
    const { additions, deletions } = countLines(hunks);
    return additions === listed.additions && deletions === listed.deletions ? hunks : void 0;
  } catch (error) {
    if (hasCode(error, "DIFF_INVALID")) return void 0;
    throw error;
  }
}
async function rebuild(file, base, head) {
  const sides = await Promise.all([base.read(basePath(file)), head.read(file.path)]);
  if (sides.some(({ kind }) => kind === "too_large")) {
    return {
      ...file,
      unavailable: `GitHub's API gives no patch for it, and it is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB`
    };
  }
  const [before = "", after = ""] = sides.map((side) => side.kind === "text" ? side.text : "");
  if (sides.some(({ kind }) => kind === "binary")) {
    return before + after === "" ? { ...file, kind: "binary" } : { ...file, unavailable: "it is text on one side only" };
  }
  if (before === after && after.includes("\uFFFD")) {
    return { ...file, unavailable: "it changed only in bytes that are not UTF-8; save it as UTF-8" };
  }
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, timeout: COMPARE_TIMEOUT_MS });
  if (!patch)
    return { ...file, unavailable: "GitHub's API gives no patch for it, and comparing its sides took too long" };
  const hunks = patch.hunks.map((hunk) => hunkOf(hunk.oldStart, hunk.newStart, hunk.lines));
  return { ...file, hunks, ...countLines(hunks) };
}
async function differencesOf(base, head, folder = "") {
  const [old, now] = await Promise.all([base.folder(folder), head.folder(folder)]);
  const found = [.../* @__PURE__ */ new Set([...old.keys(), ...now.keys()])].map(async (path) => {
    const sides = [old.get(path), now.get(path)];
    if (sides[0]?.sha === sides[1]?.sha && sides[0]?.mode === sides[1]?.mode) return [];
    const [before, after] = sides.map((entry) => entry?.type === "tree" ? void 0 : entry);
    const inside = sides.some((entry) => entry?.type === "tree") ? await differencesOf(base, head, path) : [];
    return before || after ? [{ path, before, after }, ...inside] : inside;
  });
  return (await Promise.all(found)).flat();
}

// src/adapters/forge/github/without-git/workspace.ts
var MAX_SEARCHED_FILES = 300;
async function openWithoutGit(github, pull, fallback) {
  const { mergeBaseSha: baseSha, trustedSha, cause } = fallback;
  const { title, body, headSha } = pull;
  const open = (commit2) => Snapshot.open(github, pull, commit2);
  const [base, head] = await Promise.all([open(baseSha), open(headSha)]);
  const trusted = trustedSha === baseSha ? base : await open(trustedSha);
  const files = await changedFiles(github, pull, base, head);
  const texts = files.filter((file) => file.kind === "text" && !file.unavailable);
  const lacking = files.filter((file) => file.unavailable).length;
  const losses = [
    "Search covered only the changed files, so callers and definitions elsewhere may have been missed.",
    ...lacking > 0 ? [`The changes to ${plural(lacking, "file")} could not be had.`] : [],
    ...head.truncated || trusted.truncated ? ["GitHub listed only part of the repository, so skills may be missing."] : []
  ];
  const notice = {
    code: cause.code,
    level: "warning",
    message: `The change was read through GitHub's API, because ${cause.problem} ${losses.join(" ")}`
  };
  return {
    pr: {
      change: { title, body, baseSha, headSha, files },
      base: treeOf(base, texts.map(basePath)),
      head: treeOf(
        head,
        texts.map((file) => file.path)
      ),
      notices: [notice]
    },
    trusted: treeOf(trusted, texts.map(basePath)),
    name: `${pull.owner}/${pull.repo}`,
    close: () => Promise.resolve()
  };
}
function treeOf(snapshot, changedPaths) {
  const searched = changedPaths.slice(0, MAX_SEARCHED_FILES);
  const partial = `the ${searched.length < changedPaths.length ? `first ${MAX_SEARCHED_FILES} ` : ""}changed files`;
  return {
    revision: snapshot.commit,
    metered: true,
    read: (path) => snapshot.read(path),
    list: () => Promise.resolve(snapshot.paths()),
    async search(query) {
      const texts = /* @__PURE__ */ new Map();
      const reading = searched.filter((path) => query.where?.(path) ?? true).map(async (path) => {
        const content = await snapshot.read(path);
        if (content.kind === "text") texts.set(path, content.text);
      });
      await Promise.all(reading);
      return { ...searchTexts(texts, query), partial };
    }
  };
}

// src/adapters/forge/github/workspace.ts
var comparison = external_exports.object({ merge_base_commit: external_exports.object({ sha: external_exports.string() }) });
async function openPullRequest(github, pull, settings) {
  const { configRef, ...fetching } = settings;
  const [mergeBaseSha, trustedSha] = await Promise.all([
    findMergeBase(github, pull),
    trustedCommit(github, pull, configRef)
  ]);
  const { cloneUrl: url, headSha, title, body } = pull;
  try {
    return await fetchPullRequest({ ...fetching, url, mergeBaseSha, headSha, trustedSha, title, body });
  } catch (error) {
    if (!hasCode(error, "GIT_UNAVAILABLE", "GIT_FAILED")) throw error;
    return openWithoutGit(github, pull, { mergeBaseSha, trustedSha, cause: error });
  }
}
async function findMergeBase(github, { owner, repo, baseSha, headSha, baseRef }) {
  try {
    const basehead = `${baseSha}...${headSha}`;
    const { data } = await github.rest.repos.compareCommitsWithBasehead({ owner, repo, basehead, per_page: 1 });
    return shaped(comparison, data, "the merge base").merge_base_commit.sha;
  } catch (error) {
    if (!hasCode(error, "GITHUB_NOT_FOUND") || !error.problem.includes("No common ancestor")) throw error;
    throw new InquestError("NO_MERGE_BASE", `the pull request shares no history with ${baseRef}.`, "Rebase it.");
  }
}
var commit = external_exports.object({ sha: external_exports.string() });
async function trustedCommit(github, { owner, repo, defaultBranch }, configRef = defaultBranch) {
  if (configRef === defaultBranch) {
    const { data } = await github.rest.git.getRef({ owner, repo, ref: `heads/${defaultBranch}` });
    return shaped(external_exports.object({ object: commit }), data, "the default branch").object.sha;
  }
  try {
    const { data } = await github.rest.repos.getCommit({ owner, repo, ref: configRef, per_page: 1 });
    return shaped(commit, data, "config_ref").sha;
  } catch (error) {
    if (!(error instanceof GitHubError) || error.status !== 404 && error.status !== 422) throw error;
    throw new InquestError(
      "REF_NOT_FOUND",
      `config_ref ${JSON.stringify(configRef)} is not a branch, tag or commit of ${owner}/${repo}.`,
      "Check the spelling, or leave it out to use the default branch."
    );
  }
}
async function openTrusted(github, { owner, repo }, configRef) {
  const { data } = await github.rest.repos.get({ owner, repo });
  const defaultBranch = shaped(external_exports.object({ default_branch: external_exports.string() }), data, "the repository").default_branch;
  const sha = await trustedCommit(github, { owner, repo, defaultBranch }, configRef);
  return treeOf(await Snapshot.open(github, { owner, repo }, sha), []);
}

// src/adapters/forge/github/forge.ts
var CAPABILITIES = {
  // GitHub answers 422 to a longer comment.
  maxBodyChars: 65536,
  // GitHub times out on a larger review, and answers 502 with some of its comments made.
  maxInlineComments: 30,
  suggestionFence: () => "suggestion",
  permissions: {
    create_summary: "pull-requests: write",
    update_summary: "pull-requests: write",
    delete_double: "pull-requests: write",
    record_cost: "pull-requests: write",
    create_review: "pull-requests: write",
    reply: "pull-requests: write",
    create_issue: "issues: write",
    resolve_thread: "contents: write",
    reopen_thread: "contents: write",
    set_status: "statuses: write"
  }
};
var permissionSchema = external_exports.object({ permission: external_exports.string() });
var statusesSchema = external_exports.array(external_exports.object({ context: external_exports.string(), state: external_exports.string() }));
function githubForge(settings) {
  const { repository, token, tempDir, borrowClone, signal } = settings;
  const { owner, repo } = repository;
  const github = createGitHub(settings);
  const anonymous = token === void 0;
  return {
    name: "GitHub",
    repository: `${owner}/${repo}`,
    capabilities: CAPABILITIES,
    within: (limits) => githubForge({ ...settings, signal: limits.signal, deadline: limits.deadline }),
    readPullRequest: (number) => readPullRequest(github, repository, number),
    openWorkspace: (pull, configRef) => openPullRequest(github, { ...pull, owner, repo }, { token, configRef, tempDir, borrowClone, signal }),
    openTrusted: (configRef) => openTrusted(github, repository, configRef),
    openShared: async (name, ref) => githubForge(await sharedSettings(settings, name)).openTrusted(ref),
    readConversation: async (number) => anonymous ? { viewer: "", comments: [], threads: [] } : readConversation(github, { owner, repo, number }),
    readMergedConversations: async () => anonymous ? [] : readMergedConversations(github, repository),
    canWrite: async (login) => !anonymous && canWrite(github, repository, login),
    async apply(pull, write) {
      if (write.kind === "create_issue") return (await openIssue(github, repository, write, withUrl)).html_url;
      await makeWrite(github, { ...pull, owner, repo }, write);
      return void 0;
    },
    async acknowledge(_pull, { id, inThread }) {
      const { reactions: reactions2 } = github.rest;
      const eyes = { owner, repo, comment_id: id, content: "eyes" };
      await (inThread ? reactions2.createForPullRequestReviewComment(eyes) : reactions2.createForIssueComment(eyes));
    },
    async readGate(ref, context) {
      const query = { owner, repo, ref, per_page: 100 };
      const data = await github.paginate(github.rest.repos.listCommitStatusesForRef, query);
      const statuses = shaped(statusesSchema, data, "commit statuses");
      return gateOfStatus(statuses.find((status) => status.context === context)?.state);
    },
    issues: issuesOf(github, repository, anonymous)
  };
}
async function canWrite(github, { owner, repo }, username) {
  try {
    const { data } = await github.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username });
    return ["admin", "write"].includes(shaped(permissionSchema, data, `${username}'s permission`).permission);
  } catch (error) {
    if (hasCode(error, "GITHUB_NOT_FOUND", "GITHUB_FORBIDDEN")) return false;
    throw error;
  }
}
export {
  CAPABILITIES,
  githubForge
};
