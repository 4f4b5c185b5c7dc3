import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { memoryTree } from "../../../src/core/repository/memory.js";
import { loadRules } from "../../../src/core/checks/rules/index.js";
import { bundled, check, files, rules } from "./harness.js";

const TWO_DEFECTS = "eval(x)\npickle.loads(x)\n";

it.each([
  [[], ["security/eval", "security/unsafe-deserialization"]],
  [["Security/Eval"], ["security/unsafe-deserialization"]],
  [[" SECURITY "], []],
])("with %j turned off, reports %j", async (disabled, expected) => {
  const { hits } = await check("a.py", TWO_DEFECTS, { ruleSet: await loadRules(bundled, disabled) });
  expect(hits.map(({ ruleId }) => ruleId)).toEqual(expected);
});

it.each([
  ["secret", "secrets"],
  ["security/sql-injektion", "security/sql-injection"],
  ["sql-injection", "security/sql-injection"],
])("refuses the name %s and offers %s", async (typed, meant) => {
  await expect(loadRules(bundled, [typed])).rejects.toMatchObject({
    code: "OPTION_INVALID",
    fix: `Did you mean "${meant}"?`,
  });
});

it("has a digest that follows the rules that are on, and not their examples", async () => {
  const path = "skills/code-review/rules/security/eval.yml";
  const edited = async (from: string, to: string) =>
    (await loadRules(memoryTree({ ...files, [path]: files[path]!.replace(from, to) }), [])).digest;
  expect(await edited("formula", "text")).toBe(rules.digest);
  expect(await edited("major", "minor")).not.toBe(rules.digest);
  expect((await loadRules(bundled, ["tests"])).digest).not.toBe(rules.digest);
});

it("runs the rule that the manual shows, once it is a file in the folder", async () => {
  const rule = /```yaml\n(id: [^]*?)```/.exec(readFileSync("docs/rules.md", "utf8"))![1]!;
  const ruleSet = await loadRules(memoryTree({ "skills/code-review/rules/security/insecure-temp-file.yml": rule }), []);
  const { hits } = await check("a.py", "path = tempfile.mktemp()\n", { ruleSet });
  expect(hits).toMatchObject([{ ruleId: "security/insecure-temp-file" }]);
});

it("is listed in full in the manual, with each rule's severity, languages and title", () => {
  const NAMES = { go: "Go", python: "Python", javascript: "JavaScript", java: "Java" };
  const expected = rules.enabled().map((rule) => {
    const covered = "matchers" in rule ? rule.matchers.map(({ language }) => NAMES[language]) : [];
    const languages = Object.values(NAMES).filter((name) => covered.includes(name));
    return `| \`${rule.id}\` | ${rule.severity} | ${languages.join(", ") || "any"} | ${rule.title} |`;
  });
  const manual = readFileSync("docs/rules.md", "utf8").replace(/ +/g, " ");
  expect(manual.match(/^\| `\w+\/[\w-]+` \|.*/gm)).toEqual(expected);
});
