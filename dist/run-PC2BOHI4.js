import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createFolder,
  replaceFile
} from "./chunk-3KQSWNCI.js";
import {
  SCRIPTED_OPTIONS,
  scriptedModel,
  simulatedSandbox
} from "./chunk-2N6PDJJP.js";
import {
  fixtureNames,
  loadFixture,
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
  ARMS,
  ARM_OPTIONS
} from "./chunk-4LP3UK7E.js";
import {
  EXIT,
  interruption,
  progressWith,
  terminalOptions
} from "./chunk-QILN3JSB.js";
import {
  redactorFor
} from "./chunk-TUERFQVM.js";
import {
  brief,
  failureAmong,
  hasModel,
  prepare,
  review,
  verifyFindings
} from "./chunk-HVMGOJKW.js";
import {
  submitReview
} from "./chunk-2YYM66DO.js";
import {
  placeOf as placeOf2
} from "./chunk-E77UCNIW.js";
import {
  loadPrompts,
  untrusted
} from "./chunk-PSKKZZXF.js";
import {
  Gateway,
  problemsOf,
  runStage,
  specOf,
  submissionOf
} from "./chunk-TZ3KFES2.js";
import "./chunk-LMVHHMWX.js";
import "./chunk-62FVVLDV.js";
import "./chunk-27HPADPR.js";
import {
  sumUsage
} from "./chunk-FA7K2ABX.js";
import "./chunk-7LXAKAU6.js";
import {
  VERSION
} from "./chunk-AQOEEYGQ.js";
import {
  wrap
} from "./chunk-PRMHDZHK.js";
import {
  placeOf
} from "./chunk-QZNLGEBX.js";
import "./chunk-QMTAWM2Z.js";
import {
  oneLine,
  printableJson,
  resolveOptions,
  safeInline,
  safeLogLine
} from "./chunk-7AE4XUSY.js";
import {
  openFindings,
  reportSchema,
  usageSchema
} from "./chunk-SDP7MEDF.js";
import "./chunk-UOMG64YR.js";
import {
  bundledTree
} from "./chunk-5MAXREOB.js";
import {
  bundledFiles
} from "./chunk-FP3VTUO7.js";
import "./chunk-WYJZIQ5F.js";
import "./chunk-CFDBG7KE.js";
import {
  ModelError
} from "./chunk-TZML3KS7.js";
import {
  lineOn
} from "./chunk-WXTQDPUM.js";
import {
  pLimit
} from "./chunk-WNMUNWV4.js";
import {
  digest
} from "./chunk-ECQ5ZF5K.js";
import {
  limitsOf,
  modelsOf,
  shortOutputTokens
} from "./chunk-NS5LD6OE.js";
import {
  clip,
  nearest,
  plural,
  require_picomatch,
  whole
} from "./chunk-A23WIAKZ.js";
import {
  claimOf,
  topicOf,
  voteSchema
} from "./chunk-TZZ4RD2W.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  InquestError,
  hasCode,
  messageOf,
  toInquestError
} from "./chunk-Y5X67PHX.js";
import "./chunk-E5DJ2BHM.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/shell/cli/eval/run.ts
import { setMaxListeners } from "node:events";
import { join as join4 } from "node:path";

// src/adapters/eval/json-folder.ts
import { readFile } from "node:fs/promises";
import { join } from "node:path";
function jsonFolder(dir, schema) {
  return {
    async get(name) {
      const path = join(dir, `${name}.json`);
      try {
        return schema.parse(JSON.parse(new TextDecoder().decode(await readFile(path))));
      } catch (error) {
        if (error.code === "ENOENT") return void 0;
        throw new InquestError(
          "RESULT_INVALID",
          `${path} is unreadable, damaged or from a newer version.`,
          "Delete it to have it made again, or use another folder."
        );
      }
    },
    put: (name, value) => replaceFile(join(dir, `${name}.json`), `${JSON.stringify(value, null, 1)}
`)
  };
}

// src/core/eval/interval.ts
var Z = 1.959963984540054;
function sum(items, amount) {
  return items.reduce((running, item) => running + amount(item), 0);
}
function wilson(value, size) {
  const spread = Z ** 2 / size;
  const middle = (value + spread / 2) / (1 + spread);
  const half = Math.sqrt(spread * value * (1 - value) + spread ** 2 / 4) / (1 + spread);
  return { value, low: value === 0 ? 0 : middle - half, high: value === 1 ? 1 : middle + half };
}
function rateOf(shares) {
  const cases = shares.filter((share) => share.total > 0);
  const count = sum(cases, (share) => share.count);
  const total = sum(cases, (share) => share.total);
  if (total === 0) return { count, total, estimate: null };
  const value = count / total;
  const independent = total * value * (1 - value);
  const squares = sum(cases, (share) => (share.count - value * share.total) ** 2);
  const effect = cases.length > 1 && independent > 0 ? squares * cases.length / (cases.length - 1) / independent : 1;
  return { count, total, estimate: wilson(value, total / Math.max(1, effect)) };
}
function f1Of(cases) {
  const { estimate } = rateOf(
    cases.map(({ matched, labels, findings }) => ({ count: matched, total: labels + findings - matched }))
  );
  const f1 = (share) => 2 * share / (1 + share);
  return estimate && { value: f1(estimate.value), low: f1(estimate.low), high: f1(estimate.high) };
}

// src/core/eval/case.ts
var CONTEXTS = ["diff", "file", "repository"];

