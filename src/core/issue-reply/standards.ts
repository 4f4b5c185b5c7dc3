// What a program can check of a reply. Each problem is worded for the model, which gets one chance to mend it.
import { isMasked } from "../model/redact/redactor.js";
import { oneLine } from "../domain/text/plain-text.js";
import { holdsUrl, PLACEHOLDERS } from "./clean.js";

export const MAX_REPLY_CHARS = 600;
const MAX_QUESTION_MARKS = 2;
const MAX_QUOTES = 3;
/** Fewer letters than this occur in any issue. */
const MIN_QUOTE_LETTERS = 4;
/** A run of this many letters in common is copied, not chance. */
const COPIED_RUN = 16;
const MAX_COPIED_SHARE = 0.8;

const CODE = /```[^]*?```|`[^`\n]*`/g;
const LAYOUT = /^[ \t]*(?:#{1,6} |[-*+] |\d{1,2}[.)] |\*\*[^*\n]+(?:[:：]\*\*|\*\*[:：]|\*\*[ \t]*$)|[=-]{3,}[ \t]*$)/m;
const MENTION = /(?<![\w.])@[a-z\d][\w-]*/i;

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
const proseOf = (text: string): string => text.replace(CODE, " ").replace(PLACEHOLDERS, " ");

function copiedShare(reply: string, source: string): number {
  const run = Math.min(COPIED_RUN, reply.length);
  const copied = new Array<boolean>(reply.length).fill(false);
  for (let at = 0; at + run <= reply.length; at++) {
    if (source.includes(reply.slice(at, at + run))) copied.fill(true, at, at + run);
  }
  return copied.filter(Boolean).length / reply.length;
}

function nonLatinShare(text: string): number {
  const letters = proseOf(text).replace(/\P{L}/gu, "");
  return letters.replace(/\p{sc=Latin}/gu, "").length / Math.max(letters.length, 1);
}

/** `texts` are the title, the body and the comments, as the model saw them. */
export function problemsOfReply(reply: string, texts: readonly string[]): string[] {
  const length = Array.from(reply).length;
  if (lettersOf(reply) === "") return ["it is empty; write one, or skip"];
  if (length > MAX_REPLY_CHARS) return [`it has ${length} characters, and the limit is ${MAX_REPLY_CHARS}`];
  const source = texts.join("\n");
  const [theirs, ours] = [nonLatinShare(source), nonLatinShare(reply)];
  const checks: [boolean, string][] = [
    [
      (reply.match(/[?？؟]/g)?.length ?? 0) > MAX_QUESTION_MARKS,
      `it has more than ${MAX_QUESTION_MARKS} question marks`,
    ],
    [LAYOUT.test(reply.replace(CODE, "code")), "it has a heading or a list; write plain sentences"],
    [MENTION.test(proseOf(reply)), "it mentions someone; name nobody with @"],
    [holdsUrl(reply), "it holds a URL, and you have seen none"],
    [isMasked(reply) || reply.search(PLACEHOLDERS) >= 0, "it holds a placeholder or a credential"],
    [(theirs > 0.5 && ours === 0) || (theirs === 0 && ours > 0.5), "it is not in the issue's language"],
    [
      copiedShare(lettersOf(reply), lettersOf(source)) >= MAX_COPIED_SHARE,
      "it only repeats the issue; add something, or skip",
    ],
  ];
  return checks.filter(([failed]) => failed).map(([, problem]) => problem);
}

/** Only white space is forgiven, and a quote cannot run from one post into the next. */
export function problemsOfQuotes(quotes: readonly string[], texts: readonly string[]): string[] {
  if (quotes.length < 1 || quotes.length > MAX_QUOTES)
    return [`give one to ${MAX_QUOTES} quotes, not ${quotes.length}`];
  const posts = texts.map(oneLine);
  return quotes.flatMap((quote, index) => {
    if (lettersOf(quote.replace(PLACEHOLDERS, "")).length < MIN_QUOTE_LETTERS)
      return [`quote ${index + 1} is too short`];
    return posts.some((post) => post.includes(oneLine(quote))) ? [] : [`quote ${index + 1} is not in the issue`];
  });
}
