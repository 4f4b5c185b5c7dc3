import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { LAST_COMMIT, open } from "../../adapters/git/open.js";
import { createRepo, scratch } from "../../support/git.js";
import { toolCalls } from "../../support/model-server.js";
import {
  type Case,
  draft,
  functions,
  PAY_AFTER,
  PAY_BEFORE,
  runReview,
  stageReview,
  submitted,
} from "../../support/pipeline.js";
import { fakeToken } from "../../support/secrets.js";
import { sqliteAt, storeAt } from "../../support/store/open.js";
import { review } from "../../../src/core/review.js";

const token = fakeToken();
afterEach(() => vi.unstubAllEnvs());

type Call = [name: string, input: object];

const asking = (calls: Call[]): Case["script"] => ({
  review: ({ turn }) => (turn === 0 ? toolCalls(...calls.map(([name, input]) => ({ name, input }))) : submitted()),
});

/** What the tools answer in a review of the last commit, or of the given range. */
async function answers(dir: string, calls: Call[], options = {}, range: { base: string; head?: string } = LAST_COMMIT) {
  const { pr } = await open(dir, { kind: "range", ...range });
  const run = await runReview({ ports: { pr }, options: { never_send: "private", ...options }, script: asking(calls) });
  return run.calls.at(-1)!.toolResults.map(({ text }) => text);
}

describe("history", () => {
  function shop() {
    const repo = createRepo();
    repo.commit({ "pay.js": `${PAY_BEFORE.replace("  audit(order);\n", "")}const key = "${token}";\n` }, "Add payment");
    const fix = repo.commit({ "pay.js": PAY_BEFORE }, `Audit every order\n\nRotate ${token} too.`);
    const base = repo.commit({ "pay.js": null, "src/pay.js": PAY_BEFORE }, "Move payment");
    const head = repo.commit({ "src/pay.js": PAY_AFTER }, "Simplify");
    return { ...repo, fix, base, head };
  }

  it("shows the fix that wrote a removed line, across a rename and without its secrets", async () => {
    const { dir, fix } = shop();
    const [blamed, named, listed] = await answers(dir, [
      ["history", { path: "src/pay.js", line: 4 }],
      ["history", { path: "src/pay.js", commit: fix.slice(0, 10) }],
      ["history", { path: "src/pay.js" }],
    ]);
    expect(blamed).toMatch(
      /Audit every order\n\nRotate \[REDACTED\] too[^]*4\+ {3}audit\(order\);[^]*- const key = "\[REDACTED\]/,
    );
    expect(named).toBe(blamed);
    expect(listed).toMatch(/Move payment\n.* Audit every order\n.* Add payment\n</);
  });

  it("opens no commit that came later", async () => {
    const { dir, commit, base, head } = shop();
    const later = commit({ "src/pay.js": PAY_BEFORE }, "Repair the sign");
    const calls: Call[] = [later, "main", undefined].map((id) => ["history", { path: "src/pay.js", commit: id }]);
    const [byId, byName, listed] = await answers(dir, calls, {}, { base, head });
    expect([byId, byName]).toEqual(Array(2).fill("That is not among this file's earlier commits."));
    expect(listed).not.toContain("Repair");
  });

  it("keeps back what a file held under a withheld name, and a commit that touched a withheld file", async () => {
    const { dir, commit } = createRepo();
    const code = functions("f", 20);
    const first = commit(
      { "private/a.js": `// CANARY\n${code}`, "b.js": "// CANARY\n", "c.js": "// CANARY\n" },
      "CANARY",
    );
    commit({ "private/a.js": null, "a.js": code }, "Publish CANARY");
    commit({ "b.js": "one();\n", "private/b.js": "// CANARY\n" }, "Hide CANARY");
    commit({ "a.js": `${code}more();\n`, "c.js": null, "private/c.js": "// CANARY\n" });
    const texts = await answers(dir, [
      ...["a.js", "b.js", "c.js", "private/b.js"].flatMap((path) =>
        [{}, { line: 1 }, { commit: first }].map((more): Call => ["history", { path, ...more }]),
      ),
      ["search", { pattern: "canary", ignoreCase: true, base: true }],
      ["read_file", { path: "c.js", base: true }],
    ]);
    expect(texts).toHaveLength(14);
    expect(texts.join()).not.toMatch(/CANARY|private\/a|failed/);
    expect(texts[4]).toContain("also changed a never_send file");
  });

  it("says where a shallow clone ends, and blames nothing on that commit", async () => {
    const { dir, git } = shop();
    const clone = scratch();
    git("clone", "--quiet", "--depth=2", `file://${dir}`, clone);
    const [text] = await answers(clone, [["history", { path: "src/pay.js", line: 4 }]]);
    expect(text).toMatch(/^It was already so at .* history ends here/);
  });

  it("is not offered where there is none", async () => {
    const { calls } = await runReview({ script: asking([["history", { path: "src/pay.js" }]]) });
    expect(calls.at(-1)!.toolResults[0]!.text).toContain("not permitted here");
  });
});

