import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Git,
  Repository,
  commitsContext,
  compare,
  describeRange,
  findCommit,
  findDependencies,
  gitHistory,
  requireCommit
} from "./chunk-FJIAOSGR.js";
import {
  contentOf,
  pathInside,
  readDisk,
  unlessUnreadable,
  walkDisk
} from "./chunk-YFE5QGZI.js";
import {
  memoryTree
} from "./chunk-XYBODEQX.js";
import {
  parsePatch,
  startOn
} from "./chunk-IDFZ4MTK.js";
import {
  searchTexts
} from "./chunk-7F25CWQ5.js";
import {
  PATCH_TOO_LARGE
} from "./chunk-DBVKOOT6.js";
import {
  MAX_CHANGED_FILES,
  basePath,
  countLines,
  hunkOf,
  textsOn
} from "./chunk-7W6MS7KO.js";
import {
  once,
  plural,
  splitLines
} from "./chunk-GO6VYOLI.js";
import {
  InquestError,
  hasCode
} from "./chunk-RLXYQE3T.js";

// src/adapters/git/local.ts
import { lstatSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

// src/adapters/git/folder-tree.ts
function folderTree(root, listed, readable) {
  const paths = once(listed);
  const read = (path) => {
    if (!readable(path)) return { kind: "missing" };
    const entry = readDisk(root, path);
    return entry.kind === "file" ? contentOf(path, entry) : { kind: entry.kind === "link" ? "link" : "missing" };
  };
  const texts = once(() => textsOf(paths().map((path) => [path, read(path)])));
  return {
    read: (path) => Promise.resolve(read(path)),
    list: () => Promise.resolve(paths()),
    search: (query) => Promise.resolve({ ...searchTexts(texts(), query), partial: "the files that were named" })
  };
}
function textsOf(contents) {
  return new Map([...contents].flatMap(([path, content]) => content.kind === "text" ? [[path, content.text]] : []));
}

// src/adapters/git/patch-context.ts
var MISSING = { kind: "missing" };
async function patchContext(text, checkout) {
  const { notices, ...change } = parsePatch(text);
  const around = checkout ?? memoryTree({});
  const base = /* @__PURE__ */ new Map();
  const head = /* @__PURE__ */ new Map();
  for (const file of change.files) {
    base.set(file.path, MISSING);
    if (file.status === "renamed") head.set(basePath(file), MISSING);
  }
  let unmatched = 0;
  for (const file of change.files) {
    const versions = await versionsOf(file, around);
    if (!versions) unmatched++;
    head.set(file.path, versions?.head ?? MISSING);
    if (file.status !== "copied") base.set(basePath(file), versions?.base ?? MISSING);
  }
  if (unmatched > 0) {
    const cause = checkout ? "the checkout does not match the patch" : "there is no repository";
    const message = `Only the hunks of ${plural(unmatched, "file")} could be read, because ${cause}.`;
    notices.push({ code: "DIFF_HUNKS_ONLY", level: "info", message });
  }
  const partial = checkout ? void 0 : "the files that the patch holds whole";
  return { change, base: overlay(around, base, partial), head: overlay(around, head, partial), notices };
}
async function versionsOf(file, checkout) {
  const onItsSides = (content) => ({
    base: file.status === "added" ? MISSING : content,
    head: file.status === "deleted" ? MISSING : content
  });
  if (file.unavailable !== void 0 || file.kind === "submodule") return onItsSides(MISSING);
  if (file.kind !== "text") return onItsSides({ kind: file.kind });
  if (file.status === "added" || file.status === "deleted") {
    return onItsSides(joined(textsOn(file.status === "added" ? "head" : "base", file.hunks), "\n"));
  }
  const sides = file.additions >= file.deletions ? ["head", "base"] : ["base", "head"];
  for (const side of sides) {
    const content = await checkout.read(side === "head" ? file.path : basePath(file));
    const other = content.kind === "text" ? otherSide(content.text, file, side) : void 0;
    if (other) return side === "head" ? { head: content, base: other } : { base: content, head: other };
  }
  return void 0;
}
function otherSide(text, { hunks }, side) {
  const lines = splitLines(text);
  const parts = [];
  let at = 0;
  let matched = 0;
  for (const hunk of hunks) {
    const start = startOn(side, hunk) - 1;
    const shown = textsOn(side, [hunk]);
    if (start < at || start > lines.length || shown.some((line, index) => lines[start + index] !== line)) return;
    parts.push(lines.slice(at, start), textsOn(side === "head" ? "base" : "head", [hunk]));
    at = start + shown.length;
    matched += shown.length;
  }
  if (hunks.length > 0 && matched === 0 && lines.length > 0) return void 0;
  return joined([...parts, lines.slice(at)].flat(), text.includes("\r\n") ? "\r\n" : "\n");
}
function joined(lines, lineEnd) {
  return { kind: "text", text: lines.map((line) => line + lineEnd).join("") };
}
function overlay(under, own, partial) {
  const texts = textsOf(own);
  return {
    read: async (path) => own.get(path) ?? await under.read(path),
    readRaw: async (path) => own.has(path) ? void 0 : under.readRaw?.(path),
    list: once(
      async () => [.../* @__PURE__ */ new Set([...await under.list(), ...own.keys()])].filter((path) => own.get(path) !== MISSING).sort()
    ),
    async search(query) {
      const where = (path) => !own.has(path) && query.where?.(path) !== false;
      const results = [await under.search({ ...query, where }), searchTexts(texts, query)];
      const matches = results.flatMap((result) => result.matches).sort((a, b) => a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1);
      return {
        matches: matches.slice(0, query.limit),
        truncated: matches.length > query.limit || results.some((result) => result.truncated),
        ...partial !== void 0 && { partial }
      };
    }
  };
}

// src/adapters/git/whole-files.ts
function wholeFiles(root, paths, untracked) {
  return paths.map((path, index) => ({
    path,
    status: "added",
    kind: "text",
    hunks: [],
    additions: 0,
    deletions: 0,
    ...untracked.has(path) && { untracked: true },
    ...index < MAX_CHANGED_FILES ? describe(root, path) : { unavailable: `it is past the limit of ${plural(MAX_CHANGED_FILES, "file")}` }
  }));
}
function describe(root, path) {
  const entry = readDisk(root, path);
  if (entry.kind === "link") return { kind: "link" };
  if (entry.kind === "folder" && readDisk(root, `${path}/.git`).kind !== "missing") return { kind: "submodule" };
  if (entry.kind !== "file") return { unavailable: "it cannot be read" };
  const content = contentOf(path, entry);
  if (content.kind !== "text") return content.kind === "binary" ? { kind: "binary" } : { unavailable: PATCH_TOO_LARGE };
  const marked = splitLines(content.text).map((line) => `+${line}`);
  const hunks = marked.length === 0 ? [] : [hunkOf(1, 1, marked)];
  return { hunks, ...countLines(hunks) };
}

// src/adapters/git/uncommitted.ts
var USUAL_BASES = ["origin/main", "origin/master", "main", "master"];
async function stagedContext(repository) {
  const { base, files } = await since(repository, "HEAD", "stored");
  return contextOf(repository, { title: "Staged changes", body: "" }, files, base, repository.indexTree());
}
async function workTreeContext(repository, target) {
  const range = target === void 0 ? void 0 : await describeRange(repository.git, target, "HEAD");
  const [{ base, files }, untracked] = await Promise.all([
    since(repository, range?.baseSha ?? "HEAD", "on_disk"),
    repository.untracked()
  ]);
  const isUntracked = new Set(untracked);
  const all = [
    // After `git rm --cached` a file is both deleted and untracked. It is still there, so it is the latter.
    ...files.filter((file) => !isUntracked.has(file.path)),
    ...wholeFiles(repository.git.dir, untracked, isUntracked)
  ].sort((a, b) => a.path < b.path ? -1 : 1);
  const description = { title: range?.title || "Uncommitted changes", body: range?.body ?? "" };
  const notices = range || files.length > 0 ? [] : await commitsLeftOut(repository.git);
  return { ...contextOf(repository, description, all, base, repository.workTree(untracked)), notices };
}
async function commitsLeftOut(git) {
  const head = await findCommit(git, "HEAD");
  if (head === void 0) return [];
  const named = await git.find(["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"]);
  for (const name of named && /^[\w./-]+$/.test(named) ? [named, ...USUAL_BASES] : USUAL_BASES) {
    const tip = await findCommit(git, name);
    if (tip === void 0) continue;
    const ahead = Number(await git.run(["rev-list", "--count", `${tip}..${head}`, "--"]));
    const message = `Only uncommitted edits were looked for, and this branch has ${plural(ahead, "commit")} that ${name} lacks. To review the branch, run \`inquest review --base ${name}\`.`;
    return ahead === 0 ? [] : [{ code: "COMMITS_LEFT_OUT", level: "info", message }];
  }
  return [];
}
async function editsLeftOut({ git }, headSha) {
  if (await findCommit(git, "HEAD") !== headSha) return [];
  const flags = ["--porcelain", "-z", "--no-renames", "--untracked-files=normal", "--ignore-submodules=all"];
  const [first, ...others] = (await git.records(["status", ...flags])).map((record) => record.slice(3));
  if (first === void 0) return [];
  const paths = others.length === 0 ? first : `${first} and ${plural(others.length, "other path")}`;
  const message = `Uncommitted edits to ${paths} were left out. Add --work-tree to review the branch with them.`;
  return [{ code: "EDITS_LEFT_OUT", level: "warning", message }];
}
async function since(repository, ref, head) {
  const commit = await findCommit(repository.git, ref);
  const from = commit ?? await repository.git.run(["hash-object", "-t", "tree", "--stdin"]);
  const flags = head === "stored" ? ["--cached", "--ita-invisible-in-index"] : [];
  const files = await compare(repository, ["diff-index", ...flags, from], head);
  return { base: commit === void 0 ? memoryTree({}) : repository.commitTree(commit), files };
}
function contextOf(repository, description, files, base, head) {
  const change = { ...description, files, ...base.revision !== void 0 && { baseSha: base.revision } };
  const history = base.revision === void 0 ? void 0 : gitHistory(repository, base.revision);
  return { change, base, head, notices: [], history };
}

// src/adapters/git/local.ts
async function openLocal(dir, source, options = {}) {
  const folder = realFolder(dir);
  const found = await discover(folder, options.signal);
  const root = found.kind === "work_tree" ? found.repository.git.dir : void 0;
  const close = async () => {
    if (found.kind !== "none") await found.repository.blobs.close();
  };
  try {
    const trusted = await trustedTree(folder, found, source, options.configRef);
    const context = await contextOf2(folder, found, source);
    const dependencies = root === void 0 ? void 0 : await findDependencies(root, trusted, context.head);
    const pr = { ...context, dependencies };
    return { pr, trusted, name: basename(root ?? folder), ...root !== void 0 && { root }, close };
  } catch (error) {
    await close();
    throw error;
  }
}
async function contextOf2(dir, found, source) {
  const checkout = found.kind === "work_tree" ? found.repository : void 0;
  if (source.kind === "diff") return patchContext(source.text, checkout?.workTree());
  if (source.kind === "files") return filesContext(dir, checkout, source.paths);
  if (source.kind === "range") {
    const repository = repositoryOf(found);
    const range = await describeRange(repository.git, source.base, source.head ?? "HEAD");
    const context = await commitsContext(repository, range);
    return { ...context, notices: checkout ? await editsLeftOut(checkout, range.headSha) : [] };
  }
  if (!checkout) throw found.kind === "none" ? found.error : notARepository(dir, "work tree");
  if (source.kind === "full") return filesContext(dir, checkout);
  return source.kind === "staged" ? stagedContext(checkout) : workTreeContext(checkout, source.base);
}
async function trustedTree(dir, found, source, configRef) {
  if (configRef === void 0 && found.kind === "work_tree") {
    return source.kind === "staged" ? found.repository.indexTree() : found.repository.checkout();
  }
  if (configRef === void 0 && (found.kind === "none" || source.kind !== "range")) {
    const listed = () => walkDisk(dir, "", (folder) => /^\.github(\/|$)/.test(folder)).sort();
    return folderTree(dir, listed, () => true);
  }
  const repository = repositoryOf(found);
  const fallback = source.kind === "range" ? source.base : "HEAD";
  return repository.commitTree(await requireCommit(repository.git, configRef ?? fallback));
}
function repositoryOf(found) {
  if (found.kind === "none") throw found.error;
  return found.repository;
}
function realFolder(dir) {
  const real = unlessUnreadable(() => statSync(dir).isDirectory() ? realpathSync.native(dir) : void 0);
  if (real !== void 0) return real;
  throw new InquestError("INPUT_UNREADABLE", `${JSON.stringify(dir)} is not a folder.`, "Check the path in --repo.");
}
function notARepository(dir, lacking) {
  const fix = "Run inside a checkout or name one with --repo. --diff and --files need no repository.";
  return new InquestError("NOT_A_REPOSITORY", `${dir} is not inside a git ${lacking}.`, fix);
}
async function workTreeRoot(dir) {
  const found = await discover(realFolder(dir), void 0);
  if (found.kind === "work_tree") return found.repository.git.dir;
  throw new InquestError(
    "NOT_A_REPOSITORY",
    `${dir} is not inside a git work tree.`,
    "Run this in the checkout that was reviewed, or name it with --repo."
  );
}
async function discover(dir, signal) {
  const probe = new Git(dir, { signal });
  let inWorkTree, wayUp;
  try {
    await probe.requireVersion();
    [inWorkTree, wayUp = ""] = (await probe.run(["rev-parse", "--is-inside-work-tree", "--show-cdup"])).split("\n");
  } catch (error) {
    if (hasCode(error, "GIT_UNAVAILABLE")) return { kind: "none", error };
    if (!hasCode(error, "GIT_FAILED") || !error.problem.includes("not a git repository")) throw error;
    return { kind: "none", error: notARepository(dir, "repository") };
  }
  if (inWorkTree !== "true") return { kind: "bare", repository: new Repository(probe) };
  const top = realFolder(join(dir, wayUp));
  const filterKeys = await probe.find(["config", "-z", "--name-only", "--get-regexp", "^filter\\."]);
  const keys = filterKeys?.split("\0").slice(0, -1) ?? [];
  const settings = Object.fromEntries(keys.map((key) => [key, ""]));
  const index = process.env.GIT_INDEX_FILE;
  const variables = index ? { GIT_INDEX_FILE: index } : {};
  return { kind: "work_tree", repository: new Repository(new Git(top, { settings, variables, signal })) };
}
async function filesContext(dir, repository, names) {
  const root = repository?.git.dir ?? dir;
  const [tracked, others] = await Promise.all([repository?.tracked(), repository?.untracked()]);
  const known = tracked && others && [...tracked, ...others];
  const paths = [...new Set(names?.flatMap((name) => expand(name, dir, root, known)) ?? known)].sort();
  const isTracked = new Set(tracked ?? paths);
  const files = wholeFiles(root, paths, new Set(paths.filter((path) => !isTracked.has(path))));
  const head = repository?.workTree(paths) ?? folderTree(
    root,
    () => paths,
    (path) => isTracked.has(path)
  );
  const title = names ? `${plural(paths.length, "file")}, whole` : "The whole repository";
  return { change: { title, body: "", files }, base: memoryTree({}), head, notices: [] };
}
function expand(name, dir, root, known) {
  const refuse = (problem, fix) => new InquestError("INPUT_UNREADABLE", `${JSON.stringify(name)} ${problem}.`, fix);
  const found = name.includes("\0") ? void 0 : unlessUnreadable(() => locate(resolve(dir, name)));
  if (!found) throw refuse("does not exist or cannot be read", `Give a path relative to ${dir}.`);
  const path = pathInside(root, found.path);
  if (path === void 0) throw refuse(`is outside ${root}`, "Give the folder that holds it with --repo.");
  if (!found.folder) {
    if (readDisk(root, path).kind === "missing") throw refuse("cannot be read", "Name a file that you may read.");
    return [path];
  }
  const paths = known?.filter((each) => path === "" || `${each}/`.startsWith(`${path}/`)) ?? walkDisk(root, path);
  if (paths.length === 0) throw refuse("is a folder that is empty or git-ignored", "Name the files to review.");
  return paths;
}
function locate(typed) {
  const stats = lstatSync(typed);
  const path = stats.isSymbolicLink() ? join(realpathSync.native(dirname(typed)), basename(typed)) : realpathSync.native(typed);
  return { path, folder: stats.isDirectory() };
}

export {
  openLocal,
  repositoryOf,
  realFolder,
  workTreeRoot,
  discover
};
