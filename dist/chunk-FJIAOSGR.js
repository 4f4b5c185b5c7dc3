import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MAX_COMPARED_BYTES,
  bytesWanted,
  contentOf,
  looksBinary,
  pathInside,
  readDisk,
  readDiskRaw,
  unlessUnreadable
} from "./chunk-YFE5QGZI.js";
import {
  PatchCursor,
  describeCommits,
  kindOfMode,
  readGitFile
} from "./chunk-DBVKOOT6.js";
import {
  basePath,
  pLimit,
  readText
} from "./chunk-7W6MS7KO.js";
import {
  isSourcePath,
  oneLine
} from "./chunk-ZHWHMGGP.js";
import {
  clip,
  once
} from "./chunk-GO6VYOLI.js";
import {
  InquestError,
  hasCode
} from "./chunk-RLXYQE3T.js";

// src/adapters/git/diff-stream.ts
var FLAGS = `--raw --patch -z --no-abbrev --unified=3 --inter-hunk-context=0 --diff-algorithm=myers --indent-heuristic
  --find-renames -l1000 --no-ext-diff --no-textconv --no-color --src-prefix=a/ --dst-prefix=b/
  --submodule=short --ignore-submodules=dirty`.split(/\s+/);
var STATUSES = { A: "added", D: "deleted", R: "renamed" };
var SECTION = "diff --git ";
var NO_MODE = "000000";
function isNullId(id) {
  return /^0+$/.test(id);
}
async function streamDiff(git, command, paths) {
  const running = git.with({ "core.bigFileThreshold": String(MAX_COMPARED_BYTES) }).start([...command, ...FLAGS, "--", ...paths]);
  try {
    const records = await readRecords(running.output);
    const sections = await readSections(running.output).catch(async (error) => {
      await running.output.take(Infinity);
      await running.finish();
      throw error;
    });
    await running.finish();
    return records.flatMap((record) => {
      const own = sections.get(record.names.path)?.splice(0, record.letter === "T" ? 2 : 1) ?? [];
      const onlyTouched = own.length === 0 && record.letter === "M" && isNullId(record.headId);
      return onlyTouched ? [] : [{ file: fileOf(record, own), baseId: record.baseId, headId: record.headId }];
    });
  } finally {
    await running.stop();
  }
}
async function readRecords(output) {
  const field = async () => (await output.until("\0"))?.toString() ?? "";
  const records = [];
  for (let head; (head = await field()) !== ""; ) {
    const [baseMode = "", headMode = "", baseId = "", headId = "", [letter = ""] = ""] = head.slice(1).split(" ");
    const names = letter === "R" ? { previousPath: await field(), path: await field() } : { path: await field() };
    records.push({ baseMode, headMode, baseId, headId, letter, names });
  }
  return records;
}
async function readSections(output) {
  const sections = /* @__PURE__ */ new Map();
  for (let opening = "", bytes; bytes = await output.until(`
${SECTION}`); opening = SECTION) {
    const file = readGitFile(new PatchCursor(`${opening}${bytes.toString()}
`));
    if (file) sections.set(file.path, [...sections.get(file.path) ?? [], file]);
  }
  return sections;
}
function fileOf({ baseMode, headMode, letter, names }, sections) {
  const kind = kindOfMode(headMode === NO_MODE ? baseMode : headMode);
  const unavailable2 = letter === "U" ? "it has an unresolved merge conflict" : "git gave no patch for it";
  return {
    ...names,
    status: STATUSES[letter] ?? "modified",
    kind: kind === "text" && sections.some((section) => section.kind === "binary") ? "binary" : kind,
    ...joinLines(sections),
    ...sections.length === 0 && { unavailable: unavailable2 },
    ...baseMode !== headMode && ![baseMode, headMode].includes(NO_MODE) && { modes: { from: baseMode, to: headMode } }
  };
}
function joinLines([first, second]) {
  const additions = (first?.additions ?? 0) + (second?.additions ?? 0);
  const deletions = (first?.deletions ?? 0) + (second?.deletions ?? 0);
  const unavailable2 = first?.unavailable ?? second?.unavailable;
  if (unavailable2 !== void 0) return { additions, deletions, hunks: [], unavailable: unavailable2 };
  if (!first || !second) return { additions, deletions, hunks: first?.hunks ?? [] };
  const removed = first.hunks.flatMap((hunk) => hunk.lines);
  const added = second.hunks.flatMap((hunk) => hunk.lines).map((line) => ({ ...line, oldLine: deletions + 1 }));
  return { additions, deletions, hunks: [{ lines: [...removed, ...added] }] };
}

