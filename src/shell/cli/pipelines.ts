// What `inquest init` writes for GitLab, Gitea and Forgejo.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundledFiles } from "../../adapters/assets/index.js";

/** The server reads the first of these that exists, so a new one would turn off the workflows in a later one. */
const WORKFLOW_FOLDERS = [".forgejo/workflows", ".gitea/workflows", ".github/workflows"];
const GITLAB_PATH = ".gitlab/inquest.yml";
const COMMIT = "Commit the files to the default branch.";

/** `source` is where the pipeline finds Inquest on the same server, as OWNER/REPO@REF. */
export function pipelineFor(
  forge: "gitlab" | "gitea",
  root: string,
  source: string,
): { path: string; text: string; steps: string[] } {
  const text = (bundledFiles()[`docs/pipelines/${forge}.yml`] ?? "").replace("your-org/inquest@v1", source);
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
