import type { ChangedFile } from "../../domain/diff/change.js";
import type { BatchResult } from "../../domain/report/analysis.js";
import { standingAmong } from "../../domain/report/duplicates.js";
import { byImportance, type Finding, isConfident, isSecret } from "../../domain/report/finding.js";
import type { FileEntry } from "../../domain/report/schema.js";
import { clip } from "../../domain/text/lines.js";
import { showPath, withoutHiddenText } from "../../model/untrusted.js";
import { collapsePaths } from "../../repository/listing.js";
import type { Repository } from "../../repository/repository.js";
import type { Plan, Prepared } from "../prepare/prepare.js";

const MAX_BODY_CHARS = 4000;
const MAX_OTHER_FILES = 40;
const MAX_KNOWN_FINDINGS = 30;
const MAX_DISMISSALS = 8;
const MAX_NOTE_CHARS = 300;

export function section(heading: string, body: string | readonly string[]): string {
  const text = typeof body === "string" ? body : body.join("\n");
  return text === "" ? "" : `# ${heading}\n${text}`;
}

/** What the author says that the change does. */
export async function description({ subject }: Plan, { pr, redactor }: Repository): Promise<string> {
  const body = await redactor.redact(withoutHiddenText(pr.change.body));
  return section(
    "The author's description",
    [clip(subject.title, MAX_NOTE_CHARS), clip(body, MAX_BODY_CHARS)].join("\n\n").trim(),
  );
}

/** The changed files that the batch does not show, so that the model does not take them for missing. */
export function otherFiles({ selection }: Plan, files: readonly ChangedFile[]): string[] {
  const own = new Set(files.map((file) => file.path));
  const others = selection.entries.filter((entry) => !own.has(entry.path));
  const paths = (entries: FileEntry[]): string[] =>
    collapsePaths(
      entries.map((entry) => showPath(entry.path)),
      MAX_OTHER_FILES,
    );
  const present = others.filter((entry) => entry.status !== "deleted");
  const withheld = present.filter((entry) => entry.outcome !== "reviewed");
  const withReason = ({ path, previousPath, reason }: FileEntry): string =>
    `${previousPath === undefined ? "" : `${showPath(previousPath)} -> `}${showPath(path)} (${reason ?? ""})`;
  return [
    section("Also changed, and reviewed separately", paths(present.filter((entry) => entry.outcome === "reviewed"))),
    section(
      "Also changed, and withheld from this review",
      withheld.length <= MAX_OTHER_FILES ? withheld.map(withReason) : paths(withheld),
    ),
    section("Deleted", paths(others.filter((entry) => entry.status === "deleted"))),
  ];
}

export function headlineOf({ file, line, title }: Finding): string {
  return `${showPath(file)}:${line}: ${title}`;
}

/** Whether a later step may show the finding to the model. */
export function mayBeSent({ reader }: Repository, finding: Finding): boolean {
  return !isSecret(finding) && !finding.preExisting && reader.withheld(finding.file) === undefined;
}

/** The first `limit` of the findings that may be sent and are not warnings. */
export function mostImportant({ plan, repository }: Prepared, results: BatchResult[], limit: number): Finding[] {
  return results
    .flatMap((result) => result.findings)
    .filter((finding) => mayBeSent(repository, finding) && isConfident(finding, plan.options.min_confidence))
    .sort(byImportance)
    .slice(0, limit);
}

/** What the model should not say again: the rules' findings, earlier reviews', and what the team has dismissed. */
export function alreadySaid(plan: Plan, files: readonly ChangedFile[], ruleFindings: readonly Finding[]): string[] {
  const own = new Set(files.map((file) => file.path));
  const known = standingAmong([...ruleFindings, ...plan.earlier], plan.options.min_confidence)
    .filter(({ file }) => own.has(file))
    .slice(0, MAX_KNOWN_FINDINGS)
    .map(headlineOf);
  const dismissed = (plan.request.dismissals ?? [])
    .filter(({ file }) => own.has(file))
    .slice(0, MAX_DISMISSALS)
    .map(({ file, title, reason }) =>
      clip(`${showPath(file)}: "${title}": ${withoutHiddenText(reason)}`.replace(/\s+/g, " "), MAX_NOTE_CHARS),
    );
  return [section("Already reported", known), section("Dismissed by the team on earlier changes", dismissed)];
}
