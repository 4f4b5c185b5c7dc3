import type { Notice } from "../domain/report/schema.js";
import { type Capabilities, ForgeError, type Write } from "../ports/forge.js";
import type { Outcome } from "./outcome.js";
import type { PullRun } from "./pull-run.js";
import type { ReconcileSettings } from "./reconcile/reconcile.js";
import { keyOf } from "./reconcile/write.js";

const MAX_ROUNDS = 8;
const MAX_ATTEMPTS = 3;
/** A write that seemed to fail can take a moment to show. */
const SETTLE_MS = 1000;

const EFFECTS: Record<Write["kind"], string> = {
  create_summary: "The review was not posted",
  update_summary: "The summary comment was not updated",
  delete_double: "A comment that two runs both posted was not removed",
  record_cost: "This run's cost will not count toward max_pr_cost_usd",
  create_review: "Some findings have no inline comment, and stay whole in the summary",
  reply: "A reply was not posted",
  create_issue: "A tracking issue was not filed, and its finding stays whole in the summary",
  resolve_thread: "Threads of fixed or dismissed findings stay open",
  reopen_thread: "The thread of a finding that is open again stays resolved",
  set_status: "The commit status was not set",
};

interface Target {
  /** The writes that are missing, as of the last read. */
  plan(refusals: Pick<ReconcileSettings, "rejected" | "forbidden">): Write[];
  /** By default, the forge applies it. */
  make?: (write: Write) => Promise<unknown>;
  reread?: () => Promise<void>;
}

interface FailedWrite {
  write: Write;
  error: ForgeError;
}

/** What the writes that failed mean for the run. */
type Consequences = Pick<Outcome, "unposted" | "error"> & { notices: Notice[]; errors: ForgeError[] };

/**
 * Makes the planned writes, reads again, and repeats until the plan holds nothing new. A write is only ever repeated
 * after a read has shown that it did not land.
 */
export async function converge({ forge, pull, ports }: PullRun, target: Target): Promise<Consequences> {
  const { make = (write: Write) => forge.apply(pull, write), reread } = target;
  const { permissions } = forge.capabilities;
  const ledger = new Ledger(permissions);
  // Set when the last writes could not be read back, so that any which depend on them were not made.
  let unconfirmed: ForgeError | undefined;
  for (let round = 0; round < MAX_ROUNDS && !unconfirmed; round++) {
    const writes = target.plan(ledger).filter((write) => ledger.isWorthTrying(write));
    if (writes.length === 0) break;
    const errors: (ForgeError | undefined)[] = [];
    for (const write of writes) {
      const error = ledger.denialOf(write) ?? (await failureOf(make(write)));
      ledger.record(write, error);
      errors.push(error);
    }
    if (errors.some((error) => error?.code === "CANCELLED" || error?.code === "TIME_EXHAUSTED")) break;
    if (errors.some((error) => error?.kind === "unavailable")) await ports.clock.sleep(SETTLE_MS);
    const changed = writes.some(({ kind }, index) => kind !== "set_status" && errors[index]?.kind !== "forbidden");
    if (changed && reread) unconfirmed = await failureOf(reread());
  }
  const missing = target.plan(ledger).flatMap((write) => ledger.failureOf(write) ?? []);
  const failed = [...ledger.denials.values(), ...missing.filter(({ error }) => error.kind !== "forbidden")];
  return consequencesOf(failed, unconfirmed, permissions);
}

/** What has become of each write in this run. */
class Ledger {
  readonly rejected = new Set<string>();
  readonly forbidden = new Set<string>();
  /** The first refusal for each permission. */
  readonly denials = new Map<string, FailedWrite>();
  private readonly tried = new Map<string, { attempts: number; error?: ForgeError }>();

  constructor(private readonly permissions: Capabilities["permissions"]) {}

  isWorthTrying(write: Write): boolean {
    const tried = this.tried.get(keyOf(write));
    return !tried || (tried.error?.kind === "unavailable" && tried.attempts < MAX_ATTEMPTS);
  }

  /** One refusal speaks for every write that needs the same permission. */
  denialOf(write: Write): ForgeError | undefined {
    return this.denials.get(this.permissions[write.kind])?.error;
  }

  record(write: Write, error: ForgeError | undefined): void {
    const key = keyOf(write);
    this.tried.set(key, { attempts: (this.tried.get(key)?.attempts ?? 0) + 1, error });
    if (error?.kind === "rejected") this.rejected.add(key);
    if (error?.kind !== "forbidden") return;
    this.forbidden.add(key);
    if (!this.denialOf(write)) this.denials.set(this.permissions[write.kind], { write, error });
  }

  failureOf(write: Write): FailedWrite | undefined {
    const error = this.tried.get(keyOf(write))?.error;
    return error && { write, error };
  }
}

async function failureOf(request: Promise<unknown>): Promise<ForgeError | undefined> {
  try {
    await request;
    return undefined;
  } catch (error) {
    if (error instanceof ForgeError) return error;
    throw error;
  }
}

/**
 * What failed writes mean for the run. A token that may not write is a choice, and gets a warning. Any other loss of
 * the summary or the commit status is an error, since the pull request then shows an older verdict. So is a
 * cancellation.
 */
function consequencesOf(
  failed: FailedWrite[],
  unconfirmed: ForgeError | undefined,
  permissions: Capabilities["permissions"],
): Consequences {
  const isSummary = ({ write }: FailedWrite): boolean => write.kind.endsWith("_summary");
  const isForbidden = ({ error }: FailedWrite): boolean => error.kind === "forbidden";
  const notices = new Map<string, Notice>();
  for (const failure of failed) {
    const { write, error } = failure;
    const why = isForbidden(failure) ? `the token lacks \`${permissions[write.kind]}\`.` : error.problem;
    notices.set(write.kind, { code: error.code, level: "warning", message: `${EFFECTS[write.kind]}: ${why}` });
  }
  if (unconfirmed) {
    const message = `Links and replies may be missing until the next run: ${unconfirmed.problem}`;
    notices.set("unconfirmed", { code: unconfirmed.code, level: "warning", message });
  }
  const errors = failed.map(({ error }) => error);
  const cancellation = [...errors, unconfirmed].find((error) => error?.code === "CANCELLED");
  const isVerdict = (failure: FailedWrite): boolean => isSummary(failure) || failure.write.kind === "set_status";
  return {
    errors,
    notices: [...notices.values()],
    unposted: failed.some(
      (failure) => isSummary(failure) || (failure.write.kind === "create_review" && isForbidden(failure)),
    ),
    error: cancellation ?? failed.find((failure) => isVerdict(failure) && !isForbidden(failure))?.error,
  };
}
