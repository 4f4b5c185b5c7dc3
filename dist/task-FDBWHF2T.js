import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readResults,
  writeResult
} from "./chunk-TTS7DZIJ.js";
import {
  wire
} from "./chunk-UK4XD2XN.js";
import {
  replyToIssue
} from "./chunk-D2Y6T4J6.js";
import {
  runOnPullRequest
} from "./chunk-AD24YNIF.js";
import "./chunk-DESL4V6V.js";
import "./chunk-26NS2ATW.js";
import "./chunk-NOZGASFR.js";
import "./chunk-Y376WLI7.js";
import "./chunk-ZMBRQXYP.js";
import "./chunk-NHH2VILD.js";
import "./chunk-IELARBOR.js";
import "./chunk-HQ4GLFRN.js";
import "./chunk-D276K75J.js";
import "./chunk-DP4AW3F7.js";
import "./chunk-HXZD5SZX.js";
import "./chunk-YUMN4AB6.js";
import "./chunk-NMMLQ2UF.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import "./chunk-KVYCSLOE.js";
import "./chunk-YZ4QQPTZ.js";
import "./chunk-V65BHIHQ.js";
import "./chunk-UOGCWLID.js";
import "./chunk-OJ6EL5GW.js";
import "./chunk-OWG3IW6J.js";
import "./chunk-66WBZNFN.js";
import {
  resolveOptions
} from "./chunk-5XQMPUIM.js";
import "./chunk-TGCDLRFY.js";
import "./chunk-JYQ5HSYC.js";
import {
  createForge
} from "./chunk-XGNSBWCK.js";
import "./chunk-PVH6V6GM.js";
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
import "./chunk-GHH4IAWH.js";
import "./chunk-NK3GLNMP.js";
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
