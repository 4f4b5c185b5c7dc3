import type { SyntaxNode } from "../../ports.js";
import type { Source } from "../syntax/source.js";
import type { Resource } from "./acquisition.js";
import { type Endings } from "./endings.js";
/** `fresh` is held, with the acquisition's error variable not yet assigned again. */
type State = "free" | "fresh" | "held";
interface Jump {
    /** `throw` is a statement, `exception` a call that may throw, and `repeat` the next turn of a loop. */
    kind: "return" | "throw" | "exception" | "break" | "continue" | "repeat" | "end";
    node: SyntaxNode;
    state: State;
}
export type Exit = Pick<Jump, "kind" | "node">;
/** The ways out of the function on which the resource is still held. Those that the code spells out come first. */
export declare function exitsWhileHeld(resource: Resource, endings: Endings, source: Source): Exit[];
export {};
