import { afterEach, expect, it, vi } from "vitest";
import { secretScanner } from "../../../src/adapters/secrets/index.js";
import { guardStore } from "../../../src/adapters/store/guard.js";
import { type AuditStore, openStore } from "../../../src/adapters/store/index.js";
import { InquestError } from "../../../src/core/domain/errors.js";
import { createRedactor } from "../../../src/core/model/redact/redactor.js";
import { fakeToken } from "../../support/secrets.js";
import { query, sqliteAt, storeAt } from "../../support/store/open.js";
import { fullReport, modelCall, startOf } from "../../support/store/samples.js";

const redactor = createRedactor(secretScanner, []);
const report = fullReport("one");

afterEach(() => void vi.useRealTimers());

function guarded(faults: Partial<AuditStore> = {}) {
  const location = sqliteAt();
  const store = guardStore({ redactor, open: async () => ({ ...(await openStore(location)), ...faults }) });
  return { store, stored: async () => (await storeAt(location)).show("one") };
}

it("still saves the report after a failed step, with the warning in it", async () => {
  const { store, stored } = guarded({ recordCall: () => Promise.reject(new Error("the disk is full")) });
  await store.begin(startOf(report));
  for (const sequence of [1, 2]) await store.recordCall("one", modelCall(sequence));
  await store.finish(report);
  await store.close();
  expect(store.notices()).toMatchObject([
    { code: "STORE_UNAVAILABLE", message: expect.stringContaining("the disk is full") },
  ]);
  expect(await stored()).toMatchObject({
    task: { status: "complete" },
    calls: [],
    report: { notices: store.notices() },
  });
});

it("ends a task that was left unfinished as failed, and redacts its cause and its calls", async () => {
  const { store, stored } = guarded();
  await store.begin(startOf(report));
  await store.recordCall("one", modelCall(1, { request: `Use ${fakeToken()}` }));
  await store.close(new InquestError("GIT_FAILED", `git refused ${fakeToken()}`, "Try again."));
  expect(await stored()).toMatchObject({
    task: { status: "failed", error: "GIT_FAILED: git refused [REDACTED] Try again." },
    calls: [{ request: "Use [REDACTED]" }],
  });
});

it("stops waiting for a store that never answers", async () => {
  vi.useFakeTimers();
  const store = guardStore({ redactor, open: () => new Promise(() => undefined) });
  const run = store
    .begin(startOf(report))
    .then(() => store.finish(report))
    .then(() => store.close());
  await vi.runAllTimersAsync();
  await run;
  expect(store.notices()).toMatchObject([{ message: expect.stringContaining("did not answer") }]);
});

it("renews the lease of a running task", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const location = sqliteAt();
  const store = await storeAt(location);
  await store.begin(startOf(report));
  await query(location, "update inquest_tasks set heartbeat_at = started_at");
  const status = async () => (await store.show("one")).task.status;
  expect(await status()).toBe("interrupted");
  await vi.advanceTimersToNextTimerAsync();
  expect(await status()).toBe("running");
});
