import type { Side } from "../core/domain/diff/change.js";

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
