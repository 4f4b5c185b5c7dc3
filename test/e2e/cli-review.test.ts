import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { fixtureNames } from "../../src/adapters/fixture/fixture.js";
import type { Report } from "../../src/core/domain/report/schema.js";
import { createRepo, scratch } from "../support/git.js";
import { type Script, startModelServer } from "../support/model-server.js";
import { inquest, type RunOptions } from "../support/product.js";
import { INVERTED, inverted, pay, reviewOf } from "../support/scene.js";

const EVAL = "export const run = (request) => eval(request.body);\n";

async function reportOf(args: string[], options: RunOptions) {
  const { stdout, ...ended } = await inquest(["review", "--format", "json", ...args], options);
  const report = JSON.parse(stdout) as Report;
  return { ...ended, report, paths: report.files.map(({ path }) => path) };
}

/** A work tree with an inverted comparison in it, and a model that reports it. */
async function withModel(script: Script = { review: reviewOf(inverted) }) {
  const repo = createRepo();
  repo.commit({ "src/pay.ts": pay("charge(amount);") });
  repo.write({ "src/pay.ts": pay(INVERTED) });
  const model = await startModelServer(script, { apiKey: "dummy-key" });
  onTestFinished(() => model.close());
  return {
    repo,
    model,
    options: { cwd: repo.dir, env: { INQUEST_API_KEY: "dummy-key", INQUEST_BASE_URL: model.url } },
  };
}

describe("what inquest review reads", () => {
  it("is the work tree, the index, a range, a patch, some files or everything", async () => {
    const repo = createRepo();
    repo.commit({ "old.js": "1;\n", "sub/edited.js": "1;\n" });
    repo.git("switch", "--quiet", "--create", "feature");
    repo.commit({ "committed.js": EVAL });
    repo.write({ "staged.js": EVAL });
    repo.git("add", "staged.js");
    repo.write({ "sub/edited.js": EVAL, "untracked.js": EVAL });
    const cwd = join(repo.dir, "sub");
    const paths = async (args: string[], stdin?: string) => (await reportOf(args, { cwd, stdin })).paths.sort();

    expect(await paths([])).toEqual(["staged.js", "sub/edited.js", "untracked.js"]);
    expect(await paths(["--staged"])).toEqual(["staged.js"]);
    expect(await paths(["--base", "main"])).toEqual(["committed.js"]);
    expect(await paths(["--diff", "-"], repo.git("diff"))).toEqual(["sub/edited.js"]);
    expect(await paths(["--files", "edited.js"])).toEqual(["sub/edited.js"]);
    expect(await paths(["--full"])).toEqual(["committed.js", "old.js", "staged.js", "sub/edited.js", "untracked.js"]);
  });

  it("is the index alone in a pre-commit hook, which a finding stops", async () => {
    const repo = createRepo();
    repo.write({ "run.js": EVAL });
    repo.git("add", "run.js");
    repo.write({ "run.js": "export const run = 1;\n" });
    const { code, report } = await reportOf(["--staged", "--no-model", "--fail-on", "major"], { cwd: repo.dir });
    expect([code, report.gate, report.generalFindings.map(({ line }) => line)]).toEqual([1, "fail", [1]]);
  });

  it("leaves untracked files out of what the model sees, and says so", async () => {
    const { repo, model, options } = await withModel();
    repo.write({ "notes.js": "const privateNotes = 1;\n" });
    const { report } = await reportOf([], options);
    expect(report.files.find(({ path }) => path === "notes.js")?.outcome).not.toBe("reviewed");
    expect(model.calls.some((call) => call.text.includes("privateNotes"))).toBe(false);
  });
});

