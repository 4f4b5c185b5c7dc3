import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MAX_REASON_CHARS,
  applyDismissals,
  chosenRole,
  costWrites,
  dismissalsOn,
  earlierFindings,
  encodeFinding,
  encodeState,
  findExisting,
  findingIn,
  forgeInTime,
  givesReason,
  handOver,
  hasCounted,
  isBarredAuthor,
  isOpen,
  lessonsFrom,
  mergeAndStore,
  namesFinding,
  priorReview,
  readExisting,
  receiveResults,
  refusalOf,
  reviewedIn,
  reviewedPatchesOf,
  runRefused,
  sameLogin,
  stateOf,
  threadOf,
  unlessForgeFails,
  validateChange,
  withCharge,
  withFindings,
  withGrace,
  withPullRun
} from "./chunk-BTXLML2B.js";
import {
  MAX_DECISION_CHARS
} from "./chunk-6FH56GTU.js";
import {
  withReviewPorts
} from "./chunk-ZMBRQXYP.js";
import {
  Panel,
  Prover,
  analyze,
  ask,
  briefOn,
  completeReplacement,
  description,
  failureAmong,
  investigateStage,
  linkedIssues,
  listChanges,
  oneOf,
  originalAt,
  ownBriefing,
  patchDigestOf,
  pathMeant,
  permittedLookUps,
  prepare,
  prose,
  section,
  shortened,
  specOf,
  statementOf,
  submissionOf
} from "./chunk-VXIANAXQ.js";
import {
  merge,
  rangesAmong,
  retells,
  riskOf,
  taskStartOf,
  tokensOf
} from "./chunk-5JT3EPV2.js";
import {
  occurrencesOf,
  readingsOf,
  squash,
  squashLines
} from "./chunk-AX27MWGB.js";
import {
  collapsePaths,
  excerpt,
  optional
} from "./chunk-ZZGMATVI.js";
import {
  dataOf,
  encodeData,
  labelOf,
  marked
} from "./chunk-KO5JVXTA.js";
import {
  ForgeError
} from "./chunk-WJUPOFIJ.js";
import {
  describeGate,
  gateHolders,
  renderSummary,
  statusContext,
  statusWrite
} from "./chunk-WOZZWHVH.js";
import {
  briefBlock
} from "./chunk-CRMUKINA.js";
import {
  NOT_ADDRESSED,
  noReview,
  reviewed,
  skipped
} from "./chunk-EUL5MF7Z.js";
import {
  SEVERITY_ICONS,
  bounded,
  decisionLink,
  placeLink,
  proseOf,
  quoteOf,
  renderFix,
  renderNoted,
  renderRuling,
  renderWalkthrough,
  replacementBlock,
  reproducedMark,
  reproductionBlock,
  signatureOf,
  titleOf
} from "./chunk-M3L7LXRC.js";
import {
  SEVERITY_NAMES,
  partsOf,
  rankedFindings,
  replacementOf,
  shortIdOf
} from "./chunk-52NLPURW.js";
import {
  blocks,
  dotted,
  link,
  pullUrl
} from "./chunk-66WBZNFN.js";
import {
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import {
  GATE_OVERRIDDEN,
  allFindings,
  asides,
  breaksConfig,
  distinct,
  gateSetupOf,
  hasGate,
  holdsGate,
  openFindings,
  settle,
  valueAt
} from "./chunk-RTKR4MFQ.js";
import {
  safeInline,
  safeLogLine,
  safeMarkdown,
  safeSuggestion,
  withoutTriggers
} from "./chunk-CWCHKINI.js";
import {
  chargeOf,
  sumUsage
} from "./chunk-FWZ2ZK32.js";
import {
  isMasked
} from "./chunk-VBYEP5JW.js";
import {
  shardOf
} from "./chunk-3IA6PEWY.js";
import {
  oneLine
} from "./chunk-ZHWHMGGP.js";
import {
  placed
} from "./chunk-Y2L3YU5M.js";
import {
  addressOf,
  firstWord,
  helpText,
  ownWords,
  parseCommand
} from "./chunk-JUNAEGLX.js";
import {
  showPath,
  untrusted,
  withoutHiddenText
} from "./chunk-KVIQEPFA.js";
import {
  digest
} from "./chunk-VFEGSCOC.js";
import {
  atLeast,
  byImportance,
  claimOf,
  isReproduced,
  isSecret,
  matcherOf,
  remedyOf,
  topicOf
} from "./chunk-SULKHGNP.js";
import {
  clip,
  plural
} from "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError,
  hasCode,
  toInquestError
} from "./chunk-RLXYQE3T.js";

// src/core/pull-request/reconcile/summary.ts
import { isDeepStrictEqual } from "node:util";
var FRAME_CHARS = 200;
var MAX_DISMISS_HINTS = 5;
function summaryWrites(report, existing, issues, settings) {
  const { options } = settings;
  const { summary } = existing;
  if (options.comment === "never" || !summary && !worthSaying(report, options)) return [];
  const body = summaryBody(report, existing, issues, settings);
  if (!summary) return [{ kind: "create_summary", body }];
  if (!saysTheSame(summary, body)) return [{ kind: "update_summary", commentId: summary.id, body }];
  return existing.doubles.summaries.map(({ id }) => ({ kind: "delete_double", commentId: id, inThread: false }));
}
function worthSaying(report, { comment }) {
  if (allFindings(report).some(({ state, setAsideBy }) => state === "open" || setAsideBy)) return true;
  const isBroken = breaksConfig(report) || report.notices.some(({ code }) => code === "SKILL_INVALID");
  if (report.override || isBroken) return true;
  return report.status !== "skipped" && (comment === "always" || report.status !== "complete");
}
function summaryBody(report, existing, issues, { options, capabilities }) {
  const { state, threads } = existing;
  const spending = withCharge(state, { taskId: report.taskId, usd: chargeOf(report.usage) });
  const posted = allFindings(report).map(({ id }) => id).filter((id) => threads.has(id) || state?.posted.includes(id));
  const data = encodeState({ report, ...spending, posted }, (id) => threads.get(id)?.finding !== void 0);
  const intact = [...threads].filter(([, thread]) => !thread.first.tampered);
  const text = renderSummary(report, {
    maxFindings: options.max_findings,
    maxChars: capabilities.maxBodyChars - FRAME_CHARS - (data?.length ?? 0),
    inline: new Map(intact.map(([id, thread]) => [id, thread.first.url])),
    issues,
    // A charge for a model without a price rests on an assumed one.
    pullCostUsd: report.usage.costUsd === null ? void 0 : spending.spentUsd + existing.answersUsd + existing.unpublished.spentUsd,
    notes: [...unresolvedNote(report, existing, capabilities), ...dismissHints(report, existing)]
  });
  return marked({ kind: "summary", reviewId: report.setup.reviewId }, text, data);
}
function unresolvedNote(report, { threads }, { permissions, resolvesThreads = true }) {
  const count = allFindings(report).filter(({ id, state }) => {
    const thread = threads.get(id);
    return state !== "open" && thread?.announced === state && !thread.resolved;
  }).length;
  if (count === 0) return [];
  const advice = resolvesThreads ? `stayed open. Resolving one takes \`${permissions.resolve_thread}\`.` : "can be resolved. Only a person can do that here.";
  return [`${plural(count, "thread")} of fixed or dismissed findings ${advice}`];
}
function dismissHints(report, { threads }) {
  const address = addressOf(report.setup.reviewId);
  return gateHolders(report).filter(({ id }) => threads.get(id)?.first.tampered !== false).slice(0, MAX_DISMISS_HINTS).map((finding) => `\`${address} dismiss ${shortIdOf(finding)} REASON\` dismisses: ${clip(finding.title, 100)}`);
}
function saysTheSame(summary, body) {
  const text = (whole) => whole.replaceAll("\r\n", "\n").replace(/<!-- inquest:data [^\n]*\s*$/, "");
  return !summary.tampered && text(summary.body) === text(body) && isDeepStrictEqual(stateOf(summary), stateOf({ ...summary, body }));
}

// src/core/render/inline.ts
function suggestionOf(finding, textChars, fence) {
  const replacement = replacementOf(finding);
  const { anchor, line, endLine, side } = finding;
  if (!fence || replacement === void 0 || replacement.length > textChars) return void 0;
  if (side !== "head" || anchor?.line !== line || anchor.endLine !== endLine) return void 0;
  return safeSuggestion(replacement.replace(/\r?\n$/, ""), fence(endLine - line + 1));
}
function renderInlineComment(finding, report, { suggestionFence }) {
  return bounded(
    (textChars) => blocks(
      dotted(
        `${SEVERITY_ICONS[finding.severity]} **${SEVERITY_NAMES[finding.severity]}: ${titleOf(finding)}**`,
        reproducedMark(finding)
      ),
      proseOf(finding, textChars),
      suggestionOf(finding, textChars, suggestionFence) ?? replacementBlock(finding, textChars),
      reproductionBlock(finding, textChars),
      briefBlock(finding, report),
      signatureOf(finding, report)
    )
  );
}

// src/core/pull-request/reconcile/write.ts
function keyOf(write) {
  switch (write.kind) {
    case "create_summary":
      return write.kind;
    case "create_review":
      return digest(write.comments.map((comment) => comment.findingId));
    case "create_issue":
      return write.trackingKey;
    default:
      return digest(write);
  }
}

