import type { Finding } from "../report/finding.js";
import type { Report } from "../report/schema.js";
/** A path as part of a URL. The round trip through bytes mends a lone surrogate, which cannot be encoded. */
export declare function encodePath(path: string): string;
/** A web address that can stand in Markdown or HTML. A report may come from a file, so its scheme is not trusted. */
export declare function webUrl(url: string | undefined): string | undefined;
export declare function pullUrl(report: Report): string | undefined;
/** A finding's lines at the commit that they were read from. */
export declare function permalink(finding: Finding, report: Report): string | undefined;
