import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  deliver,
  readShardResults
} from "./chunk-PHJAJQ5B.js";
import "./chunk-K7PIMLL5.js";
import "./chunk-PXH6RAWF.js";
import {
  storeMerged
} from "./chunk-MCMMKAVM.js";
import "./chunk-IMRHPBAM.js";
import "./chunk-TINTSJ3I.js";
import {
  progressWith
} from "./chunk-FIKLYRYT.js";
import {
  redactorFor
} from "./chunk-I7T3TRVV.js";
import {
  merge
} from "./chunk-OUEF3LBJ.js";
import "./chunk-IAT22QZ3.js";
import "./chunk-WNMUNWV4.js";
import "./chunk-XLKCAYZV.js";
import {
  settle
} from "./chunk-AQ2QOTKP.js";
import "./chunk-FFRIMHHW.js";
import "./chunk-FPVD2AXP.js";
import "./chunk-ZBNY5KOY.js";
import {
  isBlank,
  resolveOptions
} from "./chunk-H2E4B4AF.js";
import "./chunk-D6YA36LE.js";
import "./chunk-BAS6HASN.js";
import "./chunk-XKFYRV5L.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-EAV2GHV6.js";
import "./chunk-QOGIUF7G.js";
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
