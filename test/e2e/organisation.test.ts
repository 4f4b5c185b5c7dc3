import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { issueCommentEvent, pullRequestEvent } from "../support/action.js";
import { createRepo, scratch } from "../support/git.js";
import type { RecordedCall } from "../support/model-server.js";
import { inquest } from "../support/product.js";
import {
  CORRECTED,
  INVERTED,
  inverted,
  openScene,
  pay,
  refund,
  reviewOf,
  type Scene,
  unkeyed,
} from "../support/scene.js";
import { useInstalledBundle } from "../support/store/installed.js";

const FILE = ".github/inquest.yml";
const gateOf = ({ github }: Scene) => github.state.statuses.findLast(({ context }) => context === "inquest/default");
const lastComment = ({ pull }: Scene) => pull.comments.at(-1)!.body;
const skill = (name: string, body: string) => `---\nname: ${name}\ndescription: About ${name}.\n---\n${body}\n`;

const POLICY = {
  [FILE]: `fail_on: blocker
skills: [money]
never_send: ["keys/**"]
ignore_labels: [no-review]
locked: [fail_on]
paths:
  - match: src/pay.ts
    fail_on: major
    role: security
  - match: src/refund.ts
    min_severity: blocker
`,
  "REVIEW.md": "Every amount is in cents.\n",
  ".github/skills/money/SKILL.md": skill("money", "Round once, at the end."),
};

