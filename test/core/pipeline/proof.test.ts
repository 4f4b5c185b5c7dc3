// The prove step, on a sandbox that runs nothing. test/integration/proof.test.ts runs real tests.
import { describe, expect, it } from "vitest";
import { InquestError, renderReport, type Sandbox, type TestJob, type TestResult } from "../../../src/core/index.js";
import type { Finding, Project, SandboxFile } from "../../../src/core/index.js";
import { estimate, resolveOptions, systemClock } from "../../../src/core/index.js";
import { findingSchema } from "../../../src/core/domain/report/finding.js";
import { dataOf } from "../../../src/core/pull-request/reconcile/marker.js";
import { encodeFinding } from "../../../src/core/pull-request/reconcile/state.js";
import { commandsFor } from "../../../src/core/steps/prove/fix.js";
import { renderFix } from "../../../src/core/render/responses.js";
import { suggestFix } from "../../../src/core/steps/respond/fix.js";
import { prepareResponse } from "../../../src/core/steps/respond/remark.js";
import { CAPABILITIES } from "../../../src/adapters/forge/github/forge.js";
import { httpError } from "../../support/model-server.js";
import { type Case, draft, PAY_AFTER, PAY_BEFORE, priorOf, runReview, stageReview } from "../../support/pipeline.js";
import { submitted } from "../../support/pipeline.js";
import { sqliteAt, storeAt } from "../../support/store/open.js";

const TEST = {
  files: [{ path: "test/charge.test.js", content: 'assert(charged(5), "5 was not charged");\n' }],
  command: "node --test test/charge.test.js",
  expect: "5 was not charged",
};
const GOOD = "  if (amount > 0) charge(amount);";
const FILES = { "test/pay.test.js": "pay();\n", "src/total.js": "export const total = (order) => order.sum;\r\n" };

const exited = (code: number, output = "") => ({ ending: { kind: "exited" as const, code }, output });
const FAILS = exited(1, "Error: 5 was not charged\n    at /tmp/src/test/charge.test.js:1\n");

type Result = (job: TestJob, pay: string) => Partial<TestResult> | undefined;

/** By default the reproduction fails wherever src/pay.js has the wrong sign, and the existing tests pass. */
function standIn(result?: Result) {
  const jobs: TestJob[] = [];
  const sides = { head: [] as SandboxFile[], base: [] as SandboxFile[] };
  const state = { opened: 0, closed: 0 };
  const run = async (job: TestJob) => {
    jobs.push(job);
    const pay = [...job.files, ...sides[job.side]].find(({ path }) => path === "src/pay.js")?.text ?? "";
    const fails = job.command === TEST.command && pay.includes("< 0");
    const usual = pay.includes("breaks the file") ? exited(1, "SyntaxError") : fails ? FAILS : exited(0, "ok");
    return { ...usual, durationMs: 1, ...result?.(job, pay) };
  };
  const sandbox: Sandbox = {
    run: () => Promise.reject(new Error("no check was expected")),
    async open(project: Project) {
      state.opened++;
      for (const side of ["head", "base"] as const) for await (const file of project[side]) sides[side].push(file);
      return { run, close: async () => void state.closed++ };
    },
  };
  return { sandbox, jobs, sides, state };
}

interface Proving extends Case {
  drafts?: object[];
  test?: object;
  result?: Result;
}

function caseOf({ drafts = [draft()], test = TEST, ...given }: Proving, sandbox: Sandbox): Case {
  return {
    ...given,
    base: { ...FILES, "src/pay.js": PAY_BEFORE, ...given.base },
    head: { ...FILES, "src/pay.js": PAY_AFTER, ...given.head },
    script: { review: submitted(drafts), proof: { ...test }, ...given.script },
    options: { allow_execution: true, ...given.options },
    ports: { sandbox, ...given.ports },
  };
}

async function proving(given: Proving = {}) {
  const bench = standIn(given.result);
  const reviewed = await runReview(caseOf(given, bench.sandbox));
  const [finding] = reviewed.report.generalFindings;
  expect(bench.state.closed).toBe(bench.state.opened);
  return { ...reviewed, ...bench, finding, proof: finding?.proof };
}

