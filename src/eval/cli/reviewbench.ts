import { randomUUID } from "node:crypto";
import { dirname } from "node:path";
import { hasCode, InquestError } from "../../core/domain/errors.js";
import { type GivenOptions, resolveOptions } from "../../core/domain/options/resolve.js";
import { plural } from "../../core/domain/text/lines.js";
import { printableJson } from "../../core/domain/text/plain-text.js";
import type { Progress } from "../../core/ports/review.js";
import { withReviewPorts } from "../../core/ports/shell.js";
import { rankedFindings } from "../../core/render/report-wording.js";
import { memoryTree } from "../../core/repository/memory.js";
import { review } from "../../core/review.js";
import { readInput } from "../../adapters/files/input.js";
import { openSource, type Source } from "../../shell/cli/source.js";
import { EXIT, type Host, progressWith } from "../../shell/cli/terminal.js";
import { redactorFor } from "../../adapters/secrets/own.js";
import { wire } from "../../shell/wiring.js";
import { createFolder, replaceFile } from "../files.js";
import { type BenchFinding, benchFindingOf, parsePull } from "../reviewbench.js";

function variable(name: string): string {
  const value = process.env[name]?.trim();
  if (value) return value;
  throw new InquestError("OPTION_INVALID", `${name} is not set.`, "ReviewBench sets it; see docs/evaluation.md.");
}

/** The commits if the clone holds them and their merge base, otherwise the patch over its checkout. */
async function openChange(
  repo: string,
  base: string,
  head: string,
  progress: Progress,
  signal: AbortSignal,
): Promise<Source> {
  try {
    return await openSource({ repo, base, head }, base, signal);
  } catch (error) {
    if (!hasCode(error, "REF_NOT_FOUND", "NO_MERGE_BASE")) throw error;
    progress(`Reviewing RB_DIFF, since ${error.problem}`);
    // The checkout is the change's own, so it supplies no guidelines.
    return { ...(await openSource({ repo, diff: variable("RB_DIFF") }, undefined, signal)), trusted: memoryTree({}) };
  }
}

/** `inquest reviewbench`. Returns the exit code. A failed review writes nothing, since an empty list means clean. */
export async function reviewBenchCommand(
  repo: string,
  given: GivenOptions,
  { clock, interruption }: Host,
): Promise<number> {
  const [base, head, agent, out] = [variable("RB_BASE"), variable("RB_HEAD"), variable("RB_AGENT"), variable("RB_OUT")];
  const pull = parsePull(await readInput(variable("RB_PR_JSON")));
  const options = resolveOptions({ store: "none", sandbox: "none" }, given);
  const redactor = redactorFor(given);
  const progress = progressWith(redactor);
  const shell = wire({ redactor, progress, clock });
  if (!shell.modelFor(options))
    throw new InquestError("API_KEY_MISSING", "INQUEST_API_KEY is not set.", "Pass it to the container.");
  await createFolder(dirname(out));

  const signal = interruption();
  const source = await openChange(repo, base, head, progress, signal);
  try {
    const { change } = source.pr;
    const pr = {
      ...source.pr,
      change: { ...change, title: pull.title ?? change.title, body: pull.body ?? change.body },
    };
    const subject = { source: source.kind, repository: pull.repo, pullNumber: pull.pr_number };
    const report = await withReviewPorts({ ...shell, signal }, { ...source, pr }, options, (ports) =>
      review({ taskId: randomUUID(), subject, options }, ports),
    );
    for (const { message } of report.notices) progress(message);
    for (const { path, outcome, reason } of report.files)
      if (outcome === "unreviewed") progress(`${path} was not reviewed: ${reason ?? ""}`);
    if (report.status === "failed" || signal.aborted) return EXIT.failed;

    const findings: BenchFinding[] = [];
    for (const finding of rankedFindings(report)) {
      const placed = await benchFindingOf(finding, pr, agent);
      if (placed) findings.push(placed);
      else progress(`Left out, since ${finding.file} has no line at the head: ${finding.title}`);
    }
    await replaceFile(
      out,
      printableJson({ pr: { repo: pull.repo, pr_number: pull.pr_number, base, head }, agent, findings }),
      0o644,
    );
    progress(`The review is ${report.status}: ${plural(findings.length, "finding")} in ${out}`);
    return EXIT.reviewed;
  } finally {
    await source.close();
  }
}
