import type { Declaration } from "../code-map/index.js";
import type { ChangedFile } from "../diff/change.js";
import { isProsePath, riskOf } from "./risk.js";
import { splitFile, tokensOf } from "./split.js";

/** What one review call reads. A large file's hunks are spread over several batches. */
export interface Batch {
  /** Counts from 1, riskiest first. */
  id: number;
  files: ChangedFile[];
  tokens: number;
  shard: number;
}

export type Outline = (file: ChangedFile) => Promise<readonly Declaration[]>;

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

function pack(parts: readonly ChangedFile[], limit: number): ChangedFile[][] {
  const groups: ChangedFile[][] = [];
  let tokens = 0;
  for (const part of parts) {
    const size = tokensOf([part]);
    const group = groups.at(-1);
    const fits = group && tokens + size <= limit && group.length < MAX_BATCH_FILES && group.at(-1)?.path !== part.path;
    if (fits) group.push(part);
    else groups.push([part]);
    tokens = fits ? tokens + size : size;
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

export async function planBatches(
  files: readonly ChangedFile[],
  limit: number,
  shards: number,
  outline: Outline,
): Promise<Batch[]> {
  const related = files.map((file) => ({ file, key: kinship(file.path) })).sort((a, b) => (a.key < b.key ? -1 : 1));
  const parts: ChangedFile[] = [];
  for (const { file } of related)
    parts.push(...(tokensOf([file]) <= limit ? [file] : splitFile(file, limit, await outline(file))));

  const batches = pack(parts, limit)
    .map((group) => ({ group, risk: Math.max(...group.map(riskOf)) }))
    .sort((a, b) => b.risk - a.risk)
    .map(({ group }, index) => ({ id: index + 1, files: group, tokens: tokensOf(group), shard: 1 }));
  assignShards(batches, shards);
  return batches;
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
