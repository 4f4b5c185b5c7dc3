import pLimit from "p-limit";
import { basePath, type Change } from "../domain/diff/change.js";
import type { FileContent, Tree } from "../ports/repository.js";
import type { Notice, Subject } from "../domain/report/schema.js";
import { matcherOf, type PathMatcher, withholderOf } from "../domain/paths/globs.js";
import { UNTRACKED } from "../repository/reader.js";
import { isSensitivePath } from "../domain/paths/sensitive.js";
import type { ReviewRequest } from "../ports/review.js";
import { isSkillEntry, ruleFileAt, skillFolderOf } from "./locations.js";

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

/** `paths` are the files in the usual places of guidelines and skills. Any other that may be sent can be read too. */
export interface TrustedSource extends Source {
  notices: Notice[];
  /** Each read is a request that counts against a rate limit. */
  metered: boolean;
  /** The files of the whole repository that fit and may be sent, and why the others that fit may not. */
  select(fits: PathMatcher): { paths: string[]; notices: Notice[] };
}

/** The repository as it is without the change, less the files that may not be sent. */
export async function trustedSource(input: {
  trusted: Tree;
  base: Tree;
  change: Change;
  request: ReviewRequest;
}): Promise<TrustedSource> {
  const { trusted, base, change, request } = input;
  const local = CHECKOUT_MAY_HOLD_CHANGE.includes(request.subject.source) && request.options.config_ref === undefined;
  const files = local ? change.files : [];
  const before = files.filter((file) => file.status !== "added").map(basePath);
  const changed = new Set([...before, ...files.map((file) => file.path)]);
  const unchanged = (await trusted.list()).filter((path) => !changed.has(path));
  const all = [...new Set([...unchanged, ...before])];

  const neverSend = withholderOf(request.options.never_send);
  const untracked = new Set(change.files.filter((file) => file.untracked).map((file) => file.path));
  const withheld = (path: string): string | undefined => {
    if (neverSend(path)) return "it matches never_send";
    return untracked.has(path) && !request.options.send_untracked ? UNTRACKED : undefined;
  };
  const select = (fits: PathMatcher, isWorthNotice: PathMatcher = () => true): ReturnType<TrustedSource["select"]> => {
    const fitting = all.filter((path) => fits(path) && !isSensitivePath(path)).sort();
    const notices = fitting.filter(isWorthNotice).flatMap((path): Notice[] => {
      const why = withheld(path);
      return why ? [{ code: "GUIDANCE_WITHHELD", level: "info", message: `${path} was not used: ${why}.` }] : [];
    });
    return { paths: fitting.filter((path) => withheld(path) === undefined), notices };
  };
  const { paths, notices } = select(
    (path) => ruleFileAt(path) !== undefined || skillFolderOf(path) !== undefined,
    (path) => ruleFileAt(path) !== undefined || isSkillEntry(path),
  );
  const source = sourceOf(paths, (path) => (changed.has(path) ? base : trusted));
  return { ...source, notices, select, metered: trusted.metered ?? false };
}

/** A pattern of an option that names none of the files found is a mistake that would otherwise go unseen. */
export function unmatched(option: string, patterns: readonly string[], found: readonly string[]): Notice[] {
  const idle = patterns.filter((pattern) => !pattern.startsWith("!") && !found.some(matcherOf([pattern])));
  const message = `In ${option}, no file that may be sent matches ${idle.join(", ")}. Files that the change adds do not count.`;
  return idle.length > 0 ? [{ code: "GUIDANCE_NOT_FOUND", level: "warning", message }] : [];
}

/** Says that the notices are about a repository that `extends` names, and not about this one. */
export function noticesFrom(repository: string, notices: readonly Notice[]): Notice[] {
  return notices.map((notice) => ({ ...notice, message: `In ${repository}: ${notice.message}` }));
}
