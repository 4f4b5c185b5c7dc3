// Finds a withheld file's text under another name. It compares lines, and not git's similarity of whole files, so
// that it also sees a paste or an excerpt, and works for a patch, an untracked file and a review without git.
import { chunksOf } from "../domain/text/group.js";
import { isComment } from "./code-map/source-lines.js";
import { addedLines, basePath, type ChangedFile } from "../domain/diff/change.js";
import type { PrContext } from "../ports/repository.js";
import { splitLines } from "../domain/text/lines.js";
import type { PathMatcher } from "../domain/paths/globs.js";
import { languageOf } from "../domain/paths/language.js";

const READS_AT_ONCE = 16;
/** Less than this in common can be chance, unless it is most of both files. */
const MIN_SHARED_CHARS = 200;
const COPIED_SHARE = 0.5;
/** A file that the change deletes is the likely source of a new one, so less is asked of it. */
const MOVED_SHARE = 0.2;
/** A line that more withheld files hold says little about which was copied. The bound keeps the work linear. */
const MAX_SOURCES_OF_LINE = 8;
/** A file too large to read is searched for this many lines of each changed file. */
const SAMPLED_LINES = 10;
const MAX_SAMPLES = 2_000;
const MAX_SAMPLE_CHARS = 200;
const MAX_SAMPLE_MATCHES = 100_000;
const IMPORT = /^(?:import|from|package|use|using|#include)\s/;

interface Source {
  path: string;
  chars: number;
}

/** The lines that tell one file from another. Unrelated code shares its licence header, imports and brackets. */
function tellingLines(path: string, lines: readonly string[]): string[] {
  const code = languageOf(path) !== undefined;
  return [...new Set(lines.map((line) => line.trim()))].filter(
    (line) => /[\p{L}\p{N}]/u.test(line) && !(code && (isComment(line) || IMPORT.test(line))),
  );
}

function charsOf(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + line.length, 0);
}

function addedBy(file: ChangedFile): string[] {
  const added = addedLines(file.hunks).map((line) => line.text);
  return tellingLines(file.path, added);
}

/**
 * For each changed file that takes its text from a withheld one, that one's path. Only the base is a source: an
 * author could otherwise keep any file from the model by adding its twin under a withheld name.
 */
export async function findCopies({ change, base }: PrContext, isWithheld: PathMatcher): Promise<Map<string, string>> {
  const copies = new Map<string, string>();
  const files = change.files.filter((file) => file.additions > 0 && ![file.path, basePath(file)].some(isWithheld));
  if (files.length === 0) return copies;
  // Where each read is a request, only the files that the change touches are read.
  const touched = change.files.filter((file) => file.status !== "added").map(basePath);
  const withheld = (base.metered ? touched : await base.list()).filter(isWithheld);
  if (withheld.length === 0) return copies;

  const added = new Map(files.map((file) => [file, addedBy(file)]));
  const wanted = new Set([...added.values()].flat());
  const sourcesOf = new Map<string, Source[]>();
  const large = new Set<string>();
  // In order, so that the same change always names the same source.
  for (const paths of chunksOf(withheld, READS_AT_ONCE)) {
    const reading = paths.map(async (path) => ({ path, content: await base.read(path) }));
    for (const { path, content } of await Promise.all(reading)) {
      if (content.kind === "too_large") large.add(path);
      if (content.kind !== "text") continue;
      const lines = tellingLines(path, splitLines(content.text));
      const source = { path, chars: charsOf(lines) };
      for (const line of lines.filter((each) => wanted.has(each))) {
        const sources = sourcesOf.get(line) ?? [];
        if (sources.length < MAX_SOURCES_OF_LINE) sourcesOf.set(line, [...sources, source]);
      }
    }
  }

  const deleted = new Set(change.files.filter((file) => file.status === "deleted").map((file) => file.path));
  for (const [file, lines] of added) {
    const shared = new Map<Source, number>();
    for (const line of lines) {
      for (const source of sourcesOf.get(line) ?? []) shared.set(source, (shared.get(source) ?? 0) + line.length);
    }
    const own = charsOf(lines);
    const [source] =
      [...shared].find(([{ path, chars }, common]) =>
        common < MIN_SHARED_CHARS
          ? file.status === "added" && common >= COPIED_SHARE * Math.max(own, chars)
          : common >= (deleted.has(path) ? MOVED_SHARE : COPIED_SHARE) * Math.min(own, chars),
      ) ?? [];
    if (source) copies.set(file.path, source.path);
  }
  return large.size === 0 ? copies : new Map([...(await copiesOfLarge(base, large, added)), ...copies]);
}

async function copiesOfLarge(
  base: PrContext["base"],
  large: ReadonlySet<string>,
  added: ReadonlyMap<ChangedFile, readonly string[]>,
): Promise<[copy: string, source: string][]> {
  const samples = [...added]
    .map(([{ path }, lines]) => ({ path, lines, chars: charsOf(lines) }))
    .filter(({ chars }) => chars >= MIN_SHARED_CHARS)
    .sort((a, b) => b.chars - a.chars)
    .slice(0, MAX_SAMPLES / SAMPLED_LINES)
    .map(({ path, lines }) => {
      const stride = Math.ceil(lines.length / SAMPLED_LINES);
      return { path, lines: lines.filter((_, index) => index % stride === 0) };
    });
  const terms = samples.flatMap(({ lines }) => lines.map((line) => line.slice(0, MAX_SAMPLE_CHARS)));
  const { matches } = await base.search({ terms, where: (path) => large.has(path), limit: MAX_SAMPLE_MATCHES });
  const sourceOf = new Map(matches.map(({ path, text }) => [text.trim(), path]));
  return samples.flatMap(({ path, lines }): [string, string][] => {
    const sources = lines.flatMap((line) => sourceOf.get(line) ?? []);
    return sources[0] !== undefined && sources.length >= COPIED_SHARE * lines.length ? [[path, sources[0]]] : [];
  });
}
