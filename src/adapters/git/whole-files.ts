import type { ChangedFile } from "../../core/domain/diff/change.js";
import { countLines, hunkOf } from "../../core/domain/diff/compare.js";
import { PATCH_TOO_LARGE } from "../../core/domain/diff/parse-hunks.js";
import { MAX_CHANGED_FILES } from "../../core/domain/limits.js";
import { plural, splitLines } from "../../core/domain/text/lines.js";
import { contentOf } from "./content.js";
import { readDisk } from "./disk.js";

/** Files on disk, each shown as added. */
export function wholeFiles(root: string, paths: readonly string[], untracked: ReadonlySet<string>): ChangedFile[] {
  return paths.map((path, index) => ({
    path,
    status: "added",
    kind: "text",
    hunks: [],
    additions: 0,
    deletions: 0,
    ...(untracked.has(path) && { untracked: true }),
    ...(index < MAX_CHANGED_FILES
      ? describe(root, path)
      : { unavailable: `it is past the limit of ${plural(MAX_CHANGED_FILES, "file")}` }),
  }));
}

function describe(root: string, path: string): Partial<ChangedFile> {
  const entry = readDisk(root, path);
  if (entry.kind === "link") return { kind: "link" };
  // The only folders that git lists are repositories of their own.
  if (entry.kind === "folder" && readDisk(root, `${path}/.git`).kind !== "missing") return { kind: "submodule" };
  if (entry.kind !== "file") return { unavailable: "it cannot be read" };
  const content = contentOf(path, entry);
  if (content.kind !== "text") return content.kind === "binary" ? { kind: "binary" } : { unavailable: PATCH_TOO_LARGE };
  const marked = splitLines(content.text).map((line) => `+${line}`);
  const hunks = marked.length === 0 ? [] : [hunkOf(1, 1, marked)];
  return { hunks, ...countLines(hunks) };
}
