import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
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
import {
  currentToken
} from "./chunk-EE7FOBAN.js";
import "./chunk-34QBHYBZ.js";
import "./chunk-GREINMY5.js";
import {
  labelOf
} from "./chunk-KO5JVXTA.js";
import {
  ForgeError
} from "./chunk-WJUPOFIJ.js";
import "./chunk-UOGCWLID.js";
import {
  encodePath,
  link,
  small
} from "./chunk-66WBZNFN.js";
import "./chunk-FJIAOSGR.js";
import "./chunk-YFE5QGZI.js";
import "./chunk-ZBBY5JIG.js";
import "./chunk-DBVKOOT6.js";
import "./chunk-7W6MS7KO.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/adapters/forge/gitea/api.ts
var userSchema = external_exports.object({ id: external_exports.number(), login: external_exports.string() });

// src/adapters/forge/gitea/comment.ts
import { createHmac } from "node:crypto";
var SEAL = /\n\n<!-- inquest:seal ([\w-]+)(?: (\w+)=(\d+))? -->$/;
var GHOST_ID = -1;
var commentSchema = external_exports.object({
  id: external_exports.number(),
  html_url: external_exports.string(),
  body: external_exports.string(),
  user: external_exports.object({ id: external_exports.number(), login: external_exports.string() }).nullish(),
  /** Set for a comment that was imported from another host. */
  original_author: external_exports.string().optional(),
  created_at: external_exports.string(),
  updated_at: external_exports.string()
});
var Seals = class {
  constructor(token, viewer) {
    this.token = token;
    this.viewer = viewer;
  }
  token;
  viewer;
  /** `place` is where the text goes, so that it is worth nothing when it is copied elsewhere. */
  seal(place, body, note) {
    const noted = note ? ` ${note.join("=")}` : "";
    const mac = createHmac("sha256", this.token).update(`inquest:seal ${place}${noted}
${body}`).digest("base64url");
    return `${body}

<!-- inquest:seal ${mac}${noted} -->`;
  }
  open(place, raw) {
    const { id, html_url: url, user, created_at: createdAt } = raw;
    const author = user && user.id !== GHOST_ID && !raw.original_author ? user.login : void 0;
    const byViewer = author === this.viewer;
    const [, , name, value] = SEAL.exec(raw.body) ?? [];
    const body = raw.body.replace(SEAL, "");
    const note = byViewer && name ? [name, Number(value)] : void 0;
    const tampered = raw.updated_at !== createdAt && !(byViewer && raw.body === this.seal(place, body, note));
    const byBot = author !== void 0 && (user?.id ?? 0) < 0;
    return { comment: { id, url, body, author, byBot, byViewer, tampered, createdAt }, note };
  }
};

