import { isDeepStrictEqual } from "node:util";
import type { Options } from "../../domain/options/schema.js";
import { breaksConfig } from "../../domain/gate.js";
import { allFindings, type Report } from "../../domain/report/schema.js";
import { clip, plural } from "../../domain/text/lines.js";
import { chargeOf } from "../../model/usage.js";
import type { Capabilities, Comment, Write } from "../../ports/forge.js";
import { shortIdOf } from "../../render/finding-wording.js";
import { renderSummary } from "../../render/summary.js";
import { addressOf } from "../commands/command.js";
import { gateHolders } from "./commit-status.js";
import { type Existing, stateOf } from "./existing.js";
import { marked } from "./marker.js";
import { withCharge } from "./spending.js";
import { encodeState } from "./state.js";

/** The label and the blank lines around the text. */
const FRAME_CHARS = 200;
const MAX_DISMISS_HINTS = 5;

interface SummarySettings {
  options: Pick<Options, "comment" | "max_findings">;
  capabilities: Capabilities;
}

/** `issues` holds tracking issues' addresses by finding id. */
export function summaryWrites(
  report: Report,
  existing: Existing,
  issues: Map<string, string>,
  settings: SummarySettings,
): Write[] {
  const { options } = settings;
  const { summary } = existing;
  if (options.comment === "never" || (!summary && !worthSaying(report, options))) return [];
  const body = summaryBody(report, existing, issues, settings);
  if (!summary) return [{ kind: "create_summary", body }];
  if (!saysTheSame(summary, body)) return [{ kind: "update_summary", commentId: summary.id, body }];
  // A second summary goes only once the first holds its findings and its cost.
  return existing.doubles.summaries.map(({ id }) => ({ kind: "delete_double", commentId: id, inThread: false }));
}

function worthSaying(report: Report, { comment }: Pick<Options, "comment">): boolean {
  if (allFindings(report).some(({ state, setAsideBy }) => state === "open" || setAsideBy)) return true;
  const isBroken = breaksConfig(report) || report.notices.some(({ code }) => code === "SKILL_INVALID");
  if (report.override || isBroken) return true;
  return report.status !== "skipped" && (comment === "always" || report.status !== "complete");
}

/** A finding is shortened to a link only once its thread or issue exists, so no failed write can lose it. */
function summaryBody(
  report: Report,
  existing: Existing,
  issues: Map<string, string>,
  { options, capabilities }: SummarySettings,
): string {
  const { state, threads } = existing;
  const spending = withCharge(state, { taskId: report.taskId, usd: chargeOf(report.usage) });
  const posted = allFindings(report)
    .map(({ id }) => id)
    .filter((id) => threads.has(id) || state?.posted.includes(id));
  const data = encodeState({ report, ...spending, posted }, (id) => threads.get(id)?.finding !== undefined);

  const intact = [...threads].filter(([, thread]) => !thread.first.tampered);
  const text = renderSummary(report, {
    maxFindings: options.max_findings,
    maxChars: capabilities.maxBodyChars - FRAME_CHARS - (data?.length ?? 0),
    inline: new Map(intact.map(([id, thread]) => [id, thread.first.url])),
    issues,
    // A charge for a model without a price rests on an assumed one.
    pullCostUsd:
      report.usage.costUsd === null
        ? undefined
        : spending.spentUsd + existing.answersUsd + existing.unpublished.spentUsd,
    notes: [...unresolvedNote(report, existing, capabilities), ...dismissHints(report, existing)],
  });
  return marked({ kind: "summary", reviewId: report.setup.reviewId }, text, data);
}

function unresolvedNote(
  report: Report,
  { threads }: Existing,
  { permissions, resolvesThreads = true }: Capabilities,
): string[] {
  const count = allFindings(report).filter(({ id, state }) => {
    const thread = threads.get(id);
    return state !== "open" && thread?.announced === state && !thread.resolved;
  }).length;
  if (count === 0) return [];
  const advice = resolvesThreads
    ? `stayed open. Resolving one takes \`${permissions.resolve_thread}\`.`
    : "can be resolved. Only a person can do that here.";
  return [`${plural(count, "thread")} of fixed or dismissed findings ${advice}`];
}

function dismissHints(report: Report, { threads }: Existing): string[] {
  const address = addressOf(report.setup.reviewId);
  return gateHolders(report)
    .filter(({ id }) => threads.get(id)?.first.tampered !== false)
    .slice(0, MAX_DISMISS_HINTS)
    .map((finding) => `\`${address} dismiss ${shortIdOf(finding)} REASON\` dismisses: ${clip(finding.title, 100)}`);
}

/** The same state compresses to other bytes when its keys come in another order, or under another zlib. */
function saysTheSame(summary: Comment, body: string): boolean {
  const text = (whole: string): string => whole.replaceAll("\r\n", "\n").replace(/<!-- inquest:data [^\n]*\s*$/, "");
  return (
    !summary.tampered &&
    text(summary.body) === text(body) &&
    isDeepStrictEqual(stateOf(summary), stateOf({ ...summary, body }))
  );
}
