import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import type { Backtest } from "../../src/eval/backtest/backtest.js";
import { createRepo, scratch } from "../support/git.js";
import { httpError, prose, refusal, type Script, startModelServer, toolCalls } from "../support/model-server.js";
import { draft, PAY_AFTER, PAY_BEFORE, submitted } from "../support/pipeline.js";
import { inquest } from "../support/product.js";
import { fakeToken } from "../support/secrets.js";

const code = (name: string, body: string) => `export function ${name}(n) {\n  ${body}\n}\n`;

/** A repository whose commits are two days apart, unless told otherwise. */
function history() {
  const repo = createRepo();
  let time = 1_700_000_000;
  const commit = (edits: Parameters<typeof repo.write>[0], message: string, hours = 48) =>
    repo.commit(edits, message, (time += hours * 3600));
  const files = ["tax", "fee", "tip"].map((name) => [`src/${name}.js`, code(name, "return n;")]);
  commit({ "src/pay.js": PAY_BEFORE, ...Object.fromEntries(files) }, "Start");
  return { ...repo, commit };
}

async function listed(dir: string, ...args: string[]) {
  const { stdout, stderr } = await inquest(["backtest", "--list", "--format", "json", ...args], { cwd: dir });
  return stdout === "" ? stderr : (JSON.parse(stdout) as object[]);
}

describe("finding cases", () => {
  it("takes a named cause first, then one whose fix has a test, then the rest", async () => {
    const { dir, commit } = history();
    const named = commit({ "src/pay.js": PAY_AFTER }, "Simplify payment (#12)");
    const tested = commit({ "src/rate.js": code("rate", "return 100 / n;") }, "Add rates");
    const blamed = commit({ "src/fee.js": code("fee", "return n - 1;") }, "Add a fee");
    commit({ "src/fee.js": code("fee", "  return n - 1;") }, "Indent");
    const fix = commit({ "src/pay.js": PAY_BEFORE }, "Charge again (#20)\n\nThis is a regression from #12.");
    commit(
      { "src/rate.js": code("rate", "if (!n) return 0;\n  return 100 / n;"), "test/rate.js": "rate(0);\n" },
      "Fix zero",
    );
    commit({ "src/fee.js": code("fee", "return n + 1;") }, "fix: add the fee");
    expect(await listed(dir)).toMatchObject([
      { basis: "named", cause: named, fix, path: "src/pay.js", from_line: 3 },
      { basis: "tested", cause: tested },
      { basis: "blamed", cause: blamed, path: "src/fee.js", from_line: 2, to_line: 2 },
    ]);
    expect(await listed(dir, "--limit", "1")).toHaveLength(1);
  });

  it("follows a merged pull request's number to its commit", async () => {
    const { dir, git, commit } = history();
    git("switch", "--quiet", "--create", "topic");
    const cause = commit({ "src/pay.js": PAY_AFTER }, "Simplify payment");
    git("switch", "--quiet", "main");
    git("merge", "--quiet", "--no-ff", "--message", "Merge pull request #7 from acme/topic", "topic");
    commit({ "src/pay.js": PAY_BEFORE }, "Restore charging, which #7 broke");
    expect(await listed(dir)).toMatchObject([{ basis: "named", cause }]);
  });

  it("passes over a name that blame contradicts, chores, and a fix within the same work", async () => {
    const { dir, commit } = history();
    const innocent = commit({ "src/tip.js": code("tip", "return 2 * n; // duoble") }, "Double tips");
    commit({ "src/pay.js": PAY_AFTER }, `Repair a regression from ${innocent}`);
    commit({ "src/tip.js": code("tip", "return 2 * n; // double") }, "Fix a typo");
    commit({ "src/fee.js": code("fee", "return n - 1;") }, "Add a fee");
    commit({ "src/fee.js": code("fee", "return n + 1;") }, "Fix the fee", 1);
    expect(await listed(dir)).toContain("CORPUS_INVALID: no fix in this history can be traced");
  });

  it.each([
    ["{", "is not a list of cases"],
    ['[{"cause": "abcdef1"}]', "Expected a fix or a note"],
    ['[{"cause": "--all", "note": "x"}]', "Expected a commit's hash"],
    ['[{"repo": "../up", "cause": "abcdef1", "note": "x"}]', "Expected OWNER/NAME"],
    ['[{"cause": "abcdef1", "note": "x"}]', "lacks the commit abcdef1"],
  ])("refuses the list %s", async (text, why) => {
    const { dir, write } = history();
    write({ "cases.json": text });
    expect(await listed(dir, "--cases", "cases.json")).toContain(why);
  });
});

