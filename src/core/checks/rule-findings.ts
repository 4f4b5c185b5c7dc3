import { basePath, type ChangedFile } from "../domain/diff/change.js";
import type { Options } from "../domain/options/schema.js";
import { isSensitivePath } from "../domain/paths/sensitive.js";
import { type BatchResult, failureOf, joinResults } from "../domain/report/analysis.js";
import { dropping, type Finding, isSecret } from "../domain/report/finding.js";
import type { Notice } from "../domain/report/schema.js";
import { digest } from "../domain/text/digest.js";
import { plural } from "../domain/text/lines.js";
import { oncePerKey } from "../domain/text/memoise.js";
import { isMasked, MASK } from "../model/redact/redactor.js";
import { RunTime } from "../model/time-limit.js";
import type { Tree } from "../ports/repository.js";
import type { SecretScanner } from "../ports/secrets.js";
import { placeOf, type Places } from "../repository/place.js";
import type { Repository } from "../repository/repository.js";
import type { Linted } from "./linter-reports.js";
import { missingTests, type RuleHit, runRules } from "./rules/index.js";
import type { RuleSet } from "./rules/rule-set.js";

async function textOf(tree: Tree, path: string): Promise<string | undefined> {
  const content = await tree.read(path);
  return content.kind === "text" ? content.text : undefined;
}

export async function findingOf(
  places: Places,
  path: string,
  hit: RuleHit,
  source: Finding["source"] = "rule",
): Promise<Finding> {
  const { ruleId, severity, category, title, description, suggestion, confidence } = hit;
  const place = await placeOf(places, path, "head", await places.documents.openForReport(path, "head"), hit);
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

function warning(code: string, message: string): Notice {
  return { code, level: "warning", message };
}

function firstLineOf({ hunks }: ChangedFile): number {
  return hunks[0]?.lines[0]?.newLine ?? 0;
}

/** Runs the rules over a change. They read the raw text, and only what they report is redacted. */
export class RuleChecker {
  /** Each part of a large file, and each earlier finding in it, asks for the same result. */
  private readonly checkOnce = {
    all: oncePerKey((file: ChangedFile) => this.apply(file, "all")),
    secrets: oncePerKey((file: ChangedFile) => this.apply(file, "secrets")),
  };

  constructor(
    private readonly plan: {
      rules: RuleSet;
      options: Options;
      batches: readonly { files: ChangedFile[] }[];
      linted: Linted;
    },
    private readonly repository: Repository,
    private readonly secrets: SecretScanner,
    private readonly time: RunTime,
  ) {}

  checkFile(file: ChangedFile, families: Families = "all"): Promise<FileCheck> {
    return this.checkOnce[families](file);
  }

  /** What was found before the time ran out is kept, and the files that were not finished are left for the next run. */
  async checkFiles(files: readonly { file: ChangedFile; rules?: Families }[]): Promise<BatchResult> {
    const { time } = this;
    const startedAt = time.clock.now();
    const results: Partial<BatchResult>[] = [];
    for (const [index, { file, rules }] of files.entries()) {
      let stop = await time.reasonToStop();
      if (!stop) {
        const result = await this.checkPart(file, rules);
        results.push(result);
        if (result.notices?.some(({ code }) => code === "RULE_SKIPPED")) stop = await time.reasonToStop();
      }
      if (stop) {
        const left = files.slice(index).map((each) => each.file);
        const message = `The rules did not finish on ${plural(left.length, "file")}, from ${file.path} on.`;
        results.push(failureOf(left, stop), { notices: [warning("RULE_SKIPPED", message)] });
        break;
      }
    }
    time.record("rules", startedAt);
    return joinResults(0, results);
  }

  /** The warning that these files change logic and no test, if they do. */
  async missingTests(files: readonly ChangedFile[]): Promise<Finding[]> {
    const hit = missingTests(this.plan.rules, files);
    if (!hit) return [];
    const finding = await findingOf(this.repository, hit.file, hit);
    // Only a run without a model gives this warning. With its line's usual id, a later run with a model would take a
    // defect on that line for the same finding.
    return [{ ...finding, id: digest(finding.id, hit.ruleId) }];
  }

  /** The rules run once over a file that was split between batches, and each part takes the findings at its lines. */
  private async checkPart(part: ChangedFile, families?: Families): Promise<Partial<BatchResult>> {
    const { path } = part;
    const whole = this.repository.documents.changed.get(path);
    if (!whole || whole === part) return this.checkFile(part, families);

    const starts = this.plan.batches.flatMap(({ files }) =>
      files.filter((file) => file.path === path).map(firstLineOf),
    );
    const start = firstLineOf(part);
    const from = starts.some((other) => other < start) ? start : 0;
    const until = Math.min(...starts.filter((other) => other > start));
    const isOwn = ({ line = 0 }: { line?: number }): boolean => from <= line && line < until;
    const { findings, dropped, notices } = await this.checkFile(whole, families);
    return { findings: findings.filter(isOwn), dropped: dropped.filter(isOwn), notices };
  }

  private async apply(file: ChangedFile, families: Families): Promise<FileCheck> {
    const { repository, secrets } = this;
    const { rules, options, linted } = this.plan;
    const { pr, syntax } = repository;
    const whole = families === "all";
    const { hits, suppressed, skipped } = await runRules(
      whole ? rules : { ...rules, enabled: () => rules.enabled().filter((rule) => isSecret({ ruleId: rule.id })) },
      {
        file,
        headText: whole ? await textOf(pr.head, file.path) : undefined,
        baseText: whole && file.deletions > 0 ? await textOf(pr.base, basePath(file)) : undefined,
        honourNewSuppressions: options.self_dismiss,
      },
      { syntax, secrets },
    );
    const silenced = suppressed.filter((hit) => hit.addedByChange);
    const findingsOf = (some: RuleHit[], source?: Finding["source"]): Promise<Finding[]> =>
      Promise.all(some.map((hit) => findingOf(repository, file.path, hit, source)));
    return {
      findings: [...(await findingsOf(hits)), ...(await findingsOf(linted.hits.get(file.path) ?? [], "linter"))],
      dropped: (await findingsOf(silenced)).map((finding) =>
        dropping(finding, "suppressed", "This change adds a comment that suppresses it."),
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
}
