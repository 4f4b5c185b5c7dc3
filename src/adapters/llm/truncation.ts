// Ollama, and servers like it, shorten a prompt that does not fit and say nothing. Only their token count shows it.
import { userTextsOf } from "../../core/model/input-meter.js";
import type { LlmRequest, LlmTurn } from "../../core/ports/llm.js";
import { inputTokensOf } from "../../core/model/usage.js";
import { estimateTokens } from "../../core/domain/text/tokens.js";
import type { Connection } from "./connection.js";
import { AttemptFailed } from "./failure.js";
import { isHosted, servesClaude } from "./model-traits.js";

/** Tokenizers cut a text at least into words, short numbers and runs of signs, and never join two of those. */
const PIECE = /[^\p{L}\p{N}\s]?[\p{L}\p{M}]+|\p{N}{1,3}|[^\p{L}\p{N}\s]+/gu;

/** Allows for a tokenizer that does join a few. */
const MARGIN = 0.9;

/** Less than this is within what a chat template may add or take. */
const SLACK_TOKENS = 200;

/** Returns the turn, unless the endpoint read less than it was sent. Without a count there is no telling. */
export function checkArrival(request: LlmRequest, turn: LlmTurn, connection: Connection): LlmTurn {
  const { provider, model, baseUrl } = connection;
  // The makers and the clouds refuse what is too long, and a gateway's count of their tokens may leave out cached ones.
  // On this machine, a local model may go by one of their names.
  const refuses = servesClaude(connection) || provider === "azure" || (isHosted(model) && baseUrl.startsWith("https:"));
  if (!turn.usage || refuses) return turn;
  const counted = inputTokensOf(turn.usage);
  const least = leastInputOf(request);
  // A prompt that was cut to fit has exactly the window's size.
  const fillsWindow = !isHosted(model) && counted >= 2048 && Number.isInteger(Math.log2(counted));
  if (counted < least - SLACK_TOKENS || fillsWindow) throw new AttemptFailed({ kind: "truncated", counted });
  return turn;
}

/** A tool's schema and the model's thinking are left out, since servers write those in ways of their own. */
function leastInputOf({ system, tools, messages }: LlmRequest): number {
  const [, first] = messages;
  const opening =
    first?.role === "assistant" && first.turn.usage
      ? inputTokensOf(first.turn.usage)
      : leastTokensIn([system, ...tools.map((tool) => tool.description), ...messages.slice(0, 1).flatMap(userTextsOf)]);
  return opening + leastTokensIn(messages.slice(1).flatMap(userTextsOf));
}

function leastTokensIn(texts: string[]): number {
  const text = texts.join("\n");
  return Math.floor(MARGIN * Math.min(text.match(PIECE)?.length ?? 0, estimateTokens(text)));
}
