// A real PostgreSQL server of the caller's own, on loopback.
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

const INSTALLED = "/usr/lib/postgresql";

export function postgresBin() {
  const versions = existsSync(INSTALLED) ? readdirSync(INSTALLED).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(INSTALLED, version, "bin")).find((bin) => existsSync(join(bin, "initdb")));
}

/** PostgreSQL refuses to run as root. */
function serverUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export async function startPostgres() {
  const bin = postgresBin();
  if (!bin) throw new Error(`PostgreSQL is not in ${INSTALLED}. .ci/install-tools installs it.`);
  const dir = mkdtempSync(join(tmpdir(), "inquest-pg-"));
  const user = serverUser();
  if (user) chownSync(dir, user.uid, user.gid);
  const as = { ...user, cwd: dir, env: { PATH: process.env.PATH } };
  const run = (command: string, flags: string) => execFileSync(command, flags.split(" "), { ...as, stdio: "pipe" });
  run(
    join(bin, "initdb"),
    "-D data -U admin -E UTF8 --no-locale --no-sync --auth-local=trust --auth-host=scram-sha-256",
  );
  run("openssl", "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout data/server.key -out data/server.crt");

  const port = await freePort();
  // A zone far from UTC shows any query that depends on it.
  const settings = ["listen_addresses=127.0.0.1", `port=${port}`, "ssl=on", "timezone=Pacific/Auckland"];
  const flags = ["-D", "data", "-k", dir, ...settings.flatMap((setting) => ["-c", setting])];
  const server = spawn(join(bin, "postgres"), flags, { ...as, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(server, "exit");
  let log = "";
  await new Promise((resolve, reject) => {
    server.stderr.on("data", (chunk) => (log += chunk).includes("ready to accept connections") && resolve(undefined));
    void exited.then(() => reject(new Error(log)));
  });
  const admin = new pg.Client({ host: dir, port, user: "admin", database: "postgres", ssl: false });
  await admin.connect();

  return {
    port,
    admin,
    /** Self-signed, for `localhost`. */
    certificate: join(dir, "data/server.crt"),
    /** An empty database, owned by a new role with no other rights. */
    async createDatabase() {
      const [name, password] = [`team_${randomBytes(5).toString("hex")}`, randomBytes(12).toString("hex")];
      await admin.query(`create role ${name} login nosuperuser nocreatedb nocreaterole password '${password}'`);
      await admin.query(`create database ${name} owner ${name}`);
      const url = `postgres://${name}:${password}@127.0.0.1:${port}/${name}`;
      return { kind: "postgres" as const, url, name, password };
    },
    async stop() {
      await admin.end();
      server.kill("SIGINT");
      await exited;
      rmSync(dir, { recursive: true });
    },
  };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
