import { DECLARES_IN_ANY_LANGUAGE, factsOf } from "./languages.js";

/** A longer line is minified code or data. The bound also keeps the patterns that read lines quick. */
export const MAX_CODE_LINE_CHARS = 300;

const WORD = /[A-Za-z_]\w*/g;

export function wordsOf(line: string): RegExpExecArray[] {
  return line.length > MAX_CODE_LINE_CHARS ? [] : [...line.matchAll(WORD)];
}

/** A name of several words, such as `maxRetries` or `MAX_RETRIES`, which prose and unrelated code seldom hold. */
export function isCompound(name: string): boolean {
  return /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]/.test(name);
}

export function isComment(line: string): boolean {
  return /^\s*(?:\/\/|\/\*|\*(?:[ /]|$)|#(?:[ !]|$)|-- |<!--)/.test(line);
}

export function inString(line: string, index: number): boolean {
  return line.slice(0, index).split('"').length % 2 === 0;
}

/** Whether a line looks like the declaration of the name that starts at `index`. */
export function declares(path: string, line: string, name: string, index: number): boolean {
  const marked = `${line.slice(0, index)}§${line.slice(index + name.length)}`.replace(/(?<=\S)\s+/g, " ").trimEnd();
  return (factsOf(path)?.declares ?? DECLARES_IN_ANY_LANGUAGE).some((pattern) => pattern.test(marked));
}
