import pLimit from "p-limit";
import { lineOn } from "../core/domain/diff/change.js";
import type { Finding } from "../core/domain/report/finding.js";
import { oncePerKey } from "../core/domain/text/memoise.js";
import { sumUsage } from "../core/model/usage.js";
import type { ReviewPorts, ReviewRequest } from "../core/ports/review.js";
import { placeOf, type Places } from "../core/repository/place.js";
import { investigate } from "../core/steps/investigate/investigate.js";
import { failureAmong } from "../core/steps/investigate/panel.js";
import type { Batch } from "../core/steps/prepare/batches.js";
import { type Plan, prepare } from "../core/steps/prepare/prepare.js";
import { briefOn } from "../core/steps/schedule/stages.js";
import type { Case, Label } from "./case.js";
import type { Ruling, Work } from "./trial.js";

/** A label as the reviewer would have submitted it. Nothing in it tells whether it was accepted. */
async function findingOf(places: Places, label: Label): Promise<Finding | undefined> {
  const document = await places.documents.open(label.file, label.side);
  if (document.lines[label.line - 1] === undefined) return undefined;
  const span = { line: label.line, endLine: Math.min(label.endLine, document.lines.length) };
  return {
    ...(await placeOf(places, label.file, label.side, document, span)),
    kind: "general",
    category: "logic",
    severity: "major",
    title: "A reviewer's comment",
    description: label.note,
    suggestion: "",
    confidence: 1,
    source: "model",
    state: "open",
    votes: [],
  };
}

/** The batch that shows the label's lines, or else its file, or else the first. */
function batchOf({ batches }: Plan, { file, side, line }: Label): Batch | undefined {
  const showing = batches.filter(({ files }) => files.some(({ path }) => path === file));
  const reaches = ({ files }: Batch): boolean =>
    files.some(
      ({ path, hunks }) => path === file && hunks.some(({ lines }) => lines.some((at) => lineOn(side, at) >= line)),
    );
  return showing.find(reaches) ?? showing.at(-1) ?? batches[0];
}

/** Puts a case's accepted and rejected comments to the refuters of the real pipeline, with no reviewer before them. */
export async function examineLabels(labelled: Case, request: ReviewRequest, ports: ReviewPorts): Promise<Work> {
  const prepared = await prepare(request, ports);
  const { plan, repository, model } = prepared;
  if (!model) throw new Error("The verifier has no model");
  const briefingOf = oncePerKey((batch: Batch) => briefOn(prepared, batch.files));
  const problems = new Set<string>();

  const rule = async (label: Label): Promise<Ruling> => {
    const [finding, batch] = [await findingOf(repository, label), batchOf(plan, label)];
    if (!finding || !batch) return { outcome: "undecided", reason: "Its lines cannot be shown.", votes: [] };
    const briefed = { label: `${label.file}:${label.line}`, briefing: await briefingOf(batch) };
    const verified = await investigate(model, repository, briefed, [finding], ports.progress);
    const [refuted] = verified.dropped;
    if (refuted) return { outcome: "refuted", reason: refuted.reason, votes: refuted.finding?.votes ?? [] };
    const votes = verified.findings.flatMap((kept) => kept.votes);
    const failure = failureAmong(votes);
    if (failure === undefined) return { outcome: "kept", reason: votes[0]?.reason ?? "", votes };
    problems.add(failure);
    return { outcome: "undecided", reason: failure, votes };
  };

  const limit = pLimit(request.options.concurrency);
  const [accepted, rejected] = await Promise.all([
    limit.map(labelled.accepted, rule),
    limit.map(labelled.rejected, rule),
  ]);
  return {
    status: problems.size > 0 ? "partial" : "complete",
    problems: [...problems],
    usage: sumUsage(model.gateway.spent),
    rulings: { accepted, rejected },
  };
}