const other = (fields: object = {}) =>
  draft({ line: 2, evidence: "const amount = total(order);", title: "The total is unchecked", ...fields });

describe("a reproduced finding", () => {
  it("needs no refuter, stops being a doubt, and has every run on record", async () => {
    const { report, proof, stages } = await proving({ drafts: [draft({ confidence: 0.4, severity: "minor" })] });
    expect(proof).toMatchObject({ ...TEST, status: "reproduced", passesOn: "base", fixVerified: false });
    expect(proof?.output).toBe("Error: 5 was not charged\n    at test/charge.test.js:1");
    expect([report.warnings, stages.includes("verdict")]).toEqual([[], false]);
    expect(report.sandboxRuns.map(({ script }) => script)).toEqual(["head", "head", "base", "base", "broken-file"]);
    expect(report.filterDecisions).toMatchObject([{ decision: "allow" }]);
  });

  it("comes before a graver one that is not, and a sure minor one gets no attempt", async () => {
    const minor = other({ line: 4, evidence: "return amount;", title: "Odd result", severity: "minor" });
    const { report } = await proving({
      drafts: [other({ severity: "blocker" }), draft(), minor],
      script: { proof: ({ instruction }) => (instruction.includes("Only negative") ? TEST : { reason: "No way." }) },
    });
    expect(report.generalFindings.map(({ proof }) => proof?.status)).toEqual(["reproduced", "not_tried", undefined]);
  });

  it.each(["terminal", "markdown", "html", "sarif", "json"] as const)(
    "shows its test as text in %s",
    async (format) => {
      const content = `${TEST.files[0]!.content}// \`\`\`\n// </details><script>\u001b[2J\n::error::x\n`;
      const { report } = await proving({ test: { ...TEST, files: [{ ...TEST.files[0], content }] } });
      const text = renderReport(report, format, { color: false, width: 100 });
      for (const part of [/reproduced/i, "assert", TEST.command, "Error: 5 was not charged"])
        expect(text).toMatch(part);
      expect(text).not.toContain("\u001b");
      expect(text).not.toMatch(/^\s*::error/m);
      if (format === "html") expect(text).not.toContain("</details><script>");
    },
  );
});

describe("what is no proof", () => {
  const onHead = (result: Partial<TestResult>) => (job: TestJob) => (job.side === "head" ? result : undefined);
  const printing = (output: string) => onHead(exited(1, `${output}\n5 was not charged`));

  it.each<[string, Result]>([
    ["passed", () => exited(0)],
    ["timed out", onHead({ ending: { kind: "timed_out" } })],
    ["lacks something", onHead(exited(127, "5 was not charged"))],
    ["without printing", onHead(exited(1, "TypeError"))],
    ["without printing", onHead(exited(1, `> 1 | ${TEST.files[0]!.content}TypeError`))],
    ["did not build", printing("Error: Cannot find module 'left-pad'")],
    ["did not build", printing("E   ImportError: cannot import name 'due' from 'pay'")],
    ["did not build", printing("FAIL\tshop/pay [build failed]")],
    ["did not build", printing("src/pay.ts(3,1): error TS2304: Cannot find name")],
    ["changed src/pay.js", () => ({ edited: "src/pay.js" })],
    ["the same way without the change", () => FAILS],
    ["Without the change, the test timed out", (job) => (job.side === "base" ? { ending: { kind: "timed_out" } } : {})],
    ["must pass with a fix", (job) => (job.side === "base" ? exited(1, "pay is not a function") : {})],
    ["does not run src/pay.js", (job) => (job.side === "base" ? exited(0) : {})],
  ])("%s", async (reason, result) => {
    const { proof, calls } = await proving({ result });
    expect(proof).toMatchObject({ status: "not_reproduced", reason: expect.stringContaining(reason) });
    const told = (stage: string) => calls.filter((call) => call.stage === stage).map(({ instruction }) => instruction);
    expect(told("proof").map((text) => text.includes(reason))).toEqual([false, true, true]);
    expect(told("verdict")).toEqual([expect.stringContaining(reason)]);
  });

  it("is not a SyntaxError that the defect throws at run time", async () => {
    const output = "SyntaxError: 5 was not charged is not valid JSON\n    at JSON.parse (<anonymous>)";
    expect((await proving({ result: onHead(exited(1, output)) })).proof?.status).toBe("reproduced");
  });

  const file = (path: string, content = "1;\n") => ({ files: [{ path, content }] });

  it.each([
    ["paths", file("src/pay.js")],
    ["paths", file("./SRC/Pay.js")],
    ["paths", file("src/pay.js/x.js")],
    ["paths", file("src/pay.ts")],
    ["paths", file("src/pay/index.js")],
    ["paths", file("node_modules/pay/index.js")],
    ["paths", file("../x.test.js")],
    ["paths", file("/etc/x.test.js")],
    ["paths", file(".git/hooks/x")],
    ["size", file("test/x.js", "x".repeat(9000))],
    ["size", { expect: " " }],
    ["size", { command: "a\nb" }],
    ["source", { command: "grep '< 0' src/pay.js" }],
    ["source", file("test/x.js", 'readFileSync("src/pay.js")')],
  ])("the %s rule denies %j, and nothing runs", async (rule, fields) => {
    const { report, proof, jobs } = await proving({ test: { ...TEST, ...fields } });
    expect([proof?.status, jobs]).toEqual(["not_reproduced", []]);
    expect(report.filterDecisions[0]).toMatchObject({ decision: "deny", rule });
  });
});

