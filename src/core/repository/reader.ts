import { normalize } from "node:path/posix";
import { basePath, type Side } from "../domain/diff/change.js";
import type { Options } from "../domain/options/schema.js";
import { withholderOf } from "../domain/paths/globs.js";
import { isSensitivePath } from "../domain/paths/sensitive.js";
import { once } from "../domain/text/memoise.js";
import { showPath } from "../model/untrusted.js";
import type { FileContent, PrContext, SearchQuery, SearchResult, Tree } from "../ports/repository.js";
import type { Redactor } from "../ports/secrets.js";
import { findCopies } from "./copies.js";
import { type Past, pastOf } from "./history.js";
import { type Installed, installedOf } from "./installed.js";
import { type PatternQuery, searchPattern } from "./pattern-search.js";
import { searchRedacted } from "./redacted-search.js";

/**
 * The repository as the model may see it: what is read and searched is redacted. A withheld file reads as `ignored`,
 * and is neither listed nor searched.
 */
export interface Reader {
  /** It also reads a file of an installed dependency, but neither lists nor searches those. */
  head: Tree;
  base: Tree;
  past?: Past;
  installed?: Pick<Installed, "folders" | "entries">;
  /** Searches one side, or one file or folder of the installed dependencies. */
  search(place: Side | { installed: string }, query: SearchQuery | PatternQuery): Promise<SearchResult>;
  /** The name that a file had before the change. */
  nameAtBase(path: string): string;
  /** Why the model may not see the path, if it may not. */
  withheld(path: string): string | undefined;
}

export const UNTRACKED = "git does not track it, and send_untracked is off";
const COPIED = "it repeats text of the withheld file";

/** Whether the options or the file's kind call for the reason. Otherwise the review lacks a file that it was meant to have. */
export function isByChoice(reason: string): boolean {
  return reason !== UNTRACKED && !reason.startsWith(COPIED);
}

/** A path as a model or a person typed it, in the form that trees use. */
export function tidyPath(typed: string): string {
  return normalize(typed.trim()).replace(/\/$/, "");
}

export async function createReader(pr: PrContext, options: Options, redactor: Redactor): Promise<Reader> {
  const changed = new Map(pr.change.files.map((file) => [file.path, file]));
  const previous = new Set(pr.change.files.map((file) => file.previousPath));
  const renamedTo = new Map(
    pr.change.files
      .filter((file) => file.status === "renamed" && !changed.has(basePath(file)))
      .map((file) => [basePath(file), file.path]),
  );
  const neverSend = withholderOf(options.never_send);
  const isSecret = (path: string): boolean => neverSend(path) || isSensitivePath(path);
  const copies = await findCopies(pr, isSecret);

  const decide = (path: string): string | undefined => {
    if (path.startsWith("/") || path.split("/").includes("..")) return "it is outside the repository";
    const file = changed.get(path);
    // A rename does not bring a file's content into view, under either name.
    const names = [path, file?.previousPath, renamedTo.get(path)].filter((name) => name !== undefined);
    if (names.some(neverSend)) return "it matches never_send";
    if (names.some(isSensitivePath)) return "it is a kind of file that holds credentials";
    if (file?.untracked && !options.send_untracked) return UNTRACKED;
    const source = copies.get(path);
    if (source !== undefined) return `${COPIED} ${showPath(source)}`;
    if (options.context === "changed" && !file && !previous.has(path)) return "context is limited to the changed files";
    return undefined;
  };
  const decided = new Map<string, string | undefined>();
  const withheld = (path: string): string | undefined => {
    if (!decided.has(path)) decided.set(path, decide(normalize(path)));
    return decided.get(path);
  };

  const nameAtBase = (path: string): string => {
    const file = changed.get(path);
    return file ? basePath(file) : path;
  };

  const installed =
    pr.dependencies && options.context !== "changed" ? installedOf(pr.dependencies, pr.head, isSecret) : undefined;
  const past =
    pr.history &&
    pastOf(pr.history, redactor, { isSecret, neverSend: options.never_send.length > 0 ? neverSend : undefined });

  const read = async (side: Side, path: string): Promise<FileContent> => {
    if (withheld(path) !== undefined) return { kind: "ignored" };
    let content = await pr[side].read(path);
    const untracked = ["missing", "ignored", "link"].includes(content.kind) && !changed.has(path);
    if (side === "head" && untracked && installed?.folders.some((folder) => path.startsWith(`${folder}/`)))
      content = await installed.read(path);
    // Whole, because a slice of a key does not look like one.
    return content.kind === "text" ? { kind: "text", text: await redactor.redact(content.text) } : content;
  };
  const search: Reader["search"] = (place, query) => {
    const side = place === "base" ? place : "head";
    const raw = typeof place === "string" || !installed ? pr[side] : installed.within(place.installed);
    const redacted: Tree["read"] = (path) => read(side, path);
    const where = (path: string): boolean => withheld(path) === undefined && (query.where?.(path) ?? true);
    return "terms" in query
      ? searchRedacted(raw, redacted, { ...query, where })
      : searchPattern(raw, redacted, { ...query, where });
  };
  const scoped = (side: Side): Tree => ({
    revision: pr[side].revision,
    read: (path) => read(side, path),
    list: once(async () => (await pr[side].list()).filter((path) => withheld(path) === undefined)),
    search: (query) => search(side, query),
  });
  return { head: scoped("head"), base: scoped("base"), past, installed, search, withheld, nameAtBase };
}
