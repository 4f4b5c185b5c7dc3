import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  askStore,
  openDatabase,
  openStore
} from "./chunk-D5YT4IPQ.js";
import "./chunk-S5YNFKJE.js";
import "./chunk-RD77IDDU.js";
import "./chunk-5ODMOBAG.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-F7J4VORT.js";
import "./chunk-U7FZLZB7.js";
import "./chunk-X3CNSCJY.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";
export {
  askStore,
  openDatabase,
  openStore
};
