import { execFile, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { API_KEY, pullRequestEvent, workflowDispatchEvent, type WorkflowEvent } from "../support/action.js";
import { createRepo, scratch } from "../support/git.js";
import { openScene, type Scene } from "../support/scene.js";

const ROOT = join(import.meta.dirname, "../..");
const PATH = [process.env.INQUEST_TOOLS, process.env.PATH].filter(Boolean).join(delimiter);
const lacks = (tool: string) =>
  !PATH.split(delimiter).some((dir) => existsSync(join(dir, tool))) && process.env.CI !== "true";

const WORKFLOW = `
on:
  pull_request:
  workflow_dispatch:
    inputs:
      pr_number:
jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      # act copies the folder for this step. Only \`uses: ./\` needs it.
      - uses: actions/checkout@v7
      - id: inquest
        uses: ./
        with:
          api_key: \${{ secrets.MODEL_KEY }}
          base_url: \${{ vars.MODEL_URL }}
          pr_number: \${{ inputs.pr_number }}
          sandbox: none
      - run: echo "ended \${{ steps.inquest.outputs.status }} with \${{ steps.inquest.outputs.finding_count }} on $(node --version)"
`;

/** What a runner downloads: action.yml and the bundle, with no node_modules. */
function installAction() {
  const repo = createRepo();
  cpSync(process.env.INQUEST_TEST_DIST ?? join(ROOT, "dist"), join(repo.dir, "dist"), { recursive: true });
  cpSync(join(ROOT, "action.yml"), join(repo.dir, "action.yml"));
  return repo;
}

async function act({ github, model }: Scene, event: WorkflowEvent, actor: string) {
  const repo = installAction();
  repo.commit({ ".github/workflows/review.yml": WORKFLOW });
  const home = scratch();
  writeFileSync(join(home, "event.json"), JSON.stringify(event.payload));
  const variables = {
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_REPOSITORY: github.site.fullName,
  };
  const args = [
    [event.name, "--actor", actor, "--eventpath", join(home, "event.json")],
    ["--platform", "ubuntu-latest=-self-hosted", "--action-offline-mode", "--no-cache-server"],
    ["--container-daemon-socket", "-"],
    ["--secret", `GITHUB_TOKEN=${github.token}`, "--secret", `MODEL_KEY=${API_KEY}`, "--var", `MODEL_URL=${model.url}`],
    ...Object.entries(variables).map(([name, value]) => ["--env", `${name}=${value}`]),
  ].flat();
  const env = { PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: "1" };
  return (await promisify(execFile)("act", args, { cwd: repo.dir, env })).stdout;
}

describe.skipIf(lacks("act"))("under act, on Node 24, the bundle", () => {
  it.each(["pull_request", "workflow_dispatch"])("reviews and posts on %s", async (name) => {
    const scene = await openScene();
    const { github, pull } = scene;
    const manual = workflowDispatchEvent(github, { inputs: { pr_number: String(pull.number) } });
    const log = await act(scene, name === "pull_request" ? pullRequestEvent(github, pull) : manual, "maintainer");
    expect(log).toMatch(/ended complete with 1 on v24\./);
    expect([scene.summaries().length, scene.threads().length]).toEqual([1, 2]);
  });
});

describe.skipIf(lacks("actionlint"))("actionlint", () => {
  it("passes every workflow, with Inquest's inputs and outputs checked against action.yml", () => {
    const repo = createRepo();
    const { runs } = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
    repo.write({ "action.yml": readFileSync(join(ROOT, "action.yml")), [runs.main]: "" });
    mkdirSync(join(repo.dir, ".github/workflows"), { recursive: true });
    const paths = [".github/workflows", "docs/workflows"].flatMap((folder) =>
      readdirSync(join(ROOT, folder)).map((name) => join(ROOT, folder, name)),
    );
    expect(paths.length).toBeGreaterThan(5);
    for (const [index, path] of paths.entries()) {
      const local = readFileSync(path, "utf8").replaceAll("your-org/inquest@v1", "./");
      repo.write({ [`.github/workflows/${index}-${path.split(/[\\/]/).at(-1)}`]: local });
    }
    const { status, stdout } = spawnSync("actionlint", [], { cwd: repo.dir, env: { PATH }, encoding: "utf8" });
    expect([stdout, status]).toEqual(["", 0]);
  });
});
