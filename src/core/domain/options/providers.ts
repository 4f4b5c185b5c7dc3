/** What the core must know of a provider. Its client is a line in `adapters/llm/index.ts`. */
interface Provider {
  defaultUrl: string;
  defaultModel?: string;
  /** The end of a whole request URL in this provider's protocol. */
  requestPath: RegExp;
  /** From a pasted path to the one that the provider's SDK adds its own to. */
  basePath: (path: string) => string;
}

export const DEFAULT_MODEL = "claude-opus-5-6";
export const PROVIDER_NAMES = ["anthropic", "openai"] as const;

export const PROVIDERS: Record<(typeof PROVIDER_NAMES)[number], Provider> = {
  anthropic: {
    defaultUrl: "https://api.anthropic.com",
    defaultModel: DEFAULT_MODEL,
    requestPath: /\/v1\/messages$/i,
    basePath: (path) => path.replace(/\/(v1(\/messages)?)?$/i, ""),
  },
  openai: {
    defaultUrl: "https://api.openai.com/v1",
    requestPath: /\/chat\/completions$/i,
    // A bare host means /v1 on OpenAI, Ollama and vLLM, and DeepSeek serves both. A full URL is taken at its word.
    basePath: (path) => (path === "/" ? "/v1" : path.replace(/\/chat\/completions$/i, "").replace(/\/V1$/, "/v1")),
  },
};
