import {
  type Dropped,
  type Finding,
  type Lens,
  type Severity,
  SHORT_ID_CHARS,
  topicOf,
  type Vote,
} from "../domain/report/finding.js";
import { isReproduced } from "../domain/report/proof.js";
import { plural } from "../domain/text/lines.js";

export interface Part {
  label: string;
  text: string;
}

export const SEVERITY_NAMES: Record<Severity, string> = { blocker: "Blocker", major: "Major", minor: "Minor" };

const LENS_QUESTIONS: Record<Lens, string> = {
  reading: "Does the code say this?",
  reachability: "Can it happen?",
  elsewhere: "Is it new, and not handled elsewhere?",
};

/** A lens that a later version wrote is shown by its name. */
export function lensQuestionOf({ lens }: Vote): string {
  return Object.entries(LENS_QUESTIONS).find(([name]) => name === lens)?.[1] ?? lens;
}

export const VOTE_NAMES: Record<Vote["outcome"], string> = {
  upheld: "Upheld",
  refuted: "Refuted",
  unproven: "Disputed without proof",
  failed: "No verdict",
};

export const DROP_CAUSES: Record<Dropped["cause"], string> = {
  malformed: "Malformed",
  ungrounded: "Quote not found",
  duplicate: "Duplicate",
  refuted: "Refuted",
  suppressed: "Suppressed",
  pre_existing: "Older than the change",
};

/** A finding's prose in reading order, what is wrong first. A part with no text is left out. */
export function partsOf(finding: Finding): Part[] {
  const parts =
    finding.kind === "architectural"
      ? [
          { label: "Root cause", text: finding.rootCause },
          { label: "Why a quick fix falls short", text: finding.whyLowEffortInsufficient },
          { label: "Solution", text: finding.architecturalSolution },
          { label: "Trade-offs", text: finding.tradeoffs },
        ]
      : [
          { label: "Problem", text: finding.description },
          { label: "Fix", text: finding.suggestion },
        ];
  const places = (finding.sameCause ?? []).map((other) => `- \`${placeOf(other)}\`: ${other.title}`);
  return [...parts, { label: "Same cause", text: places.join("\n") }].filter((part) => part.text.trim() !== "");
}

export function replacementOf(finding: Finding): string | undefined {
  return finding.kind === "general" ? finding.replacement : undefined;
}

/** `src/pay.ts:3-5`, or as much of it as is known. */
export function placeOf({ file = "", line, endLine }: { file?: string; line?: number; endLine?: number }): string {
  if (line === undefined) return file;
  return endLine !== undefined && endLine > line ? `${file}:${line}-${endLine}` : `${file}:${line}`;
}

export function shortIdOf({ id }: Finding): string {
  return id.slice(0, SHORT_ID_CHARS);
}

export function confidenceOf(finding: Finding): string {
  return `${Math.round(finding.confidence * 100)}% confidence`;
}

/** What sort of finding it is. */
export function tagsOf(finding: Finding): string[] {
  return [
    topicOf(finding),
    ...(finding.side === "base" ? ["in removed code"] : []),
    ...(finding.preExisting ? ["older than this change"] : []),
    ...(finding.reportedSeverity ? [`first rated ${finding.reportedSeverity}`] : []),
    ...(finding.carried ? ["from an earlier review"] : []),
  ];
}

/** Why to believe a finding. It may hold a rule's id, which is untrusted. */
export function groundsOf(finding: Finding): string[] {
  if (isReproduced(finding)) return ["reproduced", ...(finding.proof?.fixVerified ? ["fix tested"] : [])];
  if (finding.source !== "model") return [`found by ${finding.source} ${finding.ruleId ?? ""}`.trim()];
  const { votes } = finding;
  if (votes.length > 0 && votes.every((vote) => vote.confirmed))
    return [confidenceOf(finding), `confirmed by ${plural(votes.length, "investigator")}`];
  const upheld = votes.filter((vote) => vote.outcome === "upheld").length;
  if (votes.some((vote) => vote.outcome !== "failed")) {
    return [confidenceOf(finding), `upheld by ${upheld} of ${plural(votes.length, "refuter")}`];
  }
  // A finding carried over in a comment's marker has lost its votes, which is not the same as having had none.
  return finding.carried ? [confidenceOf(finding)] : [confidenceOf(finding), "not cross-examined"];
}

/** `Fixed`, `Dismissed by NAME`. Whatever shows it must keep the name from becoming a mention. */
export function stateOf(finding: Finding): string {
  if (finding.state !== "dismissed") return finding.state === "fixed" ? "Fixed" : "Open";
  if (finding.setAsideBy) return `Set aside by decision ${finding.setAsideBy.id} of ${finding.setAsideBy.author}`;
  if (finding.withdrawnAfter !== undefined) return `Withdrawn after an objection by ${finding.withdrawnAfter}`;
  return finding.dismissedBy === undefined ? "Dismissed" : `Dismissed by ${finding.dismissedBy}`;
}

/** A quote without the indentation that all its lines share. */
export function dedent(code: string): string {
  const lines = code.split(/\r?\n/);
  const margin = lines.reduce(
    (least, line) => (/\S/.test(line) ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(margin)).join("\n");
}
