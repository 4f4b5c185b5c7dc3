import { randomUUID } from "node:crypto";
import { type GivenOptions, resolveOptions } from "../domain/options/resolve.js";
import type { Options } from "../domain/options/schema.js";
import type { Notice } from "../domain/report/schema.js";
import { once } from "../domain/text/memoise.js";
import { timeExhausted } from "../model/allowance.js";
import { withTimeout } from "../ports/clock.js";
import { type Conversation, type Forge, ForgeError, type PullRequest } from "../ports/forge.js";
import type { Workspace } from "../ports/repository.js";
import type { ShellPorts } from "../ports/shell.js";
import { type Authority, authorityOn } from "./commands/authority.js";
import { configureRun, type RunConfiguration } from "./configuration.js";
import { Memory } from "./memory.js";
import { type Dismissals, standingDismissals } from "./reconcile/dismissals.js";
import { type Existing, findExisting } from "./reconcile/existing.js";
import { earlierFindings } from "./reconcile/prior.js";
import type { Charge } from "./reconcile/spending.js";
import type { ResultExchange } from "./result-file.js";

/** What a shell asks of a run, before anything is read from the forge. */
export interface RunRequest {
  /** Inputs or flags, without the configuration file. */
  given: GivenOptions;
  /** When the run's time began, in milliseconds since the epoch. */
  startedAt: number;
  /** Without a model the rules run alone, as they always may on a fork. Otherwise a missing key is an error. */
  keyOptional?: boolean;
  /** The user asked for a review without a model. */
  modelDeclined?: boolean;
  /** For the report of a review, such as why the shell gave it no model. */
  notices?: Notice[];
}

export interface RunPorts extends ShellPorts {
  forge: Forge;
  /** Only `mode: analyze` and `mode: publish` need it. */
  results?: ResultExchange;
}

/** One run on a pull request: what it was asked, and the pull request as it found it. */
export interface PullRun {
  request: RunRequest;
  ports: RunPorts;
  /** The given options, layered over the configuration file's. */
  options: Options;
  /** Held to this run's time limit and signal. */
  forge: Forge;
  pull: PullRequest;
  workspace: Workspace;
  configuration: RunConfiguration;
  existing: Existing;
  authority: Authority;
  /** What this run has cost so far. It grows with each model call, so it is known however the run ends. */
  charge: Charge;
  /** The team's decisions. They are read once, when they are first needed. */
  memory: () => Promise<Memory>;
}

/** A CI runner gives a cancelled step 7.5 seconds before it signals again. */
const GRACE_MS = 5000;

/** For what must be written even after a cancellation or the time limit, which stop the run's other requests. */
export function withGrace(run: PullRun): PullRun {
  const { forge, clock } = run.ports;
  return { ...run, forge: forge.within({ deadline: clock.now() + GRACE_MS }) };
}

/** For a request that the run can do without. `effect` tells the log what its failure means. */
export async function unlessForgeFails<T>(
  { ports }: PullRun,
  effect: string | undefined,
  request: Promise<T> | undefined,
): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    if (effect !== undefined) ports.progress?.(`${effect}: ${error.problem}`);
    return undefined;
  }
}

/** The forge, with no request going on past a cancellation or the time limit. */
export function forgeInTime(
  request: RunRequest,
  { forge, signal }: RunPorts,
  options = resolveOptions(request.given),
): Forge {
  return forge.within({ signal, deadline: deadlineOf(request, options) });
}

function deadlineOf({ startedAt }: RunRequest, options: Options): number {
  return startedAt + options.timeout_minutes * 60_000;
}

/** The pull request's files are at hand for as long as `use` runs. */
export async function withPullRun<T>(
  request: RunRequest,
  ports: RunPorts,
  { number, conversation }: { number: number; conversation: Conversation },
  use: (run: PullRun) => Promise<T>,
): Promise<T> {
  const { clock, signal } = ports;
  const given = resolveOptions(request.given);
  const pull = await forgeInTime(request, ports, given).readPullRequest(number);
  // This timer ends with the fetch, since the configuration that arrives with it may allow more time.
  const limit = { clock, ms: deadlineOf(request, given) - clock.now(), reason: timeExhausted(), signal };
  const workspace = await withTimeout(limit, (limited) =>
    ports.forge.within({ signal: limited }).openWorkspace(pull, given.config_ref),
  );
  try {
    const place = { given: request.given, pull, workspace, bundled: ports.bundled };
    const configuration = await configureRun({ ...place, forge: forgeInTime(request, ports, given) });
    const { options } = configuration;
    const forge = forgeInTime(request, ports, options);
    const existing = findExisting(conversation, options.review_id);
    const authority = authorityOn(forge, options, pull.author);
    const charge = { taskId: randomUUID(), usd: 0 };
    // A review at a terminal that posts nothing runs under a person's token.
    const memory = once(() => Memory.read(forge, { asGuest: options.dry_run }));
    return await use({
      request,
      ports,
      options,
      forge,
      pull,
      workspace,
      configuration,
      existing,
      authority,
      charge,
      memory,
    });
  } finally {
    await workspace.close();
  }
}

export function isOpen({ state, locked }: PullRequest): boolean {
  return state === "open" && !locked;
}

export async function readExisting({ forge, pull, options }: PullRun): Promise<Existing> {
  return findExisting(await forge.readConversation(pull.number), options.review_id);
}

export function dismissalsOn({ ports, options, authority }: PullRun, existing: Existing): Promise<Dismissals> {
  const redact = (text: string): Promise<string> => ports.redactor.redact(text);
  return standingDismissals(existing, earlierFindings(existing), { reviewId: options.review_id, authority, redact });
}
