import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  RESULT_FILE_NAME,
  checkFreshness,
  checkOrigin,
  parseResultFile,
  resultFileName
} from "./chunk-DNI4QFB6.js";
import {
  COMMENT,
  GitHubError,
  MAX_BODY_CHARS,
  PAGE,
  clientFor,
  commentPage,
  createGitHub,
  dataOf,
  deadlineOf,
  encodeData,
  isBarredAuthor,
  labelOf,
  marked,
  maySteer,
  openWithoutGit,
  pageInfo,
  refusalOf,
  runRefused,
  sameLogin,
  shaped,
  trustedCommit,
  writeAccess
} from "./chunk-UA3IBEEV.js";
import {
  modelFor,
  withPorts
} from "./chunk-IRVXUB5K.js";
import {
  storeMerged
} from "./chunk-VROCANUR.js";
import {
  describeGate,
  gateHolders,
  noReview,
  renderSummary,
  reviewed,
  skipped,
  statusContext,
  statusWrite
} from "./chunk-BHPX4NPU.js";
import {
  addressOf,
  firstWord,
  parseCommand
} from "./chunk-DV33CIYU.js";
import {
  loadOptions
} from "./chunk-TUERFQVM.js";
import {
  analyze,
  brief,
  hasModel,
  prepare,
  section,
  statementOf
} from "./chunk-HVMGOJKW.js";
import {
  occurrencesOf,
  readingsOf,
  squash,
  squashLines
} from "./chunk-E77UCNIW.js";
import {
  untrusted,
  withoutHiddenText
} from "./chunk-PSKKZZXF.js";
import {
  runStage,
  specOf,
  submissionOf
} from "./chunk-TZ3KFES2.js";
import {
  merge,
  retells
} from "./chunk-62FVVLDV.js";
import {
  sumUsage
} from "./chunk-FA7K2ABX.js";
import {
  settle
} from "./chunk-7LXAKAU6.js";
import {
  SEVERITY_ICONS,
  SEVERITY_NAMES,
  blocks,
  bounded,
  link,
  partsOf,
  placeLink,
  proseOf,
  pullUrl,
  quoteOf,
  replacementBlock,
  replacementOf,
  signatureOf,
  titleOf
} from "./chunk-QZNLGEBX.js";
import {
  isMasked
} from "./chunk-QMTAWM2Z.js";
import {
  oneLine,
  resolveOptions,
  safeInline,
  safeLogLine,
  safeMarkdown,
  safeSuggestion,
  withoutTriggers
} from "./chunk-7AE4XUSY.js";
import {
  allFindings,
  openFindings,
  reportSchema
} from "./chunk-SDP7MEDF.js";
import {
  fetchPullRequest
} from "./chunk-UOMG64YR.js";
import {
  MAX_INPUT_BYTES
} from "./chunk-WNMUNWV4.js";
import {
  digest
} from "./chunk-ECQ5ZF5K.js";
import {
  shardOf,
  shortOutputTokens,
  timeExhausted
} from "./chunk-NS5LD6OE.js";
import {
  ROLES,
  clip,
  plural
} from "./chunk-A23WIAKZ.js";
import {
  atLeast,
  byImportance,
  findingSchema
} from "./chunk-TZZ4RD2W.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  InquestError,
  hasCode,
  messageOf
} from "./chunk-Y5X67PHX.js";

// src/core/conversation/standing-commands.ts
function commandsIn(comments, reviewId, place) {
  return comments.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt) || b.id - a.id).flatMap(({ author, body, byBot, tampered }) => {
    const command = byBot || tampered ? void 0 : parseCommand(body, reviewId, place);
    return command && author !== void 0 ? [{ by: author, command }] : [];
  });
}
async function chosenRole(commands, authority) {
  for (const { by, command } of commands) {
    if (command.verb === "principal" && await maySteer(by, authority)) return command.role;
  }
  return void 0;
}

// src/core/reconcile/dismissals.ts
var SHORT_ID_CHARS = 8;
var MAX_REASON_CHARS = 300;
var MAX_LESSONS = 10;
var NO_REASON = "No reason was given.";
var THUMBS_DOWN = "Marked with a thumbs-down.";
var RESOLVED = "Its thread was resolved.";
async function standingDismissals(existing, findings, rules) {
  const dismissals = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    const thread = existing.threads.get(finding.id);
    const allInView = thread ? !thread.first.tampered : !existing.state?.posted.includes(finding.id);
    if (allInView) dismissals.set(finding.id, null);
    for (const { by, reason } of vetoesOf(finding, existing, rules.reviewId)) {
      const accepted = sameLogin(by, finding.dismissedBy) && !isBarredAuthor(by, rules.authority);
      if (!accepted && !await maySteer(by, rules.authority)) continue;
      dismissals.set(finding.id, { by, reason: clip(await rules.redact(reason), MAX_REASON_CHARS) });
      break;
    }
  }
  return dismissals;
}
function applyDismissals(findings, dismissals) {
  return findings.map((finding) => {
    const veto = dismissals.get(finding.id);
    if (finding.state === "fixed" || veto === void 0) return finding;
    if (veto) return { ...finding, state: "dismissed", dismissedBy: veto.by, stateReason: veto.reason };
    return { ...finding, state: "open", dismissedBy: void 0, stateReason: void 0 };
  });
}
function namesFinding(argument, finding) {
  const id = firstWord(argument)[0].replaceAll("`", "");
  return id.length >= SHORT_ID_CHARS && finding.id.startsWith(id);
}
function lessonsFrom(merged, paths) {
  return merged.flatMap(({ state }) => state ? allFindings(state.report) : []).filter(({ state, file, stateReason }) => state === "dismissed" && paths.has(file) && stateReason !== RESOLVED).slice(0, MAX_LESSONS).map(({ file, title, stateReason }) => ({ file, title, reason: stateReason ?? NO_REASON }));
}
function vetoesOf(finding, existing, reviewId) {
  const byId = existing.commands.flatMap(
    ({ by, command }) => command.verb === "dismiss" && namesFinding(command.argument, finding) ? [{ by, reason: firstWord(command.argument)[1] || NO_REASON }] : []
  );
  const thread = existing.threads.get(finding.id);
  if (!thread || thread.first.tampered) return byId;
  return [
    ...commandsIn(thread.replies, reviewId, "thread").flatMap(
      ({ by, command }) => command.verb === "dismiss" ? [{ by, reason: command.argument || NO_REASON }] : []
    ),
    ...byId,
    ...thread.thumbsDown.map((by) => ({ by, reason: THUMBS_DOWN })),
    ...thread.closer === void 0 ? [] : [{ by: thread.closer, reason: RESOLVED }]
  ];
}

