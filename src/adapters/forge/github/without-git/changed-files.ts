import { structuredPatch } from "diff";
import { z } from "zod/v3";
import { basePath, type ChangedFile, type Hunk } from "../../../../core/domain/diff/change.js";
import { countLines, hunkOf } from "../../../../core/domain/diff/compare.js";
import { kindOfMode } from "../../../../core/domain/diff/parse-file.js";
import { parseHunks } from "../../../../core/domain/diff/parse.js";
import { hasCode } from "../../../../core/domain/errors.js";
import { MAX_FILE_BYTES } from "../../../../core/domain/limits.js";
import { isSourcePath } from "../../../../core/domain/paths/language.js";
import type { GitHub } from "../client.js";
import { shaped } from "../github-error.js";
import type { GitHubPull } from "../pull-request.js";
import type { Entry, Snapshot } from "./snapshot.js";

/** Each takes up to two of the 1,000 requests that a workflow's token has in an hour. */
const MAX_REBUILT_FILES = 100;
/** Comparing two long texts that share little takes quadratic time. */
const COMPARE_TIMEOUT_MS = 3000;

const listedSchema = z.object({
  filename: z.string(),
  previous_filename: z.string().nullish(),
  status: z.string(),
  sha: z.string().nullish(),
  additions: z.number(),
  deletions: z.number(),
  patch: z.string().nullish(),
});

type Listed = z.infer<typeof listedSchema>;

/** The commits say what changed. GitHub's list adds renames, and the patches that it has. */
export async function changedFiles(
  github: GitHub,
  pull: GitHubPull,
  base: Snapshot,
  head: Snapshot,
): Promise<ChangedFile[]> {
  const query = { owner: pull.owner, repo: pull.repo, pull_number: pull.number, per_page: 100 };
  const [found, pages] = await Promise.all([
    differencesOf(base, head),
    github.paginate(github.rest.pulls.listFiles, query),
  ]);
  const differences = new Map(found.map((difference) => [difference.path, difference]));

  const listed = new Map<string, Listed>();
  for (const item of shaped(z.array(listedSchema), pages, "the changed files")) {
    const difference = differences.get(item.filename);
    // After a push, the list describes other contents.
    if (!difference || (item.status === "removed" ? undefined : item.sha) !== difference.after?.sha) continue;
    if (item.previous_filename) {
      const source = differences.get(item.previous_filename);
      if (!source || source.after || difference.before) continue;
      difference.before = source.before;
      differences.delete(source.path);
    }
    listed.set(item.filename, item);
  }

  const files: ChangedFile[] = [];
  const patchless: ChangedFile[] = [];
  for (const difference of differences.values()) {
    const file = outlineOf(difference);
    const unchanged = file.kind !== "text" || difference.before?.sha === difference.after?.sha;
    const hunks = unchanged ? [] : hunksOf(listed.get(file.path));
    if (hunks) files.push({ ...file, hunks, ...countLines(hunks) });
    else patchless.push(file);
  }

  patchless.sort((a, b) => Number(isSourcePath(b.path)) - Number(isSourcePath(a.path)));
  const rebuilt = await Promise.all(patchless.slice(0, MAX_REBUILT_FILES).map((file) => rebuild(file, base, head)));
  const unavailable = `GitHub's API gives no patch for it, and without git only ${MAX_REBUILT_FILES} such files are compared`;
  const rest = patchless.slice(MAX_REBUILT_FILES).map((file) => ({ ...file, unavailable }));
  return [...files, ...rebuilt, ...rest].sort((a, b) => (a.path < b.path ? -1 : 1));
}

function outlineOf({ path, before, after }: Difference): ChangedFile {
  const renamed = before !== undefined && before.path !== path;
  return {
    path,
    ...(renamed && { previousPath: before.path }),
    status: renamed ? "renamed" : before && after ? "modified" : after ? "added" : "deleted",
    kind: kindOfMode((after ?? before)?.mode),
    ...(before && after && before.mode !== after.mode && { modes: { from: before.mode, to: after.mode } }),
    hunks: [],
    additions: 0,
    deletions: 0,
  };
}

/** Nothing for a patch that is absent or not whole. */
function hunksOf(listed: Listed | undefined): Hunk[] | undefined {
  if (!listed?.patch) return undefined;
  try {
    const hunks = parseHunks(listed.patch);
    const { additions, deletions } = countLines(hunks);
    return additions === listed.additions && deletions === listed.deletions ? hunks : undefined;
  } catch (error) {
    if (hasCode(error, "DIFF_INVALID")) return undefined;
    throw error;
  }
}

async function rebuild(file: ChangedFile, base: Snapshot, head: Snapshot): Promise<ChangedFile> {
  const sides = await Promise.all([base.read(basePath(file)), head.read(file.path)]);
  if (sides.some(({ kind }) => kind === "too_large")) {
    return {
      ...file,
      unavailable: `GitHub's API gives no patch for it, and it is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB`,
    };
  }
  const [before = "", after = ""] = sides.map((side) => (side.kind === "text" ? side.text : ""));
  if (sides.some(({ kind }) => kind === "binary")) {
    // A NUL byte added to a text file must not take it out of the review unnoticed.
    return before + after === ""
      ? { ...file, kind: "binary" }
      : { ...file, unavailable: "it is text on one side only" };
  }
  if (before === after && after.includes("\uFFFD")) {
    return { ...file, unavailable: "it changed only in bytes that are not UTF-8; save it as UTF-8" };
  }
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, timeout: COMPARE_TIMEOUT_MS });
  if (!patch)
    return { ...file, unavailable: "GitHub's API gives no patch for it, and comparing its sides took too long" };
  const hunks = patch.hunks.map((hunk) => hunkOf(hunk.oldStart, hunk.newStart, hunk.lines));
  return { ...file, hunks, ...countLines(hunks) };
}

/** A path whose file is not the same in two commits. At least one side is there. */
interface Difference {
  path: string;
  before?: Entry;
  after?: Entry;
}

/** Unlike GitHub's list of a pull request's files, this has no limit, and cannot describe a later push. */
async function differencesOf(base: Snapshot, head: Snapshot, folder = ""): Promise<Difference[]> {
  const [old, now] = await Promise.all([base.folder(folder), head.folder(folder)]);
  const found = [...new Set([...old.keys(), ...now.keys()])].map(async (path): Promise<Difference[]> => {
    const sides = [old.get(path), now.get(path)];
    if (sides[0]?.sha === sides[1]?.sha && sides[0]?.mode === sides[1]?.mode) return [];
    const [before, after] = sides.map((entry) => (entry?.type === "tree" ? undefined : entry));
    const inside = sides.some((entry) => entry?.type === "tree") ? await differencesOf(base, head, path) : [];
    return before || after ? [{ path, before, after }, ...inside] : inside;
  });
  return (await Promise.all(found)).flat();
}
