import { normalize } from "node:path/posix";
import type { Options } from "../domain/options/schema.js";
import { withholderOf } from "../domain/paths/globs.js";
import { isSensitivePath } from "../domain/paths/sensitive.js";
import { showPath } from "../model/untrusted.js";
import type { PrContext, Tree } from "../ports/repository.js";
import type { Redactor } from "../ports/secrets.js";
import { findCopies } from "./copies.js";
import { searchRedacted } from "./redacted-search.js";

/**
 * The repository as the model may see it: what is read and searched is redacted. A withheld file reads as `ignored`,
 * and is neither listed nor searched.
 */
export interface Reader {
  head: Tree;
  base: Tree;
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
  const neverSend = withholderOf(options.never_send);
  const copies = await findCopies(pr, (path) => neverSend(path) || isSensitivePath(path));

  const decide = (path: string): string | undefined => {
    if (path.startsWith("/") || path.split("/").includes("..")) return "it is outside the repository";
    const file = changed.get(path);
    // A rename does not bring a file's content into view.
    const names = file?.previousPath === undefined ? [path] : [path, file.previousPath];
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

  const scoped = (tree: Tree): Tree => {
    let listed: Promise<readonly string[]> | undefined;
    const read: Tree["read"] = async (path) => {
      if (withheld(path) !== undefined) return { kind: "ignored" };
      const content = await tree.read(path);
      // Whole, because a slice of a key does not look like one.
      return content.kind === "text" ? { kind: "text", text: await redactor.redact(content.text) } : content;
    };
    return {
      revision: tree.revision,
      read,
      list: () => (listed ??= tree.list().then((paths) => paths.filter((path) => withheld(path) === undefined))),
      search: (query) =>
        searchRedacted(tree, read, {
          ...query,
          where: (path) => withheld(path) === undefined && (query.where?.(path) ?? true),
        }),
    };
  };
  return { head: scoped(pr.head), base: scoped(pr.base), withheld };
}
