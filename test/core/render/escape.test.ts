import { describe, expect, it } from "vitest";
import { safeCode, safeInline, safeLogLine, safeMarkdown } from "../../../src/core/render/escape.js";
import { asHtml, outsideCode } from "./samples.js";

const rendered = (text: string) => asHtml(safeMarkdown(text));
const seen = (text: string) => rendered(text).replaceAll("\u2060", "");

describe("safeMarkdown", () => {
  it.each([
    "Call `flush()` **before** the lock is *released*.",
    "Two ways:\n\n- keep `mu`\n- or copy:\n  1. read\n  2. write",
    "```go\nif a < b && c {\n\treturn `raw`\n}\n```",
    "````\n```\nnested\n```\n````",
    "`@Override` and `#12` and `https://example.com` and `</details>`",
    "1. first\n\n   ```ts\n   const a = 1;\n   ```\n2. second",
  ])("renders %j as its author meant", (text) => {
    expect(rendered(text)).toBe(asHtml(text));
  });

  it.each([
    ["List<T> and Map<K, V>", "List&lt;T&gt; and Map&lt;K, V&gt;"],
    ["a * b * c", "a * b * c"],
    ["rows*cols*size", "rows*cols*size"],
    ["__init__ and snake_case_name", "__init__ and snake_case_name"],
    ["handlers[i](event)", "handlers[i](event)"],
    ["a || b | c, ~x~", "a || b | c, ~x~"],
    ["&lt; stays typed", "&amp;lt; stays typed"],
    ["::std::move", "::std::move"],
    ["$a + $b", "$a + $b"],
    ["# not a heading", "# not a heading"],
    ["\n\uFEFF# nor this", "\\ufeff# nor this"],
    ["> [!CAUTION]", "&gt; [!CAUTION]"],
    ["می\u200cخواهم 日本語 👩\u200d💻", "می\u200cخواهم 日本語 👩\u200d💻"],
  ])("keeps %j as text", (text, html) => {
    expect(seen(text)).toBe(`<p>${html}</p>`);
  });

  it.each(["@octocat", "@acme/team", "\\@octocat", "&#64;octocat", "@*octocat*", "#12", "GH-12", "a/b#12", ":shipit:"])(
    "lets %j notify, reference and load nothing",
    (text) => {
      expect(outsideCode(rendered(text))).not.toMatch(/@\w|#\d|GH-\d|:\w+:/);
    },
  );

  it("shows an address as code that can be copied whole", () => {
    expect(rendered("See https://example.com/a_b#1.")).toBe("<p>See <code>https://example.com/a_b#1</code>.</p>");
  });

  it.each(["<!-- x -->", "`<!-- x -->`", "```\n<!-- x -->\n```", "\\<\\!-- x -->"])(
    "leaves no marker in %j",
    (text) => {
      expect(safeMarkdown(text)).not.toContain("<!--");
      expect(seen(text)).toContain("&lt;!-- x --&gt;");
    },
  );

  it.each(["suggestion", "Suggestion", "mermaid", "math"])("makes a %s fence plain code, and closes it", (name) => {
    expect(safeMarkdown(`\`\`\`${name}\nx`)).toBe("```\nx\n```");
  });

  it("spells out control characters", () => {
    expect(safeMarkdown("`a\u202eb\u001b[0m`")).toBe("`a\\u202eb\\u001b[0m`");
  });

  it("gives the same for CRLF and a byte-order mark", () => {
    expect(safeMarkdown("\uFEFF__init__\r\n\r\n- b\r\n")).toBe(safeMarkdown("__init__\n\n- b\n"));
  });

  it.each([
    ["lists", `${"- ".repeat(300)}end`],
    ["more lists than prose has", `${"- ".repeat(20_000)}end`],
    ["emphasis", `${"*".repeat(190)}end${"*".repeat(190)}`],
    ["more emphasis than prose has", `${"*a ".repeat(10_000)}end${" a*".repeat(10_000)}`],
  ])("survives deeply nested %s", (_, text) => {
    expect(safeMarkdown(text)).toContain("end");
  });
});

describe("text within a line", () => {
  it("cannot start a block", () => {
    expect(asHtml(safeInline("- a\n\n```\nb"))).toBe("<p>- a ``` b</p>");
  });

  it("keeps a path's backticks and shows its line feed", () => {
    expect(asHtml(safeCode("a`b\n.ts"))).toBe("<p><code>a`b\\n.ts</code></p>");
  });
});

describe("safeLogLine", () => {
  it.each([
    ["reading src/a.ts", "reading src/a.ts"],
    ["  ::error::x", "  \\::error::x"],
    ["a\r\n::error::x", "a ::error::x"],
    ["a ##[error]x", "a ##\\[error]x"],
    ["#\u200b#[error]x", "#\u200b#\\[error]x"],
    ["\u001b[2J", "\\u001b[2J"],
  ])("prints %j as %j", (text, line) => {
    expect(safeLogLine(text)).toBe(line);
  });
});
