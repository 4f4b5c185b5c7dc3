import { ROLES } from "../domain/options/schema.js";
import { addressOf } from "./command.js";

const COMMANDS: [usage: string, effect: string][] = [
  ["review", "Reviews what changed since the last review."],
  ["review full", "Reviews the whole change again."],
  ["ask QUESTION", "Answers a question about this change, with quotes from the code."],
  ["dismiss REASON", "In a finding's thread: lifts the finding and keeps it from returning."],
  ["dismiss ID REASON", "The same, for a finding that has no thread."],
  ["principal ROLE", `Reviews this pull request from now on as one of: ${ROLES.join(", ")}.`],
  ["help", "Shows this list."],
];

export function helpText(reviewId: string, problem?: string): string {
  const rows = COMMANDS.map(([usage, effect]) => `| \`${addressOf(reviewId)} ${usage}\` | ${effect} |`);
  return [
    ...(problem ? [problem] : []),
    ["| Command | What it does |", "| --- | --- |", ...rows].join("\n"),
    "Commands need write permission. A 👎 on a finding, or resolving its thread, also dismisses it.",
  ].join("\n\n");
}
