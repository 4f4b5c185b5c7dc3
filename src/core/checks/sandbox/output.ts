// What becomes of a check's output before anyone reads it.
import { stripVTControlCharacters } from "node:util";
import { plural, splitLines } from "../../domain/text/lines.js";
import { visible } from "../../domain/text/plain-text.js";
import type { Tree } from "../../ports/repository.js";
import type { Redactor } from "../../ports/secrets.js";

/** A check that prints more is stopped. */
export const MAX_OUTPUT_BYTES = 2 * 2 ** 20;
/** Compilers put the cause first and test runners put it last, so both ends are kept. */
const KEPT_AT_EACH_END = 11_000;
const PAGE_CHARS = 8000;
/** A shorter line is too likely to stand in the output for another reason. */
const MIN_SECRET_LINE_CHARS = 8;

/** The lines of these files that hold a secret, each with its redacted form. */
export async function secretLinesOf(
  tree: Tree,
  paths: readonly string[],
  redactor: Redactor,
): Promise<Map<string, string>> {
  const lines = new Map<string, string>();
  for (const path of paths) {
    const content = await tree.read(path);
    if (content.kind !== "text") continue;
    const redacted = splitLines(await redactor.redact(content.text));
    for (const [index, line] of splitLines(content.text).entries()) {
      const masked = redacted[index] ?? "";
      if (line !== masked && line.trim().length >= MIN_SECRET_LINE_CHARS) lines.set(line.trim(), masked.trim());
    }
  }
  return lines;
}

/**
 * The output is redacted whole and then cut, because a slice of a key does not look like one. A line of a secret that a
 * tool echoes may not either, so `secretLines` are replaced first.
 */
export async function tidyOutput(
  raw: string,
  redactor: Redactor,
  secretLines: ReadonlyMap<string, string>,
): Promise<{ output: string; truncated: boolean }> {
  let plain = stripVTControlCharacters(raw);
  for (const [line, masked] of secretLines) plain = plain.replaceAll(line, () => masked);
  const text = visible(await redactor.redact(plain)).trimEnd();
  const left = text.length - 2 * KEPT_AT_EACH_END;
  if (left <= 0) return { output: text, truncated: false };
  const start = text.slice(0, KEPT_AT_EACH_END).replace(/[\uD800-\uDBFF]$/, "");
  const end = text.slice(-KEPT_AT_EACH_END).replace(/^[\uDC00-\uDFFF]/, "");
  return { output: `${start}\n[${plural(left, "character")} left out]\n${end}`, truncated: true };
}

/** At least one page. A page ends at a line's end where one is near. */
export function pagesOf(output: string): string[] {
  const pages: string[] = [];
  let rest = output;
  while (rest.length > PAGE_CHARS) {
    const lineEnd = rest.lastIndexOf("\n", PAGE_CHARS - 1) + 1;
    const page = rest.slice(0, lineEnd > PAGE_CHARS * 0.95 ? lineEnd : PAGE_CHARS).replace(/[\uD800-\uDBFF]$/, "");
    pages.push(page);
    rest = rest.slice(page.length);
  }
  return [...pages, rest];
}
