import type { Briefing } from "../brief/briefing.js";
import type { BatchResult } from "../../domain/report/analysis.js";
import type { LookUp } from "../../model/tool-calls.js";
import type { ModelRun } from "../prepare/prepare.js";
import { dropping, type Finding, isSecret } from "../../domain/report/finding.js";
import { plural } from "../../domain/text/lines.js";
import { failureAmong, Panel, statementOf } from "./panel.js";

export type Verified = Pick<BatchResult, "findings" | "dropped" | "notices"> & { lookUps: LookUp[] };

/** Cross-examines the findings that would be shown. Doubt, or a failed call, keeps a finding. */
export async function verifyFindings(
  run: ModelRun,
  briefing: Briefing,
  findings: readonly Finding[],
  label: string,
): Promise<Verified> {
  const { options, prompts } = run;
  const contested = (finding: Finding): boolean =>
    options.verify_votes > 0 &&
    finding.confidence >= options.min_confidence &&
    !isSecret(finding) &&
    finding.source !== "check";
  const count = findings.filter(contested).length;
  if (count > 0) run.progress(`Cross-examining ${plural(count, "finding")} of ${label}`);

  const panel = new Panel(run, briefing);
  const rulings = await Promise.all(
    findings.map(async (finding) => {
      if (!contested(finding)) return { finding, refuted: false };
      const { refuted, votes } = await panel.decide({
        stage: "verify",
        label: `${label}, finding ${finding.id}`,
        instruction: (lens) =>
          prompts.render("verdict", { finding: statementOf(finding), lens: prompts.render(`lenses/${lens}`) }),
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
