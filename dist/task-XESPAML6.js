import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readResults,
  writeResult
} from "./chunk-J7VFL7TE.js";
import {
  wire
} from "./chunk-DHL5LCQM.js";
import {
  replyToIssue
} from "./chunk-VRMXZPBN.js";
import {
  runOnPullRequest
} from "./chunk-J6F3I6A6.js";
import "./chunk-J5CAW4K2.js";
import "./chunk-THFTECEC.js";
import "./chunk-Z3KV6NNT.js";
import "./chunk-Y376WLI7.js";
import "./chunk-ZMBRQXYP.js";
import "./chunk-VDMCI5PK.js";
import "./chunk-ZEN6ZZZT.js";
import "./chunk-OBDMKCCQ.js";
import "./chunk-EM4OYZLN.js";
import "./chunk-N75VRD3U.js";
import "./chunk-CF7M6E46.js";
import "./chunk-3B2GHRXK.js";
import "./chunk-ET4NFZQP.js";
import "./chunk-SRULM6EL.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import "./chunk-NXQPFIVR.js";
import "./chunk-SZO7KVS4.js";
import "./chunk-BYPELN55.js";
import "./chunk-ZO34OBGQ.js";
import "./chunk-UOGCWLID.js";
import "./chunk-AZBWQUKE.js";
import "./chunk-RXDZBX6T.js";
import "./chunk-AQPY4BVD.js";
import {
  resolveOptions
} from "./chunk-5XQMPUIM.js";
import "./chunk-L5V3UNXT.js";
import "./chunk-XZDYCIXO.js";
import {
  createForge
} from "./chunk-L3VXJBT7.js";
import "./chunk-WIMXTUKK.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-PRMTDZ6I.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-XS3422RW.js";
import "./chunk-X7URFGJ7.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-KUSQJJDZ.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-DEO7FXM3.js";
import "./chunk-QU7YWAWO.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-7MOSKWCQ.js";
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
