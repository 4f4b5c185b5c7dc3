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

/** A line, which stands for the declaration around it, or a range. */
interface Place {
  from: number;
  to?: number;
}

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

function rangeOf({ from, to }: Place, declarations: readonly Declaration[]): Required<Place> {
  if (to !== undefined) return { from, to };
  const around = enclosing(declarations, from);
  if (around && around.kind !== "type") return { from: around.line - LEAD_LINES, to: around.endLine };
  return { from: from - LEAD_LINES, to: from + PLAIN_LINES };
}

/** The ranges in the file's order, with no line twice and a mark for each gap. Each gets an even part of `share`. */
function listRanges(lines: readonly string[], ranges: readonly Required<Place>[], share: number): string {
  const rows: string[] = [];
  let shownTo = 0;
  let left = share - GAP.length;
  for (const [index, range] of ranges.toSorted((a, b) => a.from - b.from).entries()) {
    const from = Math.max(range.from, shownTo + 1);
    const { text, last } = excerpt(lines, from, range.to, left / (ranges.length - index) - GAP.length - 1);
    if (last < from) continue;
    const row = from > shownTo + 1 ? `${GAP}\n${text}` : text;
    rows.push(row);
    left -= row.length + 1;
    shownTo = last;
  }
  return [...rows, ...(shownTo < lines.length ? [GAP] : [])].join("\n");
}

/** A file that was asked for whole, and does not fit its share, is shown where the code map points. */
async function show(
  repository: Repository,
  codeMap: string,
  { path, text, whole, places }: Wanted,
  share: number,
): Promise<string> {
  const lines = splitLines(text);
  const heading = `## ${showPath(path)}\n`;
  const room = share - heading.length;
  const everything = { from: 1, to: lines.length };
  const chosen = [...places, ...mappedPlaces(codeMap, path)];
  if (chosen.length === 0 || (whole && excerpt(lines, 1, Infinity, room).last === lines.length))
    return heading + listRanges(lines, [everything], room);
  const declarations = await repository.outliner.outline(path, text);
  const ranges = chosen.map((place) => rangeOf(place, declarations));
  return heading + listRanges(lines, ranges, room);
}

/** Reads what a plan names, within the limits on files and characters. */
export async function readRelated(
  repository: Repository,
  limit: number,
  briefing: Briefing,
  named: readonly string[],
): Promise<{ paths: string[]; listings: string[] }> {
  const wanted = await wantedFiles(repository, limit, briefing, named);
  const shown = new Map<string, string>();
  let left = MAX_CHARS;
  // Shortest first, so that what a short file leaves of its share goes to the long ones.
  for (const [index, file] of wanted.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    const listing = await show(repository, briefing.codeMap, file, left / (wanted.length - index) - 2);
    shown.set(file.path, listing);
    left -= listing.length + 2;
  }
  const paths = wanted.map(({ path }) => path);
  return { paths, listings: paths.flatMap((path) => shown.get(path) ?? []) };
}
