import { basePath, type ChangedFile } from "../domain/diff/change.js";
import type { InquestError } from "../domain/errors.js";
import { placeOf } from "../repository/place.js";
import { type BatchResult, joinResults } from "../domain/report/analysis.js";
import { timeSpent } from "../model/usage.js";
import type { Tree } from "../ports/repository.js";
import type { Run } from "../steps/prepare/prepare.js";
import { isMasked, MASK } from "../model/redact/redactor.js";
import { dropping, type Finding, isSecret } from "../domain/report/finding.js";
import type { Notice } from "../domain/report/schema.js";
import { isSensitivePath } from "../domain/paths/sensitive.js";
import { missingTests, type RuleHit, runRules } from "./rules/index.js";
import { plural } from "../domain/text/lines.js";
import { reasonToStop } from "../model/time-limit.js";

async function textOf(tree: Tree, path: string): Promise<string | undefined> {
  const content = await tree.read(path);
  return content.kind === "text" ? content.text : undefined;
}

export async function findingOf(
  run: Run,
  path: string,
  hit: RuleHit,
  source: Finding["source"] = "rule",
): Promise<Finding> {
  const { ruleId, severity, category, title, description, suggestion, confidence } = hit;
  const place = await placeOf(run, path, "head", await run.documents.openForReport(path, "head"), hit);
  // What stands beside a secret in a file of secrets is likely to be one too.
  const hidden = isSensitivePath(path) || (isSecret(hit) && !isMasked(place.evidence));
  const shown = hidden ? { ...place, evidence: MASK, snippet: undefined } : place;
  return {
    kind: "general",
    ...shown,
    ruleId,
    severity,
    category,
    title,
    description,
    suggestion,
    confidence,
    source,
    state: "open",
    votes: [],
  };
}

type Families = "all" | "secrets";

export interface FileCheck extends Pick<BatchResult, "findings" | "dropped" | "notices"> {
  /** The rules that did not finish on this file, by id. That one of them has no finding proves nothing. */
  skipped: string[];
}

/** Each part of a large file, and each earlier finding in it, asks for the same result. */
const checked = new WeakMap<Run["documents"], Record<Families, Map<ChangedFile, Promise<FileCheck>>>>();

export function checkFile(run: Run, file: ChangedFile, families: Families = "all"): Promise<FileCheck> {
  const ofRun = checked.get(run.documents) ?? { all: new Map(), secrets: new Map() };
  checked.set(run.documents, ofRun);
  const known: Map<ChangedFile, Promise<FileCheck>> = ofRun[families];
  const result = known.get(file) ?? applyRules(run, file, families);
  known.set(file, result);
  return result;
}

/** The rules read the raw text. Only what they report is redacted. */
async function applyRules(run: Run, file: ChangedFile, families: Families): Promise<FileCheck> {
  const { pr } = run.ports;
  const whole = families === "all";
  const { hits, suppressed, skipped } = await runRules(
    whole
      ? run.rules
      : { ...run.rules, enabled: () => run.rules.enabled().filter((rule) => isSecret({ ruleId: rule.id })) },
    {
      file,
      headText: whole ? await textOf(pr.head, file.path) : undefined,
      baseText: whole && file.deletions > 0 ? await textOf(pr.base, basePath(file)) : undefined,
      honourNewSuppressions: run.options.self_dismiss,
    },
    run.ports,
  );
  const silenced = suppressed.filter((hit) => hit.addedByChange);
  return {
    findings: await Promise.all(hits.map((hit) => findingOf(run, file.path, hit))),
    dropped: await Promise.all(
      silenced.map(async (hit) =>
        dropping(await findingOf(run, file.path, hit), "suppressed", "This change adds a comment that suppresses it."),
      ),
    ),
    notices: [
      ...silenced.map(({ ruleId, line }) =>
        warning("SUPPRESSION_ADDED", `This change suppresses ${ruleId} at ${file.path}:${line}.`),
      ),
      ...skipped.map((ruleId) =>
        warning("RULE_SKIPPED", `The rule ${ruleId} was skipped in ${file.path}, where it would take too long.`),
      ),
    ],
    skipped,
  };
}

function warning(code: string, message: string): Notice {
  return { code, level: "warning", message };
}

function firstLineOf({ hunks }: ChangedFile): number {
  return hunks[0]?.lines[0]?.newLine ?? 0;
}

/** The rules run once over a file that was split between batches, and each part takes the findings at its lines. */
async function checkPart(run: Run, part: ChangedFile, families?: Families): Promise<Partial<BatchResult>> {
  const { path } = part;
  const whole = run.documents.changed.get(path) === part ? part : run.selection.pending.find((it) => it.path === path);
  if (!whole || whole === part) return checkFile(run, part, families);

  const starts = run.batches.flatMap(({ files }) => files.filter((file) => file.path === path).map(firstLineOf));
  const start = firstLineOf(part);
  const from = starts.some((other) => other < start) ? start : 0;
  const until = Math.min(...starts.filter((other) => other > start));
  const isOwn = ({ line = 0 }: { line?: number }): boolean => from <= line && line < until;
  const { findings, dropped, notices } = await checkFile(run, whole, families);
  return { findings: findings.filter(isOwn), dropped: dropped.filter(isOwn), notices };
}

/** What was found before the time ran out is kept, and the files that were not finished are left for the next run. */
export async function checkFiles(
  run: Run,
  files: readonly { file: ChangedFile; rules?: Families }[],
): Promise<BatchResult> {
  const startedAt = run.clock.now();
  const results: Partial<BatchResult>[] = [];
  for (const [index, { file, rules }] of files.entries()) {
    let stop = await reasonToStop(run);
    if (!stop) {
      const result = await checkPart(run, file, rules);
      results.push(result);
      if (result.notices?.some(({ code }) => code === "RULE_SKIPPED")) stop = await reasonToStop(run);
    }
    if (stop) {
      results.push(unfinished(files.slice(index), stop));
      break;
    }
  }
  run.timings.push(timeSpent("rules", run.clock.now() - startedAt));
  return joinResults(0, results);
}

function unfinished(files: readonly { file: ChangedFile }[], stop: InquestError): Partial<BatchResult> {
  const reason = `${stop.code}: ${stop.problem.replace(/\.$/, "")}`;
  const first = files[0]?.file.path ?? "";
  return {
    unreviewed: files.map(({ file }) => ({ path: file.path, reason })),
    notices: [
      { code: stop.code, level: "error", message: stop.message },
      warning("RULE_SKIPPED", `The rules did not finish on ${plural(files.length, "file")}, from ${first} on.`),
    ],
  };
}

/** What belongs to no batch: files that only the rules read, and the change's lack of tests. */
export async function checkOutsideBatches(run: Run): Promise<BatchResult> {
  const { selection, subject, documents } = run;
  const reviewed = selection.entries.flatMap(({ path, outcome }) =>
    outcome === "excluded" ? [] : (documents.changed.get(path) ?? []),
  );
  const untested =
    subject.source === "files" || subject.source === "full" ? undefined : missingTests(run.rules, reviewed);
  const findings = untested ? [await findingOf(run, untested.file, untested)] : [];
  return joinResults(0, [await checkFiles(run, selection.aside), { findings }]);
}
