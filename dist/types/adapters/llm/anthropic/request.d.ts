import type Anthropic from "@anthropic-ai/sdk";
import type { LlmRequest } from "../../../core/model/conversation.js";
import type { Connection } from "../connection.js";
/** It has no `tool_choice` and no `temperature`: the newest models reject forcing and sampling settings. */
export declare function requestBody(request: LlmRequest, connection: Connection): Anthropic.MessageCreateParamsStreaming;
