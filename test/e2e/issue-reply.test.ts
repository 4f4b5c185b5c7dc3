import { describe, expect, it, onTestFinished } from "vitest";
import {
  type ActionRun,
  API_KEY,
  issueCommentEvent,
  issuesEvent,
  runAction,
  workflowDispatchEvent,
} from "../support/action.js";
import type { Edits } from "../support/git.js";
import { BOT, READ_ONLY } from "../support/github/index.js";
import { hosted } from "../support/hosted.js";
import { startModelServer } from "../support/model-server.js";

const ANSWER = { decision: "reply", reply: "That value counts milliseconds.", evidence: ["timeout: 30"] };

async function setUp(files: Edits = {}) {
  const { github, pull } = await hosted(
    files,
    {},
    { permissions: { contents: "read", issues: "write" }, isPrivate: true },
  );
  const model = await startModelServer({ reply: ANSWER });
  onTestFinished(() => model.close());
  const issue = github.openIssue({
    title: "Requests end at once",
    body: "I set `timeout: 30` in /home/kim/app.yml. Why?",
  });
  const run = ({ event = issuesEvent(github, issue), inputs }: Partial<ActionRun> = {}) =>
    runAction({ github, model, event, inputs: { task: "issue_reply", ...inputs } });
  return { github, model, issue, pull, run };
}

describe("task: issue_reply", () => {
  it("replies once, costs nothing on a rerun, updates its reply, and leaves it alone on a skip", async () => {
    const { github, model, issue, run } = await setUp({ ".github/inquest.yml": "model: claude-sonnet-5-6\n" });
    const first = await run();
    expect(first).toMatchObject({ code: 0, outputs: { status: "complete", gate: "pass" } });
    expect(Number(first.outputs.total_tokens)).toBeGreaterThan(0);
    expect(issue.comments).toMatchObject([{ author: BOT, body: expect.stringContaining(ANSWER.reply) }]);
    expect(model.calls).toMatchObject([
      { model: "claude-sonnet-5-6", text: expect.stringContaining("in [path]. Why?") },
    ]);
    expect(first.log + first.summary).not.toMatch(new RegExp(`${API_KEY}|${github.token}`));

    expect(await run()).toMatchObject({ code: 0, outputs: { status: "skipped", total_tokens: "0" } });
    expect([model.calls.length, github.writes.length]).toEqual([1, 1]);

    model.script.reply = { ...ANSWER, reply: "Use `30000` for thirty seconds." };
    await run({ event: issueCommentEvent(github, issue, github.as("reporter").comment(issue, "So what do I write?")) });
    expect(issue.comments.map(({ author }) => author)).toEqual([BOT, "reporter"]);
    expect(issue.comments[0].body).toContain("thirty seconds");

    model.script.reply = { decision: "skip", skipReason: "It is solved.\n::error::forged" };
    github.as("reporter").comment(issue, "That works.");
    const last = await run();
    expect(last).toMatchObject({
      code: 0,
      log: expect.stringContaining("It is solved."),
      outputs: { status: "skipped" },
    });
    expect(last.log).not.toMatch(/^::error/m);
    expect([model.calls.length, github.writes.length]).toEqual([3, 2]);
  });

  it("reads every page of comments, and skips an issue with more than it may read", async () => {
    const { github, model, issue, run } = await setUp();
    github.state.limits.pageSize = 40;
    for (let count = 1; count <= 100; count++) github.as("helper").comment(issue, `remark ${count}.`);
    await run({ inputs: { dry_run: true } });
    expect(model.calls[0].text).toContain("remark 100.");
    github.as("helper").comment(issue, "one more");
    expect((await run()).log).toContain("over 100 comments");
    expect([model.calls.length, github.writes.length]).toEqual([1, 0]);
  });

  it("publishes nothing when someone comments while the model writes", async () => {
    const { github, model, issue, run } = await setUp();
    model.script.reply = () => github.as("maintainer").comment(issue, "Milliseconds.") && ANSWER;
    expect(await run()).toMatchObject({ code: 0, log: expect.stringContaining("the discussion changed") });
    expect(github.writes).toEqual([]);
  });

  it("posts once when GitHub fails after creating the comment, and fails when it did not create it", async () => {
    const { github, issue, run } = await setUp();
    github.inject({ at: ({ isWrite }) => isWrite, fault: 502 });
    expect(await run()).toMatchObject({ code: 1, log: expect.stringContaining("GITHUB_UNAVAILABLE") });
    github.inject({ at: ({ isWrite }) => isWrite, fault: 502, when: "after" });
    expect(await run()).toMatchObject({ code: 0, outputs: { status: "complete" } });
    expect(issue.comments).toHaveLength(1);
  });

  it("fails visibly without a key, or without the right to comment", async () => {
    const { github, run } = await setUp();
    expect(await run({ inputs: { api_key: "" } })).toMatchObject({
      code: 1,
      log: expect.stringContaining("API_KEY_MISSING"),
    });
    github.setPermissions(READ_ONLY);
    expect(await run()).toMatchObject({
      code: 1,
      log: expect.stringContaining("issues: write"),
      outputs: { status: "failed" },
    });
  });

  it("obeys a manual run only from someone who may write, and works without tools", async () => {
    const { github, model, issue, run } = await setUp();
    const inputs = { issue_number: issue.number, provider: "openai", model: "local", structured_output: "json" };
    const refused = await run({ event: workflowDispatchEvent(github, { sender: "stranger" }), inputs });
    expect(refused).toMatchObject({ code: 1, log: expect.stringContaining("no write permission") });
    expect(model.calls).toEqual([]);
    expect((await run({ event: workflowDispatchEvent(github), inputs })).code).toBe(0);
    expect(issue.comments).toHaveLength(1);
    expect((await run({ event: workflowDispatchEvent(github) })).log).toContain("EVENT_UNSUPPORTED");
  });

  it("ignores a bot's comment and a comment on a pull request, without a request", async () => {
    const { github, issue, pull, run } = await setUp();
    for (const [on, login] of [
      [issue, "other[bot]"],
      [pull, "author"],
    ] as const) {
      const event = issueCommentEvent(github, on, github.as(login).comment(on, "Why?"));
      expect(await run({ event })).toMatchObject({ code: 0, outputs: { status: "skipped" } });
    }
    expect(github.requests).toEqual([]);
  });
});
