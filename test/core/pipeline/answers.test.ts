import { describe, expect, it } from "vitest";
import { httpError, prose, toolCall } from "../../support/model-server.js";
import { type Case, draft, PAY_AFTER, priorOf, runReview, submitted } from "../../support/pipeline.js";

const options = { fail_on: "blocker", verify_votes: 0, max_related_files: 0 };
const blocker = (fields: object = {}) => draft({ severity: "blocker", ...fields });
const answer = JSON.stringify(submitted([blocker()]));
const run = (review: NonNullable<Case["script"]>["review"], given: Case = {}) =>
  runReview({ ...given, options: { ...options, ...given.options }, script: { review } });

describe("a blocker is read as meant, with no repair,", () => {
  it.each([
    { severity: "critical" },
    { severity: " P0" },
    { confidence: "0.95" },
    { confidence: 95 },
    { confidence: "95%" },
    { confidence: "High" },
    { line: "3-4" },
    { line: null },
    { category: "correctness" },
    { file: undefined, path: "src/pay.js" },
    { file: "src/pay.js:3" },
    { file: "pay.js" },
    { evidence: ["if (amount < 0) charge(amount);", "return amount;"] },
    { evidence: "export function pay(order) {\n  ...\n  if (amount < 0) charge(amount);" },
  ])("when it has %j", async (fields) => {
    const { report, stages } = await run(submitted([blocker(fields)]));
    expect(report).toMatchObject({ status: "complete", gate: "fail", generalFindings: [{ line: 3 }] });
    expect(stages).toEqual(["review"]);
  });

  it.each([
    ["26th in its list", submitted([...Array.from({ length: 25 }, () => draft({ evidence: "absent();" })), blocker()])],
    ["in the architectural list", submitted([], [blocker()])],
    ["in a list that is a string of JSON", { ...submitted(), generalFindings: JSON.stringify([blocker()]) }],
    ["after an empty draft in the thoughts", prose(`<think>\n${JSON.stringify(submitted())}\n</think>\n${answer}`)],
    ["after thoughts that the template opened", prose(`So {"findings": [...]} it is.</think>${answer}`)],
    ["after a code sample", prose(`It reads:\n\`\`\`js\n{ charge(amount); }\n{"retries": 3}\n\`\`\`\n${answer}`)],
    ["before prose with a brace", prose(`${answer}\nMind the closing }.`)],
    ["about a tag that ends thoughts", prose(JSON.stringify(submitted([blocker({ description: "</think> {" })])))],
  ])("when it is %s", async (_, review) => {
    const { report, stages } = await run(review, { options: { structured_output: "json" } });
    expect(report).toMatchObject({ status: "complete", gate: "fail" });
    expect(stages).toEqual(["review"]);
  });
});

describe("a finding that cannot be read", () => {
  const flawed = submitted([blocker({ confidence: 9 })]);
  const other = draft({ title: "Another", evidence: "return amount;" });

  it.each([
    ["repeats it", flawed, flawed],
    ["fails", flawed, httpError(400)],
    ["leaves it out", flawed, submitted()],
    ["puts another in its place", flawed, submitted([other])],
    ["of broken JSON leaves it out", toolCall("submit_review", answer.replace("}]", "},]")), submitted()],
  ])("makes the review partial when the repair %s, and the next run asks again", async (_, first, second) => {
    const { report } = await run(({ turn }) => (turn === 0 ? first : second));
    expect(report).toMatchObject({ status: "partial", gate: "pending", dropped: [{ cause: "malformed" }] });
    const next = await run(submitted([blocker()]), { request: { prior: priorOf(report) } });
    expect(next.report).toMatchObject({ status: "complete", gate: "fail" });
  });

  it("leaves no trace once the repair brings it back", async () => {
    const broken = toolCall("submit_review", answer.replace("}]", "},]"));
    const { report } = await run(({ turn }) => (turn === 0 ? broken : submitted([blocker()])));
    expect(report).toMatchObject({ status: "complete", gate: "fail", dropped: [] });
  });
});

