/** What the core must know of a provider. How it is reached is an entry in `adapters/llm/routes.ts`. */
interface Provider {
  protocol: "anthropic" | "openai";
  /** Absent where the address depends on a region or a resource. */
  defaultUrl?: string;
  defaultModel?: string;
  /** From a pasted path to the one that the provider's SDK adds its own to. */
  basePath: (path: string) => string;
  /** Without `api_key`, it signs in with the cloud credentials of the machine or the job. */
  cloudCredentials?: true;
}

export const DEFAULT_MODEL = "claude-opus-5-6";
export const PROVIDER_NAMES = ["anthropic", "bedrock", "vertex", "foundry", "openai", "azure"] as const;

export type ProviderName = (typeof PROVIDER_NAMES)[number];

/** How a whole request URL ends in each protocol. */
export const REQUEST_PATHS = { anthropic: /\/v1\/messages$/i, openai: /\/(chat\/completions|responses)$/i };

const beforeMessages = (path: string): string => path.replace(/\/(v1(\/messages)?)?$/i, "");

// A bare host means /v1 on OpenAI, Ollama and vLLM, and DeepSeek serves both. A full URL is taken at its word.
const beforeOpenAi = (path: string): string =>
  path === "/" ? "/v1" : path.replace(REQUEST_PATHS.openai, "").replace(/\/V1$/, "/v1");

export const PROVIDERS: Record<ProviderName, Provider> = {
  anthropic: {
    protocol: "anthropic",
    defaultUrl: "https://api.anthropic.com",
    defaultModel: DEFAULT_MODEL,
    basePath: beforeMessages,
  },
  bedrock: {
    protocol: "anthropic",
    defaultModel: `anthropic.${DEFAULT_MODEL}`,
    basePath: beforeMessages,
    cloudCredentials: true,
  },
  vertex: {
    protocol: "anthropic",
    defaultModel: DEFAULT_MODEL,
    basePath: (path) => (path === "/" ? "/v1" : path.replace(/\/publishers\/.*/, "")),
    cloudCredentials: true,
  },
  foundry: {
    protocol: "anthropic",
    defaultModel: DEFAULT_MODEL,
    basePath: (path) => (path === "/" ? "/anthropic" : beforeMessages(path)),
  },
  openai: { protocol: "openai", defaultUrl: "https://api.openai.com/v1", basePath: beforeOpenAi },
  azure: {
    protocol: "openai",
    basePath: (path) => beforeOpenAi(path.replace(/^\/(openai(\/deployments\/.*|\/responses)?)?$/i, "/openai/v1")),
  },
};

/** A model takes part only when a key was given or a cloud was chosen, so that no code leaves by surprise. */
export function hasCredentials(options: { provider: ProviderName; api_key?: string | undefined }): boolean {
  return options.api_key !== undefined || PROVIDERS[options.provider].cloudCredentials === true;
}
