import { isMasked } from "../redact/redactor.js";
import { squash } from "./quote.js";

const ELISION =
  /^\s*(?:\/\/|#|\/\*|--)\s*(?:\.\.\.|…)|\b(?:rest of|existing code|remains? (?:the same|unchanged))\b|^\s*…\s*$/im;
const OPENS_BLOCK = /[:{([]\s*$/;

function indentOf(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}

/**
 * The replacement as it can be committed, or nothing. A suggestion replaces whole lines, so the quote must be whole
 * lines; and a model that trimmed its quote trimmed its replacement too, so the indentation is put back.
 */
export function completeReplacement(given: string, reading: string, original: string): string | undefined {
  if (reading !== squash(original) || isMasked(original) || isMasked(given)) return undefined;
  if (given.trim() === "" || (ELISION.test(given) && !ELISION.test(original))) return undefined;

  const [first = "", ...rest] = given
    .replace(/^\s*```\w*\n|\n```\s*$/g, "")
    .replace(/^\n+/, "")
    .trimEnd()
    .split(/\r?\n/);
  const indent = indentOf(original);
  const filled = rest.filter((line) => line.trim() !== "");
  const restIsIndented =
    filled.every((line) => line.startsWith(indent)) &&
    !(OPENS_BLOCK.test(first) && indentOf(filled[0] ?? "") === indent);
  const lines =
    indentOf(first) !== ""
      ? [first, ...rest]
      : [indent + first, ...rest.map((line) => (restIsIndented || line.trim() === "" ? line : indent + line))];
  const replacement = lines.join("\n");
  return replacement === original ? undefined : replacement;
}
