// How the Action's CPU time and peak memory grow with its input. docs/performance.md has the method and the figures.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Command, Option } from "commander";
import { bundle } from "../scripts/bundle.js";
import { pullRequestEvent } from "../test/support/action.js";
import { startGitHub } from "../test/support/github/index.js";
import { largeChange } from "../test/support/large-change.js";
import { startModelServer } from "../test/support/model-server.js";
import { fakeToken } from "../test/support/secrets.js";
import { git } from "./review/corpus.js";
import { inScratch, measureAction } from "./review/hosting.js";

type Files = Record<string, string>;

interface Cost {
  cpuSeconds: number;
  megabytes: number;
}

const GROWTH = 10;
/** The same code may cost this much more in one file than in a hundred. */
const ONE_FILE_ALLOWANCE = 1.5;
const MAX_MEGABYTES = 400;

/** Cross-examining thousands of findings would measure the scripted model. */
const INPUTS = { max_cost_usd: 1000, verify_votes: 0 };

const repeat = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

/** Opens a pull request, and reviews it after each push. A run that finds too little, or reads too little, is an error. */
function reviewPushes(pushes: readonly Files[], findings = 0): Promise<Cost[]> {
  return inScratch(async (dir) => {
    const commit = (files: Files) => {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(dir, path)), { recursive: true });
        writeFileSync(join(dir, path), text);
      }
      git(dir, "add", "--all");
      git(dir, "commit", "--quiet", "--allow-empty", "--message", "Generate");
    };
    git(dir, "init", "--quiet", "--initial-branch=main");
    commit({ "README.md": "A shop.\n" });
    git(dir, "switch", "--quiet", "--create", "feature");

    const github = await startGitHub({ dir });
    const model = await startModelServer();
    const costs: Cost[] = [];
    try {
      const pull = github.openPull({ head: "feature" });
      for (const files of pushes) {
        commit(files);
        const event = pullRequestEvent(github, pull, { action: costs.length === 0 ? "opened" : "synchronize" });
        const { report, log, ...cost } = await measureAction({ github, model, event, inputs: INPUTS });
        const open = report?.generalFindings.filter(({ state }) => state === "open").length ?? 0;
        if (report?.status !== "complete" || open < findings)
          throw new Error(`The review is ${report?.status}, with ${open} findings of ${findings}:\n${log}`);
        costs.push(cost);
      }
      return costs;
    } finally {
      await Promise.all([github.close(), model.close()]);
    }
  });
}

function total(costs: readonly Cost[]): Cost {
  return {
    cpuSeconds: costs.reduce((sum, cost) => sum + cost.cpuSeconds, 0),
    megabytes: Math.max(...costs.map((cost) => cost.megabytes)),
  };
}

const rows: Record<string, Record<string, number>> = {};

function expectAtMost(value: number, limit: number, what: string) {
  if (value <= limit) return;
  console.error(`${what}: ${value.toFixed(1)}, which is over ${limit}.`);
  process.exitCode = 1;
}

function record(name: string, { cpuSeconds, megabytes }: Cost, smaller?: Cost, limit = GROWTH) {
  const rounded = (value: number) => Number(value.toFixed(1));
  rows[name] = { "CPU seconds": rounded(cpuSeconds), "peak MB": Math.round(megabytes) };
  expectAtMost(megabytes, MAX_MEGABYTES, `${name}, peak MB`);
  if (!smaller) return;
  const ratios = {
    "times the CPU": cpuSeconds / smaller.cpuSeconds,
    "times the memory": megabytes / smaller.megabytes,
  };
  for (const [key, ratio] of Object.entries(ratios)) {
    rows[name][key] = rounded(ratio);
    expectAtMost(ratio, limit, `${name}, ${key}`);
  }
}

const CASES = {
  async lines() {
    // The odd files of a large change are new ones, of 120 lines each here.
    const modules = Object.entries(largeChange({ files: 200, lines: 120 }).change).filter(
      (_, index) => index % 2 === 1,
    );
    const measure = async (files: Files) => total(await reviewPushes([files]));
    const joined = (count: number) => ({
      "src/orders.ts": modules
        .slice(0, count)
        .map(([, text]) => text)
        .join(""),
    });
    const [small, large] = [await measure(joined(10)), await measure(joined(100))];
    const spread = await measure(Object.fromEntries(modules));
    record("1,200 lines in one file", small);
    record("12,000 lines in one file", large, small);
    record("12,000 lines in 100 files", spread);
    expectAtMost(large.cpuSeconds / spread.cpuSeconds, ONE_FILE_ALLOWANCE, "One file's CPU over a hundred's");
  },

  async findings() {
    const measure = async (findings: number) => {
      const text = repeat(findings, (n) => `def step${n}(text):\n    return eval(text)`);
      return total(await reviewPushes([{ "steps.py": text }], findings));
    };
    const small = await measure(500);
    record("500 rule findings in one file", small);
    record("5,000 rule findings in one file", await measure(5000), small);
  },

  async secrets() {
    const measure = (findings: number) => {
      const text = repeat(findings, (n) => `key${n} = "${fakeToken("github", n)}"`);
      return reviewPushes([{ "keys.py": text }, { "keys.py": `${text}done = True\n` }], findings);
    };
    const [small, large] = [await measure(50), await measure(500)];
    record("50 secrets in one file", small[0]!);
    record("50 secrets, then a one-line push", small[1]!);
    record("500 secrets in one file", large[0]!, small[0]);
    record("500 secrets, then a one-line push", large[1]!, small[1]);
  },

  async pushes() {
    const pushes = Array.from({ length: 20 }, (_, push) => ({
      [`step${push}.py`]: repeat(2, (n) => `def step${push}_${n}(text):\n    return eval(text)`),
    }));
    const costs = await reviewPushes(pushes, 2);
    record("The 2nd push", costs[1]!);
    // The sum over the pushes grows in step with their number only if each costs what the one before did.
    record("The 20th push", costs[19]!, costs[1], 1.5);
    record("2 pushes in all", total(costs.slice(0, 2)));
    record("20 pushes in all", total(costs), total(costs.slice(0, 2)), GROWTH * 1.5);
  },
};

const { only, dist } = new Command("npm run bench:growth --")
  .addOption(new Option("--only <cases...>", "measure only these").choices(Object.keys(CASES)))
  .option("--dist <dir>", "a bundle to measure, in place of a fresh one", (given: string) => resolve(given))
  .parse()
  .opts<{ only?: string[]; dist?: string }>();

await inScratch(async (dir) => {
  process.env.INQUEST_TEST_DIST = dist ?? join(dir, "dist");
  if (!dist) await bundle(process.env.INQUEST_TEST_DIST);
  for (const [name, measure] of Object.entries(CASES)) if (only?.includes(name) !== false) await measure();
});
console.table(rows);
