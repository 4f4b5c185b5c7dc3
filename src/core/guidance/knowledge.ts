// The repository's design notes and decision records: the few sections that bear on a batch, and a tool that finds more.
import { basename } from "node:path/posix";
import { z } from "zod/v3";
import { type ChangedFile, changedTexts } from "../domain/diff/change.js";
import type { Options } from "../domain/options/schema.js";
import { matcherOf } from "../domain/paths/globs.js";
import type { Notice } from "../domain/report/schema.js";
import { groupBy } from "../domain/text/group.js";
import { plural } from "../domain/text/lines.js";
import { once } from "../domain/text/memoise.js";
import { estimateTokens } from "../domain/text/tokens.js";
import type { Tool } from "../model/tool.js";
import { showPath, untrusted } from "../model/untrusted.js";
import type { Redactor } from "../ports/secrets.js";
import { excerpt } from "../repository/listing.js";
import { isDesignDocument } from "./locations.js";
import { type DesignDocument, parseDocument, type Section, textOf } from "./sections.js";
import { type TrustedSource, unmatched } from "./source.js";
import { indexTexts, type Match, termsOf, type TextSearch } from "./text-search.js";

/** The most that the sections may take in one briefing, or in one answer of the tool. */
const BUDGET_TOKENS = 3000;
const MAX_SHOWN_DOCUMENTS = 5;
const MAX_SHOWN_CHARS = 2400;
const MAX_DOCUMENTS = 2000;
const MAX_METERED_DOCUMENTS = 20;
const MAX_SECTIONS = 20_000;
const MAX_QUERY_WORDS = 60;
/** A section that shares fewer words with a change, or a document below this share of the best score, is a coincidence. */
const MIN_SHARED_WORDS = 3;
const MIN_SHARE_OF_BEST = 0.2;
const DECISION = /\bdecision\b(?! drivers)/i;

interface Passages {
  text: string;
  /** The documents that they are from, the most relevant first. */
  paths: string[];
  notices: Notice[];
}

export interface Knowledge {
  /** `description` is what the author says that the change does. */
  bearingOn(description: string, files: readonly ChangedFile[]): Promise<Passages>;
  tool: Tool;
}

interface Library {
  search: TextSearch<Section>;
  notices: Notice[];
}

async function readLibrary(source: TrustedSource, paths: readonly string[]): Promise<Library> {
  const read = paths.slice(0, source.metered ? MAX_METERED_DOCUMENTS : MAX_DOCUMENTS);
  const contents = await Promise.all(read.map(async (path) => ({ path, content: await source.read(path) })));
  const sections: Section[] = [];
  let unread = paths.length - read.length;
  for (const { path, content } of contents) {
    if (sections.length >= MAX_SECTIONS || content.kind === "too_large") unread++;
    else if (content.kind === "text")
      sections.push(...parseDocument(path, content.text).sections.slice(0, MAX_SECTIONS));
  }
  const search = await indexTexts(sections, (section) => ({
    title: `${section.document.title || basename(section.document.path)} ${section.heading}`,
    text: textOf(section),
  }));
  const message = `${plural(unread, "design document")} did not fit the limits of the search. Name those that matter in knowledge.`;
  return { search, notices: unread > 0 ? [{ code: "KNOWLEDGE_CUT", level: "info", message }] : [] };
}

/** The words that a change is most about, and how much each counts. The author's own count most. */
function weightsOf(description: string, files: readonly ChangedFile[]): Map<string, number> {
  const [title = "", ...body] = description.split("\n");
  const parts: [string[], number][] = [
    [[title], 8],
    [body, 1],
    [files.map((file) => file.path), 1],
    [changedTexts(files), 0.5],
  ];
  const weights = new Map<string, number>();
  for (const [texts, weight] of parts) {
    const counts = new Map<string, number>();
    for (const term of termsOf(texts.join("\n"))) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const [term, count] of counts) weights.set(term, (weights.get(term) ?? 0) + weight * Math.log2(1 + count));
  }
  return new Map([...weights].sort(([, a], [, b]) => b - a).slice(0, MAX_QUERY_WORDS));
}

