import { z } from "zod/v3";
import { addedLines, type Side } from "../../domain/diff/change.js";
import { SEVERITIES, type Vote } from "../../domain/report/finding.js";
import { clip } from "../../domain/text/lines.js";
import { isMasked } from "../../model/redact/redactor.js";
import { submissionOf } from "../../model/submission.js";
import { optional } from "../../model/tool.js";
import { occurrencesOf, readingsOf, saysSomething, squashLines } from "../../repository/quote.js";
import type { Repository } from "../../repository/repository.js";
import { prose, severityMeant } from "../hunt/drafts.js";
import { pathMeant } from "../hunt/ground.js";
import { withoutComments } from "./comments.js";

const MAX_EVIDENCE_CHARS = 2000;

const verdict = z.object({
  reason: prose(),
  refuted: z.boolean(),
  confirmed: optional(z.boolean()),
  file: optional(z.string()),
  evidence: optional(z.string()),
  // A severity that cannot be read is ignored, so that it does not cost the whole verdict.
  severity: z.preprocess(
    (value) => SEVERITIES.find((name) => name === severityMeant(value)),
    z.enum(SEVERITIES).optional(),
  ),
  preExisting: optional(z.boolean()),
});

export type Verdict = z.infer<typeof verdict>;

export const submitVerdict = submissionOf(
  "submit_verdict",
  "Finish an investigation. A refutation or a confirmation needs `file` and `evidence`.",
  verdict,
);

/**
 * A refutation or a confirmation counts only if its quote exists on one of `sides`. A refutation's must be more than a
 * comment that the change added: otherwise an author could talk a finding away with "this is safe".
 */
export async function weigh(
  { documents, syntax }: Repository,
  verdict: Verdict,
  sides: readonly Side[],
): Promise<Omit<Vote, "lens">> {
  const { reason, refuted, confirmed, severity, preExisting, evidence = "" } = verdict;
  if (!refuted && !confirmed) return { outcome: "upheld", reason, severity };
  const file = pathMeant(verdict.file ?? "", documents);
  const cited = verdict.file === undefined ? {} : { file, evidence: clip(evidence, MAX_EVIDENCE_CHARS) };
  const unproven = (why: string): Omit<Vote, "lens"> => ({
    outcome: refuted ? "unproven" : "upheld",
    reason: `${reason} (Not counted: ${why}.)`,
    ...cited,
    severity,
  });
  if (verdict.file === undefined || readingsOf(evidence).length === 0) return unproven("it quotes no code");
  if (isMasked(evidence)) return unproven("its quote holds masked text");

  const hunks = documents.changed.get(file)?.hunks ?? [];
  const added = new Set(addedLines(hunks).map((line) => line.newLine));
  let onlyComment = false;
  for (const side of sides) {
    const document = await documents.open(file, side);
    const lines = squashLines(document.lines);
    const occurrences = readingsOf(evidence).flatMap((reading) => occurrencesOf(reading, lines));
    if (occurrences.length === 0) continue;
    // A broken convention can be about a comment, so one may confirm a finding.
    const bare = refuted && side === "head" && added.size > 0 ? await withoutComments(syntax, file, document) : [];
    const counted = squashLines(
      document.lines.map((line, index) => (added.has(index + 1) ? (bare[index] ?? line) : line)),
    ).join("");
    const proof = occurrences.find(({ from, to }) => saysSomething(counted.slice(from, to)));
    if (proof) {
      const proven = { reason, ...cited, line: proof.line, severity, preExisting };
      return refuted ? { outcome: "refuted", ...proven } : { outcome: "upheld", confirmed: true, ...proven };
    }
    onlyComment = true;
  }
  return unproven(
    onlyComment ? "it quotes only a comment that the change added" : "its quote does not occur in that file",
  );
}
