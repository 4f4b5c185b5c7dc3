import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createFolder,
  replaceFile
} from "./chunk-GQCD4WN3.js";
import {
  openSource
} from "./chunk-TE5JOSTA.js";
import {
  readInput,
  wire
} from "./chunk-BFSI7POU.js";
import {
  EXIT,
  progressWith
} from "./chunk-AC4F22KX.js";
import "./chunk-MD7FKQ4J.js";
import {
  withReviewPorts
} from "./chunk-ZMBRQXYP.js";
import {
  problemsOf,
  review
} from "./chunk-DIBUQNOF.js";
import "./chunk-CD2HA2AP.js";
import "./chunk-FD4M6LQN.js";
import "./chunk-WZJCZGVG.js";
import "./chunk-E22SXSGM.js";
import "./chunk-K2XA73ZH.js";
import "./chunk-YRKGOCAQ.js";
import "./chunk-4JVGHA6C.js";
import "./chunk-22EXZH74.js";
import "./chunk-NXMNK3A5.js";
import "./chunk-UOGCWLID.js";
import "./chunk-NHSFC3NK.js";
import "./chunk-7YNT7EON.js";
import {
  partsOf,
  rankedFindings
} from "./chunk-X5C6MWJV.js";
import "./chunk-AQPY4BVD.js";
import {
  resolveOptions
} from "./chunk-RD77IDDU.js";
import "./chunk-5ODMOBAG.js";
import "./chunk-XJXP353P.js";
import {
  printableJson
} from "./chunk-37HK5UR2.js";
import "./chunk-BGDODUZO.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-O6NDWXL6.js";
import "./chunk-6QD7ZLWF.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-YE3JNFKI.js";
import "./chunk-4VP4KRV4.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-TLZ4WEPL.js";
import "./chunk-T7LSHUAO.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-7XSHQW7B.js";
import {
  memoryTree
} from "./chunk-WJNURNEE.js";
import "./chunk-UWPHDVV7.js";
import "./chunk-KDRNHHRD.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-LBT4RCLV.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-S5JNXVCN.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-F7J4VORT.js";
import "./chunk-U7FZLZB7.js";
import {
  plural,
  splitLines
} from "./chunk-X3CNSCJY.js";
import "./chunk-YB3I36NN.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError,
  hasCode,
  messageOf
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
