import type { SecretScanner } from "../ports.js";
import { memoise } from "../text/memoise.js";
import { knownSecretFinder } from "./known-secrets.js";

export const MASK = "[REDACTED]";

export interface Redactor {
  /** Masks every secret. Lines keep their numbers and their ends. */
  redact(text: string): Promise<string>;
  /** Redacts every string of a plain JSON value, in a copy. */
  redactDeep<T>(json: T): Promise<T>;
  /** Masks the known secrets only, for callers that cannot wait, such as a logger. */
  maskKnown(text: string): string;
}

interface Range {
  start: number;
  end: number;
}

const REMEMBERED_CHARS = 16_000_000;
/** Masking one value can show the scanner another beside it. No natural text needs a third look. */
const MAX_PASSES = 4;
const HEX_ID = /^[\da-f-]{7,64}$/;

export function isMasked(text: string): boolean {
  return text.includes(MASK);
}

function masked(text: string, ranges: readonly Range[]): string {
  const joined: Range[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  let result = "";
  let copied = 0;
  for (const { start, end } of joined) {
    result += text.slice(copied, start) + text.slice(start, end).replace(/\S[^\r\n]*/g, MASK);
    copied = end;
  }
  return result + text.slice(copied);
}

/** `knownSecrets` are the run's own credentials, which are masked whatever they look like. */
export function createRedactor(scanner: SecretScanner, knownSecrets: readonly string[]): Redactor {
  const findKnown = knownSecretFinder(knownSecrets.filter((secret) => !MASK.includes(secret)));

  const redact = memoise(REMEMBERED_CHARS, async (original: string): Promise<string> => {
    let text = original;
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const next = masked(text, [...findKnown(text), ...(await scanner.scan(text))]);
      if (next === text) break;
      text = next;
    }
    return text;
  });

  async function redactValue(value: unknown): Promise<unknown> {
    if (typeof value === "string") return HEX_ID.test(value) && !knownSecrets.includes(value) ? value : redact(value);
    if (typeof value !== "object" || value === null) return value;
    const entries: [string, unknown][] = [];
    for (const [key, item] of Object.entries(value)) {
      entries.push([Array.isArray(value) ? key : await redact(key), await redactValue(item)]);
    }
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }

  return {
    redact,
    redactDeep: async <T>(json: T) => (await redactValue(json)) as T,
    maskKnown: (text) => masked(text, findKnown(text)),
  };
}
