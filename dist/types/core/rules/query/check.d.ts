import type { Edits } from "../excerpt.js";
import { type Candidate } from "../hit.js";
import type { QueryMatcher, RuleOf } from "../schema.js";
import type { Source } from "../syntax/source.js";
/** Whether the cause of a match may lie on other lines than the match. */
export declare function followsValues(matcher: QueryMatcher): boolean;
/**
 * `@finding` is what is reported. More captures ask what a query cannot: `@built` must be text built from values,
 * `@variable` must not be a constant, `@async` must name an async function of the same file, and `@alias` must be
 * another name for what the matcher's `alias` describes.
 */
export declare function checkQuery(rule: RuleOf<"query">, matcher: QueryMatcher, source: Source, edits: Edits): Candidate[];
