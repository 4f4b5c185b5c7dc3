import { brief, type Briefing } from "../brief/briefing.js";
import { checkFile } from "../../checks/rule-findings.js";
import { type ChangedFile, changedLines } from "../../domain/diff/change.js";
import { toInquestError } from "../../domain/errors.js";
import { squash } from "../../repository/quote.js";
import { holdsGate } from "../../domain/report/gate.js";
import { showPath, untrusted } from "../../model/untrusted.js";
import { pushedFiles, relocate } from "../prepare/carry-over.js";
import { hasModel, type ModelRun, type Run } from "../prepare/prepare.js";
import { withoutRealContent } from "../prepare/real-content.js";
import { type Finding, isSecret } from "../../domain/report/finding.js";
import type { Notice } from "../../domain/report/schema.js";
import { isTestPath, languageOf } from "../../domain/paths/language.js";
import { excerpt } from "../../repository/listing.js";
import type { PriorReview } from "../../ports/review.js";
import type { RuleSet } from "../../checks/rules/index.js";
import { plural } from "../../domain/text/lines.js";
import { dependsOn, tiesOf } from "./dependencies.js";
import { failureAmong, Panel, statementOf } from "./panel.js";

const SURROUNDING_LINES = 30;
const SURROUNDING_CHARS = 6000;

export interface Rechecked {
  findings: Finding[];
  notices: Notice[];
}

interface Outcome {
  finding: Finding;
  /** Why it could not be examined. The next run tries again. */
  failure?: string;
}

/** What the rules make of a file after the push. */
interface RuleReading {
  /** Those that the change suppresses included: a comment is no fix. */
  hits: Finding[];
  /** The names of the file's declarations. */
  declared: ReadonlySet<string | undefined>;
  /** The lines that the change adds, redacted and without white space, which is how quotes are compared. */
  addedText: string;
  /** The rules that were cut short. */
  skipped: string[];
  parses: boolean;
}

/**
 * Decides which findings of earlier reviews are fixed. That takes evidence: either the program can show it, or the
 * refuters quote the code that fixes it. A finding is never fixed because the model did not mention it again, or
 * because its file can no longer be read.
 */