// src/adapters/forge/gitea/commits.ts
var BARE = { stat: false, files: false, verification: false };
var commitSchema = external_exports.object({
  sha: external_exports.string(),
  parents: external_exports.array(external_exports.object({ sha: external_exports.string() })).nullable()
});
var treeSchema = external_exports.object({
  tree: external_exports.array(external_exports.object({ path: external_exports.string(), type: external_exports.string() })).nullable(),
  total_count: external_exports.number()
});
var contentsSchema = external_exports.union([external_exports.object({ type: external_exports.string(), content: external_exports.string().nullish() }), external_exports.array(external_exports.unknown())]);
function commitsOf(gitea, repository) {
  const { rest, repo } = gitea;
  return {
    repository,
    defaultBranch: async () => (await rest.get(repo, external_exports.object({ default_branch: external_exports.string() }))).default_branch,
    tipOf: async (branch) => (await rest.get(`${repo}/branches/${encodePath(branch)}`, external_exports.object({ commit: external_exports.object({ id: external_exports.string() }) }))).commit.id,
    async find(sha) {
      const found = rest.get(`${repo}/commits`, external_exports.array(commitSchema), { ...BARE, sha, limit: 1 });
      return (await found.catch(unless(404, 422)))?.[0]?.sha;
    },
    mergeBaseOf: (pull) => mergeBaseOf(gitea, pull),
    async paths(sha) {
      const entries = [];
      for (let page = 1; ; page++) {
        const { tree, total_count } = await rest.get(`${repo}/git/trees/${sha}`, treeSchema, { recursive: true, page });
        entries.push(...tree ?? []);
        if (!tree?.length || entries.length >= total_count) break;
      }
      return entries.filter(({ type }) => type === "blob").map(({ path }) => path);
    },
    async read(ref, path) {
      const file = await rest.get(`${repo}/contents/${encodePath(path)}`, contentsSchema, { ref }).catch(unless(404));
      if (!file || Array.isArray(file) || file.type === "submodule") return { kind: "missing" };
      if (file.type === "symlink") return { kind: "link" };
      return typeof file.content === "string" ? Buffer.from(file.content, "base64") : { kind: "too_large" };
    }
  };
}
async function mergeBaseOf({ rest, repo }, { number, headSha, baseRef, state }) {
  const pull = `${repo}/pulls/${number}`;
  if (state === "closed") return (await rest.get(pull, external_exports.object({ merge_base: external_exports.string() }))).merge_base;
  const commits = await rest.whenReady(`the commits of pull request ${number}`, async () => {
    const refs = await rest.get(
      `${repo}/git/refs/pull/${number}/head`,
      external_exports.array(external_exports.object({ object: external_exports.object({ sha: external_exports.string() }) }))
    );
    return refs[0]?.object.sha === headSha ? rest.list(`${pull}/commits`, commitSchema, BARE) : void 0;
  });
  if (commits.length === 0) return headSha;
  const own = new Set(commits.map(({ sha }) => sha));
  const outside = new Set(
    commits.flatMap(({ parents }) => parents ?? []).flatMap(({ sha }) => own.has(sha) ? [] : sha)
  );
  let best;
  for (const sha of outside) {
    const ahead = best && await rest.get(`${repo}/compare/${best}...${sha}`, external_exports.object({ total_commits: external_exports.number() }), BARE);
    if (!ahead || ahead.total_commits > 0) best = sha;
  }
  if (best !== void 0) return best;
  throw new InquestError("NO_MERGE_BASE", `the pull request shares no history with ${baseRef}.`, "Rebase it.");
}

// src/adapters/forge/gitea/issues.ts
var MAX_LABELLED = 5;
var LABEL_COLOUR = "#ededed";
var labelSchema = external_exports.object({ id: external_exports.number(), name: external_exports.string() });
var issueSchema = commentSchema.extend({
  number: external_exports.number(),
  title: external_exports.string(),
  state: external_exports.string(),
  is_locked: external_exports.boolean(),
  labels: external_exports.array(labelSchema).nullable(),
  pull_request: external_exports.unknown()
});
async function readComments({ rest, repo, seals }, number) {
  const [comments, own] = await Promise.all([
    rest.get(`${repo}/issues/${number}/comments`, external_exports.array(commentSchema)),
    seals()
  ]);
  return comments.map((raw) => own.open(String(number), raw).comment);
}
async function putComment({ rest, repo, seals }, number, { body: text, commentId }) {
  const body = (await seals()).seal(String(number), text);
  await (commentId === void 0 ? rest.send("POST", `${repo}/issues/${number}/comments`, { body }) : rest.send("PATCH", `${repo}/issues/comments/${commentId}`, { body }));
}
async function deleteComment({ rest, repo }, commentId) {
  await rest.send("DELETE", `${repo}/issues/comments/${commentId}`);
}
async function findLabel({ rest, repo }, name) {
  return (await rest.list(`${repo}/labels`, labelSchema)).find((label) => label.name === name);
}
async function openIssue(gitea, { title, body, label: name }) {
  const { rest, repo } = gitea;
  const label = await findLabel(gitea, name) ?? await rest.create(`${repo}/labels`, { name, color: LABEL_COLOUR }, labelSchema);
  const issue = await rest.create(`${repo}/issues`, { title, body, labels: [label.id] }, issueSchema).catch(unless(404));
  if (issue) return issue;
  throw new ForgeError("forbidden", "the repository has no issues.", "Turn them on in its settings.");
}
function issuesOf(gitea) {
  const { rest, repo, seals } = gitea;
  const search = async (query) => await rest.list(`${repo}/issues`, issueSchema, { state: "all", type: "issues", ...query }).catch(unless(404)) ?? [];
  return {
    async read(number) {
      const issue = await rest.get(`${repo}/issues/${number}`, issueSchema);
      if (issue.pull_request) throw new ForgeError("fatal", `#${number} is a pull request.`, "Name an issue.");
      return {
        url: issue.html_url,
        title: issue.title,
        opening: (await seals()).open(String(number), issue).comment,
        open: issue.state === "open",
        locked: issue.is_locked,
        labels: issue.labels?.map(({ name }) => name) ?? [],
        comments: await readComments(gitea, number),
        hasMoreComments: false
      };
    },
    async labelled(label) {
      const issues = await findLabel(gitea, label) ? await search({ labels: label }) : [];
      const numbers = issues.map(({ number }) => number);
      return numbers.sort((a, b) => a - b).slice(0, MAX_LABELLED);
    },
    open: async (issue) => (await openIssue(gitea, issue)).number,
    openedBy: async (login) => (await search({ created_by: login })).map(({ html_url: url, body }) => ({ url, body })),
    // A comment is replaced and not edited. One that was never edited is still trusted after the token has changed.
    async comment(number, { body, commentId }) {
      await putComment(gitea, number, { body });
      if (commentId !== void 0) await deleteComment(gitea, commentId);
    },
    deleteComment: (_number, commentId) => deleteComment(gitea, commentId)
  };
}

