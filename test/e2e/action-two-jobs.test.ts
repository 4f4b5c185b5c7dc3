import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { ResultFile } from "../../src/core/pull-request/result-file.js";
import { allFindings, type Report } from "../../src/core/domain/report/schema.js";
import { type ActionRun, issueCommentEvent, pullRequestEvent } from "../support/action.js";
import { scratch } from "../support/git.js";
import { READ_ONLY } from "../support/github/index.js";
import type { RecordedCall } from "../support/model-server.js";
import { INVERTED, inverted, openScene, reviewOf, type Scene } from "../support/scene.js";

/** The jobs of one workflow run, which share a folder as they would an artifact. */
function jobsOf(scene: Scene, event = pullRequestEvent(scene.github, scene.pull)) {
  const result_path = scratch();
  const runId = scene.github.site.nextId();
  const github_token = scene.github.issueToken(READ_ONLY);
  return {
    file: (name = "result.json") => join(result_path, name),
    analyze: (shard?: string) =>
      scene.run({ event, runId, inputs: { mode: "analyze", result_path, shard, github_token } }),
    publish: (run: Partial<ActionRun> = {}) =>
      scene.run({ event, runId, model: undefined, ...run, inputs: { mode: "publish", result_path, ...run.inputs } }),
  };
}

describe("two jobs", () => {
  it("analyse with no write and publish with no key, and the next analysis builds on what was published", async () => {
    const scene = await openScene({ inputs: { fail_on: "major" } });
    const jobs = jobsOf(scene);
    const analysed = await jobs.analyze();
    expect(scene.github.requests.filter((request) => request.isWrite)).toEqual([]);
    const published = await jobs.publish({ inputs: { fail_on: undefined } });
    expect([published.stages, published.writes]).toEqual([[], ["summary", "review", "status failure", "edit summary"]]);
    expect([published.code, published.outputs.total_tokens]).toEqual([1, analysed.outputs.total_tokens]);
    expect((await jobs.publish()).writes).toEqual(["status failure"]);
    expect((await jobsOf(scene).analyze()).stages).toEqual([]);
  });

  it("carry an answer, and pass over a draft", async () => {
    const reply = { decision: "reply", reply: "It skips payments.", evidence: [INVERTED], skipReason: "" };
    const scene = await openScene({ script: { reply }, pull: { draft: true } });
    const comment = scene.github.as("maintainer").comment(scene.pull, "/inquest ask What does it do?");
    const asked = jobsOf(scene, issueCommentEvent(scene.github, scene.pull, comment));
    await asked.analyze();
    expect((await asked.publish()).writes).toEqual(["answer"]);

    const draft = jobsOf(scene);
    await draft.analyze();
    expect(await draft.publish()).toMatchObject({ code: 0, outputs: { status: "skipped" }, writes: [] });
  });

  it("refuse a result that is damaged, foreign or stale, and write nothing", async () => {
    const scene = await openScene();
    const jobs = jobsOf(scene);
    await jobs.analyze();
    const text = readFileSync(jobs.file(), "utf8");
    const refusal = async (run?: Partial<ActionRun>) => {
      const { code, outputs, writes, log } = await jobs.publish(run);
      expect([code, outputs.status, writes]).toEqual([1, "failed", []]);
      return /^::error::(\w+)/m.exec(log)?.[1];
    };
    const refusalOf = (content: string) => (writeFileSync(jobs.file(), content), refusal());
    const result = JSON.parse(text) as ResultFile;

    expect(await refusalOf(text.slice(0, 500))).toBe("RESULT_INVALID");
    expect(await refusalOf(JSON.stringify({ ...result, resultVersion: 2 }))).toBe("RESULT_INVALID");
    expect(await refusalOf(JSON.stringify({ ...result, run: { ...result.run, actor: "stranger" } }))).toBe(
      "RESULT_FOREIGN",
    );
    expect(await refusalOf(text.replaceAll('"acme/shop"', '"acme/other"'))).toBe("RESULT_FOREIGN");
    writeFileSync(jobs.file(), text);
    expect(await refusal({ runId: undefined })).toBe("RESULT_FOREIGN");
    expect(await refusal({ env: { GITHUB_RUN_ATTEMPT: "2" } })).toBe("RESULT_FOREIGN");
    expect(await refusal({ inputs: { review_id: "security" } })).toBe("RESULT_FOREIGN");

    scene.repo.git("branch", "release", "main");
    scene.pull.base = "release";
    expect(await refusal()).toBe("RESULT_STALE");
    Object.assign(scene.pull, { base: "main", state: "closed" });
    expect(await refusal()).toBe("RESULT_STALE");
    scene.pull.state = "open";
    scene.repo.commit({ "README.md": "Moved.\n" });
    expect(await refusal()).toBe("RESULT_STALE");
    rmSync(jobs.file());
    expect(await refusal()).toBe("RESULT_INVALID");
  }, 400_000);
});

describe("three shards", () => {
  it("publish the unsharded review's findings and coverage, and name a missing shard's files", async () => {
    const paths = Array.from({ length: 6 }, (_, n) => `part${n}/sum.ts`);
    const defect = (n: number) => `export const total${n} = price - tax;`;
    const filler = (n: number) =>
      Array.from({ length: 50 }, (_, line) => `export const v${n}x${line} = ${line};\n`).join("");
    const review = ({ text }: RecordedCall) =>
      reviewOf(
        ...paths.flatMap((file, n) =>
          text.includes(defect(n)) ? [{ ...inverted, file, line: 1, evidence: defect(n) }] : [],
        ),
      );
    const scene = await openScene({
      change: Object.fromEntries(paths.map((path, n) => [path, `${defect(n)}\n${filler(n)}`])),
      script: { review },
      inputs: { batch_tokens: 600, max_related_files: 0, fail_on: "blocker" },
    });
    const essence = (report: Report) => [report.status, report.files, allFindings(report).map(({ id }) => id)];
    const whole = (await scene.run({ inputs: { dry_run: true } })).report!;
    expect(allFindings(whole)).toHaveLength(6);

    const jobs = jobsOf(scene);
    const shards = [await jobs.analyze("1/3"), await jobs.analyze("2/3"), await jobs.analyze("3/3")];
    renameSync(jobs.file("result-3-of-3.json"), jobs.file("mislaid"));
    const incomplete = await jobs.publish();
    expect([incomplete.outputs.status, incomplete.outputs.gate]).toEqual(["partial", "pending"]);
    const missing = incomplete.report!.files.filter((file) => file.outcome === "unreviewed");
    expect(missing).toHaveLength(2);
    for (const { path } of missing) expect(scene.summary()).toContain(path);

    renameSync(jobs.file("mislaid"), jobs.file("result-3-of-3.json"));
    expect(shards.map(({ code, stages }) => [code, stages.filter((stage) => stage === "review").length])).toEqual(
      Array(3).fill([0, 2]),
    );
    expect(essence((await jobs.publish()).report!)).toEqual(essence(whole));
    expect([scene.summaries().length, scene.threads().length]).toEqual([1, 6]);
  }, 400_000);
});
