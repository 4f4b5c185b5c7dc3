import pLimit from "p-limit";
import { z } from "zod/v3";
import { shortOutputTokens } from "../core/model/allowance.js";
import type { Gateway } from "../core/model/gateway.js";
import type { Prompts } from "../core/model/prompts.js";
import { runStage } from "../core/model/stage.js";
import { specOf, submissionOf } from "../core/model/submission.js";
import { untrusted } from "../core/model/untrusted.js";
import type { Options } from "../core/domain/options/schema.js";
import type { Label } from "./case.js";
import type { Pair } from "./match.js";
import type { Said } from "./outcome.js";

const submitJudgement = submissionOf(
  "submit_judgement",
  "Finish a comparison.",
  z.object({ reason: z.string(), same: z.boolean() }),
);

export interface Bench {
  gateway: Gateway;
  prompts: Prompts;
  options: Options;
}

export interface Judgement extends Pair {
  /** null when the judge gave no answer. `reason` is then the error. */
  same: boolean | null;
  reason: string;
}

/** Asks of each pair by itself, so that a pair gets the same answer in every arm. */
export function judgePairs(
  { gateway, prompts, options }: Bench,
  pairs: readonly Pair[],
  labels: readonly Label[],
  findings: readonly Said[],
): Promise<Judgement[]> {
  return pLimit(options.concurrency).map(pairs, async (pair) => {
    const [label, finding] = [labels[pair.label], findings[pair.finding]];
    const comments = [label?.note, [finding?.title, finding?.claim].join("\n")];
    const outcome = await runStage(
      gateway,
      {
        system: prompts.render("judge"),
        tools: options.structured_output === "json" ? [] : [specOf(submitJudgement)],
        material: comments.map((text, index) => `Comment ${index + 1}:\n${untrusted(text ?? "")}`).join("\n\n"),
        context: [],
      },
      {
        stage: "judge",
        label: `label ${pair.label + 1}, finding ${pair.finding + 1}`,
        model: gateway.models.review,
        instruction: "Do they raise the same problem?",
        submit: submitJudgement,
        maxOutputTokens: shortOutputTokens(options),
      },
    );
    return { ...pair, ...(outcome.kind === "failed" ? { same: null, reason: outcome.error.message } : outcome.value) };
  });
}
