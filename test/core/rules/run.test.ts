import { describe, expect, it, vi } from "vitest";
import { compareTexts } from "../../../src/core/domain/diff/compare.js";
import { runRules } from "../../../src/core/checks/rules/index.js";
import { check, ports, rules, secrets } from "./harness.js";

const lines = (...each: string[]) => `${each.join("\n")}\n`;
const filler = (count: number, line: (index: number) => string) => Array.from({ length: count }, (_, i) => line(i));
const places = ({ hits }: Awaited<ReturnType<typeof check>>) => hits.map(({ ruleId, line }) => `${ruleId}:${line}`);

const OPEN = ["func read(p string) error {", "\tf, err := os.Open(p)", "\tif err != nil {", "\t\treturn err", "\t}"];
const STEPS = filler(8, (i) => `\tstep${i}()`);

describe("what a change is blamed for", () => {
  it("leaves old defects alone", async () => {
    const base = lines("def run(x):", "    eval(x)", "    return 1");
    expect(places(await check("a.py", base.replace("1", "2"), { base }))).toEqual([]);
  });

  it("reports removed clean-up at the acquisition, however far above", async () => {
    const base = lines(...OPEN, ...STEPS, "\tdefer f.Close()", "\treturn nil", "}");
    const { hits } = await check("a.go", base.replace("\tdefer f.Close()\n", ""), { base });
    expect(hits).toMatchObject([{ ruleId: "resource/unclosed-file", line: 2, endLine: 2 }]);
    expect(hits[0]!.description).toMatch(/^The change removes clean-up/);
  });

  it("reports clean-up removed from the end of a Python function", async () => {
    const base = lines("def save(p):", "    f = open(p)", "    f.write('x')", "    f.close()");
    expect(places(await check("a.py", base.replace("    f.close()\n", ""), { base }))).toEqual([
      "resource/unclosed-file:2",
    ]);
  });

  it("reports a new way out at that way out", async () => {
    const base = lines(...OPEN, ...STEPS, "\treturn f.Close()", "}");
    const { hits } = await check("a.go", base.replace("\tstep7()", "\tif busy() {\n\t\treturn nil\n\t}"), { base });
    expect(hits).toMatchObject([{ line: 14, description: expect.stringContaining("when line 14 returns") }]);
  });

  it("reports only on the hunks that it was given", async () => {
    const baseText = lines("a = 1", ...filler(10, (i) => `b${i} = 1`), "c = 1");
    const headText = baseText.replace("a = 1", "eval(a)").replace("c = 1", "eval(c)");
    const whole = compareTexts("a.py", baseText, headText);
    const file = { ...whole, hunks: whole.hunks.slice(1) };
    const result = await runRules(rules, { file, headText, baseText, honourNewSuppressions: true }, ports);
    expect(places(result)).toEqual(["security/eval:12"]);
  });

  it("does not hold tests to the code rules", async () => {
    expect(places(await check("tests/test_a.py", "eval(x)\n"))).toEqual([]);
  });

  it("finds the same with CRLF line ends, a byte-order mark and text outside ASCII", async () => {
    const text = lines("# 価格 🎉", "def f(c, x):", "    q = 'SELECT é FROM t WHERE a = ' + x", "    c.execute(q)");
    const plain = await check("a.py", text);
    expect(places(plain)).toEqual(["security/sql-injection:3"]);
    expect(await check("a.py", `\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(plain);
  });

  it("parses nothing when no rule can match", async () => {
    const parse = vi.fn();
    const headText = lines("package a", "func sum(a, b int) int { return a + b }");
    const input = { file: compareTexts("a.go", undefined, headText), headText, honourNewSuppressions: true };
    await runRules(rules, input, { ...ports, syntax: { parse } });
    expect(parse).not.toHaveBeenCalled();
  });
});

describe("with only a patch", () => {
  const inside = (before: string[], added: string[], after: string[], step: (i: number) => string) => {
    const [top, bottom] = [
      [...before, ...filler(6, step)],
      [...filler(6, (i) => step(i + 6)), ...after],
    ];
    return { head: lines(...top, ...added, ...bottom), base: lines(...top, ...bottom) };
  };

  it.each([
    ["a.go", inside(["func f() {"], ["\tf, _ := os.Open(p)"], ["}"], (i) => `\ts${i}()`)],
    ["a.py", inside(["def f():"], ["    f = open(p)"], [], (i) => `    s${i}()`)],
    ["a.ts", inside(["function f() {"], ["  const fd = fs.openSync(p);"], ["}"], (i) => `  s${i}();`)],
    ["A.java", inside(["class A { void f() {"], ["  var r = new FileReader(p);"], ["} }"], (i) => `  s${i}();`)],
  ])("warns of a leak in %s, whose function it cannot see to the end", async (path, { head, base }) => {
    const { hits } = await check(path, head, { base, patchOnly: true });
    expect(hits).toMatchObject([{ ruleId: "resource/unclosed-file", line: 8, confidence: 0.6 }]);
  });

  it("stays sure of what one line shows", async () => {
    const { head, base } = inside(["func f() {"], ["\tc.InsecureSkipVerify = true"], ["}"], (i) => `\ts${i}()`);
    expect((await check("a.go", head, { base, patchOnly: true })).hits).toMatchObject([{ line: 8, confidence: 0.85 }]);
  });

  it("stays sure of a request's value in SQL, and not of a variable that may be constant", async () => {
    const added = [
      '  db.query("SELECT a FROM t WHERE b = " + req.query.b);',
      '  db.query("SELECT a FROM t ORDER BY " + key);',
    ];
    const { head, base } = inside(["function f() {"], added, ["}"], (i) => `  s${i}();`);
    const { hits } = await check("a.js", head, { base, patchOnly: true });
    expect(hits.map(({ confidence }) => confidence)).toEqual([0.8, 0.6]);
  });

  it("takes a new file's patch for the whole file", async () => {
    const text = lines(...OPEN, "\treturn nil", "}");
    expect(await check("a.go", text, { patchOnly: true })).toEqual(await check("a.go", text));
  });
});

describe("inquest-ignore", () => {
  it.each([
    ["on the line", "eval(x)  # inquest-ignore security/eval"],
    ["on the line above", "# inquest-ignore security/eval\neval(x)"],
    ["by family, in any case", "eval(x)  # Inquest-Ignore: SECURITY"],
    ["in a list, with a reason", "eval(x)  # inquest-ignore async/blocking-call, security/eval -- our own formula"],
    ["after a string with a comment's mark", "eval(x + '#')  # inquest-ignore security/eval"],
  ])("suppresses %s", async (_, text) => {
    expect(await check("a.py", `${text}\n`)).toMatchObject({
      hits: [],
      suppressed: [{ ruleId: "security/eval", addedByChange: true }],
    });
  });

  it.each([
    ["for another rule", "eval(x)  # inquest-ignore security/sql-injection"],
    ["in a string", 'eval(x + "# inquest-ignore security/eval")'],
    ["two lines above", "# inquest-ignore security/eval\n\neval(x)"],
    ["after code on the line above", "y = 1  # inquest-ignore security/eval\neval(x)"],
    ["with no rule named", "eval(x)  # inquest-ignore"],
  ])("does nothing %s", async (_, text) => {
    expect(await check("a.py", `${text}\n`)).toMatchObject({ hits: [{ ruleId: "security/eval" }], suppressed: [] });
  });

  it("counts only where it stood before, when new ones are not honoured", async () => {
    const base = lines("# inquest-ignore security/eval", "pass");
    const head = lines("# inquest-ignore security/eval", "eval(x)", "eval(y)  # inquest-ignore security");
    expect(await check("a.py", head, { base, honourNewSuppressions: false })).toMatchObject({
      hits: [{ line: 3 }],
      suppressed: [{ line: 2, addedByChange: false }],
    });
  });
});

describe("secrets", () => {
  it("gives the place and the kind, and never the value", async () => {
    const result = await check("deploy.sh", lines("set -e", "TOKEN={{secret:github}}"));
    expect(result.hits).toMatchObject([
      { line: 2, severity: "blocker", description: expect.stringContaining("GitHub") },
    ]);
    expect(JSON.stringify(result)).not.toContain(secrets.github!.slice(4, 12));
  });

  it("reports a provider's token in a test, and only warns of a key there", async () => {
    const { hits } = await check("test/data/a.txt", lines("{{secret:slack}}", "", "{{secret:private-key}}"));
    expect(hits.map(({ confidence }) => confidence >= 0.7)).toEqual([true, false]);
  });

  it("reports two tokens on adjacent lines apart, and the lines of a key together", async () => {
    const { hits } = await check("a.txt", lines("{{secret:slack}}", "{{secret:github}}", "{{secret:private-key}}"));
    expect(hits.map(({ line, endLine }) => [line, endLine])).toEqual([
      [1, 1],
      [2, 2],
      [4, 6],
    ]);
  });
});

it.each([
  ["a.js", `function f(x) { db.query("SELECT a FROM b " ${"+ x\n".repeat(20_000)}) }`],
  ["a.go", `func f() { mu.Lock()\n${"if a {\n".repeat(3000)}${"}\n".repeat(3000)}}`],
  ["a.py", `def f():\n g = open(p)\n if a: pass\n${" elif b: pass\n".repeat(8000)}`],
  ["b.py", `def f(x):\n q = "SELECT a FROM b"\n${" q = q + q + x\n c.execute(q)\n".repeat(3000)}`],
])("gets through %s, which is built to exhaust it", async (path, text) => {
  await expect(check(path, `${text}\n`)).resolves.toMatchObject({ suppressed: [] });
});
