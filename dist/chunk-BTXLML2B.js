import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Memory,
  checkOrigin
} from "./chunk-6FH56GTU.js";
import {
  checkRuleNames,
  idlePatterns,
  skillProblems
} from "./chunk-CVG2SHTH.js";
import {
  configPathsOf,
  configure,
  readConfig,
  readablePart
} from "./chunk-RBNPPV5R.js";
import {
  finishTask,
  inShardOrder,
  merge,
  partId,
  taskIdOf
} from "./chunk-5JT3EPV2.js";
import {
  skillFolderOf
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
  noReview,
  reviewed
} from "./chunk-EUL5MF7Z.js";
import {
  layerOptions,
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import {
  CHANGE_BREAKS_CONFIG,
  allFindings,
  asides,
  chunksOf,
  gateSetupOf,
  groupBy,
  openFindings,
  overrideSchema,
  reportSchema
} from "./chunk-RTKR4MFQ.js";
import {
  chargeOf
} from "./chunk-FWZ2ZK32.js";
import {
  timeExhausted
} from "./chunk-TMBDV7C4.js";
import {
  shardOf
} from "./chunk-3IA6PEWY.js";
import {
  withTimeout
} from "./chunk-CMOF76F5.js";
import {
  commandsIn,
  firstWord
} from "./chunk-JUNAEGLX.js";
import {
  digest
} from "./chunk-VFEGSCOC.js";
import {
  NEXT_LAYER,
  PROOF_RUNS,
  SHORT_ID_CHARS,
  byImportance,
  findingSchema,
  isReproduced,
  withoutFix
} from "./chunk-SULKHGNP.js";
import {
  clip,
  once,
  oncePerKey
} from "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError,
  hasCode
} from "./chunk-RLXYQE3T.js";

// src/core/pull-request/commands/authority.ts
function authorityOn(forge, options, author) {
  return { options, author, canWrite: oncePerKey((login) => forge.canWrite(login)) };
}
async function refusalOf(logins, authority) {
  for (const login of logins) {
    if (!isListed(login, authority)) return `${login} is not in allowed_actors`;
    if (!await authority.canWrite(login)) return `${login} has no write permission`;
  }
  return void 0;
}
function runRefused(refusal) {
  return new InquestError("GITHUB_FORBIDDEN", `the run was refused: ${refusal}.`, "Ask a maintainer to start it.");
}
function isBarredAuthor(login, { options, author }) {
  return !options.self_dismiss && sameLogin(login, author);
}
async function maySteer(login, authority) {
  return !isBarredAuthor(login, authority) && await refusalOf([login], authority) === void 0;
}
function isListed(login, { options }) {
  return options.allowed_actors.length === 0 || options.allowed_actors.some((allowed) => sameLogin(allowed, login));
}
async function chosenRole(commands, authority) {
  for (const { by, command } of commands) {
    if (command.verb === "principal" && await maySteer(by, authority)) return command.role;
  }
  return void 0;
}
function sameLogin(a, b) {
  const plain = (login) => login.toLowerCase().replace(/^@|\[bot\]$/g, "");
  return a !== void 0 && b !== void 0 && plain(a) === plain(b);
}

// src/core/pull-request/reconcile/spending.ts
var MAX_CHARGES = 20;
var chargeSchema = external_exports.object({ taskId: external_exports.string(), usd: external_exports.number().min(0) });
var spendingSchema = external_exports.object({
  spentUsd: external_exports.number().min(0).describe("Over all runs that this comment counts."),
  charges: external_exports.array(chargeSchema).default([]).describe("The latest of those runs, oldest first.")
});
function hasCounted(spending, taskId) {
  return spending?.charges.some((charge) => charge.taskId === taskId) ?? false;
}
function withCharge(spending = { spentUsd: 0, charges: [] }, charge) {
  const { spentUsd, charges } = spending;
  if (hasCounted(spending, charge.taskId)) return { spentUsd, charges };
  return { spentUsd: spentUsd + charge.usd, charges: [...charges, charge].slice(-MAX_CHARGES) };
}
function joinSpending(records) {
  const [largest = { spentUsd: 0, charges: [] }, ...others] = records.toSorted((a, b) => b.spentUsd - a.spentUsd);
  const { spentUsd, charges } = largest;
  return others.flatMap((other) => other.charges).reduce(withCharge, { spentUsd, charges });
}
function costWrites(charge, { state, unpublished }, reviewId) {
  if (hasCounted(state, charge.taskId) || hasCounted(unpublished, charge.taskId)) return [];
  const spending = withCharge(unpublished, charge);
  const text = `Inquest runs that ended before they could publish have cost up to $${spending.spentUsd.toFixed(2)}. This counts toward \`max_pr_cost_usd\`.`;
  const body = marked({ kind: "cost", reviewId }, text, encodeData(spending));
  return [{ kind: "record_cost", commentId: unpublished.commentId, body }];
}

