// The pull requests to measure on, and what git itself says of each.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import parseDiff from "parse-diff";
import { GIT_ENV } from "../../test/support/github/repository.js";

export interface Sample {
  name: string;
  dir: string;
  base: string;
  head: string;
}

export interface AddedLine {
  path: string;
  line: number;
  text: string;
}

const SETTINGS = ["user.name=bench", "user.email=bench@example.com", "core.quotePath=false"];

export function git(dir: string, ...args: string[]): string {
  const options = { cwd: dir, env: GIT_ENV, encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  return execFileSync("git", [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args], options).trimEnd();
}

/** `corpus` is a folder in AACR-Bench's format, and `repositories` holds a clone at OWNER/NAME for each project. */
export function readCorpus(corpus: string, repositories: string): Sample[] {
  const entries: Record<string, string>[] = JSON.parse(readFileSync(join(corpus, "positive_samples.json"), "utf8"));
  return entries.map(({ githubPrUrl, source_commit, target_commit }) => {
    const [, owner, repo, , number] = new URL(githubPrUrl!).pathname.split("/");
    const dir = resolve(repositories, owner!, repo!);
    const base = git(dir, "merge-base", source_commit!, target_commit!);
    return { name: `${repo}#${number}`, dir, base, head: target_commit! };
  });
}

export function diffOf({ dir, base, head }: Sample): string {
  return git(dir, "diff", "-M", base, head);
}

export function addedLines(diff: string): AddedLine[] {
  return parseDiff(diff).flatMap((file) =>
    file.chunks
      .flatMap((chunk) => chunk.changes)
      .flatMap((change) =>
        change.type === "add" && change.content.startsWith("+")
          ? { path: file.to!, line: change.ln, text: change.content.slice(1) }
          : [],
      ),
  );
}
