import type { SearchMatch, SearchQuery, SearchResult, Tree } from "../../core/ports.js";
import type { Git } from "./git.js";

export type GrepTarget = { commit: string } | "index" | "work_tree";

/** `--text`, because git would let a NUL byte or an attribute hide a source file. `read` says what is binary. */
const FLAGS = "-F -n -z --text --no-color --no-column --no-textconv --no-recurse-submodules -f -".split(" ");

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
  const searchable = async (path: string): Promise<boolean> =>
    query.where?.(path) !== false && ["text", "too_large"].includes((await read(path)).kind);

  const running = git.start(["grep", ...FLAGS, ...(query.wholeWords ? ["-w"] : []), ...place, "--"]);
  running.input.end(terms.map((term) => `${term}\n`).join(""));
  try {
    let file: { path: string; wanted: boolean } | undefined;
    for (let name; (name = await running.output.until("\0"));) {
      const path = name.toString("utf8", prefix);
      const line = Number((await running.output.until("\0"))?.toString());
      const bytes = await running.output.until("\n");
      if (file?.path !== path) file = { path, wanted: await searchable(path) };
      if (!file.wanted) continue;
      if (matches.length >= query.limit) return { matches, truncated: true };
      matches.push({ path, line, text: new TextDecoder().decode(bytes).replace(/\r$/, "") });
    }
    await running.finish(1);
    return { matches, truncated: false };
  } finally {
    await running.stop();
  }
}
