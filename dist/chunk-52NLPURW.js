import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  allFindings,
  breaksConfig,
  groupBy,
  hasGate,
  openFindings
} from "./chunk-RTKR4MFQ.js";
import {
  SEVERITIES,
  SHORT_ID_CHARS,
  byImportance,
  isReproduced,
  topicOf
} from "./chunk-SULKHGNP.js";
import {
  durationOf,
  plural
} from "./chunk-GO6VYOLI.js";

// src/core/render/run-wording.ts
var DECISIONS = {
  allow: "Allowed",
  deny: "Denied",
  needs_human_review: "Needs human review"
};
var RUN_OUTCOMES = {
  passed: "Passed",
  failed: "Failed",
  timed_out: "Timed out",
  unavailable: "Did not run"
};
function costOf(dollars) {
  if (dollars === null) return "cost unknown";
  if (dollars > 0 && dollars < 1e-3) return "under $0.001";
  return `$${dollars.toFixed(dollars > 0 && dollars < 0.1 ? 3 : 2)}`;
}
function noticeText({ code, message }) {
  return message.startsWith(`${code}: `) ? message.slice(code.length + 2) : message;
}
function runFactsOf(run) {
  return [
    RUN_OUTCOMES[run.outcome],
    run.exitCode !== null && `exit code ${run.exitCode}`,
    run.simulated ? "simulated: nothing ran" : durationOf(run.durationMs),
    run.truncated && "output cut short"
  ].filter((fact) => fact !== false);
}
function someOf(names, limit, show) {
  const rest = names.length - limit;
  const shown = names.slice(0, limit).map(show).join(", ");
  return rest > 0 ? `${shown} and ${rest.toLocaleString("en-US")} more` : shown;
}
function factsOf(report, show, limit = Infinity) {
  const { setup, usage, dropped, relatedFiles, skills, guidelines, designDocuments } = report;
  const { model, verifyModel } = setup;
  const facts = [
    model !== null && (setup.scripted ? "scripted answers" : show(model)),
    verifyModel !== null && verifyModel !== model && setup.verifyVotes > 0 && `verified by ${show(verifyModel)}`,
    model !== null && plural(usage.totalTokens, "token"),
    model !== null && costOf(usage.costUsd),
    model !== null && setup.verifyVotes === 0 && "verification was off",
    model !== null && !setup.lookups && "look-ups were off",
    dropped.length > 0 && `${plural(dropped.length, "finding")} dropped`,
    relatedFiles.length > 0 && `related files: ${someOf(relatedFiles, limit, show)}`,
    guidelines.length > 0 && `guidelines: ${someOf(guidelines, limit, show)}`,
    designDocuments.length > 0 && `design documents: ${someOf(designDocuments, limit, show)}`,
    skills.length > 0 && `skills: ${someOf(skills, limit, show)}`,
    setup.role !== "reviewer" && `role: ${show(setup.role)}`,
    report.notices.some(({ code }) => code === "DIRECTIVES_IGNORED") && "directives were ignored",
    setup.configRevision !== void 0 && `configuration from ${show(setup.configRevision.slice(0, 7))}`
  ];
  return facts.filter((fact) => fact !== false);
}