// src/core/pull-request/reconcile/threads.ts
var MAX_STATE_REASON_CHARS = 1e3;
function reviewWrites(report, existing, settings) {
  const { options, capabilities, rejected } = settings;
  const startsThread = (finding) => [finding, ...finding.sameCause ?? []].some(
    ({ file }) => atLeast(finding.severity, valueAt(options.paths, "min_severity", file) ?? options.min_severity ?? "minor")
  );
  const comments = rankedFindings(report).slice(0, Math.min(options.max_findings, capabilities.maxInlineComments)).filter(startsThread).filter(({ id, raisedBy }) => !raisedBy && !existing.threads.has(id) && !existing.state?.posted.includes(id)).flatMap((finding) => inlineComment(finding, report, capabilities));
  const commitId = report.subject.headSha;
  if (comments.length === 0 || commitId === void 0) return [];
  const review = (part) => ({
    kind: "create_review",
    commitId,
    body: `Inquest has ${plural(part.length, "new finding")} at ${commitId.slice(0, 7)}.`,
    comments: part
  });
  const together = review(comments);
  return rejected.has(keyOf(together)) ? comments.map((comment) => review([comment])) : [together];
}
function threadWrites(report, existing, { resolvesThreads = true }, forbidden) {
  return allFindings(report).flatMap((finding) => {
    const thread = existing.threads.get(finding.id);
    if (!thread || thread.announced === finding.state) return [];
    const closed = finding.state !== "open";
    if (finding.state === "dismissed" && thread.closer !== void 0) return [];
    const toggle = { kind: closed ? "resolve_thread" : "reopen_thread", threadId: thread.id };
    return resolvesThreads && thread.resolved !== closed && !forbidden.has(keyOf(toggle)) ? [toggle] : [stateReply(finding, thread, report)];
  });
}
function doubledThreadWrites({ doubles }, { resolvesThreads = true }) {
  return doubles.threads.flatMap(({ id, first, replies, thumbsDown, resolved }) => {
    if (resolved) return [];
    if (replies.length + thumbsDown.length === 0)
      return [{ kind: "delete_double", commentId: first.id, inThread: true }];
    return resolvesThreads ? [{ kind: "resolve_thread", threadId: id }] : [];
  });
}
function inlineComment(finding, report, capabilities) {
  if (!finding.anchor) return [];
  const label = { kind: "finding", reviewId: report.setup.reviewId, key: finding.id };
  const body = marked(label, renderInlineComment(finding, report, capabilities), encodeFinding(finding));
  return [{ findingId: finding.id, path: finding.file, side: finding.side, ...finding.anchor, body }];
}
function notedLine({ notedAs, file, stateReason = "" }, reviewId) {
  if (!notedAs) return "";
  const decision = { id: notedAs.id, source: "dismissal", scope: file, text: stateReason };
  return renderNoted(decision, notedAs.url, addressOf(reviewId));
}
function stateReply(finding, thread, report) {
  const commit = report.subject.headSha?.slice(0, 7) ?? "the head";
  const closer = finding.setAsideBy ? decisionLink(finding.setAsideBy) : safeInline(finding.dismissedBy ?? "a maintainer");
  const headline = {
    open: `**Open again** at ${commit}.`,
    fixed: `**Fixed** as of ${commit}.`,
    dismissed: `**Dismissed** by ${closer}. It will not be raised again here.`
  }[finding.state];
  const evidence = finding.state === "fixed" ? clip(finding.stateReason ?? "", MAX_STATE_REASON_CHARS) : "";
  const label = { kind: "state", reviewId: report.setup.reviewId, key: finding.state };
  const stayedResolved = finding.state === "open" && thread.resolved;
  const data = stayedResolved ? encodeData({ stayedResolved }) : void 0;
  const body = marked(label, blocks(headline, safeMarkdown(evidence), notedLine(finding, report.setup.reviewId)), data);
  return { kind: "reply", threadCommentId: thread.first.id, body };
}

// src/core/render/tracking-issue.ts
var TITLE_CHARS = 256;
function renderTrackingIssue(finding, report) {
  const { pullNumber } = report.subject;
  const origin = pullNumber === void 0 ? "" : `, found in the review of ${link(`#${pullNumber}`, pullUrl(report))}`;
  const severity = `${SEVERITY_ICONS[finding.severity]} **${SEVERITY_NAMES[finding.severity]}**`;
  return {
    title: clip(withoutTriggers(safeLogLine(oneLine(finding.title))), TITLE_CHARS) || "Untitled finding",
    body: bounded(
      (textChars) => blocks(
        `${severity} in ${placeLink(finding, report)}${origin}.`,
        quoteOf(finding, textChars),
        ...partsOf(finding).map(({ label, text }) => blocks(`### ${label}`, safeMarkdown(clip(text, textChars)))),
        briefBlock(finding, report),
        signatureOf(finding, report)
      )
    )
  };
}

// src/core/pull-request/reconcile/tracking.ts
var TRACKING_LABEL = "inquest";
var issueData = external_exports.object({ findingId: external_exports.string() });
function trackingIssues(report, tracking) {
  const links = /* @__PURE__ */ new Map();
  const writes = [];
  const seen = /* @__PURE__ */ new Set();
  for (const finding of tracking ? trackable(report, tracking) : []) {
    const key = digest(report.subject.pullNumber, finding.file, finding.type);
    const filed = tracking?.filed.get(key);
    if (filed?.findingId === finding.id) links.set(finding.id, filed.url);
    if (filed || seen.has(key)) continue;
    seen.add(key);
    const { title, body: text } = renderTrackingIssue(finding, report);
    const label = { kind: "issue", reviewId: report.setup.reviewId, key };
    const body = marked(label, text, encodeData({ findingId: finding.id }));
    writes.push({ kind: "create_issue", trackingKey: key, title, body, label: TRACKING_LABEL });
  }
  return { links, writes };
}
function filedIssues(issues) {
  return issues.flatMap(({ url, body }) => {
    const label = labelOf(body);
    if (label?.kind !== "issue" || label.key === void 0) return [];
    return [[label.key, { url, findingId: dataOf(body, issueData)?.findingId }]];
  });
}
function trackable(report, { isPublic }) {
  return report.findings.filter((finding) => finding.state === "open" && atLeast(finding.severity, "major")).filter((finding) => !(isPublic && finding.type === "security")).sort(byImportance);
}

// src/core/pull-request/reconcile/reconcile.ts
function reconcile(report, existing, settings) {
  const { options, capabilities, tracking, forbidden } = settings;
  const { setup, gate, subject } = report;
  const { configComment } = existing;
  const issues = trackingIssues(report, tracking);
  return [
    ...summaryWrites(report, existing, issues.links, settings),
    ...options.inline_comments ? reviewWrites(report, existing, settings) : [],
    ...issues.writes,
    ...threadWrites(report, existing, capabilities, forbidden),
    ...doubledThreadWrites(existing, capabilities),
    ...configComment ? [{ kind: "delete_double", commentId: configComment.id, inThread: false }] : [],
    ...hasGate(setup) && subject.headSha !== void 0 ? [statusWrite(setup.reviewId, subject.headSha, gate, describeGate(report))] : []
  ];
}

// src/core/steps/respond/remark.ts
var MAX_POST_CHARS = 4e3;
var MAX_POSTS = 30;
var MAX_LINES_CHARS = 6e3;
async function prepareResponse(request, ports, given) {
  const prior = request.prior && { ...request.prior, reviewedPatches: [] };
  const { model, ...prepared } = await prepare({ ...request, prior }, { ...ports, store: void 0 });
  if (!model) {
    throw new InquestError(
      "API_KEY_MISSING",
      "an answer needs a model, and no key was given.",
      "Set the api_key input."
    );
  }
  const finding = prepared.plan.earlier.find(({ id }) => id === given.finding?.id) ?? given.finding;
  const withheld = [given.finding?.file, finding?.file, given.place?.path].some(
    (path) => path !== void 0 && prepared.repository.reader.withheld(path) !== void 0
  );
  const remark = withheld ? { author: given.author, body: given.body, thread: [] } : { ...given, finding };
  return { ...prepared, model, ports, remark, withheld };
}
function briefingFor(responding) {
  const { batches } = responding.plan;
  const { finding, place, body } = responding.remark;
  const holding = (wanted) => batches.find(({ files }) => files.some(({ path }) => wanted(path)));
  const batch = holding((path) => path === (finding?.file ?? place?.path)) ?? holding((path) => body.includes(path));
  return briefOn(responding, (batch ?? batches[0])?.files ?? []);
}
function forStage(briefing, { submit }) {
  const { prefix, lookUps } = briefing;
  return {
    ...briefing,
    prefix: { ...prefix, tools: prefix.tools.length === 0 ? [] : [submit, ...lookUps].map(specOf) }
  };
}
async function threadText({ repository, remark }, heading) {
  const text = async ({ author, body }) => `${author}: ${await shortened(repository, body, MAX_POST_CHARS)}`;
  const posts = await Promise.all(remark.thread.slice(-MAX_POSTS).map(text));
  return [section("The thread so far", posts), section(heading, await text(remark))].filter(Boolean).join("\n\n");
}
async function placeText({ repository }, place) {
  if (!place) return "";
  const { path, side, lines } = place;
  const { lines: code } = await repository.documents.open(path, side);
  const listing = lines ? excerpt(code, lines.line, lines.endLine, MAX_LINES_CHARS).text : "";
  return section("The thread is on", `${showPath(path)}${side === "base" ? " (removed)" : ""}
${listing}`.trim());
}

// src/core/steps/respond/answer.ts
var MAX_ANSWER_CHARS = 3e3;
var UNGROUNDED = "I could not find code that settles this, so I will not guess.";
function codeIn(text) {
  return text.split("\n").flatMap((line) => /^(?:\S+:)?\d+[+\-: ] (.*)/.exec(line)?.[1] ?? []);
}
async function answerQuestion(responding, facts) {
  const { model, remark } = responding;
  const { finding, place } = remark;
  const briefing = await briefingFor(responding);
  const lines = await placeText(responding, place);
  const about = [model.prompts.render("about"), ...facts].join("\n");
  const seen = [...codeIn(briefing.prefix.material), ...codeIn(lines), ...about.split("\n")];
  const tools = briefing.lookUps.map((tool) => ({
    ...tool,
    async run(input2) {
      const outcome2 = await tool.run(input2);
      seen.push(...codeIn(outcome2.text));
      return outcome2;
    }
  }));
  const wasSeen = (quote) => !isMasked(quote) && readingsOf(quote).some(
    (reading2) => occurrencesOf(reading2, squashLines(seen)).length > 0 || squash(finding?.evidence ?? "").includes(reading2)
  );
  const input = external_exports.object({
    decision: external_exports.enum(["reply", "skip"]),
    reply: external_exports.string().nullish(),
    evidence: external_exports.array(external_exports.string()).nullish(),
    skipReason: external_exports.string().nullish()
  }).refine(({ decision, reply: reply3 }) => decision === "skip" || reply3?.trim(), {
    path: ["reply"],
    message: "must not be empty"
  }).refine(({ decision, evidence }) => decision === "skip" || evidence?.length && evidence.every(wasSeen), {
    path: ["evidence"],
    message: "must hold one to three literal quotes of code that you saw"
  });
  const submit = submissionOf("submit_reply", "Finish an answer.", input);
  const stage = {
    name: "reply",
    prompt: "answer",
    submit,
    model: "review",
    tools: { from: "lookUps", share: 1 },
    outputShare: 1 / 4
  };
  const values = {
    about,
    finding: finding ? `It is about this finding of yours:
${statementOf(finding)}` : "",
    question: untrusted(lines, await threadText(responding, "The question"))
  };
  const outcome = await ask(model, { ...forStage(briefing, stage), lookUps: tools }, stage, {
    label: "question",
    values
  });
  if (outcome.kind === "failed" && outcome.error.code !== "MODEL_NO_ANSWER") throw outcome.error;
  const reply2 = outcome.kind === "submitted" && outcome.value.decision === "reply" ? outcome.value.reply : void 0;
  return clip(reply2?.trim() ?? UNGROUNDED, MAX_ANSWER_CHARS);
}

