import { z } from "zod/v3";
import { type BatchResult, joinResults } from "../domain/report/analysis.js";
import { claimOf, type Finding } from "../domain/report/finding.js";
import type { Decision } from "../domain/decision.js";
import { plural } from "../domain/text/lines.js";
import { decisionLine } from "../guidance/decisions.js";
import { submissionOf } from "../model/submission.js";
import { headlineOf, mostImportant, section } from "./brief/overview.js";
import { ask, ownBriefing, type Stage } from "./brief/stage.js";
import { commentLine, commentsOn } from "./brief/team.js";
import type { Plan, Prepared } from "./prepare/prepare.js";

/** The most important findings are compared. Any others stand as they are. */
const MAX_FINDINGS = 50;

const number = z.coerce.number();
const matches = z.object({
  decided: z.array(z.object({ finding: number, decision: number })).default([]),
  said: z.array(z.object({ finding: number, comment: number })).default([]),
});

const matchStage: Stage<z.infer<typeof matches>> = {
  name: "match",
  prompt: "match",
  submit: submissionOf("submit_matches", "Finish a comparison.", matches),
  model: "verify",
  outputShare: 1 / 4,
};

function numbered(lines: readonly string[]): string[] {
  return lines.map((line, index) => `${index + 1}. ${line}`);
}

/** A decision would dismiss every place of a shared cause, so its scope must take in each of them. */
function decisionsFor({ decisionsOn }: Plan, finding: Finding): Decision[] {
  const text = [finding.title, claimOf(finding), finding.evidence].join("\n");
  const elsewhere = (finding.sameCause ?? []).map(({ file }) => decisionsOn([file], text));
  return decisionsOn([finding.file], text).filter((decision) => elsewhere.every((found) => found.includes(decision)));
}

/**
 * Compares new findings with what people have said. One that a decision of the team's settles is dismissed in that
 * decision's name. One that a person has raised stays open, and gets no thread of its own. If it fails, all stand.
 */
export async function setAside(prepared: Prepared, results: BatchResult[]): Promise<BatchResult[]> {
  const { plan, repository, model } = prepared;
  const compared = mostImportant(prepared, results, MAX_FINDINGS)
    .map((finding) => ({
      finding,
      decisions: decisionsFor(plan, finding),
      comments: commentsOn(plan, repository, [finding.file]),
    }))
    .filter(({ decisions, comments }) => decisions.length + comments.length > 0);
  if (!model || compared.length === 0) return results;

  const decisions = [...new Set(compared.flatMap((each) => each.decisions))];
  const comments = [...new Set(compared.flatMap((each) => each.comments))];
  const statements = compared.map(({ finding }) => `${headlineOf(finding)}\n${claimOf(finding)}`);
  const data = [
    section("Findings", numbered(statements)),
    section("Decisions", numbered(decisions.map(decisionLine))),
    section("Comments", numbered(await Promise.all(comments.map((comment) => commentLine(repository, comment))))),
  ];
  const briefing = ownBriefing(model, matchStage, "reader-system", data);
  const outcome = await ask(model, briefing, matchStage, { label: plural(compared.length, "finding") });
  if (outcome.kind === "failed") {
    const message = `The findings were not compared with people's comments and the team's decisions (${outcome.error.code}).`;
    return [...results, joinResults(0, [{ notices: [{ code: "MATCH_FAILED", level: "info", message }] }])];
  }

  const changed = new Map<Finding, Finding>();
  for (const match of outcome.value.said) {
    const [entry, comment] = [compared[match.finding - 1], comments[match.comment - 1]];
    if (!entry || !comment || !entry.comments.includes(comment)) continue;
    changed.set(entry.finding, { ...entry.finding, raisedBy: { author: comment.author, url: comment.url } });
  }
  for (const match of outcome.value.decided) {
    const [entry, decision] = [compared[match.finding - 1], decisions[match.decision - 1]];
    // The model may pair a finding only with a decision that was found for it, so a decision's scope holds.
    if (!entry || !decision || !entry.decisions.includes(decision)) continue;
    const { id, author, url, text } = decision;
    changed.set(entry.finding, {
      ...entry.finding,
      state: "dismissed",
      stateReason: text,
      setAsideBy: { id, author, url },
    });
  }
  return results.map((result) => ({ ...result, findings: result.findings.map((each) => changed.get(each) ?? each) }));
}
