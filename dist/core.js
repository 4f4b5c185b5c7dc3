import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  estimate
} from "./chunk-OWA5AN73.js";
import {
  analyze,
  review
} from "./chunk-HVMGOJKW.js";
import "./chunk-2YYM66DO.js";
import "./chunk-E77UCNIW.js";
import "./chunk-PSKKZZXF.js";
import "./chunk-TZ3KFES2.js";
import "./chunk-LMVHHMWX.js";
import {
  analysisSchema,
  merge
} from "./chunk-62FVVLDV.js";
import "./chunk-27HPADPR.js";
import "./chunk-FA7K2ABX.js";
import "./chunk-7LXAKAU6.js";
import {
  VERSION
} from "./chunk-AQOEEYGQ.js";
import {
  renderReport
} from "./chunk-PRMHDZHK.js";
import "./chunk-QZNLGEBX.js";
import {
  createRedactor,
  parseConfig
} from "./chunk-QMTAWM2Z.js";
import {
  resolveOptions
} from "./chunk-7AE4XUSY.js";
import {
  reportSchema
} from "./chunk-SDP7MEDF.js";
import {
  ModelError
} from "./chunk-TZML3KS7.js";
import {
  memoryContext,
  memoryTree,
  parsePatch
} from "./chunk-WXTQDPUM.js";
import "./chunk-WNMUNWV4.js";
import "./chunk-ECQ5ZF5K.js";
import "./chunk-NS5LD6OE.js";
import "./chunk-A23WIAKZ.js";
import "./chunk-TZZ4RD2W.js";
import "./chunk-EAV2GHV6.js";
import {
  InquestError
} from "./chunk-Y5X67PHX.js";
import "./chunk-KPOE4I3O.js";
export {
  InquestError,
  ModelError,
  VERSION,
  analysisSchema,
  analyze,
  createRedactor,
  estimate,
  memoryContext,
  memoryTree,
  merge,
  parseConfig,
  parsePatch,
  renderReport,
  reportSchema,
  resolveOptions,
  review
};