// src/core/reconcile/state.ts
var MAX_STATE_CHARS = 4e4;
var MAX_FINDING_CHARS = 1e4;
var SHORT_PROSE_CHARS = 300;
var stateSchema = external_exports.object({
  report: reportSchema,
  abridged: external_exports.boolean().describe("The report did not fit whole. The next review is a full one."),
  spentUsd: external_exports.number().min(0).describe("Over all runs on the pull request."),
  posted: external_exports.array(external_exports.string()).describe("Findings that were given a thread, which someone may since have deleted.")
});
function encodeState(state, hasThread) {
  const report = slimReport(state.report);
  const whole = encodeData({ ...state, report, abridged: false }, MAX_STATE_CHARS);
  if (whole !== void 0) return whole;
  for (const findings of everFewer(allFindings(report), hasThread)) {
    const abridged = withFindings(bareReport(report), findings);
    const line = encodeData({ ...state, report: abridged, abridged: true }, MAX_STATE_CHARS);
    if (line !== void 0) return line;
  }
  return void 0;
}
function encodeFinding(finding) {
  return encodeData(slim(finding), MAX_FINDING_CHARS) ?? encodeData(shortened(finding), MAX_FINDING_CHARS);
}
function withFindings(report, findings) {
  return {
    ...report,
    findings: findings.filter((finding) => finding.kind === "architectural"),
    generalFindings: findings.filter((finding) => finding.kind === "general")
  };
}
function* everFewer(findings, hasThread) {
  yield findings;
  const onlyHere = findings.filter((finding) => !hasThread(finding.id) && finding.state !== "fixed");
  yield onlyHere;
  const short = onlyHere.map(shortened).sort(byImportance);
  for (let count = short.length; count > 0; count = Math.floor(count * 0.8)) yield short.slice(0, count);
  yield [];
}
function slimReport(report) {
  return {
    ...withFindings(report, allFindings(report).map(slim)),
    warnings: report.warnings.map(slim),
    dropped: report.dropped.map((dropped) => ({ ...dropped, evidence: void 0, finding: void 0 })),
    sandboxRuns: report.sandboxRuns.map((run) => ({ ...run, output: "" }))
  };
}
function bareReport(report) {
  const lists = { files: [], warnings: [], dropped: [], humanReview: [], notices: [], relatedFiles: [] };
  return { ...report, ...lists, filterDecisions: [], sandboxRuns: [], changeSummary: clip(report.changeSummary, 2e3) };
}
function slim(finding) {
  return { ...finding, snippet: void 0 };
}
function shortened(finding) {
  const short = (text) => clip(text, SHORT_PROSE_CHARS);
  const common = { snippet: void 0, votes: [], title: short(finding.title) };
  return finding.kind === "general" ? {
    ...finding,
    ...common,
    description: short(finding.description),
    suggestion: short(finding.suggestion),
    replacement: void 0
  } : {
    ...finding,
    ...common,
    rootCause: short(finding.rootCause),
    whyLowEffortInsufficient: short(finding.whyLowEffortInsufficient),
    architecturalSolution: short(finding.architecturalSolution),
    tradeoffs: short(finding.tradeoffs)
  };
}

// src/core/reconcile/existing.ts
var answerSchema = external_exports.object({ costUsd: external_exports.number().min(0) });
var notReopenedSchema = external_exports.object({ stayedResolved: external_exports.literal(true) });
function findExisting({ viewer, comments, threads }, reviewId) {
  const labelled = (comment, kind) => {
    const label = comment.byViewer ? labelOf(comment.body) : void 0;
    return label?.kind === kind && label.reviewId === reviewId ? label : void 0;
  };
  const ourThreads = /* @__PURE__ */ new Map();
  for (const thread of threads) {
    const id = labelled(thread.first, "finding")?.key;
    if (id === void 0 || ourThreads.has(id)) continue;
    const finding = thread.first.tampered ? void 0 : dataOf(thread.first.body, findingSchema);
    const latest = thread.replies.findLast((reply2) => !reply2.tampered && labelled(reply2, "state"))?.body ?? "";
    const announced = labelOf(latest)?.key;
    const tidied = announced === "fixed" || dataOf(latest, notReopenedSchema) !== void 0;
    ourThreads.set(id, {
      ...thread,
      finding: finding?.id === id ? finding : void 0,
      announced: announced === "fixed" || announced === "dismissed" ? announced : "open",
      closer: thread.resolved && !tidied && !sameLogin(thread.resolvedBy, viewer) ? thread.resolvedBy : void 0
    });
  }
  const summary = comments.find((comment) => labelled(comment, "summary"));
  const everything = [...comments, ...threads.flatMap((thread) => thread.replies)];
  const answers = everything.filter((comment) => labelled(comment, "answer"));
  const costs = answers.map(({ body, tampered }) => tampered ? 0 : dataOf(body, answerSchema)?.costUsd ?? 0);
  return {
    summary,
    state: summary && !summary.tampered ? dataOf(summary.body, stateSchema) : void 0,
    threads: ourThreads,
    answered: new Set(answers.map(({ body }) => Number(labelOf(body)?.key))),
    answersUsd: costs.reduce((sum, cost) => sum + cost, 0),
    commands: commandsIn(comments, reviewId, "top")
  };
}
function threadAt(existing, firstCommentId) {
  return [...existing.threads.values()].find((thread) => thread.first.id === firstCommentId);
}

// src/core/reconcile/prior.ts
function earlierFindings({ state, threads }) {
  const remembered = state ? allFindings(state.report) : [];
  const ids = new Set(remembered.map((finding) => finding.id));
  const recovered = [...threads.values()].flatMap(
    ({ finding, announced }) => (
      // Its lines are those of a commit that may be long gone.
      finding && !ids.has(finding.id) ? [{ ...finding, state: announced, anchor: void 0 }] : []
    )
  );
  return [...remembered, ...recovered];
}
function priorReview(existing, dismissals, full) {
  const findings = applyDismissals(earlierFindings(existing), dismissals);
  const report = existing.state?.report;
  if (!report && findings.length === 0 && existing.answersUsd === 0) return void 0;
  const warnings = (report?.warnings ?? []).filter(({ id }) => !existing.threads.get(id)?.finding);
  return {
    profile: report?.setup.profile ?? "",
    headSha: report?.subject.headSha ?? "",
    reviewedPatches: (full || !report ? [] : report.files).filter((file) => file.outcome === "reviewed").map((file) => file.patchDigest),
    findings: [...findings, ...warnings],
    recheckOwed: report && owesRecheck(report),
    changeSummary: report?.changeSummary ?? "",
    overallRisk: report?.overallRisk,
    costUsd: (existing.state?.spentUsd ?? 0) + existing.answersUsd
  };
}
function owesRecheck(report) {
  if (report.setup.model === null) return allFindings(report).some(({ source }) => source === "model");
  return report.notices.some(({ code }) => code === "RECHECK_INCOMPLETE");
}

// src/core/conversation/help.ts
var COMMANDS = [
  ["review", "Reviews what changed since the last review."],
  ["review full", "Reviews the whole change again."],
  ["ask QUESTION", "Answers a question about this change, with quotes from the code."],
  ["dismiss REASON", "In a finding's thread: lifts the finding and keeps it from returning."],
  ["dismiss ID REASON", "The same, for a finding that has no thread."],
  ["principal ROLE", `Reviews this pull request from now on as one of: ${ROLES.join(", ")}.`],
  ["help", "Shows this list."]
];
function helpText(reviewId, problem) {
  const rows = COMMANDS.map(([usage, effect]) => `| \`${addressOf(reviewId)} ${usage}\` | ${effect} |`);
  return [
    ...problem ? [problem] : [],
    ["| Command | What it does |", "| --- | --- |", ...rows].join("\n"),
    "Commands need write permission. A \u{1F44E} on a finding, or resolving its thread, also dismisses it."
  ].join("\n\n");
}

