// Outlines Swift and SQL, whose grammars are not published as WebAssembly. It works as git's function context does, by a
// pattern for the line that opens a block. git has no such pattern for either language.
import { extname } from "node:path/posix";
import { clip, splitLines } from "../../domain/text/lines.js";
import { memoise } from "../../domain/text/memoise.js";
import { type Declaration, MAX_SIGNATURE_CHARS } from "./declaration.js";
import { MAX_CODE_LINE_CHARS } from "./source-lines.js";

const REMEMBERED_CHARS = 4_000_000;
const MAX_DEPTH = 20;

const SWIFT_HEADING =
  /^\s*(?:@?\w+(?:\([^()]*\))? +)*?(?:func +(?<func>[^\s(<]+)|(?<special>init|deinit|subscript)\b(?=[?!]? *[(<{])|var +(?<computed>\w+) *:[^=]+\{\s*$|(?:class|struct|enum|protocol|actor|extension) +(?!func |var |let )(?<type>[\w.]+))/;
/** Lines that say nothing of where a block ends, however they are indented. */
const SWIFT_ASIDE = /^\s*(?:$|\/[/*]|\*|#(?:if|else|elseif|endif)\b)/;
const SWIFT_REST_OF_HEADING = /^\s*(?:[){]|->|(?:where|throws|async)\b)/;

const SQL_HEADING =
  /^\s*(?:create|alter)\s+(?:\w+\s+){0,4}?(?<kind>table|view|index|type|policy|function|procedure|trigger)\s+(?:(?:concurrently|if|not|exists|only)\s+)*(?<name>[\w."`[\]]+)/i;
const SQL_ROUTINE = /^(?:function|procedure|trigger)$/i;

function opened(name: string, kind: Declaration["kind"], text: string, line: number): Declaration {
  const signature = clip(text.trim(), MAX_SIGNATURE_CHARS).replace(/\s*[{(;]$/, "");
  return { name, kind, line, endLine: line, signature };
}

/** A block lasts while the lines are indented deeper than its heading, and takes its closing brace with it. */
function swiftBlocks(text: string): Declaration[] {
  const found: Declaration[] = [];
  const open: { block: Declaration; indent: number }[] = [];
  let quoted = false;
  for (const [index, line] of splitLines(text).entries()) {
    const wasQuoted = quoted;
    if (line.split('"""').length % 2 === 0) quoted = !quoted;
    if (wasQuoted || SWIFT_ASIDE.test(line)) continue;
    const indent = line.search(/\S/);
    const belongs = line[indent] === "}" || SWIFT_REST_OF_HEADING.test(line);
    while ((open.at(-1)?.indent ?? -1) >= indent + Number(belongs)) open.pop();
    for (const { block } of open) block.endLine = index + 1;

    const heading = line.length > MAX_CODE_LINE_CHARS ? undefined : SWIFT_HEADING.exec(line)?.groups;
    if (!heading || open.length === MAX_DEPTH) continue;
    const outer = open.at(-1)?.block;
    const name = [outer?.name, heading.func ?? heading.special ?? heading.computed ?? heading.type].filter(Boolean);
    const kind = heading.type ? "type" : outer?.kind === "type" ? "method" : "function";
    const block = opened(name.join("."), kind, line, index + 1);
    found.push(block);
    open.push({ block, indent });
  }
  return found;
}

/** A statement ends at its semicolon. A routine holds many, so it lasts until the next heading that is not indented. */
function sqlBlocks(text: string): Declaration[] {
  const found: Declaration[] = [];
  let open: { block: Declaration; isRoutine: boolean } | undefined;
  for (const [index, line] of splitLines(text).entries()) {
    if (/^\s*(?:--|$)/.test(line)) continue;
    const isNested = open?.isRoutine && /^\s/.test(line);
    const { kind, name } = (isNested ? undefined : SQL_HEADING.exec(line.slice(0, MAX_CODE_LINE_CHARS))?.groups) ?? {};
    if (kind && name) {
      // A change to one column is read with its whole table, as a line is with its function.
      open = {
        block: opened(name.replace(/["`[\]]/g, ""), "function", line, index + 1),
        isRoutine: SQL_ROUTINE.test(kind),
      };
      found.push(open.block);
    }
    if (!open) continue;
    open.block.endLine = index + 1;
    if (!open.isRoutine && /;\s*(?:--|$)/.test(line)) open = undefined;
  }
  return found;
}

const OUTLINERS = new Map([
  [".swift", memoise(REMEMBERED_CHARS, swiftBlocks)],
  [".sql", memoise(REMEMBERED_CHARS, sqlBlocks)],
]);

export function hasHeadings(path: string): boolean {
  return OUTLINERS.has(extname(path).toLowerCase());
}

export function blocksByHeading(path: string, text: string): Declaration[] {
  return OUTLINERS.get(extname(path).toLowerCase())?.(text) ?? [];
}
