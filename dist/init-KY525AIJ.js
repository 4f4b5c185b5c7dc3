import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  fromEnvironment
} from "./chunk-VZYMPN4W.js";
import "./chunk-YKQUFZOJ.js";
import "./chunk-M3L7LXRC.js";
import "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import {
  layerOptions,
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import "./chunk-RTKR4MFQ.js";
import "./chunk-CWCHKINI.js";
import {
  openLocal
} from "./chunk-GXKTB6LY.js";
import {
  bundledFiles
} from "./chunk-ZWD25D6B.js";
import "./chunk-FJIAOSGR.js";
import "./chunk-YFE5QGZI.js";
import "./chunk-XYBODEQX.js";
import "./chunk-IDFZ4MTK.js";
import "./chunk-7F25CWQ5.js";
import "./chunk-DBVKOOT6.js";
import "./chunk-7W6MS7KO.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import {
  optionsSchema,
  require_dist
} from "./chunk-SULKHGNP.js";
import "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import {
  InquestError,
  messageOf
} from "./chunk-RLXYQE3T.js";
import {
  __toESM
} from "./chunk-GH4YIYQX.js";

// src/shell/cli/init.ts
import { existsSync as existsSync2 } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join as join2 } from "node:path";

// src/shell/cli/pipelines.ts
var import_yaml = __toESM(require_dist(), 1);
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
var PLACEHOLDER = "your-org/inquest@v1";
var JOB = ["jobs", "review"];
var NOT_A_FORK = "(!github.event.pull_request || github.event.pull_request.head.repo.full_name == github.repository)";
var WORKFLOW_FOLDERS = [".forgejo/workflows", ".gitea/workflows", ".github/workflows"];
var GITLAB_PATH = ".gitlab/inquest.yml";
var COMMIT = "Commit the files to the default branch.";
function documented(name) {
  return (0, import_yaml.parseDocument)(bundledFiles()[`docs/workflows/${name}.yml`] ?? "");
}
function workflowFor(provider) {
  const workflow = documented("commands");
  const own = documented(provider === "anthropic" ? "simple" : provider);
  const steps = own.getIn([...JOB, "steps"]);
  workflow.setIn([...JOB, "steps"], steps);
  const condition = workflow.getIn([...JOB, "if"], true);
  if (own.hasIn(["permissions", "id-token"]) && condition instanceof import_yaml.Scalar) {
    workflow.setIn(["permissions", "id-token"], "write");
    condition.value = `(${String(condition.value)}) && ${NOT_A_FORK}`;
    condition.comment = " A fork's run gets no identity token.";
  }
  return workflow.toString({ lineWidth: 120, flowCollectionPadding: false });
}
function stepsLeft(workflow) {
  const named = (context) => [
    ...new Set([...workflow.matchAll(new RegExp(`\\b${context}\\.(\\w+)`, "g"))].map(([, name = ""]) => name))
  ];
  const settings = [
    ...named("secrets").map((name) => `secret ${name}`),
    ...named("vars").map((name) => `variable ${name}`)
  ];
  return [
    ...workflow.includes("YOUR-RESOURCE") ? ["In the workflow, set base_url and model to your deployment's."] : [],
    `Add the repository ${settings.join(", ")}, and commit both files to the default branch.`
  ];
}
function pipelineFor(forge, provider, root, source) {
  if (forge === "github") {
    const text2 = workflowFor(provider).replace(PLACEHOLDER, source);
    return { path: ".github/workflows/inquest.yml", text: text2, steps: stepsLeft(text2) };
  }
  const text = (bundledFiles()[`docs/pipelines/${forge}.yml`] ?? "").replace(PLACEHOLDER, source);
  const exists = (path) => existsSync(join(root, path));
  if (forge === "gitea") {
    const secrets = "Add the secrets ANTHROPIC_API_KEY and INQUEST_TOKEN, which is the token of an account for Inquest.";
    return {
      path: `${WORKFLOW_FOLDERS.find(exists) ?? ".gitea/workflows"}/inquest.yml`,
      text,
      steps: [secrets, COMMIT]
    };
  }
  const variables = "Add the masked variables ANTHROPIC_API_KEY and GITLAB_TOKEN, an access token with the api scope.";
  const hasJob = (path) => /^inquest:/m.test(readFileSync(join(root, path), "utf8"));
  if (!exists(".gitlab-ci.yml") || hasJob(".gitlab-ci.yml"))
    return { path: ".gitlab-ci.yml", text, steps: [variables, COMMIT] };
  const include = `Unless .gitlab-ci.yml runs Inquest already, add "- local: ${GITLAB_PATH}" to its include list.`;
  return { path: GITLAB_PATH, text, steps: [include, variables, COMMIT] };
}

