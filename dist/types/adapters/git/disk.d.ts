import { type Blob } from "./content.js";
export type DiskEntry = ({
    kind: "file";
} & Blob) | {
    kind: "missing" | "link" | "folder";
};
export declare function isUnreadable(error: unknown): boolean;
/** Reads below `root`, which is a real path, without following a link in any part of `path`. */
export declare function readDisk(root: string, path: string): DiskEntry;
/** The files and links below `folder` ("" for the root), through the folders that `enter` allows. */
export declare function walkDisk(root: string, folder: string, enter?: (folder: string) => boolean): string[];