// src/core/steps/respond/fix.ts
function targetOf({ remark: { place, finding } }) {
  if (place?.lines) return { ...place, lines: place.lines };
  if (!finding?.anchor) return void 0;
  return { path: finding.file, side: finding.side, lines: { line: finding.line, endLine: finding.endLine } };
}
function knownFix({ remark: { finding, body } }, { lines }) {
  if (body !== "" || finding?.kind !== "general" || finding.replacement === void 0) return void 0;
  const { file, line, endLine, replacement, suggestion } = finding;
  if (line !== lines.line || endLine !== lines.endLine) return void 0;
  return { explanation: suggestion, edit: { file, line, endLine, replacement } };
}
async function writeFix(responding, briefing, target) {
  const { model, repository, remark } = responding;
  const { finding } = remark;
  const { line, endLine } = target.lines;
  const document = await repository.documents.open(target.path, "head");
  const original = originalAt(document, target.lines);
  const quote = original.lines.join("\n");
  const committable = (replacement2) => completeReplacement({ replacement: replacement2, quote, reading: squash(quote) }, original);
  const input = external_exports.object({ explanation: prose(), replacement: optional(external_exports.string()) }).refine(({ replacement: replacement2 }) => !replacement2 || committable(replacement2) !== void 0, {
    path: ["replacement"],
    message: "must be new code for exactly those lines, indented as the file is, with nothing left out or masked"
  });
  const stage = {
    name: "fix",
    prompt: "fix",
    submit: submissionOf("submit_fix", "Finish a fix.", input),
    model: "review",
    tools: { from: "lookUps", share: 1 },
    outputShare: 1 / 2
  };
  const values = {
    finding: finding ? statementOf(finding) : "",
    request: untrusted(
      section("The fix that was advised", finding ? remedyOf(finding) : ""),
      await placeText(responding, target),
      await threadText(responding, "The request")
    )
  };
  const outcome = await ask(model, forStage(briefing, stage), stage, { label: "fix", values });
  if (outcome.kind === "failed") throw outcome.error;
  const { explanation, replacement: written } = outcome.value;
  const replacement = written && !(line === 1 && document.byteOrderMark) ? committable(written) : void 0;
  return {
    explanation,
    edit: replacement === void 0 ? void 0 : { file: target.path, line, endLine, replacement }
  };
}
async function tested(responding, briefing, finding, fix) {
  const { edit, explanation } = fix;
  const claim = {
    ...finding,
    kind: "general",
    category: topicOf(finding),
    description: claimOf(finding),
    suggestion: explanation,
    // A review proves no minor finding, but here a person has asked.
    severity: "major",
    proof: void 0,
    replacement: void 0,
    ...edit
  };
  const prover = new Prover(responding, responding.ports);
  const proving = prover.prove(responding.model, { label: "the fix", briefing }, [claim]);
  const [proved = claim] = (await proving.finally(() => prover.close())).findings;
  const { proof } = proved;
  const failed = edit !== void 0 && proved.kind === "general" && proved.replacement === void 0;
  return failed ? { explanation: "The fix that I wrote for these lines failed a test, so I do not offer it.", proof } : { ...fix, proof };
}
async function suggestFix(responding) {
  if (responding.withheld) return { explanation: "No model is shown this file, so I cannot write a fix for it." };
  const target = targetOf(responding);
  if (target?.side !== "head") {
    return { explanation: "A suggestion replaces the lines of its thread, and the head has none of this thread's." };
  }
  const briefing = await briefingFor(responding);
  const fix = knownFix(responding, target) ?? await writeFix(responding, briefing, target);
  const { finding } = responding.remark;
  return finding && responding.plan.proves ? tested(responding, briefing, finding, fix) : fix;
}

// src/core/steps/respond/objection.ts
var reading = external_exports.object({ kind: oneOf(["objection", "question", "other"]) });
var readingStage = {
  name: "read",
  prompt: "read-reply",
  submit: submissionOf("submit_kind", "Finish reading a reply.", reading),
  model: "verify",
  outputShare: 1 / 8
};
function guessKind(text) {
  const prose2 = text.replace(/```[^]*?```|`[^`\n]*`|https?:\/\/\S+/g, "").trim();
  if (prose2.startsWith("@")) return "other";
  if (/[?？؟]/.test(prose2)) return "question";
  return new RegExp("^(?:thank|thx|good catch|nice catch|fixed|done|will fix|ok\\b|\\P{L}*$)", "iu").test(prose2) ? "other" : "objection";
}
async function readReply(responding) {
  const { model, remark } = responding;
  if (responding.withheld) return guessKind(remark.body);
  const { finding } = remark;
  const data = [
    section("The finding", finding ? [finding.title, claimOf(finding)] : []),
    await threadText(responding, "The reply")
  ];
  const briefing = ownBriefing(model, readingStage, "reader-system", data);
  const outcome = await ask(model, briefing, readingStage, { label: "reply" });
  if (outcome.kind === "submitted") return outcome.value.kind;
  if (outcome.error.code !== "MODEL_NO_ANSWER") throw outcome.error;
  return guessKind(remark.body);
}
async function hearObjection(responding, finding) {
  const { model, repository, withheld } = responding;
  if (withheld || isSecret(finding)) return { withdrawn: false };
  const size = Math.max(model.options.verify_votes, 1);
  const { command, output } = finding.proof ?? {};
  const reproduction = isReproduced(finding) ? section("A test that was run reproduces it", [command ?? "", output ?? ""]) : "";
  const { refuted, votes } = await new Panel(model, repository, await briefingFor(responding)).decide({
    stage: { ...investigateStage, prompt: "objection", tools: { from: "lookUps", share: 1 / 2 } },
    label: `objection to ${finding.id}`,
    values: {
      finding: statementOf(finding),
      thread: untrusted(reproduction, await threadText(responding, "The objection"))
    },
    sides: ["head", "base"],
    votes: size
  });
  if (refuted) return { withdrawn: true, grounds: votes.find(({ outcome }) => outcome === "refuted") };
  const failure = failureAmong(votes);
  const against = votes.filter(({ outcome }) => outcome === "upheld" || outcome === "unproven");
  if (failure !== void 0 && against.length < size / 2) {
    throw new InquestError("MODEL_UNAVAILABLE", "the objection could not be investigated.", failure);
  }
  const upheld = against.filter(({ outcome }) => outcome === "upheld");
  return { withdrawn: false, grounds: upheld.find(({ confirmed }) => confirmed) ?? upheld[0] ?? against[0] };
}

// src/core/steps/respond/walkthrough.ts
var MAX_NAMED_FILES = 200;
var MAX_REQUEST_CHARS = 1e3;
var submitted = external_exports.object({
  overview: prose(1200),
  groups: external_exports.array(external_exports.object({ purpose: prose(120), summary: prose(1e3), files: external_exports.array(external_exports.string()) }))
});
var walkthroughStage = {
  name: "describe",
  prompt: "walkthrough",
  submit: submissionOf("submit_walkthrough", "Finish a walkthrough.", submitted),
  model: "review",
  tools: { from: "lookUps", share: 1 / 2 },
  outputShare: 1 / 2
};
async function changeText({ plan, repository }) {
  const parts = plan.batches.flatMap(({ files }) => files.map((file) => ({ file, risk: riskOf(file) })));
  let room = plan.options.batch_tokens;
  const listings = [];
  const named = new Set(plan.selection.entries.map(({ path }) => path));
  for (const { file } of parts.sort((a, b) => b.risk - a.risk)) {
    const tokens = tokensOf([file]);
    if (tokens > room) continue;
    room -= tokens;
    named.delete(file.path);
    listings.push(await listChanges(repository, file));
  }
  return [
    section("The changed lines", listings.join("\n\n")),
    section("Also changed", collapsePaths([...named].map(showPath), MAX_NAMED_FILES))
  ];
}
async function describeChange(responding) {
  const { plan, repository, model, remark } = responding;
  const data = [
    await description(plan, repository),
    await linkedIssues(plan, repository),
    ...await changeText(responding),
    section("What the reader asked for", await shortened(repository, remark.body, MAX_REQUEST_CHARS))
  ];
  const briefing = ownBriefing(model, walkthroughStage, "walkthrough-system", data, permittedLookUps(responding));
  const outcome = await ask(model, briefing, walkthroughStage, { label: "walkthrough" });
  if (outcome.kind === "failed") throw outcome.error;
  const left = new Set(plan.selection.entries.map(({ path }) => path));
  const filesAt = (typed) => typed.endsWith("/") ? [...left].filter((path) => path.startsWith(typed)) : [pathMeant(typed, repository.documents)];
  const groups = outcome.value.groups.map((group) => ({ ...group, files: group.files.flatMap(filesAt).filter((path) => left.delete(path)) })).filter(({ files }) => files.length > 0);
  return { overview: outcome.value.overview, groups, others: [...left] };
}

// src/core/pull-request/decisions.ts
var ID_CHARS = 8;
function dayOf(time) {
  return new Date(time).toISOString().slice(0, 10);
}
function decisionIn(finding, pullNumber, date, url) {
  const { id, file, title, stateReason: text = "", withdrawnAfter, dismissedBy } = finding;
  const author = withdrawnAfter ?? dismissedBy;
  if (!givesReason(finding) || author === void 0) return [];
  const source = withdrawnAfter === void 0 ? "dismissal" : "argument";
  return [
    { id: digest(pullNumber, id).slice(0, ID_CHARS), source, text, scope: file, about: title, author, date, url }
  ];
}
function decisionHere({ pull, existing, ports }, finding) {
  const url = existing.threads.get(finding.id)?.first.url ?? existing.summary?.url ?? pull.repositoryUrl;
  return decisionIn(finding, pull.number, dayOf(ports.clock.now()), url);
}
function unnotedIn({ state, summary }) {
  if (!state || !summary) return [];
  const { subject, startedAt } = state.report;
  return allFindings(state.report).filter(({ notedAs }) => notedAs === void 0).flatMap((finding) => decisionIn(finding, subject.pullNumber, dayOf(startedAt), summary.url));
}
async function readMerged(run) {
  const merged = await unlessForgeFails(run, "Merged pull requests were not read", run.forge.readMergedConversations());
  return merged?.map((each) => findExisting(each, run.options.review_id));
}
async function recall(run, earlier) {
  const { pull, workspace, authority } = run;
  const reading2 = run.memory().catch((error) => {
    if (!(error instanceof ForgeError && error.kind === "forbidden")) throw error;
    return "forbidden";
  });
  const memory = await unlessForgeFails(run, "The team's decisions were not read", reading2);
  const merged = await readMerged(run);
  const standsHere = ({ pullNumber, findingId }) => pullNumber === pull.number && earlier.some((finding) => finding.id === findingId && givesReason(finding));
  const isBarred = (login) => isBarredAuthor(login, authority);
  const all = [
    ...earlier.flatMap((finding) => finding.notedAs === void 0 ? decisionHere(run, finding) : []),
    ...typeof memory === "object" ? memory.decisions(standsHere, isBarred) : [],
    ...(merged ?? []).flatMap(unnotedIn)
  ];
  return {
    // Under `self_dismiss: false` the author's word lifts nothing, wherever it was given. An argument rests on code.
    decisions: distinct(all, ({ id }) => id).filter(({ source, author }) => source === "argument" || !isBarred(author)),
    dismissals: lessonsFrom(merged ?? [], new Set(workspace.pr.change.files.map(({ path }) => path))),
    isWhole: merged !== void 0 && memory !== void 0
  };
}
function withoutForgotten(findings, decisions) {
  return findings.map(
    (finding) => finding.setAsideBy && !decisions.some(({ id }) => id === finding.setAsideBy?.id) ? { ...finding, state: "open", stateReason: void 0, setAsideBy: void 0 } : finding
  );
}
async function note(run, finding) {
  const [decision] = finding.notedAs === void 0 ? decisionHere(run, finding) : [];
  if (!decision || !run.forge.issues) return finding;
  const pending = { pullNumber: run.pull.number, reviewId: run.options.review_id, findingId: finding.id };
  const adding = run.memory().then(async (memory) => {
    await memory.add(decision, pending);
    return { ...finding, notedAs: { id: decision.id, url: memory.url } };
  });
  return await unlessForgeFails(run, "A decision is kept only in this pull request's summary", adding) ?? finding;
}
async function noteDecisions(run, report) {
  const { pull, options, ports } = run;
  const findings = [];
  for (const finding of allFindings(report)) findings.push(await note(run, finding));
  if (report.setup.model === null && findings.length === 0) return report;
  const isTakenBack = (pending) => pending?.pullNumber === pull.number && pending.reviewId === options.review_id && findings.some((finding) => finding.id === pending.findingId && !givesReason(finding));
  const tidying = run.memory().then(async (memory) => {
    await memory.remove(({ pending }) => isTakenBack(pending));
    await memory.tidy(ports.clock.now());
  });
  await unlessForgeFails(run, void 0, tidying);
  return withFindings(report, findings);
}
async function changeMemory(run, intent) {
  try {
    return intent.kind === "remember" ? await remember(run, intent) : await forget(run, intent.id);
  } catch (error) {
    if (!(error instanceof ForgeError) || error.kind !== "forbidden") throw error;
    const needed = run.forge.capabilities.permissions.create_issue;
    const problem = safeInline(await run.ports.redactor.redact(error.problem));
    return `Nothing was changed. Decisions are kept in an issue, which takes \`${needed}\` and must not be locked: ${problem}`;
  }
}
async function remember(run, { text, scope, to }) {
  const { existing, ports, pull, options } = run;
  const thread = threadOf(existing, to);
  const comments = thread ? [thread.first, ...thread.replies] : existing.conversation.comments;
  const decision = await ports.redactor.redactDeep({
    id: digest(pull.number, to.commentId).slice(0, ID_CHARS),
    source: "command",
    text,
    scope,
    author: to.author,
    date: dayOf(ports.clock.now()),
    url: comments.find(({ id }) => id === to.commentId)?.url ?? pull.repositoryUrl
  });
  const memory = await run.memory();
  await memory.add(decision);
  return renderNoted(decision, memory.url, addressOf(options.review_id));
}
async function forget(run, id) {
  const unnoted = [run.existing, ...await readMerged(run) ?? []].flatMap(unnotedIn).find((each) => each.id === id);
  if (unnoted) {
    return `That decision is kept only in ${link("a pull request's summary", unnoted.url)}. While that pull request is open, take the dismissal back. Afterwards, delete the summary.`;
  }
  const memory = await run.memory();
  const [removed] = await memory.remove(({ decision }) => decision.id === id);
  if (removed) {
    return `Forgot decision \`${id}\`: ${safeInline(removed.text)}

A finding that it set aside is open again from the next review.`;
  }
  return `There is no decision \`${id}\`. ${memory.url ? `See ${link("the list", memory.url)}.` : "None has been noted yet."}`;
}

