import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openDatabase,
  openStore
} from "./chunk-MU47TDX7.js";
import "./chunk-S5YNFKJE.js";
import "./chunk-XLKCAYZV.js";
import "./chunk-BAS6HASN.js";
import "./chunk-XKFYRV5L.js";
import "./chunk-EAV2GHV6.js";
import "./chunk-QOGIUF7G.js";
import "./chunk-KPOE4I3O.js";
export {
  openDatabase,
  openStore
};
