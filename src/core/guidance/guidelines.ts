import { basename, dirname, join } from "node:path/posix";
import { matcherOf, type PathMatcher } from "../domain/paths/globs.js";
import type { Notice } from "../domain/report/schema.js";
import { plural } from "../domain/text/lines.js";
import { estimateTokens } from "../domain/text/tokens.js";
import { firstBytes } from "./first-bytes.js";
import { GUIDELINE_NAMES, type RuleFile, ruleFileAt } from "./locations.js";
import { proseOf } from "./prose.js";
import { rulesIn, type WrittenRule } from "./rule-formats.js";
import { SkillProblem } from "./skill-yaml.js";
import { type TrustedSource, UNREADABLE } from "./source.js";

/** The most that all the guidelines of one batch may take. */
const GUIDELINE_BUDGET_TOKENS = 6000;
/** Less of a file than this says nothing. */
const MIN_SHARE_TOKENS = 100;
const BYTES_PER_TOKEN = 4;
/** As in Claude Code. */
const MAX_IMPORT_DEPTH = 5;
const IMPORT = /(?<=^|[\s(])@([^\s()]*[^\s().,;:!?])/g;
/** A CLAUDE.md often holds nothing but a line such as `@AGENTS.md`. */
const ONLY_IMPORTS = /^(?:@\S+(?:\s+|$))+$/;

export interface Guideline extends WrittenRule {
  path: string;
  /** The folder that it governs, with a closing slash. */
  scope: string;
  governs: PathMatcher;
}

interface Written {
  guidelines: Guideline[];
  notices: Notice[];
}

function unusable(path: string, why: string): Notice {
  return {
    code: "GUIDELINE_UNREADABLE",
    level: "warning",
    message: `${path} was not used: ${why.replace(/\.$/, "")}.`,
  };
}

/** In a folder's own rules, teams write patterns both from that folder and from the root. */
function governorOf(scope: string, patterns?: readonly string[]): PathMatcher {
  const matches = patterns ? matcherOf(patterns) : () => true;
  return (path) => path.startsWith(scope) && (matches(path.slice(scope.length)) || matches(path));
}

/** All that a CLAUDE.md imports with `@path`, directly or not, each file once. */
async function importsOf(source: TrustedSource, start: RuleFile): Promise<{ files: RuleFile[]; notices: Notice[] }> {
  const seen = new Set([start.path]);
  const notices: Notice[] = [];
  let importers = [start.path];
  for (let depth = 0; depth < MAX_IMPORT_DEPTH; depth++) {
    const named = new Set<string>();
    for (const path of importers) {
      const content = await source.read(path);
      const prose = content.kind === "text" ? proseOf(content.text) : "";
      for (const [, name = ""] of prose.matchAll(IMPORT)) named.add(join(dirname(path), name));
    }
    if (named.size === 0) break;
    // What names no file of the repository is a person's handle, a package or a file in someone's home folder.
    const found = source.select((path) => named.has(path) && !seen.has(path));
    notices.push(...found.notices);
    importers = found.paths;
    for (const path of importers) seen.add(path);
  }
  return { files: [...seen].map((path) => ({ ...start, path })), notices };
}

async function readFiles(source: TrustedSource, files: readonly RuleFile[]): Promise<Written> {
  const read = await Promise.all(files.map(async (file) => ({ ...file, content: await source.read(file.path) })));
  const guidelines: Guideline[] = [];
  const notices: Notice[] = [];
  for (const { path, scope, format, content } of read) {
    if (content.kind !== "text") {
      // A link beside a real guideline is that file's second name.
      const alias =
        content.kind === "link" && read.some((other) => other.scope === scope && other.content.kind === "text");
      if (content.kind !== "missing" && !alias) notices.push(unusable(path, UNREADABLE[content.kind]));
      continue;
    }
    try {
      const rules = rulesIn(format, content.text).filter(({ text }) => text !== "" && !ONLY_IMPORTS.test(text));
      guidelines.push(...rules.map((rule) => ({ ...rule, path, scope, governs: governorOf(scope, rule.patterns) })));
    } catch (error) {
      if (!(error instanceof SkillProblem)) throw error;
      notices.push(unusable(path, error.message));
    }
  }
  return { guidelines, notices };
}

/** Every guideline in the repository: those that `guidelines` names, then the usual files, outer folders first. */
export async function readGuidelines(
  source: TrustedSource,
  patterns: readonly string[],
): Promise<Written & { named: string[] }> {
  const rank = ({ path, scope }: RuleFile): number => {
    const index = GUIDELINE_NAMES.indexOf(basename(path).toLowerCase());
    return scope.split("/").length * (GUIDELINE_NAMES.length + 1) + (index < 0 ? GUIDELINE_NAMES.length : index);
  };
  const usual = source.paths.flatMap((path) => ruleFileAt(path) ?? []).sort((a, b) => rank(a) - rank(b));
  const named = patterns.length > 0 ? source.select(matcherOf(patterns)) : { paths: [], notices: [] };
  const more = named.paths.map((path): RuleFile => ({ path, scope: "", format: "plain" }));
  const expanded = await Promise.all(
    [...more, ...usual].map(async (file) =>
      basename(file.path).toLowerCase() === "claude.md" ? importsOf(source, file) : { files: [file], notices: [] },
    ),
  );
  const { guidelines, notices } = await readFiles(
    source,
    expanded.flatMap(({ files }) => files),
  );
  return {
    guidelines,
    named: named.paths,
    notices: [...named.notices, ...expanded.flatMap((each) => each.notices), ...notices],
  };
}

/** The guidelines that govern some paths, within the budget. `applied` names their files. */
export function guidelinesFor(
  paths: readonly string[],
  all: readonly Guideline[],
): { text: string; applied: string[]; notices: Notice[] } {
  const governing = all.filter(({ governs, onRequest }) => !onRequest && paths.some(governs));
  const repeats = (later: Guideline, { scope, patterns, text }: Guideline): boolean =>
    text === later.text && later.scope.startsWith(scope) && patterns === undefined;
  const distinct = governing.filter(
    (later, index) => !governing.slice(0, index).some((earlier) => repeats(later, earlier)),
  );
  const shares = sharesOf(distinct);
  const sections: string[] = [];
  const applied: string[] = [];
  const notices: Notice[] = [];
  for (const guideline of distinct) {
    const { path, scope, patterns, text } = guideline;
    const kept = firstBytes(text, (shares.get(guideline) ?? 0) * BYTES_PER_TOKEN);
    const target = [scope, patterns?.join(", ")].filter(Boolean).join(": ");
    const attributes = `file=${JSON.stringify(path)}${target === "" ? "" : ` for=${JSON.stringify(target)}`}`;
    const ending = kept === text ? "" : "\n[The rest is cut.]";
    if (kept !== "") {
      sections.push(`<guideline ${attributes}>\n${kept}${ending}\n</guideline>`);
      applied.push(path);
    }
    if (kept === text) continue;
    const message =
      `${path} was ${kept === "" ? "left out" : "cut"} to keep a batch's guidelines within ` +
      `${plural(GUIDELINE_BUDGET_TOKENS, "token")}. Put what a reviewer needs first, or in REVIEW.md.`;
    notices.push({ code: "GUIDELINE_CUT", level: "info", message });
  }
  const heading =
    "The repository's guidelines. Judge the change by them, the nearest folder's first. " +
    "Their steps for whoever writes code (build, test, commit) are not tasks for you.";
  return { text: sections.length > 0 ? [heading, ...sections].join("\n") : "", applied, notices };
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
