import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  apply,
  dismiss,
  nextSteps,
  reviewCheckout,
  undismiss
} from "./chunk-U5DWZHOX.js";
import "./chunk-NHH2VILD.js";
import "./chunk-IELARBOR.js";
import "./chunk-HQ4GLFRN.js";
import "./chunk-D276K75J.js";
import "./chunk-DP4AW3F7.js";
import "./chunk-HXZD5SZX.js";
import "./chunk-YUMN4AB6.js";
import "./chunk-22EXZH74.js";
import "./chunk-YZ4QQPTZ.js";
import "./chunk-UOGCWLID.js";
import "./chunk-OWG3IW6J.js";
import "./chunk-66WBZNFN.js";
import "./chunk-TGCDLRFY.js";
import "./chunk-JYQ5HSYC.js";
import "./chunk-WFHPE7SX.js";
import "./chunk-PRMTDZ6I.js";
import "./chunk-EIGFS7DG.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-XS3422RW.js";
import "./chunk-J4YAPXDZ.js";
import "./chunk-X7URFGJ7.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-KUSQJJDZ.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-7MOSKWCQ.js";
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
