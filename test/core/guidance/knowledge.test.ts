import { expect, it } from "vitest";
import { estimateTokens } from "../../../src/core/domain/text/tokens.js";
import { parseDocument } from "../../../src/core/guidance/sections.js";
import { guide, type Scene } from "./guide.js";

const record = (title: string, context: string, decision: string) =>
  `# ${title}\n\n## Status\n\nAccepted\n\n## Context\n\n${context}\n\n## Decision\n\n${decision}\n`;
const money = record("Money", "Rounding an invoice total once lost a cent.", "We store integers.");
const head = { "src/invoice.ts": "export const invoiceTotal = round(cents);\n" };

async function found(trusted: Scene["trusted"], scene: Scene = {}) {
  const { knowledge, change } = await guide({ trusted, head, ...scene });
  return knowledge?.bearingOn("", change.files);
}

it("gives the section that matches with its record's status and decision, and nothing of other records", async () => {
  const logs = record("Logs", "Operators read them.", "We write JSON.");
  for (const saved of [money, `\uFEFF${money.replaceAll("\n", "\r\n")}`]) {
    expect((await found({ "docs/adr/1.md": saved, "docs/adr/2.md": logs }))?.text).toBe(
      "## docs/adr/1.md | Money | status: Accepted\n7  ## Context\n8\n9  Rounding an invoice total once lost a cent." +
        "\n…\n11  ## Decision\n12\n13  We store integers.",
    );
  }
});

it.each(["DESIGN.md", "api/Architecture.md", "doc/decisions/1.rst", "rfcs/text/1.md", "docs/ADR-012-money.adoc"])(
  "searches %s unasked",
  async (path) => expect((await found({ [path]: money }))?.paths).toEqual([path]),
);

it.each<Scene>([
  { trusted: { "README.md": money, "src/design/a.ts": money, "vendor/x/DESIGN.md": money, "adr/template.md": money } },
  { options: { never_send: "DESIGN.md" } },
  { options: { knowledge: "none" } },
  { options: { context: "changed" } },
  { trusted: {}, head: { ...head, "DESIGN.md": money } },
  { source: "work_tree", head: { ...head, "DESIGN.md": money } },
])("has nothing to search with %j", async (scene) => {
  expect(await found({ "DESIGN.md": money }, scene)).toBeUndefined();
});

it("searches what `knowledge` names instead, and the rules that apply on request", async () => {
  const trusted = { "DESIGN.md": money, "notes/a.txt": money, ".cursor/rules/a.mdc": money };
  const { paths = [] } = (await found(trusted, { options: { knowledge: "notes/" } })) ?? {};
  expect(paths.sort()).toEqual([".cursor/rules/a.mdc", "notes/a.txt"]);
});

it("keeps to five documents and its budget, whatever their shape", async () => {
  const long = "The invoice total is rounded to cents. ".repeat(2000);
  const trusted = Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((n) => [`adr/${n}.md`, record("Money", long, long)]));
  const { paths = [], text = "" } = (await found(trusted)) ?? {};
  expect(paths).toHaveLength(5);
  expect(estimateTokens(text)).toBeLessThan(3200);
});

it("masks a secret that reaches across sections", async () => {
  const body = Array.from({ length: 60 }, (_, n) =>
    Buffer.from(`line ${n} `.repeat(8)).toString("base64").slice(0, 64),
  );
  const key = ["BEGIN", "END"].map((end) => `-----${end} RSA PRIVATE KEY-----`).join(`\n${body.join("\n")}\n`);
  const { text } = (await found({ "DESIGN.md": `${key}\nThe invoice total is rounded.\n` })) ?? {};
  expect(text).toContain("The invoice total");
  expect(text).not.toContain(body.at(-1));
});

it.each([
  ["---\nstatus: superseded by 9\n---\n# One\nA.\n```sh\n# no\n```\n## Two\n### Three\nB.", ["", "One", "Two: Three"]],
  ["One\n===\n\n:Status: superseded by 9\n\nTwo\n---\n\nB.", ["One", "Two"]],
  ["= One\n\n* **Status:** superseded by 9\n\n== Two\nB.", ["One", "Two"]],
])("reads the headings and the status of %j", (text, headings) => {
  const { title, status, sections } = parseDocument("a", text);
  expect([title, status, sections.map(({ heading }) => heading)]).toEqual(["One", "superseded by 9", headings]);
});