// src/core/conversation/intent.ts
function isAddressedTo(reviewId, trigger, conversation) {
  const first = conversation.threads.find((thread) => thread.first.id === trigger.threadCommentId)?.first;
  const label = first && labelOf(first.body);
  if (first && label) return first.byViewer && label.reviewId === reviewId;
  return parseCommand(trigger.text, reviewId, "top") !== void 0;
}
function intentOf(trigger, existing, authority, reviewId) {
  if (trigger.kind !== "comment") return { kind: "review", full: false };
  const { command, threadCommentId } = trigger;
  const thread = threadCommentId === void 0 ? void 0 : threadAt(existing, threadCommentId);
  const barred = isBarredAuthor(trigger.author, authority);
  const directives = barred ? void 0 : trigger.text;
  const say = (text) => ({ kind: "say", text, to: trigger });
  const notTheAuthor = (what) => say(`With \`self_dismiss: false\`, the change's author cannot ${what}. Another maintainer can.`);
  switch (command.verb) {
    case "help":
      return say(helpText(reviewId, command.problem));
    case "ask":
      return { kind: "answer", question: command.question, command: directives, to: trigger, thread };
    case "review":
      return { kind: "review", full: command.full, command: directives };
    case "principal":
      if (barred) return notTheAuthor("choose the role");
      if (threadCommentId !== void 0) return say("Give `principal` in the main conversation, outside a thread.");
      return { kind: "review", full: false, command: directives };
    case "dismiss": {
      if (barred) return notTheAuthor("dismiss a finding");
      const named = threadCommentId === void 0 ? earlierFindings(existing).some((finding) => namesFinding(command.argument, finding)) : thread?.first.tampered === false;
      if (!named) return say(dismissUsage(addressOf(reviewId)));
      return existing.state?.abridged === false ? { kind: "refresh" } : { kind: "review", full: false };
    }
  }
}
function questionOf({ question, to, thread }, existing) {
  const finding = earlierFindings(existing).find(({ id }) => thread && existing.threads.get(id) === thread);
  const replies = thread?.replies ?? [];
  const asked = replies.findIndex(({ id }) => id === to.commentId);
  const before = asked < 0 ? replies : replies.slice(0, asked);
  return { text: question, finding, thread: before.map(({ author = "ghost", body }) => ({ author, body })) };
}
function replyWrites({ to, text, costUsd }, existing, reviewId) {
  if (existing.answered.has(to.commentId)) return [];
  const data = costUsd ? encodeData({ costUsd }, MAX_BODY_CHARS) : void 0;
  const body = marked({ kind: "answer", reviewId, key: String(to.commentId) }, text, data);
  return [{ kind: "reply", threadCommentId: to.threadCommentId, body }];
}
function dismissUsage(address) {
  return `That names no finding. Reply \`${address} dismiss REASON\` in a finding's thread, or write \`${address} dismiss ID REASON\` in the main conversation, with an id from the summary or the JSON report.`;
}

// src/adapters/github/conversation/statuses.ts
var STATUS_OF_GATE = { pass: "success", fail: "failure", pending: "pending" };
var statusesSchema = external_exports.array(external_exports.object({ context: external_exports.string(), state: external_exports.string() }));
async function readGate(github, pull, context) {
  const { owner, repo, headSha: ref } = pull;
  const data = await github.paginate(github.rest.repos.listCommitStatusesForRef, { owner, repo, ref, per_page: 100 });
  const state = shaped(statusesSchema, data, "commit statuses").find((status) => status.context === context)?.state;
  if (state === void 0 || state === STATUS_OF_GATE.pending) return "pending";
  return state === STATUS_OF_GATE.pass ? "pass" : "fail";
}

// src/adapters/github/conversation/write.ts
var RESOLVE = `mutation Resolve($threadId: ID!) { resolveReviewThread(input: { threadId: $threadId }) { thread { id } } }`;
var REOPEN = `mutation Reopen($threadId: ID!) { unresolveReviewThread(input: { threadId: $threadId }) { thread { id } } }`;
var createdIssue = external_exports.object({ html_url: external_exports.string() });
async function makeWrite(github, pull, write) {
  const { owner, repo, number } = pull;
  const { issues, pulls, repos } = github.rest;
  switch (write.kind) {
    case "create_summary":
      await issues.createComment({ owner, repo, issue_number: number, body: write.body });
      return void 0;
    case "update_summary":
      await issues.updateComment({ owner, repo, comment_id: write.commentId, body: write.body });
      return void 0;
    case "create_review": {
      const review = { commit_id: write.commitId, body: write.body, comments: write.comments.map(anchored) };
      await pulls.createReview({ owner, repo, pull_number: number, event: "COMMENT", ...review });
      return void 0;
    }
    case "create_issue": {
      const { data } = await issues.create({
        owner,
        repo,
        title: write.title,
        body: write.body,
        labels: [write.label]
      });
      return shaped(createdIssue, data, "the new issue").html_url;
    }
    case "resolve_thread":
    case "reopen_thread":
      await github.graphql(write.kind === "resolve_thread" ? RESOLVE : REOPEN, { threadId: write.threadId });
      return void 0;
    case "reply": {
      const { threadCommentId, body } = write;
      await (threadCommentId === void 0 ? issues.createComment({ owner, repo, issue_number: number, body }) : pulls.createReplyForReviewComment({ owner, repo, pull_number: number, comment_id: threadCommentId, body }));
      return void 0;
    }
    case "set_status": {
      const { sha, context, description, gate } = write;
      const status = { state: STATUS_OF_GATE[gate], target_url: `${pull.repositoryUrl}/pull/${number}` };
      await repos.createCommitStatus({ owner, repo, sha, context, description, ...status });
      return void 0;
    }
  }
}
function anchored({ path, body, line, endLine, side: revision }) {
  const side = revision === "head" ? "RIGHT" : "LEFT";
  return { path, body, side, line: endLine, ...line < endLine && { start_side: side, start_line: line } };
}

// src/core/reconcile/standing.ts
function standingReport(fresh, existing, dismissals) {
  const findings = applyDismissals(withEarlier(fresh, earlierFindings(existing)), dismissals).sort(byImportance);
  const published = existing.state?.abridged === false ? existing.state.report : void 0;
  if (!published || !addsNothing(fresh, published)) return settle(withFindings(fresh, findings));
  const own = new Set(allFindings(published).flatMap(({ id, carried }) => carried ? [] : id));
  const report = { ...published, setup: { ...published.setup, failOn: fresh.setup.failOn } };
  return settle(
    withFindings(
      report,
      findings.map((each) => own.has(each.id) ? { ...each, carried: void 0 } : each)
    )
  );
}
function addsNothing(fresh, published) {
  const sameChange = fresh.subject.headSha === published.subject.headSha && fresh.subject.baseSha === published.subject.baseSha;
  if (!sameChange || fresh.usage.calls > 0) return false;
  if (fresh.status === "rules_only" && published.status === "complete") return true;
  return fresh.status === published.status && fresh.setup.profile === published.setup.profile;
}
function withEarlier(report, earlier) {
  const known = new Set([...allFindings(report), ...report.warnings].map(({ id }) => id));
  const unknown = new Set(earlier.filter(({ id }) => !known.has(id)));
  const earlierIds = new Set(earlier.map(({ id }) => id));
  const findings = allFindings(report).map((finding) => {
    const twin = earlierIds.has(finding.id) ? void 0 : [...unknown].find((old) => retells(finding, old));
    if (!twin || twin.state === "fixed") return finding;
    unknown.delete(twin);
    const { id, state, stateReason, dismissedBy } = twin;
    return { ...finding, id, state, stateReason, dismissedBy, carried: true };
  });
  return [...findings, ...[...unknown].map((finding) => ({ ...finding, anchor: void 0, carried: true }))];
}

// src/shell/pull-request/converge.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/core/reconcile/write.ts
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

