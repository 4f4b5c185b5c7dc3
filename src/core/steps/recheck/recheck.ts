import { RuleChecker } from "../../checks/rule-findings.js";
import type { ChangedFile } from "../../domain/diff/change.js";
import { toInquestError } from "../../domain/errors.js";
import type { Options } from "../../domain/options/schema.js";
import { type Finding, isSecret } from "../../domain/report/finding.js";
import { holdsGate } from "../../domain/gate.js";
import type { Notice } from "../../domain/report/schema.js";
import { plural } from "../../domain/text/lines.js";
import { oncePerKey } from "../../domain/text/memoise.js";
import { showPath, untrusted } from "../../model/untrusted.js";
import type { PriorReview, Progress } from "../../ports/review.js";
import { excerpt } from "../../repository/listing.js";
import type { Places } from "../../repository/place.js";
import type { Repository } from "../../repository/repository.js";
import type { Briefing, Stage } from "../brief/stage.js";
import { investigateStage } from "../investigate/investigate.js";
import { failureAmong, Panel, statementOf } from "../investigate/panel.js";
import type { Verdict } from "../investigate/verdict.js";
import { pushedFiles } from "../prepare/carry-over.js";
import type { Plan, Prepared } from "../prepare/prepare.js";
import { withoutRealContent } from "../prepare/real-content.js";
import type { Prover } from "../prove/prove.js";
import { dependsOn, tiesOf } from "./dependencies.js";
import { provenFix, ruleReadingOf } from "./proven-fix.js";

const SURROUNDING_LINES = 30;
const SURROUNDING_CHARS = 6000;

const recheckStage: Stage<Verdict> = { ...investigateStage, name: "recheck", prompt: "recheck" };

export interface Rechecked {
  findings: Finding[];
  notices: Notice[];
}

interface Outcome {
  finding: Finding;
  /** Why it could not be examined. The next run tries again. */
  failure?: string;
}

/**
 * Decides which findings of earlier reviews are fixed. That takes evidence: either the program can show it, or the
 * refuters quote the code that fixes it. A finding is never fixed because the model did not mention it again, or
 * because its file can no longer be read.
 */
export async function recheck(
  { plan, repository, model }: Prepared,
  checker: RuleChecker,
  prover: Prover,
  briefingFor: (path: string) => Promise<Briefing>,
  progress?: Progress,
): Promise<Rechecked> {
  const { prior } = plan.request;
  if (!prior) return { findings: plan.earlier, notices: [] };
  const pushed = prior.headSha !== plan.subject.headSha;
  const isDue = dueAfterPush(plan, repository, prior);
  const readWithRules = oncePerKey((file: ChangedFile) => ruleReadingOf(checker, repository, file));
  const panelOf = model && oncePerKey((briefing: Briefing) => new Panel(model, repository, briefing));

  const examine = async (finding: Finding): Promise<Outcome> => {
    const file = repository.documents.changed.get(finding.file);
    if (file && !isReadable(file)) return { finding };
    // Only a model can tell that every place of a shared cause is mended.
    const proof = finding.sameCause ? undefined : await provenFix(plan, repository, finding, readWithRules);
    if (proof !== undefined) return { finding: fixed(finding, proof) };
    // The model can judge neither a secret, whose value it never sees, nor a file that is withheld from it.
    if (!panelOf || isSecret(finding) || repository.reader.withheld(finding.file) !== undefined) return { finding };
    return askPanel(panelOf(await briefingFor(finding.file)), plan.options, repository, finding);
  };

  // A read that fails, as every read does after a cancellation, must not lose what the batches found.
  // Such a finding counts as due, so that the failure is met again, and reported, when it is examined.
  const due = await Promise.all(plan.earlier.map((finding) => isDue(finding).catch(() => true)));
  if (due.includes(true)) progress?.(`Re-examining ${plural(due.filter(Boolean).length, "earlier finding")}`);
  const outcomes = await Promise.all(
    plan.earlier.map(async (finding, index): Promise<Outcome> => {
      try {
        // A test costs no model call, so it runs after every push. It speaks for only one place of a shared cause.
        const shown = finding.state === "open" && (pushed || due[index]) ? await prover.rerun(finding) : "unknown";
        if (shown === "open") return { finding };
        if (shown === "fixed" && !finding.sameCause)
          return { finding: fixed(finding, "The test that reproduced it now passes.") };
        return due[index] ? await examine(finding) : { finding };
      } catch (error) {
        return { finding, failure: toInquestError(error).message };
      }
    }),
  );
  const failure = outcomes.find((outcome) => outcome.failure !== undefined)?.failure;
  const message = `Some earlier findings could not be re-examined, and stay open. ${failure ?? ""}`;
  return {
    findings: outcomes.map(({ finding }) => finding),
    notices: failure === undefined ? [] : [{ code: "RECHECK_INCOMPLETE", level: "warning", message }],
  };
}

