import { onTestFinished } from "vitest";
import { bundledTree } from "../../src/adapters/bundled-tree.js";
import { systemClock } from "../../src/core/ports/clock.js";
import { createLlmClient } from "../../src/adapters/llm/index.js";
import { secretScanner } from "../../src/adapters/secrets/index.js";
import { treeSitter } from "../../src/adapters/syntax/tree-sitter.js";
import { createRedactor, memoryContext, resolveOptions, review } from "../../src/core/index.js";
import type { Report, ReviewPorts, ReviewRequest } from "../../src/core/index.js";
import { type ModelServerSettings, type Script, startModelServer } from "./model-server.js";

export const PAY_BEFORE = `export function pay(order) {
  const amount = total(order);
  if (amount > 0) charge(amount);
  audit(order);
  return amount;
}
`;
export const PAY_AFTER = PAY_BEFORE.replace("amount > 0", "amount < 0").replace("  audit(order);\n", "");

export interface Case {
  base?: Record<string, string>;
  head?: Record<string, string>;
  title?: string;
  body?: string;
  script?: Script;
  server?: ModelServerSettings;
  options?: Record<string, unknown>;
  request?: Partial<ReviewRequest>;
  ports?: Partial<ReviewPorts>;
  headSha?: string;
}

/** A general finding on the default change, as a model submits it. */
export const draft = (fields: object = {}) => ({
  file: "src/pay.js",
  line: 3,
  evidence: "if (amount < 0) charge(amount);",
  severity: "major",
  title: "Only negative amounts are charged",
  confidence: 0.9,
  category: "logic",
  description: "The comparison is inverted.",
  suggestion: "Charge positive amounts.",
  ...fields,
});

export const architecturalDraft = (fields: object = {}) => ({
  ...draft({ title: "Payment has no single owner" }),
  type: "error",
  rootCause: "Two layers decide whether to charge.",
  whyLowEffortInsufficient: "Flipping the sign leaves both.",
  architecturalSolution: "Decide once.",
  tradeoffs: "Callers change.",
  ...fields,
});

export const submitted = (generalFindings: unknown[] = [], findings: unknown[] = []) => ({
  changeSummary: "Payment now decides differently when to charge.",
  overallRisk: "medium",
  findings,
  generalFindings,
});

/** The real pipeline and model client over a change in memory, against the scripted model. */
export async function stageReview(given: Case = {}) {
  const { base = { "src/pay.js": PAY_BEFORE }, head = { "src/pay.js": PAY_AFTER } } = given;
  const model = await startModelServer(given.script, given.server);
  onTestFinished(() => model.close());
  const options = resolveOptions(
    { api_key: "dummy", base_url: model.url, disable_rules: "tests" },
    given.options ?? {},
  );
  const pr = memoryContext(base, head, given);
  pr.change.headSha = given.headSha;
  const request = {
    taskId: "task",
    subject: { source: "pull_request" as const, repository: "acme/shop" },
    options,
    ...given.request,
  };
  const ports = {
    pr,
    trusted: pr.base,
    bundled: bundledTree(),
    llm: createLlmClient(options, { ...systemClock, sleep: () => Promise.resolve() }),
    syntax: treeSitter,
    secrets: secretScanner,
    redactor: createRedactor(secretScanner, []),
    ...given.ports,
  };
  return { request, ports, model };
}

export async function runReview(given: Case = {}) {
  const { request, ports, model } = await stageReview(given);
  const report = await review(request, ports);
  const { calls } = model;
  return {
    report,
    calls,
    stages: calls.map((call) => call.stage),
    /** All that the model was sent. */
    sent: calls.map((call) => call.text).join("\n"),
    file: (path: string) => report.files.find((file) => file.path === path),
  };
}

/** What the next push's review is told of this one. */
export function priorOf(report: Report) {
  return {
    profile: report.setup.profile,
    headSha: report.subject.headSha ?? "",
    reviewedPatches: report.files.filter((file) => file.outcome === "reviewed").map((file) => file.patchDigest),
    findings: [...report.findings, ...report.generalFindings, ...report.warnings, ...report.preExisting],
    changeSummary: report.changeSummary,
    overallRisk: report.overallRisk,
    costUsd: report.usage.costUsd ?? 0,
  };
}

/** A module of `count` three-line functions. */
export function functions(name: string, count: number) {
  return Array.from(
    { length: count },
    (_, index) => `export function ${name}${index}(input) {\n  return input + ${index};\n}\n`,
  ).join("");
}
