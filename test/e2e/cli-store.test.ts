import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { scratch } from "../support/git.js";
import { hang, httpError } from "../support/model-server.js";
import { inverted, reviewOf } from "../support/scene.js";
import { fakeToken } from "../support/secrets.js";
import { useInstalledBundle } from "../support/store/installed.js";
import { sqliteAt, storeAt } from "../support/store/open.js";
import { openParts, partOf, pathOf, reviewPart } from "../support/store/parts.js";
import { fullReport } from "../support/store/samples.js";

describe("with SQLite", () => {
  it("stores a review in the state folder, and the four commands tell of it", async () => {
    const { review, cli, json, model, storePath, repo } = await openParts(2);
    model.script.verdict = (call) =>
      partOf(call) === 1
        ? { refuted: true, reason: "It is a shop.", file: pathOf(1), evidence: "export const v1x3 = 3;" }
        : undefined;
    const { report, calls, stderr } = await review();
    const id = report.taskId.slice(0, 8);
    expect([existsSync(storePath), repo.git("status", "--porcelain", "--ignored")]).toEqual([true, ""]);
    expect(stderr).not.toMatch(/warning|store/i);

    expect((await cli("history")).stdout).toMatch(new RegExp(`^${id} .* complete +pass +1 +1 +1 +\\$`, "m"));
    expect((await cli("history", "--repository", "other")).stdout).toBe("No stored reviews.\n");
    const record = await json("show", id);
    expect([record.report, record.calls.length]).toEqual([report, calls.length]);
    const shown = (await cli("show", id)).stdout;
    for (const part of [
      report.taskId,
      "verify_votes=1",
      inverted.title,
      "Upheld (reading)",
      "It is a shop.",
      "Stages",
      "Model calls",
    ])
      expect(shown).toContain(part);
    expect((await cli("show", id, "--call", "1")).stdout).toMatch(/Sent[^]*price - tax[^]*Received[^]*submit_review/);

    const { totalTokens, costUsd } = report.usage;
    expect(await json("stats")).toMatchObject([
      { reviews: 1, findings: 1, dropped: 1, dropRate: 0.5, totalTokens, costUsd },
    ]);
    expect((await cli("stats")).stdout).toMatch(/ 50% [^]*^1 review since/m);
    expect((await cli("prune")).stdout).toBe("Deleted 0 reviews and 0 cache entries older than 90 days.\n");
    expect((await cli("prune", "--older-than", "0d", "--dry-run")).stdout).toMatch(
      /^Would delete 1 review and 3 cache entries/,
    );
    expect(await json("prune", "--older-than", "0")).toMatchObject({ tasks: 1, cacheEntries: 3 });
    expect(await json("history")).toEqual([]);
  });

  it("answers a bad question with its cause, and prints stored text as text", async () => {
    const { cli, storePath } = await openParts(1);
    const hostile = "a\u001b[2J\n::error::b";
    const { subject } = fullReport("");
    await (
      await storeAt(sqliteAt(storePath))
    ).finish(fullReport("one", { subject: { ...subject, title: hostile, repository: hostile } }));
    for (const args of [["history"], ["show", "one"], ["stats", "--weeks", "2000"]]) {
      const { stdout } = await cli(...args);
      expect([stdout.includes("[2J"), stdout.includes("\u001b"), /^\s*::/m.test(stdout)]).toEqual([true, false, false]);
    }
    const missing = join(scratch(), "missing.sqlite");
    for (const [cause, ...args] of [
      ["TASK_NOT_FOUND", "show", "two"],
      ["the review has no call 9", "show", "one", "--call", "9"],
      ['--limit is "ten"', "history", "--limit", "ten"],
      ['--older-than is "-1"', "prune", "--older-than=-1"],
      ["there is no store at", "history", "--store", missing],
      ["store is none", "stats", "--store", "none"],
    ]) {
      expect(await cli(...args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause!) });
    }
    expect(existsSync(missing)).toBe(false);
  });

  it("has a task running at its first model call, and after a kill the rerun pays only for what is left", async () => {
    useInstalledBundle();
    const { begin, review, json, model } = await openParts(4);
    const seen: string[] = [];
    const finished: number[] = [];
    model.script.review = async (call) => {
      seen.push((await json("history"))[0].status);
      if (finished.length < 3) return (finished.push(partOf(call)), reviewPart(call));
      running.child.kill("SIGKILL");
      return hang();
    };
    const running = begin("review", "--base", "main", "--concurrency", "1");
    // Only the run that is killed needs a process of its own.
    vi.unstubAllEnvs();
    await running.done;
    const [interrupted] = await json("history");
    expect([seen, interrupted.status]).toEqual([Array(4).fill("running"), "interrupted"]);
    expect((await json("show", interrupted.taskId)).calls).toHaveLength(6);

    model.script.review = reviewPart;
    const { report, calls } = await review();
    expect(calls.map((call) => [call.stage, finished.includes(partOf(call))])).toEqual([
      ["review", false],
      ["verdict", false],
      ["edit", true],
    ]);
    expect([report.status, report.usage.calls]).toEqual(["complete", 3]);
    const afresh = await review("--no-cache");
    expect([afresh.calls.length, afresh.report.generalFindings, afresh.report.files]).toEqual([
      9,
      report.generalFindings,
      report.files,
    ]);
  });

  it("ends a task as partial or failed", async () => {
    const { review, json, model } = await openParts(2);
    model.script.review = () => httpError(400);
    await review();
    model.script.review = (call) => (partOf(call) === 0 ? httpError(400) : reviewPart(call));
    await review();
    expect(await json("history")).toMatchObject([{ status: "partial" }, { status: "failed" }]);
  });

  it("stores no secret, from the code, the message, the options or the model", async () => {
    const { review, repo, model, env, storePath } = await openParts(1);
    const [code, message, option, said] = [0, 1, 2, 3].map((seed) => fakeToken("github", seed));
    repo.commit({ "keys.ts": `export const token = "${code}";\n` }, `Use ${message}`);
    const leak = `It leaks ${said} and ${env.INQUEST_API_KEY}.`;
    model.script.review = (call) =>
      partOf(call) === 0 ? reviewOf({ ...reviewPart(call).generalFindings[0], description: leak }) : undefined;
    model.script.verdict = { refuted: false, reason: leak };
    await review("--instructions", `Ours is ${option}`);
    const stored = readdirSync(dirname(storePath))
      .map((file) => readFileSync(join(dirname(storePath), file), "latin1"))
      .join();
    for (const before of ['token = \\"', "Use ", "Ours is ", "It leaks "])
      expect(stored).toContain(`${before}[REDACTED]`);
    for (const secret of [code, message, option, said, env.INQUEST_API_KEY]) expect(stored).not.toContain(secret);
  });

  it("gives the review and a warning when the store is damaged", async () => {
    const { review, storePath } = await openParts(1);
    mkdirSync(dirname(storePath));
    writeFileSync(storePath, "Notes.\n".repeat(100));
    const { code, report, stderr } = await review();
    expect([code, report.status, report.generalFindings.length]).toEqual([0, "complete", 1]);
    expect(report.notices).toMatchObject([{ code: "STORE_UNAVAILABLE", level: "warning" }]);
    expect(stderr.match(/not a database/g)).toHaveLength(1);
  });

  it("keeps no store inside the reviewed tree, by any route", async () => {
    const { review, repo, env } = await openParts(1);
    const link = join(scratch(), "link");
    symlinkSync(repo.dir, link);
    for (const path of ["..reviews/store.sqlite", join(link, "store.sqlite")]) {
      expect((await review("--store", path)).report.notices).toMatchObject([
        { message: expect.stringContaining("inside the reviewed tree") },
      ]);
    }
    env.XDG_STATE_HOME = repo.dir;
    const { report, stderr } = await review();
    expect([report.notices, repo.git("status", "--porcelain")]).toEqual([[], ""]);
    expect(stderr).toMatch(/^This review is not stored: .* inside the reviewed tree/);
  });
});

