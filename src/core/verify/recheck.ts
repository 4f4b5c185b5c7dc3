import { brief } from "../batch/briefing.js";
import { checkFile } from "../batch/rule-findings.js";
import { toInquestError } from "../errors.js";
import { holdsGate } from "../merge/gate.js";
import { showPath, untrusted } from "../model/untrusted.js";
import type { Batch } from "../prepare/batches.js";
import { relocate } from "../prepare/carry-over.js";
import { hasModel, type ModelRun, type Run } from "../prepare/prepare.js";
import { patchDigestOf } from "../prepare/select.js";
import { type Finding, isSecret } from "../report/finding.js";
import type { Notice } from "../report/schema.js";
import { excerpt } from "../repository/listing.js";
import { plural } from "../text/lines.js";
import { failureAmong, Panel, statementOf } from "./panel.js";

const SURROUNDING_LINES = 30;
const SURROUNDING_CHARS = 6000;

export interface Rechecked {
  findings: Finding[];
  notices: Notice[];
}

function fixed(finding: Finding, stateReason: string): Finding {
  return { ...finding, state: "fixed", stateReason };
}

/** Its own file's patch changed, or it holds the gate and the fix may be anywhere in the push, or it is overdue. */
function isDue({ request: { prior }, subject, setup, documents }: Run, finding: Finding): boolean {
  if (!prior || finding.state !== "open" || finding.confidence < setup.minConfidence) return false;
  const file = documents.changed.get(finding.file);
  const pushed = prior.headSha !== subject.headSha;
  const reviewedAsItIs = file !== undefined && prior.reviewedPatches.includes(patchDigestOf(file));
  if (prior.recheckOwed && !isSecret(finding)) return true;
  if (pushed) return !reviewedAsItIs || holdsGate(finding, setup);
  return file !== undefined && !reviewedAsItIs && !isSecret(finding);
}

/** What a program can tell: a rule that no longer fires, or quoted code that left the change with its whole file. */
async function provenFix(run: Run, finding: Finding): Promise<string | undefined> {
  const file = run.documents.changed.get(finding.file);
  const { kind } = await run.ports.pr.head.read(finding.file);
  if (file?.unavailable !== undefined || (kind !== "text" && kind !== "missing")) return undefined;
  if (finding.source === "rule") {
    const { findings = [], dropped = [] } = file ? await checkFile(run, file) : {};
    const firing = [...findings, ...dropped.flatMap((item) => item.finding ?? [])];
    if (firing.some(({ ruleId, declaration }) => ruleId === finding.ruleId && declaration === finding.declaration))
      return undefined;
    return isSecret(finding)
      ? "The secret is gone from the file. It is still in the history, so revoke it."
      : "The rule no longer fires there.";
  }
  const gone = (!file || (file.status === "deleted" && finding.side === "head")) && !(await relocate(finding, run));
  return gone ? "The quoted code is no longer part of the change." : undefined;
}

async function askPanel(
  run: ModelRun,
  panel: Panel,
  finding: Finding,
): Promise<{ finding: Finding; failure?: string }> {
  const { prompts, options } = run;
  const { lines } = await run.documents.open(finding.file, "head");
  const { text } = excerpt(
    lines,
    finding.line - SURROUNDING_LINES,
    finding.endLine + SURROUNDING_LINES,
    SURROUNDING_CHARS,
  );
  const code = untrusted(`## ${showPath(finding.file)}\n${text}`);
  const { refuted, votes } = await panel.decide({
    stage: "recheck",
    label: `finding ${finding.id}`,
    instruction: (lens) =>
      prompts.render("recheck", { finding: statementOf(finding), code, lens: prompts.render(`lenses/${lens}`) }),
    sides: ["head"],
    votes: Math.max(options.verify_votes, 1),
  });
  const proof = votes.find((vote) => vote.outcome === "refuted");
  return refuted && proof
    ? { finding: { ...fixed(finding, proof.reason), votes } }
    : { finding, failure: failureAmong(votes) };
}

/** Marks an earlier finding fixed on evidence only, and never because the model did not mention it again. */
export async function recheck(run: Run): Promise<Rechecked> {
  const due = run.earlier.filter((finding) => isDue(run, finding));
  if (due.length > 0) run.progress(`Re-examining ${plural(due.length, "earlier finding")}`);

  // A batch's own briefing shows the push, and is still in the provider's cache.
  const panels = new Map<Batch | undefined, Promise<Panel>>();
  const panelFor = (model: ModelRun, finding: Finding): Promise<Panel> => {
    const batch = run.batches.find(({ files }) => files.some(({ path }) => path === finding.file)) ?? run.batches[0];
    const panel = panels.get(batch) ?? brief(run, batch?.files ?? []).then((briefing) => new Panel(model, briefing));
    panels.set(batch, panel);
    return panel;
  };
  const examine = async (finding: Finding): Promise<{ finding: Finding; failure?: string }> => {
    if (!due.includes(finding)) return { finding };
    const proven = await provenFix(run, finding);
    if (proven !== undefined) return { finding: fixed(finding, proven) };
    if (!hasModel(run) || isSecret(finding) || run.reader.withheld(finding.file) !== undefined) return { finding };
    return askPanel(run, await panelFor(run, finding), finding);
  };
  // A file that cannot be read, as after a cancellation, must not cost what the batches found.
  const outcomes = await Promise.all(
    run.earlier.map((finding) =>
      examine(finding).catch((error: unknown) => ({ finding, failure: toInquestError(error).message })),
    ),
  );
  const failure = outcomes.find((outcome) => outcome.failure !== undefined)?.failure;
  const message = `Some earlier findings could not be re-examined, and stay open. ${failure ?? ""}`;
  return {
    findings: outcomes.map(({ finding }) => finding),
    notices: failure === undefined ? [] : [{ code: "RECHECK_INCOMPLETE", level: "warning", message }],
  };
}
