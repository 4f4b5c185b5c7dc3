import type { SyntaxNode } from "../../ports.js";
import type { Resource } from "./acquisition.js";
/** `undefined` when it can go either way. */
type Truth = boolean | undefined;
/**
 * Gives the value that a condition has on a path where the resource is held. There the holder is not null, and the
 * acquisition's error is nil for as long as it is `fresh`, which ends when something assigns to it.
 */
export declare function conditionsWhileHeld(resource: Resource): (condition: SyntaxNode, fresh: boolean) => Truth;
export {};