// src/core/pull-request/reconcile/reviewed-patches.ts
var MAX_GROUPS = 400;
var START_CHARS = 6;
var reviewedPatchesSchema = external_exports.object({
  groups: external_exports.array(
    external_exports.object({
      start: external_exports.string().describe("How its first patch's digest begins. It finds the group, and proves nothing."),
      digest: external_exports.string().describe("Of all its patches' digests, in order."),
      reviewed: external_exports.string().describe("A digit for each patch: 1 if it was reviewed.")
    })
  ),
  parts: external_exports.array(external_exports.string()).describe("The reviewed parts of patches that are not finished.")
});
function reviewedIn(files) {
  return files.flatMap(
    ({ outcome, patchDigest, reviewedParts = [] }) => outcome === "reviewed" ? patchDigest : reviewedParts.map((part) => partId(patchDigest, part))
  );
}
function packReviewed(files, forgotten) {
  const groups = [];
  for (const members of chunksOf(files, Math.ceil(files.length / MAX_GROUPS))) {
    const digests = members.map(({ patchDigest }) => patchDigest);
    const reviewed2 = members.map(({ outcome, path }) => Number(outcome === "reviewed" && !forgotten.has(path))).join("");
    if (reviewed2.includes("1")) groups.push({ start: startOf(digests[0]), digest: digest(digests), reviewed: reviewed2 });
  }
  const unfinished = files.filter(({ outcome, path }) => outcome !== "reviewed" && !forgotten.has(path));
  return { groups, parts: reviewedIn(unfinished) };
}
function unpackReviewed({ groups, parts }, present) {
  const byStart = groupBy(groups, ({ start }) => [start]);
  const patches = present.flatMap(
    (first, index) => (byStart.get(startOf(first)) ?? []).flatMap((group) => {
      const members = present.slice(index, index + group.reviewed.length);
      return digest(members) === group.digest ? members.filter((_, place) => group.reviewed[place] === "1") : [];
    })
  );
  return [...patches, ...parts];
}
function startOf(patchDigest = "") {
  return patchDigest.slice(0, START_CHARS);
}

