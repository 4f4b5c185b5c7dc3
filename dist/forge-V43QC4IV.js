import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Refusal,
  Rest,
  openShared,
  openTrusted,
  openWorkspace,
  unless
} from "./chunk-HXCY5GAQ.js";
import {
  STATUS_OF_GATE,
  gateOfStatus
} from "./chunk-XV7LCQ2Q.js";
import "./chunk-EE7FOBAN.js";
import "./chunk-34QBHYBZ.js";
import "./chunk-GREINMY5.js";
import {
  ForgeError
} from "./chunk-WJUPOFIJ.js";
import "./chunk-UOGCWLID.js";
import "./chunk-FJIAOSGR.js";
import "./chunk-YFE5QGZI.js";
import "./chunk-ZBBY5JIG.js";
import "./chunk-DBVKOOT6.js";
import "./chunk-7W6MS7KO.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import {
  clip
} from "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/adapters/forge/gitlab/api.ts
var userSchema = external_exports.object({ username: external_exports.string() });
var projectSchema = external_exports.object({
  path_with_namespace: external_exports.string(),
  web_url: external_exports.string(),
  default_branch: external_exports.string(),
  /** Absent without a token, when only a public project can be read. */
  visibility: external_exports.string().default("public"),
  resolve_outdated_diff_discussions: external_exports.boolean().nullish()
});
var mergeRequestSchema = external_exports.object({
  title: external_exports.string(),
  description: external_exports.string().nullish(),
  author: userSchema.nullish(),
  /** `locked` is the moment in which it is being merged. */
  state: external_exports.enum(["opened", "closed", "merged", "locked"]),
  discussion_locked: external_exports.boolean().nullish(),
  draft: external_exports.boolean().default(false),
  source_project_id: external_exports.number().nullish(),
  target_project_id: external_exports.number(),
  source_branch: external_exports.string(),
  labels: external_exports.array(external_exports.string()).optional(),
  target_branch: external_exports.string(),
  sha: external_exports.string().nullish(),
  /** `base_sha` is the merge base, and `start_sha` the target's tip. All are empty just after it was opened. */
  diff_refs: external_exports.object({ base_sha: external_exports.string().nullish(), start_sha: external_exports.string().nullish(), head_sha: external_exports.string().nullish() }).nullish(),
  head_pipeline: external_exports.object({ id: external_exports.number(), sha: external_exports.string(), project_id: external_exports.number() }).nullish()
});
function readMergeRequest({ rest, project }, iid) {
  return rest.get(`${project}/merge_requests/${iid}`, mergeRequestSchema);
}

