// What the pipeline does with the rules' findings.
import { expect, it } from "vitest";
import { draft, runReview, submitted } from "../../support/pipeline.js";
import { fakeToken } from "../../support/secrets.js";

const CALL = "return eval(formula);";
const sheet = (line = CALL) => `export function total(formula) {\n  ${line}\n}\n`;
const adding = (text: string) => ({ base: {}, head: { "src/sheet.js": text } });

it("tells the model of a finding, and has it verified", async () => {
  const { report, calls, stages } = await runReview(adding(sheet()));
  expect(calls.find(({ stage }) => stage === "review")!.text).toContain("A value is run as code");
  expect(stages).toContain("verdict");
  expect(report.generalFindings).toMatchObject([{ ruleId: "security/eval", source: "rule", line: 2 }]);
});

it("drops a finding that the refuters disprove", async () => {
  const evidence = "rejectAnythingButDigits(formula);";
  const verdict = { refuted: true, reason: "It is a number by then.", file: "src/sheet.js", evidence };
  const { report } = await runReview({ ...adding(sheet(`${evidence}\n  ${CALL}`)), script: { verdict } });
  expect(report).toMatchObject({ generalFindings: [], dropped: [{ cause: "refuted" }] });
});

it("reports once what the editor finds the model to repeat", async () => {
  const repeat = draft({
    file: "src/sheet.js",
    line: 2,
    evidence: CALL,
    category: "security",
    title: "Code injection",
  });
  const { report } = await runReview({
    ...adding(sheet()),
    script: { review: submitted([repeat]), edit: { sameCause: [[1, 2]] } },
  });
  expect(report.generalFindings).toHaveLength(1);
  expect(report.dropped).toMatchObject([{ cause: "duplicate" }]);
});

it("reports a secret's place without a vote, and its value nowhere", async () => {
  const token = fakeToken();
  const { report, stages, sent } = await runReview(adding(sheet(`return connect("${token}");`)));
  expect(report.generalFindings).toMatchObject([{ ruleId: "secrets/provider-token", line: 2, votes: [] }]);
  expect(stages).not.toContain("verdict");
  expect(sent + JSON.stringify(report)).not.toContain(token.slice(4));
});

it("keeps the lack of tests among the warnings, however low the threshold, and only without a model", async () => {
  const options = { disable_rules: "async", min_confidence: 0 };
  expect((await runReview({ options })).report.warnings).toEqual([]);
  const { report } = await runReview({ options, ports: { llm: undefined } });
  expect(report).toMatchObject({ generalFindings: [], warnings: [{ ruleId: "tests/missing-test" }] });
});

it("lists a suppression that the change adds, and obeys it only with self_dismiss", async () => {
  const change = adding(sheet(`${CALL} // inquest-ignore security/eval`));
  const { report } = await runReview(change);
  expect(report).toMatchObject({ generalFindings: [], dropped: [{ cause: "suppressed" }] });
  expect(report.notices.map(({ code }) => code)).toContain("SUPPRESSION_ADDED");
  const strict = await runReview({ ...change, options: { self_dismiss: false } });
  expect(strict.report.generalFindings).toMatchObject([{ ruleId: "security/eval" }]);
});