describe("a fix", () => {
  const suggesting = (replacement: string) => [draft({ evidence: "  if (amount < 0) charge(amount);", replacement })];
  const existing = "node --test test/pay.test.js";
  const newCode: Result = (job) => (job.side === "base" ? exited(1, "pay is not a function") : undefined);
  const breaks: Result = (job, pay) => (job.command === existing && pay.includes("> 0") ? exited(1) : undefined);
  const fix = [
    { path: "src/pay.js", old: "< 0", new: "> 0" },
    { path: "src/total.js", old: "order.sum;\n", new: "\n  order.sum ?? 0;\n" },
  ];

  it("is verified by the reproduction and the nearest tests", async () => {
    expect((await proving({ drafts: suggesting(GOOD) })).finding).toMatchObject({
      replacement: GOOD,
      proof: { fixVerified: true, existingTests: [existing] },
    });
  });

  it("is not put to a file that only helps tests", async () => {
    const files = { "src/test_utils.js": "1;\n", "test/fixtures/pay.js": "1;\n" };
    expect((await proving({ drafts: suggesting(GOOD), base: files, head: files })).proof?.existingTests).toEqual([
      existing,
    ]);
  });

  it("may span files, takes the place of a suggestion that does not work, and is shown as a patch", async () => {
    const drafts = suggesting("  if (amount < 0) charge(-amount);");
    const { finding, report, jobs } = await proving({ drafts, test: { ...TEST, fix } });
    expect([finding?.replacement, finding?.proof?.fixVerified]).toEqual([undefined, true]);
    expect(jobs.find(({ command }) => command === existing)?.files[1]?.text).toMatch(
      /=> \r\n {2}order.sum \?\? 0;\r\n$/,
    );
    expect(renderReport(report, "markdown")).toContain(
      `--- a/src/pay.js\n+++ b/src/pay.js\n@@ -3,1 +3,1 @@\n-${GOOD.replace(">", "<")}\n+${GOOD}\n--- a/src/total.js`,
    );
  });

  it("is not offered if it breaks an existing test", async () => {
    const { finding, proof } = await proving({ drafts: suggesting(GOOD), result: breaks });
    expect([finding?.replacement, proof?.status, proof?.fixVerified]).toEqual([undefined, "reproduced", false]);
  });

  it("is offered untested if the existing test fails without it too", async () => {
    const result: Result = ({ command }) => (command === existing ? exited(1) : undefined);
    const { finding, proof } = await proving({ drafts: suggesting(GOOD), result });
    expect([finding?.replacement, proof?.fixVerified]).toEqual([GOOD, false]);
  });

  it("proves new code, unless the existing tests want the behaviour that it removes", async () => {
    const test = { ...TEST, fix };
    expect((await proving({ test, result: newCode })).proof).toMatchObject({ status: "reproduced", passesOn: "fix" });
    const { proof } = await proving({ test, result: (job, pay) => newCode(job, pay) ?? breaks(job, pay) });
    expect(proof).toMatchObject({ status: "not_reproduced", reason: expect.stringContaining("breaks") });
  });

  it.each([
    ["exactly once", { path: "src/pay.js", old: "amount", new: "sum" }],
    ["may not change the test file", { path: "test/pay.test.js", old: "pay();", new: "" }],
  ])("is not tried, and says: %s", async (reason, edit) => {
    const { proof } = await proving({ test: { ...TEST, fix: [edit] } });
    expect(proof).toMatchObject({ status: "reproduced", fixVerified: false, reason: expect.stringContaining(reason) });
  });

  it.each([
    ["pytest -q a/test_x.py::test_one -k one", "a/test_x.py", "a/test_y.py", "pytest -q a/test_y.py"],
    ["cd a && jest t/x.test.js -t 'o n e' -i", "a/t/x.test.js", "a/t/y.test.js", "cd a && jest t/y.test.js -i"],
    ["npm test", "t/x.test.js", "t/y.test.js", "npm test"],
  ])("is tested as `%s` is run", (command, path, target, expected) => {
    expect(commandsFor([target], { ...TEST, command, files: [{ path, content: "" }] })).toEqual([expected]);
  });
});

