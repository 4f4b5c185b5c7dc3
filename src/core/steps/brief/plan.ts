import { z } from "zod/v3";
import type { Options } from "../../domain/options/schema.js";
import type { Notice } from "../../domain/report/schema.js";
import type { Amount } from "../../model/budget.js";
import type { ModelAccess } from "../../model/gateway.js";
import { submissionOf } from "../../model/submission.js";
import { untrusted } from "../../model/untrusted.js";
import type { Repository } from "../../repository/repository.js";
import { section } from "./overview.js";
import { readRelated } from "./related-files.js";
import { ask, type Briefing, type Stage, withContext } from "./stage.js";

const MAX_NAMED = 40;

function plans({ max_related_files, depth }: Options): boolean {
  return max_related_files > 0 && depth !== "quick";
}

export const planStage: Stage<{ paths: string[] }> = {
  name: "plan",
  prompt: "plan",
  submit: submissionOf("submit_plan", "Finish a plan.", z.object({ paths: z.array(z.string()) })),
  model: "review",
  outputShare: 1 / 4,
  forecast: { calls: (options) => Number(plans(options)), inputTokens: 200, outputTokens: 500 },
};

/** A briefing on its way through the steps. */
export interface Assignment {
  label: string;
  briefing: Briefing;
  /** The budget that investigation is expected to need. */
  keep: Amount;
  /** The model's window has no room for more than the briefing. */
  lean: boolean;
  /** Triage left these files to the cheap model. */
  mechanical: boolean;
}

/** Asks which other files are worth reading, and adds them to the briefing. A failure costs only that context. */
export async function addRelatedFiles(
  model: ModelAccess,
  repository: Repository,
  { label, briefing, keep, lean, mechanical }: Assignment,
): Promise<{ briefing: Briefing; paths: string[]; notices: Notice[] }> {
  const limit = model.options.max_related_files;
  const unchanged = { briefing, paths: [], notices: [] };
  if (lean || mechanical || !plans(model.options)) return unchanged;
  const outcome = await ask(model, briefing, planStage, { label, values: { limit }, keep });
  if (outcome.kind === "failed") {
    // These say that the batch cannot afford a plan, and the review call reports them if they hold for it too.
    if (["MODEL_PROMPT_TOO_LONG", "CANCELLED", "TIME_EXHAUSTED"].includes(outcome.error.code)) return unchanged;
    const message = `The step that picks related files failed (${outcome.error.code}), so the review went on without them.`;
    return { ...unchanged, notices: [{ code: "PLAN_FAILED", level: "info", message }] };
  }

  const { paths, listings } = await readRelated(repository, limit, briefing, outcome.value.paths.slice(0, MAX_NAMED));
  const text = section("Related files", listings.join("\n\n"));
  return { briefing: withContext(briefing, text && untrusted(text)), paths, notices: [] };
}
