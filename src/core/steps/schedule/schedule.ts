// Decides which batches reach the model, and when: shards, the cache, the budget, and halving what is too long.
import pLimit from "p-limit";
import { RuleChecker } from "../../checks/rule-findings.js";
import { BatchChecks } from "../../checks/sandbox/batch-checks.js";
import type { ChangedFile } from "../../domain/diff/change.js";
import { InquestError, toInquestError } from "../../domain/errors.js";
import { type BatchResult, failureOf, joinResults } from "../../domain/report/analysis.js";
import type { Finding } from "../../domain/report/finding.js";
import { isOfWholeFiles } from "../../domain/report/schema.js";
import { plural } from "../../domain/text/lines.js";
import { oncePerKey } from "../../domain/text/memoise.js";
import { cancelled, timeExhausted } from "../../model/allowance.js";
import type { ModelAccess } from "../../model/gateway.js";
import type { LookUp } from "../../model/tool-calls.js";
import type { ReviewPorts } from "../../ports/review.js";
import type { Places } from "../../repository/place.js";
import { tidyPath } from "../../repository/reader.js";
import { brief } from "../brief/briefing.js";
import type { Assignment } from "../brief/plan.js";
import type { Briefing, CachedBriefing, StepsResult } from "../brief/stage.js";
import { type Batch, halve } from "../prepare/batches.js";
import { forBatch, ownBatches, type Plan, type Prepared } from "../prepare/prepare.js";
import { shownInexactly } from "../prepare/real-content.js";
import { ResultCache } from "./cache.js";
import { batchStages, briefOn, forecast } from "./stages.js";

/** Halving more often than this means that the window is too small for the prompt itself. */
const MAX_HALVINGS = 6;
/** In a change of more batches, the provider's cache has lost a briefing before the edit could use it. */
const MAX_KEPT_BRIEFINGS = 20;

/** The steps that one briefing goes through. */
export type Steps = (
  model: ModelAccess,
  assignment: Assignment,
  ruleFindings: readonly Finding[],
) => Promise<StepsResult>;

/** A batch, or a half of one. */
interface Piece {
  label: string;
  files: readonly ChangedFile[];
  ruleFindings: readonly Finding[];
  halvings: number;
  lean: boolean;
  mechanical: boolean;
  checks: BatchChecks;
  model: ModelAccess;
  steps: Steps;
}

function filesRead(lookUps: readonly LookUp[]): string[] {
  return lookUps.flatMap(({ tool, input, outcome }) =>
    tool === "read_file" && !outcome.isError ? tidyPath((input as { path: string }).path) : [],
  );
}

export class Scheduler {
  /** What the batches sent to the model. Leads and earlier findings are examined with the same briefings. */
  private readonly sent: Briefing[] = [];
  private readonly cache: ResultCache;
  private readonly briefAfresh = oncePerKey((files?: readonly ChangedFile[]) => briefOn(this.prepared, files ?? []));

  constructor(
    private readonly prepared: Prepared,
    private readonly checker: RuleChecker,
    private readonly ports: Pick<ReviewPorts, "store" | "sandbox" | "progress">,
  ) {
    this.cache = new ResultCache(prepared.plan, prepared.repository, ports.store);
  }

  /** Takes each of this shard's batches through the rules, and through the steps if there is a model. */
  run(mechanical: ReadonlySet<ChangedFile>, steps: Steps): Promise<BatchResult[]> {
    const { plan } = this.prepared;
    return pLimit(plan.options.concurrency).map(ownBatches(plan), (batch) => this.runBatch(batch, mechanical, steps));
  }

  async cached(briefing: CachedBriefing, input: unknown, work: () => Promise<StepsResult>): Promise<BatchResult> {
    const known = await this.cache.read(briefing, input);
    if (known) return known;
    const outcome = await work();
    const result = joinResults(0, outcome.parts);
    await this.cache.save(briefing, input, result, outcome);
    return result;
  }

  /** The very briefing with which a file was reviewed, since the provider still has that in its cache. */
  async briefingFor(path: string): Promise<Briefing> {
    const { batches } = this.prepared.plan;
    const holds = (wanted: string) => (part: Pick<Briefing, "files">) =>
      part.files.some((file) => file.path === wanted);
    const batch = batches.find(holds(path)) ?? batches[0];
    const sent = this.sent.find(holds(path)) ?? this.sent.find(holds(batch?.files[0]?.path ?? path));
    // None was sent if the push left nothing to review, or the batch fell to another shard.
    return sent ?? this.briefAfresh(batch?.files);
  }

