import type { ChangedFile } from "../../domain/diff/change.js";
import { groupBy } from "../../domain/text/group.js";
import type { Repository } from "../../repository/repository.js";
import { clustersOf } from "./clusters.js";
import { isProsePath, riskOf } from "./risk.js";
import { splitFile, tokensOf } from "./split.js";

/** What one review call reads. A large file's hunks are spread over several batches. */
export interface Batch {
  /** Counts from 1, riskiest first. */
  id: number;
  files: ChangedFile[];
  /** For each of those that is only a part of its file, the range of the file's changed lines that it holds. */
  parts: { path: string; range: string }[];
  tokens: number;
  shard: number;
}

type Outline = Repository["outline"];

/** Past this many files a reviewer skims, however small they are. */
const MAX_BATCH_FILES = 60;

/** Sorts a file beside its neighbours, its test and its header; prose goes last. */
function kinship(path: string): string {
  const stem = path
    .replace(/(^|\/)(src|lib|main|tests?|__tests__|specs?|include)(?=\/)/g, "")
    .replace(/\.[^./]+$/, "")
    .replace(/(?<=^|\/)test_(?=[^/]+$)|[._-](tests?|spec)$|(?<=[a-z\d])Tests?$/, "")
    .replace(/^\//, "");
  return `${Number(isProsePath(path))}${stem}\0${path}`;
}

/** Fills batches in order, and keeps each cluster of related files whole. */
async function pack(parts: readonly ChangedFile[], limit: number, outline: Outline): Promise<ChangedFile[][]> {
  const sizes = new Map(parts.map((part) => [part, tokensOf([part])]));
  const fits = (group: readonly ChangedFile[]): boolean =>
    group.length <= MAX_BATCH_FILES &&
    group.reduce((sum, part) => sum + (sizes.get(part) ?? 0), 0) <= limit &&
    new Set(group.map(({ path }) => path)).size === group.length;
  const groups: ChangedFile[][] = [];
  for (const cluster of await clustersOf(parts, outline, fits)) {
    const group = groups.at(-1);
    if (group && fits([...group, ...cluster])) group.push(...cluster);
    else groups.push(cluster);
  }
  return groups;
}

/** The largest batch goes to the shard that has least, so every runner works out the same even shares. */
function assignShards(batches: readonly Batch[], count: number): void {
  const loads = Array.from({ length: count }, () => 0);
  for (const batch of batches.toSorted((a, b) => b.tokens - a.tokens || a.id - b.id)) {
    const lightest = loads.indexOf(Math.min(...loads));
    loads[lightest] = (loads[lightest] ?? 0) + batch.tokens;
    batch.shard = lightest + 1;
  }
}

/** Names a part among the reviewed patches. It holds the whole patch's digest, so any change to the file voids it. */
export function partId(patchDigest: string, range: string): string {
  return `${patchDigest}:${range}`;
}

/**
 * `done` has, by path, the ranges that earlier runs reviewed. Those parts are left out. Files for which `kindOf` differs
 * share no batch.
 */
export async function planBatches(
  files: readonly ChangedFile[],
  limit: number,
  shards: number,
  outline: Outline,
  done: ReadonlyMap<string, readonly string[]> = new Map(),
  kindOf: (path: string) => string = () => "",
): Promise<Batch[]> {
  const related = files.map((file) => ({ file, key: kinship(file.path) })).sort((a, b) => (a.key < b.key ? -1 : 1));
  const parts: ChangedFile[] = [];
  const ranges = new Map<ChangedFile, string>();
  for (const { file } of related) {
    if (tokensOf([file]) <= limit) {
      parts.push(file);
      continue;
    }
    let end = 0;
    for (const part of splitFile(file, limit, await outline(file))) {
      const start = end + 1;
      end += part.additions + part.deletions;
      const range = `${start}-${end}`;
      ranges.set(part, range);
      if (!done.get(file.path)?.includes(range)) parts.push(part);
    }
  }
  const partsIn = (group: readonly ChangedFile[]): Batch["parts"] =>
    group.flatMap((part) => {
      const range = ranges.get(part);
      return range === undefined ? [] : { path: part.path, range };
    });

  const groups: ChangedFile[][] = [];
  for (const alike of groupBy(parts, ({ path }) => [kindOf(path)]).values())
    groups.push(...(await pack(alike, limit, outline)));
  const batches = groups
    .map((group) => ({ group, risk: Math.max(...group.map(riskOf)) }))
    .sort((a, b) => b.risk - a.risk)
    .map(({ group }, index) => ({
      id: index + 1,
      files: group,
      parts: partsIn(group),
      tokens: tokensOf(group),
      shard: 1,
    }));
  assignShards(batches, shards);
  return batches;
}

/** The ranges that `partId`s name among these ids, by the digest of their patch. */
export function rangesAmong(ids: Iterable<string>): Map<string, string[]> {
  const ranges = new Map<string, string[]>();
  for (const id of ids) {
    const [patchDigest = "", range] = id.split(":");
    if (range !== undefined) ranges.set(patchDigest, [...(ranges.get(patchDigest) ?? []), range]);
  }
  return ranges;
}

/** Smaller pieces of a batch that was too long for the model; the batch itself if it is down to one line. */
export async function halve(files: readonly ChangedFile[], outline: Outline): Promise<ChangedFile[][]> {
  const [only] = files;
  if (only && files.length === 1) {
    return splitFile(only, Math.ceil(tokensOf(files) * 0.6), await outline(only)).map((part) => [part]);
  }
  const middle = Math.ceil(files.length / 2);
  return [files.slice(0, middle), files.slice(middle)];
}
