import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  __classPrivateFieldGet,
  __classPrivateFieldSet
} from "./chunk-S3ZOKU4F.js";
import {
  crypto,
  fs,
  os,
  path
} from "./chunk-ANSOQQEH.js";

// node_modules/@anthropic-ai/sdk/internal/secure-fs/fold-name.mjs
function foldName(name, windows) {
  const folded = name.replace(/[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]/g, "").normalize("NFD").toLowerCase().toUpperCase().toLowerCase();
  return windows ? folded.replace(/:.*$/s, "").replace(/[. ]+$/, "") : folded;
}

// node_modules/@anthropic-ai/sdk/internal/secure-fs/node.mjs
var _TrustedPath_path;
var _SubprocessPath_path;
var _AnchoredDir_handle;
var _PlainDir_path;
var fsp = fs.promises;
var MESSAGES = {
  "invalid-path": "not a path this module accepts",
  "escapes-root": "path leads outside the root",
  "not-found": "no such file or directory",
  exists: "already exists",
  "not-a-file": "not a regular file",
  "not-a-directory": "not a directory",
  "read-only": "inside a read-only directory",
  "too-large": "larger than the limit",
  "limit-exceeded": "more entries or bytes than the limit",
  "insecure-permissions": "owner or permissions are too open",
  io: "file system error"
};
var SecureFSError = /* @__PURE__ */ (() => {
  class SecureFSError2 extends Error {
    constructor(code, path2, more = {}) {
      path2 = path2.replace(UNPRINTABLE, "\uFFFD");
      super(MESSAGES[code] + (more.errno ? " (" + more.errno + ")" : "") + ": " + JSON.stringify(path2) + (more.detail ? ". " + more.detail : ""));
      this.name = "SecureFSError";
      this.code = code;
      this.path = path2;
      this.errno = more.errno;
    }
  }
  return SecureFSError2;
})();
var TrustedPath = /* @__PURE__ */ (() => {
  class TrustedPath2 {
    constructor(_key, path2) {
      _TrustedPath_path.set(this, void 0);
      __classPrivateFieldSet(this, _TrustedPath_path, path.resolve(path2), "f");
    }
    /** States that whoever chose this string may point anywhere the process can reach. */
    static trust(path2) {
      return new TrustedPath2(construct, path2);
    }
    /** The value of an environment variable, trimmed. Unset or empty is undefined. */
    static fromEnv(variable) {
      const value = process.env[variable]?.replace(/^[ \t\r\n]+|[ \t\r\n]+$/g, "");
      return value ? new TrustedPath2(construct, value) : void 0;
    }
    static home() {
      let home = "";
      try {
        home = os.homedir();
      } catch {
      }
      if (!path.isAbsolute(home))
        throw new SecureFSError("invalid-path", "~", { detail: "the home directory is not known" });
      return new TrustedPath2(construct, home);
    }
    /** One more name, from anyone. A link at the name is followed. */
    child(name) {
      return new TrustedPath2(construct, path.join(__classPrivateFieldGet(this, _TrustedPath_path, "f"), parseName(name)));
    }
    /** To show to someone, or to hand to a process. */
    get value() {
      return __classPrivateFieldGet(this, _TrustedPath_path, "f");
    }
  }
  _TrustedPath_path = /* @__PURE__ */ new WeakMap();
  return TrustedPath2;
})();
var Root = class _Root {
  constructor(_key, state) {
    states.set(this, state);
  }
  /** The directory at a trusted path. Links on the way are followed, so no untrusted party may write on the way. */
  static at(dir, options) {
    return new _Root(construct, {
      top: dir.value,
      floor: [],
      keepPermissions: options.replacedFiles === "keep-permissions",
      readOnly: []
    });
  }
  /** The same, created owner-only with any missing parents. One that is there is taken as it is, owner and mode too. */
  static async ensure(dir, options) {
    await fsp.mkdir(dir.value, { recursive: true, mode: DIR_MODE }).catch((e) => {
      if (["EEXIST", "ENOENT", "ELOOP"].includes(errnoOf(e)))
        throw new SecureFSError("not-a-directory", dir.value);
      throw translate(e, dir.value);
    });
    return _Root.at(dir, options);
  }
  /** The first of `dirs` that holds `path`, and the way from there. A relative `path` starts at the first. */
  static async locate(dirs, path2, options) {
    const names = splitPath(path.resolve(dirs[0]?.value ?? path.sep, path2));
    for (const dir of dirs) {
      for (const top of [dir.value, await fsp.realpath(dir.value).catch(() => dir.value)]) {
        const prefix = splitPath(top);
        if (startsWith(names, prefix)) {
          return { root: _Root.at(dir, options), path: names.slice(prefix.length).join("/") };
        }
      }
    }
    throw new SecureFSError("escapes-root", path2);
  }
  /** The whole file, or undefined if there is none. */
  async read(path2, limits) {
    return withFile(stateOf(this), path2, (handle) => readCapped(handle, limits.maxBytes ?? Infinity, path2)).catch(absent);
  }
  /** The file in chunks, or undefined if there is none. It is closed when use ends. */
  async readStream(path2, use) {
    let opened = false;
    return withFile(stateOf(this), path2, (handle, size) => {
      opened = true;
      return use({ size, chunks: readChunks(handle) });
    }).catch((e) => opened ? Promise.reject(e) : absent(e));
  }
  /** What is at the path, or undefined if nothing is. */
  async stat(path2) {
    return lookup(stateOf(this), parsePath(path2), path2, { followLeaf: true }, async ({ dir, leaf }) => {
      const st = await fsp.lstat(dir.at(leaf ?? "."), { bigint: true });
      return { kind: kindOf(st), ...infoOf(st) };
    }).catch(absent);
  }
  /**
   * Calls visit for every entry below path, sorted, parents first. Links are reported and never entered.
   * visit can return 'skip' to stay out of a directory, or 'stop'. A directory more than 128 levels down is refused.
   */
  async walk(path2, options, visit) {
    let entriesLeft = options.maxEntries ?? Infinity;
    const maxDepth = options.maxDepth ?? Infinity;
    const gone = options.ifUnlistable === "skip" ? () => void 0 : ignore("ENOENT");
    const descend = async (dir, names2, depth) => {
      try {
        const listed = [];
        try {
          for await (const raw of listDir(dir.self())) {
            const name = raw.toString("utf8");
            if (TEMP_NAME.test(name))
              continue;
            if (!Buffer.from(name, "utf8").equals(raw) || nameProblem(name, WINDOWS)) {
              if (options.ifUnlistable === "refuse")
                throw new SecureFSError("invalid-path", path2, {
                  detail: "the directory has a name that cannot be listed"
                });
              continue;
            }
            if (--entriesLeft < 0)
              throw new SecureFSError("limit-exceeded", path2);
            listed.push({ raw, name });
          }
        } catch (e) {
          if (depth === 1 || e instanceof SecureFSError)
            throw e;
          gone(e);
          return true;
        }
        listed.sort((a, b) => Buffer.compare(a.raw, b.raw));
        for (const { name } of listed) {
          const st = await fsp.lstat(dir.at(name), { bigint: true }).catch(gone);
          if (!st)
            continue;
          const verdict = await visit({ path: [...names2, name].join("/"), kind: kindOf(st), ...infoOf(st) });
          if (verdict === "stop")
            return false;
          if (!st.isDirectory() || verdict === "skip" || depth >= maxDepth)
            continue;
          if (depth > MAX_LEVELS)
            throw new SecureFSError("invalid-path", path2);
          const child = await dir.open(name).catch(gone);
          if (child && !("link" in child) && !await descend(child, [...names2, name], depth + 1))
            return false;
        }
        return true;
      } finally {
        await dir.close();
      }
    };
    const names = parsePath(path2);
    await lookup(stateOf(this), names, path2, { followLeaf: true }, async (found) => descend(await openLeafDir(found, path2), names, 1));
  }
  /** Creates the file. If one is there already, 'replace' swaps it atomically and 'refuse' throws. */
  async write(path2, data, options) {
    const state = stateOf(this);
    const replace = options.ifExists === "replace";
    await lookup(state, parsePath(path2), path2, { followLeaf: replace, makeParents: true, changes: true }, async ({ dir, leaf }) => {
      if (leaf === void 0)
        throw new SecureFSError(replace ? "not-a-file" : "exists", path2);
      const existing = await fsp.lstat(dir.at(leaf)).catch(ignore("ENOENT"));
      if (existing && !replace)
        throw new SecureFSError("exists", path2);
      if (existing && !existing.isFile())
        throw new SecureFSError("not-a-file", path2);
      const mode = state.keepPermissions && existing ? existing.mode & 511 : FILE_MODE;
      await (replace ? writeViaTemp : writeExclusive)(dir, leaf, mode, data, path2);
    });
  }
  /** Removes a file or a link. */
  async remove(path2) {
    await withEntry(stateOf(this), path2, async (dir, leaf) => {
      if ((await fsp.lstat(dir.at(leaf))).isDirectory())
        throw new SecureFSError("not-a-file", path2);
      await fsp.unlink(dir.at(leaf));
    });
  }
  /**
   * Removes what is at the path, with everything in it. Nothing there is no failure. Links are removed, not entered.
   * The root itself is refused, and so is a directory more than 128 levels down.
   */
  async removeTree(path2) {
    await withEntry(stateOf(this), path2, (dir, leaf) => removeEntry(dir, leaf)).catch((e) => {
      if (e.code !== "not-found")
        throw e;
    });
  }
  /** Moves a file or directory. Refuses if the destination exists. */
  async rename(from, to) {
    const state = stateOf(this);
    await withEntry(state, from, async (dir, leaf) => {
      await fsp.lstat(dir.at(leaf));
      await lookup(state, parsePath(to), to, { followLeaf: false, makeParents: true, changes: true }, async (target) => {
        if (target.leaf === void 0)
          throw new SecureFSError("exists", to);
        if (await fsp.lstat(target.dir.at(target.leaf)).catch(ignore("ENOENT")))
          throw new SecureFSError("exists", to);
        await fsp.rename(dir.at(leaf), target.dir.at(target.leaf));
      });
    });
  }
  /**
   * Writes a whole directory in this one, or nothing. One name, from anyone. Refuses if it exists at the start.
   * maxEntries counts what the call creates, not what is handed in.
   */
  async writeTree(name, entries, limits) {
    const state = stateOf(this);
    let entriesLeft = limits.maxEntries ?? Infinity;
    const count = () => {
      if (--entriesLeft < 0)
        throw new SecureFSError("limit-exceeded", name);
    };
    const budget = { bytes: limits.maxTotalBytes ?? Infinity };
    const floor = await lookup(state, [parseName(name)], name, { followLeaf: false, changes: true }, async ({ dir, names }) => {
      if (await fsp.lstat(dir.at(name)).catch(ignore("ENOENT")))
        throw new SecureFSError("exists", name);
      const temp = tempName();
      await fsp.mkdir(dir.at(temp), { mode: DIR_MODE });
      try {
        const staged = { ...state, floor: [...names.slice(0, -1), temp] };
        for await (const entry of entries) {
          const options = { followLeaf: false, makeParents: true, onMkdir: count };
          await lookup(staged, parsePath(entry.path), entry.path, options, async ({ dir: dir2, leaf }) => {
            if (leaf === void 0)
              throw new SecureFSError("invalid-path", entry.path);
            if (entry.kind === "dir")
              return fsp.mkdir(dir2.at(leaf), { mode: DIR_MODE }).then(count, ignore("EEXIST"));
            count();
            await writeExclusive(dir2, leaf, entry.executable ? EXECUTABLE_MODE : FILE_MODE, entry.content, entry.path, budget);
          });
        }
        await fsp.rename(dir.at(temp), dir.at(name));
      } catch (e) {
        await removeEntry(dir, temp).catch(() => {
        });
        throw e;
      }
      return names;
    });
    return new OwnedRoot(construct, { ...state, floor, keepPermissions: false });
  }
  /** A narrower root at a directory in this one, created if it is missing. One name, from anyone, and never a path. */
  async ensureRoot(name) {
    const state = stateOf(this);
    parseName(name);
    const floor = await lookup(state, [name], name, { followLeaf: true }, async (found) => {
      await (await openLeafDir(found, name)).close();
      return found.names;
    }).catch((e) => {
      if (e.code !== "not-found")
        throw e;
      const options = { followLeaf: false, makeParents: true, changes: true };
      return lookup(state, [name, tempName()], name, options, async (found) => found.names.slice(0, -1));
    });
    return new _Root(construct, { ...state, floor });
  }
  /** A new directory in this one. Refuses if anything is already there. One name, like ensureRoot. */
  async createRoot(name) {
    const state = stateOf(this);
    const options = { followLeaf: false, changes: true };
    const floor = await lookup(state, [parseName(name)], name, options, async ({ dir, names }) => {
      await fsp.mkdir(dir.at(name), { mode: DIR_MODE });
      return names;
    });
    return new OwnedRoot(construct, { ...state, floor, keepPermissions: false });
  }
  /** The same root, refusing every change under these directories, by any path or link. Touches nothing. */
  withReadOnly(dirs) {
    const state = stateOf(this);
    return new _Root(construct, {
      ...state,
      readOnly: [...state.readOnly, ...dirs.map((dir) => dir.value)]
    });
  }
  /**
   * Where something inside this root is on the host, for a process to be spawned on it.
   * The process looks the path up again, so what was checked here holds for this instant only.
   */
  async pathForSubprocess(path2) {
    const state = stateOf(this);
    return lookup(state, parsePath(path2), path2, { followLeaf: true }, async ({ dir, leaf, names }) => {
      await fsp.lstat(dir.at(leaf ?? "."));
      return new SubprocessPath(construct, path.join(await fsp.realpath(state.top), ...names));
    });
  }
};
var OwnedRoot = class extends Root {
  /** Removes the directory and everything in it. */
  async destroy() {
    const state = stateOf(this);
    const name = state.floor[state.floor.length - 1];
    const parent = { ...state, floor: state.floor.slice(0, -1) };
    await lookup(parent, [name], "", { followLeaf: false, changes: true }, async ({ dir }) => {
      if (!(await fsp.lstat(dir.at(name))).isDirectory())
        throw new SecureFSError("not-a-directory", "");
      await removeEntry(dir, name);
    }).catch(absent);
  }
};
var SubprocessPath = /* @__PURE__ */ (() => {
  class SubprocessPath2 {
    constructor(_key, path2) {
      _SubprocessPath_path.set(this, void 0);
      __classPrivateFieldSet(this, _SubprocessPath_path, path2, "f");
    }
    get value() {
      return __classPrivateFieldGet(this, _SubprocessPath_path, "f");
    }
  }
  _SubprocessPath_path = /* @__PURE__ */ new WeakMap();
  return SubprocessPath2;
})();
function readSecretFile(path2) {
  return readChecked(path2, 63, "chmod 600");
}
function readConfigFile(path2) {
  return readChecked(path2, 18, "chmod go-w");
}
function readUncheckedFile(path2) {
  return fsp.readFile(path2.value).catch((e) => absent(translate(e, path2.value)));
}
async function writeSecretFile(path2, data) {
  const shown = path2.value;
  const parent = await Root.ensure(TrustedPath.trust(path.dirname(shown)), {
    replacedFiles: "owner-only"
  });
  await lookup(stateOf(parent), [path.basename(shown)], shown, { followLeaf: false }, async ({ dir, leaf }) => {
    await writeViaTemp(dir, leaf, FILE_MODE, data, shown);
    const handle = await fsp.open(dir.self(), flags("dir", true)).catch(() => void 0);
    await handle?.sync().catch(() => {
    });
    await handle?.close().catch(() => {
    });
  });
}
function openUploadFile(path2) {
  return fsp.open(path2.value);
}
function writeDownloadFile(path2, data, options) {
  return fsp.writeFile(path2.value, data, { flag: options.ifExists === "replace" ? "w" : "wx" });
}
async function resolveTrusted(path2) {
  try {
    return (await walkTrusted(path2)).places;
  } catch (e) {
    throw translate(e, path2);
  }
}
async function insideAny(dirs) {
  const prefixes = await Promise.all(dirs.map(async ({ value }) => fold(splitPath((await resolveTrusted(value))[0]))));
  return (resolved) => prefixes.some((prefix) => startsWith(fold(splitPath(resolved)), prefix));
}
var fold = (names) => names.map((name) => foldName(name, WINDOWS));
function nameProblem(name, windows) {
  return (
    // Half a surrogate pair is written to disk as U+FFFD, so two strings would name one file.
    name.search(UNPRINTABLE) >= 0 ? "the name has a character that cannot be shown" : TEMP_NAME.test(name) ? "the name is reserved for temporary files" : windows && WINDOWS_ALIAS.test(name) ? "Windows takes the name for another file or for a device" : void 0
  );
}
function checkName(name, shown) {
  const why = nameProblem(name, WINDOWS);
  if (why)
    throw new SecureFSError("invalid-path", shown, { detail: why });
}
function parsePath(path2) {
  if (Buffer.byteLength(path2) > MAX_PATH_BYTES)
    throw new SecureFSError("invalid-path", path2, { detail: "the path is too long" });
  const parts = path2.split(SEPARATORS);
  if (path2 !== "" && parts[0] === "")
    throw new SecureFSError("invalid-path", path2, { detail: "the path must be relative" });
  const names = [];
  for (const part of parts) {
    if (part === "" || part === ".")
      continue;
    if (part !== "..")
      names.push(part);
    else if (names.pop() === void 0)
      throw new SecureFSError("escapes-root", path2);
  }
  if (names.length > MAX_LEVELS)
    throw new SecureFSError("invalid-path", path2, { detail: "the path is too long" });
  for (const name of names)
    checkName(name, path2);
  return names;
}
function parseName(name) {
  if (name === "" || name === "." || name === ".." || SEPARATORS.test(name)) {
    throw new SecureFSError("invalid-path", name, { detail: "one file name is expected" });
  }
  checkName(name, name);
  return name;
}
var tempName = () => ".secure-fs-tmp-" + crypto.randomBytes(8).toString("hex");
var startsWith = (names, prefix) => prefix.every((name, i) => names[i] === name);
var splitPath = (path2) => path2.split(SEPARATORS).filter((part) => part !== "" && part !== ".");
var states = /* @__PURE__ */ new WeakMap();
var stateOf = (root) => states.get(root);
var construct = /* @__PURE__ */ Symbol("construct");
async function lookup(state, names, shown, options, use) {
  const floor = state.floor.length;
  const guard = options.changes && state.readOnly.length > 0 ? await readOnlyGuard(state, shown) : void 0;
  const parts = [...state.floor, ...names];
  let links = 0;
  let steps = 0;
  const follow = (i, target) => {
    if (i < floor || ++links > MAX_LINKS || path.isAbsolute(target))
      throw new SecureFSError("escapes-root", shown);
    const targetParts = splitPath(target);
    for (const part of targetParts)
      if (part !== "..")
        checkName(part, shown);
    parts.splice(i, 1, ...targetParts);
  };
  restart: for (; ; ) {
    let dir;
    let i = 0;
    try {
      dir = await openTop(state.top);
      for (; i < parts.length; i++) {
        const part = parts[i];
        if (++steps > MAX_STEPS)
          throw new SecureFSError("escapes-root", shown);
        if (part === "..") {
          if (i <= floor)
            throw new SecureFSError("escapes-root", shown);
          parts.splice(i - 1, 2);
          continue restart;
        }
        await guard?.(parts.slice(0, i + 1), dir.at(part), false);
        if (i === parts.length - 1 && i >= floor) {
          const link = options.followLeaf ? await readLink(dir.at(part)) : void 0;
          if (link === void 0)
            break;
          follow(i, link);
          continue restart;
        }
        if (options.makeParents && i >= floor) {
          await fsp.mkdir(dir.at(part), { mode: DIR_MODE }).then(options.onMkdir, ignore("EEXIST"));
        }
        const child = await dir.open(part);
        if ("link" in child) {
          follow(i, child.link);
          continue restart;
        }
        await dir.close();
        dir = child;
      }
      const leaf = parts.length > floor ? parts[parts.length - 1] : void 0;
      await guard?.(parts, dir.at(leaf ?? "."), true);
      return await use({ dir, leaf, names: parts });
    } catch (e) {
      if (errnoOf(e) === "ENOTDIR" && (!dir || i < floor))
        throw new SecureFSError("not-a-directory", "", { detail: "the root is not a directory" });
      throw translate(e, shown);
    } finally {
      await dir?.close();
    }
  }
}
async function openLeafDir({ dir, leaf }, shown) {
  const child = await dir.open(leaf ?? ".");
  if ("link" in child)
    throw new SecureFSError("escapes-root", shown);
  return child;
}
async function openTop(path2) {
  anchoring ?? (anchoring = process.platform === "linux" && !OLD_DENO && // In Node's permission model, a grant to write in a directory does not cover its path in /proc.
  process.permission?.has("fs.write", "/proc/self/fd") !== false && !!await fsp.stat("/proc/self/fd").catch(ignore("ENOENT", "EACCES", "EPERM", "NotCapable")));
  if (anchoring)
    return new AnchoredDir(await fsp.open(path2, flags("dir", true)));
  if (!(await fsp.stat(path2)).isDirectory())
    throw osError("ENOTDIR");
  return new PlainDir(path2);
}
var OLD_DENO = /^(1\.|2\.[0-7]\.|2\.8\.[0-2]$)/.test(process.versions["deno"] ?? "");
var NAMES = OLD_DENO ? {} : { encoding: "buffer" };
var anchoring;
function setAnchoringForTests(value) {
  anchoring = value;
}
var join = (dir, name) => typeof dir === "string" && typeof name === "string" ? dir + path.sep + name : Buffer.concat([Buffer.from(dir), Buffer.from(path.sep), Buffer.from(name)]);
var AnchoredDir = /* @__PURE__ */ (() => {
  class AnchoredDir2 {
    constructor(handle) {
      _AnchoredDir_handle.set(this, void 0);
      __classPrivateFieldSet(this, _AnchoredDir_handle, handle, "f");
    }
    self() {
      return "/proc/self/fd/" + __classPrivateFieldGet(this, _AnchoredDir_handle, "f").fd;
    }
    at(name) {
      return join(this.self(), name);
    }
    async open(name) {
      try {
        return new AnchoredDir2(await fsp.open(this.at(name), flags("dir")));
      } catch (e) {
        if (errnoOf(e) !== "ELOOP" && errnoOf(e) !== "ENOTDIR")
          throw e;
        const link = await readLink(this.at(name));
        if (link === void 0)
          throw e;
        return { link };
      }
    }
    close() {
      return __classPrivateFieldGet(this, _AnchoredDir_handle, "f").close();
    }
  }
  _AnchoredDir_handle = /* @__PURE__ */ new WeakMap();
  return AnchoredDir2;
})();
var PlainDir = /* @__PURE__ */ (() => {
  class PlainDir2 {
    constructor(path2) {
      _PlainDir_path.set(this, void 0);
      __classPrivateFieldSet(this, _PlainDir_path, path2, "f");
    }
    self() {
      return __classPrivateFieldGet(this, _PlainDir_path, "f");
    }
    at(name) {
      return join(__classPrivateFieldGet(this, _PlainDir_path, "f"), name);
    }
    async open(name) {
      const st = await fsp.lstat(this.at(name));
      const link = st.isSymbolicLink() ? await readLink(this.at(name)) : void 0;
      if (link !== void 0)
        return { link };
      if (!st.isDirectory())
        throw osError("ENOTDIR");
      return new PlainDir2(this.at(name));
    }
    async close() {
    }
  }
  _PlainDir_path = /* @__PURE__ */ new WeakMap();
  return PlainDir2;
})();
async function* listDir(path2) {
  if ("bun" in process.versions || "deno" in process.versions) {
    for (const name of await fsp.readdir(path2, NAMES))
      yield Buffer.from(name);
    return;
  }
  const dir = await fsp.opendir(path2, { encoding: "buffer" });
  for await (const { name } of dir)
    yield Buffer.from(name);
}
async function readLink(path2) {
  const raw = await fsp.readlink(path2, { encoding: "buffer" }).then((bytes) => Buffer.from(bytes), ignore("EINVAL", "ENOENT", "ENOTDIR"));
  if (raw && !Buffer.from(raw.toString()).equals(raw))
    throw osError("EILSEQ");
  return raw?.toString();
}
function flags(what, followLinks = false) {
  if (WINDOWS)
    return what === "create" ? "wx" : "r";
  const c = fs.constants;
  const O_CLOEXEC = process.platform === "linux" ? 524288 : process.platform === "darwin" ? 16777216 : 0;
  const how = what === "dir" ? c.O_RDONLY | c.O_DIRECTORY : what === "file" ? c.O_RDONLY | c.O_NONBLOCK : c.O_WRONLY | c.O_CREAT | c.O_EXCL;
  return how | O_CLOEXEC | (followLinks ? 0 : c.O_NOFOLLOW);
}
async function walkTrusted(path2) {
  const links = [];
  const ups = [];
  let at = path.parse(path2).root;
  const rest = splitPath(path2.slice(at.length));
  let steps = 0;
  for (let name = rest.shift(); name !== void 0; name = rest.shift()) {
    if (++steps > MAX_STEPS)
      throw osError("ELOOP");
    const next = path.join(at, name);
    if (name === "..")
      ups.push(at + path.sep + name);
    const target = name === ".." ? void 0 : await readLink(next);
    if (target === void 0) {
      at = await longPath(next);
      continue;
    }
    if (links.push(next) > MAX_TRUSTED_LINKS)
      throw osError("ELOOP");
    if (path.isAbsolute(target))
      at = path.parse(target).root;
    rest.unshift(...splitPath(path.isAbsolute(target) ? target.slice(at.length) : target));
  }
  return { places: [await longPath(at), ...links], ups };
}
var longPath = async (path2) => WINDOWS && await fsp.realpath(path2).catch(ignore("ENOENT", "ENOTDIR")) || path2;
async function readOnlyGuard(state, shown) {
  const known = /* @__PURE__ */ new Map();
  const enter = async (parent, name, entry) => {
    const names = [...parent, ...fold([name])];
    const st = WINDOWS ? void 0 : await fsp.lstat(entry, { bigint: true }).catch(() => void 0);
    if (st === void 0)
      return names;
    const id = st.dev + ":" + st.ino;
    if (!known.has(id))
      known.set(id, names);
    return known.get(id);
  };
  const namesAt = /* @__PURE__ */ new Map();
  const namesOf = async (path2) => {
    const up = path.dirname(path2);
    const names = namesAt.get(path2) ?? (up === path2 ? fold(splitPath(path2)) : await enter(await namesOf(up), path.basename(path2), path2));
    namesAt.set(path2, names);
    return names;
  };
  const dirs = [];
  let top;
  try {
    top = await namesOf((await walkTrusted(state.top)).places[0]);
    for (const path2 of state.readOnly) {
      const { places, ups } = await walkTrusted(path2);
      for (const place of places)
        dirs.push(await namesOf(place));
      for (const up of ups)
        dirs.push([...await namesOf(path.dirname(up)), ".."]);
    }
  } catch {
    throw new SecureFSError("read-only", shown, { detail: "a read-only directory could not be resolved" });
  }
  const real = [top];
  return async (names, entry, whole) => {
    const last = names.length;
    if (last > 0)
      real[last] = await enter(real[last - 1], names[last - 1], entry);
    const target = real[last];
    if (dirs.some((dir) => startsWith(target, dir) || whole && startsWith(dir, target)))
      throw new SecureFSError("read-only", shown);
  };
}
function withFile(state, path2, use) {
  return lookup(state, parsePath(path2), path2, { followLeaf: true }, async ({ dir, leaf }) => {
    if (leaf === void 0)
      throw new SecureFSError("not-a-file", path2);
    const handle = await fsp.open(dir.at(leaf), flags("file"));
    try {
      const st = await handle.stat();
      if (!st.isFile())
        throw new SecureFSError("not-a-file", path2);
      return await use(handle, st.size);
    } finally {
      await handle.close();
    }
  });
}
async function readCapped(handle, maxBytes, shown) {
  const chunks = [];
  let total = 0;
  for await (const chunk of readChunks(handle)) {
    total += chunk.length;
    if (total > maxBytes)
      throw new SecureFSError("too-large", shown);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, total);
}
async function* readChunks(handle) {
  const size = 64 * 1024;
  for (; ; ) {
    const { bytesRead, buffer } = await handle.read(Buffer.alloc(size), 0, size, null);
    if (bytesRead === 0)
      return;
    yield buffer.subarray(0, bytesRead);
  }
}
async function readChecked(path2, forbidden, fix) {
  const shown = path2.value;
  let handle;
  try {
    handle = await fsp.open(shown, flags("file", true));
    const st = await handle.stat();
    if (!st.isFile())
      throw new SecureFSError("not-a-file", shown);
    const uid = process.geteuid?.();
    if (uid !== void 0) {
      const ownerOk = uid === 0 || st.uid === uid || st.uid === 0;
      if (!ownerOk || (st.mode & forbidden) !== 0) {
        const found = "It belongs to uid " + st.uid + " with mode " + octal(st.mode);
        const wanted = "It must belong to uid " + uid + " or to the root user, with none of the bits " + octal(forbidden);
        throw new SecureFSError("insecure-permissions", shown, {
          detail: found + ". " + wanted + ". Fix: " + (ownerOk ? fix : "chown " + uid)
        });
      }
    }
    return await readCapped(handle, MAX_CHECKED_BYTES, shown);
  } catch (e) {
    return absent(translate(e, shown));
  } finally {
    await handle?.close();
  }
}
var octal = (mode) => "0" + (mode & 511).toString(8).padStart(3, "0");
var kindOf = (st) => st.isFile() ? "file" : st.isDirectory() ? "dir" : st.isSymbolicLink() ? "link" : "other";
var infoOf = (st) => ({
  size: Number(st.size),
  mtimeNs: st.mtimeNs,
  ctimeNs: st.ctimeNs,
  executable: (st.mode & 64n) !== 0n
});
async function writeViaTemp(dir, leaf, mode, data, shown) {
  const temp = tempName();
  await writeExclusive(dir, temp, mode, data, shown);
  await fsp.rename(dir.at(temp), dir.at(leaf)).catch(async (e) => {
    await fsp.unlink(dir.at(temp)).catch(() => {
    });
    throw e;
  });
}
async function writeExclusive(dir, name, mode, data, shown, common) {
  const whole = typeof data === "string" || data instanceof Uint8Array;
  const budget = common ?? { bytes: whole ? Infinity : data.maxBytes ?? Infinity };
  const handle = await fsp.open(dir.at(name), flags("create"), FILE_MODE);
  try {
    if (mode !== FILE_MODE)
      await handle.chmod(mode).catch(ignore(...NOT_ON_THIS_DISK));
    for await (const chunk of whole ? [data] : data.stream) {
      budget.bytes -= typeof chunk === "string" ? Buffer.byteLength(chunk) : chunk.byteLength;
      if (budget.bytes < 0)
        throw new SecureFSError(common ? "limit-exceeded" : "too-large", shown);
      await handle.writeFile(chunk);
    }
    if (!common)
      await handle.sync().catch(ignore(...NOT_ON_THIS_DISK));
    await handle.close();
  } catch (e) {
    await handle.close().catch(() => {
    });
    await fsp.unlink(dir.at(name)).catch(() => {
    });
    throw e;
  }
}
function withEntry(state, path2, use) {
  return lookup(state, parsePath(path2), path2, { followLeaf: false, changes: true }, async ({ dir, leaf }) => {
    if (leaf === void 0)
      throw new SecureFSError("invalid-path", path2);
    return use(dir, leaf);
  });
}
async function removeEntry(dir, name, depth = 1) {
  if (!(await fsp.lstat(dir.at(name))).isDirectory())
    return fsp.unlink(dir.at(name));
  if (depth > MAX_LEVELS + 1)
    throw osError("ENAMETOOLONG");
  const child = await dir.open(name);
  if ("link" in child)
    return fsp.unlink(dir.at(name));
  try {
    for (const entry of await fsp.readdir(child.self(), NAMES))
      await removeEntry(child, entry, depth + 1).catch(ignore("ENOENT"));
  } finally {
    await child.close();
  }
  await fsp.rmdir(dir.at(name));
}
function translate(e, shown) {
  if (typeof e?.syscall !== "string")
    return e;
  const errno = errnoOf(e) ?? "UNKNOWN";
  if (errno === "EILSEQ")
    return new SecureFSError("invalid-path", shown, {
      detail: "a link on the way has a target that is not valid UTF-8"
    });
  const code = ERRNO_CODES[errno];
  return code ? new SecureFSError(code, shown) : new SecureFSError("io", shown, { errno });
}
var ERRNO_CODES = {
  ENOENT: "not-found",
  EEXIST: "exists",
  EISDIR: "not-a-file",
  ENOTDIR: "not-a-directory",
  ENAMETOOLONG: "invalid-path"
};
var absent = (e) => {
  const code = e?.code;
  if (code !== "not-found" && (code !== "not-a-directory" || e.path === ""))
    throw e;
  return void 0;
};
var osError = (code) => Object.assign(new Error(), { code, syscall: "none" });
var errnoOf = (e) => e?.code ?? e?.name;
var ignore = (...errnos) => (e) => {
  if (!errnos.includes(errnoOf(e)))
    throw e;
};
var NOT_ON_THIS_DISK = ["EINVAL", "ENOTSUP", "EOPNOTSUPP", "ENOSYS"];
var FILE_MODE = 384;
var EXECUTABLE_MODE = 448;
var DIR_MODE = 448;
var MAX_LINKS = 8;
var MAX_STEPS = 8192;
var MAX_PATH_BYTES = 4096;
var MAX_LEVELS = 128;
var MAX_TRUSTED_LINKS = 40;
var MAX_CHECKED_BYTES = 1024 * 1024;
var TEMP_NAME = /^\.secure-fs-tmp-[0-9a-f]{16}$/;
var WINDOWS = os.platform() === "win32";
var SEPARATORS = WINDOWS ? /[\\/]/ : /\//;
var WINDOWS_ALIAS = /[. ]$|:|~[0-9]|^(con|prn|aux|nul|(com|lpt)[1-9¹²³]|con(in|out)\$) *(\.|$)/i;
var UNPRINTABLE = new RegExp("[\\x00-\\x1f\\x7f-\\x9f\\u061c\\u200e\\u200f\\u2028-\\u202e\\u2066-\\u2069]|\\p{Cs}", "gu");

export {
  foldName,
  SecureFSError,
  TrustedPath,
  Root,
  OwnedRoot,
  SubprocessPath,
  readSecretFile,
  readConfigFile,
  readUncheckedFile,
  writeSecretFile,
  openUploadFile,
  writeDownloadFile,
  resolveTrusted,
  insideAny,
  nameProblem,
  setAnchoringForTests
};
