import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  counted,
  printable,
  table
} from "./chunk-K3RIUYKI.js";
import {
  MAX_WIDTH,
  renderTerminal,
  wrap
} from "./chunk-YKQUFZOJ.js";
import {
  DECISIONS,
  DROP_CAUSES,
  VOTE_NAMES,
  costOf,
  placeOf,
  runFactsOf
} from "./chunk-52NLPURW.js";
import {
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import {
  allFindings,
  asides,
  commandOf
} from "./chunk-RTKR4MFQ.js";
import {
  totalTokensOf
} from "./chunk-FWZ2ZK32.js";
import {
  oneLine
} from "./chunk-ZHWHMGGP.js";
import {
  clip,
  durationOf,
  plural,
  splitLines
} from "./chunk-GO6VYOLI.js";

// src/core/render/audit.ts
var ID_CHARS = 8;
var TITLE_CHARS = 40;
function nameOf({ repository, pullNumber, shard }) {
  return `${repository}${pullNumber === null ? "" : `#${pullNumber}`}${shard === null ? "" : ` (shard ${shard})`}`;
}
function renderHistory(entries) {
  if (entries.length === 0) return "No stored reviews.\n";
  return printable(
    table(entries, [
      { heading: "Id", cell: ({ taskId }) => taskId.slice(0, ID_CHARS) },
      { heading: "Started (UTC)", cell: ({ startedAt }) => startedAt.slice(0, 16).replace("T", " ") },
      { heading: "Status", cell: ({ status }) => status },
      { heading: "Gate", cell: ({ gate }) => gate ?? "-" },
      counted("Open", ({ openFindings }) => openFindings),
      counted("New", ({ findings }) => findings),
      counted("Dropped", ({ dropped }) => dropped),
      { heading: "Cost", cell: ({ costUsd }) => costOf(costUsd), align: "right" },
      { heading: "Repository", cell: nameOf },
      { heading: "Title", cell: ({ title }) => clip(oneLine(title), TITLE_CHARS) }
    ])
  );
}
var SPENT = [
  { heading: "Time", cell: ({ durationMs }) => durationOf(durationMs), align: "right" },
  counted("Tokens", ({ totalTokens }) => totalTokens),
  { heading: "Cost", cell: ({ costUsd }) => costOf(costUsd), align: "right" }
];
function section(heading, lines) {
  return lines.length === 0 ? [] : ["", heading, ...lines.map((line) => `  ${line}`.trimEnd())];
}
function changedOptions(options) {
  const defaults = resolveOptions({});
  return Object.entries(options).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name])).map(([name, value]) => `${name}=${JSON.stringify(value)}`).sort().join(" ");
}
function facts({ task, input: { subject, setup, options }, parts }) {
  const commits = [subject.baseSha, subject.headSha].flatMap((sha) => sha?.slice(0, 12) ?? []).join("..");
  const values = {
    Review: task.taskId,
    Status: task.gate === null ? task.status : `${task.status}, gate ${task.gate}`,
    Error: task.error,
    Of: [nameOf(task), subject.source, commits].filter(Boolean).join(" \xB7 "),
    Started: task.durationMs === null ? task.startedAt : `${task.startedAt}, took ${durationOf(task.durationMs)}`,
    Spent: `${plural(task.totalTokens, "token")}, ${costOf(task.costUsd)}`,
    "Made by": `Inquest ${setup.version} \xB7 ${setup.model ?? "no model"} \xB7 profile ${setup.profile}`,
    Options: options && changedOptions(options),
    "Part of": task.mergedInto,
    Parts: parts.join(", ")
  };
  return Object.entries(values).flatMap(([label, value]) => value ? `${label.padEnd(8)} ${value}` : []);
}
function voteLines(votes, width) {
  return votes.flatMap((vote) => {
    const proof = vote.evidence === void 0 ? "" : ` [${placeOf(vote)}: ${vote.evidence}]`;
    return wrap(oneLine(`- ${VOTE_NAMES[vote.outcome]} (${vote.lens}): ${vote.reason}${proof}`), width, "  ");
  });
}
function workings(report, width) {
  const prose = (text) => wrap(oneLine(text), width);
  const examined = [...allFindings(report), ...asides(report)].filter(({ votes }) => votes.length > 0);
  const stages = table(report.usage.stages, [
    { heading: "Stage", cell: ({ stage }) => stage },
    counted("Calls", ({ calls }) => calls),
    ...SPENT
  ]);
  return [
    ...section(
      "Votes",
      examined.flatMap((finding) => [
        ...prose(`${placeOf(finding)} ${finding.title}`),
        ...voteLines(finding.votes, width)
      ])
    ),
    ...section(
      "Dropped",
      report.dropped.flatMap((drop) => [
        ...prose(`${DROP_CAUSES[drop.cause]}: ${placeOf(drop)} ${drop.title}`),
        // A refutation's reason is that of its first vote.
        ...drop.cause === "refuted" ? [] : wrap(oneLine(drop.reason), width, "  "),
        ...voteLines(drop.finding?.votes ?? [], width)
      ])
    ),
    ...section(
      "Filter decisions",
      report.filterDecisions.flatMap(
        (it) => prose(`${DECISIONS[it.decision]}: ${commandOf(it)} (${it.rule}: ${it.reason})`)
      )
    ),
    ...section(
      "Sandbox output",
      report.sandboxRuns.flatMap((run) => [
        `${commandOf(run)}: ${runFactsOf(run).join(", ")}`,
        ...splitLines(run.output).map((line) => `  \u2502 ${line}`)
      ])
    ),
    ...section("Stages", report.usage.stages.length === 0 ? [] : stages)
  ];
}
function callLines(calls) {
  if (calls.length === 0) return [];
  return table(
    calls.map((call) => ({ ...call, totalTokens: totalTokensOf(call.usage) })),
    [
      counted("Call", ({ sequence }) => sequence),
      { heading: "Stage", cell: ({ stage }) => stage },
      { heading: "Outcome", cell: ({ outcome }) => outcome },
      ...SPENT,
      { heading: "About", cell: ({ label }) => oneLine(label) }
    ]
  );
}
function renderAuditRecord(record, options) {
  const { report, calls } = record;
  return [
    printable(facts(record)),
    report ? `
${renderTerminal(report, options)}${printable(workings(report, Math.min(options.width, MAX_WIDTH) - 2))}` : "",
    printable(section("Model calls (--call N prints one in full)", callLines(calls)))
  ].join("");
}
function renderModelCall(call) {
  const spent = [durationOf(call.durationMs), plural(totalTokensOf(call.usage), "token"), costOf(call.costUsd)];
  return printable([
    `Call ${call.sequence}: ${call.stage}, ${call.label}`,
    [call.model, call.startedAt, ...spent, call.outcome].join(" \xB7 "),
    ...section("Sent, without what earlier calls had sent", splitLines(call.request)),
    ...section("Received", splitLines(call.response))
  ]);
}

export {
  renderHistory,
  renderAuditRecord,
  renderModelCall
};
