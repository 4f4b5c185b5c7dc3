import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  leastReviewBudget,
  withinSharedBudget
} from "./chunk-AO32BBQS.js";
import {
  renderEstimate
} from "./chunk-ECXJSDTK.js";
import {
  renderAuditRecord,
  renderHistory,
  renderModelCall
} from "./chunk-U4XLCZQL.js";
import {
  tryCheck
} from "./chunk-TMPGJFJR.js";
import {
  replyToIssue
} from "./chunk-VRMXZPBN.js";
import {
  reconcile,
  runOnPullRequest,
  withPullRequestReview
} from "./chunk-J6F3I6A6.js";
import {
  findExisting,
  mergeAndStore
} from "./chunk-J5CAW4K2.js";
import {
  examineConfiguration
} from "./chunk-THFTECEC.js";
import {
  readDecisions
} from "./chunk-Z3KV6NNT.js";
import {
  estimate
} from "./chunk-6GYMAF35.js";
import {
  configure,
  loadOptions,
  parseConfig,
  readConfig
} from "./chunk-Y376WLI7.js";
import {
  withReviewPorts
} from "./chunk-ZMBRQXYP.js";
import {
  analyze,
  review
} from "./chunk-VDMCI5PK.js";
import {
  trySetup
} from "./chunk-ZEN6ZZZT.js";
import {
  merge
} from "./chunk-OBDMKCCQ.js";
import "./chunk-EM4OYZLN.js";
import "./chunk-N75VRD3U.js";
import "./chunk-CF7M6E46.js";
import {
  analysisSchema
} from "./chunk-3B2GHRXK.js";
import "./chunk-ET4NFZQP.js";
import "./chunk-SRULM6EL.js";
import "./chunk-KO5JVXTA.js";
import {
  ForgeError
} from "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import {
  annotationsOf,
  renderJobSummary
} from "./chunk-7APXQUA5.js";
import {
  describeGate
} from "./chunk-NXQPFIVR.js";
import {
  reportForAgent
} from "./chunk-SZO7KVS4.js";
import {
  NOT_ADDRESSED,
  succeeded
} from "./chunk-BYPELN55.js";
import {
  STATS_VIEWS,
  renderStats
} from "./chunk-QN6C4CH4.js";
import "./chunk-ZO34OBGQ.js";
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
} from "./chunk-C5BLNBQM.js";
import "./chunk-AZBWQUKE.js";
import "./chunk-RXDZBX6T.js";
import "./chunk-AQPY4BVD.js";
import {
  isBlank,
  layerOptions,
  resolveOptions
} from "./chunk-5XQMPUIM.js";
import {
  reportSchema
} from "./chunk-L5V3UNXT.js";
import {
  safeLogLine
} from "./chunk-XZDYCIXO.js";
import {
  ModelError
} from "./chunk-XS3422RW.js";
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
} from "./chunk-KUSQJJDZ.js";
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
} from "./chunk-DEO7FXM3.js";
import "./chunk-QU7YWAWO.js";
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
} from "./chunk-7MOSKWCQ.js";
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
