import { expect, it } from "vitest";
import { inquest } from "../support/product.js";
import { inverted, openScene, reviewOf } from "../support/scene.js";
import { sqliteAt } from "../support/store/open.js";

it("history shows the five earlier findings that fail a push's gate", async () => {
  const findings = ["tax", "fee", "tip", "toll", "duty"].map((name) => ({
    ...inverted,
    file: `src/${name}.ts`,
    line: 1,
    evidence: `export const total = price - ${name};`,
    title: `The ${name} is subtracted`,
  }));
  const { path } = sqliteAt();
  const scene = await openScene({
    change: Object.fromEntries(findings.map(({ file, evidence }) => [file, `${evidence}\n`])),
    script: { review: reviewOf(...findings) },
    inputs: { store: path, fail_on: "major" },
  });
  await scene.run();
  scene.model.script.review = reviewOf();
  scene.repo.commit({ "src/name.ts": 'export const name = "shop";\n' });
  await scene.run();

  const history = async (...args: string[]) => (await inquest(["history", "--store", path, ...args])).stdout;
  expect(await history()).toMatch(/Status +Gate +Open +New .*\n.* complete +fail +5 +0 .*\n.* complete +fail +5 +5 /);
  expect(JSON.parse(await history("--format", "json"))[0]).toMatchObject({
    gate: "fail",
    openFindings: 5,
    findings: 0,
  });
});

it("a command's run, whose event names no head, gives the pull request's number and head as outputs", async () => {
  const scene = await openScene();
  const { outputs } = await scene.say("maintainer", "/inquest review");
  expect(outputs).toMatchObject({
    pr_number: String(scene.pull.number),
    head_sha: scene.github.site.repository.resolve("feature"),
  });
});