// src/adapters/git/compare.ts
var MAX_ARGUMENT_CHARS = 24e3;
async function compare(repository, command, head) {
  const compared = await streamDiff(repository.git, command, []);
  const verdicts = await Promise.all(compared.map((each) => judge(repository, each, head)));
  const hidden = compared.filter((_, index) => verdicts[index] === "hidden").map(({ file }) => file);
  const asText = /* @__PURE__ */ new Map();
  for (const paths of pathGroups(hidden)) {
    for (const { file } of await streamDiff(repository.git, [...command, "--text"], paths)) asText.set(file.path, file);
  }
  const files = compared.map(({ file }, index) => {
    switch (verdicts[index]) {
      case "binary":
        return { ...withoutLines(file), kind: "binary" };
      case "huge":
        return unavailable(file, `it is larger than ${MAX_COMPARED_BYTES / 2 ** 20} MiB`);
      case "hidden": {
        const again = asText.get(file.path);
        return again?.status === file.status && again.previousPath === file.previousPath ? again : unavailable(file, "git would not compare it as text");
      }
      default:
        return file;
    }
  });
  for (const file of files) if (file.kind === "text") repository.textPaths.add(file.path).add(basePath(file));
  return files;
}
async function judge(repository, compared, head) {
  const { file } = compared;
  const source = isSourcePath(file.path) || isSourcePath(basePath(file));
  const plainlyText = file.hunks.length > 0 && !file.hunks.some(({ lines }) => lines.some((l) => l.text.includes("\0")));
  if (file.kind !== "binary" && (file.kind !== "text" || source || plainlyText)) return "right";
  const sides = (await readSides(repository, compared, head)).filter((blob) => blob.size > 0);
  if (!source && sides.length > 0 && sides.every((blob) => looksBinary(file.path, blob))) return "binary";
  if (file.kind === "text") return "right";
  return sides.some((blob) => blob.size > MAX_COMPARED_BYTES) ? "huge" : "hidden";
}
async function readSides({ blobs, git }, compared, head) {
  const { file, baseId, headId } = compared;
  const ids = [...file.modes?.from === "160000" ? [] : [baseId], ...head === "stored" ? [headId] : []];
  const stored = await Promise.all(ids.filter((id) => !isNullId(id)).map((id) => blobs.read(id)));
  const onDisk = head === "on_disk" && file.status !== "deleted" ? readDisk(git.dir, file.path) : void 0;
  return onDisk?.kind === "file" ? [...stored, onDisk] : stored;
}
function pathGroups(files) {
  const groups = [];
  let length = Infinity;
  for (const file of files) {
    if (length > MAX_ARGUMENT_CHARS) {
      groups.push([]);
      length = 0;
    }
    const paths = [.../* @__PURE__ */ new Set([file.path, basePath(file)])];
    groups.at(-1)?.push(...paths);
    length += paths.join(" ").length + 1;
  }
  return groups;
}
function withoutLines({ path, previousPath, status, kind, modes }) {
  const details = { ...previousPath !== void 0 && { previousPath }, ...modes && { modes } };
  return { path, status, kind, ...details, hunks: [], additions: 0, deletions: 0 };
}
function unavailable(file, reason) {
  return { ...withoutLines(file), kind: "text", unavailable: reason };
}

