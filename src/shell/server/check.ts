// The check that shows a review on its commit: first its progress, then its result.
import pLimit from "p-limit";
import type { CheckState, ShowCheck } from "../../adapters/forge/github-app/check-run.js";
import { noteOpenCheck, type PullKey } from "../../adapters/server-store/index.js";
import { describeGate, type Outcome, plural, type Redactor, renderJobSummary, type Report } from "../../core/index.js";
import type { Server } from "./context.js";

/** Each update counts against the installation's rate limit. */
const UPDATE_MS = 10_000;
const LINES_SHOWN = 12;

/** A check only informs, so a failure to show one is logged and costs no review. */
export class Check {
  /** As under `dry_run`. */
  silent = false;
  private readonly inOrder = pLimit(1);
  private readonly lines: string[] = [];
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly server: Server,
    private readonly pull: PullKey,
    private readonly ports: { show?: ShowCheck; redactor: Redactor },
    /** The commit whose check is running, which may be one that a killed worker left. */
    private open: string | null,
  ) {}

  begin(sha: string): void {
    this.open = sha;
    void this.send(sha, this.running());
  }

  progress(line: string): void {
    this.lines.push(line);
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.open) void this.send(this.open, this.running());
    }, UPDATE_MS);
  }

  /** Ends the check that is running, unless it is on `keptSha`. */
  async cancel(summary: string, keptSha?: string): Promise<void> {
    if (this.open && this.open !== keptSha)
      await this.end(this.open, { status: "cancelled", title: "Stopped", summary });
  }

  async conclude(sha: string, outcome: Outcome, url?: string): Promise<void> {
    const { report, message, error, notices = [] } = outcome;
    const { redactor } = this.ports;
    const notes = await redactor.redactDeep([
      ...notices.map((notice) => notice.message),
      ...(error ? [error.message] : []),
    ]);
    const said = await redactor.redact(message);
    const title = report && !error ? titleOf(report) : said;
    await this.end(sha, { status: statusOf(outcome), title, summary: renderJobSummary(report, said, notes), url });
  }

  /** Leaves the check as it is, for the job's next attempt. */
  async pause(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    await this.inOrder(() => undefined);
  }

  private async end(sha: string, state: CheckState): Promise<void> {
    await this.pause();
    if (this.open === sha) this.open = null;
    this.lines.length = 0;
    await this.send(sha, state);
  }

  private running(): CheckState {
    const [title = "Reviewing the change"] = this.lines.slice(-1);
    return {
      status: "running",
      title,
      summary: renderJobSummary(undefined, "The review is running.", this.lines.slice(-LINES_SHOWN)),
    };
  }

  /** The database names a check from before it starts until after it ends, so that none is left running for good. */
  private send(sha: string, state: CheckState): Promise<void> {
    const { open } = this;
    const { connection, log } = this.server;
    const { show, redactor } = this.ports;
    return this.inOrder(async () => {
      if (!show || this.silent) return;
      try {
        const isRunning = state.status === "running";
        if (isRunning) await noteOpenCheck(connection, this.pull, open);
        await show(sha, isRunning ? await redactor.redactDeep(state) : state);
        if (!isRunning) await noteOpenCheck(connection, this.pull, open);
      } catch (error) {
        log.error("The check was not updated.", error, { ...this.pull });
      }
    });
  }
}

function statusOf({ status, gate, error }: Outcome): CheckState["status"] {
  if (error || gate === "fail") return "failed";
  if (gate === "pending") return "undecided";
  return status === "partial" || status === "rules_only" ? "neutral" : "passed";
}

function titleOf(report: Report): string {
  if (report.setup.failOn !== "none" || report.gate === "fail" || report.override || report.status !== "complete")
    return describeGate(report);
  const open = [...report.findings, ...report.generalFindings].filter(({ state }) => state === "open").length;
  return open === 0 ? "No open findings" : plural(open, "open finding");
}
