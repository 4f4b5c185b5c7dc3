// How long the audit commands take with 100,000 stored findings, on SQLite and on PostgreSQL.
// Usage: npm run bench:store [-- REVIEWS]
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, statSync, symlinkSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { bundle } from "../scripts/bundle.js";
import { openStore } from "../src/adapters/store/index.js";
import type { StoreLocation } from "../src/adapters/store/location.js";
import { startPostgres } from "../test/support/postgres.js";
import { generalFinding, report } from "../test/support/report.js";
import { modelCall, startOf, UPHELD } from "../test/support/store/samples.js";

const REVIEWS = Number(process.argv[2] ?? 10_000);
const FINDINGS_EACH = 10;
const REPOSITORIES = 20;
const RUNS = 9;
const YEAR_MS = 365 * 86_400_000;

/** A year of reviews, saved as the product saves them. Gives the id of one in the middle. */
async function fill(location: StoreLocation): Promise<string> {
  const store = await openStore(location);
  const ids = Array.from({ length: REVIEWS }, () => randomUUID());
  for (const [index, taskId] of ids.entries()) {
    const saved = report({
      taskId,
      startedAt: new Date(Date.now() - YEAR_MS * (1 - index / REVIEWS)).toISOString(),
      subject: { ...report().subject, repository: `acme/r${index % REPOSITORIES}`, pullNumber: index + 1 },
      generalFindings: Array.from({ length: FINDINGS_EACH }, (_, n) =>
        generalFinding({ title: `Defect ${n} of ${taskId}`, votes: [UPHELD, UPHELD] }),
      ),
    });
    await store.begin(startOf(saved));
    await store.recordCall(taskId, modelCall(1, { request: `${taskId}\n`.repeat(200) }));
    await store.finish(saved);
  }
  await store.close();
  return ids[Math.floor(REVIEWS / 2)]!;
}

async function median(work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const started = performance.now();
    await work();
    times.push(performance.now() - started);
  }
  return Math.round(times.sort((a, b) => a - b)[RUNS >> 1]!);
}

async function measure(cli: string, location: StoreLocation): Promise<void> {
  const id = (await fill(location)).slice(0, 13);
  const env = location.kind === "sqlite" ? { INQUEST_STORE: location.path } : { INQUEST_DATABASE_URL: location.url };
  const store = await openStore(location);
  const questions = {
    "--version": () => undefined,
    history: () => store.history({}, 20),
    "history --repository acme/r3 --pr 4": () => store.history({ repository: "acme/r3", pullNumber: 4 }, 20),
    [`show ${id}`]: () => store.show(id),
    "stats --weeks 53": () => store.stats({}, new Date(Date.now() - YEAR_MS).toISOString()),
  };
  const rows: Record<string, object> = {};
  for (const [command, ask] of Object.entries(questions)) {
    const run = () => execFileSync(process.execPath, [cli, ...command.split(" ")], { env });
    rows[command] = { "queries, ms": await median(ask), "whole command, ms": await median(run) };
  }
  await store.close();
  console.log(
    `${location.kind}: ${REVIEWS * FINDINGS_EACH} findings, median of ${RUNS}, Node ${process.versions.node}, load ${loadavg()[0]}`,
  );
  console.table(rows);
  if (location.kind === "sqlite") console.log(`The file has ${Math.round(statSync(location.path).size / 1e6)} MB.`);
}

const dir = mkdtempSync(join(tmpdir(), "inquest-bench-"));
const postgres = await startPostgres();
try {
  await bundle(join(dir, "dist"));
  mkdirSync(join(dir, "node_modules"));
  symlinkSync(join(import.meta.dirname, "../node_modules/libsql"), join(dir, "node_modules/libsql"));
  const sqlite = { kind: "sqlite" as const, path: join(dir, "store.sqlite"), isDefault: false };
  for (const location of [sqlite, await postgres.createDatabase()]) await measure(join(dir, "dist/cli.js"), location);
} finally {
  await postgres.stop();
  rmSync(dir, { recursive: true });
}