// src/adapters/git/history.ts
var MAX_COMMITS = 300;
var TIMEOUT_MS = 3e4;
var LOG = "log -z --follow -M --name-status --root --no-color --no-show-signature --no-relative --encoding=UTF-8";
var FORMAT = "--format=%x00%H %as %P%x00%B";
function gitHistory(repository, from, deepen) {
  async function inTime(work) {
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    try {
      return await work(repository.git.until(timeout));
    } catch (cause) {
      if (timeout.aborted && hasCode(cause, "CANCELLED")) throw new Error("git took too long.", { cause });
      throw cause;
    }
  }
  const fetched = once(async () => deepen && await inTime(deepen));
  const ask = (work) => fetched().then(() => inTime(work));
  return {
    log: (path) => ask((git) => log(git, from, path)),
    blame: (path, line) => ask(async (git) => {
      const flags = ["--porcelain", "--no-textconv", "--ignore-revs-file=", `-L${line},${line}`];
      return (await git.run(["blame", ...flags, from, "--", path])).replace(/ .*/s, "");
    }),
    touched: (commit) => ask((git) => git.records(["diff-tree", "-r", "-z", "--root", "--name-only", "--no-commit-id", commit, "--"])),
    read: (commit, path) => repository.commitTree(commit).read(path)
  };
}
async function log(git, from, path) {
  const records = await git.records([...LOG.split(" "), FORMAT, `-${MAX_COMMITS}`, from, "--", path]);
  const commits = [];
  for (let at = 0; at < records.length; ) {
    const [, header = "", message = ""] = records.slice(at, at += 3);
    const [id = "", date = "", parent] = header.trim().split(" ");
    const end = records.indexOf("", at);
    const [status = "", first = path, second = first] = records.slice(at, at = end < 0 ? records.length : end);
    const shallow = !parent && /^tree \w+\nparent /.test(await git.run(["cat-file", "commit", id]));
    const renamed = /^\s*[RC]/.test(status);
    commits.push({
      id,
      parent,
      date,
      message,
      shallow,
      ...renamed ? { previousPath: first, path: second } : { path: first }
    });
  }
  return commits;
}

// src/adapters/git/revisions.ts
async function findCommit(git, ref) {
  const verify = (name) => git.find(["rev-parse", "--quiet", "--verify", "--end-of-options", name]);
  const object = ref.includes(":") ? await verify(ref) : ref;
  return object === void 0 || object.startsWith("^") ? void 0 : verify(`${object}^{commit}`);
}
async function requireCommit(git, ref) {
  let detail = "";
  try {
    const commit = await findCommit(git, ref);
    if (commit !== void 0) return commit;
  } catch (error) {
    if (!hasCode(error, "GIT_FAILED")) throw error;
    detail = `: ${error.problem.slice(0, -1)}`;
  }
  throw new InquestError(
    "REF_NOT_FOUND",
    `${JSON.stringify(ref)} is not a branch, tag or commit of this repository${detail}.`,
    "Check the spelling, or fetch it first; a remote's branch is named like origin/main."
  );
}
async function describeRange(git, base, head) {
  const [baseTip, headSha] = [await requireCommit(git, base), await requireCommit(git, head)];
  const baseSha = await git.find(["merge-base", baseTip, headSha]);
  if (baseSha === void 0) {
    const shallow = await git.run(["rev-parse", "--is-shallow-repository"]) === "true";
    throw new InquestError(
      "NO_MERGE_BASE",
      `${JSON.stringify(base)} and ${JSON.stringify(head)} share no commit${shallow ? " in this shallow clone" : ""}.`,
      shallow ? "Run `git fetch --unshallow`, or check out with fetch-depth: 0." : "Give a base that the head grew from."
    );
  }
  const flags = ["--no-merges", "--reverse", "--encoding=UTF-8", "--format=%x00%B%x00"];
  const log2 = await git.records(["rev-list", ...flags, `${baseTip}..${headSha}`, "--"]);
  const messages = log2.filter((_, index) => index % 2 === 1);
  return { ...describeCommits(messages), baseSha, headSha };
}
async function commitsContext(repository, change, deepen) {
  const files = await compare(repository, ["diff-tree", "-r", change.baseSha, change.headSha], "stored");
  return {
    change: { ...change, files },
    base: repository.commitTree(change.baseSha),
    head: repository.commitTree(change.headSha),
    notices: [],
    history: gitHistory(repository, change.baseSha, deepen)
  };
}

