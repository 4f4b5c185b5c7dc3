import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { openDatabase, openStore } from "../../src/adapters/store/index.js";
import { scratch } from "../support/git.js";
import { type Postgres, postgresBin, startPostgres } from "../support/postgres.js";
import { inquest } from "../support/product.js";
import { inverted, openScene, reviewOf } from "../support/scene.js";
import { storeContract } from "../support/store/contract.js";
import { query, storeAt } from "../support/store/open.js";
import { fullReport } from "../support/store/samples.js";

describe.skipIf(postgresBin() === undefined && process.env.CI !== "true")("PostgreSQL", () => {
  let server: Postgres;
  beforeAll(async () => void (server = await startPostgres()));
  afterAll(() => server.stop());

  const at = (url: string) => ({ kind: "postgres" as const, url });
  const cli = (url: string, ...args: string[]) =>
    inquest(args, { env: { INQUEST_STORE: "", INQUEST_DATABASE_URL: url } });

  /** The server behind a relay that can stop passing anything on. */
  async function behindRelay(url: string) {
    const sockets: Socket[] = [];
    let stalled = false;
    const relay = createServer((client) => {
      const upstream = connect(server.port, "127.0.0.1");
      for (const [from, to] of [
        [client, upstream],
        [upstream, client],
      ] as const) {
        sockets.push(from.on("error", () => undefined).on("data", (chunk) => stalled || to.write(chunk)));
      }
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => {
      relay.close();
      for (const socket of sockets) socket.destroy();
    });
    return {
      url: url.replace(`:${server.port}/`, `:${(relay.address() as AddressInfo).port}/`),
      stall: () => void (stalled = true),
    };
  }

  describe("the contract", () => storeContract(() => server.createDatabase()));

  it("is migrated once when eight connections start together", async () => {
    const location = await server.createDatabase();
    await Promise.all(Array.from({ length: 8 }, () => storeAt(location)));
    expect(await query(location, "select version from inquest_migrations where version = 1")).toHaveLength(1);
  });

  it("holds JSONB, and is used with time-outs and no superuser's rights", async () => {
    const location = await server.createDatabase();
    await (await storeAt(location)).finish(fullReport("one"));
    const settings = ["is_superuser", "statement_timeout", "lock_timeout"].map(
      (name) => `current_setting('${name}') as ${name}`,
    );
    const database = await openDatabase(location);
    onTestFinished(() => database.close());
    const select = sql.raw(`select ${settings.join(", ")} from inquest_reports where report @> '{"gate": "pass"}'`);
    expect((await database.sql.transaction().execute((within) => select.execute(within))).rows).toEqual([
      { is_superuser: "off", statement_timeout: "10s", lock_timeout: "8s" },
    ]);
  });

  it("can be read by a role that may only select", async () => {
    const [owner, reader] = [await server.createDatabase(), await server.createDatabase()];
    const url = reader.url.replace(/\w+$/, owner.name);
    await expect(openStore(at(url))).rejects.toThrow("may not create or use the tables");
    await (await storeAt(owner)).finish(fullReport("one"));
    await query(owner, `grant select on all tables in schema public to ${reader.name}`);
    expect((await (await storeAt(at(url))).show("one")).report).toEqual(fullReport("one"));
  });

  it("uses TLS only with a certificate that it trusts, for the host that was named", async () => {
    const { url } = await server.createDatabase();
    const [named, trusting] = [url.replace("127.0.0.1", "localhost"), `?sslrootcert=${server.certificate}`];
    for (const refused of [`${named}?sslmode=require`, url + trusting])
      await expect(openStore(at(refused))).rejects.toThrow("certificate is not trusted");
    expect(await query(at(named + trusting), "select ssl from pg_stat_ssl where pid = pg_backend_pid()")).toEqual([
      { ssl: true },
    ]);
  });

  it("takes sslrootcert=system for the authorities that the process trusts", async () => {
    const url = `${(await server.createDatabase()).url.replace("127.0.0.1", "localhost")}?sslrootcert=system`;
    await expect(openStore(at(url))).rejects.toThrow("certificate is not trusted");
    const env = { INQUEST_STORE: "", INQUEST_DATABASE_URL: url, NODE_EXTRA_CA_CERTS: server.certificate };
    expect(await inquest(["history"], { env })).toMatchObject({ code: 0, stdout: "No stored reviews.\n" });
  });

  it("gives up on a lock that another session keeps", async () => {
    const location = await server.createDatabase();
    const [store, other] = [await storeAt(location), await openDatabase(location)];
    onTestFinished(() => other.close());
    await other.sql.transaction().execute(async (holding) => {
      await sql`lock table inquest_reports`.execute(holding);
      await expect(store.finish(fullReport("one"))).rejects.toThrow("lock timeout");
    });
    expect(await store.history({}, 9)).toEqual([]);
  });

  it("takes the Action's review, serves the four commands, and has its connection string shown nowhere", async () => {
    const location = await server.createDatabase();
    const scene = await openScene({ pull: { body: `I tried it against ${location.url}` } });
    const ran = await scene.run({ inputs: { store: undefined, database_url: location.url } });
    const { taskId } = ran.report!;
    const json = async (...args: string[]) => JSON.parse((await cli(location.url, ...args, "--format", "json")).stdout);
    const record = await json("show", taskId.slice(0, 8));
    expect([record.report, record.calls.length]).toEqual([ran.report, ran.stages.length]);
    expect(JSON.stringify(record.calls)).toContain("I tried it against");
    expect(JSON.stringify([ran.log, ran.summary, record, scene.summaries()])).not.toContain(location.password);
    expect(await json("history", "--pr", String(scene.pull.number))).toMatchObject([{ taskId, status: "complete" }]);
    expect(await json("stats")).toMatchObject([{ repository: "acme/shop", reviews: 1, findings: 2 }]);
    // The batch and the edit.
    expect(await json("prune", "--older-than", "0")).toMatchObject({ tasks: 1, cacheEntries: 2 });
  });

  it("costs no review when it refuses the password, and is named in no log or report", async () => {
    const { url, name, password } = await server.createDatabase();
    const [wrong, dir] = [url.replace(password, `${password}x`), scratch()];
    const ran = await cli(wrong, "review", "--fixture", "security", "--fake-model", "--output-dir", dir);
    const listed = await cli(wrong, "history");
    expect([ran.code, listed.code]).toEqual([0, 3]);
    const folder = join(dir, readdirSync(dir)[0]!);
    const reports = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
    for (const text of [ran.stderr, listed.stderr, reports.join()])
      expect(text).toContain("did not accept the user or the password");
    for (const secret of [name, password, "127.0.0.1"])
      expect(JSON.stringify([ran, listed, reports])).not.toContain(secret);
  });

  it("still takes the report when its connections are cut during the review", async () => {
    const location = await server.createDatabase();
    const review = async () => {
      await server.admin.query("select pg_terminate_backend(pid, 10000) from pg_stat_activity where usename = $1", [
        location.name,
      ]);
      return reviewOf(inverted);
    };
    const scene = await openScene({ script: { review } });
    const { report } = await scene.run({ inputs: { store: undefined, database_url: location.url } });
    expect((await (await storeAt(location)).show(report!.taskId)).task).toMatchObject({
      status: "complete",
      findings: 1,
    });
  });

  it.each(["from the start", "during the review"])("costs no review when it stops answering %s", async (when) => {
    const relay = await behindRelay((await server.createDatabase()).url);
    if (when === "from the start") relay.stall();
    const scene = await openScene({ script: { review: () => (relay.stall(), reviewOf(inverted)) } });
    const ran = await scene.run({ inputs: { store: undefined, database_url: relay.url } });
    expect([ran.code, ran.outputs.status, scene.threads().length]).toEqual([0, "complete", 1]);
    expect(ran.log.match(/^::warning::STORE_UNAVAILABLE/gm)).toHaveLength(1);
  });
});
