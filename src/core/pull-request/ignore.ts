// The pushes that a team has chosen not to have reviewed. Someone who asks for a review still gets one.
import { matcherOf } from "../domain/paths/globs.js";
import { gateSetupOf, hasGate } from "../domain/gate.js";
import { clip } from "../domain/text/lines.js";
import { refusalOf, sameLogin } from "./commands/authority.js";
import { addressOf } from "./commands/command.js";
import { converge } from "./converge.js";
import { type Outcome, skipped } from "./outcome.js";
import type { PullRun } from "./pull-run.js";
import { statusWrite } from "./reconcile/commit-status.js";
import type { Trigger } from "./trigger.js";

const MAX_NAME_CHARS = 40;

/**
 * How the run ends, if its push is not to be reviewed. An author can add a label, name a branch and pause, so those
 * leave the gate pending. Only `ignore_authors`, which the team alone decides, passes it.
 */
export async function ignoring(run: PullRun, trigger: Trigger): Promise<Outcome | undefined> {
  const { options, pull, existing } = run;
  // What is known of this very head is never replaced by less.
  if (trigger.kind !== "push" || existing.state?.report.subject.headSha === pull.headSha) return undefined;
  if (existing.overrides.some(({ headSha }) => headSha === pull.headSha)) return undefined;

  const isGated = hasGate(gateSetupOf(options));
  const isListed = (login: string): boolean => options.ignore_authors.some((each) => sameLogin(each, login));
  // Whoever pushes to a bot's branch must not pass under the bot's name, then or at the bot's next push.
  const isAllTheirs = isListed(trigger.pusher ?? pull.author) && !existing.summary;
  if (isListed(pull.author) && (isAllTheirs || !isGated)) {
    const message = `Not reviewed: ${pull.author} is in ignore_authors.`;
    return { status: "skipped", gate: "pass", message, ignored: true };
  }
  const reason = await reasonToWait(run);
  return reason === undefined ? undefined : { ...skipped(reason, options), ignored: true };
}

async function reasonToWait({ options, pull, existing, authority }: PullRun): Promise<string | undefined> {
  const address = addressOf(options.review_id);
  for (const { by, command } of existing.commands) {
    if ((command.verb !== "pause" && command.verb !== "resume") || (await refusalOf([by], authority))) continue;
    if (command.verb === "resume") break;
    return `Not reviewed: ${by} paused reviews. "${address} resume" starts them again.`;
  }
  const listed = (what: string, name: string, option: string): string =>
    `Not reviewed: the ${what} ${clip(name, MAX_NAME_CHARS)} is in ${option}. "${address} review" reviews it.`;
  const label = pull.labels?.find((name) =>
    options.ignore_labels.some((each) => each.toLowerCase() === name.toLowerCase()),
  );
  if (label !== undefined) return listed("label", label, "ignore_labels");
  // In .gitignore, `main` would also match `fix/main`.
  const isIgnored = matcherOf(options.ignore_branches.map((pattern) => pattern.replace(/^(!?)\/?/, "$1/")));
  const branch = [pull.baseRef, pull.headRef].find((name) => name !== undefined && isIgnored(name));
  return branch && listed("branch", branch, "ignore_branches");
}

/** Puts the reason in the commit status, where there is a gate. */
export async function showIgnored(run: PullRun, outcome: Outcome): Promise<Outcome> {
  const { options, pull } = run;
  if (!hasGate(gateSetupOf(options)) || options.dry_run || options.mode === "analyze") return outcome;
  const status = statusWrite(options.review_id, pull.headSha, outcome.gate, outcome.message);
  const { notices, error } = await converge(run, { plan: () => [status] });
  return { ...outcome, notices, error };
}
