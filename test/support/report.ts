import { digest } from "../../src/core/domain/text/digest.js";
import type { ArchitecturalFinding, GeneralFinding } from "../../src/core/domain/report/finding.js";
import type { Report } from "../../src/core/domain/report/schema.js";

const located = (given: object) => ({
  id: digest(given),
  file: "src/pay.ts",
  side: "head" as const,
  line: 3,
  endLine: 3,
  anchor: { line: 3, endLine: 3 },
  evidence: "if (amount < 0) charge(amount);",
  severity: "major" as const,
  confidence: 0.9,
  source: "model" as const,
  state: "open" as const,
  votes: [],
});

export function generalFinding(given: Partial<GeneralFinding> = {}): GeneralFinding {
  return {
    kind: "general",
    ...located({ general: given }),
    title: "Only negative amounts are charged",
    category: "logic",
    description: "The comparison is inverted, so every real payment is skipped.",
    suggestion: "Charge when the amount is positive.",
    ...given,
  };
}

export function architecturalFinding(given: Partial<ArchitecturalFinding> = {}): ArchitecturalFinding {
  return {
    kind: "architectural",
    ...located({ architectural: given }),
    title: "A retried request charges twice",
    type: "concurrency",
    rootCause: "Nothing ties a charge to the order that caused it.",
    whyLowEffortInsufficient: "A flag in memory is lost when the process restarts.",
    architecturalSolution: "Send the order id as the idempotency key.",
    tradeoffs: "Keys must be kept for as long as retries can arrive.",
    ...given,
  };
}

export function report(given: Partial<Report> = {}): Report {
  const spent = {
    calls: 2,
    inputTokens: 300,
    cacheReadTokens: 4000,
    cacheWriteTokens: 4000,
    outputTokens: 200,
    totalTokens: 8500,
    costUsd: 0.026,
  };
  return {
    schemaVersion: 1,
    taskId: "0b0e7c52-6f0a-4c57-9d55-1f6f3f1f8a01",
    status: "complete",
    gate: "pass",
    startedAt: "2026-01-05T10:00:00.000Z",
    durationMs: 1200,
    subject: {
      source: "pull_request",
      repository: "acme/shop",
      repositoryUrl: "https://github.com/acme/shop",
      pullNumber: 7,
      title: "Charge orders",
      baseSha: "a".repeat(40),
      headSha: "b".repeat(40),
    },
    setup: {
      version: "1.0.0",
      profile: "profile",
      reviewId: "default",
      model: "claude-opus-5-6",
      verifyModel: "claude-opus-5-6",
      verifyVotes: 3,
      modelDeclined: false,
      scripted: false,
      lookups: true,
      role: "reviewer",
      failOn: "none",
      minConfidence: 0.7,
    },
    changeSummary: "The payment layer now charges at checkout.",
    overallRisk: "low",
    findings: [],
    generalFindings: [],
    warnings: [],
    preExisting: [],
    dropped: [],
    humanReview: [],
    notices: [],
    filterDecisions: [],
    sandboxRuns: [],
    relatedFiles: [],
    skills: [],
    guidelines: [],
    designDocuments: [],
    usage: { ...spent, stages: [{ stage: "review", ...spent, durationMs: 900 }] },
    files: [
      {
        path: "src/pay.ts",
        status: "modified",
        additions: 1,
        deletions: 1,
        outcome: "reviewed",
        reason: null,
        patchDigest: digest("pay"),
      },
    ],
    ...given,
  };
}
