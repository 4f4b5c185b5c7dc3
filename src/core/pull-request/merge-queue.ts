import { gateSetupOf, hasGate } from "../domain/gate.js";
import { ForgeError } from "../ports/forge.js";
import { converge } from "./converge.js";
import { type Outcome, reviewed } from "./outcome.js";
import { dismissalsOn, type PullRun } from "./pull-run.js";
import { describeGate, statusContext, statusWrite } from "./reconcile/commit-status.js";
import { standingReport } from "./reconcile/standing.js";

/** Gives the merge queue's commit the gate of the pull request's head. */
export async function carryGate(run: PullRun, sha: string): Promise<Outcome> {
  const { options } = run;
  const outcome = await gateAtHead(run);
  if (!hasGate(outcome.report?.setup ?? gateSetupOf(options)) || options.dry_run || options.mode === "analyze")
    return outcome;

  const status = statusWrite(options.review_id, sha, outcome.gate, outcome.message);
  const { notices, unposted, error } = await converge(run, { plan: () => [status] });
  return { ...outcome, notices, unposted, error };
}

async function gateAtHead(run: PullRun): Promise<Outcome> {
  const { forge, pull, options, existing, workspace } = run;
  const isGated = hasGate(gateSetupOf(options));
  const last = existing.state?.report.subject;
  // Under another merge base the same head is another change, and its commit status is as stale as the summary.
  const retargeted = last?.headSha === pull.headSha && last.baseSha !== workspace.pr.change.baseSha;
  const stored = existing.state?.abridged === false && !retargeted ? existing.state.report : undefined;
  if (stored?.subject.headSha === pull.headSha) {
    const setup = isGated ? { ...stored.setup, ...gateSetupOf(options) } : stored.setup;
    const report = standingReport({ ...stored, setup }, existing, await dismissalsOn(run, existing));
    return reviewed(report, describeGate(report));
  }
  if (!isGated) return { status: "skipped", gate: "pass", message: "There is no gate to carry over" };
  if (retargeted) return { status: "partial", gate: "pending", message: "The base has changed since the last review" };

  // A review with nothing to say leaves a commit status and no summary.
  const gate = await forge.readGate(pull.headSha, statusContext(options.review_id)).catch((error: unknown) => {
    if (error instanceof ForgeError && error.kind === "forbidden") return "pending" as const;
    throw error;
  });
  return gate === "pending"
    ? { status: "partial", gate, message: "The pull request's head has no finished review" }
    : { status: "skipped", gate, message: "Carried over from the pull request's head" };
}
