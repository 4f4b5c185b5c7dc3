import type { Connection, Send } from "../connection.js";
export declare function connectAnthropic(connection: Connection): Send;
