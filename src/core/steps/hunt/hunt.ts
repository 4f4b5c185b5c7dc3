import { InquestError } from "../../domain/errors.js";
import { ground } from "./ground.js";
import { type BatchResult, joinResults } from "../../domain/report/analysis.js";
import { deduplicate } from "../../domain/report/duplicates.js";
import type { Amount } from "../../model/budget.js";
import { runStage } from "../../model/stage.js";
import type { LookUp } from "../../model/tool-calls.js";
import type { ModelRun } from "../prepare/prepare.js";
import type { Dropped, Finding } from "../../domain/report/finding.js";
import { tidyPath } from "../../repository/reader.js";
import { plural } from "../../domain/text/lines.js";
import { verifyFindings } from "../investigate/verify.js";
import { type Briefing, withContext } from "../brief/briefing.js";
import type { Consulted } from "../schedule/cache.js";
import { NO_PLAN, planRelatedFiles } from "../brief/plan.js";
import { submitReview } from "./submission.js";

export interface Assignment {
  label: string;
  briefing: Briefing;
  ruleFindings: readonly Finding[];
  /** The budget that verification is expected to need. */
  keep: Amount;
  plans: boolean;
}

export type ModelReview =
  /** `error` is set when the batch was not reviewed to its end. `consulted` is all that was read beside the briefing. */
  | { kind: "done"; result: BatchResult; error?: InquestError; consulted: Consulted }
  | { kind: "too_long"; error: InquestError };

/** The reviewer's look-ups without its reasoning, for the refuters. */
function transcriptOf(lookUps: readonly LookUp[]): string {
  const shown = lookUps
    .filter(({ outcome }) => !outcome.isError)
    .map(({ tool, input, outcome }) => `${tool} ${JSON.stringify(input)}\n${outcome.text}`);
  return shown.length === 0 ? "" : `# What the reviewer looked up\n${[...new Set(shown)].join("\n\n")}`;
}

function filesRead(lookUps: readonly LookUp[]): string[] {
  return lookUps.flatMap(({ tool, input, outcome }) =>
    tool === "read_file" && !outcome.isError ? tidyPath((input as { path: string }).path) : [],
  );
}

function unreadable(what: string): InquestError {
  return new InquestError("MODEL_NO_ANSWER", `${what} could not be read.`, "Run it again, or try another model.");
}

/** Plans, reviews, grounds and verifies one batch. */
export async function reviewWithModel(
  run: ModelRun,
  { label, briefing, ruleFindings, keep, plans }: Assignment,
): Promise<ModelReview> {
  const { gateway, options, prompts } = run;
  const plan = plans ? await planRelatedFiles(run, briefing, label, keep) : NO_PLAN;
  const planned = withContext(briefing, plan.text);
  const outcome = await runStage(gateway, planned.prefix, {
    stage: "review",
    label,
    model: gateway.models.review,
    instruction: prompts.render("review", {
      scope: prompts.render(run.batches.length > 1 ? "review-part" : "review-whole"),
      lookups: prompts.render(run.setup.lookups ? "look-ups-on" : "look-ups-off"),
    }),
    submit: submitReview,
    maxOutputTokens: options.max_output_tokens,
    tools: briefing.reviewerTools,
    maxToolCalls: options.max_tool_calls,
    keep,
  });
  if (outcome.kind === "failed" && outcome.error.code === "MODEL_PROMPT_TOO_LONG")
    return { kind: "too_long", error: outcome.error };
  const review = outcome.kind === "submitted" ? outcome.value : outcome.salvaged;
  const shown = briefing.files.map(({ path }) => path);
  const groundings = await Promise.all((review?.drafts ?? []).map((draft) => ground(draft, run, shown)));
  const grounded = groundings.flatMap((grounding) => (grounding.kind === "grounded" ? grounding.finding : []));
  const malformed = (review?.unread ?? []).map(({ title = "(untitled)", file, reason }): Dropped => ({
    cause: "malformed",
    reason,
    title,
    file,
  }));
  const lost = [...malformed, ...groundings.flatMap((each) => (each.kind === "unplaced" ? each.dropped : []))];
  const unfinished =
    outcome.kind === "failed"
      ? outcome.error
      : outcome.value.whole
        ? undefined
        : unreadable("the model's list of findings");
  const error =
    unfinished ?? (lost.length > 0 ? unreadable(`${plural(lost.length, "finding")} of the model's`) : undefined);
  const distinct = deduplicate([...ruleFindings, ...grounded], run.earlier, options.min_confidence);
  const verified = await verifyFindings(run, withContext(planned, transcriptOf(outcome.lookUps)), distinct.kept, label);

  const lookUps = [...outcome.lookUps, ...verified.lookUps];
  const result = joinResults(0, [
    {
      summaries: review && (!unfinished || grounded.length > 0) ? [{ text: review.summary, risk: review.risk }] : [],
      dropped: [
        ...lost,
        ...groundings.flatMap((grounding) => (grounding.kind === "dropped" ? grounding.dropped : [])),
        ...distinct.dropped,
      ],
      humanReview: (unfinished ? [] : lost).map(({ title, file }) => ({
        reason: `The model reported "${title}" in a form that could not be read.`,
        file,
      })),
      notices: [...briefing.notices, ...(error ? [] : plan.notices)],
      relatedFiles: [...plan.paths, ...filesRead(lookUps)].filter((path) => !run.documents.changed.has(path)),
      skills: briefing.skills.loaded().map((skill) => skill.name),
    },
    verified,
  ]);
  return { kind: "done", result, error, consulted: { paths: plan.paths, lookUps } };
}
