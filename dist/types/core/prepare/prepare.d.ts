import { type Outliner } from "../code-map/index.js";
import { type Guidance } from "../guidance/index.js";
import { Gateway } from "../model/gateway.js";
import { type Prompts } from "../model/prompts.js";
import type { Options } from "../options/schema.js";
import type { Progress } from "../ports.js";
import type { Finding } from "../report/finding.js";
import type { Setup, StageUsage, Subject } from "../report/schema.js";
import { Documents } from "../repository/documents.js";
import { type Reader } from "../repository/reader.js";
import type { ReviewPorts, ReviewRequest } from "../request.js";
import { type RuleSet } from "../rules/index.js";
import { type Batch, type Outline } from "./batches.js";
import { type Selection } from "./select.js";
/** All that is settled before the first model call. Every later step takes it. */
export interface Run {
    request: ReviewRequest;
    options: Options;
    ports: ReviewPorts;
    progress: Progress;
    startedAt: number;
    subject: Subject;
    setup: Setup;
    reader: Reader;
    documents: Documents;
    outliner: Outliner;
    outline: Outline;
    prompts: Prompts;
    rules: RuleSet;
    guidance: Guidance;
    selection: Selection;
    /** Those of every shard. */
    batches: Batch[];
    /** What earlier reviews of the pull request found, at the lines where it now is. */
    earlier: Finding[];
    /** Absent when no model takes part. */
    gateway?: Gateway;
    /** Time spent outside model calls. */
    timings: StageUsage[];
}
export type ModelRun = Run & {
    gateway: Gateway;
};
export declare function hasModel(run: Run): run is ModelRun;
export declare function prepare(request: ReviewRequest, ports: ReviewPorts): Promise<Run>;
