import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readResults,
  writeResult
} from "./chunk-FGOUXHSM.js";
import {
  wire
} from "./chunk-BFSI7POU.js";
import {
  replyToIssue
} from "./chunk-AMFMLD5U.js";
import {
  runOnPullRequest
} from "./chunk-QJC43VJP.js";
import "./chunk-6S2HTGXG.js";
import "./chunk-EXN4QZ3R.js";
import "./chunk-NJMZT5ER.js";
import "./chunk-E4VW56KN.js";
import "./chunk-ZMBRQXYP.js";
import "./chunk-DIBUQNOF.js";
import "./chunk-CD2HA2AP.js";
import "./chunk-FD4M6LQN.js";
import "./chunk-WZJCZGVG.js";
import "./chunk-E22SXSGM.js";
import "./chunk-K2XA73ZH.js";
import "./chunk-YRKGOCAQ.js";
import "./chunk-4JVGHA6C.js";
import "./chunk-ZAA233CC.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import "./chunk-AIWKJX7W.js";
import "./chunk-NCQVNU66.js";
import "./chunk-7FDAXWJZ.js";
import "./chunk-NXMNK3A5.js";
import "./chunk-UOGCWLID.js";
import "./chunk-7YNT7EON.js";
import "./chunk-X5C6MWJV.js";
import "./chunk-AQPY4BVD.js";
import {
  resolveOptions
} from "./chunk-RD77IDDU.js";
import "./chunk-5ODMOBAG.js";
import "./chunk-XJXP353P.js";
import "./chunk-37HK5UR2.js";
import {
  createForge
} from "./chunk-LHTOS7FA.js";
import "./chunk-BGDODUZO.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import "./chunk-4VP4KRV4.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-TLZ4WEPL.js";
import "./chunk-T7LSHUAO.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-WJNURNEE.js";
import "./chunk-UWPHDVV7.js";
import "./chunk-KDRNHHRD.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-LBT4RCLV.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-NSHL5WK5.js";
import "./chunk-IMPIBLIN.js";
import "./chunk-S5JNXVCN.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-F7J4VORT.js";
import "./chunk-U7FZLZB7.js";
import "./chunk-X3CNSCJY.js";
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
