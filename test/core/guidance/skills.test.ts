import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { guide, skillFile, theirs } from "./guide.js";

const billing = {
  ".github/skills/billing/SKILL.md": skillFile("billing", "Money is in cents."),
  ".github/skills/billing/references/tax.md": "Round each line.",
  ".github/skills/billing/scripts/sums.sh": "echo ok\r\n",
};
const only = (text: string) => ({ ".github/skills/billing/SKILL.md": text });

describe("installing", () => {
  it("takes the bundled skills and those of three folders, and shows only their descriptions", async () => {
    const { skills, text, messages } = await guide({
      trusted: {
        ...billing,
        ".agents/skills/a/SKILL.md": skillFile("a", "Body."),
        ".claude/skills/b/SKILL.md": skillFile("b", "Body."),
        "skills/c/SKILL.md": skillFile("c", "Body."),
      },
    });
    expect(theirs(skills).map(({ name }) => name)).toEqual(["billing", "a", "b"]);
    expect(theirs(skills)[0]).toMatchObject({
      origin: "repository",
      files: ["SKILL.md", "references/tax.md", "scripts/sums.sh"],
    });
    expect(theirs(skills)[0]!.read("scripts/sums.sh")).toBe("echo ok\n");
    expect(text).toContain("- billing: About billing.");
    expect(text).not.toContain("cents");
    expect(messages).toEqual([]);
  });

  it.each([
    ["SKILL.md", "\uFEFF---\r\nname: billing\r\ndescription: About billing.\r\n---\r\nBody.\r\n"],
    ["skill.md", "\n--- \nName: Billing\nDescription: >\n  About\n  billing.\n---\n\nBody."],
    ["Skill.MD", "---\ndescription: About billing.\nlicense: MIT\n---\nBody."],
  ])("reads %s as people save it", async (file, text) => {
    const { skills } = await guide({ trusted: { [`.claude/Skills/Billing/${file}`]: text } });
    expect(theirs(skills)[0]).toMatchObject({ name: "billing", description: "About billing.", body: "Body." });
  });

  it.each([
    ["Body only.", "no front matter"],
    ["---\nname: billing\n", "no front matter"],
    ["---\nname: billing\n---\n", "description: Say"],
    ["---\n---\n", "description: Say"],
    ["---\nname: billing\ndescription: Use when: paying\n---\n", "line 3"],
    ["---\n- a\n---\n", "key: value"],
    [skillFile("../up", ""), "name: Use"],
    [skillFile("billing", "", "paths: ['src/[a']\n"), "malformed"],
  ])("names the file and the cause for %j, and goes on", async (text, cause) => {
    const { skills, messages } = await guide({ trusted: only(text) });
    expect(theirs(skills)).toEqual([]);
    expect(messages).toEqual([expect.stringMatching(/^SKILL_INVALID: .*\.github\/skills\/billing\/SKILL\.md/)]);
    expect(messages[0]).toContain(cause);
  });

  it.each([
    ["strong: [one two three four]", "1 to 3 words"],
    ["strong: [a]\nreferences: [{file: gone.md, terms: [a]}]", "no file gone.md"],
    ["strong: [a]\ntreshold: 2", "treshold"],
  ])("names signals.yml for %j", async (yaml, cause) => {
    const { messages } = await guide({ trusted: { ...billing, ".github/skills/billing/signals.yml": yaml } });
    expect(messages).toEqual([expect.stringContaining("billing/signals.yml")]);
    expect(messages[0]).toContain(cause);
  });

  it("does not follow a link", async () => {
    const { messages } = await guide({ odd: { ".github/skills/x/SKILL.md": "link" } });
    expect(messages).toEqual([expect.stringContaining("symbolic link")]);
  });

  it("keeps a repository's code-review beside the bundled one", async () => {
    const { skills } = await guide({ trusted: { ".claude/skills/cr/SKILL.md": skillFile("code-review", "Ours.") } });
    expect(
      skills.filter(({ name }) => name.endsWith("code-review")).map(({ name, origin }) => `${origin} ${name}`),
    ).toEqual(["bundled code-review", "repository repo-code-review"]);
  });

  it("takes the first of two skills with one name, and says so unless they are copies", async () => {
    const beside = (body: string) =>
      guide({
        trusted: { ...only(skillFile("billing", "A")), ".agents/skills/x/SKILL.md": skillFile("billing", body) },
      });
    expect((await beside("A")).messages).toEqual([]);
    const { skills, messages } = await beside("B");
    expect(theirs(skills)).toMatchObject([{ body: "A" }]);
    expect(messages).toEqual([expect.stringMatching(/^SKILL_SHADOWED: .*\.agents\/skills\/x/)]);
  });
});