// src/adapters/git/dependencies.ts
import { readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, posix, resolve } from "node:path";
var GO = "go-modules";
var MAX_MANIFESTS = 200;
var VENDOR_MARKS = ["autoload.php", "modules.txt", "bundle"];
var realPathOf = (path) => unlessUnreadable(() => realpathSync.native(path));
var namesIn = (folder) => unlessUnreadable(() => readdirSync(folder).sort()) ?? [];
function manifests(paths, name) {
  return paths.filter((path) => posix.basename(path) === name).slice(0, MAX_MANIFESTS);
}
function sitePackages(root) {
  const active = process.env.VIRTUAL_ENV && realPathOf(process.env.VIRTUAL_ENV);
  return [join(root, ".venv"), join(root, "venv"), ...active ? [active] : []].flatMap((venv) => [
    ...namesIn(join(venv, "lib")).map((python) => join(venv, "lib", python, "site-packages")),
    join(venv, "Lib", "site-packages")
  ]);
}
async function goRequirements(tree) {
  const texts = await Promise.all(manifests(await tree.list(), "go.mod").map((path) => readText(tree, path)));
  const lines = texts.join("\n").matchAll(/^[ \t]*(?:require[ \t]+)?(\w[\w.~/-]*)[ \t]+(v\d[\w.+-]*)/gm);
  return new Map([...lines].map(([, module = "", version = ""]) => [module, version]));
}
async function goModules(trusted, head) {
  const { GOMODCACHE, GOPATH } = process.env;
  const cache = realPathOf(GOMODCACHE || join(GOPATH?.split(delimiter)[0] || join(homedir(), "go"), "pkg", "mod"));
  if (cache === void 0) return [];
  const wanted = await goRequirements(head);
  return [...await goRequirements(trusted)].map(([module, version]) => {
    const folder = `${module}@${wanted.get(module) ?? version}`.replace(/[A-Z]/g, (char) => `!${char.toLowerCase()}`);
    return [`${GO}/${module}`, join(cache, folder)];
  });
}
async function findMounts(root, trusted, head) {
  const packages = manifests(await head.list(), "package.json").map((path) => posix.dirname(path));
  const vendored = namesIn(join(root, "vendor")).some((name) => VENDOR_MARKS.includes(name));
  const inCheckout = [
    ...[".", ...packages].map((folder) => posix.join(folder, "node_modules")),
    ...vendored ? ["vendor"] : []
  ];
  const places = [
    ...inCheckout.map((name) => [name, resolve(root, name)]),
    ...sitePackages(root).map((folder) => ["site-packages", folder]),
    ...await goModules(trusted, head)
  ];
  const mounts = /* @__PURE__ */ new Map();
  for (const [name, folder] of places) if (!mounts.has(name) && realPathOf(folder) === folder) mounts.set(name, folder);
  return mounts;
}
async function findDependencies(dir, trusted, head) {
  const root = realPathOf(dir);
  if (root === void 0) return void 0;
  const mounts = await findMounts(root, trusted, head);
  if (mounts.size === 0) return void 0;
  const names = [...mounts.keys()].sort((a, b) => b.length - a.length);
  const locate = (path) => {
    const name = names.find((each) => `${path}/`.startsWith(`${each}/`));
    if (name === void 0 || path.includes("\0")) return void 0;
    const real = realPathOf(join(mounts.get(name) ?? "", path.slice(name.length)));
    if (real === void 0) return void 0;
    for (const folder of mounts.values()) {
      const inside = pathInside(folder, real);
      if (inside === void 0) continue;
      return /(^|\/)\./.test(inside.replace(/^\.pnpm\//, "")) ? void 0 : { folder, inside, real };
    }
    return "link";
  };
  return {
    folders: [...new Set(names.map((name) => name.startsWith(`${GO}/`) ? GO : name))].sort(),
    realPath(path) {
      const found = locate(path);
      return Promise.resolve(typeof found === "object" ? pathInside(root, found.real) : void 0);
    },
    read(path) {
      const found = locate(path);
      if (typeof found !== "object") return Promise.resolve({ kind: found ?? "missing" });
      const entry = readDisk(found.folder, found.inside);
      return Promise.resolve(entry.kind === "file" ? contentOf(path, entry) : { kind: "missing" });
    },
    entries(folder) {
      const found = locate(folder);
      const onDisk = (typeof found === "object" ? namesIn(found.real) : []).flatMap((name) => {
        const entry = locate(`${folder}/${name}`);
        return typeof entry === "object" ? name + (statSync(entry.real).isDirectory() ? "/" : "") : [];
      });
      const mounted = names.flatMap(
        (name) => name.startsWith(`${folder}/`) ? `${name.slice(folder.length + 1).replace(/\/.*/s, "")}/` : []
      );
      return Promise.resolve([.../* @__PURE__ */ new Set([...onDisk, ...mounted])].sort());
    }
  };
}

// src/adapters/git/git.ts
import { spawn } from "node:child_process";
import { PassThrough } from "node:stream";

// src/adapters/git/byte-reader.ts
var ByteReader = class {
  chunks;
  held = Buffer.alloc(0);
  constructor(stream) {
    this.chunks = stream[Symbol.asyncIterator]();
  }
  /** The bytes up to the next `delimiter`, or up to the end. `undefined` when nothing is left. */
  async until(delimiter2) {
    const parts = [];
    for (; ; ) {
      const at = this.held.indexOf(delimiter2);
      if (at >= 0) {
        const last = this.split(at + delimiter2.length).subarray(0, at);
        return parts.length === 0 ? last : Buffer.concat([...parts, last]);
      }
      parts.push(this.split(Math.max(0, this.held.length - delimiter2.length + 1)));
      if (await this.fill()) continue;
      const rest = Buffer.concat([...parts, this.split(this.held.length)]);
      return rest.length === 0 ? void 0 : rest;
    }
  }
  /** The next `count` bytes, or fewer at the end. */
  async take(count) {
    const parts = [];
    for (let left = count; left > 0 && (this.held.length > 0 || await this.fill()); ) {
      const part = this.split(left);
      parts.push(part);
      left -= part.length;
    }
    return Buffer.concat(parts);
  }
  split(count) {
    const front = this.held.subarray(0, count);
    this.held = this.held.subarray(count);
    return front;
  }
  async fill() {
    const { value } = await this.chunks.next();
    if (value) this.held = this.held.length === 0 ? value : Buffer.concat([this.held, value]);
    return value !== void 0;
  }
};

// src/adapters/git/environment.ts
var INHERITED = /^GIT_(EXEC_PATH|CEILING_DIRECTORIES|SSL_\w+|PROXY_SSL_\w+|HTTP_PROXY_AUTHMETHOD|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\d+|VALUE_\d+))$/;
var SETTINGS = {
  "core.hooksPath": "/dev/null",
  "core.fsmonitor": "",
  "core.safecrlf": "false",
  "core.quotePath": "false",
  "diff.suppressBlankEmpty": "false"
};
function gitEnvironment(settings, variables) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith("GIT_") || INHERITED.test(name))
  );
  let count = Number(env.GIT_CONFIG_COUNT ?? 0);
  for (const [key, value] of Object.entries({ ...SETTINGS, ...settings })) {
    env[`GIT_CONFIG_KEY_${count}`] = key;
    env[`GIT_CONFIG_VALUE_${count++}`] = value;
  }
  return {
    ...env,
    GIT_CONFIG_COUNT: String(count),
    GIT_ASKPASS: "",
    GIT_TERMINAL_PROMPT: "0",
    GIT_LITERAL_PATHSPECS: "1",
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_OPTIONAL_LOCKS: "0",
    LC_ALL: "C",
    ...variables
  };
}

