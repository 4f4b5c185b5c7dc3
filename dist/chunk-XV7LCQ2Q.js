import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Git,
  Repository,
  commitsContext,
  findDependencies
} from "./chunk-FJIAOSGR.js";
import {
  unlessUnreadable
} from "./chunk-YFE5QGZI.js";
import {
  readProxies
} from "./chunk-ZBBY5JIG.js";
import {
  InquestError,
  messageOf
} from "./chunk-RLXYQE3T.js";

// src/adapters/forge/status.ts
var STATUS_OF_GATE = { pass: "success", fail: "failure", pending: "pending" };
function gateOfStatus(status = STATUS_OF_GATE.pending) {
  if (status === STATUS_OF_GATE.pending) return "pending";
  return status === STATUS_OF_GATE.pass ? "pass" : "fail";
}

// src/adapters/git/fetch.ts
import { readFileSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { rootCertificates } from "node:tls";
var FLAGS = "--quiet --no-tags --no-recurse-submodules --no-auto-gc --no-write-fetch-head".split(" ");
var HISTORY_DEPTH = 500;
var STALLED_SECONDS = "120";
async function fetchPullRequest(request) {
  const { mergeBaseSha, headSha, trustedSha, title, body, signal } = request;
  const shas = [.../* @__PURE__ */ new Set([mergeBaseSha, headSha, trustedSha])];
  const url = checked(request.url, shas);
  const { httpsProxy } = readProxies();
  const proxy = httpsProxy && { https_proxy: httpsProxy, HTTPS_PROXY: httpsProxy };
  const { dir, release } = await (request.borrowClone?.() ?? temporaryClone(request.tempDir)).catch(
    (error) => {
      const problem = `no temporary folder could be made (${messageOf(error)}).`;
      throw new InquestError("GIT_FAILED", problem, "Make the temporary folder writable.");
    }
  );
  const variables = { GIT_DIR: dir, GIT_ALLOW_PROTOCOL: "https:http", ...proxy };
  const git = new Git(dir, { variables, signal });
  const repository = new Repository(git);
  let unfinishedFetches = 0;
  const close = async (sound = true) => {
    await repository.blobs.close();
    await release(sound && unfinishedFetches === 0);
  };
  try {
    await git.requireVersion();
    const format = headSha.length === 64 ? "sha256" : "sha1";
    await git.run(["init", "--quiet", "--bare", "--template=", `--object-format=${format}`]);
    const authorities = await certificates(dir);
    const fetch = async (using, depth, commits) => {
      const token = typeof request.token === "function" ? await request.token() : request.token;
      const settings = { ...authorities, ...transport(url, token) };
      unfinishedFetches++;
      await using.with(settings).run(["fetch", ...FLAGS, `--depth=${depth}`, "--", url.href, ...commits]);
      unfinishedFetches--;
    };
    await fetch(git, 1, request.borrowClone ? shas.map((sha, index) => `+${sha}:refs/kept/${index}`) : shas);
    const context = await commitsContext(
      repository,
      { title, body, baseSha: mergeBaseSha, headSha },
      (timed) => fetch(timed, HISTORY_DEPTH, [mergeBaseSha])
    );
    const trusted = trustedSha === mergeBaseSha ? context.base : repository.commitTree(trustedSha);
    const checkout = process.env.GITHUB_WORKSPACE || process.env.CI_PROJECT_DIR;
    const dependencies = checkout ? await findDependencies(checkout, trusted, context.head) : void 0;
    const name = url.pathname.replace(/(\.git)?\/?$/, "").split("/").slice(-2).filter(Boolean).join("/");
    return { pr: { ...context, dependencies }, trusted, name, close: () => close() };
  } catch (error) {
    await close(false);
    throw error;
  }
}
async function temporaryClone(parent = tmpdir()) {
  const dir = await mkdtemp(join(resolve(parent), "inquest-git-"));
  return { dir, release: () => rm(dir, { recursive: true, force: true, maxRetries: 3 }) };
}
function checked(address, shas) {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const problem = "the clone URL is not an HTTP(S) address without credentials.";
    throw new InquestError("GIT_FAILED", problem, "Check the GitHub server's address.");
  }
  const bad = shas.find((sha) => !/^([\da-f]{40}|[\da-f]{64})$/.test(sha));
  if (bad === void 0) return url;
  throw new InquestError("GIT_FAILED", `${JSON.stringify(bad)} is not a commit id.`, "Give the commit's whole SHA.");
}
function transport(url, token) {
  const basic = Buffer.from(`x-access-token:${token ?? ""}`).toString("base64");
  return {
    "credential.helper": "",
    // After a redirect, git would send the header to the new host.
    [`http.${url.href}.followRedirects`]: "false",
    "http.lowSpeedLimit": "1",
    "http.lowSpeedTime": STALLED_SECONDS,
    // One pack is much quicker to write than loose objects.
    "fetch.unpackLimit": "1",
    // The repository does not outlast this process, so nothing needs to reach the disk.
    "core.fsync": "none",
    ...token && { [`http.${url.href}.extraHeader`]: `Authorization: Basic ${basic}` }
  };
}
async function certificates(dir) {
  const extra = process.env.NODE_EXTRA_CA_CERTS;
  if (!extra) return {};
  const authority = unlessUnreadable(() => readFileSync(extra, "utf8"));
  if (authority === void 0) return {};
  const bundle = join(dir, "authorities.pem");
  await writeFile(bundle, [...rootCertificates, authority].join("\n"));
  return { "http.sslCAInfo": bundle };
}

export {
  STATUS_OF_GATE,
  gateOfStatus,
  fetchPullRequest
};
