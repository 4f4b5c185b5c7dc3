import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createForge
} from "./chunk-LHTOS7FA.js";
import {
  bundledTree,
  createLlmClient,
  dockerSandbox,
  treeSitter,
  withStore
} from "./chunk-BGDODUZO.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-O6NDWXL6.js";
import {
  openLocal
} from "./chunk-6QD7ZLWF.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor,
  secretsIn
} from "./chunk-YE3JNFKI.js";
import {
  secretScanner
} from "./chunk-4VP4KRV4.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-TLZ4WEPL.js";
import "./chunk-T7LSHUAO.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-7XSHQW7B.js";
import "./chunk-WJNURNEE.js";
import "./chunk-UWPHDVV7.js";
import "./chunk-KDRNHHRD.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-LBT4RCLV.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-F7J4VORT.js";
import "./chunk-U7FZLZB7.js";
import "./chunk-X3CNSCJY.js";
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
