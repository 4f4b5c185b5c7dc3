import { describe, expect, it } from "vitest";
import { CAPABILITIES } from "../../../src/adapters/forge/github/forge.js";
import { findExisting } from "../../../src/core/pull-request/reconcile/existing.js";
import { priorReview } from "../../../src/core/pull-request/reconcile/prior.js";
import { standingReport } from "../../../src/core/pull-request/reconcile/standing.js";
import { summaryWrites } from "../../../src/core/pull-request/reconcile/summary.js";
import type { FileEntry, Report } from "../../../src/core/domain/report/schema.js";
import { digest } from "../../../src/core/domain/text/digest.js";
import { generalFinding, report } from "../../support/report.js";

const files = Array.from({ length: 10_050 }, (_, n): FileEntry => ({
  ...report().files[0]!,
  path: `src/${n}.ts`,
  patchDigest: digest(n),
  outcome: n < 10_000 ? "reviewed" : "unreviewed",
}));
const digests = files.map(({ patchDigest }) => patchDigest);

function published(given: Report) {
  const on = (bodies: string[]) => {
    const ours = { id: 1, url: "", byBot: true, byViewer: true, tampered: false, createdAt: "" };
    return findExisting({ viewer: "bot", comments: bodies.map((body) => ({ ...ours, body })), threads: [] }, "default");
  };
  const writes = summaryWrites(given, on([]), new Map(), {
    options: { comment: "always", max_findings: 10 },
    capabilities: CAPABILITIES,
  });
  return on(writes.map((write) => (write as { body: string }).body));
}
const known = (existing: ReturnType<typeof published>, present: string[]) =>
  new Set(priorReview(existing, new Map(), false, () => present)!.reviewedPatches);

describe("the summary of 10,050 files", () => {
  const existing = published(report({ files, status: "partial" }));

  it("remembers exactly those that were reviewed", () => {
    expect([...known(existing, digests)]).toEqual(digests.slice(0, 10_000));
  });

  it("forgets only the neighbours of a file that is changed, added or removed", () => {
    const present = digests.with(5000, digest("changed")).toSpliced(300, 0, digest("added")).toSpliced(9000, 1);
    const reviewed = known(existing, present);
    expect([reviewed.has(digest("changed")), reviewed.has(digest("added"))]).toEqual([false, false]);
    expect(reviewed.size).toBeGreaterThan(9900);
  });

  it("is not deceived by patches whose digests begin as the reviewed ones do", () => {
    const forged = digests.map((each) => `${each.slice(0, 23)}x`);
    expect(known(existing, forged).size).toBe(0);
  });

  it("outlasts a failed run on the same commit", () => {
    const unreviewed = files.map((file) => ({ ...file, outcome: "unreviewed" as const }));
    const standing = standingReport(
      report({ taskId: "slow", status: "failed", files: unreviewed }),
      existing,
      new Map(),
    );
    expect(standing.status).toBe("partial");
    expect(known(published(standing), digests).size).toBe(10_000);
  });

  it("does not call a file reviewed once it has had to forget one of its findings", () => {
    const findings = files.slice(0, 1500).map(({ path }) => generalFinding({ file: path, evidence: digest(path) }));
    const crowded = published(report({ files, generalFindings: findings }));
    const kept = new Set(crowded.state!.report.generalFindings.map(({ file }) => file));
    const reviewed = known(crowded, digests);
    expect(kept.size).toBeLessThan(1500);
    expect(
      files.slice(0, 1500).filter(({ path, patchDigest }) => reviewed.has(patchDigest) !== kept.has(path)),
    ).toEqual([]);
  });
});
