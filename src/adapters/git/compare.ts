import { basePath, type ChangedFile } from "../../core/domain/diff/change.js";
import { isSourcePath } from "../../core/domain/paths/language.js";
import { type Blob, looksBinary, MAX_COMPARED_BYTES } from "./content.js";
import { type Compared, isNullId, streamDiff } from "./diff-stream.js";
import { readDisk } from "./disk.js";
import type { Repository } from "./repository.js";

/** git gives a renamed file on disk an id too, though it stores no such object. */
export type HeadPlace = "stored" | "on_disk";

/** Keeps a command line within what Windows takes. */
const MAX_ARGUMENT_CHARS = 24_000;

/**
 * The files that a `diff-tree` or `diff-index` command reports. git calls a file binary for a NUL byte or an attribute,
 * and an author controls both, so its verdicts are checked and the wrong ones are compared again as text.
 */
export async function compare(
  repository: Repository,
  command: readonly string[],
  head: HeadPlace,
): Promise<ChangedFile[]> {
  const compared = await streamDiff(repository.git, command, []);
  const verdicts = await Promise.all(compared.map((each) => judge(repository, each, head)));
  const hidden = compared.filter((_, index) => verdicts[index] === "hidden").map(({ file }) => file);
  const asText = new Map<string, ChangedFile>();
  for (const paths of pathGroups(hidden)) {
    for (const { file } of await streamDiff(repository.git, [...command, "--text"], paths)) asText.set(file.path, file);
  }

  const files = compared.map(({ file }, index): ChangedFile => {
    switch (verdicts[index]) {
      case "binary":
        return { ...withoutLines(file), kind: "binary" };
      case "huge":
        return unavailable(file, `it is larger than ${MAX_COMPARED_BYTES / 2 ** 20} MiB`);
      case "hidden": {
        const again = asText.get(file.path);
        return again?.status === file.status && again.previousPath === file.previousPath
          ? again
          : unavailable(file, "git would not compare it as text");
      }
      default:
        return file;
    }
  });
  for (const file of files) if (file.kind === "text") repository.textPaths.add(file.path).add(basePath(file));
  return files;
}

async function judge(
  repository: Repository,
  compared: Compared,
  head: HeadPlace,
): Promise<"right" | "binary" | "hidden" | "huge"> {
  const { file } = compared;
  const source = isSourcePath(file.path) || isSourcePath(basePath(file));
  const plainlyText =
    file.hunks.length > 0 && !file.hunks.some(({ lines }) => lines.some((l) => l.text.includes("\0")));
  if (file.kind !== "binary" && (file.kind !== "text" || source || plainlyText)) return "right";

  const sides = (await readSides(repository, compared, head)).filter((blob) => blob.size > 0);
  if (!source && sides.length > 0 && sides.every((blob) => looksBinary(file.path, blob))) return "binary";
  if (file.kind === "text") return "right";
  return sides.some((blob) => blob.size > MAX_COMPARED_BYTES) ? "huge" : "hidden";
}

async function readSides({ blobs, git }: Repository, compared: Compared, head: HeadPlace): Promise<Blob[]> {
  const { file, baseId, headId } = compared;
  // A submodule's id names a commit of another repository.
  const ids = [...(file.modes?.from === "160000" ? [] : [baseId]), ...(head === "stored" ? [headId] : [])];
  const stored = await Promise.all(ids.filter((id) => !isNullId(id)).map((id) => blobs.read(id)));
  const onDisk = head === "on_disk" && file.status !== "deleted" ? readDisk(git.dir, file.path) : undefined;
  return onDisk?.kind === "file" ? [...stored, onDisk] : stored;
}

function pathGroups(files: readonly ChangedFile[]): string[][] {
  const groups: string[][] = [];
  let length = Infinity;
  for (const file of files) {
    if (length > MAX_ARGUMENT_CHARS) {
      groups.push([]);
      length = 0;
    }
    const paths = [...new Set([file.path, basePath(file)])];
    groups.at(-1)?.push(...paths);
    length += paths.join(" ").length + 1;
  }
  return groups;
}

function withoutLines({ path, previousPath, status, kind, modes }: ChangedFile): ChangedFile {
  const details = { ...(previousPath !== undefined && { previousPath }), ...(modes && { modes }) };
  return { path, status, kind, ...details, hunks: [], additions: 0, deletions: 0 };
}

function unavailable(file: ChangedFile, reason: string): ChangedFile {
  return { ...withoutLines(file), kind: "text", unavailable: reason };
}
