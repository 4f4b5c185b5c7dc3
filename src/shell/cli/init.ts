import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { openLocal } from "../../adapters/index.js";
import {
  InquestError,
  layerOptions,
  messageOf,
  type Options,
  optionsSchema,
  resolveOptions,
} from "../../core/index.js";
import { fromEnvironment } from "./flags.js";
import { pipelineFor, PLACEHOLDER } from "./pipelines.js";

export interface InitFlags {
  repo: string;
  action?: string;
  forge?: string;
  provider?: string;
  extends?: string;
}

const CONFIG = `# Inquest reads this file from the default branch, so a pull request cannot change its own review.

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

/** For each lock file, the command that installs it in the default image. The first of each group that is there counts. */
const SETUPS: Record<string, string>[] = [
  {
    "pnpm-lock.yaml": "corepack pnpm install --frozen-lockfile",
    "yarn.lock": "corepack yarn install --frozen-lockfile",
    "package-lock.json": "npm ci",
  },
  {
    "uv.lock": "python3 -m venv ~/tools && ~/tools/bin/pip install uv && ~/tools/bin/uv sync --frozen",
    "poetry.lock":
      "python3 -m venv .venv && python3 -m venv ~/tools && ~/tools/bin/pip install poetry && ~/tools/bin/poetry install",
    "requirements.txt": "python3 -m venv .venv && .venv/bin/pip install pytest -r requirements.txt",
  },
  { "go.sum": "go mod download" },
];

/** Running a change's code is the team's decision, so this is only proposed. */
function proposalFor(root: string): string[] {
  const found = SETUPS.flatMap(
    (group) => Object.entries(group).find(([file]) => existsSync(join(root, file)))?.[1] ?? [],
  );
  if (found.length === 0) return [];
  const command = found.join(" && ");
  return [
    "To have findings proved by a failing test, which runs the change's code in Docker, add to the step's inputs:",
    "  allow_execution: true",
    `  sandbox_setup: ${command}`,
    `To try that here: inquest doctor --sandbox-setup '${command}'`,
  ];
}

function namedBy(flags: InitFlags): Pick<Options, "forge" | "provider" | "extends"> {
  const named = optionsSchema
    .pick({ forge: true, provider: true, extends: true })
    .strip()
    .safeParse(layerOptions({ forge: fromEnvironment().forge }, { ...flags }));
  if (named.success) return named.data;
  const [issue] = named.error.issues;
  throw new InquestError("OPTION_INVALID", `--${String(issue?.path[0])} cannot have that value.`, issue?.message ?? "");
}

/** Lets an editor complete and check the file, against the schema of the very version that the workflow runs. */
function schemaLine(action: string): string {
  const path = action.replace(/^([^/]+\/[^/@]+)([^@]*)@(.+)$/, "$1/$3$2");
  return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${path}/schemas/config.schema.json`;
}

/** Writes the file, or returns the name under which it exists already. */
async function create(root: string, path: string, text: string): Promise<string | undefined> {
  const existing = [path, path.replace(/yml$/, "yaml")].find((name) => existsSync(join(root, name)));
  if (existing) return existing;
  const target = join(root, path);
  try {
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, text, { flag: "wx" });
  } catch (error) {
    throw new InquestError("OUTPUT_UNWRITABLE", `${path} cannot be written: ${messageOf(error)}.`, "Check the folder.");
  }
  return undefined;
}

/** `inquest init`. It never overwrites a file. */
export async function initCommand(flags: InitFlags): Promise<void> {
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
  const config = [...(isGitHub ? [schemaLine(action)] : []), ...sharing, "", CONFIG].join("\n").trimStart();
  const workspace = await openLocal(repo, { kind: "staged" });
  await workspace.close();
  const root = workspace.root ?? repo;
  const pipeline = pipelineFor(forge, provider, root, action);
  const configPath = resolveOptions().config_path;
  const kept = await create(root, pipeline.path, pipeline.text);
  const keptConfig = await create(root, configPath, config);
  const steps = [
    ...(action === PLACEHOLDER ? [`In the workflow, replace ${PLACEHOLDER} with where you host Inquest.`] : []),
    ...pipeline.steps,
  ];
  const lines = [
    kept ? `Kept ${kept}, which exists.` : `Wrote ${pipeline.path}.`,
    keptConfig ? `Kept ${keptConfig}, which exists.` : `Wrote ${configPath}.`,
    ...(keptConfig ? sharing.map((line) => `Unless ${keptConfig} has this line, add it: ${line}`) : []),
    ...(kept ? [`To see what these flags would write, move ${kept} away and run this again.`] : steps),
    ...(!isGitHub && shared ? [`Outside a pipeline, set INQUEST_FORGE=${forge} so that ${shared} can be read.`] : []),
    ...(isGitHub ? proposalFor(root) : []),
  ];
  process.stdout.write(`${lines.join("\n")}\n`);
}