// src/core/pull-request/reconcile/state.ts
var MAX_STATE_CHARS = 4e4;
var MAX_FINDING_CHARS = 1e4;
var SHORT_PROSE_CHARS = 300;
var stateSchema = spendingSchema.extend({
  report: reportSchema,
  abridged: external_exports.boolean().describe("The report did not fit whole, and has no list of files."),
  reviewed: reviewedPatchesSchema.optional().describe("In place of that list. Without it, the next review is a full one."),
  posted: external_exports.array(external_exports.string()).describe("Findings that were given a thread, which someone may since have deleted.")
});
function encodeState(state, hasThread) {
  const report = slimReport(state.report);
  const whole = encodeData({ ...state, report, abridged: false }, MAX_STATE_CHARS);
  if (whole !== void 0) return whole;
  const abridged = (findings, reviewed2) => {
    const bare = withFindings(bareReport(report), findings);
    return encodeData({ ...state, report: bare, abridged: true, reviewed: reviewed2 }, MAX_STATE_CHARS);
  };
  for (const findings of everFewer(allFindings(report), hasThread)) {
    const kept = new Set(findings.map(({ id }) => id));
    const lost = openFindings(report).filter(({ id }) => !kept.has(id) && !hasThread(id));
    const line = abridged(findings, packReviewed(report.files, new Set(lost.map(({ file }) => file))));
    if (line !== void 0) return line;
  }
  return abridged([]);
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
    preExisting: report.preExisting.map(slim),
    dropped: report.dropped.map((dropped) => ({ ...dropped, evidence: void 0, finding: void 0 })),
    filterDecisions: report.filterDecisions.filter(({ skill }) => skill !== PROOF_RUNS),
    sandboxRuns: report.sandboxRuns.filter(({ skill }) => skill !== PROOF_RUNS).map((run) => ({ ...run, output: "" }))
  };
}
function bareReport(report) {
  const notices = report.notices.filter(({ code }) => code === "RECHECK_INCOMPLETE");
  const lists = { files: [], warnings: [], preExisting: [], dropped: [], humanReview: [], notices, relatedFiles: [] };
  return { ...report, ...lists, filterDecisions: [], sandboxRuns: [], changeSummary: clip(report.changeSummary, 2e3) };
}
function slim(finding) {
  return { ...finding, snippet: void 0, proof: isReproduced(finding) ? finding.proof : void 0 };
}
function shortened(finding) {
  const short = (text) => clip(text, SHORT_PROSE_CHARS);
  const proof = finding.proof && { ...withoutFix(finding.proof), files: [], output: "" };
  const common = { snippet: void 0, votes: [], title: short(finding.title), proof };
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

// src/core/pull-request/reconcile/existing.ts
var rulingSchema = external_exports.object({ withdrawn: external_exports.boolean(), by: external_exports.string(), reason: external_exports.string() });
var answerSchema = external_exports.object({
  costUsd: external_exports.number().min(0),
  ruling: rulingSchema.optional(),
  override: overrideSchema.optional()
});
var notReopenedSchema = external_exports.object({ stayedResolved: external_exports.literal(true) });
function findExisting(conversation, reviewId) {
  const { viewer, comments, threads } = conversation;
  const labelled = (comment, kind) => {
    const label = comment.byViewer ? labelOf(comment.body) : void 0;
    return label?.kind === kind && label.reviewId === reviewId ? label : void 0;
  };
  const rulingIn = (reply) => !reply.tampered && labelled(reply, "answer") ? dataOf(reply.body, answerSchema)?.ruling : void 0;
  const ourThreads = /* @__PURE__ */ new Map();
  const doubledThreads = [];
  const preferred = (thread) => Number(!thread.first.tampered && wasActedOn(thread, viewer));
  for (const thread of threads.toSorted((a, b) => preferred(b) - preferred(a))) {
    const id = labelled(thread.first, "finding")?.key;
    if (id === void 0) continue;
    const kept = ourThreads.get(id);
    if (kept && !kept.first.tampered && !thread.first.tampered) doubledThreads.push(thread);
    if (kept) continue;
    const finding = thread.first.tampered ? void 0 : dataOf(thread.first.body, findingSchema);
    const told = thread.replies.findLast((it) => !it.tampered && labelled(it, "state") || rulingIn(it)?.withdrawn);
    const latest = told?.body ?? "";
    const announced = told && rulingIn(told) ? "dismissed" : labelOf(latest)?.key;
    const rulings = thread.replies.flatMap((reply) => rulingIn(reply) ?? []);
    const tidied = announced === "fixed" || dataOf(latest, notReopenedSchema) !== void 0;
    ourThreads.set(id, {
      ...thread,
      finding: finding?.id === id ? finding : void 0,
      announced: announced === "fixed" || announced === "dismissed" ? announced : "open",
      ruling: rulings.find(({ withdrawn }) => withdrawn) ?? rulings[0],
      closer: thread.resolved && !tidied && !sameLogin(thread.resolvedBy, viewer) ? thread.resolvedBy : void 0
    });
  }
  const summaries = comments.filter((comment) => labelled(comment, "summary"));
  const states = summaries.flatMap((comment) => stateOf(comment) ?? []);
  const [best, ...others] = states.toSorted(bestFirst);
  const costComments = comments.filter((comment) => labelled(comment, "cost") && !comment.tampered);
  const everything = [...comments, ...threads.flatMap((thread) => thread.replies)];
  const answers = everything.filter((comment) => labelled(comment, "answer"));
  const recorded = answers.flatMap(({ body, tampered }) => tampered ? [] : dataOf(body, answerSchema) ?? []);
  return {
    conversation,
    summary: summaries[0],
    state: best && { ...best, ...joinSpending(states) },
    doubles: { summaries: summaries.slice(1), threads: doubledThreads },
    otherFindings: others.flatMap(({ report }) => allFindings(report)),
    unpublished: {
      ...joinSpending(costComments.flatMap(({ body }) => dataOf(body, spendingSchema) ?? [])),
      commentId: costComments[0]?.id
    },
    threads: ourThreads,
    answered: new Set(answers.map(({ body }) => Number(labelOf(body)?.key))),
    failed: new Set(everything.flatMap((comment) => labelled(comment, "failure")?.key ?? []).map(Number)),
    answersUsd: recorded.reduce((sum, { costUsd }) => sum + costUsd, 0),
    overrides: recorded.flatMap(({ override }) => override ?? []),
    configComment: comments.find((comment) => labelled(comment, "config")),
    commands: commandsIn(comments, reviewId, "top")
  };
}
function stateOf({ body, tampered }) {
  const state = tampered ? void 0 : dataOf(body, stateSchema);
  if (!state || state.charges.length > 0) return state;
  return { ...state, charges: [{ taskId: state.report.taskId, usd: chargeOf(state.report.usage) }] };
}
function bestFirst({ report: a }, { report: b }) {
  const rank = ({ status }) => ["complete", "partial", "rules_only", "skipped", "failed"].indexOf(status);
  return a.subject.headSha === b.subject.headSha && rank(a) - rank(b) || b.startedAt.localeCompare(a.startedAt);
}
function wasActedOn({ replies, thumbsDown, resolvedBy }, viewer) {
  const closedByPerson = resolvedBy !== void 0 && !sameLogin(resolvedBy, viewer);
  return closedByPerson || thumbsDown.length > 0 || replies.some((reply) => !reply.byViewer);
}
function threadOf({ conversation }, comment) {
  return conversation.threads.find(({ first }) => first.id === comment.threadCommentId);
}

// src/core/pull-request/pull-run.ts
import { randomUUID } from "node:crypto";

// src/core/pull-request/configuration.ts
var BORROWED = ["fail_on", "model", "prices"];
function faultIn(error) {
  if (hasCode(error, "CONFIG_INVALID")) return error;
  throw error;
}
async function checked({ given, forge, bundled }, own) {
  const configuration = await configure(given, own, forge);
  await checkRuleNames(configuration, bundled);
  return configuration;
}
function changedPaths({ workspace }) {
  return workspace.pr.change.files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]);
}
function changesConfig(place) {
  const paths = configPathsOf(place.given);
  return changedPaths(place).some((path) => paths.includes(path));
}
function without({ name, values }, ...keys) {
  return { name, values: Object.fromEntries(Object.entries(values).filter(([key]) => !keys.includes(key))) };
}
async function proposed(place, trustedExtends) {
  const { given, forge, pull, workspace } = place;
  const own = await readConfig(given, workspace.pr.head);
  const mayFollow = own?.values.extends === trustedExtends || await forge.canWrite(pull.author);
  return checked(place, own && !mayFollow ? without(own, "extends") : own);
}
async function configureRun(place) {
  const { given, forge, workspace } = place;
  const fault = await readConfig(given, workspace.trusted).then((own) => checked(place, own)).catch(faultIn);
  if (!(fault instanceof InquestError)) return fault;
  const readable = await readConfig(given, workspace.trusted, readablePart).catch(faultIn);
  const remains = readable instanceof InquestError || !readable ? { name: "", values: {} } : readable;
  const salvaged = await checked(place, remains).catch(() => checked(place, without(remains, "disable_rules"))).catch(() => configure(given, without(remains, "extends", "disable_rules"), forge));
  const repair = changesConfig(place) ? await proposed(place, remains.values.extends).catch(faultIn) : fault;
  if (repair instanceof InquestError) return { ...salvaged, broken: repair };
  const said = new Set(
    [given, ...salvaged.files.map(({ values }) => values)].flatMap((each) => Object.keys(layerOptions(each)))
  );
  const allowed = await forge.canWrite(place.pull.author) ? BORROWED : ["fail_on"];
  const borrowed = allowed.filter((key) => !said.has(key)).map((key) => [key, repair.options[key]]);
  const never_send = [...salvaged.options.never_send, NEXT_LAYER, ...repair.options.never_send];
  const options = { ...salvaged.options, ...Object.fromEntries(borrowed), never_send, context: "changed" };
  const message = `This pull request repairs the configuration (${fault.problem.replace(/\.$/, "")}). It was reviewed under the keys that could be read, and the model saw only the changed files.`;
  const notices = [...salvaged.inherited.notices, { code: "CONFIG_REPAIRED", level: "info", message }];
  return { ...salvaged, options, inherited: { ...salvaged.inherited, notices } };
}
async function validateChange(place, trusted) {
  const { workspace, bundled } = place;
  const isConfig = changesConfig(place);
  if (!isConfig && !changedPaths(place).some((path) => skillFolderOf(path) !== void 0)) return [];
  const next = isConfig ? await proposed(place, trusted.options.extends).catch(faultIn) : trusted;
  if (next instanceof InquestError) {
    const message = `This change would break the configuration: ${next.problem} ${next.fix}`;
    return [{ code: CHANGE_BREAKS_CONFIG, level: "error", message }];
  }
  const { head } = workspace.pr;
  const problems = [
    ...await skillProblems(next, head, bundled),
    ...isConfig ? [...next.inherited.notices, ...await idlePatterns(next, head)] : []
  ];
  return problems.map((notice) => ({ ...notice, message: `With this change: ${notice.message}` }));
}

