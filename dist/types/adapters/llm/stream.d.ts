import { z } from "zod/v3";
import type { LlmTurn } from "../../core/model/conversation.js";
/** A token count, or nothing: a budget must never add up a value that is not one. */
export declare const count: z.ZodCatch<z.ZodOptional<z.ZodNumber>>;
/** Calls `onStart` at the first event. Headers come too soon: a gateway sends them before the prompt is cached. */
export declare function announcing<T>(events: AsyncIterable<T>, onStart?: () => void): AsyncGenerator<T>;
/** Only a reason that is known to be good makes a turn. Any other could pass a part of an answer for the whole. */
export declare function stopOf(reason: string | undefined, known: ReadonlyMap<string, LlmTurn["stop"]>): LlmTurn["stop"];