// src/core/eval/score.ts
function by(keys, value) {
  return Object.fromEntries(keys.map((key) => [key, value(key)]));
}
function categoriesOf(items) {
  return [...new Set(items.map(({ category }) => category))].sort();
}
function contextsOf(labels) {
  return CONTEXTS.filter((context) => labels.some((label) => label.context === context));
}
function scoresOf(cases) {
  const labelsOf = ({ matched, missed }) => [...matched, ...missed].map(({ label }) => label);
  const findingsOf = ({ matched, unmatched }) => [...matched, ...unmatched].map(({ finding }) => finding);
  const recall = (counts) => rateOf(
    cases.map((each) => ({
      count: each.matched.filter(({ label }) => counts(label)).length,
      total: labelsOf(each).filter(counts).length
    }))
  );
  const precision = (counts) => rateOf(
    cases.map((each) => ({
      count: each.matched.filter(({ finding }) => counts(finding)).length,
      total: findingsOf(each).filter(counts).length
    }))
  );
  const labels = cases.flatMap(labelsOf);
  return {
    precision: precision(() => true),
    recall: recall(() => true),
    f1: f1Of(
      cases.map((each) => ({
        matched: each.matched.length,
        labels: labelsOf(each).length,
        findings: findingsOf(each).length
      }))
    ),
    cleanCases: rateOf(
      cases.filter((each) => labelsOf(each).length === 0).map(({ status, unmatched }) => ({ count: Number(status === "complete" && unmatched.length === 0), total: 1 }))
    ),
    recallByCategory: by(categoriesOf(labels), (key) => recall(({ category }) => category === key)),
    recallByContext: by(contextsOf(labels), (key) => recall(({ context }) => context === key)),
    precisionByCategory: by(
      categoriesOf(cases.flatMap(findingsOf)),
      (key) => precision(({ category }) => category === key)
    )
  };
}
function gainOf(cases, against, before) {
  const both = cases.flatMap((now) => {
    const then = before.find(({ id }) => id === now.id);
    return now.status === "complete" && then?.status === "complete" ? { now, then } : [];
  });
  const only = (a, b) => a.matched.filter(({ number }) => !b.matched.some((other) => other.number === number)).length;
  return {
    against,
    cases: both.length,
    labelsGained: sum(both, ({ now, then }) => only(now, then)),
    labelsLost: sum(both, ({ now, then }) => only(then, now)),
    unmatchedChange: sum(both, ({ now, then }) => now.unmatched.length - then.unmatched.length)
  };
}
function verifierScoresOf(cases) {
  const rates = (counts) => {
    const rate2 = (accepted, right) => rateOf(
      cases.map(({ comments: comments2 }) => {
        const decided = comments2.filter(
          (each) => each.accepted === accepted && each.outcome !== "undecided" && counts(each.label)
        );
        return { count: decided.filter(({ outcome }) => outcome === right).length, total: decided.length };
      })
    );
    return { acceptedKept: rate2(true, "kept"), rejectedRefuted: rate2(false, "refuted") };
  };
  const comments = cases.flatMap((each) => each.comments);
  const labels = comments.map(({ label }) => label);
  return {
    ...rates(() => true),
    undecided: comments.filter(({ outcome }) => outcome === "undecided").length,
    byCategory: by(categoriesOf(labels), (key) => rates(({ category }) => category === key)),
    byContext: by(contextsOf(labels), (key) => rates(({ context }) => context === key))
  };
}

// src/core/eval/evaluation.ts
function effortOf(cases) {
  return {
    usage: sumUsage(cases.flatMap(({ usage }) => usage.stages)),
    modelMs: sum(cases, ({ modelMs }) => modelMs),
    elapsedMs: sum(cases, ({ elapsedMs }) => elapsedMs)
  };
}
function evaluationOf(method, results) {
  const scored = method.answers !== "scripted";
  const arms = [];
  for (const arm of new Set(results.flatMap(({ reviews }) => [...reviews.keys()]))) {
    const cases = results.flatMap(({ reviews }) => reviews.get(arm) ?? []);
    const before = arms.at(-1);
    const gain = scored && before ? gainOf(cases, before.arm, before.cases) : null;
    arms.push({ arm, scores: scored ? scoresOf(cases) : null, gain, ...effortOf(cases), cases });
  }
  const examined = results.flatMap(({ verifier }) => verifier ?? []);
  const runs = [...arms.flatMap(({ cases }) => cases), ...examined];
  return {
    evaluationVersion: 1,
    version: VERSION,
    status: runs.every(({ status }) => status === "complete") ? "complete" : "incomplete",
    method,
    cases: results.map(({ id }) => id),
    arms,
    verifier: examined.length > 0 ? { scores: scored ? verifierScoresOf(examined) : null, ...effortOf(examined), cases: examined } : null,
    judgeUsage: method.judgeModel === null ? null : sumUsage(results.flatMap(({ judging }) => judging))
  };
}

// src/core/eval/recording.ts
var turnSchema = external_exports.object({
  stop: external_exports.enum(["complete", "cut_off", "refused"]),
  stopDetail: external_exports.string().optional(),
  text: external_exports.string(),
  toolCalls: external_exports.array(
    external_exports.object({ id: external_exports.string(), name: external_exports.string(), input: external_exports.unknown() }).transform(({ id, name, input }) => ({ id, name, input }))
  ),
  usage: external_exports.object({
    inputTokens: external_exports.number(),
    cacheReadTokens: external_exports.number(),
    cacheWriteTokens: external_exports.number(),
    outputTokens: external_exports.number()
  }).optional(),
  replay: external_exports.unknown()
});
var exchangeSchema = external_exports.object({
  recordingVersion: external_exports.literal(1),
  model: external_exports.string(),
  maxOutputTokens: external_exports.number(),
  durationMs: external_exports.number(),
  /** Of the failures only this one is kept: it would come again, and the pipeline's next steps depend on it. */
  answer: external_exports.union([turnSchema, external_exports.object({ tooLong: external_exports.object({ problem: external_exports.string(), fix: external_exports.string() }) })])
});
function memoryRecording() {
  const exchanges = /* @__PURE__ */ new Map();
  return {
    get: (key) => Promise.resolve(structuredClone(exchanges.get(key))),
    put: (key, exchange) => Promise.resolve(void exchanges.set(key, structuredClone(exchange)))
  };
}
var RecordedModel = class {
  constructor(recording, live, options) {
    this.recording = recording;
    this.live = live;
    this.options = options;
  }
  recording;
  live;
  options;
  modelMs = 0;
  /** The pipeline survives a failed call, so this is the only sure sign of one. */
  failures = [];
  asked = /* @__PURE__ */ new Map();
  async complete(request) {
    const { answer, durationMs } = await this.exchange(request).catch((error) => {
      this.failures.push(error);
      throw error;
    });
    this.modelMs += durationMs;
    if (!("tooLong" in answer)) return answer;
    throw new ModelError("MODEL_PROMPT_TOO_LONG", answer.tooLong.problem, answer.tooLong.fix, false);
  }
  /** A request that a review repeats, as a fourth refuter does, is a new draw and has its own answer. */
  keyOf({ model, system, tools, messages }) {
    const said = messages.map(
      (message) => message.role === "user" ? message.content.map(({ text: text2 }) => text2) : [message.turn.text, message.turn.toolCalls.map(({ id, name, input }) => [id, name, input])]
    );
    const question = digest(this.options.provider, this.options.effort, model, system, tools, said);
    const times = (this.asked.get(question) ?? 0) + 1;
    this.asked.set(question, times);
    return `${question}-${times}`;
  }
  async exchange(request) {
    const { model, maxOutputTokens } = request;
    const key = this.keyOf(request);
    const known = await this.recording.get(key);
    const cramped = known && "stop" in known.answer && known.answer.stop === "cut_off";
    if (known && !(this.live && cramped && known.maxOutputTokens < maxOutputTokens)) return known;
    if (!this.live) {
      throw new InquestError(
        "REPLAY_MISSING",
        `the recording holds no answer of ${model} to a request.`,
        "Use the provider, model, options and version that made it, or add what it lacks with --record."
      );
    }
    const startedAt = Date.now();
    const answer = await this.live.complete(request).catch((error) => {
      if (hasCode(error, "MODEL_PROMPT_TOO_LONG")) return { tooLong: { problem: error.problem, fix: error.fix } };
      throw error;
    });
    const exchange = {
      recordingVersion: 1,
      model,
      maxOutputTokens,
      durationMs: Date.now() - startedAt,
      answer
    };
    await this.recording.put(key, exchange);
    return exchange;
  }
};