// src/shell/cli/init.ts
var CONFIG = `# Inquest reads this file from the default branch, so a pull request cannot change its own review.

# Set the commit status inquest/default, which fails while a finding is at least this grave: blocker, major or minor.
# fail_on: major

# Files that are not reviewed, beside lock files and generated ones. Patterns are as in .gitignore.
exclude: []

# Files that the model may never see.
never_send: []

# instructions: We support Python 3.9, so newer syntax is a defect.
# paths:
#   - match: ["storage/**"]
#     skills: [database-engine]
#     instructions: Every change to the file format needs a migration.
`;
var SETUPS = [
  {
    "pnpm-lock.yaml": "corepack pnpm install --frozen-lockfile",
    "yarn.lock": "corepack yarn install --frozen-lockfile",
    "package-lock.json": "npm ci"
  },
  {
    "uv.lock": "python3 -m venv ~/tools && ~/tools/bin/pip install uv && ~/tools/bin/uv sync --frozen",
    "poetry.lock": "python3 -m venv .venv && python3 -m venv ~/tools && ~/tools/bin/pip install poetry && ~/tools/bin/poetry install",
    "requirements.txt": "python3 -m venv .venv && .venv/bin/pip install pytest -r requirements.txt"
  },
  { "go.sum": "go mod download" }
];
function proposalFor(root) {
  const found = SETUPS.flatMap(
    (group) => Object.entries(group).find(([file]) => existsSync2(join2(root, file)))?.[1] ?? []
  );
  if (found.length === 0) return [];
  const command = found.join(" && ");
  return [
    "To have findings proved by a failing test, which runs the change's code in Docker, add to the step's inputs:",
    "  allow_execution: true",
    `  sandbox_setup: ${command}`,
    `To try that here: inquest doctor --sandbox-setup '${command}'`
  ];
}
function namedBy(flags) {
  const named = optionsSchema.pick({ forge: true, provider: true, extends: true }).strip().safeParse(layerOptions({ forge: fromEnvironment().forge }, { ...flags }));
  if (named.success) return named.data;
  const [issue] = named.error.issues;
  throw new InquestError("OPTION_INVALID", `--${String(issue?.path[0])} cannot have that value.`, issue?.message ?? "");
}
function schemaLine(action) {
  const path = action.replace(/^([^/]+\/[^/@]+)([^@]*)@(.+)$/, "$1/$3$2");
  return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${path}/schemas/config.schema.json`;
}
async function create(root, path, text) {
  const existing = [path, path.replace(/yml$/, "yaml")].find((name) => existsSync2(join2(root, name)));
  if (existing) return existing;
  const target = join2(root, path);
  try {
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, text, { flag: "wx" });
  } catch (error) {
    throw new InquestError("OUTPUT_UNWRITABLE", `${path} cannot be written: ${messageOf(error)}.`, "Check the folder.");
  }
  return void 0;
}
async function initCommand(flags) {
  const { repo, action = PLACEHOLDER } = flags;
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action)) {
    throw new InquestError("OPTION_INVALID", `--action cannot be "${action}".`, "Use the form OWNER/REPO@REF.");
  }
  const { forge = "github", provider, extends: shared } = namedBy(flags);
  const isGitHub = forge === "github";
  if (!isGitHub && provider !== "anthropic") {
    const fix = "Leave out --provider, and set INQUEST_PROVIDER in the pipeline as docs/providers.md says.";
    throw new InquestError("OPTION_INVALID", `the pipeline for ${forge} is written only for anthropic.`, fix);
  }
  const sharing = shared ? [`extends: ${JSON.stringify(shared)}`] : [];
  const config = [...isGitHub ? [schemaLine(action)] : [], ...sharing, "", CONFIG].join("\n").trimStart();
  const workspace = await openLocal(repo, { kind: "staged" });
  await workspace.close();
  const root = workspace.root ?? repo;
  const pipeline = pipelineFor(forge, provider, root, action);
  const configPath = resolveOptions().config_path;
  const kept = await create(root, pipeline.path, pipeline.text);
  const keptConfig = await create(root, configPath, config);
  const steps = [
    ...action === PLACEHOLDER ? [`In the workflow, replace ${PLACEHOLDER} with where you host Inquest.`] : [],
    ...pipeline.steps
  ];
  const lines = [
    kept ? `Kept ${kept}, which exists.` : `Wrote ${pipeline.path}.`,
    keptConfig ? `Kept ${keptConfig}, which exists.` : `Wrote ${configPath}.`,
    ...keptConfig ? sharing.map((line) => `Unless ${keptConfig} has this line, add it: ${line}`) : [],
    ...kept ? [`To see what these flags would write, move ${kept} away and run this again.`] : steps,
    ...!isGitHub && shared ? [`Outside a pipeline, set INQUEST_FORGE=${forge} so that ${shared} can be read.`] : [],
    ...isGitHub ? proposalFor(root) : []
  ];
  process.stdout.write(`${lines.join("\n")}
`);
}
export {
  initCommand
};
