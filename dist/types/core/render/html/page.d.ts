import type { Report } from "../../report/schema.js";
/** One page that needs nothing else: no request, no font, no image. */
export declare function renderHtml(report: Report): string;
