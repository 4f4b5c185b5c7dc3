// A reply to a finding: what kind of reply it is, and whether the code bears out an objection.
import { z } from "zod/v3";
import { InquestError } from "../../domain/errors.js";
import { claimOf, type Finding, isSecret } from "../../domain/report/finding.js";
import { isReproduced } from "../../domain/report/proof.js";
import type { Ruling } from "../../domain/response.js";
import { submissionOf } from "../../model/submission.js";
import { untrusted } from "../../model/untrusted.js";
import { section } from "../brief/overview.js";
import { ask, ownBriefing, type Stage } from "../brief/stage.js";
import { oneOf } from "../hunt/drafts.js";
import { investigateStage } from "../investigate/investigate.js";
import { failureAmong, Panel, statementOf } from "../investigate/panel.js";
import { briefingFor, type Responding, threadText } from "./remark.js";

const reading = z.object({ kind: oneOf(["objection", "question", "other"]) });

export type ReplyKind = z.infer<typeof reading>["kind"];

const readingStage: Stage<z.infer<typeof reading>> = {
  name: "read",
  prompt: "read-reply",
  submit: submissionOf("submit_kind", "Finish reading a reply.", reading),
  model: "verify",
  outputShare: 1 / 8,
};

/** For when no model can say. An objection is the safe guess, since only code can bear one out. */
function guessKind(text: string): ReplyKind {
  const prose = text.replace(/```[^]*?```|`[^`\n]*`|https?:\/\/\S+/g, "").trim();
  if (prose.startsWith("@")) return "other";
  if (/[?？؟]/.test(prose)) return "question";
  return /^(?:thank|thx|good catch|nice catch|fixed|done|will fix|ok\b|\P{L}*$)/iu.test(prose) ? "other" : "objection";
}

/** Most replies are thanks, so this call is given the thread and no code. */
export async function readReply(responding: Responding): Promise<ReplyKind> {
  const { model, remark } = responding;
  // People who talk about a withheld file quote it, and most of that talk is not meant for Inquest.
  if (responding.withheld) return guessKind(remark.body);
  const { finding } = remark;
  const data = [
    section("The finding", finding ? [finding.title, claimOf(finding)] : []),
    await threadText(responding, "The reply"),
  ];
  const briefing = ownBriefing(model, readingStage, "reader-system", data);
  const outcome = await ask(model, briefing, readingStage, { label: "reply" });
  if (outcome.kind === "submitted") return outcome.value.kind;
  if (outcome.error.code !== "MODEL_NO_ANSWER") throw outcome.error;
  return guessKind(remark.body);
}

/**
 * Puts an objection to investigators. As with any refutation, it takes a strict majority, each with a quote of code that
 * exists, so nobody's word alone withdraws a finding.
 */
export async function hearObjection(responding: Responding, finding: Finding): Promise<Ruling> {
  const { model, repository, withheld } = responding;
  if (withheld || isSecret(finding)) return { withdrawn: false };
  const size = Math.max(model.options.verify_votes, 1);
  const { command, output } = finding.proof ?? {};
  const reproduction = isReproduced(finding)
    ? section("A test that was run reproduces it", [command ?? "", output ?? ""])
    : "";
  const { refuted, votes } = await new Panel(model, repository, await briefingFor(responding)).decide({
    stage: { ...investigateStage, prompt: "objection", tools: { from: "lookUps", share: 1 / 2 } },
    label: `objection to ${finding.id}`,
    values: {
      finding: statementOf(finding),
      thread: untrusted(reproduction, await threadText(responding, "The objection")),
    },
    sides: ["head", "base"],
    votes: size,
  });
  if (refuted) return { withdrawn: true, grounds: votes.find(({ outcome }) => outcome === "refuted") };

  // An objection is heard once, so failed calls must not be what decides it.
  const failure = failureAmong(votes);
  const against = votes.filter(({ outcome }) => outcome === "upheld" || outcome === "unproven");
  if (failure !== undefined && against.length < size / 2) {
    throw new InquestError("MODEL_UNAVAILABLE", "the objection could not be investigated.", failure);
  }
  const upheld = against.filter(({ outcome }) => outcome === "upheld");
  return { withdrawn: false, grounds: upheld.find(({ confirmed }) => confirmed) ?? upheld[0] ?? against[0] };
}
