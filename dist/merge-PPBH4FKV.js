import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readShardResults
} from "./chunk-TTS7DZIJ.js";
import {
  wire
} from "./chunk-UK4XD2XN.js";
import {
  deliver,
  progressWith
} from "./chunk-WB5DOHKI.js";
import "./chunk-DJFXRCTE.js";
import {
  mergeAndStore
} from "./chunk-DESL4V6V.js";
import "./chunk-26NS2ATW.js";
import "./chunk-NOZGASFR.js";
import "./chunk-Y376WLI7.js";
import "./chunk-HQ4GLFRN.js";
import "./chunk-HXZD5SZX.js";
import "./chunk-YUMN4AB6.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-V65BHIHQ.js";
import "./chunk-KUYRBSEC.js";
import "./chunk-OJ6EL5GW.js";
import "./chunk-OWG3IW6J.js";
import "./chunk-66WBZNFN.js";
import {
  isBlank,
  resolveOptions
} from "./chunk-5XQMPUIM.js";
import "./chunk-TGCDLRFY.js";
import "./chunk-JYQ5HSYC.js";
import "./chunk-PVH6V6GM.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-PRMTDZ6I.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-EIGFS7DG.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-XS3422RW.js";
import "./chunk-X7URFGJ7.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-KUSQJJDZ.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import {
  systemClock
} from "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-NK3GLNMP.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-7MOSKWCQ.js";
import "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/shell/cli/merge.ts
async function mergeCommand(paths, format, given) {
  const options = resolveOptions(given);
  const redactor = redactorFor(given);
  const analyses = await redactor.redactDeep(await readShardResults(paths));
  const threshold = isBlank(given.fail_on) ? {} : { failOn: options.fail_on };
  const judged = analyses.map((analysis) => ({ ...analysis, setup: { ...analysis.setup, ...threshold } }));
  const ports = wire({ redactor, clock: systemClock, progress: progressWith(redactor) });
  return deliver(await mergeAndStore(judged, options, ports), format, options, redactor);
}
export {
  mergeCommand
};
