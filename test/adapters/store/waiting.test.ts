import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { secretScanner } from "../../../src/adapters/secrets/index.js";
import { guardStore } from "../../../src/adapters/store/guard.js";
import { type AuditStore, openDatabase, openStore } from "../../../src/adapters/store/index.js";
import { createRedactor } from "../../../src/core/model/redact/redactor.js";
import { sqliteAt, storeAt } from "../../support/store/open.js";
import { fullReport, modelCall, startOf } from "../../support/store/samples.js";

const redactor = createRedactor(secretScanner, []);
const report = fullReport("one");
const key = { inputDigest: "input", profile: "profile" };

afterEach(() => void vi.useRealTimers());

describe("a locked SQLite file", () => {
  /** The lock is held in this process, so it can be released only while the event loop turns. */
  async function lock(location: ReturnType<typeof sqliteAt>) {
    const other = await openDatabase(location);
    onTestFinished(() => other.close());
    const holding = await other.sql.startTransaction().execute();
    return () => holding.rollback().execute();
  }

  it.each<[string, (store: AuditStore) => Promise<unknown>]>([
    ["a task's start", (store) => store.begin(startOf(fullReport("two")))],
    ["a call", (store) => store.recordCall("one", modelCall(1))],
    ["a batch", (store) => store.saveBatch(key, 1)],
    ["a failure", (store) => store.fail("one", "It broke.")],
    ["pruning", (store) => store.prune("2999-01-01T00:00:00.000Z", false)],
  ])("leaves the event loop free while %s waits, and takes it afterwards", async (_name, write) => {
    const location = sqliteAt();
    const store = await storeAt(location);
    await store.finish(report);
    const release = await lock(location);
    await Promise.all([write(store), sleep(30).then(release)]);
    await store.finish(report);
    expect((await store.show("one")).report).toEqual(report);
  });

  it("is opened for the first time once it is free", async () => {
    const location = sqliteAt();
    const release = await lock(location);
    const [store] = await Promise.all([storeAt(location), sleep(50).then(release)]);
    expect(await store.history({}, 9)).toEqual([]);
  });

  it("is not waited for once the run has left it", async () => {
    const location = sqliteAt();
    const release = await lock(location);
    const left = new AbortController();
    const refused = expect(openStore(location, left.signal)).rejects.toThrow("STORE_UNAVAILABLE");
    await sleep(50);
    left.abort();
    await sleep(50).then(release);
    await refused;
  });
});

describe("a review, by a simulated clock,", () => {
  /** Gives the seconds that a review of twenty batches spends on a store whose every step takes `stepMs`. */
  async function reviewWith(stepMs: number) {
    vi.useFakeTimers();
    const done: string[] = [];
    const step = (name: string) => () =>
      new Promise((resolve) => setTimeout(resolve, stepMs)).then(() => void done.push(name));
    const slow = Object.fromEntries(
      ["begin", "readBatch", "finish", "fail", "close"].map((name) => [name, step(name)]),
    );
    let signal: AbortSignal | undefined;
    const store = guardStore({ redactor, open: async (given) => ((signal = given), slow as unknown as AuditStore) });
    const startedAt = Date.now();
    const run = (async () => {
      await store.begin(startOf(report));
      for (let batch = 0; batch < 20; batch++) await store.readBatch(key);
      await store.finish(report);
      await store.close();
      return (Date.now() - startedAt) / 1000;
    })();
    await vi.runAllTimersAsync();
    return { seconds: await run, notices: store.notices(), done, left: signal?.aborted };
  }

  it("waits once for a store that hangs, warns, and lets go of it", async () => {
    expect(await reviewWith(3_600_000)).toMatchObject({
      seconds: 2,
      notices: [{ code: "STORE_UNAVAILABLE" }],
      left: true,
    });
  });

  it("goes on without a slow store, which still gets the report", async () => {
    expect(await reviewWith(2100)).toMatchObject({ seconds: 2, done: expect.arrayContaining(["begin", "finish"]) });
  });

  it("uses a store that is merely far away for every batch, with no warning", async () => {
    const { done, notices } = await reviewWith(400);
    expect([done.filter((name) => name === "readBatch").length, notices]).toEqual([20, []]);
  });
});
