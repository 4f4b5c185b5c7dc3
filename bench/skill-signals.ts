// How often the database-engine skill is preloaded on a repository's real commits, and what the guidance costs.
// Usage: tsx bench/skill-signals.ts [--commits 100] [--skip 0] [--verbose] REPOSITORY...
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { bundledTree } from "../src/adapters/bundled-tree.js";
import { secretScanner } from "../src/adapters/secrets/index.js";
import { optionsSchema } from "../src/core/domain/options/schema.js";
import { estimateTokens } from "../src/core/domain/text/tokens.js";
import { prepareGuidance } from "../src/core/guidance/index.js";
import { isProductCode } from "../src/core/guidance/signals.js";
import { createRedactor } from "../src/core/model/redact/redactor.js";
import { memoryContext, memoryTree } from "../src/core/repository/memory.js";

const MAX_FILES = 30;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    commits: { type: "string", default: "100" },
    skip: { type: "string", default: "0" },
    verbose: { type: "boolean" },
  },
});
const bundled = bundledTree();
const redactor = createRedactor(secretScanner, []);
const options = optionsSchema.parse({});

function git(repository: string, ...args: string[]) {
  return execFileSync("git", ["-C", repository, ...args], { encoding: "utf8", maxBuffer: 2 ** 28 });
}

/** The newest commits that change product code, without merges and sweeping changes. */
function commitsOf(repository: string) {
  const log = git(repository, "log", "-3000", "--no-merges", "--no-renames", "--name-status", "--format=%x00%h %s");
  const skip = Number(values.skip);
  return log
    .split("\0")
    .map((entry) => {
      const [subject = "", ...lines] = entry.trim().split(/\n+/);
      const files = lines.map((line) => ({ status: line[0], path: line.slice(2) }));
      return { sha: subject.split(" ")[0]!, subject, files: files.filter(({ path }) => isProductCode(path)) };
    })
    .filter(({ files }) => files.length > 0 && files.length <= MAX_FILES)
    .slice(skip, skip + Number(values.commits));
}

for (const repository of positionals) {
  const commits = commitsOf(repository);
  const tokens = { preloaded: [] as number[], other: [] as number[] };
  for (const { sha, subject, files } of commits) {
    const side = (revision: string, absent: string) =>
      Object.fromEntries(
        files
          .filter(({ status }) => status !== absent)
          .map(({ path }) => [path, git(repository, "show", `${revision}:${path}`)]),
      );
    const context = memoryContext(side(`${sha}^`, "A"), side(sha, "D"));
    const request = { taskId: sha, subject: { source: "range" as const, repository }, options };
    const guidance = await prepareGuidance({ ...context, bundled, trusted: memoryTree({}), request, redactor });
    const batch = await guidance.forBatch(context.change.files);
    const preloaded = batch
      .open()
      .loaded()
      .some(({ name }) => name === "database-engine");
    tokens[preloaded ? "preloaded" : "other"].push(estimateTokens(batch.text));
    if (!values.verbose) continue;
    const rubrics = [...batch.text.matchAll(/<reference file="references\/(\w+)/g)].map((match) => match[1]);
    console.log(preloaded ? `+ [${rubrics.join(" ")}]` : "-", subject.slice(0, 80), `(${files[0]!.path})`);
  }
  const median = (counts: number[]) => counts.toSorted((a, b) => a - b)[counts.length >> 1] ?? "none";
  console.log(
    `${repository}: preloaded on ${tokens.preloaded.length} of ${commits.length} commits;`,
    `median tokens ${median(tokens.preloaded)} with it, ${median(tokens.other)} without`,
  );
}
