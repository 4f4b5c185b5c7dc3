import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readShardResults
} from "./chunk-H5KCA2QM.js";
import {
  wire
} from "./chunk-355YUAPR.js";
import {
  deliver,
  progressWith
} from "./chunk-5Q7BS4AM.js";
import "./chunk-PLQILAHH.js";
import {
  mergeAndStore
} from "./chunk-6KLJB2LJ.js";
import "./chunk-KCL3BDIX.js";
import "./chunk-AE3AQJ5H.js";
import "./chunk-I5LF6ID4.js";
import "./chunk-FNO4DLHC.js";
import "./chunk-XRPFXQVI.js";
import "./chunk-WUJL2PJ4.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-Q554DXN6.js";
import "./chunk-UYPMCYLW.js";
import "./chunk-VH7RFRBO.js";
import "./chunk-VZZR55IW.js";
import "./chunk-66WBZNFN.js";
import {
  isBlank,
  resolveOptions
} from "./chunk-WSSSHC7I.js";
import "./chunk-E3XUS2FJ.js";
import "./chunk-JYQ5HSYC.js";
import "./chunk-EYWL72UQ.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-PRMTDZ6I.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-OZEQV6VA.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-WQ5UFX5H.js";
import "./chunk-X7URFGJ7.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-5YNI5KRD.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import {
  systemClock
} from "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-4JKGGYWH.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-CX4W4TY6.js";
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
