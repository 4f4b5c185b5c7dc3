import { describe, expect, it } from "vitest";
import { createForge } from "../../src/adapters/forge/index.js";
import { secretScanner } from "../../src/adapters/secrets/index.js";
import { createRedactor, renderReport } from "../../src/core/index.js";
import { cancelled } from "../../src/core/model/allowance.js";
import { findExisting } from "../../src/core/pull-request/reconcile/existing.js";
import { priorReview } from "../../src/core/pull-request/reconcile/prior.js";
import { runOnPullRequest } from "../../src/core/pull-request/run.js";
import type { Trigger } from "../../src/core/pull-request/trigger.js";
import { wire } from "../../src/shell/wiring.js";
import { skippingClock } from "../support/clock.js";
import { cutStream, hang, httpError, type RecordedCall } from "../support/model-server.js";
import { functions } from "../support/pipeline.js";
import { inverted, openScene, reviewOf, type SceneOptions, unkeyed } from "../support/scene.js";

const capped = { max_pr_cost_usd: 50 };

/** A scene whose runs are made in this process. */
async function open(given: SceneOptions = {}) {
  const scene = await openScene(given);
  const { github, model, pull } = scene;
  const repository = { owner: github.owner, repo: github.repo };
  const clock = skippingClock();
  const manual: Trigger = { kind: "manual", pullNumber: pull.number, actors: [] };
  const forge = await createForge("github", { repository, token: github.token, apiUrl: github.apiUrl, clock });
  const run = (inputs = {}, trigger: Trigger = manual, signal = new AbortController().signal) =>
    runOnPullRequest(
      trigger,
      {
        given: {
          ...{ base_url: model.url, api_key: "dummy", store: "none", sandbox: "none" },
          ...{ verify_votes: 0, max_related_files: 0, disable_rules: "tests", fail_on: "major" },
          ...given.inputs,
          ...inputs,
        },
        startedAt: clock.now(),
        keyOptional: true,
      },
      { ...wire({ redactor: createRedactor(secretScanner, []), clock, signal }), forge },
    );
  /** What the next run would be told that the pull request has cost. */
  async function spent() {
    const conversation = await forge.readConversation(pull.number);
    return priorReview(findExisting(conversation, "default"), new Map(), false)?.costUsd ?? 0;
  }
  function comment(command: object, text: string) {
    const { id } = github.as("maintainer").comment(pull, text);
    return { ...manual, kind: "comment", command, text, author: "maintainer", commentId: id } as Trigger;
  }
  return { ...scene, clock, run, spent, comment };
}

const costOf = (...outcomes: { report?: { usage: { costUsd: number | null } } }[]) =>
  outcomes.reduce((sum, { report }) => sum + report!.usage.costUsd!, 0);

describe("a change that one run cannot pay for", () => {
  it("of 2,200 files is finished by later runs, which read no file twice", async () => {
    const change = Object.fromEntries(Array.from({ length: 2200 }, (_, n) => [`data/${n}.txt`, `item-${n}-end\n`]));
    const scene = await open({ change, script: {}, inputs: { max_total_tokens: 90_000, max_output_tokens: 4000 } });
    let outcome = await scene.run();
    expect(outcome.status).toBe("partial");
    for (let n = 0; n < 4 && outcome.status !== "complete"; n++) outcome = await scene.run();
    expect(outcome.status).toBe("complete");
    expect(scene.model.calls.flatMap(({ text }) => text.match(/item-\d+-end/g) ?? [])).toHaveLength(2200);
  });

  it("in one huge file is finished by later runs, which read no part twice", async () => {
    const scene = await open({
      change: { "src/huge.js": functions("step", 600) },
      script: {},
      inputs: { batch_tokens: 2000, max_total_tokens: 22_000, max_output_tokens: 4000 },
    });
    let outcome = await scene.run();
    expect(outcome.status).toBe("partial");
    for (let n = 0; n < 6 && outcome.status !== "complete"; n++) outcome = await scene.run();
    expect(outcome.status).toBe("complete");
    const reviews = scene.model.calls.filter(({ stage }) => stage === "review");
    expect(reviews.flatMap(({ text }) => text.match(/\+ +return input \+ \d+;/g) ?? [])).toHaveLength(600);
  });
});

