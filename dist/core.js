import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  estimate
} from "./chunk-DZ4LKXNV.js";
import {
  analyze,
  review
} from "./chunk-YRKQWPPF.js";
import {
  analysisSchema,
  merge
} from "./chunk-OUEF3LBJ.js";
import "./chunk-KXVOGEV5.js";
import {
  ModelError
} from "./chunk-EMWHQ4JJ.js";
import "./chunk-IAT22QZ3.js";
import {
  memoryContext,
  memoryTree,
  parsePatch
} from "./chunk-5XFJVERQ.js";
import "./chunk-WNMUNWV4.js";
import "./chunk-XLKCAYZV.js";
import "./chunk-AQ2QOTKP.js";
import {
  VERSION
} from "./chunk-AQOEEYGQ.js";
import {
  createRedactor,
  parseConfig
} from "./chunk-FFRIMHHW.js";
import {
  renderReport
} from "./chunk-FPVD2AXP.js";
import "./chunk-ZBNY5KOY.js";
import {
  resolveOptions
} from "./chunk-H2E4B4AF.js";
import "./chunk-D6YA36LE.js";
import {
  reportSchema
} from "./chunk-BAS6HASN.js";
import "./chunk-XKFYRV5L.js";
import "./chunk-27HPADPR.js";
import "./chunk-EAV2GHV6.js";
import {
  InquestError
} from "./chunk-QOGIUF7G.js";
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
