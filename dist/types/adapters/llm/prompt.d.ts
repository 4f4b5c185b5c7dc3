import type { LlmRequest, UserBlock } from "../../core/model/conversation.js";
/** Stands in for an empty answer or result, which endpoints refuse to be sent back. */
export declare const NOTHING = "(empty)";
/** JSON mode is refused unless the word "JSON" is in the prompt. */
export declare function systemOf({ system, tools }: LlmRequest): string;
/** Results must directly follow their calls, and a blank text is refused: its breakpoint goes to the block before. */
export declare function sendableBlocks(content: readonly UserBlock[]): UserBlock[];
export declare function breakpointIf(wanted: boolean | undefined): {
    cache_control?: {
        type: "ephemeral";
    };
};
export declare function isBlank(text: string): boolean;
