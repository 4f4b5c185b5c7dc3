import { RuleChecker } from "../../checks/rule-findings.js";
import type { RuleSet } from "../../checks/rules/rule-set.js";
import { addedLines, type ChangedFile } from "../../domain/diff/change.js";
import { dialectOf, isTestPath, languageOf } from "../../domain/paths/language.js";
import { type Finding, isSecret } from "../../domain/report/finding.js";
import { squash } from "../../repository/quote.js";
import type { Repository } from "../../repository/repository.js";
import { relocate } from "../prepare/carry-over.js";
import type { Plan } from "../prepare/prepare.js";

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

/** The reason why a finding is fixed, where the program can tell without a model. */
export async function provenFix(
  { rules, earlier }: Plan,
  repository: Repository,
  finding: Finding,
  readWithRules: (file: ChangedFile) => Promise<RuleReading>,
): Promise<string | undefined> {
  const file = repository.documents.changed.get(finding.file);
  const { kind } = await repository.pr.head.read(finding.file);
  if (kind !== "text" && kind !== "missing") return undefined;
  // Code that was moved is not missed here: `carryOver` has already pointed its finding to the new file.
  const fileLeft = !file || (file.status === "deleted" && finding.side === "head");
  if (finding.source !== "rule") {
    return fileLeft && !(await relocate(finding, repository))
      ? "The quoted code is no longer part of the change."
      : undefined;
  }
  if (!fileLeft && !(ruleApplies(rules, finding) && ruleIsSatisfied(earlier, finding, await readWithRules(file))))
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
  return !isTestPath(file) && rule.matchers.some(({ language }) => language === dialectOf(file));
}

function ruleIsSatisfied(earlier: readonly Finding[], finding: Finding, reading: RuleReading): boolean {
  const { hits, declared, addedText, skipped, parses } = reading;
  if (skipped.some((ruleId) => ruleId === finding.ruleId)) return false;
  // Secrets go unreported in samples and docs, and a syntax error can hide code from a rule.
  if ((isSecret(finding) || !parses) && addedText.includes(squash(finding.evidence))) return false;

  // If the finding's function is gone, a hit that no other finding accounts for may be the same one, renamed.
  const mayBeRenamed = finding.declaration === undefined || !declared.has(finding.declaration);
  const isAnothers = ({ ruleId, file, declaration }: Finding): boolean =>
    earlier.some((other) => other.ruleId === ruleId && other.file === file && other.declaration === declaration);
  return !hits.some(
    (hit) =>
      hit.ruleId === finding.ruleId && (hit.declaration === finding.declaration || (mayBeRenamed && !isAnothers(hit))),
  );
}

export async function ruleReadingOf(
  checker: RuleChecker,
  repository: Repository,
  file: ChangedFile,
): Promise<RuleReading> {
  const { findings, dropped, skipped } = await checker.checkFile(file);
  const { lines, text = "" } = await repository.documents.openForReport(file.path, "head");
  const added = addedLines(file.hunks);
  const language = languageOf(file.path);
  return {
    hits: [...findings, ...dropped.flatMap((item) => item.finding ?? [])],
    declared: new Set((await repository.outliner.outline(file.path, text)).map(({ name }) => name)),
    addedText: squash(added.map(({ newLine }) => lines[newLine - 1]).join("")),
    skipped,
    parses: !language || (await repository.syntax.parse(language, text, ({ root }) => !root.hasError)),
  };
}