// src/core/pull-request/reconcile/dismissals.ts
var MAX_REASON_CHARS = 300;
var MAX_LESSONS = 10;
var NO_REASON = "No reason was given.";
var THUMBS_DOWN = "Marked with a thumbs-down.";
var RESOLVED = "Its thread was resolved.";
async function standingDismissals(existing, findings, rules) {
  const dismissals = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    const thread = existing.threads.get(finding.id);
    const allInView = thread ? !thread.first.tampered && !hidesDismissal(thread, finding) : !existing.state?.posted.includes(finding.id);
    if (allInView) dismissals.set(finding.id, null);
    if (allInView && thread?.ruling?.withdrawn) {
      dismissals.set(finding.id, thread.ruling);
      continue;
    }
    for (const { by, reason } of vetoesOf(finding, existing, rules.reviewId)) {
      const accepted = sameLogin(by, finding.dismissedBy) && !isBarredAuthor(by, rules.authority);
      if (!accepted && !await maySteer(by, rules.authority)) continue;
      dismissals.set(finding.id, { by, reason: clip(await rules.redact(reason), MAX_REASON_CHARS) });
      break;
    }
  }
  return dismissals;
}
function hidesDismissal({ replies }, { dismissedBy }) {
  return replies.some(({ tampered, author }) => tampered && sameLogin(author, dismissedBy));
}
function applyDismissals(findings, dismissals) {
  return findings.map((finding) => {
    const veto = dismissals.get(finding.id);
    if (finding.state === "fixed" || veto === void 0 || finding.setAsideBy && !veto) return finding;
    const plain = { ...finding, dismissedBy: void 0, withdrawnAfter: void 0, setAsideBy: void 0 };
    if (!veto) return { ...plain, state: "open", stateReason: void 0, notedAs: void 0 };
    const closed = { ...plain, state: "dismissed", stateReason: veto.reason };
    const notedAs = givesReason(closed) ? finding.notedAs : void 0;
    return { ...closed, notedAs, [veto.withdrawn ? "withdrawnAfter" : "dismissedBy"]: veto.by };
  });
}
function givesReason({ state, stateReason = NO_REASON, setAsideBy }) {
  return state === "dismissed" && !setAsideBy && ![NO_REASON, THUMBS_DOWN, RESOLVED].includes(stateReason);
}
function namesFinding(argument, finding) {
  const id = firstWord(argument)[0].replaceAll("`", "");
  return id.length >= SHORT_ID_CHARS && finding.id.startsWith(id);
}
function lessonsFrom(merged, paths) {
  return merged.flatMap(({ state }) => state ? allFindings(state.report) : []).filter(({ state, file, stateReason }) => state === "dismissed" && paths.has(file) && stateReason !== RESOLVED).filter((finding) => !givesReason(finding) && !finding.setAsideBy).slice(0, MAX_LESSONS).map(({ file, title, stateReason }) => ({ file, title, reason: stateReason ?? NO_REASON }));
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

// src/core/pull-request/reconcile/prior.ts
function earlierFindings({ state, otherFindings, threads }) {
  const own = state ? allFindings(state.report) : [];
  const ids = new Set(own.map((finding) => finding.id));
  const remembered = [...own, ...otherFindings.filter(({ id }) => !ids.has(id) && ids.add(id))];
  const recovered = [...threads.values()].flatMap(
    ({ finding, announced }) => (
      // Its lines are those of a commit that may be long gone.
      finding && !ids.has(finding.id) ? [{ ...finding, state: announced, anchor: void 0 }] : []
    )
  );
  return [...remembered, ...recovered];
}
function findingIn(existing, { threadCommentId }) {
  return earlierFindings(existing).find(({ id }) => {
    const first = existing.threads.get(id)?.first;
    return first !== void 0 && first.id === threadCommentId && !first.tampered;
  });
}
function reviewedPatchesOf(existing, present) {
  const { state } = existing;
  if (!state?.reviewed) return reviewedIn(state?.report.files ?? []);
  const remembered = new Set(earlierFindings(existing).map(({ id }) => id));
  return state.posted.every((id) => remembered.has(id)) ? unpackReviewed(state.reviewed, present()) : [];
}
function priorReview(existing, dismissals, full, present = () => []) {
  const findings = applyDismissals(earlierFindings(existing), dismissals);
  const report = existing.state?.report;
  const costUsd = (existing.state?.spentUsd ?? 0) + existing.answersUsd + existing.unpublished.spentUsd;
  if (!report && findings.length === 0 && costUsd === 0) return void 0;
  const warnings = (report ? asides(report) : []).filter(({ id }) => !existing.threads.get(id)?.finding);
  return {
    profile: report?.setup.profile ?? "",
    headSha: report?.subject.headSha ?? "",
    baseSha: report?.subject.baseSha,
    files: report?.files,
    reviewedPatches: full ? [] : reviewedPatchesOf(existing, present),
    findings: [...findings, ...warnings],
    recheckOwed: report && owesRecheck(report),
    changeSummary: report?.changeSummary ?? "",
    overallRisk: report?.overallRisk,
    costUsd
  };
}
function owesRecheck(report) {
  if (report.setup.model === null) return allFindings(report).some(({ source }) => source === "model");
  return report.notices.some(({ code }) => code === "RECHECK_INCOMPLETE");
}

// src/core/pull-request/pull-run.ts
var GRACE_MS = 5e3;
function withGrace(run) {
  const { forge, clock } = run.ports;
  return { ...run, forge: forge.within({ deadline: clock.now() + GRACE_MS }) };
}
async function unlessForgeFails({ ports }, effect, request) {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    if (effect !== void 0) ports.progress?.(`${effect}: ${error.problem}`);
    return void 0;
  }
}
function forgeInTime(request, { forge, signal }, options = resolveOptions(request.given)) {
  return forge.within({ signal, deadline: deadlineOf(request, options) });
}
function deadlineOf({ startedAt }, options) {
  return startedAt + options.timeout_minutes * 6e4;
}
async function withPullRun(request, ports, { number, conversation }, use) {
  const { clock, signal } = ports;
  const given = resolveOptions(request.given);
  const pull = await forgeInTime(request, ports, given).readPullRequest(number);
  const limit = { clock, ms: deadlineOf(request, given) - clock.now(), reason: timeExhausted(), signal };
  const workspace = await withTimeout(
    limit,
    (limited) => ports.forge.within({ signal: limited }).openWorkspace(pull, given.config_ref)
  );
  try {
    const place = { given: request.given, pull, workspace, bundled: ports.bundled };
    const configuration = await configureRun({ ...place, forge: forgeInTime(request, ports, given) });
    const { options } = configuration;
    const forge = forgeInTime(request, ports, options);
    const existing = findExisting(conversation, options.review_id);
    const authority = authorityOn(forge, options, pull.author);
    const charge = { taskId: randomUUID(), usd: 0 };
    const memory = once(() => Memory.read(forge, { asGuest: options.dry_run }));
    return await use({
      request,
      ports,
      options,
      forge,
      pull,
      workspace,
      configuration,
      existing,
      authority,
      charge,
      memory
    });
  } finally {
    await workspace.close();
  }
}
function isOpen({ state, locked }) {
  return state === "open" && !locked;
}
async function readExisting({ forge, pull, options }) {
  return findExisting(await forge.readConversation(pull.number), options.review_id);
}
function dismissalsOn({ ports, options, authority }, existing) {
  const redact = (text) => ports.redactor.redact(text);
  return standingDismissals(existing, earlierFindings(existing), { reviewId: options.review_id, authority, redact });
}

