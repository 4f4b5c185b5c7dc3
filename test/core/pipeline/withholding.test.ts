import { Command } from "commander";
import { describe, expect, it, vi } from "vitest";
import { secretScanner } from "../../../src/adapters/secrets/index.js";
import { createRedactor, memoryContext, resolveOptions } from "../../../src/core/index.js";
import { createReader } from "../../../src/core/repository/reader.js";
import { answerQuestion } from "../../../src/core/steps/respond/answer.js";
import { prepareResponse } from "../../../src/core/steps/respond/remark.js";
import { addOptionFlags, givenTo } from "../../../src/shell/cli/flags.js";
import { LAST_COMMIT, open } from "../../adapters/git/open.js";
import { createRepo, type Edits } from "../../support/git.js";
import { toolCall } from "../../support/model-server.js";
import { type Case, draft, PAY_AFTER, PAY_BEFORE, runReview, stageReview, submitted } from "../../support/pipeline.js";
import { randomSource, TOKENS } from "../../support/secrets.js";

const beside = (files: Record<string, string>): Case => ({
  base: { "src/pay.js": PAY_BEFORE, ...files },
  head: { "src/pay.js": PAY_AFTER, ...files },
});

async function lookUp(files: Record<string, string>, name: string, input: object) {
  const { calls } = await runReview({
    ...beside(files),
    script: { review: ({ turn }) => (turn === 0 ? toolCall(name, input) : submitted()) },
  });
  return calls
    .at(-1)!
    .toolResults[0]!.text.replace(/^<.*>$/gm, "")
    .trim();
}

async function sentOf(paths: string[], ...layers: Record<string, unknown>[]) {
  const head = Object.fromEntries(paths.map((path, index) => [path, `content number ${index}\n`]));
  const { never_send } = resolveOptions(...layers);
  const { sent } = await runReview({ base: {}, head, options: { never_send } });
  return paths.filter((_, index) => sent.includes(`content number ${index}`));
}

describe("never_send", () => {
  it.each([
    ["app/(private)/**", "app/(private)/page.js"],
    ["Customers (EU)/", "Customers (EU)/list.txt"],
    ["data[!0-9].txt", "datax.txt"],
    ["a|b.txt", "a|b.txt"],
    ["app/[...slug]/", "app/[...slug]/page.js"],
    ["caf\u00e9/", "cafe\u0301/menu.txt"],
    ["cafe\u0301/", "caf\u00e9/menu.txt"],
  ])("%s withholds %s", async (pattern, path) => {
    expect(await sentOf([path, "open.txt"], { never_send: [pattern] })).toEqual(["open.txt"]);
  });
});

describe("layers of options", () => {
  const paths = ["customers/a.txt", "legal/a.txt", "legal/open.txt", "hr/a.txt"];

  it("add up never_send, and each takes back only what it listed itself", async () => {
    const layers = [["hr/"], ["customers/**"], "legal/**, !open.txt, !customers/**, !hr/a.txt", "[]"];
    expect(await sentOf(paths, ...layers.map((never_send) => ({ never_send })))).toEqual(["legal/open.txt"]);
  });

  it("add up instructions, and say the same one once", () => {
    const layers = ["Mind money.", "Mind locks.", "Mind locks.\n"].map((instructions) => ({ instructions }));
    expect(resolveOptions(...layers).instructions).toBe("Mind money.\n\nMind locks.");
  });

  it("do not hide a malformed list behind a good one", () => {
    expect(() => resolveOptions({ never_send: "a/[b" }, { never_send: "c" })).toThrow(/malformed/);
  });

  it("add a flag to its variable", () => {
    vi.stubEnv("INQUEST_NEVER_SEND", "customers/");
    const given = givenTo(
      addOptionFlags(new Command(), ["never_send"]).parse(["--never-send", "legal/"], { from: "user" }),
    );
    vi.unstubAllEnvs();
    expect(resolveOptions(given).never_send).toEqual(["customers/", "legal/"]);
  });
});

