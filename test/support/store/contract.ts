// What the store promises, on whichever database.
import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { openStore } from "../../../src/adapters/store/index.js";
import type { StoreLocation } from "../../../src/adapters/store/location.js";
import type { Report } from "../../../src/core/domain/report/schema.js";
import { generalFinding, report } from "../report.js";
import { query, storeAt } from "./open.js";
import { fullReport, modelCall, startOf } from "./samples.js";

const ROWS_OF_ONE_TASK = {
  tasks: 1,
  inputs: 1,
  model_calls: 1,
  sandbox_runs: 1,
  filter_decisions: 1,
  findings: 5,
  votes: 4,
  summaries: 1,
  stages: 1,
  reports: 1,
};
const EVER = "2000-01-01T00:00:00.000Z";
const KEY = { inputDigest: "input", profile: "profile" };

const of = (repository: string, pullNumber = 7) => ({ subject: { ...report().subject, repository, pullNumber } });

export function storeContract(create: () => StoreLocation | Promise<StoreLocation>) {
  async function fresh() {
    const location = await create();
    const store = await storeAt(location);
    const counts = Object.keys(ROWS_OF_ONE_TASK).map((table) => `(select count(*) from inquest_${table}) as ${table}`);
    return {
      location,
      store,
      rows: async () => ({ ...(await query(location, `select ${counts.join(", ")}`))[0] }),
      ids: async (filter = {}, limit = 100) => (await store.history(filter, limit)).map(({ taskId }) => taskId),
      async save(saved: Report) {
        await store.begin(startOf(saved));
        await store.recordCall(saved.taskId, modelCall(1));
        await store.finish(saved);
      },
    };
  }

  describe("a task", () => {
    it("is running with what it has spent, and then holds its whole record", async () => {
      const { store } = await fresh();
      const saved = fullReport("one");
      await store.begin(startOf(saved));
      for (const sequence of [2, 1]) await store.recordCall("one", modelCall(sequence));
      expect(await store.show("one")).toMatchObject({
        task: { status: "running", findings: null, totalTokens: 260, costUsd: 0.5 },
        report: null,
      });

      await store.finish(saved);
      expect(await store.show("one")).toEqual({
        task: {
          taskId: "one",
          status: "complete",
          gate: "pass",
          error: null,
          repository: "acme/shop",
          pullNumber: 7,
          title: "Charge orders",
          shard: null,
          mergedInto: null,
          startedAt: saved.startedAt,
          finishedAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}Z$/),
          durationMs: 1200,
          findings: 2,
          openFindings: 2,
          warnings: 1,
          dropped: 2,
          totalTokens: 8500,
          costUsd: 0.026,
        },
        input: { subject: saved.subject, setup: saved.setup, options: { verify_votes: 3 }, inputDigest: "input" },
        parts: [],
        calls: [modelCall(1), modelCall(2)],
        report: saved,
      });
    });

    it("fills every table once, however often it is saved", async () => {
      const { save, rows, location, store } = await fresh();
      await save(fullReport("one"));
      await save(fullReport("one"));
      await store.fail("one", "Too late.");
      expect(await rows()).toEqual(ROWS_OF_ONE_TASK);
      expect((await store.show("one")).task.status).toBe("complete");
      const refutations = `select title, drop_cause, evidence from inquest_findings f
        join inquest_votes v on v.task_id = f.task_id and finding_position = f.position where outcome = 'refuted'`;
      expect(await query(location, refutations)).toEqual(
        Array(2).fill({ title: "The order may be null", drop_cause: "refuted", evidence: "assert(order);" }),
      );
    });

    it("keeps nothing of a save that fails halfway", async () => {
      const { store, rows } = await fresh();
      const { usage } = report();
      await store.begin(startOf(fullReport("one")));
      const before = await rows();
      const stageTwice = fullReport("one", { usage: { ...usage, stages: [...usage.stages, ...usage.stages] } });
      await expect(store.finish(stageTwice)).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });
      expect([await rows(), (await store.show("one")).task.status]).toEqual([before, "running"]);
      await store.fail("one", "GIT_FAILED: git stopped.");
      expect((await store.show("one")).task).toMatchObject({
        status: "failed",
        gate: "fail",
        error: "GIT_FAILED: git stopped.",
      });
    });

    it("is interrupted once its process is gone, or its lease from another machine has run out", async () => {
      const { store, location } = await fresh();
      const gone = spawnSync(process.execPath, ["--version"]).pid;
      const owners = {
        died: `pid = ${gone}`,
        elsewhere: `pid = ${gone}, machine = 'other'`,
        silent: `machine = 'other', heartbeat_at = '${EVER}'`,
      };
      for (const [id, owner] of Object.entries(owners)) {
        await store.begin(startOf(fullReport(id)));
        await query(location, `update inquest_tasks set ${owner} where id = '${id}'`);
      }
      expect((await store.history({}, 9)).map(({ status }) => status)).toEqual([
        "interrupted",
        "running",
        "interrupted",
      ]);
    });

    it("keeps any text as text, and thousands of findings", async () => {
      const { store, save, rows, ids } = await fresh();
      const text = `'); drop table inquest_tasks; -- $1 ? % \\u0000 "é😀`;
      const many = Array.from({ length: 3000 }, (_, line) => generalFinding({ line: line + 1 }));
      const dropped = [{ cause: "ungrounded" as const, reason: text, title: `${text}\0\ud800`, line: 1e30 }];
      await save(fullReport("one", { ...of(text), generalFindings: many, dropped }));
      expect((await store.show("one")).report?.dropped).toEqual([{ ...dropped[0], title: `${text}\uFFFD\uFFFD` }]);
      expect([await ids({ repository: text }), await ids({ repository: "%" })]).toEqual([["one"], []]);
      expect(await rows()).toMatchObject({ findings: 3003 });
    });

    it("is found by the start of its id, in either case, unless that is ambiguous", async () => {
      const { store, save } = await fresh();
      for (const id of ["ab", "abc1", "abd2"]) await save(fullReport(id));
      const found = (prefix: string) =>
        store.show(prefix).then(
          ({ task }) => task.taskId,
          (error: Error) => error.message,
        );
      expect([await found("ab"), await found("ABD")]).toEqual(["ab", "abd2"]);
      expect(await found("a")).toMatch(/^TASK_NOT_FOUND: "a" starts several ids/);
      expect(await found("a%")).toMatch(/^TASK_NOT_FOUND: no stored review/);
    });
  });

  describe("many tasks", () => {
    it("are listed newest first, by repository and pull request", async () => {
      const { save, ids } = await fresh();
      await save(fullReport("old", { startedAt: "2026-01-01T00:00:00.000Z" }));
      await save(fullReport("new", { startedAt: "2026-03-01T00:00:00.000Z", ...of("acme/shop", 8) }));
      await save(fullReport("other", { startedAt: "2026-02-01T00:00:00.000Z", ...of("acme/site") }));
      expect(await ids({}, 2)).toEqual(["new", "other"]);
      expect(await ids({ repository: "Acme/Shop" })).toEqual(["new", "old"]);
      expect(await ids({ repository: "acme/shop", pullNumber: 7 })).toEqual(["old"]);
    });

    it("are summed by repository and by week from Monday in UTC, with unfinished work and without carried findings", async () => {
      const { store, save } = await fresh();
      await save(fullReport("too-early", { startedAt: "2025-12-28T23:59:59.999Z" }));
      await save(fullReport("sunday", { startedAt: "2026-01-04T23:59:59.999Z" }));
      await save(fullReport("monday", { startedAt: "2026-01-05T00:00:00.000Z" }));
      await save(
        report({
          taskId: "unpriced",
          generalFindings: [generalFinding({ carried: true })],
          usage: { ...report().usage, costUsd: null },
        }),
      );
      await store.begin(startOf(fullReport("unfinished", of("acme/site"))));
      await store.recordCall("unfinished", modelCall(1));
      const shop = { repository: "acme/shop", findings: 2, warnings: 1, dropped: 2, dropRate: 0.4, costUsd: 0.026 };
      expect(await store.stats({}, "2025-12-29T00:00:00.000Z")).toEqual([
        { ...shop, week: "2026-01-05", reviews: 2, totalTokens: 17_000, unpricedReviews: 1 },
        { ...shop, week: "2025-12-29", reviews: 1, totalTokens: 8500, unpricedReviews: 0 },
        {
          repository: "acme/site",
          week: "2026-01-05",
          reviews: 1,
          findings: 0,
          warnings: 0,
          dropped: 0,
          dropRate: null,
          totalTokens: 130,
          costUsd: 0.25,
          unpricedReviews: 0,
        },
      ]);
    });

    it("counts each finding once, as its pull request last showed it, and answers in the cost", async () => {
      const { store, save } = await fresh();
      const first = fullReport("first");
      const subject = { ...first.subject, pullNumber: 7 };
      const [architectural, general] = [first.findings[0]!, first.generalFindings[0]!];
      await save({ ...first, subject });
      const second = { ...first, taskId: "second", subject, startedAt: "2026-03-01T00:00:00.000Z" };
      await save(second);
      const override = { by: "maintainer", reason: "An outage.", headSha: "abc" };
      const dismissed = { ...general, state: "dismissed" as const, description: "" };
      await store.amend!({ ...second, override, gate: "pass", generalFindings: [dismissed], dropped: [] });
      await store.recordAnswer!(startOf({ ...second, taskId: "answer" }), [{ ...modelCall(1), costUsd: 1 }]);

      expect((await store.show("second")).report).toMatchObject({
        override,
        dropped: second.dropped,
        generalFindings: [{ state: "dismissed", description: general.description }],
      });
      const counts = await store.findingStats({ repository: subject.repository }, EVER);
      expect(counts).toHaveLength(2);
      expect(counts).toContainEqual(
        expect.objectContaining({ category: architectural.type, ignored: 1, dismissed: 0 }),
      );
      expect(counts).toContainEqual(expect.objectContaining({ category: general.category, ignored: 0, dismissed: 1 }));
      expect(await store.pullStats({}, EVER)).toMatchObject([
        { pullNumber: 7, reviews: 2, answers: 1, costUsd: 1.052 },
      ]);
    });

    it("count through their latest merge, unless it left them out", async () => {
      const { store, save } = await fresh();
      for (const id of ["s1", "s2", "s3"]) await save(fullReport(id));
      await store.finish(fullReport("early"), ["s1", "s2"]);
      await store.finish(fullReport("whole"), ["s1", "s2", "s3"]);
      await store.finish(fullReport("whole"), ["s1", "s2", "s3"]);
      expect((await store.show("whole")).parts).toEqual(["early", "s1", "s2", "s3"]);
      expect((await store.show("s1")).task.mergedInto).toBe("whole");
      expect(await store.stats({}, EVER)).toMatchObject([{ reviews: 1, costUsd: 0.026 }]);

      await save(fullReport("s3-again"));
      await store.finish(fullReport("latest"), ["s1", "s2", "s3-again"]);
      expect((await store.history({}, 9)).filter(({ mergedInto }) => !mergedInto).map(({ taskId }) => taskId)).toEqual([
        "latest",
        "s3",
      ]);
    });

    it("are pruned with all their rows, except those that are recent or still running", async () => {
      const { store, save, rows, ids } = await fresh();
      await save(fullReport("old"));
      await save(fullReport("recent", { startedAt: "2026-03-01T00:00:00.000Z" }));
      await store.begin(startOf(fullReport("running")));
      await store.saveBatch(KEY, 1);
      expect(await store.prune("2999-01-01T00:00:00.000Z", true)).toEqual({ tasks: 2, cacheEntries: 1 });
      expect(await store.prune("2026-02-01T00:00:00.000Z", false)).toEqual({ tasks: 1, cacheEntries: 0 });
      expect([await ids(), await rows()]).toEqual([
        ["recent", "running"],
        { ...ROWS_OF_ONE_TASK, tasks: 2, inputs: 2 },
      ]);
      await store.prune("2999-01-01T00:00:00.000Z", false);
      expect([await ids(), await store.readBatch(KEY)]).toEqual([["running"], undefined]);
    });
  });

  it("gives back exactly the last batch saved under an input and a profile", async () => {
    const { store } = await fresh();
    const value = { z: "\0\ud800", a: [null, 0.1] };
    await store.saveBatch(KEY, "first");
    await store.saveBatch(KEY, value);
    expect(await store.readBatch(KEY)).toEqual(value);
    for (const other of [{ profile: "other" }, { inputDigest: "other" }])
      expect(await store.readBatch({ ...KEY, ...other })).toBeUndefined();
  });

  it("refuses a database of a newer version, and changes nothing in it", async () => {
    const { location, save, rows } = await fresh();
    await save(fullReport("one"));
    await query(location, `insert into inquest_migrations values (999, '${EVER}')`);
    await expect(openStore(location)).rejects.toThrow(/^STORE_TOO_NEW: the store has schema version 999/);
    expect(await rows()).toEqual(ROWS_OF_ONE_TASK);
  });
}