// src/adapters/forge/gitlab/quick-actions.ts
var GUARD = "\u200B";
var ACTION = /^([ \t]*)(?=\u200B*\/[\p{L}\p{N}_]+(?:\s|$))/gmu;
var GUARDED = /^([ \t]*)\u200B(?=\u200B*\/[\p{L}\p{N}_]+(?:\s|$))/gmu;
var SUGGESTION = /^(`{3,})suggestion:-(\d+)\+0$/gm;
var MAX_LINES_ABOVE = 100;
function guarded(text) {
  const plain = text.replaceAll("\r", "");
  const safe = plain.replace(ACTION, `$1${GUARD}`);
  return safe.replace(
    SUGGESTION,
    (whole, fence, above) => safe === plain && Number(above) <= MAX_LINES_ABOVE ? whole : fence
  );
}
function unguarded(text) {
  return text.replace(GUARDED, "$1");
}

// src/adapters/forge/gitlab/notes.ts
var lineSchema = external_exports.object({ old_line: external_exports.number().nullish(), new_line: external_exports.number().nullish() });
var positionSchema = lineSchema.extend({
  head_sha: external_exports.string(),
  new_path: external_exports.string(),
  line_range: external_exports.object({ start: lineSchema, end: lineSchema }).nullish()
});
var noteSchema = external_exports.object({
  id: external_exports.number(),
  body: external_exports.string(),
  author: userSchema.nullish(),
  created_at: external_exports.string(),
  system: external_exports.boolean(),
  /** Hidden from guests and from the public. */
  internal: external_exports.boolean().nullish(),
  resolved: external_exports.boolean().nullish(),
  resolved_by: userSchema.nullish(),
  position: positionSchema.nullish()
});
var discussionSchema = external_exports.object({ id: external_exports.string(), notes: external_exports.array(noteSchema) });
var detailsQuery = (field) => `query Notes($path: ID!, $iid: String!, $after: String) {
  project(fullPath: $path) {
    subject: ${field}(iid: $iid) {
      notes(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { id author { bot } lastEditedBy { username } awardEmoji { nodes { name user { username } } } }
      }
    }
  }
}`;
var detailsSchema = external_exports.object({
  /** Such as `gid://gitlab/DiffNote/12`. */
  id: external_exports.string(),
  author: external_exports.object({ bot: external_exports.boolean() }).nullable(),
  lastEditedBy: userSchema.nullable(),
  awardEmoji: external_exports.object({ nodes: external_exports.array(external_exports.object({ name: external_exports.string(), user: userSchema })) }).nullable()
});
var notesSchema = external_exports.object({
  pageInfo: external_exports.object({ hasNextPage: external_exports.boolean(), endCursor: external_exports.string().nullable() }),
  nodes: external_exports.array(detailsSchema.nullable())
});
var answerSchema = external_exports.object({ project: external_exports.object({ subject: external_exports.object({ notes: notesSchema }) }) });
function pathOf({ project }, { kind, iid }) {
  return `${project}/${kind}/${iid}`;
}
function readDiscussions(gitlab, subject, enough) {
  return gitlab.rest.list(`${pathOf(gitlab, subject)}/discussions`, discussionSchema, {}, enough);
}
async function readDetails(gitlab, { kind, iid }) {
  const query = detailsQuery(kind === "issues" ? "issue" : "mergeRequest");
  const path = (await gitlab.readProject()).path_with_namespace;
  const details = /* @__PURE__ */ new Map();
  let after = null;
  for (; ; ) {
    const answer = await gitlab.rest.graphql(
      gitlab.graphqlUrl,
      query,
      { path, iid: String(iid), after },
      answerSchema
    );
    const { nodes, pageInfo } = answer.project.subject.notes;
    for (const node of nodes) if (node) details.set(Number(node.id.split("/").at(-1)), node);
    if (!pageInfo.hasNextPage) return details;
    after = pageInfo.endCursor;
  }
}
async function readNotes(gitlab, subject, enough) {
  const [viewer, { web_url: site }] = await Promise.all([gitlab.viewer(), gitlab.readProject()]);
  if (viewer === "") return [];
  const discussions = await readDiscussions(gitlab, subject, enough);
  const details = await readDetails(gitlab, subject);
  const whole = (note) => {
    const detail = details.get(note.id);
    if (!detail || note.system || note.internal) return [];
    const author = note.author?.username;
    const byViewer = author === viewer;
    const comment = {
      id: note.id,
      url: `${site}/-/${subject.kind}/${subject.iid}#note_${note.id}`,
      body: byViewer ? unguarded(note.body) : note.body,
      author,
      byBot: detail.author?.bot ?? false,
      byViewer,
      tampered: detail.lastEditedBy !== null && detail.lastEditedBy.username !== author,
      createdAt: note.created_at
    };
    const against = detail.awardEmoji?.nodes.filter(({ name }) => name === "thumbsdown") ?? [];
    return [{ ...note, comment, thumbsDown: against.map(({ user }) => user.username) }];
  };
  return discussions.map(({ id, notes }) => ({ id, notes: notes.flatMap(whole) }));
}
function commentsIn(discussions) {
  const general = discussions.filter(({ notes }) => !notes[0]?.position).flatMap(({ notes }) => notes);
  return general.map(({ comment }) => comment).sort((a, b) => a.id - b.id);
}
async function readConversation(gitlab, iid) {
  const { sha } = await readMergeRequest(gitlab, iid);
  const discussions = await readNotes(gitlab, { kind: "merge_requests", iid });
  const { resolve_outdated_diff_discussions: pushesResolve } = await gitlab.readProject();
  const threads = discussions.flatMap(({ id, notes: [first, ...replies] }) => {
    if (!first?.position) return [];
    const isCurrent = first.position.head_sha === sha;
    return [
      {
        id,
        resolved: first.resolved ?? false,
        // A project can have such a push resolve the thread in the pusher's name, which is no dismissal.
        resolvedBy: isCurrent || !pushesResolve ? first.resolved_by?.username : void 0,
        thumbsDown: first.thumbsDown,
        place: placeOf(first.position, isCurrent),
        first: first.comment,
        replies: replies.map(({ comment }) => comment)
      }
    ];
  });
  return { viewer: await gitlab.viewer(), comments: commentsIn(discussions), threads };
}
function placeOf(position, isCurrent) {
  const { new_path: path, line_range: range } = position;
  const side = position.new_line || !position.old_line ? "head" : "base";
  const key = side === "head" ? "new_line" : "old_line";
  const [endLine, from, to] = [position[key], range?.start[key], range?.end[key]];
  const above = from && to ? to - from : 0;
  return { path, side, lines: endLine && isCurrent ? { line: endLine - above, endLine } : void 0 };
}
function putNote(gitlab, subject, { body, commentId }) {
  const notes = `${pathOf(gitlab, subject)}/notes`;
  const note = { body: guarded(body) };
  return commentId === void 0 ? gitlab.rest.send("POST", notes, note) : gitlab.rest.send("PUT", `${notes}/${commentId}`, note);
}
function deleteNote(gitlab, subject, commentId) {
  return gitlab.rest.send("DELETE", `${pathOf(gitlab, subject)}/notes/${commentId}`);
}

