// A labelled change, and the ways to run it.
import type { Side } from "../core/domain/diff/change.js";
import type { GivenOptions } from "../core/domain/options/resolve.js";

/** How much must be read to see a problem, least first. */
export const CONTEXTS = ["diff", "file", "repository"] as const;

export interface Location {
  file: string;
  side: Side;
  line: number;
  endLine: number;
}

/** A review comment whose worth is known. */
export interface Label extends Location {
  /** In the corpus's own words. */
  category: string;
  context?: (typeof CONTEXTS)[number];
  note: string;
}

/** One labelled change. With nothing accepted, it is a clean one. */
export interface Case {
  id: string;
  accepted: Label[];
  /** Comments that were judged wrong. */
  rejected: Label[];
}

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
