import { systemClock } from "../../core/clock.js";
import type { LlmRequest, LlmTurn } from "../../core/model/conversation.js";
import { resolveBaseUrl } from "../../core/options/base-url.js";
import type { Options } from "../../core/options/schema.js";
import type { Clock, LlmClient } from "../../core/ports.js";
import { readProxies } from "../http/proxy.js";
import type { Connection, Send } from "./connection.js";
import { sendWithRetries } from "./retry.js";

/** Checks the base URL at once. The SDK is loaded by the first call, so a run without one does not pay for it. */
export function createLlmClient(options: Options, clock: Clock = systemClock): LlmClient {
  const connection: Connection = {
    baseUrl: resolveBaseUrl(options),
    apiKey: options.api_key,
    effort: options.effort,
    promptCache: options.prompt_cache,
    timeoutSeconds: options.request_timeout_seconds,
  };
  // A proxy variable that cannot be read is refused here. Plain HTTP goes through no proxy.
  if (connection.baseUrl.startsWith("https:")) readProxies();
  let sender: Promise<Send> | undefined;
  return {
    async complete(request: LlmRequest): Promise<LlmTurn> {
      sender ??= connect(options.provider, connection);
      return sendWithRetries(await sender, request, connection, clock);
    },
  };
}

async function connect(provider: Options["provider"], connection: Connection): Promise<Send> {
  return provider === "anthropic"
    ? (await import("./anthropic/client.js")).connectAnthropic(connection)
    : (await import("./chat/client.js")).connectChat(connection);
}
