import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openStore
} from "./chunk-EAIBB2Q7.js";
import "./chunk-S5YNFKJE.js";
import {
  locateStore
} from "./chunk-NLVLK6PL.js";
import {
  terminalOptions
} from "./chunk-QILN3JSB.js";
import {
  totalTokensOf
} from "./chunk-FA7K2ABX.js";
import {
  renderTerminal,
  wrap
} from "./chunk-PRMHDZHK.js";
import {
  DECISIONS,
  DROP_CAUSES,
  VOTE_NAMES,
  commandOf,
  costOf,
  durationOf,
  placeOf,
  runFactsOf
} from "./chunk-QZNLGEBX.js";
import {
  oneLine,
  printableJson,
  resolveOptions,
  safeLogLine
} from "./chunk-7AE4XUSY.js";
import {
  allFindings
} from "./chunk-SDP7MEDF.js";
import "./chunk-ECQ5ZF5K.js";
import "./chunk-NS5LD6OE.js";
import {
  clip,
  plural,
  splitLines,
  whole
} from "./chunk-A23WIAKZ.js";
import "./chunk-TZZ4RD2W.js";
import "./chunk-EAV2GHV6.js";
import {
  InquestError
} from "./chunk-Y5X67PHX.js";
import "./chunk-KPOE4I3O.js";

// src/shell/cli/audit/run.ts
import { existsSync } from "node:fs";

// src/shell/cli/audit/table.ts
function table(rows, columns) {
  const padded = columns.map(({ heading, cell, align }) => {
    const cells = [heading, ...rows.map((row) => safeLogLine(cell(row)))];
    const width = cells.reduce((widest, text) => Math.max(widest, text.length), 0);
    return cells.map((text) => align === "right" ? text.padStart(width) : text.padEnd(width));
  });
  return Array.from(
    { length: rows.length + 1 },
    (_, line) => padded.map((cells) => cells[line]).join("  ").trimEnd()
  );
}
function counted(heading, count) {
  return { heading, cell: (row) => count(row)?.toLocaleString("en-US") ?? "-", align: "right" };
}
function printable(lines) {
  return lines.map((line) => `${safeLogLine(line)}
`).join("");
}

// src/shell/cli/audit/lists.ts
var ID_CHARS = 8;
var TITLE_CHARS = 40;
function nameOf({ repository, pullNumber, shard }) {
  return `${repository}${pullNumber === null ? "" : `#${pullNumber}`}${shard === null ? "" : ` (shard ${shard})`}`;
}
function historyText(entries) {
  if (entries.length === 0) return "No stored reviews.\n";
  return printable(
    table(entries, [
      { heading: "Id", cell: ({ taskId }) => taskId.slice(0, ID_CHARS) },
      { heading: "Started (UTC)", cell: ({ startedAt }) => startedAt.slice(0, 16).replace("T", " ") },
      { heading: "Status", cell: ({ status }) => status },
      counted("Findings", ({ findings }) => findings),
      counted("Dropped", ({ dropped }) => dropped),
      { heading: "Cost", cell: ({ costUsd }) => costOf(costUsd), align: "right" },
      { heading: "Repository", cell: nameOf },
      { heading: "Title", cell: ({ title }) => clip(oneLine(title), TITLE_CHARS) }
    ])
  );
}
function statsText(rows, since) {
  const period = `since ${since.slice(0, 10)}`;
  if (rows.length === 0) return `No stored reviews ${period}.
`;
  const total = (key) => rows.reduce((sum, row) => sum + row[key], 0);
  const unpriced = total("unpricedReviews");
  return printable([
    ...table(rows, [
      { heading: "Repository", cell: ({ repository }) => repository },
      { heading: "Week of", cell: ({ week }) => week },
      counted("Reviews", ({ reviews }) => reviews),
      counted("Findings", ({ findings }) => findings),
      counted("Warnings", ({ warnings }) => warnings),
      counted("Dropped", ({ dropped }) => dropped),
      {
        heading: "Drop rate",
        cell: ({ dropRate }) => dropRate === null ? "-" : `${Math.round(dropRate * 100)}%`,
        align: "right"
      },
      counted("Tokens", ({ totalTokens }) => totalTokens),
      { heading: "Cost", cell: (row) => `${costOf(row.costUsd)}${row.unpricedReviews > 0 ? "+" : ""}`, align: "right" }
    ]),
    "",
    `${plural(total("reviews"), "review")} ${period}: ${plural(total("findings"), "finding")}, ${costOf(total("costUsd"))}.`,
    ...unpriced > 0 ? [`+ The cost leaves out ${plural(unpriced, "review")} by a model whose price is unknown.`] : []
  ]);
}

