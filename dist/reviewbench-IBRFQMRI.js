import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createFolder,
  replaceFile
} from "./chunk-3KQSWNCI.js";
import {
  openSource
} from "./chunk-HAUEUCAZ.js";
import {
  readInput
} from "./chunk-3FOEZRHH.js";
import {
  modelFor,
  withPorts
} from "./chunk-IRVXUB5K.js";
import "./chunk-VROCANUR.js";
import "./chunk-NLVLK6PL.js";
import {
  EXIT,
  interruption,
  progressWith
} from "./chunk-QILN3JSB.js";
import {
  redactorFor
} from "./chunk-TUERFQVM.js";
import {
  review
} from "./chunk-HVMGOJKW.js";
import "./chunk-2YYM66DO.js";
import "./chunk-E77UCNIW.js";
import "./chunk-PSKKZZXF.js";
import {
  problemsOf
} from "./chunk-TZ3KFES2.js";
import "./chunk-LMVHHMWX.js";
import "./chunk-62FVVLDV.js";
import "./chunk-27HPADPR.js";
import "./chunk-FA7K2ABX.js";
import "./chunk-7LXAKAU6.js";
import "./chunk-AQOEEYGQ.js";
import "./chunk-PRMHDZHK.js";
import {
  partsOf,
  rankedFindings
} from "./chunk-QZNLGEBX.js";
import "./chunk-QMTAWM2Z.js";
import {
  printableJson,
  resolveOptions
} from "./chunk-7AE4XUSY.js";
import "./chunk-SDP7MEDF.js";
import "./chunk-UOMG64YR.js";
import "./chunk-5MAXREOB.js";
import "./chunk-FP3VTUO7.js";
import "./chunk-WYJZIQ5F.js";
import "./chunk-CFDBG7KE.js";
import "./chunk-TZML3KS7.js";
import {
  memoryTree
} from "./chunk-WXTQDPUM.js";
import "./chunk-WNMUNWV4.js";
import "./chunk-ECQ5ZF5K.js";
import "./chunk-NS5LD6OE.js";
import {
  plural,
  splitLines
} from "./chunk-A23WIAKZ.js";
import "./chunk-TZZ4RD2W.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  InquestError,
  hasCode,
  messageOf
} from "./chunk-Y5X67PHX.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-KPOE4I3O.js";

// src/shell/cli/eval/reviewbench.ts
import { randomUUID } from "node:crypto";
import { dirname } from "node:path";

// src/core/eval/reviewbench.ts
var pullSchema = external_exports.object({
  repo: external_exports.string().min(1),
  pr_number: external_exports.coerce.number().int().min(1),
  title: external_exports.string().nullish(),
  body: external_exports.string().nullish()
});
function parsePull(text) {
  try {
    return pullSchema.parse(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof external_exports.ZodError ? problemsOf(error).join("; ") : messageOf(error);
    throw new InquestError(
      "INPUT_UNREADABLE",
      `RB_PR_JSON does not describe a pull request (${cause}).`,
      "It names a JSON file with repo and pr_number, and optionally title and body."
    );
  }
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

// src/shell/cli/eval/reviewbench.ts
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
async function reviewBenchCommand(repo, given) {
  const [base, head, agent, out] = [variable("RB_BASE"), variable("RB_HEAD"), variable("RB_AGENT"), variable("RB_OUT")];
  const pull = parsePull(await readInput(variable("RB_PR_JSON")));
  const options = resolveOptions({ store: "none", sandbox: "none" }, given);
  const llm = modelFor(options);
  if (!llm) throw new InquestError("API_KEY_MISSING", "INQUEST_API_KEY is not set.", "Pass it to the container.");
  await createFolder(dirname(out));
  const redactor = redactorFor(given);
  const progress = progressWith(redactor);
  const signal = interruption();
  const source = await openChange(repo, base, head, progress, signal);
  try {
    const { change } = source.pr;
    const pr = {
      ...source.pr,
      change: { ...change, title: pull.title ?? change.title, body: pull.body ?? change.body }
    };
    const subject = { source: source.kind, repository: pull.repo, pullNumber: pull.pr_number };
    const report = await withPorts(
      { ...source, pr },
      { options, redactor, llm, progress, signal },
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
