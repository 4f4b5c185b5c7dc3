import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  triggerOf
} from "./chunk-3HDEZVZC.js";
import "./chunk-GHH4IAWH.js";
import "./chunk-NK3GLNMP.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-7MOSKWCQ.js";
import "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";
export {
  triggerOf
};
