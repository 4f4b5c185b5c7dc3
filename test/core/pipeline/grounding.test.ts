import { describe, expect, it } from "vitest";
import {
  architecturalDraft,
  type Case,
  draft,
  functions,
  PAY_AFTER,
  PAY_BEFORE,
  runReview,
  submitted,
} from "../../support/pipeline.js";
import { randomSource, TOKENS } from "../../support/secrets.js";

async function grounded(fields: object, given: Case = {}) {
  const { report } = await runReview({
    ...given,
    options: { verify_votes: 0 },
    script: { review: submitted([draft(fields)]) },
  });
  return { finding: report.generalFindings.find(({ source }) => source === "model"), dropped: report.dropped[0] };
}

describe("a finding's quote", () => {
  it.each([
    ["other white space", "if(amount<0)\n\tcharge( amount );"],
    ["a copied number and marker", "3+   if (amount < 0) charge(amount);"],
    ["a number with a bar", "  3 | if (amount < 0) charge(amount);"],
    ["a diff marker", "+  if (amount < 0) charge(amount);"],
    ["both sides of the diff", "3-   if (amount > 0) charge(amount);\n3+   if (amount < 0) charge(amount);"],
    ["a fence", "```js\nif (amount < 0) charge(amount);\n```"],
  ])("sets the line, despite %s", async (_, evidence) => {
    const { finding } = await grounded({ evidence, line: 99 });
    expect(finding).toMatchObject({ side: "head", line: 3, endLine: 3, evidence: "  if (amount < 0) charge(amount);" });
  });

  it.each([
    ["is invented", { evidence: "charge(amount * 2);" }],
    ["is from another file", { file: "src/other.js" }],
    ["skips lines", { evidence: "const amount = total(order);\nreturn amount;" }],
    ["is only a brace", { evidence: "}" }],
    ["is empty", { evidence: " " }],
    ["names a file outside the repository", { file: "../src/pay.js" }],
  ])("drops the finding when it %s", async (_, fields) => {
    expect(await grounded(fields)).toMatchObject({
      finding: undefined,
      dropped: { cause: "ungrounded", reason: expect.stringMatching(/quote/) },
    });
  });

  it("is placed at the model's line in a file that repeats it thousands of times", async () => {
    const before = "check(result);\n".repeat(3000);
    const files = {
      base: { "src/pay.js": before },
      head: { "src/pay.js": `${before}result = null;\ncheck(result);\n` },
    };
    const { finding } = await grounded({ evidence: "check(result);", line: 3002 }, files);
    expect(finding).toMatchObject({ line: 3002, anchor: { line: 3002 } });
  });

  it("may be of removed code, which anchors on the left and takes no replacement", async () => {
    const { finding } = await grounded({ evidence: "audit(order);", replacement: "audit(order, true);" });
    expect(finding).toMatchObject({ side: "base", line: 4, anchor: { line: 4, endLine: 4 }, replacement: undefined });
  });

  it("is chosen among repeats by the model's line", async () => {
    const head = { "src/pay.js": PAY_AFTER + functions("f", 10) + PAY_AFTER.replace("pay", "refund") };
    expect((await grounded({ line: 36 }, { head })).finding).toMatchObject({ line: 38, declaration: "refund" });
    expect((await grounded({ line: 9 }, { head })).finding).toMatchObject({ line: 3, declaration: "pay" });
  });

  it("outside every hunk has no anchor", async () => {
    const tail = functions("f", 10);
    const { finding } = await grounded(
      { evidence: "return input + 9;" },
      { base: { "src/pay.js": PAY_BEFORE + tail }, head: { "src/pay.js": PAY_AFTER + tail } },
    );
    expect(finding).toMatchObject({ line: 34, anchor: undefined });
  });

  it("gives the same finding in a file with CRLF, and the same id when its lines move", async () => {
    const plain = (await grounded({})).finding;
    const moved = await grounded(
      {},
      { head: { "src/pay.js": `// One.\n// Two.\n${PAY_AFTER}`.replaceAll("\n", "\r\n") } },
    );
    expect(moved.finding).toMatchObject({ id: plain?.id, line: 5, evidence: plain?.evidence });
  });

  it("is no evidence when it holds masked text, and a masked line takes no replacement", async () => {
    const head = { "src/pay.js": `${PAY_AFTER}connect(host, "${TOKENS.github(randomSource(1))}");\n` };
    expect((await grounded({ evidence: 'connect(host, "[REDACTED]");' }, { head })).dropped?.reason).toMatch(/masked/);
    const { finding } = await grounded({ evidence: "connect(host,", replacement: "connect(url," }, { head });
    expect(finding).toMatchObject({ line: 6, replacement: undefined });
  });
});

