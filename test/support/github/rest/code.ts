// Commits, comparisons, trees and contents.
import { posix } from "node:path";
import { found, Refusal } from "../refusal.js";
import { type Call, type Reply, type Routes } from "../route.js";
import type { Site } from "../site.js";
import { fileJson, repositoryJson } from "./views.js";

const INLINE_CONTENT_BYTES = 1024 * 1024;
const LINK = "120000";

function repositoryOf({ site, grant }: Call) {
  site.require(grant, "contents", "read");
  return site.repository;
}

export function commitJson({ repository }: Site, sha: string) {
  const [tree, parents, message] = repository.describe(sha).split("\0");
  const commit = { message: message.trim(), tree: { sha: tree } };
  return { sha, commit, parents: parents === "" ? [] : parents.split(" ").map((parent) => ({ sha: parent })) };
}

export function diffReply({ repository, state: { limits } }: Site, from: string, to: string): Reply {
  const text = repository.diffText(from, to);
  const refuse = (what: string) =>
    new Refusal(406, `Sorry, the diff exceeded the maximum number of ${what}`, [{ field: "diff", code: "too_large" }]);
  if (repository.diff(from, to).length > limits.diffFiles) throw refuse(`files (${limits.diffFiles})`);
  if (text.split("\n").length > limits.diffLines) throw refuse(`lines (${limits.diffLines})`);
  return { headers: { "content-type": "application/vnd.github.diff; charset=utf-8" }, body: Buffer.from(text) };
}

const base64 = (bytes: Buffer) => bytes.toString("base64").replace(/.{1,60}/g, "$&\n");

function contents(call: Call): Reply {
  const repository = repositoryOf(call);
  const commit = found(repository.resolve(call.url.searchParams.get("ref") ?? call.site.state.defaultBranch));
  const entries = repository.tree(commit, true);
  const at = (path: string) => entries.find((entry) => entry.path === path);
  const { path } = call.params;
  if (path === "" || at(path)?.type === "tree") {
    const children = entries.filter((entry) => posix.dirname(entry.path) === (path || ".")).slice(0, 1000);
    const type = (entry: { type: string }) => (entry.type === "tree" ? "dir" : "file");
    return { body: children.map((entry) => ({ ...entry, name: posix.basename(entry.path), type: type(entry) })) };
  }
  let entry = found(at(path));
  const described = { name: posix.basename(path), path, sha: entry.sha };
  if (entry.type === "commit") return { body: { ...described, type: "submodule" } };
  if (entry.mode === LINK) {
    // GitHub follows a link whose target is an ordinary file.
    const target = repository.blob(entry.sha).toString();
    const linked = at(posix.join(posix.dirname(path), target));
    if (linked?.type !== "blob" || linked.mode === LINK) return { body: { ...described, type: "symlink", target } };
    entry = linked;
  }
  const bytes = repository.blob(entry.sha);
  if (call.accept.includes("raw")) return { headers: { "content-type": "application/vnd.github.raw" }, body: bytes };
  const fits = bytes.length <= INLINE_CONTENT_BYTES;
  const content = fits ? { encoding: "base64", content: base64(bytes) } : { encoding: "none", content: "" };
  return { body: { ...described, type: "file", size: bytes.length, ...content } };
}

function compare(call: Call): Reply {
  const { site, url } = call;
  const repository = repositoryOf(call);
  const [base, head] = call.params.range.split("...").map((revision) => found(repository.resolve(revision)));
  const mergeBase = repository.mergeBase(base, head);
  if (!mergeBase) throw new Refusal(404, `No common ancestor between ${base} and ${head}.`);
  if (call.accept.includes("diff")) return diffReply(site, mergeBase, head);
  const [ahead, behind] = [repository.commitsBetween(base, head), repository.commitsBetween(head, base)];
  const size = Number(url.searchParams.get("per_page") ?? 250);
  const start = (Number(url.searchParams.get("page") ?? 1) - 1) * size;
  const files = start === 0 ? repository.diff(mergeBase, head).slice(0, site.state.limits.diffFiles) : undefined;
  return {
    body: {
      status: base === head ? "identical" : mergeBase === base ? "ahead" : mergeBase === head ? "behind" : "diverged",
      ahead_by: ahead.length,
      behind_by: behind.length,
      total_commits: ahead.length,
      base_commit: commitJson(site, base),
      merge_base_commit: commitJson(site, mergeBase),
      commits: ahead.slice(start, start + size).map((sha) => commitJson(site, sha)),
      files: files?.map((file) => fileJson(site, file)),
    },
  };
}

export const codeRoutes: Routes = {
  "GET ~": ({ site }) => ({ body: repositoryJson(site) }),
  "GET ~/compare/*range": compare,
  "GET ~/contents/?*path": contents,

  "GET ~/commits/*ref": (call) => {
    const sha = repositoryOf(call).resolve(call.params.ref);
    if (!sha) throw new Refusal(422, `No commit found for SHA: ${call.params.ref}`);
    return { body: commitJson(call.site, sha) };
  },

  "GET ~/branches/*name": (call) => {
    const sha = found(repositoryOf(call).resolve(`refs/heads/${call.params.name}`));
    return { body: { name: call.params.name, commit: commitJson(call.site, sha) } };
  },

  "GET ~/git/ref/*name": (call) => {
    const ref = `refs/${call.params.name}`;
    const sha = found(repositoryOf(call).resolve(ref, "object"));
    return { body: { ref, object: { sha, type: call.site.repository.typeOf(sha) } } };
  },

  "GET ~/git/trees/*ref": (call) => {
    const sha = found(repositoryOf(call).resolve(call.params.ref, "tree"));
    const recursive = call.url.searchParams.has("recursive");
    const entries = call.site.repository.tree(sha, recursive);
    const limit = recursive ? call.site.state.limits.treeEntries : Infinity;
    return { body: { sha, tree: entries.slice(0, limit), truncated: entries.length > limit } };
  },

  "GET ~/git/blobs/:sha": (call) => {
    const sha = found(repositoryOf(call).resolve(call.params.sha, "blob"));
    const bytes = call.site.repository.blob(sha);
    return { body: { sha, size: bytes.length, encoding: "base64", content: base64(bytes) } };
  },
};
