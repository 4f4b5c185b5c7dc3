import { z } from "zod/v3";
import { clip } from "../../domain/text/lines.js";
import { isMasked } from "../../model/redact/redactor.js";
import { submissionOf } from "../../model/submission.js";
import type { Tool } from "../../model/tool.js";
import { untrusted } from "../../model/untrusted.js";
import { occurrencesOf, readingsOf, squash, squashLines } from "../../repository/quote.js";
import { ask } from "../brief/stage.js";
import { statementOf } from "../investigate/panel.js";
import { briefingFor, forStage, placeText, type Responding, threadText } from "./remark.js";

const MAX_ANSWER_CHARS = 3000;
const UNGROUNDED = "I could not find code that settles this, so I will not guess.";

/** The lines of code in a listing or a tool's result, without their numbers and markers. */
function codeIn(text: string): string[] {
  return text.split("\n").flatMap((line) => /^(?:\S+:)?\d+[+\-: ] (.*)/.exec(line)?.[1] ?? []);
}

/**
 * Answers a question about the change, or about Inquest, of which `facts` tell. An answer is given only if it quotes code
 * that the model saw, or one of those facts.
 */
export async function answerQuestion(responding: Responding, facts: readonly string[]): Promise<string> {
  const { model, remark } = responding;
  const { finding, place } = remark;
  const briefing = await briefingFor(responding);
  const lines = await placeText(responding, place);
  const about = [model.prompts.render("about"), ...facts].join("\n");

  const seen = [...codeIn(briefing.prefix.material), ...codeIn(lines), ...about.split("\n")];
  const tools = briefing.lookUps.map((tool): Tool => ({
    ...tool,
    async run(input) {
      const outcome = await tool.run(input);
      seen.push(...codeIn(outcome.text));
      return outcome;
    },
  }));
  const wasSeen = (quote: string): boolean =>
    !isMasked(quote) &&
    readingsOf(quote).some(
      (reading) =>
        occurrencesOf(reading, squashLines(seen)).length > 0 || squash(finding?.evidence ?? "").includes(reading),
    );
  const input = z
    .object({
      decision: z.enum(["reply", "skip"]),
      reply: z.string().nullish(),
      evidence: z.array(z.string()).nullish(),
      skipReason: z.string().nullish(),
    })
    .refine(({ decision, reply }) => decision === "skip" || reply?.trim(), {
      path: ["reply"],
      message: "must not be empty",
    })
    .refine(({ decision, evidence }) => decision === "skip" || (evidence?.length && evidence.every(wasSeen)), {
      path: ["evidence"],
      message: "must hold one to three literal quotes of code that you saw",
    });
  const submit = submissionOf("submit_reply", "Finish an answer.", input);

  const stage = {
    name: "reply",
    prompt: "answer",
    submit,
    model: "review",
    tools: { from: "lookUps", share: 1 },
    outputShare: 1 / 4,
  } as const;
  const values = {
    about,
    finding: finding ? `It is about this finding of yours:\n${statementOf(finding)}` : "",
    question: untrusted(lines, await threadText(responding, "The question")),
  };
  const outcome = await ask(model, { ...forStage(briefing, stage), lookUps: tools }, stage, {
    label: "question",
    values,
  });
  if (outcome.kind === "failed" && outcome.error.code !== "MODEL_NO_ANSWER") throw outcome.error;
  const reply = outcome.kind === "submitted" && outcome.value.decision === "reply" ? outcome.value.reply : undefined;
  return clip(reply?.trim() ?? UNGROUNDED, MAX_ANSWER_CHARS);
}