// Later versions of Node bring their own SQLite.
it.runIf(process.versions.node.startsWith("20."))(
  "says once, and not in the report, that Node 20 alone has no SQLite",
  async () => {
    const { review, cli, storePath } = await openParts(1, { bundle: true });
    const { code, report, stderr } = await review();
    expect([code, report.status, report.notices, existsSync(storePath)]).toEqual([0, "complete", [], false]);
    expect(stderr.match(/^.*SQLite.*$/gm)).toEqual([
      expect.stringMatching(/^This review is not stored: .* install libsql/),
    ]);
    expect(await cli("history")).toMatchObject({
      code: 3,
      stderr: expect.stringMatching(/^STORE_UNAVAILABLE: .* install libsql.*\n$/),
    });
  },
);

it("writes each task's reports to a folder of its own, for the owner alone", async () => {
  const { review } = await openParts(1);
  const dir = join(scratch(), "reviews");
  const ids = [(await review("--output-dir", dir)).report.taskId, (await review("--output-dir", dir)).report.taskId];
  const files = ["report.html", "report.json", "report.md", "report.sarif"];
  const modes = ["", ...readdirSync(dir, { recursive: true, encoding: "utf8" })].map((path) => [
    path,
    statSync(join(dir, path)).mode & 0o777,
  ]);
  expect(Object.fromEntries(modes)).toEqual(
    Object.fromEntries([
      ["", 0o700],
      ...ids.flatMap((id) => [[id, 0o700], ...files.map((file) => [join(id, file), 0o600])]),
    ]),
  );
});
