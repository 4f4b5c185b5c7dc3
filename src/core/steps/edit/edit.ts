import { z } from "zod/v3";
import { toInquestError } from "../../domain/errors.js";
import { isTestPath } from "../../domain/paths/language.js";
import { type BatchResult, joinResults } from "../../domain/report/analysis.js";
import { areNear, deduplicate, overlap, standingAmong } from "../../domain/report/duplicates.js";
import { claimOf, type Finding } from "../../domain/report/finding.js";
import { groupBy } from "../../domain/text/group.js";
import { clip, plural } from "../../domain/text/lines.js";
import type { ModelAccess } from "../../model/gateway.js";
import { submissionOf } from "../../model/submission.js";
import { showPath } from "../../model/untrusted.js";
import { collapsePaths } from "../../repository/listing.js";
import type { Repository } from "../../repository/repository.js";
import { permittedLookUps } from "../brief/briefing.js";
import { listChanges } from "../brief/file-listing.js";
import { description, headlineOf, mayBeSent, mostImportant, section } from "../brief/overview.js";
import { ask, type CachedBriefing, ownBriefing, type StepsResult, type Stage } from "../brief/stage.js";
import { generalDraft } from "../hunt/drafts.js";
import { groundAll } from "../hunt/ground.js";
import { submitReview } from "../hunt/submission.js";
import { ownBatches, type Plan, type Prepared } from "../prepare/prepare.js";
import { isProsePath, riskOf } from "../prepare/risk.js";
import { tokensOf } from "../prepare/split.js";
import { arrange } from "./arrange.js";

/** The editor gets the most important findings. Any others stand as they are. */
const MAX_FINDINGS = 100;
const MAX_SUMMARY_CHARS = 1200;

const numbers = z.array(z.coerce.number());
const arrangement = z.object({ order: numbers.default([]), sameCause: z.array(numbers).default([]) });
const wholeEdit = arrangement.extend({
  summary: z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(z.string()).default([])),
  leads: z.array(generalDraft.omit({ replacement: true, preExisting: true })).default([]),
});
const lenientEdit = wholeEdit.extend({ leads: z.array(z.unknown()).default([]) });

type Edit = z.infer<typeof lenientEdit>;

/** Within one batch there is only the arrangement to make, and the rest is not asked for. */
function editStage(spansBatches: boolean): Stage<Edit> {
  return {
    name: "edit",
    prompt: "edit",
    submit: {
      ...submissionOf("submit_edit", "Finish an edit.", lenientEdit),
      input: spansBatches ? wholeEdit : arrangement,
    },
    model: "review",
    tools: spansBatches ? { from: "lookUps", share: 1 / 3 } : undefined,
    outputShare: 1 / 2,
  };
}

export interface EditServices {
  /** Takes leads in one file through the steps that every candidate goes through. */
  examine(model: ModelAccess, file: string, leads: Finding[]): Promise<StepsResult>;
  /** Gives the stored result of the same work on the same input, if there is one. */
  cached(briefing: CachedBriefing, input: unknown, work: () => Promise<StepsResult>): Promise<BatchResult>;
}