// src/core/pull-request/discussion.ts
var MAX_ISSUES = 3;
var MAX_REFERENCES = 6;
var REFERENCE = /(\b(?:clos|fix|resolv|implement)\w*:?\s+)?(?<![\w&/])(?:([\w./-]+)?#|(https?:\/\/\S+?)(?:\/-)?\/issues\/)(\d{1,9})\b/gi;
function referencesIn(pull, repository) {
  const text = withoutHiddenText(`${pull.title}
${pull.body}`).replace(/```[^]*?```|`[^`\n]*`/g, "");
  const ours = [repository.toLowerCase(), pull.repositoryUrl.toLowerCase()];
  const references = text.split(/\S{300,}/).flatMap((part) => [...part.matchAll(REFERENCE)]).filter(([, , name, url]) => ours.includes((name ?? url ?? repository).toLowerCase())).sort((a, b) => Number(b[1] !== void 0) - Number(a[1] !== void 0));
  return [...new Set(references.map(([, , , , number]) => Number(number)))];
}
async function linkedIssues2(run) {
  const { forge, pull } = run;
  const issues = [];
  for (const number of referencesIn(pull, forge.repository).slice(0, MAX_REFERENCES)) {
    if (!forge.issues || issues.length === MAX_ISSUES) break;
    const issue = await unlessForgeFails(run, `#${number} was not read as an issue`, forge.issues.read(number, 0));
    if (issue) issues.push({ number, title: issue.title, body: issue.opening.body });
  }
  return issues;
}
async function isMaintainers({ authority }, { author, body, byBot, tampered }) {
  return !byBot && !tampered && author !== void 0 && labelOf(body) === void 0 && authority.canWrite(author);
}
async function peoplesComments(run) {
  const { comments, threads } = run.existing.conversation;
  const placed2 = [
    ...comments.map((comment) => ({ comment })),
    // Without its file, nothing would keep a comment on a withheld one from the model.
    ...threads.flatMap(
      ({ first, replies, place }) => place && labelOf(first.body) === void 0 ? [first, ...replies].map((comment) => ({ comment, place })) : []
    )
  ];
  const said = [];
  for (const { comment, place } of placed2) {
    const { author = "", body: text, url } = comment;
    if (ownWords(text).startsWith("/")) continue;
    if (await isMaintainers(run, comment))
      said.push({ author, text, url, path: place?.path, line: place?.lines?.endLine });
  }
  return said;
}
async function remarkOf(run, to, body) {
  const { existing, pull } = run;
  const thread = threadOf(existing, to);
  const finding = findingIn(existing, to);
  const comments = thread ? [...finding ? [] : [thread.first], ...thread.replies] : [];
  const position = comments.findIndex(({ id }) => id === to.commentId);
  const posts = [];
  for (const comment of position < 0 ? comments : comments.slice(0, position)) {
    const isOurs = comment.byViewer && labelOf(comment.body) !== void 0;
    const isAuthors = !comment.byBot && sameLogin(comment.author, pull.author);
    if (comment.tampered || !(isOurs || isAuthors || await isMaintainers(run, comment))) continue;
    posts.push({ author: isOurs ? "Inquest" : comment.author ?? "", body: comment.body });
  }
  return { author: to.author, body, finding, place: thread?.place, thread: posts };
}

// src/core/pull-request/ask-model.ts
var NOTHING = { kind: "nothing" };
var NOT_RECALLED = { isWhole: false, decisions: [], dismissals: [] };
async function askModel(run, intent, onWork) {
  const { ports, options, pull, existing } = run;
  if (intent.kind === "review") {
    const { request, forge, workspace, configuration } = run;
    const place = { given: request.given, forge, pull, workspace, bundled: ports.bundled };
    const problems = await ports.redactor.redactDeep(await validateChange(place, configuration));
    const inherited = { ...configuration.inherited, notices: [...configuration.inherited.notices, ...problems] };
    const analysis = await withReview({ ...run, configuration: { ...configuration, inherited } }, intent, analyze);
    return { kind: "review", analysis: { ...analysis, notices: [...analysis.notices, ...request.notices ?? []] } };
  }
  if (intent.kind !== "respond" || existing.answered.has(intent.to.commentId) || shardOf(options).index > 1)
    return NOTHING;
  if ((pull.fork || intent.task === "reply") && !ports.modelFor(options)) {
    const advice = pull.fork ? ", as is usual on a fork. Ask in the main conversation instead" : "";
    ports.progress?.(`This run has no key${advice}.`);
    return NOTHING;
  }
  const remark = await ports.redactor.redactDeep(await remarkOf(run, intent.to, intent.text));
  return withReview(run, { full: false, command: intent.command }, async (request, reviewPorts) => {
    const calls = [];
    const onCall = (call) => Promise.resolve(void calls.push(call));
    const responding = await prepareResponse(request, { ...reviewPorts, onCall }, remark);
    const task = await taskStartOf(responding.plan, responding.time.startedAt, ports.redactor);
    const response = await respond(run, intent, responding, onWork).finally(
      () => reviewPorts.store?.recordAnswer?.(task, calls)
    );
    return ports.redactor.redactDeep({ ...response, usage: sumUsage(responding.model.gateway.spent) });
  });
}
async function respond(run, { task, to }, responding, onWork) {
  if (task === "describe") return { kind: "walkthrough", ...await describeChange(responding) };
  if (task === "fix") return { kind: "fix", ...await suggestFix(responding) };
  const { existing } = run;
  const id = findingIn(existing, to)?.id;
  const finding = responding.plan.earlier.find((each) => each.id === id);
  const wasHeard = id !== void 0 && existing.threads.get(id)?.ruling !== void 0;
  const mayObject = finding?.state === "open" && !wasHeard;
  const kind = task === "reply" || mayObject ? await readReply(responding) : "question";
  const isHeard = kind === "objection" && mayObject;
  if (task === "reply" && kind !== "question" && !isHeard) return { kind: "silence" };
  await onWork?.();
  if (isHeard) return { kind: "ruling", ...await hearObjection(responding, finding) };
  return { kind: "answer", text: await answerQuestion(responding, factsOf(run, responding)) };
}
function factsOf({ options, existing }, { plan }) {
  const { fail_on, self_dismiss, review_id } = options;
  const report = existing.state?.report;
  const gate = report && `The last review's check is ${report.gate}: ${describeGate(report)}.`;
  const holders = plan.earlier.filter((finding) => finding.state === "open" && holdsGate(finding, plan.setup));
  return [
    helpText(review_id),
    `Here \`fail_on\` is ${fail_on}, and \`self_dismiss\` is ${String(self_dismiss)}.`,
    gate ?? "This pull request has no summary yet.",
    `The ids of the findings that fail the check: ${holders.map(shortIdOf).join(", ") || "none"}.`
  ];
}
async function withReview(run, { full, command }, use) {
  const { ports, forge, pull, workspace, existing, authority, charge } = run;
  const { startedAt, keyOptional, modelDeclined } = run.request;
  const options = {
    ...run.options,
    role: await chosenRole(existing.commands, authority) ?? run.options.role,
    // Someone who asks for a full review wants a second opinion, not the stored one.
    cache: run.options.cache && !full
  };
  const llm = modelDeclined ? void 0 : ports.modelFor(options);
  if (!llm && !keyOptional && !pull.fork) {
    throw new InquestError(
      "API_KEY_MISSING",
      "the api_key input is empty.",
      "Set it from a secret that this job can read."
    );
  }
  const { repositoryUrl, number: pullNumber, fork, author } = pull;
  const prior = priorReview(
    existing,
    await dismissalsOn(run, existing),
    full,
    () => workspace.pr.change.files.map(patchDigestOf)
  );
  const { isWhole, decisions, dismissals } = llm ? await recall(run, prior?.findings ?? []) : NOT_RECALLED;
  const request = {
    taskId: charge.taskId,
    subject: {
      source: "pull_request",
      repository: forge.repository,
      repositoryUrl,
      ...forge.links && { links: forge.links },
      pullNumber
    },
    options,
    startedAt,
    modelDeclined,
    fork,
    command,
    authorTrusted: await authority.canWrite(author),
    prior: prior && isWhole ? { ...prior, findings: withoutForgotten(prior.findings, decisions) } : prior,
    dismissals,
    decisions,
    issues: llm && await linkedIssues2(run),
    comments: llm && await peoplesComments(run)
  };
  const onCharge = (usd) => void (charge.usd += usd);
  return withReviewPorts(
    { ...ports, modelFor: () => llm },
    { ...workspace, inherited: run.configuration.inherited },
    options,
    (reviewPorts) => use(request, { ...reviewPorts, onCharge })
  );
}

