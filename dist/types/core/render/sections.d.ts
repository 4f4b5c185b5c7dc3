import type { Report } from "../report/schema.js";
/** How much a section may show: the items of one list, and the characters of one text. */
export interface Room {
    items: number;
    chars: number;
}
/** The badge and the outcome, without a heading's marks. */
export declare function headline(report: Report): string;
/** Whatever keeps the review from being taken at its word, with the errors behind it. */
export declare function caveats(report: Report, room: Room): string;
export declare function unreviewed(report: Report, room: Room): string;
export declare function humanReview(report: Report, room: Room): string;
/** Errors are among the caveats. */
export declare function notices(report: Report, room: Room): string;
export declare function closed(report: Report, room: Room): string;
export declare function warnings(report: Report, room: Room): string;
export declare function excluded(report: Report, room: Room): string;
export declare function footer(report: Report, room: Room): string;
export declare function titled(heading: string, content: string): string;
