import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  withoutHiddenText
} from "./chunk-KVIQEPFA.js";
import {
  ROLES,
  matcherOf,
  nearMiss,
  nearest,
  require_mod
} from "./chunk-SULKHGNP.js";
import {
  splitLines
} from "./chunk-GO6VYOLI.js";
import {
  __toESM
} from "./chunk-GH4YIYQX.js";

// src/core/pull-request/commands/command.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var VERBS = [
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
  "help"
];
var LASTING = ["override", "remember", "forget", "pause", "resume"];
var ADDRESS = /^\/inquest(?::([\w.-]+))?(?=\s|$)/i;
var SCOPE = /^(?:in|for)\s+`?([^\s`]{1,200}?)`?:\s/i;
function addressOf(reviewId) {
  return reviewId === "default" ? "/inquest" : `/inquest:${reviewId}`;
}
function parseCommand(body, reviewId, place) {
  const text = ownWords(body);
  const address = ADDRESS.exec(text);
  if (!address) return void 0;
  const addressee = address[1] ?? (place === "thread" ? reviewId : "default");
  if (addressee.toLowerCase() !== reviewId.toLowerCase()) return void 0;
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
      return argument ? { verb, reason: withoutHiddenText(argument) } : { verb: "help", problem: "`override` needs a reason." };
    case "":
      return { verb: "help" };
    case "help":
      return argument ? { verb: "ask", question: words } : { verb };
    default:
      return unknownVerb(verb.slice(0, 40), words);
  }
}
function unknownVerb(verb, words) {
  const meant = nearest(verb, VERBS);
  const isMistyped = verb.length > 4 && (0, import_fastest_levenshtein.distance)(verb, meant) <= 2;
  const isMeantAsCommand = (isMistyped || /^[a-z]+$/i.test(words)) && !/[?？؟]$/.test(words);
  if (!isMeantAsCommand) return { verb: "ask", question: words };
  const hint = nearMiss(verb, VERBS) ? ` The nearest is \`${meant}\`.` : "";
  return { verb: "help", problem: `That is not a command.${hint}` };
}
function hasQuestionMark(text) {
  return /[?？؟]/.test(text.replace(/`[^`]*`|https?:\/\/[!-~]*\w|^>.*/gm, ""));
}
function decisionIn(argument) {
  const [opening = "", pattern = ""] = SCOPE.exec(argument) ?? [];
  const scope = /[/*.]/.test(pattern) ? pattern : void 0;
  const text = withoutHiddenText(scope === void 0 ? argument : argument.slice(opening.length));
  try {
    if (scope !== void 0) matcherOf([scope]);
  } catch {
    return { verb: "help", problem: "That pattern of files cannot be read. Write it as in .gitignore." };
  }
  return text ? { verb: "remember", text, scope } : { verb: "help", problem: "`remember` needs a text." };
}
function replyIn(body) {
  const text = ownWords(body);
  return text === "" || /^(?:\/\w[\w.:-]*(?:\s|$)|<!--)/.test(text) ? void 0 : text;
}
function firstWord(text) {
  const trimmed = text.trim();
  const end = trimmed.search(/\s|$/);
  const word = trimmed.slice(0, end).toLowerCase();
  return [word.replace(/[.,:;!]$/, ""), trimmed.slice(end).trim()];
}
function ownWords(body) {
  const lines = splitLines(body);
  const start = lines.findIndex((line) => line.trim() !== "" && !line.trimStart().startsWith(">"));
  return start < 0 ? "" : lines.slice(start).join("\n").trim();
}
function commandsIn(comments, reviewId, place) {
  return comments.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt) || b.id - a.id).flatMap(({ author, body, byBot, tampered }) => {
    const command = byBot || tampered ? void 0 : parseCommand(body, reviewId, place);
    return command && author !== void 0 ? [{ by: author, command }] : [];
  });
}
var COMMANDS = [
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
  ["help", "Shows this list."]
];
function helpText(reviewId, problem) {
  const rows = COMMANDS.map(([usage, effect]) => `| \`${addressOf(reviewId)} ${usage}\` | ${effect} |`);
  return [
    ...problem ? [problem] : [],
    ["| Command | What it does |", "| --- | --- |", ...rows].join("\n"),
    `Commands need write permission. A \u{1F44E} on a finding, or resolving its thread, also dismisses it. If a finding is wrong, say why in its thread. With a question mark in it, any of these is only a question: ${LASTING.join(", ")}.`
  ].join("\n\n");
}

export {
  addressOf,
  parseCommand,
  replyIn,
  firstWord,
  ownWords,
  commandsIn,
  helpText
};
