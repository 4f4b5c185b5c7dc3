import { expect, it } from "vitest";
import { loadFixture } from "../../../src/adapters/fixture/fixture.js";
import { guide, shipped } from "./guide.js";

const BY_SKILL = {
  "migration-safety":
    "shop/migrations/0002_a.py db/migrate/1_a.rb src/main/resources/db/migration/V2__a.sql alembic/versions/a.py sql/2.up.sql",
  "infrastructure-safety":
    "main.tf api/Dockerfile Dockerfile.prod docker-compose.prod.yml deploy/k8s/web.yaml charts/web/templates/a.yaml base/kustomization.yaml",
  "workflow-safety":
    ".github/workflows/ci.yml .github/actions/a/action.yml .gitlab-ci.yml .circleci/config.yml Jenkinsfile",
};
const headOf = (paths: string[]) => Object.fromEntries(paths.map((path) => [path, "a\n"]));

it.each(Object.entries(BY_SKILL))("loads %s for each of its kinds of file", async (skill, paths) => {
  for (const path of paths.split(" "))
    expect([path, (await guide({ head: headOf([path]) })).preloaded]).toEqual([path, [skill]]);
});

it.each(["tools", "json"])("spends nothing on them for other files, with %s", async (structured_output) => {
  const head = headOf(["src/migrate.ts", "web/charts/bar.tsx", "queries/orders.sql", "config/app.yml"]);
  expect((await guide({ head, options: { structured_output } })).text).not.toContain("-safety");
});

it.each([
  ["migration-safety", "migration-lock", "migration-clean"],
  ["infrastructure-safety", "infrastructure-rename", "infrastructure-clean"],
  ["workflow-safety", "workflow-injection", "workflow-clean"],
])("loads %s for the fixture %s and for its twin", async (skill, ...names) => {
  for (const name of names) {
    const paths = loadFixture(name, shipped).pr.change.files.map(({ path }) => path);
    expect((await guide({ head: headOf(paths) })).preloaded).toEqual([skill]);
  }
});
