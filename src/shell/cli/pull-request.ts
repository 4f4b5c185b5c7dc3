import type { GivenOptions } from "../../core/options/resolve.js";
import type { ReviewFlags } from "./review.js";

export declare function reviewPullRequest(
  flags: ReviewFlags & { pr: string },
  given: GivenOptions,
  signal: AbortSignal,
): Promise<number>;
