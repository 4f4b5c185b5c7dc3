import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { CAPABILITIES } from "../../../src/adapters/forge/github/forge.js";
import { resolveOptions } from "../../../src/core/domain/options/resolve.js";
import { allFindings, type Report } from "../../../src/core/domain/report/schema.js";
import { digest } from "../../../src/core/domain/text/digest.js";
import type { Comment, Thread } from "../../../src/core/ports/forge.js";
import { replyWrites } from "../../../src/core/pull-request/replies.js";
import { findExisting } from "../../../src/core/pull-request/reconcile/existing.js";
import { priorReview } from "../../../src/core/pull-request/reconcile/prior.js";
import { reconcile } from "../../../src/core/pull-request/reconcile/reconcile.js";
import { standingReport } from "../../../src/core/pull-request/reconcile/standing.js";
import type { CommentTrigger } from "../../../src/core/pull-request/trigger.js";
import { architecturalFinding, generalFinding, report } from "../../support/report.js";

const options = { comment: "always", inline_comments: true, max_findings: 10 } as const;
const settings = { options, capabilities: CAPABILITIES, rejected: new Set<string>(), forbidden: new Set<string>() };

const ours = (body: string, id = 1): Comment => ({
  id,
  url: `https://github.com/acme/shop/pull/7#${id}`,
  body,
  author: "github-actions",
  byBot: true,
  byViewer: true,
  tampered: false,
  createdAt: "2026-01-05T10:00:00Z",
});
const thread = (body: string, id: number): Thread => ({
  id: `T${id}`,
  resolved: false,
  thumbsDown: [],
  first: ours(body, id),
  replies: [],
});
const existingOf = (comments: Comment[] = [], threads: Thread[] = []) =>
  findExisting({ viewer: "github-actions[bot]", comments, threads }, "default");

/** Makes the summary's and the review's writes until there are none. */
function published(given: Report, existing = existingOf(), max_findings = 10) {
  const asked = { ...settings, options: { ...options, max_findings } };
  let comments = existing.summary ? [existing.summary] : [];
  const threads: Thread[] = [...existing.threads.values()];
  for (let round = 0; round < 3; round++) {
    for (const write of reconcile(given, existingOf(comments, threads), asked)) {
      if (write.kind === "create_summary" || write.kind === "update_summary") comments = [ours(write.body)];
      if (write.kind === "create_review")
        threads.push(...write.comments.map(({ body }, n) => thread(body, threads.length + n + 2)));
    }
  }
  return existingOf(comments, threads);
}

/** Text that does not compress. */
const noise = (seed: string, chars: number) => Array.from({ length: chars / 25 }, (_, n) => digest(seed, n)).join(" ");

describe("reconciling", () => {
  it("asks for nothing once its writes are made, and counts a review's cost once", () => {
    const first = report({
      generalFindings: [generalFinding()],
      findings: [architecturalFinding({ line: 9, endLine: 9 })],
    });
    const existing = published(first);
    expect(reconcile(first, existing, settings)).toEqual([]);
    expect(existing.state!.spentUsd).toBe(0.026);
    expect(published({ ...first, taskId: "second" }, existing).state!.spentUsd).toBe(0.052);
  });

  it("counts what answers cost toward the pull request's, unless someone else edited them", () => {
    const answer = (commentId: number, costUsd: number) => {
      const [write] = replyWrites(
        { to: { commentId } as CommentTrigger, text: "Yes.", data: { costUsd } },
        existingOf(),
        "default",
      );
      return ours((write as { body: string }).body);
    };
    const answers = [answer(5, 0.25), answer(6, 0.5), { ...answer(7, 100), tampered: true }];
    const spent = (comments: Comment[]) => priorReview(existingOf(comments), new Map(), false)!.costUsd;
    expect(spent(answers)).toBe(0.75);
    expect(spent([published(report()).summary!, ...answers])).toBe(0.776);
  });

  it("starts at most 30 threads, and leaves the other findings whole in the summary", () => {
    const findings = Array.from({ length: 40 }, (_, n) =>
      generalFinding({ file: `src/${n}.ts`, description: `Defect number ${n} is here.` }),
    );
    const existing = published(report({ generalFindings: findings }), existingOf(), 50);
    expect(existing.threads.size).toBe(30);
    const unthreaded = findings.filter(({ id }) => !existing.threads.has(id));
    for (const { description } of unthreaded) expect(existing.summary!.body).toContain(description);
  });

  it("remembers a finding once when it has a thread and has since become a warning", () => {
    const finding = generalFinding();
    const first = published(report({ generalFindings: [finding] }));
    const existing = published(report({ taskId: "second", warnings: [finding] }), first);
    expect(priorReview(existing, new Map(), false)!.findings).toMatchObject([{ id: finding.id }]);
  });

  it.each([
    ["prototypes/a.ts", "src/b.ts", true],
    ["src/b.ts", "prototypes/a.ts", true],
    ["prototypes/a.ts", "prototypes/b.ts", false],
  ])("goes by the strictest path for a cause that %s and %s share", (file, other, counts) => {
    const match = ["prototypes/"];
    const finding = generalFinding({ file, sameCause: [{ file: other, line: 1, title: "Too", evidence: "x" }] });
    const setup: Report["setup"] = { ...report().setup, failOn: "major", pathGates: [{ match, failOn: "none" }] };
    const joined = standingReport(report({ setup, generalFindings: [finding] }), existingOf(), new Map());
    const { paths } = resolveOptions({ paths: [{ match, min_severity: "blocker" }] });
    const writes = reconcile(joined, existingOf(), { ...settings, options: { ...options, paths } });
    expect(joined.gate === "fail").toBe(counts);
    expect(writes.some(({ kind }) => kind === "create_review")).toBe(counts);
  });

  it("keeps an earlier finding that a new report lacks, and gives a retold one its old id", () => {
    const [retold, unmentioned] = [generalFinding(), generalFinding({ file: "src/other.ts" })];
    const existing = published(report({ generalFindings: [retold, unmentioned] }));
    const fresh = report({ taskId: "second", generalFindings: [generalFinding({ title: "The test is backwards" })] });
    const standing = standingReport(fresh, existing, new Map());
    expect(
      allFindings(standing)
        .map(({ id }) => id)
        .sort(),
    ).toEqual([retold.id, unmentioned.id].sort());
    expect(reconcile(standing, existing, settings).map(({ kind }) => kind)).toEqual(["update_summary"]);
  });
});

