import { z } from "zod/v3";
import { shortOutputTokens } from "../model/allowance.js";
import type { ModelAccess } from "../model/gateway.js";
import { runStage } from "../model/stage.js";
import { problemsOf, specOf, type Submission } from "../model/submission.js";
import { untrusted } from "../model/untrusted.js";
import type { Post } from "../ports/forge.js";
import { clean } from "./clean.js";
import type { Discussion } from "./discussion.js";
import { MAX_REPLY_CHARS, problemsOfQuotes, problemsOfReply } from "./standards.js";

export type Draft =
  | { kind: "reply"; text: string }
  | { kind: "declined"; reason: string }
  /** The model wrote a reply that may not be posted. */
  | { kind: "rejected"; problems: string[] };

const input = z.object({
  decision: z.enum(["reply", "skip"]),
  reply: z.string().nullish().describe(`For a reply: plain prose of at most ${MAX_REPLY_CHARS} characters.`),
  evidence: z.array(z.string()).nullish().describe("For a reply: one to three literal quotes from the issue."),
  skipReason: z.string().nullish().describe("For a skip: why, in one sentence."),
});

function submission(texts: readonly string[]): Submission<Draft> {
  return {
    name: "submit_reply",
    description: "Reply to the issue, or stay silent.",
    input,
    read(given) {
      const parsed = input.safeParse(given);
      if (!parsed.success) return { problems: problemsOf(parsed.error) };
      const { decision, reply, evidence, skipReason } = parsed.data;
      if (decision === "skip") return { value: { kind: "declined", reason: skipReason?.trim() ?? "" }, problems: [] };
      const text = reply?.trim() ?? "";
      const problems = [
        ...problemsOfReply(text, texts).map((problem) => `reply: ${problem}`),
        ...problemsOfQuotes(evidence ?? [], texts).map((problem) => `evidence: ${problem}`),
      ];
      return { value: problems.length === 0 ? { kind: "reply", text } : { kind: "rejected", problems }, problems };
    },
  };
}

/** Asks the model. It throws when the model gave no answer at all, since that is not the same as having nothing to add. */
export async function draftReply({ title, opening, comments }: Discussion, model: ModelAccess): Promise<Draft> {
  const { gateway, prompts, options } = model;
  const who = ({ author = "a deleted account", byBot }: Post): string =>
    `${author}${byBot ? " (a bot)" : author === opening.author ? " (the reporter)" : ""}`;
  const parts = [
    { heading: "Title", text: title },
    { heading: `Opened by ${who(opening)}`, text: opening.body },
    ...comments.map((comment) => ({ heading: `Comment by ${who(comment)}`, text: comment.body })),
  ].map(({ heading, text }) => ({ heading, text: clean(text) }));

  const submit = submission(parts.map(({ text }) => text));
  const prefix = {
    system: prompts.render("issue-reply", { maxChars: MAX_REPLY_CHARS }),
    tools: options.structured_output === "json" ? [] : [specOf(submit)],
    material: parts.map(({ heading, text }) => `${heading}:\n${untrusted(text)}`).join("\n\n"),
    context: [],
  };
  const outcome = await runStage(gateway, prefix, {
    stage: "reply",
    label: "issue",
    model: gateway.models.review,
    instruction: "That is the whole issue. Decide whether you have something to add.",
    submit,
    maxOutputTokens: shortOutputTokens(options),
  });
  if (outcome.kind === "failed") throw outcome.error;
  return outcome.value;
}