// src/adapters/forge/gitlab/issues.ts
var MAX_LABELLED = 5;
var MAX_COMMENTS = 200;
var MAX_TITLE_CHARS = 255;
var issueSchema = external_exports.object({
  iid: external_exports.number(),
  web_url: external_exports.string(),
  title: external_exports.string(),
  description: external_exports.string().nullish(),
  author: userSchema.nullish(),
  state: external_exports.string(),
  confidential: external_exports.boolean().default(false),
  discussion_locked: external_exports.boolean().nullish(),
  labels: external_exports.array(external_exports.string())
});
function openIssue({ rest, project }, { title, body, label }) {
  const issue = { title: clip(title, MAX_TITLE_CHARS), description: guarded(body), labels: label };
  return rest.create(`${project}/issues`, issue, issueSchema);
}
function issuesOf(gitlab) {
  const { rest, project } = gitlab;
  return {
    async read(iid, maxComments = MAX_COMMENTS) {
      const issue = await rest.get(`${project}/issues/${iid}`, issueSchema);
      if (issue.confidential) throw new ForgeError("forbidden", `#${iid} is confidential.`, "Name another issue.");
      const discussions = maxComments > 0 ? await readNotes(gitlab, { kind: "issues", iid }) : [];
      const author = issue.author?.username;
      return {
        url: issue.web_url,
        title: issue.title,
        opening: { author, body: issue.description ?? "", byBot: false, byViewer: author === await gitlab.viewer() },
        open: issue.state === "opened",
        locked: issue.discussion_locked ?? false,
        labels: issue.labels,
        comments: commentsIn(discussions),
        hasMoreComments: false
      };
    },
    async labelled(labels) {
      const query = { labels, order_by: "created_at", sort: "asc", per_page: MAX_LABELLED };
      return (await rest.list(`${project}/issues`, issueSchema, query, 1)).map(({ iid }) => iid);
    },
    open: async (issue) => (await openIssue(gitlab, issue)).iid,
    async openedBy(login) {
      const issues = await rest.list(`${project}/issues`, issueSchema, { author_username: login });
      return issues.map(({ web_url: url, description }) => ({ url, body: unguarded(description ?? "") }));
    },
    comment: (iid, comment) => putNote(gitlab, { kind: "issues", iid }, comment),
    deleteComment: (iid, commentId) => deleteNote(gitlab, { kind: "issues", iid }, commentId)
  };
}

