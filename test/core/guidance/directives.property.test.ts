import fc from "fast-check";
import { expect, it } from "vitest";
import { parseDirectives } from "../../../src/core/guidance/directives.js";
import { fuzz } from "../../support/fuzz.js";

const settings = fuzz(300);
const parse = (text: string) => parseDirectives(text, ["billing"]);
const NONE = { skills: [], files: [], roles: [] };

const directive = fc.constantFrom(
  ...["@skill:billing", "@skills:billing", "skill://billing", "@billing"].map((text) => ({
    text,
    means: { ...NONE, skills: ["billing"] },
  })),
  ...["@file:src/a.go", "@files:src/a.go"].map((text) => ({ text, means: { ...NONE, files: ["src/a.go"] } })),
  { text: "@principal:code", means: { ...NONE, roles: ["code"] } },
);
const joined = (parts: string[]) =>
  fc.array(fc.constantFrom(...parts), { maxLength: 25 }).map((chosen) => chosen.join(""));
const talk = joined([" word ", "请看", "，", "。", ", ", "! ", "（", "）", "\n", "\n\n", " 42 "]);
const markup = joined([
  ...'@`>\n\\-:/.,"( a中'.split(""),
  ...["\n\n", "```", "<!--", "-->", "    ", "@skill:", "@files:", "@principal:", "billing", "skill://", "<code>"],
]);

it("finds a directive whatever talk surrounds it", () => {
  const property = fc.property(talk, directive, talk, (before, { text, means }, after) => {
    expect(parse(before + text + after)).toEqual(means);
  });
  fc.assert(property, settings);
});

it("finds none in code, a quote, a comment or an address", () => {
  const hide = fc.constantFrom<(text: string) => string>(
    (text) => `a \`${text}\``,
    (text) => `\n\`\`\`\n${text}\n\`\`\`\n`,
    (text) => `\n> ${text}\n`,
    (text) => `<!--\n\n${text}\n\n-->`,
    (text) => `name${text}`,
  );
  const property = fc.property(talk, hide, directive, talk, (before, hidden, { text }, after) => {
    expect(parse(before + hidden(text) + after)).toEqual(NONE);
  });
  fc.assert(property, settings);
});

it("reads any text alike with CRLF and a byte-order mark, and returns only what the text holds", () => {
  const property = fc.property(markup, (text) => {
    const found = parse(text);
    expect(parse(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(found);
    for (const value of [...found.skills, ...found.files, ...found.roles]) {
      expect(value).not.toBe("");
      expect(text).toContain(value);
    }
  });
  fc.assert(property, settings);
});
