import { type Finding, SEVERITIES, type Severity } from "../domain/report/finding.js";
import { isReproduced } from "../domain/report/proof.js";
import { openFindings, type Report } from "../domain/report/schema.js";
import { clip, plural } from "../domain/text/lines.js";
import { briefBlock } from "./agent.js";
import { safeInline, safeMarkdown } from "./escape.js";
import {
  labelledParts,
  LINE_CHARS,
  placeLink,
  proseOf,
  quoteOf,
  replacementBlock,
  reproductionBlock,
  SEVERITY_ICONS,
  TEXT_CHARS,
  titleOf,
} from "./finding-markdown.js";
import { partsOf, SEVERITY_NAMES } from "./finding-wording.js";
import { blocks, bullet, bullets, collapsed, dotted, link } from "./layout.js";
import { caveatsOf, rankedFindings, standingOf, tally, verdictOf } from "./report-wording.js";
import * as section from "./sections.js";

export interface SummaryOptions {
  maxFindings: number;
  /** The body's limit, less whatever the caller appends. */
  maxChars: number;
  /** The findings that have an inline comment, by id, with its address where that is known. */
  inline: ReadonlyMap<string, string | undefined>;
  /** The address of each finding's tracking issue, by id. */
  issues: ReadonlyMap<string, string>;
  /** What all runs on the pull request have cost, answers included. */
  pullCostUsd?: number;
  /** What the publisher has to say about this run, a sentence or two each. */
  notes: readonly string[];
}

interface Entry {
  finding: Finding;
  line: string;
  body: string;
  brief: string;
  shown: "whole" | "line" | "hidden";
}

/** All that stands above and below the findings. */
interface Frame {
  top: string;
  bottom: string;
}

const ROOMY: section.Room = { items: 10, chars: 1000 };
const TIGHT: section.Room = { items: 3, chars: LINE_CHARS };
const BARE: section.Room = { items: 1, chars: 80 };

function bodyOf(finding: Finding, { inline, issues }: SummaryOptions): string {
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
    !issues.has(finding.id) && collapsed(label, labelledParts(parts.slice(open), TEXT_CHARS)),
  );
}

function entryOf(finding: Finding, report: Report, options: SummaryOptions): Entry {
  const thread = options.inline.get(finding.id);
  const issue = options.issues.get(finding.id);
  const line = dotted(
    `**${titleOf(finding)}**`,
    isReproduced(finding) && severityLabel(finding.severity),
    `${placeLink(finding, report)}${finding.side === "base" ? " (removed)" : ""}`,
    thread !== undefined && link("comment", thread),
    finding.raisedBy &&
      link(`raised by ${safeInline(clip(finding.raisedBy.author, LINE_CHARS))}`, finding.raisedBy.url),
    issue !== undefined && link("tracking issue", issue),
  );
  const commented = options.inline.has(finding.id);
  const body = blocks(bodyOf(finding, options), !commented && reproductionBlock(finding, TEXT_CHARS));
  const brief = !commented && issue === undefined ? briefBlock(finding, report) : "";
  return { finding, line, body, brief, shown: "whole" };
}

function frameOf(report: Report, { notes, pullCostUsd }: SummaryOptions, room: section.Room): Frame {
  const remarks = [
    bullets(notes, room.items, (note) => safeInline(clip(note, room.chars))),
    section.notices(report, room),
  ];
  const headed = blocks(
    section.titled("#### Older than this change", section.preExisting(report, room)),
    section.titled("#### Set aside by the team's decisions", section.setAside(report, room)),
    section.titled("#### Not reviewed", section.unreviewed(report, room)),
    section.titled("#### Needs human review", section.humanReview(report, room)),
    section.titled("#### Notes", remarks.filter((list) => list !== "").join("\n")),
  );
  const folded = blocks(section.closed(report, room), section.warnings(report, room), section.excluded(report, room));
  // Without a rule, the folded lists would seem to belong to the last heading.
  const ruled = folded !== "" && (headed !== "" || openFindings(report).length > 0);
  return {
    top: blocks(
      `### ${section.headline(report)}`,
      section.caveats(report, room),
      safeMarkdown(clip(report.changeSummary, room.chars * 3)),
      standingOf(report),
    ),
    bottom: blocks(headed, ruled && "---", folded, section.footer(report, room, pullCostUsd)),
  };
}