describe("a backtest", () => {
  const token = fakeToken();

  /** Payment's defect is caught, tax's is found and refuted, the fee's is missed, and the tip had none. */
  async function shop(changes: Script = {}) {
    const repo = history();
    const causes = [
      repo.commit({ "src/pay.js": PAY_AFTER, "private/plan.js": "one(CANARY);\n" }, "Simplify <b>payment</b>"),
      ...["tax", "fee", "tip"].map((name) =>
        repo.commit({ [`src/${name}.js`]: code(name, "return -n;") }, `Change ${name}`),
      ),
    ];
    repo.commit(
      { "src/pay.js": PAY_BEFORE, "private/plan.js": "two(CANARY);\n" },
      `FUTURE CANARY, broken by ${causes[0]}`,
    );
    for (const name of ["tip", "fee", "tax"])
      repo.commit({ [`src/${name}.js`]: code(name, "return FUTURE(n);") }, `Fix FUTURE ${name} ${token}`);
    const config = "never_send: [private]\ninstructions: FUTURE\n";
    repo.commit(
      { ".github/inquest.yml": config, "AGENTS.md": "FUTURE\n", ".gitignore": "node_modules\n" },
      "Configure",
    );
    repo.write({ "node_modules/shop/index.js": "FUTURE\n" });

    const looks = [
      { name: "history", input: { path: "src/pay.js" } },
      { name: "search", input: { pattern: "future", ignoreCase: true } },
      { name: "read_file", input: { path: "node_modules/shop/index.js" } },
    ];
    const tax = { file: "src/tax.js", line: 2, evidence: "return -n;" };
    const model = await startModelServer({
      review: ({ turn, text }) => {
        if (turn === 0) return toolCalls(...looks);
        if (text.includes("Change tax")) return submitted([draft({ ...tax, title: "SAME: tax is negative" })]);
        const other = draft({
          title: "Something else",
          severity: "blocker",
          line: 2,
          evidence: "const amount",
          category: "nil",
        });
        return submitted(text.includes("## src/pay.js (modified)") ? [other, draft({ title: "SAME: inverted" })] : []);
      },
      verdict: ({ instruction }) =>
        instruction.includes("tax is negative") ? { ...tax, refuted: true, reason: "It is a refund." } : undefined,
      other: ({ text }) =>
        text.includes("The later commit")
          ? { introduced: !text.includes("Change tip"), description: "The sign is wrong." }
          : { same: text.includes("SAME"), reason: "Both name the sign." },
      ...changes,
    });
    onTestFinished(() => model.close());
    const cwd = scratch();
    const run = (args: string[] = [], env: object = { INQUEST_API_KEY: "dummy" }) =>
      inquest(["backtest", "--repo", repo.dir, "--base-url", model.url, ...args], { cwd, env: { ...env } });
    const saved = (name: string) => readFileSync(join(cwd, "inquest-backtest", name), "utf8");
    return { ...repo, causes, model, cwd, run, saved };
  }

  it("reviews with the future hidden, judges, writes a page, and pays for nothing twice", async () => {
    const { causes, model, run, saved } = await shop();
    const { code: exit, stdout, stderr } = await run();
    expect(exit).toBe(0);
    expect(stderr).toMatch(/4 reviews with .*: about [\d,]+ tokens, \$[^]*\[1\/4\][^]*\[4\/4\]/);
    expect(stdout).toContain("Caught 1 of 3 regressions");
    const backtest = JSON.parse(saved("backtest.json")) as Backtest;
    expect(backtest.cases).toMatchObject([
      { cause: { id: causes[0] }, verdict: "caught", match: { title: "SAME: inverted", rank: 2 }, findings: 2 },
      { cause: { id: causes[1] }, verdict: "withheld", reason: expect.stringContaining("It is a refund.") },
      { cause: { id: causes[2] }, verdict: "missed" },
      { cause: { id: causes[3] }, verdict: "set_aside", review: { calls: 0 } },
    ]);
    expect(backtest.review.calls + backtest.judging.calls).toBe(model.calls.length);

    const sent = (judge: boolean) =>
      model.calls.flatMap(({ stage, text }) => ((stage === "other") === judge ? text : [])).join();
    expect(sent(false)).not.toMatch(/FUTURE|CANARY|The sign is wrong/);
    expect(sent(true)).toContain("Fix FUTURE fee [REDACTED]");
    expect(sent(true)).not.toContain("CANARY");
    const page = saved("backtest.html");
    expect(page).toContain("Simplify &#60;b&#62;payment");
    expect(page + stdout).not.toContain(token);
    expect(saved(/href="(reviews\/.*?)"/.exec(page)![1]!)).toContain("Something else");

    const paid = model.calls.length;
    expect((await run()).stdout).toBe(stdout);
    expect(model.calls).toHaveLength(paid);
  });

  it.each([
    ["unusable", prose("Hard to say.")],
    ["refused", refusal()],
  ])("asks the judge again when its answer was %s", async (_, answer) => {
    const { model, run } = await shop();
    const { other } = model.script;
    model.script.other = answer;
    expect((await run(["--limit", "1"])).code).toBe(3);
    model.script.other = other;
    expect((await run(["--limit", "1"])).stdout).toContain("Caught 1 of 1");
  });

  it("says that a file cannot hold the results, before it spends", async () => {
    const { cwd, model, run } = await shop();
    writeFileSync(join(cwd, "notes"), "Mine.\n");
    expect((await run(["--limit", "1", "--results", "notes"])).stderr).toContain("OUTPUT_UNWRITABLE: notes");
    expect(model.calls).toEqual([]);
  });

  it("estimates without a key, and spends nothing without one", async () => {
    const { model, run } = await shop();
    expect((await run(["--estimate"], {})).stdout).toMatch(/^4 reviews with .*\$[^]*No\smodel\swas\scalled/);
    expect(await run([], {})).toMatchObject({ code: 2, stderr: expect.stringContaining("--list or --estimate") });
    expect(model.calls).toEqual([]);
  });

  it("takes a list's note as the defect, and counts a failed review as unfinished until it is run again", async () => {
    let down = true;
    const review = () => (down ? httpError(400) : submitted([draft({ title: "SAME: inverted" })]));
    const { dir, causes, cwd, model, run } = await shop({ review });
    const cases = [
      { repo: basename(dir), cause: causes[0], fix: "1".repeat(40), note: "NOTED", language: "JavaScript" },
      { repo: "acme/absent", cause: causes[0], note: "x" },
    ];
    writeFileSync(join(cwd, "cases.json"), `\uFEFF${JSON.stringify(cases)}\r\n`);
    const args = ["--cases", "cases.json", "--repos", dirname(dir), "--only", basename(dir)];
    expect(await run(args)).toMatchObject({ code: 3, stdout: expect.stringMatching(/INCOMPLETE[^]*Caught 0 of 1/) });
    down = false;
    expect(await run(args)).toMatchObject({ code: 0, stdout: expect.stringContaining("Caught 1 of 1") });
    expect(model.calls.filter(({ stage }) => stage === "other").map(({ text }) => text.includes("NOTED"))).toEqual([
      true,
    ]);
  });
});
