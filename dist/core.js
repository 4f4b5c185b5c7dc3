import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  leastReviewBudget,
  withinSharedBudget
} from "./chunk-FETC4BDT.js";
import {
  renderEstimate
} from "./chunk-FALJ5ZL7.js";
import {
  renderAuditRecord,
  renderHistory,
  renderModelCall
} from "./chunk-7H7NKIS2.js";
import {
  tryCheck
} from "./chunk-6OBAXUA5.js";
import {
  replyToIssue
} from "./chunk-HMR2LHK2.js";
import {
  reconcile,
  runOnPullRequest,
  withPullRequestReview
} from "./chunk-VIJNX3FF.js";
import {
  findExisting,
  mergeAndStore
} from "./chunk-BTXLML2B.js";
import {
  readDecisions
} from "./chunk-6FH56GTU.js";
import {
  examineConfiguration
} from "./chunk-CVG2SHTH.js";
import {
  estimate
} from "./chunk-YU5IM72S.js";
import {
  configure,
  loadOptions,
  parseConfig,
  readConfig
} from "./chunk-RBNPPV5R.js";
import {
  withReviewPorts
} from "./chunk-ZMBRQXYP.js";
import {
  analyze,
  review
} from "./chunk-VXIANAXQ.js";
import {
  trySetup
} from "./chunk-UGVTSQCP.js";
import {
  merge
} from "./chunk-5JT3EPV2.js";
import "./chunk-AX27MWGB.js";
import "./chunk-7RTGWF43.js";
import {
  analysisSchema
} from "./chunk-4GAECCGH.js";
import "./chunk-ZZGMATVI.js";
import "./chunk-WATLZBZZ.js";
import "./chunk-KO5JVXTA.js";
import {
  ForgeError
} from "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import {
  annotationsOf,
  renderJobSummary
} from "./chunk-NIGY7NL3.js";
import {
  describeGate
} from "./chunk-WOZZWHVH.js";
import {
  reportForAgent
} from "./chunk-CRMUKINA.js";
import {
  NOT_ADDRESSED,
  succeeded
} from "./chunk-EUL5MF7Z.js";
import {
  STATS_VIEWS,
  renderStats
} from "./chunk-K3RIUYKI.js";
import {
  VERSION
} from "./chunk-UOGCWLID.js";
import {
  FORMATS,
  Markup,
  STYLE,
  badge,
  bar,
  markup,
  renderReport,
  table
} from "./chunk-YKQUFZOJ.js";
import "./chunk-M3L7LXRC.js";
import "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import {
  isBlank,
  layerOptions,
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import {
  reportSchema
} from "./chunk-RTKR4MFQ.js";
import {
  safeLogLine
} from "./chunk-CWCHKINI.js";
import {
  ModelError
} from "./chunk-LQFNJ5A3.js";
import {
  memoryContext,
  memoryTree
} from "./chunk-XYBODEQX.js";
import {
  parsePatch
} from "./chunk-IDFZ4MTK.js";
import "./chunk-7F25CWQ5.js";
import "./chunk-DBVKOOT6.js";
import "./chunk-7W6MS7KO.js";
import "./chunk-FWZ2ZK32.js";
import {
  cancelled
} from "./chunk-TMBDV7C4.js";
import {
  createRedactor
} from "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import {
  systemClock
} from "./chunk-CMOF76F5.js";
import {
  printableJson
} from "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import {
  commentTrigger,
  unplacedCommentTrigger
} from "./chunk-Y2L3YU5M.js";
import "./chunk-JUNAEGLX.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import {
  decimal,
  fileOptions,
  flag,
  list,
  optionsSchema,
  runOptions,
  secretOptions,
  whole
} from "./chunk-SULKHGNP.js";
import {
  plural
} from "./chunk-GO6VYOLI.js";
import {
  hasCredentials
} from "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import {
  InquestError,
  hasCode,
  isInputError,
  messageOf,
  toInquestError
} from "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";
export {
  FORMATS,
  ForgeError,
  InquestError,
  Markup,
  ModelError,
  NOT_ADDRESSED,
  STYLE as REPORT_STYLE,
  STATS_VIEWS,
  VERSION,
  analysisSchema,
  analyze,
  annotationsOf,
  badge,
  bar,
  cancelled,
  commentTrigger,
  configure,
  createRedactor,
  decimal as decimalNumber,
  describeGate,
  estimate,
  examineConfiguration,
  fileOptions,
  findExisting,
  hasCode,
  hasCredentials,
  isBlank,
  isInputError,
  layerOptions,
  leastReviewBudget,
  loadOptions,
  markup,
  memoryContext,
  memoryTree,
  merge,
  mergeAndStore,
  messageOf,
  optionsSchema,
  parseConfig,
  parsePatch,
  plural,
  printableJson,
  readConfig,
  readDecisions,
  reconcile,
  renderAuditRecord,
  renderEstimate,
  renderHistory,
  renderJobSummary,
  renderModelCall,
  renderReport,
  renderStats,
  replyToIssue,
  reportForAgent,
  reportSchema,
  resolveOptions,
  review,
  runOnPullRequest,
  runOptions,
  safeLogLine,
  secretOptions,
  succeeded,
  systemClock,
  table,
  list as textList,
  toInquestError,
  tryCheck,
  trySetup,
  unplacedCommentTrigger,
  whole as wholeNumber,
  withPullRequestReview,
  withReviewPorts,
  withinSharedBudget,
  flag as yesOrNo
};