// src/core/pull-request/converge.ts
var MAX_ROUNDS = 8;
var MAX_ATTEMPTS = 3;
var SETTLE_MS = 1e3;
var EFFECTS = {
  create_summary: "The review was not posted",
  update_summary: "The summary comment was not updated",
  delete_double: "A comment that two runs both posted was not removed",
  record_cost: "This run's cost will not count toward max_pr_cost_usd",
  create_review: "Some findings have no inline comment, and stay whole in the summary",
  reply: "A reply was not posted",
  create_issue: "A tracking issue was not filed, and its finding stays whole in the summary",
  resolve_thread: "Threads of fixed or dismissed findings stay open",
  reopen_thread: "The thread of a finding that is open again stays resolved",
  set_status: "The commit status was not set"
};
async function converge({ forge, pull, ports }, target) {
  const { make = (write) => forge.apply(pull, write), reread } = target;
  const { permissions } = forge.capabilities;
  const ledger = new Ledger(permissions);
  let unconfirmed;
  for (let round = 0; round < MAX_ROUNDS && !unconfirmed; round++) {
    const writes = target.plan(ledger).filter((write) => ledger.isWorthTrying(write));
    if (writes.length === 0) break;
    const errors = [];
    for (const write of writes) {
      const error = ledger.denialOf(write) ?? await failureOf(make(write));
      ledger.record(write, error);
      errors.push(error);
    }
    if (errors.some((error) => error?.code === "CANCELLED" || error?.code === "TIME_EXHAUSTED")) break;
    if (errors.some((error) => error?.kind === "unavailable")) await ports.clock.sleep(SETTLE_MS);
    const changed = writes.some(({ kind }, index) => kind !== "set_status" && errors[index]?.kind !== "forbidden");
    if (changed && reread) unconfirmed = await failureOf(reread());
  }
  const missing = target.plan(ledger).flatMap((write) => ledger.failureOf(write) ?? []);
  const failed = [...ledger.denials.values(), ...missing.filter(({ error }) => error.kind !== "forbidden")];
  return consequencesOf(failed, unconfirmed, permissions);
}
var Ledger = class {
  constructor(permissions) {
    this.permissions = permissions;
  }
  permissions;
  rejected = /* @__PURE__ */ new Set();
  forbidden = /* @__PURE__ */ new Set();
  /** The first refusal for each permission. */
  denials = /* @__PURE__ */ new Map();
  tried = /* @__PURE__ */ new Map();
  isWorthTrying(write) {
    const tried = this.tried.get(keyOf(write));
    return !tried || tried.error?.kind === "unavailable" && tried.attempts < MAX_ATTEMPTS;
  }
  /** One refusal speaks for every write that needs the same permission. */
  denialOf(write) {
    return this.denials.get(this.permissions[write.kind])?.error;
  }
  record(write, error) {
    const key = keyOf(write);
    this.tried.set(key, { attempts: (this.tried.get(key)?.attempts ?? 0) + 1, error });
    if (error?.kind === "rejected") this.rejected.add(key);
    if (error?.kind !== "forbidden") return;
    this.forbidden.add(key);
    if (!this.denialOf(write)) this.denials.set(this.permissions[write.kind], { write, error });
  }
  failureOf(write) {
    const error = this.tried.get(keyOf(write))?.error;
    return error && { write, error };
  }
};
async function failureOf(request) {
  try {
    await request;
    return void 0;
  } catch (error) {
    if (error instanceof ForgeError) return error;
    throw error;
  }
}
function consequencesOf(failed, unconfirmed, permissions) {
  const isSummary = ({ write }) => write.kind.endsWith("_summary");
  const isForbidden = ({ error }) => error.kind === "forbidden";
  const notices = /* @__PURE__ */ new Map();
  for (const failure of failed) {
    const { write, error } = failure;
    const why = isForbidden(failure) ? `the token lacks \`${permissions[write.kind]}\`.` : error.problem;
    notices.set(write.kind, { code: error.code, level: "warning", message: `${EFFECTS[write.kind]}: ${why}` });
  }
  if (unconfirmed) {
    const message = `Links and replies may be missing until the next run: ${unconfirmed.problem}`;
    notices.set("unconfirmed", { code: unconfirmed.code, level: "warning", message });
  }
  const errors = failed.map(({ error }) => error);
  const cancellation = [...errors, unconfirmed].find((error) => error?.code === "CANCELLED");
  const isVerdict = (failure) => isSummary(failure) || failure.write.kind === "set_status";
  return {
    errors,
    notices: [...notices.values()],
    unposted: failed.some(
      (failure) => isSummary(failure) || failure.write.kind === "create_review" && isForbidden(failure)
    ),
    error: cancellation ?? failed.find((failure) => isVerdict(failure) && !isForbidden(failure))?.error
  };
}

// src/core/pull-request/ignore.ts
var MAX_NAME_CHARS = 40;
async function ignoring(run, trigger) {
  const { options, pull, existing } = run;
  if (trigger.kind !== "push" || existing.state?.report.subject.headSha === pull.headSha) return void 0;
  if (existing.overrides.some(({ headSha }) => headSha === pull.headSha)) return void 0;
  const isGated = hasGate(gateSetupOf(options));
  const isListed = (login) => options.ignore_authors.some((each) => sameLogin(each, login));
  const isAllTheirs = isListed(trigger.pusher ?? pull.author) && !existing.summary;
  if (isListed(pull.author) && (isAllTheirs || !isGated)) {
    const message = `Not reviewed: ${pull.author} is in ignore_authors.`;
    return { status: "skipped", gate: "pass", message, ignored: true };
  }
  const reason = await reasonToWait(run);
  return reason === void 0 ? void 0 : { ...skipped(reason, options), ignored: true };
}
async function reasonToWait({ options, pull, existing, authority }) {
  const address = addressOf(options.review_id);
  for (const { by, command } of existing.commands) {
    if (command.verb !== "pause" && command.verb !== "resume" || await refusalOf([by], authority)) continue;
    if (command.verb === "resume") break;
    return `Not reviewed: ${by} paused reviews. "${address} resume" starts them again.`;
  }
  const listed = (what, name, option) => `Not reviewed: the ${what} ${clip(name, MAX_NAME_CHARS)} is in ${option}. "${address} review" reviews it.`;
  const label = pull.labels?.find(
    (name) => options.ignore_labels.some((each) => each.toLowerCase() === name.toLowerCase())
  );
  if (label !== void 0) return listed("label", label, "ignore_labels");
  const isIgnored = matcherOf(options.ignore_branches.map((pattern) => pattern.replace(/^(!?)\/?/, "$1/")));
  const branch = [pull.baseRef, pull.headRef].find((name) => name !== void 0 && isIgnored(name));
  return branch && listed("branch", branch, "ignore_branches");
}
async function showIgnored(run, outcome) {
  const { options, pull } = run;
  if (!hasGate(gateSetupOf(options)) || options.dry_run || options.mode === "analyze") return outcome;
  const status = statusWrite(options.review_id, pull.headSha, outcome.gate, outcome.message);
  const { notices, error } = await converge(run, { plan: () => [status] });
  return { ...outcome, notices, error };
}

