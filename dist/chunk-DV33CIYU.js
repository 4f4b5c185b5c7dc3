import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ROLES,
  nearest,
  splitLines
} from "./chunk-A23WIAKZ.js";

// src/core/conversation/command.ts
var VERBS = ["review", "ask", "dismiss", "principal", "help"];
var ADDRESS = /^\/inquest(?::([\w.-]+))?(?=\s|$)/i;
function addressOf(reviewId) {
  return reviewId === "default" ? "/inquest" : `/inquest:${reviewId}`;
}
function parseCommand(body, reviewId, place) {
  const text = ownWords(body);
  const address = ADDRESS.exec(text);
  if (!address) return void 0;
  const addressee = address[1] ?? (place === "thread" ? reviewId : "default");
  if (addressee.toLowerCase() !== reviewId.toLowerCase()) return void 0;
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
        problem: `That is not a command. The nearest is \`${nearest(verb.slice(0, 40), VERBS)}\`.`
      };
  }
}
function questionIn(body) {
  const text = ownWords(body);
  const prose = text.replace(/```[^]*?```|`[^`\n]*`|https?:\/\/\S+/g, "");
  return /[?？؟]/.test(prose) && !/^(?:@|\/\w|<!--)/.test(text) ? text : void 0;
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

export {
  addressOf,
  parseCommand,
  questionIn,
  firstWord
};
