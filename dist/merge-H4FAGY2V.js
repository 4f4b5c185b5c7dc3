import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readShardResults
} from "./chunk-FGOUXHSM.js";
import {
  wire
} from "./chunk-BFSI7POU.js";
import {
  deliver,
  progressWith
} from "./chunk-AC4F22KX.js";
import "./chunk-MD7FKQ4J.js";
import {
  mergeAndStore
} from "./chunk-6S2HTGXG.js";
import "./chunk-EXN4QZ3R.js";
import "./chunk-NJMZT5ER.js";
import "./chunk-E4VW56KN.js";
import "./chunk-FD4M6LQN.js";
import "./chunk-WZJCZGVG.js";
import "./chunk-YRKGOCAQ.js";
import "./chunk-4JVGHA6C.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-7FDAXWJZ.js";
import "./chunk-NXMNK3A5.js";
import "./chunk-NHSFC3NK.js";
import "./chunk-7YNT7EON.js";
import "./chunk-X5C6MWJV.js";
import "./chunk-AQPY4BVD.js";
import {
  isBlank,
  resolveOptions
} from "./chunk-RD77IDDU.js";
import "./chunk-5ODMOBAG.js";
import "./chunk-XJXP353P.js";
import "./chunk-37HK5UR2.js";
import "./chunk-BGDODUZO.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-YE3JNFKI.js";
import "./chunk-4VP4KRV4.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-TLZ4WEPL.js";
import "./chunk-T7LSHUAO.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-WJNURNEE.js";
import "./chunk-UWPHDVV7.js";
import "./chunk-KDRNHHRD.js";
import "./chunk-3IA6PEWY.js";
import {
  systemClock
} from "./chunk-CMOF76F5.js";
import "./chunk-LBT4RCLV.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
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
