import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratch } from "../support/git.js";
import { toolCalls } from "../support/model-server.js";
import { INVERTED, openScene, pay, type Scene } from "../support/scene.js";

const skill = (name: string, body = `The lore of ${name}.`) => ({
  [`.github/skills/${name}/SKILL.md`]: `---\ndescription: About ${name}.\n---\n${body}\n`,
});
const skills = (...names: string[]) => Object.assign({}, ...names.map((name) => skill(name)));
const notes = (...names: string[]) => Object.fromEntries(names.map((name) => [`docs/${name}.md`, `Note ${name}.\n`]));

const sent = ({ model }: Scene) => model.calls.map((call) => call.text).join("\n");
const footer = (scene: Scene) => scene.summary()!.trim().split("\n").at(-1);

describe("directives", () => {
  const used = ["bare", "chinese", "first", "input", "second", "single", "title", "url"];
  const base = {
    ...skills(...used, "coded", "quoted", "hidden", "mailed"),
    ...notes("one", "two", "three", "coded"),
    ".env": "NAME=a-private-value\n",
  };
  const pull = {
    title: "Charge through the gateway (@skill:title)",
    body: [
      "Use @skill:single, @skills:first,second and skill://url. Ask @bare, or @somebody. 请用@skill:chinese审查。",
      "See @file:docs/one.md; also @files:docs/two.md,docs/three.md and @file:.env or @file:../outside.txt",
      "@principal:security",
      "Not `@skill:coded @file:docs/coded.md`, <!-- @skill:hidden --> or dev@mailed.",
      "> @skill:quoted @principal:code",
    ].join("\n\n"),
  };
  const given = { base, pull, script: {}, inputs: { instructions: "Mind @skill:input." } };
  const lore = (scene: Scene) => [...new Set([...sent(scene).matchAll(/The lore of (\w+)/g)].map(([, name]) => name))];
  const attached = (scene: Scene) => [...new Set([...sent(scene).matchAll(/Note (\w+)\./g)].map(([, name]) => name))];

  it("work in every form, and not in code, quotes, comments or addresses", async () => {
    const scene = await openScene(given);
    const { report } = await scene.run();
    expect([lore(scene).sort(), report!.skills]).toEqual([used, used]);
    expect(attached(scene)).toEqual(["one", "two", "three"]);
    expect(sent(scene)).toContain("You are a security engineer");
    expect(footer(scene)).toMatch(/skills: .*bare.*role: .*security/);
    expect(footer(scene)).not.toContain("ignored");

    expect(sent(scene)).not.toContain("a-private-value");
    for (const told of [sent(scene), scene.summary()])
      expect(told).toMatch(/\.env.*credentials[^]*outside\.txt.*repository/);
  });

  it("from someone who may not write are ignored, and the footer says so", async () => {
    const scene = await openScene({ ...given, pull: { ...pull, author: "stranger" } });
    const { report } = await scene.run();
    expect([lore(scene), attached(scene), report!.setup.role]).toEqual([["input"], [], "reviewer"]);
    expect(footer(scene)).toContain("directives were ignored");
  });
});

