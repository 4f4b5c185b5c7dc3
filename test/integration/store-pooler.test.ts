import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { scratch } from "../support/git.js";
import { type Postgres, postgresBin, startPostgres } from "../support/postgres.js";
import { storeContract } from "../support/store/contract.js";
import { storeAt } from "../support/store/open.js";
import { fullReport, modelCall, startOf } from "../support/store/samples.js";

const PGBOUNCER = "/usr/sbin/pgbouncer";
const installed = postgresBin() !== undefined && existsSync(PGBOUNCER);

describe.skipIf(!installed && process.env.CI !== "true")("PostgreSQL behind a transaction pooler", () => {
  let server: Postgres;
  beforeAll(async () => void (server = await startPostgres()));
  afterAll(() => server.stop());

  /** A new database behind PgBouncer, whose clients all share one session of the server. */
  async function pooled() {
    const { name, password } = await server.createDatabase();
    const dir = scratch();
    chmodSync(dir, 0o777);
    const settings = [
      "[databases]",
      `${name} = host=127.0.0.1 port=${server.port} user=${name} password=${password}`,
      "[pgbouncer]",
      `unix_socket_dir = ${dir}`,
      "auth_type = any",
      "pool_mode = transaction",
      "default_pool_size = 1",
      // PgBouncer refuses to run as root.
      process.getuid?.() === 0 ? "user = postgres" : "",
    ];
    writeFileSync(join(dir, "pgbouncer.ini"), settings.join("\n"));
    const pooler = spawn(PGBOUNCER, [join(dir, "pgbouncer.ini")], { stdio: ["ignore", "ignore", "pipe"] });
    const exited = once(pooler, "exit");
    onTestFinished(async () => void (pooler.kill("SIGKILL"), await exited));
    let log = "";
    await new Promise((resolve, reject) => {
      pooler.stderr.on("data", (chunk) => (log += chunk).includes("process up") && resolve(undefined));
      void exited.then(() => reject(new Error(log)));
    });
    return { kind: "postgres" as const, url: `postgres://${name}@${encodeURIComponent(dir)}:6432/${name}` };
  }

  describe("the contract", () => storeContract(pooled));

  it("leaves no setting, lock or prepared statement to the session's next client", async () => {
    const location = await pooled();
    const store = await storeAt(location);
    await store.begin(startOf(fullReport("one")));
    await store.recordCall("one", modelCall(1));
    await store.finish(fullReport("one"));
    await store.show("one");

    const next = new pg.Client({ connectionString: location.url, ssl: false });
    await next.connect();
    onTestFinished(() => next.end());
    const { rows } = await next.query(`
      select name from pg_settings where source = 'session' and name != 'application_name'
      union all select locktype from pg_locks where locktype = 'advisory'
      union all select name from pg_prepared_statements`);
    expect(rows).toEqual([]);
  });
});