// src/core/pull-request/intent.ts
function isAddressedTo(reviewId, trigger, conversation) {
  const first = conversation.threads.find((thread) => thread.first.id === trigger.threadCommentId)?.first;
  const label = first && labelOf(first.body);
  if (first && label) return first.byViewer && label.reviewId === reviewId;
  return parseCommand(trigger.text, reviewId, "top") !== void 0;
}
function refreshOf({ existing: { state }, pull }) {
  const needsReview = !state || state.abridged && state.report.subject.headSha === pull.headSha;
  return needsReview ? { kind: "review", full: false } : { kind: "refresh" };
}
function intentOf(trigger, run) {
  const { existing, authority } = run;
  const reviewId = run.options.review_id;
  if (trigger.kind === "refresh") return existing.state ? refreshOf(run) : { kind: "refresh" };
  if (trigger.kind !== "comment") return { kind: "review", full: false };
  const { command, threadCommentId } = trigger;
  const to = trigger;
  const barred = isBarredAuthor(trigger.author, authority);
  const directives = barred ? void 0 : trigger.text;
  const say = (text) => ({ kind: "say", text, to });
  const notTheAuthor = (what) => say(`With \`self_dismiss: false\`, the change's author cannot ${what}. Another maintainer can.`);
  switch (command.verb) {
    case "help":
      return say(helpText(reviewId, command.problem));
    case "ask":
      return { kind: "respond", task: "ask", text: command.question, command: directives, to };
    case "reply":
    case "describe":
      return { kind: "respond", task: command.verb, text: command.text, command: directives, to };
    case "fix":
      if (threadCommentId === void 0)
        return say("Give `fix` in a finding's thread, or in a comment on the lines to change.");
      return { kind: "respond", task: "fix", text: command.text, command: directives, to };
    case "review":
      return { kind: "review", full: command.full, command: directives, to };
    case "principal":
      if (barred) return notTheAuthor("choose the role");
      if (threadCommentId !== void 0) return say("Give `principal` in the main conversation, outside a thread.");
      return { kind: "review", full: false, command: directives, to };
    case "dismiss": {
      if (barred) return notTheAuthor("dismiss a finding");
      const named = threadCommentId === void 0 ? earlierFindings(existing).find((finding) => namesFinding(command.argument, finding)) : findingIn(existing, to);
      return named ? { ...refreshOf(run), to, dismisses: named.id } : say(dismissUsage(addressOf(reviewId)));
    }
    case "remember":
      if (barred) return notTheAuthor("make a decision here");
      if (command.text.length <= MAX_DECISION_CHARS) return { kind: "remember", ...command, to };
      return say(`A decision has at most ${MAX_DECISION_CHARS} characters. A guideline file can hold more.`);
    case "pause":
    case "resume":
      if (threadCommentId !== void 0)
        return say(`Give \`${command.verb}\` in the main conversation, outside a thread.`);
      if (command.verb === "resume") return { kind: "review", full: false, to };
      return say(`Pushes are not reviewed until \`${addressOf(reviewId)} resume\`. A pause passes no gate.`);
    case "override":
      if (sameLogin(trigger.author, authority.author))
        return say("The change's author cannot override its gate. Another maintainer can.");
      return { kind: "override", reason: command.reason, to };
    case "forget":
      return barred ? notTheAuthor("remove a decision here") : { kind: "forget", id: command.id, to };
  }
}
function dismissUsage(address) {
  return `That names no finding. Reply \`${address} dismiss REASON\` in a finding's thread, or write \`${address} dismiss ID REASON\` in the main conversation, with an id from the summary or the JSON report.`;
}

// src/core/pull-request/reconcile/standing.ts
function standingReport(fresh, existing, dismissals) {
  const report = standingFindings(fresh, existing, dismissals);
  const { headSha, baseSha } = report.subject;
  const override = existing.overrides.findLast((each) => each.headSha === headSha && each.baseSha === baseSha);
  const notices = report.notices.filter(({ code }) => code !== GATE_OVERRIDDEN);
  if (override) {
    const message = `${override.by} overrode the gate at ${override.headSha.slice(0, 7)}: ${override.reason}`;
    notices.unshift({ code: GATE_OVERRIDDEN, level: "warning", message });
  }
  return settle({ ...report, override, notices });
}
function standingFindings(fresh, existing, dismissals) {
  const published = publishedOn(fresh, existing);
  const sameSetup = published?.setup.profile === fresh.setup.profile;
  const best = published && sameSetup ? withWorkOf(published, fresh) : fresh;
  const placed2 = new Set(published ? allFindings(published).map(({ id }) => id) : []);
  const findings = applyDismissals(withEarlier(best, earlierFindings(existing), placed2), dismissals).sort(byImportance);
  if (!published || !addsNothing(fresh, published, existing)) return withFindings(best, findings);
  const own = new Set(allFindings(published).flatMap(({ id, carried }) => carried ? [] : id));
  const report = {
    ...published,
    setup: { ...published.setup, failOn: fresh.setup.failOn, pathGates: fresh.setup.pathGates }
  };
  return withFindings(
    report,
    findings.map((each) => own.has(each.id) ? { ...each, carried: void 0 } : each)
  );
}
function isSameChange({ subject: a }, { subject: b }) {
  return a.headSha === b.headSha && a.baseSha === b.baseSha;
}
function publishedOn(fresh, existing) {
  const { state } = existing;
  if (!state || !isSameChange(fresh, state.report)) return void 0;
  if (!state.abridged) return state.report;
  if (!state.reviewed) return void 0;
  const done = reviewedPatchesOf(existing, () => fresh.files.map(({ patchDigest }) => patchDigest));
  const unread = fresh.files.map((file) => {
    if (file.outcome === "excluded") return file;
    return { ...file, outcome: "unreviewed", reason: "left for the next run", reviewedParts: void 0 };
  });
  const files = withReviewed(unread, done);
  const { status } = state.report;
  return { ...state.report, files, status: status === "complete" && !isFinished(files) ? "partial" : status };
}
function isFinished(files) {
  return files.every(({ outcome }) => outcome !== "unreviewed");
}
function withReviewed(files, done) {
  const [whole, ranges] = [new Set(done), rangesAmong(done)];
  return files.map((file) => {
    if (file.outcome !== "unreviewed") return file;
    if (whole.has(file.patchDigest)) return { ...file, outcome: "reviewed", reason: null, reviewedParts: void 0 };
    const parts = ranges.get(file.patchDigest);
    return parts ? { ...file, reviewedParts: [.../* @__PURE__ */ new Set([...file.reviewedParts ?? [], ...parts])] } : file;
  });
}
function withWorkOf(published, fresh) {
  const recheckFailed = fresh.notices.some(({ code }) => code === "RECHECK_INCOMPLETE");
  const fixes = new Map(allFindings(published).flatMap((each) => each.state === "fixed" ? [[each.id, each]] : []));
  const findings = allFindings(fresh).map((each) => recheckFailed && each.carried && fixes.get(each.id) || each);
  const files = withReviewed(fresh.files, reviewedIn(published.files));
  if (reviewedIn(files).join() === reviewedIn(fresh.files).join()) return withFindings(fresh, findings);
  const finished = isFinished(files);
  const known = new Set([...findings, ...asides(fresh)].map(({ id }) => id));
  return {
    ...withFindings(fresh, findings),
    files,
    status: !finished ? "partial" : fresh.setup.model === null ? "rules_only" : "complete",
    changeSummary: published.changeSummary || fresh.changeSummary,
    overallRisk: published.overallRisk ?? fresh.overallRisk,
    warnings: [...fresh.warnings, ...published.warnings.filter(({ id }) => !known.has(id))],
    preExisting: [...fresh.preExisting, ...published.preExisting.filter(({ id }) => !known.has(id))],
    humanReview: distinct([...published.humanReview, ...fresh.humanReview]),
    notices: fresh.notices.map(
      (notice) => finished && notice.level === "error" ? {
        ...notice,
        level: "warning",
        message: `Another run's review of this commit stands in for a part that failed. ${notice.message}`
      } : notice
    )
  };
}
function addsNothing(fresh, published, { state }) {
  if (fresh.usage.calls > 0 || breaksConfig(fresh) !== breaksConfig(published)) return false;
  const byModel = published.status === "complete" || published.status === "partial" && published.setup.model !== null;
  if (fresh.setup.model === null && fresh.status !== "skipped" && fresh.status !== "complete" && byModel) return true;
  const causes = ({ files }) => files.map(({ outcome, reason }) => outcome === "unreviewed" && reason).join();
  const sameEnd = fresh.status === published.status && causes(fresh) === causes(published);
  return sameEnd && fresh.setup.profile === published.setup.profile && state?.abridged === false;
}
function withEarlier(report, earlier, placed2) {
  const known = new Set([...allFindings(report), ...asides(report)].map(({ id }) => id));
  const unknown = new Set(earlier.filter(({ id }) => !known.has(id)));
  const earlierIds = new Set(earlier.map(({ id }) => id));
  const findings = allFindings(report).map((finding) => {
    const twin = earlierIds.has(finding.id) ? void 0 : [...unknown].find((old) => retells(finding, old));
    if (!twin || twin.state === "fixed") return finding;
    unknown.delete(twin);
    const { id, state, stateReason, dismissedBy, withdrawnAfter, setAsideBy, notedAs } = twin;
    return { ...finding, id, state, stateReason, dismissedBy, withdrawnAfter, setAsideBy, notedAs, carried: true };
  });
  return [
    ...findings,
    ...[...unknown].map((finding) => ({
      ...finding,
      anchor: placed2.has(finding.id) ? finding.anchor : void 0,
      carried: true
    }))
  ];
}

// src/core/pull-request/merge-queue.ts
async function carryGate(run, sha) {
  const { options } = run;
  const outcome = await gateAtHead(run);
  if (!hasGate(outcome.report?.setup ?? gateSetupOf(options)) || options.dry_run || options.mode === "analyze")
    return outcome;
  const status = statusWrite(options.review_id, sha, outcome.gate, outcome.message);
  const { notices, unposted, error } = await converge(run, { plan: () => [status] });
  return { ...outcome, notices, unposted, error };
}
async function gateAtHead(run) {
  const { forge, pull, options, existing, workspace } = run;
  const isGated = hasGate(gateSetupOf(options));
  const last = existing.state?.report.subject;
  const retargeted = last?.headSha === pull.headSha && last.baseSha !== workspace.pr.change.baseSha;
  const stored = existing.state?.abridged === false && !retargeted ? existing.state.report : void 0;
  if (stored?.subject.headSha === pull.headSha) {
    const setup = isGated ? { ...stored.setup, ...gateSetupOf(options) } : stored.setup;
    const report = standingReport({ ...stored, setup }, existing, await dismissalsOn(run, existing));
    return reviewed(report, describeGate(report));
  }
  if (!isGated) return { status: "skipped", gate: "pass", message: "There is no gate to carry over" };
  if (retargeted) return { status: "partial", gate: "pending", message: "The base has changed since the last review" };
  const gate = await forge.readGate(pull.headSha, statusContext(options.review_id)).catch((error) => {
    if (error instanceof ForgeError && error.kind === "forbidden") return "pending";
    throw error;
  });
  return gate === "pending" ? { status: "partial", gate, message: "The pull request's head has no finished review" } : { status: "skipped", gate, message: "Carried over from the pull request's head" };
}

