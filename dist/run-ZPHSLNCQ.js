import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  runOnPullRequest
} from "./chunk-FBBOTD3J.js";
import "./chunk-DNI4QFB6.js";
import "./chunk-UA3IBEEV.js";
import "./chunk-IRVXUB5K.js";
import "./chunk-VROCANUR.js";
import "./chunk-VAKB7R3J.js";
import "./chunk-NLVLK6PL.js";
import "./chunk-BHPX4NPU.js";
import "./chunk-DV33CIYU.js";
import "./chunk-TUERFQVM.js";
import "./chunk-HVMGOJKW.js";
import "./chunk-2YYM66DO.js";
import "./chunk-E77UCNIW.js";
import "./chunk-PSKKZZXF.js";
import "./chunk-TZ3KFES2.js";
import "./chunk-LMVHHMWX.js";
import "./chunk-62FVVLDV.js";
import "./chunk-27HPADPR.js";
import "./chunk-FA7K2ABX.js";
import "./chunk-7LXAKAU6.js";
import "./chunk-AQOEEYGQ.js";
import "./chunk-QZNLGEBX.js";
import "./chunk-QMTAWM2Z.js";
import "./chunk-7AE4XUSY.js";
import "./chunk-SDP7MEDF.js";
import "./chunk-UOMG64YR.js";
import "./chunk-5MAXREOB.js";
import "./chunk-FP3VTUO7.js";
import "./chunk-WYJZIQ5F.js";
import "./chunk-CFDBG7KE.js";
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
import "./chunk-K6CBJYNY.js";
import "./chunk-TRMC34TB.js";
import "./chunk-KPOE4I3O.js";
export {
  runOnPullRequest
};
