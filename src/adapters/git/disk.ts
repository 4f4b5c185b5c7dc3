import { closeSync, constants, lstatSync, openSync, readdirSync, readSync, realpathSync } from "node:fs";
import { readFile, readlink } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import type { RawFile } from "../../core/ports/repository.js";
import { type Blob, bytesWanted, MAX_COMPARED_BYTES } from "./content.js";

export type DiskEntry = ({ kind: "file" } & Blob) | { kind: "missing" | "link" | "folder" };

const UNREADABLE = new Set(["ENOENT", "ENOTDIR", "EACCES", "EPERM", "ELOOP", "ENAMETOOLONG"]);

/** What `read` gives, or nothing where the path is missing or may not be read. */
export function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Error && "code" in error && UNREADABLE.has(String(error.code))) return undefined;
    throw error;
  }
}

/** The path from `folder`, with forward slashes, unless it lies outside. */
export function pathInside(folder: string, path: string): string | undefined {
  const inside = relative(folder, path).split(sep).join("/");
  return isAbsolute(inside) || /^\.\.(\/|$)/.test(inside) ? undefined : inside;
}

/** Reads below `root`, which is a real path, without following a link in any part of `path`. */
export function readDisk(root: string, path: string): DiskEntry {
  const parts = path.split(process.platform === "win32" ? /[/\\:]/ : "/");
  if (path.includes("\0") || parts.some((part) => ["", ".", ".."].includes(part))) return { kind: "missing" };
  return unlessUnreadable(() => entryAt(join(root, path))) ?? { kind: "missing" };
}

function entryAt(file: string): DiskEntry {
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

/** The whole of what `readDisk` finds. A path that only leads through a link is nothing. */
export async function readDiskRaw(root: string, path: string): Promise<RawFile | undefined> {
  const entry = readDisk(root, path);
  const file = join(root, path);
  if (entry.kind === "link" && realpathSync.native(dirname(file)) === dirname(file))
    return { mode: "link", bytes: await readlink(file, "buffer") };
  if (entry.kind !== "file" || entry.size > MAX_COMPARED_BYTES) return undefined;
  const bytes = entry.bytes.length === entry.size ? entry.bytes : await readFile(file);
  return { mode: lstatSync(file).mode & constants.S_IXUSR ? "executable" : "file", bytes };
}

/** The files and links below `folder` ("" for the root), through the folders that `enter` allows. */
export function walkDisk(root: string, folder: string, enter: (folder: string) => boolean = () => true): string[] {
  const entries = unlessUnreadable(() => readdirSync(join(root, folder), { withFileTypes: true }));
  // It stays in the list, so that it is named as unreadable.
  if (!entries) return [folder];
  return entries.flatMap((entry) => {
    const path = folder === "" ? entry.name : `${folder}/${entry.name}`;
    if (!entry.isDirectory()) return [path];
    return entry.name !== ".git" && enter(path) ? walkDisk(root, path, enter) : [];
  });
}
