import { createHash } from "node:crypto";
import type { Usage } from "./protocol.js";

const LOOK_BACK_BLOCKS = 20;
const TTL_MS = 5 * 60_000;

/** One block of a prompt, in the order that the cache reads them. */
export interface Segment {
  /** What tells the block from another of the same text, such as its role. It costs no tokens. */
  label: string;
  text: string;
  breakpoint: boolean;
  /** The index of its message, or -1 before the messages. */
  message: number;
}

/** The prompt up to the end of a segment. */
export interface Prefix extends Segment {
  hash: string;
  tokens: number;
}

export const tokensOf = (text: string): number => Math.ceil(Buffer.byteLength(text) / 4);

export function prefixesOf(model: string, segments: Segment[]): Prefix[] {
  const running = createHash("sha1").update(model);
  let bytes = 0;
  return segments.map((segment) => {
    bytes += Buffer.byteLength(segment.text);
    running.update(`\0${segment.label}\0${bytes}\0`).update(segment.text);
    return { ...segment, hash: running.copy().digest("base64"), tokens: Math.ceil(bytes / 4) };
  });
}

export class PromptCache {
  private readonly expiries = new Map<string, number>();

  /** What the prompt costs on arrival. Its entries stay unreadable until `publish` is called. */
  read(prefixes: Prefix[], minimum: number): { usage: Usage; publish: () => void } {
    const now = Date.now();
    const marks = prefixes.flatMap((prefix, index) => (prefix.breakpoint && prefix.tokens >= minimum ? [index] : []));
    const hit = marks
      .flatMap((index) => prefixes.slice(Math.max(0, index - LOOK_BACK_BLOCKS + 1), index + 1))
      .findLast((prefix) => (this.expiries.get(prefix.hash) ?? 0) > now);
    const written = marks.map((index) => prefixes[index]!);
    const cached = written.at(-1)?.tokens ?? 0;
    const cacheReadTokens = hit?.tokens ?? 0;
    return {
      usage: {
        inputTokens: (prefixes.at(-1)?.tokens ?? 0) - cached,
        cacheReadTokens,
        cacheWriteTokens: cached - cacheReadTokens,
        outputTokens: 0,
      },
      publish: () => {
        for (const { hash } of hit ? [hit, ...written] : written) this.expiries.set(hash, Date.now() + TTL_MS);
      },
    };
  }
}
