import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openLocal
} from "./chunk-UOMG64YR.js";
import {
  bundledFiles
} from "./chunk-FP3VTUO7.js";
import "./chunk-WXTQDPUM.js";
import "./chunk-WNMUNWV4.js";
import {
  DEFAULT_CONFIG_PATH
} from "./chunk-A23WIAKZ.js";
import "./chunk-TZZ4RD2W.js";
import "./chunk-EAV2GHV6.js";
import {
  InquestError,
  messageOf
} from "./chunk-Y5X67PHX.js";
import "./chunk-KPOE4I3O.js";

// src/shell/cli/init.ts
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
var WORKFLOW_PATH = ".github/workflows/inquest.yml";
var PLACEHOLDER = "your-org/inquest@v1";
var CONFIG = `# Inquest reads this file from the default branch, so a pull request cannot change its own review.

# Fail the check when an open finding is at least this grave: none, blocker, major or minor.
fail_on: none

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
async function create(root, path, text) {
  const target = join(root, path);
  if (existsSync(target) || existsSync(target.replace(/yml$/, "yaml"))) return `Kept ${path}, which exists.`;
  try {
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, text, { flag: "wx" });
  } catch (error) {
    throw new InquestError("OUTPUT_UNWRITABLE", `${path} cannot be written: ${messageOf(error)}.`, "Check the folder.");
  }
  return `Wrote ${path}.`;
}
async function initCommand({ repo, action = PLACEHOLDER }) {
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action)) {
    throw new InquestError("OPTION_INVALID", `--action cannot be "${action}".`, "Use the form OWNER/REPO@REF.");
  }
  const workspace = await openLocal(repo, { kind: "staged" });
  await workspace.close();
  const root = workspace.root ?? repo;
  const workflow = (bundledFiles()["docs/workflows/simple.yml"] ?? "").replace(PLACEHOLDER, action);
  const lines = [
    await create(root, WORKFLOW_PATH, workflow),
    await create(root, DEFAULT_CONFIG_PATH, CONFIG),
    ...action === PLACEHOLDER ? [`In the workflow, replace ${PLACEHOLDER} with where you host Inquest.`] : [],
    "Add the repository secret ANTHROPIC_API_KEY, and commit both files to the default branch."
  ];
  process.stdout.write(`${lines.join("\n")}
`);
}
export {
  initCommand
};
