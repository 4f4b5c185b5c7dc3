import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readShardResults
} from "./chunk-J7VFL7TE.js";
import {
  wire
} from "./chunk-DHL5LCQM.js";
import {
  deliver,
  progressWith
} from "./chunk-QTA7ACMC.js";
import "./chunk-2V45W2JZ.js";
import {
  mergeAndStore
} from "./chunk-J5CAW4K2.js";
import "./chunk-THFTECEC.js";
import "./chunk-Z3KV6NNT.js";
import "./chunk-Y376WLI7.js";
import "./chunk-OBDMKCCQ.js";
import "./chunk-EM4OYZLN.js";
import "./chunk-3B2GHRXK.js";
import "./chunk-ET4NFZQP.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-BYPELN55.js";
import "./chunk-ZO34OBGQ.js";
import "./chunk-C5BLNBQM.js";
import "./chunk-AZBWQUKE.js";
import "./chunk-RXDZBX6T.js";
import "./chunk-AQPY4BVD.js";
import {
  isBlank,
  resolveOptions
} from "./chunk-5XQMPUIM.js";
import "./chunk-L5V3UNXT.js";
import "./chunk-XZDYCIXO.js";
import "./chunk-WIMXTUKK.js";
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
import "./chunk-QU7YWAWO.js";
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
