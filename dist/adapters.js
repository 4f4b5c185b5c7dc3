import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createForge
} from "./chunk-XGNSBWCK.js";
import {
  bundledTree,
  createLlmClient,
  dockerSandbox,
  treeSitter,
  withStore
} from "./chunk-EYWL72UQ.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-ZW575F6N.js";
import {
  openLocal
} from "./chunk-WFHPE7SX.js";
import "./chunk-PRMTDZ6I.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor,
  secretsIn
} from "./chunk-OZEQV6VA.js";
import {
  secretScanner
} from "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-WQ5UFX5H.js";
import "./chunk-J4YAPXDZ.js";
import "./chunk-X7URFGJ7.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-5YNI5KRD.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-CX4W4TY6.js";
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
