import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import { expect, it } from "vitest";
import { scratch } from "../support/git.js";
import { toolCalls } from "../support/model-server.js";
import { inverted, openScene, pay, reviewOf, type Scene } from "../support/scene.js";

const sent = ({ model }: Scene) => model.calls.map((call) => call.text).join("\n");
const tools = ({ model }: Scene) => JSON.stringify(model.calls.map(({ body }) => body.tools));

it("applies the rules that the team wrote for other tools, from the default branch, and lists them", async () => {
  const rules = (word: string) => ({
    ".coderabbit.yaml": `reviews:\n  path_instructions:\n    - path: src/**\n      instructions: The ${word} rule 1.\n`,
    ".cursor/BUGBOT.md": `The ${word} rule 2.\n`,
    ".cursor/rules/pay.mdc": `---\nglobs: *.ts\nalwaysApply: false\n---\nThe ${word} rule 3.\n`,
    ".github/instructions/pay.instructions.md": `---\napplyTo: "src/**"\n---\nThe ${word} rule 4.\n`,
    "docs/imported.md": `The ${word} rule 5.\n`,
    "docs/named.md": `The ${word} rule 6.\n`,
  });
  const scene = await openScene({ script: {} });
  scene.commitToMain({
    ...rules("trusted"),
    "CLAUDE.md": "@docs/imported.md\n",
    ".github/inquest.yml": "guidelines: [docs/named.md]\n",
    ".cursor/rules/web.mdc": "---\nglobs: web/**\n---\nThe trusted rule 7.\n",
  });
  scene.repo.commit(rules("proposed"));
  const { report } = await scene.run();

  const instructions = sent(scene).replace(/<(untrusted-\w+)>[^]*?<\/\1>/g, "");
  expect([...new Set(instructions.match(/\w+ rule \d/g))].sort()).toEqual(
    [1, 2, 3, 4, 5, 6].map((n) => `trusted rule ${n}`),
  );
  expect(report!.guidelines).toEqual(Object.keys(rules("")));
  expect(scene.summary()).toContain("guidelines: `.coderabbit.yaml`");
  expect(tools(scene) + sent(scene)).not.toMatch(/search_design|design documents/);
});

it("briefs the model on the design records that bear on the change, and lets it search the rest", async () => {
  const [decision, line] = [
    "Every amount is charged in whole cents, never as a float.",
    "charge(parseFloat(amount) / 100);",
  ];
  const breach = {
    ...inverted,
    evidence: line,
    category: "convention",
    description: `docs/adr/1-money.md says "${decision}"`,
  };
  const lookUp = toolCalls({ name: "search_design", input: { query: "log retention" } });
  const scene = await openScene({
    base: {
      "docs/adr/1-money.md": `# Money\n\n## Decision\n\n${decision}\n`,
      "docs/adr/2-logs.md": "# Logs\n\n## Decision\n\nRetention lasts thirty days.\n",
      "docs/adr/3-deal.md": `# The confidential deal\n\n${decision} Log retention too.\n`,
    },
    change: { "src/pay.ts": pay(line) },
    inputs: { never_send: "*-deal.md" },
    script: {
      review: ({ turn }) => (turn === 0 ? lookUp : reviewOf(breach)),
      verdict: {
        reason: "The record forbids it.",
        refuted: false,
        confirmed: true,
        file: "docs/adr/1-money.md",
        evidence: decision,
      },
    },
  });
  const { report } = await scene.run();

  const [first, second] = scene.model.calls.filter(({ stage }) => stage === "review");
  expect(first!.text).toMatch(
    /contradicts one is a finding.*\n<untrusted-\w+>\n## docs\/adr\/1-money.md[^]*whole cents/,
  );
  expect(first!.text).not.toContain("thirty days");
  expect(second!.toolResults[0]!.text).toContain("thirty days");
  expect(JSON.stringify(scene.model.calls.map(({ body }) => body))).not.toContain("confidential");
  expect(report).toMatchObject({
    designDocuments: ["docs/adr/1-money.md"],
    generalFindings: [{ category: "convention", votes: [{ confirmed: true, file: "docs/adr/1-money.md" }] }],
  });
  expect(scene.threadOf(breach).body).toContain(decision);
});

it("investigates what ESLint reports on changed lines, and posts what is confirmed", async () => {
  const before = "export const old = (a) => a == 1;\n";
  const after = `${before}export const isBad = (n) => n === NaN;\nexport const isAbsent = (a) => a == null;\n`;
  const eslint = new ESLint({
    overrideConfigFile: true,
    overrideConfig: { rules: { eqeqeq: "warn", "use-isnan": "error" } },
  });
  const formatter = await eslint.loadFormatter("@microsoft/eslint-formatter-sarif");
  const sarif = join(scratch(), "eslint.sarif");
  writeFileSync(sarif, await formatter.format(await eslint.lintText(after, { filePath: "src/is.js" })));

  const quoting = (evidence: string) => ({ reason: "The code shows it.", file: "src/is.js", evidence });
  const scene = await openScene({
    base: { "src/is.js": before },
    change: { "src/is.js": after },
    inputs: { linter_reports: sarif },
    script: {
      verdict: ({ instruction }) =>
        instruction.includes("use-isnan")
          ? { ...quoting("n === NaN"), refuted: false, confirmed: true }
          : { ...quoting("(a) => a == null"), refuted: true },
    },
  });
  const { report, stages } = await scene.run();
  expect(stages.filter((stage) => stage === "verdict")).toHaveLength(2);
  expect(report).toMatchObject({
    generalFindings: [{ source: "linter", ruleId: "ESLint:use-isnan", line: 2, severity: "major" }],
    warnings: [],
    dropped: [{ cause: "refuted", line: 3 }],
  });
  expect(scene.threads().map(({ body }) => body)).toEqual([expect.stringContaining("Use the isNaN function")]);
});
