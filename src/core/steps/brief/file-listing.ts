import { addedLines, type ChangedFile, changedLines, type DiffLine } from "../../domain/diff/change.js";
import { isTestPath } from "../../domain/paths/language.js";
import { groupBy } from "../../domain/text/group.js";
import { clip } from "../../domain/text/lines.js";
import { oncePerKey } from "../../domain/text/memoise.js";
import { showPath } from "../../model/untrusted.js";
import { type Declaration, enclosing } from "../../repository/code-map/index.js";
import type { Document } from "../../repository/documents.js";
import { numbered } from "../../repository/listing.js";
import type { Places } from "../../repository/place.js";
import type { Repository } from "../../repository/repository.js";

/** A file this small is shown whole. */
export const WHOLE_FILE_CHARS = 3000;
/** How far a hunk is widened, each way, toward the ends of its declaration: the first of these that the batch affords. */
const WIDENINGS = [25, 16, 10, 6];
/** What widening may add to a batch. Many scattered edits would otherwise be lost in several times as much old code. */
const AFFORDED = { chars: 6000, shareOfListing: 0.5 };
/** How far a hunk is widened, each way, where no function is known to hold it. */
const PLAIN_WIDENING = 6;
const MAX_CONTEXT_LINE_CHARS = 400;

/** The head's lines to show around the hunks. A long declaration is shown near the change, and by its first line. */
function surroundings(
  part: ChangedFile,
  head: Document,
  declarations: readonly Declaration[],
  widening: number,
): Set<number> {
  if ((head.text?.length ?? Infinity) <= WHOLE_FILE_CHARS) return new Set(head.lines.map((_, index) => index + 1));
  const shown = new Set<number>();
  for (const { newLine } of changedLines(part.hunks)) {
    const around = enclosing(declarations, newLine);
    const plain = around || declarations.length === 0 ? Math.min(PLAIN_WIDENING, widening) : 0;
    const reach = isTestPath(part.path) ? 0 : around && around.kind !== "type" ? widening : plain;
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

/** The numbers of a file's added lines. They are kept, since each part of a large file asks for the whole's. */
const addedIn = oncePerKey(
  (file: ChangedFile) => new Set(addedLines(file.hunks).map((line) => line.newLine)),
  new WeakMap(),
);

/** A changed file as one numbered listing: its hunks, set in the code around them unless `widening` is absent. */
type Listing = (widening?: number) => string;

async function listingOf(repository: Repository, part: ChangedFile, lean: boolean): Promise<Listing> {
  const whole = repository.documents.changed.get(part.path) ?? part;
  const head = await repository.documents.open(part.path, "head");
  const base = part.deletions > 0 ? await repository.documents.open(part.path, "base") : undefined;
  const own = part.hunks.flatMap((hunk) => hunk.lines);
  const added = addedIn(part);
  const removedBefore = groupBy(own, ({ kind, newLine }) => (kind === "removed" ? [newLine] : []));

  const declarations = lean ? [] : await repository.outline(part);
  const ownLines = new Set(own.flatMap((line) => (line.kind === "removed" ? [] : line.newLine)));
  // Another part's new lines would pass for old code here.
  const isContext = (line: number): boolean => !ownLines.has(line) && !addedIn(whole).has(line);

  // Most widenings of most files show the same lines as the one before, and those are not rendered again.
  let last: { context: string; text: string } | undefined;
  return (widening) => {
    const context =
      widening === undefined ? [] : [...surroundings(part, head, declarations, widening)].filter(isContext);
    if (last?.context !== context.join()) {
      const shown = new Set([...ownLines, ...context]);
      const rows = rowsOf({ head, base, added, removedBefore }, shown);
      last = { context: context.join(), text: [headingOf(part, whole), ...rows].join("\n") };
    }
    return last.text;
  };
}

interface Sides {
  head: Document;
  base: Document | undefined;
  added: ReadonlySet<number>;
  removedBefore: ReadonlyMap<number, DiffLine[]>;
}

function rowsOf({ head, base, added, removedBefore }: Sides, shown: ReadonlySet<number>): string[] {
  const rows: string[] = [];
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
  return rows;
}

/** A batch's files, with as much of the code around their hunks as it affords, and none if `lean`. */
export async function listFiles(repository: Repository, files: readonly ChangedFile[], lean: boolean): Promise<string> {
  const listings = await Promise.all(files.map((file) => listingOf(repository, file, lean)));
  const listAll = (widening?: number): string => listings.map((list) => list(widening)).join("\n\n");
  if (lean) return listAll();
  let listing = listAll(0);
  const most = listing.length + Math.max(AFFORDED.chars, listing.length * AFFORDED.shareOfListing);
  for (const widening of WIDENINGS) {
    listing = listAll(widening);
    if (listing.length <= most) break;
  }
  return listing;
}

/** A file's changed lines and nothing around them, for a stage that takes in many batches at once. */
export async function listChanges({ documents }: Places, part: ChangedFile): Promise<string> {
  const [head, base] = [await documents.open(part.path, "head"), await documents.open(part.path, "base")];
  const rows = changedLines(part.hunks).map(({ kind, oldLine, newLine }) =>
    kind === "added"
      ? numbered(newLine, head.lines[newLine - 1] ?? "", "+")
      : numbered(oldLine, base.lines[oldLine - 1] ?? "", "-"),
  );
  return [headingOf(part, documents.changed.get(part.path) ?? part), ...rows].join("\n");
}
