// The GitHub workflow that `inquest init` writes. It is put together from the documented ones, so that they cannot drift.
import { type Document, parseDocument, Scalar } from "yaml";
import { bundledFiles } from "../../adapters/assets/index.js";
import type { Options } from "../../core/index.js";

const JOB = ["jobs", "review"];
const NOT_A_FORK = "(!github.event.pull_request || github.event.pull_request.head.repo.full_name == github.repository)";

function documented(name: string): Document {
  return parseDocument(bundledFiles()[`docs/workflows/${name}.yml`] ?? "");
}

/** The events and permissions that commands, the status and resolving threads need, with the provider's own steps. */
export function workflowFor(provider: Options["provider"]): string {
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
export function stepsLeft(workflow: string): string[] {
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
