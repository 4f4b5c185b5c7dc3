import type { RoleName } from "../options/schema.js";
import type { Tree } from "../ports.js";

export interface Role {
  name: RoleName;
  preamble: string;
  /** All that the model may call, beside a stage's `submit_*`. */
  tools: string[];
  /** `execute` also runs the repository's code, and only where `allow_execution` permits. */
  checks: "none" | "static" | "execute";
}

const READING = ["read_file", "search", "find_symbol", "list_files", "load_skill"];

const CHECKS: Record<RoleName, Role["checks"]> = {
  reviewer: "execute",
  architect: "none",
  security: "static",
  code: "execute",
};

export async function readRole(bundled: Tree, name: RoleName): Promise<Role> {
  const path = `prompts/roles/${name}.md`;
  const content = await bundled.read(path);
  if (content.kind !== "text") throw new Error(`the bundle has no ${path}`);
  const checks = CHECKS[name];
  return {
    name,
    preamble: content.text.trim(),
    tools: checks === "none" ? READING : [...READING, "run_check"],
    checks,
  };
}
