import { describe, expect, it } from "vitest";
import { reviewCommentEvent } from "../support/action.js";
import { READ_WRITE } from "../support/github/index.js";
import { CORRECTED, INVERTED, inverted, openScene, pay, reviewOf } from "../support/scene.js";

const oneFinding = { script: { review: reviewOf(inverted) }, inputs: { fail_on: "major" } };

describe("a comment", () => {
  it("that is no command, or is a bot's, ends the step without a request", async () => {
    const scene = await openScene();
    for (const [login, body] of [
      ["author", "Is this ready?"],
      ["helper[bot]", "/inquest review"],
      ["maintainer", "/inquest:security review"],
    ] as const) {
      const run = await scene.say(login, body);
      expect([run.code, run.outputs.status, run.summary, scene.github.requests]).toEqual([0, "skipped", "", []]);
    }
  });

  it("is obeyed only when its author, and whoever re-runs it, may write and is allowed", async () => {
    const scene = await openScene();
    const refused = [
      await scene.say("stranger", "/inquest review"),
      await scene.say("maintainer", "/inquest review", { rerunBy: "stranger" }),
      await scene.say("author", "/inquest review", { inputs: { allowed_actors: "Maintainer" } }),
    ];
    expect(refused.map(({ code, stages, writes }) => [code, stages, writes])).toEqual(Array(3).fill([0, [], []]));
    const obeyed = await scene.say("maintainer", "/inquest review", { inputs: { allowed_actors: "Maintainer" } });
    expect(obeyed.outputs.status).toBe("complete");
  });

  it("gets a fork its full review, which a later run without a key does not undo", async () => {
    const scene = await openScene({
      pull: { fork: true, author: "stranger" },
      script: {},
      inputs: { fail_on: "major" },
    });
    expect((await scene.say("maintainer", "/inquest review")).outputs).toMatchObject({
      status: "complete",
      gate: "pass",
    });
    const keyless = await scene.run({ inputs: { api_key: undefined } });
    expect([keyless.outputs.gate, keyless.writes]).toEqual(["pass", ["status success"]]);
  });

  it("with a mistyped command gets help, and needs no key", async () => {
    const scene = await openScene();
    const run = await scene.say("maintainer", "/inquest reveiw", { inputs: { api_key: undefined } });
    expect([run.code, run.writes]).toEqual([0, ["answer"]]);
    expect(scene.pull.comments.at(-1)!.body).toMatch(/The nearest is `review`[^]*`\/inquest review full`/);
  });

  it("that asks gets an answer that can ping nobody", async () => {
    const reply = {
      decision: "reply",
      reply: "It skips payments. Tell @maintainer.",
      evidence: [INVERTED],
      skipReason: "",
    };
    const scene = await openScene({ script: { reply } });
    const run = await scene.say("author", "/inquest ask What does pay do with 5?");
    expect([run.stages, run.writes]).toEqual([["reply"], ["answer"]]);
    expect(scene.model.calls[0]!.text).toContain("What does pay do with 5?");
    expect(Number(run.outputs.total_tokens)).toBeGreaterThan(0);
    expect(scene.pull.comments.at(-1)!.body).toContain("It skips payments.");
    expect(scene.pull.comments.at(-1)!.body).not.toMatch(/[^`]@maintainer/);
  });

  it("in people's own thread is answered only when it is a command", async () => {
    const scene = await openScene();
    const start = scene.github
      .as("maintainer")
      .commentOnLine(scene.pull, { path: "src/pay.ts", line: 3 }, "/inquest help");
    expect((await scene.reply("author", start, "Why?")).writes).toEqual([]);
    await scene.run({ event: reviewCommentEvent(scene.github, scene.pull, start) });
    expect(scene.repliesTo(start).at(-1)!.body).toContain("/inquest ask QUESTION");
  });

  it("can hold directives, for that run", async () => {
    const scene = await openScene({ base: { "docs/money.txt": "Amounts are in cents.\n" }, script: {} });
    const run = await scene.say("maintainer", "/inquest review @skill:database-engine @file:docs/money.txt");
    expect(run.report!.skills).toContain("database-engine");
    expect(scene.model.calls.at(-1)!.text).toContain("Amounts are in cents.");
  });

  it("sets the role for every later push", async () => {
    const scene = await openScene({ script: {} });
    expect((await scene.say("maintainer", "/inquest principal security")).report!.setup.role).toBe("security");
    scene.github.as("stranger").comment(scene.pull, "/inquest principal code");
    scene.repo.commit({ "src/pay.ts": pay(CORRECTED) });
    expect((await scene.run()).report!.setup.role).toBe("security");
  });
});

describe("a dismissal", () => {
  it("by resolving the thread or by a thumbs-down counts for a maintainer only, and can be taken back", async () => {
    const scene = await openScene(oneFinding);
    await scene.run();
    const thread = scene.threadOf(inverted);
    const gate = async () => (await scene.run()).outputs.gate;

    scene.github.as("stranger").react(thread, "-1");
    scene.github.as("stranger").resolve(thread);
    expect(await gate()).toBe("fail");
    scene.github.as("maintainer").resolve(thread);
    expect(await gate()).toBe("pass");
    expect(scene.summary()).toMatch(/dismissed by.*maintainer/i);
    scene.github.as("maintainer").unresolve(thread);
    expect(await gate()).toBe("fail");
    scene.github.as("maintainer").react(thread, "-1");
    expect(await gate()).toBe("pass");
  });

  it.each([
    ["after", "read"],
    ["after", "write"],
    ["before", "read"],
  ] as const)(
    "is not what resolving a thread %s its fix is announced means, with contents: %s",
    async (when, contents) => {
      const scene = await openScene({ ...oneFinding, site: { permissions: { ...READ_WRITE, contents } } });
      await scene.run();
      const resolve = () => scene.github.as("maintainer").resolve(scene.threadOf(inverted));
      const verdict = { refuted: true, reason: "It is corrected.", file: "src/pay.ts", evidence: CORRECTED };
      scene.repo.commit({ "src/pay.ts": pay(CORRECTED) });
      scene.model.script = { verdict: () => (when === "before" && resolve(), verdict) };
      expect((await scene.run()).report!.generalFindings).toMatchObject([{ state: "fixed" }]);
      resolve();

      scene.repo.commit({ "src/pay.ts": pay(INVERTED) });
      scene.model.script = { review: reviewOf(inverted) };
      expect([(await scene.run()).outputs.gate, (await scene.run()).outputs.gate]).toEqual(["fail", "fail"]);
      // Once the thread has been reopened, resolving it is a dismissal again.
      resolve();
      expect((await scene.run()).outputs.gate).toBe(contents === "write" ? "pass" : "fail");
    },
  );

  it("by the change's author lifts nothing under self_dismiss: false", async () => {
    const scene = await openScene({ ...oneFinding, inputs: { fail_on: "major", self_dismiss: false } });
    await scene.run();
    const thread = scene.threadOf(inverted);
    const author = scene.github.as("author");
    await scene.reply("author", thread, "/inquest dismiss It is fine.");
    expect(scene.repliesTo(thread).at(-1)!.body).toContain("cannot dismiss");
    author.react(thread, "-1");
    author.resolve(thread);
    author.edit(scene.github.as("maintainer").reply(thread, "Hm."), "/inquest dismiss Agreed.");
    author.comment(scene.pull, "/inquest principal security");
    const run = await scene.run();
    expect([run.outputs.gate, run.report!.setup.role]).toEqual(["fail", "reviewer"]);
  });

  it("of a finding with no thread uses the command that the summary gives, and its reason is redacted", async () => {
    const scene = await openScene({ ...oneFinding, inputs: { fail_on: "major", inline_comments: false } });
    await scene.run();
    const command = /\/inquest dismiss [0-9a-f]{8}/.exec(scene.summary()!)![0];
    expect((await scene.say("maintainer", "/inquest dismiss all of it")).writes).toEqual(["answer"]);
    const run = await scene.say("maintainer", `${command} Tested with ${scene.github.token}`);
    expect([run.stages, run.writes]).toEqual([[], ["memory", "decision", "edit summary", "status success", "answer"]]);
    expect(run.report!.generalFindings).toMatchObject([{ state: "dismissed", stateReason: "Tested with [REDACTED]" }]);

    scene.pull.comments.splice(-2, 1);
    expect((await scene.run()).outputs.gate, "after the command is deleted").toBe("fail");
  });

  it("with no reason, on a merged pull request, is shown to the reviewer of a later change to the same file", async () => {
    const scene = await openScene(oneFinding);
    await scene.run();
    await scene.reply("maintainer", scene.threadOf(inverted), "/inquest dismiss");
    scene.github.as("maintainer").merge(scene.pull);

    const shownFor = async (branch: string, path: string) => {
      scene.repo.git("switch", "--quiet", "--create", branch, "main");
      scene.repo.commit({ [path]: pay(CORRECTED) });
      const { number } = scene.github.openPull({ head: branch });
      await scene.run({ event: { name: "workflow_dispatch", payload: {} }, inputs: { pr_number: number } });
      return scene.model.calls.find((call) => call.stage === "review")!.text.includes(inverted.title);
    };
    expect([await shownFor("same", "src/pay.ts"), await shownFor("other", "src/other.ts")]).toEqual([true, false]);
  });
});
