import pLimit from "p-limit";
import { z } from "zod/v3";
import type { Options } from "../core/domain/options/schema.js";
import { shortOutputTokens } from "../core/model/allowance.js";
import type { Gateway } from "../core/model/gateway.js";
import type { Prompts } from "../core/model/prompts.js";
import { runStage, type StageOutcome } from "../core/model/stage.js";
import { specOf, type Submission, submissionOf } from "../core/model/submission.js";
import { untrusted } from "../core/model/untrusted.js";
import type { Label } from "./case.js";
import type { Pair } from "./match.js";
import type { Said } from "./outcome.js";

const submitJudgement = submissionOf(
  "submit_judgement",
  "Finish a comparison.",
  z.object({ reason: z.string(), same: z.boolean() }),
);

export interface Judge {
  gateway: Gateway;
  prompts: Prompts;
  options: Options;
  /** Drops its stored answers. */
  forget: () => Promise<void>;
}

export interface Judgement extends Pair {
  /** null when the judge gave no answer. `reason` is then the error. */
  same: boolean | null;
  reason: string;
}

interface Question<T> {
  /** The name of the system prompt. */
  prompt: string;
  material: string;
  label: string;
  instruction: string;
  submit: Submission<T>;
}

/** Puts one question to the judge, in a conversation of its own. */
export async function ask<T>(
  { gateway, prompts, options, forget }: Judge,
  { prompt, material, ...question }: Question<T>,
): Promise<StageOutcome<T>> {
  const tools = options.structured_output === "json" ? [] : [specOf(question.submit)];
  const outcome = await runStage(
    gateway,
    { system: prompts.render(prompt), tools, material, context: [] },
    { ...question, stage: "judge", model: gateway.models.review, maxOutputTokens: shortOutputTokens(options) },
  );
  // Otherwise every later run would read the same answer, and the case could never finish.
  if (outcome.kind === "failed" && ["MODEL_NO_ANSWER", "MODEL_REFUSED"].includes(outcome.error.code)) await forget();
  return outcome;
}

/** Asks of each pair by itself, so that a pair gets the same answer in every arm. */
export function judgePairs(
  judge: Judge,
  pairs: readonly Pair[],
  labels: readonly Pick<Label, "note">[],
  findings: readonly Pick<Said, "title" | "claim">[],
): Promise<Judgement[]> {
  return pLimit(judge.options.concurrency).map(pairs, async (pair) => {
    const [label, finding] = [labels[pair.label], findings[pair.finding]];
    const comments = [label?.note, [finding?.title, finding?.claim].join("\n")];
    const outcome = await ask(judge, {
      prompt: "judge",
      material: comments.map((text, index) => `Comment ${index + 1}:\n${untrusted(text ?? "")}`).join("\n\n"),
      label: `label ${pair.label + 1}, finding ${pair.finding + 1}`,
      instruction: "Do they raise the same problem?",
      submit: submitJudgement,
    });
    return { ...pair, ...(outcome.kind === "failed" ? { same: null, reason: outcome.error.message } : outcome.value) };
  });
}
