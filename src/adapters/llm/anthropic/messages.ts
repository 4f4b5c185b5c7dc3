// Anthropic Messages, through the client of Anthropic's own API or of a cloud.
import type Anthropic from "@anthropic-ai/sdk";
import type { BaseAnthropic, ClientOptions } from "@anthropic-ai/sdk/client";
import type { Connection, Send } from "../connection.js";
import { servesClaude } from "../model-traits.js";
import { matching, negotiating } from "../negotiate.js";
import { watching } from "../stream.js";
import { type SdkOptions, sdkOptions } from "../transport.js";
import { requestBody } from "./request.js";
import { readTurn } from "./response.js";

type Client = BaseAnthropic & { messages: Pick<Anthropic["messages"], "create"> };

export function clientOptions(connection: Connection): SdkOptions & { openTelemetry: false; streamIdleTimeout: null } {
  // A model may think in silence for longer than the idle limit, and the attempt has a limit of its own.
  return { ...sdkOptions(connection), openTelemetry: false, streamIdleTimeout: null };
}

export function sendMessages(
  client: Client,
  connection: Connection,
  headers: Record<string, string | null | undefined> = {},
): Send {
  // Set afterwards, since the constructor mixes in ANTHROPIC_CUSTOM_HEADERS whatever it is given.
  // The SDK leaves this field out of its published types.
  (client as unknown as { _options: ClientOptions })._options.defaultHeaders = { ...headers, ...connection.headers };
  const streamsInput = servesClaude(connection);
  return negotiating(matching({ eager: /eager_input_streaming/ }), async (request, refused) => {
    const body = requestBody(request, connection, streamsInput && !refused.has("eager"));
    const events = await client.messages.create(body, { signal: request.signal });
    return readTurn(watching(events, ({ type }) => type === "content_block_delta", request.onStart));
  });
}
