import { byImportance, claimOf, type Finding } from "../domain/report/finding.js";
import type { FileEntry, Notice, Report } from "../domain/report/schema.js";
import { clip, plural } from "../domain/text/lines.js";
import { safeCode, safeInline } from "./escape.js";
import { placeLink, SEVERITY_ICONS, titleOf } from "./finding-markdown.js";
import { confidenceOf, stateOf } from "./finding-wording.js";
import { alert, blocks, bullets, collapsed, dotted, small } from "./layout.js";
import { byReason, caveatsOf, closedFindings, coverageOf, filesWith, type Tone, verdictOf } from "./report-wording.js";
import { decisionLink } from "./responses.js";
import { costOf, factsOf, noticeText, someOf } from "./run-wording.js";

/** How much a section may show: the items of one list, and the characters of one text. */
export interface Room {
  items: number;
  chars: number;
}

const TONE_ICONS: Record<Tone, string> = {
  clean: "🟢",
  low: "🟡",
  medium: "🟠",
  high: "🔴",
  unknown: "⚪",
  failed: "❌",
};

function phrase(text: string, room: Room): string {
  return safeInline(clip(text, room.chars));
}

function code(text: string, room: Room): string {
  return safeCode(clip(text, room.chars));
}

function noticeLine(notice: Notice, room: Room): string {
  return `${code(notice.code, room)}: ${phrase(noticeText(notice), room)}`;
}

function fileGroups(report: Report, outcome: FileEntry["outcome"], room: Room): string {
  return bullets(byReason(report, outcome), room.items, ({ reason, paths }) => {
    const names = someOf(paths, room.items, (path) => code(path, room));
    return paths.length === 1
      ? `${names}: ${phrase(reason, room)}`
      : `${plural(paths.length, "file")}: ${phrase(reason, room)} <br>${names}`;
  });
}

/** The badge and the outcome, without a heading's marks. */
export function headline(report: Report): string {
  const { tone, headline: outcome, risk } = verdictOf(report);
  const { reviewId } = report.setup;
  const name = reviewId === "default" ? "Inquest" : `Inquest (${safeInline(clip(reviewId, 64))})`;
  return dotted(`${TONE_ICONS[tone]} ${name}: ${outcome}`, risk);
}

/** Whatever keeps the review from being taken at its word, with the errors behind it. */
export function caveats(report: Report, room: Room): string {
  const errors = report.notices.filter((notice) => notice.level === "error");
  const kind = report.status === "failed" ? "CAUTION" : report.status === "skipped" ? "NOTE" : "WARNING";
  const causes = bullets(errors, room.items, (notice) => noticeLine(notice, room));
  return alert(kind, blocks(caveatsOf(report).join(" "), causes));
}

export function unreviewed(report: Report, room: Room): string {
  return fileGroups(report, "unreviewed", room);
}

export function humanReview(report: Report, room: Room): string {
  return bullets(report.humanReview, room.items, ({ file, reason }) =>
    file === undefined ? phrase(reason, room) : `${code(file, room)}: ${phrase(reason, room)}`,
  );
}

/** Errors are among the caveats. */
export function notices(report: Report, room: Room): string {
  const rest = (["warning", "info"] as const).flatMap((level) => report.notices.filter((it) => it.level === level));
  return bullets(rest, room.items, (notice) => noticeLine(notice, room));
}

function isSetAside({ state, setAsideBy }: Finding): boolean {
  return state === "dismissed" && setAsideBy !== undefined;
}

/** Nobody on this pull request has weighed these findings, so they are not folded away. The gravest come first. */
export function setAside(report: Report, room: Room): string {
  const line = ({ setAsideBy, ...finding }: Finding): string =>
    dotted(
      `${SEVERITY_ICONS[finding.severity]} **${titleOf(finding)}**`,
      code(finding.file, room),
      setAsideBy && `${decisionLink(setAsideBy)} by ${phrase(setAsideBy.author, room)}`,
      phrase(finding.stateReason ?? "", room),
    );
  return bullets(closedFindings(report).filter(isSetAside), room.items, line);
}

export function closed(report: Report, room: Room): string {
  const findings = closedFindings(report).filter((finding) => !isSetAside(finding));
  const counts = (["fixed", "dismissed"] as const).flatMap((state) => {
    const count = findings.filter((finding) => finding.state === state).length;
    return count === 0 ? [] : [`${count} ${state}`];
  });
  // The lines of a closed finding belong to an earlier commit, so it gets no link.
  const line = (finding: Finding): string =>
    dotted(
      `**${phrase(stateOf(finding), room)}:** ${titleOf(finding)}`,
      code(finding.file, room),
      phrase(finding.stateReason ?? "", room),
    );
  return collapsed(counts.join(", "), bullets(findings, room.items, line));
}

export function warnings(report: Report, room: Room): string {
  const line = (finding: Finding): string =>
    `${dotted(`**${titleOf(finding)}**`, placeLink(finding, report), confidenceOf(finding))}<br>${phrase(claimOf(finding), room)}`;
  const list = bullets(report.warnings.toSorted(byImportance), room.items, line);
  return collapsed(plural(report.warnings.length, "low-confidence warning"), list);
}

export function preExisting(report: Report, room: Room): string {
  const line = (finding: Finding): string =>
    `${dotted(`**${titleOf(finding)}**`, placeLink(finding, report))}<br>${phrase(claimOf(finding), room)}`;
  return bullets(report.preExisting, room.items, line);
}

export function excluded(report: Report, room: Room): string {
  const count = plural(filesWith(report, "excluded").length, "file");
  return collapsed(`${count} excluded`, fileGroups(report, "excluded", room));
}

export function footer(report: Report, room: Room, pullCostUsd = 0): string {
  const facts = factsOf(report, (name) => code(name, room), room.items);
  const total = pullCostUsd > 0 && `this pull request so far: ${costOf(pullCostUsd)}`;
  return small(dotted(safeInline(coverageOf(report)), ...facts, total));
}

export function titled(heading: string, content: string): string {
  return content === "" ? "" : blocks(heading, content);
}
