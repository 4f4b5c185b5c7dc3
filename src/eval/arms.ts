import type { GivenOptions } from "../core/domain/options/resolve.js";

/** Each arm up to `full` adds one stage to the one before it. `verifier` puts labelled comments to the refuters. */
export const ARMS = ["rules", "diff", "plan", "tools", "full", "verifier"] as const;

export type Arm = (typeof ARMS)[number];

/** What an arm turns off. */
export const ARM_OPTIONS: Record<Arm, GivenOptions> = {
  rules: {},
  diff: { max_related_files: 0, max_tool_calls: 0, verify_votes: 0 },
  plan: { max_tool_calls: 0, verify_votes: 0 },
  tools: { verify_votes: 0 },
  full: {},
  verifier: {},
};