// src/shell/pull-request/converge.ts
var MAX_ROUNDS = 8;
var MAX_ATTEMPTS = 3;
var SETTLE_MS = 1e3;
var PERMISSIONS = {
  create_summary: "pull-requests: write",
  update_summary: "pull-requests: write",
  create_review: "pull-requests: write",
  reply: "pull-requests: write",
  create_issue: "issues: write",
  resolve_thread: "contents: write",
  reopen_thread: "contents: write",
  set_status: "statuses: write"
};
async function converge(target) {
  const ledger = new Ledger();
  let unconfirmed;
  for (let round = 0; round < MAX_ROUNDS && !unconfirmed; round++) {
    const writes = target.plan(ledger).filter((write) => ledger.isWorthTrying(write));
    if (writes.length === 0) break;
    const errors = [];
    for (const write of writes) {
      const error = ledger.denialOf(write) ?? await failureOf(target.make(write));
      ledger.record(write, error);
      errors.push(error);
    }
    if (errors.some((error) => error?.code === "CANCELLED" || error?.code === "TIME_EXHAUSTED")) break;
    if (errors.some((error) => error?.code === "GITHUB_UNAVAILABLE")) await sleep(SETTLE_MS);
    const changed = writes.some(
      ({ kind }, index) => kind !== "set_status" && errors[index]?.code !== "GITHUB_FORBIDDEN"
    );
    if (changed) unconfirmed = await failureOf(target.reread());
  }
  const missing = target.plan(ledger).flatMap((write) => ledger.failureOf(write) ?? []);
  const failed = [...ledger.denials.values(), ...missing.filter(({ error }) => error.code !== "GITHUB_FORBIDDEN")];
  return { failed, unconfirmed };
}
var Ledger = class {
  rejected = /* @__PURE__ */ new Set();
  forbidden = /* @__PURE__ */ new Set();
  /** The first refusal for each permission. */
  denials = /* @__PURE__ */ new Map();
  tried = /* @__PURE__ */ new Map();
  isWorthTrying(write) {
    const tried = this.tried.get(keyOf(write));
    return !tried || tried.error?.code === "GITHUB_UNAVAILABLE" && tried.attempts < MAX_ATTEMPTS;
  }
  /** One refusal speaks for every write that needs the same permission. */
  denialOf(write) {
    return this.denials.get(PERMISSIONS[write.kind])?.error;
  }
  record(write, error) {
    const key = keyOf(write);
    this.tried.set(key, { attempts: (this.tried.get(key)?.attempts ?? 0) + 1, error });
    if (error?.code === "GITHUB_REJECTED") this.rejected.add(key);
    if (error?.code !== "GITHUB_FORBIDDEN") return;
    this.forbidden.add(key);
    if (!this.denialOf(write)) this.denials.set(PERMISSIONS[write.kind], { write, error });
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
    if (error instanceof GitHubError) return error;
    throw error;
  }
}

// src/shell/pull-request/shortfall.ts
var EFFECTS = {
  create_summary: "The review was not posted",
  update_summary: "The summary comment was not updated",
  create_review: "Some findings have no inline comment, and stay whole in the summary",
  reply: "A reply was not posted",
  create_issue: "A tracking issue was not filed, and its finding stays whole in the summary",
  resolve_thread: "Threads of fixed or dismissed findings stay open",
  reopen_thread: "The thread of a finding that is open again stays resolved",
  set_status: "The commit status was not set"
};
function consequencesOf({ failed, unconfirmed }) {
  const isSummary = ({ write }) => write.kind.endsWith("_summary");
  const isForbidden = ({ error }) => error.code === "GITHUB_FORBIDDEN";
  const notices = /* @__PURE__ */ new Map();
  for (const failure of failed) {
    const { write, error } = failure;
    const why = isForbidden(failure) ? `the token lacks \`${PERMISSIONS[write.kind]}\`.` : error.problem;
    notices.set(write.kind, { code: error.code, level: "warning", message: `${EFFECTS[write.kind]}: ${why}` });
  }
  if (unconfirmed) {
    const message = `Links and replies may be missing until the next run: ${unconfirmed.problem}`;
    notices.set("unconfirmed", { code: unconfirmed.code, level: "warning", message });
  }
  const errors = [...failed.map(({ error }) => error), unconfirmed];
  const cancellation = errors.find((error) => error?.code === "CANCELLED");
  return {
    notices: [...notices.values()],
    unposted: failed.some(
      (failure) => isSummary(failure) || failure.write.kind === "create_review" && isForbidden(failure)
    ),
    error: cancellation ?? failed.find((failure) => !isForbidden(failure) && (isSummary(failure) || failure.write.kind === "set_status"))?.error
  };
}

// src/adapters/github/conversation/read.ts
var MERGED_PULL_REQUESTS = 20;
var THUMBS_DOWN2 = "reactions(content: THUMBS_DOWN, first: 100) { nodes { user { login } } }";
var CONVERSATION = `query Conversation($owner: String!, $repo: String!, $number: Int!, $comments: String, $threads: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      comments(first: 100, after: $comments) { ${PAGE} nodes { ${COMMENT} } }
      reviewThreads(first: 100, after: $threads) {
        ${PAGE}
        nodes {
          id isResolved resolvedBy { login }
          opening: comments(first: 1) { nodes { ${THUMBS_DOWN2} } }
          comments(first: 30) { ${PAGE} nodes { ${COMMENT} } }
        }
      }
    }
  }
}`;
var REST_OF_THREAD = `query RestOfThread($id: ID!, $after: String) {
  node(id: $id) { ... on PullRequestReviewThread { comments(first: 100, after: $after) { ${PAGE} nodes { ${COMMENT} } } } }
}`;
var MERGED = `query Merged($owner: String!, $repo: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequests(states: [MERGED], first: ${MERGED_PULL_REQUESTS}, orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes { comments(first: 30) { ${PAGE} nodes { ${COMMENT} } } }
    }
  }
}`;
var account = external_exports.object({ login: external_exports.string() });
var reactions = external_exports.object({ nodes: external_exports.array(external_exports.object({ user: account.nullable() })) });
var threadSchema = external_exports.object({
  id: external_exports.string(),
  isResolved: external_exports.boolean(),
  resolvedBy: account.nullable(),
  opening: external_exports.object({ nodes: external_exports.array(external_exports.object({ reactions })) }),
  comments: commentPage
});
var conversationSchema = external_exports.object({
  viewer: account,
  repository: external_exports.object({
    pullRequest: external_exports.object({
      comments: commentPage,
      reviewThreads: external_exports.object({ pageInfo, nodes: external_exports.array(threadSchema) })
    })
  })
});
var restOfThreadSchema = external_exports.object({ node: external_exports.object({ comments: commentPage }) });
var mergedSchema = external_exports.object({
  viewer: account,
  repository: external_exports.object({ pullRequests: external_exports.object({ nodes: external_exports.array(external_exports.object({ comments: commentPage })) }) })
});
async function readConversation(github, { owner, repo, number }) {
  const comments = [];
  const threads = [];
  const after = {};
  for (; ; ) {
    const data = await github.graphql(CONVERSATION, { owner, repo, number, ...after });
    const { viewer, repository } = shaped(conversationSchema, data, `the comments of pull request ${number}`);
    const { comments: commentsRead, reviewThreads: threadsRead } = repository.pullRequest;
    comments.push(...commentsRead.nodes);
    for (const thread of threadsRead.nodes) threads.push(...await wholeThread(github, thread));
    if (!commentsRead.pageInfo.hasNextPage && !threadsRead.pageInfo.hasNextPage) {
      return { viewer: viewer.login, comments, threads };
    }
    after.comments = commentsRead.pageInfo.endCursor ?? after.comments;
    after.threads = threadsRead.pageInfo.endCursor ?? after.threads;
  }
}
async function readMergedConversations(github, { owner, repo }) {
  const data = await github.graphql(MERGED, { owner, repo });
  const { viewer, repository } = shaped(mergedSchema, data, "merged pull requests");
  return repository.pullRequests.nodes.map(({ comments }) => ({
    viewer: viewer.login,
    comments: comments.nodes,
    threads: []
  }));
}
async function wholeThread(github, thread) {
  const { id, isResolved, resolvedBy, opening } = thread;
  let page = thread.comments;
  const comments = [...page.nodes];
  while (page.pageInfo.hasNextPage) {
    const data = await github.graphql(REST_OF_THREAD, { id, after: page.pageInfo.endCursor });
    page = shaped(restOfThreadSchema, data, "a review thread").node.comments;
    comments.push(...page.nodes);
  }
  const [first, ...replies] = comments;
  const thumbsDown = opening.nodes.flatMap((node) => node.reactions.nodes).flatMap(({ user }) => user?.login ?? []);
  return first ? [{ id, resolved: isResolved, resolvedBy: resolvedBy?.login, thumbsDown, first, replies }] : [];
}

