// Has the model write a test for each finding that is worth one, and keeps the record of all that ran.
import pLimit from "p-limit";
import { z } from "zod/v3";
import { type InquestError, toInquestError } from "../../domain/errors.js";
import type { Options } from "../../domain/options/schema.js";
import { isTestPath } from "../../domain/paths/language.js";
import type { BatchResult } from "../../domain/report/analysis.js";
import { atLeast, byImportance, type Finding, isConfident, isSecret, topicOf } from "../../domain/report/finding.js";
import { isReproduced, type Proof, PROOF_RUNS, type Reproduction } from "../../domain/report/proof.js";
import type { Notice } from "../../domain/report/schema.js";
import { clip, plural, splitLines } from "../../domain/text/lines.js";
import type { ModelAccess } from "../../model/gateway.js";
import { submissionOf } from "../../model/submission.js";
import { optional } from "../../model/tool.js";
import { showPath, untrusted } from "../../model/untrusted.js";
import type { ReviewPorts } from "../../ports/review.js";
import { readText } from "../../repository/read-text.js";
import { tidyPath } from "../../repository/reader.js";
import type { Assignment } from "../brief/plan.js";
import { ask, type Stage } from "../brief/stage.js";
import { statementOf } from "../investigate/panel.js";
import type { Prepared } from "../prepare/prepare.js";
import { type Refusal, refusalOf, refusalOfForm } from "./admit.js";
import { nearestTests, proposedFix, replacementFix } from "./fix.js";
import { judge, type Judgement, rejudge, type Trial } from "./judge.js";
import { outOfTime, TestRunner } from "./test-runner.js";

const MAX_ATTEMPTS = 3;
/** More would only wait for a container, and the gravest findings should be done before time runs out. */
const FINDINGS_AT_ONCE = 4;
/** How much of each end of a test's output the model is told for its next attempt, and how much is recorded. */
const TOLD_CHARS = 2000;
const RECORDED_CHARS = 500;
/** How much of an existing test the model is shown, so that it sees how the project writes them. */
const SAMPLE_LINES = 60;
const SAMPLE_CHARS = 3000;
const MAX_REASON_CHARS = 500;

const submission = z.object({
  files: optional(z.array(z.object({ path: z.string(), content: z.string() }))),
  command: optional(z.string()),
  expect: optional(z.string()),
  fix: optional(z.array(z.object({ path: z.string(), old: z.string(), new: z.string() }))),
  reason: optional(z.string()),
});

type Submitted = z.infer<typeof submission>;

export type Task = Pick<Assignment, "label" | "briefing"> & Partial<Pick<Assignment, "keep">>;

export const proveStage: Stage<Submitted> = {
  name: "prove",
  prompt: "proof",
  submit: submissionOf("submit_proof", "Finish a reproduction. With no files, none is tried.", submission),
  model: "review",
  tools: { from: "lookUps", share: 1 / 5 },
  outputShare: 1 / 4,
  // An ordinary batch has two findings to prove, and one of them takes a second attempt.
  forecast: { calls: () => 3, inputTokens: 1500, outputTokens: 1500 },
};

/** No test can show a committed secret or a lack of tests, and a defect that is older fails on the base too. */
function isWorthProving(finding: Finding, { min_confidence }: Options): boolean {
  if (isSecret(finding) || finding.source === "check" || topicOf(finding) === "tests" || finding.preExisting)
    return false;
  return atLeast(finding.severity, "major") || !isConfident(finding, min_confidence);
}

function notTried(reason: string): Proof {
  return { status: "not_tried", reason, files: [], command: "", expect: "", output: "", fixVerified: false };
}

/** Compilers put the cause first and test runners put it last. */
function bothEnds(output: string, chars: number): string {
  if (output.length <= 2 * chars) return output;
  return `${clip(output, chars)}\n${output.slice(-chars).replace(/^[\uDC00-\uDFFF]/, "")}`;
}

function noticeOf({ code, problem, fix }: InquestError): Notice {
  const message = `No test could be run to prove a finding: ${problem} ${fix}`;
  if (code === "SANDBOX_UNAVAILABLE" || code === "SANDBOX_SETUP_FAILED") return { code, level: "warning", message };
  if (code === "INPUT_TOO_LARGE") return { code: "SANDBOX_UNAVAILABLE", level: "warning", message };
  // A model's failures differ in their numbers, and would each be listed.
  const cause = code === "TIME_EXHAUSTED" ? `: ${problem} ${fix}` : ` (${code}).`;
  return { code: "PROOF_INCOMPLETE", level: "info", message: `Not every finding had its attempts at proof${cause}` };
}