describe("installed dependencies", () => {
  function project() {
    const repo = createRepo();
    const goMod = "module shop\n\nrequire (\n\texample.com/Money v1.2.0\n)\n";
    const plan = functions("plan", 3);
    repo.commit({
      ".gitignore": "node_modules\n.venv\nnotes\n",
      "src/pay.js": PAY_BEFORE,
      "go.mod": goMod,
      "private/plan.js": plan,
    });
    repo.commit({ "src/pay.js": PAY_AFTER, "go.mod": `${goMod}require example.com/other v1.0.0\n` });
    const cache = scratch();
    for (const module of ["!money@v1.2.0", "other@v1.0.0"]) {
      mkdirSync(join(cache, "example.com", module), { recursive: true });
      writeFileSync(join(cache, "example.com", module, "a.go"), `package ${module}\n`);
    }
    vi.stubEnv("GOMODCACHE", cache);
    repo.write({
      "node_modules/.pnpm/money@1/node_modules/money/index.js": `export const charge = (n) => Math.abs(n);\n// ${token}\n`,
      "node_modules/.pnpm/money@1/node_modules/money/server.key": "CANARY\n",
      "node_modules/.cache/plan.json": "CANARY\n",
      "node_modules/shop/plan.js": `${plan}// CANARY\n`,
      "node_modules/private/a.js": "CANARY\n",
      ".venv/lib/python3.12/site-packages/money/__init__.py": "def charge(): ...\n",
      "notes/a.js": "CANARY\n",
    });
    const link = (target: string, name: string) => symlinkSync(target, join(repo.dir, "node_modules", name));
    link(".pnpm/money@1/node_modules/money", "money");
    link("../notes", "notes");
    link("private", "alias");
    return repo;
  }

  it("are read, listed and searched", async () => {
    const texts = await answers(project().dir, [
      ["read_file", { path: "node_modules/money/index.js" }],
      ["list_files", { dir: "node_modules" }],
      ["search", { pattern: "math\\.\\w+", regex: true, ignoreCase: true, glob: "node_modules/money/**" }],
      ["search", { pattern: "def charge", glob: "site-packages/money" }],
      ["read_file", { path: "go-modules/example.com/Money/a.go" }],
    ]);
    expect(texts.map((text) => text.split("\n").slice(1, -1))).toEqual([
      ["## node_modules/money/index.js", "1  export const charge = (n) => Math.abs(n);", "2  // [REDACTED]"],
      ["money/", "shop/"],
      ["node_modules/money/index.js:1: export const charge = (n) => Math.abs(n);"],
      ["site-packages/money/__init__.py:1: def charge(): ..."],
      ["## go-modules/example.com/Money/a.go", "1  package !money@v1.2.0"],
    ]);
  });

  it("open no way to ignored, withheld or linked files", async () => {
    const inside = [
      "money/server.key",
      ".cache/plan.json",
      "shop/plan.js",
      "private/a.js",
      "alias/a.js",
      "notes/a.js",
      "../notes/a.js",
    ];
    const texts = await answers(project().dir, [
      ["search", { pattern: "CANARY", glob: "node_modules/**" }],
      ...inside.map((path): Call => ["read_file", { path: `node_modules/${path}` }]),
    ]);
    expect(texts).toEqual([
      "No line holds that literal text.",
      ...inside.map(() => expect.stringContaining("cannot be read")),
    ]);
  });

  it("leave out a Go module that only the change names", async () => {
    const { pr } = await open(project().dir, LAST_COMMIT, { configRef: "HEAD~" });
    expect(await pr.dependencies!.entries("go-modules/example.com")).toEqual(["Money/"]);
  });

  it("stay closed when the context is the changed files", async () => {
    const [text] = await answers(project().dir, [["list_files", { dir: "node_modules" }]], { context: "changed" });
    expect(text).toContain("cannot be read");
  });

  it("can refute a finding", async () => {
    const { pr } = await open(project().dir, LAST_COMMIT);
    const verdict = {
      refuted: true,
      reason: "It takes either sign.",
      file: "node_modules/money/index.js",
      evidence: "Math.abs(n)",
    };
    const { report } = await runReview({ ports: { pr }, script: { review: submitted([draft()]), verdict } });
    expect(report.dropped).toMatchObject([{ cause: "refuted" }]);
  });

  it("make a cached result stale when what was read of them changes", async () => {
    const { dir, write } = project();
    const path = "node_modules/money/index.js";
    const script = asking([
      ["read_file", { path }],
      ["history", { path: "src/pay.js", line: 4 }],
    ]);
    const { request, ports, model } = await stageReview({ script, ports: { store: await storeAt(sqliteAt()) } });
    const callsOfReview = async (taskId: string) => {
      const before = model.calls.length;
      await review({ ...request, taskId }, { ...ports, pr: (await open(dir, LAST_COMMIT)).pr });
      return model.calls.length - before;
    };
    const first = await callsOfReview("first");
    expect(await callsOfReview("same")).toBe(0);
    write({ [path]: "export const charge = (n) => n;\n" });
    expect(await callsOfReview("upgraded")).toBe(first);
  });
});
