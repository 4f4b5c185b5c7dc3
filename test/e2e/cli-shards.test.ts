import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { allFindings, type Report } from "../../src/core/domain/report/schema.js";
import { scratch } from "../support/git.js";
import { openParts, partOf, pathOf } from "../support/store/parts.js";

it("spreads 13 batches evenly over three shards, whose merge is the unsharded review and counts once", async () => {
  const { review, cli, json, model } = await openParts(13);
  const whole = (await review("--store", "none")).report;
  expect(allFindings(whole)).toHaveLength(13);

  const dir = scratch();
  async function shard(index: number) {
    model.calls.length = 0;
    const ran = await cli(
      "review",
      "--base",
      "main",
      "--shard",
      `${index}/3`,
      "--result-path",
      join(dir, `job${index}`),
      "--fail-on",
      "blocker",
    );
    expect([ran.code, ran.stdout]).toEqual([0, ""]);
    const reviews = model.calls.filter(({ stage }) => stage === "review");
    return {
      paths: reviews.map((call) => pathOf(partOf(call))),
      sent: reviews.reduce((sum, call) => sum + call.text.length, 0),
    };
  }
  const shards = [await shard(3), await shard(2)];
  const early = await cli("merge", dir, "--format", "json");
  const named = (await cli("merge", dir)).stdout;
  shards.push(await shard(1));

  const partial: Report = JSON.parse(early.stdout);
  expect([early.code, partial.status, partial.gate]).toEqual([1, "partial", "pending"]);
  const unreviewed = partial.files.filter(({ outcome }) => outcome === "unreviewed");
  expect(unreviewed.map(({ path, reason }) => [path, reason])).toEqual(
    shards[2]!.paths.sort().map((path) => [path, "shard 1/3 gave no result"]),
  );
  for (const { path } of unreviewed) expect(named).toContain(path);

  const merged: Report = await json("merge", dir);
  const essence = (report: Report) => [
    report.status,
    report.gate,
    allFindings(report),
    report.files,
    // Each shard is edited by itself.
    report.usage.stages.flatMap(({ stage, calls }) => (stage === "edit" || calls === 0 ? [] : [stage, calls])),
  ];
  expect(essence(merged)).toEqual(essence(whole));
  const sent = shards.map((each) => each.sent);
  expect(Math.max(...sent)).toBeLessThanOrEqual((1.3 * sent.reduce((sum, each) => sum + each)) / 3);
  expect((await cli("merge", dir, "--fail-on", "major")).code).toBe(1);
  expect(await json("stats")).toMatchObject([{ reviews: 1, findings: 13, totalTokens: merged.usage.totalTokens }]);
  expect(statSync(join(dir, "job1/result-1-of-3.json")).mode & 0o777).toBe(0o600);

  // This run of the shard comes from the cache and replaces the first, whose cost must not vanish.
  await shard(1);
  await cli("merge", dir);
  expect(await json("stats")).toMatchObject([{ totalTokens: merged.usage.totalTokens }]);
});

it("merges results saved from standard output, and refuses what is not one review's", async () => {
  const { cli, json, env } = await openParts(2);
  env.INQUEST_STORE = "none";
  const dir = scratch();
  const save = (name: string, text: string | Buffer) => (writeFileSync(join(dir, name), text), join(dir, name));
  const resultOf = async (shard: string, ...args: string[]) =>
    (await cli("review", "--base", "main", "--shard", shard, ...args)).stdout;
  const first = save("first", await resultOf("1/2"));
  const second = await resultOf("2/2");

  for (const text of [second, `\uFEFF${second.replaceAll("\n", "\r\n")}`]) {
    expect(await json("merge", save("second", text), first, first)).toMatchObject({
      status: "complete",
      usage: { calls: 4 },
    });
  }
  for (const [code, ...paths] of [
    ["RESULT_INVALID", first, save("cut", readFileSync(first, "utf8").slice(0, 300))],
    ["RESULT_INVALID: .* is UTF-16", save("wide", Buffer.from(`\uFEFF${second}`, "utf16le"))],
    ["RESULT_INVALID", scratch()],
    ["RESULT_FOREIGN", first, save("other", await resultOf("2/2", "--verify-votes", "0"))],
    ["INPUT_UNREADABLE", join(dir, "absent")],
  ]) {
    expect(await cli("merge", ...paths)).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(`^${code}`) });
  }
});