// src/core/eval/select.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function choose(names, typed, noun) {
  const patterns = typed.flatMap((list) => list.split(/[,\s]+/)).filter(Boolean);
  if (patterns.length === 0) throw new InquestError("OPTION_INVALID", `no ${noun} is named.`, `Name one, or all.`);
  const chosen = patterns.flatMap((pattern) => {
    const matches = (0, import_picomatch.default)(pattern.toLowerCase() === "all" ? "**" : pattern, { nocase: true });
    const found = names.filter(
      (name) => [name, name.replace(/#.*/, "")].some((form) => matches(form) || matches(form.replace(/.*\//, "")))
    );
    if (found.length > 0) return found;
    throw new InquestError(
      "OPTION_INVALID",
      `there is no ${noun} "${pattern}".`,
      `Did you mean ${nearest(pattern, names)}?`
    );
  });
  return names.filter((name) => chosen.includes(name));
}

// src/core/eval/view/blocks.ts
function terminalLines(block, width) {
  const lines = (text2, indent) => wrap(safeLogLine(oneLine(text2)), width, indent);
  switch (block.kind) {
    case "heading":
      return [safeLogLine(block.text), "=".repeat(Math.min(block.text.length, width))];
    case "subheading":
      return [safeLogLine(block.text), "-".repeat(Math.min(block.text.length, width))];
    case "text":
      return lines(block.text, "");
    case "list":
      return block.items.flatMap(({ text: text2, details }) => [
        ...lines(`- ${text2}`, ""),
        ...details.flatMap((detail) => lines(detail, "    "))
      ]);
    case "table": {
      const rows = block.rows.map((row) => row.map(safeLogLine));
      const widthOf = (column) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
      return rows.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))).join("  "));
    }
  }
}
function markdownLines(block) {
  switch (block.kind) {
    case "heading":
      return [`## ${safeInline(block.text)}`];
    case "subheading":
      return [`### ${safeInline(block.text)}`];
    case "text":
      return [safeInline(block.text)];
    case "list":
      return block.items.flatMap(({ text: text2, details }) => [
        `- ${safeInline(text2)}`,
        ...details.map((detail) => `  - ${safeInline(detail)}`)
      ]);
    case "table": {
      const [headings = [], ...rows] = block.rows.map(
        (row) => row.map((cell) => safeInline(cell.replaceAll("|", "\xA6")))
      );
      return [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
    }
  }
}
function layOut(blocks, format, width) {
  const linesOf = (block) => format === "markdown" ? markdownLines(block) : terminalLines(block, width).map((line2) => line2.trimEnd());
  return `${blocks.map((block) => linesOf(block).join("\n")).join("\n\n")}
`;
}

// src/core/eval/view/details.ts
var MAX_NOTE_CHARS = 400;
function at(location) {
  return `${placeOf(location)}${location.side === "base" ? " (removed)" : ""}`;
}
function short(text2) {
  return clip(oneLine(text2), MAX_NOTE_CHARS);
}
function labelText(label) {
  return `${at(label)} (${[label.category, label.context].filter(Boolean).join(", ")}): ${short(label.note)}`;
}
function findingText(finding) {
  return `${at(finding)} (${finding.category}, ${finding.source}): ${finding.title}`;
}
function reviewItems({ matched, missed, unmatched, withheld }) {
  return [
    ...matched.map(({ label, finding, reason }) => ({
      text: `Matched ${labelText(label)}`,
      details: [`Found ${findingText(finding)}`, reason && `Judge: ${reason}`]
    })),
    ...missed.map(({ label, unread }) => ({
      text: `Missed ${labelText(label)}`,
      details: [unread && `The file was not reviewed: ${unread}`]
    })),
    ...unmatched.map(({ finding, rejectedNearby, reason }) => ({
      text: `Unmatched ${findingText(finding)}`,
      details: [
        short(finding.claim),
        reason && `Judge: ${reason}`,
        ...rejectedNearby.map((label) => `Near the rejected ${labelText(label)}`)
      ]
    })),
    ...withheld.map(({ cause, reason, title, file, line: line2, missedNearby }) => ({
      text: `Withheld (${cause.replace("_", " ")}) ${placeOf({ file, line: line2 })}: ${title}`,
      details: [short(reason), ...missedNearby.map((label) => `Near the missed ${labelText(label)}`)]
    }))
  ];
}
function verifierItems({ comments }) {
  return comments.map(({ label, accepted, outcome, reason }) => ({
    text: `${accepted ? "Accepted" : "Rejected"} and ${outcome} ${labelText(label)}`,
    details: [short(reason)]
  }));
}
function caseBlocks(arm, { id, status }, items) {
  const listed = items.map(({ text: text2, details }) => ({ text: text2, details: details.flatMap((line2) => line2 || []) }));
  return [
    { kind: "subheading", text: `${id}, ${arm}${status === "complete" ? "" : `: ${status}`}` },
    listed.length > 0 ? { kind: "list", items: listed } : { kind: "text", text: "No label and no finding." }
  ];
}
function detailsOf({ cases, arms, verifier }) {
  return [
    { kind: "heading", text: "Cases" },
    ...cases.flatMap((id) => {
      const own = (runs = []) => runs.filter((run) => run.id === id);
      return [
        ...arms.flatMap(({ arm, cases: runs }) => own(runs).flatMap((run) => caseBlocks(arm, run, reviewItems(run)))),
        ...own(verifier?.cases).flatMap((run) => caseBlocks("verifier", run, verifierItems(run)))
      ];
    })
  ];
}

// src/core/eval/view/summary.ts
var CORPORA = {
  fixtures: "Inquest's fixtures, which are model-labelled and were at hand when its rules and prompts were written",
  aacr: "a corpus in AACR-Bench's format"
};
var BREAKDOWNS = [
  ["Recall by category", "recallByCategory"],
  ["Recall by context needed", "recallByContext"],
  ["Precision by category", "precisionByCategory"]
];
function percent(estimate) {
  if (!estimate) return "n/a";
  const { value, low, high } = estimate;
  return `${(value * 100).toFixed(1)} (${Math.floor(low * 100)}\u2013${Math.ceil(high * 100)})`;
}
function rate(share) {
  return share?.estimate ? `${percent(share.estimate)} ${share.count}/${share.total}` : "n/a";
}
function dollars({ costUsd }, cases = 1) {
  return costUsd === null ? "unknown" : `$${(costUsd / cases).toFixed(4)}`;
}
function text(sentence) {
  return { kind: "text", text: sentence };
}
function table(headings, rows) {
  return rows.length > 0 ? [{ kind: "table", rows: [headings, ...rows] }] : [];
}
function methodOf({ method, cases, arms }) {
  const { model, verifyModel, endpoint, answers, lineTolerance, judgeModel } = method;
  const place = lineTolerance === 0 ? "overlapping lines" : `lines at most ${lineTolerance} apart`;
  const meaning = judgeModel === null ? "No judge compared their meaning." : `${judgeModel} then judged their meaning.`;
  return [
    `${plural(cases.length, "case")} of ${CORPORA[method.corpus]}.`,
    model === null ? "No model took part." : `Model: ${model}${endpoint === null ? "" : ` at ${endpoint}`}.`,
    verifyModel !== model && `Refuters: ${verifyModel ?? ""}.`,
    answers === "replayed" && "The answers were replayed from a recording.",
    arms.length > 0 && `Findings are matched to labels one to one, by file and ${place}. ${meaning}`,
    answers !== "scripted" && "Figures are percentages, with 95% intervals."
  ].filter(Boolean).join(" ");
}
function everyArm({ arms, verifier }) {
  return [...arms, ...verifier ? [{ arm: "verifier", ...verifier }] : []];
}
function shortfalls(evaluation) {
  const items = everyArm(evaluation).flatMap(
    ({ arm, cases }) => cases.flatMap(
      ({ id, status, problems }) => status === "complete" ? [] : { text: `${id}, ${arm}: ${status}`, details: problems.slice(0, 3) }
    )
  );
  const warning = `INCOMPLETE: ${plural(items.length, "run")} did not finish. Labels that they did not reach count as missed, and none counts as clean.`;
  return items.length > 0 ? [text(warning), { kind: "list", items }] : [];
}
function quality({ arms }) {
  const scored = arms.flatMap(({ arm, scores }) => scores ? { arm, scores } : []);
  const signed = (count) => count > 0 ? `+${count}` : String(count);
  return [
    ...table(
      ["Arm", "Precision", "Recall", "F1", "Clean cases left alone"],
      scored.map(({ arm, scores: { precision, recall, f1, cleanCases } }) => [
        arm,
        rate(precision),
        rate(recall),
        percent(f1),
        rate(cleanCases)
      ])
    ),
    ...table(
      ["Step", "Cases compared", "Labels gained", "Labels lost", "Unmatched findings"],
      arms.flatMap(({ arm, gain }) => {
        if (!gain) return [];
        const counts = [gain.cases, gain.labelsGained, gain.labelsLost].map(String);
        return [[`${gain.against} to ${arm}`, ...counts, signed(gain.unmatchedChange)]];
      })
    ),
    ...BREAKDOWNS.flatMap(([heading, field]) => {
      const columns = scored.map(({ scores }) => new Map(Object.entries(scores[field])));
      const keys = new Set(columns.flatMap((column) => [...column.keys()]));
      return table(
        [heading, ...scored.map(({ arm }) => arm)],
        [...keys].map((key) => [key, ...columns.map((column) => rate(column.get(key)))])
      );
    })
  ];
}
function verifierAlone(scores) {
  if (!scores) return [];
  const groups = [
    ["all", scores],
    ...Object.entries(scores.byCategory),
    ...Object.entries(scores.byContext).map(([key, rates]) => [`context: ${key}`, rates])
  ];
  return [
    ...table(
      ["The verifier alone", "Accepted comments kept", "Rejected comments refuted"],
      groups.map(([name, { acceptedKept, rejectedRefuted }]) => [name, rate(acceptedKept), rate(rejectedRefuted)])
    ),
    ...scores.undecided > 0 ? [text(`Undecided, and in neither figure: ${plural(scores.undecided, "comment")}.`)] : []
  ];
}
function effort(evaluation) {
  const { judgeUsage } = evaluation;
  const seconds = (ms, cases) => `${(ms / cases / 1e3).toFixed(1)} s`;
  return [
    ...table(
      ["Arm", "Complete", "Calls", "Tokens", "Cost", "Cost/case", "Model time/case", "Elapsed/case"],
      everyArm(evaluation).map(({ arm, cases, usage, modelMs, elapsedMs }) => [
        arm,
        `${cases.filter(({ status }) => status === "complete").length}/${cases.length}`,
        usage.calls.toLocaleString("en-US"),
        usage.totalTokens.toLocaleString("en-US"),
        dollars(usage),
        dollars(usage, cases.length),
        seconds(modelMs, cases.length),
        seconds(elapsedMs, cases.length)
      ])
    ),
    ...judgeUsage ? [text(`The judge, in no arm's cost: ${plural(judgeUsage.calls, "call")}, cost ${dollars(judgeUsage)}.`)] : []
  ];
}
function summaryOf(evaluation) {
  const scripted = "SCRIPTED: the answers came from the fixtures' scripts. That says nothing of quality, so nothing is scored.";
  return [
    { kind: "heading", text: "Evaluation" },
    ...evaluation.method.answers === "scripted" ? [text(scripted)] : [],
    text(methodOf(evaluation)),
    ...shortfalls(evaluation),
    ...quality(evaluation),
    ...verifierAlone(evaluation.verifier?.scores),
    ...effort(evaluation)
  ];
}

// src/core/eval/judge.ts
var submitJudgement = submissionOf(
  "submit_judgement",
  "Finish a comparison.",
  external_exports.object({ reason: external_exports.string(), same: external_exports.boolean() })
);
function judgePairs({ gateway, prompts, options }, pairs, labels, findings) {
  return pLimit(options.concurrency).map(pairs, async (pair) => {
    const [label, finding] = [labels[pair.label], findings[pair.finding]];
    const comments = [label?.note, [finding?.title, finding?.claim].join("\n")];
    const outcome = await runStage(
      gateway,
      {
        system: prompts.render("judge"),
        tools: options.structured_output === "json" ? [] : [specOf(submitJudgement)],
        material: comments.map((text2, index) => `Comment ${index + 1}:
${untrusted(text2 ?? "")}`).join("\n\n"),
        context: []
      },
      {
        stage: "judge",
        label: `label ${pair.label + 1}, finding ${pair.finding + 1}`,
        model: gateway.models.review,
        instruction: "Do they raise the same problem?",
        submit: submitJudgement,
        maxOutputTokens: shortOutputTokens(options)
      }
    );
    return { ...pair, ...outcome.kind === "failed" ? { same: null, reason: outcome.error.message } : outcome.value };
  });
}

// src/core/eval/match.ts
function isNear(a, b, tolerance) {
  return a.file === b.file && a.side === b.side && Math.max(a.line - b.endLine, b.line - a.endLine) <= tolerance;
}
function nearPairs(labels, findings, tolerance) {
  return labels.flatMap(
    (a, label) => findings.flatMap((b, finding) => {
      const offset = Math.abs(a.line - b.line) + Math.abs(a.endLine - b.endLine);
      return isNear(a, b, tolerance) ? { label, finding, offset } : [];
    })
  ).sort((a, b) => a.offset - b.offset).map(({ label, finding }) => ({ label, finding }));
}
function matchOneToOne(candidates) {
  const labelOf = /* @__PURE__ */ new Map();
  const seat = (label, tried) => {
    const own = candidates.filter((pair) => pair.label === label).map((pair) => pair.finding);
    for (const finding of [...own.filter((each) => !labelOf.has(each)), ...own]) {
      if (tried.has(finding)) continue;
      tried.add(finding);
      const holder = labelOf.get(finding);
      if (holder === void 0 || seat(holder, tried)) {
        labelOf.set(finding, label);
        return true;
      }
    }
    return false;
  };
  for (const label of new Set(candidates.map((pair) => pair.label))) seat(label, /* @__PURE__ */ new Set());
  return [...labelOf].map(([finding, label]) => ({ label, finding })).sort((a, b) => a.label - b.label);
}

// src/core/eval/outcome.ts
function saidOf(finding) {
  const { file, side, line: line2, endLine, source, title } = finding;
  return { file, side, line: line2, endLine, category: topicOf(finding), source, title, claim: claimOf(finding) };
}
function reported({ report }) {
  return report ? openFindings(report).map(saidOf) : [];
}
function withheldIn(report, missed, tolerance) {
  const warnings = report.warnings.map((finding) => {
    const { title, file, line: line2, confidence } = finding;
    return { cause: "low_confidence", reason: `Its confidence is ${confidence}.`, title, file, line: line2, finding };
  });
  return [...report.dropped, ...warnings].map(({ cause, reason, title, file, line: line2, finding }) => {
    const missedNearby = missed.filter((label) => finding ? isNear(label, finding, tolerance) : label.file === file);
    return { cause, reason, title, file, line: line2, missedNearby };
  });
}
function runOf({ id }, { status, problems, usage, modelMs, elapsedMs }) {
  return { id, status, problems, usage, modelMs, elapsedMs };
}
function outcomeOf(labelled, trial, tolerance, judgements) {
  const findings = reported(trial);
  const candidates = judgements?.filter(({ same }) => same) ?? nearPairs(labelled.accepted, findings, tolerance);
  const pairs = matchOneToOne(candidates);
  const matched = [];
  const missed = [];
  for (const [index, label] of labelled.accepted.entries()) {
    const at2 = pairs.find((pair) => pair.label === index)?.finding ?? -1;
    const finding = findings[at2];
    const reason = candidates.find((pair) => pair.label === index && pair.finding === at2)?.reason;
    const unread = trial.report?.files.find(({ path, outcome }) => path === label.file && outcome !== "reviewed");
    if (finding) matched.push({ number: index + 1, label, finding, reason });
    else missed.push({ number: index + 1, label, unread: unread?.reason ?? void 0 });
  }
  const unmatched = findings.flatMap((finding, index) => {
    if (pairs.some((pair) => pair.finding === index)) return [];
    const rejectedNearby = labelled.rejected.filter((label) => isNear(label, finding, tolerance));
    const reason = judgements?.find((each) => each.finding === index && each.same === false)?.reason;
    return { finding, rejectedNearby, reason };
  });
  const lost = missed.map(({ label }) => label);
  const withheld = trial.report ? withheldIn(trial.report, lost, tolerance) : [];
  const run = runOf(labelled, trial);
  const unjudged = judgements?.find(({ same }) => same === null);
  if (unjudged) {
    run.problems = [...run.problems, `The judge failed. ${unjudged.reason}`];
    if (run.status === "complete") run.status = "partial";
  }
  return { ...run, matched, missed, unmatched, withheld };
}
function verifierOutcomeOf(labelled, trial) {
  const unheard = { outcome: "undecided", reason: "The case failed.", votes: [] };
  const comments = ["accepted", "rejected"].flatMap(
    (list) => labelled[list].map((label, index) => ({
      label,
      accepted: list === "accepted",
      ...trial.rulings?.[list][index] ?? unheard
    }))
  );
  return { ...runOf(labelled, trial), comments };
}

// src/shell/cli/eval/trial.ts
import { randomUUID } from "node:crypto";

// src/core/eval/trial.ts
var rulingSchema = external_exports.object({
  outcome: external_exports.enum(["kept", "refuted", "undecided"]),
  reason: external_exports.string(),
  votes: external_exports.array(voteSchema)
});
var trialSchema = external_exports.object({
  status: external_exports.enum(["complete", "partial", "failed"]),
  /** Why it is not complete. */
  problems: external_exports.array(external_exports.string()),
  usage: usageSchema,
  /** The sum of the model calls' times. For a recorded answer, the time that it first took. */
  modelMs: external_exports.number(),
  elapsedMs: external_exports.number(),
  report: reportSchema.optional(),
  /** The verifier's, in the order of the labels. */
  rulings: external_exports.object({ accepted: external_exports.array(rulingSchema), rejected: external_exports.array(rulingSchema) }).optional()
});
function workOf(report) {
  const problems = report.notices.filter(({ level, code }) => level === "error" || code === "VERIFICATION_INCOMPLETE" || code === "PLAN_FAILED").map(({ message }) => message);
  const unread = report.files.filter(({ outcome }) => outcome === "unreviewed");
  if (problems.length === 0 && (report.status === "partial" || report.status === "failed"))
    problems.push(...unread.map(({ path, reason }) => `${path} was not reviewed: ${reason ?? ""}`));
  const whole2 = problems.length === 0 && report.status !== "partial";
  const status = report.status === "failed" ? "failed" : whole2 ? "complete" : "partial";
  return { status, problems, usage: report.usage, report };
}

// src/core/eval/verifier.ts
async function findingOf(run, label) {
  const document = await run.documents.open(label.file, label.side);
  if (document.lines[label.line - 1] === void 0) return void 0;
  const span = { line: label.line, endLine: Math.min(label.endLine, document.lines.length) };
  return {
    ...await placeOf2(run, label.file, label.side, document, span),
    kind: "general",
    category: "logic",
    severity: "major",
    title: "A reviewer's comment",
    description: label.note,
    suggestion: "",
    confidence: 1,
    source: "model",
    state: "open",
    votes: []
  };
}
function batchOf({ batches }, { file, side, line: line2 }) {
  const showing = batches.filter(({ files }) => files.some(({ path }) => path === file));
  const reaches = ({ files }) => files.some(
    ({ path, hunks }) => path === file && hunks.some(({ lines }) => lines.some((at2) => lineOn(side, at2) >= line2))
  );
  return showing.find(reaches) ?? showing.at(-1) ?? batches[0];
}
async function examineLabels(labelled, request, ports) {
  const run = await prepare(request, ports);
  if (!hasModel(run)) throw new Error("The verifier has no model");
  const briefings = /* @__PURE__ */ new Map();
  const problems = /* @__PURE__ */ new Set();
  const rule = async (label) => {
    const [finding, batch] = [await findingOf(run, label), batchOf(run, label)];
    if (!finding || !batch) return { outcome: "undecided", reason: "Its lines cannot be shown.", votes: [] };
    const briefing = briefings.get(batch) ?? brief(run, batch.files);
    briefings.set(batch, briefing);
    const verified = await verifyFindings(run, await briefing, [finding], `${label.file}:${label.line}`);
    const [refuted] = verified.dropped;
    if (refuted) return { outcome: "refuted", reason: refuted.reason, votes: refuted.finding?.votes ?? [] };
    const votes = verified.findings.flatMap((kept) => kept.votes);
    const failure = failureAmong(votes);
    if (failure === void 0) return { outcome: "kept", reason: votes[0]?.reason ?? "", votes };
    problems.add(failure);
    return { outcome: "undecided", reason: failure, votes };
  };
  const limit = pLimit(request.options.concurrency);
  const [accepted, rejected] = await Promise.all([
    limit.map(labelled.accepted, rule),
    limit.map(labelled.rejected, rule)
  ]);
  return {
    status: problems.size > 0 ? "partial" : "complete",
    problems: [...problems],
    usage: sumUsage(run.gateway.spent),
    rulings: { accepted, rejected }
  };
}

// src/shell/cli/eval/trial.ts
async function runTrial(harness, entry, arm, recording) {
  const { redactor, signal } = harness;
  const startedAt = Date.now();
  const options = { ...harness.options, ...ARM_OPTIONS[arm] };
  const scripted = harness.method.answers === "scripted";
  const model = new RecordedModel(recording, harness.live, options);
  const progress = (message) => {
    harness.progress(`${entry.id}, ${arm}: ${message}`);
  };
  const perform = async () => {
    const source = await entry.open(signal);
    try {
      const llm = arm === "rules" ? void 0 : scripted && source.fixture ? scriptedModel(source.fixture.answers) : model;
      const sandbox = scripted && source.fixture ? simulatedSandbox(source.fixture.answers) : void 0;
      const request = {
        taskId: randomUUID(),
        subject: { source: source.kind, repository: source.name },
        options,
        modelDeclined: arm === "rules",
        scripted,
        authorTrusted: source.kind === "fixture"
      };
      return await withPorts(
        source,
        { options, redactor, llm, sandbox, progress, signal },
        async (ports) => arm === "verifier" ? examineLabels(entry, request, { ...ports, store: void 0 }) : workOf(await review(request, ports))
      );
    } finally {
      await source.close();
    }
  };
  const said = (error) => redactor.maskKnown(toInquestError(error).message);
  const work = await perform().catch((error) => ({
    status: "failed",
    problems: [said(error)],
    usage: sumUsage([])
  }));
  const problems = work.problems.length > 0 ? work.problems : model.failures.map(said);
  return {
    ...work,
    status: work.status === "complete" && problems.length > 0 ? "partial" : work.status,
    problems: [...new Set(problems.map((problem) => redactor.maskKnown(problem)))],
    modelMs: model.modelMs,
    elapsedMs: Date.now() - startedAt
  };
}

// src/shell/cli/eval/case.ts
async function evaluateCase(harness, keeping, entry) {
  const { arms, method, signal, redactor, live, judge: options } = harness;
  const recording = keeping.recording ?? memoryRecording();
  const result = { id: entry.id, reviews: /* @__PURE__ */ new Map(), judging: [] };
  const judged = /* @__PURE__ */ new Map();
  const judge = async (trial) => {
    if (!options) return void 0;
    const findings = reported(trial);
    const known = judged.get(JSON.stringify(findings));
    if (known) return known;
    const llm = new RecordedModel(keeping.judgements, live, options);
    const gateway = new Gateway({ llm, options, redactor, signal, startedAt: Date.now() });
    const bench = { gateway, options, prompts: await loadPrompts(bundledTree()) };
    const pairs = nearPairs(entry.accepted, findings, method.lineTolerance);
    const judgements = await judgePairs(bench, pairs, entry.accepted, findings);
    result.judging.push(...gateway.spent);
    judged.set(JSON.stringify(findings), judgements);
    return judgements;
  };
  for (const arm of arms) {
    if (signal.aborted) break;
    const saved = keeping.recording ? void 0 : await keeping.results.finished(entry, arm);
    const trial = saved ?? await runTrial(harness, entry, arm, recording);
    if (!saved) await keeping.results.save(entry, arm, trial);
    if (arm === "verifier") {
      result.verifier = verifierOutcomeOf(entry, trial);
      keeping.onDone(arm, result.verifier, saved !== void 0);
    } else {
      const outcome = outcomeOf(entry, trial, method.lineTolerance, await judge(trial));
      result.reviews.set(arm, outcome);
      keeping.onDone(arm, outcome, saved !== void 0);
    }
  }
  return result;
}

// src/shell/cli/eval/corpus.ts
import { existsSync } from "node:fs";
import { join as join2 } from "node:path";

// src/core/eval/aacr.ts
var PULL_URL = /^https?:\/\/[^/]+\/([\w-]+\/(?!\.\.?\/)[\w.-]+)\/pull\/(\d+)\/?$/;
var CONTEXT = { "diff level": "diff", "file level": "file", "repo level": "repository" };
var word = external_exports.string().trim().toLowerCase();
var commit = word.regex(/^[0-9a-f]{7,64}$/, "Expected a commit's hash");
var line = external_exports.number().int().min(1);
var commentSchema = external_exports.object({
  note: external_exports.string(),
  path: external_exports.string().min(1),
  side: word.pipe(external_exports.enum(["left", "right"])),
  from_line: line,
  to_line: line,
  category: external_exports.string().trim(),
  context: word.pipe(external_exports.enum(["diff level", "file level", "repo level"]))
}).transform((comment) => ({
  file: comment.path,
  side: comment.side === "left" ? "base" : "head",
  line: Math.min(comment.from_line, comment.to_line),
  endLine: Math.max(comment.from_line, comment.to_line),
  category: comment.category,
  context: CONTEXT[comment.context],
  note: comment.note
}));
var samplesSchema = external_exports.array(
  external_exports.object({
    githubPrUrl: external_exports.string().trim().regex(PULL_URL, "Expected the address of a pull request"),
    source_commit: commit,
    target_commit: commit,
    comments: external_exports.array(commentSchema)
  })
);
function parseSamples(text2, path) {
  try {
    return samplesSchema.parse(JSON.parse(text2));
  } catch (error) {
    const cause = error instanceof external_exports.ZodError ? problemsOf(error)[0] : messageOf(error);
    throw new InquestError(
      "CORPUS_INVALID",
      `${path} is not in AACR-Bench's format (${cause ?? ""}).`,
      "See docs/evaluation.md."
    );
  }
}
function aacrCases(positive, negative) {
  const cases = /* @__PURE__ */ new Map();
  const add = (samples, list) => {
    for (const { githubPrUrl, source_commit: base, target_commit: head, comments } of samples) {
      const [, repository = "", number = ""] = PULL_URL.exec(githubPrUrl) ?? [];
      const pull = `${repository}#${number}`;
      const key = `${pull} ${base} ${head}`;
      const taken = [...cases.values()].some(({ id: id2 }) => id2 === pull);
      const id = taken ? `${pull}@${base.slice(0, 7)}...${head.slice(0, 7)}` : pull;
      const known = cases.get(key) ?? { id, repository, base, head, accepted: [], rejected: [] };
      known[list].push(...comments);
      cases.set(key, known);
    }
  };
  add(positive, "accepted");
  add(negative, "rejected");
  return [...cases.values()];
}

// src/shell/cli/eval/corpus.ts
function rejectedIn({ answers }) {
  return (submitReview.read(answers.review, void 0).value?.drafts ?? []).flatMap((draft) => {
    if (!answers.refute[draft.title]?.refuted) return [];
    const [category, claim] = draft.kind === "general" ? [draft.category, draft.description] : [draft.type, draft.rootCause];
    const { file, line: line2, evidence, title } = draft;
    const endLine = line2 + evidence.trim().split("\n").length - 1;
    return { file, side: "head", line: line2, endLine, category, note: `${title}
${claim}` };
  });
}
function fixtureEntries() {
  const files = bundledFiles();
  return fixtureNames(files).map((id) => {
    const fixture = loadFixture(id, files);
    return {
      id,
      accepted: fixture.expected.flatMap(
        ({ file, line: line2, endLine, category, context, note, warning, source }) => warning || source === "check" ? [] : { file, side: "head", line: line2, endLine, category, context, note }
      ),
      rejected: rejectedIn(fixture),
      revision: digest(Object.entries(files).filter(([path]) => path.startsWith(`fixtures/${id}/`))),
      open: (signal) => openSource({ repo: ".", fixture: id }, void 0, signal)
    };
  });
}
async function aacrEntries(dir, repos) {
  const [positive, negative] = [join2(dir, "positive_samples.json"), join2(dir, "negative_samples.json")];
  const cases = aacrCases(
    parseSamples(await readInput(positive), positive),
    existsSync(negative) ? parseSamples(await readInput(negative), negative) : []
  );
  if (cases.length === 0) throw new InquestError("CORPUS_INVALID", `${positive} holds no case.`, "Check --aacr.");
  return cases.map(({ repository, base, head, ...labelled }) => {
    const clone = join2(repos, repository);
    const open = (signal) => openSource({ repo: clone, base, head }, base, signal);
    return { ...labelled, revision: `${base}...${head}`, clone, open };
  });
}
function checkClones(entries) {
  const missing = new Set(entries.flatMap(({ clone }) => clone === void 0 || existsSync(clone) ? [] : clone));
  if (missing.size === 0) return;
  throw new InquestError(
    "CORPUS_INVALID",
    `there is no clone at ${[...missing].slice(0, 5).join(", ")}${missing.size > 5 ? ` or ${missing.size - 5} more places` : ""}.`,
    "Clone each repository to OWNER/NAME under --repos, or choose others with --cases."
  );
}

// src/shell/cli/eval/results.ts
import { join as join3 } from "node:path";
var resultSchema = external_exports.object({ resultVersion: external_exports.literal(1), case: external_exports.string(), arm: external_exports.string(), trial: trialSchema });
var INCIDENTAL = [
  "api_key",
  "database_url",
  "store",
  "allowed_hosts",
  "concurrency",
  "max_total_tokens",
  "max_cost_usd",
  "max_output_tokens",
  "timeout_minutes",
  "request_timeout_seconds"
];
function resultsIn(dir, { options, method }) {
  const folder = jsonFolder(join3(dir, "cases"), resultSchema);
  const setup = digest(
    VERSION,
    method.answers,
    Object.entries(bundledFiles()).filter(([path]) => !path.startsWith("fixtures/")),
    Object.entries(options).filter(([name]) => !INCIDENTAL.includes(name))
  );
  const nameOf = ({ id, revision, accepted, rejected }, arm) => [id.replace(/[^\w-]+/g, "-"), arm, digest(setup, id, revision, arm === "verifier" && [accepted, rejected])].join(
    "."
  );
  return {
    async finished(entry, arm) {
      const trial = (await folder.get(nameOf(entry, arm)))?.trial;
      return trial?.status === "complete" ? trial : void 0;
    },
    save: (entry, arm, trial) => folder.put(nameOf(entry, arm), { resultVersion: 1, case: entry.id, arm, trial })
  };
}

// src/shell/cli/eval/settings.ts
import { existsSync as existsSync2 } from "node:fs";
var FIXED = { cache: false, sandbox: "none", mode: "full" };
function refuse(problem, fix) {
  throw new InquestError("OPTION_INVALID", problem, fix);
}
function wholeFlag(flag, text2, min, max) {
  const { data, error } = whole(min, max).safeParse(text2);
  return data ?? refuse(`${flag} cannot be "${text2}".`, error.issues[0]?.message ?? "");
}
function checkFlags({ aacr, repos, record, replay, fakeModel, judge, judgeModel }) {
  if (aacr === void 0 !== (repos === void 0))
    refuse("--aacr and --repos go together.", "Give the folder of the labels and the folder of the clones.");
  if (record !== void 0 && replay !== void 0)
    refuse("--record contradicts --replay.", "Give one: --record also reuses what was recorded.");
  if (fakeModel && [aacr, record, replay, judge, judgeModel].some((flag) => flag !== void 0))
    refuse("--fake-model only plays the fixtures' scripts.", "Leave out --aacr, --record, --replay and --judge.");
  if (replay !== void 0 && !existsSync2(replay))
    throw new InquestError("INPUT_UNREADABLE", `there is no recording at ${replay}.`, "Make one with --record.");
}
function settingsOf(flags, given) {
  checkFlags(flags);
  const sources = [{ store: "none" }, given, flags.fakeModel ? SCRIPTED_OPTIONS : {}, FIXED];
  const options = resolveOptions(...sources);
  const arms = choose(ARMS, flags.arms, "arm");
  if (options.shard !== void 0) refuse("an evaluation has no shards.", "Unset INQUEST_SHARD, and use --cases.");
  if (arms.includes("verifier") && options.verify_votes === 0)
    refuse("the verifier arm has no refuters.", "Raise --verify-votes.");
  const models = arms.some((arm) => arm !== "rules") ? modelsOf(options) : void 0;
  const judgeModel = flags.judgeModel ?? (flags.judge ? modelsOf(options).review : void 0);
  const judge = judgeModel ? resolveOptions(...sources, { model: judgeModel, verify_model: judgeModel }) : void 0;
  for (const each of [models && options, judge]) if (each) limitsOf(each);
  const answers = flags.fakeModel ? "scripted" : flags.replay === void 0 ? "live" : "replayed";
  if ((models ?? judge) && answers === "live" && options.api_key === void 0) {
    throw new InquestError(
      "API_KEY_MISSING",
      "this evaluation needs a model, and INQUEST_API_KEY is not set.",
      "Set it, or use --replay, --arms rules or --fake-model."
    );
  }
  const method = {
    corpus: flags.aacr === void 0 ? "fixtures" : "aacr",
    model: models?.review ?? null,
    verifyModel: models?.verify ?? null,
    endpoint: answers === "live" && options.base_url !== void 0 ? new URL(options.base_url).host : null,
    answers,
    lineTolerance: wholeFlag("--line-tolerance", flags.lineTolerance, 0, 1e5),
    judgeModel: judge?.model ?? null
  };
  return { arms, jobs: wholeFlag("--jobs", flags.jobs, 1, 64), options, judge, method };
}

// src/shell/cli/eval/run.ts
async function chosenEntries({ aacr, repos = ".", cases }) {
  const entries = aacr === void 0 ? fixtureEntries() : await aacrEntries(aacr, repos);
  const ids = choose(
    entries.map(({ id }) => id),
    cases,
    "case"
  );
  return entries.filter(({ id }) => ids.includes(id));
}
function listing(entries, format) {
  const cases = entries.map(({ id, accepted, rejected }) => ({
    id,
    accepted: accepted.length,
    rejected: rejected.length
  }));
  if (format === "json") return printableJson(cases);
  const rows = [["Case", "Accepted", "Rejected"], ...cases.map((each) => Object.values(each).map(String))];
  return layOut([{ kind: "table", rows }], format, terminalOptions().width);
}
function render(evaluation, { format, details }) {
  if (format === "json") return printableJson(evaluation);
  return layOut([...summaryOf(evaluation), ...details ? detailsOf(evaluation) : []], format, terminalOptions().width);
}
function keepingOf(flags, harness, cases) {
  const dir = flags.record ?? flags.replay;
  const recording = dir === void 0 ? void 0 : jsonFolder(dir, exchangeSchema);
  let done = 0;
  return {
    results: resultsIn(flags.results, harness),
    recording,
    judgements: recording ?? jsonFolder(join4(flags.results, "judge"), exchangeSchema),
    onDone(arm, { id, status, problems: [problem] }, resumed) {
      const state = `${status}${resumed ? ", from an earlier run" : ""}. ${problem ?? ""}`;
      harness.progress(`[${++done}/${cases * harness.arms.length}] ${id}, ${arm}: ${state}`.trim());
    }
  };
}
async function evalCommand(flags, given) {
  const entries = await chosenEntries(flags);
  if (flags.list) {
    process.stdout.write(listing(entries, flags.format));
    return EXIT.reviewed;
  }
  const settings = settingsOf(flags, given);
  checkClones(entries);
  for (const dir of [flags.results, flags.record]) if (dir !== void 0) await createFolder(dir);
  const redactor = redactorFor(given);
  const stop = new AbortController();
  const signal = AbortSignal.any([interruption(), stop.signal]);
  setMaxListeners(0, signal);
  const live = settings.method.answers === "live" ? modelFor(settings.options) : void 0;
  const harness = { ...settings, live, redactor, progress: progressWith(redactor), signal };
  const keeping = keepingOf(flags, harness, entries.length);
  const results = await pLimit(settings.jobs).map(entries, (entry) => evaluateCase(harness, keeping, entry)).catch((error) => {
    stop.abort();
    throw error;
  });
  if (signal.aborted) {
    throw new InquestError(
      "CANCELLED",
      `the evaluation was interrupted, and what it finished is in ${flags.results}.`,
      "Run the same command to resume."
    );
  }
  const evaluation = evaluationOf(settings.method, results);
  process.stdout.write(render(evaluation, flags));
  await replaceFile(join4(flags.results, "evaluation.json"), render(evaluation, { format: "json" }));
  await replaceFile(join4(flags.results, "evaluation.md"), render(evaluation, { format: "markdown", details: true }));
  harness.progress(`Every label and finding is listed in ${join4(flags.results, "evaluation.md")}`);
  return evaluation.status === "complete" ? EXIT.reviewed : EXIT.failed;
}
export {
  evalCommand
};
