// Finds the answer in a model's text, where it stands among thoughts, prose and code samples.
import { Allow, parse as parsePartialJson } from "partial-json";

/** The start of a JSON object, or the end of a model's thoughts. Some chat templates open them in the prompt. */
const LANDMARK = /\{\s*"|<\/think(?:ing)?>/g;
const STRING_OR_BRACE = /"(?:[^"\\]|\\[^])*"|[{}]/g;
/** Bounds the work on a text full of unclosed braces. */
const MAX_BROKEN = 50;

/** Models send an object or a list as a string of JSON. Any other value comes back as it is. */
export function decoded(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value; // Not JSON: the schema that reads it says so.
  }
}

/** The text from an opening brace to the one that closes it, or to the end. */
function objectAt(text: string, from: number): string {
  let depth = 0;
  for (const { 0: token, index } of text.slice(from).matchAll(STRING_OR_BRACE)) {
    if (token === "{") depth++;
    if (token === "}" && --depth === 0) return text.slice(from, from + index + 1);
  }
  return text.slice(from);
}

/** What was whole in an object that the output limit cut off. Half a quote, or `0.`, would pass for a whole value. */
function salvaged(json: string): unknown {
  try {
    return parsePartialJson(json, Allow.COLLECTION);
  } catch {
    return json; // Broken as well as cut.
  }
}

/**
 * The objects that follow the model's thoughts and name one of `keys`. One that does not parse is given as its text,
 * so that it is not taken for no answer.
 */
export function answersIn(text: string, keys: readonly string[], cutOff: boolean): unknown[] {
  const landmarks = new RegExp(LANDMARK);
  const named = new RegExp(`"(?:${keys.join("|")})"`, "i");
  let answers: unknown[] = [];
  let brokenUntil = 0;
  let broken = 0;
  for (let match = landmarks.exec(text); match && broken < MAX_BROKEN; match = landmarks.exec(text)) {
    if (match[0].startsWith("<")) {
      answers = [];
      brokenUntil = 0;
      continue;
    }
    const json = objectAt(text, match.index);
    const end = match.index + json.length;
    const whole = decoded(json);
    const value = whole === json && cutOff && end === text.length ? salvaged(json) : whole;
    // A code sample with an open brace may swallow the real answer, so a broken object is searched too.
    const inBroken = match.index < brokenUntil;
    if (named.test(json) && (!inBroken || keys.some((key) => typeof value === "object" && key in Object(value))))
      answers.push(value);
    if (value !== json) landmarks.lastIndex = end;
    else [brokenUntil, broken] = [Math.max(brokenUntil, end), broken + 1];
  }
  return answers;
}
