import type Anthropic from "@anthropic-ai/sdk";
import type { LlmTurn } from "../../../core/model/conversation.js";
/** The SDK's own collector parses a tool's input leniently, which would hide that it was broken. */
export declare function readTurn(events: AsyncIterable<Anthropic.RawMessageStreamEvent>): Promise<LlmTurn>;
