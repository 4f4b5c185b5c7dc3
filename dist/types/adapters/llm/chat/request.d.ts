import type OpenAI from "openai";
import type { LlmRequest } from "../../../core/model/conversation.js";
import type { Connection } from "../connection.js";
/** All but the output limit, whose name differs between endpoints. */
export declare function requestBody(request: LlmRequest, connection: Connection): OpenAI.ChatCompletionCreateParamsStreaming;
