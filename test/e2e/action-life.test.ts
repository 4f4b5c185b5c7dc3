import { describe, expect, it } from "vitest";
import { reviewCommentEvent } from "../support/action.js";
import { READ_WRITE } from "../support/github/index.js";
import { CORRECTED, INVERTED, inverted, openScene, pay, reviewOf, UNKEYED, unkeyed } from "../support/scene.js";
import type { Scene } from "../support/scene.js";

const fixedBy = {
  refuted: true,
  reason: "The comparison now admits positive amounts.",
  file: "src/pay.ts",
  evidence: CORRECTED,
};

function fixPayment({ repo, model }: Scene) {
  repo.commit({ "src/pay.ts": pay(CORRECTED) });
  model.script = { verdict: (call) => (call.instruction.includes(inverted.title) ? fixedBy : undefined) };
}

it("a pull request's whole life costs and says only what each step needs", async () => {
  const scene = await openScene({ inputs: { fail_on: "blocker" } });
  const { repo, model, pull, github } = scene;
  const step = ({ stages, writes, outputs }: Awaited<ReturnType<Scene["run"]>>) => [stages, writes, outputs.gate];
  const reviewed = () => model.calls.find((call) => call.stage === "review")!.text;

  // Opened.
  expect(step(await scene.run())).toEqual([
    ["plan", "review", "verdict", "verdict", "edit"],
    ["summary", "review", "status failure", "edit summary"],
    "fail",
  ]);
  expect(pull.reviews).toMatchObject([{ state: "COMMENTED", commitId: github.site.shas(pull).headSha }]);
  expect(scene.threads()).toMatchObject([
    { path: "src/refund.ts", line: 2, side: "RIGHT" },
    { path: "src/pay.ts", line: 3, side: "RIGHT" },
  ]);
  const [refundThread, payThread] = [scene.threadOf(unkeyed), scene.threadOf(inverted)];
  expect(scene.summary()).toContain(`#discussion_r${payThread.id}`);

  // A push moves one finding's lines, and the model words it anew. It is re-examined. The other holds the gate,
  // and has nothing to do with the push.
  repo.commit({ "src/pay.ts": `const CURRENCY = "EUR";\n\n${pay(INVERTED)}` });
  model.script = {
    review: reviewOf({ ...inverted, line: 5, evidence: "amount < 0", title: "The sign test is backwards" }),
  };
  expect(step(await scene.run())).toEqual([["plan", "review", "verdict"], ["edit summary", "status failure"], "fail"]);
  expect(scene.summary()).toMatch(/Only negative amounts are charged.*src\/pay\.ts#L5/);

  // A rebase, and then a merge of main. Only the finding that holds the gate is looked at.
  scene.commitToMain({ "src/stock.ts": "export const stock = 1;\n" });
  repo.git("rebase", "main");
  expect(step(await scene.run())).toEqual([["verdict"], ["edit summary", "status failure"], "fail"]);
  scene.commitToMain({ "src/tax.js": "export const tax = (request) => eval(request.body);\n" });
  repo.git("merge", "--no-edit", "main");
  const merged = await scene.run();
  expect(step(merged)).toEqual([["verdict"], ["edit summary", "status failure"], "fail"]);
  expect(merged.report!.files.map((file) => file.path)).toEqual(["src/pay.ts", "src/refund.ts"]);

  // A fix. Its thread is outdated by now, and has no line.
  fixPayment(scene);
  expect(step(await scene.run())).toEqual([
    ["plan", "review", "verdict"],
    ["edit summary", "resolve", "status failure", "state"],
    "fail",
  ]);
  expect(reviewed()).toContain(CORRECTED);
  expect(payThread.resolvedBy).toBe("github-actions[bot]");
  expect(scene.repliesTo(payThread)).toMatchObject([{ body: expect.stringContaining(fixedBy.reason) }]);

  // A question.
  const answer = "Yes: a time-out after the gateway has paid makes it pay again.";
  model.script = { reply: { decision: "reply", reply: answer, evidence: [UNKEYED], skipReason: "" } };
  const question = reviewCommentEvent(github, pull, github.as("author").reply(refundThread, "Can this really happen?"));
  expect(step(await scene.run({ event: question }))).toEqual([["kind", "reply"], ["answer"], "pending"]);
  expect(scene.repliesTo(refundThread).at(-1)!.body).toContain(answer);
  expect(step(await scene.run({ event: question }))).toEqual([[], [], "pending"]);

  // A dismissal.
  const dismissed = await scene.reply("maintainer", refundThread, "/inquest dismiss The gateway deduplicates refunds.");
  expect(step(dismissed)).toEqual([
    [],
    ["memory", "decision", "edit summary", "resolve", "status success", "state"],
    "pass",
  ]);
  expect(scene.summary()).toMatch(/maintainer.*The gateway deduplicates refunds/);

  // A rerun.
  const rerun = await scene.run();
  expect(step(rerun)).toEqual([[], ["status success"], "pass"]);
  const paths = { report_path: expect.any(String), sarif_path: expect.any(String) };
  expect(rerun.outputs).toEqual({ ...dismissed.outputs, ...paths });

  // A full review finds the dismissed defect again, and does not raise it.
  model.script = { review: reviewOf(unkeyed) };
  expect(step(await scene.say("maintainer", "/inquest review full"))).toEqual([
    ["plan", "review"],
    ["edit summary", "status success", "answer"],
    "pass",
  ]);
  expect([
    scene.summaries().length,
    pull.reviews.length - pull.reviewComments.filter((c) => c.inReplyTo).length,
  ]).toEqual([1, 1]);
  expect(scene.threads()).toEqual([refundThread, payThread]);
}, 600_000);

it("a rerun of a first review calls nothing, edits nothing and has the same outputs", async () => {
  const scene = await openScene();
  const first = await scene.run();
  const rerun = await scene.run();
  expect([rerun.stages, rerun.writes]).toEqual([[], []]);
  expect(rerun.outputs).toEqual({ ...first.outputs, report_path: expect.any(String), sarif_path: expect.any(String) });
});

describe("a push", () => {
  it("shows the reviewer where the rest of the change uses what was pushed", async () => {
    const checkout = `import { pay } from "./pay";\nexport function checkOutBasket() {\n  return pay(-basketTotal);\n}\n`;
    const scene = await openScene({ change: { "src/pay.ts": pay(INVERTED), "src/checkout.ts": checkout }, script: {} });
    await scene.run();
    scene.repo.commit({ "src/pay.ts": pay(CORRECTED).replace("amount: number", "amount: number, currency: string") });
    await scene.run();
    const { text } = scene.model.calls.find((call) => call.stage === "review")!;
    expect(text).toMatch(/# Also changed, and reviewed separately\nsrc\/checkout\.ts/);
    expect(text).toMatch(/# Code map[^]*src\/checkout\.ts[^]*pay\(-basketTotal\)/);
  });

  it("that fixes a finding in a run with no key has it re-examined by the next run that has one", async () => {
    const scene = await openScene({ pull: { fork: true }, script: { review: reviewOf(inverted) } });
    await scene.run();
    fixPayment(scene);
    expect((await scene.run({ inputs: { api_key: undefined } })).outputs.general_finding_count).toBe("1");
    expect((await scene.say("maintainer", "/inquest review")).outputs.general_finding_count).toBe("0");
  });

  it("of one file, to a change of 20 files of 2,000 tokens each, bills at most a quarter of the first review", async () => {
    const source = (file: number, factor: number) =>
      Array.from(
        { length: 100 },
        (_, n) => `export function rate${file}x${n}(value: number): number {\n  return value * ${factor} + ${n};\n}\n`,
      ).join("");
    const change = Object.fromEntries(
      Array.from({ length: 20 }, (_, file) => [`src/rates/table${file}.ts`, source(file, 1000)]),
    );
    expect(source(10, 1000).length / 4).toBeGreaterThanOrEqual(2000);
    const scene = await openScene({ change, script: {} });
    const first = (await scene.run()).report!;
    scene.repo.commit({ "src/rates/table7.ts": source(7, 2000) });
    const second = (await scene.run()).report!;
    expect([first.status, second.status]).toEqual(["complete", "complete"]);
    expect(second.usage.totalTokens).toBeGreaterThan(2000);
    expect(second.usage.totalTokens).toBeLessThanOrEqual(first.usage.totalTokens / 4);
    expect(second.usage.costUsd).toBeLessThanOrEqual(first.usage.costUsd! / 4);
  });

  it("by force reviews only the patch that differs, and a new base only the patches that it changes", async () => {
    const scene = await openScene({ script: {} });
    const shown = () => scene.model.calls.find((call) => call.stage === "review")!.text.match(/^## src\/\w+\.ts/gm);
    await scene.run();
    scene.repo.write({ "src/pay.ts": pay(CORRECTED) });
    scene.repo.git("commit", "--all", "--amend", "--no-edit");
    await scene.run();
    expect(shown()).toEqual(["## src/pay.ts"]);

    scene.repo.git("branch", "release", "main");
    scene.commitToMain({ "src/stock.ts": "export const stock = 1;\n" });
    scene.repo.git("rebase", "main");
    await scene.run();
    scene.pull.base = "release";
    await scene.run();
    expect(shown()).toEqual(["## src/stock.ts"]);
  });

  it("after a clean review is reviewed, and can fail the gate", async () => {
    const scene = await openScene({
      change: { "src/pay.ts": pay(CORRECTED) },
      script: {},
      inputs: { fail_on: "major" },
    });
    expect((await scene.run()).outputs.gate).toBe("pass");
    scene.repo.commit({ "src/pay.ts": pay(INVERTED) });
    scene.model.script = { review: reviewOf(inverted) };
    expect((await scene.run()).outputs.gate).toBe("fail");
  });

  it("leaves a finding open when the model merely stops mentioning it", async () => {
    const scene = await openScene({ script: { review: reviewOf(inverted) } });
    await scene.run();
    scene.repo.commit({ "src/pay.ts": `${pay(INVERTED)}export const version = 2;\n` });
    scene.model.script = {};
    expect((await scene.run()).outputs.general_finding_count).toBe("1");
    expect(scene.threadOf(inverted).resolvedBy).toBeUndefined();
  });

  it("is not reviewed once the pull request has used up max_pr_cost_usd", async () => {
    const scene = await openScene({ script: {} });
    const spent = (await scene.run()).report!.usage.costUsd!;
    scene.repo.commit({ "src/more.ts": "export const more = 1;\n" });
    const run = await scene.run({ inputs: { max_pr_cost_usd: spent } });
    expect([run.stages, run.outputs.status]).toEqual([[], "partial"]);
    expect(scene.summary()).toMatch(/max\\?_pr\\?_cost\\?_usd/);
  });

  it("that leaves no summary warns that max_pr_cost_usd cannot count it", async () => {
    const scene = await openScene({ script: {}, inputs: { comment: "on_findings", max_pr_cost_usd: 5 } });
    expect((await scene.run()).log).toMatch(/^::warning::COST_NOT_RECORDED/m);
  });

  it("that fixes a finding, without contents: write, marks it, warns once and leaves the thread open", async () => {
    const scene = await openScene({ site: { permissions: { ...READ_WRITE, contents: "read" } } });
    await scene.run();
    scene.github.as("maintainer").react(scene.threadOf(unkeyed), "-1");
    fixPayment(scene);
    const run = await scene.run();
    expect([run.code, run.writes]).toEqual([0, ["edit summary", "state", "state", "edit summary"]]);
    expect(run.log.match(/contents: write/g)).toHaveLength(1);
    expect(scene.summary()).toContain("2 threads of fixed or dismissed findings stayed open");
    expect((await scene.run()).log).not.toContain("contents: write");
  });

  it("that brings a fixed defect back opens its thread again", async () => {
    const scene = await openScene({ script: { review: reviewOf(inverted) } });
    await scene.run();
    fixPayment(scene);
    await scene.run();
    scene.repo.commit({ "src/pay.ts": pay(INVERTED) });
    scene.model.script = { review: reviewOf(inverted) };
    const run = await scene.run();
    expect([run.outputs.general_finding_count, run.writes]).toEqual(["1", ["edit summary", "reopen", "state"]]);
  });
});

describe("state", () => {
  it("that someone else edited or wrote is not trusted, and the findings are recovered from their threads", async () => {
    const scene = await openScene();
    await scene.run();
    const [summary] = scene.summaries();
    scene.github.as("author").edit(summary!, summary!.body.replace("Payments", "Sales"));
    scene.pull.comments
      .reverse()
      .unshift({ ...summary!, id: 1, author: "author", editor: undefined, lastEditedAt: undefined });
    scene.model.script = {};
    const run = await scene.run();
    expect(run.stages).toContain("review");
    expect([run.outputs.finding_count, run.outputs.general_finding_count, run.writes]).toEqual([
      "1",
      "1",
      ["edit summary"],
    ]);
    expect(summary!.editor).toBe("github-actions[bot]");
  });

  it("is found on any page, and each review_id keeps its own", async () => {
    const scene = await openScene();
    scene.github.state.limits.pageSize = 2;
    for (let n = 0; n < 5; n++) scene.github.as("author").comment(scene.pull, `Comment ${n}`);
    await scene.run();
    const before = structuredClone([scene.summaries(), scene.threads()]);
    await scene.run({ inputs: { review_id: "security" } });
    expect([scene.summaries().slice(0, 1), scene.threads().slice(0, 2)]).toEqual(before);
    expect([scene.summaries().length, scene.threads().length]).toEqual([2, 4]);
    const rerun = await scene.run({ inputs: { review_id: "security" } });
    expect([rerun.stages, rerun.writes]).toEqual([[], []]);
  });
});
