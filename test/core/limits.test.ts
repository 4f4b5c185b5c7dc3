// Work grows no faster than the input, and no file can hold a run past its time. Work is counted here, never timed.
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { secretScanner } from "../../src/adapters/secrets/index.js";
import { treeSitter } from "../../src/adapters/syntax/tree-sitter.js";
import { memoryContext, review, type Syntax } from "../../src/core/index.js";
import { functions, priorOf, runReview, stageReview } from "../support/pipeline.js";
import { fakeToken } from "../support/secrets.js";

const repeat = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
const rulesOnly = { llm: undefined };

/** A Go function whose files are each closed under a condition, and a finding of another rule below it. */
const closes = (count: number) =>
  `package a\nimport "os"\nfunc load(p string, ok bool) {\n${repeat(
    count,
    (n) => `\tf${n}, _ := os.Open(p)\n\tif ok {\n\t\tf${n}.Close()\n\t}`,
  )}\tleaked, _ := os.Open(p)\n\tleaked.Stat()\n}\nfunc dial(c *tls.Config) {\n\tc.InsecureSkipVerify = true\n}\n`;

/** Makes time pass with the work done: each look at the clock moves it on. */
function hurryClock(msPerLook: number) {
  let now = Date.now();
  const spy = vi.spyOn(Date, "now").mockImplementation(() => (now += msPerLook) - (now % 1));
  onTestFinished(() => spy.mockRestore());
}

describe("a rule that overruns", () => {
  it("is skipped and named, and the other rules' findings are reported", async () => {
    const { request, ports } = await stageReview({ base: {}, head: { "a.go": closes(600) }, ports: rulesOnly });
    hurryClock(2);
    const report = await review(request, ports);
    expect(report.notices).toMatchObject([
      { code: "RULE_SKIPPED", message: expect.stringMatching(/resource\/unclosed-file .* a\.go/) },
    ]);
    expect(report.generalFindings).toMatchObject([{ ruleId: "security/tls-verification-off" }]);
    expect(report.durationMs).toBeLessThan(request.options.timeout_minutes * 60_000);
  });

  it.each([
    ["runs out of time", closes(600)],
    [
      "meets code too deep to follow",
      closes(0)
        .replace("\tleaked, _", `${"{\n".repeat(200)}$&`)
        .replace("Stat()\n", `$&${"}\n".repeat(200)}`),
    ],
  ])("leaves its earlier finding open when it %s", async (_, text) => {
    const first = await runReview({ base: {}, head: { "a.go": closes(0) }, ports: rulesOnly, headSha: "a" });
    const { request, ports } = await stageReview({
      base: {},
      head: { "a.go": text },
      ports: rulesOnly,
      headSha: "b",
      request: { prior: priorOf(first.report) },
    });
    hurryClock(2);
    const { generalFindings } = await review(request, ports);
    expect(generalFindings.filter(({ ruleId }) => ruleId === "resource/unclosed-file")).toMatchObject([
      { state: "open" },
    ]);
  });
});

describe("the parser", () => {
  it("stops a parse at its deadline, and parses the next text from its start", async () => {
    await expect(treeSitter.parse("javascript", functions("late", 500), () => 0, 0)).rejects.toThrow("too long");
    expect(await treeSitter.parse("javascript", "a();", ({ root }) => [root.text, root.hasError])).toEqual([
      "a();",
      false,
    ]);
  });

  it("never passes a stopped query's matches off as all of them", async () => {
    const deadline = Date.now() + 60_000;
    const text = functions("query", 2000);
    await treeSitter.parse("javascript", text, (tree) => tree.query("(identifier) @name"));
    hurryClock(1000);
    const matches = treeSitter.parse("javascript", text, (tree) => tree.query("(identifier) @name").length, deadline);
    await expect(matches).rejects.toThrow("too long");
  });
});

it("hears a cancellation between files, keeps what the rules found, and names the files that are left", async () => {
  const head = Object.fromEntries(["a", "b", "c", "d"].map((name) => [`${name}.py`, `eval(${name})\n`]));
  const cancellation = new AbortController();
  const secrets = {
    scan(text: string) {
      // Like a signal, this arrives only when the event loop turns.
      if (text === head["b.py"]) setImmediate(() => cancellation.abort());
      return secretScanner.scan(text);
    },
  };
  const { request, ports } = await stageReview({
    base: {},
    head,
    ports: { ...rulesOnly, secrets, signal: cancellation.signal },
  });
  hurryClock(60);
  const report = await review(request, ports);
  expect(report.status).toBe("partial");
  expect(report.generalFindings.map(({ file }) => file)).toEqual(["a.py"]);
  expect(report.files.map(({ outcome }) => outcome)).toEqual(["reviewed", "unreviewed", "unreviewed", "unreviewed"]);
});

/** Reviews one new file, and counts how often it was read, scanned by the rules and searched as a tree. */
async function workOn(path: string, text: string, given: Parameters<typeof stageReview>[0] = {}) {
  const pr = memoryContext({}, { [path]: text });
  pr.change.headSha = given.headSha;
  const read = vi.spyOn(pr.head, "read");
  const scan = vi.fn(secretScanner.scan);
  const parse = vi.fn(treeSitter.parse);
  const { report } = await runReview({
    ...given,
    ports: { ...rulesOnly, pr, secrets: { scan }, syntax: { parse } as Syntax },
  });
  return {
    report,
    work: { reads: read.mock.calls.length, scans: scan.mock.calls.length, parses: parse.mock.calls.length },
  };
}

describe("the work on one file", () => {
  const secrets = (count: number) => repeat(count, (n) => `key${n} = "${fakeToken("github", n)}"`);

  it("does not grow with its findings", async () => {
    const [few, many] = [await workOn("a.py", secrets(5)), await workOn("a.py", secrets(500))];
    expect(many.report.generalFindings).toHaveLength(500);
    expect(many.work).toEqual(few.work);
  });

  it("does not grow with its earlier findings, at a push of one line", async () => {
    const push = async (count: number) => {
      const { report } = await workOn("a.py", secrets(count), { headSha: "a" });
      return workOn("a.py", `${secrets(count)}done = True\n`, { headSha: "b", request: { prior: priorOf(report) } });
    };
    const [few, many] = [await push(5), await push(100)];
    expect(many.report.generalFindings.filter(({ state }) => state === "open")).toHaveLength(100);
    expect(many.work).toMatchObject({ scans: few.work.scans, parses: few.work.parses });
  });

  it("does not grow with the batches that it is split over, and each finding is reported once", async () => {
    const text = repeat(300, (n) => `def step${n}(text):\n    return eval(text)\n`);
    const [whole, split] = [
      await workOn("a.py", text),
      await workOn("a.py", text, { options: { batch_tokens: 1000 } }),
    ];
    expect(split.work).toEqual(whole.work);
    expect(split.report).toMatchObject({ generalFindings: whole.report.generalFindings, dropped: [] });
    expect(split.report.generalFindings).toHaveLength(300);
  });
});
