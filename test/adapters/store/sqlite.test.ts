import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { openStore } from "../../../src/adapters/store/index.js";
import { scratch } from "../../support/git.js";
import { storeContract } from "../../support/store/contract.js";
import { query, sqliteAt, storeAt } from "../../support/store/open.js";
import { fullReport } from "../../support/store/samples.js";

describe("the contract on SQLite", () => storeContract(sqliteAt));

describe("the SQLite file", () => {
  it("keeps a write-ahead log, and only its owner can read either", async () => {
    const location = sqliteAt(join(scratch(), "new/store.sqlite"));
    await (await storeAt(location)).finish(fullReport("one"));
    const modeOf = (path: string) => statSync(path).mode & 0o777;
    expect(["", "-wal", "-shm"].map((suffix) => modeOf(location.path + suffix))).toEqual([0o600, 0o600, 0o600]);
    expect(modeOf(dirname(location.path))).toBe(0o700);
  });

  it("holds everything by itself once it is closed", async () => {
    const [location, copy] = [sqliteAt(), sqliteAt()];
    const store = await openStore(location);
    await store.finish(fullReport("one"));
    await store.close();
    copyFileSync(location.path, copy.path);
    expect((await (await storeAt(copy)).show("one")).report).toEqual(fullReport("one"));
  });

  it.each(["", "-wal", "-shm", "-journal"])("is refused if store.sqlite%s is a symbolic link", async (suffix) => {
    const location = sqliteAt();
    const target = join(scratch(), "target");
    symlinkSync(target, location.path + suffix);
    await expect(openStore(location)).rejects.toThrow(/^STORE_UNAVAILABLE: .* is a symbolic link/);
    expect(existsSync(target)).toBe(false);
  });

  it("is refused if it is a folder", async () => {
    const location = sqliteAt();
    mkdirSync(location.path);
    await expect(openStore(location)).rejects.toThrow("it is not a file");
  });

  it.each([
    ["no database", (path: string) => writeFileSync(path, "Notes.\n".repeat(100)), "file is not a database"],
    [
      "another program's",
      (path: string) => query(sqliteAt(path), "create table orders (id)"),
      "another program's database",
    ],
    [
      "newer",
      (path: string) => query(sqliteAt(path), "create table inquest_migrations as select 999 as version"),
      "STORE_TOO_NEW",
    ],
  ])("keeps every byte if it is %s", async (_name, make, message) => {
    const location = sqliteAt();
    await make(location.path);
    const before = readFileSync(location.path);
    await expect(openStore(location)).rejects.toThrow(message);
    expect(readFileSync(location.path).equals(before)).toBe(true);
    expect(readdirSync(dirname(location.path))).toEqual(["store.sqlite"]);
  });
});

describe("a database written at schema version 1", () => {
  const data = (name: string) => join(import.meta.dirname, "data", name);

  it("gives the records that it gave then, and takes new ones", async () => {
    const location = sqliteAt();
    copyFileSync(data("v1.sqlite"), location.path);
    const store = await storeAt(location);
    const records = [];
    for (const { taskId } of await store.history({}, 100)) records.push(await store.show(taskId));
    expect(records).toMatchObject(JSON.parse(readFileSync(data("v1-records.json"), "utf8")));
    expect(await store.readBatch({ inputDigest: "input", profile: "profile" })).toEqual({ version: 1 });
    await store.finish(fullReport("new"));
    expect((await store.show("new")).report).toEqual(fullReport("new"));
  });

  it("migrates to the schema of a new database", async () => {
    const [migrated, created] = [sqliteAt(), sqliteAt()];
    copyFileSync(data("v1.sqlite"), migrated.path);
    for (const location of [migrated, created]) await storeAt(location);
    const schema = "select name, sql from sqlite_master order by name";
    expect(await query(migrated, schema)).toEqual(await query(created, schema));
  });
});
