#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Command,
  CommanderError,
  DOCTOR_FLAGS,
  MCP_FLAGS,
  MODEL_FLAGS,
  Option,
  REVIEW_FLAGS,
  addKeyFlag,
  addOptionFlags,
  formatOption,
  fromEnvironment,
  givenTo
} from "./chunk-VZYMPN4W.js";
import {
  ARMS
} from "./chunk-GEDJXGIR.js";
import {
  EXIT
} from "./chunk-7XM2RB77.js";
import "./chunk-ZDAE4O63.js";
import {
  STATS_VIEWS
} from "./chunk-K3RIUYKI.js";
import {
  VERSION
} from "./chunk-UOGCWLID.js";
import {
  FORMATS
} from "./chunk-YKQUFZOJ.js";
import "./chunk-M3L7LXRC.js";
import "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import "./chunk-TXVE5XSI.js";
import "./chunk-RTKR4MFQ.js";
import {
  safeLogLine
} from "./chunk-CWCHKINI.js";
import {
  redactorFor
} from "./chunk-LXSRY6EM.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import {
  cancelled
} from "./chunk-TMBDV7C4.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import {
  systemClock
} from "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-SULKHGNP.js";
import "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import {
  InquestError,
  isInputError,
  toInquestError
} from "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/eval/cli/command.ts
var REVIEW_OPTIONS = [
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
  "store"
];
function addEval(program, execute) {
  const command = program.command("eval").description("measure precision, recall, cost and time on labelled changes; by default, the fixtures").option("--aacr <dir>", "a corpus in AACR-Bench's format").option("--repos <dir>", "its clones, as OWNER/NAME").option("--cases <list...>", "names or patterns: security, 'engine-*', gofr#1617, gofr", ["all"]).option("--list", "print the cases, and run nothing").option("--arms <list...>", `${ARMS.join(", ")}, or all`, ["full"]).option("--line-tolerance <lines>", "how far from its label a finding may be", "0").option("--judge", "match only what a model holds to mean the same").option("--judge-model <model>", "that model (default: --model); implies --judge").option("--jobs <count>", "cases at once", "2").option("--results <dir>", "where results are kept, and a run resumes from", "inquest-eval").option("--record <dir>", "keep the model's answers there, and reuse those that it holds").option("--replay <dir>", "take every answer from that recording; needs no key").option("--fake-model", "play the fixtures' scripted answers; nothing is scored").option("--details", "also list every label and finding").addOption(formatOption(["terminal", "markdown", "json"]));
  addOptionFlags(addKeyFlag(command), REVIEW_OPTIONS).action(async (flags) => {
    await execute(async (host) => (await import("./run-6DUPQZD5.js")).evalCommand(flags, givenTo(command), host));
  });
}
function addBacktest(program, execute) {
  const command = program.command("backtest").description("review past commits that a later fix blames, and say which defects would have been caught").option("--repo <dir>", "the clone", ".").option("--ref <ref>", "the branch or commit to look back from", "HEAD").option("--commits <count>", "how many commits to search for fixes", "5000").option("--limit <count>", "the most cases (default: 20, or all of --cases)").option("--cases <file>", "take the cases from this list, as --list --format json prints it").option("--repos <dir>", "the clones that the list names, as OWNER/NAME").option("--only <list...>", "choose cases by name or pattern", ["all"]).option("--list", "print the cases, and run nothing; needs no key").option("--estimate", "print the expected cost, and run nothing; needs no key").option("--yes", "do not ask before spending").option("--judge-model <model>", "the model that reads the fixes and judges (default: --model)").option("--jobs <count>", "cases at once", "2").option("--results <dir>", "where results and the page are kept, and a run resumes from", "inquest-backtest").addOption(formatOption(["terminal", "markdown", "json"]));
  addOptionFlags(addKeyFlag(command), REVIEW_OPTIONS).action(async (flags) => {
    await execute(async (host) => (await import("./backtest-XTLWLRLK.js")).backtestCommand(flags, givenTo(command), host));
  });
}
function addReviewBench(program, execute) {
  const command = program.command("reviewbench").description("review the change that ReviewBench's RB_* variables name, and write its findings file").option("--repo <dir>", "the repository", ".");
  addOptionFlags(addKeyFlag(command), REVIEW_OPTIONS).action(async ({ repo }) => {
    await execute(async (host) => (await import("./reviewbench-N2ZGD5NH.js")).reviewBenchCommand(repo, givenTo(command), host));
  });
}
function addEvalCommands(program, execute) {
  addBacktest(program, execute);
  addEval(program, execute);
  addReviewBench(program, execute);
}

