import { Command, CommanderError, Option } from "commander";
import { redactorFor } from "../../adapters/index.js";
import {
  type Format,
  FORMATS,
  STATS_VIEWS,
  InquestError,
  isInputError,
  safeLogLine,
  toInquestError,
  VERSION,
} from "../../core/index.js";
import type { AuditFlags } from "./audit.js";
import type { CheckFlags } from "./check.js";
import {
  addKeyFlag,
  addOptionFlags,
  DOCTOR_FLAGS,
  formatOption,
  fromEnvironment,
  givenTo,
  MCP_FLAGS,
  REVIEW_FLAGS,
} from "./flags.js";
import type { InitFlags } from "./init.js";
import type { ReviewFlags } from "./perform.js";
import type { ServeFlags } from "./serve.js";
import { type Execute, EXIT, type Host } from "./terminal.js";

// Each command's module is loaded when it runs, so that none pays for another's dependencies.

function addReview(program: Command, execute: Execute): void {
  const command = program
    .command("review")
    .description("review a change; with no source flag, the work tree's")
    .option("--repo <dir>", "the repository", ".")
    .option("--base <ref>", "review what --head adds since its merge base with this")
    .option("--head <ref>", "the end of that range (default: HEAD)")
    .option("--work-tree", "with --base, review the branch together with its uncommitted edits")
    .option("--staged", "review the index")
    .option("--diff <file>", "review a patch; - reads standard input")
    .option("--files <list...>", "review whole files and folders")
    .option("--full", "review the whole repository")
    .option("--pr [address]", "review a pull request, with GITHUB_TOKEN, GITLAB_TOKEN or GITEA_TOKEN")
    .option("--post", "with --pr, post the review")
    .option("--fixture <name>", "review one of the sample changes")
    .option("--fake-model", "with --fixture, play its scripted answers")
    .option("--estimate", "print the batches and the expected cost, and call nothing")
    .addOption(formatOption());
  addOptionFlags(addKeyFlag(command), REVIEW_FLAGS).option("--no-model", "run only the rules");
  // Commander keeps `--no-model` and `--model` in one value, so a later `--model` would otherwise undo it.
  let noModel = false;
  command.on("option:no-model", () => (noModel = true));
  command.action(async (flags: ReviewFlags) => {
    const { reviewCommand } = await import("./review.js");
    await execute((host) => reviewCommand({ ...flags, noModel }, givenTo(command), host));
  });
}

/** The commands that act on a finding of a local review. */
function addFindingCommands(program: Command): void {
  const add = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument("<id>", "the finding's id, as the review printed it")
      .option("--repo <dir>", "the repository", ".");
  add("apply", "write a finding's fix to the work tree").action(async (id: string, { repo }: { repo: string }) => {
    const { apply } = await import("./findings.js");
    process.stdout.write(`${await apply(repo, id)}\n`);
  });
  add("dismiss", "keep a finding out of this clone's reviews while its code stays the same")
    .argument("[reason...]", "why it is wrong or accepted")
    .option("--undo", "take the dismissal back")
    .action(async (id: string, words: string[], { repo, undo }: { repo: string; undo?: boolean }) => {
      const { dismiss, undismiss } = await import("./findings.js");
      const done = undo ? undismiss(repo, id) : dismiss(repo, id, words.join(" "), fromEnvironment());
      process.stdout.write(`${await done}\n`);
    });
}

function addMcp(program: Command, execute: Execute): void {
  const command = program
    .command("mcp")
    .description("serve reviews to a coding agent, over the Model Context Protocol on standard input and output")
    .option("--repo <dir>", "the repository, for a call that names none", ".");
  addOptionFlags(addKeyFlag(command), MCP_FLAGS).action(async ({ repo }: { repo: string }) => {
    await execute(async (host) => (await import("./mcp.js")).mcpCommand(repo, givenTo(command), host));
  });
}

function addMerge(program: Command, execute: Execute): void {
  const command = program
    .command("merge")
    .description("join the results of `review --shard` into one report")
    .argument("<paths...>", "result files, or folders of them")
    .addOption(formatOption());
  addOptionFlags(command, ["fail_on", "output_dir", "store"]).action(
    async (paths: string[], { format }: { format: Format }) => {
      const { mergeCommand } = await import("./merge.js");
      await execute(() => mergeCommand(paths, format, givenTo(command)));
    },
  );
}

function addAudit(
  program: Command,
  name: "history" | "show" | "stats" | "prune",
  description: string,
  formats: Parameters<typeof formatOption>[0] = ["terminal", "json"],
): Command {
  const command = program.command(name).description(description).addOption(formatOption(formats));
  return addOptionFlags(command, ["store"]).action(async () => {
    const commands = await import("./audit.js");
    process.stdout.write(
      await commands[name]({ ...command.opts<AuditFlags>(), id: command.args[0] }, givenTo(command)),
    );
  });
}