// src/adapters/github/pull-request.ts
var pullSchema = external_exports.object({
  title: external_exports.string(),
  body: external_exports.string().nullish(),
  user: external_exports.object({ login: external_exports.string() }).nullish(),
  state: external_exports.enum(["open", "closed"]),
  merged: external_exports.boolean().default(false),
  locked: external_exports.boolean().default(false),
  draft: external_exports.boolean().default(false),
  head: external_exports.object({ sha: external_exports.string(), repo: external_exports.object({ full_name: external_exports.string() }).nullish() }),
  base: external_exports.object({
    ref: external_exports.string(),
    sha: external_exports.string(),
    repo: external_exports.object({
      full_name: external_exports.string(),
      html_url: external_exports.string(),
      clone_url: external_exports.string(),
      default_branch: external_exports.string(),
      private: external_exports.boolean()
    })
  })
});
async function readPullRequest(github, { owner, repo }, number) {
  const { data } = await github.rest.pulls.get({ owner, repo, pull_number: number });
  const { base, head, ...pull } = shaped(pullSchema, data, `pull request ${number}`);
  return {
    owner,
    repo,
    number,
    title: pull.title,
    body: pull.body ?? "",
    author: pull.user?.login ?? "ghost",
    state: pull.state,
    merged: pull.merged,
    locked: pull.locked,
    draft: pull.draft,
    fork: head.repo?.full_name !== base.repo.full_name,
    baseRef: base.ref,
    baseSha: base.sha,
    headSha: head.sha,
    repositoryUrl: base.repo.html_url,
    cloneUrl: base.repo.clone_url,
    defaultBranch: base.repo.default_branch,
    isPrivate: base.repo.private
  };
}

// src/adapters/github/workspace.ts
var comparison = external_exports.object({ merge_base_commit: external_exports.object({ sha: external_exports.string() }) });
async function openPullRequest(github, pull, settings) {
  const { token, configRef, tempDir, signal } = settings;
  const [mergeBaseSha, trustedSha] = await Promise.all([
    findMergeBase(github, pull),
    trustedCommit(github, pull, configRef)
  ]);
  const { cloneUrl: url, headSha, title, body } = pull;
  try {
    return await fetchPullRequest({ url, token, mergeBaseSha, headSha, trustedSha, title, body, tempDir, signal });
  } catch (error) {
    if (!hasCode(error, "GIT_UNAVAILABLE", "GIT_FAILED")) throw error;
    return openWithoutGit(github, pull, { mergeBaseSha, trustedSha, cause: error });
  }
}
async function findMergeBase(github, { owner, repo, baseSha, headSha, baseRef }) {
  try {
    const basehead = `${baseSha}...${headSha}`;
    const { data } = await github.rest.repos.compareCommitsWithBasehead({ owner, repo, basehead, per_page: 1 });
    return shaped(comparison, data, "the merge base").merge_base_commit.sha;
  } catch (error) {
    if (!hasCode(error, "GITHUB_NOT_FOUND") || !error.problem.includes("No common ancestor")) throw error;
    throw new InquestError("NO_MERGE_BASE", `the pull request shares no history with ${baseRef}.`, "Rebase it.");
  }
}

// src/shell/pull-request/visit.ts
function conversationOn(job, number) {
  const given = resolveOptions(job.given);
  if (given.github_token === void 0) return Promise.resolve({ viewer: "", comments: [], threads: [] });
  return readConversation(clientFor(job, given), { ...job.repository, number });
}
async function withVisit(job, number, conversation, use) {
  const given = resolveOptions(job.given);
  const pull = await readPullRequest(clientFor(job, given), job.repository, number);
  const workspace = await fetchInTime(job, given, pull);
  try {
    const options = await loadOptions(job.given, workspace.trusted);
    const github = clientFor(job, options);
    const canWrite = options.github_token === void 0 ? () => Promise.resolve(false) : writeAccess(github, pull);
    const authority = { options, author: pull.author, canWrite };
    const existing = findExisting(conversation, options.review_id);
    return await use({ job, options, github, pull, workspace, viewer: conversation.viewer, existing, authority });
  } finally {
    await workspace.close();
  }
}
async function fetchInTime(job, given, pull) {
  const { apiUrl, graphqlUrl, tempDir } = job;
  const limit = new AbortController();
  const timer = setTimeout(
    () => {
      limit.abort(timeExhausted());
    },
    deadlineOf(job, given) - Date.now()
  );
  const signal = AbortSignal.any([job.signal, limit.signal]);
  const token = given.github_token;
  try {
    const github = createGitHub({ token, apiUrl, graphqlUrl, signal });
    return await openPullRequest(github, pull, { token, configRef: given.config_ref, tempDir, signal });
  } finally {
    clearTimeout(timer);
  }
}
function isOpen({ state, locked }) {
  return state === "open" && !locked;
}
async function readExisting({ github, pull, options }) {
  return findExisting(await readConversation(github, pull), options.review_id);
}
function dismissalsOn({ job, options, authority }, existing) {
  const redact = (text) => job.redactor.redact(text);
  return standingDismissals(existing, earlierFindings(existing), { reviewId: options.review_id, authority, redact });
}

// src/shell/pull-request/merge-queue.ts
async function carryGate(visit, sha) {
  const { github, pull, options } = visit;
  const outcome = await gateAtHead(visit);
  const failOn = outcome.report?.setup.failOn ?? options.fail_on;
  if (failOn === "none" || options.dry_run || options.mode === "analyze") return outcome;
  const context = statusContext(options.review_id);
  const status = { kind: "set_status", sha, context, gate: outcome.gate, description: outcome.message };
  const shortfall = await converge({
    plan: () => [status],
    make: (write) => makeWrite(github, pull, write),
    reread: () => Promise.resolve()
  });
  return { ...outcome, ...consequencesOf(shortfall) };
}
async function gateAtHead(visit) {
  const { github, pull, options, existing, workspace } = visit;
  const last = existing.state?.report.subject;
  const retargeted = last?.headSha === pull.headSha && last.baseSha !== workspace.pr.change.baseSha;
  const stored = existing.state?.abridged === false && !retargeted ? existing.state.report : void 0;
  if (stored?.subject.headSha === pull.headSha) {
    const setup = options.fail_on === "none" ? stored.setup : { ...stored.setup, failOn: options.fail_on };
    const report = standingReport({ ...stored, setup }, existing, await dismissalsOn(visit, existing));
    return reviewed(report, describeGate(report));
  }
  if (options.fail_on === "none") return { status: "skipped", gate: "pass", message: "There is no gate to carry over" };
  if (retargeted) return { status: "partial", gate: "pending", message: "The base has changed since the last review" };
  const gate = await readGate(github, pull, statusContext(options.review_id)).catch((error) => {
    if (hasCode(error, "GITHUB_FORBIDDEN")) return "pending";
    throw error;
  });
  return gate === "pending" ? { status: "partial", gate, message: "The pull request's head has no finished review" } : { status: "skipped", gate, message: "Carried over from the pull request's head" };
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
        signatureOf(finding, report)
      )
    )
  };
}

