import type { ChangedFile } from "../../core/domain/diff/change.js";
import { PatchCursor } from "../../core/domain/diff/parse-cursor.js";
import { kindOfMode, readGitFile } from "../../core/domain/diff/parse-file.js";
import type { Lines } from "../../core/domain/diff/parse-hunks.js";
import type { ByteReader } from "./byte-reader.js";
import { MAX_COMPARED_BYTES } from "./content.js";
import type { Git } from "./git.js";

/** A changed file as git reports it. An id is all zeros where the file is absent, or git has not hashed it. */
export interface Compared {
  file: ChangedFile;
  baseId: string;
  headId: string;
}

interface RawRecord extends Omit<Compared, "file"> {
  baseMode: string;
  headMode: string;
  letter: string;
  names: Pick<ChangedFile, "path" | "previousPath">;
}

/** Every choice is spelled out, so that no setting of the user's moves a hunk away from where GitHub shows it. */
const FLAGS = `--raw --patch -z --no-abbrev --unified=3 --inter-hunk-context=0 --diff-algorithm=myers --indent-heuristic
  --find-renames -l1000 --no-ext-diff --no-textconv --no-color --src-prefix=a/ --dst-prefix=b/
  --submodule=short --ignore-submodules=dirty`.split(/\s+/);

const STATUSES: Record<string, ChangedFile["status"] | undefined> = { A: "added", D: "deleted", R: "renamed" };
const SECTION = "diff --git ";
const NO_MODE = "000000";

export function isNullId(id: string): boolean {
  return /^0+$/.test(id);
}

/** Runs `diff-tree` or `diff-index`, and reads its output one file at a time. */
export async function streamDiff(git: Git, command: readonly string[], paths: readonly string[]): Promise<Compared[]> {
  const running = git
    .with({ "core.bigFileThreshold": String(MAX_COMPARED_BYTES) })
    .start([...command, ...FLAGS, "--", ...paths]);
  try {
    const records = await readRecords(running.output);
    const sections = await readSections(running.output).catch(async (error: unknown) => {
      // Output that breaks off is a symptom: git's own failure is the better message.
      await running.output.take(Infinity);
      await running.finish();
      throw error;
    });
    await running.finish();
    return records.flatMap((record) => {
      // git writes a change between file, link and submodule as a deletion and an addition.
      const own = sections.get(record.names.path)?.splice(0, record.letter === "T" ? 2 : 1) ?? [];
      const onlyTouched = own.length === 0 && record.letter === "M" && isNullId(record.headId);
      return onlyTouched ? [] : [{ file: fileOf(record, own), baseId: record.baseId, headId: record.headId }];
    });
  } finally {
    await running.stop();
  }
}

async function readRecords(output: ByteReader): Promise<RawRecord[]> {
  const field = async (): Promise<string> => (await output.until("\0"))?.toString() ?? "";
  const records: RawRecord[] = [];
  for (let head; (head = await field()) !== "";) {
    const [baseMode = "", headMode = "", baseId = "", headId = "", [letter = ""] = ""] = head.slice(1).split(" ");
    const names = letter === "R" ? { previousPath: await field(), path: await field() } : { path: await field() };
    records.push({ baseMode, headMode, baseId, headId, letter, names });
  }
  return records;
}

async function readSections(output: ByteReader): Promise<Map<string, ChangedFile[]>> {
  const sections = new Map<string, ChangedFile[]>();
  // Every line of a hunk starts with a marker, so no file's text can pass for a header.
  for (let opening = "", bytes; (bytes = await output.until(`\n${SECTION}`)); opening = SECTION) {
    const file = readGitFile(new PatchCursor(`${opening}${bytes.toString()}\n`));
    if (file) sections.set(file.path, [...(sections.get(file.path) ?? []), file]);
  }
  return sections;
}

function fileOf({ baseMode, headMode, letter, names }: RawRecord, sections: readonly ChangedFile[]): ChangedFile {
  const kind = kindOfMode(headMode === NO_MODE ? baseMode : headMode);
  const unavailable = letter === "U" ? "it has an unresolved merge conflict" : "git gave no patch for it";
  return {
    ...names,
    status: STATUSES[letter] ?? "modified",
    kind: kind === "text" && sections.some((section) => section.kind === "binary") ? "binary" : kind,
    ...joinLines(sections),
    ...(sections.length === 0 && { unavailable }),
    ...(baseMode !== headMode &&
      ![baseMode, headMode].includes(NO_MODE) && { modes: { from: baseMode, to: headMode } }),
  };
}

function joinLines([first, second]: readonly ChangedFile[]): Lines {
  const additions = (first?.additions ?? 0) + (second?.additions ?? 0);
  const deletions = (first?.deletions ?? 0) + (second?.deletions ?? 0);
  const unavailable = first?.unavailable ?? second?.unavailable;
  if (unavailable !== undefined) return { additions, deletions, hunks: [], unavailable };
  if (!first || !second) return { additions, deletions, hunks: first?.hunks ?? [] };
  const removed = first.hunks.flatMap((hunk) => hunk.lines);
  const added = second.hunks.flatMap((hunk) => hunk.lines).map((line) => ({ ...line, oldLine: deletions + 1 }));
  return { additions, deletions, hunks: [{ lines: [...removed, ...added] }] };
}
