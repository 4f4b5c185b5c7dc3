import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/domain/text/plain-text.ts
var CONTROLS = /(?![\t\n])[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\uFEFF\u{E0000}-\u{E007F}]/gu;
var COMMAND = new RegExp("^((?:[^\\S\\n]|[^\\P{DI}\\s])*)(?=:\\p{DI}*:)", "gmu");
var LEGACY_COMMAND = new RegExp("(#\\p{DI}*#\\p{DI}*)(?=\\[)", "gu");
function unicodeEscape(character) {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function visible(text) {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n").replace(CONTROLS, unicodeEscape);
}
function oneLine(text) {
  return text.replace(/\s+/g, " ").trim();
}
function withoutCommands(text, guard = "\\") {
  return text.replace(COMMAND, `$1${guard}`).replace(LEGACY_COMMAND, `$1${guard}`);
}
function printableJson(value) {
  const json = JSON.stringify(value, null, 2).replace(CONTROLS, unicodeEscape);
  return `${json.replace(new RegExp("#(?=\\p{DI}*#\\p{DI}*\\[)", "gu"), unicodeEscape)}
`;
}

export {
  visible,
  oneLine,
  withoutCommands,
  printableJson
};
