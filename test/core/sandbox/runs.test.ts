import { describe, expect, it } from "vitest";
import { InquestError, memoryContext, resolveOptions } from "../../../src/core/index.js";
import { contextExceeded, httpError, toolCall } from "../../support/model-server.js";
import { draft, PAY_AFTER, PAY_BEFORE, submitted } from "../../support/pipeline.js";
import { fakeToken, randomSource } from "../../support/secrets.js";
import { sqliteAt, storeAt } from "../../support/store/open.js";
import { check, exited, reviewChecking, SKILL } from "./checks.js";

const lint = check("lint.sh");
const lines = (count: number) => Array.from({ length: count }, (_, index) => `line ${index} of the output`).join("\n");

describe("a check's source", () => {
  const files = { ".env": "A=1\n", "private/plan.txt": "plan\n", "lib/a.js": `const key = "${fakeToken()}";\n` };
  const sourceOf = async (input: object, options = {}) => {
    const { jobs } = await reviewChecking([input], { files, options: { never_send: "private/", ...options } });
    return Object.fromEntries(jobs[0]!.source.map(({ path, text }) => [path, text]));
  };

  it("is the head as it is, less what the model may not see", async () => {
    expect(await sourceOf(lint)).toEqual({ ...SKILL, "lib/a.js": files["lib/a.js"], "src/pay.js": PAY_AFTER });
    expect(await sourceOf(lint, { context: "changed" })).toEqual({ "src/pay.js": PAY_AFTER });
  });

  it("is only the named files for a files-only script", async () => {
    expect(await sourceOf(check("parse.py", ["./src/pay.js"]))).toEqual({ "src/pay.js": PAY_AFTER });
  });

  it("is not read whole through GitHub's API", async () => {
    const many = Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`${index}.txt`, ""]));
    const pr = memoryContext({ ...many, "src/pay.js": PAY_BEFORE }, { ...many, "src/pay.js": PAY_AFTER });
    const ports = { pr: { ...pr, head: { ...pr.head, metered: true } } };
    const { report } = await reviewChecking([lint, check("parse.py", ["src/pay.js"])], { ports });
    expect(report.sandboxRuns).toMatchObject([
      { outcome: "unavailable", output: expect.stringContaining("INPUT_TOO_LARGE") },
      { outcome: "passed" },
    ]);
  });
});

describe("a check's output", () => {
  const long = { result: () => exited(0, lines(900)) };

  it("comes in pages, and needs nobody once all are read", async () => {
    const inputs = [lint, ...[2, "3", 4].map((cursor) => ({ ...lint, cursor }))];
    const { report, answers, jobs } = await reviewChecking(inputs, long);
    const pages = answers.slice(0, 3).map((text) => /<untrusted-\w+>\n([^]*)\n<\/untrusted/.exec(text)![1]);
    expect([pages.join(""), jobs.length, report.humanReview]).toEqual([lines(900), 1, []]);
    expect(answers[0]).toMatch(/Page 1 of 3. Repeat the call with cursor 2 for more.$/);
    expect(answers[3]).toBe("The output has 3 pages.");
  });

  it("needs a person when a page is left unread", async () => {
    const { report } = await reviewChecking([lint, { ...lint, cursor: 3 }], long);
    expect(report.humanReview).toEqual([
      { reason: "The check `shop/lint.sh` passed. The model left 1 of its output's 3 pages unread." },
    ]);
  });

  it("keeps both ends of a long text", async () => {
    const { report } = await reviewChecking([lint], { result: () => exited(0, lines(20_000)) });
    const { output, truncated } = report.sandboxRuns[0]!;
    expect([truncated, output.length < 22_100]).toEqual([true, true]);
    expect(output).toMatch(/^line 0 [^]*characters left out[^]*line 19999 of the output$/);
  });

  it("holds no secret: not in colour, not where it is cut, and not as one echoed line of a key", async () => {
    const token = fakeToken();
    const keyLine = randomSource(1).urlSafe(64).replace(/[-_]/g, "A");
    const marker = (word: string) => `-----${word} RSA PRIVATE KEY-----`;
    const files = { "key.py": `KEY = """\n${marker("BEGIN")}\n${`${keyLine}\n`.repeat(4)}${marker("END")}\n"""\n` };
    const start = `\x1b[31m${token.slice(0, 8)}\x1b[0m${token.slice(8)}\nkey.py:3: ${keyLine}\n`;
    const output = `${start}${" ".repeat(10_960)}${token}\n${lines(2000)}\n${token.slice(0, 30)}`;
    const { report, sent } = await reviewChecking([check("parse.py", ["key.py"])], {
      files,
      result: () => ({ ending: { kind: "flooded" }, output }),
    });
    expect(report.sandboxRuns[0]!.output).toMatch(/^\[REDACTED\]\nkey.py:3: \[REDACTED\]\n/);
    for (const secret of [token.slice(0, 10), keyLine]) expect(sent + JSON.stringify(report)).not.toContain(secret);
  });
});

