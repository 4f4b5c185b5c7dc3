import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  triggerOf
} from "./chunk-BFEWZCL2.js";
import "./chunk-Y4Z42WZY.js";
import "./chunk-4JKGGYWH.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-CX4W4TY6.js";
import "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";
export {
  triggerOf
};
