import type { Analysis } from "./merge/analysis.js";
import type { Report } from "./report/schema.js";
import type { ReviewPorts, ReviewRequest } from "./request.js";
/** Reviews a change. `reconcile` then turns the report into writes to a pull request. */
export declare function review(request: ReviewRequest, ports: ReviewPorts): Promise<Report>;
/** All of a review that needs the repository or a model. The result can cross to another job, and `merge` there. */
export declare function analyze(request: ReviewRequest, ports: ReviewPorts): Promise<Analysis>;
