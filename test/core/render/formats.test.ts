import { stripVTControlCharacters } from "node:util";
import { CAPABILITIES } from "../../../src/adapters/forge/github/forge.js";
import { describe, expect, it } from "vitest";
import { renderReport } from "../../../src/core/render/formats.js";
import { renderInlineComment } from "../../../src/core/render/inline.js";
import { renderSummary } from "../../../src/core/render/summary.js";
import { renderTrackingIssue } from "../../../src/core/render/tracking-issue.js";
import type { GeneralFinding } from "../../../src/core/domain/report/finding.js";
import { type Report, reportSchema } from "../../../src/core/domain/report/schema.js";
import { architecturalFinding, generalFinding, report } from "../../support/report.js";
import { file, filledWith, HOSTILE, setup, SUMMARY } from "./samples.js";

const WHOLE_VIEWS: Record<string, (report: Report) => string> = {
  summary: (given) => renderSummary(given, SUMMARY),
  terminal: (given) => renderReport(given, "terminal"),
  markdown: (given) => renderReport(given, "markdown"),
  html: (given) => renderReport(given, "html"),
  sarif: (given) => renderReport(given, "sarif"),
};
const ALL_VIEWS: typeof WHOLE_VIEWS = {
  ...WHOLE_VIEWS,
  inline: (given) => renderInlineComment(generalFinding(), given, CAPABILITIES),
  issue: (given) => renderTrackingIssue(architecturalFinding(), given).body,
};

describe.each(Object.entries(ALL_VIEWS))("the %s view", (_, view) => {
  it("says when answers were scripted or no model took part, and only then", () => {
    expect(view(report({ setup: setup({ scripted: true }) }))).toContain("The answers were scripted");
    expect(view(report({ status: "rules_only", setup: setup({ model: null }) }))).toContain("No model took part");
    expect(view(report())).not.toMatch(/were scripted|no model/i);
  });
});

describe.each(Object.entries(WHOLE_VIEWS))("the %s view", (_, view) => {
  it.each<[Partial<Report>, string]>([
    [{ status: "partial", files: [file("a"), file("b", "unreviewed", "late")] }, "1 of 2 files was not reviewed"],
    [{ status: "partial" }, "Part of this review did not finish"],
    [{ status: "rules_only" }, "not a full review"],
    [{ status: "failed" }, "No review could be made"],
    [{ status: "skipped", gate: "pending" }, "has not been reviewed"],
  ])("never shows %j as clean", (given, warning) => {
    const text = view(report(given));
    expect(text).toContain(warning);
    expect(text).not.toMatch(/No findings|low risk|🟢/);
  });

  it("gives the cause of a failure", () => {
    const notices = [{ code: "MODEL_AUTH_FAILED", level: "error" as const, message: "the endpoint answered 401." }];
    expect(view(report({ status: "failed", notices }))).toMatch(/MODEL_AUTH_FAILED[^]*the endpoint answered 401/);
  });
});

describe("JSON", () => {
  it("reads back as the same report", () => {
    const given = filledWith(HOSTILE);
    expect(reportSchema.parse(JSON.parse(renderReport(given, "json")))).toEqual(given);
  });
});

describe("Markdown", () => {
  it("caps nothing", () => {
    const generalFindings = Array.from({ length: 40 }, (_, index) => generalFinding({ title: `Title ${index}` }));
    const files = Array.from({ length: 200 }, (_, index) => file(`f${index}.go`, "unreviewed", "late"));
    const text = renderReport(report({ generalFindings, files, changeSummary: `${"a ".repeat(9000)}end` }), "markdown");
    expect(text.match(/Title \d+/g)).toHaveLength(40);
    expect(text.match(/f\d+\.go/g)).toHaveLength(200);
    expect(text).toContain("a end");
  });

  it("holds the record that comments leave out", () => {
    const text = renderReport(filledWith("x"), "markdown");
    for (const part of ["Does the code say this? **Upheld.**", "Quote not found", "Denied", "exit code 1"]) {
      expect(text).toContain(part);
    }
  });
});

describe("the terminal", () => {
  const terminal = (given: Partial<GeneralFinding>, color = false) =>
    renderReport(report({ generalFindings: [generalFinding(given)] }), "terminal", { color, width: 50 });

  it("shows a place that editors can open, and the quote with its line numbers", () => {
    const text = terminal({ line: 9, endLine: 10, evidence: "    if (a)\r\n      b();" });
    expect(text).toMatch(/^ {2}src\/pay.ts:9-10 · id [0-9a-f]{8}$/m);
    expect(text).toContain("   9 │ if (a)\n  10 │   b();");
  });

  it("wraps prose to the width, and never code", () => {
    const code = "call(argument, ".repeat(6).trim();
    const text = terminal({ description: `${"word ".repeat(60)}\n\`\`\`\n${code}\n\`\`\`` });
    expect(text.split("\n").filter((line) => line.length > 50)).toEqual([`      ${code}`]);
  });

  it("keeps a code span on one line", () => {
    const description = "The loop ends too early once (`done || failed || late`) holds, so rows are lost.";
    expect(terminal({ description })).toContain("ends too early once\n  (`done || failed || late`) holds,");
  });

  it("wraps text that has no spaces by its two-column characters", () => {
    const runs = terminal({ description: "語".repeat(100) }).match(/語+/g)!;
    expect(Math.max(...runs.map((run) => run.length))).toBe(24);
  });

  it("uses colour only when asked, and says the same either way", () => {
    expect(terminal({})).not.toContain("\u001b");
    expect(terminal({}, true)).toContain("\u001b[");
    expect(stripVTControlCharacters(terminal({}, true))).toBe(terminal({}));
  });
});
