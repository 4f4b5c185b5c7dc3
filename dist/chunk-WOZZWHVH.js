import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  briefBlock
} from "./chunk-CRMUKINA.js";
import {
  LINE_CHARS,
  SEVERITY_ICONS,
  TEXT_CHARS,
  caveats,
  closed,
  excluded,
  footer,
  headline,
  humanReview,
  labelledParts,
  notices,
  placeLink,
  preExisting,
  proseOf,
  quoteOf,
  replacementBlock,
  reproductionBlock,
  setAside,
  titleOf,
  titled,
  unreviewed,
  warnings
} from "./chunk-M3L7LXRC.js";
import {
  SEVERITY_NAMES,
  caveatsOf,
  partsOf,
  rankedFindings,
  standingOf,
  tally,
  verdictOf
} from "./chunk-52NLPURW.js";
import {
  blocks,
  bullet,
  bullets,
  collapsed,
  dotted,
  link
} from "./chunk-66WBZNFN.js";
import {
  breaksConfig,
  holdsGate,
  openFindings
} from "./chunk-RTKR4MFQ.js";
import {
  safeInline,
  safeMarkdown
} from "./chunk-CWCHKINI.js";
import {
  SEVERITIES,
  isReproduced
} from "./chunk-SULKHGNP.js";
import {
  clip,
  plural
} from "./chunk-GO6VYOLI.js";

// src/core/pull-request/reconcile/commit-status.ts
var MAX_REASON_CHARS = 100;
function statusContext(reviewId) {
  return `inquest/${reviewId}`;
}
function gateHolders(report) {
  return openFindings(report).filter((finding) => holdsGate(finding, report.setup));
}
function statusWrite(reviewId, sha, gate, description) {
  return { kind: "set_status", sha, context: statusContext(reviewId), gate, description };
}
function describeGate(report) {
  const holders = gateHolders(report).length;
  const threshold = `at or above ${report.setup.pathGates ? "the threshold for its path" : report.setup.failOn}`;
  if (report.override) return `Overridden by ${report.override.by}: ${clip(report.override.reason, MAX_REASON_CHARS)}`;
  if (breaksConfig(report)) return "The change would break the configuration";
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
    isReproduced(finding) && severityLabel(finding.severity),
    `${placeLink(finding, report)}${finding.side === "base" ? " (removed)" : ""}`,
    thread !== void 0 && link("comment", thread),
    finding.raisedBy && link(`raised by ${safeInline(clip(finding.raisedBy.author, LINE_CHARS))}`, finding.raisedBy.url),
    issue !== void 0 && link("tracking issue", issue)
  );
  const commented = options.inline.has(finding.id);
  const body = blocks(bodyOf(finding, options), !commented && reproductionBlock(finding, TEXT_CHARS));
  const brief = !commented && issue === void 0 ? briefBlock(finding, report) : "";
  return { finding, line, body, brief, shown: "whole" };
}
function frameOf(report, { notes, pullCostUsd }, room) {
  const remarks = [
    bullets(notes, room.items, (note) => safeInline(clip(note, room.chars))),
    notices(report, room)
  ];
  const headed = blocks(
    titled("#### Older than this change", preExisting(report, room)),
    titled("#### Set aside by the team's decisions", setAside(report, room)),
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
    bottom: blocks(headed, ruled && "---", folded, footer(report, room, pullCostUsd))
  };
}
function findingLists(entries) {
  const list = (heading, holds) => {
    const items = entries.filter(({ finding, shown }) => holds(finding) && shown !== "hidden").map(({ line, body, brief, shown }) => bullet(blocks(line, shown === "whole" && body, brief)));
    return titled(`#### ${heading}`, items.join("\n"));
  };
  return [
    list("\u2705 Reproduced", isReproduced),
    ...SEVERITIES.map(
      (severity) => list(severityLabel(severity), (finding) => finding.severity === severity && !isReproduced(finding))
    )
  ];
}
function severityLabel(severity) {
  return `${SEVERITY_ICONS[severity]} ${SEVERITY_NAMES[severity]}`;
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
  const roomy = frameOf(report, options, ROOMY);
  yield draft(roomy);
  for (const entry of entries) entry.brief = "";
  yield draft(roomy);
  const tight = frameOf(report, options, TIGHT);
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
  yield draft(frameOf(report, options, BARE));
}
function renderSummary(report, options) {
  for (const draft of drafts(report, options)) {
    if (draft.length <= options.maxChars) return draft;
  }
  const outcome = [`Inquest: ${verdictOf(report).headline}.`, ...caveatsOf(report), "See the full report."];
  return options.maxChars < 1 ? "" : clip(outcome.join(" "), options.maxChars);
}

export {
  renderSummary,
  statusContext,
  gateHolders,
  statusWrite,
  describeGate
};
