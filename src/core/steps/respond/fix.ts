import { z } from "zod/v3";
import { claimOf, type Finding, type GeneralFinding, topicOf, remedyOf } from "../../domain/report/finding.js";
import type { Fix } from "../../domain/response.js";
import { submissionOf } from "../../model/submission.js";
import { optional } from "../../model/tool.js";
import { untrusted } from "../../model/untrusted.js";
import type { ThreadPlace } from "../../ports/forge.js";
import { squash } from "../../repository/quote.js";
import { section } from "../brief/overview.js";
import { ask, type Briefing, type Stage } from "../brief/stage.js";
import { prose } from "../hunt/drafts.js";
import { completeReplacement, originalAt } from "../hunt/replacement.js";
import { statementOf } from "../investigate/panel.js";
import { Prover } from "../prove/prove.js";
import { briefingFor, forStage, placeText, type Responding, threadText } from "./remark.js";

type Target = Required<ThreadPlace>;

/** A suggestion replaces its thread's lines. Once a push has changed those, the finding's own lines are the nearest thing. */
function targetOf({ remark: { place, finding } }: Responding): Target | undefined {
  if (place?.lines) return { ...place, lines: place.lines };
  if (!finding?.anchor) return undefined;
  return { path: finding.file, side: finding.side, lines: { line: finding.line, endLine: finding.endLine } };
}

/** The finding's own replacement, unless the person has said how to fix it. */
function knownFix({ remark: { finding, body } }: Responding, { lines }: Target): Fix | undefined {
  if (body !== "" || finding?.kind !== "general" || finding.replacement === undefined) return undefined;
  const { file, line, endLine, replacement, suggestion } = finding;
  if (line !== lines.line || endLine !== lines.endLine) return undefined;
  return { explanation: suggestion, edit: { file, line, endLine, replacement } };
}

async function writeFix(responding: Responding, briefing: Briefing, target: Target): Promise<Fix> {
  const { model, repository, remark } = responding;
  const { finding } = remark;
  const { line, endLine } = target.lines;
  const document = await repository.documents.open(target.path, "head");
  const original = originalAt(document, target.lines);
  const quote = original.lines.join("\n");
  const committable = (replacement: string): string | undefined =>
    completeReplacement({ replacement, quote, reading: squash(quote) }, original);

  const input = z
    .object({ explanation: prose(), replacement: optional(z.string()) })
    .refine(({ replacement }) => !replacement || committable(replacement) !== undefined, {
      path: ["replacement"],
      message: "must be new code for exactly those lines, indented as the file is, with nothing left out or masked",
    });
  const stage: Stage<z.infer<typeof input>> = {
    name: "fix",
    prompt: "fix",
    submit: submissionOf("submit_fix", "Finish a fix.", input),
    model: "review",
    tools: { from: "lookUps", share: 1 },
    outputShare: 1 / 2,
  };
  const values = {
    finding: finding ? statementOf(finding) : "",
    request: untrusted(
      section("The fix that was advised", finding ? remedyOf(finding) : ""),
      await placeText(responding, target),
      await threadText(responding, "The request"),
    ),
  };
  const outcome = await ask(model, forStage(briefing, stage), stage, { label: "fix", values });
  if (outcome.kind === "failed") throw outcome.error;
  const { explanation, replacement: written } = outcome.value;
  // Replacing the first line would take a byte-order mark with it.
  const replacement = written && !(line === 1 && document.byteOrderMark) ? committable(written) : undefined;
  return {
    explanation,
    edit: replacement === undefined ? undefined : { file: target.path, line, endLine, replacement },
  };
}

/** Runs the fix as any finding's replacement is run: against a reproduction, and then the nearest existing tests. */
async function tested(responding: Responding, briefing: Briefing, finding: Finding, fix: Fix): Promise<Fix> {
  const { edit, explanation } = fix;
  const claim: GeneralFinding = {
    ...finding,
    kind: "general",
    category: topicOf(finding),
    description: claimOf(finding),
    suggestion: explanation,
    // A review proves no minor finding, but here a person has asked.
    severity: "major",
    proof: undefined,
    replacement: undefined,
    ...edit,
  };
  const prover = new Prover(responding, responding.ports);
  const proving = prover.prove(responding.model, { label: "the fix", briefing }, [claim]);
  const [proved = claim] = (await proving.finally(() => prover.close())).findings;
  const { proof } = proved;
  const failed = edit !== undefined && proved.kind === "general" && proved.replacement === undefined;
  return failed
    ? { explanation: "The fix that I wrote for these lines failed a test, so I do not offer it.", proof }
    : { ...fix, proof };
}

/** New code for the lines of a thread, or else the reason why those lines cannot hold the fix. */
export async function suggestFix(responding: Responding): Promise<Fix> {
  if (responding.withheld) return { explanation: "No model is shown this file, so I cannot write a fix for it." };
  const target = targetOf(responding);
  if (target?.side !== "head") {
    return { explanation: "A suggestion replaces the lines of its thread, and the head has none of this thread's." };
  }
  const briefing = await briefingFor(responding);
  const fix = knownFix(responding, target) ?? (await writeFix(responding, briefing, target));
  const { finding } = responding.remark;
  return finding && responding.plan.proves ? tested(responding, briefing, finding, fix) : fix;
}
