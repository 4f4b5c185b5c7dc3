import { type Declaration, enclosing } from "../code-map/index.js";
import { type ChangedFile, changedLines, type DiffLine } from "../diff/change.js";
import { showPath } from "../model/untrusted.js";
import type { Run } from "../prepare/prepare.js";
import type { Document } from "../repository/documents.js";
import { numbered } from "../repository/listing.js";
import { clip } from "../text/lines.js";

/** A file this small is shown whole. */
export const WHOLE_FILE_CHARS = 3000;
/** How far a hunk is widened, each way, toward the ends of its declaration. */
const MAX_WIDENING = 25;
/** The same, where no declaration is known. */
const PLAIN_WIDENING = 6;
const MAX_CONTEXT_LINE_CHARS = 400;

/** The head's lines to show around the hunks. A long declaration is shown near the change, and by its first line. */
function surroundings(part: ChangedFile, head: Document, declarations: readonly Declaration[]): Set<number> {
  if ((head.text?.length ?? Infinity) <= WHOLE_FILE_CHARS) return new Set(head.lines.map((_, index) => index + 1));
  const shown = new Set<number>();
  for (const { newLine } of changedLines(part.hunks)) {
    const around = enclosing(declarations, newLine);
    const reach =
      around && around.kind !== "type" ? MAX_WIDENING : around || declarations.length === 0 ? PLAIN_WIDENING : 0;
    const from = Math.max(newLine - reach, around?.line ?? 1);
    const to = Math.min(newLine + reach, around?.endLine ?? Infinity);
    for (let line = from; line <= to; line++) shown.add(line);
    if (around) shown.add(around.line);
  }
  return shown;
}

function headingOf(part: ChangedFile, whole: ChangedFile): string {
  const facts = [
    part.previousPath === undefined ? part.status : `${part.status} from ${showPath(part.previousPath)}`,
    part.modes && `mode ${part.modes.from} to ${part.modes.to}`,
    part.additions + part.deletions < whole.additions + whole.deletions &&
      "one part: its other changes are reviewed separately",
  ];
  return `## ${showPath(part.path)} (${facts.filter(Boolean).join("; ")})`;
}

/** A changed file as one numbered listing: its hunks, set in the code around them unless `lean`. */
export async function listFile(run: Run, part: ChangedFile, lean: boolean): Promise<string> {
  const whole = run.documents.changed.get(part.path) ?? part;
  const head = await run.documents.open(part.path, "head");
  const base = part.deletions > 0 ? await run.documents.open(part.path, "base") : undefined;
  const own = part.hunks.flatMap((hunk) => hunk.lines);
  const added = new Set(own.filter((line) => line.kind === "added").map((line) => line.newLine));
  const removedBefore = new Map<number, DiffLine[]>();
  for (const line of own.filter(({ kind }) => kind === "removed")) {
    const block = removedBefore.get(line.newLine) ?? [];
    block.push(line);
    removedBefore.set(line.newLine, block);
  }

  const shown = lean ? new Set<number>() : surroundings(part, head, await run.outline(part));
  // Another part's new lines would pass for old code here.
  for (const line of changedLines(whole.hunks)) if (line.kind === "added") shown.delete(line.newLine);
  for (const line of own) if (line.kind !== "removed") shown.add(line.newLine);

  const rows = [headingOf(part, whole)];
  let next = 1;
  for (const number of [...new Set([...shown, ...removedBefore.keys()])].sort((a, b) => a - b)) {
    const text = shown.has(number) ? head.lines[number - 1] : undefined;
    const removed = removedBefore.get(number) ?? [];
    if (text === undefined && removed.length === 0) continue;
    if (number > next) rows.push("…");
    for (const { oldLine } of removed) rows.push(numbered(oldLine, base?.lines[oldLine - 1] ?? "", "-"));
    if (text !== undefined)
      rows.push(added.has(number) ? numbered(number, text, "+") : numbered(number, clip(text, MAX_CONTEXT_LINE_CHARS)));
    next = text === undefined ? number : number + 1;
  }
  if (next <= head.lines.length) rows.push("…");
  return rows.join("\n");
}