it("an organisation sets up a repository, and a pull request goes through its life", async () => {
  if (process.env.BUNDLE) useInstalledBundle();
  const minor = { ...unkeyed, severity: "minor" };
  const review = ({ text }: RecordedCall) =>
    text.includes("security engineer") ? reviewOf(...(text.includes(CORRECTED) ? [] : [inverted])) : reviewOf(minor);
  const verdict = ({ text, instruction }: RecordedCall) =>
    text.includes(CORRECTED) && instruction.includes(inverted.title)
      ? { refuted: true, reason: "It is mended.", file: "src/pay.ts", evidence: CORRECTED }
      : undefined;
  const scene = await openScene({ script: { review, verdict }, pull: { title: "=1+1, and refunds" } });
  const policy = createRepo();
  policy.commit(POLICY);
  const { token } = scene.github.addNeighbour("acme/policy", policy.dir, true);
  const store = join(scratch(), "store.sqlite");
  const job = { inputs: { config_token: token, store } };
  const env = { GITHUB_API_URL: scene.github.apiUrl, INQUEST_CONFIG_TOKEN: token, INQUEST_STORE: store };
  const cli = async (...args: string[]) => (await inquest(args, { cwd: scene.repo.dir, env })).stdout;

  // The repository starts from the shared file, and tries to loosen it.
  scene.repo.git("switch", "--quiet", "main");
  await cli("init", "--action", "acme/inquest@v1", "--extends", "acme/policy");
  const written = readFileSync(join(scene.repo.dir, FILE), "utf8");
  expect(written).toMatch(/^# yaml-language-server: \$schema=.*acme\/inquest\/v1\/schemas\/config\.schema\.json\n/);
  scene.repo.commit({ [FILE]: `${written}fail_on: none\nskills: [mony]\ninclude: [src/**, lib/**]\n` });
  const doctor = await cli("doctor");
  expect(doctor).toContain(`fail_on="blocker" (acme/policy:${FILE}, locked)`);
  expect(doctor).toContain(`skills=["money","mony"] (acme/policy:${FILE} + ${FILE})`);
  expect(doctor).toMatch(/^warn .*"mony"\. Did you mean money\?\nwarn .*lib\/\*\* matches no file/m);
  expect(doctor).not.toContain(token);
  scene.repo.git("switch", "--quiet", "feature");

  // The workflow's own token cannot read the private policy, and the pull request is told so.
  expect((await scene.run()).code).toBe(1);
  expect(lastComment(scene)).toMatch(/extends acme\/policy.*the token cannot read/);

  // With a token that can, the shared options, guideline and skill all apply, and each path gets its own reviewer.
  const first = await scene.run(job);
  const hunts = scene.model.calls.filter(({ stage }) => stage === "review").map(({ text }) => text);
  expect(hunts).toHaveLength(2);
  for (const text of hunts) expect(text).toMatch(/Round once, at the end[^]*Every amount is in cents/);
  expect([first.code, gateOf(scene)?.state, scene.threads().length, scene.pull.comments.length]).toEqual([
    1,
    "failure",
    1,
    1,
  ]);
  expect(scene.summary()).toContain(minor.title);
  expect(scene.summary()).toMatch(/locks fail_on/);

  // The author can neither override the gate nor get past it with a pause.
  await scene.say("author", "/inquest override It is fine.", job);
  await scene.say("author", "/inquest pause", job);
  expect(gateOf(scene)?.state).toBe("failure");
  scene.repo.commit({ "src/pay.ts": pay(CORRECTED) });
  const paused = await scene.run(job);
  expect([paused.code, paused.stages]).toEqual([1, []]);
  expect(gateOf(scene)).toMatchObject({ state: "pending", description: expect.stringContaining("author paused") });

  // A maintainer can, for this commit alone, and with no model.
  const overridden = await scene.say("maintainer", "/inquest override The model is down.", job);
  expect([overridden.code, overridden.stages, gateOf(scene)?.state]).toEqual([0, [], "success"]);
  expect(scene.summary()).toMatch(/maintainer overrode the gate at `\w{7}`: The model is down/);
  expect(await cli("show", overridden.report!.taskId, "--format", "html")).toMatch(
    /^<!doctype[^]*maintainer overrode/i,
  );

  scene.repo.commit({ "src/note.ts": "export const note = 1;\n" });
  await scene.say("author", "/inquest ask Why cents?", job);
  const resumed = await scene.say("author", "/inquest resume", job);
  expect([resumed.report?.override, gateOf(scene)?.description]).toEqual([
    undefined,
    expect.stringContaining("No open finding"),
  ]);
  const total = /this pull request so far: \$([\d.]+)/.exec(scene.summary()!)![1];
  await scene.say("maintainer", `/inquest dismiss ${resumed.report!.findings[0]!.id} The queue has keys.`, job);

  const [heading, row] = (await cli("stats", "--by", "pr", "--format", "csv")).split("\n");
  expect(heading).toBe("repository,pullNumber,title,reviews,answers,fixed,dismissed,ignored,costUsd,unpricedReviews");
  expect(row).toMatch(/^acme\/shop,\d+,"'=1\+1, and refunds",3,1,1,1,0,[\d.]+,0$/);
  expect(Number(row!.split(",").at(-2))).toBeCloseTo(Number(total), 2);
  expect(await cli("stats")).toMatch(/^acme\/shop +concurrency +0 +1 +0\nacme\/shop +logic +1 +0 +0$/m);
}, 240_000);

describe("a push that the team ignores", () => {
  const gated = { fail_on: "major" };

  it.each([
    [{ ignore_labels: "No-Review" }, "label no-review"],
    [{ ignore_branches: "feat*" }, "branch feature"],
    [{ ignore_branches: "main" }, "branch main"],
  ])("leaves the gate pending and the job failed under %j, until someone asks", async (inputs, reason) => {
    const scene = await openScene({ pull: { labels: ["no-review"] }, inputs: { ...gated, ...inputs } });
    const run = await scene.run();
    expect([run.code, run.stages, run.writes]).toEqual([1, [], ["status pending"]]);
    expect([run.summary, gateOf(scene)?.description]).toEqual(Array(2).fill(expect.stringContaining(reason)));
    expect((await scene.say("author", "/inquest review")).stages).toContain("review");
  });

  it("passes for an ignored author, until someone else pushes to the branch", async () => {
    const scene = await openScene({
      pull: { author: "renovate[bot]" },
      inputs: { ...gated, ignore_authors: "renovate" },
    });
    expect(await scene.run()).toMatchObject({ code: 0, stages: [], writes: ["status success"] });
    scene.repo.commit({ "src/refund.ts": refund("steal();") });
    await scene.run({ event: pullRequestEvent(scene.github, scene.pull, { action: "synchronize", sender: "author" }) });
    scene.repo.commit({ "package.json": "{}\n" });
    expect([(await scene.run()).code, gateOf(scene)?.state]).toEqual([1, "failure"]);
  });

  it("is reviewed when someone else reopens the bot's pull request, which may have changed while closed", async () => {
    const scene = await openScene({
      pull: { author: "renovate[bot]" },
      inputs: { ...gated, ignore_authors: "renovate" },
    });
    const event = pullRequestEvent(scene.github, scene.pull, { action: "reopened", sender: "author" });
    expect((await scene.run({ event })).stages).toContain("review");
  });

  it("is no failure without a gate, and a stranger pauses nothing", async () => {
    const scene = await openScene({ pull: { labels: ["wip"] } });
    expect(await scene.run({ inputs: { ignore_labels: "wip" } })).toMatchObject({ code: 0, stages: [], writes: [] });
    await scene.say("stranger", "/inquest pause");
    expect((await scene.run()).stages).toContain("review");
  });
});

it("an override outlasts another run on its commit, and a repeat of its own run passes no later one", async () => {
  const scene = await openScene({ inputs: { fail_on: "major" } });
  await scene.run();
  await scene.say("stranger", "/inquest override Please.");
  await scene.say("maintainer", "/inquest override abcdef0 That was an older head.");
  expect(gateOf(scene)?.state).toBe("failure");
  const comment = scene.github.as("maintainer").comment(scene.pull, `/inquest override @everyone ${"x".repeat(400)}`);
  const event = issueCommentEvent(scene.github, scene.pull, comment);
  await scene.run({ event });
  expect([(await scene.run()).code, gateOf(scene)?.state]).toEqual([0, "success"]);
  expect(scene.summary()).not.toMatch(/ @everyone/);

  scene.repo.commit({ "src/pay.ts": `// Payments.\n${pay(INVERTED)}` });
  await scene.run();
  await scene.run({ event });
  expect(gateOf(scene)?.state).toBe("failure");
});

describe("the configuration", () => {
  it("is validated in the pull request that changes it, as a skill is", async () => {
    const change = { [FILE]: "role: code\nfail_om: none\n" };
    const scene = await openScene({ base: { [FILE]: "fail_on: major\n" }, change, script: {} });
    expect([(await scene.run()).code, gateOf(scene)?.description]).toEqual([
      1,
      "The change would break the configuration",
    ]);
    expect(scene.summary()).toMatch(/line 2: there is no key fail_om/);

    scene.repo.commit({ [FILE]: "role: code\n", ".github/skills/money/SKILL.md": "No front matter.\n" });
    expect((await scene.run()).code).toBe(0);
    expect(scene.summary()).toMatch(/With this change: The skill was skipped/);
  });

  it.each(["role: [code", "disable_rules: [secret-sauce]", "extends: acme/gone"])(
    "with %j on the default branch gets one comment, and the repair is reviewed without configuring itself",
    async (line) => {
      const base = { [FILE]: `fail_on: major\nnever_send: [src/refund.ts]\n${line}\n` };
      const scene = await openScene({ base, script: { review: reviewOf(inverted) } });
      await scene.run();
      expect(await scene.run()).toMatchObject({ code: 1, stages: [], writes: [] });
      expect(scene.pull.comments).toHaveLength(1);
      expect(lastComment(scene)).toMatch(line.startsWith("role") ? /inquest\.yml, line \d/ : /inquest\.yml/);

      scene.repo.commit({ [FILE]: "fail_on: none\nexclude: [src/**]\n" });
      await scene.run();
      expect([gateOf(scene)?.state, scene.pull.comments.length]).toEqual(["failure", 1]);
      expect(scene.model.calls.map(({ text }) => text).join()).not.toContain("gateway.refund");

      scene.repo.commit({ "src/pay.ts": pay("charge(amount);") });
      expect([(await scene.run()).code, gateOf(scene)?.state]).toEqual([0, "success"]);
    },
  );

  it.each([
    ["author", true],
    ["stranger", false],
  ])("that %s repairs can name the model and its price: %s", async (author, isTaken) => {
    const scene = await openScene({
      base: { [FILE]: "role: [code\n" },
      change: { [FILE]: "model: dear\nprices: {dear: {input: 0, output: 0}}\n", "src/pay.ts": pay(INVERTED) },
      pull: { author },
      script: { review: reviewOf(inverted) },
    });
    const { report } = await scene.run();
    expect([report!.setup.model === "dear", report!.usage.costUsd === 0]).toEqual([isTaken, isTaken]);
  });
});

it.each(["anthropic", "openai", "azure", "bedrock", "vertex", "foundry"])(
  "init writes a workflow for %s in which commands, the status and resolving threads work",
  async (provider) => {
    const repo = createRepo();
    repo.commit({ "a.js": "1;\n" });
    const { stdout } = await inquest(["init", "--provider", provider], { cwd: repo.dir });
    const { on, permissions, jobs } = parse(readFileSync(join(repo.dir, ".github/workflows/inquest.yml"), "utf8"));
    expect(Object.keys(on)).toEqual(["pull_request", "issue_comment", "pull_request_review_comment", "merge_group"]);
    expect(permissions).toMatchObject({
      contents: "write",
      statuses: "write",
      issues: "write",
      "pull-requests": "write",
    });
    const inputs = jobs.review.steps.at(-1).with;
    expect([inputs.provider ?? "anthropic", inputs.fail_on]).toEqual([provider, undefined]);
    const hasKey = provider === "anthropic" || provider === "openai";
    expect([permissions["id-token"], jobs.review.if.includes("head.repo")]).toEqual(
      hasKey ? [undefined, false] : ["write", true],
    );
    expect(stdout).toContain(hasKey ? `secret ${provider.toUpperCase()}_API_KEY` : "variable ");
  },
);
