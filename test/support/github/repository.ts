// What GitHub derives from git. It shares no code with the product, so that it can catch the product's mistakes.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };

export interface DiffEntry {
  path: string;
  previousPath?: string;
  status: string;
  sha: string;
  additions: number;
  deletions: number;
  /** From the first hunk header on. Empty for a binary file and where no line changed. */
  patch: string;
}

export interface TreeEntry {
  path: string;
  mode: string;
  type: string;
  sha: string;
  size?: number;
}

const STATUSES: Record<string, string> = { A: "added", D: "removed", M: "modified", R: "renamed", T: "changed" };

export function hunkRanges(patch: string) {
  return [...patch.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].map((header) => ({
    LEFT: { start: Number(header[1]), count: Number(header[2] ?? 1) },
    RIGHT: { start: Number(header[3]), count: Number(header[4] ?? 1) },
  }));
}

// What is said of objects by their SHAs never changes, and is the same in every repository that has them.
const known = new Map<string, unknown>();
function once<T>(key: string, compute: () => T) {
  if (!known.has(key)) known.set(key, compute());
  return known.get(key) as T;
}

export function openRepository(dir: string) {
  const options = { cwd: dir, env: GIT_ENV, maxBuffer: 2 ** 30, stdio: "pipe" } as const;
  const bytes = (...args: string[]) => execFileSync("git", ["--literal-pathspecs", ...args], options);
  const git = (...args: string[]) => bytes(...args).toString();
  /** For commands whose failure is an answer. */
  const attempt = (...args: string[]) => {
    const { status, stdout } = spawnSync("git", args, options);
    return status === 0 ? stdout.toString().trim() : undefined;
  };

  const diffText = (from: string, to: string) =>
    once(`text ${from} ${to}`, () => git("diff", "-M", "--no-ext-diff", "--no-textconv", from, to));

  function diffEntries(from: string, to: string): DiffEntry[] {
    const both = git("diff", "-M", "--raw", "--patch", "--no-abbrev", "-z", from, to);
    const split = both.indexOf("\0\0");
    const fields = split < 0 ? [] : both.slice(0, split).split("\0").reverse();
    const sections = `\n${both.slice(split + 2)}`.split("\ndiff --git ").slice(1).reverse();
    const nextPatch = () => /\n(@@ [^]*?)\n?$/.exec(sections.pop()!)?.[1] ?? "";
    const entries: DiffEntry[] = [];
    while (fields.length > 0) {
      const [, , oldSha, newSha, [letter]] = fields.pop()!.split(" ");
      const previousPath = letter === "R" ? fields.pop() : undefined;
      // Git writes a change of type as a removal and an addition.
      const patch = letter === "T" ? `${nextPatch()}\n${nextPatch()}` : nextPatch();
      const count = (marker: string) => patch.split(`\n${marker}`).length - 1;
      const sha = letter === "D" ? oldSha : newSha;
      const counts = { additions: count("+"), deletions: count("-") };
      entries.push({ path: fields.pop()!, previousPath, status: STATUSES[letter], sha, patch, ...counts });
    }
    return entries;
  }

  const gitDir = existsSync(join(dir, ".git")) ? join(dir, ".git") : dir;
  const commits = new Set<string>();
  const blobs = new Set<string>();

  /** Nearly every request asks for a branch's tip or an object that was listed, and neither needs a process. */
  function resolve(revision: string, type = "commit") {
    if ({ commit: commits, blob: blobs }[type]?.has(revision)) return revision;
    const name =
      type === "object" ? /^refs\/heads\/(.*)/.exec(revision)?.[1] : type === "commit" ? revision : undefined;
    const branch = join(gitDir, "refs/heads", name ?? "");
    const isLoose = /^[\w-]+$/.test(name ?? "") && statSync(branch, { throwIfNoEntry: false })?.isFile();
    const sha = isLoose
      ? readFileSync(branch, "utf8").trim()
      : attempt("rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{${type}}`);
    if (sha && (isLoose || type === "commit")) commits.add(sha);
    return sha;
  }

  return {
    dir,
    git,
    diffText,
    resolve,
    typeOf: (sha: string) => (commits.has(sha) ? "commit" : git("cat-file", "-t", sha).trim()),
    describe: (sha: string) => once(`show ${sha}`, () => git("show", "--no-patch", "--format=%T%x00%P%x00%B", sha)),
    mergeBase: (a: string, b: string) => once(`base ${a} ${b}`, () => attempt("merge-base", a, b)),
    diff: (from: string, to: string) => once(`diff ${from} ${to}`, () => diffEntries(from, to)),
    commitsBetween: (from: string, to: string) =>
      once(`log ${from} ${to}`, () => git("rev-list", "--reverse", `${from}..${to}`).split("\n").filter(Boolean)),
    blob: (sha: string) => once(`blob ${sha}`, () => bytes("cat-file", "blob", sha)),
    tree: (sha: string, recursive: boolean): TreeEntry[] =>
      git("ls-tree", "-z", "--long", ...(recursive ? ["-r", "-t"] : []), sha)
        .split("\0")
        .filter(Boolean)
        .map((line) => {
          const [, mode, type, id, size, path] = /^(\d+) (\w+) (\w+) +(\S+)\t([^]*)$/.exec(line)!;
          if (type === "blob") blobs.add(id);
          return { path, mode, type, sha: id, size: size === "-" ? undefined : Number(size) };
        }),
    /** Where a line of `from` is in `to`. Undefined when it was changed or removed. */
    follow(path: string, line: number, from: string, to: string) {
      const hunks = once(`moves ${from} ${to} ${path}`, () => hunkRanges(git("diff", "-U0", from, to, "--", path)));
      if (hunks.some(({ LEFT }) => line >= LEFT.start && line < LEFT.start + LEFT.count)) return undefined;
      return hunks
        .filter(({ LEFT }) => LEFT.start < line)
        .reduce((moved, { LEFT, RIGHT }) => moved + RIGHT.count - LEFT.count, line);
    },
  };
}

export type Repository = ReturnType<typeof openRepository>;
