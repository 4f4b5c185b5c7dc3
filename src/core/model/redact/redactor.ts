import { memoise } from "../../domain/text/memoise.js";
import { escapeRegExp } from "../../domain/text/plain-text.js";
import type { Redactor, SecretScanner, SecretSpan } from "../../ports/secrets.js";

/** A local model's key or a test database's password is often a word that ordinary code holds too. */
const ORDINARY = /^(?:.{0,7}|[a-z]{8,12}|(?:test|dummy|fake|no|not|api)[-_](?:api[-_])?(?:key|token|needed))$/is;

/** Inside a longer text that was encoded, as in Basic authentication, a secret has one of three alignments. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const forms = [0, 1, 2].flatMap((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    const first = Math.ceil((offset * 4) / 3);
    return [encoded.slice(first), encoded.slice(first, Math.floor(((offset + bytes.length) * 4) / 3))];
  });
  return [...forms, ...forms.map((form) => form.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""))];
}

function escapedForms(secret: string): string[] {
  const wellFormed = Buffer.from(secret).toString();
  const inUrl = [
    encodeURIComponent(wellFormed),
    encodeURI(wellFormed),
    new URLSearchParams({ "": secret }).toString().slice(1),
  ];
  const lowerCase = inUrl.map((form) => form.replace(/%[\dA-F]{2}/g, (escape) => escape.toLowerCase()));
  return [secret, JSON.stringify(secret).slice(1, -1), ...inUrl, ...lowerCase];
}

/** Finds the given secrets, plain or encoded. One that is an ordinary word counts only where a credential stands. */
function knownSecretFinder(secrets: readonly string[]): (text: string) => SecretSpan[] {
  const patterns = secrets
    .map((secret) => secret.trim())
    .filter((secret) => secret !== "")
    .map((secret) => {
      const ordinary = ORDINARY.test(secret);
      const forms = new Set([...escapedForms(secret), ...(ordinary ? [] : base64Forms(secret))]);
      const longestFirst = [...forms].sort((a, b) => b.length - a.length);
      const any = `(?:${longestFirst.map(escapeRegExp).join("|")})`;
      return new RegExp(ordinary ? `(?<=://[^\\s:/]{0,100}:)${any}(?=@)|(?<=Bearer )${any}(?![\\w-])` : any, "g");
    });
  return (text) =>
    patterns.flatMap((pattern) =>
      Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
        start: index,
        end: index + found.length,
        kind: "known secret",
      })),
    );
}

export const MASK = "[REDACTED]";

type Range = Pick<SecretSpan, "start" | "end">;

const REMEMBERED_CHARS = 16_000_000;
/** Masking one value can show the scanner another beside it. No natural text needs a third look. */
const MAX_PASSES = 4;
const HEX_ID = /^[\da-f-]{7,64}$/;
const SHORT_CHARS = 120;
const STRINGS_PER_SCAN = 100;
/** No secret's pattern reaches across this. */
const APART = "\n\0\n";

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

function mapStrings(value: unknown, map: (text: string) => string): unknown {
  if (typeof value === "string") return map(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, map));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [map(key), mapStrings(item, map)]));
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

  /** A scan has a fixed cost, so short strings are scanned together, and alone only if that finds something. */
  async function redactAll(strings: readonly string[], redacted: Map<string, string>): Promise<void> {
    const together = strings.join(APART);
    if (strings.length > 1 && findKnown(together).length + (await scanner.scan(together)).length === 0) return;
    for (const text of strings) redacted.set(text, await redact(text));
  }

  async function redactDeep<T>(json: T): Promise<T> {
    const strings = new Set<string>();
    mapStrings(json, (text) => {
      if (!HEX_ID.test(text) || knownSecrets.includes(text)) strings.add(text);
      return text;
    });
    const redacted = new Map<string, string>();
    const short: string[] = [];
    for (const text of strings) {
      if (text.length > SHORT_CHARS) redacted.set(text, await redact(text));
      else if (short.push(text) === STRINGS_PER_SCAN) await redactAll(short.splice(0), redacted);
    }
    await redactAll(short, redacted);
    return mapStrings(json, (text) => redacted.get(text) ?? text) as T;
  }

  return { redact, redactDeep, maskKnown: (text) => masked(text, findKnown(text)) };
}