describe("a true quote under the wrong changed file", () => {
  const head = { "src/pay.js": PAY_AFTER, "src/log.js": "log(1);\n" };
  const misfiled = submitted([blocker({ file: "src/log.js" })]);

  it("is placed where it is", async () => {
    expect((await run(misfiled, { head })).report.generalFindings).toMatchObject([{ file: "src/pay.js", line: 3 }]);
  });

  it("makes the review partial when two files hold it", async () => {
    const { report } = await run(misfiled, { head: { ...head, "src/refund.js": PAY_AFTER } });
    expect(report).toMatchObject({ status: "partial", gate: "pending", generalFindings: [] });
  });
});

describe("a suggestion", () => {
  async function suggested(text: string, evidence: string, replacement: string) {
    const review = submitted([draft({ file: "a.md", evidence, replacement })]);
    const [finding] = (await run(review, { base: {}, head: { "a.md": text } })).report.generalFindings;
    expect(finding).toBeDefined();
    return finding?.replacement;
  }

  it.each([
    ["its closing fence", "```sh\nrm -r /\n```\n", "rm -r /\n```", "rm -r out\n```", "rm -r out\n```"],
    ["both fences", "```sh\nrm -r /\n```\n", "```sh\nrm -r /\n```", "```sh\nls\n```", "```sh\nls\n```"],
    ["a fence that it adds", "Run it.\n", "Run it.", "Run:\n```\nls\n```", "Run:\n```\nls\n```"],
    ["no wrapping", "one();\n", "one();", "```js\ntwo();\n```", "two();"],
    ["a hard line break", "Frist line  \nnext\n", "Frist line", "First line", "First line  "],
    [
      "the depth of a nested line",
      "  if a:\n    b()\n  c()\n",
      "if a:\n    b()\n  c()",
      "if x:\n    b()\n  c()",
      "  if x:\n    b()\n  c()",
    ],
  ])("keeps %s", async (_, text, evidence, replacement, expected) => {
    expect(await suggested(text, evidence, replacement)).toBe(expected);
  });

  it.each([
    ["is kept by a push that only moves its line", "first();\ngo(a, 1)\n", "go(a, 2)"],
    ["is withdrawn by a push that indents its line", "if (a)\n  go(a, 1)\n", undefined],
  ])("%s", async (_, pushed, expected) => {
    const review = submitted([draft({ file: "a.md", evidence: "go(a, 1)", replacement: "go(a, 2)" })]);
    const { report } = await run(review, { base: {}, head: { "a.md": "go(a, 1)\n" }, headSha: "1" });
    const next = await run(submitted(), { base: {}, head: { "a.md": pushed }, request: { prior: priorOf(report) } });
    expect(next.report.generalFindings.map(({ line, replacement }) => [line, replacement])).toEqual([[2, expected]]);
  });

  it.each([
    ["turns a tab into spaces", "all:\n\tcc a.c\n", "    cc a.c", "    cc b.c"],
    ["changes the spacing in a string", 'say("a  b", 1)\n', 'say("a b", 1)', 'say("a b", 2)'],
    ["repeats the next line", "open(a)\nclose(a)\n", "open(a)", "open(b)\nclose(a)"],
    ["ends in a blank line, which a comment would lose", "one();\n", "one();", "two();\n\n"],
    ["is a diff", "one();\n", "one();", "-one();\n+two();"],
    ["is a listing", "one();\n", "1+ one();", "1+ two();"],
    ["may or may not mean to lose its indentation", "def f():\n    go(1)\n", "    go(1)", "go(2)"],
    ["would rewrite a NUL byte", "go(\0a, 1)\n", "go(␀a, 1)", "go(␀a, 2)"],
    ["would drop a byte-order mark", "\uFEFFgo(1)\n", "go(1)", "go(2)"],
    ["would replace lines that the quote skips", "one();\ntwo();\nsix();\n", "one();\n...\nsix();", "ten();"],
  ])("is not offered when it %s", async (_, text, evidence, replacement) => {
    expect(await suggested(text, evidence, replacement)).toBeUndefined();
  });
});
