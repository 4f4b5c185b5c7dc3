import type { Setup } from "../report/schema.js";
import type { ReviewPorts, ReviewRequest } from "../request.js";
/** `knowledge` holds the digests of the prompts, the rules and the guidance. */
export declare function setupOf(request: ReviewRequest, ports: ReviewPorts, role: string, knowledge: readonly string[]): Setup;
