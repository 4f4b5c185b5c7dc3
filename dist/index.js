import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  issueTriggerOf,
  triggerOf
} from "./chunk-EMPUCSAY.js";
import {
  forgeOfPipeline,
  tokenFor
} from "./chunk-RJJLSFL5.js";
import {
  require_tunnel
} from "./chunk-TSMK7MHP.js";
import {
  require_undici
} from "./chunk-GREINMY5.js";
import {
  createOutputDir,
  writeReportFiles
} from "./chunk-ZDAE4O63.js";
import {
  annotationsOf,
  renderJobSummary
} from "./chunk-NIGY7NL3.js";
import {
  describeGate
} from "./chunk-WOZZWHVH.js";
import "./chunk-CRMUKINA.js";
import {
  NOT_ADDRESSED,
  succeeded
} from "./chunk-EUL5MF7Z.js";
import "./chunk-YKQUFZOJ.js";
import "./chunk-M3L7LXRC.js";
import "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import {
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import "./chunk-RTKR4MFQ.js";
import {
  safeLogLine
} from "./chunk-CWCHKINI.js";
import {
  redactorFor,
  secretsIn
} from "./chunk-LXSRY6EM.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import {
  cancelled
} from "./chunk-TMBDV7C4.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import {
  systemClock
} from "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-Y2L3YU5M.js";
import "./chunk-JUNAEGLX.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import {
  fileOptions,
  runOptions,
  secretOptions
} from "./chunk-SULKHGNP.js";
import "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import {
  InquestError,
  messageOf,
  toInquestError
} from "./chunk-RLXYQE3T.js";
import {
  __toESM
} from "./chunk-GH4YIYQX.js";

// src/shell/action/step.ts
import { join } from "node:path";

// node_modules/@actions/core/lib/command.js
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel(), 1);
var import_undici = __toESM(require_undici(), 1);
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];

