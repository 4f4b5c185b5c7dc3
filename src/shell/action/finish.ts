import { setOutput, summary } from "@actions/core";
import { messageOf, toInquestError } from "../../core/domain/errors.js";
import type { Notice } from "../../core/domain/report/schema.js";
import type { Redactor } from "../../core/ports/secrets.js";
import { describeGate } from "../../core/pull-request/reconcile/commit-status.js";
import { type Outcome, succeeded } from "../../core/pull-request/outcome.js";
import { type ReportFiles, writeReportFiles } from "../report-files.js";
import { annotateFindings } from "./annotations.js";
import { jobSummary } from "./job-summary.js";
import type { Log } from "./log.js";
import { outputValues } from "./outputs.js";

export interface Ending {
  outcome: Outcome;
  outputDir?: string;
  /** There is nothing worth a job summary. */
  quiet?: boolean;
}

/** Tells the runner how the run ended, whatever that was, and gives whether the step passes. */
export async function finish({ outcome, outputDir, quiet }: Ending, redactor: Redactor, log: Log): Promise<boolean> {
  const { report, notices = [] } = outcome;
  let { error } = outcome;
  let paths: ReportFiles | undefined;
  try {
    if (report && outputDir !== undefined) paths = await writeReportFiles(report, outputDir);
  } catch (unwritable) {
    error ??= toInquestError(unwritable);
  }
  for (const [name, value] of Object.entries(outputValues({ ...outcome, paths }))) setOutput(name, value);

  // A message may quote what a server or a person said. The report was redacted where it was made.
  const message = await redactor.redact(outcome.message);
  const remarks = await redactor.redactDeep(notices);
  const failure = error && (await redactor.redact(error.message));
  if (!quiet) {
    const notes = [...remarks.map((notice) => notice.message), ...(failure ? [failure] : [])];
    await writeJobSummary(jobSummary(report, message, notes), log);
  }

  if (report && outcome.unposted) annotateFindings(report, log);
  for (const notice of [...(report?.notices ?? []), ...remarks]) logNotice(notice, log);
  log.info(message);
  const passes = succeeded({ ...outcome, error });
  if (failure) log.annotate("error", failure);
  else if (!passes) log.annotate("error", `The gate is "${outcome.gate}". ${report ? describeGate(report) : message}.`);
  return passes;
}

async function writeJobSummary(text: string, log: Log): Promise<void> {
  try {
    await summary.addRaw(text, true).write();
  } catch (error) {
    log.annotate("warning", `The job summary was not written: ${messageOf(error)}`);
  }
}

function logNotice({ code, level, message }: Notice, log: Log): void {
  const line = message.startsWith(code) ? message : `${code}: ${message}`;
  if (level === "info") log.info(line);
  else log.annotate(level, line);
}