export async function recheck(run: Run): Promise<Rechecked> {
  const { prior } = run.request;
  if (!prior) return { findings: run.earlier, notices: [] };
  const isDue = dueAfterPush(run, prior);
  const readWithRules = oncePerKey((file: ChangedFile) => ruleReadingOf(run, file));
  const panelFor = hasModel(run) ? panelsOf(run) : undefined;

  const examine = async (finding: Finding): Promise<Outcome> => {
    const file = run.documents.changed.get(finding.file);
    if (file && !isReadable(file)) return { finding };
    const proof = await provenFix(run, finding, readWithRules);
    if (proof !== undefined) return { finding: fixed(finding, proof) };
    // The model can judge neither a secret, whose value it never sees, nor a file that is withheld from it.
    if (!hasModel(run) || !panelFor || isSecret(finding) || run.reader.withheld(finding.file) !== undefined)
      return { finding };
    return askPanel(run, await panelFor(finding.file), finding);
  };

  // A read that fails, as every read does after a cancellation, must not lose what the batches found.
  // Such a finding counts as due, so that the failure is met again, and reported, when it is examined.
  const due = await Promise.all(run.earlier.map((finding) => isDue(finding).catch(() => true)));
  if (due.includes(true)) run.progress(`Re-examining ${plural(due.filter(Boolean).length, "earlier finding")}`);
  const outcomes = await Promise.all(
    run.earlier.map(async (finding, index): Promise<Outcome> => {
      try {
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
function dueAfterPush(run: Run, prior: PriorReview): (finding: Finding) => Promise<boolean> {
  const { subject, setup, documents, outliner, selection } = run;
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
    if (finding.state !== "open" || finding.confidence < setup.minConfidence) return false;
    if (prior.recheckOwed && !isSecret(finding)) return true;
    // Without a push, only a review that reads the finding's file again has anything new to go on.
    const reviewedAgain = selection.pending.some(({ path }) => path === finding.file);
    if (!pushed) return (reviewedAgain || fullReview) && !isSecret(finding);
    if (fullReview || touched.has(finding.file) || reviewedAgain) return true;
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

/** The reason why a finding is fixed, where the program can tell without a model. */
async function provenFix(
  run: Run,
  finding: Finding,
  readWithRules: (file: ChangedFile) => Promise<RuleReading>,
): Promise<string | undefined> {
  const file = run.documents.changed.get(finding.file);
  const { kind } = await run.ports.pr.head.read(finding.file);
  if (kind !== "text" && kind !== "missing") return undefined;
  // Code that was moved is not missed here: `carryOver` has already pointed its finding to the new file.
  const fileLeft = !file || (file.status === "deleted" && finding.side === "head");
  if (finding.source !== "rule") {
    return fileLeft && !(await relocate(finding, run)) ? "The quoted code is no longer part of the change." : undefined;
  }
  if (!fileLeft && !(ruleApplies(run.rules, finding) && ruleIsSatisfied(run, finding, await readWithRules(file))))
    return undefined;
  return isSecret(finding)
    ? "The secret is gone from the file. It is still in the history, so revoke it."
    : "The rule no longer fires there.";
}

/** A rule's silence means nothing if it is disabled, or passes over files of this name or language. */
function ruleApplies(rules: RuleSet, { ruleId, file }: Finding): boolean {
  const rule = rules.enabled().find(({ id }) => id === ruleId);
  if (!rule || rule.skip_paths?.test(file)) return false;
  if (!("matchers" in rule)) return true;
  const dialect = languageOf(file)?.replace(/^(typescript|tsx)$/, "javascript");
  return !isTestPath(file) && rule.matchers.some(({ language }) => language === dialect);
}

function ruleIsSatisfied(run: Run, finding: Finding, reading: RuleReading): boolean {
  const { hits, declared, addedText, skipped, parses } = reading;
  if (skipped.some((ruleId) => ruleId === finding.ruleId)) return false;
  // Secrets go unreported in samples and docs, and a syntax error can hide code from a rule.
  if ((isSecret(finding) || !parses) && addedText.includes(squash(finding.evidence))) return false;

  // If the finding's function is gone, a hit that no other finding accounts for may be the same one, renamed.
  const mayBeRenamed = finding.declaration === undefined || !declared.has(finding.declaration);
  const isAnothers = ({ ruleId, file, declaration }: Finding): boolean =>
    run.earlier.some((other) => other.ruleId === ruleId && other.file === file && other.declaration === declaration);
  return !hits.some(
    (hit) =>
      hit.ruleId === finding.ruleId && (hit.declaration === finding.declaration || (mayBeRenamed && !isAnothers(hit))),
  );
}

async function ruleReadingOf(run: Run, file: ChangedFile): Promise<RuleReading> {
  const { findings = [], dropped = [], skipped } = await checkFile(run, file);
  const { lines, text = "" } = await run.documents.openForReport(file.path, "head");
  const added = changedLines(file.hunks).filter(({ kind }) => kind === "added");
  const language = languageOf(file.path);
  return {
    hits: [...findings, ...dropped.flatMap((item) => item.finding ?? [])],
    declared: new Set((await run.outliner.outline(file.path, text)).map(({ name }) => name)),
    addedText: squash(added.map(({ newLine }) => lines[newLine - 1]).join("")),
    skipped,
    parses: !language || (await run.ports.syntax.parse(language, text, ({ root }) => !root.hasError)),
  };
}

/**
 * Gives the refuters for the findings of a file. They start from the very briefing with which a batch was reviewed:
 * it shows them the push, and the provider still has it in its cache.
 */
function panelsOf(run: ModelRun): (path: string) => Promise<Panel> {
  const holds = (path: string) => (part: Pick<Briefing, "files">) => part.files.some((file) => file.path === path);
  const briefAfresh = oncePerKey((files: readonly ChangedFile[] | undefined) => brief(run, files ?? []));
  const panelOf = oncePerKey((briefing: Briefing) => new Panel(run, briefing));
  return async (path) => {
    const batch = run.batches.find(holds(path)) ?? run.batches[0];
    const sent = run.briefings.find(holds(path)) ?? run.briefings.find(holds(batch?.files[0]?.path ?? path));
    // None was sent if the push left nothing to review, or the batch fell to another shard.
    return panelOf(sent ?? (await briefAfresh(batch?.files)));
  };
}

async function askPanel(run: ModelRun, panel: Panel, finding: Finding): Promise<Outcome> {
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

function fixed(finding: Finding, stateReason: string): Finding {
  return { ...finding, state: "fixed", stateReason };
}

/** Many findings share a file, and what is worked out for it is worked out once. */
function oncePerKey<Key, Value extends object>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}