describe("preloading", () => {
  it.each([
    { options: { skills: "Billing" } },
    { options: { instructions: "Use @billing." } },
    { options: { paths: [{ match: "src/", skills: ["billing"] }] } },
    { title: "Fix @skill:billing" },
    { command: "/inquest review skill://billing", authorTrusted: false },
    { trusted: only(skillFile("billing", "Money is in cents.", "paths: '*.ts'\n")) },
  ])("follows %j", async (scene) => {
    const { text, preloaded } = await guide({ trusted: billing, ...scene });
    expect(preloaded).toEqual(["billing"]);
    expect(text).toContain("Money is in cents.");
    expect(text).not.toContain("- billing:");
  });

  it("passes over patterns that the batch does not match", async () => {
    const trusted = only(skillFile("billing", "Body.", "paths: [pay/]\n"));
    const options = { paths: [{ match: "pay/", skills: ["code-review"] }] };
    expect((await guide({ trusted, options })).preloaded).toEqual([]);
  });

  it("lets any skill use signals", async () => {
    const trusted = {
      ...billing,
      ".github/skills/billing/signals.yml":
        "strong: [invoice line]\nreferences:\n  - file: references/tax.md\n    terms: [vat | tax rate]\n",
    };
    const references = async (code: string) => (await guide({ trusted, head: { "a.py": code } })).references;
    expect(await references("total = invoiceLines[0].net * TAX_RATE\n")).toEqual(["tax"]);
    expect(await references("total = net * TAX_RATE\n")).toEqual([]);
  });

  it("warns of an unknown name, with the nearest", async () => {
    const options = { skills: "databse-engine", paths: [{ match: "x/", skills: "codereview" }] };
    const { notices } = await guide({ options });
    expect(notices).toMatchObject([
      { code: "SKILL_NOT_FOUND", level: "warning", message: expect.stringContaining("Did you mean database-engine?") },
      { message: expect.stringContaining("Did you mean code-review?") },
    ]);
  });

  it("leaves a skill past the budget in the catalogue, and says so", async () => {
    const trusted = only(skillFile("billing", "word ".repeat(7000)));
    const { text, preloaded, messages } = await guide({ trusted, options: { skills: "billing" } });
    expect(preloaded).toEqual([]);
    expect(text).toContain("- billing:");
    expect(messages).toEqual([expect.stringMatching(/^SKILL_BUDGET: .*billing/)]);
  });

  it.each([{ structured_output: "json" }, { max_tool_calls: 0 }])(
    "without tools, preloads what could have been asked for and mentions no tool (%j)",
    async (options) => {
      const { text, preloaded } = await guide({ trusted: billing, options });
      expect(preloaded).toEqual(["code-review", "billing"]);
      expect(text).toContain("Round each line.");
      expect(text).not.toContain("load_skill");
    },
  );

  it("keeps a skill with disable-model-invocation for those who name it", async () => {
    const trusted = only(skillFile("billing", "Body.", "disable-model-invocation: true\n"));
    const { text, session } = await guide({ trusted });
    expect(text).not.toContain("billing");
    expect(await session.tool.run({ name: "billing" })).toMatchObject({ isError: true });
    expect((await guide({ trusted, body: "@billing" })).preloaded).toEqual(["billing"]);
  });
});

describe("load_skill", () => {
  it("gives a body with its files and scripts, and counts the skill as loaded in that session alone", async () => {
    const { session, batch } = await guide({ trusted: billing, options: { allow_execution: true } });
    expect((await session.tool.run({ name: "billing" })).text).toMatch(/cents.*references\/tax\.md.*- sums\.sh/s);
    expect(session.loaded()).toMatchObject([{ name: "billing" }]);
    expect(batch.open().loaded()).toEqual([]);
  });

  it.each(["references/tax.md", "./references/TAX.md", "tax.md", "tax"])("finds the reference %s", async (file) => {
    const { session } = await guide({ trusted: billing });
    expect(await session.tool.run({ name: "billing", file })).toEqual({ text: "Round each line." });
  });

  it("reads nothing outside the skill, and says what there is", async () => {
    const { session } = await guide({ trusted: { ...billing, "AGENTS.md": "Rules." } });
    expect(await session.tool.run({ name: "billing", file: "../../../AGENTS.md" })).toEqual({
      isError: true,
      text: "No such file. billing has: references/tax.md.",
    });
    expect((await session.tool.run({ name: "biling" })).text).toContain('nearest is "billing"');
    expect(session.loaded()).toEqual([]);
  });

  it("does not send again what the prefix holds", async () => {
    const { session } = await guide({ trusted: billing, options: { skills: "billing" } });
    expect((await session.tool.run({ name: "billing" })).text).toContain("already loaded");
  });

  it("lists no scripts to a role that cannot run them", async () => {
    const { session } = await guide({ trusted: billing, options: { role: "architect", allow_execution: true } });
    expect((await session.tool.run({ name: "billing" })).text).not.toContain("sums.sh");
  });
});

it("installs and loads the manual's example as the manual says", async () => {
  const manual = readFileSync(new URL("../../../docs/skills.md", import.meta.url), "utf8");
  const steps = manual.matchAll(/`(\.github\/skills\/money\/[^`]+)`[^`]*```\w+\n([^`]*)```/g);
  const trusted = Object.fromEntries([...steps].map(([, path, text]) => [path, text!.replace(/^ {3}/gm, "")]));
  expect(await guide({ trusted, head: { "billing/a.py": "x = 1\n" } })).toMatchObject({
    preloaded: ["money"],
    references: [],
    messages: [],
  });
  expect((await guide({ trusted, head: { "a.py": "refund(amount_cents)\n" } })).references).toEqual(["refunds"]);
});
