import { describe, expect, it } from "vitest";
import type { LoggedRequest } from "../support/github/index.js";
import {
  CORRECTED,
  INVERTED,
  inverted,
  openScene,
  pay,
  refund,
  reviewOf,
  type Scene,
  UNKEYED,
  unkeyed,
} from "../support/scene.js";

const everything = { inputs: { fail_on: "major", create_issues: true } };
const isWrite = (request: LoggedRequest) => request.isWrite;

/** What people see, without the ids that differ between scenes. */
function shown({ pull, github, summary, summaries, threads, repliesTo }: Scene) {
  return {
    summaries: summaries().length,
    links: summary()?.match(/\[(comment|tracking issue)\]/g),
    reviews: pull.reviews.filter((review) => review.body !== "").length,
    threads: threads().map((thread) => [thread.path, thread.resolvedBy !== undefined, repliesTo(thread).length]),
    issues: github.state.issues.length,
    status: github.state.statuses.at(-1)?.state,
  };
}

const PUBLISHED = {
  summaries: 1,
  links: ["[comment]", "[tracking issue]", "[comment]"],
  reviews: 1,
  threads: [
    ["src/refund.ts", false, 0],
    ["src/pay.ts", false, 0],
  ],
  issues: 1,
  status: "failure",
};

async function killAfterWrite(scene: Scene, count: number) {
  const { child, done } = scene.start();
  let seen = 0;
  const at = (request: LoggedRequest) => request.isWrite && ++seen === count;
  scene.github.inject({ at, when: "after", run: () => child.kill("SIGKILL"), fault: "hang" });
  const killed = await done;
  scene.github.clearFaults();
  expect([killed.code, killed.writes.length]).toEqual([null, count]);
}

describe("a run that is killed", () => {
  it.each([1, 2, 3, 4, 5])("after write %i of a first review is completed by the next, for free", async (count) => {
    const scene = await openScene(everything);
    await killAfterWrite(scene, count);
    expect((await scene.run()).stages).toEqual([]);
    expect(shown(scene)).toEqual(PUBLISHED);
  });

  it.each([1, 2, 3, 4])("after write %i of closing a fixed finding is completed by the next", async (count) => {
    const scene = await openScene({ ...everything, script: { review: reviewOf(inverted) } });
    await scene.run();
    scene.repo.commit({ "src/pay.ts": pay(CORRECTED) });
    scene.model.script = {
      verdict: { refuted: true, reason: "It is corrected.", file: "src/pay.ts", evidence: CORRECTED },
    };
    await killAfterWrite(scene, count);
    expect((await scene.run()).stages).toEqual([]);
    expect(shown(scene)).toMatchObject({ summaries: 1, threads: [["src/pay.ts", true, 1]], status: "success" });
  });
});

describe("a write that fails", () => {
  it.each(["before", "after"] as const)("with a 502 %s it takes effect ends up made once", async (when) => {
    const scene = await openScene(everything);
    for (const at of [/POST .*\d\/comments$/, /POST .*\/reviews$/, /POST .*\/issues$/, /PATCH/, /statuses/]) {
      scene.github.inject({ at, when, fault: 502 });
    }
    const run = await scene.run();
    expect(scene.github.requests.filter((request) => request.fault)).toHaveLength(5);
    expect(shown(scene)).toEqual(PUBLISHED);
    expect(run.log).not.toContain("GITHUB_UNAVAILABLE");
  });

  it("with a 422 for one comment of the review leaves that finding whole in the summary, and posts the rest", async () => {
    const scene = await openScene();
    const at = ({ path, body }: LoggedRequest) =>
      path.endsWith("/reviews") && JSON.stringify(body).includes("src/pay.ts");
    scene.github.inject({ at, fault: 422, times: Infinity });
    const run = await scene.run();
    expect([run.code, scene.threads().map((thread) => thread.path)]).toEqual([0, ["src/refund.ts"]]);
    expect(scene.summary()).toContain(inverted.description);
    expect(run.log).toContain("stay whole in the summary");
  });

  it("every time fails the step, and the review is in the outputs, the job summary and annotations", async () => {
    const scene = await openScene();
    scene.github.inject({ at: isWrite, fault: 500, times: Infinity });
    const run = await scene.run();
    expect([run.code, run.outputs.status, run.outputs.finding_count]).toEqual([1, "complete", "1"]);
    expect(run.summary).toContain(inverted.description);
    expect(run.log).toMatch(/^::warning title=A retried refund pays twice/m);
    expect(run.log).toMatch(/^::error::GITHUB_UNAVAILABLE/m);
    expect(scene.github.requests.filter(isWrite)).toHaveLength(6);
  });

  it("is not tried when the pull request cannot be read again, and the review is kept", async () => {
    const scene = await openScene();
    scene.model.script.review = () => (
      scene.github.inject({ at: /GET .*\/pulls\/\d+$/, fault: 401 }),
      reviewOf(inverted)
    );
    const run = await scene.run();
    expect([run.code, run.writes, run.outputs.general_finding_count]).toEqual([1, [], "1"]);
  });
});