// src/shell/cli/program.ts
function addReview(program, execute) {
  const command = program.command("review").description("review a change; with no source flag, the work tree's").option("--repo <dir>", "the repository", ".").option("--base <ref>", "review what --head adds since its merge base with this").option("--head <ref>", "the end of that range (default: HEAD)").option("--work-tree", "with --base, review the branch together with its uncommitted edits").option("--staged", "review the index").option("--diff <file>", "review a patch; - reads standard input").option("--files <list...>", "review whole files and folders").option("--full", "review the whole repository").option("--pr [address]", "review a pull request, with GITHUB_TOKEN, GITLAB_TOKEN or GITEA_TOKEN").option("--post", "with --pr, post the review").option("--fixture <name>", "review one of the sample changes").option("--fake-model", "with --fixture, play its scripted answers").option("--estimate", "print the batches and the expected cost, and call nothing").addOption(formatOption());
  addOptionFlags(addKeyFlag(command), REVIEW_FLAGS).option("--no-model", "run only the rules");
  let noModel = false;
  command.on("option:no-model", () => noModel = true);
  command.action(async (flags) => {
    const { reviewCommand } = await import("./review-CNDLMP2Z.js");
    await execute((host) => reviewCommand({ ...flags, noModel }, givenTo(command), host));
  });
}
function addFindingCommands(program) {
  const add = (name, description) => program.command(name).description(description).argument("<id>", "the finding's id, as the review printed it").option("--repo <dir>", "the repository", ".");
  add("apply", "write a finding's fix to the work tree").action(async (id, { repo }) => {
    const { apply } = await import("./findings-5YXHSBTH.js");
    process.stdout.write(`${await apply(repo, id)}
`);
  });
  add("dismiss", "keep a finding out of this clone's reviews while its code stays the same").argument("[reason...]", "why it is wrong or accepted").option("--undo", "take the dismissal back").action(async (id, words, { repo, undo }) => {
    const { dismiss, undismiss } = await import("./findings-5YXHSBTH.js");
    const done = undo ? undismiss(repo, id) : dismiss(repo, id, words.join(" "), fromEnvironment());
    process.stdout.write(`${await done}
`);
  });
}
function addMcp(program, execute) {
  const command = program.command("mcp").description("serve reviews to a coding agent, over the Model Context Protocol on standard input and output").option("--repo <dir>", "the repository, for a call that names none", ".");
  addOptionFlags(addKeyFlag(command), MCP_FLAGS).action(async ({ repo }) => {
    await execute(async (host) => (await import("./mcp-BXU37S7S.js")).mcpCommand(repo, givenTo(command), host));
  });
}
function addMerge(program, execute) {
  const command = program.command("merge").description("join the results of `review --shard` into one report").argument("<paths...>", "result files, or folders of them").addOption(formatOption());
  addOptionFlags(command, ["fail_on", "output_dir", "store"]).action(
    async (paths, { format }) => {
      const { mergeCommand } = await import("./merge-UZIM4XNA.js");
      await execute(() => mergeCommand(paths, format, givenTo(command)));
    }
  );
}
function addAudit(program, name, description, formats = ["terminal", "json"]) {
  const command = program.command(name).description(description).addOption(formatOption(formats));
  return addOptionFlags(command, ["store"]).action(async () => {
    const commands = await import("./audit-IX4XZJ2X.js");
    process.stdout.write(
      await commands[name]({ ...command.opts(), id: command.args[0] }, givenTo(command))
    );
  });
}
function addAuditCommands(program) {
  const repository = ["--repository <name>", "only this repository: owner/name, or a local folder's name"];
  addAudit(program, "history", "list stored reviews, newest first").option(...repository).option("--pr <number>", "only this pull request").option("--limit <count>", "how many", "20");
  addAudit(program, "show", "print the audit record of a stored review", FORMATS).argument("<id>", "its id, or the start of it").option("--call <number>", "print what one model call sent and received");
  addAudit(program, "stats", "sum up cost, and the findings that were fixed, dismissed and ignored", [
    "terminal",
    "json",
    "csv"
  ]).addOption(new Option("--by <view>", "one table; JSON and CSV hold the weeks by default").choices(STATS_VIEWS)).option(...repository).option("--weeks <count>", "how many weeks, this one included", "12");
  addAudit(program, "prune", "delete old reviews and cache entries").option("--older-than <days>", "the age from which they go", "90").option("--dry-run", "count them, and delete nothing");
}
function addCheck(program, execute) {
  const command = program.command("check").description("run one of a skill's scripts in the sandbox, without a model").argument("<skill>", "an installed skill's name").argument("<script>", "a file in its scripts/").argument("[args...]", "for the script; paths count from the repository's root").option("--repo <dir>", "the repository", ".").option("--allow-execution", "let the script run the repository's code").addOption(formatOption(["terminal", "json"]));
  addOptionFlags(command, ["sandbox", "sandbox_image", "sandbox_timeout_seconds", "config_path"]).action(
    async (skill, script, args, flags) => {
      const { checkCommand } = await import("./check-KYQIMLFU.js");
      await execute((host) => checkCommand({ skill, script, args }, flags, givenTo(command), host));
    }
  );
}
function addInit(program) {
  program.command("init").description("write a workflow and a configuration file").option("--repo <dir>", "the repository", ".").option("--action <owner/repo@ref>", "where the workflow finds Inquest").option("--forge <name>", "the code host: github, gitlab or gitea (default: INQUEST_FORGE, or github)").option("--provider <name>", "who serves the model (default: anthropic)").option("--extends <owner/repo>", "a shared configuration to start from").action(async (flags) => {
    await (await import("./init-KY525AIJ.js")).initCommand(flags);
  });
}
function addDoctor(program, execute) {
  const command = program.command("doctor").description("check git, the options, the key, the model and Docker").option("--repo <dir>", "the repository", ".");
  addOptionFlags(addKeyFlag(command), DOCTOR_FLAGS).action(async ({ repo }) => {
    await execute(async (host) => (await import("./doctor-DZYSVWPB.js")).doctorCommand(repo, givenTo(command), host));
  });
}
function addServe(program, execute) {
  const command = program.command("serve").description("run as a GitHub App, or for GitLab or Gitea, set up by INQUEST_* variables (docs/app.md)").option("--port <number>", "where to listen (default: 3000)").option("--host <address>", "on which address (default: 127.0.0.1)");
  command.action(async (flags) => {
    await execute(async (host) => (await import("./serve-FEHJQXQW.js")).serveCommand(flags, fromEnvironment(), host));
  });
}
function usageError({ message }) {
  const secret = /--(api-key|github-token|config-token|database-url)(?![\w-])/.exec(message)?.[0];
  if (secret)
    return new InquestError(
      "OPTION_INVALID",
      `there is no ${secret}: a secret is never a flag.`,
      "Set INQUEST_API_KEY, GITHUB_TOKEN, INQUEST_CONFIG_TOKEN or INQUEST_DATABASE_URL."
    );
  return new InquestError(
    "OPTION_INVALID",
    message.replace(/^error: /, "").replace(/\s+/g, " ").replace(/\.?$/, "."),
    "See `inquest help`."
  );
}
async function fail(thrown) {
  if (thrown instanceof CommanderError && /^commander\.(help|version)/.test(thrown.code))
    return thrown.exitCode === 0 ? 0 : EXIT.usage;
  const error = thrown instanceof CommanderError ? usageError(thrown) : toInquestError(thrown);
  const redactor = redactorFor({ ...fromEnvironment(), github_token: process.env.GITHUB_TOKEN });
  process.stderr.write(`${safeLogLine(await redactor.redact(error.message))}
`);
  return isInputError(error) ? EXIT.usage : EXIT.failed;
}
async function runCommand(args, host, addEvalCommands2) {
  let code = 0;
  const execute = async (command) => void (code = await command(host));
  const program = new Command("inquest").description("Reviews a change, proves each finding with a quote, and says what it did not read.").version(VERSION).exitOverride().configureOutput({ outputError: () => void 0 });
  for (const add of [
    addReview,
    addFindingCommands,
    addMcp,
    addMerge,
    addAuditCommands,
    addEvalCommands2,
    addCheck,
    addInit,
    addDoctor,
    addServe
  ])
    add(program, execute);
  return program.parseAsync(args, { from: "user" }).then(() => code, fail);
}

// src/cli.ts
function interruption() {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) {
    process.once(name, () => {
      controller.abort(cancelled());
    });
  }
  return controller.signal;
}
process.stdout.on("error", (error) => {
  if (error.code === "EPIPE") return;
  const failure = new InquestError(
    "OUTPUT_UNWRITABLE",
    `standard output cannot be written: ${error.message}.`,
    "Check where it goes."
  );
  process.once("beforeExit", () => void fail(failure).then((code) => process.exitCode = code));
});
process.exitCode = await runCommand(process.argv.slice(2), { clock: systemClock, interruption }, addEvalCommands);
