import { basename } from "node:path/posix";
import { z } from "zod/v3";
import { escapeRegExp } from "../domain/text/plain-text.js";
import { findDefinitions, type Outliner } from "./code-map/index.js";
import { optional, type Tool, type ToolOutcome } from "../model/tool.js";
import { showPath, untrusted } from "../model/untrusted.js";
import type { FileContent, SearchMatch } from "../ports/repository.js";
import { clip, splitLines } from "../domain/text/lines.js";
import { matcherOf } from "../domain/paths/globs.js";
import type { Side } from "../domain/diff/change.js";
import { historyTool } from "./history.js";
import { excerpt } from "./listing.js";
import type { PatternQuery } from "./pattern-search.js";
import { type Reader, tidyPath } from "./reader.js";

const PAGE_LINES = 500;
const PAGE_CHARS = 16_000;
const PAGE_MATCHES = 30;
const PAGE_ENTRIES = 200;
const MATCH_CHARS = 200;
/** A lone definition this short is shown whole, which saves the turn that would read it. */
const SHOWN_DEFINITION_LINES = 80;

const UNREADABLE: Record<Exclude<FileContent["kind"], "text">, string> = {
  missing: "there is no such file at the head of the change. Use list_files or search to find it",
  binary: "it is binary",
  too_large: "it is too large",
  link: "it is a link, and links are not followed",
  ignored: "git ignores it, or it is withheld",
};

const count = optional(z.number().int());
const flag = optional(z.boolean());

type Pause = PatternQuery["pause"];

function refusal(path: string, why: string): ToolOutcome {
  return { text: `${showPath(path)} cannot be read: ${why}.`, isError: true };
}

function found(text: string, ...notes: (string | false | undefined)[]): ToolOutcome {
  return { text: [untrusted(text), ...notes].filter(Boolean).join("\n") };
}

function tool<Input>(definition: Tool<Input>): Tool {
  return definition;
}

type Opened = { path: string; lines: string[] } | ToolOutcome;

async function open(reader: Reader, typed: string, side: Side): Promise<Opened> {
  const named = tidyPath(typed);
  const withheld = reader.withheld(named);
  if (withheld !== undefined) return refusal(named, withheld);
  const path = side === "base" ? reader.nameAtBase(named) : named;
  const content = await reader[side].read(path);
  if (content.kind === "text") return { path, lines: splitLines(content.text) };
  const isNew = side === "base" && content.kind === "missing";
  return refusal(path, isNew ? "there was no such file before the change" : UNREADABLE[content.kind]);
}

function readFile(reader: Reader): Tool {
  const folders = new Set(reader.installed?.folders.map((folder) => basename(folder)));
  const installed = folders.size > 0 ? ` Dependencies: ${[...folders].join("/, ")}/.` : "";
  return tool({
    name: "read_file",
    description: `Read a file after the change (base: before).${installed}`,
    input: z.object({ path: z.string(), startLine: count, endLine: count, base: flag }),
    async run({ path: typed, startLine, endLine, base }) {
      const file = await open(reader, typed, base ? "base" : "head");
      if ("text" in file) return file;
      const { path, lines } = file;
      const from = Math.max(startLine ?? 1, 1);
      const wanted = Math.min(endLine ?? Infinity, lines.length);
      if (from > wanted) return refusal(path, `that range is empty, and the file has ${lines.length} lines`);
      const { text, last } = excerpt(lines, from, Math.min(wanted, from + PAGE_LINES - 1), PAGE_CHARS);
      return found(
        `## ${showPath(path)}\n${text}`,
        last < wanted && `Cut at line ${last} of ${lines.length}. Continue with startLine ${last + 1}.`,
      );
    },
  });
}

function rowOf({ path, line, text }: SearchMatch, pattern: string): string {
  const around = text.slice(Math.max(0, text.toLowerCase().indexOf(pattern.toLowerCase()) - MATCH_CHARS / 2));
  return `${showPath(path)}:${line}: ${clip(around.trim(), MATCH_CHARS)}`;
}

