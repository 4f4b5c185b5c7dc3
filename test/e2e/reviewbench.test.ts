import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import { scratch } from "../support/git.js";
import { httpError, type Script, startModelServer } from "../support/model-server.js";
import { inquest } from "../support/product.js";
import { BENCH_REVIEW, benchTask } from "../support/reviewbench.js";

async function setUp(script: Script) {
  const model = await startModelServer(script);
  onTestFinished(() => model.close());
  const task = benchTask();
  const env = { ...task.variables(), INQUEST_API_KEY: "dummy-key", INQUEST_BASE_URL: model.url };
  const run = (more = {}, cwd = task.repo.dir) => inquest(["reviewbench"], { cwd, env: { ...env, ...more } });
  return { ...task, model, env, run, written: () => JSON.parse(readFileSync(env.RB_OUT, "utf8")) };
}

describe("inquest reviewbench", () => {
  it("writes the findings with their lines at the head, whatever the gate says", async () => {
    const { run, written, expected, model } = await setUp({ review: BENCH_REVIEW });
    const { code, stderr } = await run({ INQUEST_FAIL_ON: "minor" });
    expect(code).toBe(0);
    expect(written()).toEqual(expected);
    expect(stderr).toContain("audit.py has no line at the head: Payments are no longer audited");
    expect(model.calls[0]!.text).toContain("Charge a handling fee");
  });

  it("writes an empty list and exits with 0 when it finds nothing", async () => {
    const { run, written, expected } = await setUp({});
    expect((await run()).code).toBe(0);
    expect(written()).toEqual({ ...expected, findings: [] });
  });

  it("reviews RB_DIFF in a clone that lacks the base", async () => {
    const { run, written, expected, repo } = await setUp({ review: BENCH_REVIEW });
    const shallow = scratch();
    repo.git("clone", "--quiet", "--depth=1", `file://${repo.dir}`, shallow);
    const { code, stderr } = await run({}, shallow);
    expect(stderr).toContain("Reviewing RB_DIFF");
    expect(code).toBe(0);
    expect(written()).toEqual(expected);
  });

  it("writes nothing when the review fails", async () => {
    const { run, env } = await setUp({ review: httpError(401) });
    expect(await run()).toMatchObject({ code: 3, stderr: expect.stringContaining("MODEL_AUTH_FAILED") });
    expect(existsSync(env.RB_OUT)).toBe(false);
  });

  it("names what is missing before it calls the model", async () => {
    const { run, env, model } = await setUp({});
    const refusal = (text: string) => ({ code: 2, stderr: expect.stringContaining(text) });
    expect(await run({ RB_HEAD: "" })).toMatchObject(refusal("RB_HEAD is not set"));
    expect(await run({ INQUEST_API_KEY: "" })).toMatchObject(refusal("API_KEY_MISSING"));
    writeFileSync(env.RB_PR_JSON, '{"pr_number": 7}');
    expect(await run()).toMatchObject(refusal("repo: Required"));
    expect(model.calls).toEqual([]);
  });
});