describe("safety", () => {
  it.each([
    ["proof is off", { options: { proof: "off" } }],
    ["execution is not allowed", { options: { allow_execution: false } }],
    ["the change is a fork's", { request: { fork: true } }],
    ["the role may not execute", { options: { role: "security" } }],
  ])("nothing runs, and no call hears of proof, when %s", async (_, given) => {
    const { calls, state, proof } = await proving(given);
    expect([state.opened, proof]).toEqual([0, undefined]);
    expect(JSON.stringify(calls.map(({ body }) => body))).not.toContain("submit_proof");
  });

  it("the copies lack withheld files and secrets, and the output is redacted", async () => {
    const token = ["ghp", "aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0iL3oR5"].join("_");
    const files = { ".env": "A=1\n", "private/a.js": "1;\n", "src/api.js": `const token = "${token}";\n` };
    const { sides, report, sent } = await proving({
      ...{ base: files, head: files, options: { never_send: "private/" } },
      result: () => exited(1, `printed ${token}`),
    });
    expect(sides.base.map(({ path }) => path)).toEqual([
      "src/api.js",
      "src/pay.js",
      "src/total.js",
      "test/pay.test.js",
    ]);
    expect(JSON.stringify([sides, report, sent])).not.toContain(token);
  });

  it("without Docker the review goes on, asks for no test, and says why once", async () => {
    const open = () => Promise.reject(new InquestError("SANDBOX_UNAVAILABLE", "no engine answers.", "Start Docker."));
    const { report, stages } = await proving({ drafts: [draft(), other()], ports: { sandbox: { run: open, open } } });
    expect([report.status, stages.includes("proof"), stages.includes("verdict")]).toEqual(["complete", false, true]);
    expect(report.generalFindings.map(({ proof }) => proof?.status)).toEqual(["not_tried", "not_tried"]);
    expect(report.notices).toMatchObject([{ code: "SANDBOX_UNAVAILABLE" }]);
  });

  it("a failed call costs only the proof", async () => {
    const { report, proof } = await proving({ script: { proof: httpError(400) } });
    expect([report.status, proof?.status]).toEqual(["complete", "not_tried"]);
    expect(report.notices).toMatchObject([{ code: "PROOF_INCOMPLETE" }]);
  });

  it("proof stops at its share of the time, and leaves the rest to the investigation", async () => {
    let skipped = 0;
    const clock = { ...systemClock, now: () => Date.now() + skipped };
    const { report, jobs, stages } = await proving({ ports: { clock }, result: () => void (skipped += 6 * 60_000) });
    expect([jobs.length, stages.at(-1), report.status]).toEqual([2, "verdict", "complete"]);
    expect(report.notices).toMatchObject([{ message: expect.stringContaining("timeout_minutes") }]);
  });

  it("the estimate counts it", async () => {
    const tokens = async (proof: string) => {
      const { request, ports } = await stageReview(caseOf({ options: { proof } }, standIn().sandbox));
      return (await estimate(request, ports)).totalTokens;
    };
    expect(await tokens("auto")).toBeGreaterThan(await tokens("off"));
  });
});