// src/adapters/git/git.ts
var MIN_VERSION = "2.31";
var checkedPaths = /* @__PURE__ */ new Set();
var Git = class _Git {
  constructor(dir, options = {}) {
    this.dir = dir;
    this.options = options;
    this.env = gitEnvironment(options.settings ?? {}, options.variables ?? {});
  }
  dir;
  options;
  env;
  with(settings) {
    return new _Git(this.dir, { ...this.options, settings: { ...this.options.settings, ...settings } });
  }
  /** The same git, which also ends when `signal` does. */
  until(signal) {
    const signals = [signal, ...this.options.signal ? [this.options.signal] : []];
    return new _Git(this.dir, { ...this.options, signal: AbortSignal.any(signals) });
  }
  async requireVersion() {
    if (checkedPaths.has(this.env.PATH)) return;
    const version = /\d+\.\d+/.exec(await this.run(["version"]))?.[0] ?? "0";
    if (version.localeCompare(MIN_VERSION, "en", { numeric: true }) < 0)
      throw new InquestError("GIT_UNAVAILABLE", `git ${version} is too old.`, `Install git ${MIN_VERSION} or later.`);
    checkedPaths.add(this.env.PATH);
  }
  /** The command's output, without its final line end. */
  async run(args) {
    return (await this.collect(args)).output;
  }
  /** Like `run`, for a command that says "there is none" by exiting with 1. */
  async find(args) {
    const { code, output } = await this.collect(args, 1);
    return code === 0 ? output : void 0;
  }
  /** The records of a command that was given `-z`. */
  async records(args) {
    return (await this.run(args)).split("\0").slice(0, -1);
  }
  start(args) {
    const { signal } = this.options;
    const child = spawn("git", args, { cwd: this.dir, env: this.env, windowsHide: true, ...signal && { signal } });
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (chunk) => stderr = (stderr + chunk).slice(-2e3));
    child.stdin.on("error", () => void 0);
    const stdout = child.stdout.pipe(new PassThrough());
    const ended = new Promise((resolve2) => {
      child.on("close", (code) => {
        resolve2(code ?? -1);
      });
      child.on("error", (error) => {
        child.stderr.destroy();
        child.stdout.unpipe().destroy();
        stdout.end();
        resolve2(error);
      });
    });
    return {
      output: new ByteReader(stdout),
      input: child.stdin,
      finish: async (tolerated) => {
        const outcome = await ended;
        if (outcome === 0 || outcome === tolerated) return outcome;
        throw this.failure(args, outcome, stderr);
      },
      stop: async () => {
        child.stdout.destroy();
        child.kill();
        await ended;
      }
    };
  }
  async collect(args, tolerated) {
    const running = this.start(args);
    running.input.end();
    const output = (await running.output.take(Infinity)).toString().replace(/\n$/, "");
    return { code: await running.finish(tolerated), output };
  }
  failure(args, outcome, stderr) {
    const { signal } = this.options;
    if (signal?.reason instanceof InquestError) return signal.reason;
    if (signal?.aborted) return new InquestError("CANCELLED", "git was stopped.", "Run the review again.");
    if (outcome instanceof Error) {
      const problem = `git could not be started (${outcome.message}).`;
      return new InquestError("GIT_UNAVAILABLE", problem, "Install git and put it on the PATH.");
    }
    const said = clip(oneLine(stderr), 500) || `exit code ${outcome}`;
    return new InquestError(
      "GIT_FAILED",
      `git ${args[0] ?? ""} failed (${said}).`,
      "Fix what git names and run again."
    );
  }
};