describe("a review with a model", () => {
  it("prints the finding on standard output and its progress on standard error", async () => {
    const { code, stdout, stderr } = await inquest(["review"], (await withModel()).options);
    expect(code).toBe(0);
    expect(stdout).toContain(inverted.title);
    expect(stdout).toContain("src/pay.ts:3");
    expect(stderr).toContain("Reviewing batch 1 of 1");
  });

  it("takes a flag over a variable, and a variable over the file", async () => {
    const { repo, options } = await withModel();
    repo.commit({ "src/pay.ts": pay("charge(amount);"), ".github/inquest.yml": "fail_on: major\n" });
    repo.write({ "src/pay.ts": pay(INVERTED) });
    const relaxed = { ...options, env: { ...options.env, INQUEST_FAIL_ON: "blocker" } };
    const runs = [
      await inquest(["review"], options),
      await inquest(["review"], relaxed),
      await inquest(["review", "--fail-on", "minor"], relaxed),
    ];
    expect(runs.map(({ code }) => code)).toEqual([1, 0, 1]);
  });

  it("fails with 3 on a wrong key, which it does not print", async () => {
    const { options } = await withModel();
    const { code, stdout, stderr } = await inquest(["review"], {
      ...options,
      env: { ...options.env, INQUEST_API_KEY: "a-mistyped-key" },
    });
    expect([code, stderr]).toEqual([3, expect.stringContaining("MODEL_AUTH_FAILED")]);
    expect(stdout + stderr).not.toContain("a-mistyped-key");
  });

  it("never picks a key up from an SDK's own variables", async () => {
    const { repo, model } = await withModel();
    const env = { ANTHROPIC_API_KEY: "dummy-key", ANTHROPIC_BASE_URL: model.url, INQUEST_BASE_URL: model.url };
    const { code, report, stderr } = await reportOf([], { cwd: repo.dir, env });
    expect([code, report.status, model.calls.length]).toEqual([0, "rules_only", 0]);
    expect(stderr).toContain("only the rules");
    const named = await reportOf(["--api-key-env", "ANTHROPIC_API_KEY"], { cwd: repo.dir, env });
    expect(named.report.status).toBe("complete");
  });

  it("can be estimated with no key and no call", async () => {
    const { repo, model } = await withModel();
    const { code, stdout } = await inquest(["review", "--estimate", "--base-url", model.url], { cwd: repo.dir });
    expect([code, model.calls.length]).toEqual([0, 0]);
    expect(stdout).toMatch(/src\/pay\.ts[^]*\$\d/);
  });
});

describe("a fixture", () => {
  it.each(fixtureNames())("%s gives JSON and Markdown reports that say the answers were scripted", async (name) => {
    const dir = scratch();
    const { code, stdout } = await inquest(["review", "--fixture", name, "--fake-model", "--output-dir", dir]);
    const read = (file: string) => readFileSync(join(dir, readdirSync(dir)[0]!, file), "utf8");
    expect([code, JSON.parse(read("report.json"))]).toMatchObject([
      0,
      { status: "complete", setup: { scripted: true } },
    ]);
    for (const text of [stdout, read("report.md")]) expect(text).toContain("scripted");
  });
});

describe("bad input", () => {
  it.each([
    [["--fake-model"], "OPTION_INVALID"],
    [["--staged", "--full"], "OPTION_INVALID"],
    [["--head", "main"], "OPTION_INVALID"],
    [["--post"], "OPTION_INVALID"],
    [["--verify-votes", "many"], "OPTION_INVALID"],
    [["--api-key=typed-on-the-line"], "OPTION_INVALID"],
    [["--pr", "12"], "OPTION_INVALID"],
    [["--base", "nowhere"], "REF_NOT_FOUND"],
    [["--fixture", "securty"], "FIXTURE_NOT_FOUND"],
    [["--diff", "absent.patch"], "INPUT_UNREADABLE"],
    [["--diff", "letter.txt"], "DIFF_INVALID"],
    [["--config-path", "typo.yml"], "CONFIG_INVALID"],
  ])("%j ends with 2 and one line that starts with %s", async (args, error) => {
    const { repo, model, options } = await withModel();
    repo.commit({ "letter.txt": "Dear maintainer,\n", "typo.yml": "fail_om: major\n" });
    const { code, stdout, stderr } = await inquest(["review", ...args], options);
    expect({ code, stdout, calls: model.calls.length }).toEqual({ code: 2, stdout: "", calls: 0 });
    expect(stderr).toMatch(new RegExp(`^${error}: .+\\n$`));
    expect(stderr).not.toContain("typed-on-the-line");
  });

  it("names the line where a patch was cut off", async () => {
    const { repo, options } = await withModel();
    writeFileSync(join(repo.dir, "cut.patch"), repo.git("diff").split("\n").slice(0, 7).join("\n"));
    const { code, stderr } = await inquest(["review", "--diff", "cut.patch"], options);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^DIFF_INVALID: .*line \d/)]);
  });
});
