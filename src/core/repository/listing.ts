import { MAX_LINE_CHARS } from "../domain/limits.js";
import { clip } from "../domain/text/lines.js";

/** Stands for a NUL byte, which some endpoints refuse and no model can copy. */
export const NUL_SIGN = "␀";

/** A line as the model sees it: `12+ added`, `12- removed` or `12  unchanged`. */
export function numbered(line: number, text: string, marker: "+" | "-" | " " = " "): string {
  return `${line}${marker} ${clip(text, MAX_LINE_CHARS).replaceAll("\0", NUL_SIGN)}`.trimEnd();
}

/** The lines from `from` to `to`, as many as fit in `maxChars`, and the number of the last of them. */
export function excerpt(
  lines: readonly (string | undefined)[],
  from: number,
  to: number,
  maxChars: number,
): { text: string; last: number } {
  const shown: string[] = [];
  let chars = 0;
  let last = Math.max(from, 1) - 1;
  while (last < Math.min(to, lines.length)) {
    const text = lines[last];
    const row = text === undefined ? "" : `${numbered(last + 1, text)}\n`;
    if (chars + row.length > maxChars) break;
    shown.push(row);
    chars += row.length;
    last++;
  }
  return { text: shown.join("").trimEnd(), last };
}

/** Paths one by one while they are few, otherwise counted by folder, at the finest depth that fits. */
export function collapsePaths(paths: readonly string[], maxEntries: number): string[] {
  if (paths.length <= maxEntries) return [...paths];
  const byFolder = (depth: number, most = maxEntries): string[] | undefined => {
    const groups = new Map<string, { first: string; count: number }>();
    for (const path of paths) {
      const folder = path.split("/").slice(0, -1).slice(0, depth).join("/") || ".";
      const { first, count } = groups.get(folder) ?? { first: path, count: 0 };
      groups.set(folder, { first, count: count + 1 });
      if (groups.size > most) return undefined;
    }
    return [...groups].map(([folder, { first, count }]) => (count === 1 ? first : `${folder}/ (${count} files)`));
  };
  const entries = byFolder(Infinity) ?? byFolder(4) ?? byFolder(3) ?? byFolder(2) ?? byFolder(1, Infinity) ?? [];
  const rest = entries.length - maxEntries;
  return rest > 0 ? [...entries.slice(0, maxEntries), `… and ${rest} more`] : entries;
}