// src/core/conversation/tracking.ts
var TRACKING_LABEL = "inquest";
var issueData = external_exports.object({ findingId: external_exports.string() });
function trackingKey(finding, report) {
  return digest(report.subject.pullNumber, finding.file, finding.type);
}
function trackingIssue(finding, report) {
  const { title, body } = renderTrackingIssue(finding, report);
  const label = { kind: "issue", reviewId: report.setup.reviewId, key: trackingKey(finding, report) };
  return { title, body: marked(label, body, encodeData({ findingId: finding.id }, MAX_BODY_CHARS)) };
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

// src/adapters/github/conversation/tracking-issues.ts
var issuesSchema = external_exports.array(external_exports.object({ html_url: external_exports.string(), body: external_exports.string().nullish() }));
async function readTrackingIssues(github, { owner, repo }, creator) {
  const query = { owner, repo, creator, state: "all", per_page: 100 };
  const issues = shaped(issuesSchema, await github.paginate(github.rest.issues.listForRepo, query), "issues");
  return new Map(filedIssues(issues.map(({ html_url: url, body }) => ({ url, body: body ?? "" }))));
}

// src/core/reconcile/summary.ts
import { isDeepStrictEqual } from "node:util";
var FRAME_CHARS = 200;
var MAX_DISMISS_HINTS = 5;
function summaryWrites(report, existing, issues, options) {
  const { summary } = existing;
  if (options.comment === "never" || !summary && !worthSaying(report, options)) return [];
  const body = summaryBody(report, existing, issues, options);
  if (!summary) return [{ kind: "create_summary", body }];
  return !summary.tampered && saysTheSame(summary.body, body) ? [] : [{ kind: "update_summary", commentId: summary.id, body }];
}
function worthSaying(report, { comment }) {
  if (openFindings(report).length > 0) return true;
  return report.status !== "skipped" && (comment === "always" || report.status !== "complete");
}
function summaryBody(report, existing, issues, options) {
  const { state, threads } = existing;
  const counted = state?.report.taskId === report.taskId;
  const spentUsd = (state?.spentUsd ?? 0) + (counted ? 0 : report.usage.costUsd ?? 0);
  const posted = allFindings(report).map(({ id }) => id).filter((id) => threads.has(id) || state?.posted.includes(id));
  const data = encodeState({ report, spentUsd, posted }, (id) => threads.get(id)?.finding !== void 0);
  const intact = [...threads].filter(([, thread]) => !thread.first.tampered);
  const text = renderSummary(report, {
    maxFindings: options.max_findings,
    maxChars: MAX_BODY_CHARS - FRAME_CHARS - (data?.length ?? 0),
    inline: new Map(intact.map(([id, thread]) => [id, thread.first.url])),
    issues,
    notes: [...unresolvedNote(report, existing), ...dismissHints(report, existing)]
  });
  return marked({ kind: "summary", reviewId: report.setup.reviewId }, text, data);
}
function unresolvedNote(report, { threads }) {
  const count = allFindings(report).filter(({ id, state }) => {
    const thread = threads.get(id);
    return state !== "open" && thread?.announced === state && !thread.resolved;
  }).length;
  if (count === 0) return [];
  return [
    `${plural(count, "thread")} of fixed or dismissed findings stayed open. Resolving one takes \`contents: write\`.`
  ];
}
function dismissHints(report, { threads }) {
  const address = addressOf(report.setup.reviewId);
  return gateHolders(report).filter(({ id }) => threads.get(id)?.first.tampered !== false).slice(0, MAX_DISMISS_HINTS).map(
    ({ id, title }) => `\`${address} dismiss ${id.slice(0, SHORT_ID_CHARS)} REASON\` dismisses: ${clip(title, 100)}`
  );
}
function saysTheSame(a, b) {
  const text = (body) => body.replaceAll("\r\n", "\n").replace(/<!-- inquest:data [^\n]*\s*$/, "");
  return text(a) === text(b) && isDeepStrictEqual(dataOf(a, stateSchema), dataOf(b, stateSchema));
}

// src/core/render/inline.ts
function suggestionOf(finding, textChars) {
  const replacement = replacementOf(finding);
  const { anchor, line, endLine, side } = finding;
  if (replacement === void 0 || replacement.length > textChars) return void 0;
  if (side !== "head" || anchor?.line !== line || anchor.endLine !== endLine) return void 0;
  return safeSuggestion(replacement.replace(/\r?\n$/, ""));
}
function renderInlineComment(finding, report) {
  return bounded(
    (textChars) => blocks(
      `${SEVERITY_ICONS[finding.severity]} **${SEVERITY_NAMES[finding.severity]}: ${titleOf(finding)}**`,
      proseOf(finding, textChars),
      suggestionOf(finding, textChars) ?? replacementBlock(finding, textChars),
      signatureOf(finding, report)
    )
  );
}

// src/core/reconcile/threads.ts
var MAX_STATE_REASON_CHARS = 1e3;
var MAX_INLINE_COMMENTS = 30;
function reviewWrites(report, existing, { maxFindings, rejected }) {
  const comments = openFindings(report).sort(byImportance).slice(0, Math.min(maxFindings, MAX_INLINE_COMMENTS)).filter(({ id }) => !existing.threads.has(id) && !existing.state?.posted.includes(id)).flatMap((finding) => inlineComment(finding, report));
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
function threadWrites(report, existing, forbidden) {
  return allFindings(report).flatMap((finding) => {
    const thread = existing.threads.get(finding.id);
    if (!thread || thread.announced === finding.state) return [];
    const closed = finding.state !== "open";
    if (finding.state === "dismissed" && thread.closer !== void 0) return [];
    const toggle = { kind: closed ? "resolve_thread" : "reopen_thread", threadId: thread.id };
    return thread.resolved !== closed && !forbidden.has(keyOf(toggle)) ? [toggle] : [stateReply(finding, thread, report)];
  });
}
function inlineComment(finding, report) {
  if (!finding.anchor) return [];
  const label = { kind: "finding", reviewId: report.setup.reviewId, key: finding.id };
  const body = marked(label, renderInlineComment(finding, report), encodeFinding(finding));
  return [{ findingId: finding.id, path: finding.file, side: finding.side, ...finding.anchor, body }];
}
function stateReply(finding, thread, report) {
  const commit = report.subject.headSha?.slice(0, 7) ?? "the head";
  const headline = {
    open: `**Open again** at ${commit}.`,
    fixed: `**Fixed** as of ${commit}.`,
    dismissed: `**Dismissed** by ${safeInline(finding.dismissedBy ?? "a maintainer")}. It will not be raised again here.`
  }[finding.state];
  const evidence = finding.state === "fixed" ? clip(finding.stateReason ?? "", MAX_STATE_REASON_CHARS) : "";
  const label = { kind: "state", reviewId: report.setup.reviewId, key: finding.state };
  const stayedResolved = finding.state === "open" && thread.resolved;
  const data = stayedResolved ? encodeData({ stayedResolved }, MAX_BODY_CHARS) : void 0;
  const body = marked(label, `${headline}

${safeMarkdown(evidence)}`, data);
  return { kind: "reply", threadCommentId: thread.first.id, body };
}

// src/core/reconcile/reconcile.ts
function reconcile(report, existing, circumstances) {
  const { options, rejected, forbidden } = circumstances;
  const { headSha } = report.subject;
  const issues = trackingIssues(report, circumstances);
  const summary = summaryWrites(report, existing, issues.links, options);
  return [
    ...summary,
    ...options.inline_comments ? reviewWrites(report, existing, { maxFindings: options.max_findings, rejected }) : [],
    ...issues.writes,
    ...threadWrites(report, existing, forbidden),
    ...report.setup.failOn === "none" || headSha === void 0 ? [] : [statusWrite(report, headSha)]
  ];
}
function trackingIssues(report, { tracking }) {
  const links = /* @__PURE__ */ new Map();
  const writes = [];
  const seen = /* @__PURE__ */ new Set();
  for (const finding of tracking ? trackable(report, tracking) : []) {
    const key = trackingKey(finding, report);
    const filed = tracking?.filed.get(key);
    if (filed?.findingId === finding.id) links.set(finding.id, filed.url);
    if (filed || seen.has(key)) continue;
    seen.add(key);
    writes.push({ kind: "create_issue", trackingKey: key, ...trackingIssue(finding, report), label: TRACKING_LABEL });
  }
  return { links, writes };
}

// src/shell/pull-request/publish.ts
var MAX_ANSWER_CHARS = 8e3;
var UNCOUNTED = {
  code: "COST_NOT_RECORDED",
  level: "warning",
  message: "This review will not count toward max_pr_cost_usd, since there is no summary comment to hold its cost."
};
async function publish(visit, intent, works) {
  const analyses = works.flatMap((work) => work.kind === "review" ? [work.analysis] : []);
  if (analyses.length > 0) return publishReport(visit, await reportOf(visit, analyses));
  switch (intent.kind) {
    case "review":
      return skipped("The analysing job made no review.", visit.options);
    case "refresh": {
      const stored = visit.existing.state?.report;
      if (stored?.subject.headSha !== visit.pull.headSha) return noReview("The dismissal counts from the next review.");
      return { ...await publishReport(visit, stored), advisory: true };
    }
    case "say":
      return reply(visit, intent);
    case "answer": {
      const answer = works.find((work) => work.kind === "answer");
      if (!answer) return noReview("There is no new answer to post.");
      const text = safeMarkdown(clip(answer.text, MAX_ANSWER_CHARS));
      return { ...await reply(visit, { to: intent.to, text, costUsd: answer.usage.costUsd }), usage: answer.usage };
    }
  }
}
async function reportOf({ job, options, workspace }, analyses) {
  const report = merge(analyses);
  if (options.mode !== "publish") return report;
  return storeMerged(report, analyses, {
    options,
    redactor: job.redactor,
    progress: job.progress,
    reviewed: workspace
  });
}
async function publishReport(visit, fresh) {
  const { options } = visit;
  try {
    if (options.dry_run) {
      const report2 = standingReport(fresh, visit.existing, await dismissalsOn(visit, visit.existing));
      return reviewed(report2, "This is a dry run: nothing was written to GitHub.");
    }
    const change = await changeSinceRead(visit);
    if (change === void 0) return await writeReport(visit, fresh);
    const outcome = skipped(`Nothing was published: ${change}.`, options);
    const notice = { code: "NOT_PUBLISHED", level: "warning", message: outcome.message };
    const report = { ...fresh, status: outcome.status, gate: outcome.gate, notices: [...fresh.notices, notice] };
    return { ...outcome, report };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    return { ...reviewed(fresh, "The review was not posted."), unposted: true, error };
  }
}
async function changeSinceRead({ github, pull }) {
  const now = await readPullRequest(github, pull, pull.number);
  if (!isOpen(now)) return "the pull request was closed or locked during the review";
  if (now.headSha !== pull.headSha) return "the head moved during the review";
  return now.baseRef === pull.baseRef ? void 0 : "the base changed during the review";
}
async function writeReport(visit, fresh) {
  const { github, pull, options } = visit;
  let existing = await readExisting(visit);
  const report = standingReport(fresh, existing, await dismissalsOn(visit, existing));
  const expectedTasks = [void 0, existing.state?.report.taskId, report.taskId];
  const { tracking, notices } = await readTracking(visit, report);
  const remember = (issues) => {
    for (const [key, issue] of issues) tracking?.filed.set(key, issue);
  };
  let issueInDoubt = false;
  const shortfall = await converge({
    // A run that published in the meantime has read what this one wrote, and has the last word.
    plan: (refusals) => expectedTasks.includes(existing.state?.report.taskId) ? reconcile(report, existing, { options, tracking, ...refusals }) : [],
    async make(write) {
      try {
        const url = await makeWrite(github, pull, write);
        if (write.kind === "create_issue" && url !== void 0) remember(filedIssues([{ url, body: write.body }]));
      } catch (error) {
        issueInDoubt ||= write.kind === "create_issue";
        throw error;
      }
    },
    async reread() {
      existing = await readExisting(visit);
      if (!issueInDoubt) return;
      remember(await readTrackingIssues(github, pull, visit.viewer));
      issueInDoubt = false;
    }
  });
  const consequences = consequencesOf(shortfall);
  notices.push(...consequences.notices ?? []);
  const posted = notices.length === 0 ? "The pull request is up to date." : "The review was published in part.";
  const message = consequences.unposted ? "The review is in the job summary only." : posted;
  if (options.max_pr_cost_usd !== void 0 && report.usage.costUsd && !existing.summary) notices.push(UNCOUNTED);
  return { ...reviewed(report, message), ...consequences, notices };
}
async function readTracking({ github, pull, options, viewer }, report) {
  const isPublic = !pull.isPrivate;
  if (!options.create_issues || trackable(report, { isPublic }).length === 0) return { notices: [] };
  try {
    return { tracking: { isPublic, filed: await readTrackingIssues(github, pull, viewer) }, notices: [] };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    return {
      notices: [{ code: error.code, level: "warning", message: `No tracking issue was filed: ${error.problem}` }]
    };
  }
}
async function reply(visit, given) {
  const { text } = given;
  const { github, pull, options } = visit;
  if (options.dry_run) return noReview(`This is a dry run. The reply would be: ${text}`);
  if (!isOpen(await readPullRequest(github, pull, pull.number)))
    return noReview("The pull request is closed or locked.");
  let existing = await readExisting(visit);
  const shortfall = await converge({
    plan: () => replyWrites(given, existing, options.review_id),
    make: (write) => makeWrite(github, pull, write),
    reread: async () => void (existing = await readExisting(visit))
  });
  const { failed } = shortfall;
  const error = failed.find(({ error: error2 }) => error2.code !== "GITHUB_FORBIDDEN")?.error;
  const message = failed.length === 0 ? "The comment has its reply." : `The reply would have been: ${text}`;
  return { ...noReview(message), notices: consequencesOf(shortfall).notices, error };
}

// src/shell/pull-request/result-folder.ts
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
async function writeResult(folder, shard, result) {
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, resultFileName(shard)), JSON.stringify(result));
  } catch (error) {
    throw new InquestError(
      "OUTPUT_UNWRITABLE",
      `the result cannot be written: ${messageOf(error)}.`,
      "Check result_path."
    );
  }
}
async function readResults(folder) {
  const fix = "Check that the analysis of this attempt ran, and that its artifact is downloaded to result_path.";
  const unreadable = (error) => {
    throw new InquestError("RESULT_INVALID", `no result can be read: ${messageOf(error)}.`, fix);
  };
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch(unreadable);
  const paths = entries.filter((entry) => entry.isFile() && RESULT_FILE_NAME.test(entry.name)).map((entry) => join(entry.parentPath, entry.name)).sort();
  if (paths.length === 0) throw new InquestError("RESULT_INVALID", `${folder} holds no result file.`, fix);
  const results = [];
  for (const path of paths) {
    const { size } = await stat(path).catch(unreadable);
    if (size > MAX_INPUT_BYTES) {
      throw new InquestError("RESULT_INVALID", `${path} is over ${MAX_INPUT_BYTES / 2 ** 20} MiB.`, "Use more shards.");
    }
    results.push(parseResultFile(new TextDecoder().decode(await readFile(path).catch(unreadable)), path));
  }
  return results;
}

