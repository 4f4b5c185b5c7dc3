import type { Connection, Send } from "../connection.js";
export declare function connectChat(connection: Connection): Send;
