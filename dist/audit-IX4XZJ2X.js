import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  askStore
} from "./chunk-3XNJWLER.js";
import "./chunk-S5YNFKJE.js";
import {
  terminalOptions
} from "./chunk-7XM2RB77.js";
import "./chunk-ZDAE4O63.js";
import {
  renderAuditRecord,
  renderHistory,
  renderModelCall
} from "./chunk-7H7NKIS2.js";
import {
  renderStats
} from "./chunk-K3RIUYKI.js";
import {
  renderReport
} from "./chunk-YKQUFZOJ.js";
import "./chunk-M3L7LXRC.js";
import "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import "./chunk-TXVE5XSI.js";
import "./chunk-RTKR4MFQ.js";
import "./chunk-CWCHKINI.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import {
  printableJson
} from "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-VFEGSCOC.js";
import {
  whole
} from "./chunk-SULKHGNP.js";
import {
  plural
} from "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/shell/cli/audit.ts
var DAY_MS = 864e5;
function numberOf(flag, typed, min, max) {
  const parsed = whole(min, max).safeParse(typed);
  if (parsed.success) return parsed.data;
  throw new InquestError("OPTION_INVALID", `${flag} is "${typed ?? ""}".`, `Use a whole number from ${min} to ${max}.`);
}
async function history(flags, given) {
  const limit = numberOf("--limit", flags.limit, 1, 1e6);
  const pullNumber = flags.pr === void 0 ? void 0 : numberOf("--pr", flags.pr.replace(/^#/, ""), 1, 2 ** 31);
  const entries = await askStore(given, (store) => store.history({ repository: flags.repository, pullNumber }, limit));
  return flags.format === "json" ? printableJson(entries) : renderHistory(entries);
}
async function show({ id = "", call, format }, given) {
  const prefix = id.trim();
  if (prefix === "") throw new InquestError("OPTION_INVALID", "the id is empty.", "See `inquest history`.");
  const sequence = call === void 0 ? void 0 : numberOf("--call", call, 1, 2 ** 31);
  const record = await askStore(given, (store) => store.show(prefix));
  if (format !== "terminal" && format !== "json" && format !== "csv") {
    if (record.report && sequence === void 0) return renderReport(record.report, format);
    const problem = record.report ? `a call has no ${format} form.` : `the task has no report: it is ${record.task.status}.`;
    throw new InquestError("OPTION_INVALID", problem, "Leave out --format.");
  }
  if (sequence === void 0)
    return format === "json" ? printableJson(record) : renderAuditRecord(record, terminalOptions());
  const found = record.calls.find((each) => each.sequence === sequence);
  if (found) return format === "json" ? printableJson(found) : renderModelCall(found);
  throw new InquestError(
    "OPTION_INVALID",
    `the review has no call ${sequence}.`,
    "Leave out --call to list its calls."
  );
}
async function stats(flags, given) {
  const weeks = numberOf("--weeks", flags.weeks, 1, 2e3);
  const today = new Date((/* @__PURE__ */ new Date()).setUTCHours(0, 0, 0, 0));
  const daysSinceMonday = (today.getUTCDay() + 6) % 7;
  const since = new Date(today.getTime() - (daysSinceMonday + 7 * (weeks - 1)) * DAY_MS).toISOString();
  const filter = { repository: flags.repository };
  const stored = await askStore(given, async (store) => ({
    since,
    weeks: await store.stats(filter, since),
    findings: await store.findingStats(filter, since),
    pulls: await store.pullStats(filter, since)
  }));
  return renderStats(stored, flags.format === "json" || flags.format === "csv" ? flags.format : "terminal", flags.by);
}
async function prune({ olderThan, dryRun = false, format }, given) {
  const days = numberOf("--older-than", olderThan?.replace(/(?<=\d) ?d(ays?)?$/i, ""), 0, 1e4);
  const before = new Date(Date.now() - days * DAY_MS).toISOString();
  const pruned = await askStore(given, (store) => store.prune(before, dryRun));
  if (format === "json") return printableJson({ ...pruned, before, dryRun });
  const what = `${plural(pruned.tasks, "review")} and ${plural(pruned.cacheEntries, "cache entry", "cache entries")}`;
  return `${dryRun ? "Would delete" : "Deleted"} ${what} older than ${plural(days, "day")}.
`;
}
export {
  history,
  prune,
  show,
  stats
};
