// Whole reviews with a scripted model, whose reproductions run on a real engine.
import { execFileSync } from "node:child_process";
import { readdirSync, realpathSync } from "node:fs";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { loadFixture } from "../../src/adapters/fixture/fixture.js";
import { dockerSandbox } from "../../src/adapters/sandbox/index.js";
import { type Engine, lacksDocker, startDocker } from "../support/docker.js";
import { createRepo, scratch } from "../support/git.js";
import { runInProcess } from "../support/in-process.js";
import { type Case, draft, priorOf, runReview, submitted } from "../support/pipeline.js";

/** Fails on every other run. The build cache is all that one run can leave to the next. */
const FLAKY = 'if rmdir "$GOCACHE/flip" 2>/dev/null; then exit 0; fi; mkdir "$GOCACHE/flip"; ';

const PROJECTS = {
  JavaScript: {
    path: "src/pay.js",
    source: (sign: string) => `exports.due = (amount) => {\n  return amount ${sign} 0;\n};\n`,
    others: { "test/pay.test.js": 'require("assert").equal(require("../src/pay.js").due(0), false);\n' },
    testPath: "test/due.test.js",
    test: (condition: string) =>
      `const { due } = require("../src/pay.js");\nrequire("node:test")("due", () => {\n  if (${condition}) throw new Error("5 is not due");\n});\n`,
    command: "node --test test/due.test.js",
    existing: "node --test test/pay.test.js",
    conditions: { true: "!due(5)", always: "true", broken: "due(5" },
  },
  Python: {
    path: "shop/pay.py",
    source: (sign: string) => `def due(amount):\n    return amount ${sign} 0\n`,
    others: {
      "tests/test_pay.py":
        "import unittest\nfrom shop.pay import due\nclass Pay(unittest.TestCase):\n    def test_zero(self):\n        self.assertFalse(due(0))\n",
    },
    testPath: "tests/test_due.py",
    test: (condition: string) =>
      `import unittest\nfrom shop.pay import due\nclass Due(unittest.TestCase):\n    def test_due(self):\n        self.assertFalse(${condition}, "5 is not due")\n`,
    command: "python3 -m unittest tests.test_due.Due.test_due",
    existing: "python3 -m unittest tests.test_pay",
    conditions: { true: "not due(5)", always: "True", broken: "due(5" },
  },
  Go: {
    path: "pay/pay.go",
    source: (sign: string) => `package pay\n\nfunc Due(amount int) bool {\n\treturn amount ${sign} 0\n}\n`,
    others: {
      "go.mod": "module shop\n\ngo 1.19\n",
      "pay/pay_test.go":
        'package pay\n\nimport "testing"\n\nfunc TestZero(t *testing.T) {\n\tif Due(0) {\n\t\tt.Fail()\n\t}\n}\n',
    },
    testPath: "pay/due_test.go",
    test: (condition: string) =>
      `package pay\n\nimport "testing"\n\nfunc TestDue(t *testing.T) {\n\tif ${condition} {\n\t\tt.Fatal("5 is not due")\n\t}\n}\n`,
    command: "go test ./pay -run TestDue",
    existing: "cd pay && go test .",
    conditions: { true: "!Due(5)", always: "true", broken: "Undefined(5)" },
  },
};

type Project = (typeof PROJECTS)[keyof typeof PROJECTS];