/** Tells whether a finding is worth examining again, which costs model calls: only if the push could have fixed it. */
function dueAfterPush(
  { subject, setup, selection }: Plan,
  { documents, outliner }: Places,
  prior: PriorReview,
): (finding: Finding) => Promise<boolean> {
  const pushed = prior.headSha !== subject.headSha;
  const reverted = (prior.files ?? []).map(({ path }) => path).filter((path) => !documents.changed.has(path));
  const touched = new Set([...pushedFiles(prior, selection).map(({ path }) => path), ...reverted]);
  const fullReview = prior.reviewedPatches.length === 0 && selection.pending.length > 0;
  // A rebase or a merge of the base can bring a fix in any file, and no patch shows it.
  const baseMoved = prior.baseSha !== undefined && prior.baseSha !== subject.baseSha;

  const ties = oncePerKey((path: string) => tiesOf(path, documents, outliner));
  const isTiedToPush = oncePerKey(async (path: string) => {
    const own = await ties(path);
    for (const otherPath of touched) {
      const other = await ties(otherPath);
      if (dependsOn(own, other) || dependsOn(other, own)) return true;
    }
    return false;
  });

  return async (finding) => {
    if (finding.state !== "open" || finding.preExisting || finding.confidence < setup.minConfidence) return false;
    if (prior.recheckOwed && !isSecret(finding)) return true;
    // Without a push, only a review that reads the finding's file again has anything new to go on.
    const reviewedAgain = selection.pending.some(({ path }) => path === finding.file);
    if (!pushed) return (reviewedAgain || fullReview) && !isSecret(finding);
    if (fullReview || [finding, ...(finding.sameCause ?? [])].some(({ file }) => touched.has(file)) || reviewedAgain)
      return true;
    // With no list of the earlier files, one that is not in the change may have left it in this push.
    if (!documents.changed.has(finding.file) && !prior.files?.length) return true;
    // Looking for a fix in other files is worth its cost when the finding blocks the merge.
    if (!holdsGate(finding, setup) || isSecret(finding)) return false;
    return baseMoved || isTiedToPush(finding.file);
  };
}

/** A file that became a link, a binary, a pointer or too large may hold the defect still, and nothing can look. */
function isReadable(file: ChangedFile): boolean {
  if (file.status === "deleted") return true;
  return file.kind === "text" && file.unavailable === undefined && withoutRealContent(file) === undefined;
}

async function askPanel(panel: Panel, options: Options, repository: Repository, finding: Finding): Promise<Outcome> {
  const { lines } = await repository.documents.open(finding.file, "head");
  const { text } = excerpt(
    lines,
    finding.line - SURROUNDING_LINES,
    finding.endLine + SURROUNDING_LINES,
    SURROUNDING_CHARS,
  );
  const code = untrusted(`## ${showPath(finding.file)}\n${text}`);
  const others = (finding.sameCause ?? [])
    .filter(({ file }) => repository.reader.withheld(file) === undefined)
    .map(({ file, line, title, evidence }) => `${title}\n${showPath(file)}:${line}\n${evidence.trim()}`);
  const elsewhere =
    others.length > 0 ? `\nIt has the same cause as these, which must be gone too:\n${untrusted(...others)}` : "";
  const { refuted, votes } = await panel.decide({
    stage: recheckStage,
    label: `finding ${finding.id}`,
    values: { finding: statementOf(finding) + elsewhere, code },
    sides: ["head"],
    votes: Math.max(options.verify_votes, 1),
  });
  const proof = votes.find((vote) => vote.outcome === "refuted");
  return refuted && proof
    ? { finding: { ...fixed(finding, proof.reason), votes } }
    : { finding, failure: failureAmong(votes) };
}

function fixed(finding: Finding, stateReason: string): Finding {
  return { ...finding, state: "fixed", stateReason };
}
