import { MAX_FILE_BYTES } from "../../core/limits.js";
import type { FileContent } from "../../core/ports.js";
import { isSourcePath } from "../../core/repository/language.js";

/** A file's size and bytes. Of one past `MAX_FILE_BYTES`, only the start. */
export interface Blob {
  size: number;
  bytes: Buffer;
}

/** Files past this are not even compared. */
export const MAX_COMPARED_BYTES = 64 * 2 ** 20;

/** As far as git looks for a NUL byte. */
const SNIFFED_BYTES = 8000;

export function bytesWanted(size: number): number {
  return size > MAX_FILE_BYTES ? SNIFFED_BYTES : size;
}

/** A script runs with a NUL byte in it, so one does not make it binary. */
export function looksBinary({ bytes }: Blob): boolean {
  return bytes.subarray(0, SNIFFED_BYTES).includes(0) && bytes.toString("latin1", 0, 2) !== "#!";
}

export function contentOf(path: string, blob: Blob, knownText = false): FileContent {
  if (!knownText && !isSourcePath(path) && looksBinary(blob)) return { kind: "binary" };
  if (blob.size > MAX_FILE_BYTES) return { kind: "too_large" };
  return { kind: "text", text: new TextDecoder().decode(blob.bytes) };
}