/** The commands that read and tidy the store. */
function addAuditCommands(program: Command): void {
  const repository = ["--repository <name>", "only this repository: owner/name, or a local folder's name"] as const;
  addAudit(program, "history", "list stored reviews, newest first")
    .option(...repository)
    .option("--pr <number>", "only this pull request")
    .option("--limit <count>", "how many", "20");
  addAudit(program, "show", "print the audit record of a stored review", FORMATS)
    .argument("<id>", "its id, or the start of it")
    .option("--call <number>", "print what one model call sent and received");
  addAudit(program, "stats", "sum up cost, and the findings that were fixed, dismissed and ignored", [
    "terminal",
    "json",
    "csv",
  ])
    .addOption(new Option("--by <view>", "one table; JSON and CSV hold the weeks by default").choices(STATS_VIEWS))
    .option(...repository)
    .option("--weeks <count>", "how many weeks, this one included", "12");
  addAudit(program, "prune", "delete old reviews and cache entries")
    .option("--older-than <days>", "the age from which they go", "90")
    .option("--dry-run", "count them, and delete nothing");
}

function addCheck(program: Command, execute: Execute): void {
  const command = program
    .command("check")
    .description("run one of a skill's scripts in the sandbox, without a model")
    .argument("<skill>", "an installed skill's name")
    .argument("<script>", "a file in its scripts/")
    .argument("[args...]", "for the script; paths count from the repository's root")
    .option("--repo <dir>", "the repository", ".")
    // With an optional value, as `review` has it, it would swallow the skill's name.
    .option("--allow-execution", "let the script run the repository's code")
    .addOption(formatOption(["terminal", "json"]));
  addOptionFlags(command, ["sandbox", "sandbox_image", "sandbox_timeout_seconds", "config_path"]).action(
    async (skill: string, script: string, args: string[], flags: CheckFlags) => {
      const { checkCommand } = await import("./check.js");
      await execute((host) => checkCommand({ skill, script, args }, flags, givenTo(command), host));
    },
  );
}

function addInit(program: Command): void {
  program
    .command("init")
    .description("write a workflow and a configuration file")
    .option("--repo <dir>", "the repository", ".")
    .option("--action <owner/repo@ref>", "where the workflow finds Inquest")
    .option("--forge <name>", "the code host: github, gitlab or gitea (default: INQUEST_FORGE, or github)")
    .option("--provider <name>", "who serves the model (default: anthropic)")
    .option("--extends <owner/repo>", "a shared configuration to start from")
    .action(async (flags: InitFlags) => {
      await (await import("./init.js")).initCommand(flags);
    });
}

function addDoctor(program: Command, execute: Execute): void {
  const command = program
    .command("doctor")
    .description("check git, the options, the key, the model and Docker")
    .option("--repo <dir>", "the repository", ".");
  addOptionFlags(addKeyFlag(command), DOCTOR_FLAGS).action(async ({ repo }: { repo: string }) => {
    await execute(async (host) => (await import("./doctor.js")).doctorCommand(repo, givenTo(command), host));
  });
}

function addServe(program: Command, execute: Execute): void {
  const command = program
    .command("serve")
    .description("run as a GitHub App, or for GitLab or Gitea, set up by INQUEST_* variables (docs/app.md)")
    .option("--port <number>", "where to listen (default: 3000)")
    .option("--host <address>", "on which address (default: 127.0.0.1)");
  command.action(async (flags: ServeFlags) => {
    await execute(async (host) => (await import("./serve.js")).serveCommand(flags, fromEnvironment(), host));
  });
}

function usageError({ message }: CommanderError): InquestError {
  const secret = /--(api-key|github-token|config-token|database-url)(?![\w-])/.exec(message)?.[0];
  if (secret)
    return new InquestError(
      "OPTION_INVALID",
      `there is no ${secret}: a secret is never a flag.`,
      "Set INQUEST_API_KEY, GITHUB_TOKEN, INQUEST_CONFIG_TOKEN or INQUEST_DATABASE_URL.",
    );
  return new InquestError(
    "OPTION_INVALID",
    message
      .replace(/^error: /, "")
      .replace(/\s+/g, " ")
      .replace(/\.?$/, "."),
    "See `inquest help`.",
  );
}

/** Says what went wrong, and returns the exit code. */
export async function fail(thrown: unknown): Promise<number> {
  if (thrown instanceof CommanderError && /^commander\.(help|version)/.test(thrown.code))
    return thrown.exitCode === 0 ? 0 : EXIT.usage;
  const error = thrown instanceof CommanderError ? usageError(thrown) : toInquestError(thrown);
  const redactor = redactorFor({ ...fromEnvironment(), github_token: process.env.GITHUB_TOKEN });
  process.stderr.write(`${safeLogLine(await redactor.redact(error.message))}\n`);
  return isInputError(error) ? EXIT.usage : EXIT.failed;
}

/** Runs the command that the arguments name, and returns the exit code. The evaluation builds on this shell, and so adds its own. */
export async function runCommand(
  args: readonly string[],
  host: Host,
  addEvalCommands: (program: Command, execute: Execute) => void,
): Promise<number> {
  let code = 0;
  const execute: Execute = async (command) => void (code = await command(host));
  const program = new Command("inquest")
    .description("Reviews a change, proves each finding with a quote, and says what it did not read.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError: () => undefined });
  for (const add of [
    addReview,
    addFindingCommands,
    addMcp,
    addMerge,
    addAuditCommands,
    addEvalCommands,
    addCheck,
    addInit,
    addDoctor,
    addServe,
  ])
    add(program, execute);
  return program.parseAsync(args, { from: "user" }).then(() => code, fail);
}