/** The changed lines, riskiest files first, in about as much room as one batch has. Other files are only named. */
async function overviewOf(plan: Plan, repository: Repository): Promise<string> {
  const parts = ownBatches(plan).flatMap(({ id, files }) => files.map((file) => ({ id, file, risk: riskOf(file) })));
  let room = plan.options.batch_tokens;
  const [listings, named]: [string[], string[]] = [[], []];
  for (const { id, file } of parts.sort((a, b) => b.risk - a.risk)) {
    const tokens = tokensOf([file]);
    if (tokens > room || isTestPath(file.path) || isProsePath(file.path)) named.push(showPath(file.path));
    else {
      room -= tokens;
      listings.push((await listChanges(repository, file)).replace(/^## /, `## Part ${id}: `));
    }
  }
  return [
    section("The changed lines", listings.join("\n\n")),
    section("Also changed", collapsePaths([...new Set(named)], 60)),
  ].join("\n\n");
}

function numberedList(findings: readonly Finding[], first: number): string {
  const entry = (finding: Finding, index: number): string =>
    `${first + index}. ${finding.severity}, ${headlineOf(finding)}\n${claimOf(finding)}`;
  return findings.map(entry).join("\n\n");
}

/**
 * Looks at a whole review at once: joins the findings that share a cause and orders them, and where there are several
 * batches writes one summary and follows the leads that span them. If it fails, the findings stand unedited.
 */
export async function edit(prepared: Prepared, results: BatchResult[], services: EditServices): Promise<BatchResult[]> {
  const { plan, repository, model } = prepared;
  const { options } = plan;
  const findings = mostImportant(prepared, results, MAX_FINDINGS);
  const byModel = findings.filter(({ source }) => source === "model");
  const isShown = (old: Finding): boolean => mayBeSent(repository, old);
  const earlier = standingAmong(plan.earlier.filter(isShown), options.min_confidence)
    .filter((old) => isShown(old) && byModel.some((finding) => areNear(finding, old)))
    .slice(0, MAX_FINDINGS);
  const isQuick = options.depth === "quick";
  const spansBatches = !isQuick && results.filter(({ summaries }) => summaries.length > 0).length > 1;
  const hasPair = byModel.some((finding) =>
    [...findings, ...earlier].some((other) => other !== finding && (!isQuick || overlap(finding, other))),
  );
  if (!model || !(spansBatches || hasPair)) return results;

  try {
    const { prompts, gateway } = model;
    const stage = editStage(spansBatches);
    const summaries = results.flatMap(({ id, summaries: own }) =>
      own.flatMap(({ text }) => (text ? `Part ${id}: ${text}` : [])),
    );
    const data = [
      ...(spansBatches
        ? [await description(plan, repository), section("The parts", summaries), await overviewOf(plan, repository)]
        : []),
      section("New findings", numberedList(findings, 1) || "None."),
      section("Earlier findings", numberedList(earlier, findings.length + 1)),
    ];
    const lookUps = spansBatches ? permittedLookUps(prepared) : [];
    const briefing = ownBriefing(model, stage, "edit-system", data, lookUps);

    const edited = await services.cached(
      briefing,
      findings.map(({ id, severity, confidence, proof }) => [id, severity, confidence, proof]),
      async () => {
        const values = { whole: spansBatches ? prompts.render("edit-whole") : "" };
        const outcome = await ask(model, briefing, stage, { label: plural(findings.length, "finding"), values });
        // The leads that were whole in an answer that was cut off are still followed.
        if (outcome.kind === "failed" && !outcome.salvaged?.leads.length) throw outcome.error;
        const answer =
          outcome.kind === "submitted" ? outcome.value : lenientEdit.parse({ leads: outcome.salvaged?.leads });
        const text = spansBatches ? clip(answer.summary.join(" ").trim(), MAX_SUMMARY_CHARS) : "";
        const foundBy = { stage: stage.name, round: 1, model: gateway.models[stage.model] };
        const leads = spansBatches ? answer.leads : [];
        const followed = await followLeads({ ...prepared, model }, leads, findings, foundBy, services);
        return {
          parts: [
            arrange(findings, earlier, answer),
            { summaries: text ? [{ text, risk: "low" }] : [] },
            ...followed.flatMap(({ parts }) => parts),
            ...(outcome.kind === "failed" ? [unedited(outcome.error)] : []),
          ],
          lookUps: [...outcome.lookUps, ...followed.flatMap((each) => each.lookUps)],
        };
      },
    );
    const taken = new Set(findings);
    const rest = results.map((result) => ({
      ...result,
      findings: result.findings.filter((finding) => !taken.has(finding)),
      summaries: result.summaries.map(({ text, risk }) => ({ text: edited.summaries.length > 0 ? "" : text, risk })),
    }));
    return [...rest, edited];
  } catch (error) {
    return [...results, joinResults(0, [unedited(error)])];
  }
}

function unedited(error: unknown): Pick<BatchResult, "notices"> {
  const message = `The step that joins and orders the findings failed (${toInquestError(error).code}), so they stand as they were found.`;
  return { notices: [{ code: "EDIT_FAILED", level: "info", message }] };
}

async function followLeads(
  { plan, repository, model }: Required<Prepared>,
  leads: readonly unknown[],
  known: readonly Finding[],
  foundBy: Finding["foundBy"],
  services: EditServices,
): Promise<StepsResult[]> {
  const shown = ownBatches(plan).flatMap(({ files }) => files.map(({ path }) => path));
  const { value: review } = submitReview.read({ findings: [], generalFindings: leads }, undefined);
  const { candidates, lost, dropped } = await groundAll(review, repository, [...new Set(shown)], foundBy);
  const fresh = deduplicate(candidates, [...known, ...plan.earlier], plan.options.min_confidence);
  const byFile = groupBy(fresh.kept, ({ file }) => [file]);
  const examined = await Promise.all([...byFile].map(([file, own]) => services.examine(model, file, own)));
  // A lead that cannot be read is a defect that a model reported, so its file does not count as reviewed.
  const unreviewed = lost.flatMap(({ file = "" }) => ({
    path: shown.includes(file) ? file : (shown[0] ?? file),
    reason: "MODEL_NO_ANSWER: a finding of the model's could not be read",
  }));
  return [{ parts: [{ dropped: [...lost, ...dropped, ...fresh.dropped], unreviewed }], lookUps: [] }, ...examined];
}
