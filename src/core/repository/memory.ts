import { compareTexts } from "../domain/diff/compare.js";
import type { PrContext, Tree } from "../ports/repository.js";
import { searchTexts } from "./search-texts.js";

/** Texts by path. */
export type Files = Readonly<Record<string, string>>;

export function memoryTree(files: Files): Tree {
  const texts = new Map(Object.entries(files));
  return {
    read(path) {
      const text = texts.get(path);
      return Promise.resolve(text === undefined ? { kind: "missing" } : { kind: "text", text });
    },
    list: () => Promise.resolve([...texts.keys()].sort()),
    search: (query) => Promise.resolve(searchTexts(texts, query)),
  };
}

/** The change from one set of files to another. */
export function memoryContext(base: Files, head: Files, { title = "", body = "" } = {}): PrContext {
  const files = [...new Set([...Object.keys(base), ...Object.keys(head)])]
    .sort()
    .filter((path) => base[path] !== head[path])
    .map((path) => compareTexts(path, base[path], head[path]));
  return { change: { title, body, files }, base: memoryTree(base), head: memoryTree(head), notices: [] };
}