// src/adapters/forge/gitea/threads.ts
var STATE_ON_TOP = /^[^]*?\n<!-- inquest:seal [\w-]+ state=\d+ -->(?=\n\n---\n\n)/;
var RULE = "\n\n---\n\n";
var reviewSchema = external_exports.object({
  id: external_exports.number(),
  state: external_exports.string(),
  commit_id: external_exports.string(),
  comments_count: external_exports.number(),
  user: userSchema.nullish()
});
var lineCommentSchema = commentSchema.extend({
  path: external_exports.string(),
  /** The line in the head, or 0. `original_position` is the line in the base. */
  position: external_exports.number(),
  original_position: external_exports.number(),
  /** The commit that last changed the line. */
  commit_id: external_exports.string(),
  resolver: userSchema.nullish()
});
var reactionsSchema = external_exports.array(external_exports.object({ content: external_exports.string(), user: userSchema.nullish() })).nullable();
function placeOf(number, { path, position, original_position: old }) {
  return `${number} ${position} ${old} ${path}`;
}
function readReviews({ rest, repo }, number) {
  return rest.list(`${repo}/pulls/${number}/reviews`, reviewSchema);
}
async function commentsOf({ rest, repo }, number, review) {
  if (review.comments_count === 0) return [];
  const comments = await rest.get(`${repo}/pulls/${number}/reviews/${review.id}/comments`, external_exports.array(lineCommentSchema));
  return comments.map((comment) => ({ ...comment, review }));
}
async function readLineComments(gitea, number) {
  const published = (await readReviews(gitea, number)).filter(({ state }) => state !== "PENDING");
  const comments = await Promise.all(published.map((review) => commentsOf(gitea, number, review)));
  return comments.flat().sort((a, b) => a.id - b.id);
}
function splitState(body) {
  const state = STATE_ON_TOP.exec(body)?.[0];
  return { state, rest: state === void 0 ? body : body.slice(state.length + RULE.length) };
}
async function readThreads(gitea, number, headSha) {
  const [comments, seals] = await Promise.all([readLineComments(gitea, number), gitea.seals()]);
  const found = [];
  for (const raw of comments) {
    const place = placeOf(number, raw);
    const { state, rest: body } = splitState(raw.body);
    const { comment, note } = seals.open(place, { ...raw, body });
    const onTheLine = found.filter(({ opening }) => placeOf(number, opening) === place);
    const parent = note?.[0] === "reply" ? onTheLine.find(({ opening }) => opening.id === note[1]) : onTheLine.find(({ opening }) => opening.review.id === raw.review.id) ?? found.find(({ thread }) => repliedIn(thread, raw, comments, number)) ?? onTheLine.find(({ opening }) => opening.commit_id === raw.commit_id);
    if (parent && !(comment.byViewer && labelOf(comment.body)?.kind === "finding")) parent.thread.replies.push(comment);
    else found.push({ opening: raw, state, thread: threadOf(raw, comment, note, headSha) });
  }
  return Promise.all(
    found.map(async ({ opening, thread, state }) => {
      const announced = state && seals.open(placeOf(number, opening), { ...opening, id: -opening.id, body: state });
      if (announced) thread.replies.push(announced.comment);
      return thread.first.byViewer ? { ...thread, thumbsDown: await thumbsDownOn(gitea, opening.id) } : thread;
    })
  );
}
function repliedIn({ replies }, comment, all, number) {
  const above = all.find(
    (it) => it.review.id === comment.review.id && placeOf(number, it) === placeOf(number, comment)
  );
  return replies.some(({ id }) => id === above?.id);
}
function threadOf(raw, first, note, headSha) {
  const endLine = raw.position || raw.original_position;
  const lines = raw.review.commit_id === headSha ? { line: note?.[0] === "from" ? note[1] : endLine, endLine } : void 0;
  return {
    id: String(raw.id),
    resolved: Boolean(raw.resolver),
    resolvedBy: raw.resolver?.login,
    thumbsDown: [],
    place: { path: raw.path, side: raw.position > 0 ? "head" : "base", lines },
    first,
    replies: []
  };
}
async function thumbsDownOn({ rest, repo }, commentId) {
  const reactions = await rest.get(`${repo}/issues/comments/${commentId}/reactions`, reactionsSchema);
  return (reactions ?? []).flatMap(({ content, user }) => content === "-1" && user ? [user.login] : []);
}
async function clearDraft(gitea, number) {
  const { rest, repo } = gitea;
  const viewer = await gitea.viewer();
  const draft = (await readReviews(gitea, number)).find(
    ({ state, user }) => state === "PENDING" && user?.login === viewer
  );
  if (!draft) return;
  if ((await commentsOf(gitea, number, draft)).some(({ body }) => labelOf(body) === void 0)) {
    const problem = `${viewer} has an unfinished review of this pull request, which would be published too.`;
    throw new ForgeError("rejected", problem, "Submit it, or give Inquest an account of its own.");
  }
  await rest.send("DELETE", `${repo}/pulls/${number}/reviews/${draft.id}`);
}
function sealed(seals, number, line, body, note) {
  const { path, position: new_position, original_position: old_position } = line;
  return { path, new_position, old_position, body: seals.seal(placeOf(number, line), body, note) };
}
function lineOf({ path, side, endLine }) {
  return { path, position: side === "head" ? endLine : 0, original_position: side === "base" ? endLine : 0 };
}
async function createReview(gitea, number, { commitId, body, comments }) {
  const seals = await gitea.seals();
  await clearDraft(gitea, number);
  const reviews = [];
  const taken = /* @__PURE__ */ new Map();
  for (const comment of comments) {
    const line = lineOf(comment);
    const index = taken.get(placeOf(number, line)) ?? 0;
    taken.set(placeOf(number, line), index + 1);
    const range = comment.line < comment.endLine ? ["from", comment.line] : void 0;
    (reviews[index] ??= []).push(sealed(seals, number, line, comment.body, range));
  }
  for (const [index, part] of reviews.entries()) {
    const review = { event: "COMMENT", commit_id: commitId, body: index === 0 ? body : "", comments: part };
    await gitea.rest.send("POST", `${gitea.repo}/pulls/${number}/reviews`, review);
  }
}
async function replyInThread(gitea, number, commentId, text) {
  const { rest, repo } = gitea;
  const [comments, seals] = await Promise.all([readLineComments(gitea, number), gitea.seals()]);
  const opening = comments.find(({ id }) => id === commentId);
  if (!opening) throw new ForgeError("rejected", "the thread has been deleted.", "Ask again in another comment.");
  const place = placeOf(number, opening);
  if (gitea.hasThreadApi) {
    const body = seals.seal(place, text, ["reply", commentId]);
    await rest.send("POST", `${repo}/pulls/${number}/comments/${commentId}/replies`, { body });
  } else if (labelOf(text)?.kind === "state") {
    const body = seals.seal(place, text, ["state", commentId]) + RULE + splitState(opening.body).rest;
    await rest.send("PATCH", `${repo}/issues/comments/${commentId}`, { body });
  } else {
    const asked = comments.find(({ id }) => String(id) === labelOf(text)?.key) ?? opening;
    const body = text.replace("\n\n", () => `

${small(`In reply to ${link("this comment", asked.html_url)}`)}

`);
    await clearDraft(gitea, number);
    const review = { event: "COMMENT", comments: [sealed(seals, number, opening, body, ["reply", commentId])] };
    await rest.send("POST", `${repo}/pulls/${number}/reviews`, review);
  }
}

