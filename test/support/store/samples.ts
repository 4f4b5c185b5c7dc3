// Records that between them fill every table of the store.
import { dropping, type Vote } from "../../../src/core/domain/report/finding.js";
import type { Report } from "../../../src/core/domain/report/schema.js";
import type { ModelCall, TaskStart } from "../../../src/core/ports/store.js";
import { architecturalFinding, generalFinding, report } from "../report.js";

export const UPHELD: Vote = { lens: "reading", outcome: "upheld", reason: "The comparison is as quoted." };
const REFUTED: Vote = {
  lens: "elsewhere",
  outcome: "refuted",
  reason: "It is checked.",
  file: "src/order.ts",
  line: 9,
  evidence: "assert(order);",
};
const CHECK = { skill: "code-review", script: "lint", args: ["src/pay.ts"] };

/** Two findings, one warning and two dropped, with four votes among them. */
export function fullReport(taskId: string, given: Partial<Report> = {}): Report {
  return report({
    taskId,
    findings: [architecturalFinding({ votes: [UPHELD] })],
    generalFindings: [generalFinding({ votes: [UPHELD] })],
    warnings: [generalFinding({ confidence: 0.4 })],
    dropped: [
      dropping(
        generalFinding({ title: "The order may be null", votes: [REFUTED, REFUTED] }),
        "refuted",
        "Refuted: It is checked.",
      ),
      { cause: "ungrounded", reason: "The quote is not in the file.", title: "A lock is held too long" },
    ],
    filterDecisions: [{ ...CHECK, decision: "allow", rule: "allowlist", reason: "The skill ships it." }],
    sandboxRuns: [
      { ...CHECK, outcome: "passed", exitCode: 0, durationMs: 40, output: "ok\n", truncated: false, simulated: false },
    ],
    ...given,
  });
}

export function startOf({ taskId, startedAt, subject, setup }: Report, options = {}): TaskStart {
  return { taskId, startedAt, subject, setup, options: { verify_votes: 3, ...options }, inputDigest: "input" };
}

export function modelCall(sequence: number, given: Partial<ModelCall> = {}): ModelCall {
  return {
    sequence,
    stage: "review",
    label: "batch 1 of 1",
    model: "claude-opus-5-6",
    startedAt: "2026-01-05T10:00:00.250Z",
    durationMs: 450,
    usage: { inputTokens: 100, cacheReadTokens: 20, cacheWriteTokens: 3, outputTokens: 7 },
    costUsd: 0.25,
    outcome: "complete",
    request: "Review this.",
    response: '{"text":"Done."}',
    ...given,
  };
}
