// Which patches were reviewed, in a form whose size hardly depends on how many there are.
import { z } from "zod/v3";
import { partId } from "../../steps/prepare/batches.js";
import type { FileEntry } from "../../domain/report/schema.js";
import { digest } from "../../domain/text/digest.js";
import { chunksOf, groupBy } from "../../domain/text/group.js";

/** About 10,000 characters of a marker. */
const MAX_GROUPS = 400;
const START_CHARS = 6;

/**
 * A digest for each of thousands of files does not fit a comment, and shorter digests could be made to collide. So
 * neighbouring files share one whole digest, and a change to one of them costs a second review of that group alone.
 */
export const reviewedPatchesSchema = z.object({
  groups: z.array(
    z.object({
      start: z.string().describe("How its first patch's digest begins. It finds the group, and proves nothing."),
      digest: z.string().describe("Of all its patches' digests, in order."),
      reviewed: z.string().describe("A digit for each patch: 1 if it was reviewed."),
    }),
  ),
  parts: z.array(z.string()).describe("The reviewed parts of patches that are not finished."),
});

export type ReviewedPatches = z.infer<typeof reviewedPatchesSchema>;

/** The ids of the files and parts of files that were reviewed, as `PriorReview.reviewedPatches` takes them. */
export function reviewedIn(files: readonly FileEntry[]): string[] {
  return files.flatMap(({ outcome, patchDigest, reviewedParts = [] }) =>
    outcome === "reviewed" ? patchDigest : reviewedParts.map((part) => partId(patchDigest, part)),
  );
}

/** Files whose paths are in `forgotten` count as not reviewed. */
export function packReviewed(files: readonly FileEntry[], forgotten: ReadonlySet<string>): ReviewedPatches {
  const groups: ReviewedPatches["groups"] = [];
  for (const members of chunksOf(files, Math.ceil(files.length / MAX_GROUPS))) {
    const digests = members.map(({ patchDigest }) => patchDigest);
    const reviewed = members
      .map(({ outcome, path }) => Number(outcome === "reviewed" && !forgotten.has(path)))
      .join("");
    if (reviewed.includes("1")) groups.push({ start: startOf(digests[0]), digest: digest(digests), reviewed });
  }
  const unfinished = files.filter(({ outcome, path }) => outcome !== "reviewed" && !forgotten.has(path));
  return { groups, parts: reviewedIn(unfinished) };
}

/** What `reviewedIn` gave, as far as its groups are intact in `present`: the change's patch digests, in order. */
export function unpackReviewed({ groups, parts }: ReviewedPatches, present: readonly string[]): string[] {
  const byStart = groupBy(groups, ({ start }) => [start]);
  const patches = present.flatMap((first, index) =>
    (byStart.get(startOf(first)) ?? []).flatMap((group) => {
      const members = present.slice(index, index + group.reviewed.length);
      return digest(members) === group.digest ? members.filter((_, place) => group.reviewed[place] === "1") : [];
    }),
  );
  return [...patches, ...parts];
}

function startOf(patchDigest = ""): string {
  return patchDigest.slice(0, START_CHARS);
}
