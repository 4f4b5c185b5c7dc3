// What the runner tells a step.
import { tmpdir } from "node:os";
import { getInput } from "@actions/core";
import type { WorkflowEvent } from "../../adapters/forge/github/events.js";
import type { ForgeSettings } from "../../adapters/index.js";
import { fileOptions, InquestError, messageOf, runOptions, secretOptions } from "../../core/index.js";

export interface Runner extends Pick<ForgeSettings, "repository" | "apiUrl" | "graphqlUrl"> {
  event: WorkflowEvent;
  run: { runId: string; runAttempt: string; actor: string };
  tempDir: string;
}

/** By option name. An input that was not set is blank. */
export function readInputs(): Record<string, string> {
  const names = Object.keys({ ...secretOptions, ...runOptions, ...fileOptions });
  return Object.fromEntries(names.map((name) => [name, getInput(name)]));
}

export async function readRunner(): Promise<Runner> {
  const { GITHUB_EVENT_PATH, GITHUB_TRIGGERING_ACTOR, RUNNER_TEMP } = process.env;
  try {
    if (!GITHUB_EVENT_PATH) throw new Error("GITHUB_EVENT_PATH is not set");
    // Loading the module reads the event, and may throw.
    const { context } = await import("@actions/github");
    const { eventName: name, payload, actor, apiUrl, graphqlUrl, runId, runAttempt } = context;
    return {
      event: { name, payload, actor, triggeringActor: GITHUB_TRIGGERING_ACTOR || undefined },
      repository: context.repo,
      apiUrl,
      // `act` leaves this at github.com when only GITHUB_API_URL is set, and the token must not go to another host.
      graphqlUrl: new URL(graphqlUrl).origin === new URL(apiUrl).origin ? graphqlUrl : undefined,
      run: { runId: String(runId), runAttempt: String(runAttempt), actor },
      tempDir: RUNNER_TEMP || tmpdir(),
    };
  } catch (error) {
    throw new InquestError(
      "EVENT_UNSUPPORTED",
      `the workflow's event cannot be read: ${messageOf(error)}.`,
      "Run this in a workflow, or use `inquest review`.",
    );
  }
}
