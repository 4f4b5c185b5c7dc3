import { describe, expect, it } from "vitest";
import { parseCommand, replyIn } from "../../../src/core/pull-request/commands/command.js";
import { referencesIn } from "../../../src/core/pull-request/discussion.js";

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
    ["/inquest dismis it is fine", { verb: "help", problem: expect.stringContaining("`dismiss`") }],
    ["/inquest Is this safe", { verb: "ask", question: "Is this safe" }],
    ["/inquest forgot a null check?", { verb: "ask", question: "forgot a null check?" }],
    ["/inquest help me read this", { verb: "ask", question: "help me read this" }],
    ["/inquest remember For `db/**`:\r\nNo locks.", { verb: "remember", scope: "db/**", text: "No locks." }],
    ["/inquest remember for example: cents", { verb: "remember", text: "for example: cents" }],
    ["/inquest remember <!-- unseen -->", { verb: "help", problem: "`remember` needs a text." }],
    ["/inquest forget `0123ABCD`.", { verb: "forget", id: "0123abcd" }],
    ["/inquest principal boss", { verb: "help", problem: expect.stringContaining("architect") }],
  ])("reads %j", (body, command) => {
    expect(parseCommand(body, "default", "top")).toEqual(command);
  });

  it.each([
    "override of equals is it safe?",
    "Override of `equals`: is it safe? I am not sure.",
    "forget 0123abcd, or keep it?",
    "remember why we chose https://example.com/a?",
    "pause between retries\nIs it long enough?",
    "resume after a crash: does it work？",
  ])("takes %j for a question", (question) => {
    expect(parseCommand(`/inquest ${question}`, "default", "thread")).toEqual({ verb: "ask", question });
  });

  it.each(["`a?.b` guards it.", "See https://example.com/a?b=1.", "It is meant.\n\n> Can it be null?"])(
    "finds no question in the reason %j",
    (argument) => {
      expect(parseCommand(`/inquest override ${argument}`, "default", "top")).toMatchObject({ verb: "override" });
    },
  );

  it("takes a dismissal whose reason is a question", () => {
    const argument = "Who pays a negative amount? Nobody.";
    expect(parseCommand(`/inquest dismiss ${argument}`, "default", "thread")).toEqual({ verb: "dismiss", argument });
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
  it.each(["Can this really happen?", "Done.", "@inquest no.", "/api/pay checks it."])("is read in %j", (body) => {
    expect(replyIn(`> Quoted.\r\n\r\n${body}`)).toBe(body);
  });

  it.each(["> Only a quote.", "/inquest:other ask why?", "/lgtm", "<!-- inquest:answer default 5 -->\n\nThe lock?"])(
    "is not for us in %j",
    (body) => {
      expect(replyIn(body)).toBeUndefined();
    },
  );
});

it.each([
  ["See #3, which fixes #4 and closes: #4", [4, 3]],
  ["Resolves Acme/Shop#5 (https://git.example/acme/shop/-/issues/6)", [5, 6]],
  ["other/repo#1 https://git.example/other/repo/issues/2 `#3` &#4; <!-- #5 --> #6abc", []],
])("the description %j names the issues %j", (body, numbers) => {
  expect(referencesIn({ title: "", body, repositoryUrl: "https://git.example/acme/shop" }, "acme/shop")).toEqual(
    numbers,
  );
});
