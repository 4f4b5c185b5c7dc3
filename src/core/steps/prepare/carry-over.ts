import { basename, extname } from "node:path/posix";
import type { ChangedFile } from "../../domain/diff/change.js";
import { findQuote, type Places, placeOf } from "../../repository/place.js";
import { type Finding, isConfident } from "../../domain/report/finding.js";
import { withoutFix } from "../../domain/report/proof.js";
import type { FileEntry } from "../../domain/report/schema.js";
import type { PriorReview } from "../../ports/review.js";
import type { Selection } from "./select.js";

/** A file to which the push may have moved code. */
interface Destination {
  file: ChangedFile;
  reviewed: boolean;
  /** The push brought this path into the change. */
  arrived: boolean;
}

/** The changed files whose patch is not the one that the earlier review had, whether or not it read them. */
export function pushedFiles(prior: PriorReview, { entries }: Selection): FileEntry[] {
  const known = new Set([...prior.reviewedPatches, ...(prior.files ?? []).map((file) => file.patchDigest)]);
  return entries.filter((entry) => !known.has(entry.patchDigest));
}

/** An earlier finding at the lines of `path` where its quote is, or `undefined` if the quote is not there. */
export async function relocate(finding: Finding, places: Places, path = finding.file): Promise<Finding | undefined> {
  const { documents } = places;
  const document = await documents.openForReport(path, finding.side);
  const span = findQuote(document, documents.changed.get(path), finding.side, finding.evidence, finding.line)?.span;
  if (!span) return undefined;
  const { snippet, ...place } = await placeOf(places, path, finding.side, document, span);
  const moved = { ...finding, ...place, id: finding.id, snippet: finding.snippet && snippet };
  // A quote is found whatever its spacing, but a replacement was written for exactly the bytes that it replaces.
  if (moved.kind === "general" && (path !== finding.file || place.evidence !== finding.evidence))
    delete moved.replacement;
  // The other file may be a withheld one, so none of its text is copied into the finding.
  return path === finding.file ? moved : { ...moved, evidence: finding.evidence, snippet: undefined };
}

/**
 * Whether a file that lacks a finding's quote may still be the finding's file under a new name. Git reports no rename
 * for a file that the change itself added, so this goes by likeness. Less is asked of a file that is not reviewed,
 * because no review would find the defect there again.
 */
async function resembles({ file, reviewed }: Destination, finding: Finding, places: Places): Promise<boolean> {
  const stem = (path: string): string | undefined => basename(path).split(/(?!^)\./)[0];
  const namedAlike = stem(file.path) === stem(finding.file) || extname(file.path) === extname(finding.file);
  if (!reviewed && (namedAlike || file.unavailable !== undefined)) return true;
  const { text = "" } = await places.documents.openForReport(file.path, "head");
  return (await places.outliner.outline(file.path, text)).some(({ name }) => name === finding.declaration);
}

/** Finds where an earlier finding's code is after the push: in its own file, or in one to which it was moved. */
async function follow(finding: Finding, places: Places, destinations: readonly Destination[]): Promise<Finding> {
  const unplaced = { ...finding, anchor: undefined };
  const renamed = destinations.find(({ file }) => file.status === "renamed" && file.previousPath === finding.file);
  const path = renamed?.file.path ?? finding.file;
  const found = await relocate(finding, places, path);
  if (found) return found;
  if (renamed) return { ...unplaced, file: path };

  // While its own file is in the change, the same line in another reviewed file is that file's review's business.
  const own = places.documents.changed.get(path);
  const fileLeft = !own || own.status === "deleted";
  for (const { file, reviewed } of destinations) {
    const moved = (fileLeft || !reviewed) && (await relocate(finding, places, file.path));
    if (moved) return moved;
  }
  if (!fileLeft || finding.state !== "open") return unplaced;
  for (const destination of destinations) {
    if (destination.arrived && (await resembles(destination, finding, places)))
      return { ...unplaced, file: destination.file.path };
  }
  return unplaced;
}

/** Earlier findings stay whether or not their files are read again. One listed apart lasts only while its file's patch does. */
export async function carryOver(
  prior: PriorReview | undefined,
  places: Places,
  selection: Selection,
  minConfidence: number,
): Promise<Finding[]> {
  if (!prior) return [];
  const { changed } = places.documents;
  const pending = new Set(selection.pending.map((file) => file.path));
  const earlierPaths = new Set(prior.files?.map((file) => file.path));
  const destinations = pushedFiles(prior, selection).flatMap(({ path, status, outcome }): Destination[] => {
    const file = changed.get(path);
    const arrived = status !== "modified" && !earlierPaths.has(path);
    return file && status !== "deleted" ? [{ file, reviewed: outcome === "reviewed", arrived }] : [];
  });
  const lasting = prior.findings.filter(
    (finding) =>
      finding.state !== "open" ||
      (isConfident(finding, minConfidence) && !finding.preExisting) ||
      (changed.has(finding.file) && !pending.has(finding.file) && !finding.ruleId?.startsWith("tests/")),
  );
  // One at a time, so that a file with many findings is not held in memory once for each.
  const carried: Finding[] = [];
  const touched = new Set(destinations.map(({ file }) => file.path));
  for (const finding of lasting) {
    const moved = await follow(finding, places, destinations);
    const { proof } = moved;
    const stale = proof && [moved, ...(proof.fix ?? [])].some(({ file }) => touched.has(file));
    carried.push({ ...moved, ...(stale && { proof: withoutFix(proof) }), carried: true });
  }
  return carried;
}
