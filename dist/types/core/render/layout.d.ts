/** Markdown that is already safe, or nothing. */
type Piece = string | undefined | false;
export declare function blocks(...pieces: Piece[]): string;
export declare function dotted(...pieces: Piece[]): string;
export declare function bullet(content: string): string;
/** At most `limit` items, and a count of the rest. */
export declare function bullets<Item>(items: readonly Item[], limit: number, show: (item: Item) => string): string;
/** `label` lands in raw HTML, so it must be our own words. */
export declare function collapsed(label: string, content: string): string;
export declare function alert(kind: "NOTE" | "WARNING" | "CAUTION", content: string): string;
export declare function small(line: string): string;
/** Never start a block with one: a label that holds `]:` would be read as a link's definition. */
export declare function link(label: string, url: string | undefined): string;
export {};