/** Proves the findings of one review, and must be closed at its end. Where proof is off it changes nothing. */
export class Prover {
  /** Every decision and run, for the report and the audit store. */
  readonly record: Pick<BatchResult, "filterDecisions" | "sandboxRuns" | "notices"> = {
    filterDecisions: [],
    sandboxRuns: [],
    notices: [],
  };
  private readonly runner: TestRunner | undefined;

  constructor(
    private readonly prepared: Prepared,
    private readonly ports: Pick<ReviewPorts, "sandbox" | "progress">,
  ) {
    const { plan, repository, time } = prepared;
    const { sandbox } = ports;
    const { clock, startedAt, signal } = time;
    const around = { options: plan.options, repository: plan.subject.repository, clock, startedAt, signal };
    this.runner = plan.proves && sandbox ? new TestRunner({ ...repository, ...around, sandbox }) : undefined;
  }

  /** Gives back every candidate, with `proof` on those that were worth one. */
  async prove(
    model: ModelAccess,
    assignment: Task,
    candidates: readonly Finding[],
  ): Promise<Pick<BatchResult, "findings" | "notices">> {
    const { runner } = this;
    const { options } = model;
    const due = candidates.filter((candidate) => isWorthProving(candidate, options)).sort(byImportance);
    if (!runner || due.length === 0) return { findings: [...candidates], notices: [] };
    this.ports.progress?.(`Proving ${plural(due.length, "finding")} of ${assignment.label}`);

    const notices: Notice[] = [];
    const proved = new Map<Finding, Finding>();
    for (const finding of due.slice(options.max_sandbox_runs))
      proved.set(finding, { ...finding, proof: notTried("The batch has reached max_sandbox_runs.") });
    await runner.timed(() =>
      pLimit(FINDINGS_AT_ONCE).map(due.slice(0, options.max_sandbox_runs), async (finding) => {
        proved.set(finding, await this.proveOne(runner, model, assignment, finding, notices));
      }),
    );
    return { findings: candidates.map((candidate) => proved.get(candidate) ?? candidate), notices };
  }

  /** What an earlier finding's own test says of the head. It calls no model, and never rejects. */
  async rerun(finding: Finding): Promise<"fixed" | "open" | "unknown"> {
    const { runner } = this;
    const test = finding.proof;
    if (!runner || !test || !isReproduced(finding) || test.files.length === 0) return "unknown";
    try {
      // The author may have taken the test into the project. Any other file under its name is theirs.
      const existing = new Set(await this.prepared.repository.pr.head.list());
      const replaces = test.files.some(
        ({ path }) => existing.has(path) && (!isTestPath(path) || path === finding.file),
      );
      if (replaces || this.decide(finding, test, refusalOfForm(test))) return "unknown";
      return await runner.timed(() => rejudge(this.trialOf(runner, finding, test)));
    } catch (error) {
      this.record.notices.push(noticeOf(toInquestError(error)));
      return "unknown";
    }
  }

  /** A container that could not be removed ends by itself, and must not cost the review. */
  async close(): Promise<void> {
    await this.runner?.close().catch((error: unknown) => this.ports.progress?.(toInquestError(error).message));
  }

  /** The finding as its last judged attempt leaves it. A failure ends the attempts, and is added to `notices`. */
  private async proveOne(
    runner: TestRunner,
    model: ModelAccess,
    { label, briefing, keep }: Task,
    finding: Finding,
    notices: Notice[],
  ): Promise<Finding> {
    let last: Judgement | undefined;
    let whyNotTried = "";
    try {
      await runner.ready();
      const values = await this.valuesFor(finding);
      const told: string[] = [];
      for (let number = 1; number <= MAX_ATTEMPTS; number++) {
        if (runner.msLeft() <= 0) throw outOfTime();
        const outcome = await ask(model, briefing, proveStage, {
          label: `${label}, finding ${finding.id}, attempt ${number}`,
          values: { ...values, attempts: told.join("\n\n") },
          keep,
        });
        if (outcome.kind === "failed") throw outcome.error;
        if (!outcome.value.files?.length) {
          whyNotTried = clip(outcome.value.reason ?? "The model wrote no test.", MAX_REASON_CHARS);
          break;
        }

        last = await this.attempt(runner, finding, outcome.value);
        if (isReproduced(last)) break;
        const shown = [JSON.stringify(outcome.value), last.proof.reason, bothEnds(last.output, TOLD_CHARS)];
        told.push(model.prompts.render("proof-again", { number, attempt: untrusted(...shown) }));
      }
    } catch (thrown) {
      const error = toInquestError(thrown);
      notices.push(noticeOf(error));
      whyNotTried = error.message;
    }
    return last ? afterJudgement(finding, last, model.options) : { ...finding, proof: notTried(whyNotTried) };
  }

