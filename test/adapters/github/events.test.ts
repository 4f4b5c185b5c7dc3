import { describe, expect, it } from "vitest";
import { triggerOf } from "../../../src/adapters/forge/github/events.js";

const user = { login: "maintainer", type: "User" };
const issueComment = (comment: object, rest: object = {}) => ({
  name: "issue_comment",
  actor: "maintainer",
  triggeringActor: "rerunner",
  payload: {
    action: "created",
    issue: { number: 7, pull_request: {} },
    comment: { id: 1, body: "/inquest review", user, ...comment },
    ...rest,
  },
});

describe("an event", () => {
  it("names the commenter and whoever re-runs as the actors of a command", () => {
    expect(triggerOf(issueComment({}), "default", undefined)).toMatchObject({
      kind: "comment",
      pullNumber: 7,
      actors: ["maintainer", "rerunner"],
    });
  });

  it.each([
    ["an ordinary comment", issueComment({ body: "Is this ready?" })],
    ["a bot's command", issueComment({ user: { login: "helper[bot]", type: "Bot" } })],
    ["an edited command", issueComment({}, { action: "edited" })],
    ["a command on an issue", issueComment({}, { issue: { number: 7 } })],
  ])("starts nothing for %s", (_name, event) => {
    expect(triggerOf(event, "default", undefined)).toBeUndefined();
  });

  it("finds the pull request of a merge group, whatever the base branch is called", () => {
    const payload = {
      merge_group: { head_sha: "c0ffee", head_ref: "refs/heads/gh-readonly-queue/pr-1-a/pr-42-abc123" },
    };
    expect(triggerOf({ name: "merge_group", payload }, "default", undefined)).toMatchObject({ pullNumber: 42 });
  });

  it("takes a manual run's number from the input, or else from the event", () => {
    const event = { name: "workflow_dispatch", actor: "maintainer", payload: { inputs: { pr_number: " 9 " } } };
    expect(triggerOf(event, "default", 3)?.pullNumber).toBe(3);
    expect(triggerOf(event, "default", undefined)?.pullNumber).toBe(9);
  });

  it("is an error that names the fix when there is no pull request", () => {
    expect(() => triggerOf({ name: "push", actor: "maintainer", payload: {} }, "default", undefined)).toThrow(
      /^EVENT_UNSUPPORTED: the push event .* pr_number/,
    );
  });
});