describe("two runs on one commit", () => {
  it("keep the complete review when the slow one fails, and count both", async () => {
    const scene = await open();
    let fast;
    scene.model.script.review = async () => {
      scene.model.script.review = reviewOf();
      fast = await scene.run();
      scene.model.script.review = cutStream();
      return cutStream();
    };
    const slow = await scene.run();
    expect([slow.status, scene.github.state.statuses.at(-1)?.state]).toEqual(["complete", "success"]);
    expect(scene.summary()).toContain("go through the gateway");
    expect(await scene.spent()).toBeGreaterThan(costOf(fast!, slow));
    scene.model.calls.length = 0;
    await scene.run();
    expect(scene.model.calls).toEqual([]);
  });

  it("keep the findings of a slow one that is partial", async () => {
    const scene = await open({ inputs: { batch_tokens: 2000, concurrency: 1 } });
    scene.repo.commit({ "z/large.js": functions("step", 150) });
    const partly = ({ text }: RecordedCall) => (text.includes(inverted.evidence) ? reviewOf(inverted) : httpError(400));
    scene.model.script.review = async (call) => {
      scene.model.script.review = reviewOf();
      await scene.run();
      scene.model.script.review = partly;
      return partly(call);
    };
    expect(await scene.run()).toMatchObject({ status: "complete", gate: "fail" });
    expect(scene.threads()).toHaveLength(1);
  });

  it("keep a partial review when the other has no key", async () => {
    const scene = await open({ inputs: { batch_tokens: 2000 } });
    scene.repo.commit({ "z/large.js": functions("step", 150) });
    scene.model.script.review = ({ text }) => (text.includes(inverted.evidence) ? reviewOf() : httpError(400));
    await scene.run();
    expect((await scene.run({ api_key: undefined })).status).toBe("partial");
  });

  it("that both create a summary end with one, which holds the findings and the cost of both", async () => {
    const scene = await open({ script: { review: reviewOf(inverted) } });
    let other;
    scene.github.inject({
      at: /POST .*\d\/comments$/,
      async run() {
        scene.model.script.review = reviewOf(inverted, unkeyed);
        other = await scene.run();
      },
    });
    const first = await scene.run();
    await scene.run();
    expect([scene.summaries().length, scene.threads().length]).toEqual([1, 2]);
    expect(scene.summary()).toContain(unkeyed.title);
    expect(await scene.spent()).toBeCloseTo(costOf(first, other!), 6);
  });

  it("that left doubles are tidied by the next, which keeps the thread that someone answered", async () => {
    const scene = await open({ script: { review: reviewOf(inverted) } });
    const first = await scene.run();
    const { pull, github } = scene;
    pull.comments.push({ ...structuredClone(pull.comments[0]!), id: github.site.nextId() });
    const twin = { ...structuredClone(pull.reviewComments[0]!), id: github.site.nextId() };
    pull.reviewComments.push(twin);
    github.as("author").reply(twin, "I will look.");
    await scene.run();
    expect([scene.summaries().length, scene.threads().map(({ id }) => id)]).toEqual([1, [twin.id]]);
    expect(scene.summary()).toContain(String(twin.id));
    expect(await scene.spent()).toBeCloseTo(costOf(first), 6);
  });

  it("count each review once, and keep the newer, when one of them is a dismissal", async () => {
    const scene = await open({ script: { review: reviewOf(inverted) } });
    const first = await scene.run();
    const argument = first.report!.generalFindings[0]!.id;
    const dismissal = scene.comment({ verb: "dismiss", argument }, `/inquest dismiss ${argument}`);
    let second;
    scene.model.script.review = reviewOf(unkeyed);
    scene.github.inject({
      at: /GET .*\/pulls\/\d+$/,
      run: async () => (second = await scene.run({}, scene.comment({ verb: "review", full: true }, "/inquest review"))),
    });
    const { report } = await scene.run({}, dismissal);
    expect(await scene.spent()).toBeCloseTo(costOf(first, second!), 6);
    expect(report!.taskId).toBe(second!.report.taskId);
  });
});

