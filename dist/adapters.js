import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openLocal
} from "./chunk-UOMG64YR.js";
import {
  bundledTree,
  createLlmClient,
  dockerSandbox,
  treeSitter
} from "./chunk-5MAXREOB.js";
import "./chunk-FP3VTUO7.js";
import "./chunk-WYJZIQ5F.js";
import {
  secretScanner
} from "./chunk-CFDBG7KE.js";
import "./chunk-TZML3KS7.js";
import "./chunk-WXTQDPUM.js";
import "./chunk-WNMUNWV4.js";
import "./chunk-ECQ5ZF5K.js";
import "./chunk-NS5LD6OE.js";
import "./chunk-A23WIAKZ.js";
import "./chunk-TZZ4RD2W.js";
import "./chunk-EAV2GHV6.js";
import "./chunk-Y5X67PHX.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-KPOE4I3O.js";
export {
  bundledTree,
  createLlmClient,
  dockerSandbox,
  openLocal,
  secretScanner,
  treeSitter
};
