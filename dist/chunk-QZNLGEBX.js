import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  safeCode,
  safeCodeBlock,
  safeInline,
  safeLabelled,
  safeMarkdown
} from "./chunk-7AE4XUSY.js";
import {
  allFindings,
  openFindings
} from "./chunk-SDP7MEDF.js";
import {
  clip,
  languageOf,
  plural
} from "./chunk-A23WIAKZ.js";
import {
  SEVERITIES,
  byImportance,
  claimOf,
  topicOf
} from "./chunk-TZZ4RD2W.js";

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
      return `${report.gate === "pass" ? "Nothing to review" : "Not reviewed"}${found}`;
    case "failed":
      return `Review failed${found}`;
  }
}
function verdictOf(report) {
  const { status, overallRisk } = report;
  const headline2 = headlineOf(report);
  if (status === "failed") return { tone: "failed", headline: headline2, risk: void 0 };
  if (status === "complete" && overallRisk !== null) {
    const clean = overallRisk === "low" && openFindings(report).length + report.humanReview.length === 0;
    return { tone: clean ? "clean" : overallRisk, headline: headline2, risk: `${overallRisk} risk` };
  }
  if (overallRisk === "high") return { tone: "high", headline: headline2, risk: "high risk" };
  if (overallRisk === "medium") return { tone: "medium", headline: headline2, risk: "at least medium risk" };
  return { tone: "unknown", headline: headline2, risk: status === "skipped" ? void 0 : "risk unknown" };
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
      return [report.gate === "pass" ? "Nothing reviewable changed." : "This change has not been reviewed."];
    case "failed":
      return ["No review could be made, so this says nothing about whether the change is sound."];
  }
}
function caveatsOf(report) {
  return [...provenanceOf(report), ...shortfallOf(report)];
}
function standingOf(report) {
  const { gate, setup, status } = report;
  if (status === "complete" && openFindings(report).length === 0) return "This is not an approval.";
  if (gate === "pass" || setup.failOn === "none" || status === "failed") return void 0;
  if (gate === "pending") return "The gate is pending until the whole change is reviewed.";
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
function byReason(files) {
  const groups = /* @__PURE__ */ new Map();
  for (const file of files) {
    const reason = file.reason ?? "no reason was recorded";
    const group = groups.get(reason) ?? { reason, paths: [] };
    group.paths.push(file.path);
    groups.set(reason, group);
  }
  return [...groups.values()].sort((a, b) => a.paths.length - b.paths.length);
}
function subjectOf({ subject }) {
  return subject.pullNumber === void 0 ? subject.repository : `${subject.repository}#${subject.pullNumber}`;
}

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
function durationOf(milliseconds) {
  if (milliseconds < 1e3) return `${milliseconds} ms`;
  const seconds = Math.round(milliseconds / 1e3);
  return seconds < 60 ? `${(milliseconds / 1e3).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
function noticeText({ code: code2, message }) {
  return message.startsWith(`${code2}: `) ? message.slice(code2.length + 2) : message;
}
function commandOf({ skill, script, args }) {
  return [`${skill}/${script}`, ...args].join(" ");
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
  const { setup, usage, dropped, relatedFiles, skills } = report;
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
    skills.length > 0 && `skills: ${someOf(skills, limit, show)}`,
    setup.role !== "reviewer" && `role: ${show(setup.role)}`,
    report.notices.some(({ code: code2 }) => code2 === "DIRECTIVES_IGNORED") && "directives were ignored",
    setup.configRevision !== void 0 && `configuration from ${show(setup.configRevision.slice(0, 7))}`
  ];
  return facts.filter((fact) => fact !== false);
}

// src/core/render/finding-wording.ts
var SEVERITY_NAMES = { blocker: "Blocker", major: "Major", minor: "Minor" };
var LENS_QUESTIONS = {
  reading: "Does the code say this?",
  reachability: "Can it happen?",
  elsewhere: "Is it new, and not handled elsewhere?"
};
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
  suppressed: "Suppressed"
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
  return parts.filter((part) => part.text.trim() !== "");
}
function replacementOf(finding) {
  return finding.kind === "general" ? finding.replacement : void 0;
}
function placeOf({ file = "", line, endLine }) {
  if (line === void 0) return file;
  return endLine !== void 0 && endLine > line ? `${file}:${line}-${endLine}` : `${file}:${line}`;
}
function confidenceOf(finding) {
  return `${Math.round(finding.confidence * 100)}% confidence`;
}
function tagsOf(finding) {
  return [
    topicOf(finding),
    ...finding.side === "base" ? ["in removed code"] : [],
    ...finding.carried ? ["from an earlier review"] : []
  ];
}
function groundsOf(finding) {
  if (finding.source !== "model") return [`found by ${finding.source} ${finding.ruleId ?? ""}`.trim()];
  const { votes } = finding;
  const upheld = votes.filter((vote) => vote.outcome === "upheld").length;
  if (votes.some((vote) => vote.outcome !== "failed")) {
    return [confidenceOf(finding), `upheld by ${upheld} of ${plural(votes.length, "refuter")}`];
  }
  return finding.carried ? [confidenceOf(finding)] : [confidenceOf(finding), "not cross-examined"];
}
function stateOf(finding) {
  if (finding.state !== "dismissed") return finding.state === "fixed" ? "Fixed" : "Open";
  return finding.dismissedBy === void 0 ? "Dismissed" : `Dismissed by ${finding.dismissedBy}`;
}
function dedent(code2) {
  const lines = code2.split(/\r?\n/);
  const margin = lines.reduce(
    (least, line) => /\S/.test(line) ? Math.min(least, line.search(/\S/)) : least,
    Infinity
  );
  return lines.map((line) => line.slice(margin)).join("\n");
}

// src/core/render/links.ts
function encodePath(path) {
  return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}
function webUrl(url) {
  if (url === void 0 || !/^https?:\/\//i.test(url) || !URL.canParse(url)) return void 0;
  return new URL(url).href.replace(/[()\\`]|#(?=#*\[)/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}
function inRepository({ subject }, path) {
  return subject.repositoryUrl === void 0 ? void 0 : webUrl(`${subject.repositoryUrl}/${path}`);
}
function pullUrl(report) {
  const { pullNumber } = report.subject;
  return pullNumber === void 0 ? void 0 : inRepository(report, `pull/${pullNumber}`);
}
function permalink(finding, report) {
  const removed = finding.side === "base";
  const sha = removed ? report.subject.baseSha : report.subject.headSha;
  if (sha === void 0) return void 0;
  const formerPath = removed ? report.files.find((file) => file.path === finding.file)?.previousPath : void 0;
  const path = formerPath ?? finding.file;
  const query = /\.(md|markdown|mdx|rst|adoc|csv|tsv|svg|ipynb)$/i.test(path) ? "?plain=1" : "";
  const lines = finding.endLine > finding.line ? `L${finding.line}-L${finding.endLine}` : `L${finding.line}`;
  return inRepository(report, `blob/${encodePath(sha)}/${encodePath(path)}${query}#${lines}`);
}

// src/core/render/layout.ts
function present(pieces) {
  return pieces.filter((piece) => typeof piece === "string" && piece !== "");
}
function blocks(...pieces) {
  return present(pieces).join("\n\n");
}
function dotted(...pieces) {
  return present(pieces).join(" \xB7 ");
}
function bullet(content) {
  return `- ${content.replace(/\n(?=[^\n])/g, "\n  ")}`;
}
function bullets(items, limit, show) {
  const rest = items.length - limit;
  const more = rest > 0 ? [`${rest.toLocaleString("en-US")}${limit > 0 ? " more" : ""} in the full report`] : [];
  return [...items.slice(0, limit).map(show), ...more].map(bullet).join("\n");
}
function collapsed(label, content) {
  return content === "" ? "" : `<details><summary>${label}</summary>

${content}

</details>`;
}
function alert(kind, content) {
  return content === "" ? "" : `[!${kind}]
${content}`.replace(/^/gm, "> ");
}
function small(line) {
  return line === "" ? "" : `<sub>${line}</sub>`;
}
function link(label, url) {
  const target = webUrl(url);
  return target === void 0 ? label : `[${label}](${target})`;
}

// src/core/render/finding-markdown.ts
var SEVERITY_ICONS = { blocker: "\u{1F534}", major: "\u{1F7E0}", minor: "\u{1F7E1}" };
var TEXT_CHARS = 3e3;
var LINE_CHARS = 300;
var BODY_CHARS = 32768;
var MAX_URL_CHARS = 2e3;
function bounded(render) {
  const body = render(TEXT_CHARS);
  return body.length <= BODY_CHARS ? body : render(LINE_CHARS);
}
function titleOf(finding) {
  return safeInline(clip(finding.title, LINE_CHARS)) || "Untitled";
}
function placeLink(finding, report) {
  const url = permalink(finding, report);
  const label = safeCode(placeOf({ ...finding, file: clip(finding.file, LINE_CHARS) }));
  return link(label, url !== void 0 && url.length <= MAX_URL_CHARS ? url : void 0);
}
function quoteOf(finding, textChars) {
  const quote = dedent(finding.evidence);
  return quote === "" ? "" : safeCodeBlock(clip(quote, textChars), languageOf(finding.file));
}
function labelledParts(parts, textChars) {
  return blocks(...parts.map(({ label, text }) => safeLabelled(label, clip(text, textChars))));
}
function proseOf(finding, textChars) {
  if (finding.kind === "architectural") return labelledParts(partsOf(finding), textChars);
  const fix = partsOf({ ...finding, description: "" });
  return blocks(safeMarkdown(clip(finding.description, textChars)), labelledParts(fix, textChars));
}
function replacementBlock(finding, textChars) {
  const replacement = replacementOf(finding);
  return replacement ? safeCodeBlock(clip(dedent(replacement), textChars), languageOf(finding.file)) : "";
}
function groundsLine(finding) {
  return dotted(...tagsOf(finding), ...groundsOf(finding).map((ground) => safeInline(clip(ground, LINE_CHARS))));
}
function signatureOf(finding, report) {
  return small(dotted("Inquest", groundsLine(finding), ...provenanceOf(report).map((sentence) => `**${sentence}**`)));
}

// src/core/render/sections.ts
var TONE_ICONS = {
  clean: "\u{1F7E2}",
  low: "\u{1F7E1}",
  medium: "\u{1F7E0}",
  high: "\u{1F534}",
  unknown: "\u26AA",
  failed: "\u274C"
};
function phrase(text, room) {
  return safeInline(clip(text, room.chars));
}
function code(text, room) {
  return safeCode(clip(text, room.chars));
}
function noticeLine(notice, room) {
  return `${code(notice.code, room)}: ${phrase(noticeText(notice), room)}`;
}
function fileGroups(groups, room) {
  return bullets(groups, room.items, ({ reason, paths }) => {
    const names = someOf(paths, room.items, (path) => code(path, room));
    return paths.length === 1 ? `${names}: ${phrase(reason, room)}` : `${plural(paths.length, "file")}: ${phrase(reason, room)} <br>${names}`;
  });
}
function headline(report) {
  const { tone, headline: outcome, risk } = verdictOf(report);
  const { reviewId } = report.setup;
  const name = reviewId === "default" ? "Inquest" : `Inquest (${safeInline(clip(reviewId, 64))})`;
  return dotted(`${TONE_ICONS[tone]} ${name}: ${outcome}`, risk);
}
function caveats(report, room) {
  const errors = report.notices.filter((notice) => notice.level === "error");
  const kind = report.status === "failed" ? "CAUTION" : report.status === "skipped" ? "NOTE" : "WARNING";
  const causes = bullets(errors, room.items, (notice) => noticeLine(notice, room));
  return alert(kind, blocks(caveatsOf(report).join(" "), causes));
}
function unreviewed(report, room) {
  return fileGroups(byReason(filesWith(report, "unreviewed")), room);
}
function humanReview(report, room) {
  return bullets(
    report.humanReview,
    room.items,
    ({ file, reason }) => file === void 0 ? phrase(reason, room) : `${code(file, room)}: ${phrase(reason, room)}`
  );
}
function notices(report, room) {
  const rest = ["warning", "info"].flatMap((level) => report.notices.filter((it) => it.level === level));
  return bullets(rest, room.items, (notice) => noticeLine(notice, room));
}
function closed(report, room) {
  const findings = closedFindings(report);
  const counts = ["fixed", "dismissed"].flatMap((state) => {
    const count = findings.filter((finding) => finding.state === state).length;
    return count === 0 ? [] : [`${count} ${state}`];
  });
  const line = (finding) => dotted(
    `**${phrase(stateOf(finding), room)}:** ${titleOf(finding)}`,
    code(finding.file, room),
    phrase(finding.stateReason ?? "", room)
  );
  return collapsed(counts.join(", "), bullets(findings, room.items, line));
}
function warnings(report, room) {
  const line = (finding) => `${dotted(`**${titleOf(finding)}**`, placeLink(finding, report), confidenceOf(finding))}<br>${phrase(claimOf(finding), room)}`;
  const list = bullets(report.warnings.toSorted(byImportance), room.items, line);
  return collapsed(plural(report.warnings.length, "low-confidence warning"), list);
}
function excluded(report, room) {
  const files = filesWith(report, "excluded");
  return collapsed(`${plural(files.length, "file")} excluded`, fileGroups(byReason(files), room));
}
function footer(report, room) {
  const facts = factsOf(report, (name) => code(name, room), room.items);
  return small(dotted(safeInline(coverageOf(report)), ...facts));
}
function titled(heading, content) {
  return content === "" ? "" : blocks(heading, content);
}

export {
  encodePath,
  pullUrl,
  permalink,
  filesWith,
  rankedFindings,
  closedFindings,
  tally,
  verdictOf,
  provenanceOf,
  caveatsOf,
  standingOf,
  coverageOf,
  byReason,
  subjectOf,
  DECISIONS,
  costOf,
  durationOf,
  noticeText,
  commandOf,
  runFactsOf,
  someOf,
  factsOf,
  SEVERITY_NAMES,
  LENS_QUESTIONS,
  VOTE_NAMES,
  DROP_CAUSES,
  partsOf,
  replacementOf,
  placeOf,
  confidenceOf,
  tagsOf,
  groundsOf,
  stateOf,
  dedent,
  blocks,
  dotted,
  bullet,
  bullets,
  collapsed,
  link,
  SEVERITY_ICONS,
  TEXT_CHARS,
  LINE_CHARS,
  bounded,
  titleOf,
  placeLink,
  quoteOf,
  labelledParts,
  proseOf,
  replacementBlock,
  groundsLine,
  signatureOf,
  headline,
  caveats,
  unreviewed,
  humanReview,
  notices,
  closed,
  warnings,
  excluded,
  footer,
  titled
};
