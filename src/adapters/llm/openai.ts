// What Chat Completions and Responses share.
import OpenAI from "openai";
import type { LlmRequest } from "../../core/ports/llm.js";
import { digest } from "../../core/domain/text/digest.js";
import type { Connection } from "./connection.js";
import { authorization, isEntraToken, NO_KEY, sdkOptions } from "./transport.js";

export class OpenAiClient extends OpenAI {
  constructor(connection: Connection) {
    const { provider, apiKey, headers } = connection;
    super({
      ...sdkOptions(connection),
      apiKey: apiKey ?? NO_KEY,
      adminAPIKey: null,
      organization: null,
      project: null,
    });
    const azure = provider === "azure" && !isEntraToken(apiKey) && { "api-key": apiKey };
    // Set afterwards, since the constructor mixes in OPENAI_CUSTOM_HEADERS whatever it is given.
    this._options.defaultHeaders = { ...authorization(connection), ...azure, ...headers };
  }
}

/** Calls with one key go to one cache. A batch's calls all begin with the same block. */
export function cacheKeyOf({ system, messages: [opening] }: LlmRequest): string {
  return digest(system, opening?.role === "user" ? opening.content[0]?.text : "").slice(0, 32);
}
