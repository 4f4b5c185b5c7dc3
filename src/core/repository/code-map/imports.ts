import { basename, dirname, join } from "node:path/posix";
import { MAX_CODE_LINE_CHARS } from "./source-lines.js";

/** A module named by a path in quotes: JavaScript, Go, C, Ruby, PHP. */
const QUOTED =
  /(?:\b(?:from|import|require(?:_once|_relative)?|include(?:_once)?)[ (]{1,2}|^(?:import |\t)(?:[\w.]+ )?(?="[^"]+"$))["'<]([^"'>\s]+)["'>]/;
/** A module named by its parts: Python, Java, Rust, C#, PHP. */
const DOTTED =
  /^\s*(?:pub )?(?:from|import(?: static)?|use|using|mod) ([\w.:\\]+)(?: import \(?([\w, ]+)|\{([\w, ]+))?/;

export function withoutExtension(path: string): string {
  return path.replace(/(?<=[^/.])(?:\.d)?\.\w+$/, "");
}

/** The path by which a file is imported. */
export function moduleOf(path: string): string {
  return path.endsWith(".go") ? dirname(path) : withoutExtension(path).replace(/\/(?:index|__init__|mod)$/, "");
}

/** The modules that a line of the file at `path` may import, as paths: from the root if relative, else as written. */
export function importsOn(path: string, line: string): string[] {
  if (line.length > MAX_CODE_LINE_CHARS) return [];
  const quoted = QUOTED.exec(line)?.[1];
  if (quoted !== undefined) {
    const module = path.endsWith(".go") ? quoted : moduleOf(quoted).replace(/^[@~]\//, "");
    return [quoted.startsWith(".") || line.includes("require_relative") ? join(dirname(path), module) : module];
  }
  const [, dotted, listed, braced] = DOTTED.exec(line) ?? [];
  if (dotted === undefined) return [];
  const dots = /^\.*/.exec(dotted)?.[0].length ?? 0;
  const parts = dotted.split(/[.:\\]+/).filter((part) => !/^(?:crate|self|super|)$/.test(part));
  const module = join(dots > 0 ? join(dirname(path), "../".repeat(dots - 1)) : "", ...parts).replace(/\/$/, "");
  const members = (listed ?? braced)?.split(/[, ]+/).map((member) => join(module, member)) ?? [];
  // The last part may be a member of the module: `use a::b::C`, `import static a.B.c`.
  const owner = /::|static /.test(line) && parts.length > 1 ? [dirname(module)] : [];
  return [module, ...members, ...owner];
}

/** An import leaves out the source root (`src/main/java`) or adds a prefix (`example.com/shop`), so ends are compared. */
export function importsFile(modules: readonly string[], path: string): boolean {
  const target = path.endsWith(".cs") ? dirname(path).replaceAll(".", "/") : moduleOf(path);
  const name = basename(target);
  return modules.some(
    (module) =>
      module.endsWith(name) &&
      (`/${target}`.endsWith(`/${module}`) || module.endsWith(`/${target.replace(/^(?:src|lib|app)\//, "")}`)),
  );
}
