/** The start of a text within `limit` bytes of UTF-8. It ends with a whole line, unless that would waste half the room. */
export declare function firstBytes(text: string, limit: number): string;
