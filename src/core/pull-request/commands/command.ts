import { distance } from "fastest-levenshtein";
import { matcherOf } from "../../domain/paths/globs.js";
import type { Comment } from "../../ports/forge.js";
import { ROLES, type RoleName } from "../../domain/options/schema.js";
import { withoutHiddenText } from "../../model/untrusted.js";
import { splitLines } from "../../domain/text/lines.js";
import { nearest, nearMiss } from "../../domain/text/nearest.js";

const VERBS = [
  "review",
  "ask",
  "dismiss",
  "principal",
  "fix",
  "describe",
  "remember",
  "forget",
  "pause",
  "resume",
  "override",
  "help",
];
/**
 * These change what holds on a pull request or in the team's memory, and each can also open a question about code.
 * `dismiss` is not among them: it names its finding, and its reason may well be a rhetorical question.
 */
const LASTING = ["override", "remember", "forget", "pause", "resume"];
const ADDRESS = /^\/inquest(?::([\w.-]+))?(?=\s|$)/i;
const SCOPE = /^(?:in|for)\s+`?([^\s`]{1,200}?)`?:\s/i;

export type Command =
  | { verb: "review"; full: boolean }
  | { verb: "ask"; question: string }
  /** A reply in a thread that gives no command. */
  | { verb: "reply"; text: string }
  | { verb: "describe" | "fix"; text: string }
  /** `scope` is a pattern of the files that it applies to. */
  | { verb: "remember"; text: string; scope?: string }
  | { verb: "forget"; id: string }
  | { verb: "pause" | "resume" }
  | { verb: "override"; reason: string }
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

  const words = text.slice(address[0].length).trim();
  const [verb, argument] = firstWord(words);
  if (LASTING.includes(verb) && hasQuestionMark(argument)) return { verb: "ask", question: words };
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
    case "fix":
    case "describe":
      return { verb, text: argument };
    case "remember":
      return decisionIn(argument);
    case "forget": {
      const id = firstWord(argument)[0].replaceAll("`", "");
      return /^[0-9a-f]{8}$/.test(id) ? { verb, id } : { verb: "help", problem: "`forget` needs a decision's id." };
    }
    case "pause":
    case "resume":
      return { verb };
    case "override":
      return argument
        ? { verb, reason: withoutHiddenText(argument) }
        : { verb: "help", problem: "`override` needs a reason." };
    case "":
      return { verb: "help" };
    case "help":
      return argument ? { verb: "ask", question: words } : { verb };
    default:
      return unknownVerb(verb.slice(0, 40), words);
  }
}

/** Words that start with no verb are a question, unless they look like a mistyped command. */
function unknownVerb(verb: string, words: string): Command {
  const meant = nearest(verb, VERBS);
  // A mistyped `dismiss` must not be paid for as a question, and leave the finding open.
  const isMistyped = verb.length > 4 && distance(verb, meant) <= 2;
  const isMeantAsCommand = (isMistyped || /^[a-z]+$/i.test(words)) && !/[?？؟]$/.test(words);
  if (!isMeantAsCommand) return { verb: "ask", question: words };
  const hint = nearMiss(verb, VERBS) ? ` The nearest is \`${meant}\`.` : "";
  return { verb: "help", problem: `That is not a command.${hint}` };
}

/** A question mark in code, in an address or in a quoted line does not count. */
function hasQuestionMark(text: string): boolean {
  return /[?？؟]/.test(text.replace(/`[^`]*`|https?:\/\/[!-~]*\w|^>.*/gm, ""));
}

function decisionIn(argument: string): Command {
  const [opening = "", pattern = ""] = SCOPE.exec(argument) ?? [];
  // "For example: ..." names no files.
  const scope = /[/*.]/.test(pattern) ? pattern : undefined;
  const text = withoutHiddenText(scope === undefined ? argument : argument.slice(opening.length));
  try {
    if (scope !== undefined) matcherOf([scope]);
  } catch {
    return { verb: "help", problem: "That pattern of files cannot be read. Write it as in .gitignore." };
  }
  return text ? { verb: "remember", text, scope } : { verb: "help", problem: "`remember` needs a text." };
}

/** What a reply in a thread says, unless it is a command to something else or the echo of a marked comment. */
export function replyIn(body: string): string | undefined {
  const text = ownWords(body);
  return text === "" || /^(?:\/\w[\w.:-]*(?:\s|$)|<!--)/.test(text) ? undefined : text;
}

/** The first word in lower case and without closing punctuation, and the text after it. */
export function firstWord(text: string): [word: string, rest: string] {
  const trimmed = text.trim();
  const end = trimmed.search(/\s|$/);
  const word = trimmed.slice(0, end).toLowerCase();
  return [word.replace(/[.,:;!]$/, ""), trimmed.slice(end).trim()];
}

/** A comment without the quoted lines that open it. */
export function ownWords(body: string): string {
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
  ["ask QUESTION", "Answers a question about this change or about Inquest. The word `ask` can be left out."],
  ["fix", "In a thread: replies with a suggestion that can be committed. It never pushes."],
  ["describe", "Posts a walkthrough of the change."],
  ["dismiss REASON", "In a finding's thread: lifts the finding and keeps it from returning."],
  ["dismiss ID REASON", "The same, for a finding that has no thread."],
  ["remember TEXT", "Notes a decision for all later reviews. Start with `for db/**:` to limit it to some files."],
  ["forget ID", "Removes a decision."],
  ["principal ROLE", `Reviews this pull request from now on as one of: ${ROLES.join(", ")}.`],
  ["pause", "Stops reviewing pushes to this pull request. A gate stays pending."],
  ["resume", "Reviews what was pushed since, and later pushes."],
  ["override REASON", "Passes the gate for this commit, and records who did. Not for the change's author."],
  ["help", "Shows this list."],
];

export function helpText(reviewId: string, problem?: string): string {
  const rows = COMMANDS.map(([usage, effect]) => `| \`${addressOf(reviewId)} ${usage}\` | ${effect} |`);
  return [
    ...(problem ? [problem] : []),
    ["| Command | What it does |", "| --- | --- |", ...rows].join("\n"),
    "Commands need write permission. A 👎 on a finding, or resolving its thread, also dismisses it. " +
      "If a finding is wrong, say why in its thread. " +
      `With a question mark in it, any of these is only a question: ${LASTING.join(", ")}.`,
  ].join("\n\n");
}
