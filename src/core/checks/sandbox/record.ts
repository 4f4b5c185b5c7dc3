// What a batch's checks leave in the report, beside the runs and decisions themselves.
import type { Options } from "../../domain/options/schema.js";
import { commandOf, type HumanReviewItem, type Notice, type SandboxRun } from "../../domain/report/schema.js";
import { clip, plural } from "../../domain/text/lines.js";
import type { Clearance } from "./policy.js";
import type { CheckRun } from "./run.js";

/** A check that was started, and how much of it the model read. */
export interface Entry extends CheckRun {
  files: string[];
  pages: string[];
  /** Page numbers, from 1. */
  read: Set<number>;
}

const MAX_COMMAND_CHARS = 120;

/** As a code span. The policy lets a backtick through only in a file's name. */
function named(check: Pick<SandboxRun, "skill" | "script" | "args">): string {
  return `The check \`${clip(commandOf(check), MAX_COMMAND_CHARS).replaceAll("`", "'")}\``;
}

function itemOf(reason: string, files: readonly string[]): HumanReviewItem {
  return files.length === 1 ? { reason, file: files[0] } : { reason };
}

export function humanReviewOf(clearances: readonly Clearance[], entries: readonly Entry[]): HumanReviewItem[] {
  const referred = clearances
    .filter(({ decision }) => decision.decision === "needs_human_review")
    .map(({ decision, files }) => itemOf(`${named(decision)} was asked for and not run. ${decision.reason}`, files));
  const unsettled = entries.flatMap(({ record, ending, error, files, pages, read }) => {
    const unread = error ? 0 : pages.length - read.size;
    if (unread === 0 && (record.outcome === "passed" || record.outcome === "unavailable")) return [];
    const rest = unread > 0 ? ` The model left ${unread} of its output's ${plural(pages.length, "page")} unread.` : "";
    return itemOf(`${named(record)} ${ending}.${rest}`, files);
  });
  return [...referred, ...unsettled];
}

export function noticesOf(entries: readonly Entry[], { sandbox }: Pick<Options, "sandbox">): Notice[] {
  const level = sandbox === "docker" ? "warning" : "info";
  return entries.flatMap(({ record, ending, error }): Notice[] => {
    if (record.outcome !== "unavailable") return [];
    const message = error ? `A check did not run: ${error.problem} ${error.fix}` : `${named(record)} ${ending}.`;
    return [{ code: "SANDBOX_UNAVAILABLE", level, message }];
  });
}
