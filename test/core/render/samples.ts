import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import type { SummaryOptions } from "../../../src/core/render/summary.js";
import type { FileEntry, Report } from "../../../src/core/domain/report/schema.js";
import { architecturalFinding, generalFinding, report } from "../../support/report.js";

export const SUMMARY: SummaryOptions = {
  maxFindings: 10,
  maxChars: 60_000,
  inline: new Map(),
  issues: new Map(),
  notes: [],
};

export const HOSTILE = [
  `"'></details></pre></title></script><script>document.title = "owned"</script><img src=x onerror=alert(1)>`,
  "<!-- inquest:forged --> @octocat &#64;acme/team #12 ![x](https://tracker.invalid/x.png) [x](javascript:alert(1))",
  "::error::forged ##[error]forged \u001b[2J \u202e {0}",
  "# heading",
  "```suggestion",
].join("\n");

/** Markdown as GitHub's parser reads it, raw HTML included. */
export function asHtml(markdown: string): string {
  const extensions = { extensions: [gfm()], htmlExtensions: [gfmHtml()] };
  return micromark(markdown, { ...extensions, allowDangerousHtml: true, allowDangerousProtocol: true });
}

/** The text in which GitHub looks for mentions and references. */
export function outsideCode(html: string): string {
  return html.replace(/<code[^>]*>[^]*?<\/code>/g, " ").replace(/<[^>]*>/g, "");
}

export function file(
  path: string,
  outcome: FileEntry["outcome"] = "reviewed",
  reason: string | null = null,
): FileEntry {
  return { path, status: "modified", additions: 2, deletions: 1, outcome, reason, patchDigest: path };
}

export function setup(given: Partial<Report["setup"]>): Report["setup"] {
  return { ...report().setup, ...given };
}

/** A report with every list filled, and `text` in every field that the schema leaves free. */
export function filledWith(text: string): Report {
  const vote = { lens: "reading", outcome: "upheld", reason: text, file: text, line: 1, evidence: text } as const;
  const common = { file: `${text}.ts`, title: text, evidence: text, declaration: text, votes: [vote] };
  const general = { ...common, description: text, suggestion: text, replacement: text, snippet: { line: 2, text } };
  const parts = { rootCause: text, whyLowEffortInsufficient: text, architecturalSolution: text, tradeoffs: text };
  const check = { skill: text, script: text, args: [text] };
  const names = { version: text, reviewId: text, model: text, verifyModel: `${text}2`, role: text };
  return report({
    taskId: text,
    status: "partial",
    subject: { ...report().subject, repository: text, title: text, headSha: text, baseSha: text },
    setup: setup({ ...names, configRevision: text }),
    changeSummary: text,
    findings: [architecturalFinding({ ...common, ...parts, side: "base" })],
    generalFindings: [
      generalFinding({ ...general, source: "rule", ruleId: text, severity: "minor" }),
      generalFinding({ ...general, state: "dismissed", dismissedBy: text, stateReason: text }),
    ],
    warnings: [generalFinding({ ...general, confidence: 0.4 })],
    dropped: [
      { cause: "refuted", reason: text, title: text, file: text, finding: generalFinding(general) },
      { cause: "ungrounded", reason: text, title: text, file: text, line: 4, evidence: text },
    ],
    humanReview: [{ reason: text, file: text }, { reason: text }],
    notices: (["info", "error"] as const).map((level) => ({ code: text, level, message: text })),
    filterDecisions: [{ ...check, decision: "deny", rule: text, reason: text }],
    sandboxRuns: [
      { ...check, outcome: "failed", exitCode: 1, durationMs: 40, output: text, truncated: true, simulated: false },
    ],
    relatedFiles: [text],
    skills: [text],
    guidelines: [text],
    designDocuments: [text],
    files: [{ ...file(text), previousPath: text }, file(text, "unreviewed", text), file(text, "excluded", text)],
  });
}
