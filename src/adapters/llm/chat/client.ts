import OpenAI from "openai";
import type { LlmRequest, LlmTurn } from "../../../core/model/conversation.js";
import type { Connection, Send } from "../connection.js";
import { failureOf } from "../failure.js";
import { isOpenAiReasoner } from "../model-traits.js";
import { announcing } from "../stream.js";
import { authorization, sdkOptions } from "../transport.js";
import { requestBody } from "./request.js";
import { readTurn } from "./response.js";

type LimitField = "max_tokens" | "max_completion_tokens";

class Client extends OpenAI {
  constructor(connection: Connection) {
    super({ ...sdkOptions(connection), adminAPIKey: null, organization: null, project: null });
    // Set afterwards, since the constructor mixes in OPENAI_CUSTOM_HEADERS whatever it is given.
    this._options.defaultHeaders = authorization(connection);
  }
}

export function connectChat(connection: Connection): Send {
  const client = new Client(connection);
  /** Reasoning models that a deployment or gateway serves under another name. */
  const renamedReasoners = new Set<string>();

  async function send(request: LlmRequest, limitField: LimitField): Promise<LlmTurn> {
    const body = { ...requestBody(request, connection), [limitField]: request.maxOutputTokens };
    const chunks = await client.chat.completions.create(body, { signal: request.signal });
    return readTurn(announcing(chunks, request.onStart), request.messages.length);
  }

  return async (request) => {
    if (isOpenAiReasoner(request.model) || renamedReasoners.has(request.model))
      return send(request, "max_completion_tokens");
    try {
      return await send(request, "max_tokens");
    } catch (error) {
      if (!asksForNewerField(error)) throw error;
      renamedReasoners.add(request.model);
      return send(request, "max_completion_tokens");
    }
  };
}

function asksForNewerField(error: unknown): boolean {
  const failure = failureOf(error);
  return failure.kind === "status" && failure.status === 400 && /use .?max_completion_tokens/i.test(failure.message);
}