describe("comments", () => {
  it("give a suggestion on a range, the left side for removed code, and the summary for a line outside the diff", async () => {
    const tail = `${"// filler\n".repeat(12)}export const limit = -1;\n`;
    const scene = await openScene({
      base: { "src/pay.ts": pay("authorise(amount);") + tail },
      change: { "src/pay.ts": pay(INVERTED) + tail },
      script: {
        review: reviewOf(
          {
            ...inverted,
            line: 2,
            evidence: `audit(amount);\n  ${INVERTED}`,
            replacement: `audit(amount);\n  ${CORRECTED}`,
          },
          { ...inverted, evidence: "authorise(amount);", category: "security", title: "Authorisation is gone" },
          {
            ...inverted,
            line: 17,
            evidence: "export const limit = -1;",
            title: "A limit below zero",
            description: "It bars all.",
          },
        ),
      },
    });
    await scene.run();
    expect(scene.threadOf(inverted)).toMatchObject({
      startLine: 2,
      line: 3,
      body: expect.stringContaining("```suggestion"),
    });
    expect(scene.threadOf({ title: "Authorisation is gone" })).toMatchObject({ side: "LEFT", line: 3 });
    expect(scene.threads()).toHaveLength(2);
    expect(scene.summary()).toContain("It bars all.");
  });

  it.each([
    [{ dry_run: true, fail_on: "major", create_issues: true }, []],
    [{ comment: "never" }, ["review"]],
    [{ inline_comments: false }, ["summary"]],
  ])("follow %j", async (inputs, writes) => {
    expect((await (await openScene()).run({ inputs })).writes).toEqual(writes);
  });

  it("land on paths that git quotes or that a parser could split", async () => {
    const paths = ["café/pay.ts", "tab\there.ts", "x b/pay.ts"];
    const scene = await openScene({
      change: Object.fromEntries(paths.map((path) => [path, pay(INVERTED)])),
      script: { review: reviewOf(...paths.map((file) => ({ ...inverted, file }))) },
    });
    await scene.run();
    expect(
      scene
        .threads()
        .map(({ path }) => path)
        .sort(),
    ).toEqual(paths);
  });

  it("are capped by max_findings, and a deleted one is not posted again", async () => {
    const scene = await openScene({ inputs: { max_findings: 1 } });
    await scene.run();
    expect(scene.threads().map((thread) => thread.path)).toEqual(["src/refund.ts"]);
    scene.pull.reviewComments.length = 0;
    expect((await scene.run()).writes).toEqual(["edit summary"]);
    expect(scene.summary()).toContain(unkeyed.rootCause);
  });
});

describe("a tracking issue", () => {
  it("is filed once, even when it has been closed, relabelled and buried under other issues", async () => {
    const scene = await openScene(everything);
    await scene.run();
    const [issue] = scene.github.state.issues;
    expect(issue).toMatchObject({ labels: ["inquest"], body: expect.stringContaining(unkeyed.tradeoffs) });
    Object.assign(issue!, { state: "closed", labels: [] });
    scene.github.state.limits.pageSize = 2;
    for (let n = 0; n < 5; n++) scene.github.openIssue({ author: "github-actions[bot]" });
    expect((await scene.run()).writes).toEqual(["status failure"]);
  });

  it("never stands in for another finding of its type in its file", async () => {
    const scene = await openScene({ ...everything, script: { review: reviewOf(unkeyed) } });
    await scene.run();
    const evidence = "balance = (await read(order)) - order.total;";
    const second = {
      ...unkeyed,
      line: 24,
      evidence,
      title: "Two withdrawals overwrite each other",
      rootCause: "The balance is read and written without a lock.",
      tradeoffs: "Writers wait for one another.",
    };
    scene.github.as("maintainer").react(scene.threadOf(unkeyed), "-1");
    scene.repo.commit({ "src/refund.ts": `${refund(UNKEYED)}${"\n".repeat(20)}${evidence}\n` });
    scene.model.script = { review: reviewOf(second) };
    expect((await scene.run()).outputs.finding_count).toBe("1");
    expect(scene.github.state.issues).toHaveLength(1);
    expect(scene.summary()).toContain(second.tradeoffs);
  });

  it.each([
    [false, 0],
    [true, 1],
  ])("for a security finding, when the repository's being private is %s, numbers %i", async (isPrivate, count) => {
    const script = { review: reviewOf({ ...unkeyed, type: "security" }) };
    const scene = await openScene({ ...everything, site: { isPrivate }, script });
    await scene.run();
    expect(scene.github.state.issues).toHaveLength(count);
  });

  it("that cannot be filed leaves its finding whole in the summary", async () => {
    const scene = await openScene({ inputs: { create_issues: true }, site: { hasIssues: false } });
    const run = await scene.run();
    expect([run.code, run.log]).toEqual([0, expect.stringContaining("A tracking issue was not filed")]);
    expect(scene.summary()).toContain(unkeyed.tradeoffs);
  });
});
