import { bundledTree } from "../../adapters/bundled-tree.js";
import { writeAccess } from "../../adapters/forge/github/conversation/permission.js";
import { publishReply, readIssue } from "../../adapters/forge/github/issue.js";
import { openTrusted } from "../../adapters/forge/github/trusted.js";
import { refusalOf, runRefused } from "../../core/pull-request/authority.js";
import type { WorkflowEvent } from "../../core/pull-request/trigger.js";
import { InquestError, toInquestError } from "../../core/domain/errors.js";
import { decideReply } from "../../core/issue-reply/decide.js";
import type { Drafter } from "../../core/issue-reply/draft.js";
import { issueTriggerOf } from "../../core/issue-reply/trigger.js";
import { Gateway } from "../../core/model/gateway.js";
import { loadPrompts } from "../../core/model/prompts.js";
import { sumUsage } from "../../core/model/usage.js";
import { resolveOptions } from "../../core/domain/options/resolve.js";
import type { Options } from "../../core/domain/options/schema.js";
import { loadOptions } from "../options.js";
import { modelFor } from "../ports.js";
import { clientFor, type Job } from "../pull-request/job.js";
import type { Outcome } from "../pull-request/outcome.js";

/** `task: issue_reply`. A failure before the issue is read is thrown. */
export async function replyToIssue(job: Job, event: WorkflowEvent): Promise<Outcome> {
  const given = resolveOptions(job.given);
  if (given.mode !== "full") {
    throw new InquestError("OPTION_INVALID", `task issue_reply has no mode ${given.mode}.`, "Leave mode out.");
  }
  const trigger = issueTriggerOf(event, given.issue_number);
  if (trigger.kind === "ignored") return noReply(trigger.reason);

  const trusted = await openTrusted(clientFor(job, given), job.repository, given.config_ref);
  const options = await loadOptions(job.given, trusted);
  const github = clientFor(job, options);
  const authority = { options, author: undefined, canWrite: writeAccess(github, job.repository) };
  const refusal = await refusalOf(trigger.actors, authority);
  if (refusal !== undefined) throw runRefused(refusal);

  const address = { ...job.repository, number: trigger.number };
  let drafter: Drafter | undefined;
  const spent = (): Pick<Outcome, "usage" | "notices"> => ({
    usage: sumUsage(drafter?.gateway.spent ?? []),
    notices: drafter?.gateway.notices(),
  });
  try {
    const decision = await decideReply(options.review_id, {
      readIssue: () => readIssue(github, address),
      redactor: job.redactor,
      openModel: async () => (drafter = await openModel(job, options)),
    });
    if (decision.kind === "skip") return { ...noReply(decision.reason), ...spent() };
    if (!options.dry_run) await publishReply(github, address, decision);
    const done = options.dry_run ? "A dry run did not post this reply to" : "Replied to";
    return {
      status: "complete",
      gate: "pass",
      message: `${done} issue ${address.number}: ${decision.text}`,
      ...spent(),
    };
  } catch (error) {
    return { status: "failed", gate: "fail", message: "No reply was made.", error: toInquestError(error), ...spent() };
  }
}

function noReply(reason: string): Outcome {
  return { status: "skipped", gate: "pass", message: `No reply: ${reason}.` };
}

async function openModel({ redactor, clock, startedAt, signal }: Job, options: Options): Promise<Drafter> {
  const llm = modelFor(options, clock);
  if (!llm) {
    throw new InquestError("API_KEY_MISSING", "a reply needs a model, and no key was given.", "Set the api_key input.");
  }
  const gateway = new Gateway({ llm, options, redactor, clock, startedAt, signal });
  return { gateway, options, prompts: await loadPrompts(bundledTree()) };
}
