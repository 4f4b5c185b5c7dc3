import type { Connection } from "./connection.js";
type Effort = Exclude<Connection["effort"], "auto">;
/** One `effort` serves both `model` and `verify_model`, so a model that lacks the level gets what it has. */
export declare function effortFor(model: string, wanted: Connection["effort"]): Effort | undefined;
/** Claude 4.6 to 4.8 think only when asked. Later models do unasked, and earlier ones reject adaptive thinking. */
export declare function thinksOnRequest(model: string): boolean;
export declare function sendsBreakpoints(model: string, setting: Connection["promptCache"]): boolean;
/** These answer `max_tokens` with a 400, while DeepSeek and Ollama may ignore its successor and run without a limit. */
export declare function isOpenAiReasoner(model: string): boolean;
export {};