// src/core/render/report-wording.ts
function filesWith(report, outcome) {
  return report.files.filter((file) => file.outcome === outcome);
}
function rankedFindings(report) {
  return openFindings(report).sort(byImportance);
}
function closedFindings(report) {
  return allFindings(report).filter((finding) => finding.state !== "open").sort(byImportance);
}
function tally(findings) {
  return SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count === 0 ? [] : [plural(count, severity, severity === "blocker" ? "blockers" : severity)];
  }).join(", ");
}
function hadNothingToReview({ status, gate, notices }) {
  return status === "skipped" && gate === "pass" && !notices.some(({ code }) => code === "NOT_PUBLISHED");
}
function headlineOf(report) {
  const open = openFindings(report).length;
  const found = open === 0 ? "" : `, ${plural(open, "finding")}`;
  switch (report.status) {
    case "complete":
      if (open > 0) return plural(open, "finding");
      return allFindings(report).length > 0 ? "No open findings" : "No findings";
    case "partial":
      return `Incomplete review${found}`;
    case "rules_only":
      return `Rules only${found}`;
    case "skipped":
      return `${hadNothingToReview(report) ? "Nothing to review" : "Not reviewed"}${found}`;
    case "failed":
      return `Review failed${found}`;
  }
}
function verdictOf(report) {
  const { status, overallRisk } = report;
  const headline = headlineOf(report);
  if (status === "failed") return { tone: "failed", headline, risk: void 0 };
  if (status === "complete" && overallRisk !== null) {
    const clean = overallRisk === "low" && openFindings(report).length + report.humanReview.length === 0;
    return { tone: clean ? "clean" : overallRisk, headline, risk: `${overallRisk} risk` };
  }
  if (overallRisk === "high") return { tone: "high", headline, risk: "high risk" };
  if (overallRisk === "medium") return { tone: "medium", headline, risk: "at least medium risk" };
  return { tone: "unknown", headline, risk: status === "skipped" ? void 0 : "risk unknown" };
}
function provenanceOf({ setup, status }) {
  if (setup.scripted) return ["The answers were scripted: no model took part, and this is not a real review."];
  if (setup.model !== null && status !== "rules_only") return [];
  return [status === "rules_only" ? "No model took part: only the built-in rules ran." : "No model took part."];
}
function shortfallOf(report) {
  const missed = filesWith(report, "unreviewed").length;
  const changed = plural(report.files.length, "file");
  switch (report.status) {
    case "complete":
      return [];
    case "partial":
      return [
        missed === 0 ? "Part of this review did not finish, so defects may be missing from it." : `${missed.toLocaleString("en-US")} of ${changed} ${missed === 1 ? "was" : "were"} not reviewed, so defects may be missing from this review.`
      ];
    case "rules_only":
      return ["Rules match known patterns and cannot judge logic or design, so this is not a full review."];
    case "skipped":
      return [hadNothingToReview(report) ? "Nothing reviewable changed." : "This change has not been reviewed."];
    case "failed":
      return ["No review could be made, so this says nothing about whether the change is sound."];
  }
}
function caveatsOf(report) {
  return [...provenanceOf(report), ...shortfallOf(report)];
}
function standingOf(report) {
  const { gate, setup, status } = report;
  if (report.override) return "A maintainer overrode the gate for this commit.";
  if (gate === "fail" && breaksConfig(report)) return "The gate fails while the change would break the configuration.";
  if (status === "complete" && openFindings(report).length === 0) return "This is not an approval.";
  if (gate === "pass" || !hasGate(setup) || status === "failed") return void 0;
  if (gate === "pending") return "The gate is pending until the whole change is reviewed.";
  if (setup.pathGates) return "The gate fails while an open finding reaches the threshold for its path.";
  const threshold = setup.failOn === "blocker" ? "a blocker" : `${setup.failOn} or worse`;
  return `The gate fails while an open finding is ${threshold}.`;
}
function coverageOf(report) {
  const reviewed = filesWith(report, "reviewed").length;
  const share = reviewed === report.files.length ? "" : `${reviewed.toLocaleString("en-US")} of `;
  const head = report.subject.headSha === void 0 ? "" : ` at ${report.subject.headSha.slice(0, 7)}`;
  const verb = report.status === "rules_only" && reviewed > 0 ? "Rules checked" : "Reviewed";
  return `${verb} ${share}${plural(report.files.length, "file")}${head}`;
}
function byReason(report, outcome) {
  return [...groupBy(filesWith(report, outcome), ({ reason }) => [reason ?? "no reason was recorded"])].map(([reason, files]) => ({ reason, paths: files.map(({ path }) => path) })).sort((a, b) => a.paths.length - b.paths.length);
}
function fileLines(report, outcome, limit) {
  return byReason(report, outcome).map(({ reason, paths }) => `${someOf(paths, limit, String)}: ${reason}`);
}
function subjectOf({ subject }) {
  return subject.pullNumber === void 0 ? subject.repository : `${subject.repository}#${subject.pullNumber}`;
}

