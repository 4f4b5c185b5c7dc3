// How often the design record that a commit cites is among those in its briefing, and how long a search takes.
// Usage: tsx bench/design-retrieval.ts [--kind adr] [--records 50] [--commits 20] [--verbose] REPOSITORY
import { execFileSync } from "node:child_process";
import { basename } from "node:path/posix";
import { parseArgs } from "node:util";
import { openLocal } from "../src/adapters/git/local.js";
import { secretScanner } from "../src/adapters/secrets/index.js";
import type { ChangedFile } from "../src/core/domain/diff/change.js";
import { optionsSchema } from "../src/core/domain/options/schema.js";
import { isProductCode } from "../src/core/guidance/signals.js";
import { openKnowledge } from "../src/core/guidance/knowledge.js";
import { isDesignDocument } from "../src/core/guidance/locations.js";
import { parseDocument } from "../src/core/guidance/sections.js";
import { trustedSource } from "../src/core/guidance/source.js";
import { createRedactor } from "../src/core/model/redact/redactor.js";
import type { Tree } from "../src/core/ports/repository.js";
import { memoryTree } from "../src/core/repository/memory.js";

const MAX_PER_RECORD = 2;
const MAX_FILES = 60;
const TIMED_SECTIONS = 5000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    kind: { type: "string", default: "adr" },
    records: { type: "string", default: "50" },
    commits: { type: "string", default: "20" },
    verbose: { type: "boolean" },
  },
});
const repository = positionals[0]!;
const options = optionsSchema.parse({});
const request = { taskId: "bench", subject: { source: "pull_request" as const, repository }, options };
const redactor = createRedactor(secretScanner, []);
const citation = new RegExp(`(?<![a-z])${values.kind}[- _#]?(\\d+)`, "gi");

function git(...args: string[]) {
  return execFileSync("git", ["-C", repository, ...args], { encoding: "utf8", maxBuffer: 2 ** 28 });
}

/** A link or a file name that cites a record goes whole, since it spells out the record's title. */
function uncited(text: string) {
  return text.replace(new RegExp(`\\S*(?:${citation.source}|${values.kind}s/)\\S*`, "gi"), " ");
}

/**
 * Newest first: the commits, merges aside, whose message cites exactly one record, where the parent holds that record
 * among at least 50, and which change product code, at most 60 files, and no design document. A record counts twice
 * at most, so that one series of commits does not decide the result.
 */
function* cases() {
  const log = git("log", "--no-merges", "-i", "-E", `--grep=${values.kind}[- _#]?[0-9]`, "--format=%x00%H%n%B");
  const taken: number[] = [];
  for (const entry of log.split("\0").slice(1)) {
    const [sha, message] = [entry.slice(0, 40), entry.slice(41)];
    const numbers = new Set([...message.matchAll(citation)].map(([, number]) => Number(number)));
    if (numbers.size !== 1 || taken.filter((number) => numbers.has(number)).length === MAX_PER_RECORD) continue;
    const changed = git("diff-tree", "-r", "--name-only", `${sha}^`, sha).trim().split("\n");
    if (changed.length > MAX_FILES || changed.some(isDesignDocument) || !changed.some(isProductCode)) continue;
    const records = git("ls-tree", "-r", "--name-only", `${sha}^`)
      .split("\n")
      .filter((path) => isDesignDocument(path) && path.toLowerCase().includes(values.kind));
    const cited = records.filter((path) => numbers.has(Number(/\d+/.exec(basename(path))?.[0])));
    if (records.length < Number(values.records) || cited.length === 0) continue;
    taken.push(...numbers);
    yield { sha, message, cited, records };
  }
}

async function retrieve(trusted: Tree, description: string, files: ChangedFile[]) {
  const source = await trustedSource({ trusted, base: trusted, change: { title: "", body: "", files }, request });
  return (await openKnowledge(source, options, [], redactor).knowledge!.bearingOn(description, files)).paths;
}

/** The documents are repeated under new names until they have 5,000 sections. The time includes building the index. */
async function time(base: Tree, records: string[], description: string, files: ChangedFile[]) {
  const texts: Record<string, string> = {};
  let sections = 0;
  for (let index = 0; sections < TIMED_SECTIONS; index++) {
    const content = await base.read(records[index % records.length]!);
    if (content.kind !== "text") continue;
    texts[`docs/adr/${index}.md`] = content.text;
    sections += parseDocument("", content.text).sections.length;
  }
  const [started, used] = [performance.now(), process.cpuUsage()];
  await retrieve(memoryTree(texts), description, files);
  const { user, system } = process.cpuUsage(used);
  const megabytes = (Object.values(texts).join("").length / 1e6).toFixed(1);
  console.log(
    `${sections} sections (${megabytes} MB) indexed and searched in ${Math.round(performance.now() - started)} ms`,
    `(${Math.round((user + system) / 1000)} ms of processor time)`,
  );
}

const ranks: number[] = [];
for (const { sha, message, cited, records } of cases()) {
  const workspace = await openLocal(repository, { kind: "range", base: `${sha}^`, head: sha });
  const { base, change } = workspace.pr;
  const files = change.files.map((file) => ({
    ...file,
    hunks: file.hunks.map(({ lines }) => ({ lines: lines.map((line) => ({ ...line, text: uncited(line.text) })) })),
  }));
  // First, so that nothing is warm.
  if (ranks.length === 0) await time(base, records, uncited(message), files);
  const rank = (await retrieve(base, uncited(message), files)).findIndex((path) => cited.includes(path)) + 1;
  await workspace.close();
  if (values.verbose) console.log(rank || "-", sha.slice(0, 9), basename(cited[0]!), message.split("\n")[0]);
  if (ranks.push(rank) === Number(values.commits)) break;
}
const count = (test: (rank: number) => boolean) => ranks.filter(test).length;
console.log(
  `Of ${ranks.length} commits, the cited record was among the first five for ${count((rank) => rank > 0)}, and first for ${count((rank) => rank === 1)}.`,
);
