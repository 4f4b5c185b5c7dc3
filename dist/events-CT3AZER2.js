import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  triggerOf
} from "./chunk-BT3QKZGZ.js";
import "./chunk-NSHL5WK5.js";
import "./chunk-IMPIBLIN.js";
import "./chunk-S5JNXVCN.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-F7J4VORT.js";
import "./chunk-U7FZLZB7.js";
import "./chunk-X3CNSCJY.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";
export {
  triggerOf
};
