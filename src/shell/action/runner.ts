// What the runner tells a step.
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { getInput } from "@actions/core";
import type { RepositoryName } from "../../adapters/github/client.js";
import type { WorkflowEvent } from "../../core/conversation/trigger.js";
import { InquestError, messageOf } from "../../core/errors.js";
import { fileOptions, runOptions, secretOptions } from "../../core/options/schema.js";

export interface Runner {
  event: WorkflowEvent;
  repository: RepositoryName;
  apiUrl: string;
  graphqlUrl?: string;
  run: { runId: string; runAttempt: string; actor: string };
  tempDir: string;
}

/** By option name. An input that was not set is blank. */
export function readInputs(): Record<string, string> {
  const names = Object.keys({ ...secretOptions, ...runOptions, ...fileOptions });
  return Object.fromEntries(names.map((name) => [name, getInput(name)]));
}

export function readRunner(env: NodeJS.ProcessEnv): Runner {
  const [owner, repo] = env.GITHUB_REPOSITORY?.split("/") ?? [];
  const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_ACTOR: actor } = env;
  if (!owner || !repo || !name || !path) throw notAWorkflow("the runner's variables are missing");
  return {
    event: { name, payload: readPayload(path), actor, triggeringActor: env.GITHUB_TRIGGERING_ACTOR || undefined },
    repository: { owner, repo },
    apiUrl: env.GITHUB_API_URL || "https://api.github.com",
    graphqlUrl: graphqlUrlOf(env),
    run: { runId: env.GITHUB_RUN_ID ?? "", runAttempt: env.GITHUB_RUN_ATTEMPT ?? "1", actor: actor ?? "" },
    tempDir: env.RUNNER_TEMP || tmpdir(),
  };
}

/** `act` leaves this at github.com when only GITHUB_API_URL is set, and the token must not go to another host. */
function graphqlUrlOf({ GITHUB_GRAPHQL_URL: graphql, GITHUB_API_URL: api }: NodeJS.ProcessEnv): string | undefined {
  return graphql && api && new URL(graphql).origin === new URL(api).origin ? graphql : undefined;
}

function readPayload(path: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw notAWorkflow(`the event cannot be read: ${messageOf(error)}`);
  }
}

function notAWorkflow(problem: string): InquestError {
  return new InquestError("EVENT_UNSUPPORTED", `${problem}.`, "Run this in a workflow, or use `inquest review`.");
}
