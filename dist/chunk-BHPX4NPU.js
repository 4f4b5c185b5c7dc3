import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  holdsGate
} from "./chunk-7LXAKAU6.js";
import {
  LINE_CHARS,
  SEVERITY_ICONS,
  SEVERITY_NAMES,
  TEXT_CHARS,
  blocks,
  bullet,
  bullets,
  caveats,
  caveatsOf,
  closed,
  collapsed,
  dotted,
  excluded,
  footer,
  headline,
  humanReview,
  labelledParts,
  link,
  notices,
  partsOf,
  placeLink,
  proseOf,
  quoteOf,
  rankedFindings,
  replacementBlock,
  standingOf,
  tally,
  titleOf,
  titled,
  unreviewed,
  verdictOf,
  warnings
} from "./chunk-QZNLGEBX.js";
import {
  safeInline,
  safeMarkdown
} from "./chunk-7AE4XUSY.js";
import {
  openFindings
} from "./chunk-SDP7MEDF.js";
import {
  clip,
  plural
} from "./chunk-A23WIAKZ.js";
import {
  SEVERITIES
} from "./chunk-TZZ4RD2W.js";

// src/shell/pull-request/outcome.ts
function succeeded({ status, gate, error, advisory }) {
  return !error && (advisory === true || gate === "pass" || gate === "pending" && status === "skipped");
}
function skipped(message, { fail_on }) {
  return { status: "skipped", gate: fail_on === "none" ? "pass" : "pending", message };
}
function noReview(message) {
  return { status: "skipped", gate: "pending", message };
}
function reviewed(report, message) {
  return { status: report.status, gate: report.gate, report, message };
}

// src/core/reconcile/commit-status.ts
function statusContext(reviewId) {
  return `inquest/${reviewId}`;
}
function gateHolders(report) {
  return openFindings(report).filter((finding) => holdsGate(finding, report.setup));
}
function statusWrite(report, sha) {
  const context = statusContext(report.setup.reviewId);
  return { kind: "set_status", sha, context, gate: report.gate, description: describeGate(report) };
}
function describeGate(report) {
  const holders = gateHolders(report).length;
  const threshold = `at or above ${report.setup.failOn}`;
  if (report.status === "failed") return "The review failed";
  if (holders > 0) return `${plural(holders, "open finding")} ${threshold}`;
  if (report.status === "partial") return "Part of the change was not reviewed";
  if (report.status === "rules_only") return "No model has reviewed the change";
  return report.status === "skipped" ? "Nothing reviewable changed" : `No open finding ${threshold}`;
}

// src/core/render/summary.ts
var ROOMY = { items: 10, chars: 1e3 };
var TIGHT = { items: 3, chars: LINE_CHARS };
var BARE = { items: 1, chars: 80 };
function bodyOf(finding, { inline, issues }) {
  const commented = inline.has(finding.id);
  if (finding.kind === "general") {
    if (commented) return "";
    return blocks(quoteOf(finding, TEXT_CHARS), proseOf(finding, TEXT_CHARS), replacementBlock(finding, TEXT_CHARS));
  }
  const parts = partsOf(finding);
  const open = commented ? 0 : 1;
  const label = commented ? "Root cause, solution and trade-offs" : "Solution and trade-offs";
  return blocks(
    !commented && quoteOf(finding, TEXT_CHARS),
    labelledParts(parts.slice(0, open), TEXT_CHARS),
    !issues.has(finding.id) && collapsed(label, labelledParts(parts.slice(open), TEXT_CHARS))
  );
}
function entryOf(finding, report, options) {
  const thread = options.inline.get(finding.id);
  const issue = options.issues.get(finding.id);
  const line = dotted(
    `**${titleOf(finding)}**`,
    `${placeLink(finding, report)}${finding.side === "base" ? " (removed)" : ""}`,
    thread !== void 0 && link("comment", thread),
    issue !== void 0 && link("tracking issue", issue)
  );
  return { finding, line, body: bodyOf(finding, options), shown: "whole" };
}
function frameOf(report, notes, room) {
  const remarks = [
    bullets(notes, room.items, (note) => safeInline(clip(note, room.chars))),
    notices(report, room)
  ];
  const headed = blocks(
    titled("#### Not reviewed", unreviewed(report, room)),
    titled("#### Needs human review", humanReview(report, room)),
    titled("#### Notes", remarks.filter((list) => list !== "").join("\n"))
  );
  const folded = blocks(closed(report, room), warnings(report, room), excluded(report, room));
  const ruled = folded !== "" && (headed !== "" || openFindings(report).length > 0);
  return {
    top: blocks(
      `### ${headline(report)}`,
      caveats(report, room),
      safeMarkdown(clip(report.changeSummary, room.chars * 3)),
      standingOf(report)
    ),
    bottom: blocks(headed, ruled && "---", folded, footer(report, room))
  };
}
function findingLists(entries) {
  return SEVERITIES.map((severity) => {
    const items = entries.filter(({ finding, shown }) => finding.severity === severity && shown !== "hidden").map(({ line, body, shown }) => bullet(blocks(line, shown === "whole" && body)));
    return titled(`#### ${SEVERITY_ICONS[severity]} ${SEVERITY_NAMES[severity]}`, items.join("\n"));
  });
}
function omissions(entries, capped) {
  const shortened = entries.filter(({ shown, body }) => shown === "line" && body !== "").length;
  const hidden = entries.filter(({ shown }) => shown === "hidden").map(({ finding }) => finding);
  const some = (findings) => `${plural(findings.length, "more finding")} (${tally(findings)})`;
  const omitted = [
    capped.length > 0 && `${some(capped)} over \`max_findings\``,
    hidden.length > 0 && `${some(hidden)} that did not fit`,
    shortened > 0 && `the details of ${plural(shortened, "finding")} that did not fit`
  ].filter((part) => part !== false);
  return omitted.length === 0 ? "" : `In the full report: ${omitted.join("; ")}.`;
}
function* drafts(report, options) {
  const ranked = rankedFindings(report);
  const entries = ranked.slice(0, options.maxFindings).map((finding) => entryOf(finding, report, options));
  const capped = ranked.slice(options.maxFindings);
  const draft = ({ top, bottom }) => blocks(top, ...findingLists(entries), omissions(entries, capped), bottom);
  yield draft(frameOf(report, options.notes, ROOMY));
  const tight = frameOf(report, options.notes, TIGHT);
  yield draft(tight);
  for (const severity of SEVERITIES.toReversed()) {
    const leastFirst = entries.filter(({ finding }) => finding.severity === severity).reverse();
    for (const shown of ["line", "hidden"]) {
      const stride = Math.ceil(leastFirst.length / 20);
      for (const [index, entry] of leastFirst.entries()) {
        entry.shown = shown;
        if ((leastFirst.length - 1 - index) % stride === 0) yield draft(tight);
      }
    }
  }
  yield draft(frameOf(report, options.notes, BARE));
}
function renderSummary(report, options) {
  for (const draft of drafts(report, options)) {
    if (draft.length <= options.maxChars) return draft;
  }
  const outcome = [`Inquest: ${verdictOf(report).headline}.`, ...caveatsOf(report), "See the full report."];
  return options.maxChars < 1 ? "" : clip(outcome.join(" "), options.maxChars);
}

export {
  statusContext,
  gateHolders,
  statusWrite,
  describeGate,
  succeeded,
  skipped,
  noReview,
  reviewed,
  renderSummary
};