// src/core/pull-request/two-jobs.ts
async function handOver(run, work) {
  const { options, pull } = run;
  const { results, origin } = exchangeOf(run);
  const shard = shardOf(options);
  const { headSha, baseRef } = pull;
  await results.write(options.result_path, shard, { resultVersion: 1, run: origin, headSha, baseRef, work });
  const message = `The result is in ${options.result_path}, for mode: publish.`;
  if (work.kind !== "review") return { ...noReview(message), usage: "usage" in work ? work.usage : void 0 };
  const outcome = reviewed(merge([work.analysis]), message);
  return { ...outcome, advisory: shard.count > 1 && outcome.gate === "pending" };
}
async function receiveResults(run) {
  const { ports, options, charge } = run;
  const { results, origin } = exchangeOf(run);
  const files = await results.read(options.result_path);
  for (const file of files) checkOrigin(file, origin);
  for (const { work } of files) {
    if (work.kind !== "nothing") charge.usd += chargeOf(work.kind === "review" ? work.analysis.usage : work.usage);
  }
  const analyses = files.flatMap(({ work }) => work.kind === "review" ? [work.analysis] : []);
  if (analyses.length > 0) charge.taskId = taskIdOf(inShardOrder(analyses));
  for (const file of files) if (file.work.kind !== "nothing") checkFreshness(file, run);
  return ports.redactor.redactDeep(files.map(({ work }) => withOwnSettings(work, run)));
}
function checkFreshness(result, { pull, workspace }) {
  const subject = result.work.kind === "review" ? result.work.analysis.subject : void 0;
  const stale = (why) => new InquestError("RESULT_STALE", `the result is out of date: ${why}.`, "Analyse the pull request as it is now.");
  if (!isOpen(pull)) throw stale("the pull request is closed or locked");
  if (result.headSha !== pull.headSha || subject && subject.headSha !== pull.headSha) {
    throw stale(`the head is now ${pull.headSha.slice(0, 7)}`);
  }
  if (result.baseRef !== pull.baseRef || subject && subject.baseSha !== workspace.pr.change.baseSha) {
    throw stale("the base has changed");
  }
}
async function mergeAndStore(analyses, options, { withStore }, workspace) {
  const report = merge(analyses);
  const shardIds = inShardOrder(analyses).shards.map(({ taskId }) => taskId);
  const notices = await withStore?.(options, workspace, (store) => finishTask(store, report, shardIds)) ?? [];
  const fresh = notices.filter(({ message }) => !report.notices.some((notice) => notice.message === message));
  return { ...report, notices: [...report.notices, ...fresh] };
}
function withOwnSettings(work, { options, forge, pull }) {
  if (work.kind !== "review") return work;
  const { analysis } = work;
  const subject = { ...analysis.subject, repositoryUrl: pull.repositoryUrl, links: forge.links };
  const setup = {
    ...analysis.setup,
    failOn: options.fail_on === "none" ? analysis.setup.failOn : options.fail_on,
    pathGates: gateSetupOf(options).pathGates ?? analysis.setup.pathGates
  };
  return { ...work, analysis: { ...analysis, subject, setup } };
}
function exchangeOf({ ports: { results }, forge, pull, options }) {
  if (!results) {
    throw new InquestError("OPTION_INVALID", `mode is ${options.mode} outside a workflow.`, "Leave mode unset.");
  }
  const origin = { repository: forge.repository, pullNumber: pull.number, reviewId: options.review_id, ...results.run };
  return { results, origin };
}

export {
  authorityOn,
  refusalOf,
  runRefused,
  isBarredAuthor,
  chosenRole,
  sameLogin,
  validateChange,
  MAX_REASON_CHARS,
  applyDismissals,
  givesReason,
  namesFinding,
  lessonsFrom,
  hasCounted,
  withCharge,
  costWrites,
  reviewedIn,
  encodeState,
  encodeFinding,
  withFindings,
  findExisting,
  stateOf,
  threadOf,
  earlierFindings,
  findingIn,
  reviewedPatchesOf,
  priorReview,
  withGrace,
  unlessForgeFails,
  forgeInTime,
  withPullRun,
  isOpen,
  readExisting,
  dismissalsOn,
  handOver,
  receiveResults,
  mergeAndStore
};
