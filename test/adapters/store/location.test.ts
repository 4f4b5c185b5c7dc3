import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { locateStore } from "../../../src/adapters/store/location.js";
import { connectionStringOf } from "../../../src/adapters/store/postgres.js";
import { randomSource } from "../../support/secrets.js";
import pg from "pg";

describe("the store's place", () => {
  it.each([
    [{ RUNNER_TEMP: "/runner", XDG_STATE_HOME: "/state" }, "linux", "/runner"],
    [{ XDG_STATE_HOME: "/state" }, "linux", "/state"],
    [{ XDG_STATE_HOME: "relative" }, "linux", join(homedir(), ".local/state")],
    [{}, "darwin", join(homedir(), "Library/Application Support")],
    [{ LOCALAPPDATA: "/local" }, "win32", "/local"],
  ] as const)("is by default, with %j on %s, under %s", (env, platform, folder) => {
    expect(locateStore({}, env, platform)).toEqual({
      kind: "sqlite",
      path: join(folder, "inquest/store.sqlite"),
      isDefault: true,
    });
  });

  it("is none, else the connection string, else the path", () => {
    const database_url = "postgres://localhost/reviews";
    expect(locateStore({ store: "None", database_url })).toBeUndefined();
    expect(locateStore({ store: "a.db", database_url })).toEqual({ kind: "postgres", url: database_url });
    expect(locateStore({ store: "a.db" })).toMatchObject({ path: resolve("a.db") });
    expect(locateStore({ store: "~/a.db" })).toMatchObject({ path: join(homedir(), "a.db") });
    expect(() => locateStore({ store: database_url })).toThrow("not a URL");
  });
});

describe("a connection string", () => {
  const password = randomSource("database").text(20);
  const urlOf = (rest: string) => `postgres://team:${password}@${rest}`;

  /** What the driver makes of it. A client connects only when it is told to, and this one never is. */
  function tlsOf(rest: string) {
    const ssl: unknown = new pg.Client({ connectionString: connectionStringOf(urlOf(rest)) }).ssl;
    if (!ssl) return "off";
    const { rejectUnauthorized, checkServerIdentity } = ssl as Record<string, unknown>;
    return rejectUnauthorized === false || checkServerIdentity ? "unverified" : "verified";
  }

  it.each([
    "db.invalid/d",
    "db.invalid/d?sslmode=prefer",
    "db.invalid/d?sslmode=REQUIRE&uselibpqcompat=true",
    "db.invalid/d?ssl=0",
    "db.invalid/d?sslmode=require&sslmode=disable",
    "localhost/d?host=db.invalid",
    "/d?host=localhost&host=db.invalid",
    "127.0.0.1.db.invalid/d",
    "127.0.0.256/d",
    "localhost/d?sslmode=require",
    "db.invalid/d?sslrootcert=system",
    "localhost/d?sslrootcert=system",
    "localhost/d?sslrootcert=system&sslmode=verify-full",
  ])("for %s gets verified TLS", (rest) => expect(tlsOf(rest)).toBe("verified"));

  it.each(["localhost/d", "127.0.0.1:6432/d", "[::1]/d", "/d?host=/sockets", "%2Fsockets/d"])(
    "for %s needs none",
    (rest) => expect(tlsOf(rest)).toBe("off"),
  );

  it("may ask for TLS without verification", () => expect(tlsOf("db.invalid/d?sslmode=no-verify")).toBe("unverified"));

  it.each([
    [urlOf("db.invalid/d?sslmode=disable"), "turns TLS off"],
    [urlOf("db.invalid/d?sslrootcert=system&sslmode=no-verify"), "sslrootcert=system"],
    [urlOf("db.invalid/d?sslmode=maybe"), "unknown sslmode"],
    [`postgres://team:12/${password}@db.invalid/d`, "percent-encode"],
    [`postgres://team:12?${password}@db.invalid/d`, "percent-encode"],
    [`host=db.invalid password=${password}`, "not a PostgreSQL URL"],
  ])("is refused, and not repeated (%#)", (url, cause) => {
    expect(() => connectionStringOf(url)).toThrow(cause);
    expect(() => connectionStringOf(url)).not.toThrow(password);
  });
});
