import { describe, expect, it } from "vitest";
import { guide, type Scene } from "./guide.js";

const rule = (frontMatter: string) => `---\n${frontMatter}\n---\nThe rule.\n`;
const applied = async (trusted: Scene["trusted"], scene: Scene = {}) =>
  (await guide({ trusted, ...scene })).batch.guidelines;
const asSaved = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
const coderabbit = (path: string) =>
  `language: en\nreviews:\n  path_instructions:\n    - path: "${path}"\n      instructions: |\n        The rule.\n`;

describe("for a change to src/app.ts", () => {
  it.each([
    [".cursor/BUGBOT.md", "The rule."],
    ["src/.cursor/BUGBOT.md", "The rule."],
    [".cursorrules", "The rule."],
    [".cursor/rules/a.mdc", rule("description: Use it: always\nglobs:\nalwaysApply: true")],
    [".cursor/rules/a.mdc", rule("globs: *.py,*.ts\nalwaysApply: false")],
    [".cursor/rules/a.mdc", rule("globs: **/*.{ts,tsx}")],
    [".cursor/rules/a.mdc", rule("globs: {src,lib}/**")],
    [".cursor/rules/a.mdc", rule('globs: ["web/**", "src/**"]')],
    [".cursor/rules/a.mdc", rule("globs: [*.py, *.ts]")],
    [".cursor/rules/deep/a.md", rule('globs:\n  - "web/**"\n  - src/*.ts\nalwaysApply: false')],
    [".cursor/rules/a.mdc", rule("globs:\n- *.py\n- *.ts")],
    ["src/.cursor/rules/a.mdc", rule("globs: /app.ts")],
    ["src/.cursor/rules/a.mdc", rule("globs: src/*.ts")],
    [".github/instructions/a.instructions.md", rule('applyTo: "**/*.py,**/*.ts"')],
    [".github/instructions/a.instructions.md", rule("applyTo: '**'\nexcludeAgent: coding-agent")],
    [".claude/rules/a.md", "The rule."],
    [".claude/rules/a.md", rule('paths:\n  - "src/**/*.ts"')],
    [".coderabbit.yaml", coderabbit("src/**/*.{js,ts}")],
  ])("%s applies as %j, however it was saved", async (path, text) => {
    for (const saved of [text, asSaved(text)]) {
      const guidance = await guide({ trusted: { [path]: saved } });
      expect([guidance.batch.guidelines, guidance.messages]).toEqual([[path], []]);
      expect(guidance.text).toContain(">\nThe rule.\n</guideline>");
    }
  });

  it.each([
    ["web/.cursor/BUGBOT.md", "The rule."],
    ["web/.cursor/rules/a.mdc", rule("alwaysApply: true")],
    [".cursor/rules/a.mdc", rule("globs: *.py")],
    [".cursor/rules/a.mdc", rule("description: On request.\nglobs:\nalwaysApply: false")],
    [".github/instructions/a.instructions.md", rule('applyTo: "web/**"')],
    [".github/instructions/a.instructions.md", rule('applyTo: "**"\nexcludeAgent: "code-review"')],
    [".claude/rules/a.md", rule("paths: web/**")],
    [".coderabbit.yaml", coderabbit("web/**")],
    [".coderabbit.yaml", "reviews:\n  profile: chill\n"],
  ])("%s does not apply as %j", async (path, text) => {
    const { batch, messages } = await guide({ trusted: { [path]: text } });
    expect([batch.guidelines, messages]).toEqual([[], []]);
  });
});

it.each([
  [".coderabbit.yaml", "reviews: [", /not valid YAML/],
  [".coderabbit.yaml", "reviews:\n  path_instructions:\n    - path: src/\n", /path_instructions.0.instructions/],
  [".cursor/rules/a.mdc", rule("globs: ../other/**"), /globs: .*no path inside/],
])("names the fault in %s, and keeps the other guidelines", async (path, text, cause) => {
  const { batch, notices } = await guide({ trusted: { [path]: text, "AGENTS.md": "Kept." } });
  expect(batch.guidelines).toEqual(["AGENTS.md"]);
  expect(notices).toMatchObject([{ code: "GUIDELINE_UNREADABLE", message: expect.stringMatching(cause) }]);
});

describe("imports in a CLAUDE.md", () => {
  it("are followed from the importing file's folder, and once each", async () => {
    const trusted = {
      "src/CLAUDE.md": "See @../docs/a.md, and ask @somebody. Not `@b.md`, @~/mine.md or @../../out.md.",
      "src/b.md": "In code.",
      "docs/a.md": "A. @./more/c.md",
      "docs/more/c.md": "C. @../a.md @../../src/CLAUDE.md",
    };
    expect(await applied(trusted)).toEqual(["src/CLAUDE.md", "docs/a.md", "docs/more/c.md"]);
    expect(await applied(trusted, { head: { "web/a.ts": "a\n" } })).toEqual([]);
  });

  it("bring in nothing that is withheld", async () => {
    const trusted = { "CLAUDE.md": "Mind @.env and @deals.md", ".env": "PRIVATE", "deals.md": "PRIVATE" };
    const { text, messages } = await guide({ trusted, options: { never_send: "deals.md" } });
    expect(text).not.toContain("PRIVATE");
    expect(messages).toEqual([expect.stringMatching(/^GUIDANCE_WITHHELD: deals.md/)]);
  });

  it("are read as they were before a local change", async () => {
    const [base, head] = ["OLD", "NEW"].map((word) => ({ "CLAUDE.md": "@a.md", "a.md": word }));
    expect((await guide({ source: "work_tree", base, head, trusted: head })).text).toMatch(/a\.md">\nOLD\n/);
  });
});

it("takes the files that `guidelines` names, and says which pattern names none", async () => {
  const trusted = { "docs/style/a.md": "A.", "docs/other.md": "Other.", "AGENTS.md": "Agents." };
  const { batch, messages } = await guide({ trusted, options: { guidelines: "docs/style/, AGENTS.md, STYLE.md" } });
  expect(batch.guidelines).toEqual(["AGENTS.md", "docs/style/a.md"]);
  expect(messages).toEqual([expect.stringMatching(/^GUIDANCE_NOT_FOUND: In guidelines, .* matches STYLE.md\./)]);
});
