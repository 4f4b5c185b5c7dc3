import type { Readable } from "node:stream";
/** Reads fields from a stream, in time linear in its length. */
export declare class ByteReader {
    private readonly chunks;
    private held;
    constructor(stream: Readable);
    /** The bytes up to the next `delimiter`, or up to the end. `undefined` when nothing is left. */
    until(delimiter: string): Promise<Buffer | undefined>;
    /** The next `count` bytes, or fewer at the end. */
    take(count: number): Promise<Buffer>;
    private split;
    private fill;
}