/** A document scores its best section, half of its second, and so on. `npm run bench:design` measures a change here. */
function rank(matches: readonly Match<Section>[]): { documents: DesignDocument[]; ranked: Section[] } {
  // The library multiplies a score by the number of words that matched, which suits short queries only.
  const scored = matches
    .map(({ item, score, words }) => ({ item, score: score / words }))
    .sort((a, b) => b.score - a.score);
  const totals = [...groupBy(scored, ({ item }) => [item.document])]
    .map(([document, own]) => ({ document, total: own.reduce((sum, { score }, index) => sum + score / 2 ** index, 0) }))
    .sort((a, b) => b.total - a.total)
    .slice(0, MAX_SHOWN_DOCUMENTS);
  const floor = (totals[0]?.total ?? 0) * MIN_SHARE_OF_BEST;
  const documents = totals.flatMap(({ document, total }) => (total >= floor ? document : []));
  return { documents, ranked: scored.map(({ item }) => item).filter(({ document }) => documents.includes(document)) };
}

/** Each document's best section, then what it decided, then the next best, for as long as the budget lasts. */
async function show(matches: readonly Match<Section>[], redactor: Redactor): Promise<Omit<Passages, "notices">> {
  const { documents, ranked } = rank(matches);
  const wanted = new Set([
    ...documents.flatMap((document) => ranked.find((section) => section.document === document) ?? []),
    ...documents.flatMap(({ sections }) => sections.find(({ heading }) => DECISION.test(heading)) ?? []),
    ...ranked.slice(0, MAX_SHOWN_DOCUMENTS),
  ]);
  // Whole, because a slice of a key does not look like one.
  const redacted = new Map<DesignDocument, string[]>();
  for (const document of documents)
    redacted.set(document, (await redactor.redact(document.lines.join("\n"))).split("\n"));

  const listings = new Map<Section, string>();
  let room = BUDGET_TOKENS;
  for (const section of wanted) {
    const { text } = excerpt(redacted.get(section.document) ?? [], section.from, section.to, MAX_SHOWN_CHARS);
    if (estimateTokens(text) > room) continue;
    room -= estimateTokens(text);
    listings.set(section, text);
  }
  const shown = documents.filter(({ sections }) => sections.some((section) => listings.has(section)));
  const texts = shown.map(({ path, title, status, sections }) => {
    const label = [showPath(path), title, status && `status: ${status}`].filter(Boolean).join(" | ");
    return `## ${label}\n${sections.flatMap((section) => listings.get(section) ?? []).join("\n…\n")}`;
  });
  return { text: texts.join("\n\n"), paths: shown.map(({ path }) => path) };
}

/**
 * `undefined` where there is nothing to search. Nothing is read before the first search. `rules` are the files of rules
 * that apply only when their subject comes up.
 */
export function openKnowledge(
  source: TrustedSource,
  { knowledge: patterns, context }: Options,
  rules: readonly string[],
  redactor: Redactor,
): { knowledge?: Knowledge; notices: Notice[] } {
  if (context === "changed" || patterns?.join().toLowerCase() === "none" || patterns?.length === 0)
    return { notices: [] };
  const found = source.select(patterns ? matcherOf(patterns) : isDesignDocument);
  // That a document is withheld is no news to a team that did not ask for it.
  const notices = patterns ? [...found.notices, ...unmatched("knowledge", patterns, found.paths)] : [];
  const paths = [...new Set([...rules, ...found.paths])];
  if (paths.length === 0) return { notices };

  const library = once(() => readLibrary(source, paths));
  const tool: Tool<{ query: string }> = {
    name: "search_design",
    description: "Search the design documents and decision records by subject.",
    input: z.object({ query: z.string() }),
    async run({ query }) {
      const matches = (await library()).search(weightsOf(query, []));
      const { text } = await show(matches, redactor);
      return { text: text === "" ? "No section holds those words." : untrusted(text) };
    },
  };
  const bearingOn: Knowledge["bearingOn"] = async (description, files) => {
    const { search, notices: cut } = await library();
    const matches = search(weightsOf(description, files)).filter(({ words }) => words >= MIN_SHARED_WORDS);
    return { ...(await show(matches, redactor)), notices: cut };
  };
  return { knowledge: { bearingOn, tool }, notices };
}
