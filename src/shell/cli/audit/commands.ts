import type { Command } from "commander";
import { addOptionFlags, formatOption, givenTo } from "../flags.js";
import type { AuditFlags } from "./run.js";

type CommandName = "history" | "show" | "stats" | "prune";

function add(program: Command, name: CommandName, description: string): Command {
  const command = program
    .command(name)
    .description(description)
    .addOption(formatOption(["terminal", "json"]));
  return addOptionFlags(command, ["store"]).action(async () => {
    const commands = await import("./run.js");
    process.stdout.write(
      await commands[name]({ ...command.opts<AuditFlags>(), id: command.args[0] }, givenTo(command)),
    );
  });
}

/** The commands that read and tidy the store. */
export function addAuditCommands(program: Command): void {
  const repository = ["--repository <name>", "only this repository: owner/name, or a local folder's name"] as const;
  add(program, "history", "list stored reviews, newest first")
    .option(...repository)
    .option("--pr <number>", "only this pull request")
    .option("--limit <count>", "how many", "20");
  add(program, "show", "print the audit record of a stored review")
    .argument("<id>", "its id, or the start of it")
    .option("--call <number>", "print what one model call sent and received");
  add(program, "stats", "sum up cost, findings and drop rate by repository and week")
    .option(...repository)
    .option("--weeks <count>", "how many weeks, this one included", "12");
  add(program, "prune", "delete old reviews and cache entries")
    .option("--older-than <days>", "the age from which they go", "90")
    .option("--dry-run", "count them, and delete nothing");
}
