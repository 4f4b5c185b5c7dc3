import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  runOnPullRequest
} from "./chunk-JJJNBQT2.js";
import "./chunk-PXH6RAWF.js";
import "./chunk-4DQEY4HZ.js";
import "./chunk-7SMSMN7F.js";
import "./chunk-AQZ4GVV3.js";
import "./chunk-MCMMKAVM.js";
import "./chunk-7PQWWOPY.js";
import "./chunk-IMRHPBAM.js";
import "./chunk-FWSRFI6F.js";
import "./chunk-I7T3TRVV.js";
import "./chunk-YRKQWPPF.js";
import "./chunk-OUEF3LBJ.js";
import "./chunk-KXVOGEV5.js";
import "./chunk-EMWHQ4JJ.js";
import "./chunk-IAT22QZ3.js";
import "./chunk-5XFJVERQ.js";
import "./chunk-WNMUNWV4.js";
import "./chunk-XLKCAYZV.js";
import "./chunk-AQ2QOTKP.js";
import "./chunk-AQOEEYGQ.js";
import "./chunk-FFRIMHHW.js";
import "./chunk-ZBNY5KOY.js";
import "./chunk-H2E4B4AF.js";
import "./chunk-D6YA36LE.js";
import "./chunk-BAS6HASN.js";
import "./chunk-XKFYRV5L.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-ZUT67OUQ.js";
import "./chunk-VJVPRELX.js";
import "./chunk-27HPADPR.js";
import "./chunk-EAV2GHV6.js";
import "./chunk-QOGIUF7G.js";
import "./chunk-KPOE4I3O.js";
export {
  runOnPullRequest
};
