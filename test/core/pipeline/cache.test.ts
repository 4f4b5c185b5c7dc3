import { describe, expect, it } from "vitest";
import { resolveOptions } from "../../../src/core/index.js";
import { httpError, type Script, toolCall } from "../../support/model-server.js";
import { type Case, draft, PAY_AFTER, PAY_BEFORE, runReview, submitted } from "../../support/pipeline.js";
import { sqliteAt, storeAt } from "../../support/store/open.js";

const OTHERS = {
  "planned.txt": "one\n",
  "read.txt": "one\n",
  "refuter.txt": "one\n",
  "searched.txt": "one\n",
  "unread.txt": "one\n",
};

const SCRIPT: Script = {
  plan: { paths: ["planned.txt"] },
  review: ({ turn }) =>
    [toolCall("read_file", { path: "read.txt" }), toolCall("search", { pattern: "needle" })][turn] ??
    submitted([draft()]),
  verdict: ({ turn }) => (turn === 0 ? toolCall("read_file", { path: "refuter.txt" }) : undefined),
};

/** Reviews of one change that share a store and an endpoint's address. `others` are the same on both sides of it. */
async function reviewer() {
  const store = await storeAt(sqliteAt());
  let reviews = 0;
  return ({
    others,
    options,
    script,
    after = PAY_AFTER,
  }: Pick<Case, "options" | "script"> & { others?: object; after?: string } = {}) =>
    runReview({
      base: { ...OTHERS, ...others, "src/pay.js": PAY_BEFORE },
      head: { ...OTHERS, ...others, "src/pay.js": after },
      script: { ...SCRIPT, ...script },
      // Each review has a server of its own, and the address is part of the profile.
      request: {
        taskId: `task-${++reviews}`,
        options: resolveOptions({ verify_votes: 1, disable_rules: "tests" }, options ?? {}),
      },
      ports: { store },
    });
}

describe("the cache of batches", () => {
  it("gives the same findings for nothing, whatever happened to files that were not read or to the limits", async () => {
    const review = await reviewer();
    const first = await review();
    const { calls, report } = await review({
      others: { "unread.txt": "two\n" },
      options: { max_cost_usd: 5, fail_on: "major" },
    });
    expect([calls, report.status, report.gate, report.usage.costUsd]).toEqual([[], "complete", "fail", 0]);
    expect([report.generalFindings, report.relatedFiles]).toEqual([
      first.report.generalFindings,
      ["planned.txt", "read.txt", "refuter.txt"],
    ]);
    expect(report.notices).toMatchObject([{ code: "CACHE_USED" }]);
  });

  it.each([
    ["a planned file changed", { others: { "planned.txt": "two\n" } }],
    ["a file that the reviewer read changed", { others: { "read.txt": "two\n" } }],
    ["a file that a refuter read changed", { others: { "refuter.txt": "two\n" } }],
    ["a search would find more", { others: { "searched.txt": "needle\n" } }],
    ["the change differs", { after: PAY_AFTER.replace("return amount", "return 0") }],
    ["the guidelines differ", { others: { "AGENTS.md": "Amounts are in cents.\n" } }],
    ["the model differs", { options: { model: "claude-sonnet-4-6" } }],
    ["the role differs", { options: { role: "security" } }],
    ["the rules differ", { options: { disable_rules: "tests,secrets" } }],
    ["the scope differs", { options: { never_send: "read.txt" } }],
    ["it is turned off", { options: { cache: false } }],
  ])("is not used when %s", async (_name, difference) => {
    const review = await reviewer();
    await review();
    expect((await review(difference)).stages).toContain("review");
  });

  it.each(["plan", "review", "verdict"])("does not keep a batch whose %s call failed", async (stage) => {
    const review = await reviewer();
    await review({ script: { [stage]: httpError(400) } });
    expect((await review()).stages).toContain("review");
  });
});
