// Where each provider's calls go, and which client makes them. A client's SDK is loaded only when it is called.
import { InquestError } from "../../core/domain/errors.js";
import { resolveBaseUrl } from "../../core/domain/options/base-url.js";
import type { Options } from "../../core/domain/options/schema.js";
import type { Connection, Send } from "./connection.js";

export interface Route {
  baseUrl: string;
  connect: (connection: Connection) => Promise<Send>;
}

const ROUTES: Record<Options["provider"], (options: Options, model: string) => Route> = {
  anthropic: (options) => ({
    baseUrl: resolveBaseUrl(options),
    connect: async (connection) => (await import("./anthropic/client.js")).connect(connection),
  }),
  bedrock: toBedrock,
  vertex: toVertex,
  foundry: (options) => ({
    baseUrl: resolveBaseUrl(options),
    connect: async (connection) => (await import("./anthropic/foundry.js")).connect(connection),
  }),
  openai: toOpenAi,
  azure: toOpenAi,
};

export function routeOf(options: Options, model: string): Route {
  return ROUTES[options.provider](options, model);
}

/** The chosen cloud's secrets in the environment. An error from AWS can quote the session token. */
export function cloudSecrets(provider: unknown): string[] {
  if (String(provider).trim().toLowerCase() !== "bedrock") return [];
  const names = ["AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "AWS_BEARER_TOKEN_BEDROCK"];
  return names.flatMap((name) => process.env[name]?.trim() || []);
}

function toOpenAi(options: Options): Route {
  const baseUrl = resolveBaseUrl(options);
  const hasResponses =
    options.provider === "azure" || isOpenAiHost(baseUrl) || /\/responses\/*$/i.test(options.base_url ?? "");
  const responses = options.openai_api === "auto" ? hasResponses : options.openai_api === "responses";
  return {
    baseUrl,
    connect: async (connection) =>
      (await (responses ? import("./responses/client.js") : import("./chat/client.js"))).connect(connection),
  };
}

export function isOpenAiHost(baseUrl: string): boolean {
  return /^([a-z]+\.)?api\.openai\.com$/.test(new URL(baseUrl).hostname);
}

/** Bedrock has two endpoints. Mantle takes `anthropic.claude-…`; the runtime takes inference profiles and versioned ids. */
function toBedrock(options: Options, model: string): Route {
  const given = options.base_url === undefined ? "" : resolveBaseUrl(options);
  const region =
    /\bbedrock-(?:mantle|runtime)(?:-fips)?\.([a-z]+(?:-[a-z]+)+-\d+)\./.exec(given)?.[1] ??
    nameFrom("AWS_REGION", "AWS_DEFAULT_REGION");
  // The SDK would fall back to us-east-1, and send the code to a region that nobody chose.
  if (region === undefined && (given === "" || options.api_key === undefined))
    throw missing("bedrock needs a region.", "Set the AWS_REGION variable.");
  const mantle =
    /bedrock-mantle|\/anthropic$/.test(given) ||
    (!given.includes("bedrock-runtime") && /^anthropic\.(?!.*-v\d+(:\d+)?$)/.test(model));
  const host = mantle ? `bedrock-mantle.${region ?? ""}.api.aws` : `bedrock-runtime.${region ?? ""}.amazonaws.com`;
  const url = resolveBaseUrl(options, `https://${host}`);
  return {
    baseUrl: mantle && new URL(url).pathname === "/" ? `${url}/anthropic` : url,
    connect: async (connection) => (await import("./anthropic/bedrock.js")).connect(connection, { region, mantle }),
  };
}

function toVertex(options: Options): Route {
  const given = options.base_url === undefined ? "" : resolveBaseUrl(options);
  const [place = "", pastedProject, pastedRegion] = /\/projects\/([^/]+)\/locations\/([^/]+)$/.exec(given) ?? [];
  const [, single, multiple] = /\/\/(?:([a-z\d-]+)-aiplatform|aiplatform\.(us|eu)\.rep)\./.exec(given) ?? [];
  const region = pastedRegion ?? single ?? multiple ?? nameFrom("CLOUD_ML_REGION", "GOOGLE_CLOUD_LOCATION") ?? "global";
  const project = pastedProject ?? nameFrom("ANTHROPIC_VERTEX_PROJECT_ID", "GOOGLE_CLOUD_PROJECT");
  if (project === undefined) throw missing("vertex needs a project.", "Set the GOOGLE_CLOUD_PROJECT variable.");
  const regional = ["us", "eu"].includes(region) ? `aiplatform.${region}.rep` : `${region}-aiplatform`;
  const url = resolveBaseUrl(options, `https://${region === "global" ? "aiplatform" : regional}.googleapis.com`);
  return {
    baseUrl: url.slice(0, url.length - place.length),
    connect: async (connection) => (await import("./anthropic/vertex.js")).connect(connection, { region, project }),
  };
}

/** A region or a project, from the first variable that is set. It becomes part of an address, so its form is checked. */
function nameFrom(...variables: string[]): string | undefined {
  const variable = variables.find((name) => process.env[name]?.trim());
  if (variable === undefined) return undefined;
  const value = process.env[variable]?.trim().toLowerCase() ?? "";
  if (/^([a-z\d.-]+:[a-z]|[a-z\d])[a-z\d-]*$/.test(value) && (variable.includes("PROJECT") || !value.includes(":")))
    return value;
  throw missing(`${variable} is not an id.`, "Use the id, of letters, digits and hyphens, and not the display name.");
}

function missing(problem: string, fix: string): InquestError {
  return new InquestError("OPTION_INVALID", problem, fix);
}