// src/shell/cli/audit/record.ts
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
  const examined = [...allFindings(report), ...report.warnings].filter(({ votes }) => votes.length > 0);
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
function recordText(record, options) {
  const { report, calls } = record;
  return [
    printable(facts(record)),
    report ? `
${renderTerminal(report, options)}${printable(workings(report, options.width - 2))}` : "",
    printable(section("Model calls (--call N prints one in full)", callLines(calls)))
  ].join("");
}
function callText(call) {
  const spent = [durationOf(call.durationMs), plural(totalTokensOf(call.usage), "token"), costOf(call.costUsd)];
  return printable([
    `Call ${call.sequence}: ${call.stage}, ${call.label}`,
    [call.model, call.startedAt, ...spent, call.outcome].join(" \xB7 "),
    ...section("Sent, without what earlier calls had sent", splitLines(call.request)),
    ...section("Received", splitLines(call.response))
  ]);
}

// src/shell/cli/audit/run.ts
var DAY_MS = 864e5;
function numberOf(flag, typed, min, max) {
  const parsed = whole(min, max).safeParse(typed);
  if (parsed.success) return parsed.data;
  throw new InquestError("OPTION_INVALID", `${flag} is "${typed ?? ""}".`, `Use a whole number from ${min} to ${max}.`);
}
async function ask({ store, database_url }, question) {
  const location = locateStore(resolveOptions({ store, database_url }));
  if (!location) throw new InquestError("OPTION_INVALID", "store is none.", "Name a store with --store.");
  if (location.kind === "sqlite" && !location.isDefault && !existsSync(location.path)) {
    throw new InquestError("INPUT_UNREADABLE", `there is no store at ${location.path}.`, "Check --store.");
  }
  const opened = await openStore(location);
  try {
    return await question(opened);
  } finally {
    await opened.close();
  }
}
async function history(flags, given) {
  const limit = numberOf("--limit", flags.limit, 1, 1e6);
  const pullNumber = flags.pr === void 0 ? void 0 : numberOf("--pr", flags.pr.replace(/^#/, ""), 1, 2 ** 31);
  const entries = await ask(given, (store) => store.history({ repository: flags.repository, pullNumber }, limit));
  return flags.format === "json" ? printableJson(entries) : historyText(entries);
}
async function show({ id = "", call, format }, given) {
  const prefix = id.trim();
  if (prefix === "") throw new InquestError("OPTION_INVALID", "the id is empty.", "See `inquest history`.");
  const sequence = call === void 0 ? void 0 : numberOf("--call", call, 1, 2 ** 31);
  const record = await ask(given, (store) => store.show(prefix));
  if (sequence === void 0) return format === "json" ? printableJson(record) : recordText(record, terminalOptions());
  const found = record.calls.find((each) => each.sequence === sequence);
  if (found) return format === "json" ? printableJson(found) : callText(found);
  throw new InquestError(
    "OPTION_INVALID",
    `the review has no call ${sequence}.`,
    "Leave out --call to list its calls."
  );
}
async function stats(flags, given) {
  const weeks = numberOf("--weeks", flags.weeks, 1, 2e3);
  const today = new Date((/* @__PURE__ */ new Date()).setUTCHours(0, 0, 0, 0));
  const daysSinceMonday = (today.getUTCDay() + 6) % 7;
  const since = new Date(today.getTime() - (daysSinceMonday + 7 * (weeks - 1)) * DAY_MS).toISOString();
  const rows = await ask(given, (store) => store.stats({ repository: flags.repository }, since));
  return flags.format === "json" ? printableJson(rows) : statsText(rows, since);
}
async function prune({ olderThan, dryRun = false, format }, given) {
  const days = numberOf("--older-than", olderThan?.replace(/(?<=\d) ?d(ays?)?$/i, ""), 0, 1e4);
  const before = new Date(Date.now() - days * DAY_MS).toISOString();
  const pruned = await ask(given, (store) => store.prune(before, dryRun));
  if (format === "json") return printableJson({ ...pruned, before, dryRun });
  const what = `${plural(pruned.tasks, "review")} and ${plural(pruned.cacheEntries, "cache entry", "cache entries")}`;
  return `${dryRun ? "Would delete" : "Deleted"} ${what} older than ${plural(days, "day")}.
`;
}
export {
  history,
  prune,
  show,
  stats
};
