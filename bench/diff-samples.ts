// Reads every .diff and .patch below a folder, and compares paths and counts with `git apply --numstat`.
// Usage: tsx bench/diff-samples.ts FOLDER
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parsePatch } from "../src/core/domain/diff/parse.js";
import { hasCode } from "../src/core/domain/errors.js";

/** Counts by path. A path that a patch touches twice has no counts: git lists each, and Inquest their net change. */
type Reading = Record<string, string>;

function byGit(patch: Buffer): Reading | undefined {
  // git must be told when a patch has no prefixes, or it cuts off a real folder.
  const strip = /^diff --git (.+) \1$/m.test(patch.toString()) ? ["-p0"] : [];
  const git = spawnSync("git", ["apply", "--numstat", "-z", ...strip], {
    input: patch,
    cwd: tmpdir(),
    encoding: "utf8",
  });
  if (git.status !== 0) return undefined;
  const reading: Reading = {};
  for (const [, counts, path] of git.stdout.matchAll(/(\S+\t\S+)\t([^\0]*)\0/g)) {
    reading[path!] = path! in reading ? "repeated" : counts!;
  }
  return reading;
}

function byInquest(patch: Buffer, expected: Reading | undefined): Reading | string {
  try {
    const entries = parsePatch(new TextDecoder().decode(patch)).files.map((file) => {
      const binary = file.kind === "binary" || file.unavailable?.includes("binary");
      const counts = binary ? "-\t-" : `${file.additions}\t${file.deletions}`;
      return [file.path, expected?.[file.path] === "repeated" ? "repeated" : counts];
    });
    return Object.fromEntries(entries);
  } catch (error) {
    if (hasCode(error, "DIFF_INVALID")) return error.problem;
    throw error;
  }
}

const folder = process.argv[2];
if (!folder) throw new Error("Usage: tsx bench/diff-samples.ts FOLDER");
const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.(diff|patch)$/.test(name));
const tally = { "same as git": 0, "refused by both": 0, "refused by git only": 0, different: 0 };
for (const name of names.sort()) {
  const patch = readFileSync(join(folder, name));
  const expected = byGit(patch);
  const actual = byInquest(patch, expected);
  const refusal = typeof actual === "string" ? "refused by both" : "refused by git only";
  const verdict = !expected ? refusal : isDeepStrictEqual(actual, expected) ? "same as git" : "different";
  tally[verdict]++;
  if (verdict !== "same as git") console.log(`${verdict}: ${name}: ${JSON.stringify(actual)}`);
  if (verdict === "different") console.log(`  git: ${JSON.stringify(expected)}`);
}
console.table(tally);
process.exitCode = names.length === 0 || tally.different > 0 ? 1 : 0;