describe("a check's outcome", () => {
  it.each([
    [exited(0), "passed", []],
    [exited(2), "failed", ["failed with exit code 2."]],
    [exited(127), "unavailable", []],
    [{ ending: { kind: "timed_out" as const } }, "timed_out", ["timed out after 30 seconds."]],
    [{ ending: { kind: "flooded" as const } }, "failed", ["was stopped after printing 2 MB."]],
  ])("%j is %s, and the review goes on", async (result, outcome, endings) => {
    const { report } = await reviewChecking([lint], { result: () => result });
    expect(report).toMatchObject({ status: "complete", sandboxRuns: [{ outcome }] });
    expect(report.humanReview).toEqual(endings.map((ending) => ({ reason: `The check \`shop/lint.sh\` ${ending}` })));
  });

  it.each([
    ["auto", "info"],
    ["docker", "warning"],
  ])("with sandbox %s and no engine is a notice of level %s", async (sandbox, level) => {
    const result = () => Promise.reject(new InquestError("SANDBOX_UNAVAILABLE", "no engine answers.", "Start one."));
    const { report, answers } = await reviewChecking([lint], { result, options: { sandbox } });
    expect(answers).toEqual(["The sandbox is unavailable: no engine answers. Go on without this check."]);
    expect(report).toMatchObject({
      status: "complete",
      humanReview: [],
      notices: [{ code: "SANDBOX_UNAVAILABLE", level }],
    });
  });

  it.each([
    ["fails", httpError(400)],
    ["runs out of room", contextExceeded()],
  ])("stays in the report when the model then %s", async (_, answer) => {
    const script = { review: ({ turn }) => (turn === 0 ? toolCall("run_check", lint) : answer) };
    const { report, jobs } = await reviewChecking([], { script, result: () => exited(1) });
    expect([report.status, jobs.length, report.sandboxRuns.length, report.humanReview.length]).toEqual([
      "failed",
      1,
      1,
      1,
    ]);
  });

  it("is shown to the refuters, who cannot run a check themselves", async () => {
    const script = {
      review: ({ turn }) => (turn === 0 ? toolCall("run_check", lint) : submitted([draft()])),
      verdict: ({ turn }) => (turn === 0 ? toolCall("run_check", check("lint.sh", ["again"])) : undefined),
    };
    const { calls, jobs } = await reviewChecking([], { script, result: () => exited(1, "the linter's words") });
    expect(calls.at(-1)!.text).toMatch(/the linter's words[^]*run_check is not permitted/);
    expect(jobs).toHaveLength(1);
  });

  it("keeps its batch out of the cache", async () => {
    const store = await storeAt(sqliteAt());
    const options = resolveOptions({ skills: "shop", disable_rules: "tests" });
    const asked = async (taskId: string, inputs: object[]) =>
      (await reviewChecking(inputs, { request: { taskId, options }, ports: { store } })).calls.length > 0;
    expect([await asked("a", [lint]), await asked("b", []), await asked("c", [])]).toEqual([true, true, false]);
  });
});

describe("a line of the form path:line: severity: message", () => {
  const output = [
    "./src/pay.js:3:7: Major: The sign is wrong. Refunds are charged.",
    "src/pay.js:2: major: This line is not new",
    "src/pay.js:3: error: This is any tool's form",
    "src/other.js:3: major: This file is not changed",
  ].join("\n");
  const given = { result: () => exited(1, output), options: { allow_execution: true, fail_on: "major" } };

  it("from a static script is a finding where the change adds that line", async () => {
    const { report } = await reviewChecking([lint], given);
    expect(report.gate).toBe("fail");
    expect(report.generalFindings).toMatchObject([
      {
        source: "check",
        ruleId: "shop/lint.sh",
        line: 3,
        title: "The sign is wrong",
        description: "Refunds are charged.",
        evidence: expect.stringContaining("amount < 0"),
      },
    ]);
  });

  it("from the repository's own code is not", async () => {
    const { report } = await reviewChecking([check("test.sh")], given);
    expect([report.sandboxRuns.length, report.generalFindings]).toEqual([1, []]);
  });
});
