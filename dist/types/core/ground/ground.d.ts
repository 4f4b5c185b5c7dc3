import type { Draft } from "../batch/submissions.js";
import type { Dropped, Finding } from "../report/finding.js";
import type { Documents } from "../repository/documents.js";
import { type Places } from "./place.js";
export type Grounding = {
    kind: "grounded";
    finding: Finding;
} | {
    kind: "dropped";
    dropped: Dropped;
};
/** The file that a model means, which it may have written with a diff's prefix, in quotes or by its old name. */
export declare function pathMeant(typed: string, documents: Documents): string;
/** Sets a finding's place from its quote. The model's line only chooses among repeats. */
export declare function ground(draft: Draft, places: Places): Promise<Grounding>;
