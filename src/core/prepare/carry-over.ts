import { findQuote, type Places, placeOf } from "../ground/place.js";
import { type Finding, isConfident } from "../report/finding.js";
import type { Selection } from "./select.js";

/** An earlier finding at the lines where its quote now is, or `undefined` if the quote is gone. */
export async function relocate(
  finding: Finding,
  places: Places,
  candidates: readonly string[] = [],
): Promise<Finding | undefined> {
  const { documents } = places;
  const gone = (await documents.openForReport(finding.file, finding.side)).lines.length === 0;
  // A file that this change added, and a later push renamed, leaves no trace of the rename.
  for (const path of gone ? candidates : [finding.file]) {
    const document = await documents.openForReport(path, finding.side);
    const span = findQuote(document, documents.changed.get(path), finding.side, finding.evidence, finding.line)?.span;
    if (!span) continue;
    const { snippet, ...place } = await placeOf(places, path, finding.side, document, span);
    return { ...finding, ...place, id: finding.id, snippet: finding.snippet && snippet };
  }
  return undefined;
}

/** Earlier findings stay whether or not their files are read again. A warning lasts only while its file's patch does. */
export async function carryOver(
  findings: readonly Finding[],
  places: Places,
  selection: Selection,
  minConfidence: number,
): Promise<Finding[]> {
  const pending = selection.pending.map((file) => file.path);
  const unchanged = (path: string): boolean => places.documents.changed.has(path) && !pending.includes(path);
  const lasting = findings.filter(
    (finding) =>
      finding.state !== "open" ||
      isConfident(finding, minConfidence) ||
      (unchanged(finding.file) && !finding.ruleId?.startsWith("tests/")),
  );
  return Promise.all(
    lasting.map(async (finding): Promise<Finding> => {
      const moved = await relocate(finding, places, pending);
      return { ...(moved ?? { ...finding, anchor: undefined }), carried: true };
    }),
  );
}
