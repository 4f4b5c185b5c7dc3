import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  apply,
  dismiss,
  nextSteps,
  reviewCheckout,
  undismiss
} from "./chunk-FCZC2PAG.js";
import "./chunk-DIBUQNOF.js";
import "./chunk-CD2HA2AP.js";
import "./chunk-FD4M6LQN.js";
import "./chunk-WZJCZGVG.js";
import "./chunk-E22SXSGM.js";
import "./chunk-K2XA73ZH.js";
import "./chunk-YRKGOCAQ.js";
import "./chunk-4JVGHA6C.js";
import "./chunk-22EXZH74.js";
import "./chunk-NCQVNU66.js";
import "./chunk-NXMNK3A5.js";
import "./chunk-UOGCWLID.js";
import "./chunk-X5C6MWJV.js";
import "./chunk-AQPY4BVD.js";
import "./chunk-5ODMOBAG.js";
import "./chunk-XJXP353P.js";
import "./chunk-37HK5UR2.js";
import "./chunk-6QD7ZLWF.js";
import "./chunk-YE3JNFKI.js";
import "./chunk-4VP4KRV4.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-TLZ4WEPL.js";
import "./chunk-T7LSHUAO.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-7XSHQW7B.js";
import "./chunk-WJNURNEE.js";
import "./chunk-UWPHDVV7.js";
import "./chunk-KDRNHHRD.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-LBT4RCLV.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-S5JNXVCN.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-F7J4VORT.js";
import "./chunk-U7FZLZB7.js";
import "./chunk-X3CNSCJY.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";
export {
  apply,
  dismiss,
  nextSteps,
  reviewCheckout,
  undismiss
};
