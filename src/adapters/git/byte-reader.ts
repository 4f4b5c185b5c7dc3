import type { Readable } from "node:stream";

/** Reads fields from a stream, in time linear in its length. */
export class ByteReader {
  private readonly chunks: AsyncIterator<Buffer, undefined>;
  private held: Buffer = Buffer.alloc(0);

  constructor(stream: Readable) {
    this.chunks = stream[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  }

  /** The bytes up to the next `delimiter`, or up to the end. `undefined` when nothing is left. */
  async until(delimiter: string): Promise<Buffer | undefined> {
    const parts: Buffer[] = [];
    for (;;) {
      const at = this.held.indexOf(delimiter);
      if (at >= 0) {
        const last = this.split(at + delimiter.length).subarray(0, at);
        return parts.length === 0 ? last : Buffer.concat([...parts, last]);
      }
      // The delimiter may lie across two chunks.
      parts.push(this.split(Math.max(0, this.held.length - delimiter.length + 1)));
      if (await this.fill()) continue;
      const rest = Buffer.concat([...parts, this.split(this.held.length)]);
      return rest.length === 0 ? undefined : rest;
    }
  }

  /** The next `count` bytes, or fewer at the end. */
  async take(count: number): Promise<Buffer> {
    const parts: Buffer[] = [];
    for (let left = count; left > 0 && (this.held.length > 0 || (await this.fill()));) {
      const part = this.split(left);
      parts.push(part);
      left -= part.length;
    }
    return Buffer.concat(parts);
  }

  private split(count: number): Buffer {
    const front = this.held.subarray(0, count);
    this.held = this.held.subarray(count);
    return front;
  }

  private async fill(): Promise<boolean> {
    const { value } = await this.chunks.next();
    if (value) this.held = this.held.length === 0 ? value : Buffer.concat([this.held, value]);
    return value !== undefined;
  }
}
