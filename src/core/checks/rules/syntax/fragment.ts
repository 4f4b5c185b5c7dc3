import type { Dialect } from "../schema.js";

/** What a hunk may start inside, likeliest first. */
const OPENINGS: Record<Exclude<Dialect, "python">, string[]> = {
  go: ["func _() {", ""],
  javascript: ["function _() {", "class _ {", "class _ { _() {"],
  java: ["class C {", "class C { void m() {"],
};

const TOKENS = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`?|\/\/.*|[{}()[\]]/g;
const CLOSERS: Record<string, string | undefined> = { "{": "}", "(": ")", "[": "]" };

/** How many blocks the text closes without opening them, and the closers of what it leaves open. */
function imbalance(text: string): { closed: number; closers: string } {
  const open: string[] = [];
  let closed = 0;
  for (const [token] of text.matchAll(TOKENS)) {
    const closer = CLOSERS[token];
    if (closer) open.push(closer);
    else if (token === open.at(-1)) open.pop();
    else if (token === "}") closed++;
  }
  return { closed, closers: open.reverse().join("") };
}

/** Guesses at a whole program around a hunk's text. Each has one line before the text. */
export function completions(dialect: Dialect, text: string): string[] {
  if (dialect === "python") return [`${/^[\r\n]*[ \t]/.test(text) ? "def _():" : ""}\n${text}`];
  const { closed, closers } = imbalance(text);
  const openings = /^[\r\n]*[ \t}]/.test(text) ? OPENINGS[dialect] : ["", ...OPENINGS[dialect]];
  return openings.map((opening) => {
    const depth = opening.split("{").length - 1;
    const before = opening + " {".repeat(Math.max(0, closed - depth));
    return `${before}\n${text}${closers}${"}".repeat(Math.max(0, depth - closed))}\n`;
  });
}
