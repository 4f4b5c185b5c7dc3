import { InquestError, toInquestError } from "../domain/errors.js";
import { resolveOptions } from "../domain/options/resolve.js";
import type { Options } from "../domain/options/schema.js";
import { Gateway, type ModelAccess } from "../model/gateway.js";
import { loadPrompts } from "../model/prompts.js";
import { sumUsage } from "../model/usage.js";
import { authorityOn, refusalOf, runRefused } from "../pull-request/commands/authority.js";
import type { Outcome } from "../pull-request/outcome.js";
import { forgeInTime, type RunPorts, type RunRequest } from "../pull-request/pull-run.js";
import { loadOptions } from "../repository/config-file.js";
import { decideReply } from "./decide.js";

export type IssueTrigger =
  /** Every one of `actors` must be allowed to start the run. Anyone may open an issue or comment on one. */
  { kind: "issue"; number: number; actors: string[] } | { kind: "ignored"; reason: string };

/** `task: issue_reply`. A failure before the issue is read is thrown. */
export async function replyToIssue(trigger: IssueTrigger, request: RunRequest, ports: RunPorts): Promise<Outcome> {
  if (trigger.kind === "ignored") return noReply(trigger.reason);

  const given = resolveOptions(request.given);
  const early = forgeInTime(request, ports, given);
  const options = await loadOptions(request.given, await early.openTrusted(given.config_ref), early);
  const forge = forgeInTime(request, ports, options);
  const { issues } = forge;
  if (!issues) return noReply(`${forge.name} has no issues`);
  const refusal = await refusalOf(trigger.actors, authorityOn(forge, options));
  if (refusal !== undefined) throw runRefused(refusal);

  let model: ModelAccess | undefined;
  const spent = (): Pick<Outcome, "usage" | "notices"> => ({
    usage: sumUsage(model?.gateway.spent ?? []),
    notices: model?.gateway.notices(),
  });
  try {
    const decision = await decideReply(options.review_id, {
      readIssue: () => issues.read(trigger.number),
      redactor: ports.redactor,
      openModel: async () => (model = await openModel(request, ports, options)),
    });
    if (decision.kind === "skip") return { ...noReply(decision.reason), ...spent() };
    if (!options.dry_run) await issues.comment(trigger.number, decision);
    const done = options.dry_run ? "A dry run did not post this reply to" : "Replied to";
    return {
      status: "complete",
      gate: "pass",
      message: `${done} issue ${trigger.number}: ${decision.text}`,
      ...spent(),
    };
  } catch (error) {
    return { status: "failed", gate: "fail", message: "No reply was made.", error: toInquestError(error), ...spent() };
  }
}

function noReply(reason: string): Outcome {
  return { status: "skipped", gate: "pass", message: `No reply: ${reason}.` };
}

async function openModel({ startedAt }: RunRequest, ports: RunPorts, options: Options): Promise<ModelAccess> {
  const { redactor, clock, signal } = ports;
  const llm = ports.modelFor(options);
  if (!llm) {
    throw new InquestError("API_KEY_MISSING", "a reply needs a model, and no key was given.", "Set the api_key input.");
  }
  const gateway = new Gateway({ llm, options, redactor, clock, startedAt, signal });
  return { gateway, options, prompts: await loadPrompts(ports.bundled) };
}
