// Runs the rules over each repository's recent commits, and prints every finding for a reader to judge.
// Usage: tsx bench/rules-history.ts [--commits 200] [--whole] REPOSITORY...
// With --whole, every file at HEAD counts as new instead, which shows the rules far more code.
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { bundledTree } from "../src/adapters/bundled-tree.js";
import { openLocal } from "../src/adapters/git/local.js";
import { secretScanner } from "../src/adapters/secrets/index.js";
import { treeSitter } from "../src/adapters/syntax/tree-sitter.js";
import { basePath, type ChangedFile } from "../src/core/domain/diff/change.js";
import { compareTexts } from "../src/core/domain/diff/compare.js";
import { hasCode } from "../src/core/domain/errors.js";
import type { Tree } from "../src/core/ports/repository.js";
import { loadRules, missingTests, runRules } from "../src/core/checks/rules/index.js";

const { values, positionals } = parseArgs({
  options: { commits: { type: "string", default: "200" }, whole: { type: "boolean", default: false } },
  allowPositionals: true,
});
if (positionals.length === 0) throw new Error("Name at least one repository.");
const rules = await loadRules(bundledTree(), []);

async function textOf(tree: Tree, path: string): Promise<string | undefined> {
  const content = await tree.read(path);
  return content.kind === "text" ? content.text : undefined;
}

/** A partial clone may lack some files. */
function notRead(label: string): (error: unknown) => undefined {
  return (error) => {
    if (!hasCode(error, "GIT_FAILED")) throw error;
    console.log(`${label} not read: ${error.problem}`);
  };
}

async function printHits(label: string, file: ChangedFile, headText?: string, baseText?: string): Promise<number> {
  const input = { file, headText, baseText, honourNewSuppressions: true };
  const { hits } = await runRules(rules, input, { syntax: treeSitter, secrets: secretScanner });
  for (const { ruleId, line, confidence } of hits) {
    const quote = ruleId.startsWith("secrets/") ? "" : headText?.split("\n")[line - 1]?.trim().slice(0, 120);
    console.log(`${label} ${ruleId} (${confidence}) ${file.path}:${line} ${quote}`);
  }
  return hits.length;
}

async function history(repository: string): Promise<string> {
  const log = ["log", "--no-merges", "--min-parents=1", `--max-count=${values.commits}`, "--format=%H"];
  const commits = execFileSync("git", log, { cwd: repository, encoding: "utf8" }).trim().split("\n");
  let [flagged, untested, unreadable] = [0, 0, 0];
  for (const commit of commits) {
    const label = commit.slice(0, 8);
    const range = { kind: "range", base: `${commit}^`, head: commit } as const;
    const workspace = await openLocal(repository, range).catch(notRead(label));
    if (!workspace) {
      unreadable++;
      continue;
    }
    const { pr, close } = workspace;
    let hits = 0;
    for (const file of pr.change.files) {
      hits += await printHits(label, file, await textOf(pr.head, file.path), await textOf(pr.base, basePath(file)));
    }
    if (hits > 0) flagged++;
    const warning = missingTests(rules, pr.change.files);
    if (warning) {
      const quote = (await textOf(pr.head, warning.file))?.split("\n")[warning.line - 1]?.trim().slice(0, 120);
      console.log(`${label} ${warning.ruleId} ${warning.file}:${warning.line} ${quote}`);
      untested++;
    }
    await close();
  }
  return `${commits.length} commits to ${commits[0]?.slice(0, 8)}, ${unreadable} not read, ${flagged} with a finding, ${untested} with the test warning`;
}

async function whole(repository: string): Promise<string> {
  const { pr, close } = await openLocal(repository, { kind: "range", base: "HEAD", head: "HEAD" });
  const paths = await pr.head.list();
  let hits = 0;
  for (const path of paths) {
    const text = await textOf(pr.head, path).catch(notRead(path));
    if (text !== undefined) hits += await printHits("HEAD", compareTexts(path, undefined, text), text);
  }
  await close();
  return `${paths.length} files, ${hits} findings`;
}

for (const repository of positionals) {
  console.log(`== ${repository}: ${await (values.whole ? whole : history)(repository)}\n`);
}
