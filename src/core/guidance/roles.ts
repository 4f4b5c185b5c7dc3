import type { RoleName } from "../domain/options/schema.js";
import type { Tree } from "../ports/repository.js";

export interface Role {
  name: RoleName;
  preamble: string;
  /** All that the model may call, beside a stage's `submit_*`. */
  tools: string[];
  /** `execute` also runs the repository's code, and only where `allow_execution` permits. */
  checks: Checks;
  /** The checks that may run in this review: `checks`, or less where the sandbox or the options allow less. */
  runs: Checks;
}

/** Each includes those before it. */
const LEVELS = ["none", "static", "execute"] as const;

export type Checks = (typeof LEVELS)[number];

const READING = ["read_file", "search", "find_symbol", "list_files", "history", "search_design", "load_skill"];

const CHECKS: Record<RoleName, Checks> = {
  reviewer: "execute",
  architect: "none",
  security: "static",
  code: "execute",
};

export async function readRole(bundled: Tree, name: RoleName, granted: Checks): Promise<Role> {
  const path = `prompts/roles/${name}.md`;
  const content = await bundled.read(path);
  if (content.kind !== "text") throw new Error(`the bundle has no ${path}`);
  const checks = CHECKS[name];
  const runs = LEVELS.indexOf(granted) < LEVELS.indexOf(checks) ? granted : checks;
  return {
    name,
    preamble: content.text.trim(),
    tools: runs === "none" ? READING : [...READING, "run_check"],
    checks,
    runs,
  };
}
