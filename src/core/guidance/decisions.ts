// Chooses the few of the team's decisions that bear on some code or on a finding.
import { dirname } from "node:path/posix";
import type { Decision } from "../domain/decision.js";
import { matcherOf } from "../domain/paths/globs.js";
import { withoutHiddenText } from "../model/untrusted.js";
import { indexTexts } from "./text-search.js";

/** The most relevant first. */
export type DecisionFinder = (paths: readonly string[], text: string) => Decision[];

const MAX_FOUND = 8;
/** One shared word is a coincidence. */
const MIN_SHARED_WORDS = 2;

/** From 0 to 1, or `undefined` where the decision's author ruled these files out. */
function nearnessOf({ source, scope }: Decision): (paths: readonly string[]) => number | undefined {
  // What was said of the whole repository may share no word with the code, so it is shown whenever there is room.
  if (scope === undefined) return () => 0.25;
  if (source === "command") {
    const matches = matcherOf([scope]);
    return (paths) => (paths.some(matches) ? 1 : undefined);
  }
  return (paths) => (paths.includes(scope) ? 1 : paths.some((path) => dirname(path) === dirname(scope)) ? 0.5 : 0);
}

/** Of equally relevant decisions, the one that is given first wins. */
export async function decisionFinder(decisions: readonly Decision[]): Promise<DecisionFinder> {
  if (decisions.length === 0) return () => [];
  const search = await indexTexts(decisions, ({ about, text }) => ({ title: about, text }));
  const placed = decisions.map((decision) => ({ decision, nearness: nearnessOf(decision) }));
  return (paths, text) => {
    const matches = search([...paths, text].join("\n")).filter(({ words }) => words >= MIN_SHARED_WORDS);
    const likeness = new Map(matches.map(({ item, score }) => [item, (2 * score) / (matches[0]?.score ?? score)]));
    return placed
      .map(({ decision, nearness }) => ({
        decision,
        rank: (nearness(paths) ?? -Infinity) + (likeness.get(decision) ?? 0),
      }))
      .filter(({ rank }) => rank > 0)
      .sort((a, b) => b.rank - a.rank)
      .slice(0, MAX_FOUND)
      .map(({ decision }) => decision);
  };
}

/** A decision in one line, for the model. */
export function decisionLine({ source, scope, about, text, date }: Decision): string {
  const where = scope === undefined ? "" : `, ${source === "command" ? "for" : "on"} ${scope}`;
  const answering = about === undefined ? "" : `, against the finding "${about}"`;
  return withoutHiddenText(`${date}${where}${answering}: ${text}`).replace(/\s+/g, " ");
}
