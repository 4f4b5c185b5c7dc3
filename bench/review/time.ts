// The Action's own time and memory, with a model that answers at once.
import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { startGitHub } from "../../test/support/github/index.js";
import { GIT_ENV } from "../../test/support/github/repository.js";
import { largeChange } from "../../test/support/large-change.js";
import { addedLines, diffOf, git, type Sample } from "./corpus.js";
import { inScratch, reviewWithAction, withCopy } from "./hosting.js";
import { claimsOn, scriptOf } from "./scripts.js";

const LINES_PER_FILE = 50;

const median = (values: readonly number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
const rounded = (value: number) => Number(value.toFixed(2));

/** The least that any reviewer has to do: fetch the two commits from the same server, and compare them. */
async function bareSeconds({ dir, base, head }: Sample): Promise<number> {
  const github = await startGitHub({ dir, isPrivate: false });
  try {
    return await inScratch(async (cwd) => {
      const run = (...args: string[]) => promisify(execFile)("git", args, { cwd, env: GIT_ENV, maxBuffer: 2 ** 30 });
      const started = performance.now();
      await run("init", "--quiet", "--bare", "--template=");
      await run("fetch", "--quiet", "--keep", "--depth=1", "--no-tags", `${github.site.htmlUrl}.git`, base, head);
      await run("diff", "-M", base, head);
      return (performance.now() - started) / 1000;
    });
  } finally {
    await github.close();
  }
}

function time(sample: Sample, repeats: number) {
  const added = addedLines(diffOf(sample));
  const script = scriptOf(claimsOn(added));
  return withCopy(sample, async (copy) => {
    const runs = [];
    for (let count = 0; count < repeats; count++) {
      // The scripted model's usage would reach the default limit on the largest change.
      const { seconds, cpuSeconds, megabytes } = await reviewWithAction(copy, script, { max_cost_usd: 1000 });
      runs.push({ seconds, cpuSeconds, megabytes, bare: await bareSeconds(copy) });
    }
    const [seconds, bare] = [median(runs.map((run) => run.seconds)), median(runs.map((run) => run.bare))];
    return {
      files: git(copy.dir, "ls-tree", "-r", "--name-only", copy.head).split("\n").length,
      "added lines": added.length,
      seconds: rounded(seconds),
      "bare git": rounded(bare),
      multiple: rounded(seconds / bare),
      "Node CPU": rounded(median(runs.map((run) => run.cpuSeconds))),
      "peak MB": Math.round(Math.max(...runs.map((run) => run.megabytes))),
    };
  });
}

function timeGenerated(lines: number, repeats: number) {
  return inScratch((dir) => {
    git(dir, "init", "--quiet");
    const commit = (files: Record<string, string>) => {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(dir, path)), { recursive: true });
        writeFileSync(join(dir, path), text);
      }
      git(dir, "add", "--all");
      git(dir, "commit", "--quiet", "--message", "Generate");
      return git(dir, "rev-parse", "HEAD");
    };
    const { base, change } = largeChange({ files: lines / LINES_PER_FILE, lines: LINES_PER_FILE });
    return time({ name: `${lines} lines`, dir, base: commit(base), head: commit(change) }, repeats);
  });
}

/** One run of each sample, then `repeats` of the last commit of `large` and of the two generated changes. */
export async function reportTime(samples: readonly Sample[], large: string | undefined, repeats: number) {
  const load = loadavg()[0]!;
  const rows: Record<string, Awaited<ReturnType<typeof time>>> = {};
  for (const sample of samples) rows[sample.name] = await time(sample, 1);
  const ordinary = Object.values(rows);
  if (large) rows[large] = await time({ name: large, dir: large, base: "HEAD^", head: "HEAD" }, repeats);
  const small = (rows["5,000 lines"] = await timeGenerated(5_000, repeats));
  const big = (rows["50,000 lines"] = await timeGenerated(50_000, repeats));

  console.table(rows);
  if (ordinary.length > 0) {
    const [seconds, multiple] = (["seconds", "multiple"] as const).map((key) =>
      median(ordinary.map((row) => row[key])),
    );
    console.log(`An ordinary change, as the median of ${ordinary.length}: ${seconds} s, ${multiple} times bare git.`);
  }
  const ratio = (key: "seconds" | "peak MB") => rounded(big[key] / small[key]);
  console.log(`50,000 lines against 5,000: ${ratio("seconds")} times the time, ${ratio("peak MB")} times the memory.`);
  console.log(`Node ${process.version}, ${availableParallelism()} cores, load ${rounded(load)} at the start.`);
}
