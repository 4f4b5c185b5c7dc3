import { type Options } from "./schema.js";
/** Values by option name, as text or already typed. */
export type GivenOptions = Readonly<Record<string, unknown>>;
/** Later sources beat earlier ones. A blank value is no value, which is how an unset input or secret arrives. */
export declare function resolveOptions(...sources: GivenOptions[]): Options;
export declare function isBlank(value: unknown): boolean;
