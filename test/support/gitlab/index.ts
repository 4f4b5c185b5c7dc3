// A stand-in for GitLab's API and git server, written from its documents. It has never been compared with a live GitLab.
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { buildSchema, graphql } from "graphql";
import { onTestFinished } from "vitest";
import { createForge } from "../../../src/adapters/index.js";
import type { Host } from "../../forge/contract.js";
import { skippingClock } from "../clock.js";
import { createBranches, type Edits } from "../git.js";
import { gitBackend } from "../github/git-http.js";
import {
  type Discussion,
  IID,
  type Issue,
  MEMBERS,
  type Position,
  PROJECT,
  Project,
  Refusal,
  refuse,
  type StatusFields,
  USERS,
} from "./project.js";

const SCHEMA = buildSchema(`
  type Query { project(fullPath: ID!): Project }
  type Project { mergeRequest(iid: String!): Noteable, issue(iid: String): Noteable }
  type Noteable { notes(first: Int, after: String): NoteConnection! }
  type NoteConnection { pageInfo: PageInfo!, nodes: [Note] }
  type PageInfo { hasNextPage: Boolean!, endCursor: String }
  type Note { id: ID!, author: UserCore, lastEditedBy: UserCore, awardEmoji: AwardEmojiConnection }
  type AwardEmojiConnection { nodes: [AwardEmoji] }
  type AwardEmoji { name: String!, user: UserCore! }
  type UserCore { username: String!, bot: Boolean! }
`);
const BOT = "inquest";
const FAULTY = { create_summary: /^POST .*\d\/notes$/, create_review: /^POST .*\/discussions$/ };
const STATUSES = { forbidden: 403, rejected: 400, unavailable: 502 };

interface Call {
  parts: string[];
  query: URLSearchParams;
  body: StatusFields & {
    body?: string;
    position?: Position;
    resolved?: boolean;
    title: string;
    labels: string;
    name: string;
  };
}

interface Fault {
  at: RegExp;
  status: number;
  /** The request takes effect all the same. */
  lands?: boolean;
  headers?: Record<string, string>;
}

const user = (username?: string) => (username === undefined ? null : { username, bot: username === BOT });

