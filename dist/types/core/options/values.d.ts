import { z } from "zod/v3";
export type Value<T> = z.ZodType<T, z.ZodTypeDef, unknown>;
export declare function text(schema?: Value<string>): Value<string>;
export declare function matching(pattern: RegExp, message: string): Value<string>;
export declare function choice<const T extends readonly [string, ...string[]]>(values: T): Value<T[number]>;
export declare function flag(): Value<boolean>;
/** `auto`, or a switch that YAML may have read as a boolean. */
export declare function autoFlag(): Value<"auto" | "on" | "off">;
export declare function whole(min: number, max: number): Value<number>;
export declare function decimal(min: number, max: number): Value<number>;
/** A YAML list, or text split at line ends and at commas outside braces. */
export declare function list(item?: Value<string>): Value<string[]>;
/** A YAML mapping, or text that holds one in YAML or JSON. */
export declare function mapping<T>(schema: Value<T>): Value<T>;
export declare function globs(): Value<string[]>;
