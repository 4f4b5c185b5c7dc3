import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  leastReviewBudget,
  withinSharedBudget
} from "./chunk-WVGXCRSO.js";
import {
  renderEstimate
} from "./chunk-OL647HZV.js";
import {
  renderAuditRecord,
  renderHistory,
  renderModelCall
} from "./chunk-WLAUXB67.js";
import {
  tryCheck
} from "./chunk-R3XIGSO5.js";
import {
  replyToIssue
} from "./chunk-JTBMCUQ7.js";
import {
  reconcile,
  runOnPullRequest,
  withPullRequestReview
} from "./chunk-BWXMPFPI.js";
import {
  findExisting,
  mergeAndStore
} from "./chunk-6KLJB2LJ.js";
import {
  readDecisions
} from "./chunk-KCL3BDIX.js";
import {
  examineConfiguration
} from "./chunk-AE3AQJ5H.js";
import {
  estimate
} from "./chunk-5P6O3LXP.js";
import {
  configure,
  loadOptions,
  parseConfig,
  readConfig
} from "./chunk-I5LF6ID4.js";
import {
  withReviewPorts
} from "./chunk-ZMBRQXYP.js";
import {
  analyze,
  review
} from "./chunk-7QCN63LP.js";
import {
  trySetup
} from "./chunk-5BOVADLX.js";
import {
  merge
} from "./chunk-FNO4DLHC.js";
import "./chunk-5CF4ZTMG.js";
import "./chunk-55YQ6UQZ.js";
import {
  analysisSchema
} from "./chunk-XRPFXQVI.js";
import "./chunk-WUJL2PJ4.js";
import "./chunk-NMMLQ2UF.js";
import "./chunk-KO5JVXTA.js";
import {
  ForgeError
} from "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import {
  annotationsOf,
  renderJobSummary
} from "./chunk-LNTBVVCK.js";
import {
  describeGate
} from "./chunk-7JBJZFRM.js";
import {
  reportForAgent
} from "./chunk-IVCKSFSV.js";
import {
  NOT_ADDRESSED,
  succeeded
} from "./chunk-Q554DXN6.js";
import {
  STATS_VIEWS,
  renderStats
} from "./chunk-CLAGX7IZ.js";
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
} from "./chunk-UYPMCYLW.js";
import "./chunk-VH7RFRBO.js";
import "./chunk-VZZR55IW.js";
import "./chunk-66WBZNFN.js";
import {
  isBlank,
  layerOptions,
  resolveOptions
} from "./chunk-WSSSHC7I.js";
import {
  reportSchema
} from "./chunk-E3XUS2FJ.js";
import {
  safeLogLine
} from "./chunk-JYQ5HSYC.js";
import {
  ModelError
} from "./chunk-WQ5UFX5H.js";
import {
  parsePatch
} from "./chunk-J4YAPXDZ.js";
import {
  memoryContext,
  memoryTree
} from "./chunk-X7URFGJ7.js";
import "./chunk-FWZ2ZK32.js";
import {
  cancelled
} from "./chunk-5YNI5KRD.js";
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
} from "./chunk-Y4Z42WZY.js";
import "./chunk-4JKGGYWH.js";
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
} from "./chunk-CX4W4TY6.js";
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
