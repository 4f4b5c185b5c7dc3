// The files that ship with Inquest, read from a checkout. The bundle has ./packed.ts in this module's place.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Language } from "../../core/domain/paths/language.js";
import { once } from "../../core/domain/text/memoise.js";
import type { Files } from "../../core/repository/memory.js";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const FOLDERS = ["prompts", "skills", "fixtures", "sandbox", "docs/workflows", "docs/pipelines"];

/** By path from the project's root, such as `prompts/system.md`. */
export const bundledFiles = once((): Files => {
  const paths = FOLDERS.flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  return Object.fromEntries(
    paths.map((path) => [relative(ROOT, path).replaceAll(sep, "/"), readFileSync(path, "utf8")]),
  );
});

/** The modules that do not come from VS Code's collection of grammars. */
const OWN_PACKAGES: Partial<Record<Language | "runtime", string>> = {
  runtime: "web-tree-sitter/web-tree-sitter.wasm",
  kotlin: "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
  terraform: "@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-terraform.wasm",
};

export function wasmModule(name: Language | "runtime"): Uint8Array {
  const specifier = OWN_PACKAGES[name] ?? `@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`;
  return readFileSync(createRequire(import.meta.url).resolve(specifier));
}
