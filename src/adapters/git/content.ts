import { MAX_FILE_BYTES } from "../../core/domain/limits.js";
import type { FileContent } from "../../core/ports/repository.js";
import { isBinaryPath, isSourcePath } from "../../core/domain/paths/language.js";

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

/** A UTF-16 file counts as text, so that the review reports that it cannot read it. A binary would be passed over. */
const UTF_16_MARKS = ["fffe", "feff"];
const UTF_8_MARK = "efbbbf";
const TAB = 9;
/** Binary formats are full of control bytes. Text that holds fewer NULs and the like than this is still text. */
const STRAY_BYTES = 8;

/** Code runs with a NUL byte in a comment, so one is not enough: an author could hide a file with it. */
export function looksBinary(path: string, { bytes }: Blob): boolean {
  const start = bytes.subarray(0, SNIFFED_BYTES);
  if (!start.includes(0) || bytes.toString("latin1", 0, 2) === "#!") return false;
  if (isBinaryPath(path)) return true;
  if (UTF_16_MARKS.includes(bytes.toString("hex", 0, 2))) return false;
  return start.filter((byte) => byte < TAB).length >= STRAY_BYTES;
}

export function contentOf(path: string, blob: Blob, knownText = false): FileContent {
  if (!knownText && !isSourcePath(path) && looksBinary(path, blob)) return { kind: "binary" };
  if (blob.size > MAX_FILE_BYTES) return { kind: "too_large" };
  const marked = blob.bytes.toString("hex", 0, 3) === UTF_8_MARK;
  return { kind: "text", text: new TextDecoder().decode(blob.bytes), ...(marked && { byteOrderMark: true }) };
}
