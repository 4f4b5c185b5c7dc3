import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import { describe, expect, it } from "vitest";
import { renderReport } from "../../../src/core/render/formats.js";
import type { Report } from "../../../src/core/domain/report/schema.js";
import { architecturalFinding, generalFinding, report } from "../../support/report.js";
import { filledWith, HOSTILE, setup } from "./samples.js";

// The schema declares draft 4, which Ajv does not know. Of the keywords that it uses, only `id` has changed since.
const schema = JSON.parse(readFileSync(new URL("data/sarif-schema-2.1.0.json", import.meta.url), "utf8"));
const ajv = new Ajv({ strict: false, unicodeRegExp: false });
addFormats(ajv);
const validate = ajv.compile(
  Object.fromEntries(Object.entries(schema).filter(([key]) => !/^(\$schema|id)$/.test(key))),
);

function runOf(given: Partial<Report>) {
  const log = JSON.parse(renderReport(report(given), "sarif"));
  expect(validate(log) || validate.errors).toBe(true);
  expect(log.$schema).toBe(schema.id);
  return log.runs[0];
}

describe("SARIF", () => {
  it("is checked by a schema that can fail", () => {
    const run = runOf({ generalFindings: [generalFinding()] });
    expect(validate({ version: "2.1.0", runs: [{ ...run, results: [{ ...run.results[0], level: "x" }] }] })).toBe(
      false,
    );
  });

  it.each([HOSTILE, " "])("has all that code scanning requires when every field is %j", (text) => {
    const { tool, results } = runOf(filledWith(text));
    expect(results).toHaveLength(2);
    for (const result of results) {
      const rule = tool.driver.rules.find(({ id }: { id: string }) => id === result.ruleId);
      for (const message of [result.message, rule.shortDescription, rule.fullDescription, rule.help]) {
        expect(message.text).toMatch(/\S/);
      }
      expect(result.message.text).not.toMatch(/(?<!\\)(?:\\\\)*\]\(|(?<!\{)\{0\}/);
    }
  });

  it("leaves code as it was typed, unless it would be read as a link", () => {
    const title = "`rows[0]` is split at `\\n` by `parsers[0](row)`";
    const [{ message }] = runOf({ generalFindings: [generalFinding({ title })] }).results;
    expect(message.text.split("\n")[0]).toBe("`rows[0]` is split at `\\n` by `parsers[0\\](row)`");
  });

  it("reports open findings only, at their level and place", () => {
    const { results } = runOf({
      findings: [architecturalFinding({ severity: "blocker", file: "café/a b.go", endLine: 6 })],
      generalFindings: [
        generalFinding({ severity: "minor", source: "rule", ruleId: "go/leak" }),
        generalFinding({ state: "fixed" }),
        generalFinding({ state: "dismissed" }),
      ],
      warnings: [generalFinding({ confidence: 0.2 })],
    });
    const physicalLocation = { artifactLocation: { uri: "caf%C3%A9/a%20b.go" }, region: { startLine: 3, endLine: 6 } };
    expect(results).toMatchObject([
      { ruleId: "model/concurrency", level: "error", locations: [{ physicalLocation }] },
      { ruleId: "rule/go/leak", level: "note" },
    ]);
  });

  it("keeps a fingerprint when the lines move and the wording changes", () => {
    const finding = generalFinding();
    const [first, moved, other] = [
      finding,
      { ...finding, line: 40, endLine: 40, title: "New" },
      generalFinding({ line: 1 }),
    ].map((it) => runOf({ generalFindings: [it] }).results[0].partialFingerprints.primaryLocationLineHash);
    expect(moved).toBe(first);
    expect(other).not.toBe(first);
  });

  it("does not point at an unrelated line of the head for removed code", () => {
    const [result] = runOf({ generalFindings: [generalFinding({ side: "base" })] }).results;
    expect(result.locations[0].physicalLocation.region).toEqual({ startLine: 1 });
    expect(result.message.text).toContain("code removed from line 3");
  });

  it("gives each review id its own category", () => {
    expect(runOf({ setup: setup({ reviewId: "security" }) }).automationDetails.id).toBe("inquest/security/");
  });

  it.each<[Partial<Report>, boolean]>([
    [{ status: "complete" }, true],
    [{ status: "skipped", gate: "pass" }, true],
    [{ status: "rules_only", setup: setup({ model: null, modelDeclined: true }) }, true],
    [{ status: "rules_only" }, false],
    [{ status: "skipped", gate: "pending" }, false],
    [{ status: "partial" }, false],
    [{ status: "failed" }, false],
  ])("marks whether the run did all that was asked: %#", (given, successful) => {
    expect(runOf(given).invocations[0].executionSuccessful).toBe(successful);
  });
});
