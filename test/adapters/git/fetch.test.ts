import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { fetchPullRequest } from "../../../src/adapters/git/fetch.js";
import { createRepo, scratch } from "../../support/git.js";
import { text } from "./open.js";

beforeEach(() => {
  for (const name of ["http_proxy", "all_proxy", "ALL_PROXY", "no_proxy", "NO_PROXY"]) vi.stubEnv(name, undefined);
  vi.stubEnv("GIT_CONFIG_GLOBAL", "/dev/null");
});
afterEach(() => vi.unstubAllEnvs());

async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function httpBackend(dir: string, request: IncomingMessage, response: ServerResponse) {
  const url = new URL(request.url!, "http://127.0.0.1");
  const backend = spawn("git", ["http-backend"], {
    env: {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: dir,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: String(request.headers["git-protocol"]),
      REQUEST_METHOD: request.method,
      PATH_INFO: url.pathname.replace("/acme/shop.git", "/.git"),
      QUERY_STRING: url.search.slice(1),
      CONTENT_TYPE: request.headers["content-type"],
    },
  });
  request.pipe(backend.stdin);
  const output = await buffer(backend.stdout);
  const end = output.indexOf("\r\n\r\n");
  response.writeHead(200, output.toString("latin1", 0, end).split(/\r\n|: /)).end(output.subarray(end + 4));
}

/** A pull request whose head is on no branch, as a fork's is, behind a server that checks the token. */
async function pullRequest() {
  const repo = createRepo();
  repo.commit({ "history.py": "" });
  const mergeBaseSha = repo.commit({ "a.py": "base\n" });
  const headSha = repo.commit({ "a.py": "head\n", "config.yml": "theirs\n" });
  repo.git("update-ref", "refs/pull/1/head", headSha);
  repo.git("reset", "-q", "--hard", mergeBaseSha);
  const trustedSha = repo.commit({ "config.yml": "ours\n" });
  const token = randomUUID();
  const basic = btoa(`x-access-token:${token}`);
  const serve: RequestListener = (request, response) => {
    if (request.headers.authorization === `Basic ${basic}`) void httpBackend(repo.dir, request, response);
    else response.writeHead(401, { "www-authenticate": "Basic" }).end();
  };
  const url = `${await listen(serve)}/acme/shop.git`;
  const request = { url, token, mergeBaseSha, headSha, trustedSha, title: "T", body: "B", tempDir: scratch() };
  return { request, basic, serve };
}

it("fetches three commits with the token in no argument and no file, and removes them", async () => {
  const { request, basic } = await pullRequest();
  const bin = scratch();
  const git = join(execFileSync("git", ["--exec-path"], { encoding: "utf8" }).trim(), "git");
  writeFileSync(join(bin, "git"), `#!/bin/sh\necho "$@" >> ${bin}/arguments\nexec ${git} "$@"\n`, { mode: 0o755 });
  vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
  vi.stubEnv("GIT_TRACE_CURL", join(request.tempDir, "trace"));

  const workspace = await fetchPullRequest(request);
  expect(workspace.name).toBe("acme/shop");
  expect(workspace.pr.change).toMatchObject({ title: "T", headSha: request.headSha, files: [{ path: "a.py" }, {}] });
  expect(await workspace.pr.base.read("a.py")).toEqual(text("base\n"));
  expect(await workspace.trusted.read("config.yml")).toEqual(text("ours\n"));
  expect((await workspace.pr.head.search({ terms: ["theirs"], limit: 1 })).matches).toHaveLength(1);

  const written = readdirSync(request.tempDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const everything = [...written, join(bin, "arguments")].map((file) => readFileSync(file, "latin1")).join();
  expect(everything).toContain("--depth=1");
  for (const secret of [request.token, basic]) expect(everything).not.toContain(secret);
  await workspace.close();
  expect(readdirSync(request.tempDir)).toEqual([]);
});

it("fetches the base's history when it is first asked for, and nothing newer", async () => {
  const { request, serve } = await pullRequest();
  let requests = 0;
  const url = `${await listen((...exchange) => (requests++, serve(...exchange)))}/acme/shop.git`;
  const workspace = await fetchPullRequest({ ...request, url });
  onTestFinished(() => workspace.close());
  const history = workspace.pr.history!;
  const opening = requests;
  const [first] = await history.log("history.py");
  expect(first).toMatchObject({
    path: "history.py",
    shallow: false,
    id: expect.not.stringMatching(request.mergeBaseSha),
  });
  expect(await history.read(first!.id, "history.py")).toEqual(text(""));
  expect(await history.log("config.yml")).toEqual([]);
  expect(await history.blame("a.py", 1)).toBe(request.mergeBaseSha);
  expect(requests).toBe(2 * opening);
});

it.each([{ token: "wrong" }, { headSha: "1".repeat(40) }, { headSha: "--help" }, { url: "not a url" }])(
  "fails without a prompt and leaves nothing behind for %j",
  async (fault) => {
    const { request } = await pullRequest();
    await expect(fetchPullRequest({ ...request, ...fault })).rejects.toThrow("GIT_FAILED");
    expect(readdirSync(request.tempDir)).toEqual([]);
  },
);

it("says when git is missing", async () => {
  const { request } = await pullRequest();
  vi.stubEnv("PATH", scratch());
  await expect(fetchPullRequest(request)).rejects.toThrow("GIT_UNAVAILABLE");
});

it("goes through the proxy", async () => {
  const { request, serve } = await pullRequest();
  const unreachable = await listen((_, response) => response.writeHead(503).end());
  vi.stubEnv("http_proxy", await listen(serve));
  const workspace = await fetchPullRequest({ ...request, url: `${unreachable}/acme/shop.git` });
  await workspace.close();
  expect(workspace.pr.change.files).toHaveLength(2);
});

it("takes the token to no other server after a redirect", async () => {
  const { request } = await pullRequest();
  const visited = vi.fn<RequestListener>((_, response) => response.end());
  const other = await listen(visited);
  const origin = await listen(({ url }, response) => response.writeHead(302, { location: other + url }).end());
  await expect(fetchPullRequest({ ...request, url: `${origin}/acme/shop.git` })).rejects.toThrow("GIT_FAILED");
  expect(visited).not.toHaveBeenCalled();
});

it("stops a fetch that hangs when it is cancelled", async () => {
  const { request } = await pullRequest();
  const controller = new AbortController();
  const url = await listen(() => controller.abort());
  await expect(fetchPullRequest({ ...request, url, signal: controller.signal })).rejects.toThrow("CANCELLED");
  expect(readdirSync(request.tempDir)).toEqual([]);
});