/** Paths go on from the project's, unless they start with `^`. A list is answered a page at a time. */
function routesOf(project: Project, site: string): Record<string, (call: Call) => unknown> {
  const request = `/merge_requests/${IID}`;
  const subject = `/(merge_requests|issues)/(\\d+)`;
  const issueAt = (iid?: string) => project.issues[Number(iid) - 1] ?? refuse(404, "404 Not found");
  const talk = ([kind, iid]: string[]) =>
    kind === "issues"
      ? issueAt(iid).discussions
      : Number(iid) === IID
        ? project.discussions
        : refuse(404, "404 Not found");
  const thread = (id?: string) =>
    project.discussions.find((it) => it.id === id) ?? refuse(404, "404 Discussion Not Found");
  const git = (...args: string[]) => {
    try {
      return project.repo.git(...args);
    } catch {
      return refuse(404, "404 Not Found");
    }
  };
  const issueView = (issue: Issue) => {
    const iid = project.issues.indexOf(issue) + 1;
    return {
      ...issue,
      discussions: undefined,
      iid,
      author: user(issue.author),
      state: "opened",
      web_url: `${site}/-/issues/${iid}`,
    };
  };
  const discussionView = ({ id, notes, position, resolvedBy }: Discussion) => ({
    id,
    individual_note: !position && notes.length === 1,
    notes: notes.map(({ id, body, author, system = false, internal = false }) => ({
      ...{ id, body, system, internal, author: { username: author }, created_at: new Date(id * 1000).toISOString() },
      ...(position && { position, resolved: resolvedBy !== undefined, resolved_by: user(resolvedBy) }),
    })),
  });
  return {
    "GET ^/user": () => user(BOT),
    "GET ^/users": ({ query }) =>
      USERS.flatMap((name, id) => (name === query.get("username")?.toLowerCase() ? { id } : [])),
    "GET ": () => ({
      ...{ id: 1, path_with_namespace: PROJECT, web_url: site, default_branch: "main", visibility: "private" },
      resolve_outdated_diff_discussions: project.pushesResolve,
    }),
    "GET /members/all/(\\d+)": ({ parts }) => ({
      state: "active",
      access_level: MEMBERS[USERS[Number(parts[0])]!] ?? refuse(404, "404 Not found"),
    }),
    "GET /merge_requests": ({ query }) => (query.get("state") === project.state ? [{ iid: IID }] : []),
    [`GET ${request}`]: () => ({
      ...{ title: "Charge through the gateway", description: null, author: user("author"), state: project.state },
      ...{ discussion_locked: null, draft: project.draft, source_project_id: 1, target_project_id: 1 },
      ...{ source_branch: "feature", target_branch: "main", sha: project.headSha },
      diff_refs: project.readsWithoutDiff-- > 0 ? null : project.refs,
      head_pipeline: project.pipelineId ? { id: project.pipelineId, sha: project.headSha, project_id: 1 } : null,
    }),
    [`GET ${request}/diffs`]: () => project.files(),
    [`GET ${subject}/discussions`]: ({ parts }) => talk(parts).map(discussionView),
    [`POST ${request}/discussions`]: ({ body }) => project.start(BOT, body.body, body.position),
    [`PUT ${request}/discussions/(\\w+)`]: ({ parts, body }) => project.resolve(BOT, thread(parts[0]), body.resolved),
    [`POST ${request}/discussions/(\\w+)/notes`]: ({ parts, body }) => project.add(BOT, body.body, thread(parts[0])),
    [`POST ${subject}/notes`]: ({ parts, body }) => project.start(BOT, body.body, undefined, talk(parts)),
    [`PUT ${subject}/notes/(\\d+)`]: ({ parts, body }) => project.edit(BOT, Number(parts[2]), body.body, talk(parts)),
    [`DELETE ${subject}/notes/(\\d+)`]: ({ parts }) => project.remove(BOT, Number(parts[2]), talk(parts)),
    [`POST ${request}/notes/(\\d+)/award_emoji`]: ({ parts, body }) => {
      const { emoji } = project.note(Number(parts[0]));
      if (emoji.some((it) => it.name === body.name && it.user.username === BOT))
        refuse(404, "404 Award Emoji Name has already been taken");
      return void emoji.push({ name: body.name, user: { username: BOT } });
    },
    "POST /statuses/(\\w+)": ({ parts, body }) => project.setStatus(BOT, parts[0]!, body),
    "GET /repository/commits/(\\w+)/statuses": ({ parts, query }) =>
      project.statuses.filter(({ sha, name }) => sha === parts[0] && name === query.get("name")),
    "GET /repository/branches/([^/]+)": ({ parts }) => ({
      commit: { id: git("rev-parse", "--verify", `refs/heads/${parts[0]}`).trim() },
    }),
    "GET /repository/commits/([^/]+)": ({ parts }) => ({
      id: git("rev-parse", "--verify", `${parts[0]}^{commit}`).trim(),
    }),
    "GET /repository/tree": ({ query }) =>
      git("ls-tree", "-r", "--name-only", query.get("ref")!)
        .trim()
        .split("\n")
        .map((path) => ({ path, type: "blob" })),
    "GET /repository/files/([^/]+)": ({ parts, query }) => ({
      content: Buffer.from(
        git("cat-file", "blob", `${query.get("ref") ?? refuse(400, "ref is missing")}:${parts[0]}`),
      ).toString("base64"),
    }),
    "GET /issues": ({ query }) =>
      project.issues
        .filter(({ labels }) => !query.has("labels") || labels.includes(query.get("labels")!))
        .filter(({ author }) => author === (query.get("author_username") ?? author))
        .map(issueView),
    "GET /issues/(\\d+)": ({ parts }) => issueView(issueAt(parts[0])),
    "POST /issues": ({ body: { title, description, labels } }) => {
      if (!title || title.length > 255) refuse(400, "title is missing or too long (maximum is 255 characters)");
      project.issues.push({
        title,
        description: project.interpret(description),
        author: BOT,
        labels: labels.split(","),
        discussions: [],
      });
      return issueView(project.issues.at(-1)!);
    },
  };
}

function answerGraphql(project: Project, { query, variables }: { query: string; variables: Record<string, unknown> }) {
  const noteable = (discussions: Discussion[] | undefined) =>
    discussions && {
      notes({ first = 100, after = "0" }: { first?: number; after?: string }) {
        const all = discussions.flatMap(({ notes }) => notes);
        const end = Number(after) + Math.min(first, 100);
        const nodes = all.slice(Number(after), end).map(({ id, author, editor, emoji }) => ({
          ...{
            id: `gid://gitlab/Note/${id}`,
            author: user(author),
            lastEditedBy: user(editor),
            awardEmoji: { nodes: emoji },
          },
        }));
        return { nodes, pageInfo: { hasNextPage: end < all.length, endCursor: String(end) } };
      },
    };
  const found = {
    mergeRequest: ({ iid }: { iid: string }) => noteable(Number(iid) === IID ? project.discussions : undefined),
    issue: ({ iid }: { iid: string }) => noteable(project.issues[Number(iid) - 1]?.discussions),
  };
  const rootValue = { project: ({ fullPath }: { fullPath: string }) => (fullPath === PROJECT ? found : null) };
  return graphql({ schema: SCHEMA, source: query, variableValues: variables, rootValue });
}

