import { Markup } from "./markup.js";
export interface Listing {
    file: string;
    text: string;
    /** The number of the first line, where the code has a place in the file. */
    line?: number;
    quoted?: {
        line: number;
        endLine: number;
    };
}
export declare function listing({ file, text, line, quoted }: Listing): Markup;
