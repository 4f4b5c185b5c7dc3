import { describe, expect, it } from "vitest";
import { parseCommand, questionIn } from "../../../src/core/pull-request/commands/command.js";

describe("a comment's command", () => {
  it.each([
    ["/inquest review", { verb: "review", full: false }],
    ["\uFEFF\r\n  /Inquest   REVIEW Full.\r\n", { verb: "review", full: true }],
    ["/inquest\u00a0review @skill:database-engine", { verb: "review", full: false }],
    ["> what you said\r\n\r\n/inquest ask: Why is\r\nthis Slow?", { verb: "ask", question: "Why is\nthis Slow?" }],
    ["/inquest dismiss", { verb: "dismiss", argument: "" }],
    ["/inquest principal Security", { verb: "principal", role: "security" }],
    ["/inquest", { verb: "help" }],
    ["/inquest ask", { verb: "help", problem: "`ask` needs a question." }],
    ["/inquest reveiw", { verb: "help", problem: "That is not a command. The nearest is `review`." }],
    ["/inquest principal boss", { verb: "help", problem: expect.stringContaining("architect") }],
  ])("reads %j", (body, command) => {
    expect(parseCommand(body, "default", "top")).toEqual(command);
  });

  it.each([
    "Try /inquest review",
    "> /inquest review",
    "```\n/inquest review\n```",
    "`/inquest review`",
    "/inquests",
    "",
  ])("is not found in %j", (body) => {
    expect(parseCommand(body, "default", "top")).toBeUndefined();
  });

  it("reaches only the review that it names", () => {
    expect(parseCommand("/inquest:Security help", "security", "top")).toEqual({ verb: "help" });
    expect(parseCommand("/inquest:security help", "default", "top")).toBeUndefined();
    expect(parseCommand("/inquest help", "security", "top")).toBeUndefined();
    expect(parseCommand("/inquest help", "security", "thread")).toEqual({ verb: "help" });
  });
});

describe("a reply in a thread", () => {
  it.each(["Can this really happen?", "这会发生吗？"])("asks a question in %j", (body) => {
    expect(questionIn(body)).toBe(body);
  });

  it.each([
    "Done.",
    "> Can it happen?\nYes.",
    "I used `a ?? b`, see https://example.com/?q=1",
    "@maintainer what do you think?",
    "/inquest:other ask why?",
    "<!-- inquest:answer default 5 -->\n\nDid you mean the lock?",
  ])("asks us nothing in %j", (body) => {
    expect(questionIn(body)).toBeUndefined();
  });
});
