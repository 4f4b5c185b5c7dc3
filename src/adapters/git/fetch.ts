import { readFileSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { rootCertificates } from "node:tls";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import type { Workspace } from "../../core/ports/repository.js";
import { readProxies } from "../http/proxy.js";
import type { Clone } from "./clone-cache.js";
import { findDependencies } from "./dependencies.js";
import { unlessUnreadable } from "./disk.js";
import type { Settings } from "./environment.js";
import { Git } from "./git.js";
import { Repository } from "./repository.js";
import { commitsContext } from "./revisions.js";

export interface PullRequestFetch {
  /** The base repository's clone URL. It serves a fork's commits too. */
  url: string;
  /** A function is asked before each fetch, since the history may be fetched long after the start. */
  token: string | (() => Promise<string>) | undefined;
  mergeBaseSha: string;
  headSha: string;
  /** The commit whose configuration counts. */
  trustedSha: string;
  title: string;
  body: string;
  tempDir?: string | undefined;
  /** In place of a temporary folder, a clone that may hold most of the commits already. */
  borrowClone?: () => Promise<Clone>;
  signal?: AbortSignal | undefined;
}

const FLAGS = "--quiet --no-tags --no-recurse-submodules --no-auto-gc --no-write-fetch-head".split(" ");
/** How far back from the merge base the `history` tool can see. */
const HISTORY_DEPTH = 500;
const STALLED_SECONDS = "120";

/** Fetches three commits, into a temporary bare repository. The base's history follows if the model asks for it. */
export async function fetchPullRequest(request: PullRequestFetch): Promise<Workspace> {
  const { mergeBaseSha, headSha, trustedSha, title, body, signal } = request;
  const shas = [...new Set([mergeBaseSha, headSha, trustedSha])];
  const url = checked(request.url, shas);
  const { httpsProxy } = readProxies();
  const proxy = httpsProxy && { https_proxy: httpsProxy, HTTPS_PROXY: httpsProxy };
  const { dir, release } = await (request.borrowClone?.() ?? temporaryClone(request.tempDir)).catch(
    (error: unknown) => {
      const problem = `no temporary folder could be made (${messageOf(error)}).`;
      throw new InquestError("GIT_FAILED", problem, "Make the temporary folder writable.");
    },
  );
  // Naming the folder keeps `safe.bareRepository=explicit` from refusing it.
  const variables = { GIT_DIR: dir, GIT_ALLOW_PROTOCOL: "https:http", ...proxy };
  const git = new Git(dir, { variables, signal });
  const repository = new Repository(git);
  let unfinishedFetches = 0;
  const close = async (sound = true): Promise<void> => {
    await repository.blobs.close();
    await release(sound && unfinishedFetches === 0);
  };
  try {
    await git.requireVersion();
    const format = headSha.length === 64 ? "sha256" : "sha1";
    await git.run(["init", "--quiet", "--bare", "--template=", `--object-format=${format}`]);
    const authorities = await certificates(dir);
    const fetch = async (using: Git, depth: number, commits: readonly string[]): Promise<void> => {
      const token = typeof request.token === "function" ? await request.token() : request.token;
      const settings = { ...authorities, ...transport(url, token) };
      unfinishedFetches++;
      await using.with(settings).run(["fetch", ...FLAGS, `--depth=${depth}`, "--", url.href, ...commits]);
      unfinishedFetches--;
    };
    // git tells the server only of commits that a ref names, and the next fetch into this clone then leaves them out.
    await fetch(git, 1, request.borrowClone ? shas.map((sha, index) => `+${sha}:refs/kept/${index}`) : shas);
    const context = await commitsContext(repository, { title, body, baseSha: mergeBaseSha, headSha }, (timed) =>
      fetch(timed, HISTORY_DEPTH, [mergeBaseSha]),
    );
    const trusted = trustedSha === mergeBaseSha ? context.base : repository.commitTree(trustedSha);
    // An earlier step of the job may have installed the project's dependencies in its own checkout.
    const checkout = process.env.GITHUB_WORKSPACE || process.env.CI_PROJECT_DIR;
    const dependencies = checkout ? await findDependencies(checkout, trusted, context.head) : undefined;
    const name = url.pathname
      .replace(/(\.git)?\/?$/, "")
      .split("/")
      .slice(-2)
      .filter(Boolean)
      .join("/");
    return { pr: { ...context, dependencies }, trusted, name, close: () => close() };
  } catch (error) {
    await close(false);
    throw error;
  }
}

async function temporaryClone(parent = tmpdir()): Promise<Clone> {
  const dir = await mkdtemp(join(resolve(parent), "inquest-git-"));
  return { dir, release: () => rm(dir, { recursive: true, force: true, maxRetries: 3 }) };
}

function checked(address: string, shas: readonly string[]): URL {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const problem = "the clone URL is not an HTTP(S) address without credentials.";
    throw new InquestError("GIT_FAILED", problem, "Check the GitHub server's address.");
  }
  const bad = shas.find((sha) => !/^([\da-f]{40}|[\da-f]{64})$/.test(sha));
  if (bad === undefined) return url;
  throw new InquestError("GIT_FAILED", `${JSON.stringify(bad)} is not a commit id.`, "Give the commit's whole SHA.");
}

function transport(url: URL, token: string | undefined): Settings {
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
    ...(token && { [`http.${url.href}.extraHeader`]: `Authorization: Basic ${basic}` }),
  };
}

/** Runners name a private authority in Node's variable, which git does not read. git's own variable still wins. */
async function certificates(dir: string): Promise<Settings> {
  const extra = process.env.NODE_EXTRA_CA_CERTS;
  if (!extra) return {};
  const authority = unlessUnreadable(() => readFileSync(extra, "utf8"));
  // Node warns about an unreadable file at start-up and goes on without it.
  if (authority === undefined) return {};
  const bundle = join(dir, "authorities.pem");
  await writeFile(bundle, [...rootCertificates, authority].join("\n"));
  return { "http.sslCAInfo": bundle };
}
