import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  apply,
  dismiss,
  nextSteps,
  reviewCheckout,
  undismiss
} from "./chunk-M2AEASYD.js";
import "./chunk-7QCN63LP.js";
import "./chunk-5BOVADLX.js";
import "./chunk-FNO4DLHC.js";
import "./chunk-5CF4ZTMG.js";
import "./chunk-55YQ6UQZ.js";
import "./chunk-XRPFXQVI.js";
import "./chunk-WUJL2PJ4.js";
import "./chunk-22EXZH74.js";
import "./chunk-IVCKSFSV.js";
import "./chunk-UOGCWLID.js";
import "./chunk-VZZR55IW.js";
import "./chunk-66WBZNFN.js";
import "./chunk-E3XUS2FJ.js";
import "./chunk-JYQ5HSYC.js";
import "./chunk-WFHPE7SX.js";
import "./chunk-PRMTDZ6I.js";
import "./chunk-OZEQV6VA.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-WQ5UFX5H.js";
import "./chunk-J4YAPXDZ.js";
import "./chunk-X7URFGJ7.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-5YNI5KRD.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-CX4W4TY6.js";
import "./chunk-GO6VYOLI.js";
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
