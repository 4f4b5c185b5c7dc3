import OpenAI from "openai";
import type { Connection, Send } from "../connection.js";
import { failureOf } from "../failure.js";
import { isOpenAiReasoner } from "../model-traits.js";
import { announcing } from "../stream.js";
import { authorization, sdkOptions } from "../transport.js";
import { requestBody } from "./request.js";
import { readTurn } from "./response.js";

class Client extends OpenAI {
  constructor(connection: Connection) {
    super({ ...sdkOptions(connection), adminAPIKey: null, organization: null, project: null });
    // Set afterwards, since the constructor mixes in OPENAI_CUSTOM_HEADERS whatever it is given.
    this._options.defaultHeaders = authorization(connection);
  }
}

export function connect(connection: Connection): Send {
  const client = new Client(connection);
  let limitField = isOpenAiReasoner(connection.model) ? "max_completion_tokens" : "max_tokens";
  return async function send(request) {
    const body = { ...requestBody(request, connection), [limitField]: request.maxOutputTokens };
    try {
      const chunks = await client.chat.completions.create(body, { signal: request.signal });
      return await readTurn(announcing(chunks, request.onStart), request.messages.length);
    } catch (error) {
      if ("max_completion_tokens" in body || !asksForNewerField(error)) throw error;
      // A deployment or gateway serves a reasoning model under another name.
      limitField = "max_completion_tokens";
      return send(request);
    }
  };
}

function asksForNewerField(error: unknown): boolean {
  const failure = failureOf(error);
  return failure.kind === "status" && failure.status === 400 && /use .?max_completion_tokens/i.test(failure.message);
}
