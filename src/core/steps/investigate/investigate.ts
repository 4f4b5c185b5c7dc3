import type { BatchResult } from "../../domain/report/analysis.js";
import { dropping, type Finding, isSecret } from "../../domain/report/finding.js";
import { plural } from "../../domain/text/lines.js";
import type { ModelAccess } from "../../model/gateway.js";
import type { LookUp } from "../../model/tool-calls.js";
import type { Progress } from "../../ports/review.js";
import type { Repository } from "../../repository/repository.js";
import type { Assignment } from "../brief/plan.js";
import type { Stage } from "../brief/stage.js";
import { failureAmong, Panel, statementOf } from "./panel.js";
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
    calls: (options) => EXPECTED_FINDINGS * Math.ceil(options.verify_votes / 2),
    inputTokens: 350,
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

/** Cross-examines the findings that would be shown. Doubt, or a failed call, keeps a finding. */
export async function investigate(
  model: ModelAccess,
  repository: Repository,
  { label, briefing }: Pick<Assignment, "label" | "briefing">,
  findings: readonly Finding[],
  progress?: Progress,
): Promise<Investigated> {
  const { options } = model;
  const contested = (finding: Finding): boolean =>
    options.verify_votes > 0 &&
    finding.confidence >= options.min_confidence &&
    !isSecret(finding) &&
    finding.source !== "check";
  const count = findings.filter(contested).length;
  if (count > 0) progress?.(`Cross-examining ${plural(count, "finding")} of ${label}`);

  const panel = new Panel(model, repository, briefing);
  const rulings = await Promise.all(
    findings.map(async (finding) => {
      if (!contested(finding)) return { finding, refuted: false };
      const { refuted, votes } = await panel.decide({
        stage: investigateStage,
        label: `${label}, finding ${finding.id}`,
        values: { finding: statementOf(finding) },
        sides: ["head", "base"],
        votes: options.verify_votes,
      });
      return { finding: { ...finding, votes }, refuted };
    }),
  );

  const kept = rulings.flatMap(({ finding, refuted }) => (refuted ? [] : finding));
  const failure = failureAmong(kept.flatMap((finding) => finding.votes));
  const message = `Some findings are shown without a full cross-examination. ${failure ?? ""}`;
  return {
    findings: kept,
    dropped: rulings.flatMap(({ finding, refuted }) => {
      const reason = finding.votes.find((vote) => vote.outcome === "refuted")?.reason ?? "";
      return refuted ? dropping(finding, "refuted", `Refuted: ${reason}`) : [];
    }),
    notices: failure === undefined ? [] : [{ code: "VERIFICATION_INCOMPLETE", level: "warning", message }],
    lookUps: panel.lookUps,
  };
}
