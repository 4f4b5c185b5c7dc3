import type { ChangedFile } from "../../domain/diff/change.js";
import type { SecretScanner } from "../../ports/secrets.js";
import type { Syntax } from "../../ports/syntax.js";
import { checkCode } from "./code.js";
import { Edits, excerptsOf } from "./excerpt.js";
import type { Candidate, RuleHit } from "./hit.js";
import type { RuleSet } from "./rule-set.js";
import { checkSecrets } from "./secrets.js";
import { suppressionsIn } from "./suppression.js";

export interface RuleInput {
  /** Its hunks may be a part of the file's. */
  file: ChangedFile;
  headText?: string;
  baseText?: string;
  /** Whether an `inquest-ignore` comment counts when the change itself adds it. */
  honourNewSuppressions: boolean;
}

export interface RuleResult {
  hits: RuleHit[];
  suppressed: (RuleHit & { addedByChange: boolean })[];
  /** The rules that did not finish, by id. That one of them has no hit proves nothing. */
  skipped: string[];
}

function onePerRuleAndLine(candidates: Candidate[]): Candidate[] {
  const surestLast = candidates.toSorted((a, b) => a.hit.confidence - b.hit.confidence);
  const unique = new Map(surestLast.map((candidate) => [`${candidate.hit.ruleId}:${candidate.hit.line}`, candidate]));
  return [...unique.values()].sort((a, b) => a.hit.line - b.hit.line || a.hit.ruleId.localeCompare(b.hit.ruleId, "en"));
}

/** Runs every family but `tests`, which looks at the whole change, over one file. */
export async function runRules(
  rules: RuleSet,
  { file, headText, baseText, honourNewSuppressions }: RuleInput,
  ports: { syntax: Syntax; secrets: SecretScanner },
): Promise<RuleResult> {
  const result: RuleResult = { hits: [], suppressed: [], skipped: [] };
  if (file.status === "deleted" || file.kind !== "text" || file.hunks.length === 0) return result;
  const edits = new Edits(file);
  for (const excerpt of excerptsOf(file, headText)) {
    const subject = { path: file.path, excerpt, edits, baseText };
    const secrets = await checkSecrets(rules.enabled(), subject, ports.secrets);
    const code = await checkCode(rules.enabled(), subject, ports.syntax);
    result.skipped = [...new Set([...result.skipped, ...code.skipped])];
    const candidates = [...secrets, ...code.candidates];
    if (candidates.length === 0) continue;
    const suppressionOf = suppressionsIn(subject);
    for (const candidate of onePerRuleAndLine(candidates)) {
      const suppression = suppressionOf(candidate);
      if (suppression === "none" || (suppression === "new" && !honourNewSuppressions)) result.hits.push(candidate.hit);
      else result.suppressed.push({ ...candidate.hit, addedByChange: suppression === "new" });
    }
  }
  return result;
}
