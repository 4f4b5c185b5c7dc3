import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  leastReviewBudget,
  withinSharedBudget
} from "./chunk-3P45MZLN.js";
import {
  renderEstimate
} from "./chunk-N4QLTCFE.js";
import {
  renderAuditRecord,
  renderHistory,
  renderModelCall
} from "./chunk-Z3IWS733.js";
import {
  tryCheck
} from "./chunk-FIKYRFZU.js";
import {
  replyToIssue
} from "./chunk-AMFMLD5U.js";
import {
  reconcile,
  runOnPullRequest,
  withPullRequestReview
} from "./chunk-QJC43VJP.js";
import {
  findExisting,
  mergeAndStore
} from "./chunk-6S2HTGXG.js";
import {
  examineConfiguration
} from "./chunk-EXN4QZ3R.js";
import {
  readDecisions
} from "./chunk-NJMZT5ER.js";
import {
  estimate
} from "./chunk-OYGATAKJ.js";
import {
  configure,
  loadOptions,
  parseConfig,
  readConfig
} from "./chunk-E4VW56KN.js";
import {
  withReviewPorts
} from "./chunk-ZMBRQXYP.js";
import {
  analyze,
  review
} from "./chunk-DIBUQNOF.js";
import {
  trySetup
} from "./chunk-CD2HA2AP.js";
import {
  merge
} from "./chunk-FD4M6LQN.js";
import "./chunk-WZJCZGVG.js";
import "./chunk-E22SXSGM.js";
import "./chunk-K2XA73ZH.js";
import {
  analysisSchema
} from "./chunk-YRKGOCAQ.js";
import "./chunk-4JVGHA6C.js";
import "./chunk-ZAA233CC.js";
import "./chunk-KO5JVXTA.js";
import {
  ForgeError
} from "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import {
  annotationsOf,
  renderJobSummary
} from "./chunk-CFCYCJLW.js";
import {
  describeGate
} from "./chunk-AIWKJX7W.js";
import {
  reportForAgent
} from "./chunk-NCQVNU66.js";
import {
  NOT_ADDRESSED,
  succeeded
} from "./chunk-7FDAXWJZ.js";
import {
  STATS_VIEWS,
  renderStats
} from "./chunk-CHTNBELR.js";
import "./chunk-NXMNK3A5.js";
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
} from "./chunk-NHSFC3NK.js";
import "./chunk-7YNT7EON.js";
import "./chunk-X5C6MWJV.js";
import "./chunk-AQPY4BVD.js";
import {
  isBlank,
  layerOptions,
  resolveOptions
} from "./chunk-RD77IDDU.js";
import {
  reportSchema
} from "./chunk-5ODMOBAG.js";
import {
  safeLogLine
} from "./chunk-XJXP353P.js";
import {
  printableJson
} from "./chunk-37HK5UR2.js";
import {
  ModelError
} from "./chunk-T7LSHUAO.js";
import "./chunk-FWZ2ZK32.js";
import {
  parsePatch
} from "./chunk-7XSHQW7B.js";
import {
  memoryContext,
  memoryTree
} from "./chunk-WJNURNEE.js";
import {
  cancelled
} from "./chunk-UWPHDVV7.js";
import {
  createRedactor
} from "./chunk-KDRNHHRD.js";
import "./chunk-3IA6PEWY.js";
import {
  systemClock
} from "./chunk-CMOF76F5.js";
import "./chunk-LBT4RCLV.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import {
  commentTrigger,
  unplacedCommentTrigger
} from "./chunk-NSHL5WK5.js";
import "./chunk-IMPIBLIN.js";
import "./chunk-S5JNXVCN.js";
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
} from "./chunk-F7J4VORT.js";
import "./chunk-U7FZLZB7.js";
import {
  plural
} from "./chunk-X3CNSCJY.js";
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