/** A private project in a subgroup, with `base` on main and a merge request that makes `change`. It closes with the test. */
export async function startGitLab(base: Edits, change: Edits) {
  const { repo, baseSha, headSha } = createBranches(base, change);
  const project = new Project(repo, baseSha, headSha);
  const token = `stand-in-${crypto.randomUUID()}`;
  const faults: Fault[] = [];
  const requests: string[] = [];

  async function answer(request: IncomingMessage, address: URL, raw: Buffer) {
    const { authorization = "", "private-token": header } = request.headers;
    if (address.pathname.startsWith(`/${PROJECT}.git/`)) {
      if (!atob(authorization.slice("Basic ".length)).endsWith(`:${token}`)) refuse(401, "HTTP Basic: Access denied");
      return gitBackend(repo.dir, request, address, raw);
    }
    // A job's own token is none of these, and cannot read or write notes.
    if (authorization !== `Bearer ${token}` && header !== token) refuse(401, "401 Unauthorized");
    const body =
      raw.length > 0 && request.headers["content-type"] === "application/json" ? JSON.parse(raw.toString()) : {};
    if (address.pathname === "/api/graphql") return json(200, await answerGraphql(project, body));

    for (const [route, handle] of Object.entries(routesOf(project, `${url}/${PROJECT}`))) {
      const [method, path = ""] = route.split(" ");
      const whole = path.startsWith("^") ? path.slice(1) : `/projects/(?:1|${encodeURIComponent(PROJECT)})${path}`;
      const parts = method === request.method && new RegExp(`^/api/v4${whole}$`).exec(address.pathname)?.slice(1);
      if (!parts) continue;
      const query = address.searchParams;
      const data = handle({ parts: parts.map(decodeURIComponent), query, body }) ?? {};
      if (method === "DELETE") return { status: 204, headers: {}, body: "" };
      if (!Array.isArray(data)) return json(method === "POST" ? 201 : 200, data);
      const [page, size] = [Number(query.get("page") ?? 1), Math.min(Number(query.get("per_page") ?? 20), 100)];
      const next = page * size < data.length ? String(page + 1) : "";
      return json(200, data.slice((page - 1) * size, page * size), { "x-next-page": next });
    }
    return refuse(404, "404 Not Found");
  }

  const server = createServer(async (request, response) => {
    const address = new URL(request.url!, url);
    const route = `${request.method} ${address.pathname}`;
    requests.push(route);
    const index = faults.findIndex(({ at }) => at.test(route));
    const [fault] = index < 0 ? [] : faults.splice(index, 1);
    const raw = await buffer(request);
    const refused = (error: unknown) =>
      error instanceof Refusal ? json(error.status, { message: error.message }) : json(500, String(error));
    const made = !fault || fault.lands ? await answer(request, address, raw).catch(refused) : undefined;
    const { status, headers, body } = fault
      ? json(fault.status, { message: "An injected fault" }, fault.headers)
      : made!;
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const settings = { repository: { owner: "acme/payments", repo: "shop" }, apiUrl: `${url}/api/v4`, token };
  const host = {
    forge: await createForge("gitlab", { ...settings, clock: skippingClock() }),
    number: IID,
    push: (files: Edits) => project.push(files),
    comment: (login, body, first) =>
      (first === undefined ? project.start(login, body) : project.add(login, body, project.holding(first))).id,
    resolve: (login, id) => project.resolve(login, project.holding(id), true),
    edit: (login, id, body) => project.edit(login, id, body),
    // There is one project, so the shared files go onto its own default branch.
    share(files) {
      repo.git("switch", "--quiet", "main");
      repo.commit(files);
      repo.git("switch", "--quiet", "feature");
      return PROJECT;
    },
    close: () => (project.state = "closed"),
    fail(write, kind) {
      const fault = { at: FAULTY[write], status: STATUSES[kind], lands: kind === "unavailable" };
      faults.push(fault);
    },
  } satisfies Host;
  const merge = () => void (project.state = "merged");
  return {
    ...host,
    url,
    settings,
    project,
    faults,
    requests,
    merge,
    page: `${url}/${PROJECT}/-/merge_requests/${IID}`,
  };
}

function json(status: number, data: unknown, headers: Record<string, string> = {}) {
  return { status, headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(data) };
}
