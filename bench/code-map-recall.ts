// Hides one changed file of a real commit, at its old text, and asks whether the code map finds it.
// Usage: tsx bench/code-map-recall.ts [--commits 100] [--skip 0] REPOSITORY...
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { distance } from "fastest-levenshtein";
import { openLocal } from "../src/adapters/git/local.js";
import { treeSitter } from "../src/adapters/syntax/tree-sitter.js";
import { buildCodeMap, createOutliner } from "../src/core/repository/code-map/index.js";
import { factsOf } from "../src/core/repository/code-map/languages.js";
import { isNoisePath } from "../src/core/repository/code-map/noise.js";
import { estimateTokens } from "../src/core/domain/text/tokens.js";

const TOP = 8;
const MAX_FILES = 12;

type Git = (...args: string[]) => string;

interface Trial {
  commit: string;
  hidden: string;
}

function gitIn(dir: string): Git {
  const identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "core.quotePath=false"];
  return (...args) =>
    execFileSync("git", [...identity, ...args], { cwd: dir, encoding: "utf8", maxBuffer: 2 ** 30 }).trim();
}

/** Commits that change two source files or more, newest first. The commit's id picks the file to hide. */
function trialsOf(git: Git): Trial[] {
  const log = git("log", "--no-merges", "--no-renames", "--name-status", "--format=%x00%H", "--max-count=4000");
  return log.split("\0").flatMap((record) => {
    const [commit, ...lines] = record.split("\n").filter(Boolean);
    const sources = lines.filter((line) => factsOf(line.slice(2)) && !isNoisePath(line.slice(2)));
    const modified = sources.filter((line) => line.startsWith("M"));
    if (!commit || sources.length < 2 || lines.length > MAX_FILES || modified.length === 0) return [];
    return [{ commit, hidden: modified[parseInt(commit.slice(0, 8), 16) % modified.length]!.slice(2) }];
  });
}

function commitWithout(git: Git, { commit, hidden }: Trial): string {
  const [mode, , blob] = git("ls-tree", `${commit}^`, "--", hidden).split(/\s/);
  git("read-tree", commit);
  git("update-index", "--cacheinfo", `${mode},${blob},${hidden}`);
  return git("commit-tree", git("write-tree"), "-p", `${commit}^`, "-m", "Hide one file");
}

function stepsBetween(a: string, b: string): number {
  const [from, to] = [a, b].map((path) => path.split("/").slice(0, -1)) as [string[], string[]];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return from.length + to.length - 2 * shared;
}

/** Two rankings that read no code. Both fill all their places, with source files of the change's languages. */
function baselines(changed: string[], all: readonly string[]): { folder: string[]; name: string[] } {
  const sources = changed.filter((path) => factsOf(path));
  const families = new Set(sources.map((path) => factsOf(path)?.family));
  const stem = (path: string) =>
    basename(path)
      .toLowerCase()
      .replace(/[._-]?(tests?|spec)_?|\.\w+$/g, "");
  const unlikeness = (a: string, b: string) => distance(stem(a), stem(b)) / (stem(a).length + stem(b).length + 1);
  const candidates = all
    .filter((path) => !changed.includes(path) && families.has(factsOf(path)?.family) && !isNoisePath(path))
    .map((path) => ({
      path,
      steps: Math.min(...sources.map((source) => stepsBetween(source, path))),
      unlike: Math.min(...sources.map((source) => unlikeness(source, path))),
    }))
    .sort((a, b) => a.steps - b.steps || a.unlike - b.unlike);
  const namesakesFirst = candidates.toSorted((a, b) => Math.sign(a.unlike) - Math.sign(b.unlike));
  return { folder: candidates.map(({ path }) => path), name: namesakesFirst.map(({ path }) => path) };
}

async function run(dir: string, git: Git, trial: Trial) {
  const workspace = await openLocal(dir, { kind: "range", base: `${trial.commit}^`, head: commitWithout(git, trial) });
  try {
    const { change, base, head } = workspace.pr;
    const input = { files: change.files, base, head, syntax: treeSitter, otherChanged: [] };
    const started = performance.now();
    const map = await buildCodeMap({ ...input, outliner: createOutliner(treeSitter) });
    const ms = performance.now() - started;
    const changed = change.files.map((file) => file.path);
    const { folder, name } = baselines(changed, await head.list());
    const finds = (paths: string[]) => paths.slice(0, TOP).includes(trial.hidden);
    return { map: finds(map.paths), folder: finds(folder), name: finds(name), ms, tokens: estimateTokens(map.text) };
  } finally {
    await workspace.close();
  }
}

type Outcome = Awaited<ReturnType<typeof run>>;

function summary(outcomes: Outcome[]) {
  const share = (key: "map" | "folder" | "name") =>
    `${((100 * outcomes.filter((outcome) => outcome[key]).length) / outcomes.length).toFixed(1)}%`;
  const quantile = (key: "ms" | "tokens", q: number) =>
    Math.round(outcomes.map((outcome) => outcome[key]).sort((a, b) => a - b)[Math.floor(q * outcomes.length)] ?? 0);
  return {
    commits: outcomes.length,
    "code map": share("map"),
    "same folder": share("folder"),
    "namesakes, then folder": share("name"),
    "median ms": quantile("ms", 0.5),
    "p90 ms": quantile("ms", 0.9),
    "median tokens": quantile("tokens", 0.5),
  };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { commits: { type: "string", default: "100" }, skip: { type: "string", default: "0" } },
});
if (positionals.length === 0) throw new Error("Give the path of at least one git repository.");

const results: Record<string, Outcome[]> = {};
for (const repository of positionals) {
  const dir = mkdtempSync(join(tmpdir(), "inquest-recall-"));
  try {
    const git = gitIn(dir);
    git("clone", "--quiet", "--shared", "--no-checkout", resolve(repository), ".");
    const outcomes: Outcome[] = (results[join(basename(dirname(resolve(repository))), basename(repository))] = []);
    for (const trial of trialsOf(git).slice(Number(values.skip)).slice(0, Number(values.commits))) {
      outcomes.push(await run(dir, git, trial));
    }
  } finally {
    rmSync(dir, { recursive: true });
  }
}
const rows = { ...results, all: Object.values(results).flat() };
console.table(Object.fromEntries(Object.entries(rows).map(([name, outcomes]) => [name, summary(outcomes)])));