// src/core/pull-request/replies.ts
var MAX_ANSWER_CHARS2 = 8e3;
var MAX_CAUSE_CHARS = 1e3;
function replyWrites(given, existing, reviewId) {
  const { to, text, data, failure, isNeedless, resolves } = given;
  const { commentId, threadCommentId } = to;
  if (existing.answered.has(commentId)) {
    return resolves && !threadOf(existing, to)?.resolved ? [{ kind: "resolve_thread", threadId: resolves }] : [];
  }
  if (failure && existing.failed.has(commentId) || isNeedless?.(existing)) return [];
  const label = { kind: failure ? "failure" : "answer", reviewId, key: String(commentId) };
  return [{ kind: "reply", threadCommentId, body: marked(label, text, data && encodeData(data)) }];
}
async function reply(run, given) {
  const { forge, pull, options } = run;
  if (options.dry_run) return noReview(`This is a dry run. The reply would be: ${given.text}`);
  const now = await forge.readPullRequest(pull.number);
  if (now.locked || isOpen(pull) && !isOpen(now)) return noReview("The pull request is closed or locked.");
  let existing = await readExisting(run);
  const { errors, notices } = await converge(run, {
    plan: () => replyWrites(given, existing, options.review_id),
    reread: async () => void (existing = await readExisting(run))
  });
  const message = errors.length === 0 ? "The comment has its reply." : `The reply would have been: ${given.text}`;
  return { ...noReview(message), notices, error: errors.find(({ kind }) => kind !== "forbidden") };
}
async function postResponse(run, to, response) {
  const costUsd = chargeOf(response.usage);
  const post = (text) => reply(run, { to, text, data: { costUsd } });
  switch (response.kind) {
    case "silence":
      return noReview("The comment calls for no reply.");
    case "answer":
      return post(safeMarkdown(clip(response.text, MAX_ANSWER_CHARS2)));
    case "walkthrough":
      return post(renderWalkthrough(response));
    case "fix":
      return post(renderFix(response, threadOf(run.existing, to)?.place, run.forge.capabilities));
    case "ruling":
      return postRuling(run, to, response, costUsd);
  }
}
async function postRuling(run, to, ruling, costUsd) {
  const { existing, options, authority } = run;
  const finding = findingIn(existing, to);
  if (!finding) return noReview("The objection has no finding to answer for.");
  const { withdrawn, grounds } = ruling;
  const recorded = { withdrawn, by: to.author, reason: clip(grounds?.reason ?? "", MAX_REASON_CHARS) };
  const data = { costUsd, ruling: recorded };
  if (!withdrawn) {
    const who = isBarredAuthor(to.author, authority) ? "a maintainer other than the author can reply" : "reply";
    const way = `If the team accepts it as it is, ${who} \`${addressOf(options.review_id)} dismiss REASON\`. I will not argue it further.`;
    return reply(run, { to, text: blocks(renderRuling(ruling, finding), way), data });
  }
  const [closed = finding] = applyDismissals([finding], /* @__PURE__ */ new Map([[finding.id, recorded]]));
  const noted = options.dry_run ? closed : await note(run, closed);
  const text = blocks(renderRuling(ruling, finding), notedLine(noted, options.review_id));
  const { resolvesThreads = true } = run.forge.capabilities;
  return reply(run, { to, text, data, resolves: resolvesThreads ? threadOf(existing, to)?.id : void 0 });
}
function failureText(cause) {
  return `I could not do that. ${safeInline(clip(cause, MAX_CAUSE_CHARS))}`;
}
function standingText(report, { summary }) {
  const open = openFindings(report).length;
  const count = open === 0 ? "No finding is open" : `${plural(open, "finding")} ${open === 1 ? "is" : "are"} open`;
  return `${summary ? link(count, summary.url) : count}.`;
}
async function confirm(run, intent, outcome, analyses) {
  const { to, dismisses } = intent;
  const { report } = outcome;
  const { existing: before, options, pull } = run;
  if (!to || options.dry_run || outcome.unposted || outcome.error) return;
  const head = pull.headSha.slice(0, 7);
  const dismissed = report && allFindings(report).find(({ id }) => id === dismisses);
  const failure = analyses.flatMap(({ results }) => results.flatMap(({ notices }) => notices)).find(({ level }) => level === "error");
  const isNews = before.state?.report.subject.headSha !== pull.headSha || analyses.some(({ usage }) => usage.calls > 0);
  let parts;
  if (dismissed) {
    const told = (existing) => existing.threads.get(dismissed.id)?.announced === dismissed.state;
    const state = dismissed.state === "fixed" ? "Already fixed" : "Dismissed";
    parts = {
      text: blocks(`**${state}:** ${safeInline(dismissed.title)}`, notedLine(dismissed, options.review_id)),
      isNeedless: (existing) => to.threadCommentId !== void 0 && !told(before) && told(existing)
    };
  } else if (!report || report.notices.some(({ code }) => code === "NOT_PUBLISHED")) {
    parts = { text: outcome.message };
  } else if (failure) {
    parts = { text: failureText(failure.message), failure: true };
  } else {
    const again = `\`${addressOf(options.review_id)} review full\` reads the whole change again.`;
    parts = {
      text: isNews ? `Reviewed ${head}. ${standingText(report, before)}` : `There is nothing new to review at ${head}. ${standingText(report, before)} ${again}`,
      isNeedless: ({ summary }) => !before.summary && summary !== void 0
    };
  }
  await unlessForgeFails(run, "The command got no reply", reply(run, { to, ...parts }));
}
async function replyWithFailure(run, to, error) {
  if (run.options.mode === "analyze" || hasCode(error, "CANCELLED")) return;
  const text = failureText(await run.ports.redactor.redact(toInquestError(error).message));
  await unlessForgeFails(run, "The command got no reply", reply(withGrace(run), { to, text, failure: true }));
}
async function reportBrokenConfig(run, { problem, fix }) {
  const { options, ports } = run;
  if (options.dry_run || options.mode === "analyze" || options.comment === "never") return;
  const cause = safeInline(clip(await ports.redactor.redact(`${problem} ${fix}`), MAX_CAUSE_CHARS));
  const text = blocks(
    "**Inquest cannot review this pull request, because its configuration is broken.**",
    cause,
    `A pull request that repairs it is reviewed. After that, push or comment \`${addressOf(options.review_id)} review\`.`
  );
  const body = marked({ kind: "config", reviewId: options.review_id }, text);
  let { configComment: said } = run.existing;
  await converge(run, {
    plan() {
      if (!said) return [{ kind: "reply", body }];
      return said.body === body ? [] : [{ kind: "update_summary", commentId: said.id, body }];
    },
    reread: async () => void (said = (await readExisting(run)).configComment)
  });
}

// src/core/pull-request/publish.ts
var UNCOUNTED = {
  code: "COST_NOT_RECORDED",
  level: "warning",
  message: "This review will not count toward max_pr_cost_usd, since there is no summary comment to hold its cost."
};
async function publish(run, intent, results) {
  const analyses = results.flatMap((result) => result.kind === "review" ? [result.analysis] : []);
  if (analyses.length > 0) {
    const { options, ports, workspace } = run;
    const report = options.mode === "publish" ? await mergeAndStore(analyses, options, ports, workspace) : merge(analyses);
    return publishReport(run, report);
  }
  switch (intent.kind) {
    case "review":
      return skipped("The analysing job made no review.", run.options);
    case "refresh": {
      const stored = run.existing.state?.report;
      if (stored?.subject.headSha !== run.pull.headSha) return noReview("The dismissal counts from the next review.");
      return { ...await publishReport(run, stored), advisory: true };
    }
    case "say":
      return reply(run, intent);
    case "remember":
    case "forget":
      if (run.options.dry_run) return noReview("This is a dry run: the team's decisions were not changed.");
      if (run.existing.answered.has(intent.to.commentId)) return noReview("The comment has its reply.");
      return reply(run, { to: intent.to, text: await changeMemory(run, intent) });
    case "respond": {
      const response = results.find((result) => "usage" in result);
      if (!response) return noReview("There is no new answer to post.");
      return { ...await postResponse(run, intent.to, response), usage: response.usage };
    }
  }
}
async function publishReport(run, fresh) {
  const { options } = run;
  try {
    if (options.dry_run) {
      const report2 = standingReport(fresh, run.existing, await dismissalsOn(run, run.existing));
      return reviewed(report2, `This is a dry run: nothing was written to ${run.forge.name}.`);
    }
    const change = await changeSinceRead(run);
    if (change === void 0) return await writeReport(run, fresh);
    const outcome = skipped(`Nothing was published: ${change}.`, options);
    const notice = { code: "NOT_PUBLISHED", level: "warning", message: outcome.message };
    const report = { ...fresh, status: outcome.status, gate: outcome.gate, notices: [...fresh.notices, notice] };
    return { ...outcome, report };
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    return { ...reviewed(fresh, "The review was not posted."), unposted: true, error };
  }
}
async function changeSinceRead({ forge, pull }) {
  const now = await forge.readPullRequest(pull.number);
  if (!isOpen(now)) return "the pull request was closed or locked during the review";
  if (now.headSha !== pull.headSha) return "the head moved during the review";
  return now.baseRef === pull.baseRef ? void 0 : "the base changed during the review";
}
async function writeReport(run, fresh) {
  const { forge, pull, options } = run;
  let existing = await readExisting(run);
  let report = await noteDecisions(run, await standingOn(run, fresh, existing));
  const expectedTasks = /* @__PURE__ */ new Set([void 0, existing.state?.report.taskId, report.taskId]);
  const { tracking, notices } = await readTracking(run, report);
  const remember2 = (issues) => {
    for (const [key, issue] of issues) tracking?.filed.set(key, issue);
  };
  let issueInDoubt = false;
  const { unposted, error, ...written } = await converge(run, {
    // A run that published in the meantime, and read what this one wrote, has the last word.
    plan: (refusals) => expectedTasks.has(existing.state?.report.taskId) ? reconcile(report, existing, { options, capabilities: forge.capabilities, tracking, ...refusals }) : [],
    async make(write) {
      try {
        const url = await forge.apply(pull, write);
        if (write.kind === "create_issue" && url !== void 0) remember2(filedIssues([{ url, body: write.body }]));
      } catch (error2) {
        issueInDoubt ||= write.kind === "create_issue";
        throw error2;
      }
    },
    async reread() {
      existing = await readExisting(run);
      const { state, doubles } = existing;
      const crossed = doubles.summaries.length > 0 || !expectedTasks.has(state?.report.taskId) && !hasCounted(state, report.taskId);
      if (state && crossed && isSameChange(fresh, state.report)) {
        report = await standingOn(run, fresh, existing);
        expectedTasks.add(state.report.taskId).add(report.taskId);
      }
      if (!issueInDoubt || !forge.issues) return;
      remember2(filedIssues(await forge.issues.openedBy(run.existing.conversation.viewer)));
      issueInDoubt = false;
    }
  });
  notices.push(...written.notices);
  if (verdictOf(report) !== verdictOf(fresh)) {
    await run.ports.withStore?.(options, run.workspace, async (store) => store?.amend?.(report));
  }
  const posted = notices.length === 0 ? "The pull request is up to date." : "The review was published in part.";
  const message = unposted ? "The review is in the job summary only." : posted;
  if (options.max_pr_cost_usd !== void 0 && chargeOf(report.usage) > 0 && !existing.summary) notices.push(UNCOUNTED);
  return { ...reviewed(report, message), unposted, error, notices };
}
function verdictOf(report) {
  const closed = allFindings(report).flatMap(({ id, state }) => state === "open" ? [] : `${id} ${state}`);
  return digest(closed.sort(), report.override);
}
async function standingOn(run, fresh, existing) {
  const { state, doubles } = existing;
  const overtaken = state && doubles.summaries.length === 0 && hasCounted(state, fresh.taskId) && isSameChange(fresh, state.report);
  const latest = overtaken && !state.abridged ? state.report : fresh;
  return standingReport(latest, existing, await dismissalsOn(run, existing));
}
async function readTracking({ forge, pull, options, existing }, report) {
  const isPublic = !pull.isPrivate;
  if (!options.create_issues || !forge.issues || trackable(report, { isPublic }).length === 0) return { notices: [] };
  try {
    const issues = await forge.issues.openedBy(existing.conversation.viewer);
    return { tracking: { isPublic, filed: new Map(filedIssues(issues)) }, notices: [] };
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    return {
      notices: [{ code: error.code, level: "warning", message: `No tracking issue was filed: ${error.problem}` }]
    };
  }
}
async function recordUnpublishedCost(ended, intent) {
  const { ports, options, pull, charge } = ended;
  const mayWrite = !options.dry_run && options.mode !== "analyze" && options.comment !== "never";
  if (options.max_pr_cost_usd === void 0 || charge.usd === 0 || !mayWrite) return;
  const run = withGrace(ended);
  try {
    let existing = await readExisting(run);
    if (intent.kind === "respond" && existing.answered.has(intent.to.commentId)) return;
    const plan = () => costWrites(charge, existing, options.review_id);
    if (plan().length === 0 || !isOpen(await run.forge.readPullRequest(pull.number))) return;
    const { errors, notices } = await converge(run, {
      plan,
      reread: async () => void (existing = await readExisting(run))
    });
    if (errors.length > 0 && notices[0]) ports.progress?.(notices[0].message);
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    ports.progress?.(`This run's cost may not count toward max_pr_cost_usd: ${error.problem}`);
  }
}