it("reads the state of a later version, with its new stage, lens and notice", () => {
  const votes = [{ lens: "history", outcome: "upheld" as const, reason: "It reverts a fix." }];
  const { usage } = report();
  const later = report({
    generalFindings: [generalFinding({ votes })],
    usage: { ...usage, stages: [{ ...usage, stage: "benchmark", durationMs: 1 }] },
    notices: [{ code: "BENCHMARK_FAILED", level: "error", message: "It ran too long." }],
  });
  expect(published(later).state?.report).toMatchObject({
    generalFindings: [{ votes }],
    usage: { stages: [{ stage: "benchmark" }] },
    notices: later.notices,
  });
});

describe("state that does not fit", () => {
  it("for 3,000 files keeps the findings and the reviewed patches", () => {
    const files = Array.from({ length: 3000 }, (_, n) => ({
      ...report().files[0]!,
      path: digest("p", n),
      patchDigest: digest(n),
    }));
    const finding = generalFinding({ anchor: undefined });
    const existing = published(report({ files, generalFindings: [finding] }));
    const present = files.map(({ patchDigest }) => patchDigest);
    expect(priorReview(existing, new Map(), false, () => present)).toMatchObject({
      reviewedPatches: present,
      findings: [{ id: finding.id }],
    });
  });

  it("for 60 long findings loses none of them, and the body stays within GitHub's limit", () => {
    const findings = Array.from({ length: 60 }, (_, n) =>
      generalFinding({ file: `src/${n}.ts`, description: noise(`d${n}`, 4000), suggestion: noise(`s${n}`, 3000) }),
    );
    const existing = published(report({ generalFindings: findings }));
    expect(existing.summary!.body.length).toBeLessThanOrEqual(65_536);
    const prior = priorReview(existing, new Map(), false)!;
    expect(prior.findings.map(({ id }) => id).sort()).toEqual(findings.map(({ id }) => id).sort());

    // Once a thread that alone remembered its finding is deleted, only a full review can find it again.
    const present = report().files.map(({ patchDigest }) => patchDigest);
    const reviewed = (on: typeof existing) => priorReview(on, new Map(), false, () => present)!.reviewedPatches;
    expect(reviewed(existing)).toEqual(present);
    expect(reviewed(existingOf([existing.summary!]))).toEqual([]);
  });
});

it("comments written in version 1 of the format stay readable", () => {
  const stored = JSON.parse(readFileSync(new URL("data/v1-comments.json", import.meta.url), "utf8"));
  expect(priorReview(existingOf([ours(stored.summary)], [thread(stored.finding, 2)]), new Map(), false)).toMatchObject({
    profile: "profile",
    headSha: "b".repeat(40),
    costUsd: 0.5,
    reviewedPatches: [expect.stringMatching(/^[0-9a-f]{24}$/)],
    findings: [
      { title: "A retried request charges twice", state: "open" },
      { state: "dismissed", dismissedBy: "maintainer", stateReason: "Amounts are stored negated." },
      { title: "Known to its thread alone", state: "open" },
    ],
  });
});
