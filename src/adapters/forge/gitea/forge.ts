// Gitea, and Forgejo, which began as a copy of it and has the same API.
import { z } from "zod/v3";
import type { Capabilities, Forge, PullRequest, Write } from "../../../core/ports/forge.js";
import { Rest, unless } from "../rest.js";
import { currentToken, type ForgeSettings } from "../settings.js";
import { gateOfStatus, STATUS_OF_GATE } from "../status.js";
import { openShared, openTrusted, openWorkspace } from "../trees.js";
import { type Gitea, userSchema } from "./api.js";
import { Seals } from "./comment.js";
import { commitsOf } from "./commits.js";
import { deleteComment, issuesOf, openIssue, putComment, readComments } from "./issues.js";
import { createReview, readThreads, replyInThread } from "./threads.js";

const PERMISSIONS: Capabilities["permissions"] = {
  create_summary: "write:issue",
  update_summary: "write:issue",
  delete_double: "write:issue",
  record_cost: "write:issue",
  create_review: "write:repository",
  reply: "write:issue and write:repository",
  create_issue: "write:issue and write access",
  resolve_thread: "write:repository and write access",
  reopen_thread: "write:repository and write access",
  set_status: "write:repository and write access",
};
const MERGED_PULL_REQUESTS = 20;
const WRITERS = ["write", "admin", "owner"];

const pullSchema = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string().nullish(),
  user: userSchema.nullish(),
  state: z.enum(["open", "closed"]),
  merged: z.boolean(),
  is_locked: z.boolean(),
  draft: z.boolean().default(false),
  labels: z.array(z.object({ name: z.string() })).nullish(),
  head: z.object({ ref: z.string().optional(), sha: z.string(), repo_id: z.number() }),
  base: z.object({
    ref: z.string(),
    sha: z.string(),
    repo_id: z.number(),
    repo: z.object({ html_url: z.string(), default_branch: z.string(), private: z.boolean() }),
  }),
});
const statusSchema = z.object({ id: z.number(), context: z.string(), status: z.string() });
const teamSchema = z.object({ permission: z.string(), units_map: z.record(z.string()).nullish() });

/** What is asked of the server once, and holds for every copy of the forge. */
interface Server {
  name: string;
  hasThreadApi: boolean;
  viewer?: string;
}

function restFor(name: string, settings: ForgeSettings): Rest {
  const root = settings.apiUrl.replace(/\/$/, "");
  return new Rest({ name, tokenVariable: "GITEA_TOKEN", root, page: { limit: 50 } }, settings);
}

export async function giteaForge(settings: ForgeSettings): Promise<Forge> {
  const { version } = await restFor("Gitea", settings).get("/version", z.object({ version: z.string() }));
  // Forgejo's is such as 11.0.1+gitea-1.22.0. Gitea's paid edition calls 1.26 version 26.
  const isForgejo = version.includes("+gitea-");
  const hasThreadApi = !isForgejo && parseInt(version.replace(/^v?1\./, "")) >= 26;
  return forgeOn({ name: isForgejo ? "Forgejo" : "Gitea", hasThreadApi }, settings);
}

function forgeOn(server: Server, settings: ForgeSettings): Forge {
  const { name, hasThreadApi } = server;
  const repository = `${settings.repository.owner}/${settings.repository.repo}`;
  const rest = restFor(name, settings);
  const repo = `/repos/${repository}`;
  const viewer = async (): Promise<string> =>
    (server.viewer ??= settings.token === undefined ? "" : (await rest.get("/user", userSchema)).login);
  const seals = async (): Promise<Seals> => new Seals((await currentToken(settings.token)) ?? "", await viewer());
  const gitea = { rest, repo, viewer, seals, hasThreadApi };
  const commits = commitsOf(gitea, repository);
  // The address that the server gives for itself may be one that a runner cannot reach.
  const cloneUrl = `${settings.apiUrl.replace(/\/api\/v1\/?$/, "")}/${repository}.git`;
  return {
    name,
    repository,
    // A body has no limit, but pages get slow. A suggestion would be plain code, since there is no button to commit one.
    capabilities: {
      maxBodyChars: 65_536,
      maxInlineComments: 30,
      resolvesThreads: hasThreadApi,
      permissions: PERMISSIONS,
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
        readThreads(gitea, number, head.sha),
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
    canWrite: async (login) => settings.token !== undefined && canWrite(gitea, login),
    acknowledge: (_pull, { id }) => rest.send("POST", `${repo}/issues/comments/${id}/reactions`, { content: "eyes" }),
    async readGate(sha, context) {
      const statuses = await rest.list(`${repo}/commits/${sha}/statuses`, statusSchema);
      return gateOfStatus(statuses.sort((a, b) => b.id - a.id).find((each) => each.context === context)?.status);
    },
    async apply(pull, write) {
      if (write.kind === "create_issue") return (await openIssue(gitea, write)).html_url;
      await makeWrite(gitea, pull, write);
      return undefined;
    },
  };
}

function pullOf({ base, head, ...pull }: z.infer<typeof pullSchema>, cloneUrl: string): PullRequest {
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
    isPrivate: base.repo.private,
  };
}

/**
 * Only a repository's administrator may ask for someone's permission. Any collaborator may ask who can be assigned, which
 * is those who may write, and the members of teams that only read. Where there is such a team, the list proves nothing.
 */
async function canWrite({ rest, repo }: Gitea, login: string): Promise<boolean> {
  const asked = rest.get(
    `${repo}/collaborators/${encodeURIComponent(login)}/permission`,
    z.object({ permission: z.string() }),
  );
  const answer = await asked.catch(unless(403, 404));
  if (answer) return WRITERS.includes(answer.permission);
  // A person's repository has no teams, and answers 405.
  const teams = (await rest.get(`${repo}/teams`, z.array(teamSchema)).catch(unless(405))) ?? [];
  if (!teams.every(({ permission, units_map: units }) => WRITERS.includes(units?.["repo.code"] ?? permission)))
    return false;
  const assignees = await rest.get(`${repo}/assignees`, z.array(userSchema));
  return assignees.some((user) => user.login.toLowerCase() === login.toLowerCase());
}

function makeWrite(gitea: Gitea, pull: PullRequest, write: Exclude<Write, { kind: "create_issue" }>): Promise<void> {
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
      return write.threadCommentId === undefined
        ? putComment(gitea, pull.number, write)
        : replyInThread(gitea, pull.number, write.threadCommentId, write.body);
    case "set_status": {
      const { sha, context, description, gate } = write;
      const status = { state: STATUS_OF_GATE[gate], target_url: `${pull.repositoryUrl}/pulls/${pull.number}` };
      return rest.send("POST", `${repo}/statuses/${sha}`, { context, description, ...status });
    }
  }
}