// src/adapters/forge/gitlab/threads.ts
import { createHash } from "node:crypto";
var HUNK = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@/;
var fileSchema = external_exports.object({ old_path: external_exports.string(), new_path: external_exports.string(), diff: external_exports.string() });
function lineIn(diff, side, number) {
  const [key, absent] = side === "head" ? ["new", "-"] : ["old", "+"];
  let at;
  const between = (from) => ({
    type: null,
    old: from.old + number - from[key],
    new: from.new + number - from[key]
  });
  for (const text of diff.split("\n")) {
    const [, old, now] = HUNK.exec(text) ?? [];
    const mark = text[0];
    if (old !== void 0) {
      at = { old: Number(old), new: Number(now) };
      if (number < at[key]) return between(at);
    } else if (at && (mark === "+" || mark === "-" || mark === " ")) {
      if (mark !== absent && at[key] === number)
        return { type: { "+": "new", "-": "old", " ": null }[mark], ...at };
      at = { old: at.old + Number(mark !== "+"), new: at.new + Number(mark !== "-") };
    }
  }
  return at && between(at);
}
function numbersOf(line) {
  return { ...line.type !== "new" && { old_line: line.old }, ...line.type !== "old" && { new_line: line.new } };
}
function positionOf({ path, side, line, endLine }, files) {
  const file = files.find(({ new_path }) => new_path === path);
  const [start, end] = [line, endLine].map((number) => file && lineIn(file.diff, side, number));
  if (!file || !start || !end) {
    throw new ForgeError("rejected", `GitLab shows no diff of ${path}.`, "Read the finding in the summary.");
  }
  const hash = createHash("sha1").update(path).digest("hex");
  const edge = (it) => ({
    line_code: `${hash}_${it.old}_${it.new}`,
    type: it.type ?? "old",
    ...numbersOf(it)
  });
  return {
    position_type: "text",
    old_path: file.old_path,
    new_path: file.new_path,
    ...numbersOf(end),
    ...line < endLine && { line_range: { start: edge(start), end: edge(end) } }
  };
}
async function startThreads(gitlab, iid, { commitId, comments }) {
  const path = pathOf(gitlab, { kind: "merge_requests", iid });
  const files = await gitlab.rest.list(`${path}/diffs`, fileSchema);
  const { diff_refs: commits } = await readMergeRequest(gitlab, iid);
  if (commits?.head_sha !== commitId) {
    throw new ForgeError("rejected", "the merge request's head has moved.", "Review the new head.");
  }
  let rejection;
  for (const comment of comments) {
    try {
      const position = { ...commits, ...positionOf(comment, files) };
      await gitlab.rest.send("POST", `${path}/discussions`, { body: guarded(comment.body), position });
    } catch (error) {
      if (!(error instanceof ForgeError && error.kind === "rejected")) throw error;
      rejection ??= error;
    }
  }
  if (rejection) throw rejection;
}
async function replyInThread(gitlab, iid, commentId, body) {
  const subject = { kind: "merge_requests", iid };
  const discussion = (await readDiscussions(gitlab, subject)).find(
    ({ notes }) => notes.some(({ id }) => id === commentId)
  );
  if (!discussion) throw new ForgeError("rejected", "the thread has been deleted.", "Ask again in another comment.");
  await gitlab.rest.send("POST", `${pathOf(gitlab, subject)}/discussions/${discussion.id}/notes`, {
    body: guarded(body)
  });
}

