import { describe, expect, it } from "vitest";
import { estimateTokens } from "../../../src/core/domain/text/tokens.js";
import { guide, type Scene, skillFile, theirs } from "./guide.js";

const filesIn = (text: string) => [...text.matchAll(/<guideline file="([^"]+)"/g)].map((match) => match[1]);
const distinct = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, `Rules of ${path}.`]));

it("gives the root's guidelines and those of the changed files' folders, outer first", async () => {
  const applying = ["REVIEW.md", "AGENTS.md", ".claude/CLAUDE.md", ".github/copilot-instructions.md", "src/agents.md"];
  const trusted = distinct(...applying, "sr/AGENTS.md", "src/deep/AGENTS.md", "MY-AGENTS.md", "README.md");
  expect(filesIn((await guide({ trusted })).text)).toEqual(applying);
});

it("applies a folder's guideline to a file that is moved out of it", async () => {
  const guidance = await guide({ trusted: distinct("pay/AGENTS.md") });
  const moved = { ...guidance.change.files[0]!, status: "renamed" as const, previousPath: "pay/app.ts" };
  expect(filesIn((await guidance.forBatch([moved])).text)).toEqual(["pay/AGENTS.md"]);
});

it.each<Scene>([
  { trusted: { "CLAUDE.md": "\uFEFFOne.\r\nTwo.\r\n" } },
  { trusted: { "CLAUDE.md": "@AGENTS.md\n" } },
  { odd: { "CLAUDE.md": "link" } },
])("sends a guideline once when CLAUDE.md is %j", async (scene) => {
  const { text, messages } = await guide({ ...scene, trusted: { "AGENTS.md": "One.\nTwo.", ...scene.trusted } });
  expect(filesIn(text)).toEqual(["AGENTS.md"]);
  expect(messages).toEqual([]);
});

it("names a guideline that it cannot read", async () => {
  const { messages } = await guide({ odd: { "AGENTS.md": "binary" } });
  expect(messages).toEqual([expect.stringMatching(/^GUIDELINE_UNREADABLE: AGENTS.md .*UTF-8/)]);
});

it("cuts a long guideline to the budget, keeps a short one whole, and says so", async () => {
  const trusted = { "AGENTS.md": "规则 rule\n".repeat(20_000), "src/AGENTS.md": "Short." };
  const { text, messages } = await guide({ trusted });
  expect(estimateTokens(text)).toBeGreaterThan(5900);
  expect(estimateTokens(text)).toBeLessThan(6200);
  expect(text).toMatch(/规则 rule\n\[The rest is cut\.\].*Short\./s);
  expect(messages).toEqual([expect.stringMatching(/^GUIDELINE_CUT: AGENTS.md was cut/)]);
});

it("gives the instructions, and those of matching paths", async () => {
  const paths = [
    { match: "src/", instructions: "Mind the cents." },
    { match: "web/", instructions: "Mind the pixels." },
  ];
  const { text } = await guide({ options: { paths, instructions: "Be brief." } });
  expect(text).toContain("For src/: Mind the cents.\nBe brief.");
  expect(text).not.toContain("pixels");
});

it("never sends a guideline or a skill's file that never_send matches, or a sensitive one", async () => {
  const trusted = {
    "AGENTS.md": "PRIVATE",
    ".github/skills/a/SKILL.md": skillFile("a", "PRIVATE"),
    ".github/skills/b/SKILL.md": skillFile("b", "Public."),
    ".github/skills/b/references/inner.md": "PRIVATE",
    ".github/skills/b/.env": "PRIVATE",
  };
  const options = { never_send: "AGENTS.md, .github/skills/a, inner.md", structured_output: "json" };
  const { text, skills, notices } = await guide({ trusted, options });
  expect(text).not.toContain("PRIVATE");
  expect(theirs(skills)).toMatchObject([{ name: "b", files: ["SKILL.md"] }]);
  expect(notices.map(({ code }) => code)).toEqual(["GUIDANCE_WITHHELD", "GUIDANCE_WITHHELD"]);
});

describe("a change to guidelines and skills", () => {
  const skill = ".claude/skills/s/SKILL.md";
  const base = { "AGENTS.md": "OLD agents", "REVIEW.md": "OLD review", [skill]: skillFile("s", "OLD skill") };
  const head = {
    "AGENTS.md": "NEW",
    "CLAUDE.md": "NEW added",
    [skill]: skillFile("s", "NEW"),
    ".claude/skills/t/SKILL.md": skillFile("t", "NEW"),
  };
  const options = { structured_output: "json" };

  it.each<Scene>([
    { source: "pull_request", trusted: base },
    { source: "work_tree" },
    { source: "staged" },
    { source: "range" },
    { source: "diff" },
  ])("does not shape its own review as $source", async (scene) => {
    const { text } = await guide({ base, head, trusted: head, options, ...scene });
    expect(text.match(/OLD \w+/g)).toEqual(["OLD skill", "OLD review", "OLD agents"]);
    expect(text).not.toContain("NEW");
  });

  it.each<Scene>([
    { source: "pull_request" },
    { source: "full" },
    { source: "range", options: { config_ref: "main" } },
  ])("takes nothing from the base of %j", async (scene) => {
    const { text } = await guide({ base, head, trusted: { "AGENTS.md": "TIP" }, ...scene });
    expect(text).toContain("TIP");
    expect(text).not.toContain("OLD");
  });
});

describe("the digest", () => {
  const trusted = {
    "pay/AGENTS.md": "Rules.",
    ".github/skills/s/SKILL.md": skillFile("s", "Body."),
    ".github/skills/s/references/r.md": "Text.",
  };
  const digestOf = async (scene: Scene) => (await guide({ trusted, body: "@file:a.go", ...scene })).digest;

  it("is the same after a push, or an edit to the body that changes no directive", async () => {
    const pushed = { head: { "a.go": "fsync(wal, lsn)\n", "pay/b.go": "b\n" }, body: "See @file:a.go again." };
    expect(await digestOf(pushed)).toBe(await digestOf({}));
  });

  it.each<Scene>([
    { trusted: { ...trusted, "pay/AGENTS.md": "Other." } },
    { trusted: { ...trusted, ".github/skills/s/references/r.md": "Other." } },
    { title: "@s" },
    { title: "@file:b.go" },
    { options: { role: "code" } },
    { options: { instructions: "More." } },
    { options: { paths: [{ match: "x", instructions: "More." }] } },
  ])("changes with %j", async (scene) => {
    expect(await digestOf(scene)).not.toBe(await digestOf({}));
  });
});
