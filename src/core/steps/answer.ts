import { z } from "zod/v3";
import { InquestError } from "../domain/errors.js";
import type { Finding } from "../domain/report/finding.js";
import type { Usage } from "../domain/report/schema.js";
import { clip } from "../domain/text/lines.js";
import { isMasked } from "../model/redact/redactor.js";
import { specOf, submissionOf } from "../model/submission.js";
import type { Tool } from "../model/tool.js";
import { untrusted, withoutHiddenText } from "../model/untrusted.js";
import { sumUsage } from "../model/usage.js";
import type { ReviewPorts, ReviewRequest } from "../ports/review.js";
import { occurrencesOf, readingsOf, squash, squashLines } from "../repository/quote.js";
import { section } from "./brief/overview.js";
import { ask } from "./brief/stage.js";
import { statementOf } from "./investigate/panel.js";
import { prepare } from "./prepare/prepare.js";
import { briefOn } from "./schedule/stages.js";

export interface Question {
  text: string;
  /** For a question in one of our threads: its finding, and what was said there, oldest first. */
  finding?: Finding;
  thread?: { author: string; body: string }[];
}

export interface Answer {
  /** Markdown from the model, redacted and not yet escaped. */
  text: string;
  usage: Usage;
}

const MAX_ANSWER_CHARS = 3000;
const MAX_POST_CHARS = 2000;
const MAX_POSTS = 12;
const UNGROUNDED = "I could not find code that settles this, so I will not guess.";

/** The lines of code in a listing or a tool's result, without their numbers and markers. */
function codeIn(text: string): string[] {
  return text.split("\n").flatMap((line) => /^(?:\S+:)?\d+[+\-: ] (.*)/.exec(line)?.[1] ?? []);
}

/** Answers a maintainer's question about the change. An answer that quotes no code that the model saw is not given. */
export async function answerQuestion(
  request: ReviewRequest,
  ports: ReviewPorts,
  { text, finding, thread = [] }: Question,
): Promise<Answer> {
  const prior = request.prior && { ...request.prior, reviewedPatches: [] };
  const prepared = await prepare({ ...request, prior }, { ...ports, store: undefined });
  const { plan, repository, model } = prepared;
  if (!model)
    throw new InquestError(
      "API_KEY_MISSING",
      "an answer needs a model, and no key was given.",
      "Set the api_key input.",
    );
  const { gateway, options } = model;
  const { batches } = plan;
  const shown = finding && repository.reader.withheld(finding.file) === undefined ? finding : undefined;
  const batch =
    batches.find(({ files }) => files.some(({ path }) => path === shown?.file || text.includes(path))) ?? batches[0];
  const briefing = await briefOn(prepared, batch?.files ?? []);

  const seen = codeIn(briefing.prefix.material);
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
        occurrencesOf(reading, squashLines(seen)).length > 0 || squash(shown?.evidence ?? "").includes(reading),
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

  // A thread about a withheld file quotes it, as may an answer that was given before the file was withheld.
  const posts = (finding && !shown ? [] : thread)
    .slice(-MAX_POSTS)
    .map(({ author, body }) => `${author}: ${clip(withoutHiddenText(body), MAX_POST_CHARS)}`);
  const asked = [
    section("The thread so far", posts),
    section("The question", clip(withoutHiddenText(text), MAX_POST_CHARS)),
  ];
  const specs = options.structured_output === "json" ? [] : [submit, ...tools].map(specOf);
  const stage = {
    name: "reply",
    prompt: "answer",
    submit,
    model: "review",
    tools: { from: "lookUps", share: 1 },
    outputShare: 1 / 4,
  } as const;
  const values = {
    finding: shown ? `It is about this finding of yours:\n${statementOf(shown)}` : "",
    question: untrusted(asked.filter(Boolean).join("\n\n")),
  };
  const prefix = { ...briefing.prefix, tools: specs };
  const outcome = await ask(model, { ...briefing, prefix, lookUps: tools }, stage, { label: "question", values });
  if (outcome.kind === "failed" && outcome.error.code !== "MODEL_NO_ANSWER") throw outcome.error;
  const reply = outcome.kind === "submitted" && outcome.value.decision === "reply" ? outcome.value.reply : undefined;
  return { text: clip(reply?.trim() ?? UNGROUNDED, MAX_ANSWER_CHARS), usage: sumUsage(gateway.spent) };
}
