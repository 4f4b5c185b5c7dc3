import type { LlmRequest, LlmTurn } from "../../core/model/conversation.js";
import type { Connection, Send } from "./connection.js";
export declare function sendWithRetries(send: Send, request: LlmRequest, connection: Connection): Promise<LlmTurn>;
