// The built command line, the shipped Dockerfile and the bundled scripts, on a real engine.
import { chmodSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { bundle } from "../../scripts/bundle.js";
import { loadFixture } from "../../src/adapters/fixture/fixture.js";
import type { Report } from "../../src/core/index.js";
import { type Engine, lacksDocker, startDocker } from "../support/docker.js";
import { createRepo, type Edits, scratch } from "../support/git.js";
import { startModelServer, toolCalls } from "../support/model-server.js";
import { start } from "../support/product.js";

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const BASE_IMAGE = /^ARG BASE_IMAGE=(.+)$/m.exec(read("sandbox/Dockerfile"))![1]!;

const probe = (script: string) => ({
  ".github/skills/probe/SKILL.md": "---\ndescription: A probe.\n---\n",
  ".github/skills/probe/scripts/run.sh": `# inquest: static\n${script}\n`,
});

describe.skipIf(lacksDocker)("with Docker", () => {
  let engine: Engine;
  let home: string;

  beforeAll(async () => {
    home = mkdtempSync(join(tmpdir(), "inquest-bundle-"));
    vi.stubEnv("INQUEST_TEST_DIST", join(home, "dist"));
    [engine] = await Promise.all([startDocker(), bundle(join(home, "dist"))]);
    // It stands in for the default base, so that the product builds its own image and pulls nothing.
    const python = realpathSync("/usr/bin/python3");
    await engine.importBase(BASE_IMAGE, {
      programs: {
        node: process.execPath,
        python3: python,
        sh: "/bin/dash",
        bash: "/bin/bash",
        timeout: "/usr/bin/timeout",
      },
      copies: [python.replace("/bin/", "/lib/")],
    });
  });
  afterAll(async () => {
    await engine?.stop();
    rmSync(home, { recursive: true });
  });
  afterEach(async () => expect(await engine.containers()).toEqual([]));

  function launch(args: string[], files: Edits = {}, env = {}) {
    const repo = createRepo();
    repo.commit({ "README.md": "A shop.\n", ...files });
    const temp = scratch();
    const all = { ...engine.env, TMPDIR: temp, INQUEST_STORE: "none", ...env };
    return { temp, ...start("cli.js", args, { cwd: repo.dir, env: all }) };
  }
  const inquest = (...args: Parameters<typeof launch>) => launch(...args).done;
  const isRunning = () =>
    vi.waitFor(async () => expect(await engine.docker("ps", "--quiet")).not.toBe(""), { timeout: 60_000 });

  it("the image is built on first use, and doctor says so before and after", async () => {
    expect((await inquest(["doctor"])).stdout).toMatch(/^ok +docker +Docker .* The first check will build inquest-/m);
    const first = await inquest(["check", "probe", "run"], probe("id -u"));
    expect([first.code, first.stdout, first.stderr]).toEqual([0, "65534\n", expect.stringContaining("Building")]);
    expect((await inquest(["check", "probe", "run"], probe("true"))).stderr).not.toContain("Building");
    expect((await inquest(["doctor"])).stdout).toMatch(/^ok +docker +Docker .* It has inquest-/m);
  });

  it("the Dockerfile takes another base, and sandbox_image uses the result", async () => {
    await engine.importBase("plain");
    const folder = join(import.meta.dirname, "../../sandbox");
    await engine.docker("build", "--build-arg", "BASE_IMAGE=plain", "--tag", "own", folder);
    const run = await inquest(["check", "code-review", "syntax", "a.py", "--sandbox-image", "own"], { "a.py": "1\n" });
    expect([run.code, run.stdout]).toEqual([3, "not checked a.py: the image has no python3\n"]);
  });

  it("the source has its links, modes and binary files, and no .git, sensitive or withheld file", async () => {
    const files = {
      ".env": "A=1\n",
      "deploy/id_rsa": "key\n",
      "private/plan.txt": "plan\n",
      "bin/go": "echo ran",
      "logo.png": "\0\x01\x02",
      "large.txt": "x".repeat(3_000_000),
    };
    const config = { ".github/inquest.yml": "never_send: [private/]\n" };
    const script = "find . ! -type d | grep -v .github/ | sort; bin/go; cat link; cat logo.png large.txt | wc -c";
    const repo = createRepo();
    repo.write({ ...files, ...config, ...probe(script) });
    symlinkSync(".env", join(repo.dir, "link"));
    chmodSync(join(repo.dir, "bin/go"), 0o755);
    repo.commit({});
    expect((await inquest(["check", "probe", "run", "--repo", repo.dir])).stdout).toBe(
      "./bin/go\n./large.txt\n./link\n./logo.png\nran\ncat: can't open 'link': No such file or directory\n3000003\n",
    );
  });

  it("a flood is stopped and capped", async () => {
    const run = await inquest(["check", "probe", "run", "--format", "json"], probe("yes 'a line of noise'"));
    const record = JSON.parse(run.stdout);
    expect([run.code, record.outcome, record.truncated]).toEqual([1, "failed", true]);
    expect(record.output.length).toBeLessThan(23_000);
  });

  it.each(["SIGINT", "SIGTERM"] as const)("%s removes the container and the copy of the source", async (signal) => {
    const { child, done, temp } = launch(["check", "probe", "run"], probe("sleep 1000"));
    await isRunning();
    child.kill(signal);
    expect(await done).toMatchObject({ code: 3, stderr: expect.stringContaining("CANCELLED") });
    expect(readdirSync(temp)).toEqual([]);
  });

  it("the container goes by itself when Inquest is killed", async () => {
    const { child } = launch(["check", "probe", "run", "--sandbox-timeout-seconds", "4"], probe("sleep 1000"));
    await isRunning();
    child.kill("SIGKILL");
    await vi.waitFor(async () => expect(await engine.containers()).toEqual([]), { timeout: 60_000, interval: 250 });
  });

  describe("a review", () => {
    async function reviewOf(name: string, flags: string[]) {
      const { answers } = loadFixture(name);
      const calls = answers.calls.map(({ name, input }) => ({ name, input }));
      const model = await startModelServer({
        review: ({ turn }) => (turn === 0 ? toolCalls(...calls) : (answers.review as object)),
      });
      onTestFinished(() => model.close());
      const env = { INQUEST_API_KEY: "dummy", INQUEST_BASE_URL: model.url };
      return launch(["review", "--fixture", name, "--format", "json", "--allow-execution", ...flags], {}, env);
    }

    it.each([
      ["sandbox-failure", [], "failed", /rates\.py:3: 'await' outside async function/, /failed with exit code 1/],
      ["sandbox-timeout", ["--sandbox-timeout-seconds", "3"], "timed_out", /Killed/, /timed out after 3 seconds/],
    ])("of %s asks for a person and goes on", async (name, flags, outcome, output, reason) => {
      const report: Report = JSON.parse((await (await reviewOf(name, flags)).done).stdout);
      expect(report).toMatchObject({
        status: "complete",
        generalFindings: [{ source: "model" }],
        filterDecisions: [{ decision: "allow" }],
        sandboxRuns: [{ outcome, simulated: false, output: expect.stringMatching(output) }],
        humanReview: [{ reason: expect.stringMatching(reason) }],
      });
    });

    it("that is cancelled during a check removes the container and still reports", async () => {
      const { child, done, temp } = await reviewOf("sandbox-timeout", ["--sandbox-timeout-seconds", "300"]);
      await isRunning();
      child.kill("SIGINT");
      expect(JSON.parse((await done).stdout)).toMatchObject({
        status: "failed",
        sandboxRuns: [{ outcome: "unavailable" }],
      });
      expect(readdirSync(temp)).toEqual([]);
    });
  });

  describe("syntax.sh", () => {
    const syntax = (files: Record<string, string>) =>
      inquest(["check", "code-review", "syntax.sh", ...Object.keys(files)], files);

    it("passes sound files without running them, and names what it cannot parse", async () => {
      const sound = {
        "module.js": "import fs from 'fs';\nawait fs.missing();\n",
        "script.js": "with (Math) return process.exit(1);\n",
        "with space.PY": "\uFEFFimport sys\r\nsys.exit(1)\r\n",
        "a.json": '{"a": [1]}\n',
        "a.sh": "#!/bin/bash\nitems=(1 2)\nexit 1\n",
      };
      const run = await syntax({ ...sound, "tsconfig.json": "// A comment\n{}", "a.rs": "fn", "view.js": "<p />;\n" });
      expect([run.code, ...run.stdout.trim().split("\n")]).toEqual([
        0,
        ...Object.keys(sound).map((path) => `ok ${path}`),
        "not checked tsconfig.json: it may hold comments",
        "not checked a.rs: no parser for this kind of file",
        "not checked view.js: it may be JSX",
      ]);
    });

    it("fails each broken file, with its place", async () => {
      const run = await syntax({
        "a.js": "import a from 'a';\nconst b = ;\n",
        "a.py": "x = 1\ndef f(:\n",
        "a.json": '{"a": 1,}\n',
        "a.sh": "#!/bin/sh\nif true; then\n",
      });
      expect(run.code).toBe(1);
      expect(run.stdout).toMatch(
        /^FAILED a.js\nline 2\n[^]*SyntaxError.*\nFAILED a.py\n.*a.py:2: .*\nFAILED a.json\n.*position 8.*\nFAILED a.sh\n.* 3: /,
      );
    });
  });

  describe("tests.sh", () => {
    const nodeTest = (value: number) =>
      `require("fs").writeFileSync("scratch", "");\nrequire("node:test")("sums", () => require("assert").equal(1 + 1, ${value}));\n`;
    const pythonTest = (value: number) =>
      `import unittest\nclass T(unittest.TestCase):\n    def test_sums(self):\n        self.assertEqual(1 + 1, ${value})\n`;

    it.each([
      [["web/a.test.js"], 0, /pass 1/, { "web/package.json": "{}", "web/a.test.js": nodeTest(2) }],
      [[], 1, /fail 1/, { "package.json": "{}", "test/a.js": nodeTest(3) }],
      [["tests"], 0, /Ran 1 test/, { "tests/test_a.py": pythonTest(2) }],
      [["tests/test_a.py"], 1, /2 != 3/, { "tests/test_a.py": pythonTest(3) }],
      [[], 3, /No Go, Node or Python tests/, {}],
      [["a_test.go"], 3, /The image has no go/, { "go.mod": "module a\n", "a_test.go": "package a\n" }],
    ])("with %j exits with %i", async (args, code, output, files) => {
      const run = await inquest(["check", "code-review", "tests", ...args, "--allow-execution"], files);
      expect([run.code, run.stdout]).toEqual([code, expect.stringMatching(output)]);
    });
  });

  it("the manual's script does as the manual says", async () => {
    const steps = read("docs/skills.md").matchAll(/`(\.github\/skills\/money\/[^`]+)`[^`]*```\w+\n([^`]*)```/g);
    const files = Object.fromEntries([...steps].map(([, path, text]) => [path, text!.replace(/^ {3}/gm, "")]));
    const tax = { "billing/tax.py": "def tax(amount):\n    return float(amount) * 0.2\n" };
    const run = await inquest(["check", "money", "no-floats.sh", "billing/tax.py"], { ...files, ...tax });
    expect([run.code, run.stdout]).toEqual([1, expect.stringMatching(/^billing\/tax.py:2: major: /)]);
    expect(run.stderr).toContain("It reported 1 finding");
  });
});
