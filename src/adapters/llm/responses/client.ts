import type { Connection, Send } from "../connection.js";
import { matching, negotiating } from "../negotiate.js";
import { OpenAiClient } from "../openai.js";
import { watching } from "../stream.js";
import { requestBody } from "./request.js";
import { failingOnError, hasContent, readTurn } from "./response.js";

const refusedIn = matching({ prompt_cache: /prompt_cache_/, include: /encrypted.content is not supported/i });

export function connect(connection: Connection): Send {
  const client = new OpenAiClient(connection);
  return negotiating(refusedIn, async (request, refused) => {
    const events = await client.responses.create(requestBody(request, connection, refused), { signal: request.signal });
    return readTurn(watching(failingOnError(events), hasContent, request.onStart));
  });
}
