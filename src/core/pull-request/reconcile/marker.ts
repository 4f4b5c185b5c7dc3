// The hidden lines that make a comment ours. docs/pull-requests.md gives the format.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { z } from "zod/v3";

/** Deflate can expand a thousandfold, so a marker that fits a comment could otherwise fill 50 MB. */
const MAX_DATA_BYTES = 2 * 1024 * 1024;

const KINDS = ["summary", "finding", "state", "answer", "failure", "issue", "cost", "decision", "config"] as const;
const LABEL = /^<!-- inquest:([a-z]+) ([\w.-]{1,120})(?: (\w{1,64}))? -->$/;
const DATA = /^<!-- inquest:data v1 ([\w-]+) -->$/;

/** What a comment is. It has no version, so that any release finds the comments of any other. */
export interface Label {
  kind: (typeof KINDS)[number];
  reviewId: string;
  /** The finding's id, its new state, the id of the comment answered, the tracking key, or the decision's id. */
  key?: string;
}

/** The label takes the first line and the data the last, so text that another bot echoes is never read as either. */
export function marked({ kind, reviewId, key }: Label, text: string, data?: string): string {
  const label = `<!-- inquest:${kind} ${reviewId}${key === undefined ? "" : ` ${key}`} -->`;
  return [label, text.trim(), ...(data === undefined ? [] : [data])].join("\n\n");
}

export function labelOf(body: string): Label | undefined {
  const [, name, reviewId, key] = LABEL.exec(body.split("\n", 1).join("").trimEnd()) ?? [];
  const kind = KINDS.find((known) => known === name);
  return kind && reviewId ? { kind, reviewId, key } : undefined;
}

/** The data line for a value, unless it would be longer than `maxChars`. */
export function encodeData(value: unknown, maxChars = Infinity): string | undefined {
  const json = Buffer.from(JSON.stringify(value));
  if (json.length > MAX_DATA_BYTES) return undefined;
  const line = `<!-- inquest:data v1 ${deflateRawSync(json, { level: 9 }).toString("base64url")} -->`;
  return line.length <= maxChars ? line : undefined;
}

/** Data that is absent, damaged, too large, of another version or of another shape is no data. */
export function dataOf<T>(body: string, schema: z.ZodType<T, z.ZodTypeDef, unknown>): T | undefined {
  const text = body.trimEnd();
  const encoded = DATA.exec(text.slice(text.lastIndexOf("\n") + 1))?.[1];
  if (encoded === undefined) return undefined;
  try {
    const json = inflateRawSync(Buffer.from(encoded, "base64url"), { maxOutputLength: MAX_DATA_BYTES });
    return schema.safeParse(JSON.parse(json.toString())).data;
  } catch {
    // Not deflate, past the bound, or not JSON. The caller reviews in full.
    return undefined;
  }
}