// node_modules/@actions/core/lib/summary.js
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve) {
      resolve(value);
    });
  }
  return new (P || (P = Promise))(function(resolve, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text, addEOL = false) {
    this._buffer += text;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text, href) {
    const element = this.wrap("a", text, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var summary = _summary;

// node_modules/@actions/core/lib/platform.js
import os3 from "os";

// node_modules/@actions/io/lib/io-util.js
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setSecret(secret) {
  issueCommand("add-mask", {}, secret);
}
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}

// src/shell/action/outputs.ts
function outputValues(outcome, paths) {
  const { status, gate, report, usage = report?.usage } = outcome;
  const open2 = (findings = []) => findings.filter(({ state }) => state === "open").length;
  return {
    status,
    gate,
    overall_risk: report?.overallRisk ?? "",
    finding_count: open2(report?.findings),
    general_finding_count: open2(report?.generalFindings),
    dropped_count: report?.dropped.length ?? 0,
    total_tokens: usage?.totalTokens ?? 0,
    cost_usd: usage?.costUsd === null ? "" : Number((usage?.costUsd ?? 0).toFixed(6)),
    report_path: paths?.json ?? "",
    sarif_path: paths?.sarif ?? "",
    pr_number: report?.subject.pullNumber ?? "",
    head_sha: report?.subject.headSha ?? ""
  };
}

// src/shell/action/finish.ts
async function finish({ outcome, outputDir, quiet }, redactor, log) {
  const { report, notices = [] } = outcome;
  let { error: error2 } = outcome;
  let paths;
  try {
    if (report && outputDir !== void 0) paths = await writeReportFiles(report, outputDir);
  } catch (unwritable) {
    error2 ??= toInquestError(unwritable);
  }
  for (const [name, value] of Object.entries(outputValues(outcome, paths))) setOutput(name, value);
  const message = await redactor.redact(outcome.message);
  const remarks = await redactor.redactDeep(notices);
  const failure = error2 && await redactor.redact(error2.message);
  if (!quiet) {
    const notes = [...remarks.map((notice2) => notice2.message), ...failure ? [failure] : []];
    await summary.addRaw(renderJobSummary(report, message, notes), true).write().catch((cause) => {
      log.annotate("warning", `The job summary was not written: ${messageOf(cause)}`);
    });
  }
  for (const each of report && outcome.unposted ? annotationsOf(report) : [])
    log.annotate(each.level, each.message, each.place);
  for (const notice2 of [...report?.notices ?? [], ...remarks]) logNotice(notice2, log);
  log.info(message);
  const passes = succeeded({ ...outcome, error: error2 });
  if (failure) log.annotate("error", failure);
  else if (!passes) log.annotate("error", `The gate is "${outcome.gate}". ${report ? describeGate(report) : message}.`);
  return passes;
}
function logNotice({ code, level, message }, log) {
  const line = message.startsWith(code) ? message : `${code}: ${message}`;
  if (level === "info") log.info(line);
  else log.annotate(level, line);
}

// src/shell/action/log.ts
var ANNOTATORS = { info: notice, warning, error };
function createLog(redactor) {
  const safe = (text) => safeLogLine(redactor.maskKnown(text));
  return {
    info(message) {
      info(safe(message));
    },
    annotate(level, message, place) {
      const safePlace = place && { ...place, title: safe(place.title), file: safe(place.file) };
      ANNOTATORS[level](safe(message), safePlace);
    }
  };
}

// src/shell/action/runner.ts
import { tmpdir } from "node:os";
function readInputs() {
  const names = Object.keys({ ...secretOptions, ...runOptions, ...fileOptions });
  return Object.fromEntries(names.map((name) => [name, getInput(name)]));
}
async function readRunner() {
  const { GITHUB_EVENT_PATH, GITHUB_TRIGGERING_ACTOR, RUNNER_TEMP } = process.env;
  try {
    if (!GITHUB_EVENT_PATH) throw new Error("GITHUB_EVENT_PATH is not set");
    const { context } = await import("./github-L5U7RBBI.js");
    const { eventName: name, payload, actor, apiUrl, graphqlUrl, runId, runAttempt } = context;
    return {
      event: { name, payload, actor, triggeringActor: GITHUB_TRIGGERING_ACTOR || void 0 },
      repository: context.repo,
      apiUrl,
      // `act` leaves this at github.com when only GITHUB_API_URL is set, and the token must not go to another host.
      graphqlUrl: new URL(graphqlUrl).origin === new URL(apiUrl).origin ? graphqlUrl : void 0,
      run: { runId: String(runId), runAttempt: String(runAttempt), actor },
      tempDir: RUNNER_TEMP || tmpdir()
    };
  } catch (error2) {
    throw new InquestError(
      "EVENT_UNSUPPORTED",
      `the workflow's event cannot be read: ${messageOf(error2)}.`,
      "Run this in a workflow, or use `inquest review`."
    );
  }
}

// src/shell/action/step.ts
var DEPENDABOT = "dependabot[bot]";
async function runStep(clock, signal) {
  const given = readInputs();
  for (const secret of secretsIn(given)) setSecret(secret);
  const redactor = redactorFor(given);
  const log = createLog(redactor);
  const ending = await route(given, { redactor, clock, signal, progress: log.info }).catch(
    (error2) => ({
      outcome: { status: "failed", gate: "fail", message: "The run failed.", error: toInquestError(error2) }
    })
  );
  return await finish(ending, redactor, log) ? 0 : 1;
}
async function route(given, own) {
  const startedAt = own.clock.now();
  const options = resolveOptions(given);
  if (options.shard !== void 0 && options.mode !== "analyze") {
    throw new InquestError("OPTION_INVALID", `shard is set and mode is ${options.mode}.`, "Use it with mode: analyze.");
  }
  const forge = options.forge ?? forgeOfPipeline(process.env);
  if (forge === "gitlab") {
    throw new InquestError(
      "OPTION_INVALID",
      "the Action does not run on GitLab.",
      "Use `inquest review --post` there."
    );
  }
  const token = (forge === "gitea" ? tokenFor(forge, process.env) : void 0) ?? options.github_token;
  if (token === void 0) {
    throw new InquestError(
      "GITHUB_AUTH_FAILED",
      "the github_token input is empty.",
      "Leave it out to use the workflow's own."
    );
  }
  const runner = await readRunner();
  const { event } = runner;
  const request = { given, startedAt, keyOptional: event.actor === DEPENDABOT };
  const start = async (trigger2) => (await import("./task-IGQJGUON.js")).runTask(trigger2, request, runner, { ...own, forge, token });
  if (options.task === "issue_reply") {
    if (options.mode !== "full") {
      throw new InquestError("OPTION_INVALID", `task issue_reply has no mode ${options.mode}.`, "Leave mode out.");
    }
    return { outcome: await start(issueTriggerOf(event, options.issue_number)) };
  }
  const isGiteas = forge === "gitea" && /^(pull_request|issue_comment)/.test(event.name);
  const trigger = isGiteas ? (await import("./events-Y6326QN7.js")).triggerOf(event.payload, options.review_id) : triggerOf(event, options.review_id, options.pr_number);
  if (!trigger) return { outcome: NOT_ADDRESSED, quiet: true };
  const outputDir = options.output_dir ?? join(runner.tempDir, "inquest");
  await createOutputDir(outputDir);
  return { outcome: await start(trigger), outputDir };
}

// src/shell/action/main.ts
var cancellation = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) {
  process.on(name, () => {
    cancellation.abort(cancelled());
  });
}
process.exitCode = await runStep(systemClock, cancellation.signal);
