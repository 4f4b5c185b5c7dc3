import Anthropic from "@anthropic-ai/sdk";
import type { Connection, Send } from "../connection.js";
import { authorization, NO_KEY } from "../transport.js";
import { clientOptions, sendMessages } from "./messages.js";

export function connect(connection: Connection): Send {
  const { baseUrl, apiKey } = connection;
  const client = new Anthropic({ ...clientOptions(connection), apiKey: apiKey ?? NO_KEY });
  // Compatible endpoints were built against the older version of the API, which took the key in x-api-key.
  const older = new URL(baseUrl).host !== "api.anthropic.com" && {
    "x-api-key": apiKey,
    "anthropic-version": "2023-06-01",
  };
  return sendMessages(client, connection, { ...authorization(connection), ...older });
}
