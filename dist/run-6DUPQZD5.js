import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  aacrEntries,
  checkClones,
  chooseCases,
  exchangeSchema,
  f1Of,
  fixtureEntries,
  judgeFor,
  judgePairs,
  judgementsIn,
  layOut,
  memoryRecording,
  rateOf,
  requireKey,
  resultsIn,
  runCases,
  runTrial,
  settingsOf,
  startHarness,
  sum
} from "./chunk-GP6VMHMM.js";
import {
  createFolder,
  jsonFolder,
  replaceFile
} from "./chunk-R42XVYOQ.js";
import "./chunk-BBP7S73Z.js";
import "./chunk-5XRQQWKB.js";
import "./chunk-5GNFMWZ4.js";
import {
  CONTEXTS
} from "./chunk-GEDJXGIR.js";
import {
  EXIT,
  terminalOptions
} from "./chunk-7XM2RB77.js";
import "./chunk-ZDAE4O63.js";
import "./chunk-ZMBRQXYP.js";
import "./chunk-VXIANAXQ.js";
import "./chunk-UGVTSQCP.js";
import "./chunk-5JT3EPV2.js";
import "./chunk-AX27MWGB.js";
import "./chunk-7RTGWF43.js";
import "./chunk-4GAECCGH.js";
import "./chunk-ZZGMATVI.js";
import "./chunk-22EXZH74.js";
import {
  VERSION
} from "./chunk-UOGCWLID.js";
import "./chunk-YKQUFZOJ.js";
import "./chunk-M3L7LXRC.js";
import {
  placeOf
} from "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import "./chunk-TXVE5XSI.js";
import {
  openFindings
} from "./chunk-RTKR4MFQ.js";
import "./chunk-CWCHKINI.js";
import "./chunk-GXKTB6LY.js";
import "./chunk-MGAX6MO6.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-FJIAOSGR.js";
import "./chunk-YFE5QGZI.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import "./chunk-LXSRY6EM.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-LQFNJ5A3.js";
import "./chunk-XYBODEQX.js";
import "./chunk-IDFZ4MTK.js";
import "./chunk-7F25CWQ5.js";
import "./chunk-DBVKOOT6.js";
import "./chunk-7W6MS7KO.js";
import {
  sumUsage
} from "./chunk-FWZ2ZK32.js";
import "./chunk-TMBDV7C4.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import {
  oneLine,
  printableJson
} from "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import {
  claimOf,
  topicOf
} from "./chunk-SULKHGNP.js";
import {
  clip,
  plural
} from "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/eval/cli/run.ts
import { join } from "node:path";

// src/eval/score.ts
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

// src/eval/evaluation.ts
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

// src/eval/match.ts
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

// src/eval/outcome.ts
function saidOf(finding) {
  const { file, side, line, endLine, source, title } = finding;
  return { file, side, line, endLine, category: topicOf(finding), source, title, claim: claimOf(finding) };
}
function reported({ report }) {
  return report ? openFindings(report).map(saidOf) : [];
}
function withheldIn(report, missed, tolerance) {
  const warnings = report.warnings.map((finding) => {
    const { title, file, line, confidence } = finding;
    return { cause: "low_confidence", reason: `Its confidence is ${confidence}.`, title, file, line, finding };
  });
  return [...report.dropped, ...warnings].map(({ cause, reason, title, file, line, finding }) => {
    const missedNearby = missed.filter((label) => finding ? isNear(label, finding, tolerance) : label.file === file);
    return { cause, reason, title, file, line, missedNearby };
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

// src/eval/view/details.ts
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
    ...withheld.map(({ cause, reason, title, file, line, missedNearby }) => ({
      text: `Withheld (${cause.replace("_", " ")}) ${placeOf({ file, line })}: ${title}`,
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
  const listed = items.map(({ text: text2, details }) => ({ text: text2, details: details.flatMap((line) => line || []) }));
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

// src/eval/view/summary.ts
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

// src/eval/cli/run.ts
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
async function evaluateCase(harness, keeping, entry) {
  const { arms, method, signal } = harness;
  const recording = keeping.recording ?? memoryRecording();
  const result = { id: entry.id, reviews: /* @__PURE__ */ new Map(), judging: [] };
  const judged = /* @__PURE__ */ new Map();
  const judge = async (trial) => {
    if (!harness.judge) return void 0;
    const findings = reported(trial);
    const known = judged.get(JSON.stringify(findings));
    if (known) return known;
    const judging = await judgeFor(harness, keeping.judgements);
    const pairs = nearPairs(entry.accepted, findings, method.lineTolerance);
    const judgements = await judgePairs(judging, pairs, entry.accepted, findings);
    result.judging.push(...judging.gateway.spent);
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
function keepingOf(flags, harness, cases) {
  const dir = flags.record ?? flags.replay;
  const recording = dir === void 0 ? void 0 : jsonFolder(dir, exchangeSchema);
  let done = 0;
  return {
    results: resultsIn(flags.results, harness),
    recording,
    judgements: recording ?? judgementsIn(flags.results),
    onDone(arm, { id, status, problems: [problem] }, resumed) {
      const state = `${status}${resumed ? ", from an earlier run" : ""}. ${problem ?? ""}`;
      harness.progress(`[${++done}/${cases * harness.arms.length}] ${id}, ${arm}: ${state}`.trim());
    }
  };
}
async function evalCommand(flags, given, { clock, interruption }) {
  const { aacr, repos = "." } = flags;
  const entries = chooseCases(aacr === void 0 ? fixtureEntries() : await aacrEntries(aacr, repos), flags.cases);
  if (flags.list) {
    process.stdout.write(listing(entries, flags.format));
    return EXIT.reviewed;
  }
  const settings = settingsOf(flags, given);
  requireKey(settings, "--replay, --arms rules or --fake-model");
  checkClones(entries, "--cases");
  for (const dir of [flags.results, flags.record]) if (dir !== void 0) await createFolder(dir);
  const harness = startHarness(settings, given, clock, interruption());
  const keeping = keepingOf(flags, harness, entries.length);
  const results = await runCases(harness, entries, flags.results, (entry) => evaluateCase(harness, keeping, entry));
  const evaluation = evaluationOf(settings.method, results);
  process.stdout.write(render(evaluation, flags));
  await replaceFile(join(flags.results, "evaluation.json"), render(evaluation, { format: "json" }));
  await replaceFile(join(flags.results, "evaluation.md"), render(evaluation, { format: "markdown", details: true }));
  harness.progress(`Every label and finding is listed in ${join(flags.results, "evaluation.md")}`);
  return evaluation.status === "complete" ? EXIT.reviewed : EXIT.failed;
}
export {
  evalCommand
};
