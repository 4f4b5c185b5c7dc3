import { AnthropicVertex, type ClientOptions } from "@anthropic-ai/vertex-sdk";
import type { Connection, Send } from "../connection.js";
import { clientOptions, sendMessages } from "./messages.js";

/** `api_key` is an access token. Without one, the SDK uses Google's default credentials. */
export function connect(connection: Connection, { region, project }: { region: string; project: string }): Send {
  const { apiKey } = connection;
  // The SDK's own `accessToken` option is never sent, and does not stop its search for default credentials.
  const token = { getRequestHeaders: () => Promise.resolve(new Headers({ authorization: `Bearer ${apiKey ?? ""}` })) };
  const authClient = apiKey === undefined ? undefined : (token as ClientOptions["authClient"]);
  const client = new AnthropicVertex({ ...clientOptions(connection), region, projectId: project, authClient });
  return sendMessages(client, connection);
}