  /** It never rejects: a failure names the batch's files. */
  private async runBatch(
    { id, files }: Batch,
    mechanical: ReadonlySet<ChangedFile>,
    steps: Steps,
  ): Promise<BatchResult> {
    const { plan, repository, time, model } = forBatch(this.prepared, files);
    const { options, guidance, request } = plan;
    const settings = { ...this.ports, options, role: guidance.role, fork: request.fork ?? false, repository, time };
    const checks = new BatchChecks(settings, files);
    let checked = joinResults(id, []);
    try {
      if (time.signal?.aborted) throw cancelled();
      checked = await this.checker.checkFiles(files.map((file) => ({ file })));
      if (!model) return { ...checked, id };
      const unreviewed = await shownInexactly(files, repository.documents);
      const reviewed: Partial<BatchResult>[] = [];
      for (const isMechanical of [false, true]) {
        const own = files.filter((file) => mechanical.has(file) === isMechanical);
        const ruleFindings = checked.findings.filter(({ file }) => own.some(({ path }) => path === file));
        const label = `batch ${id} of ${plan.batches.length}${isMechanical ? ", mechanical files" : ""}`;
        const piece = { label, files: own, ruleFindings, mechanical: isMechanical, checks, model, steps };
        if (own.length > 0) reviewed.push(...(await this.runPiece({ ...piece, halvings: 0, lean: false })));
      }
      return joinResults(id, [{ ...checked, findings: [] }, { unreviewed }, ...reviewed, checks.result()]);
    } catch (error) {
      return joinResults(id, [checked, checks.result(), failureOf(files, toInquestError(error))]);
    }
  }

  private async runPiece(piece: Piece): Promise<Partial<BatchResult>[]> {
    const { label, files, ruleFindings, lean, mechanical, checks, model, steps } = piece;
    const prepared = forBatch(this.prepared, files);
    const { plan, repository, time } = prepared;
    const { progress } = this.ports;
    const briefing = await brief(prepared, batchStages(plan), {
      ...piece,
      checkTools: (skills) => checks.tools(skills),
    });
    // The briefing leaves out doubted candidates, and a linter may report others in the same code.
    const input = [mechanical, ruleFindings];
    const cached = await this.cache.read(briefing, input);
    if (cached) {
      progress?.(`Reusing the stored review of ${label}`);
      const message = "Unchanged parts were taken from the cache of an earlier run.";
      return [cached, { notices: [{ code: "CACHE_USED", level: "info", message }] }];
    }

    const expected = forecast(briefing.prefix, plan);
    const outcome = await model.gateway.budget.admit(expected.total, async () => {
      if (time.clock.now() > time.deadlines.review) return undefined;
      progress?.(`Reviewing ${label}: ${plural(files.length, "file")}`);
      return steps(model, { label, briefing, keep: expected.investigation, lean, mechanical }, ruleFindings);
    });
    if (!outcome) return [{ findings: [...ruleFindings] }, failureOf(files, timeExhausted())];
    const { parts, paths = [], lookUps, error } = outcome;
    if (error?.code === "MODEL_PROMPT_TOO_LONG") return this.shrink(piece, error);

    if (plan.earlier.length > 0 || plan.batches.length <= MAX_KEPT_BRIEFINGS) this.sent.push(briefing);
    const read = [...paths, ...filesRead(lookUps)];
    const relatedFiles = read.filter((path) => !repository.documents.changed.has(path));
    const skills = briefing.skills.loaded().map(({ name }) => name);
    const result = joinResults(0, [{ ...briefing.applied, notices: briefing.notices, relatedFiles, skills }, ...parts]);
    if (error) return [result, failureOf(files, error)];
    // A check rests on the whole tree and the image, which the cache cannot compare.
    if (!checks.used) await this.cache.save(briefing, input, result, outcome);
    return [result];
  }

  /** Several files are halved. One file first loses its context, and is halved only if that is not enough. */
  private async shrink(piece: Piece, error: InquestError): Promise<Partial<BatchResult>[]> {
    const { label, files, ruleFindings, halvings, lean } = piece;
    if (!lean && (files.length === 1 || halvings === MAX_HALVINGS)) return this.runPiece({ ...piece, lean: true });
    const halves = halvings < MAX_HALVINGS ? await halve(files, this.prepared.repository.outline) : [];
    if (halves.length < 2) return [{ findings: [...ruleFindings] }, failureOf(files, error)];

    this.ports.progress?.(`Splitting ${label}, which is too long for the model`);
    const holds = (half: readonly ChangedFile[], { file, line }: Finding): boolean =>
      half.some(({ path, hunks }) => path === file && line <= (hunks.at(-1)?.lines.at(-1)?.newLine ?? 0));
    const homeOf = (finding: Finding): readonly ChangedFile[] | undefined =>
      halves.find((half) => holds(half, finding)) ?? halves[0];
    const results: Partial<BatchResult>[] = [];
    for (const [index, half] of halves.entries()) {
      const own = ruleFindings.filter((finding) => homeOf(finding) === half);
      const smaller = { label: `${label}, part ${index + 1}`, files: half, ruleFindings: own, halvings: halvings + 1 };
      results.push(...(await this.runPiece({ ...piece, ...smaller })));
    }
    return results;
  }
}

/** What belongs to no batch: files that only the rules read, and without a model the change's lack of tests. */
export async function checkOutsideBatches(
  { selection, subject, setup }: Plan,
  { documents }: Places,
  checker: RuleChecker,
): Promise<BatchResult> {
  const reviewed = selection.entries.flatMap(({ path, outcome }) =>
    outcome === "excluded" ? [] : (documents.changed.get(path) ?? []),
  );
  const findings = setup.model !== null || isOfWholeFiles(subject) ? [] : await checker.missingTests(reviewed);
  return joinResults(0, [await checker.checkFiles(selection.aside), { findings }]);
}
