import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { bundle } from "../../scripts/bundle.js";
import { type Postgres, postgresBin, startPostgres } from "../support/postgres.js";
import { INVERTED, pay, refund, UNKEYED } from "../support/scene.js";
import { BUDGETS, serverLife } from "../support/server/life.js";
import { spawnServer, variablesOf } from "../support/server/process.js";
import { holdReviews, openWorld, until, type World } from "../support/server/world.js";

const ROOT = join(import.meta.dirname, "../..");

describe.skipIf(postgresBin() === undefined && process.env.CI !== "true")("with PostgreSQL", () => {
  let postgres: Postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.stop());

  async function query(url: string, text: string) {
    const client = new pg.Client(url);
    await client.connect();
    return client.query(text).finally(() => client.end());
  }

  describe("in this process", () => {
    let world: World;
    beforeAll(async () => {
      const { url } = await postgres.createDatabase();
      await query(url, readFileSync(join(ROOT, "test/project/data/v1/postgres.sql"), "utf8"));
      world = await openWorld(url, BUDGETS);
      await world.start();
    });
    beforeEach(() => world.reset());
    afterAll(() => world.close());

    it("opens a database that the first release wrote, whole, and leaves its tables at a version that release can use", async () => {
      const { audit, connection } = world.server();
      const record = JSON.parse(readFileSync(join(ROOT, "test/project/data/v1/postgres-record.json"), "utf8"));
      expect(await audit.show(record.task.taskId)).toMatchObject(record);
      expect(await connection.query`select version from inquest_server_migrations`).toEqual([{ version: 1 }]);
    });

    serverLife("PostgreSQL", () => world);
  });

  describe("as processes of the bundle", () => {
    let dir: string;
    beforeAll(async () => {
      dir = await mkdtemp(join(tmpdir(), "inquest-served-"));
      await bundle(join(dir, "dist"));
    });
    afterAll(() => rmSync(dir, { recursive: true }));

    async function open(databaseUrl?: string) {
      const world = await openWorld(databaseUrl, {}, { batch_tokens: 500, concurrency: 1 });
      onTestFinished(world.close);
      const start = async () => {
        const env = { ...variablesOf(world.given), ...world.variables, TMPDIR: world.dir };
        const server = await spawnServer(join(dir, "dist/cli.js"), env);
        onTestFinished(async () => void (await server.end("SIGKILL")));
        world.app.target = server.url;
        return server;
      };
      return { world, start };
    }

    it("takes over a killed worker's job with its finished batches, and drains on SIGTERM", async () => {
      const { url } = await postgres.createDatabase();
      const { world, start } = await open(url);
      const filler = Array.from(
        { length: 30 },
        (_, index) => `export const limit${index} = ${index} * 1000 * 60;\n`,
      ).join("");
      const shop = await world.addRepository({
        change: { "src/pay.ts": pay(INVERTED) + filler, "lib/refund.ts": refund(UNKEYED) + filler },
      });
      const first = await start();
      const model = holdReviews(world, () => world.reviewCalls().length > 1);
      await world.app.deliver(shop.pushEvent());
      await until(
        async () =>
          world.reviewCalls().length === 2 &&
          shop.check() &&
          (await query(url, "select from inquest_batch_cache")).rowCount,
      );
      await first.end("SIGKILL");
      expect(await world.app.deliver(shop.commentEvent("maintainer", "/inquest help"))).toMatchObject({ status: 0 });

      // The wait for its heartbeat to lapse is skipped.
      await query(url, "update inquest_queue.job set heartbeat_on = now() - interval '1 hour'");
      const second = await start();
      await until(() => world.reviewCalls().length === 3 && shop.own("answer").length === 1);
      const exit = second.end("SIGTERM");
      await until(() =>
        fetch(`${second.url}/healthz`).then(
          () => false,
          () => true,
        ),
      );
      model.open();
      expect([await exit, second.stderr()]).toEqual([0, ""]);

      const [, lost, repeated] = world.reviewCalls();
      expect([world.reviewCalls().length, repeated!.text.includes(UNKEYED)]).toEqual([3, lost!.text.includes(UNKEYED)]);
      expect([shop.own("summary").length, shop.github.state.checkRuns.map(({ status }) => status)]).toEqual([
        1,
        ["completed"],
      ]);
    });

    it("starts with no database once its optional dependency is there, alone in its folder, and survives a kill", async () => {
      const { world, start } = await open();
      await expect(start()).rejects.toThrow("pglite, is not installed");
      symlinkSync(join(ROOT, "node_modules"), join(dir, "node_modules"));
      Object.assign(world.variables, { INQUEST_WORKERS: "0" });
      const first = await start();
      await expect(start()).rejects.toThrow("another server uses");
      const shop = await world.addRepository();
      expect(await world.app.deliver(shop.pushEvent())).toMatchObject({ status: 202 });
      await first.end("SIGKILL");

      Object.assign(world.variables, { INQUEST_WORKERS: "1" });
      const second = await start();
      await until(() => shop.check()?.status === "completed");
      expect([await second.end("SIGTERM"), second.stderr(), shop.threads().length]).toEqual([0, "", 1]);
    });
  });
});