describe("a replacement", () => {
  it.each([
    ["if (amount > 0) charge(amount);", "  if (amount > 0) charge(amount);"],
    ["  if (amount > 0) charge(amount);\n", "  if (amount > 0) charge(amount);"],
    ["if (amount > 0) {\n  charge(amount);\n}", "  if (amount > 0) {\n    charge(amount);\n  }"],
    ["if (amount > 0) {\n    charge(amount);\n  }", "  if (amount > 0) {\n    charge(amount);\n  }"],
    ["if (amount > 0) {\n  // ... as before\n}", undefined],
    ["if (amount < 0) charge(amount);", undefined],
    ["", undefined],
    [null, undefined],
  ])("of %j is committed as %j", async (replacement, expected) => {
    expect((await grounded({ replacement })).finding).toMatchObject({ replacement: expected });
  });

  it("is left out when the quote is only part of a line", async () => {
    expect((await grounded({ evidence: "amount < 0", replacement: "amount > 0" })).finding).toMatchObject({
      line: 3,
      replacement: undefined,
    });
  });
});

it("places a finding whose quote is all punctuation", async () => {
  const head = { "hook.js": "useEffect(\n  () => listen(() => {\n    update();\n  }),\n  []\n);\n" };
  const review = submitted([draft({ file: "hook.js", evidence: "  }),\n  []\n)" })]);
  expect((await runReview({ base: {}, head, script: { review } })).report.generalFindings).toMatchObject([{ line: 4 }]);
});

describe("findings on one line", () => {
  const run = (general: object[], architectural: object[] = []) =>
    runReview({ script: { review: submitted(general, architectural) } });

  it("are one before investigation only if they say the same, and the graver stays", async () => {
    const { report, stages } = await run([draft({ severity: "minor" }), draft({ line: 40 })]);
    expect(report.generalFindings).toMatchObject([{ severity: "major" }]);
    expect(report.dropped).toMatchObject([{ cause: "duplicate" }]);
    expect(stages.filter((stage) => stage === "verdict")).toHaveLength(1);
  });

  it("keep the architectural one over its general twin", async () => {
    const { report } = await run([draft({ category: "error" })], [architecturalDraft({ title: draft().title })]);
    expect([report.findings.length, report.generalFindings.length]).toEqual([1, 0]);
  });

  it("keep the graver twin's severity, so that the gate still fails", async () => {
    const review = submitted(
      [draft({ category: "error", severity: "blocker" })],
      [architecturalDraft({ severity: "minor", title: draft().title })],
    );
    const { report } = await runReview({ script: { review }, options: { fail_on: "blocker" } });
    expect(report).toMatchObject({ gate: "fail", findings: [{ severity: "blocker" }], generalFindings: [] });
  });

  it("are two, with two ids, if they are of different kinds", async () => {
    const { report } = await run([draft(), draft({ category: "error", title: "A failed call is ignored" })]);
    expect(new Set(report.generalFindings.map(({ id }) => id)).size).toBe(2);
  });

  it("of low confidence are warnings, which hold no gate, unless their investigator confirms them", async () => {
    const { report, stages } = await runReview({
      options: { fail_on: "minor" },
      script: { review: submitted([draft({ confidence: 0.69 })]) },
    });
    expect(report).toMatchObject({ gate: "pass", overallRisk: "low", generalFindings: [], warnings: [{ line: 3 }] });
    expect(stages).toEqual(["plan", "review", "verdict"]);
  });
});
