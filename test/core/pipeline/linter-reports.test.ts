import { expect, it } from "vitest";
import { readInput } from "../../../src/adapters/files/input.js";
import { review } from "../../../src/core/index.js";
import { type Case, stageReview } from "../../support/pipeline.js";
import { fakeToken } from "../../support/secrets.js";

const base = { "src/a b.js": "one();\ntwo();\n", "other/src/a b.js": "one();\n", "deal.txt": "Terms.\n" };
const head = { ...base, "src/a b.js": "one();\nchanged();\n" };

const at = (artifactLocation: object, startLine = 2, endLine?: number) => [
  { physicalLocation: { artifactLocation, region: { startLine, endLine } } },
];
const result = (more: object = {}) => ({
  ruleId: "r",
  message: { text: "Bad." },
  locations: at({ uri: "src/a%20b.js" }),
  ...more,
});
const sarif = (results: object[], run: object = {}) =>
  JSON.stringify({ version: "2.1.0", runs: [{ tool: { driver: { name: "Lint" } }, results, ...run }] });

/** Without a model, each candidate is a warning. */
async function lint(text: string | undefined, options: Case["options"] = {}) {
  const staged = await stageReview({
    base,
    head,
    options: { linter_reports: "absent.sarif", disable_rules: "tests", ...options },
  });
  const readFile = text === undefined ? readInput : () => Promise.resolve(text);
  return review(staged.request, { ...staged.ports, llm: undefined, readFile });
}

it.each<[object, object?]>([
  [{ uri: "file:///home/runner/work/shop/shop/src/a%20b.js" }],
  [{ uri: "D:\\a\\shop\\src\\a b.js" }],
  [{ uri: "./src/a b.js", uriBaseId: "%SRCROOT%" }],
  [{ uri: "a%20b.js", uriBaseId: "SRC" }, { originalUriBaseIds: { SRC: { uri: "file:///build/src/" } } }],
  [{ index: 0 }, { artifacts: [{ location: { uri: "src/a%20b.js" } }] }],
])("finds the file of %j", async (artifact, run) => {
  const { warnings } = await lint(sarif([result({ locations: at(artifact) })], run));
  expect(warnings).toMatchObject([{ file: "src/a b.js", evidence: "changed();", source: "linter", ruleId: "Lint:r" }]);
});

it("leaves out results on other lines and files, suppressed ones, and those about a withheld file", async () => {
  const results = [
    { locations: at({ uri: "src/a%20b.js" }, 1) },
    { locations: at({ uri: "file:///shop/other/src/a%20b.js" }) },
    { suppressions: [{ kind: "inSource" }] },
    { kind: "pass" },
    { relatedLocations: at({ uri: "deal.txt" }) },
    { locations: [] },
  ];
  const { warnings, notices } = await lint(sarif(results.map(result)), { never_send: "deal.txt" });
  expect([warnings, notices.filter(({ code }) => code.startsWith("LINTER"))]).toEqual([[], []]);
});

it("takes the message and the severity from the rule, and masks a secret in them", async () => {
  const rules = [{ id: "r", messageStrings: { m: { text: "Found {0}" } }, properties: { "security-severity": "8.1" } }];
  const found = result({ message: { id: "m", arguments: [fakeToken()] } });
  expect((await lint(sarif([found], { tool: { driver: { name: "Scan", rules } } }))).warnings).toMatchObject([
    { title: "Found [REDACTED]", severity: "major", category: "security" },
  ]);
});

it("keeps the gravest of too many, each under its own id, and says how many it left", async () => {
  const many = Array.from({ length: 60 }, (_, n) => result({ ruleId: `r${n}`, level: n === 59 ? "error" : "note" }));
  const { warnings, notices } = await lint(sarif(many));
  expect([new Set(warnings.map(({ id }) => id)).size, warnings[0]!.ruleId]).toEqual([50, "Lint:r59"]);
  expect(notices.find(({ code }) => code === "LINTER_RESULTS_CUT")?.message).toContain("10 linter results");
});

it.each([
  [undefined, /absent.sarif cannot be read/],
  ["> eslint .\n{}", /not JSON/],
  ['[{"filePath": "a.js"}]', /not SARIF/],
  [sarif([result({ locations: at({ uri: "a%20b.js" }) })]), /Run the tool from its root/],
])("says why a report is of no use, and reviews without it: %s", async (text, cause) => {
  const { status, notices } = await lint(text);
  expect([status, notices.find(({ code }) => code === "LINTER_REPORT_UNUSED")?.message]).toEqual([
    "rules_only",
    expect.stringMatching(cause),
  ]);
});
