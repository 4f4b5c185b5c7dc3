import { describe, expect, it } from "vitest";
import { check, reviewChecking } from "./checks.js";

const files = {
  ".env": "A=1\n",
  "private/plan.txt": "plan\n",
  "app/[id]/$page é.js": "1;\n",
  "@types/a.js": "1;\n",
  "a;b.js": "1;\n",
  "-rf.js": "1;\n",
};

describe("the policy", () => {
  const cases: [object, string, string][] = [
    [check("lint.sh"), "allow", "static"],
    [check(" Scripts/LINT ", ["./...", "tests/a.py::test_b[1]"], { skill: "Shop", env: {} }), "allow", "static"],
    [check("parse", ["./src/pay.js", "app/[id]/$page é.js", "@types/a.js"]), "allow", "static"],
    [check("syntax.sh", ["src/pay.js"], { skill: "code-review" }), "deny", "script"],
    [check("README.md"), "deny", "script"],
    [check("../../../../src/pay.js"), "deny", "script"],
    [check("sh", ["-c", "id"]), "deny", "script"],
    [check("test.sh"), "needs_human_review", "execution"],
    [check("test.sh", ["/etc"]), "deny", "paths"],
    [check("lint.sh", [], { env: { PATH: "." } }), "deny", "environment"],
    [check("lint.sh", ["NODE_OPTIONS=x"]), "deny", "environment"],
    [check("lint.sh", ["src/../../x"]), "deny", "paths"],
    [check("lint.sh", [".env"]), "deny", "paths"],
    [check("lint.sh", [".git/config"]), "deny", "paths"],
    [check("lint.sh", ["private/plan.txt::name"]), "deny", "paths"],
    [check("parse.py", ["src/absent.js"]), "deny", "paths"],
    [check("parse.py", ["a;b.js"]), "needs_human_review", "paths"],
    [check("parse.py"), "deny", "arguments"],
    [check("parse.py", ["-rf.js"]), "deny", "arguments"],
    ...["--require=x", "@options", "a; id", "$(id)", "a\nb", "", "x".repeat(301)].map(
      (arg): [object, string, string] => [check("lint.sh", [arg]), "deny", "arguments"],
    ),
    [check("lint.sh", Array(51).fill("a")), "deny", "arguments"],
  ];

  it("judges script, arguments, paths and environment, records each decision and runs only what it allows", async () => {
    const { report, jobs, answers } = await reviewChecking(
      cases.map(([input]) => input),
      { files, options: { never_send: "private/" } },
    );
    expect(report.filterDecisions.map(({ decision, rule }, index) => [cases[index]![0], decision, rule])).toEqual(
      cases,
    );
    expect(jobs.map(({ command }) => command)).toEqual([
      ["/skill/scripts/lint.sh"],
      ["/skill/scripts/lint.sh", "./...", "tests/a.py::test_b[1]"],
      ["python3", "/skill/scripts/parse.py", "./src/pay.js", "app/[id]/$page é.js", "@types/a.js"],
    ]);
    expect(answers[4]).toBe("Denied. There is no such script. shop has: lint.sh, parse.py, test.sh.");
    expect(report.humanReview).toEqual([
      { reason: expect.stringMatching(/`shop\/test.sh` was asked for and not run.*allow_execution is off/) },
      { file: "a;b.js", reason: expect.stringContaining("shell syntax") },
    ]);
  });

  it.each([
    [{ allow_execution: true }, false, "allow", "execution"],
    [{ allow_execution: true }, true, "deny", "fork"],
    [{ allow_execution: true, role: "security" }, false, "deny", "role"],
    [{}, false, "needs_human_review", "execution"],
  ])(
    "with %j and fork %j, says %s to execution, and lists only what can run",
    async (options, fork, decision, rule) => {
      const { report, jobs, calls } = await reviewChecking([check("test.sh")], { options, request: { fork } });
      const allowed = decision === "allow";
      expect([report.filterDecisions, jobs.length]).toMatchObject([[{ decision, rule }], Number(allowed)]);
      expect(calls[0]!.text).toContain(`- lint.sh [WORD] Lints.\n- parse.py\n${allowed ? "- test.sh\n" : ""}</skill>`);
    },
  );

  it("stops at max_sandbox_runs, which a repeated call does not use up", async () => {
    const inputs = ["a", "a", "b", "c", "a"].map((word) => check("lint.sh", [word]));
    const { report, jobs, answers } = await reviewChecking(inputs, { options: { max_sandbox_runs: 2 } });
    expect(report.filterDecisions.map(({ rule }) => rule)).toEqual(["static", "static", "budget"]);
    expect([jobs.length, answers.at(-1)]).toEqual([2, "The check passed."]);
  });

  it("gives a check its time-out, but never more than half of the time that the run has left", async () => {
    const secondsWith = async (options: Record<string, unknown>) =>
      (await reviewChecking([check("lint.sh")], { options })).jobs[0]!.timeoutSeconds;
    expect(await secondsWith({})).toBe(30);
    expect(await secondsWith({ sandbox_timeout_seconds: 3600, timeout_minutes: 10 })).toBeLessThanOrEqual(255);
  });

  it.each([
    ["no sandbox", { ports: { sandbox: undefined } }],
    ["no runs", { options: { max_sandbox_runs: 0 } }],
  ])("costs no token with %s", async (_, given) => {
    const { calls } = await reviewChecking([], given);
    expect(JSON.stringify(calls.map(({ body }) => body))).not.toContain("run_check");
  });
});
