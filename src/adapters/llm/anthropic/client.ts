import Anthropic, { type ClientOptions } from "@anthropic-ai/sdk";
import type { Connection, Send } from "../connection.js";
import { announcing } from "../stream.js";
import { authorization, sdkOptions } from "../transport.js";
import { requestBody } from "./request.js";
import { readTurn } from "./response.js";

class Client extends Anthropic {
  /** The SDK leaves this field out of its published types. */
  declare protected _options: ClientOptions;

  constructor(connection: Connection) {
    // A model may think in silence for longer than the idle limit, and the attempt has a limit of its own.
    super({ ...sdkOptions(connection), openTelemetry: false, streamIdleTimeout: null });
    // Set afterwards, since the constructor mixes in ANTHROPIC_CUSTOM_HEADERS whatever it is given.
    this._options.defaultHeaders = { ...authorization(connection), ...compatibilityHeaders(connection) };
  }
}

/** Compatible endpoints were built against the older version of the API, which took the key in x-api-key. */
function compatibilityHeaders({ baseUrl, apiKey }: Connection): Record<string, string | undefined> {
  return new URL(baseUrl).host === "api.anthropic.com"
    ? {}
    : { "x-api-key": apiKey, "anthropic-version": "2023-06-01" };
}

export function connect(connection: Connection): Send {
  const client = new Client(connection);
  return async (request) => {
    const events = await client.messages.create(requestBody(request, connection), { signal: request.signal });
    return readTurn(announcing(events, request.onStart));
  };
}