// src/core/pull-request/override.ts
async function reportToOverride(run) {
  const { existing, pull, workspace, ports, request } = run;
  const last = existing.state?.abridged === false ? existing.state.report.subject : void 0;
  if (last?.headSha === pull.headSha && last.baseSha === workspace.pr.change.baseSha) return NOTHING;
  const withoutModel = { ports: { ...ports, modelFor: () => void 0 }, request: { ...request, keyOptional: true } };
  return askModel({ ...run, ...withoutModel }, { kind: "review", full: false });
}
async function overrideGate(run, { to, reason: given }, results) {
  const { pull, workspace, ports, options } = run;
  const head = pull.headSha.slice(0, 7);
  const [named] = firstWord(given);
  if (/^(?=.*[a-f])[0-9a-f]{7,64}$/.test(named) && !pull.headSha.startsWith(named)) {
    return reply(run, { to, text: `Nothing was overridden: the head is now ${head}.` });
  }
  const reason = clip(oneLine(await ports.redactor.redact(given)), MAX_REASON_CHARS);
  const override = { by: to.author, reason, headSha: pull.headSha, baseSha: workspace.pr.change.baseSha };
  const text = `**Overridden** by ${safeInline(to.author)}: the gate passes at ${head}. The next push is judged as usual.`;
  const replied = await reply(run, { to, text, data: { costUsd: 0, override } });
  if (replied.error || options.dry_run) return replied;
  const existing = await readExisting(run);
  if (!existing.overrides.some(({ headSha }) => headSha === pull.headSha)) return replied;
  return publish({ ...run, existing }, { kind: "refresh" }, results);
}

// src/core/pull-request/working.ts
var Working = class {
  constructor(run, to) {
    this.run = run;
    this.to = to;
  }
  run;
  to;
  reacted = false;
  pending = false;
  get comment() {
    const { options, existing } = this.run;
    const mayWrite = !options.dry_run && options.mode === "full";
    return this.to && mayWrite && !existing.answered.has(this.to.commentId) ? this.to : void 0;
  }
  async react() {
    const { run, comment } = this;
    if (!comment || this.reacted) return;
    this.reacted = true;
    const target = { id: comment.commentId, inThread: comment.threadCommentId !== void 0 };
    await unlessForgeFails(run, void 0, run.forge.acknowledge?.(run.pull, target));
  }
  async begin() {
    const { run, comment } = this;
    if (!comment || this.pending) return;
    await this.react();
    this.pending = await this.show(run, "pending", `Working on a comment by ${comment.author}`);
  }
  async end() {
    if (this.pending) await this.show(withGrace(this.run), "pass", "No command is running");
    this.pending = false;
  }
  /** It has a context of its own. In the gate's, a run that is killed would leave a required check pending for good. */
  async show(run, gate, description2) {
    const { forge, pull, options } = run;
    const context = `${statusContext(options.review_id)}/command`;
    const setting = forge.apply(pull, { kind: "set_status", sha: pull.headSha, context, gate, description: description2 });
    const shown = setting.then(() => true);
    return await unlessForgeFails(run, void 0, shown) ?? false;
  }
};

// src/core/pull-request/run.ts
async function runOnPullRequest(event, request, ports) {
  const number = event.pullNumber;
  const conversation = await forgeInTime(request, ports).readConversation(number);
  const { review_id: reviewId } = resolveOptions(request.given);
  const trigger = placed(event, conversation, reviewId);
  if (!trigger || trigger.kind === "comment" && !isAddressedTo(reviewId, trigger, conversation)) return NOT_ADDRESSED;
  return withPullRun(request, ports, { number, conversation }, async (run) => {
    const refusal = await refuseActors(run, trigger);
    if (refusal) return refusal;
    if (trigger.kind === "merge_group") return carryGate(usable(run), trigger.sha);
    const intent = intentOf(trigger, run);
    let outcome;
    try {
      return outcome = await carryOut(run, trigger, intent);
    } catch (error) {
      if (intent.to) await replyWithFailure(run, intent.to, error);
      throw error;
    } finally {
      const silent = outcome?.notices?.some(({ code }) => code === "COST_NOT_RECORDED");
      if (!silent) await recordUnpublishedCost(run, intent);
    }
  });
}
async function withPullRequestReview(number, request, ports, use) {
  const conversation = await forgeInTime(request, ports).readConversation(number);
  return withPullRun(request, ports, { number, conversation }, (run) => withReview(usable(run), { full: false }, use));
}
function usable(run) {
  if (run.configuration.broken) throw run.configuration.broken;
  return run;
}
async function carryOut(run, trigger, intent) {
  const { options } = run;
  const received = options.mode === "publish" ? await receiveResults(run) : void 0;
  const isCommand = intent.to !== void 0 && intent.to.command.verb !== "reply";
  const obstacle = obstacleTo(run, trigger, intent);
  if (obstacle !== void 0) {
    if (options.mode === "analyze") await handOver(run, NOTHING);
    else if (intent.to && isCommand) await reply(run, { to: intent.to, text: "The pull request is closed." });
    return skipped(obstacle, options);
  }
  const { broken } = run.configuration;
  const ignored = broken ? void 0 : await ignoring(run, trigger);
  if ((broken ?? ignored) && options.mode === "analyze") await handOver(run, NOTHING);
  if (ignored) return showIgnored(run, ignored);
  if (broken) {
    if (!intent.to) await reportBrokenConfig(run, broken);
    throw broken;
  }
  if (received) return conclude(run, intent, received);
  const working = new Working(run, intent.to);
  if (isCommand) await (intent.kind === "review" || intent.kind === "respond" ? working.begin() : working.react());
  const work = intent.kind === "override" ? reportToOverride(run) : askModel(run, intent, () => working.begin());
  const result = await work.finally(() => working.end());
  run.ports.signal?.throwIfAborted();
  return options.mode === "analyze" ? handOver(run, result) : conclude(run, intent, [result]);
}
async function conclude(run, intent, results) {
  if (intent.kind === "override") return overrideGate(run, intent, results);
  const outcome = await publish(run, intent, results);
  if (intent.kind === "review" || intent.kind === "refresh") {
    const analyses = results.flatMap((result2) => result2.kind === "review" ? [result2.analysis] : []);
    await confirm(run, intent, outcome, analyses);
  }
  if (intent.kind !== "respond" || outcome.error || run.options.dry_run) return outcome;
  const existing = results.some(({ kind }) => kind === "ruling") ? await readExisting(run) : run.existing;
  const finding = findingIn(existing, intent.to);
  if (finding?.state !== "open" || !existing.threads.get(finding.id)?.ruling?.withdrawn) return outcome;
  const after = { ...run, existing };
  const refresh = refreshOf(after);
  const result = run.options.mode === "publish" ? NOTHING : await askModel(after, refresh);
  const refreshed = await publish(after, refresh, [result]);
  const notices = [...outcome.notices ?? [], ...refreshed.notices ?? []];
  return { ...refreshed, notices, usage: outcome.usage, advisory: true };
}
async function refuseActors({ authority }, trigger) {
  const refusal = await refusalOf(trigger.actors, authority);
  if (refusal === void 0) return void 0;
  if (trigger.kind === "comment") return noReview(`The comment was ignored: ${refusal}.`);
  throw runRefused(refusal);
}
function obstacleTo({ pull, options }, trigger, { kind }) {
  if ((kind === "remember" || kind === "forget") && !pull.locked) return void 0;
  const onlyReading = options.dry_run && trigger.kind === "manual" && trigger.actors.length === 0;
  if (!isOpen(pull) && !onlyReading) return "The pull request is closed or locked.";
  if (trigger.kind !== "push") return void 0;
  if (trigger.headSha !== pull.headSha) return "The head has moved since this run was started.";
  return pull.draft && !options.review_drafts ? "The pull request is a draft. Set review_drafts to review it." : void 0;
}

export {
  reconcile,
  runOnPullRequest,
  withPullRequestReview
};