// src/adapters/git/blobs.ts
var MAX_CACHED_BYTES = 64 * 2 ** 20;
var Blobs = class {
  constructor(git) {
    this.git = git;
  }
  git;
  cache = /* @__PURE__ */ new Map();
  cachedBytes = 0;
  inTurn = pLimit(1);
  unanswered = /* @__PURE__ */ new Map();
  batch;
  closed = false;
  read(id) {
    const cached = this.cache.get(id);
    if (cached) {
      this.cache.delete(id);
      this.cache.set(id, cached);
      return Promise.resolve(cached);
    }
    let answer = this.unanswered.get(id);
    if (!answer) {
      this.batch?.input.write(`${id}
`);
      answer = this.inTurn(() => this.receive(id).finally(() => this.unanswered.delete(id)));
      this.unanswered.set(id, answer);
    }
    return answer;
  }
  async close() {
    await this.inTurn(() => {
      this.closed = true;
      return this.stop();
    });
  }
  async receive(id) {
    const batch = this.batch ??= this.start();
    const size = Number((await batch.output.until("\n"))?.toString().split(" ")[2]);
    const blob = { size, bytes: await batch.output.take(bytesWanted(size)) };
    if (blob.bytes.length !== bytesWanted(size)) {
      await this.stop();
      await batch.finish().catch((error) => {
        if (error instanceof InquestError && error.code !== "GIT_FAILED") throw error;
      });
      throw new InquestError("GIT_FAILED", `git could not read the object ${id}.`, "Check the clone with `git fsck`.");
    }
    if (size > MAX_COMPARED_BYTES) await this.stop();
    else await batch.output.take(size - blob.bytes.length + 1);
    this.remember(id, blob);
    return blob;
  }
  start() {
    if (this.closed) throw new Error("a file was read after its workspace was closed");
    const batch = this.git.start(["cat-file", "--batch"]);
    batch.input.write([...this.unanswered.keys()].map((id) => `${id}
`).join(""));
    return batch;
  }
  async stop() {
    const { batch } = this;
    this.batch = void 0;
    await batch?.stop();
  }
  remember(id, blob) {
    this.cache.set(id, blob);
    this.cachedBytes += blob.bytes.length;
    for (const [oldest, { bytes }] of this.cache) {
      if (this.cachedBytes <= MAX_CACHED_BYTES) break;
      this.cache.delete(oldest);
      this.cachedBytes -= bytes.length;
    }
  }
};

