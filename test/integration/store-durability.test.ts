import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { build } from "esbuild";
import { afterAll, describe, expect, it } from "vitest";
import type { StoreLocation } from "../../src/adapters/store/location.js";
import { type Postgres, postgresBin, startPostgres } from "../support/postgres.js";
import { randomSource } from "../support/secrets.js";
import { folderWithLibsql, NODE_24 } from "../support/store/installed.js";
import { query, sqliteAt, storeAt } from "../support/store/open.js";
import { fullReport } from "../support/store/samples.js";

let postgres: Promise<Postgres> | undefined;
afterAll(async () => (await postgres)?.stop());

const ENGINES = [
  { name: "SQLite on this Node", node: process.execPath, create: sqliteAt, present: true },
  { name: "SQLite on Node 24", node: NODE_24, create: sqliteAt, present: existsSync(NODE_24) },
  {
    name: "PostgreSQL",
    node: process.execPath,
    create: async () => (await (postgres ??= startPostgres())).createDatabase(),
    present: postgresBin() !== undefined,
  },
];

async function writerOn(node: string) {
  const outfile = join(folderWithLibsql(), "writer.mjs");
  await build({
    entryPoints: [join(import.meta.dirname, "../support/store/writer.ts")],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    external: ["libsql", "pg-native"],
    banner: { js: `import { createRequire } from "node:module"; const require = createRequire(import.meta.url);` },
  });
  /** With `kill`, the process is killed that many milliseconds after that many of its lines. */
  return async (location: StoreLocation, prefix: string, count: number, kill?: { lines: number; ms: number }) => {
    const child = spawn(node, [outfile, JSON.stringify(location), prefix, String(count)], { env: {} });
    const lines: string[] = [];
    createInterface(child.stdout).on("line", (line) => {
      if (lines.push(line) === kill?.lines) setTimeout(() => child.kill("SIGKILL"), kill.ms);
    });
    const [[code, signal], stderr] = await Promise.all([once(child, "close"), text(child.stderr)]);
    expect([signal ?? code, stderr]).toEqual([kill ? "SIGKILL" : 0, ""]);
    return { confirmed: lines.flatMap((line) => /^done (.+)/.exec(line)?.[1] ?? []), last: lines.at(-1) };
  };
}

/** Every confirmed review is there, and every other task has either all of its report or none of it. */
async function expectWhole(location: StoreLocation, confirmed: string[]) {
  const store = await storeAt(location);
  for (const id of confirmed)
    expect(await store.show(id)).toMatchObject({ report: fullReport(id), calls: [{ sequence: 1 }] });
  const counts = [
    "inputs",
    "findings",
    "votes",
    "sandbox_runs",
    "filter_decisions",
    "summaries",
    "stages",
    "reports",
  ].map((table) => `(select count(*) from inquest_${table} where task_id = id)`);
  const shapes = await query(
    location,
    `select distinct status || ' ' || ${counts.join(" || ")} as shape from inquest_tasks`,
  );
  for (const { shape } of shapes) expect(["complete 15411111", "running 10000000"]).toContain(shape);
  expect(await query(location, "select version from inquest_migrations where version = 1")).toHaveLength(1);
  if (location.kind === "sqlite") {
    expect(await query(location, "select * from pragma_integrity_check")).toEqual([{ integrity_check: "ok" }]);
    expect(await query(location, "select * from pragma_foreign_key_check")).toEqual([]);
  }
  return (await store.history({}, 100_000)).map(({ status }) => status);
}

for (const { name, node, create, present } of ENGINES) {
  describe.skipIf(!present && process.env.CI !== "true")(name, () => {
    it("loses nothing when eight processes migrate a new database and write to it at once", async () => {
      const [write, location] = await Promise.all([writerOn(node), create()]);
      const runs = await Promise.all(Array.from({ length: 8 }, (_, index) => write(location, `writer${index}`, 25)));
      expect(
        await expectWhole(
          location,
          runs.flatMap((run) => run.confirmed),
        ),
      ).toEqual(Array(200).fill("complete"));
    });

    it("stays whole when a process is killed at a random point 100 times", async () => {
      const write = await writerOn(node);
      const random = randomSource(name);
      const below = (limit: number) => Number(random.digits(6)) % limit;
      const statuses: string[] = [];
      const lastSteps = new Set<string | undefined>();
      for (let database = 0; database < 5; database++) {
        const location = await create();
        const confirmed: string[] = [];
        for (let wave = 0; wave < 5; wave++) {
          // The first wave dies while it opens and migrates the database.
          const kill = (lane: number) =>
            wave === 0 ? { lines: 1, ms: below(1 + 100 * lane) } : { lines: 2 + below(16), ms: below(12) };
          const runs = await Promise.all(
            [0, 1, 2, 3].map((lane) => write(location, `w${wave}l${lane}`, Infinity, kill(lane))),
          );
          for (const run of runs) {
            confirmed.push(...run.confirmed);
            lastSteps.add(run.last);
          }
        }
        statuses.push(...(await expectWhole(location, confirmed)));
      }
      expect(new Set(statuses)).toEqual(new Set(["complete", "interrupted"]));
      expect([...lastSteps]).toEqual(expect.arrayContaining(["open", "finish"]));
    }, 600_000);
  });
}
