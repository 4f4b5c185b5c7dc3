import { AnthropicBedrock, AnthropicBedrockMantle } from "@anthropic-ai/bedrock-sdk";
import type { Connection, Send } from "../connection.js";
import { clientOptions, sendMessages } from "./messages.js";

/** `api_key` is a Bedrock API key. Without one, the SDK signs each request with what AWS's credential chain finds. */
export function connect(connection: Connection, place: { region: string | undefined; mantle: boolean }): Send {
  const options = { ...clientOptions(connection), apiKey: connection.apiKey, awsRegion: place.region };
  return sendMessages(place.mantle ? new AnthropicBedrockMantle(options) : new AnthropicBedrock(options), connection);
}
