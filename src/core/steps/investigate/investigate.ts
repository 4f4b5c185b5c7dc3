import { optionsAt } from "../../domain/options/per-path.js";
import type { Options } from "../../domain/options/schema.js";
import type { BatchResult } from "../../domain/report/analysis.js";
import {
  atLeast,
  type Dropped,
  dropping,
  type Finding,
  isConfident,
  isSecret,
  SEVERITIES,
  type Severity,
  type Vote,
} from "../../domain/report/finding.js";
import { isReproduced } from "../../domain/report/proof.js";
import { plural } from "../../domain/text/lines.js";
import type { ModelAccess } from "../../model/gateway.js";
import type { LookUp } from "../../model/tool-calls.js";
import { untrusted } from "../../model/untrusted.js";
import type { Progress } from "../../ports/review.js";
import type { Repository } from "../../repository/repository.js";
import type { Assignment } from "../brief/plan.js";
import type { Stage } from "../brief/stage.js";
import { failureAmong, fewestToSettle, Panel, type Ruling, statementOf } from "./panel.js";
import { submitVerdict, type Verdict } from "./verdict.js";

// An ordinary batch is expected to have this many findings, all upheld.
const EXPECTED_FINDINGS = 3;

export const investigateStage: Stage<Verdict> = {
  name: "verify",
  prompt: "verdict",
  submit: submitVerdict,
  model: "verify",
  tools: { from: "lookUps", share: 1 / 5 },
  outputShare: 1 / 4,
  forecast: {
    calls: ({ depth, verify_votes }) =>
      EXPECTED_FINDINGS * (depth === "thorough" ? verify_votes : Math.min(verify_votes, 1)),
    inputTokens: 550,
    outputTokens: 800,
  },
};

export type Investigated = Pick<BatchResult, "findings" | "dropped" | "notices"> & { lookUps: LookUp[] };

/** The reviewer's look-ups without its reasoning, for the refuters. */
export function transcriptOf(lookUps: readonly LookUp[]): string {
  const shown = lookUps
    .filter(({ outcome }) => !outcome.isError)
    .map(({ tool, input, outcome }) => `${tool} ${JSON.stringify(input)}\n${outcome.text}`);
  return shown.length === 0 ? "" : `# What the reviewer looked up\n${[...new Set(shown)].join("\n\n")}`;
}

function holdsGateAt(severity: Severity, { fail_on }: Options): boolean {
  return fail_on !== "none" && atLeast(severity, fail_on);
}

function needsInvestigation(finding: Finding, general: Options): boolean {
  const options = optionsAt(general, finding.file);
  if (options.verify_votes === 0 || isSecret(finding) || finding.source === "check" || isReproduced(finding))
    return false;
  const isSure = isConfident(finding, options.min_confidence) && !finding.preExisting;
  return options.depth !== "quick" || !isSure || holdsGateAt(finding.severity, options);
}

/** One investigator is enough, unless it objects. Nobody's word alone drops a finding or lets it through the gate. */
function roundsFor({ severity, file }: Finding, general: Options): (cast: readonly Vote[]) => number {
  const options = optionsAt(general, file);
  const size = options.verify_votes;
  const liftsGate = (vote: Vote): boolean =>
    holdsGateAt(severity, options) && !holdsGateAt(vote.severity ?? severity, options);
  return (cast) => {
    const [first] = cast;
    if (options.depth === "thorough" || cast.some((vote) => vote.outcome !== "refuted" && liftsGate(vote)))
      return size - cast.length;
    if (!first) return 1;
    return first.outcome === "refuted" || first.outcome === "unproven" ? fewestToSettle(cast, size) : 0;
  };
}

/** The lowest severity that a strict majority of the votes holds it not to exceed. A failed vote changes nothing. */
function severityAfter({ severity }: Finding, votes: readonly Vote[]): Severity {
  const gravestFirst = votes.map((vote) => SEVERITIES.indexOf(vote.severity ?? severity)).sort();
  return SEVERITIES[gravestFirst[Math.floor((votes.length - 1) / 2)] ?? -1] ?? severity;
}

/** What a ruling makes of a candidate: a finding, a warning, an older defect that is listed apart, or none of those. */
function afterRuling(candidate: Finding, { refuted, votes }: Ruling, options: Options): Finding | Dropped {
  const disproofs = votes.filter((vote) => vote.outcome === "refuted" && !vote.preExisting);
  const [disproof] = disproofs;
  if (refuted && disproof) return dropping({ ...candidate, votes }, "refuted", `Refuted: ${disproof.reason}`);

  const confirmations = votes.filter((vote) => vote.confirmed);
  const confirmed = confirmations.length > disproofs.length;
  const isOlder = refuted || (candidate.preExisting && !confirmations.some((vote) => vote.preExisting === false));
  const severity = severityAfter(candidate, votes);
  const finding = {
    ...candidate,
    votes,
    severity,
    ...(severity !== candidate.severity && { reportedSeverity: candidate.severity }),
    confidence: confirmed ? Math.max(candidate.confidence, options.min_confidence) : candidate.confidence,
    preExisting: isOlder ? true : undefined,
  };
  const isListed =
    options.pre_existing === "serious" && severity === "blocker" && isConfident(finding, options.min_confidence);
  if (!isOlder || isListed) return finding;
  return dropping(finding, "pre_existing", "The change neither causes nor worsens it.");
}

function failedAttemptOf({ proof }: Finding, { prompts }: ModelAccess): string {
  if (proof?.status !== "not_reproduced") return "";
  const parts = [...proof.files.map(({ content }) => content), proof.command, proof.reason, proof.output];
  return `\n${prompts.render("proof-failed", { attempt: untrusted(...parts) })}`;
}

/** Has a fresh reader confirm or refute each candidate. Doubt, or a failed call, leaves one as it was reported. */
export async function investigate(
  model: ModelAccess,
  repository: Repository,
  { label, briefing }: Pick<Assignment, "label" | "briefing">,
  candidates: readonly Finding[],
  progress?: Progress,
): Promise<Investigated> {
  const { options, prompts } = model;
  const count = candidates.filter((candidate) => needsInvestigation(candidate, options)).length;
  if (count > 0) progress?.(`Cross-examining ${plural(count, "finding")} of ${label}`);

  const panel = new Panel(model, repository, briefing);
  const rulingOn = async (candidate: Finding): Promise<Ruling> => {
    if (!needsInvestigation(candidate, options)) return { refuted: false, votes: candidate.votes };
    const age = prompts.render(candidate.preExisting ? "age-old" : "age-new");
    return panel.decide({
      stage: investigateStage,
      label: `${label}, finding ${candidate.id}`,
      values: {
        finding: statementOf(candidate) + failedAttemptOf(candidate, model),
        severity: candidate.severity,
        age,
      },
      sides: ["head", "base"],
      votes: options.verify_votes,
      nextRound: roundsFor(candidate, options),
    });
  };
  const outcomes = await Promise.all(
    candidates.map(async (candidate) => afterRuling(candidate, await rulingOn(candidate), options)),
  );

  const findings = outcomes.filter((outcome) => "id" in outcome);
  const failure = failureAmong(findings.flatMap((finding) => finding.votes));
  const message = `Some findings are shown without a full cross-examination. ${failure ?? ""}`;
  return {
    findings,
    dropped: outcomes.filter((outcome) => "cause" in outcome),
    notices: failure === undefined ? [] : [{ code: "VERIFICATION_INCOMPLETE", level: "warning", message }],
    lookUps: panel.lookUps,
  };
}
