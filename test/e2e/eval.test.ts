import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import type { Evaluation } from "../../src/eval/evaluation.js";
import { createRepo, scratch } from "../support/git.js";
import { hang, httpError, type Script, startModelServer, toolCall } from "../support/model-server.js";
import { inquest, start } from "../support/product.js";

const lines = Array.from({ length: 12 }, (_, index) => `value_${index + 1} = compute(${index + 1})`);

const claim = (line: number, title: string, more = {}) => ({
  file: "one.py",
  line,
  evidence: lines[line - 1],
  title,
  severity: "major",
  category: "logic",
  confidence: 0.9,
  description: "It goes wrong.",
  suggestion: "Put it right.",
  ...more,
});

const comment = (path: string, from_line: number, to_line: number, note: string, more = {}) => ({
  path,
  side: "right",
  from_line,
  to_line,
  note,
  category: "Code Defect",
  context: "Diff Level",
  ...more,
});

const REVIEW = {
  changeSummary: "Computes values.",
  overallRisk: "high",
  findings: [],
  generalFindings: [
    claim(2, "Overflow"),
    claim(5, "DOUBTFUL but true"),
    claim(8, "DOUBTFUL noise"),
    claim(10, "Misquoted", { evidence: "this line is nowhere in the file" }),
    claim(12, "Unsure", { confidence: 0.3 }),
  ],
};

/** Reviews one.py after one look-up, finds nothing in two.py, and refutes whatever is marked as doubtful. */
const SCRIPT: Script = {
  review: ({ text, turn, body }) => {
    if (!text.includes("value_1 =")) return undefined;
    const looksUp = turn === 0 && JSON.stringify(body.tools).includes("read_file");
    return looksUp ? toolCall("read_file", { path: "lib.py" }) : REVIEW;
  },
  verdict: ({ instruction }) =>
    instruction.includes("DOUBTFUL")
      ? { refuted: true, reason: "It is clamped.", file: "lib.py", evidence: "return min(number, 9)" }
      : undefined,
  other: ({ text }) => ({ same: text.includes("LABEL overflow"), reason: "So it reads." }),
};

/** Two pull requests of acme/shop: the first has three accepted comments and a rejected one, the second one accepted. */
async function setUp(script = SCRIPT) {
  const cwd = scratch();
  for (const folder of ["repos/acme/shop", "corpus"]) mkdirSync(join(cwd, folder), { recursive: true });
  const repo = createRepo(join(cwd, "repos/acme/shop"));
  const commits = [
    repo.commit({ "lib.py": "def compute(number):\n    return min(number, 9)\n" }),
    repo.commit({ "one.py": `${lines.join("\n")}\n` }),
    repo.commit({ "two.py": "second = 2\n" }),
  ];
  const sample = (number: number, ...comments: object[]) => ({
    githubPrUrl: `https://github.com/acme/shop/pull/${number}`,
    source_commit: commits[number - 1],
    target_commit: commits[number],
    comments,
  });
  const positive = [
    sample(
      1,
      comment("one.py", 3, 1, "LABEL overflow"),
      comment("one.py", 5, 5, "LABEL race", { context: "Repo Level" }),
      comment("one.py", 11, 11, "LABEL slow @someone <img src=x> \u001b[2J", { category: "Performance" }),
    ),
    sample(2, comment("two.py", 1, 1, "LABEL constant")),
  ];
  writeFileSync(join(cwd, "corpus/positive_samples.json"), `\uFEFF${JSON.stringify(positive)}`);
  const negative = [sample(1, comment("one.py", 8, 8, "LABEL DOUBTFUL"))];
  writeFileSync(join(cwd, "corpus/negative_samples.json"), JSON.stringify(negative));

  const model = await startModelServer({ ...script });
  onTestFinished(() => model.close());
  const live = { INQUEST_API_KEY: "dummy-key", INQUEST_BASE_URL: model.url };
  const command = ["eval", "--aacr", "corpus", "--repos", "repos"];
  const run = (args: string[], env: object = live) => inquest([...command, ...args], { cwd, env: { ...env } });
  const evaluate = async (args: string[], env?: object) => {
    const result = await run([...args, "--format", "json"], env);
    return { ...result, ...(JSON.parse(result.stdout) as Evaluation) };
  };
  return { cwd, model, live, command, run, evaluate };
}

const counts = ({ scores }: Evaluation["arms"][number]) =>
  [scores!.precision, scores!.recall].map(({ count, total }) => `${count}/${total}`);

