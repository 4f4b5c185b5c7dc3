// GitLab. Its merge requests are the port's pull requests, and `repository.owner` is the whole path of the project's group.
import { z } from "zod/v3";
import { InquestError } from "../../../core/domain/errors.js";
import { clip } from "../../../core/domain/text/lines.js";
import type { Capabilities, Forge, PullRequest, Write } from "../../../core/ports/forge.js";
import { Refusal, Rest, unless } from "../rest.js";
import type { ForgeSettings } from "../settings.js";
import { gateOfStatus, STATUS_OF_GATE } from "../status.js";
import { type Commits, openShared, openTrusted, openWorkspace } from "../trees.js";
import { type GitLab, type MergeRequest, projectSchema, readMergeRequest, userSchema } from "./api.js";
import { issuesOf, openIssue } from "./issues.js";
import { commentsIn, deleteNote, pathOf, putNote, readConversation, readNotes } from "./notes.js";
import { replyInThread, startThreads } from "./threads.js";

const CAPABILITIES: Capabilities = {
  // A note may have a million characters, but pages get slow.
  maxBodyChars: 65_536,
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
    set_status: "the Developer role, with leave to push to the source branch",
  },
};
const MERGED_REQUESTS = 20;
const MAX_DESCRIPTION_CHARS = 255;
const DEVELOPER = 30;

const withId = z.object({ id: z.number() });
const commitSchema = z.object({ id: z.string() });
const entrySchema = z.object({ path: z.string(), type: z.string() });
const statusSchema = withId.extend({ status: z.string() });
const memberSchema = z.object({ access_level: z.number(), state: z.string() });

/** What is asked of the server once, and holds for every copy of the forge. */
interface Known {
  viewer?: string;
  project?: z.infer<typeof projectSchema>;
}

export function gitlabForge(settings: ForgeSettings, known: Known = {}): Forge {
  const { owner, repo } = settings.repository;
  // Without a group, `repo` is the project's id.
  const repository = owner === "" ? repo : `${owner}/${repo}`;
  const root = settings.apiUrl.replace(/\/$/, "");
  const site = root.replace(/\/api\/v4$/, "");
  const rest = new Rest({ name: "GitLab", tokenVariable: "GITLAB_TOKEN", root, page: { per_page: 100 } }, settings);
  const project = `/projects/${encodeURIComponent(repository)}`;
  const gitlab: GitLab = {
    rest,
    project,
    graphqlUrl: settings.graphqlUrl ?? `${site}/api/graphql`,
    viewer: async () =>
      (known.viewer ??= settings.token === undefined ? "" : (await rest.get("/user", userSchema)).username),
    readProject: async () => (known.project ??= await rest.get(project, projectSchema)),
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
      const merged = await rest.list(`${project}/merge_requests`, z.object({ iid: z.number() }), query, 1);
      const read = merged.map(({ iid }) => readNotes(gitlab, { kind: "merge_requests", iid }, 1));
      return (await Promise.all(read)).map((notes) => ({ viewer, comments: commentsIn(notes), threads: [] }));
    },
    async canWrite(username) {
      if (settings.token === undefined) return false;
      const [user] = await rest.get("/users", z.array(withId), { username });
      const member =
        user && (await rest.get(`${project}/members/all/${user.id}`, memberSchema).catch(unless(403, 404)));
      return member?.state === "active" && member.access_level >= DEVELOPER;
    },
    acknowledge: ({ number }, { id }) =>
      rest.send("POST", `${project}/merge_requests/${number}/notes/${id}/award_emoji`, { name: "eyes" }),
    async readGate(sha, name) {
      const statuses = await rest.list(`${project}/repository/commits/${sha}/statuses`, statusSchema, { name });
      return gateOfStatus(statuses.sort((a, b) => b.id - a.id)[0]?.status);
    },
    async apply(pull, write) {
      if (write.kind === "create_issue") return (await openIssue(gitlab, write)).web_url;
      await makeWrite(gitlab, pull, write);
      return undefined;
    },
  };
}

/** The head is the one that GitLab has made a diff for, since only that can take threads. */
function readWithDiff(gitlab: GitLab, iid: number, headSha?: string): Promise<MergeRequest & { sha: string }> {
  return gitlab.rest.whenReady(`the diff of merge request ${iid}`, async () => {
    const request = await readMergeRequest(gitlab, iid);
    const sha = headSha ?? request.sha;
    return sha && request.diff_refs?.head_sha === sha ? { ...request, sha } : undefined;
  });
}

async function readPullRequest(gitlab: GitLab, iid: number, site: string): Promise<PullRequest> {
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
    isPrivate: project.visibility === "private",
  };
}

function commitsOf(gitlab: GitLab, repository: string): Commits {
  const { rest } = gitlab;
  const at = (kind: string, name: string): string => `${gitlab.project}/repository/${kind}/${encodeURIComponent(name)}`;
  return {
    repository,
    defaultBranch: async () => (await gitlab.readProject()).default_branch,
    tipOf: async (branch) => (await rest.get(at("branches", branch), z.object({ commit: commitSchema }))).commit.id,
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
      const file = await rest.get(at("files", path), z.object({ content: z.string() }), { ref }).catch(unless(404));
      return file ? Buffer.from(file.content, "base64") : { kind: "missing" };
    },
  };
}

function makeWrite(gitlab: GitLab, pull: PullRequest, write: Exclude<Write, { kind: "create_issue" }>): Promise<void> {
  const subject = { kind: "merge_requests", iid: pull.number } as const;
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
      return write.threadCommentId === undefined
        ? putNote(gitlab, subject, write)
        : replyInThread(gitlab, pull.number, write.threadCommentId, write.body);
    case "set_status":
      return setStatus(gitlab, pull, write);
  }
}

/** A status is a job in a pipeline. In any other than the merge request's own, it would not hold back the merge. */
async function setStatus(gitlab: GitLab, pull: PullRequest, write: Write & { kind: "set_status" }): Promise<void> {
  const { sha, context: name, gate } = write;
  const description = clip(write.description, MAX_DESCRIPTION_CHARS);
  const {
    head_pipeline: pipeline,
    target_project_id: projectId,
    source_branch: ref,
  } = await readMergeRequest(gitlab, pull.number);
  const place = pipeline?.sha === sha && pipeline.project_id === projectId ? { pipeline_id: pipeline.id } : { ref };
  const status = {
    name,
    description,
    state: gate === "fail" ? "failed" : STATUS_OF_GATE[gate],
    target_url: `${pull.repositoryUrl}/-/merge_requests/${pull.number}`,
  };
  try {
    await gitlab.rest.send("POST", `${gitlab.project}/statuses/${sha}`, { ...status, ...place });
  } catch (error) {
    // GitLab refuses to make pending what is pending already.
    if (!(error instanceof Refusal && gate === "pending" && error.problem.includes("Cannot transition"))) throw error;
  }
}
