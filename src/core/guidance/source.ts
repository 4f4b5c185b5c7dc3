import pLimit from "p-limit";
import { basePath, type Change } from "../domain/diff/change.js";
import type { FileContent, Tree } from "../ports/repository.js";
import type { Notice, Subject } from "../domain/report/schema.js";
import { withholderOf } from "../domain/paths/globs.js";
import { UNTRACKED } from "../repository/reader.js";
import { isSensitivePath } from "../domain/paths/sensitive.js";
import type { ReviewRequest } from "../ports/review.js";
import { guidelineScope, isSkillEntry, skillFolderOf } from "./locations.js";

/** The files that guidelines and skills are read from. */
export interface Source {
  paths: readonly string[];
  /** Text comes with plain line ends and no byte-order mark. */
  read(path: string): Promise<FileContent>;
}

export const UNREADABLE: Record<Exclude<FileContent["kind"], "text">, string> = {
  missing: "there is no such file",
  binary: "it is not UTF-8 text",
  too_large: "it is too large to read",
  link: "it is a symbolic link, and links are never followed",
  ignored: "it is outside what the model may see",
};

const CHECKOUT_MAY_HOLD_CHANGE: readonly Subject["source"][] = ["work_tree", "staged", "range", "diff"];
const READS_AT_ONCE = 8;

export function sourceOf(paths: readonly string[], treeOf: (path: string) => Tree): Source {
  const limit = pLimit(READS_AT_ONCE);
  return {
    paths,
    async read(path) {
      const content = await limit(() => treeOf(path).read(path));
      if (content.kind !== "text") return content;
      return { kind: "text", text: content.text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n") };
    },
  };
}

/** The repository's guideline and skill files as they are without the change, less those that may not be sent. */
export async function trustedSource(input: {
  trusted: Tree;
  base: Tree;
  change: Change;
  request: ReviewRequest;
}): Promise<Source & { notices: Notice[] }> {
  const { trusted, base, change, request } = input;
  const local = CHECKOUT_MAY_HOLD_CHANGE.includes(request.subject.source) && request.options.config_ref === undefined;
  const files = local ? change.files : [];
  const before = files.filter((file) => file.status !== "added").map(basePath);
  const changed = new Set([...before, ...files.map((file) => file.path)]);
  const unchanged = (await trusted.list()).filter((path) => !changed.has(path));
  const paths = [...new Set([...unchanged, ...before])]
    .filter((path) => guidelineScope(path) !== undefined || skillFolderOf(path) !== undefined)
    .filter((path) => !isSensitivePath(path))
    .sort();

  const neverSend = withholderOf(request.options.never_send);
  const untracked = new Set(change.files.filter((file) => file.untracked).map((file) => file.path));
  const withheld = (path: string): string | undefined => {
    if (neverSend(path)) return "it matches never_send";
    return untracked.has(path) && !request.options.send_untracked ? UNTRACKED : undefined;
  };
  const notices = paths
    .filter((path) => guidelineScope(path) !== undefined || isSkillEntry(path))
    .flatMap((path): Notice[] => {
      const why = withheld(path);
      return why ? [{ code: "GUIDANCE_WITHHELD", level: "info", message: `${path} was not used: ${why}.` }] : [];
    });
  const sendable = paths.filter((path) => withheld(path) === undefined);
  return { ...sourceOf(sendable, (path) => (changed.has(path) ? base : trusted)), notices };
}