// src/core/render/finding-wording.ts
var SEVERITY_NAMES = { blocker: "Blocker", major: "Major", minor: "Minor" };
var LENS_QUESTIONS = {
  reading: "Does the code say this?",
  reachability: "Can it happen?",
  elsewhere: "Is it new, and not handled elsewhere?"
};
function lensQuestionOf({ lens }) {
  return Object.entries(LENS_QUESTIONS).find(([name]) => name === lens)?.[1] ?? lens;
}
var VOTE_NAMES = {
  upheld: "Upheld",
  refuted: "Refuted",
  unproven: "Disputed without proof",
  failed: "No verdict"
};
var DROP_CAUSES = {
  malformed: "Malformed",
  ungrounded: "Quote not found",
  duplicate: "Duplicate",
  refuted: "Refuted",
  suppressed: "Suppressed",
  pre_existing: "Older than the change"
};
function partsOf(finding) {
  const parts = finding.kind === "architectural" ? [
    { label: "Root cause", text: finding.rootCause },
    { label: "Why a quick fix falls short", text: finding.whyLowEffortInsufficient },
    { label: "Solution", text: finding.architecturalSolution },
    { label: "Trade-offs", text: finding.tradeoffs }
  ] : [
    { label: "Problem", text: finding.description },
    { label: "Fix", text: finding.suggestion }
  ];
  const places = (finding.sameCause ?? []).map((other) => `- \`${placeOf(other)}\`: ${other.title}`);
  return [...parts, { label: "Same cause", text: places.join("\n") }].filter((part) => part.text.trim() !== "");
}
function replacementOf(finding) {
  return finding.kind === "general" ? finding.replacement : void 0;
}
function placeOf({ file = "", line, endLine }) {
  if (line === void 0) return file;
  return endLine !== void 0 && endLine > line ? `${file}:${line}-${endLine}` : `${file}:${line}`;
}
function shortIdOf({ id }) {
  return id.slice(0, SHORT_ID_CHARS);
}
function confidenceOf(finding) {
  return `${Math.round(finding.confidence * 100)}% confidence`;
}
function tagsOf(finding) {
  return [
    topicOf(finding),
    ...finding.side === "base" ? ["in removed code"] : [],
    ...finding.preExisting ? ["older than this change"] : [],
    ...finding.reportedSeverity ? [`first rated ${finding.reportedSeverity}`] : [],
    ...finding.carried ? ["from an earlier review"] : []
  ];
}
function groundsOf(finding) {
  if (isReproduced(finding)) return ["reproduced", ...finding.proof?.fixVerified ? ["fix tested"] : []];
  if (finding.source !== "model") return [`found by ${finding.source} ${finding.ruleId ?? ""}`.trim()];
  const { votes } = finding;
  if (votes.length > 0 && votes.every((vote) => vote.confirmed))
    return [confidenceOf(finding), `confirmed by ${plural(votes.length, "investigator")}`];
  const upheld = votes.filter((vote) => vote.outcome === "upheld").length;
  if (votes.some((vote) => vote.outcome !== "failed")) {
    return [confidenceOf(finding), `upheld by ${upheld} of ${plural(votes.length, "refuter")}`];
  }
  return finding.carried ? [confidenceOf(finding)] : [confidenceOf(finding), "not cross-examined"];
}
function stateOf(finding) {
  if (finding.state !== "dismissed") return finding.state === "fixed" ? "Fixed" : "Open";
  if (finding.setAsideBy) return `Set aside by decision ${finding.setAsideBy.id} of ${finding.setAsideBy.author}`;
  if (finding.withdrawnAfter !== void 0) return `Withdrawn after an objection by ${finding.withdrawnAfter}`;
  return finding.dismissedBy === void 0 ? "Dismissed" : `Dismissed by ${finding.dismissedBy}`;
}
function dedent(code) {
  const lines = code.split(/\r?\n/);
  const margin = lines.reduce(
    (least, line) => /\S/.test(line) ? Math.min(least, line.search(/\S/)) : least,
    Infinity
  );
  return lines.map((line) => line.slice(margin)).join("\n");
}

export {
  DECISIONS,
  costOf,
  noticeText,
  runFactsOf,
  someOf,
  factsOf,
  filesWith,
  rankedFindings,
  closedFindings,
  tally,
  hadNothingToReview,
  verdictOf,
  provenanceOf,
  caveatsOf,
  standingOf,
  coverageOf,
  byReason,
  fileLines,
  subjectOf,
  SEVERITY_NAMES,
  lensQuestionOf,
  VOTE_NAMES,
  DROP_CAUSES,
  partsOf,
  replacementOf,
  placeOf,
  shortIdOf,
  confidenceOf,
  tagsOf,
  groundsOf,
  stateOf,
  dedent
};
