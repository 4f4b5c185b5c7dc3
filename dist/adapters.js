import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createForge
} from "./chunk-KS6EOLPV.js";
import {
  openLocal
} from "./chunk-GXKTB6LY.js";
import {
  bundledTree,
  createLlmClient,
  dockerSandbox,
  treeSitter,
  withStore
} from "./chunk-MGAX6MO6.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-FJIAOSGR.js";
import "./chunk-YFE5QGZI.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor,
  secretsIn
} from "./chunk-LXSRY6EM.js";
import {
  secretScanner
} from "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-LQFNJ5A3.js";
import "./chunk-XYBODEQX.js";
import "./chunk-IDFZ4MTK.js";
import "./chunk-7F25CWQ5.js";
import "./chunk-DBVKOOT6.js";
import "./chunk-7W6MS7KO.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-TMBDV7C4.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-SULKHGNP.js";
import "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";
export {
  bundledTree,
  createForge,
  createLlmClient,
  dockerSandbox,
  openLocal,
  redactorFor,
  secretScanner,
  secretsIn,
  treeSitter,
  withStore
};
