import { basePath, type ChangedFile } from "../diff/change.js";
import { placeOf } from "../ground/place.js";
import { type BatchResult, joinResults } from "../merge/analysis.js";
import { timeSpent } from "../model/usage.js";
import type { Tree } from "../ports.js";
import type { Run } from "../prepare/prepare.js";
import { isMasked, MASK } from "../redact/redactor.js";
import { dropping, type Finding, isSecret } from "../report/finding.js";
import { isSensitivePath } from "../repository/sensitive.js";
import { missingTests, type RuleHit, runRules } from "../rules/index.js";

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

/** The rules read the raw text. Only what they report is redacted. */
export async function checkFile(
  run: Run,
  file: ChangedFile,
  families: "all" | "secrets" = "all",
): Promise<Partial<BatchResult>> {
  const { pr } = run.ports;
  const whole = families === "all";
  const { hits, suppressed } = await runRules(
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
    notices: silenced.map(({ ruleId, line }) => ({
      code: "SUPPRESSION_ADDED",
      level: "warning",
      message: `This change suppresses ${ruleId} at ${file.path}:${line}.`,
    })),
  };
}

export async function checkFiles(
  run: Run,
  files: readonly { file: ChangedFile; rules?: "all" | "secrets" }[],
): Promise<BatchResult> {
  const startedAt = Date.now();
  const results: Partial<BatchResult>[] = [];
  for (const { file, rules } of files) results.push(await checkFile(run, file, rules));
  run.timings.push(timeSpent("rules", Date.now() - startedAt));
  return joinResults(0, results);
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