describe("a withheld file's text under another name", () => {
  const rows = (word: string, count: number) =>
    Array.from({ length: count }, (_, index) => `${word} ${index}, of street ${index * 7}\n`).join("");
  const list = rows("Customer", 40);

  async function reviewOf(edits: Edits, before: Edits = {}) {
    const repo = createRepo();
    repo.commit({ "customers/list.txt": list, "notes.txt": "Notes\n", "src/pay.js": PAY_BEFORE, ...before });
    repo.commit({ ...edits, "src/pay.js": PAY_AFTER });
    const { pr } = await open(repo.dir, LAST_COMMIT);
    return runReview({
      ports: { pr },
      options: { never_send: "customers/" },
      script: { review: ({ turn }) => (turn === 0 ? toolCall("search", { pattern: "of street" }) : submitted()) },
    });
  }

  it.each<[string, Edits, Edits?]>([
    ["copied", { "notes/list.txt": list }],
    ["copied with other line ends", { "notes/list.txt": list.replaceAll("\n", "\r\n") }],
    ["pasted into a file", { "notes.txt": `Notes\n${list}` }],
    ["copied in part", { "notes/list.txt": rows("Customer", 12) }],
    ["moved and mostly rewritten", { "customers/list.txt": null, "a.txt": rows("Customer", 12) + rows("Shop", 28) }],
    ["cut from a very large file", { "a.txt": list }, { "customers/list.txt": rows("Customer", 200_000) }],
  ])("is not sent when %s, and the review says that it is not whole", async (_, edits, before) => {
    const { sent, report } = await reviewOf(edits, before);
    expect(sent).not.toContain("Customer 3,");
    expect(report.status).toBe("partial");
    expect(report.files).toContainEqual(
      expect.objectContaining({ outcome: "unreviewed", reason: expect.stringContaining("customers/list.txt") }),
    );
  });

  it("is not mistaken for a shared licence header", async () => {
    const header = rows("// Licence term", 15);
    const edits = { "src/new.js": `${header}export const fresh = 1;\n` };
    const { file } = await reviewOf(edits, { "customers/old.js": `${header}export const old = 2;\n` });
    expect(file("src/new.js")?.outcome).toBe("reviewed");
  });

  it("cannot be claimed by a withheld twin that the change itself adds", async () => {
    const { file } = await reviewOf({ "a.txt": rows("Shop", 20), "customers/twin.txt": rows("Shop", 20) });
    expect(file("a.txt")?.outcome).toBe("reviewed");
  });
});

it("answers a question about a withheld file without its finding or its thread", async () => {
  const { report } = await runReview({ script: { review: submitted([draft()]) } });
  const { request, ports, model } = await stageReview({ options: { never_send: "src/" } });
  const thread = [{ author: "bot", body: "It reads `charge(amount)`." }];
  const remark = { author: "maintainer", body: "Why so?", finding: report.generalFindings[0]!, thread };
  await answerQuestion(await prepareResponse(request, ports, remark), []);
  expect(model.calls[0]!.text).toContain("Why so?");
  expect(model.calls[0]!.text).not.toContain("charge(amount)");
});

describe("search", () => {
  const token = TOKENS.github(randomSource(7));
  const [right, wrong] = [token.slice(0, 9), `${token.slice(0, 8)}~`];
  const keys = `const key = "${token}";\n`.repeat(40);

  it("answers a right guess at a secret as it answers a wrong one", async () => {
    const answer = (pattern: string) => lookUp({ "a.js": keys }, "search", { pattern });
    expect(await answer(right)).toBe(await answer(wrong));
  });

  it("gives every caller masked lines, and spends none of the limit on what is masked", async () => {
    const files = { "a.js": keys, "b.js": keys, "c.js": `// ${right}\n` };
    const redactor = createRedactor(secretScanner, []);
    const { head } = await createReader(memoryContext({}, files), resolveOptions(), redactor);
    expect(await head.search({ terms: [right], limit: 1 })).toEqual({
      matches: [{ path: "c.js", line: 1, text: `// ${right}` }],
      truncated: false,
    });
    expect(await head.search({ terms: ["key"], limit: 1 })).toEqual({
      matches: [{ path: "a.js", line: 1, text: 'const key = "[REDACTED]";' }],
      truncated: true,
    });
  });

  it("does not find a mask by letters that the secret holds too", async () => {
    const files = { "a.js": `const key = "${token.slice(0, -2)}ED";\n` };
    expect(await lookUp(files, "search", { pattern: "ED" })).toBe("No line holds that literal text.");
  });

  it.each([
    [`${"*a".repeat(12)}*b`, "a".repeat(60)],
    [`${"**/a/".repeat(20)}b`, `${"a/".repeat(60)}b.txt`],
  ])("ends on the hostile glob %s", async (glob, path) => {
    const answer = await lookUp({ [path]: "needle\n" }, "search", { pattern: "needle", glob });
    expect(answer).toBe("No line holds that literal text.");
  });

  it("says what is wrong with a glob that it cannot use", async () => {
    expect(await lookUp({}, "search", { pattern: "needle", glob: "{a,b}".repeat(30) })).toMatch(/alternatives/);
  });
});
