import { describe, expect, it } from "vitest";
import { toolCall, toolCalls } from "../../support/model-server.js";
import { functions, PAY_AFTER, PAY_BEFORE, runReview, submitted } from "../../support/pipeline.js";
import { randomSource, TOKENS } from "../../support/secrets.js";

const token = TOKENS.github(randomSource(7));
const rest = {
  "src/total.js": "export function total(order) {\n  return order.sum; // NEEDLE\n}\n",
  "src/long.js": functions("f", 200),
  "src/client.js": `const key = "${token}";\n`,
  "private/plan.js": "// NEEDLE\n",
  ".env": "NEEDLE=1\n",
  "certs/server.key": "NEEDLE\n",
};
const repository = { base: { ...rest, "src/pay.js": PAY_BEFORE }, head: { ...rest, "src/pay.js": PAY_AFTER } };

async function lookUp(name: string, input: unknown, options: object = {}) {
  const { calls } = await runReview({
    ...repository,
    options: { never_send: "private", ...options },
    script: { review: ({ turn }) => (turn === 0 ? toolCall(name, input) : submitted()) },
  });
  return calls.at(-1)!.toolResults[0]!;
}

describe("read_file", () => {
  it("gives a numbered range, and pages a long file", async () => {
    expect((await lookUp("read_file", { path: "./src/total.js", startLine: 2, endLine: 2 })).text).toMatch(
      /total\.js\n2 {4}return order\.sum; \/\/ NEEDLE\n<\//,
    );
    expect((await lookUp("read_file", { path: "src/long.js" })).text).toContain(
      "Cut at line 500 of 600. Continue with startLine 501.",
    );
  });

  it.each([
    ["../outside.js", "outside the repository"],
    ["/outside.js", "outside the repository"],
    ["src/../.env", "credentials"],
    ["certs/server.key", "credentials"],
    [".git/config", "credentials"],
    ["PRIVATE/plan.js", "never_send"],
    ["src/nothing.js", "no such file"],
  ])("refuses %s", async (path, why) => {
    expect(await lookUp("read_file", { path })).toMatchObject({ isError: true, text: expect.stringContaining(why) });
  });

  it("stays inside the change when context says so", async () => {
    expect((await lookUp("read_file", { path: "src/total.js" }, { context: "changed" })).text).toContain(
      "limited to the changed files",
    );
  });

  it("masks secrets", async () => {
    expect((await lookUp("read_file", { path: "src/client.js" })).text).toContain('1  const key = "[REDACTED]";');
  });
});

describe("search", () => {
  it("shows nothing of withheld files", async () => {
    expect((await lookUp("search", { pattern: "NEEDLE" })).text.split("\n").slice(1, -1)).toEqual([
      "src/total.js:2: return order.sum; // NEEDLE",
    ]);
  });

  it("cannot spell out a secret", async () => {
    const right = await lookUp("search", { pattern: token.slice(0, 10) });
    expect(right.text).toBe((await lookUp("search", { pattern: "ghp_wrong" })).text);
  });

  it.each([
    [{ pattern: "order\\.s\\w+;", regex: true }],
    [{ pattern: "// needle", ignoreCase: true }],
    [{ pattern: "(nee|noo)dle$", regex: true, ignoreCase: true }],
  ])("finds %j, in no withheld file", async (input) => {
    expect((await lookUp("search", input)).text.split("\n").slice(1, -1)).toEqual([
      "src/total.js:2: return order.sum; // NEEDLE",
    ]);
  });

  it("looks at the base when asked", async () => {
    expect((await lookUp("search", { pattern: "audit(" })).text).toContain("No line holds");
    expect((await lookUp("search", { pattern: "audit(", base: true })).text).toContain("src/pay.js:4: audit(order);");
    expect((await lookUp("read_file", { path: "src/pay.js", base: true })).text).toContain("4    audit(order);");
  });

  it("tries an expression on the masked line, and never on the secret", async () => {
    const search = async (pattern: string) => (await lookUp("search", { pattern, regex: true })).text;
    expect(await search('key = ".{10}"')).toContain('src/client.js:1: const key = "[REDACTED]";');
    for (const guess of [`key = ".{${token.length}}"`, 'key = "[g]', `key = "(?=${token.slice(0, 6)})`])
      expect(await search(guess)).toBe("No line matches.");
  });

  it.each([
    ["(.*.*)*[!]|return(.*.*)*[!]", "plain text"],
    ["^(.*.*.*)*[!].*NEEDLE", "takes too long"],
    ["pay(", "Unterminated group"],
  ])("refuses the expression %s", async (pattern, why) => {
    expect(await lookUp("search", { pattern, regex: true })).toMatchObject({
      isError: true,
      text: expect.stringContaining(why),
    });
  });

  it("pages, and narrows by glob", async () => {
    const second = await lookUp("search", { pattern: "return", glob: "long.js", page: 2 });
    expect(second.text).toMatch(/>\nsrc\/long\.js:92: return input \+ 30;[^]*ask for page 3/);
  });
});

describe("the other tools", () => {
  it("find a definition, with its body when it is the only one", async () => {
    expect((await lookUp("find_symbol", { name: "total" })).text).toMatch(
      /src\/total\.js:1-3: .*\n1 {2}export function total/,
    );
  });

  it("list a folder without what is withheld", async () => {
    expect((await lookUp("list_files", { dir: "." })).text.split("\n").slice(1, -1)).toEqual(["src/"]);
  });

  it.each([
    ["read_file", { file: "src/total.js" }, "path: Required"],
    ["search", { pattern: "x1", glob: "src/[" }, "Missing closing"],
    ["bash", { command: "ls" }, "You may call: read_file"],
    ["submit_verdict", { refuted: true, reason: "x" }, "not permitted here"],
  ])("answer a bad call to %s with an error to act on", async (name, input, text) => {
    expect(await lookUp(name, input)).toMatchObject({ isError: true, text: expect.stringContaining(text) });
  });
});

describe("the tool loop", () => {
  const read = { name: "read_file", input: { path: "src/total.js" } };

  it("tells the model to submit at the limit, and runs nothing past it", async () => {
    const { calls, report } = await runReview({
      ...repository,
      options: { max_tool_calls: 3 },
      script: { review: ({ text }) => (text.includes("Call submit_review now") ? submitted() : toolCalls(read, read)) },
    });
    expect(calls.at(-1)?.toolResults.map(({ isError }) => isError)).toEqual([false, false, false, true]);
    expect(calls.at(-1)?.usage.cacheReadTokens).toBeGreaterThan(calls[1]!.usage.cacheReadTokens);
    expect(report.status).toBe("complete");
  });

  it("ends as a failure when the model never submits", async () => {
    const { calls, report } = await runReview({
      ...repository,
      options: { max_tool_calls: 3 },
      script: { review: toolCalls(read) },
    });
    expect([calls.length, report.status]).toEqual([6, "failed"]);
  });
});
