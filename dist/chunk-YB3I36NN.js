import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/domain/options/providers.ts
var DEFAULT_MODEL = "claude-opus-5-6";
var PROVIDER_NAMES = ["anthropic", "bedrock", "vertex", "foundry", "openai", "azure"];
var REQUEST_PATHS = { anthropic: /\/v1\/messages$/i, openai: /\/(chat\/completions|responses)$/i };
var beforeMessages = (path) => path.replace(/\/(v1(\/messages)?)?$/i, "");
var beforeOpenAi = (path) => path === "/" ? "/v1" : path.replace(REQUEST_PATHS.openai, "").replace(/\/V1$/, "/v1");
var PROVIDERS = {
  anthropic: {
    protocol: "anthropic",
    defaultUrl: "https://api.anthropic.com",
    defaultModel: DEFAULT_MODEL,
    basePath: beforeMessages
  },
  bedrock: {
    protocol: "anthropic",
    defaultModel: `anthropic.${DEFAULT_MODEL}`,
    basePath: beforeMessages,
    cloudCredentials: true
  },
  vertex: {
    protocol: "anthropic",
    defaultModel: DEFAULT_MODEL,
    basePath: (path) => path === "/" ? "/v1" : path.replace(/\/publishers\/.*/, ""),
    cloudCredentials: true
  },
  foundry: {
    protocol: "anthropic",
    defaultModel: DEFAULT_MODEL,
    basePath: (path) => path === "/" ? "/anthropic" : beforeMessages(path)
  },
  openai: { protocol: "openai", defaultUrl: "https://api.openai.com/v1", basePath: beforeOpenAi },
  azure: {
    protocol: "openai",
    basePath: (path) => beforeOpenAi(path.replace(/^\/(openai(\/deployments\/.*|\/responses)?)?$/i, "/openai/v1"))
  }
};
function hasCredentials(options) {
  return options.api_key !== void 0 || PROVIDERS[options.provider].cloudCredentials === true;
}

export {
  DEFAULT_MODEL,
  PROVIDER_NAMES,
  REQUEST_PATHS,
  PROVIDERS,
  hasCredentials
};
