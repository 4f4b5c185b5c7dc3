import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  leastReviewBudget,
  withinSharedBudget
} from "./chunk-AO32BBQS.js";
import {
  renderEstimate
} from "./chunk-MMSK6DTA.js";
import {
  renderAuditRecord,
  renderHistory,
  renderModelCall
} from "./chunk-J6N4EXTK.js";
import {
  tryCheck
} from "./chunk-KNTC2KZO.js";
import {
  replyToIssue
} from "./chunk-D2Y6T4J6.js";
import {
  reconcile,
  runOnPullRequest,
  withPullRequestReview
} from "./chunk-AD24YNIF.js";
import {
  findExisting,
  mergeAndStore
} from "./chunk-DESL4V6V.js";
import {
  readDecisions
} from "./chunk-26NS2ATW.js";
import {
  examineConfiguration
} from "./chunk-NOZGASFR.js";
import {
  estimate
} from "./chunk-6FT7ICCX.js";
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
} from "./chunk-NHH2VILD.js";
import {
  trySetup
} from "./chunk-IELARBOR.js";
import {
  merge
} from "./chunk-HQ4GLFRN.js";
import "./chunk-D276K75J.js";
import "./chunk-DP4AW3F7.js";
import {
  analysisSchema
} from "./chunk-HXZD5SZX.js";
import "./chunk-YUMN4AB6.js";
import "./chunk-NMMLQ2UF.js";
import "./chunk-KO5JVXTA.js";
import {
  ForgeError
} from "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import {
  annotationsOf,
  renderJobSummary
} from "./chunk-FCLMOXLF.js";
import {
  describeGate
} from "./chunk-KVYCSLOE.js";
import {
  reportForAgent
} from "./chunk-YZ4QQPTZ.js";
import {
  NOT_ADDRESSED,
  succeeded
} from "./chunk-V65BHIHQ.js";
import {
  STATS_VIEWS,
  renderStats
} from "./chunk-M6OVV5AD.js";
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
} from "./chunk-KUYRBSEC.js";
import "./chunk-OJ6EL5GW.js";
import "./chunk-OWG3IW6J.js";
import "./chunk-66WBZNFN.js";
import {
  isBlank,
  layerOptions,
  resolveOptions
} from "./chunk-5XQMPUIM.js";
import {
  reportSchema
} from "./chunk-TGCDLRFY.js";
import {
  safeLogLine
} from "./chunk-JYQ5HSYC.js";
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
} from "./chunk-GHH4IAWH.js";
import "./chunk-NK3GLNMP.js";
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
