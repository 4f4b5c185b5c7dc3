import { resolveBaseUrl } from "../../core/domain/options/base-url.js";
import type { Options } from "../../core/domain/options/schema.js";
import { type Clock, systemClock } from "../../core/ports/clock.js";
import type { LlmClient } from "../../core/ports/llm.js";
import { readProxies } from "../http/proxy.js";
import type { Connection, Send } from "./connection.js";
import { sendWithRetries } from "./retry.js";

const CLIENTS: Record<Options["provider"], () => Promise<{ connect: (connection: Connection) => Send }>> = {
  anthropic: () => import("./anthropic/client.js"),
  openai: () => import("./chat/client.js"),
};

/** Checks the base URL at once. A model's client, and its SDK, are loaded by the first call to that model. */
export function createLlmClient(options: Options, clock: Clock = systemClock): LlmClient {
  const baseUrl = resolveBaseUrl(options);
  const { api_key: apiKey, effort, prompt_cache: promptCache, request_timeout_seconds: timeoutSeconds } = options;
  // A proxy variable that cannot be read is refused here. Plain HTTP goes through no proxy.
  if (baseUrl.startsWith("https:")) readProxies();
  const senders = new Map<string, Promise<Send>>();
  return {
    async complete(request) {
      const connection = { model: request.model, baseUrl, apiKey, effort, promptCache, timeoutSeconds };
      const sender =
        senders.get(request.model) ?? CLIENTS[options.provider]().then(({ connect }) => connect(connection));
      senders.set(request.model, sender);
      return sendWithRetries(await sender, request, connection, clock);
    },
  };
}
