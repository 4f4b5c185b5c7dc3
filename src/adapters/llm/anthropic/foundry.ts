import { AnthropicFoundry } from "@anthropic-ai/foundry-sdk";
import type { Connection, Send } from "../connection.js";
import { authorization, isEntraToken, NO_KEY } from "../transport.js";
import { clientOptions, sendMessages } from "./messages.js";

/** `api_key` is the resource's key or an Entra token. */
export function connect(connection: Connection): Send {
  const { apiKey } = connection;
  const client = new AnthropicFoundry({ ...clientOptions(connection), resource: null, apiKey: apiKey ?? NO_KEY });
  const headers = isEntraToken(apiKey)
    ? { ...authorization(connection), "x-api-key": null }
    : { "x-api-key": apiKey ?? null };
  return sendMessages(client, connection, headers);
}
