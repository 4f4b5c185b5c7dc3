import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openLocal
} from "./chunk-2IPS3NHS.js";
import {
  createLlmClient,
  dockerSandbox,
  treeSitter
} from "./chunk-HKDDVE3B.js";
import {
  bundledFiles
} from "./chunk-FP3VTUO7.js";
import "./chunk-WYJZIQ5F.js";
import {
  secretScanner
} from "./chunk-CFDBG7KE.js";
import "./chunk-TZML3KS7.js";
import {
  memoryTree
} from "./chunk-WWAVILQB.js";
import "./chunk-WNMUNWV4.js";
import "./chunk-ECQ5ZF5K.js";
import "./chunk-NS5LD6OE.js";
import "./chunk-A23WIAKZ.js";
import "./chunk-TZZ4RD2W.js";
import "./chunk-EAV2GHV6.js";
import "./chunk-Y5X67PHX.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-KPOE4I3O.js";

// src/adapters/index.ts
function bundledTree() {
  return memoryTree(bundledFiles());
}
export {
  bundledTree,
  createLlmClient,
  dockerSandbox,
  openLocal,
  secretScanner,
  treeSitter
};
