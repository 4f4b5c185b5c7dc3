import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  deliver,
  readShardResults
} from "./chunk-G7XPOG6M.js";
import "./chunk-3FOEZRHH.js";
import "./chunk-DNI4QFB6.js";
import {
  storeMerged
} from "./chunk-VROCANUR.js";
import "./chunk-NLVLK6PL.js";
import "./chunk-J57UV44N.js";
import {
  progressWith
} from "./chunk-QILN3JSB.js";
import {
  redactorFor
} from "./chunk-TUERFQVM.js";
import {
  merge
} from "./chunk-62FVVLDV.js";
import "./chunk-FA7K2ABX.js";
import {
  settle
} from "./chunk-7LXAKAU6.js";
import "./chunk-PRMHDZHK.js";
import "./chunk-QZNLGEBX.js";
import "./chunk-QMTAWM2Z.js";
import {
  isBlank,
  resolveOptions
} from "./chunk-7AE4XUSY.js";
import "./chunk-SDP7MEDF.js";
import "./chunk-CFDBG7KE.js";
import "./chunk-WNMUNWV4.js";
import "./chunk-ECQ5ZF5K.js";
import "./chunk-NS5LD6OE.js";
import "./chunk-A23WIAKZ.js";
import "./chunk-TZZ4RD2W.js";
import "./chunk-EAV2GHV6.js";
import "./chunk-Y5X67PHX.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-KPOE4I3O.js";

// src/shell/cli/merge.ts
async function mergeCommand(paths, format, given) {
  const options = resolveOptions(given);
  const redactor = redactorFor(given);
  const analyses = await redactor.redactDeep(await readShardResults(paths));
  const merged = merge(analyses);
  const failOn = isBlank(given.fail_on) ? merged.setup.failOn : options.fail_on;
  const report = settle({ ...merged, setup: { ...merged.setup, failOn } });
  const wiring = { options, redactor, progress: progressWith(redactor) };
  return deliver(await storeMerged(report, analyses, wiring), format, options, redactor);
}
export {
  mergeCommand
};
