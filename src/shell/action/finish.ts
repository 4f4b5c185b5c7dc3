import { setOutput, summary } from "@actions/core";
import { type ReportFiles, writeReportFiles } from "../../adapters/files/reports.js";
import {
  annotationsOf,
  describeGate,
  messageOf,
  type Notice,
  type Outcome,
  type Redactor,
  renderJobSummary,
  succeeded,
  toInquestError,
} from "../../core/index.js";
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
  for (const [name, value] of Object.entries(outputValues(outcome, paths))) setOutput(name, value);

  // A message may quote what a server or a person said. The report was redacted where it was made.
  const message = await redactor.redact(outcome.message);
  const remarks = await redactor.redactDeep(notices);
  const failure = error && (await redactor.redact(error.message));
  if (!quiet) {
    const notes = [...remarks.map((notice) => notice.message), ...(failure ? [failure] : [])];
    await summary
      .addRaw(renderJobSummary(report, message, notes), true)
      .write()
      .catch((cause: unknown) => {
        log.annotate("warning", `The job summary was not written: ${messageOf(cause)}`);
      });
  }

  for (const each of report && outcome.unposted ? annotationsOf(report) : [])
    log.annotate(each.level, each.message, each.place);
  for (const notice of [...(report?.notices ?? []), ...remarks]) logNotice(notice, log);
  log.info(message);
  const passes = succeeded({ ...outcome, error });
  if (failure) log.annotate("error", failure);
  else if (!passes) log.annotate("error", `The gate is "${outcome.gate}". ${report ? describeGate(report) : message}.`);
  return passes;
}

function logNotice({ code, level, message }: Notice, log: Log): void {
  const line = message.startsWith(code) ? message : `${code}: ${message}`;
  if (level === "info") log.info(line);
  else log.annotate(level, line);
}
