import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  resolveBaseUrl
} from "./chunk-6D4EUH4S.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/adapters/llm/routes.ts
var ROUTES = {
  anthropic: (options) => ({
    baseUrl: resolveBaseUrl(options),
    connect: async (connection) => (await import("./client-GXRIXZRY.js")).connect(connection)
  }),
  bedrock: toBedrock,
  vertex: toVertex,
  foundry: (options) => ({
    baseUrl: resolveBaseUrl(options),
    connect: async (connection) => (await import("./foundry-PB4QWAVK.js")).connect(connection)
  }),
  openai: toOpenAi,
  azure: toOpenAi
};
function routeOf(options, model) {
  return ROUTES[options.provider](options, model);
}
function cloudSecrets(provider) {
  if (String(provider).trim().toLowerCase() !== "bedrock") return [];
  const names = ["AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "AWS_BEARER_TOKEN_BEDROCK"];
  return names.flatMap((name) => process.env[name]?.trim() || []);
}
function toOpenAi(options) {
  const baseUrl = resolveBaseUrl(options);
  const hasResponses = options.provider === "azure" || isOpenAiHost(baseUrl) || /\/responses\/*$/i.test(options.base_url ?? "");
  const responses = options.openai_api === "auto" ? hasResponses : options.openai_api === "responses";
  return {
    baseUrl,
    connect: async (connection) => (await (responses ? import("./client-CD56KSMV.js") : import("./client-6G7SPTPJ.js"))).connect(connection)
  };
}
function isOpenAiHost(baseUrl) {
  return /^([a-z]+\.)?api\.openai\.com$/.test(new URL(baseUrl).hostname);
}
function toBedrock(options, model) {
  const given = options.base_url === void 0 ? "" : resolveBaseUrl(options);
  const region = /\bbedrock-(?:mantle|runtime)(?:-fips)?\.([a-z]+(?:-[a-z]+)+-\d+)\./.exec(given)?.[1] ?? nameFrom("AWS_REGION", "AWS_DEFAULT_REGION");
  if (region === void 0 && (given === "" || options.api_key === void 0))
    throw missing("bedrock needs a region.", "Set the AWS_REGION variable.");
  const mantle = /bedrock-mantle|\/anthropic$/.test(given) || !given.includes("bedrock-runtime") && /^anthropic\.(?!.*-v\d+(:\d+)?$)/.test(model);
  const host = mantle ? `bedrock-mantle.${region ?? ""}.api.aws` : `bedrock-runtime.${region ?? ""}.amazonaws.com`;
  const url = resolveBaseUrl(options, `https://${host}`);
  return {
    baseUrl: mantle && new URL(url).pathname === "/" ? `${url}/anthropic` : url,
    connect: async (connection) => (await import("./bedrock-HTJDYP4K.js")).connect(connection, { region, mantle })
  };
}
function toVertex(options) {
  const given = options.base_url === void 0 ? "" : resolveBaseUrl(options);
  const [place = "", pastedProject, pastedRegion] = /\/projects\/([^/]+)\/locations\/([^/]+)$/.exec(given) ?? [];
  const [, single, multiple] = /\/\/(?:([a-z\d-]+)-aiplatform|aiplatform\.(us|eu)\.rep)\./.exec(given) ?? [];
  const region = pastedRegion ?? single ?? multiple ?? nameFrom("CLOUD_ML_REGION", "GOOGLE_CLOUD_LOCATION") ?? "global";
  const project = pastedProject ?? nameFrom("ANTHROPIC_VERTEX_PROJECT_ID", "GOOGLE_CLOUD_PROJECT");
  if (project === void 0) throw missing("vertex needs a project.", "Set the GOOGLE_CLOUD_PROJECT variable.");
  const regional = ["us", "eu"].includes(region) ? `aiplatform.${region}.rep` : `${region}-aiplatform`;
  const url = resolveBaseUrl(options, `https://${region === "global" ? "aiplatform" : regional}.googleapis.com`);
  return {
    baseUrl: url.slice(0, url.length - place.length),
    connect: async (connection) => (await import("./vertex-PBFQMTIB.js")).connect(connection, { region, project })
  };
}
function nameFrom(...variables) {
  const variable = variables.find((name) => process.env[name]?.trim());
  if (variable === void 0) return void 0;
  const value = process.env[variable]?.trim().toLowerCase() ?? "";
  if (/^([a-z\d.-]+:[a-z]|[a-z\d])[a-z\d-]*$/.test(value) && (variable.includes("PROJECT") || !value.includes(":")))
    return value;
  throw missing(`${variable} is not an id.`, "Use the id, of letters, digits and hyphens, and not the display name.");
}
function missing(problem, fix) {
  return new InquestError("OPTION_INVALID", problem, fix);
}

export {
  routeOf,
  cloudSecrets,
  isOpenAiHost
};
