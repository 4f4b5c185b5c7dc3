import { type ChangedFile, changedLines } from "../../domain/diff/change.js";
import { isTestPath } from "../../domain/paths/language.js";
import { groupBy } from "../../domain/text/group.js";
import { holding, ownName } from "../../repository/code-map/declaration.js";
import type { Repository } from "../../repository/repository.js";
import { isProsePath } from "./risk.js";

/** With more files than this, only their folders decide what is reviewed together. */
const MAX_FILES = 400;
/** A name that more files than this use or declare ties none of them together. */
const MAX_SHARERS = 8;
const WORD = /[\p{L}_$][\p{L}\p{N}_$]{3,}/gu;

/**
 * Groups the files whose changes refer to each other: one changes a declaration, and another's changed lines use its
 * name. The closest ties are joined first, for as long as a group `fits`. Groups keep the order of their first files.
 */
export async function clustersOf(
  files: readonly ChangedFile[],
  outline: Repository["outline"],
  fits: (group: readonly ChangedFile[]) => boolean,
): Promise<ChangedFile[][]> {
  if (files.length > MAX_FILES || fits(files)) return files.map((file) => [file]);
  const sources = [];
  for (const [index, file] of files.entries()) {
    const [lines, declarations] = [changedLines(file.hunks), await outline(file)];
    const declares = new Set(lines.flatMap(({ newLine }) => holding(declarations, newLine).map(ownName)));
    const uses = new Set(isProsePath(file.path) ? [] : lines.flatMap(({ text }) => text.match(WORD) ?? []));
    sources.push({ index, declares, uses, weight: isTestPath(file.path) ? 0.1 : 1 });
  }

  const users = groupBy(sources, ({ uses }) => [...uses]);
  const ties = new Map<string, { from: number; to: number; strength: number }>();
  for (const [name, owners] of groupBy(sources, ({ declares }) => [...declares])) {
    const sharers = users.get(name) ?? [];
    if (owners.length > 2 || sharers.length > MAX_SHARERS) continue;
    for (const owner of owners) {
      for (const user of sharers.filter((each) => !owners.includes(each))) {
        const [from, to] = [Math.min(owner.index, user.index), Math.max(owner.index, user.index)];
        const strength = (ties.get(`${from} ${to}`)?.strength ?? 0) + owner.weight * user.weight;
        ties.set(`${from} ${to}`, { from, to, strength });
      }
    }
  }

  const groups = files.map((file) => [file]);
  for (const { from, to } of [...ties.values()].sort((a, b) => b.strength - a.strength)) {
    const [first = [], second = []] = [groups[from], groups[to]];
    const both = [...first, ...second];
    if (first === second || !fits(both)) continue;
    for (const [index, group] of groups.entries()) if (group === first || group === second) groups[index] = both;
  }
  return [...new Set(groups)];
}
