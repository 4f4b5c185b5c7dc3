import type { Source } from "../syntax/source.js";
import type { Resource } from "./acquisition.js";
import { type Endings } from "./endings.js";
import { type Jump } from "./flow.js";
export type Exit = Pick<Jump, "kind" | "node">;
/** The ways out of the function on which the resource is still held. Those that the code spells out come first. */
export declare function exitsWhileHeld(resource: Resource, endings: Endings, source: Source): Exit[];
