import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, it } from "vitest";
import { createRepo, scratch } from "../support/git.js";
import { inquest } from "../support/product.js";

/** Docker's address is a path where nothing listens. */
function withoutEngine(dir = scratch()) {
  return { INQUEST_SANDBOX: "auto", DOCKER_HOST: `unix://${join(dir, "docker.sock")}`, DOCKER_CONFIG: dir };
}

/** A `docker` command that is this shell script. */
function withClient(script: string, dir = scratch()) {
  writeFileSync(join(dir, "docker"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { ...withoutEngine(dir), PATH: `${dir}${delimiter}${process.env.PATH}` };
}

describe("inquest check", () => {
  function shop() {
    const repo = createRepo();
    repo.commit({ "a.py": "1\n", ".env": "A=1\n" });
    const marker = join(repo.dir, "ran");
    repo.write({
      ".claude/skills/shop/SKILL.md": "---\ndescription: The shop.\n---\n",
      ".claude/skills/shop/scripts/mark.sh": `#!/bin/sh\n# inquest: static\ntouch ${marker}\n`,
      ".claude/skills/shop/scripts/typo.sh": "#!/bin/sh\n# inquest: statik\n",
      ".claude/skills/broken/SKILL.md": "No front matter.\n",
    });
    return { cwd: repo.dir, marker };
  }

  it("runs nothing on the host when there is no Docker", async () => {
    const { cwd, marker } = shop();
    const { code, stderr } = await inquest(["check", "shop", "mark"], { cwd, env: withoutEngine() });
    expect([code, stderr, existsSync(marker)]).toEqual([3, expect.stringMatching(/^SANDBOX_UNAVAILABLE: /m), false]);
  });

  it.each([
    [["shp", "mark"], 2, /SKILL_NOT_FOUND: .*Did you mean shop/],
    [["broken", "mark"], 2, /SKILL_INVALID: .*front matter/],
    [["shop", "nothing"], 2, /SKILL_NOT_FOUND: .*It has mark.sh, typo.sh/],
    [["shop", "typo"], 2, /"statik"[^]*CHECK_REFUSED: .*--allow-execution/],
    [["--allow-execution", "shop", "typo"], 3, /SANDBOX_UNAVAILABLE/],
    [["code-review", "syntax", ".env"], 2, /CHECK_REFUSED: .*credentials/],
    [["shop", "mark", "--sandbox", "none"], 3, /SANDBOX_UNAVAILABLE: .*--sandbox docker/],
  ])("%j exits with %i and names the cause", async (args, code, cause) => {
    const run = await inquest(["check", ...args], { cwd: shop().cwd, env: withoutEngine() });
    expect([run.code, run.stdout, run.stderr]).toEqual([code, "", expect.stringMatching(cause)]);
  });
});

describe("inquest doctor", () => {
  it.each([
    ["auto", /^warn +docker +SANDBOX_UNAVAILABLE/m],
    ["docker", /^fail +docker +SANDBOX_UNAVAILABLE/m],
    ["none", /^ok +docker +The sandbox is off/m],
  ])("with sandbox %s and no engine says %s", async (sandbox, line) => {
    expect((await inquest(["doctor", "--sandbox", sandbox], { cwd: scratch(), env: withoutEngine() })).stdout).toMatch(
      line,
    );
  });

  it.each([
    [{ system: "linux", limits: { memory: false, CPU: true } }, "cannot limit memory here"],
    [{ system: "windows", limits: {} }, "does not run Linux containers"],
  ])("refuses the engine %j", async (info, cause) => {
    const env = withClient(`echo '${JSON.stringify({ version: "1", ...info })}'`);
    expect((await inquest(["doctor"], { cwd: scratch(), env })).stdout).toContain(cause);
  });
});

describe("--fake-model", () => {
  it.each([
    ["sandbox-failure", "failed"],
    ["sandbox-timeout", "timed_out"],
  ])("reports %s from a simulated sandbox, and never calls Docker", async (name, outcome) => {
    const marker = join(scratch(), "called");
    const args = ["review", "--fixture", name, "--fake-model", "--sandbox", "docker", "--format", "json"];
    const { code, stdout } = await inquest(args, { env: withClient(`touch ${marker}`) });
    expect([code, existsSync(marker)]).toEqual([0, false]);
    expect(JSON.parse(stdout)).toMatchObject({
      status: "complete",
      generalFindings: [{ source: "model" }],
      sandboxRuns: [{ outcome, simulated: true }],
      humanReview: [{ reason: expect.stringContaining("The check") }],
    });
  });
});
