import { basename } from "node:path/posix";
import type { Notice } from "../domain/report/schema.js";
import { plural } from "../domain/text/lines.js";
import { estimateTokens } from "../domain/text/tokens.js";
import { firstBytes } from "./first-bytes.js";
import { GUIDELINE_NAMES, guidelineScope } from "./locations.js";
import { type Source, UNREADABLE } from "./source.js";

/** For all the guidelines of one batch. */
const GUIDELINE_BUDGET_TOKENS = 6000;
/** Less of a file than this says nothing. */
const MIN_SHARE_TOKENS = 100;
const BYTES_PER_TOKEN = 4;
/** A CLAUDE.md often holds nothing but this line. */
const POINTER = /^@(\.\/)?(agents|claude|review)\.md$/i;

export interface Guideline {
  path: string;
  /** The folder that it governs, with a closing slash. */
  scope: string;
  text: string;
}

/** Every guideline in the repository, outer folders first. */
export async function readGuidelines(source: Source): Promise<{ guidelines: Guideline[]; notices: Notice[] }> {
  const rank = (path: string): number => GUIDELINE_NAMES.indexOf(basename(path).toLowerCase());
  const places = source.paths
    .flatMap((path) => {
      const scope = guidelineScope(path);
      return scope === undefined ? [] : [{ path, scope }];
    })
    .sort((a, b) => a.scope.split("/").length - b.scope.split("/").length || rank(a.path) - rank(b.path));
  const files = await Promise.all(places.map(async (place) => ({ ...place, content: await source.read(place.path) })));

  const guidelines = files
    .flatMap(({ content, ...place }) => (content.kind === "text" ? [{ ...place, text: content.text.trim() }] : []))
    .filter(({ text }) => text !== "" && !POINTER.test(text));
  const notices = files.flatMap(({ path, scope, content }): Notice[] => {
    // A link beside a real guideline is that file's second name.
    const alias = content.kind === "link" && guidelines.some((other) => other.scope === scope);
    if (content.kind === "text" || content.kind === "missing" || alias) return [];
    const message = `${path} was not used: ${UNREADABLE[content.kind]}.`;
    return [{ code: "GUIDELINE_UNREADABLE", level: "warning", message }];
  });
  return { guidelines, notices };
}

/** The guidelines that govern some paths, within the budget. */
export function guidelinesFor(
  paths: readonly string[],
  all: readonly Guideline[],
): { text: string; notices: Notice[] } {
  const governing = all.filter(({ scope }) => paths.some((path) => path.startsWith(scope)));
  const distinct = governing.filter(
    (guideline, index) =>
      !governing
        .slice(0, index)
        .some(({ scope, text }) => guideline.scope.startsWith(scope) && text === guideline.text),
  );
  const shares = sharesOf(distinct);
  const sections: string[] = [];
  const notices: Notice[] = [];
  for (const guideline of distinct) {
    const { path, scope, text } = guideline;
    const kept = firstBytes(text, (shares.get(guideline) ?? 0) * BYTES_PER_TOKEN);
    const attributes = `file=${JSON.stringify(path)}${scope === "" ? "" : ` for=${JSON.stringify(scope)}`}`;
    const ending = kept === text ? "" : "\n[The rest is cut.]";
    if (kept !== "") sections.push(`<guideline ${attributes}>\n${kept}${ending}\n</guideline>`);
    if (kept === text) continue;
    const message =
      `${path} was ${kept === "" ? "left out" : "cut"} to keep a batch's guidelines within ` +
      `${plural(GUIDELINE_BUDGET_TOKENS, "token")}. Put what a reviewer needs first, or in REVIEW.md.`;
    notices.push({ code: "GUIDELINE_CUT", level: "info", message });
  }
  const heading =
    "The repository's guidelines. Judge the change by them, the nearest folder's first. " +
    "Their steps for whoever writes code (build, test, commit) are not tasks for you.";
  return { text: sections.length > 0 ? [heading, ...sections].join("\n") : "", notices };
}

/** Short files stay whole and long ones share the rest equally, so that one long file crowds out no other. */
function sharesOf(guidelines: readonly Guideline[]): Map<Guideline, number> {
  const bySize = guidelines
    .slice(0, GUIDELINE_BUDGET_TOKENS / MIN_SHARE_TOKENS)
    .sort((a, b) => estimateTokens(a.text) - estimateTokens(b.text));
  const shares = new Map<Guideline, number>();
  let room = GUIDELINE_BUDGET_TOKENS;
  for (const [index, guideline] of bySize.entries()) {
    const share = Math.min(estimateTokens(guideline.text), Math.floor(room / (bySize.length - index)));
    shares.set(guideline, share);
    room -= share;
  }
  return shares;
}