// src/shell/pull-request/two-jobs.ts
async function handOver(visit, work) {
  const { options, pull } = visit;
  const shard = shardOf(options);
  const { headSha, baseRef } = pull;
  await writeResult(options.result_path, shard, { resultVersion: 1, run: runOf(visit), headSha, baseRef, work });
  const message = `The result is in ${options.result_path}, for mode: publish.`;
  if (work.kind !== "review") return { ...noReview(message), usage: work.kind === "answer" ? work.usage : void 0 };
  const outcome = reviewed(merge([work.analysis]), message);
  return { ...outcome, advisory: shard.count > 1 && outcome.gate === "pending" };
}
async function receiveWork(visit) {
  const { job, options, pull, workspace } = visit;
  const results = await readResults(options.result_path);
  for (const result of results) checkOrigin(result, runOf(visit));
  for (const result of results.filter(({ work }) => work.kind !== "nothing")) {
    const { headSha, baseRef } = pull;
    checkFreshness(result, { open: isOpen(pull), headSha, baseRef, mergeBase: workspace.pr.change.baseSha });
  }
  return job.redactor.redactDeep(results.map(({ work }) => underOurTerms(work, visit)));
}
function underOurTerms(work, { options, pull }) {
  if (work.kind !== "review") return work;
  const { analysis } = work;
  const subject = { ...analysis.subject, repositoryUrl: pull.repositoryUrl };
  const setup = { ...analysis.setup, failOn: options.fail_on === "none" ? analysis.setup.failOn : options.fail_on };
  return { ...work, analysis: { ...analysis, subject, setup } };
}
function runOf({ job, pull, options }) {
  if (!job.run) {
    throw new InquestError("OPTION_INVALID", `mode is ${options.mode} outside a workflow.`, "Leave mode unset.");
  }
  return { repository: `${pull.owner}/${pull.repo}`, pullNumber: pull.number, reviewId: options.review_id, ...job.run };
}

