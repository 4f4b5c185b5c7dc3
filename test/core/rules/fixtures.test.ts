import { describe, expect, it } from "vitest";
import { memoryContext } from "../../../src/core/repository/memory.js";
import { missingTests } from "../../../src/core/checks/rules/index.js";
import { check, files, rules } from "./harness.js";

const NAMES = "clean security async-leak resource-leak db-lifecycle missing-test duplicate secrets".split(" ");

function side(prefix: string) {
  const entries = Object.entries(files).filter(([path]) => path.startsWith(prefix));
  return Object.fromEntries(entries.map(([path, text]) => [path.slice(prefix.length), text]));
}

describe.each(NAMES)("the %s fixture", (name) => {
  const { expected, answers } = JSON.parse(files[`fixtures/${name}/fixture.json`]!);
  const [base, head] = [side(`fixtures/${name}/base/`), side(`fixtures/${name}/head/`)];

  it("gets exactly the rule findings that it expects", async () => {
    const changed = memoryContext(base, head).change.files;
    const hits = [missingTests(rules, changed) ?? []].flat();
    for (const { path } of changed) {
      const result = await check(path, head[path]!, { base: base[path] });
      hits.push(...result.hits.map((hit) => ({ ...hit, file: path })));
    }
    const wanted = expected.filter(({ source }) => source === "rule");
    expect(hits).toMatchObject(
      wanted.map(({ file, line, endLine, category, ruleId }) => ({ file, line, endLine, category, ruleId })),
    );
    expect(hits.map(({ confidence }) => confidence < 0.7)).toEqual(wanted.map(({ warning }) => warning === true));
  });

  it("quotes only text that its files hold", () => {
    const { findings, generalFindings } = answers.review;
    const quotes = [...findings, ...generalFindings, ...Object.values(answers.refute ?? {})];
    expect(quotes.filter(({ file, evidence }) => !head[file]?.includes(evidence))).toEqual([]);
  });
});
