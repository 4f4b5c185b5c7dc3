// The pipeline that `inquest init` writes. It is put together from the documented ones, so that they cannot drift.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Document, parseDocument, Scalar } from "yaml";
import { bundledFiles } from "../../adapters/assets/index.js";
import type { Options } from "../../core/index.js";

/** Where the documented pipelines find Inquest. */
export const PLACEHOLDER = "your-org/inquest@v1";
const JOB = ["jobs", "review"];
const NOT_A_FORK = "(!github.event.pull_request || github.event.pull_request.head.repo.full_name == github.repository)";

/** Gitea reads the first of these that exists, so a new one would turn off the workflows in a later one. */
const WORKFLOW_FOLDERS = [".forgejo/workflows", ".gitea/workflows", ".github/workflows"];
const GITLAB_PATH = ".gitlab/inquest.yml";
const COMMIT = "Commit the files to the default branch.";

function documented(name: string): Document {
  return parseDocument(bundledFiles()[`docs/workflows/${name}.yml`] ?? "");
}

/** The events and permissions that commands, the status and resolving threads need, with the provider's own steps. */
function workflowFor(provider: Options["provider"]): string {
  const workflow = documented("commands");
  const own = documented(provider === "anthropic" ? "simple" : provider);
  const steps: unknown = own.getIn([...JOB, "steps"]);
  workflow.setIn([...JOB, "steps"], steps);
  const condition: unknown = workflow.getIn([...JOB, "if"], true);
  if (own.hasIn(["permissions", "id-token"]) && condition instanceof Scalar) {
    workflow.setIn(["permissions", "id-token"], "write");
    condition.value = `(${String(condition.value)}) && ${NOT_A_FORK}`;
    condition.comment = " A fork's run gets no identity token.";
  }
  return workflow.toString({ lineWidth: 120, flowCollectionPadding: false });
}

/** What the workflow refers to and only its owner can supply. */
function stepsLeft(workflow: string): string[] {
  const named = (context: string): string[] => [
    ...new Set([...workflow.matchAll(new RegExp(`\\b${context}\\.(\\w+)`, "g"))].map(([, name = ""]) => name)),
  ];
  const settings = [
    ...named("secrets").map((name) => `secret ${name}`),
    ...named("vars").map((name) => `variable ${name}`),
  ];
  return [
    ...(workflow.includes("YOUR-RESOURCE") ? ["In the workflow, set base_url and model to your deployment's."] : []),
    `Add the repository ${settings.join(", ")}, and commit both files to the default branch.`,
  ];
}

/** `source` is where the pipeline finds Inquest on the same server, as OWNER/REPO@REF. */
export function pipelineFor(
  forge: NonNullable<Options["forge"]>,
  provider: Options["provider"],
  root: string,
  source: string,
): { path: string; text: string; steps: string[] } {
  if (forge === "github") {
    const text = workflowFor(provider).replace(PLACEHOLDER, source);
    return { path: ".github/workflows/inquest.yml", text, steps: stepsLeft(text) };
  }
  const text = (bundledFiles()[`docs/pipelines/${forge}.yml`] ?? "").replace(PLACEHOLDER, source);
  const exists = (path: string): boolean => existsSync(join(root, path));
  if (forge === "gitea") {
    const secrets =
      "Add the secrets ANTHROPIC_API_KEY and INQUEST_TOKEN, which is the token of an account for Inquest.";
    return {
      path: `${WORKFLOW_FOLDERS.find(exists) ?? ".gitea/workflows"}/inquest.yml`,
      text,
      steps: [secrets, COMMIT],
    };
  }
  const variables = "Add the masked variables ANTHROPIC_API_KEY and GITLAB_TOKEN, an access token with the api scope.";
  const hasJob = (path: string): boolean => /^inquest:/m.test(readFileSync(join(root, path), "utf8"));
  if (!exists(".gitlab-ci.yml") || hasJob(".gitlab-ci.yml"))
    return { path: ".gitlab-ci.yml", text, steps: [variables, COMMIT] };
  const include = `Unless .gitlab-ci.yml runs Inquest already, add "- local: ${GITLAB_PATH}" to its include list.`;
  return { path: GITLAB_PATH, text, steps: [include, variables, COMMIT] };
}
