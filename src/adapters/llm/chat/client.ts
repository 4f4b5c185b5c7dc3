import type { LlmRequest } from "../../../core/ports/llm.js";
import type { Connection, Send } from "../connection.js";
import { gptVersion } from "../model-traits.js";
import { matching, negotiating } from "../negotiate.js";
import { OpenAiClient } from "../openai.js";
import { isOpenAiHost } from "../routes.js";
import { watching } from "../stream.js";
import { requestBody } from "./request.js";
import { hasContent, readTurn } from "./response.js";

const refusedSettings = matching({
  max_tokens: /use .?max_completion_tokens/i,
  reasoning_with_tools: /tools with reasoning_effort/i,
  stream_options: /stream_options/,
  prompt_cache: /prompt_cache_/,
});

/** A server may refuse to be sent back a field that it sent itself. One that it misses is another matter. */
function refusedIn(message: string, { messages }: LlmRequest): string[] {
  const replayed = messages.flatMap((each) => (each.role === "assistant" ? Object.keys(each.turn.replay ?? {}) : []));
  const unwanted = /unsupported|not (permitted|allowed|supported)|unknown|unrecognized/i.test(message);
  const words = new Set(message.split(/\W+/));
  return [...refusedSettings(message), ...replayed.filter((field) => unwanted && words.has(field))];
}

export function connect(connection: Connection): Send {
  const { provider, baseUrl, model } = connection;
  const client = new OpenAiClient(connection);
  // From gpt-5.4 on, OpenAI refuses tools with reasoning here. A gateway may turn the call into Responses, so it is asked.
  const refusesReasoning = gptVersion(model) >= 504 && (provider === "azure" || isOpenAiHost(baseUrl));
  return negotiating(refusedIn, async (request, refused) => {
    const thoughtless = request.tools.length > 0 && (refusesReasoning || refused.has("reasoning_with_tools"));
    const body = {
      ...requestBody(request, connection, refused),
      ...(thoughtless && { reasoning_effort: "none" as const }),
    };
    const chunks = await client.chat.completions.create(body, { signal: request.signal });
    const turn = await readTurn(watching(chunks, hasContent, request.onStart), request.messages.length);
    const caveat = `${model} ran without reasoning, which Chat Completions refuses beside tools. Set openai_api to responses.`;
    return thoughtless ? { ...turn, caveat } : turn;
  });
}
