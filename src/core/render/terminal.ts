import { byImportance, claimOf, type Finding, type Severity } from "../domain/report/finding.js";
import { isReproduced, PROOF_RUNS } from "../domain/report/proof.js";
import { commandOf, type Report } from "../domain/report/schema.js";
import { plural, splitLines } from "../domain/text/lines.js";
import { oneLine } from "../domain/text/plain-text.js";
import { safeLogLine } from "./escape.js";
import {
  confidenceOf,
  dedent,
  groundsOf,
  partsOf,
  placeOf,
  replacementOf,
  shortIdOf,
  stateOf,
  tagsOf,
} from "./finding-wording.js";
import { exhibitsOf, proofHeadline, proofRemark } from "./proof-wording.js";
import {
  caveatsOf,
  closedFindings,
  coverageOf,
  fileLines,
  rankedFindings,
  standingOf,
  subjectOf,
  tally,
  type Tone,
  verdictOf,
} from "./report-wording.js";
import { factsOf, noticeText, runFactsOf } from "./run-wording.js";
import { wrap } from "./wrap.js";

export interface TerminalOptions {
  color: boolean;
  /** The terminal's columns. Prose is wrapped to them; code and paths never are. */
  width: number;
}

/** SGR parameters. */
const STYLES = { bold: "1", dim: "2", red: "1;31", green: "32", yellow: "33", orange: "1;33", cyan: "36" };

type Style = keyof typeof STYLES;

interface Line {
  text: string;
  style?: Style;
}

const SEVERITY_STYLES: Record<Severity, Style> = { blocker: "red", major: "orange", minor: "bold" };
const TONE_STYLES: Record<Tone, Style> = {
  clean: "green",
  low: "bold",
  medium: "orange",
  high: "red",
  unknown: "orange",
  failed: "red",
};

const MIN_WIDTH = 40;
export const MAX_WIDTH = 110;
const NAMES_SHOWN = 10;

function styled(texts: string[], style?: Style): Line[] {
  return texts.map((text) => ({ text, style }));
}

function codeLines(code: string, gutter: (index: number) => string, style: Style): Line[] {
  const lines = splitLines(dedent(code)).map((line, index) => `  ${gutter(index)} │ ${line.replaceAll("\t", "    ")}`);
  return styled(lines, style);
}

/** Of an attempt that failed, only the reason. */
function proofParagraphs(finding: Finding, width: number): Line[][] {
  const { proof } = finding;
  const headline = proofHeadline(finding);
  if (!proof || headline === undefined) return [];
  if (!isReproduced(finding)) return [styled(wrap(`${headline}. ${proofRemark(proof)}`, width, "  "), "dim")];
  return [
    styled(wrap(`${headline}.`, width, "  "), "green"),
    ...exhibitsOf(proof).map(({ label, text }) => [
      ...styled([`  ${label}`], "bold"),
      ...styled(splitLines(text).map((line) => `    ${line.replaceAll("\t", "    ")}`)),
    ]),
    styled(wrap(proofRemark(proof), width, "  "), proof.fixVerified ? "green" : "dim"),
  ];
}

function findingParagraphs(finding: Finding, width: number): Line[][] {
  const digits = String(finding.endLine).length;
  return [
    [
      ...styled(wrap(`${finding.severity}: ${oneLine(finding.title)}`, width), SEVERITY_STYLES[finding.severity]),
      { text: `  ${placeOf(finding)} · id ${shortIdOf(finding)}` },
      ...styled(wrap([...tagsOf(finding), ...groundsOf(finding)].join(" · "), width, "  "), "dim"),
    ],
    codeLines(finding.evidence, (index) => String(finding.line + index).padStart(digits), "cyan"),
    ...partsOf(finding).map(({ label, text }) =>
      styled(wrap(`${label}:${/^\s*(```|~~~|[-*] |1\. )/.test(text) ? "\n" : " "}${text.trim()}`, width, "  ")),
    ),
    codeLines(replacementOf(finding) ?? "", () => "+".padStart(digits), "green"),
    ...proofParagraphs(finding, width),
  ];
}

function list(heading: string, style: Style, items: string[], width: number): Line[] {
  const lines = items.flatMap((item) => wrap(`- ${oneLine(item)}`, width, "  "));
  return items.length === 0 ? [] : [{ text: heading, style }, ...styled(lines)];
}

function sideLists(report: Report, width: number): Line[][] {
  const older = report.preExisting.map((it) => `${placeOf(it)}: ${it.title} (id ${shortIdOf(it)}). ${claimOf(it)}`);
  const warnings = report.warnings
    .toSorted(byImportance)
    .map((it) => `${placeOf(it)}: ${it.title} (${confidenceOf(it)}, id ${shortIdOf(it)})`);
  const closed = closedFindings(report).map((it) => `${stateOf(it)}: ${it.title} (${it.file}, id ${shortIdOf(it)})`);
  const runs = report.sandboxRuns
    .filter(({ skill }) => skill !== PROOF_RUNS)
    .map((run) => `${commandOf(run)}: ${runFactsOf(run).join(", ")}`);
  const human = report.humanReview.map(({ file, reason }) => (file === undefined ? reason : `${file}: ${reason}`));
  const notes = report.notices.map((notice) => `${notice.code}: ${noticeText(notice)}`);
  return [
    list("Older than this change", "orange", older, width),
    list(plural(warnings.length, "low-confidence warning"), "bold", warnings, width),
    list("Fixed or dismissed", "bold", closed, width),
    list("Sandbox runs", "bold", runs, width),
    list("Excluded", "bold", fileLines(report, "excluded", NAMES_SHOWN), width),
    list("Not reviewed", "orange", fileLines(report, "unreviewed", NAMES_SHOWN), width),
    list("Needs human review", "orange", human, width),
    list("Notes", "bold", notes, width),
  ];
}

/** The outcome comes last, where it stays on the screen. */
function outcomeLines(report: Report, width: number): Line[] {
  const { tone, headline, risk } = verdictOf(report);
  const counts = tally(rankedFindings(report));
  const outcome = `${headline}${counts === "" ? "" : ` (${counts})`}${risk === undefined ? "" : ` · ${risk}`}`;
  return [
    ...styled(wrap(outcome, width), TONE_STYLES[tone]),
    ...caveatsOf(report).flatMap((caveat) => styled(wrap(caveat, width), "yellow")),
    ...styled(wrap(standingOf(report) ?? "", width)),
    ...styled(wrap([coverageOf(report), ...factsOf(report, String, NAMES_SHOWN)].join(" · "), width), "dim"),
  ];
}

export function renderTerminal(report: Report, options: TerminalOptions): string {
  const width = Math.min(Math.max(options.width, MIN_WIDTH), MAX_WIDTH);
  const title = [subjectOf(report), oneLine(report.subject.title)].filter((part) => part !== "").join(" · ");
  const paragraphs = [
    styled(wrap(`Inquest: ${title}`, width), "bold"),
    styled(wrap(report.changeSummary, width)),
    ...rankedFindings(report).flatMap((finding) => findingParagraphs(finding, width)),
    ...sideLists(report, width),
    outcomeLines(report, width),
  ];
  // Lines are made safe last, since wrapping decides what starts one.
  const print = ({ text, style }: Line): string =>
    options.color && style ? `\u001b[${STYLES[style]}m${safeLogLine(text)}\u001b[0m` : safeLogLine(text);
  const printed = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.map(print).join("\n"));
  return `${printed.join("\n\n")}\n`;
}
