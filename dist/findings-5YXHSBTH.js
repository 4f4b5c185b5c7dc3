import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  apply,
  dismiss,
  nextSteps,
  reviewCheckout,
  undismiss
} from "./chunk-EIG2MLA6.js";
import "./chunk-VXIANAXQ.js";
import "./chunk-UGVTSQCP.js";
import "./chunk-5JT3EPV2.js";
import "./chunk-AX27MWGB.js";
import "./chunk-7RTGWF43.js";
import "./chunk-4GAECCGH.js";
import "./chunk-ZZGMATVI.js";
import "./chunk-22EXZH74.js";
import "./chunk-CRMUKINA.js";
import "./chunk-UOGCWLID.js";
import "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import "./chunk-RTKR4MFQ.js";
import "./chunk-CWCHKINI.js";
import "./chunk-GXKTB6LY.js";
import "./chunk-FJIAOSGR.js";
import "./chunk-YFE5QGZI.js";
import "./chunk-LXSRY6EM.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-LQFNJ5A3.js";
import "./chunk-XYBODEQX.js";
import "./chunk-IDFZ4MTK.js";
import "./chunk-7F25CWQ5.js";
import "./chunk-DBVKOOT6.js";
import "./chunk-7W6MS7KO.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-TMBDV7C4.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-SULKHGNP.js";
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
