// Each command returns what it prints.
import { askStore } from "../../adapters/store/index.js";
import {
  type Format,
  type GivenOptions,
  InquestError,
  plural,
  printableJson,
  renderAuditRecord,
  renderHistory,
  renderModelCall,
  renderReport,
  renderStats,
  type StatsView,
  wholeNumber,
} from "../../core/index.js";
import { terminalOptions } from "./terminal.js";

export interface AuditFlags {
  format: Format | "csv";
  by?: StatsView;
  id?: string;
  repository?: string;
  pr?: string;
  limit?: string;
  call?: string;
  weeks?: string;
  olderThan?: string;
  dryRun?: boolean;
}

const DAY_MS = 86_400_000;

function numberOf(flag: string, typed: string | undefined, min: number, max: number): number {
  const parsed = wholeNumber(min, max).safeParse(typed);
  if (parsed.success) return parsed.data;
  throw new InquestError("OPTION_INVALID", `${flag} is "${typed ?? ""}".`, `Use a whole number from ${min} to ${max}.`);
}

export async function history(flags: AuditFlags, given: GivenOptions): Promise<string> {
  const limit = numberOf("--limit", flags.limit, 1, 1_000_000);
  const pullNumber = flags.pr === undefined ? undefined : numberOf("--pr", flags.pr.replace(/^#/, ""), 1, 2 ** 31);
  const entries = await askStore(given, (store) => store.history({ repository: flags.repository, pullNumber }, limit));
  return flags.format === "json" ? printableJson(entries) : renderHistory(entries);
}

export async function show({ id = "", call, format }: AuditFlags, given: GivenOptions): Promise<string> {
  const prefix = id.trim();
  if (prefix === "") throw new InquestError("OPTION_INVALID", "the id is empty.", "See `inquest history`.");
  const sequence = call === undefined ? undefined : numberOf("--call", call, 1, 2 ** 31);
  const record = await askStore(given, (store) => store.show(prefix));
  if (format !== "terminal" && format !== "json" && format !== "csv") {
    if (record.report && sequence === undefined) return renderReport(record.report, format);
    const problem = record.report
      ? `a call has no ${format} form.`
      : `the task has no report: it is ${record.task.status}.`;
    throw new InquestError("OPTION_INVALID", problem, "Leave out --format.");
  }
  if (sequence === undefined)
    return format === "json" ? printableJson(record) : renderAuditRecord(record, terminalOptions());

  const found = record.calls.find((each) => each.sequence === sequence);
  if (found) return format === "json" ? printableJson(found) : renderModelCall(found);
  throw new InquestError(
    "OPTION_INVALID",
    `the review has no call ${sequence}.`,
    "Leave out --call to list its calls.",
  );
}

export async function stats(flags: AuditFlags, given: GivenOptions): Promise<string> {
  const weeks = numberOf("--weeks", flags.weeks, 1, 2000);
  const today = new Date(new Date().setUTCHours(0, 0, 0, 0));
  const daysSinceMonday = (today.getUTCDay() + 6) % 7;
  const since = new Date(today.getTime() - (daysSinceMonday + 7 * (weeks - 1)) * DAY_MS).toISOString();
  const filter = { repository: flags.repository };
  const stored = await askStore(given, async (store) => ({
    since,
    weeks: await store.stats(filter, since),
    findings: await store.findingStats(filter, since),
    pulls: await store.pullStats(filter, since),
  }));
  return renderStats(stored, flags.format === "json" || flags.format === "csv" ? flags.format : "terminal", flags.by);
}

export async function prune({ olderThan, dryRun = false, format }: AuditFlags, given: GivenOptions): Promise<string> {
  const days = numberOf("--older-than", olderThan?.replace(/(?<=\d) ?d(ays?)?$/i, ""), 0, 10_000);
  const before = new Date(Date.now() - days * DAY_MS).toISOString();
  const pruned = await askStore(given, (store) => store.prune(before, dryRun));
  if (format === "json") return printableJson({ ...pruned, before, dryRun });
  const what = `${plural(pruned.tasks, "review")} and ${plural(pruned.cacheEntries, "cache entry", "cache entries")}`;
  return `${dryRun ? "Would delete" : "Deleted"} ${what} older than ${plural(days, "day")}.\n`;
}