  private async attempt(runner: TestRunner, finding: Finding, submitted: Submitted): Promise<Judgement> {
    const { pr, reader } = this.prepared.repository;
    const { files = [], command = "", expect = "", fix = [] } = submitted;
    const test = {
      files: files.map((file) => ({ ...file, path: tidyPath(file.path) })),
      command: command.trim(),
      expect,
    };
    const refusal = refusalOf(test, [...(await pr.head.list()), ...(await pr.base.list())], finding.file);
    if (this.decide(finding, test, refusal)) {
      return {
        proof: { ...notTried(refusal?.reason ?? ""), status: "not_reproduced" },
        output: "",
        badReplacement: false,
      };
    }
    const proposed = fix.length > 0 ? await proposedFix(reader.head, fix, finding.file) : undefined;
    const fixes = [await replacementFix(reader.head, finding), proposed].filter((each) => typeof each === "object");
    const judgement = await judge(this.trialOf(runner, finding, test), fixes);
    if (typeof proposed !== "string" || judgement.proof.fixVerified) return judgement;
    const reason = [judgement.proof.reason, proposed].filter(Boolean).join(" ");
    return { ...judgement, proof: { ...judgement.proof, reason } };
  }

  /** Puts the policy's decision on record, and tells whether it is a refusal. */
  private decide({ id }: Finding, { command }: Reproduction, refusal: Refusal | undefined): boolean {
    this.record.filterDecisions.push({
      skill: PROOF_RUNS,
      script: "test",
      args: [id, clip(command, RECORDED_CHARS)],
      decision: refusal ? "deny" : "allow",
      ...(refusal ?? { rule: "execution", reason: "Execution is allowed." }),
    });
    return refusal !== undefined;
  }

  private trialOf(runner: TestRunner, finding: Finding, test: Reproduction): Trial {
    const { reader, pr } = this.prepared.repository;
    const run: Trial["run"] = async (purpose, job) => {
      const ran = await runner.run(job);
      const { outcome, exitCode, durationMs, simulated } = ran;
      const output = bothEnds(ran.output, RECORDED_CHARS);
      const ended = { outcome, exitCode, durationMs, simulated, output, truncated: output !== ran.output };
      this.record.sandboxRuns.push({ skill: PROOF_RUNS, script: purpose, args: [finding.id, job.command], ...ended });
      return ran;
    };
    return { finding, test, reader, changed: pr.change.files, run };
  }

  /** The nearest test is shown unasked, which saves the look-ups that would find it. */
  private async valuesFor(finding: Finding): Promise<Record<string, string | number>> {
    const { plan, repository } = this.prepared;
    const { prompts, options } = plan;
    const { reader, pr } = repository;
    const paths = await nearestTests(reader.head, pr.change.files, [finding.file], finding.declaration);
    const [nearest] = paths;
    const lines = nearest === undefined ? [] : splitLines(await readText(reader.head, nearest));
    const sample = `${paths.map(showPath).join("\n")}\n\n${clip(lines.slice(0, SAMPLE_LINES).join("\n"), SAMPLE_CHARS)}`;
    const replacement = finding.kind === "general" ? finding.replacement : undefined;
    return {
      finding: statementOf(finding),
      seconds: options.sandbox_timeout_seconds,
      replacement:
        replacement === undefined ? "" : prompts.render("proof-replacement", { lines: untrusted(replacement) }),
      setup: options.sandbox_setup ?? "none",
      tests: nearest === undefined ? "" : prompts.render("proof-tests", { sample: untrusted(sample) }),
    };
  }
}

/** A reproduced finding is no longer in doubt, and a fix that was seen to be wrong is not offered. */
function afterJudgement(finding: Finding, { proof, badReplacement }: Judgement, { min_confidence }: Options): Finding {
  return {
    ...finding,
    proof,
    ...(isReproduced({ proof }) && { confidence: Math.max(finding.confidence, min_confidence) }),
    ...(badReplacement && { replacement: undefined }),
  };
}