// src/adapters/forge/gitlab/forge.ts
var CAPABILITIES = {
  // A note may have a million characters, but pages get slow.
  maxBodyChars: 65536,
  // By default GitLab.com takes 60 notes in a minute.
  maxInlineComments: 30,
  // A thread lies on the last of its lines.
  suggestionFence: (lines) => `suggestion:-${lines - 1}+0`,
  permissions: {
    create_summary: "the api scope",
    update_summary: "the api scope",
    delete_double: "the api scope",
    record_cost: "the api scope",
    create_review: "the api scope",
    reply: "the api scope",
    create_issue: "the Reporter role, with issues turned on",
    resolve_thread: "the Developer role",
    reopen_thread: "the Developer role",
    set_status: "the Developer role, with leave to push to the source branch"
  }
};
var MERGED_REQUESTS = 20;
var MAX_DESCRIPTION_CHARS = 255;
var DEVELOPER = 30;
var withId = external_exports.object({ id: external_exports.number() });
var commitSchema = external_exports.object({ id: external_exports.string() });
var entrySchema = external_exports.object({ path: external_exports.string(), type: external_exports.string() });
var statusSchema = withId.extend({ status: external_exports.string() });
var memberSchema = external_exports.object({ access_level: external_exports.number(), state: external_exports.string() });
function gitlabForge(settings, known = {}) {
  const { owner, repo } = settings.repository;
  const repository = owner === "" ? repo : `${owner}/${repo}`;
  const root = settings.apiUrl.replace(/\/$/, "");
  const site = root.replace(/\/api\/v4$/, "");
  const rest = new Rest({ name: "GitLab", tokenVariable: "GITLAB_TOKEN", root, page: { per_page: 100 } }, settings);
  const project = `/projects/${encodeURIComponent(repository)}`;
  const gitlab = {
    rest,
    project,
    graphqlUrl: settings.graphqlUrl ?? `${site}/api/graphql`,
    viewer: async () => known.viewer ??= settings.token === void 0 ? "" : (await rest.get("/user", userSchema)).username,
    readProject: async () => known.project ??= await rest.get(project, projectSchema)
  };
  const commits = commitsOf(gitlab, repository);
  return {
    name: "GitLab",
    repository,
    capabilities: CAPABILITIES,
    links: { pull: "-/merge_requests/", file: "-/blob/", source: "?plain=1", range: "-" },
    issues: issuesOf(gitlab),
    within: ({ signal, deadline }) => gitlabForge({ ...settings, signal, deadline }, known),
    readPullRequest: (iid) => readPullRequest(gitlab, iid, site),
    openWorkspace: (pull, configRef) => openWorkspace(commits, pull, configRef, settings),
    openTrusted: (configRef) => openTrusted(commits, configRef),
    openShared: (other, ref) => openShared(gitlabForge, settings, other, ref),
    readConversation: (iid) => readConversation(gitlab, iid),
    async readMergedConversations() {
      const viewer = await gitlab.viewer();
      const query = { state: "merged", order_by: "updated_at", per_page: MERGED_REQUESTS };
      const merged = await rest.list(`${project}/merge_requests`, external_exports.object({ iid: external_exports.number() }), query, 1);
      const read = merged.map(({ iid }) => readNotes(gitlab, { kind: "merge_requests", iid }, 1));
      return (await Promise.all(read)).map((notes) => ({ viewer, comments: commentsIn(notes), threads: [] }));
    },
    async canWrite(username) {
      if (settings.token === void 0) return false;
      const [user] = await rest.get("/users", external_exports.array(withId), { username });
      const member = user && await rest.get(`${project}/members/all/${user.id}`, memberSchema).catch(unless(403, 404));
      return member?.state === "active" && member.access_level >= DEVELOPER;
    },
    acknowledge: ({ number }, { id }) => rest.send("POST", `${project}/merge_requests/${number}/notes/${id}/award_emoji`, { name: "eyes" }),
    async readGate(sha, name) {
      const statuses = await rest.list(`${project}/repository/commits/${sha}/statuses`, statusSchema, { name });
      return gateOfStatus(statuses.sort((a, b) => b.id - a.id)[0]?.status);
    },
    async apply(pull, write) {
      if (write.kind === "create_issue") return (await openIssue(gitlab, write)).web_url;
      await makeWrite(gitlab, pull, write);
      return void 0;
    }
  };
}
function readWithDiff(gitlab, iid, headSha) {
  return gitlab.rest.whenReady(`the diff of merge request ${iid}`, async () => {
    const request = await readMergeRequest(gitlab, iid);
    const sha = headSha ?? request.sha;
    return sha && request.diff_refs?.head_sha === sha ? { ...request, sha } : void 0;
  });
}
async function readPullRequest(gitlab, iid, site) {
  const [request, project] = await Promise.all([readWithDiff(gitlab, iid), gitlab.readProject()]);
  return {
    number: iid,
    title: request.title,
    body: request.description ?? "",
    author: request.author?.username ?? "ghost",
    state: request.state === "opened" ? "open" : "closed",
    merged: request.state === "merged",
    locked: request.discussion_locked ?? false,
    draft: request.draft,
    fork: request.source_project_id !== request.target_project_id,
    labels: request.labels,
    headRef: request.source_branch,
    baseRef: request.target_branch,
    baseSha: request.diff_refs?.start_sha ?? "",
    headSha: request.sha,
    repositoryUrl: project.web_url,
    // The address that the server gives for itself may be one that a runner cannot reach.
    cloneUrl: `${site}/${project.path_with_namespace}.git`,
    defaultBranch: project.default_branch,
    // An internal project can be read by everyone who has an account.
    isPrivate: project.visibility === "private"
  };
}
function commitsOf(gitlab, repository) {
  const { rest } = gitlab;
  const at = (kind, name) => `${gitlab.project}/repository/${kind}/${encodeURIComponent(name)}`;
  return {
    repository,
    defaultBranch: async () => (await gitlab.readProject()).default_branch,
    tipOf: async (branch) => (await rest.get(at("branches", branch), external_exports.object({ commit: commitSchema }))).commit.id,
    find: async (ref) => (await rest.get(at("commits", ref), commitSchema).catch(unless(404)))?.id,
    async mergeBaseOf({ number, headSha, baseRef }) {
      const mergeBase = (await readWithDiff(gitlab, number, headSha)).diff_refs?.base_sha;
      if (mergeBase) return mergeBase;
      throw new InquestError("NO_MERGE_BASE", `the merge request shares no history with ${baseRef}.`, "Rebase it.");
    },
    async paths(ref) {
      const entries = await rest.list(`${gitlab.project}/repository/tree`, entrySchema, { ref, recursive: true });
      return entries.filter(({ type }) => type === "blob").map(({ path }) => path);
    },
    async read(ref, path) {
      const file = await rest.get(at("files", path), external_exports.object({ content: external_exports.string() }), { ref }).catch(unless(404));
      return file ? Buffer.from(file.content, "base64") : { kind: "missing" };
    }
  };
}
function makeWrite(gitlab, pull, write) {
  const subject = { kind: "merge_requests", iid: pull.number };
  switch (write.kind) {
    case "create_summary":
    case "update_summary":
    case "record_cost":
      return putNote(gitlab, subject, write);
    case "delete_double":
      return deleteNote(gitlab, subject, write.commentId);
    case "create_review":
      return startThreads(gitlab, pull.number, write);
    case "resolve_thread":
    case "reopen_thread": {
      const resolved = write.kind === "resolve_thread";
      return gitlab.rest.send("PUT", `${pathOf(gitlab, subject)}/discussions/${write.threadId}`, { resolved });
    }
    case "reply":
      return write.threadCommentId === void 0 ? putNote(gitlab, subject, write) : replyInThread(gitlab, pull.number, write.threadCommentId, write.body);
    case "set_status":
      return setStatus(gitlab, pull, write);
  }
}
async function setStatus(gitlab, pull, write) {
  const { sha, context: name, gate } = write;
  const description = clip(write.description, MAX_DESCRIPTION_CHARS);
  const {
    head_pipeline: pipeline,
    target_project_id: projectId,
    source_branch: ref
  } = await readMergeRequest(gitlab, pull.number);
  const place = pipeline?.sha === sha && pipeline.project_id === projectId ? { pipeline_id: pipeline.id } : { ref };
  const status = {
    name,
    description,
    state: gate === "fail" ? "failed" : STATUS_OF_GATE[gate],
    target_url: `${pull.repositoryUrl}/-/merge_requests/${pull.number}`
  };
  try {
    await gitlab.rest.send("POST", `${gitlab.project}/statuses/${sha}`, { ...status, ...place });
  } catch (error) {
    if (!(error instanceof Refusal && gate === "pending" && error.problem.includes("Cannot transition"))) throw error;
  }
}
export {
  gitlabForge
};
