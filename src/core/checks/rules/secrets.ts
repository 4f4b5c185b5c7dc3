import { matcherOf } from "../../domain/paths/globs.js";
import { isTestPath } from "../../domain/paths/language.js";
import type { SecretScanner } from "../../ports/secrets.js";
import type { Subject } from "./excerpt.js";
import { type Candidate, hitOf } from "./hit.js";
import type { Rule } from "./schema.js";

const isSamplePath = matcherOf([
  "{doc,docs,example,examples,sample,samples,fixture,fixtures,__fixtures__,mocks,__mocks__,benchmarks}",
  "*.{md,mdx,rst,adoc,snap,example,sample,template,dist}",
]);

/** Gives the line of each offset, for offsets that never decrease. */
function lineCounter(text: string, firstLine: number): (offset: number) => number {
  let line = firstLine;
  let lineEnd = text.indexOf("\n");
  return (offset) => {
    for (; lineEnd >= 0 && lineEnd < offset; lineEnd = text.indexOf("\n", lineEnd + 1)) line++;
    return line;
  };
}

export async function checkSecrets(
  all: readonly Rule[],
  { path, excerpt, edits }: Subject,
  scanner: SecretScanner,
): Promise<Candidate[]> {
  const rules = all.filter((rule) => rule.check === "secret");
  if (rules.length === 0 || edits.added.size === 0) return [];
  const sample = isTestPath(path) || isSamplePath(path);
  const lineAt = lineCounter(excerpt.text, excerpt.firstLine);
  const spans = (await scanner.scan(excerpt.text)).toSorted((a, b) => a.start - b.start);
  // Several detectors may see one secret, so a line keeps only its surest hit.
  const byLine = new Map<number, Candidate>();
  for (const { start, end, kind } of spans) {
    const rule = rules.find(({ kinds }) => kinds.test(kind));
    const confidence = sample ? rule?.in_samples : rule?.confidence;
    if (!rule || confidence === undefined || rule.skip_paths?.test(path)) continue;
    const line = lineAt(start);
    const place = edits.addedIn({ line, endLine: line + excerpt.text.slice(start, end - 1).split("\n").length - 1 });
    if (!place) continue;
    // The scanner gives a private key line by line.
    const above = byLine.get(place.line - 1);
    if (rule.multiline && above?.hit.ruleId === rule.id) {
      above.hit.endLine = place.endLine;
      byLine.set(place.endLine, above);
      continue;
    }
    if ((byLine.get(place.line)?.hit.confidence ?? 0) >= confidence) continue;
    const detail = `The change adds what looks like a secret (${kind}).`;
    byLine.set(place.line, { hit: hitOf(rule, place, confidence, detail), related: rule.multiline ? [line - 1] : [] });
  }
  return [...new Set(byLine.values())];
}