// src/adapters/git/grep.ts
var FLAGS2 = "-E -n -z --text --no-color --no-column --no-textconv --no-recurse-submodules -f -".split(" ");
function patternsOf(terms) {
  const escaped = (term) => term.replace(/[.[\\()*+?{|^$]/g, "\\$&");
  const shadowed = terms.filter(
    (term) => terms.some((other) => other.startsWith(term) && /\W/.test(other.charAt(term.length)))
  );
  const together = terms.filter((term) => !shadowed.includes(term));
  return [together.map(escaped).join("|"), ...shadowed.map(escaped)];
}
async function grep(git, target, query, read) {
  const matches = [];
  const terms = query.terms.filter((term) => /^[^\n\0]+$/.test(term));
  if (terms.length === 0) return { matches, truncated: false };
  const place = target === "work_tree" ? [] : target === "index" ? ["--cached"] : [target.commit];
  const prefix = typeof target === "string" ? 0 : `${target.commit}:`.length;
  const surelyText = (path) => target !== "work_tree" && isSourcePath(path);
  const searchable = async (path) => query.where?.(path) !== false && (surelyText(path) || ["text", "too_large"].includes((await read(path)).kind));
  const running = git.start(["grep", ...FLAGS2, ...query.wholeWords ? ["-w"] : [], ...place, "--"]);
  running.input.end(`${patternsOf(terms).join("\n")}
`);
  const decoder = new TextDecoder();
  try {
    let file;
    for (let name; name = await running.output.until("\0"); ) {
      const path = name.toString("utf8", prefix);
      const line = Number((await running.output.until("\0"))?.toString());
      const bytes = await running.output.until("\n");
      if (file?.path !== path) file = { path, wanted: await searchable(path) };
      if (!file.wanted) continue;
      if (matches.length >= query.limit) return { matches, truncated: true };
      matches.push({ path, line, text: decoder.decode(bytes).replace(/\r$/, "") });
    }
    await running.finish(1);
    return { matches, truncated: false };
  } finally {
    await running.stop();
  }
}

// src/adapters/git/repository.ts
var Repository = class {
  constructor(git) {
    this.git = git;
    this.blobs = new Blobs(git);
  }
  git;
  blobs;
  /** Changed files that count as text whatever their bytes are. Comparing fills it. */
  textPaths = /* @__PURE__ */ new Set();
  indexEntries = once(() => this.entries(["ls-files", "-z", "--stage"], 1));
  /** Tracked files that are still on disk. */
  tracked = once(async () => {
    const [entries, deleted] = await Promise.all([this.indexEntries(), this.git.records(["ls-files", "-z", "-d"])]);
    const gone = new Set(deleted);
    return [...entries.keys()].filter((path) => !gone.has(path));
  });
  /** Files that are neither tracked nor ignored. A nested repository counts as one. */
  untracked = once(
    async () => (await this.git.records(["ls-files", "-z", "--others", "--exclude-standard"])).map(
      (path) => path.replace(/\/$/, "")
    )
  );
  commitTree(commit) {
    const entries = once(() => this.entries(["ls-tree", "-r", "-z", "--full-tree", commit], 2));
    return { revision: commit, ...this.storedTree(entries, { commit }) };
  }
  indexTree() {
    return this.storedTree(this.indexEntries, "index");
  }
  /** The tracked files on disk. Of the others only `alsoReadable` can be read, and none is listed or searched. */
  workTree(alsoReadable = []) {
    const list = once(async () => {
      const [entries, tracked] = await Promise.all([this.indexEntries(), this.tracked()]);
      return tracked.filter((path) => kindOfMode(entries.get(path)?.mode) !== "submodule");
    });
    const others = new Set(alsoReadable);
    const read = async (path) => this.readFile(path, others.has(path) || (await this.indexEntries()).has(path));
    const readRaw = (path) => readDiskRaw(this.git.dir, path);
    return { read, readRaw, list, search: (query) => grep(this.git, "work_tree", query, read) };
  }
  /** The work tree with its untracked files, since new configuration should count before it is added. */
  checkout() {
    const tracked = this.workTree();
    const untracked = once(async () => new Set(await this.untracked()));
    return {
      ...tracked,
      read: async (path) => (await untracked()).has(path) ? this.readFile(path, true) : tracked.read(path),
      list: once(async () => [...await tracked.list(), ...await untracked()].sort())
    };
  }
  readFile(path, allowed) {
    const entry = readDisk(this.git.dir, path);
    if (entry.kind !== "file") return { kind: entry.kind === "link" ? "link" : "missing" };
    return allowed ? contentOf(path, entry, this.textPaths.has(path)) : { kind: "ignored" };
  }
  storedTree(entries, target) {
    const read = async (path) => {
      const entry = (await entries()).get(path);
      const kind = kindOfMode(entry?.mode);
      if (!entry || kind === "submodule") return { kind: "missing" };
      if (kind === "link") return { kind };
      return contentOf(path, await this.blobs.read(entry.id), this.textPaths.has(path));
    };
    const list = once(
      async () => [...await entries()].filter(([, { mode }]) => kindOfMode(mode) !== "submodule").map(([path]) => path)
    );
    const readRaw = async (path) => {
      const entry = (await entries()).get(path);
      return entry && kindOfMode(entry.mode) !== "submodule" ? this.rawBlob(entry.mode, entry.id) : void 0;
    };
    return { read, readRaw, list, search: (query) => grep(this.git, target, query, read) };
  }
  async rawBlob(gitMode, id) {
    const mode = kindOfMode(gitMode) === "link" ? "link" : gitMode === "100755" ? "executable" : "file";
    const { size, bytes } = await this.blobs.read(id);
    if (bytes.length === size) return { mode, bytes };
    if (size > MAX_COMPARED_BYTES) return void 0;
    const whole = this.git.start(["cat-file", "blob", id]);
    whole.input.end();
    const [all] = await Promise.all([whole.output.take(size), whole.finish()]);
    return { mode, bytes: all };
  }
  async entries(command, idField) {
    return new Map(
      (await this.git.records(command)).map((record) => {
        const tab = record.indexOf("	");
        const fields = record.slice(0, tab).split(" ");
        return [record.slice(tab + 1), { mode: fields[0] ?? "", id: fields[idField] ?? "" }];
      })
    );
  }
};

export {
  findDependencies,
  Git,
  Repository,
  streamDiff,
  compare,
  gitHistory,
  findCommit,
  requireCommit,
  describeRange,
  commitsContext
};
