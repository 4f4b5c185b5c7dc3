import { GitHubError } from "../../adapters/forge/github/client.js";
import type { Clock } from "../../core/ports/clock.js";
import type { Circumstances } from "../../core/pull-request/reconcile/reconcile.js";
import { keyOf, type Write } from "../../core/pull-request/reconcile/write.js";

const MAX_ROUNDS = 8;
const MAX_ATTEMPTS = 3;
/** A write that was answered with a 5xx can take a moment to show. */
const SETTLE_MS = 1000;

export const PERMISSIONS: Record<Write["kind"], string> = {
  create_summary: "pull-requests: write",
  update_summary: "pull-requests: write",
  delete_double: "pull-requests: write",
  record_cost: "pull-requests: write",
  create_review: "pull-requests: write",
  reply: "pull-requests: write",
  create_issue: "issues: write",
  resolve_thread: "contents: write",
  reopen_thread: "contents: write",
  set_status: "statuses: write",
};

export interface Target {
  /** The writes that are missing, as of the last read. */
  plan(refusals: Pick<Circumstances, "rejected" | "forbidden">): Write[];
  make(write: Write): Promise<unknown>;
  reread(): Promise<void>;
}

export interface FailedWrite {
  write: Write;
  error: GitHubError;
}

export interface Shortfall {
  /** The writes that are still missing, and of those that were forbidden, one for each permission. */
  failed: FailedWrite[];
  /** Why the last writes could not be read back, so that any which depend on them were not made. */
  unconfirmed?: GitHubError;
}

/**
 * Makes the planned writes, reads again, and repeats until the plan holds nothing new. A write is only ever repeated
 * after a read has shown that it did not land.
 */
export async function converge(clock: Clock, target: Target): Promise<Shortfall> {
  const ledger = new Ledger();
  let unconfirmed: GitHubError | undefined;
  for (let round = 0; round < MAX_ROUNDS && !unconfirmed; round++) {
    const writes = target.plan(ledger).filter((write) => ledger.isWorthTrying(write));
    if (writes.length === 0) break;
    const errors: (GitHubError | undefined)[] = [];
    for (const write of writes) {
      const error = ledger.denialOf(write) ?? (await failureOf(target.make(write)));
      ledger.record(write, error);
      errors.push(error);
    }
    if (errors.some((error) => error?.code === "CANCELLED" || error?.code === "TIME_EXHAUSTED")) break;
    if (errors.some((error) => error?.code === "GITHUB_UNAVAILABLE")) await clock.sleep(SETTLE_MS);
    const changed = writes.some(
      ({ kind }, index) => kind !== "set_status" && errors[index]?.code !== "GITHUB_FORBIDDEN",
    );
    if (changed) unconfirmed = await failureOf(target.reread());
  }
  const missing = target.plan(ledger).flatMap((write) => ledger.failureOf(write) ?? []);
  const failed = [...ledger.denials.values(), ...missing.filter(({ error }) => error.code !== "GITHUB_FORBIDDEN")];
  return { failed, unconfirmed };
}

/** What has become of each write in this run. */
class Ledger {
  readonly rejected = new Set<string>();
  readonly forbidden = new Set<string>();
  /** The first refusal for each permission. */
  readonly denials = new Map<string, FailedWrite>();
  private readonly tried = new Map<string, { attempts: number; error?: GitHubError }>();

  isWorthTrying(write: Write): boolean {
    const tried = this.tried.get(keyOf(write));
    return !tried || (tried.error?.code === "GITHUB_UNAVAILABLE" && tried.attempts < MAX_ATTEMPTS);
  }

  /** One refusal speaks for every write that needs the same permission. */
  denialOf(write: Write): GitHubError | undefined {
    return this.denials.get(PERMISSIONS[write.kind])?.error;
  }

  record(write: Write, error: GitHubError | undefined): void {
    const key = keyOf(write);
    this.tried.set(key, { attempts: (this.tried.get(key)?.attempts ?? 0) + 1, error });
    if (error?.code === "GITHUB_REJECTED") this.rejected.add(key);
    if (error?.code !== "GITHUB_FORBIDDEN") return;
    this.forbidden.add(key);
    if (!this.denialOf(write)) this.denials.set(PERMISSIONS[write.kind], { write, error });
  }

  failureOf(write: Write): FailedWrite | undefined {
    const error = this.tried.get(keyOf(write))?.error;
    return error && { write, error };
  }
}

async function failureOf(request: Promise<unknown>): Promise<GitHubError | undefined> {
  try {
    await request;
    return undefined;
  } catch (error) {
    if (error instanceof GitHubError) return error;
    throw error;
  }
}
