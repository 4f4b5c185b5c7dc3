import { addedLines, type ChangedFile } from "../../domain/diff/change.js";
import { type Finding, SEVERITIES, type Severity } from "../../domain/report/finding.js";
import type { SandboxRun } from "../../domain/report/schema.js";
import { clip, splitLines } from "../../domain/text/lines.js";
import type { Places } from "../../repository/place.js";
import { tidyPath } from "../../repository/reader.js";
import { findingOf } from "../rule-findings.js";

/** No common tool prints these words, so a script reports a finding only on purpose. */
const REPORTED = new RegExp(`^(?:/src/)?(.{1,300}?):(\\d+)(?::\\d+)?: *(${SEVERITIES.join("|")}): *(\\S.*)`, "i");
const MAX_FINDINGS = 20;
const MAX_TITLE_CHARS = 120;
const MAX_DESCRIPTION_CHARS = 1000;

export interface Reported {
  path: string;
  line: number;
  severity: Severity;
  message: string;
}

/** The lines of the form `path:line: severity: message`. */
export function reportedIn(output: string): Reported[] {
  return splitLines(output).flatMap((text) => {
    const [, path, line, severity = "", message = ""] = REPORTED.exec(text) ?? [];
    if (path === undefined) return [];
    return { path: tidyPath(path), line: Number(line), severity: severity.toLowerCase() as Severity, message };
  });
}

/** What a static check reported on lines that these files add. */
export function findingsOf(places: Places, files: readonly ChangedFile[], record: SandboxRun): Promise<Finding[]> {
  const isAdded = ({ path, line }: Reported): boolean =>
    files.some((file) => file.path === path && addedLines(file.hunks).some(({ newLine }) => newLine === line));
  const ruleId = `${record.skill}/${record.script}`;
  const findings = reportedIn(record.output)
    .filter(isAdded)
    .slice(0, MAX_FINDINGS)
    .map(({ path, line, severity, message }) => {
      const [title = "", ...rest] = message.split(/(?<=\.) +/);
      const hit = {
        ruleId,
        line,
        endLine: line,
        severity,
        category: "logic" as const,
        title: clip(title.replace(/\.$/, ""), MAX_TITLE_CHARS),
        description: clip(rest.join(" ") || `${ruleId} reports: ${message}`, MAX_DESCRIPTION_CHARS),
        suggestion: "",
        confidence: 1,
      };
      return findingOf(places, path, hit, "check");
    });
  return Promise.all(findings);
}
