import { InquestError } from "../../domain/errors.js";
import { retells } from "../../domain/report/duplicates.js";
import type { Finding } from "../../domain/report/finding.js";
import { plural } from "../../domain/text/lines.js";
import { allowsLookUps } from "../../model/allowance.js";
import type { ModelAccess } from "../../model/gateway.js";
import type { StageOutcome } from "../../model/stage.js";
import { untrusted } from "../../model/untrusted.js";
import type { Places } from "../../repository/place.js";
import { headlineOf } from "../brief/overview.js";
import type { Assignment } from "../brief/plan.js";
import { ask, type Stage, type StepsResult } from "../brief/stage.js";
import { groundAll } from "./ground.js";
import { type Review, submitReview } from "./submission.js";

/** What each round after the first looks for, at `depth: thorough`. They are files in prompts/angles/. */
const ANGLES = ["callers", "failures", "inputs", "absences"];

export const huntStage: Stage<Review> = {
  name: "review",
  prompt: "review",
  submit: submitReview,
  model: "review",
  tools: { from: "reviewerTools", share: 1 },
  outputShare: 1,
  forecast: { calls: ({ depth }) => (depth === "thorough" ? 3 : 1), inputTokens: 1500, outputTokens: 5000 },
};

export interface Hunted extends StepsResult {
  /** The findings whose quotes exist. Nobody has examined them yet. */
  candidates: Finding[];
}

/** Has the model report every defect and suspicion in a batch, and finds the place of each from its quote. */
export async function hunt(
  model: ModelAccess,
  places: Places,
  assignment: Assignment,
  wholeChange: boolean,
): Promise<Hunted> {
  const { prompts, options } = model;
  const { label, briefing, keep, mechanical } = assignment;
  const stage: Stage<Review> = mechanical ? { ...huntStage, model: "triage" } : huntStage;
  const shown = briefing.files.map(({ path }) => path);
  const huntOnce = async (round: number, again: string): Promise<Hunted & { answered: boolean }> => {
    const values = {
      scope: prompts.render(wholeChange ? "review-whole" : "review-part"),
      lookups: prompts.render(allowsLookUps(options) ? "look-ups-on" : "look-ups-off"),
      older: prompts.render(options.pre_existing === "none" ? "older-off" : "older-on"),
      again,
    };
    const outcome = await ask(model, briefing, stage, {
      label: round > 1 ? `${label}, round ${round}` : label,
      values,
      keep,
    });
    return candidatesOf(outcome, places, shown, { stage: stage.name, round, model: model.gateway.models[stage.model] });
  };

  const hunted = await huntOnce(1, "");
  for (const [index, angle] of options.depth === "thorough" && !mechanical ? ANGLES.entries() : []) {
    if (hunted.error) break;
    const known = hunted.candidates.map(headlineOf);
    const values = { known: untrusted(known.join("\n") || "(nothing)"), angle: prompts.render(`angles/${angle}`) };
    const next = await huntOnce(index + 2, ` ${prompts.render("review-again", values)}`);
    // The batch has been reviewed, so a further round that gave no answer at all loses no finding.
    if (next.error && !next.answered && !["MODEL_CUT_OFF", "MODEL_NO_ANSWER"].includes(next.error.code)) {
      const message = `A further round of the review failed (${next.error.code}), so it is less thorough than was asked.`;
      hunted.parts.push({ notices: [{ code: "HUNT_INCOMPLETE", level: "warning", message }] });
      break;
    }
    const addsNothing = next.candidates.every((found) => hunted.candidates.some((old) => retells(found, old)));
    hunted.candidates.push(...next.candidates);
    hunted.parts.push(
      ...next.parts.map((part) => ({ ...part, summaries: part.summaries?.map(({ risk }) => ({ text: "", risk })) })),
    );
    hunted.lookUps.push(...next.lookUps);
    hunted.error = next.error;
    if (addsNothing) break;
  }
  return hunted;
}

function unreadable(what: string): InquestError {
  return new InquestError("MODEL_NO_ANSWER", `${what} could not be read.`, "Run it again, or try another model.");
}

async function candidatesOf(
  outcome: StageOutcome<Review>,
  places: Places,
  shown: readonly string[],
  foundBy: Finding["foundBy"],
): Promise<Hunted & { answered: boolean }> {
  const review = outcome.kind === "submitted" ? outcome.value : outcome.salvaged;
  const { candidates, lost, dropped } = await groundAll(review, places, shown, foundBy);
  const partlyRead = review?.whole ? undefined : unreadable("the model's list of findings");
  const unfinished = outcome.kind === "failed" ? outcome.error : partlyRead;
  const error =
    unfinished ?? (lost.length > 0 ? unreadable(`${plural(lost.length, "finding")} of the model's`) : undefined);
  const result = {
    summaries: review && (!unfinished || candidates.length > 0) ? [{ text: review.summary, risk: review.risk }] : [],
    dropped: [...lost, ...dropped],
    humanReview: (unfinished ? [] : lost).map(({ title, file }) => ({
      reason: `The model reported "${title}" in a form that could not be read.`,
      file,
    })),
  };
  return { candidates, parts: [result], answered: review !== undefined, lookUps: outcome.lookUps, error };
}