// src/shell/pull-request/work.ts
import { randomUUID } from "node:crypto";

// src/core/batch/answer.ts
var MAX_ANSWER_CHARS2 = 3e3;
var MAX_POST_CHARS = 2e3;
var MAX_POSTS = 12;
var UNGROUNDED = "I could not find code that settles this, so I will not guess.";
function codeIn(text) {
  return text.split("\n").flatMap((line) => /^(?:\S+:)?\d+[+\-: ] (.*)/.exec(line)?.[1] ?? []);
}
async function answerQuestion(request, ports, { text, finding, thread = [] }) {
  const prior = request.prior && { ...request.prior, reviewedPatches: [] };
  const run = await prepare({ ...request, prior }, { ...ports, store: void 0 });
  if (!hasModel(run))
    throw new InquestError(
      "API_KEY_MISSING",
      "an answer needs a model, and no key was given.",
      "Set the api_key input."
    );
  const { gateway, options, prompts, batches } = run;
  const shown = finding && run.reader.withheld(finding.file) === void 0 ? finding : void 0;
  const batch = batches.find(({ files }) => files.some(({ path }) => path === shown?.file || text.includes(path))) ?? batches[0];
  const briefing = await brief(run, batch?.files ?? []);
  const seen = codeIn(briefing.prefix.material);
  const tools = briefing.lookUps.map((tool) => ({
    ...tool,
    async run(input2) {
      const outcome2 = await tool.run(input2);
      seen.push(...codeIn(outcome2.text));
      return outcome2;
    }
  }));
  const wasSeen = (quote) => !isMasked(quote) && readingsOf(quote).some(
    (reading) => occurrencesOf(reading, squashLines(seen)).length > 0 || squash(shown?.evidence ?? "").includes(reading)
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
  const posts = thread.slice(-MAX_POSTS).map(({ author, body }) => `${author}: ${clip(withoutHiddenText(body), MAX_POST_CHARS)}`);
  const asked = [
    section("The thread so far", posts),
    section("The question", clip(withoutHiddenText(text), MAX_POST_CHARS))
  ];
  const specs = options.structured_output === "json" ? [] : [submit, ...tools].map(specOf);
  const outcome = await runStage(
    gateway,
    { ...briefing.prefix, tools: specs },
    {
      stage: "reply",
      label: "question",
      model: gateway.models.review,
      instruction: prompts.render("answer", {
        finding: shown ? `It is about this finding of yours:
${statementOf(shown)}` : "",
        question: untrusted(asked.filter(Boolean).join("\n\n"))
      }),
      submit,
      maxOutputTokens: shortOutputTokens(options),
      tools,
      maxToolCalls: options.max_tool_calls
    }
  );
  if (outcome.kind === "failed" && outcome.error.code !== "MODEL_NO_ANSWER") throw outcome.error;
  const reply2 = outcome.kind === "submitted" && outcome.value.decision === "reply" ? outcome.value.reply : void 0;
  return { text: clip(reply2?.trim() ?? UNGROUNDED, MAX_ANSWER_CHARS2), usage: sumUsage(gateway.spent) };
}

// src/shell/pull-request/work.ts
var NOTHING = { kind: "nothing" };
async function doWork(visit, intent) {
  const { job, options, pull, existing } = visit;
  if (intent.kind === "review") {
    return { kind: "review", analysis: await withPipeline(visit, intent, analyze) };
  }
  if (intent.kind !== "answer" || existing.answered.has(intent.to.commentId) || shardOf(options).index > 1)
    return NOTHING;
  if (options.api_key === void 0 && pull.fork) {
    job.progress("This run has no key, as is usual on a fork. Ask in the main conversation instead.");
    return NOTHING;
  }
  const question = await job.redactor.redactDeep(questionOf(intent, existing));
  return withPipeline(visit, { full: false, command: intent.command }, async (request, ports) => ({
    kind: "answer",
    ...await answerQuestion(request, ports, question)
  }));
}
async function withPipeline(visit, { full, command }, use) {
  const { job, pull, workspace, existing, authority } = visit;
  const { redactor, progress, signal, startedAt, modelDeclined } = job;
  const options = {
    ...visit.options,
    role: await chosenRole(existing.commands, authority) ?? visit.options.role,
    // Someone who asks for a full review wants a second opinion, not the stored one.
    cache: visit.options.cache && !full
  };
  const llm = modelDeclined ? void 0 : modelFor(options);
  if (!llm && !job.keyOptional && !pull.fork) {
    throw new InquestError(
      "API_KEY_MISSING",
      "the api_key input is empty.",
      "Set it from a secret that this job can read."
    );
  }
  const { owner, repo, repositoryUrl, number: pullNumber, fork, author } = pull;
  const request = {
    taskId: randomUUID(),
    subject: { source: "pull_request", repository: `${owner}/${repo}`, repositoryUrl, pullNumber },
    options,
    startedAt,
    modelDeclined,
    fork,
    command,
    authorTrusted: await authority.canWrite(author),
    prior: priorReview(existing, await dismissalsOn(visit, existing), full),
    dismissals: llm && await recentDismissals(visit)
  };
  return withPorts(workspace, { options, redactor, llm, progress, signal }, (ports) => use(request, ports));
}
async function recentDismissals({ job, github, pull, options, workspace }) {
  if (options.github_token === void 0) return [];
  try {
    const merged = (await readMergedConversations(github, pull)).map((each) => findExisting(each, options.review_id));
    return lessonsFrom(merged, new Set(workspace.pr.change.files.map(({ path }) => path)));
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    job.progress(`Dismissals on merged pull requests were not read: ${error.problem}`);
    return [];
  }
}

// src/shell/pull-request/run.ts
async function runOnPullRequest(job, trigger) {
  const conversation = await conversationOn(job, trigger.pullNumber);
  if (trigger.kind === "comment" && !isAddressedTo(resolveOptions(job.given).review_id, trigger, conversation)) {
    return noReview("The comment is not for this review.");
  }
  return withVisit(job, trigger.pullNumber, conversation, async (visit) => {
    const { options, existing, authority } = visit;
    const refusal = await refuseActors(visit, trigger);
    if (refusal) return refusal;
    if (trigger.kind === "merge_group") return carryGate(visit, trigger.sha);
    const intent = intentOf(trigger, existing, authority, options.review_id);
    const received = options.mode === "publish" ? await receiveWork(visit) : void 0;
    const obstacle = obstacleTo(visit, trigger);
    if (obstacle !== void 0) {
      if (options.mode === "analyze") await handOver(visit, NOTHING);
      return skipped(obstacle, options);
    }
    if (received) return publish(visit, intent, received);
    const work = await doWork(visit, intent);
    job.signal.throwIfAborted();
    return options.mode === "analyze" ? handOver(visit, work) : publish(visit, intent, [work]);
  });
}
async function refuseActors({ authority }, trigger) {
  const refusal = await refusalOf(trigger.actors, authority);
  if (refusal === void 0) return void 0;
  if (trigger.kind === "comment") return noReview(`The comment was ignored: ${refusal}.`);
  throw runRefused(refusal);
}
function obstacleTo({ pull, options, job }, trigger) {
  const onlyReading = options.dry_run && job.run === void 0;
  if (!isOpen(pull) && !onlyReading) return "The pull request is closed or locked.";
  if (trigger.kind !== "push") return void 0;
  if (trigger.headSha !== pull.headSha) return "The head has moved since this run was started.";
  return pull.draft && !options.review_drafts ? "The pull request is a draft. Set review_drafts to review it." : void 0;
}

export {
  conversationOn,
  withVisit,
  withPipeline,
  runOnPullRequest
};
