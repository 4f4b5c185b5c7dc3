import type { Options } from "../../core/options/schema.js";
import type { LlmClient } from "../../core/ports.js";
/** Checks the base URL at once. The SDK is loaded by the first call, so a run without one does not pay for it. */
export declare function createLlmClient(options: Options): LlmClient;
