import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MAX_FILE_BYTES
} from "./chunk-7W6MS7KO.js";
import {
  isBinaryPath,
  isSourcePath
} from "./chunk-ZHWHMGGP.js";

// src/adapters/git/content.ts
var MAX_COMPARED_BYTES = 64 * 2 ** 20;
var SNIFFED_BYTES = 8e3;
function bytesWanted(size) {
  return size > MAX_FILE_BYTES ? SNIFFED_BYTES : size;
}
var UTF_16_MARKS = ["fffe", "feff"];
var UTF_8_MARK = "efbbbf";
var TAB = 9;
var STRAY_BYTES = 8;
function looksBinary(path, { bytes }) {
  const start = bytes.subarray(0, SNIFFED_BYTES);
  if (!start.includes(0) || bytes.toString("latin1", 0, 2) === "#!") return false;
  if (isBinaryPath(path)) return true;
  if (UTF_16_MARKS.includes(bytes.toString("hex", 0, 2))) return false;
  return start.filter((byte) => byte < TAB).length >= STRAY_BYTES;
}
function contentOf(path, blob, knownText = false) {
  if (!knownText && !isSourcePath(path) && looksBinary(path, blob)) return { kind: "binary" };
  if (blob.size > MAX_FILE_BYTES) return { kind: "too_large" };
  const marked = blob.bytes.toString("hex", 0, 3) === UTF_8_MARK;
  return { kind: "text", text: new TextDecoder().decode(blob.bytes), ...marked && { byteOrderMark: true } };
}

// src/adapters/git/disk.ts
import { closeSync, constants, lstatSync, openSync, readdirSync, readSync, realpathSync } from "node:fs";
import { readFile, readlink } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
var UNREADABLE = /* @__PURE__ */ new Set(["ENOENT", "ENOTDIR", "EACCES", "EPERM", "ELOOP", "ENAMETOOLONG"]);
function unlessUnreadable(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Error && "code" in error && UNREADABLE.has(String(error.code))) return void 0;
    throw error;
  }
}
function pathInside(folder, path) {
  const inside = relative(folder, path).split(sep).join("/");
  return isAbsolute(inside) || /^\.\.(\/|$)/.test(inside) ? void 0 : inside;
}
function readDisk(root, path) {
  const parts = path.split(process.platform === "win32" ? /[/\\:]/ : "/");
  if (path.includes("\0") || parts.some((part) => ["", ".", ".."].includes(part))) return { kind: "missing" };
  return unlessUnreadable(() => entryAt(join(root, path))) ?? { kind: "missing" };
}
function entryAt(file) {
  if (realpathSync.native(dirname(file)) !== dirname(file)) return { kind: "link" };
  const stats = lstatSync(file);
  if (!stats.isFile()) return { kind: stats.isSymbolicLink() ? "link" : stats.isDirectory() ? "folder" : "missing" };
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW);
  try {
    const bytes = Buffer.alloc(bytesWanted(stats.size));
    return { kind: "file", size: stats.size, bytes: bytes.subarray(0, readSync(descriptor, bytes)) };
  } finally {
    closeSync(descriptor);
  }
}
async function readDiskRaw(root, path) {
  const entry = readDisk(root, path);
  const file = join(root, path);
  if (entry.kind === "link" && realpathSync.native(dirname(file)) === dirname(file))
    return { mode: "link", bytes: await readlink(file, "buffer") };
  if (entry.kind !== "file" || entry.size > MAX_COMPARED_BYTES) return void 0;
  const bytes = entry.bytes.length === entry.size ? entry.bytes : await readFile(file);
  return { mode: lstatSync(file).mode & constants.S_IXUSR ? "executable" : "file", bytes };
}
function walkDisk(root, folder, enter = () => true) {
  const entries = unlessUnreadable(() => readdirSync(join(root, folder), { withFileTypes: true }));
  if (!entries) return [folder];
  return entries.flatMap((entry) => {
    const path = folder === "" ? entry.name : `${folder}/${entry.name}`;
    if (!entry.isDirectory()) return [path];
    return entry.name !== ".git" && enter(path) ? walkDisk(root, path, enter) : [];
  });
}

export {
  MAX_COMPARED_BYTES,
  bytesWanted,
  looksBinary,
  contentOf,
  unlessUnreadable,
  pathInside,
  readDisk,
  readDiskRaw,
  walkDisk
};
