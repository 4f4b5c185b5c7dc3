import { shortOutputTokens } from "../../model/allowance.js";
import type { Amount } from "../../model/budget.js";
import { runStage } from "../../model/stage.js";
import { untrusted } from "../../model/untrusted.js";
import type { ModelRun } from "../prepare/prepare.js";
import type { Notice } from "../../domain/report/schema.js";
import type { Briefing } from "./briefing.js";
import { section } from "./overview.js";
import { readRelated } from "./related-files.js";
import { submitPlan } from "../hunt/submission.js";

const MAX_NAMED = 40;

export interface Plan {
  /** A block of context, or empty. */
  text: string;
  paths: string[];
  notices: Notice[];
}

export const NO_PLAN: Plan = { text: "", paths: [], notices: [] };

/** Asks which other files are worth reading, and reads them. A failure costs only that context. */
export async function planRelatedFiles(run: ModelRun, briefing: Briefing, label: string, keep: Amount): Promise<Plan> {
  const { gateway, options, prompts } = run;
  const outcome = await runStage(gateway, briefing.prefix, {
    stage: "plan",
    label,
    model: gateway.models.review,
    instruction: prompts.render("plan", { limit: options.max_related_files }),
    submit: submitPlan,
    maxOutputTokens: shortOutputTokens(options),
    keep,
  });
  if (outcome.kind === "failed") {
    // These say that the batch cannot afford a plan, and the review call reports them if they hold for it too.
    if (["MODEL_PROMPT_TOO_LONG", "CANCELLED", "TIME_EXHAUSTED"].includes(outcome.error.code)) return NO_PLAN;
    const message = `The step that picks related files failed (${outcome.error.code}), so the review went on without them.`;
    return { ...NO_PLAN, notices: [{ code: "PLAN_FAILED", level: "info", message }] };
  }

  const { paths, listings } = await readRelated(run, briefing, outcome.value.paths.slice(0, MAX_NAMED));
  const text = section("Related files", listings.join("\n\n"));
  return { text: text && untrusted(text), paths, notices: [] };
}
