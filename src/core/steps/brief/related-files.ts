import { splitLines } from "../../domain/text/lines.js";
import { showPath } from "../../model/untrusted.js";
import { type Declaration, enclosing } from "../../repository/code-map/index.js";
import { excerpt } from "../../repository/listing.js";
import { tidyPath } from "../../repository/reader.js";
import type { Repository } from "../../repository/repository.js";
import { WHOLE_FILE_CHARS } from "./file-listing.js";
import type { Briefing } from "./stage.js";

const MAX_CHARS = 30_000;
/** A declaration's comment often holds its contract. */
const LEAD_LINES = 5;
/** How far an excerpt goes on from a line that no function holds. */
const PLAIN_LINES = 50;
const GAP = "…";
/** A gap's mark, on a line of its own. */
const MARK_CHARS = 2;
/** What a listing reserves for marks that it may not need. */
const SLACK_CHARS = 8;

/** A line, which stands for the declaration around it, or a range. */
interface Place {
  from: number;
  to?: number;
}

type Range = Required<Place>;

interface Wanted {
  path: string;
  text: string;
  /** Asked for with no line. */
  whole: boolean;
  places: Place[];
}

function mappedPlaces(codeMap: string, path: string): Place[] {
  const entry = codeMap.split(/\n(?! )/).find((text) => text.startsWith(`${path}\n`) || text.startsWith(`${path} (`));
  return [...(entry ?? "").matchAll(/^ +(\d+) /gm)].map(([, line]) => ({ from: Number(line) }));
}

async function wantedFiles(
  repository: Repository,
  limit: number,
  briefing: Briefing,
  named: readonly string[],
): Promise<Wanted[]> {
  const wanted = new Map<string, Wanted>();
  for (const name of named) {
    const [, typed = name, from, to] = /^(.+?):(\d+)(?:-(\d+))?$/.exec(name.trim()) ?? [];
    const path = tidyPath(typed);
    if (!wanted.has(path) && wanted.size === limit) continue;
    const content = await repository.reader.head.read(path);
    if (content.kind !== "text") continue;
    const own = briefing.files.find((file) => file.path === path);
    // The listing already holds all of it.
    if (own && (content.text.length <= WHOLE_FILE_CHARS || own.additions === splitLines(content.text).length)) continue;
    const file = wanted.get(path) ?? { path, text: content.text, whole: false, places: [] };
    if (from === undefined) file.whole = true;
    else file.places.push({ from: Number(from), to: to === undefined ? undefined : Number(to) });
    wanted.set(path, file);
  }
  return [...wanted.values()];
}

function rangeOf({ from, to }: Place, declarations: readonly Declaration[]): Range {
  if (to !== undefined) return { from, to };
  const around = enclosing(declarations, from);
  if (around && around.kind !== "type") return { from: around.line - LEAD_LINES, to: around.endLine };
  return { from: from - LEAD_LINES, to: from + PLAIN_LINES };
}

/** Shares of `total`. Each gets what it needs or an even part, and what the small ones leave goes to the large. */
function divide(total: number, needs: readonly number[]): number[] {
  const shares = needs.map(() => 0);
  let left = total;
  for (const [done, [index, need]] of [...needs.entries()].sort((a, b) => a[1] - b[1]).entries()) {
    left -= shares[index] = Math.min(need, left / (needs.length - done));
  }
  return shares;
}

/** The ranges in the file's order, inside the file, and with no line twice. */
function joinRanges(ranges: readonly Range[], lineCount: number): Range[] {
  const joined: Range[] = [];
  for (const range of ranges.toSorted((a, b) => a.from - b.from)) {
    const [from, to] = [Math.max(range.from, 1), Math.min(range.to, lineCount)];
    const last = joined.at(-1);
    if (last && from <= last.to + 1) last.to = Math.max(last.to, to);
    else if (from <= to) joined.push({ from, to });
  }
  return joined;
}

/** A file's ranges, with a mark for each gap. A range that does not fit says what is missing. */
function listRanges(
  path: string,
  lines: readonly string[],
  ranges: readonly Range[],
  share: number,
  lookUps: boolean,
): string {
  const heading = `## ${showPath(path)}`;
  const cut = (from: number, to: number): string =>
    `${GAP} lines ${from}-${to} did not fit${lookUps ? `: read_file gives them, with startLine ${from}` : ""}`;
  const needs = ranges.map(({ from, to }) => excerpt(lines, from, to, Infinity).text.length + 1 + MARK_CHARS);
  const shares = divide(share - heading.length - MARK_CHARS, needs);
  const rows = [heading];
  for (const [index, { from, to }] of ranges.entries()) {
    const [room = 0, need = 0] = [shares[index], needs[index]];
    const { text, last } = excerpt(lines, from, to, room < need ? room - MARK_CHARS - cut(to, to).length : Infinity);
    if (from > 1 && rows.at(-1)?.startsWith(GAP) === false) rows.push(GAP);
    rows.push(...(text ? [text] : []), ...(last < to ? [cut(last + 1, to)] : []));
  }
  if (ranges.at(-1)?.to !== lines.length && rows.at(-1)?.startsWith(GAP) === false) rows.push(GAP);
  return rows.join("\n");
}

/** A file that was asked for whole, and does not fit its share, is shown where the code map points. */
async function show(
  repository: Repository,
  briefing: Briefing,
  { path, text, whole, places }: Wanted,
  share: number,
): Promise<string> {
  const lines = splitLines(text);
  const list = (ranges: readonly Range[], room: number): string =>
    listRanges(path, lines, joinRanges(ranges, lines.length), room, briefing.lookUps.length > 0);
  const everything = [{ from: 1, to: lines.length }];
  const chosen = [...places, ...mappedPlaces(briefing.codeMap, path)];
  if (chosen.length === 0 || (whole && list(everything, Infinity).length + SLACK_CHARS <= share))
    return list(everything, share);
  const declarations = await repository.outliner.outline(path, text);
  return list(
    chosen.map((place) => rangeOf(place, declarations)),
    share,
  );
}

/** Reads what a plan names, within the limits on files and characters. */
export async function readRelated(
  repository: Repository,
  limit: number,
  briefing: Briefing,
  named: readonly string[],
): Promise<{ paths: string[]; listings: string[] }> {
  const wanted = await wantedFiles(repository, limit, briefing, named);
  const needs = await Promise.all(
    wanted.map(async (file) => (await show(repository, briefing, file, Infinity)).length),
  );
  const shares = divide(
    MAX_CHARS,
    needs.map((need) => need + SLACK_CHARS),
  );
  const listings = await Promise.all(wanted.map((file, index) => show(repository, briefing, file, shares[index] ?? 0)));
  return { paths: wanted.map(({ path }) => path), listings };
}
