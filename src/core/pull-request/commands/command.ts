import type { Comment } from "../../ports/forge.js";
import { ROLES, type RoleName } from "../../domain/options/schema.js";
import { splitLines } from "../../domain/text/lines.js";
import { nearest } from "../../domain/text/nearest.js";

const VERBS = ["review", "ask", "dismiss", "principal", "help"];
const ADDRESS = /^\/inquest(?::([\w.-]+))?(?=\s|$)/i;

export type Command =
  | { verb: "review"; full: boolean }
  | { verb: "ask"; question: string }
  /** Outside a thread, `argument` starts with the finding's id. */
  | { verb: "dismiss"; argument: string }
  | { verb: "principal"; role: RoleName }
  /** `problem` says what was wrong with a command that could not be read. */
  | { verb: "help"; problem?: string };

/** How a command to this review begins. */
export function addressOf(reviewId: string): string {
  return reviewId === "default" ? "/inquest" : `/inquest:${reviewId}`;
}

/**
 * The command that a comment gives to this review. It must open the comment, after any quoted lines. A bare `/inquest`
 * means the default review, or in a thread the review that started it.
 */
export function parseCommand(body: string, reviewId: string, place: "top" | "thread"): Command | undefined {
  const text = ownWords(body);
  const address = ADDRESS.exec(text);
  if (!address) return undefined;
  const addressee = address[1] ?? (place === "thread" ? reviewId : "default");
  if (addressee.toLowerCase() !== reviewId.toLowerCase()) return undefined;

  const [verb, argument] = firstWord(text.slice(address[0].length));
  switch (verb) {
    case "review":
      return { verb, full: firstWord(argument)[0] === "full" };
    case "ask":
      return argument ? { verb, question: argument } : { verb: "help", problem: "`ask` needs a question." };
    case "dismiss":
      return { verb, argument };
    case "principal": {
      const role = ROLES.find((name) => name === firstWord(argument)[0]);
      return role ? { verb, role } : { verb: "help", problem: `\`principal\` takes one of ${ROLES.join(", ")}.` };
    }
    case "help":
    case "":
      return { verb: "help" };
    default:
      return {
        verb: "help",
        problem: `That is not a command. The nearest is \`${nearest(verb.slice(0, 40), VERBS)}\`.`,
      };
  }
}

/** A reply in a thread that asks something, and neither names another person to answer nor is a command. */
export function questionIn(body: string): string | undefined {
  const text = ownWords(body);
  const prose = text.replace(/```[^]*?```|`[^`\n]*`|https?:\/\/\S+/g, "");
  return /[?？؟]/.test(prose) && !/^(?:@|\/\w|<!--)/.test(text) ? text : undefined;
}

/** The first word in lower case and without closing punctuation, and the text after it. */
export function firstWord(text: string): [word: string, rest: string] {
  const trimmed = text.trim();
  const end = trimmed.search(/\s|$/);
  const word = trimmed.slice(0, end).toLowerCase();
  return [word.replace(/[.,:;!]$/, ""), trimmed.slice(end).trim()];
}

function ownWords(body: string): string {
  const lines = splitLines(body);
  const start = lines.findIndex((line) => line.trim() !== "" && !line.trimStart().startsWith(">"));
  return start < 0 ? "" : lines.slice(start).join("\n").trim();
}

export interface GivenCommand {
  by: string;
  command: Command;
}

/**
 * The commands that people wrote themselves, newest first. Every run reads a lasting command from its comment again,
 * so none is lost with a cancelled run.
 */
export function commandsIn(comments: readonly Comment[], reviewId: string, place: "top" | "thread"): GivenCommand[] {
  return comments
    .toSorted((a, b) => b.createdAt.localeCompare(a.createdAt) || b.id - a.id)
    .flatMap(({ author, body, byBot, tampered }) => {
      const command = byBot || tampered ? undefined : parseCommand(body, reviewId, place);
      return command && author !== undefined ? [{ by: author, command }] : [];
    });
}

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
