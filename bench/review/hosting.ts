// Serves a sample as a pull request, and runs the built Action on it.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { type ActionRun, pullRequestEvent, runAction } from "../../test/support/action.js";
import { startGitHub } from "../../test/support/github/index.js";
import { GIT_ENV } from "../../test/support/github/repository.js";
import { type Script, startModelServer } from "../../test/support/model-server.js";
import { git, type Sample } from "./corpus.js";

export async function inScratch<T>(use: (dir: string) => T | Promise<T>): Promise<T> {
  const dir = mkdtempSync(join(tmpdir(), "inquest-bench-"));
  try {
    return await use(dir);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

/** The sample as two commits in one pack, so that serving it is quick and the clone is never written to. */
export function withCopy<T>(sample: Sample, use: (copy: Sample) => Promise<T>): Promise<T> {
  return inScratch(async (dir) => {
    git(dir, "init", "--quiet", "--bare", "--initial-branch=main");
    const objects = git(sample.dir, "rev-parse", "--path-format=absolute", "--git-path", "objects");
    const alternates = join(dir, "objects/info/alternates");
    writeFileSync(alternates, objects);
    const treeOf = (commit: string) => git(sample.dir, "rev-parse", `${commit}^{tree}`);
    const base = git(dir, "commit-tree", treeOf(sample.base), "-m", "Base");
    const head = git(dir, "commit-tree", treeOf(sample.head), "-p", base, "-m", "Change");
    git(dir, "branch", "main", base);
    git(dir, "branch", "feature", head);
    // Blocking for this long would shift the times of the calls that other samples are making.
    await promisify(execFile)("git", ["repack", "-adq", "--window=0"], { cwd: dir, env: GIT_ENV });
    rmSync(alternates);
    return use({ ...sample, dir, base, head });
  });
}

const REPORT_USAGE = `import { writeFileSync } from "node:fs";
  process.on("exit", () => writeFileSync("usage.json", JSON.stringify(process.resourceUsage())));`;

/** One run of the Action, with what its own process took. */
export function measureAction(run: ActionRun) {
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(REPORT_USAGE)}` };
  return inScratch(async (dir) => {
    const started = performance.now();
    const { report, log } = await runAction({ ...run, env, dir });
    const seconds = (performance.now() - started) / 1000;
    const usage: NodeJS.ResourceUsage = JSON.parse(readFileSync(join(dir, "usage.json"), "utf8"));
    const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
    return { report, log, seconds, cpuSeconds, megabytes: usage.maxRSS / 1024 };
  });
}

/** A first review, with a cold prompt cache. Anything but a complete one is an error. */
export async function reviewWithAction(copy: Sample, script: Script, inputs: Record<string, string | number> = {}) {
  const [github, model] = await Promise.all([startGitHub({ dir: copy.dir }), startModelServer(script)]);
  try {
    const event = pullRequestEvent(github, github.openPull({ head: "feature" }));
    const { report, log, ...cost } = await measureAction({ github, model, event, inputs });
    if (report?.status !== "complete") throw new Error(`The review of ${copy.name} is not complete:\n${log}`);
    return { report, log, calls: model.calls, ...cost };
  } finally {
    await Promise.all([github.close(), model.close()]);
  }
}