describe("the cache", () => {
  it("gives a proof back only for the same two trees", async () => {
    const store = await storeAt(sqliteAt());
    const options = resolveOptions({ allow_execution: true, disable_rules: "tests" });
    const reviewOn = async (revision: string) => {
      const { ports } = await stageReview(caseOf({}, standIn().sandbox));
      const pr = { ...ports.pr, base: { ...ports.pr.base, revision } };
      const { stages, proof } = await proving({
        request: { taskId: crypto.randomUUID(), options },
        ports: { store, pr },
      });
      return [stages.includes("proof"), proof?.status];
    };
    expect(await reviewOn("one")).toEqual([true, "reproduced"]);
    expect(await reviewOn("one")).toEqual([false, "reproduced"]);
    expect(await reviewOn("two")).toEqual([true, "reproduced"]);
  });
});

describe("after a push", () => {
  /** As the finding comes back from its comment's marker. */
  const stored = (finding: Finding) => dataOf(encodeFinding(finding) ?? "", findingSchema)!;

  async function pushing(pay: string, given: Proving = {}, change = (finding: Finding) => finding) {
    const { report, finding } = await proving({ headSha: "a".repeat(40) });
    const prior = { ...priorOf(report), findings: [stored(change(finding!))] };
    return proving({ drafts: [], head: { "src/pay.js": pay }, headSha: "b".repeat(40), request: { prior }, ...given });
  }

  it.each([
    ["fixed", PAY_AFTER.replace("< 0", ">= 1")],
    ["open", PAY_AFTER.replace("amount < 0", "+amount < 0")],
  ])("the stored test says that the finding is %s, and no refuter is asked", async (state, pay) => {
    const { finding, stages } = await pushing(pay);
    expect([finding?.state, stages.includes("verdict")]).toEqual([state, false]);
  });

  it.each<[string, Result]>([
    ["no longer builds", () => exited(1, "Error: Cannot find module './pay.js'")],
    ["no longer runs the file", () => exited(0)],
  ])("the model decides when the test %s", async (_, result) => {
    const { finding, stages } = await pushing(`${PAY_AFTER}\nlog();\n`, { result });
    expect([finding?.state, stages.includes("verdict")]).toEqual(["open", true]);
  });

  it("the model decides when the test did not fit in the marker", async () => {
    const noise = Array.from({ length: 4000 }, (_, index) => Math.sin(index).toString(36).slice(4, 10)).join("");
    const { stages, jobs } = await pushing(`${PAY_AFTER}\nlog();\n`, {}, (it) => ({ ...it, description: noise }));
    expect([stages.includes("verdict"), jobs]).toEqual([true, []]);
  });
});

describe("a fix that is asked for in a thread", () => {
  async function replyWith(replacement: string, options = {}) {
    const { report } = await runReview({ script: { review: submitted([draft({ severity: "minor" })]) } });
    const finding = report.generalFindings[0]!;
    const { sandbox, state } = standIn();
    const script = { fix: { explanation: "Turn it round.", replacement } };
    const { request, ports } = await stageReview(caseOf({ script, options }, sandbox));
    const place = { path: finding.file, side: finding.side, lines: finding.anchor };
    const remark = { author: "maintainer", body: "", finding, place, thread: [] };
    const fix = await suggestFix(await prepareResponse(request, ports, remark));
    expect(state.closed).toBe(state.opened);
    return renderFix(fix, place, CAPABILITIES);
  }

  it("is tested, even for a minor finding", async () => {
    const reply = await replyWith(GOOD);
    expect(reply).toContain(`\`\`\`suggestion\n${GOOD}\n\`\`\`\n\n✅ **Tested.**`);
    expect(reply).toContain(TEST.command);
  });

  it("is not offered when the test still fails with it", async () => {
    const reply = await replyWith("  if (amount < 0) charge(-amount);");
    expect([reply.includes("failed a test"), reply.includes("```suggestion")]).toEqual([true, false]);
  });

  it("makes no claim of a test where proof is off", async () => {
    expect(await replyWith(GOOD, { proof: "off" })).toMatch(/```suggestion\n.*\n```$/);
  });
});
