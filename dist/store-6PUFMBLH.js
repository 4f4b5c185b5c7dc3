import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  askStore,
  openDatabase,
  openStore
} from "./chunk-3XNJWLER.js";
import "./chunk-S5YNFKJE.js";
import "./chunk-TXVE5XSI.js";
import "./chunk-RTKR4MFQ.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-SULKHGNP.js";
import "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";
export {
  askStore,
  openDatabase,
  openStore
};
