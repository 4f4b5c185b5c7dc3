import { headerSecrets, parseHeaders } from "../../core/domain/options/headers.js";
import { PROVIDERS } from "../../core/domain/options/providers.js";
import type { Options } from "../../core/domain/options/schema.js";
import { oncePerKey } from "../../core/domain/text/memoise.js";
import { type Clock, systemClock } from "../../core/ports/clock.js";
import type { LlmClient } from "../../core/ports/llm.js";
import { readProxies } from "../http/proxy.js";
import type { Connection, Send } from "./connection.js";
import { withRetries } from "./retry.js";
import { cloudSecrets, routeOf } from "./routes.js";
import { checkArrival } from "./truncation.js";

/** Checks the address at once. A model's client, and its SDK, are loaded by the first call to that model. */
export function createLlmClient(options: Options, clock: Clock = systemClock): LlmClient {
  const { baseUrl } = routeOf(options, options.model ?? PROVIDERS[options.provider].defaultModel ?? "");
  // A proxy variable that cannot be read is refused here. Plain HTTP goes through no proxy.
  if (baseUrl.startsWith("https:")) readProxies();
  const senderFor = oncePerKey((model: string) => connect(options, model, clock));
  return { complete: async (request) => (await senderFor(request.model))(request) };
}

async function connect(options: Options, model: string, clock: Clock): Promise<Send> {
  const { provider, api_key: apiKey, workspace_id: workspace } = options;
  const route = routeOf(options, model);
  const connection: Connection = {
    provider,
    model,
    baseUrl: route.baseUrl,
    apiKey,
    headers: { ...(workspace && { "anthropic-workspace-id": workspace }), ...parseHeaders(options.headers) },
    secrets: [...(apiKey ? [apiKey] : []), ...headerSecrets(options.headers), ...cloudSecrets(provider)],
    effort: options.effort,
    promptCache: options.prompt_cache,
    timeoutSeconds: options.request_timeout_seconds,
    hasFallback: (options.fallback_model ?? model) !== model,
  };
  const send = await route.connect(connection);
  return withRetries(async (request) => checkArrival(request, await send(request), connection), connection, clock);
}
