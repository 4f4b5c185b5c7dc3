import { InquestError } from "../../domain/errors.js";
import type { BatchResult } from "../../domain/report/analysis.js";
import type { Dropped, Finding } from "../../domain/report/finding.js";
import { plural } from "../../domain/text/lines.js";
import { allowsLookUps } from "../../model/allowance.js";
import type { ModelAccess } from "../../model/gateway.js";
import type { LookUp } from "../../model/tool-calls.js";
import type { Places } from "../../repository/place.js";
import type { Assignment } from "../brief/plan.js";
import { ask, type Stage } from "../brief/stage.js";
import { ground } from "./ground.js";
import { type Review, submitReview } from "./submission.js";

export const huntStage: Stage<Review> = {
  name: "review",
  prompt: "review",
  submit: submitReview,
  model: "review",
  tools: { from: "reviewerTools", share: 1 },
  outputShare: 1,
  forecast: { calls: () => 1, inputTokens: 1500, outputTokens: 5000 },
};

export interface Hunted {
  /** The findings whose quotes exist. Nobody has examined them yet. */
  candidates: Finding[];
  result: Partial<BatchResult>;
  lookUps: LookUp[];
  /** Set when the batch was not reviewed to its end. */
  error?: InquestError;
}

function unreadable(what: string): InquestError {
  return new InquestError("MODEL_NO_ANSWER", `${what} could not be read.`, "Run it again, or try another model.");
}

/** Has the model review a batch, and finds the place of each finding from its quote. */
export async function hunt(
  model: ModelAccess,
  places: Places,
  { label, briefing, keep }: Assignment,
  wholeChange: boolean,
): Promise<Hunted> {
  const { prompts, options } = model;
  const values = {
    scope: prompts.render(wholeChange ? "review-whole" : "review-part"),
    lookups: prompts.render(allowsLookUps(options) ? "look-ups-on" : "look-ups-off"),
  };
  const outcome = await ask(model, briefing, huntStage, { label, values, keep });
  const review = outcome.kind === "submitted" ? outcome.value : outcome.salvaged;
  const shown = briefing.files.map(({ path }) => path);
  const groundings = await Promise.all((review?.drafts ?? []).map((draft) => ground(draft, places, shown)));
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
  const result = {
    summaries: review && (!unfinished || grounded.length > 0) ? [{ text: review.summary, risk: review.risk }] : [],
    dropped: [...lost, ...groundings.flatMap((grounding) => (grounding.kind === "dropped" ? grounding.dropped : []))],
    humanReview: (unfinished ? [] : lost).map(({ title, file }) => ({
      reason: `The model reported "${title}" in a form that could not be read.`,
      file,
    })),
  };
  return { candidates: grounded, result, lookUps: outcome.lookUps, error };
}
