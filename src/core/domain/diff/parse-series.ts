import { basePath, type ChangedFile } from "./change.js";
import { countLines } from "./compare.js";
import { composeHunks } from "./parse-compose.js";
import { invalidAt } from "./parse-cursor.js";
import type { FilePatch } from "./parse-file.js";

/** The net change of patches that follow one another, with one entry for each file. */
export function foldSeries(commits: readonly (readonly FilePatch[])[]): ChangedFile[] {
  const files = new Map<string, ChangedFile>();
  for (const step of commits.flatMap(steps)) {
    // Within a step every file starts from the state before it, so that a copy does not see its source's edits.
    const earlier = step.map(({ file }) => files.get(basePath(file)));
    for (const { file } of step) if (file.status !== "copied") files.delete(basePath(file));
    for (const [index, patch] of step.entries()) {
      const first = earlier[index];
      const file = first ? follow(first, patch) : patch.file;
      if (!file) continue;
      const occupant = files.get(file.path);
      const settled = occupant ? replace(occupant, { ...patch, file }) : file;
      if (settled) files.set(file.path, settled);
      else files.delete(file.path);
    }
  }
  return [...files.values()];
}

/** Diffs that were joined with `cat` have no mark between them but a file that comes again. */
function steps(patches: readonly FilePatch[]): FilePatch[][] {
  const all: FilePatch[][] = [];
  const seen = new Set<string>();
  for (const patch of patches) {
    const { path, status } = patch.file;
    if (all.length === 0 || seen.has(path) || (status === "renamed" && seen.has(basePath(patch.file)))) {
      all.push([]);
      seen.clear();
    }
    all.at(-1)?.push(patch);
    seen.add(path);
  }
  return all;
}

/** Two files came to have one path: one was deleted, and the other took its place. */
function replace(occupant: ChangedFile, patch: FilePatch): ChangedFile | undefined {
  const [gone, kept] = patch.file.status === "deleted" ? [patch.file, occupant] : [occupant, patch.file];
  if (gone.status === "deleted" && kept.status === "added") return follow(gone, { ...patch, file: kept });
  return {
    ...kept,
    hunks: [],
    unavailable: "the series moves another file over it, and does not show how they differ",
  };
}

/** One file's change and then its next. `undefined` when they cancel out. */
function follow(first: ChangedFile, { file: second, line }: FilePatch): ChangedFile | undefined {
  const status = netStatus(first, second);
  if (!status) return undefined;
  const binary = first.kind === "binary" || second.kind === "binary";
  const unavailable =
    first.unavailable ??
    second.unavailable ??
    (binary && first.hunks.length + second.hunks.length > 0 ? "only some of its patches show it as text" : undefined);
  const hunks = unavailable === undefined ? composeHunks(first.hunks, second.hunks) : [];
  if (!hunks) {
    throw invalidAt(
      line,
      `this patch to ${JSON.stringify(second.path)} does not fit what an earlier one made of the file.`,
      "Give the patches in order and with none left out, or give one diff of the whole change.",
    );
  }
  const from = (first.modes ?? second.modes)?.from;
  const to = (second.modes ?? first.modes)?.to;
  const modes = from && to && from !== to && status !== "added" && status !== "deleted" ? { from, to } : undefined;
  if (status === "modified" && hunks.length === 0 && !modes && !binary && !unavailable) return undefined;
  return {
    path: status === "deleted" ? basePath(first) : second.path,
    ...((status === "renamed" || status === "copied") && { previousPath: basePath(first) }),
    status,
    kind: unavailable ? "text" : binary ? "binary" : second.hunks.length > 0 ? second.kind : first.kind,
    hunks,
    ...countLines(hunks),
    ...(modes && { modes }),
    ...(unavailable !== undefined && { unavailable }),
  };
}

function netStatus(first: ChangedFile, second: ChangedFile): ChangedFile["status"] | undefined {
  if (second.status === "deleted") return first.status === "added" || first.status === "copied" ? undefined : "deleted";
  if (first.status === "added") return "added";
  if (basePath(first) === second.path) return "modified";
  return first.status === "copied" || second.status === "copied" ? "copied" : "renamed";
}
