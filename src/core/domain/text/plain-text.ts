/**
 * Characters that drive a terminal, reorder text or hide it. Tabs and line feeds are layout, and stay.
 * A Markdown parser skips U+FEFF at the start, which would bring what follows it to the start of a line unescaped.
 */
const CONTROLS = /(?![\t\n])[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\uFEFF\u{E0000}-\u{E007F}]/gu;

/** The runner compares strings by culture, which skips invisible characters, so they do not break a command. */
const COMMAND = /^((?:[^\S\n]|[^\P{DI}\s])*)(?=:\p{DI}*:)/gmu;
const LEGACY_COMMAND = /(#\p{DI}*#\p{DI}*)(?=\[)/gu;

function unicodeEscape(character: string): string {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Spells control characters out. Removing them would hide the very thing that a finding may be about. */
export function visible(text: string): string {
  return text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(CONTROLS, unicodeEscape);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** The source of a regular expression that matches exactly this text. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Puts `guard` inside `##[`, and before a `::` that starts a line, so that a GitHub runner reads neither. */
export function withoutCommands(text: string, guard = "\\"): string {
  return text.replace(COMMAND, `$1${guard}`).replace(LEGACY_COMMAND, `$1${guard}`);
}

/** Indented JSON that is safe to print in a terminal or a job's log, and parses to exactly the value given. */
export function printableJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2).replace(CONTROLS, unicodeEscape);
  return `${json.replace(/#(?=\p{DI}*#\p{DI}*\[)/gu, unicodeEscape)}\n`;
}
