import type { FileContent } from "../../core/ports.js";
/** A file's size and bytes. Of one past `MAX_FILE_BYTES`, only the start. */
export interface Blob {
    size: number;
    bytes: Buffer;
}
/** Files past this are not even compared. */
export declare const MAX_COMPARED_BYTES: number;
export declare function bytesWanted(size: number): number;
/** A script runs with a NUL byte in it, so one does not make it binary. */
export declare function looksBinary({ bytes }: Blob): boolean;
export declare function contentOf(path: string, blob: Blob, knownText?: boolean): FileContent;
