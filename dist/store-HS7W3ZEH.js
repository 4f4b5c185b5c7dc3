import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  askStore,
  openDatabase,
  openStore
} from "./chunk-COMNZHME.js";
import "./chunk-S5YNFKJE.js";
import "./chunk-5XQMPUIM.js";
import "./chunk-TGCDLRFY.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-7MOSKWCQ.js";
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