function findingLists(entries: Entry[]): string[] {
  const list = (heading: string, holds: (finding: Finding) => boolean): string => {
    const items = entries
      .filter(({ finding, shown }) => holds(finding) && shown !== "hidden")
      .map(({ line, body, brief, shown }) => bullet(blocks(line, shown === "whole" && body, brief)));
    return section.titled(`#### ${heading}`, items.join("\n"));
  };
  return [
    list("✅ Reproduced", isReproduced),
    ...SEVERITIES.map((severity) =>
      list(severityLabel(severity), (finding) => finding.severity === severity && !isReproduced(finding)),
    ),
  ];
}

function severityLabel(severity: Severity): string {
  return `${SEVERITY_ICONS[severity]} ${SEVERITY_NAMES[severity]}`;
}

function omissions(entries: Entry[], capped: Finding[]): string {
  const shortened = entries.filter(({ shown, body }) => shown === "line" && body !== "").length;
  const hidden = entries.filter(({ shown }) => shown === "hidden").map(({ finding }) => finding);
  const some = (findings: Finding[]): string => `${plural(findings.length, "more finding")} (${tally(findings)})`;
  const omitted = [
    capped.length > 0 && `${some(capped)} over \`max_findings\``,
    hidden.length > 0 && `${some(hidden)} that did not fit`,
    shortened > 0 && `the details of ${plural(shortened, "finding")} that did not fit`,
  ].filter((part) => part !== false);
  return omitted.length === 0 ? "" : `In the full report: ${omitted.join("; ")}.`;
}

/** Ever shorter versions: the briefs give way, then the side lists, then findings from the least serious up. */
function* drafts(report: Report, options: SummaryOptions): Generator<string> {
  const ranked = rankedFindings(report);
  const entries = ranked.slice(0, options.maxFindings).map((finding) => entryOf(finding, report, options));
  const capped = ranked.slice(options.maxFindings);
  const draft = ({ top, bottom }: Frame): string =>
    blocks(top, ...findingLists(entries), omissions(entries, capped), bottom);

  const roomy = frameOf(report, options, ROOMY);
  yield draft(roomy);
  for (const entry of entries) entry.brief = "";
  yield draft(roomy);
  const tight = frameOf(report, options, TIGHT);
  yield draft(tight);
  for (const severity of SEVERITIES.toReversed()) {
    const leastFirst = entries.filter(({ finding }) => finding.severity === severity).reverse();
    for (const shown of ["line", "hidden"] as const) {
      // A twentieth at a time, so that thousands of findings do not take thousands of drafts.
      const stride = Math.ceil(leastFirst.length / 20);
      for (const [index, entry] of leastFirst.entries()) {
        entry.shown = shown;
        if ((leastFirst.length - 1 - index) % stride === 0) yield draft(tight);
      }
    }
  }
  yield draft(frameOf(report, options, BARE));
}

/** The pull request's summary comment, without its marker. It is never longer than `maxChars`. */
export function renderSummary(report: Report, options: SummaryOptions): string {
  for (const draft of drafts(report, options)) {
    if (draft.length <= options.maxChars) return draft;
  }
  // Only our own words are left, so a cut cannot open anything that was escaped.
  const outcome = [`Inquest: ${verdictOf(report).headline}.`, ...caveatsOf(report), "See the full report."];
  return options.maxChars < 1 ? "" : clip(outcome.join(" "), options.maxChars);
}
