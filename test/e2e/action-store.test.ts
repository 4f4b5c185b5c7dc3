import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { pullRequestEvent } from "../support/action.js";
import { scratch } from "../support/git.js";
import { INVERTED, openScene, pay } from "../support/scene.js";
import { useInstalledBundle } from "../support/store/installed.js";
import { sqliteAt, storeAt } from "../support/store/open.js";

it("stores in the runner's temporary folder, and a later run that is given the file pays nothing", async () => {
  useInstalledBundle();
  const scene = await openScene({ inputs: { store: undefined } });
  const env = { RUNNER_TEMP: scratch() };
  const first = await scene.run({ env, inputs: { dry_run: true } });
  const second = await scene.run({ env });
  expect([second.stages, second.outputs.cost_usd && Number(second.outputs.cost_usd), scene.threads().length]).toEqual([
    [],
    0,
    2,
  ]);
  const store = await storeAt(sqliteAt(join(env.RUNNER_TEMP, "inquest/store.sqlite")));
  expect(await store.history({ repository: "acme/shop", pullNumber: scene.pull.number }, 9)).toMatchObject([
    { taskId: second.report!.taskId, status: "complete", totalTokens: 0 },
    { taskId: first.report!.taskId, status: "complete", totalTokens: Number(first.outputs.total_tokens) },
  ]);
});

it("stores the merge of its shards when it publishes", async () => {
  const location = sqliteAt();
  const scene = await openScene({ inputs: { store: location.path, result_path: scratch() } });
  const run = { event: pullRequestEvent(scene.github, scene.pull), runId: scene.github.site.nextId() };
  const parts = [];
  for (const shard of ["1/2", "2/2"])
    parts.push((await scene.run({ ...run, inputs: { mode: "analyze", shard } })).report!.taskId);
  const { report } = await scene.run({ ...run, model: undefined, inputs: { mode: "publish" } });
  expect(await (await storeAt(location)).show(report!.taskId)).toMatchObject({
    task: { status: "complete", findings: 2 },
    parts: parts.sort(),
  });
});

it("publishes the review, and warns, when the store cannot be opened", async () => {
  const file = join(scratch(), "file");
  writeFileSync(file, "");
  const scene = await openScene();
  const { code, outputs, log } = await scene.run({ inputs: { store: join(file, "store.sqlite") } });
  expect([code, outputs.status, scene.threads().length]).toEqual([0, "complete", 2]);
  expect(log.match(/^::warning::STORE_UNAVAILABLE/gm)).toHaveLength(1);
});

it("does not trust a store in the workspace that the reviewed commit holds", async () => {
  const scene = await openScene({ change: { "src/pay.ts": pay(INVERTED), "reviews/store.sqlite-wal": "\0" } });
  const dir = scratch();
  const { outputs, log } = await scene.run({ dir, inputs: { store: "reviews/store.sqlite" } });
  expect([outputs.status, readdirSync(dir).includes("reviews")]).toEqual(["complete", false]);
  expect(log).toContain("the reviewed commit holds reviews/store.sqlite-wal");
});