describe.skipIf(lacksDocker)("proof on a real engine", () => {
  let engine: Engine;
  let temp: string;

  beforeAll(async () => {
    engine = await startDocker();
    const python = realpathSync("/usr/bin/python3");
    const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();
    await engine.importBase("languages-base", {
      programs: { node: process.execPath, python3: python },
      copies: [python.replace("/bin/", "/lib/"), goRoot],
      without: /\/(testdata|api|misc|test|cmd|\w+_(race|shared|dynlink)|config-3.*)$|_test\.go$/,
    });
    const container = await engine.docker("create", "languages-base", "true");
    await engine.docker("commit", "--change", `ENV PATH=${goRoot}/bin:/usr/bin:/bin`, container, "languages");
    await engine.docker("rm", container);
  });
  afterAll(() => engine?.stop());

  beforeEach(() => {
    temp = scratch();
    vi.stubEnv("TMPDIR", temp);
  });
  afterEach(async () => {
    vi.unstubAllEnvs();
    const volumes = (await engine.docker("volume", "ls", "--quiet")).split("\n");
    const stray = volumes.filter((name) => name !== "" && !name.startsWith("inquest-setup-"));
    expect([await engine.containers(), stray, readdirSync(temp)]).toEqual([[], [], []]);
  });

  const onEngine = (given: Case) =>
    runReview({
      ...given,
      options: { allow_execution: true, sandbox_timeout_seconds: 120, ...given.options },
      ports: {
        sandbox: dockerSandbox({ image: "languages", env: engine.env, progress: given.ports?.progress }),
        ...given.ports,
      },
    });

  const submission = (project: Project, condition: string, command = project.command) => ({
    files: [{ path: project.testPath, content: project.test(condition) }],
    command,
    expect: "5 is not due",
  });

  /** The change turns `>` into `<`. The model finds that, and offers these reproductions in turn. */
  async function reviewOf(project: Project, attempts: object[], given: Case = {}) {
    const { path, source, others } = project;
    const evidence = source("<")
      .split("\n")
      .find((line) => line.includes("<"))!;
    const finding = draft({ file: path, evidence, replacement: evidence.replace("<", ">") });
    const left = [...attempts];
    const reviewed = await onEngine({
      ...given,
      base: { ...others, [path]: source(">"), ...given.base },
      head: { ...others, [path]: source("<"), ...given.head },
      script: { review: submitted([finding]), proof: () => left.shift() },
    });
    const told = reviewed.calls.findLast(({ stage }) => stage === "proof")?.instruction;
    return { ...reviewed, told, proof: reviewed.report.generalFindings[0]?.proof };
  }

  describe.each(Object.entries(PROJECTS))("in %s", (_, project) => {
    const { conditions, command, path } = project;

    it("refuses a test that always fails and one that does not compile, then takes a true one and its fix", async () => {
      const attempts = [conditions.always, conditions.broken, conditions.true].map((it) => submission(project, it));
      const { proof, told, stages } = await reviewOf(project, attempts);
      expect(told).toMatch(/fails in the same way without the change[^]*did not build, or lacks a module/);
      expect(proof).toMatchObject({
        status: "reproduced",
        passesOn: "base",
        output: expect.stringContaining("5 is not due"),
        fixVerified: true,
        existingTests: [project.existing],
      });
      expect(stages).not.toContain("verdict");
    });

    it("refuses a flaky test, and one that edits the source even if it puts it back", async () => {
      // The policy would deny a command that names the file.
      const file = path.replace("pay.", "pa?.");
      const edit = `sed -i 's/amount/sum/' ${file}; ${command}; code=$?; sed -i 's/sum/amount/' ${file}; exit $code`;
      const attempts = [FLAKY + command, edit].map((line) => submission(project, conditions.true, line));
      const { proof, told } = await reviewOf(project, attempts);
      expect(told).toContain("The test is flaky");
      expect(proof).toMatchObject({ status: "not_reproduced", reason: expect.stringContaining(`changed ${path}`) });
    });
  });

  const js = PROJECTS.JavaScript;
  const script = (content: string) => ({ ...submission(js, ""), files: [{ path: js.testPath, content }] });
  const FAIL = 'throw new Error("5 is not due");\n';

  it("refuses a copy of the code, a reading of its text, and another sign of the side", async () => {
    const attempts = [
      script(`const due = (amount) => amount < 0;\nif (!due(5)) ${FAIL}`),
      script(`const file = "src/" + "pay.js";\nif (require("fs").readFileSync(file, "utf8").includes("< 0")) ${FAIL}`),
      script(`require("../src/pay.js");\nif (require("fs").existsSync("NEWS.md")) ${FAIL}`),
    ];
    const { proof, told } = await reviewOf(js, attempts, { head: { "NEWS.md": "Payment changed.\n" } });
    expect(told).toMatch(/fails in the same way without the change[^]*does not run src\/pay.js/);
    expect(proof).toMatchObject({ status: "not_reproduced", reason: expect.stringContaining("is undone") });
  });

  it("runs sandbox_setup once for a lock file, and its packages lead to each side's own source", async () => {
    const sandbox_setup =
      "mkdir -p node_modules/five node_modules/@shop && echo 'module.exports = 5' >node_modules/five/index.js && ln -s ../../src node_modules/@shop/core";
    const test = script(
      `require("fs").mkdirSync("node_modules/.cache");\nif (!require("@shop/core/pay.js").due(require("five"))) ${FAIL}`,
    );
    const progress = vi.fn();
    const reviewWith = async (lock: string, attempts: object[]) => {
      const files = { "package-lock.json": lock };
      const given = { base: files, head: files, options: { sandbox_setup }, ports: { progress } };
      const { proof } = await reviewOf(js, attempts, given);
      return [proof?.status, progress.mock.calls.filter(([line]) => line === "Running sandbox_setup").length];
    };
    expect(await reviewWith("{}", [])).toEqual(["not_tried", 1]);
    expect(await reviewWith("{}", [test])).toEqual(["reproduced", 1]);
    expect(await reviewWith("{ }", [])).toEqual(["not_tried", 2]);
  });

  it("gives the set-up no host variable, and goes on without proof when it fails", async () => {
    vi.stubEnv("CANARY", "from the host");
    const volumes = await engine.docker("volume", "ls", "--quiet");
    const options = { sandbox_setup: 'echo "user $(id -u), canary [$CANARY]"; exit 3' };
    const { report, stages } = await reviewOf(js, [], { options });
    expect([report.status, stages.includes("proof"), stages.includes("verdict")]).toEqual(["complete", false, true]);
    expect(report.notices).toMatchObject([
      { code: "SANDBOX_SETUP_FAILED", message: expect.stringContaining("exit code 3 (user 65534, canary [])") },
    ]);
    expect(await engine.docker("volume", "ls", "--quiet")).toBe(volumes);
  });

  it("holds a test to the sandbox's limits, and cleans up when the review is cancelled during one", async () => {
    const cancel = new AbortController();
    const probe = "id -u; ls /sys/class/net; touch /new /src/new; echo 5 is not due >&2; exit 126";
    const attempts = [probe, "sleep 100"].map((line) => submission(js, "true", line));
    const reviewing = reviewOf(js, attempts, { ports: { signal: cancel.signal } });
    await vi.waitFor(async () => expect(await engine.docker("ps", "--no-trunc")).toContain("sleep 100"), {
      timeout: 60_000,
      interval: 200,
    });
    cancel.abort();
    const { told } = await reviewing;
    expect(told).toMatch(/65534\nlo\n.*\/new: Read-only file system\n.*\/src\/new: Read-only file system/);
  });

  it("reproduces the fixture's finding, and sees from the same test that a push fixed it", async () => {
    const { pr, answers } = loadFixture("reproduced");
    const script = { review: answers.review as Record<string, unknown>, proof: answers.proof!.submission };
    const { report } = await onEngine({ script, ports: { pr } });
    const [finding] = report.generalFindings;
    expect(finding?.proof).toMatchObject({ status: "reproduced", fixVerified: true });
    expect(finding?.proof?.output).toContain(answers.proof!.output.split("\n")[1]!.trim());

    const pages = (body: string) => `export const paginate = (items, size) => ${body};\n`;
    const manifest = { "package.json": '{"type": "module"}' };
    const pushed = await onEngine({
      base: { ...manifest, "src/pages.js": pages("[]") },
      head: { ...manifest, "src/pages.js": pages("[items.slice(0, size), items.slice(size)]") },
      headSha: "b".repeat(40),
      request: { prior: priorOf(report) },
    });
    expect(pushed.report.generalFindings).toMatchObject([{ state: "fixed" }]);
    expect(pushed.stages).not.toContain("verdict");
  });

  it("doctor tries sandbox_setup", async () => {
    vi.unstubAllEnvs();
    const repo = createRepo();
    repo.commit({ "install.sh": "echo no registry; exit 1\n" });
    const doctor = async () => {
      const args = ["doctor", "--sandbox-image", "languages", "--sandbox-setup", "sh ./install.sh"];
      return (await runInProcess("cli.js", args, { cwd: repo.dir, env: { ...engine.env, TMPDIR: temp } })).stdout;
    };
    expect(await doctor()).toMatch(/^fail +setup +SANDBOX_SETUP_FAILED.*no registry/m);
    repo.write({ "install.sh": "true\n" });
    expect(await doctor()).toMatch(/^ok +setup +sandbox_setup works/m);
  });
});
