import { byImportance, type Dropped, type Finding, type Vote } from "../domain/report/finding.js";
import { commandOf, type Report, type SandboxRun } from "../domain/report/schema.js";
import { plural } from "../domain/text/lines.js";
import { safeCode, safeCodeBlock, safeInline, safeMarkdown } from "./escape.js";
import {
  groundsLine,
  placeLink,
  proofBlock,
  proseOf,
  quoteOf,
  replacementBlock,
  reproducedMark,
  SEVERITY_ICONS,
  titleOf,
} from "./finding-markdown.js";
import { DROP_CAUSES, placeOf, lensQuestionOf, SEVERITY_NAMES, VOTE_NAMES } from "./finding-wording.js";
import { blocks, bullets, collapsed, dotted } from "./layout.js";
import { filesWith, rankedFindings, standingOf, subjectOf } from "./report-wording.js";
import { DECISIONS, runFactsOf } from "./run-wording.js";
import * as section from "./sections.js";

const ALL = Infinity;
const UNCAPPED: section.Room = { items: ALL, chars: ALL };

function voteLine(vote: Vote): string {
  const verdict = `${safeInline(lensQuestionOf(vote))} **${VOTE_NAMES[vote.outcome]}.** ${safeInline(vote.reason)}`;
  return dotted(verdict, vote.file !== undefined && safeCode(placeOf(vote)));
}

function findingSection(finding: Finding, report: Report): string {
  return blocks(
    `### ${SEVERITY_ICONS[finding.severity]} ${titleOf(finding)}`,
    dotted(
      `**${SEVERITY_NAMES[finding.severity]}**`,
      reproducedMark(finding),
      placeLink(finding, report),
      groundsLine(finding),
    ),
    quoteOf(finding, ALL),
    proseOf(finding, ALL),
    replacementBlock(finding, ALL),
    proofBlock(finding, ALL),
    collapsed("What the refuters said", bullets(finding.votes, ALL, voteLine)),
  );
}

function droppedLine(dropped: Dropped): string {
  return dotted(
    `**${DROP_CAUSES[dropped.cause]}:** ${safeInline(dropped.title)}`,
    dropped.file !== undefined && safeCode(placeOf(dropped)),
    safeInline(dropped.reason),
  );
}

function runSection(run: SandboxRun): string {
  return blocks(dotted(safeCode(commandOf(run)), ...runFactsOf(run)), run.output !== "" && safeCodeBlock(run.output));
}

/** The whole report with nothing capped, for a file or standard output. */
export function renderMarkdown(report: Report): string {
  const findings = (list: Finding[]): string => blocks(...list.map((finding) => findingSection(finding, report)));
  const reviewed = filesWith(report, "reviewed");
  const decisions = bullets(report.filterDecisions, ALL, (it) =>
    dotted(safeCode(commandOf(it)), DECISIONS[it.decision], safeCode(it.rule), safeInline(it.reason)),
  );
  const document = blocks(
    `# ${section.headline(report)}`,
    dotted(safeCode(subjectOf(report)), safeInline(report.subject.title)),
    section.caveats(report, UNCAPPED),
    safeMarkdown(report.changeSummary),
    standingOf(report),
    section.titled("## Findings", findings(rankedFindings(report))),
    section.titled("## Older than this change", findings(report.preExisting)),
    section.titled("## Set aside by the team's decisions", section.setAside(report, UNCAPPED)),
    section.titled("## Not reviewed", section.unreviewed(report, UNCAPPED)),
    section.titled("## Needs human review", section.humanReview(report, UNCAPPED)),
    section.titled("## Notes", section.notices(report, UNCAPPED)),
    section.titled("## Low-confidence warnings", findings(report.warnings.toSorted(byImportance))),
    section.titled("## Sandbox runs", blocks(...report.sandboxRuns.map(runSection))),
    "## Record",
    section.closed(report, UNCAPPED),
    collapsed(`${plural(report.dropped.length, "finding")} dropped`, bullets(report.dropped, ALL, droppedLine)),
    collapsed(plural(report.filterDecisions.length, "filter decision"), decisions),
    collapsed(
      `${plural(reviewed.length, "file")} reviewed`,
      bullets(reviewed, ALL, (file) => `${safeCode(file.path)} +${file.additions} −${file.deletions}`),
    ),
    section.excluded(report, UNCAPPED),
    section.footer(report, UNCAPPED),
  );
  return `${document}\n`;
}
