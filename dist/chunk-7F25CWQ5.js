import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  splitLines
} from "./chunk-GO6VYOLI.js";

// src/core/repository/search-texts.ts
var WORD = /\w/;
function holds(line, term, wholeWords) {
  for (let at = line.indexOf(term); at >= 0 && at < line.length; at = line.indexOf(term, at + 1)) {
    if (!wholeWords || !(WORD.test(line.charAt(at - 1)) || WORD.test(line.charAt(at + term.length)))) return true;
  }
  return false;
}
function searchTexts(texts, query) {
  const matches = [];
  for (const path of [...texts.keys()].sort()) {
    if (query.where?.(path) === false) continue;
    for (const [index, text] of splitLines(texts.get(path) ?? "").entries()) {
      if (!query.terms.some((term) => holds(text, term, query.wholeWords ?? false))) continue;
      if (matches.length === query.limit) return { matches, truncated: true };
      matches.push({ path, line: index + 1, text });
    }
  }
  return { matches, truncated: false };
}

export {
  holds,
  searchTexts
};