describe("inquest eval", () => {
  it("compares arms, pays once for what they share, and shows what each stage lost", async () => {
    const { evaluate, model, cwd } = await setUp();
    const { code, stderr, arms, method } = await evaluate(["--arms", "full,diff,plan,tools", "--disable-rules=tests"]);
    expect(code).toBe(0);
    expect(stderr).toMatch(/^\[8\/8\] acme\/shop#\d, full: complete/m);
    expect(method).toMatchObject({ corpus: "aacr", answers: "live", judgeModel: null, lineTolerance: 0 });
    expect(
      arms.map((arm) => [arm.arm, ...counts(arm), arm.usage.stages.filter((s) => s.calls).map((s) => s.stage)]),
    ).toEqual([
      ["diff", "2/3", "2/4", ["review", "edit"]],
      ["plan", "2/3", "2/4", ["plan", "review", "edit"]],
      ["tools", "2/3", "2/4", ["plan", "review", "edit"]],
      ["full", "1/1", "1/4", ["plan", "review", "verify"]],
    ]);
    const [, , tools, full] = arms;
    expect(full!.gain).toEqual({ against: "tools", cases: 2, labelsGained: 0, labelsLost: 1, unmatchedChange: -1 });
    expect(full!.scores!.f1!.value).toBeCloseTo(0.4);
    expect(full!.usage.costUsd).toBeGreaterThan(tools!.usage.costUsd!);
    expect(new Set(model.calls.map(({ body }) => JSON.stringify(body))).size).toBe(model.calls.length);
    expect(model.calls.filter(({ text }) => text.includes("LABEL"))).toEqual([]);

    const withheld = full!.cases[0]!.withheld.map(({ title, cause, missedNearby }) => [
      title,
      cause,
      missedNearby.map(({ line }) => line),
    ]);
    expect(withheld.sort()).toEqual([
      ["DOUBTFUL but true", "refuted", [5]],
      ["DOUBTFUL noise", "refuted", []],
      ["Misquoted", "ungrounded", [5, 11]],
      ["Unsure", "low_confidence", []],
    ]);
    const markdown = readFileSync(join(cwd, "inquest-eval/evaluation.md"), "utf8");
    expect(markdown).toContain("| full | 100.0 (20–100) 1/1 | 25.0 (4–70) 1/4 | 40.0 (8–83) | n/a |");
    expect(markdown).toContain("No judge compared their meaning.");
    expect(markdown).toMatch(/Near the rejected one\.py:8/);
    expect(markdown).not.toMatch(/(?<![\\`])<img| @someone/);
  });

  it("replays a recording with no key, matches it by other rules, and names a gap in it", async () => {
    const { evaluate, run, model, cwd } = await setUp();
    const recorded = await evaluate(["--record", "tape"]);
    const paid = model.calls.length;
    const replayed = await evaluate(["--replay", "tape"], {});
    expect(replayed).toMatchObject({ code: 0, method: { answers: "replayed" } });
    const { scores, modelMs, usage } = recorded.arms[0]!;
    expect(replayed.arms[0]).toMatchObject({ scores, modelMs, usage: { costUsd: usage.costUsd } });
    expect(
      counts((await evaluate(["--replay", "tape", "--arms", "tools", "--line-tolerance", "3"], {})).arms[0]!),
    ).toEqual(["3/3", "3/4"]);

    // The pipeline would go on without a refuter, and keep the finding.
    for (const name of readdirSync(join(cwd, "tape"))) {
      const text = readFileSync(join(cwd, "tape", name), "utf8");
      expect(text).not.toContain("dummy-key");
      if (text.includes("It is clamped")) rmSync(join(cwd, "tape", name));
    }
    const gap = await run(["--replay", "tape", "--details"]);
    expect(gap.code).toBe(3);
    expect(gap.stdout).toMatch(/INCOMPLETE[^]*acme\/shop#1, full: partial[^]*REPLAY_MISSING/);
    expect(gap.stdout).not.toContain("\u001b");
    expect(model.calls).toHaveLength(paid);
  });

  it("counts a failed case's labels as missed, says so, and runs only that case again", async () => {
    const { evaluate, model } = await setUp();
    model.settings.fault = (_, { text }) => (text.includes("value_1 =") ? httpError(400) : undefined);
    const first = await evaluate([]);
    expect(first).toMatchObject({ code: 3, status: "incomplete" });
    expect(first.arms[0]!.cases.map(({ status }) => status)).toEqual(["failed", "complete"]);
    expect(counts(first.arms[0]!)).toEqual(["0/0", "0/4"]);

    model.settings.fault = undefined;
    model.calls.length = 0;
    const second = await evaluate([]);
    expect([second.code, counts(second.arms[0]!)]).toEqual([0, ["1/1", "1/4"]]);
    expect(model.calls.filter(({ text }) => !text.includes("value_1 ="))).toEqual([]);

    const other = await evaluate(["--cases", "SHOP#2", "--model", "claude-sonnet-5-6"]);
    expect(other.cases).toEqual(["acme/shop#2"]);
    expect(model.calls.at(-1)!.model).toBe("claude-sonnet-5-6");
  });

  it("resumes after an interruption", async () => {
    const { evaluate, model, command, cwd, live } = await setUp();
    const { child, done } = start("cli.js", [...command, "--jobs", "1"], { cwd, env: live });
    model.settings.fault = (_, { text }) => {
      if (!text.includes("second = 2")) return undefined;
      child.kill("SIGINT");
      return hang();
    };
    expect(await done).toMatchObject({
      code: 3,
      stdout: "",
      stderr: expect.stringContaining("same command to resume"),
    });

    model.settings.fault = undefined;
    model.calls.length = 0;
    const { code, stderr, arms } = await evaluate([]);
    expect([code, counts(arms[0]!)]).toEqual([0, ["1/1", "1/4"]]);
    expect(stderr).toContain("acme/shop#1, full: complete, from an earlier run");
    expect(model.calls.map(({ stage }) => stage)).toEqual(["plan", "review"]);
  });

  it("lets a judge part what only shares lines, and does not take its failure for a no", async () => {
    const { evaluate, model } = await setUp();
    const args = ["--arms", "diff", "--cases", "shop#1", "--judge-model", "claude-sonnet-5-6"];
    model.settings.fault = (_, { stage }) => (stage === "other" ? httpError(400) : undefined);
    const failed = await evaluate(args);
    expect(failed.code).toBe(3);
    expect(failed.arms[0]!.cases[0]!.problems[0]).toContain("The judge failed.");

    model.settings.fault = undefined;
    model.calls.length = 0;
    const { arms, method, judgeUsage } = await evaluate(args);
    expect(counts(arms[0]!)).toEqual(["1/3", "1/3"]);
    expect([method.judgeModel, judgeUsage!.calls]).toEqual(["claude-sonnet-5-6", 2]);
    await evaluate(args);
    expect(model.calls.map((call) => call.model)).toEqual(["claude-sonnet-5-6", "claude-sonnet-5-6"]);
  });

  it("scores the verifier alone on accepted and rejected comments", async () => {
    const { evaluate, model } = await setUp();
    const { code, verifier } = await evaluate(["--arms", "verifier"]);
    expect(code).toBe(0);
    expect(verifier!.scores).toMatchObject({
      acceptedKept: { count: 4, total: 4 },
      rejectedRefuted: { count: 1, total: 1 },
    });
    expect(new Set(model.calls.map(({ stage }) => stage))).toEqual(new Set(["verdict"]));
  });

  it("runs every fixture's script to its labels, and presents no score for it", async () => {
    const cwd = scratch();
    const { code, stdout } = await inquest(["eval", "--fake-model", "--arms", "full,verifier"], { cwd });
    expect(code).toBe(0);
    expect(stdout).toContain("SCRIPTED");
    expect(stdout).not.toMatch(/Precision|Recall|F1/);
    const { arms, verifier } = JSON.parse(
      readFileSync(join(cwd, "inquest-eval/evaluation.json"), "utf8"),
    ) as Evaluation;
    expect([arms[0]!.scores, verifier!.scores]).toEqual([null, null]);
    expect(arms[0]!.cases.flatMap(({ missed, unmatched }) => [...missed, ...unmatched])).toEqual([]);
    const rejected = verifier!.cases.flatMap(({ comments }) => comments.filter(({ accepted }) => !accepted));
    expect(new Set(rejected.map(({ outcome }) => outcome))).toEqual(new Set(["refuted"]));
  });

  it("refuses bad input before it calls the model", async () => {
    const { run, model, cwd } = await setUp();
    const refuses = async (args: string[], text: string, env?: object) =>
      expect(await run(args, env)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(text) });
    await refuses([], "API_KEY_MISSING", {});
    await refuses(["--cases", "acme/shop#3"], 'there is no case "acme/shop#3"');
    await refuses(["--arms", "tool"], "Did you mean tools?");
    await refuses(["--jobs", "0"], "--jobs cannot be");
    await refuses(["--replay", "nowhere"], "there is no recording at nowhere");
    await refuses(["--repos", "elsewhere"], "there is no clone at elsewhere/acme/shop");
    await refuses(["--results", "corpus/positive_samples.json"], "OUTPUT_UNWRITABLE");

    expect((await run(["--arms", "rules", "--cases", "shop#1"], {})).code).toBe(0);
    const saved = join(cwd, "inquest-eval/cases", readdirSync(join(cwd, "inquest-eval/cases"))[0]!);
    writeFileSync(saved, readFileSync(saved, "utf8").replace('"resultVersion": 1', '"resultVersion": 2'));
    await refuses(["--arms", "rules", "--cases", "shop#1"], "RESULT_INVALID", {});
    writeFileSync(join(cwd, "corpus/negative_samples.json"), "[{");
    await refuses([], "negative_samples.json is not in AACR-Bench's format");
    expect(model.calls).toEqual([]);
  });
});
