import { z } from "zod/v3";
import { byImportance, type Finding } from "../../domain/report/finding.js";
import { isReproduced, PROOF_RUNS, withoutFix } from "../../domain/report/proof.js";
import { allFindings, openFindings, type Report, reportSchema } from "../../domain/report/schema.js";
import { clip } from "../../domain/text/lines.js";
import { encodeData } from "./marker.js";
import { packReviewed, type ReviewedPatches, reviewedPatchesSchema } from "./reviewed-patches.js";
import { spendingSchema } from "./spending.js";

/** Leaves a summary at least 25,000 characters. */
const MAX_STATE_CHARS = 40_000;
const MAX_FINDING_CHARS = 10_000;
const SHORT_PROSE_CHARS = 300;

/** What the summary comment remembers. */
export const stateSchema = spendingSchema.extend({
  report: reportSchema,
  abridged: z.boolean().describe("The report did not fit whole, and has no list of files."),
  reviewed: reviewedPatchesSchema
    .optional()
    .describe("In place of that list. Without it, the next review is a full one."),
  posted: z.array(z.string()).describe("Findings that were given a thread, which someone may since have deleted."),
});

export type State = z.infer<typeof stateSchema>;

/** The data line of the summary: the whole state if it fits, else ever less of it, and the findings last of all. */
export function encodeState(
  state: Omit<State, "abridged" | "reviewed">,
  hasThread: (id: string) => boolean,
): string | undefined {
  const report = slimReport(state.report);
  const whole = encodeData({ ...state, report, abridged: false }, MAX_STATE_CHARS);
  if (whole !== undefined) return whole;

  const abridged = (findings: Finding[], reviewed?: ReviewedPatches): string | undefined => {
    const bare = withFindings(bareReport(report), findings);
    return encodeData({ ...state, report: bare, abridged: true, reviewed }, MAX_STATE_CHARS);
  };
  for (const findings of everFewer(allFindings(report), hasThread)) {
    // Only another review of its file can bring back an open finding that is not remembered.
    const kept = new Set(findings.map(({ id }) => id));
    const lost = openFindings(report).filter(({ id }) => !kept.has(id) && !hasThread(id));
    const line = abridged(findings, packReviewed(report.files, new Set(lost.map(({ file }) => file))));
    if (line !== undefined) return line;
  }
  return abridged([]);
}

/** The data line of an inline comment, from which its finding is recovered when the summary cannot supply it. */
export function encodeFinding(finding: Finding): string | undefined {
  return encodeData(slim(finding), MAX_FINDING_CHARS) ?? encodeData(shortened(finding), MAX_FINDING_CHARS);
}

export function withFindings(report: Report, findings: readonly Finding[]): Report {
  return {
    ...report,
    findings: findings.filter((finding) => finding.kind === "architectural"),
    generalFindings: findings.filter((finding) => finding.kind === "general"),
  };
}

function* everFewer(findings: Finding[], hasThread: (id: string) => boolean): Generator<Finding[]> {
  yield findings;
  const onlyHere = findings.filter((finding) => !hasThread(finding.id) && finding.state !== "fixed");
  yield onlyHere;
  const short = onlyHere.map(shortened).sort(byImportance);
  for (let count = short.length; count > 0; count = Math.floor(count * 0.8)) yield short.slice(0, count);
  yield [];
}

/** Leaves out what no comment shows. */
function slimReport(report: Report): Report {
  return {
    ...withFindings(report, allFindings(report).map(slim)),
    warnings: report.warnings.map(slim),
    preExisting: report.preExisting.map(slim),
    dropped: report.dropped.map((dropped) => ({ ...dropped, evidence: undefined, finding: undefined })),
    filterDecisions: report.filterDecisions.filter(({ skill }) => skill !== PROOF_RUNS),
    sandboxRuns: report.sandboxRuns.filter(({ skill }) => skill !== PROOF_RUNS).map((run) => ({ ...run, output: "" })),
  };
}

function bareReport(report: Report): Report {
  // The next run reads this one to learn what it owes.
  const notices = report.notices.filter(({ code }) => code === "RECHECK_INCOMPLETE");
  const lists = { files: [], warnings: [], preExisting: [], dropped: [], humanReview: [], notices, relatedFiles: [] };
  return { ...report, ...lists, filterDecisions: [], sandboxRuns: [], changeSummary: clip(report.changeSummary, 2000) };
}

function slim(finding: Finding): Finding {
  // Only a test that proved something is ever run again.
  return { ...finding, snippet: undefined, proof: isReproduced(finding) ? finding.proof : undefined };
}

/** The quote stays whole, since it is what locates the finding. */
function shortened(finding: Finding): Finding {
  const short = (text: string): string => clip(text, SHORT_PROSE_CHARS);
  // Without its test, a reproduced finding is re-examined by the model.
  const proof = finding.proof && { ...withoutFix(finding.proof), files: [], output: "" };
  const common = { snippet: undefined, votes: [], title: short(finding.title), proof };
  return finding.kind === "general"
    ? {
        ...finding,
        ...common,
        description: short(finding.description),
        suggestion: short(finding.suggestion),
        replacement: undefined,
      }
    : {
        ...finding,
        ...common,
        rootCause: short(finding.rootCause),
        whyLowEffortInsufficient: short(finding.whyLowEffortInsufficient),
        architecturalSolution: short(finding.architecturalSolution),
        tradeoffs: short(finding.tradeoffs),
      };
}
