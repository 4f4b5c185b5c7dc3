import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readResults,
  writeResult
} from "./chunk-J7Z6YY56.js";
import {
  wire
} from "./chunk-5GNFMWZ4.js";
import {
  replyToIssue
} from "./chunk-HMR2LHK2.js";
import {
  runOnPullRequest
} from "./chunk-VIJNX3FF.js";
import "./chunk-BTXLML2B.js";
import "./chunk-6FH56GTU.js";
import "./chunk-CVG2SHTH.js";
import "./chunk-RBNPPV5R.js";
import "./chunk-ZMBRQXYP.js";
import "./chunk-VXIANAXQ.js";
import "./chunk-UGVTSQCP.js";
import "./chunk-5JT3EPV2.js";
import "./chunk-AX27MWGB.js";
import "./chunk-7RTGWF43.js";
import "./chunk-4GAECCGH.js";
import "./chunk-ZZGMATVI.js";
import "./chunk-WATLZBZZ.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import "./chunk-WOZZWHVH.js";
import "./chunk-CRMUKINA.js";
import "./chunk-EUL5MF7Z.js";
import "./chunk-UOGCWLID.js";
import "./chunk-M3L7LXRC.js";
import "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import {
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import "./chunk-RTKR4MFQ.js";
import "./chunk-CWCHKINI.js";
import {
  createForge
} from "./chunk-KS6EOLPV.js";
import "./chunk-MGAX6MO6.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-YFE5QGZI.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-LQFNJ5A3.js";
import "./chunk-XYBODEQX.js";
import "./chunk-7F25CWQ5.js";
import "./chunk-7W6MS7KO.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-TMBDV7C4.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-Y2L3YU5M.js";
import "./chunk-JUNAEGLX.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-SULKHGNP.js";
import "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/shell/action/task.ts
async function runTask(trigger, request, { run, ...place }, { forge: name, token, ...own }) {
  const sharedToken = () => Promise.resolve(resolveOptions(request.given).config_token);
  const forge = await createForge(name, { ...place, token, sharedToken, clock: own.clock });
  const ports = { ...wire(own), forge, results: { run, write: writeResult, read: readResults } };
  return "pullNumber" in trigger ? runOnPullRequest(trigger, request, ports) : replyToIssue(trigger, request, ports);
}
export {
  runTask
};