describe("max_pr_cost_usd", () => {
  it("counts streams that broke, and the run that it stops gives its own cause", async () => {
    const scene = await open({ script: { review: cutStream() } });
    await scene.run();
    const once = await scene.spent();
    expect(once).toBeGreaterThan(0);
    await scene.run();
    await scene.run();
    expect(await scene.spent()).toBeCloseTo(3 * once, 3);
    expect((await scene.run({ max_pr_cost_usd: 3 * once })).report!.notices).toMatchObject([
      { code: "BUDGET_EXHAUSTED" },
    ]);
  });

  it("is the cause shown when it stops the run after one that got a 500", async () => {
    const scene = await open({ script: { review: httpError(500) } });
    await scene.run();
    await scene.run({ max_pr_cost_usd: 0.0001 });
    expect(scene.summary()).toContain("max_pr_cost_usd");
    expect(scene.summary()).not.toContain("MODEL_UNAVAILABLE");
  });

  it("counts a run that was cancelled", async () => {
    const scene = await open({ inputs: capped });
    const cancellation = new AbortController();
    scene.model.script.review = () => (cancellation.abort(cancelled()), hang());
    await expect(scene.run({}, undefined, cancellation.signal)).rejects.toMatchObject({ code: "CANCELLED" });
    expect(await scene.spent()).toBeGreaterThan(0);
    expect(scene.summaries()).toEqual([]);
  });

  it("counts runs whose head moved, in one comment, and a published run only in its summary", async () => {
    const scene = await open({ inputs: capped });
    let pushes = 0;
    scene.model.script.review = () => (pushes++ < 2 && scene.repo.commit({ "a.txt": `${pushes}\n` }), reviewOf());
    const runs = [await scene.run(), await scene.run(), await scene.run()];
    expect(runs.map(({ status }) => status)).toEqual(["skipped", "skipped", "complete"]);
    expect(await scene.spent()).toBeCloseTo(costOf(...runs), 6);
    expect(scene.pull.comments).toHaveLength(2);
  });

  it("counts an answer that broke off", async () => {
    const scene = await open({ inputs: capped, script: { reply: cutStream() } });
    const question = scene.comment({ verb: "ask", question: "Why?" }, "/inquest ask Why?");
    await expect(scene.run({}, question)).rejects.toThrow();
    expect(await scene.spent()).toBeGreaterThan(0);
  });
});

it("a review whose head moved does not read as one of an empty change", async () => {
  const scene = await open({ inputs: { fail_on: "none" } });
  scene.model.script.review = () => (scene.repo.commit({ "a.txt": "1\n" }), reviewOf());
  const { report } = await scene.run();
  expect(report).toMatchObject({ status: "skipped", gate: "pass" });
  expect(renderReport(report!, "markdown")).toContain("has not been reviewed");
  expect(JSON.parse(renderReport(report!, "sarif")).runs[0].invocations[0].executionSuccessful).toBe(false);
});

it.each(["abuse", "submitted too quickly"] as const)(
  "a review that GitHub refuses as %s is sent again whole, and later writes are spaced",
  async (refusal) => {
    const scene = await open();
    const times: number[] = [];
    scene.github.inject({ at: ({ isWrite }) => isWrite, times: Infinity, run: () => times.push(scene.clock.now()) });
    scene.github.inject({ at: /POST .*\/reviews$/, fault: refusal });
    await scene.run();
    expect([scene.pull.reviews.length, scene.threads().length]).toEqual([1, 2]);
    const gaps = times.slice(2).map((time, index) => time - times[index + 1]!);
    expect(Math.min(...gaps)).toBeGreaterThan(900);
  },
);
