import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  clientOptions,
  sendMessages
} from "./chunk-3425J5GB.js";
import {
  NO_KEY,
  authorization
} from "./chunk-V7IVGWIY.js";
import "./chunk-34QBHYBZ.js";
import "./chunk-GREINMY5.js";
import "./chunk-22EXZH74.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-CJSN74VW.js";
import "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-S2INU4IF.js";
import {
  Anthropic
} from "./chunk-H5X7Z3L7.js";
import "./chunk-T7NBSM3P.js";
import "./chunk-S3ZOKU4F.js";
import "./chunk-GH4YIYQX.js";

// src/adapters/llm/anthropic/client.ts
function connect(connection) {
  const { baseUrl, apiKey } = connection;
  const client = new Anthropic({ ...clientOptions(connection), apiKey: apiKey ?? NO_KEY });
  const older = new URL(baseUrl).host !== "api.anthropic.com" && {
    "x-api-key": apiKey,
    "anthropic-version": "2023-06-01"
  };
  return sendMessages(client, connection, { ...authorization(connection), ...older });
}
export {
  connect
};
