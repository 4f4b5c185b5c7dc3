import { createGitHub, type GitHub, type RepositoryName } from "../../adapters/forge/github/client.js";
import type { GivenOptions } from "../../core/domain/options/resolve.js";
import type { Options } from "../../core/domain/options/schema.js";
import type { Clock } from "../../core/ports/clock.js";
import type { Progress } from "../../core/ports/review.js";
import type { Redactor } from "../../core/ports/secrets.js";
import type { Run } from "../../core/pull-request/result-file.js";

/** What a shell knows before anything is asked of GitHub. */
export interface Job {
  /** Inputs or flags, without the configuration file. */
  given: GivenOptions;
  repository: RepositoryName;
  apiUrl: string;
  graphqlUrl?: string;
  redactor: Redactor;
  clock: Clock;
  /** Milliseconds since the epoch. */
  startedAt: number;
  signal: AbortSignal;
  progress: Progress;
  tempDir?: string;
  /** Absent outside a workflow. */
  run?: Pick<Run, "runId" | "runAttempt" | "actor">;
  /** Without a key the rules run alone, as they always do on a fork. Otherwise a missing key is an error. */
  keyOptional: boolean;
  /** The user asked for a review without a model. */
  modelDeclined?: boolean;
}

export function deadlineOf({ startedAt }: Job, options: Options): number {
  return startedAt + options.timeout_minutes * 60_000;
}

export function clientFor(job: Job, options: Options): GitHub {
  const { apiUrl, graphqlUrl, clock, signal } = job;
  const deadline = deadlineOf(job, options);
  return createGitHub({ token: options.github_token, apiUrl, graphqlUrl, clock, signal, deadline });
}
