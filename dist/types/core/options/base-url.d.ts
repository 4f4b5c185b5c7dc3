import type { Options } from "./schema.js";
/**
 * The URL that the provider's SDK adds its own path to: `/v1/messages`, or `/chat/completions`.
 * No error repeats more of `base_url` than its host, since the rest may hold a credential.
 */
export declare function resolveBaseUrl(options: Pick<Options, "provider" | "base_url" | "allowed_hosts">): string;
