import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  triggerOf
} from "./chunk-6FWC7YQ6.js";
import "./chunk-Y2L3YU5M.js";
import "./chunk-JUNAEGLX.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-SULKHGNP.js";
import "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";
export {
  triggerOf
};
