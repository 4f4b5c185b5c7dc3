import type { ChangedFile } from "../../domain/diff/change.js";
import { type InquestError, toInquestError } from "../../domain/errors.js";
import { type BatchResult, joinResults } from "../../domain/report/analysis.js";
import { cancelled, timeExhausted } from "../../model/allowance.js";
import { type Batch, halve } from "../prepare/batches.js";
import { hasModel, type ModelRun, type Run } from "../prepare/prepare.js";
import { shownInexactly } from "../prepare/real-content.js";
import type { Finding } from "../../domain/report/finding.js";
import { BatchChecks } from "../../checks/sandbox/batch-checks.js";
import { plural } from "../../domain/text/lines.js";
import { brief } from "../brief/briefing.js";
import { cachedResult, cacheResult } from "./cache.js";
import { forecast } from "./forecast.js";
import { reviewWithModel } from "../hunt/hunt.js";
import { checkFiles } from "../../checks/rule-findings.js";

/** Halving more often than this means that the window is too small for the prompt itself. */
const MAX_HALVINGS = 6;

interface Attempt {
  label: string;
  files: readonly ChangedFile[];
  ruleFindings: readonly Finding[];
  halvings: number;
  lean: boolean;
  checks: BatchChecks;
}

function failure(files: readonly ChangedFile[], error: InquestError): Partial<BatchResult> {
  return {
    unreviewed: files.map(({ path }) => ({ path, reason: `${error.code}: ${error.problem.replace(/\.$/, "")}` })),
    notices: [{ code: error.code, level: "error", message: error.message }],
  };
}

/** Runs the rules over a batch, then the model if there is one. It never rejects: a failure names the batch's files. */
export async function reviewBatch(run: Run, { id, files }: Batch): Promise<BatchResult> {
  const label = `batch ${id} of ${run.batches.length}`;
  const checks = new BatchChecks(run, files);
  let checked = joinResults(id, []);
  try {
    if (run.ports.signal?.aborted) throw cancelled();
    checked = await checkFiles(
      run,
      files.map((file) => ({ file })),
    );
    if (!hasModel(run)) return { ...checked, id };
    const unreviewed = await shownInexactly(files, run.documents);
    const reviewed = await attempt(run, {
      label,
      files,
      ruleFindings: checked.findings,
      halvings: 0,
      lean: false,
      checks,
    });
    return joinResults(id, [{ ...checked, findings: [] }, { unreviewed }, ...reviewed, checks.result()]);
  } catch (error) {
    return joinResults(id, [checked, checks.result(), failure(files, toInquestError(error))]);
  }
}

async function attempt(run: ModelRun, current: Attempt): Promise<Partial<BatchResult>[]> {
  const { label, files, ruleFindings, lean, checks } = current;
  const { gateway, options } = run;
  const briefing = await brief(run, files, ruleFindings, lean, checks);
  const cached = await cachedResult(run, briefing);
  if (cached) {
    run.progress(`Reusing the stored review of ${label}`);
    const message = "Unchanged parts were taken from the cache of an earlier run.";
    return [cached, { notices: [{ code: "CACHE_USED", level: "info", message }] }];
  }

  const { review, verify } = forecast(briefing.prefix, options);
  const expected = { tokens: review.tokens + verify.tokens, dollars: review.dollars + verify.dollars };
  const outcome = await gateway.budget.admit(expected, async () => {
    if (run.clock.now() > gateway.deadlines.review) return undefined;
    run.progress(`Reviewing ${label}: ${plural(files.length, "file")}`);
    return reviewWithModel(run, {
      label,
      briefing,
      ruleFindings,
      keep: verify,
      plans: !lean && options.max_related_files > 0,
    });
  });
  if (!outcome) return [{ findings: [...ruleFindings] }, failure(files, timeExhausted())];
  if (outcome.kind === "too_long") return shrink(run, current, outcome.error);
  if (run.earlier.length > 0) run.briefings.push(briefing);
  if (outcome.error) return [outcome.result, failure(files, outcome.error)];
  // A check rests on the whole tree and the image, which the cache cannot compare.
  if (!checks.used) await cacheResult(run, briefing, outcome.result, outcome.consulted);
  return [outcome.result];
}

/** Several files are halved. One file first loses its context, and is halved only if that is not enough. */
async function shrink(run: ModelRun, current: Attempt, error: InquestError): Promise<Partial<BatchResult>[]> {
  const { label, files, ruleFindings, halvings, lean } = current;
  if (!lean && (files.length === 1 || halvings === MAX_HALVINGS)) return attempt(run, { ...current, lean: true });
  const halves = halvings < MAX_HALVINGS ? await halve(files, run.outline) : [];
  if (halves.length < 2) return [{ findings: [...ruleFindings] }, failure(files, error)];

  run.progress(`Splitting ${label}, which is too long for the model`);
  const holds = (half: readonly ChangedFile[], { file, line }: Finding): boolean =>
    half.some(({ path, hunks }) => path === file && line <= (hunks.at(-1)?.lines.at(-1)?.newLine ?? 0));
  const homeOf = (finding: Finding): number =>
    Math.max(
      0,
      halves.findIndex((half) => holds(half, finding)),
    );
  const results: Partial<BatchResult>[] = [];
  for (const [index, half] of halves.entries()) {
    const own = ruleFindings.filter((finding) => homeOf(finding) === index);
    results.push(
      ...(await attempt(run, {
        label: `${label}, part ${index + 1}`,
        files: half,
        ruleFindings: own,
        halvings: halvings + 1,
        lean,
        checks: current.checks,
      })),
    );
  }
  return results;
}
