import type { Options } from "../options/schema.js";
import type { Tree } from "../ports.js";
import type { Notice } from "../report/schema.js";
/** A file that a directive asked for. `note` says why it was refused or cut. */
export interface Attachment {
    path: string;
    text?: string;
    note?: string;
}
export declare function attach(typed: readonly string[], head: Tree, options: Options): Promise<{
    attachments: Attachment[];
    notices: Notice[];
}>;
