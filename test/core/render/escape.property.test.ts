import fc from "fast-check";
import { CAPABILITIES } from "../../../src/adapters/forge/github/forge.js";
import { describe, expect, it } from "vitest";
import { safeInline, safeLogLine, safeMarkdown } from "../../../src/core/render/escape.js";
import { FORMATS, renderReport } from "../../../src/core/render/formats.js";
import { renderInlineComment } from "../../../src/core/render/inline.js";
import { renderMarkdown } from "../../../src/core/render/markdown.js";
import { renderSummary } from "../../../src/core/render/summary.js";
import { renderTrackingIssue } from "../../../src/core/render/tracking-issue.js";
import { fuzz } from "../../support/fuzz.js";
import { asHtml, filledWith, outsideCode, SUMMARY } from "./samples.js";

/** A whole report holds the text some eighty times. */
const reportRuns = fuzz(20);

const TOKENS = [
  ..."\n\n\n  \t\r`*_~\\<>[]()!#@&;:|-+=$.a1\u0000\u001b\u009b\u202e\u2066\u200b\u2028\ufeff\u00a0\ud83d",
  ...["\n\n", "\n- ", "\n  - ", "\n1. ", "\n2) ", "\n    ", "\n> ", "\n# ", "\n---", "\n===", "**", "__", "``", "~~"],
  ...["\n```", "\n```\n", "\n~~~", "```suggestion\n", "```mermaid\n", "`".repeat(90), "a|b\n-|-\n", "\n:-:", "[ ] "],
  ...["@octocat", "@acme/team", "&#64;", "&commat;", "&#x202e;", "&lt;", "#12", "GH-12", "acme/shop#3", "a@b.example"],
  ...["https://x.example", "http", "://", "www", "WWW.x.example", "mailto:", "![a](b)", "[a](b)", "[a]: b", "[^1]"],
  ...["<!--", "-->", "</details>", "<img src=x>", "<https://x.example>", "<?", "::", "::error::", "##[", "##"],
];

/** Few enough to combine often into nested lists and fences, with something to let out should one be misread. */
const NESTING = ["\n", "\n\n", "  ", "\t", "- ", "* ", "2. ", "```", "```\n", "`", "*", "**", "\\", "a", "<i>@a"];

const textOf = (token: fc.Arbitrary<string>) =>
  fc.array(token, { maxLength: 30, size: "max" }).map((tokens) => tokens.join(""));
const hostile = fc.oneof(
  textOf(fc.oneof({ arbitrary: fc.constantFrom(...TOKENS), weight: 12 }, fc.string({ unit: "binary", maxLength: 3 }))),
  textOf(fc.constantFrom(...NESTING)),
);

const PROSE_TAGS = /<\/?(p|em|strong|code|pre|ul|ol|li)( start="\d+"| class="language-(?!suggestion|mermaid)[^"]+")?>/g;

function expectPrintable(text: string) {
  expect(text).not.toMatch(/(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/u);
  const asTheRunnerCompares = text.replace(/\p{DI}/gu, "");
  expect(asTheRunnerCompares).not.toMatch(/^\s*::|##\[/m);
}

function expectInert(markdown: string) {
  expectPrintable(markdown);
  expect(markdown).not.toContain("<!--");
  // GitHub searches one text node at a time, so `<em>www</em>.` is no address.
  const textNodes = outsideCode(asHtml(markdown).replaceAll(">", "> "));
  expect(textNodes).not.toMatch(/@\w|#\d|GH-\d|https?:\/\/|www\./i);
}

/** The elements that give a comment its shape, which the text in it must not change. */
function skeleton(markdown: string) {
  return asHtml(markdown)
    .replace(PROSE_TAGS, "")
    .replace(/<a href="https:\/\/github\.com\/acme\/shop\/[^"]*">|<\/a>|<code class="language-suggestion">/g, "")
    .match(/<[^>]*>/g);
}

describe("whatever the text", () => {
  it("safeMarkdown renders as prose alone, and leaves what follows it intact", () => {
    const property = fc.property(hostile, (text) => {
      const markdown = safeMarkdown(text);
      expectInert(markdown);
      expect(asHtml(`${markdown}\n\n# after`).replace(PROSE_TAGS, "").match(/<.*/g)).toEqual(["<h1>after</h1>"]);
    });
    fc.assert(property, fuzz(500));
  });

  it("safeMarkdown never swallows the line that follows", () => {
    const property = fc.property(hostile, (text) => {
      const marked = `${text.replaceAll("Ж", "")}\nЖ`;
      expect(asHtml(safeMarkdown(marked))).toContain("Ж");
    });
    fc.assert(property, fuzz(500));
  });

  it("safeInline stays within its line", () => {
    const property = fc.property(hostile, hostile, (first, second) => {
      const markdown = `x **${safeInline(first)}** · ${safeInline(second)} x`;
      expectInert(markdown);
      expect(asHtml(markdown).replace(/<\/?(em|strong|code)>/g, "")).toMatch(/^<p>[^<\n]*<\/p>$/);
    });
    fc.assert(property, fuzz(500));
  });

  it("safeLogLine is one printable line", () => {
    const property = fc.property(hostile, (text) => {
      expect(safeLogLine(text)).not.toContain("\n");
      expectPrintable(safeLogLine(text));
    });
    fc.assert(property, fuzz(500));
  });

  it("every comment keeps the shape that it has with harmless text", () => {
    const comments = (text: string) => {
      const report = filledWith(text);
      const alone = { ...report, subject: { ...report.subject, pullNumber: undefined } };
      return [
        renderSummary(report, { ...SUMMARY, maxChars: Infinity, notes: [text] }),
        renderMarkdown(report),
        renderInlineComment(report.generalFindings[0]!, report, CAPABILITIES),
        renderTrackingIssue(report.findings[0]!, alone).body,
      ];
    };
    const expected = comments("harmless").map(skeleton);
    const property = fc.property(
      hostile.filter((text) => text.trim() !== ""),
      (text) => {
        const rendered = comments(text);
        rendered.forEach(expectInert);
        expect(rendered.map(skeleton)).toEqual(expected);
      },
    );
    fc.assert(property, reportRuns);
  });

  it("every format is safe to print, and JSON still says exactly the same", () => {
    const property = fc.property(hostile, (text) => {
      const report = filledWith(text);
      for (const format of FORMATS) expectPrintable(renderReport(report, format, { color: false, width: 40 }));
      expect(JSON.parse(renderReport(report, "json"))).toEqual(report);
    });
    fc.assert(property, reportRuns);
  });

  it("a summary never passes its limit", () => {
    const property = fc.property(hostile, fc.nat(5000), (text, maxChars) => {
      expect(renderSummary(filledWith(text), { ...SUMMARY, maxChars }).length).toBeLessThanOrEqual(maxChars);
    });
    fc.assert(property, reportRuns);
  });
});
