import type { Draft } from "../batch/submissions.js";
import type { Side } from "../diff/change.js";
import { isMasked } from "../redact/redactor.js";
import type { Dropped, Finding } from "../report/finding.js";
import type { Documents } from "../repository/documents.js";
import { tidyPath } from "../repository/reader.js";
import { findQuote, type Places, placeOf } from "./place.js";
import { readingsOf } from "./quote.js";
import { completeReplacement } from "./replacement.js";

export type Grounding = { kind: "grounded"; finding: Finding } | { kind: "dropped"; dropped: Dropped };

/** The file that a model means, which it may have written with a diff's prefix, in quotes or by its old name. */
export function pathMeant(typed: string, documents: Documents): string {
  const files = [...documents.changed.values()];
  const forms = [typed, tidyPath(typed), tidyPath(typed).replace(/^([ab])?\//, "")];
  for (const form of forms) {
    const file =
      documents.changed.get(form) ??
      files.find(({ path, previousPath }) => previousPath === form || JSON.stringify(path) === form);
    if (file) return file.path;
  }
  return tidyPath(typed);
}

/** Sets a finding's place from its quote. The model's line only chooses among repeats. */
export async function ground(draft: Draft, places: Places): Promise<Grounding> {
  const { documents } = places;
  const { file: typed, line: hint, evidence, ...claim } = draft;
  const path = pathMeant(typed, documents);
  const drop = (reason: string): Grounding => ({
    kind: "dropped",
    dropped: { cause: "ungrounded", reason, title: draft.title, file: path, evidence },
  });
  if (isMasked(evidence)) return drop("Its quote holds masked text, which is no evidence.");
  if (readingsOf(evidence).length === 0) return drop("Its quote is too short to be evidence.");

  const file = documents.changed.get(path);
  const sides: Side[] = file && file.deletions > 0 ? ["head", "base"] : ["head"];
  const candidates = await Promise.all(
    sides.map(async (side) => {
      const document = await documents.open(path, side);
      const match = findQuote(document, file, side, evidence, hint);
      return match ? [{ side, document, ...match }] : [];
    }),
  );
  // The sort is stable, so code that is still there wins a tie with code that was removed.
  const [best] = candidates.flat().sort((a, b) => a.distance - b.distance);
  if (!best) return drop("Its quote does not occur in the file that it names.");

  const place = await placeOf(places, path, best.side, best.document, best.span);
  const common = { ...place, source: "model" as const, state: "open" as const, votes: [] };
  if (claim.kind === "architectural") return { kind: "grounded", finding: { ...claim, ...common } };
  const replacement =
    best.side === "head" && claim.replacement
      ? completeReplacement(claim.replacement, best.reading, place.evidence)
      : undefined;
  return { kind: "grounded", finding: { ...claim, ...common, replacement } };
}
