import { describe, expect, it } from "vitest";
import { parseAllDocuments } from "yaml";
import { compareTexts } from "../../../src/core/domain/diff/compare.js";
import { missingTests } from "../../../src/core/checks/rules/index.js";
import { check, files, rules } from "./harness.js";

const EXTENSIONS = { go: ["go"], python: ["py"], javascript: ["js", "ts", "tsx"], java: ["java"], text: ["conf"] };

type Examples = Partial<Record<keyof typeof EXTENSIONS, string[]>>;

function cases(examples: Examples) {
  return Object.entries(examples).flatMap(([language, texts]) =>
    EXTENSIONS[language as keyof Examples].flatMap((extension) =>
      texts.map((text, index) => ({ path: `src/example${index + 1}.${extension}`, text })),
    ),
  );
}

async function fires(id: string, path: string, text: string) {
  const hits = [...(await check(path, text)).hits, missingTests(rules, [compareTexts(path, undefined, text)])];
  return hits.some((hit) => hit?.ruleId === id);
}

it("loads every file in the rules folder, under the id that its path gives", () => {
  const paths = Object.keys(files).filter((path) => path.startsWith("skills/code-review/rules/"));
  expect(rules.enabled().map(({ id }) => `skills/code-review/rules/${id}.yml`)).toEqual(paths);
});

describe.each(rules.enabled())("$id", (rule) => {
  const document = parseAllDocuments(files[`skills/code-review/rules/${rule.id}.yml`]!)[1]!;
  const { failing, passing } = document.toJS() as { failing: Examples; passing: Examples };

  it("has both kinds of example for each language that it covers", () => {
    const languages = "matchers" in rule ? rule.matchers.map(({ language }) => language) : Object.keys(failing);
    expect(new Set(Object.keys(failing))).toEqual(new Set(languages));
    expect(new Set(Object.keys(passing))).toEqual(new Set(languages));
  });

  it.each(cases(failing))("reports its failing $path", async ({ path, text }) => {
    expect(await fires(rule.id, path, text), text).toBe(true);
  });

  it.each(cases(passing))("is silent on its passing $path", async ({ path, text }) => {
    expect(await fires(rule.id, path, text), text).toBe(false);
  });
});
