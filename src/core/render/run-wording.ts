import type { FilterDecision, Notice, Report, SandboxRun } from "../domain/report/schema.js";
import { durationOf, plural } from "../domain/text/lines.js";

export const DECISIONS: Record<FilterDecision["decision"], string> = {
  allow: "Allowed",
  deny: "Denied",
  needs_human_review: "Needs human review",
};

const RUN_OUTCOMES: Record<SandboxRun["outcome"], string> = {
  passed: "Passed",
  failed: "Failed",
  timed_out: "Timed out",
  unavailable: "Did not run",
};

export function costOf(dollars: number | null): string {
  if (dollars === null) return "cost unknown";
  if (dollars > 0 && dollars < 0.001) return "under $0.001";
  return `$${dollars.toFixed(dollars > 0 && dollars < 0.1 ? 3 : 2)}`;
}

/** A notice's message without its code, which an error's message repeats and views show apart. */
export function noticeText({ code, message }: Notice): string {
  return message.startsWith(`${code}: `) ? message.slice(code.length + 2) : message;
}

export function runFactsOf(run: SandboxRun): string[] {
  return [
    RUN_OUTCOMES[run.outcome],
    run.exitCode !== null && `exit code ${run.exitCode}`,
    run.simulated ? "simulated: nothing ran" : durationOf(run.durationMs),
    run.truncated && "output cut short",
  ].filter((fact) => fact !== false);
}

/** The first `limit` names, and how many more there are. */
export function someOf(names: string[], limit: number, show: (name: string) => string): string {
  const rest = names.length - limit;
  const shown = names.slice(0, limit).map(show).join(", ");
  return rest > 0 ? `${shown} and ${rest.toLocaleString("en-US")} more` : shown;
}

/** How the review was made. `show` makes each untrusted name safe for the view. */
export function factsOf(report: Report, show: (name: string) => string, limit = Infinity): string[] {
  const { setup, usage, dropped, relatedFiles, skills, guidelines, designDocuments } = report;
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
    guidelines.length > 0 && `guidelines: ${someOf(guidelines, limit, show)}`,
    designDocuments.length > 0 && `design documents: ${someOf(designDocuments, limit, show)}`,
    skills.length > 0 && `skills: ${someOf(skills, limit, show)}`,
    setup.role !== "reviewer" && `role: ${show(setup.role)}`,
    report.notices.some(({ code }) => code === "DIRECTIVES_IGNORED") && "directives were ignored",
    setup.configRevision !== undefined && `configuration from ${show(setup.configRevision.slice(0, 7))}`,
  ];
  return facts.filter((fact) => fact !== false);
}
