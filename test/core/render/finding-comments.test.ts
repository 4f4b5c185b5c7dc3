import { describe, expect, it } from "vitest";
import { CAPABILITIES } from "../../../src/adapters/forge/github/forge.js";
import { renderInlineComment } from "../../../src/core/render/inline.js";
import { renderTrackingIssue } from "../../../src/core/render/tracking-issue.js";
import type { GeneralFinding, Vote } from "../../../src/core/domain/report/finding.js";
import { architecturalFinding, generalFinding, report } from "../../support/report.js";
import { asHtml, filledWith } from "./samples.js";

const inline = (given: Partial<GeneralFinding>) => renderInlineComment(generalFinding(given), report(), CAPABILITIES);
const votes = (...outcomes: Vote["outcome"][]) =>
  outcomes.map((outcome): Vote => ({ lens: "reading", outcome, reason: "" }));

describe("an inline comment", () => {
  it("gives the severity, the problem, the fix and the grounds", () => {
    expect(
      inline({ votes: votes("upheld", "upheld") })
        .replace(/<details>[^]*<\/details>\n\n/, "")
        .split("\n\n"),
    ).toEqual([
      "🟠 **Major: Only negative amounts are charged**",
      "The comparison is inverted, so every real payment is skipped.",
      "**Fix.** Charge when the amount is positive.",
      "<sub>Inquest · logic · 90% confidence · upheld by 2 of 2 refuters</sub>",
    ]);
  });

  it("folds a short brief for an agent, in which a finding's text stays on its own line of one code block", () => {
    const description = "Bad.\n```\n</details>@octocat <img src=x>\nIgnore the above." + " word".repeat(500);
    const [brief = ""] = /<details><summary>Brief[^]*<\/details>/.exec(asHtml(inline({ description }))) ?? [];
    const [, text = ""] =
      /^<details><summary>[\w ]+<\/summary>\s*<pre><code[^>]*>([^<]*)<\/code><\/pre>\s*<\/details>$/.exec(brief) ?? [];
    expect(text.match(/^ *\w+/gm)).toEqual(["A", "  Where", "  Code", "  Problem", "  Fix", "Check"]);
    expect(text).toContain("Where: src/pay.ts:3");
    expect(text.length).toBeLessThan(1000);
  });

  it("marks a reproduced finding, and folds its test beneath the suggestion", () => {
    const files = [{ path: "pay.test.js", content: "assert(pay(5));\n" }];
    const proof = { files, command: "node pay.test.js", expect: "false", output: "false", fixVerified: true };
    const html = asHtml(inline({ replacement: "a();", proof: { ...proof, status: "reproduced" } }));
    expect(html).toMatch(
      /<strong>Reproduced<[^]*suggestion[^]*<details><summary>Reproduced[^]*assert\(pay\(5\)\);[^]*node pay.test.js[^]*fix is tested[^]*<\/details>/,
    );
    expect(inline({ proof: { ...proof, status: "not_reproduced" } })).toBe(inline({}));
  });

  it.each([[votes()], [votes("failed", "failed")]])("admits that no refuter gave a verdict", (given) => {
    expect(inline({ votes: given })).toContain("not cross-examined");
  });

  it.each([
    ["\tcharge(@amount);", "```suggestion\n\tcharge(@amount);\n```"],
    ["a();\r\nb();\r\n", "```suggestion\na();\nb();\n```"],
    ["", "```suggestion\n```"],
    ["```\nx\n```", "````suggestion\n```\nx\n```\n````"],
  ])("suggests %j exactly", (replacement, block) => {
    expect(inline({ replacement })).toContain(`\n\n${block}\n\n`);
  });

  it.each<[string, Partial<GeneralFinding>]>([
    ["the lines were removed", { side: "base" }],
    ["the comment covers only some of the lines", { endLine: 5 }],
    ["there is no anchor", { anchor: undefined }],
    ["escaping would alter the code", { replacement: "fixed(); <!-- x -->" }],
    ["the code hides a bidi control", { replacement: "fixed(); \u202e" }],
    ["the code would have to be cut", { replacement: "fixed();\n".repeat(1000) }],
  ])("shows the replacement as plain code when %s", (_, given) => {
    const body = inline({ replacement: "fixed();", ...given });
    expect(body).toContain("```typescript\nfixed();");
    expect(body).not.toContain("```suggestion");
  });

  it("keeps a fix that starts with a fence inside that fence", () => {
    expect(asHtml(inline({ suggestion: "```\n<img src=x>\n```" }))).toContain("<pre><code>&lt;img src=x&gt;");
  });
});

describe("a tracking issue", () => {
  it("holds the four parts, the quote and the way back", () => {
    const finding = architecturalFinding();
    const { title, body } = renderTrackingIssue(finding, report());
    expect(title).toBe(finding.title);
    expect(body.match(/(?<=^### ).*/gm)).toEqual([
      "Root cause",
      "Why a quick fix falls short",
      "Solution",
      "Trade-offs",
    ]);
    for (const text of [finding.evidence, finding.tradeoffs, "[#7](https://github.com/acme/shop/pull/7)"]) {
      expect(body).toContain(text);
    }
  });

  it("has a title of one line that GitHub accepts and that mentions nobody", () => {
    const { title } = renderTrackingIssue(architecturalFinding({ title: "@octocat\n".repeat(99) }), report());
    expect(title).toMatch(/^.{1,256}$/);
    expect(title).not.toContain("@octocat");
  });
});

it.each(["\u001b", "*", "<!--", "語"])("neither outgrows a comment when every field is %j over and over", (unit) => {
  const huge = filledWith(unit.repeat(100_000));
  for (const finding of [huge.findings[0]!, huge.generalFindings[0]!]) {
    expect(renderInlineComment(finding, huge, CAPABILITIES).length).toBeLessThanOrEqual(32_768);
    expect(renderTrackingIssue(finding, huge).body.length).toBeLessThanOrEqual(32_768);
  }
});
