import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readShardResults
} from "./chunk-J7Z6YY56.js";
import {
  wire
} from "./chunk-5GNFMWZ4.js";
import {
  deliver,
  progressWith
} from "./chunk-7XM2RB77.js";
import "./chunk-ZDAE4O63.js";
import {
  mergeAndStore
} from "./chunk-BTXLML2B.js";
import "./chunk-6FH56GTU.js";
import "./chunk-CVG2SHTH.js";
import "./chunk-RBNPPV5R.js";
import "./chunk-5JT3EPV2.js";
import "./chunk-4GAECCGH.js";
import "./chunk-ZZGMATVI.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-EUL5MF7Z.js";
import "./chunk-YKQUFZOJ.js";
import "./chunk-M3L7LXRC.js";
import "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import {
  isBlank,
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import "./chunk-RTKR4MFQ.js";
import "./chunk-CWCHKINI.js";
import "./chunk-MGAX6MO6.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-YFE5QGZI.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-LXSRY6EM.js";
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
import {
  systemClock
} from "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-JUNAEGLX.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-SULKHGNP.js";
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
