import { z } from "zod/v3";
import type { ChangedFile } from "../../domain/diff/change.js";
import type { Options } from "../../domain/options/schema.js";
import type { BatchResult } from "../../domain/report/analysis.js";
import type { Finding } from "../../domain/report/finding.js";
import { commandOf } from "../../domain/report/schema.js";
import { clip, plural } from "../../domain/text/lines.js";
import type { SkillSession } from "../../guidance/index.js";
import type { Role } from "../../guidance/roles.js";
import type { Script } from "../../guidance/script.js";
import { timeExhausted } from "../../model/allowance.js";
import { RunTime } from "../../model/time-limit.js";
import type { Tool, ToolOutcome } from "../../model/tool.js";
import { untrusted } from "../../model/untrusted.js";
import { withTimeout } from "../../ports/clock.js";
import type { Progress } from "../../ports/review.js";
import type { Sandbox } from "../../ports/sandbox.js";
import type { Repository } from "../../repository/repository.js";
import { findingsOf } from "./findings.js";
import { pagesOf } from "./output.js";
import { type CheckRequest, judge, type Clearance } from "./policy.js";
import { type Entry, humanReviewOf, noticesOf } from "./record.js";
import { runCheck } from "./run.js";

const inputSchema = z
  .object({
    skill: z.string(),
    script: z.string(),
    args: z.array(z.string()).nullish(),
    cursor: z.coerce.number().int().nullish(),
  })
  .passthrough();

type Input = z.infer<typeof inputSchema>;

/** Of the run's remaining time: for the script, and for the script with the sandbox's start. The rest is the model's. */
const SCRIPT_SHARE = 0.5;
const WHOLE_SHARE = 0.75;

export interface CheckSettings {
  options: Options;
  role: Role;
  fork: boolean;
  repository: Repository;
  time: RunTime;
  sandbox?: Sandbox;
  progress?: Progress;
}

/** One batch's checks. It outlasts a conversation, so a batch that is split keeps its limit and its record. */
export class BatchChecks {
  private readonly clearances: Clearance[] = [];
  /** By command. */
  private readonly entries = new Map<string, Entry>();
  private readonly findings: Finding[] = [];

  constructor(
    private readonly settings: CheckSettings,
    private readonly files: readonly ChangedFile[],
  ) {}

  get used(): boolean {
    return this.clearances.length > 0;
  }

  /** `run_check`, if there is a sandbox. Its name, description and schema never vary. */
  tools(skills: SkillSession): Tool[] {
    const { sandbox } = this.settings;
    if (!sandbox) return [];
    const tool: Tool<Input> = {
      name: "run_check",
      description: "Run a loaded skill's script in a sandbox.",
      input: inputSchema,
      run: (input) => this.answer(sandbox, skills, input),
    };
    return [tool];
  }

  result(): Partial<BatchResult> {
    const entries = [...this.entries.values()];
    return {
      findings: this.findings,
      filterDecisions: this.clearances.map(({ decision }) => decision),
      sandboxRuns: entries.map(({ record }) => record),
      humanReview: humanReviewOf(this.clearances, entries),
      notices: noticesOf(entries, this.settings.options),
    };
  }

  private async answer(sandbox: Sandbox, skills: SkillSession, input: Input): Promise<ToolOutcome> {
    const { options, role, fork, repository } = this.settings;
    const asked: CheckRequest = { ...input, args: input.args ?? [], env: input.env ?? input.environment };
    const clearance = await judge(asked, {
      loaded: skills.loaded(),
      role,
      allowExecution: options.allow_execution,
      fork,
      reader: repository.reader,
      runsLeft: options.max_sandbox_runs - this.entries.size,
      secondsLeft: this.secondsLeft() * SCRIPT_SHARE,
    });
    const { decision, script } = clearance;
    const key = JSON.stringify([decision.skill, decision.script, decision.args]);
    // The source does not change, so asking again only reads the output, and that needs no budget.
    const earlier = script || decision.rule === "budget" ? this.entries.get(key) : undefined;
    if (earlier) return pageOf(earlier, input.cursor ?? 1);

    this.clearances.push(clearance);
    if (!script) {
      const verdict = decision.decision === "deny" ? "Denied." : "Not run, and left for a person.";
      return { isError: true, text: `${verdict} ${decision.reason}` };
    }
    const entry = await this.execute(sandbox, script, clearance);
    this.entries.set(key, entry);
    return pageOf(entry, 1);
  }

  private secondsLeft(): number {
    return (this.settings.time.deadlines.calls - this.settings.time.clock.now()) / 1000;
  }

  private async execute(sandbox: Sandbox, script: Script, clearance: Clearance): Promise<Entry> {
    const { options, repository, time, progress } = this.settings;
    const { pr, reader, redactor } = repository;
    progress?.(`Running ${clip(commandOf(clearance.decision), 200)}`);
    const left = this.secondsLeft();
    const limit = { clock: time.clock, ms: left * WHOLE_SHARE * 1000, reason: timeExhausted(), signal: time.signal };
    const checkPorts = {
      sandbox,
      head: pr.head,
      reader,
      redactor,
      timeoutSeconds: Math.min(options.sandbox_timeout_seconds, Math.max(1, Math.floor(left * SCRIPT_SHARE))),
    };
    const ran = await withTimeout(limit, (signal) => runCheck({ ...checkPorts, signal }, script, clearance));
    // The change writes what its own code prints, so only a static script is believed without the model.
    if (!script.executes) this.findings.push(...(await findingsOf(repository, this.files, ran.record)));
    return { ...ran, files: clearance.files, pages: pagesOf(ran.record.output), read: new Set() };
  }
}

function pageOf({ record, ending, omitted, error, pages, read }: Entry, cursor: number): ToolOutcome {
  if (error) return { isError: true, text: `The sandbox is unavailable: ${error.problem} Go on without this check.` };
  const number = Math.max(cursor, 1);
  const page = pages[number - 1];
  if (page === undefined) return { isError: true, text: `The output has ${plural(pages.length, "page")}.` };
  read.add(number);
  const lacked = number === 1 && record.outcome !== "passed" && omitted.length > 0;
  const lines = [
    `The check ${ending}.`,
    lacked && `The sandbox lacked ${plural(omitted.length, "file")} that could not be read whole.`,
    page !== "" && untrusted(page),
    number < pages.length && `Page ${number} of ${pages.length}. Repeat the call with cursor ${number + 1} for more.`,
  ];
  return { text: lines.filter(Boolean).join("\n") };
}
