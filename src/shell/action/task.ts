import { readResults, writeResult } from "../../adapters/files/results.js";
import type { ForgeName } from "../../adapters/forge/locate.js";
import { createForge, type ForgeSettings } from "../../adapters/index.js";
import {
  type IssueTrigger,
  type Outcome,
  replyToIssue,
  resolveOptions,
  runOnPullRequest,
  type RunRequest,
  type Trigger,
} from "../../core/index.js";
import { wire } from "../wiring.js";
import type { Runner } from "./runner.js";

/** Connects to the host, and has the core do what the event asked. */
export async function runTask(
  trigger: Trigger | IssueTrigger,
  request: RunRequest,
  { run, ...place }: Runner,
  { forge: name, token, ...own }: Parameters<typeof wire>[0] & Pick<ForgeSettings, "token"> & { forge: ForgeName },
): Promise<Outcome> {
  const sharedToken = (): Promise<string | undefined> => Promise.resolve(resolveOptions(request.given).config_token);
  const forge = await createForge(name, { ...place, token, sharedToken, clock: own.clock });
  const ports = { ...wire(own), forge, results: { run, write: writeResult, read: readResults } };
  return "pullNumber" in trigger ? runOnPullRequest(trigger, request, ports) : replyToIssue(trigger, request, ports);
}
