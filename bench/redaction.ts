// How much the redactor masks, of secrets and of real code, and how fast.
// Usage: tsx bench/redaction.ts [--show] [REPOSITORY...]
import { parseArgs } from "node:util";
import { openLocal } from "../src/adapters/git/local.js";
import { secretScanner } from "../src/adapters/secrets/index.js";
import { createRedactor } from "../src/core/model/redact/redactor.js";
import { clip, splitLines } from "../src/core/domain/text/lines.js";
import { randomSource, SECRET_SHAPES } from "../test/support/secrets.js";

const SEEDS = 200;
const HOSTILE = [
  ...["a", " ", "\n", "eyJ-", "xoxb-", "sk-ant-", "SG.", "token=", "key: ", 'password="', "://a:", ":a", "Bearer "],
  ...["a;pwd=", "_authToken=", "secret_access_key ", "-----BEGIN A-----", " -u a:", "key=x&", "M-", "\\n"],
];

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return Math.round(performance.now() - started);
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { show: { type: "boolean" } } });
const fresh = () => createRedactor(secretScanner, [randomSource("known").text(40)]);

const shapes = Object.entries(SECRET_SHAPES);
const missed: Record<string, number> = {};
const { redact } = fresh();
for (const [name, build] of shapes) {
  for (let seed = 0; seed < SEEDS; seed++) {
    const secret = build(randomSource(`bench ${name} ${seed}`));
    const result = await redact(secret.text);
    if (secret.values.some((value) => result.includes(value))) missed[name] = (missed[name] ?? 0) + 1;
  }
}
const misses = Object.values(missed).reduce((sum, count) => sum + count, 0);
console.log(`${shapes.length} shapes, ${shapes.length * SEEDS} secrets, ${misses} missed`, missed);

const strings = Array.from({ length: 10_000 }, (_, n) => `src/module-${n}/file.ts was reviewed`);
console.log(`10,000 small strings: ${await timed(() => fresh().redactDeep(strings))} ms`);

for (const size of [250_000, 1_000_000]) {
  const times: [number, string][] = [];
  for (const unit of HOSTILE) times.push([await timed(() => fresh().redact(unit.repeat(size / unit.length))), unit]);
  console.log(`Slowest hostile texts of ${size} characters, in ms:`, times.sort((a, b) => b[0] - a[0]).slice(0, 3));
}

for (const repository of positionals) {
  const workspace = await openLocal(repository, { kind: "range", base: "HEAD", head: "HEAD" });
  const total = { lines: 0, masked: 0, characters: 0, ms: 0 };
  for (const path of await workspace.pr.head.list()) {
    const content = await workspace.pr.head.read(path);
    if (content.kind !== "text") continue;
    total.ms += await timed(() => redact(content.text));
    const [before, after] = [splitLines(content.text), splitLines(await redact(content.text))];
    const masked = before.filter((line, at) => line !== after[at]);
    if (values.show) for (const line of masked) console.log(`  ${path}: ${clip(line.trim(), 140)}`);
    total.lines += before.length;
    total.masked += masked.length;
    total.characters += content.text.length;
  }
  await workspace.close();
  console.log(repository, total);
}
