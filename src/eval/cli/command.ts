import type { Command } from "commander";
import {
  addKeyFlag,
  addOptionFlags,
  type FlagName,
  formatOption,
  givenTo,
  MODEL_FLAGS,
} from "../../shell/cli/flags.js";
import type { Execute } from "../../shell/cli/terminal.js";
import { ARMS } from "../case.js";
import type { EvalFlags } from "../harness/settings.js";

export interface BacktestFlags extends Pick<
  EvalFlags,
  "repos" | "list" | "judgeModel" | "jobs" | "results" | "format"
> {
  repo: string;
  ref: string;
  commits: string;
  limit?: string;
  cases?: string;
  only: string[];
  estimate?: boolean;
  yes?: boolean;
}

/** The options that shape or limit a review. */
const REVIEW_OPTIONS: readonly FlagName[] = [
  ...MODEL_FLAGS,
  "depth",
  "verify_votes",
  "min_confidence",
  "max_total_tokens",
  "max_cost_usd",
  "timeout_minutes",
  "max_output_tokens",
  "batch_tokens",
  "concurrency",
  "max_related_files",
  "max_tool_calls",
  "include",
  "exclude",
  "never_send",
  "context",
  "role",
  "skills",
  "instructions",
  "language",
  "disable_rules",
  "store",
];

function addEval(program: Command, execute: Execute): void {
  const command = program
    .command("eval")
    .description("measure precision, recall, cost and time on labelled changes; by default, the fixtures")
    .option("--aacr <dir>", "a corpus in AACR-Bench's format")
    .option("--repos <dir>", "its clones, as OWNER/NAME")
    .option("--cases <list...>", "names or patterns: security, 'engine-*', gofr#1617, gofr", ["all"])
    .option("--list", "print the cases, and run nothing")
    .option("--arms <list...>", `${ARMS.join(", ")}, or all`, ["full"])
    .option("--line-tolerance <lines>", "how far from its label a finding may be", "0")
    .option("--judge", "match only what a model holds to mean the same")
    .option("--judge-model <model>", "that model (default: --model); implies --judge")
    .option("--jobs <count>", "cases at once", "2")
    .option("--results <dir>", "where results are kept, and a run resumes from", "inquest-eval")
    .option("--record <dir>", "keep the model's answers there, and reuse those that it holds")
    .option("--replay <dir>", "take every answer from that recording; needs no key")
    .option("--fake-model", "play the fixtures' scripted answers; nothing is scored")
    .option("--details", "also list every label and finding")
    .addOption(formatOption(["terminal", "markdown", "json"]));
  addOptionFlags(addKeyFlag(command), REVIEW_OPTIONS).action(async (flags: EvalFlags) => {
    await execute(async (host) => (await import("./run.js")).evalCommand(flags, givenTo(command), host));
  });
}

function addBacktest(program: Command, execute: Execute): void {
  const command = program
    .command("backtest")
    .description("review past commits that a later fix blames, and say which defects would have been caught")
    .option("--repo <dir>", "the clone", ".")
    .option("--ref <ref>", "the branch or commit to look back from", "HEAD")
    .option("--commits <count>", "how many commits to search for fixes", "5000")
    .option("--limit <count>", "the most cases (default: 20, or all of --cases)")
    .option("--cases <file>", "take the cases from this list, as --list --format json prints it")
    .option("--repos <dir>", "the clones that the list names, as OWNER/NAME")
    .option("--only <list...>", "choose cases by name or pattern", ["all"])
    .option("--list", "print the cases, and run nothing; needs no key")
    .option("--estimate", "print the expected cost, and run nothing; needs no key")
    .option("--yes", "do not ask before spending")
    .option("--judge-model <model>", "the model that reads the fixes and judges (default: --model)")
    .option("--jobs <count>", "cases at once", "2")
    .option("--results <dir>", "where results and the page are kept, and a run resumes from", "inquest-backtest")
    .addOption(formatOption(["terminal", "markdown", "json"]));
  addOptionFlags(addKeyFlag(command), REVIEW_OPTIONS).action(async (flags: BacktestFlags) => {
    await execute(async (host) => (await import("./backtest.js")).backtestCommand(flags, givenTo(command), host));
  });
}

function addReviewBench(program: Command, execute: Execute): void {
  const command = program
    .command("reviewbench")
    .description("review the change that ReviewBench's RB_* variables name, and write its findings file")
    .option("--repo <dir>", "the repository", ".");
  addOptionFlags(addKeyFlag(command), REVIEW_OPTIONS).action(async ({ repo }: { repo: string }) => {
    await execute(async (host) => (await import("./reviewbench.js")).reviewBenchCommand(repo, givenTo(command), host));
  });
}

export function addEvalCommands(program: Command, execute: Execute): void {
  addBacktest(program, execute);
  addEval(program, execute);
  addReviewBench(program, execute);
}
