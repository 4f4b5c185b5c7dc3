import { expect, it } from "vitest";
import { parseDirectives } from "../../../src/core/guidance/directives.js";

const parse = (text: string) => parseDirectives(text, ["billing", "code-review"]);

it.each([
  "@skill:billing",
  "@skills:billing",
  "skill://billing",
  "@billing",
  "@Skill:Billing",
  "@skill: billing",
  "\uFEFF@billing",
  "See (@skill:billing).",
  "**@billing**, please",
  "_@billing_",
  "Done.@billing!",
  "请用@skill:billing审查",
  "请用@billing审查。",
  "请用＠skill：billing，谢谢",
  "- [ ] @billing",
  "- item\n\n    @billing",
  "`code` then @billing and `more`",
  "an odd ` here\n\n@billing and ` there",
  "```\ncode\n```\r\n@billing",
  "> quoted\r\n\r\n@billing",
  "<!-- note -->@billing",
  "<!--\n```\n> example\n-->\n@billing",
  "`<!--` @billing",
  "见https://example.com/a，@billing",
])("finds the skill in %j", (text) => {
  expect(parse(text)).toEqual({ skills: ["billing"], files: [], roles: [] });
});

it.each([
  "`@skill:billing`",
  "``a ` @file:a.go ``",
  "`a\n@billing`",
  "```ts\n@skill:billing\n```",
  "````\n```\n@billing\n````",
  "~~~\n@billing",
  "- ```\n  @billing\n  ```",
  "text\n\n    @billing",
  "> @principal:security",
  "- > @billing",
  "> quoted\n@billing",
  "<!-- @skill:billing -->",
  "text <!--\n\n@billing\n\n-->",
  "<!-- @billing",
  "<code>@billing</code>",
  "<blockquote>\n\n@billing\n</blockquote>",
  "ops@billing",
  "ops+@billing",
  "josé@skill:billing",
  "运维@billing.example.com",
  "https://example.com/@billing",
  "\\@billing",
  "@billing-team @billing/core @billings @someone",
  "myskill://billing",
  "@skill:",
])("finds nothing in %j", (text) => {
  expect(parse(text)).toEqual({ skills: [], files: [], roles: [] });
});

it.each([
  ["@file:src/a.go.", ["src/a.go"]],
  ["(@file:src/a.go), and", ["src/a.go"]],
  ["@file:src/a.go:12 @file:b.go#L3-L9", ["src/a.go", "b.go"]],
  ["@files:a.go,b.go, thanks", ["a.go", "b.go"]],
  ["@files:a.go,@file:b.go", ["a.go", "b.go"]],
  ["请看@file:src/a.go的实现和@file:b.go", ["src/a.go", "b.go"]],
  ["请看@file:文档/v2设计.md。", ["文档/v2设计.md"]],
  ["@file:Makefile里面和@file:logo@2x.png", ["Makefile", "logo@2x.png"]],
  ["@file:app/(shop)/[id]/page.tsx", ["app/(shop)/[id]/page.tsx"]],
  ["@file:packages/@billing", ["packages/@billing"]],
  ['@file:"docs/my notes.md"', ["docs/my notes.md"]],
  ["@file:../..", ["../.."]],
])("reads the paths in %j", (text, files) => {
  expect(parse(text)).toEqual({ skills: [], files, roles: [] });
});

it("keeps unknown names, so that they can be reported, and each name once", () => {
  expect(parse("@skills:billing,nope @billing @principal:Security @principal:boss")).toEqual({
    skills: ["billing", "nope"],
    files: [],
    roles: ["security", "boss"],
  });
});
