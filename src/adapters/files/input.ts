import { createReadStream } from "node:fs";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import { MAX_INPUT_BYTES } from "../../core/domain/limits.js";

/** The text of a file named on the command line, or of standard input for `-`. */
export async function readInput(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of (path === "-" ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > MAX_INPUT_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new InquestError("INPUT_UNREADABLE", `${path} cannot be read: ${messageOf(error)}.`, "Check the path.");
  }
  if (bytes > MAX_INPUT_BYTES) {
    throw new InquestError("INPUT_TOO_LARGE", `${path} is over ${MAX_INPUT_BYTES / 2 ** 20} MiB.`, "Split it.");
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
