import { type Finding, SEVERITIES, type Severity, topicOf } from "../domain/report/finding.js";
import { isReproduced } from "../domain/report/proof.js";
import type { Notice, Report } from "../domain/report/schema.js";
import { type Group, groupBy } from "../domain/text/group.js";
import { proseOf, reproductionBlock, TEXT_CHARS, titleOf } from "./finding-markdown.js";
import { partsOf } from "./finding-wording.js";
import { blocks } from "./layout.js";
import { encodePath } from "./links.js";
import { oneLine, printableJson, visible } from "../domain/text/plain-text.js";
import { exhibitsOf, proofHeadline, proofRemark } from "./proof-wording.js";
import { caveatsOf, fileLines, hadNothingToReview, provenanceOf, rankedFindings } from "./report-wording.js";
import { noticeText } from "./run-wording.js";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/** Code scanning rejects a run with more. */
const MAX_RESULTS = 25_000;
const NAMES_SHOWN = 50;

const LEVELS: Record<Severity, string> = { blocker: "error", major: "warning", minor: "note" };
const NOTICE_LEVELS: Record<Notice["level"], string> = { error: "error", warning: "warning", info: "note" };

/** Within code scanning's bands for critical, high and medium. */
const SECURITY_SCORES: Record<Severity, string> = { blocker: "9.0", major: "7.0", minor: "4.0" };

/** SARIF reads `[text](target)` in a plain message as a link, and `{0}` as a placeholder. `items[0]` is neither. */
function messageText(text: string): string {
  return visible(text)
    .replace(/(?<!\\)(\\*)\](?=\()/g, "$1$1\\]")
    .replace(/[{}]/g, "$&$&");
}

function ruleIdOf(finding: Finding): string {
  return `${finding.source}/${finding.ruleId ?? topicOf(finding)}`;
}

/** Code scanning titles an alert with its rule's description, which therefore must hold for all of its findings. */
function ruleOf(id: string, findings: Group<Finding>): object {
  const [first] = findings;
  const topic = topicOf(first);
  const severity = SEVERITIES.find((it) => findings.some((finding) => finding.severity === it)) ?? first.severity;
  const judged = first.source === "model";
  const name = judged ? `Review finding: ${topic}` : `Inquest ${first.source}: ${first.ruleId ?? topic}`;
  const description = judged
    ? `A model reported a defect of the kind "${topic}", and its quote was found in the code.`
    : first.source === "linter"
      ? "One of the repository's own linters reported it on a changed line."
      : `An Inquest ${first.source} found a defect of the kind "${topic}".`;
  return {
    id,
    shortDescription: { text: messageText(name) },
    fullDescription: { text: description },
    help: { text: `${description} The alert's message gives the cause and the fix.` },
    defaultConfiguration: { level: LEVELS[severity] },
    properties: { tags: [topic], ...(topic === "security" && { "security-severity": SECURITY_SCORES[severity] }) },
  };
}

function rulesOf(findings: Finding[]): object[] {
  const groups = groupBy(findings, (finding) => [ruleIdOf(finding)]);
  return [...groups].map(([id, group]) => ruleOf(id, group));
}

function resultOf(finding: Finding, report: Report): object {
  // Code scanning shows the head, where removed lines have no place, so such a finding goes to the top of its file.
  const removed = finding.side === "base";
  const region = removed
    ? { startLine: 1 }
    : { startLine: finding.line, endLine: finding.endLine, snippet: { text: finding.evidence } };
  const remarks = [
    ...(removed ? [`This is about code removed from line ${finding.line}.`] : []),
    ...provenanceOf(report),
  ];
  const parts = partsOf(finding).map(({ label, text }) => `${label}: ${text}`);
  const { proof } = finding;
  if (proof && isReproduced(finding)) {
    const exhibits = exhibitsOf(proof).map(({ label, text }) => `${label}:\n${text}`);
    parts.push(...[`${proofHeadline(finding) ?? ""}.`, ...exhibits, proofRemark(proof)].filter(Boolean));
  }
  return {
    ruleId: ruleIdOf(finding),
    level: LEVELS[finding.severity],
    message: {
      text: messageText([oneLine(finding.title) || "Untitled", ...parts, ...remarks].join("\n\n")),
      markdown: blocks(
        `**${titleOf(finding)}**`,
        proseOf(finding, TEXT_CHARS),
        reproductionBlock(finding, TEXT_CHARS),
        ...remarks,
      ).replace(/[{}]/g, "$&$&"),
    },
    locations: [{ physicalLocation: { artifactLocation: { uri: encodePath(finding.file) }, region } }],
    // The id survives moved lines. Code scanning reads only the first key, and upload-sarif keeps a value that is given.
    partialFingerprints: { primaryLocationLineHash: `${finding.id}:1`, "inquestFindingId/v1": finding.id },
    properties: { severity: finding.severity, confidence: finding.confidence, kind: finding.kind, proof },
  };
}

function notificationsOf(report: Report, omitted: number): object[] {
  const warning = (code: string, message: string): Notice => ({ code, level: "warning", message });
  const notices = [
    ...caveatsOf(report).map((caveat) => warning("CAVEAT", caveat)),
    ...fileLines(report, "unreviewed", NAMES_SHOWN).map((line) => warning("NOT_REVIEWED", line)),
    ...(omitted > 0 ? [warning("RESULTS_OMITTED", `The ${omitted} least serious findings are left out.`)] : []),
    ...report.notices,
  ];
  return notices.map((notice) => ({
    descriptor: { id: notice.code },
    level: NOTICE_LEVELS[notice.level],
    message: { text: messageText(noticeText(notice) || notice.code) },
  }));
}

/** A run that covered less than was asked of it must not pass for one that looked and found nothing. */
function succeeded(report: Report): boolean {
  const { status, setup } = report;
  if (status === "rules_only") return setup.modelDeclined;
  return status === "complete" || hadNothingToReview(report);
}

/** The open findings as SARIF 2.1.0. Leaving out a fixed or dismissed one is what closes its alert. */
export function renderSarif(report: Report): string {
  const open = rankedFindings(report);
  const findings = open.slice(0, MAX_RESULTS);
  const { version, reviewId, model, scripted } = report.setup;
  const run = {
    tool: { driver: { name: "Inquest", semanticVersion: version, rules: rulesOf(findings) } },
    // All up to the last slash is the category, within which a run replaces the alerts of the one before.
    automationDetails: { id: `inquest/${reviewId}/` },
    invocations: [
      {
        executionSuccessful: succeeded(report),
        startTimeUtc: report.startedAt,
        toolExecutionNotifications: notificationsOf(report, open.length - findings.length),
      },
    ],
    results: findings.map((finding) => resultOf(finding, report)),
    properties: { taskId: report.taskId, status: report.status, gate: report.gate, model, scripted },
  };
  return printableJson({ $schema: SCHEMA, version: "2.1.0", runs: [run] });
}
