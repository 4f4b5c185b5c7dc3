import type { SearchMatch, SearchQuery, SearchResult, Tree } from "../../core/ports/repository.js";
import { isSourcePath } from "../../core/domain/paths/language.js";
import type { Git } from "./git.js";

export type GrepTarget = { commit: string } | "index" | "work_tree";

/** `--text`, because git would let a NUL byte or an attribute hide a source file. `read` says what is binary. */
const FLAGS = "-E -n -z --text --no-color --no-column --no-textconv --no-recurse-submodules -f -".split(" ");

/**
 * One alternation, which git searches for over ten times as fast as for as many fixed strings. At each place git tries
 * only the longest alternative as a whole word, so `a` beside `a-b` gets a pattern of its own.
 */
function patternsOf(terms: readonly string[]): string[] {
  const escaped = (term: string): string => term.replace(/[.[\\()*+?{|^$]/g, "\\$&");
  const shadowed = terms.filter((term) =>
    terms.some((other) => other.startsWith(term) && /\W/.test(other.charAt(term.length))),
  );
  const together = terms.filter((term) => !shadowed.includes(term));
  return [together.map(escaped).join("|"), ...shadowed.map(escaped)];
}

export async function grep(
  git: Git,
  target: GrepTarget,
  query: SearchQuery,
  read: Tree["read"],
): Promise<SearchResult> {
  const matches: SearchMatch[] = [];
  const terms = query.terms.filter((term) => /^[^\n\0]+$/.test(term));
  if (terms.length === 0) return { matches, truncated: false };

  const place = target === "work_tree" ? [] : target === "index" ? ["--cached"] : [target.commit];
  const prefix = typeof target === "string" ? 0 : `${target.commit}:`.length;
  // git passes over the links that it stores, but on disk a tracked file may have become one.
  const surelyText = (path: string): boolean => target !== "work_tree" && isSourcePath(path);
  const searchable = async (path: string): Promise<boolean> =>
    query.where?.(path) !== false && (surelyText(path) || ["text", "too_large"].includes((await read(path)).kind));

  const running = git.start(["grep", ...FLAGS, ...(query.wholeWords ? ["-w"] : []), ...place, "--"]);
  running.input.end(`${patternsOf(terms).join("\n")}\n`);
  const decoder = new TextDecoder();
  try {
    let file: { path: string; wanted: boolean } | undefined;
    for (let name; (name = await running.output.until("\0"));) {
      const path = name.toString("utf8", prefix);
      const line = Number((await running.output.until("\0"))?.toString());
      const bytes = await running.output.until("\n");
      if (file?.path !== path) file = { path, wanted: await searchable(path) };
      if (!file.wanted) continue;
      if (matches.length >= query.limit) return { matches, truncated: true };
      matches.push({ path, line, text: decoder.decode(bytes).replace(/\r$/, "") });
    }
    await running.finish(1);
    return { matches, truncated: false };
  } finally {
    await running.stop();
  }
}
