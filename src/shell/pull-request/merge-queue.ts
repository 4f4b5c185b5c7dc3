import { readGate } from "../../adapters/forge/github/conversation/statuses.js";
import { makeWrite } from "../../adapters/forge/github/conversation/write.js";
import { hasCode } from "../../core/domain/errors.js";
import { describeGate, statusContext } from "../../core/pull-request/reconcile/commit-status.js";
import { standingReport } from "../../core/pull-request/reconcile/standing.js";
import type { Write } from "../../core/pull-request/reconcile/write.js";
import { converge } from "./converge.js";
import { type Outcome, reviewed } from "./outcome.js";
import { consequencesOf } from "./shortfall.js";
import { dismissalsOn, type Visit } from "./visit.js";

/** Gives the merge queue's commit the gate of the pull request's head. */
export async function carryGate(visit: Visit, sha: string): Promise<Outcome> {
  const { github, pull, options } = visit;
  const outcome = await gateAtHead(visit);
  const failOn = outcome.report?.setup.failOn ?? options.fail_on;
  if (failOn === "none" || options.dry_run || options.mode === "analyze") return outcome;

  const context = statusContext(options.review_id);
  const status: Write = { kind: "set_status", sha, context, gate: outcome.gate, description: outcome.message };
  const shortfall = await converge(visit.job.clock, {
    plan: () => [status],
    make: (write) => makeWrite(github, pull, write),
    reread: () => Promise.resolve(),
  });
  return { ...outcome, ...consequencesOf(shortfall) };
}

async function gateAtHead(visit: Visit): Promise<Outcome> {
  const { github, pull, options, existing, workspace } = visit;
  const last = existing.state?.report.subject;
  // Under another merge base the same head is another change, and its commit status is as stale as the summary.
  const retargeted = last?.headSha === pull.headSha && last.baseSha !== workspace.pr.change.baseSha;
  const stored = existing.state?.abridged === false && !retargeted ? existing.state.report : undefined;
  if (stored?.subject.headSha === pull.headSha) {
    const setup = options.fail_on === "none" ? stored.setup : { ...stored.setup, failOn: options.fail_on };
    const report = standingReport({ ...stored, setup }, existing, await dismissalsOn(visit, existing));
    return reviewed(report, describeGate(report));
  }
  if (options.fail_on === "none") return { status: "skipped", gate: "pass", message: "There is no gate to carry over" };
  if (retargeted) return { status: "partial", gate: "pending", message: "The base has changed since the last review" };

  // A review with nothing to say leaves a commit status and no summary.
  const gate = await readGate(github, pull, statusContext(options.review_id)).catch((error: unknown) => {
    if (hasCode(error, "GITHUB_FORBIDDEN")) return "pending" as const;
    throw error;
  });
  return gate === "pending"
    ? { status: "partial", gate, message: "The pull request's head has no finished review" }
    : { status: "skipped", gate, message: "Carried over from the pull request's head" };
}