// src/adapters/forge/gitea/forge.ts
var PERMISSIONS = {
  create_summary: "write:issue",
  update_summary: "write:issue",
  delete_double: "write:issue",
  record_cost: "write:issue",
  create_review: "write:repository",
  reply: "write:issue and write:repository",
  create_issue: "write:issue and write access",
  resolve_thread: "write:repository and write access",
  reopen_thread: "write:repository and write access",
  set_status: "write:repository and write access"
};
var MERGED_PULL_REQUESTS = 20;
var WRITERS = ["write", "admin", "owner"];
var pullSchema = external_exports.object({
  number: external_exports.number(),
  title: external_exports.string(),
  body: external_exports.string().nullish(),
  user: userSchema.nullish(),
  state: external_exports.enum(["open", "closed"]),
  merged: external_exports.boolean(),
  is_locked: external_exports.boolean(),
  draft: external_exports.boolean().default(false),
  labels: external_exports.array(external_exports.object({ name: external_exports.string() })).nullish(),
  head: external_exports.object({ ref: external_exports.string().optional(), sha: external_exports.string(), repo_id: external_exports.number() }),
  base: external_exports.object({
    ref: external_exports.string(),
    sha: external_exports.string(),
    repo_id: external_exports.number(),
    repo: external_exports.object({ html_url: external_exports.string(), default_branch: external_exports.string(), private: external_exports.boolean() })
  })
});
var statusSchema = external_exports.object({ id: external_exports.number(), context: external_exports.string(), status: external_exports.string() });
var teamSchema = external_exports.object({ permission: external_exports.string(), units_map: external_exports.record(external_exports.string()).nullish() });
function restFor(name, settings) {
  const root = settings.apiUrl.replace(/\/$/, "");
  return new Rest({ name, tokenVariable: "GITEA_TOKEN", root, page: { limit: 50 } }, settings);
}
async function giteaForge(settings) {
  const { version } = await restFor("Gitea", settings).get("/version", external_exports.object({ version: external_exports.string() }));
  const isForgejo = version.includes("+gitea-");
  const hasThreadApi = !isForgejo && parseInt(version.replace(/^v?1\./, "")) >= 26;
  return forgeOn({ name: isForgejo ? "Forgejo" : "Gitea", hasThreadApi }, settings);
}
function forgeOn(server, settings) {
  const { name, hasThreadApi } = server;
  const repository = `${settings.repository.owner}/${settings.repository.repo}`;
  const rest = restFor(name, settings);
  const repo = `/repos/${repository}`;
  const viewer = async () => server.viewer ??= settings.token === void 0 ? "" : (await rest.get("/user", userSchema)).login;
  const seals = async () => new Seals(await currentToken(settings.token) ?? "", await viewer());
  const gitea = { rest, repo, viewer, seals, hasThreadApi };
  const commits = commitsOf(gitea, repository);
  const cloneUrl = `${settings.apiUrl.replace(/\/api\/v1\/?$/, "")}/${repository}.git`;
  return {
    name,
    repository,
    // A body has no limit, but pages get slow. A suggestion would be plain code, since there is no button to commit one.
    capabilities: {
      maxBodyChars: 65536,
      maxInlineComments: 30,
      resolvesThreads: hasThreadApi,
      permissions: PERMISSIONS
    },
    links: { pull: "pulls/", file: "src/commit/", source: "?display=source", range: "-L" },
    issues: issuesOf(gitea),
    within: ({ signal, deadline }) => forgeOn(server, { ...settings, signal, deadline }),
    readPullRequest: async (number) => pullOf(await rest.get(`${repo}/pulls/${number}`, pullSchema), cloneUrl),
    openWorkspace: (pull, configRef) => openWorkspace(commits, pull, configRef, settings),
    openTrusted: (configRef) => openTrusted(commits, configRef),
    openShared: (other, ref) => openShared((shared) => forgeOn({ name, hasThreadApi }, shared), settings, other, ref),
    async readConversation(number) {
      const login = await viewer();
      const { head } = await rest.get(`${repo}/pulls/${number}`, pullSchema);
      const [comments, threads] = await Promise.all([
        readComments(gitea, number),
        readThreads(gitea, number, head.sha)
      ]);
      return { viewer: login, comments, threads };
    },
    async readMergedConversations() {
      const login = await viewer();
      const query = { state: "closed", sort: "recentupdate", limit: MERGED_PULL_REQUESTS };
      const closed = await rest.list(`${repo}/pulls`, pullSchema.pick({ number: true, merged: true }), query, 1);
      const read = closed.filter(({ merged }) => merged).map(({ number }) => readComments(gitea, number));
      return (await Promise.all(read)).map((comments) => ({ viewer: login, comments, threads: [] }));
    },
    canWrite: async (login) => settings.token !== void 0 && canWrite(gitea, login),
    acknowledge: (_pull, { id }) => rest.send("POST", `${repo}/issues/comments/${id}/reactions`, { content: "eyes" }),
    async readGate(sha, context) {
      const statuses = await rest.list(`${repo}/commits/${sha}/statuses`, statusSchema);
      return gateOfStatus(statuses.sort((a, b) => b.id - a.id).find((each) => each.context === context)?.status);
    },
    async apply(pull, write) {
      if (write.kind === "create_issue") return (await openIssue(gitea, write)).html_url;
      await makeWrite(gitea, pull, write);
      return void 0;
    }
  };
}
function pullOf({ base, head, ...pull }, cloneUrl) {
  return {
    number: pull.number,
    title: pull.title,
    body: pull.body ?? "",
    author: pull.user?.login ?? "ghost",
    state: pull.state,
    merged: pull.merged,
    locked: pull.is_locked,
    draft: pull.draft,
    fork: head.repo_id !== base.repo_id,
    labels: pull.labels?.map(({ name }) => name),
    headRef: head.ref,
    baseRef: base.ref,
    baseSha: base.sha,
    headSha: head.sha,
    repositoryUrl: base.repo.html_url,
    cloneUrl,
    defaultBranch: base.repo.default_branch,
    isPrivate: base.repo.private
  };
}
async function canWrite({ rest, repo }, login) {
  const asked = rest.get(
    `${repo}/collaborators/${encodeURIComponent(login)}/permission`,
    external_exports.object({ permission: external_exports.string() })
  );
  const answer = await asked.catch(unless(403, 404));
  if (answer) return WRITERS.includes(answer.permission);
  const teams = await rest.get(`${repo}/teams`, external_exports.array(teamSchema)).catch(unless(405)) ?? [];
  if (!teams.every(({ permission, units_map: units }) => WRITERS.includes(units?.["repo.code"] ?? permission)))
    return false;
  const assignees = await rest.get(`${repo}/assignees`, external_exports.array(userSchema));
  return assignees.some((user) => user.login.toLowerCase() === login.toLowerCase());
}
function makeWrite(gitea, pull, write) {
  const { rest, repo } = gitea;
  switch (write.kind) {
    case "create_summary":
    case "update_summary":
    case "record_cost":
      return putComment(gitea, pull.number, write);
    case "delete_double":
      return deleteComment(gitea, write.commentId);
    case "create_review":
      return createReview(gitea, pull.number, write);
    case "resolve_thread":
      return rest.send("POST", `${repo}/pulls/comments/${write.threadId}/resolve`);
    case "reopen_thread":
      return rest.send("POST", `${repo}/pulls/comments/${write.threadId}/unresolve`);
    case "reply":
      return write.threadCommentId === void 0 ? putComment(gitea, pull.number, write) : replyInThread(gitea, pull.number, write.threadCommentId, write.body);
    case "set_status": {
      const { sha, context, description, gate } = write;
      const status = { state: STATUS_OF_GATE[gate], target_url: `${pull.repositoryUrl}/pulls/${pull.number}` };
      return rest.send("POST", `${repo}/statuses/${sha}`, { context, description, ...status });
    }
  }
}
export {
  giteaForge
};
