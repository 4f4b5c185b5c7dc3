import pLimit from "p-limit";
import type { ChangedFile } from "../../domain/diff/change.js";
import { MAX_CHANGED_FILES } from "../../domain/limits.js";
import type { FileEntry } from "../../domain/report/schema.js";
import type { Reader } from "../../repository/reader.js";
import type { ReviewPorts, ReviewRequest } from "../../ports/review.js";
import { digest } from "../../domain/text/digest.js";
import { plural } from "../../domain/text/lines.js";
import { rangesAmong } from "./batches.js";
import { type Treatment, treatmentWith } from "./exclusions.js";

export interface Selection {
  /** One for each changed file, as it stands if the review succeeds. */
  entries: FileEntry[];
  /** What this run reviews. */
  pending: ChangedFile[];
  /** By path, the parts of those files that an earlier run reviewed. */
  reviewedParts: Map<string, string[]>;
  /** What only rules read. */
  aside: { file: ChangedFile; rules: "all" | "secrets" }[];
}

const READS_AT_ONCE = 16;

export function patchDigestOf(file: ChangedFile): string {
  const hunks = file.hunks.map((hunk) => hunk.lines.map((line) => `${line.kind.charAt(0)}${line.text}`));
  return digest(file.path, file.previousPath, file.status, hunks);
}

/** Gives every changed file its outcome, and leaves out of this run the patches that an earlier one reviewed. */
export async function selectFiles(
  request: ReviewRequest,
  ports: ReviewPorts,
  reader: Reader,
  reviewedBefore: ReadonlySet<string>,
): Promise<Selection> {
  const { pr, llm } = ports;
  const treat = await treatmentWith(request, ports, reader);
  const treatments = await pLimit(READS_AT_ONCE).map(pr.change.files, async (file) => ({
    file,
    treatment: await treat(file),
  }));

  const selection: Selection = { entries: [], pending: [], reviewedParts: new Map(), aside: [] };
  const ranges = rangesAmong(reviewedBefore);
  const tooMany: Treatment = {
    outcome: "unreviewed",
    reason: `past the limit of ${plural(MAX_CHANGED_FILES, "file")} in one review`,
  };
  for (const { file, treatment: given } of treatments) {
    const { path, previousPath, status, additions, deletions } = file;
    const patchDigest = patchDigestOf(file);
    const known = reviewedBefore.has(patchDigest);
    const full = given.outcome === "reviewed" && !known && selection.pending.length === MAX_CHANGED_FILES;
    const treatment = full ? tooMany : given;
    const reason = treatment.outcome !== "reviewed" ? treatment.reason : llm ? null : "by the rules only";
    const reviewedParts = given.outcome === "reviewed" && !known ? ranges.get(patchDigest) : undefined;
    if (reviewedParts) selection.reviewedParts.set(path, reviewedParts);
    selection.entries.push({
      path,
      previousPath,
      status,
      additions,
      deletions,
      outcome: treatment.outcome,
      reason,
      patchDigest,
      ...(reviewedParts && { reviewedParts }),
    });
    if (treatment.outcome === "reviewed") {
      if (!known) selection.pending.push(file);
    } else if (treatment.rules && file.additions > 0) {
      selection.aside.push({ file, rules: treatment.rules });
    }
  }
  return selection;
}
