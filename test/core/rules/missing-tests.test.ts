import { expect, it } from "vitest";
import { type Files, memoryContext } from "../../../src/core/repository/memory.js";
import { loadRules, missingTests } from "../../../src/core/checks/rules/index.js";
import { bundled, rules } from "./harness.js";

const FEE = "def fee(amount):\n    return amount * 2\n";
const warning = (base: Files, head: Files, ruleSet = rules) =>
  missingTests(ruleSet, memoryContext(base, head).change.files);

it("warns once, in the file with the most new logic", () => {
  const hit = warning({}, { "a.py": FEE, "b.go": "func f() {\n\tif a {\n\t\treturn\n\t}\n}\n" });
  expect(hit).toMatchObject({
    file: "b.go",
    line: 2,
    category: "tests",
    description: expect.stringContaining("2 files"),
  });
  expect(hit!.confidence).toBeLessThan(0.7);
});

it.each<[string, Files, Files]>([
  ["a test changed too", {}, { "a.py": FEE, "tests/test_a.py": "assert fee(1)\n" }],
  ["the tests are in the same file", {}, { "a.rs": "fn a() {\n  run();\n}\n#[test]\nfn b() {}\n" }],
  ["only a comment changed", { "a.py": FEE }, { "a.py": FEE.replace("* 2", "* 2  # round(x)") }],
  ["only a block comment was added", {}, { "a.ts": "/*\nif (a) {\n  run();\n}\n*/\n" }],
  ["only a docstring was added", { "a.py": FEE }, { "a.py": FEE.replace(":\n", ':\n    """\n    fee(1)\n    """\n') }],
  ["only imports changed", {}, { "a.js": 'import a from "a";\nconst b = require("b");\n' }],
  ["only docs changed", {}, { "README.md": FEE, "docs/conf.py": FEE }],
  ["only configuration changed", {}, { "vite.config.ts": "const a = define();\n", "ci.yml": "if: run()\n" }],
  ["code was only reformatted", { "a.js": "run(a, 'b');\n" }, { "a.js": 'run(\n  a,\n  "b",\n);\n' }],
  ["a message was reworded", { "a.go": 'fmt.Printf("Prining %d", n)\n' }, { "a.go": 'fmt.Printf("Printing %d", n)\n' }],
  ["only a log line changed", { "a.go": 'lg.Debug("at %s", p)\n' }, { "a.go": 'lg.Debugf("at %s", p)\n' }],
  ["type arguments went", { "A.java": "run(List.<Map<K, ?>>of());\n" }, { "A.java": "run(List.of());\n" }],
  ["only a benchmark changed", {}, { "metrics/ParseBenchmark.java": "run();\n" }],
  ["code only moved", { "a.py": FEE }, { "b.py": FEE }],
  ["code was only deleted", { "a.py": FEE }, {}],
])("is silent when %s", (_, base, head) => {
  expect(warning(base, head)).toBeUndefined();
});

it.each([
  ['return fmt.Errorf("cannot map: %v", err)', 'return fmt.Errorf("cannot map: %w", err)'],
  ["if (amount > 0) charge(amount);", "if (amount < 0) charge(amount);"],
  ['db.Exec("DELETE FROM a WHERE b")', 'db.Exec("DELETE FROM a")'],
])("takes the step from %s to %s for logic", (before, after) => {
  expect(warning({ "a.go": `${before}\n` }, { "a.go": `${after}\n` })).toMatchObject({ line: 1 });
});

it("can be turned off", async () => {
  expect(warning({}, { "a.py": FEE }, await loadRules(bundled, ["tests"]))).toBeUndefined();
});