/** The file or folder of the installed dependencies that a glob is confined to, unless git tracks it. */
async function installedPlace(reader: Reader, glob: string): Promise<{ installed: string } | undefined> {
  const start = tidyPath(glob.replace(/(^|\/)[^/]*[*?[{].*/s, ""));
  if (!reader.installed?.folders.some((folder) => `${start}/`.startsWith(`${folder}/`))) return undefined;
  const tracked = (await reader.head.list()).some((path) => `${path}/`.startsWith(`${start}/`));
  return tracked ? undefined : { installed: start };
}

function search(reader: Reader, pause: Pause): Tool {
  return tool({
    name: "search",
    description: "Find lines that hold a text.",
    input: z.object({
      pattern: z.string(),
      glob: optional(z.string()),
      page: count,
      regex: flag,
      ignoreCase: flag,
      base: flag,
    }),
    async run({ pattern, glob, page, regex, ignoreCase, base }) {
      if (!/^[^\n\0]{2,500}$/.test(pattern)) return { text: "Give 2 to 500 characters of one line.", isError: true };
      const number = Math.min(Math.max(page ?? 1, 1), 100);
      const scope = { where: glob ? matcherOf([clip(glob, 200)]) : undefined, limit: number * PAGE_MATCHES };
      const source = regex ? pattern : escapeRegExp(pattern);
      const result = await reader.search(
        base ? "base" : ((await installedPlace(reader, glob ?? "")) ?? "head"),
        regex || ignoreCase
          ? { ...scope, expression: new RegExp(source, ignoreCase ? "i" : ""), pause }
          : { ...scope, terms: [pattern] },
      );
      const rows = result.matches.slice((number - 1) * PAGE_MATCHES).map((match) => rowOf(match, pattern));
      const partial = result.partial !== undefined && `Not everything was searched: ${result.partial}`;
      if (rows.length === 0 && !result.truncated) {
        const none = regex ? "No line matches." : "No line holds that literal text.";
        const hint = reader.installed && !glob && "To search a dependency, start glob with its folder.";
        return { text: [none, partial, hint].filter(Boolean).join(" ") };
      }
      return found(
        rows.join("\n"),
        result.truncated && `Cut. Narrow it with glob, or ask for page ${number + 1}.`,
        partial,
      );
    },
  });
}

function findSymbol(reader: Reader, outliner: Outliner): Tool {
  return tool({
    name: "find_symbol",
    description: "Find where a function, method or type is defined.",
    input: z.object({ name: z.string() }),
    async run({ name }) {
      const { definitions, truncated } = await findDefinitions(name, { head: reader.head, outliner });
      const [first] = definitions;
      if (!first) return { text: "No definition was found. It may be in a dependency; try search." };
      const rows = definitions.map(
        ({ path, line, endLine, signature }) => `${showPath(path)}:${line}-${endLine}: ${signature}`,
      );
      const lone = definitions.length === 1 && first.endLine - first.line < SHOWN_DEFINITION_LINES;
      const content = lone ? await reader.head.read(first.path) : undefined;
      if (content?.kind === "text")
        rows.push(excerpt(splitLines(content.text), first.line, first.endLine, PAGE_CHARS).text);
      return found(rows.join("\n"), truncated && "Cut. Qualify the name, as in Type.method, or use search.");
    },
  });
}

function listFiles(reader: Reader): Tool {
  return tool({
    name: "list_files",
    description: "List a folder.",
    input: z.object({ dir: z.string().default("."), page: count }),
    async run({ dir, page }) {
      const folder = tidyPath(dir);
      const prefix = folder === "." || folder === "" ? "" : `${folder}/`;
      const inside = (await reader.head.list()).filter((path) => path.startsWith(prefix));
      const tracked = inside.map((path) => path.slice(prefix.length).replace(/\/.*/s, "/"));
      const installed = reader.withheld(folder) === undefined ? await reader.installed?.entries(folder) : undefined;
      const entries = [...new Set([...tracked, ...(installed ?? [])])];
      if (entries.length === 0) return refusal(folder, "it is not a folder with files that you may see");
      const end = Math.max(page ?? 1, 1) * PAGE_ENTRIES;
      const cut = end < entries.length && `Cut at ${end} of ${entries.length}. Ask for page ${end / PAGE_ENTRIES + 1}.`;
      return found(
        entries
          .slice(end - PAGE_ENTRIES, end)
          .map(showPath)
          .join("\n"),
        cut,
      );
    },
  });
}

/** Each description is billed with every call, so a tool is offered only where the source can serve it. */
export function lookUpTools(reader: Reader, outliner: Outliner, mustStop: () => Promise<Error | undefined>): Tool[] {
  const pause: Pause = async () => {
    const reason = await mustStop();
    if (reason) throw reason;
  };
  const history = reader.past ? [tool(historyTool(reader.past, (typed) => open(reader, typed, "base")))] : [];
  return [readFile(reader), search(reader, pause), findSymbol(reader, outliner), listFiles(reader), ...history].map(
    (each) => ({ ...each, run: (input) => pause().then(() => each.run(input)) }),
  );
}
