import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readResults,
  writeResult
} from "./chunk-H5KCA2QM.js";
import {
  wire
} from "./chunk-355YUAPR.js";
import {
  replyToIssue
} from "./chunk-JTBMCUQ7.js";
import {
  runOnPullRequest
} from "./chunk-BWXMPFPI.js";
import "./chunk-6KLJB2LJ.js";
import "./chunk-KCL3BDIX.js";
import "./chunk-AE3AQJ5H.js";
import "./chunk-I5LF6ID4.js";
import "./chunk-ZMBRQXYP.js";
import "./chunk-7QCN63LP.js";
import "./chunk-5BOVADLX.js";
import "./chunk-FNO4DLHC.js";
import "./chunk-5CF4ZTMG.js";
import "./chunk-55YQ6UQZ.js";
import "./chunk-XRPFXQVI.js";
import "./chunk-WUJL2PJ4.js";
import "./chunk-NMMLQ2UF.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import "./chunk-7JBJZFRM.js";
import "./chunk-IVCKSFSV.js";
import "./chunk-Q554DXN6.js";
import "./chunk-UOGCWLID.js";
import "./chunk-VH7RFRBO.js";
import "./chunk-VZZR55IW.js";
import "./chunk-66WBZNFN.js";
import {
  resolveOptions
} from "./chunk-WSSSHC7I.js";
import "./chunk-E3XUS2FJ.js";
import "./chunk-JYQ5HSYC.js";
import {
  createForge
} from "./chunk-XGNSBWCK.js";
import "./chunk-EYWL72UQ.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-PRMTDZ6I.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-WQ5UFX5H.js";
import "./chunk-X7URFGJ7.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-5YNI5KRD.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-Y4Z42WZY.js";
import "./chunk-4JKGGYWH.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-CX4W4TY6.js";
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
