import { basePath, type ChangedFile, type Side, textsOn } from "../../core/domain/diff/change.js";
import { parsePatch } from "../../core/domain/diff/parse.js";
import { startOn } from "../../core/domain/diff/parse-compose.js";
import { once } from "../../core/domain/text/memoise.js";
import type { FileContent, PrContext, Tree } from "../../core/ports/repository.js";
import { memoryTree } from "../../core/repository/memory.js";
import { searchTexts } from "../../core/repository/search-texts.js";
import { plural, splitLines } from "../../core/domain/text/lines.js";
import { textsOf } from "./folder-tree.js";

type Versions = Record<Side, FileContent>;

const MISSING: FileContent = { kind: "missing" };

/** A saved patch as a change. The checkout, which may stand before it, after it or elsewhere, supplies the rest. */
export async function patchContext(text: string, checkout: Tree | undefined): Promise<PrContext> {
  const { notices, ...change } = parsePatch(text);
  const around = checkout ?? memoryTree({});
  const base = new Map<string, FileContent>();
  const head = new Map<string, FileContent>();
  for (const file of change.files) {
    base.set(file.path, MISSING);
    if (file.status === "renamed") head.set(basePath(file), MISSING);
  }
  let unmatched = 0;
  for (const file of change.files) {
    const versions = await versionsOf(file, around);
    if (!versions) unmatched++;
    head.set(file.path, versions?.head ?? MISSING);
    if (file.status !== "copied") base.set(basePath(file), versions?.base ?? MISSING);
  }
  if (unmatched > 0) {
    const cause = checkout ? "the checkout does not match the patch" : "there is no repository";
    const message = `Only the hunks of ${plural(unmatched, "file")} could be read, because ${cause}.`;
    notices.push({ code: "DIFF_HUNKS_ONLY", level: "info", message });
  }
  const partial = checkout ? undefined : "the files that the patch holds whole";
  return { change, base: overlay(around, base, partial), head: overlay(around, head, partial), notices };
}

async function versionsOf(file: ChangedFile, checkout: Tree): Promise<Versions | undefined> {
  const onItsSides = (content: FileContent): Versions => ({
    base: file.status === "added" ? MISSING : content,
    head: file.status === "deleted" ? MISSING : content,
  });
  if (file.unavailable !== undefined || file.kind === "submodule") return onItsSides(MISSING);
  if (file.kind !== "text") return onItsSides({ kind: file.kind });
  if (file.status === "added" || file.status === "deleted") {
    return onItsSides(joined(textsOn(file.status === "added" ? "head" : "base", file.hunks), "\n"));
  }
  // Lines added at a file's end leave the old side matching too, so the side that shows more is tried first.
  const sides: Side[] = file.additions >= file.deletions ? ["head", "base"] : ["base", "head"];
  for (const side of sides) {
    const content = await checkout.read(side === "head" ? file.path : basePath(file));
    const other = content.kind === "text" ? otherSide(content.text, file, side) : undefined;
    if (other) return side === "head" ? { head: content, base: other } : { base: content, head: other };
  }
  return undefined;
}

/** If `text` is the file on `side`, line for line at the hunks' own numbers, the file on the other side. */
function otherSide(text: string, { hunks }: ChangedFile, side: Side): FileContent | undefined {
  const lines = splitLines(text);
  const parts: string[][] = [];
  let at = 0;
  let matched = 0;
  for (const hunk of hunks) {
    const start = startOn(side, hunk) - 1;
    const shown = textsOn(side, [hunk]);
    if (start < at || start > lines.length || shown.some((line, index) => lines[start + index] !== line)) return;
    parts.push(lines.slice(at, start), textsOn(side === "head" ? "base" : "head", [hunk]));
    at = start + shown.length;
    matched += shown.length;
  }
  // Hunks with no line on this side would match any text.
  if (hunks.length > 0 && matched === 0 && lines.length > 0) return undefined;
  return joined([...parts, lines.slice(at)].flat(), text.includes("\r\n") ? "\r\n" : "\n");
}

function joined(lines: readonly string[], lineEnd: string): FileContent {
  return { kind: "text", text: lines.map((line) => line + lineEnd).join("") };
}

function overlay(under: Tree, own: ReadonlyMap<string, FileContent>, partial: string | undefined): Tree {
  const texts = textsOf(own);
  return {
    read: async (path) => own.get(path) ?? (await under.read(path)),
    readRaw: async (path) => (own.has(path) ? undefined : under.readRaw?.(path)),
    list: once(async () =>
      [...new Set([...(await under.list()), ...own.keys()])].filter((path) => own.get(path) !== MISSING).sort(),
    ),
    async search(query) {
      const where = (path: string): boolean => !own.has(path) && query.where?.(path) !== false;
      const results = [await under.search({ ...query, where }), searchTexts(texts, query)];
      const matches = results
        .flatMap((result) => result.matches)
        .sort((a, b) => (a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1));
      return {
        matches: matches.slice(0, query.limit),
        truncated: matches.length > query.limit || results.some((result) => result.truncated),
        ...(partial !== undefined && { partial }),
      };
    },
  };
}
