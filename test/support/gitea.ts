// A real Gitea on loopback, and what people do on it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request as forward, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { createForge } from "../../src/adapters/index.js";
import type { Files, Host } from "../forge/contract.js";

const PATH = [process.env.INQUEST_TOOLS, process.env.PATH].filter(Boolean).join(delimiter);
export const lacksGitea =
  !PATH.split(delimiter).some((dir) => existsSync(join(dir, "gitea"))) && process.env.CI !== "true";

const PASSWORD = `Pw-${crypto.randomUUID()}`;
const ROLES = { inquest: "write", maintainer: "write", author: "write", stranger: "read" };
const FAULTY = { create_summary: /POST .*\d\/comments$/, create_review: /POST .*\/reviews$/ };
const STATUSES = { forbidden: 403, rejected: 422, unavailable: 502 };

export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 90_000, interval: 250 });

async function listen(server: Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

const configuration = (dir: string, port: number) => `
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
WORK_PATH = ${dir}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[queue]
TYPE = channel
[indexer]
ISSUE_INDEXER_TYPE = db
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[webhook]
ALLOWED_HOST_LIST = loopback
DELIVER_TIMEOUT = 60
[actions]
ENABLED = false
[cron.update_checker]
ENABLED = false
[git.config]
core.fsync = none
[log]
LEVEL = Error
`;

export async function startGitea() {
  const dir = mkdtempSync(join(tmpdir(), "inquest-gitea-"));
  const probe = createServer();
  const port = await listen(probe);
  await once(probe.close(), "close");
  const url = `http://127.0.0.1:${port}`;
  writeFileSync(join(dir, "app.ini"), configuration(dir, port));
  const [options, config] = [{ cwd: dir, env: { PATH, HOME: dir } }, ["--config", join(dir, "app.ini")]];
  const child = spawn("gitea", [...config, "web"], { ...options, stdio: "ignore" });
  const exited = once(child, "exit");
  await eventually(() => fetch(`${url}/api/healthz`));
  const create = `admin user create --admin --username root --email root@example.com --password ${PASSWORD}`;
  const made = execFileSync(
    "gitea",
    [...config, ...create.split(" "), "--access-token", "--must-change-password=false"],
    options,
  );
  const rootToken = /[\da-f]{40}/.exec(made.toString())![0];

  async function api(login: string, route: string, body?: object, authorization = `token ${rootToken}`) {
    const [method, path] = route.split(" ");
    const headers = { authorization, "content-type": "application/json", ...(login !== "root" && { sudo: login }) };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${route}: ${response.status} ${text}`);
    return text === "" ? undefined : JSON.parse(text);
  }

  const sessions = new Map<string, Map<string, string>>();
  /** Sends a page's form. Replying in a thread and resolving it can be done in no other way. */
  async function submit(login: string, path: string, form: Record<string, string | number>) {
    const cookies = sessions.get(login) ?? new Map<string, string>();
    const visit = async (page: string, fields?: object) => {
      const body = fields && new URLSearchParams({ ...fields, _csrf: cookies.get("_csrf") ?? "" });
      const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
      const response = await fetch(url + page, {
        method: body ? "POST" : "GET",
        body,
        headers: { cookie },
        redirect: "manual",
      });
      for (const set of response.headers.getSetCookie()) cookies.set(...(set.split(/[=;]/, 2) as [string, string]));
      const text = await response.text();
      if (response.status >= 400) throw new Error(`${page}: ${response.status} ${text.slice(0, 200)}`);
    };
    if (!sessions.has(login)) {
      sessions.set(login, cookies);
      await visit("/user/login", { user_name: login, password: PASSWORD });
      await visit("/user/settings/appearance");
    }
    await visit(path, form);
  }

  for (const username of Object.keys(ROLES)) {
    const account = { username, email: `${username}@example.com`, password: PASSWORD, must_change_password: false };
    await api("root", "POST /admin/users", account);
  }
  await api("root", "POST /orgs", { username: "acme" });
  /** With the scopes that the manual names, and no more. */
  async function newToken(): Promise<string> {
    const token = { name: crypto.randomUUID(), scopes: ["write:issue", "write:repository", "read:user"] };
    return (await api("root", "POST /users/inquest/tokens", token, `Basic ${btoa(`inquest:${PASSWORD}`)}`)).sha1;
  }
  const token = await newToken();

  /** `null` deletes a file. */
  async function commit(
    repo: string,
    files: Record<string, string | null>,
    branches: { branch: string; new_branch?: string },
  ) {
    const { tree } = await api("root", `GET /repos/${repo}/git/trees/${branches.branch}?recursive=true`);
    const changes = Object.entries(files).map(([path, text]) => {
      const sha = tree.find((entry: { path: string }) => entry.path === path)?.sha;
      const operation = text === null ? "delete" : sha ? "update" : "create";
      return { operation, path, sha, content: Buffer.from(text ?? "").toString("base64") };
    });
    const message = `Change ${Object.keys(files).join(", ")} on ${branches.new_branch ?? branches.branch}`;
    return (await api("author", `POST /repos/${repo}/contents`, { ...branches, message, files: changes })).commit
      .sha as string;
  }

  let count = 0;
  async function newRepository(base: Files) {
    const name = `shop${++count}`;
    await api("root", "POST /orgs/acme/repos", { name, private: true, auto_init: true, default_branch: "main" });
    for (const [login, permission] of Object.entries(ROLES))
      await api("root", `PUT /repos/acme/${name}/collaborators/${login}`, { permission });
    await commit(`acme/${name}`, base, { branch: "main" });
    return `acme/${name}`;
  }

  const shared = new Map<string, string>();
  /** Cases with the same base share a repository, unless they bring their own. */
  async function openPull(base: Files, change: Record<string, string | null>, own?: string) {
    const key = JSON.stringify(base);
    if (!own && !shared.has(key)) shared.set(key, await newRepository(base));
    const repo = own ?? shared.get(key)!;
    const branch = `change${++count}`;
    await commit(repo, change, { branch: "main", new_branch: branch });
    const opening = { base: "main", head: branch, title: "Charge through the gateway" };
    const { number } = (await api("author", `POST /repos/${repo}/pulls`, opening)) as { number: number };
    const pull = `/repos/${repo}/pulls/${number}`;

    const lineComments = async () => {
      const reviews: { id: number }[] = await api("root", `GET ${pull}/reviews`);
      return (await Promise.all(reviews.map(({ id }) => api("root", `GET ${pull}/reviews/${id}/comments`)))).flat();
    };
    const front = await startFront(url);
    const settings = { repository: { owner: "acme", repo: repo.split("/")[1]! }, apiUrl: `${front.url}/api/v1`, token };
    const host = {
      forge: await createForge("gitea", settings),
      number,
      push: (files) => commit(repo, files, { branch }),
      async comment(login, body, threadCommentId) {
        if (threadCommentId === undefined)
          return (await api(login, `POST /repos/${repo}/issues/${number}/comments`, { body })).id;
        const first = (await lineComments()).find(({ id }) => id === threadCommentId);
        await submit(login, `/${repo}/pulls/${number}/files/reviews/comments`, {
          ...{
            origin: "timeline",
            content: body,
            reply: first.pull_request_review_id,
            single_review: "true",
            path: first.path,
          },
          ...{ side: first.position ? "proposed" : "previous", line: first.position || first.original_position },
        });
        return Math.max(...(await lineComments()).filter((it) => it.body === body).map(({ id }) => id));
      },
      resolve: (login, id) =>
        submit(login, `/${repo}/issues/resolve_conversation`, {
          origin: "timeline",
          action: "Resolve",
          comment_id: id,
        }),
      async edit(login, id, body) {
        // Gitea keeps times to the second.
        await sleep(1000);
        await api(login, `PATCH /repos/${repo}/issues/comments/${id}`, { body });
      },
      share: newRepository,
      close: () => api("maintainer", `PATCH ${pull}`, { state: "closed" }),
      fail: (write, kind) =>
        void front.faults.push({ at: FAULTY[write], status: STATUSES[kind], lands: kind === "unavailable" }),
    } satisfies Host;
    const merge = () => eventually(() => api("maintainer", `POST ${pull}/merge`, { Do: "merge" }));
    return { ...host, repo, branch, settings, front, merge, lineComments, page: `${url}/${repo}/pulls/${number}` };
  }

  async function stop() {
    child.kill("SIGKILL");
    await exited;
    rmSync(dir, { recursive: true, force: true, maxRetries: 10 });
  }
  return { url, token, password: PASSWORD, api, submit, commit, newToken, newRepository, openPull, stop };
}

export type RealGitea = Awaited<ReturnType<typeof startGitea>>;

/** Stands between Inquest and Gitea. It can fail a request once, or answer it in Gitea's place. */
async function startFront(target: string) {
  const faults: { at: RegExp; status: number; lands: boolean }[] = [];
  const answers = new Map<RegExp, (id: number, body: string) => Promise<unknown>>();
  const server = createServer(async (request, response) => {
    const route = `${request.method} ${request.url}`;
    const index = faults.findIndex(({ at }) => at.test(route));
    const [fault] = index < 0 ? [] : faults.splice(index, 1);
    const own = [...answers].find(([at]) => at.test(route));
    if (own) {
      const answer = await own[1](Number(own[0].exec(route)![1]), Buffer.concat(await request.toArray()).toString());
      return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answer ?? {}));
    }
    if (fault && !fault.lands) return response.writeHead(fault.status).end();
    const onward = forward(target + request.url, { method: request.method, headers: request.headers }, (answer) => {
      if (fault) answer.resume().on("end", () => response.writeHead(fault.status).end());
      else answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
    });
    return request.pipe(onward.on("error", () => response.destroy()));
  });
  const url = `http://127.0.0.1:${await listen(server)}`;
  onTestFinished(() => void server.close().closeAllConnections());
  return { url, faults, answers };
}
