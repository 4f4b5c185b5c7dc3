import { setImmediate } from "node:timers/promises";
import type { SecretScanner, SecretSpan } from "../../core/ports/secrets.js";
import { assignedSecrets } from "./assignments.js";
import { credentials } from "./credentials.js";
import { privateKeys } from "./private-keys.js";
import { providerTokens } from "./provider-tokens.js";
import { secretlintSecrets } from "./secretlint.js";

/** A scan cannot be skipped, since masking rests on it. A long one pauses, so that a signal is heard. */
const LONG_TEXT_CHARS = 100_000;

/** One span for each secret. Where two rules found the same one, the earlier rule names it. */
function merged(spans: readonly SecretSpan[]): SecretSpan[] {
  const result: (SecretSpan & { rank: number })[] = [];
  for (const span of spans.map((span, rank) => ({ ...span, rank })).sort((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (!last || span.start >= last.end) result.push(span);
    else
      Object.assign(last, span.rank < last.rank ? span : {}, { start: last.start, end: Math.max(last.end, span.end) });
  }
  return result.map(({ start, end, kind }) => ({ start, end, kind }));
}

/** secretlint's recommended rules, and what they lack. Spans come in order, and cover the value alone. */
export const secretScanner: SecretScanner = {
  async scan(text) {
    // In a string literal or a URL, the letter that ends `\n` or `%3D` would hide the start of a token.
    const unescaped = text.replace(/\\[nrt]|%(?:20|22|3[AD])/g, (escape) => " ".repeat(escape.length));
    const found: SecretSpan[][] = [];
    for (const detect of [
      () => secretlintSecrets(unescaped),
      () => providerTokens(unescaped),
      () => privateKeys(text),
      () => credentials(text),
      () => assignedSecrets(text),
    ]) {
      if (text.length > LONG_TEXT_CHARS) await setImmediate();
      found.push(await detect());
    }
    return merged(found.flat());
  },
};
