import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";

const at = (path: string) => new URL(`../../${path}`, import.meta.url);
const read = (path: string) => readFileSync(at(path), "utf8");
const exampleIn = (text: string) => /```yaml\n([^]*?)```/.exec(text)![1]!;
const section = (path: string, heading: string) => read(path).split(`\n## ${heading}\n`)[1]?.split("\n## ")[0] ?? "";

describe("the README's workflow", () => {
  const workflow = exampleIn(read("README.md"));

  it("is simple.yml", () => {
    expect(parse(workflow)).toEqual(parse(read("docs/workflows/simple.yml")));
  });

  it("stays short", () => expect(workflow.trimEnd().split("\n").length).toBeLessThanOrEqual(17));
});

it("every workflow that reviews pushes also reviews a new base, and no other edit", () => {
  const reviewing = readdirSync(at("docs/workflows"))
    .map((name) => parse(read(`docs/workflows/${name}`)))
    .filter(({ on }) => on.pull_request);
  expect(reviewing).not.toEqual([]);
  for (const { on, jobs } of reviewing) {
    expect(on.pull_request.types).toContain("edited");
    expect(Object.values(jobs)[0]).toHaveProperty("if", expect.stringContaining("github.event.changes.base"));
  }
});

it("the SARIF recipe files alerts on the reviewed head, with outputs that the Action has", () => {
  const recipe = exampleIn(section("docs/reports.md", "SARIF"));
  const { permissions, steps } = parse(recipe);
  expect(permissions).toMatchObject({ actions: "read", "security-events": "write" });
  expect(steps.at(-1).with).toMatchObject({
    ref: "refs/pull/${{ steps.inquest.outputs.pr_number }}/head",
    sha: "${{ steps.inquest.outputs.head_sha }}",
  });
  const used = [...recipe.matchAll(/outputs\.(\w+)/g)].map(([, name]) => name);
  expect(Object.keys(parse(read("action.yml")).outputs)).toEqual(expect.arrayContaining(used));
});

it("the artifact steps for GitHub Enterprise Server use version 3, and hand over this attempt's results alone", () => {
  const [upload, download] = parse(exampleIn(section("docs/action.md", "GitHub Enterprise Server")));
  expect([upload.uses, download.uses]).toEqual([expect.stringContaining("@v3"), expect.stringContaining("@v3")]);
  expect(download.with).toEqual({ name: "inquest-${{ github.run_attempt }}", path: "inquest-result" });
  expect(upload.with).toMatchObject(download.with);
});
