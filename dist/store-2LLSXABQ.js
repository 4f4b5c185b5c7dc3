import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openDatabase,
  openStore
} from "./chunk-EAIBB2Q7.js";
import "./chunk-S5YNFKJE.js";
import "./chunk-FA7K2ABX.js";
import "./chunk-SDP7MEDF.js";
import "./chunk-ECQ5ZF5K.js";
import "./chunk-TZZ4RD2W.js";
import "./chunk-EAV2GHV6.js";
import "./chunk-Y5X67PHX.js";
import "./chunk-KPOE4I3O.js";
export {
  openDatabase,
  openStore
};
