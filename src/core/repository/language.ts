import { extname } from "node:path/posix";
import type { Language } from "../ports.js";

const EXTENSIONS: Record<Language, string> = {
  go: "go",
  python: "py pyi",
  typescript: "ts mts cts",
  tsx: "tsx",
  javascript: "js mjs cjs jsx",
  java: "java",
  rust: "rs",
  cpp: "c h cc cpp cxx hh hpp hxx",
  "c-sharp": "cs",
  php: "php",
  ruby: "rb rake",
};

const OTHER_SOURCE = new Set(
  `sh bash zsh ps1 bat cmd kt kts scala swift m mm dart lua pl pm r ex exs erl hs ml clj groovy gradle zig nim vue svelte
   sql proto tf hcl cmake mk html htm css scss yml yaml toml json xml ini cfg conf md txt`.split(/\s+/),
);

export const LANGUAGES = Object.keys(EXTENSIONS) as Language[];

const BY_EXTENSION = new Map(
  LANGUAGES.flatMap((language) => EXTENSIONS[language].split(" ").map((extension) => [extension, language] as const)),
);

function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

/** The grammar that reads a file. C is read with the C++ grammar. */
export function languageOf(path: string): Language | undefined {
  return BY_EXTENSION.get(extensionOf(path));
}

/** A file that its name shows to be text. A NUL byte does not make it binary, or an author could hide it with one. */
export function isSourcePath(path: string): boolean {
  return (
    languageOf(path) !== undefined || OTHER_SOURCE.has(extensionOf(path)) || /(^|\/)(Dockerfile|Makefile)$/.test(path)
  );
}

export function isTestPath(path: string): boolean {
  return (
    /(^|\/)(tests?|__tests__|specs?|testdata|e2e|[\w.]+\.Tests?)\//i.test(path) ||
    /(^|\/)(test_[^/]*|conftest\.py|tests?\.\w+)$|[._-](tests?|spec)\.\w+$|[a-z\d](Tests?|IT|Spec)\.\w+$/.test(path)
  );
}