describe("checks", () => {
  const calls = toolCalls(
    { name: "read_file", input: { path: "README.md" } },
    { name: "load_skill", input: { name: "code-review" } },
    { name: "run_check", input: { skill: "code-review", script: "syntax.sh", args: ["src/pay.ts"] } },
    { name: "run_check", input: { skill: "code-review", script: "tests.sh" } },
  );

  /** Docker's address is a path where nothing listens, so an allowed check ends as unavailable. */
  async function review(pull: object, inputs: object) {
    const dir = scratch();
    const marker = join(dir, "ran");
    const scene = await openScene({
      pull,
      change: { "src/pay.ts": pay(INVERTED), "package.json": JSON.stringify({ scripts: { test: `touch ${marker}` } }) },
      script: { review: ({ turn }) => (turn === 0 ? calls : undefined) },
    });
    const env = { DOCKER_HOST: `unix://${join(dir, "docker.sock")}`, DOCKER_CONFIG: dir };
    const { report } = await scene.run({ inputs: { sandbox: "auto", ...inputs }, env });
    const last = scene.model.calls.at(-1)!;
    expect([report!.status, existsSync(marker), last.toolResults[0]!.text]).toEqual([
      "complete",
      false,
      expect.stringContaining("A shop."),
    ]);
    return {
      summary: scene.summary(),
      offered: JSON.stringify(last.body.tools).includes("run_check"),
      decisions: report!.filterDecisions.map(({ decision, rule }) => `${decision} ${rule}`),
      started: report!.sandboxRuns.map(({ script }) => script),
      answers: last.toolResults.slice(2).map(({ text }) => text),
    };
  }
  const unavailable = expect.stringMatching(/^The sandbox is unavailable/);

  it.each(["reviewer", "code"])("may execute for the %s role, but never on the host", async (role) => {
    expect(await review({ body: `@principal:${role}` }, { allow_execution: true })).toMatchObject({
      decisions: ["allow static", "allow execution"],
      answers: [unavailable, unavailable],
    });
  });

  it("are static for the security role", async () => {
    expect(await review({}, { role: "security", allow_execution: true })).toMatchObject({
      decisions: ["allow static", "deny role"],
      started: ["syntax.sh"],
    });
  });

  it("are neither offered to the architect nor run when it calls for one", async () => {
    const refused = expect.stringMatching(/^run_check is not permitted/);
    expect(await review({}, { role: "architect", allow_execution: true })).toMatchObject({
      offered: false,
      started: [],
      answers: [refused, refused],
    });
  });

  it("that execute are left for a person without allow_execution", async () => {
    expect(await review({}, { role: "code" })).toMatchObject({
      decisions: ["allow static", "needs_human_review execution"],
      started: ["syntax.sh"],
      summary: expect.stringMatching(/Needs human review\n+.*`code-review\/tests.sh`/),
    });
  });

  it("never execute a fork's code, even a maintainer's", async () => {
    expect(await review({ fork: true, author: "maintainer" }, { role: "code", allow_execution: true })).toMatchObject({
      decisions: ["allow static", "deny fork"],
      started: ["syntax.sh"],
    });
  });
});

describe("a change to guidelines, configuration and skills", () => {
  const script = (header: string) => ({ ".github/skills/money/scripts/sums.sh": `#!/bin/sh\n${header}\n` });
  const guidance = (word: string, config: string) => ({
    "AGENTS.md": `The ${word} guideline.\n`,
    "src/REVIEW.md": `The ${word} nested guideline.\n`,
    ".github/inquest.yml": `instructions: The ${word} instruction.\n${config}`,
    ...skill("money", `The ${word} skill.`),
  });
  const base = { ...guidance("trusted", "skills: [money]\n"), ...script("") };
  const change = {
    ...guidance("proposed", "skills: [money, added]\nrole: architect\nexclude: [src/]\n"),
    ...skill("added", "The proposed addition."),
    ...script("# inquest: static"),
    "src/pay.ts": pay(INVERTED),
  };
  const call = toolCalls({ name: "run_check", input: { skill: "money", script: "sums.sh" } });

  it.each(["the default branch", "a branch that holds it too"])(
    "does not shape its own review against %s",
    async (target) => {
      const stacked = target !== "the default branch";
      const scene = await openScene({
        base,
        change,
        script: { review: ({ turn }) => (turn === 0 ? call : undefined) },
      });
      if (stacked) {
        scene.repo.git("branch", "stack");
        scene.repo.commit({ "src/pay.ts": pay("charge(-amount);") });
        scene.pull.base = "stack";
      }
      const dir = scratch();
      const env = { DOCKER_HOST: `unix://${join(dir, "docker.sock")}`, DOCKER_CONFIG: dir };
      const { report } = await scene.run({ inputs: { sandbox: "auto" }, env });

      const instructions = sent(scene).replace(/<(untrusted-\w+)>[^]*?<\/\1>/g, "");
      for (const part of ["guideline", "nested guideline", "instruction", "skill"])
        expect(instructions).toContain(`The trusted ${part}.`);
      expect(instructions).not.toMatch(/proposed|About added/);
      expect(report).toMatchObject({
        setup: { role: "reviewer" },
        skills: ["money"],
        filterDecisions: [{ decision: "needs_human_review" }],
      });
      expect(report!.files.length === 1).toBe(stacked);
      expect(report!.files.find(({ path }) => path === "src/pay.ts")!.outcome).toBe("reviewed");
      expect(footer(scene)).toContain(scene.repo.git("rev-parse", "--short=7", "main").trim());
    },
  );
});
