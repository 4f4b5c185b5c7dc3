import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createFolder,
  parseJson,
  replaceFile
} from "./chunk-R42XVYOQ.js";
import {
  openSource
} from "./chunk-5XRQQWKB.js";
import {
  readInput,
  wire
} from "./chunk-5GNFMWZ4.js";
import {
  EXIT,
  progressWith
} from "./chunk-7XM2RB77.js";
import "./chunk-ZDAE4O63.js";
import {
  withReviewPorts
} from "./chunk-ZMBRQXYP.js";
import {
  review
} from "./chunk-VXIANAXQ.js";
import "./chunk-UGVTSQCP.js";
import "./chunk-5JT3EPV2.js";
import "./chunk-AX27MWGB.js";
import "./chunk-7RTGWF43.js";
import "./chunk-4GAECCGH.js";
import "./chunk-ZZGMATVI.js";
import "./chunk-22EXZH74.js";
import "./chunk-UOGCWLID.js";
import "./chunk-YKQUFZOJ.js";
import "./chunk-M3L7LXRC.js";
import {
  partsOf,
  rankedFindings
} from "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import {
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import "./chunk-RTKR4MFQ.js";
import "./chunk-CWCHKINI.js";
import "./chunk-GXKTB6LY.js";
import "./chunk-MGAX6MO6.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-FJIAOSGR.js";
import "./chunk-YFE5QGZI.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-LXSRY6EM.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-LQFNJ5A3.js";
import {
  memoryTree
} from "./chunk-XYBODEQX.js";
import "./chunk-IDFZ4MTK.js";
import "./chunk-7F25CWQ5.js";
import "./chunk-DBVKOOT6.js";
import "./chunk-7W6MS7KO.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-TMBDV7C4.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import {
  printableJson
} from "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-SULKHGNP.js";
import {
  plural,
  splitLines
} from "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError,
  hasCode
} from "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/eval/cli/reviewbench.ts
import { randomUUID } from "node:crypto";
import { dirname } from "node:path";

// src/eval/reviewbench.ts
var pullSchema = external_exports.object({
  repo: external_exports.string().min(1),
  pr_number: external_exports.coerce.number().int().min(1),
  title: external_exports.string().nullish(),
  body: external_exports.string().nullish()
});
function parsePull(text) {
  const fix = "It names a JSON file with repo and pr_number, and optionally title and body.";
  return parseJson(text, pullSchema, (causes) => {
    const problem = `RB_PR_JSON does not describe a pull request (${causes.join("; ")}).`;
    return new InquestError("INPUT_UNREADABLE", problem, fix);
  });
}
async function headLinesOf(finding, { change, head }) {
  if (finding.side === "head") return [finding.line, finding.endLine];
  const file = change.files.find(({ path }) => path === finding.file);
  const removed = file?.hunks.flatMap(({ lines }) => lines).find(({ kind, oldLine }) => kind === "removed" && oldLine >= finding.line);
  if (!removed || file?.status === "deleted") return void 0;
  const content = await head.read(finding.file);
  const last = content.kind === "text" ? splitLines(content.text).length : Infinity;
  const line = Math.max(1, Math.min(removed.newLine, last));
  return [line, line];
}
async function benchFindingOf(finding, pr, producer) {
  const lines = await headLinesOf(finding, pr);
  const message = [finding.title, ...partsOf(finding).map(({ label, text }) => `${label}: ${text}`)].join("\n\n");
  return lines && { file: finding.file, start_line: lines[0], end_line: lines[1], message, producer };
}

// src/eval/cli/reviewbench.ts
function variable(name) {
  const value = process.env[name]?.trim();
  if (value) return value;
  throw new InquestError("OPTION_INVALID", `${name} is not set.`, "ReviewBench sets it; see docs/evaluation.md.");
}
async function openChange(repo, base, head, progress, signal) {
  try {
    return await openSource({ repo, base, head }, base, signal);
  } catch (error) {
    if (!hasCode(error, "REF_NOT_FOUND", "NO_MERGE_BASE")) throw error;
    progress(`Reviewing RB_DIFF, since ${error.problem}`);
    return { ...await openSource({ repo, diff: variable("RB_DIFF") }, void 0, signal), trusted: memoryTree({}) };
  }
}
async function reviewBenchCommand(repo, given, { clock, interruption }) {
  const [base, head, agent, out] = [variable("RB_BASE"), variable("RB_HEAD"), variable("RB_AGENT"), variable("RB_OUT")];
  const pull = parsePull(await readInput(variable("RB_PR_JSON")));
  const options = resolveOptions({ store: "none", sandbox: "none" }, given);
  const redactor = redactorFor(given);
  const progress = progressWith(redactor);
  const shell = wire({ redactor, progress, clock });
  if (!shell.modelFor(options))
    throw new InquestError("API_KEY_MISSING", "INQUEST_API_KEY is not set.", "Pass it to the container.");
  await createFolder(dirname(out));
  const signal = interruption();
  const source = await openChange(repo, base, head, progress, signal);
  try {
    const { change } = source.pr;
    const pr = {
      ...source.pr,
      change: { ...change, title: pull.title ?? change.title, body: pull.body ?? change.body }
    };
    const subject = { source: source.kind, repository: pull.repo, pullNumber: pull.pr_number };
    const report = await withReviewPorts(
      { ...shell, signal },
      { ...source, pr },
      options,
      (ports) => review({ taskId: randomUUID(), subject, options }, ports)
    );
    for (const { message } of report.notices) progress(message);
    for (const { path, outcome, reason } of report.files)
      if (outcome === "unreviewed") progress(`${path} was not reviewed: ${reason ?? ""}`);
    if (report.status === "failed" || signal.aborted) return EXIT.failed;
    const findings = [];
    for (const finding of rankedFindings(report)) {
      const placed = await benchFindingOf(finding, pr, agent);
      if (placed) findings.push(placed);
      else progress(`Left out, since ${finding.file} has no line at the head: ${finding.title}`);
    }
    await replaceFile(
      out,
      printableJson({ pr: { repo: pull.repo, pr_number: pull.pr_number, base, head }, agent, findings }),
      420
    );
    progress(`The review is ${report.status}: ${plural(findings.length, "finding")} in ${out}`);
    return EXIT.reviewed;
  } finally {
    await source.close();
  }
}
export {
  reviewBenchCommand
};
