import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  configureLocally
} from "./chunk-NVYUHTU7.js";
import {
  ask,
  checkClones,
  chooseCases,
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
  sum,
  wholeFlag
} from "./chunk-GP6VMHMM.js";
import {
  createFolder,
  parseJson,
  replaceFile
} from "./chunk-R42XVYOQ.js";
import "./chunk-BBP7S73Z.js";
import {
  openSource,
  requestFor
} from "./chunk-5XRQQWKB.js";
import {
  readInput,
  wire
} from "./chunk-5GNFMWZ4.js";
import "./chunk-RJJLSFL5.js";
import "./chunk-GEDJXGIR.js";
import {
  EXIT,
  progressWith,
  terminalOptions
} from "./chunk-7XM2RB77.js";
import "./chunk-ZDAE4O63.js";
import {
  estimate
} from "./chunk-YU5IM72S.js";
import "./chunk-RBNPPV5R.js";
import {
  withReviewPorts
} from "./chunk-ZMBRQXYP.js";
import {
  listFiles,
  openRepository,
  submissionOf
} from "./chunk-VXIANAXQ.js";
import "./chunk-UGVTSQCP.js";
import {
  isProsePath
} from "./chunk-5JT3EPV2.js";
import {
  isNoisePath
} from "./chunk-AX27MWGB.js";
import "./chunk-7RTGWF43.js";
import "./chunk-4GAECCGH.js";
import {
  isComment
} from "./chunk-ZZGMATVI.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import {
  VERSION
} from "./chunk-UOGCWLID.js";
import {
  badge,
  filters,
  markup,
  pageOf,
  phrase,
  prose,
  renderHtml
} from "./chunk-YKQUFZOJ.js";
import "./chunk-M3L7LXRC.js";
import {
  SEVERITY_NAMES,
  costOf,
  placeOf,
  rankedFindings
} from "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import "./chunk-TXVE5XSI.js";
import {
  asides,
  groupBy
} from "./chunk-RTKR4MFQ.js";
import "./chunk-CWCHKINI.js";
import "./chunk-KS6EOLPV.js";
import {
  discover,
  openLocal,
  realFolder,
  repositoryOf
} from "./chunk-GXKTB6LY.js";
import {
  createLlmClient,
  treeSitter
} from "./chunk-MGAX6MO6.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import {
  findCommit,
  requireCommit,
  streamDiff
} from "./chunk-FJIAOSGR.js";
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
import "./chunk-XYBODEQX.js";
import "./chunk-IDFZ4MTK.js";
import "./chunk-7F25CWQ5.js";
import "./chunk-DBVKOOT6.js";
import {
  basePath
} from "./chunk-7W6MS7KO.js";
import {
  sumUsage
} from "./chunk-FWZ2ZK32.js";
import "./chunk-TMBDV7C4.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import {
  isSourcePath,
  isTestPath,
  printableJson
} from "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import {
  untrusted,
  withoutHiddenText
} from "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import {
  claimOf,
  withholderOf
} from "./chunk-SULKHGNP.js";
import {
  clip,
  plural
} from "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/eval/cli/backtest.ts
import { join as join2 } from "node:path";
import { createInterface } from "node:readline";

// src/eval/backtest/defect.ts
var MAX_FILES = 12;
var MAX_LISTING_CHARS = 24e3;
var MAX_MESSAGE_CHARS = 3e3;
var submitDefect = submissionOf(
  "submit_defect",
  "Say what the later commit repaired.",
  external_exports.object({ description: external_exports.string().min(1), introduced: external_exports.boolean() })
);
async function show({ clone, judge: { options }, redactor, signal }, commit2, first) {
  const workspace = await openLocal(clone, { kind: "range", base: `${commit2.id}^`, head: commit2.id }, { signal });
  try {
    const repository = await openRepository(workspace.pr, options, redactor, treeSitter);
    const changed = workspace.pr.change.files;
    const rank = ({ path }) => first.includes(path) ? 0 : 1;
    const files = changed.filter(({ path, kind }) => kind === "text" && isSourcePath(path) && !repository.reader.withheld(path)).sort((a, b) => rank(a) - rank(b)).slice(0, MAX_FILES);
    const withheld = changed.flatMap((file) => [file.path, basePath(file)]).some(withholderOf(options.never_send));
    const message = withheld ? "" : await redactor.redact(withoutHiddenText(commit2.message));
    const listing = await listFiles(repository, files, false);
    const text = `${clip(message, MAX_MESSAGE_CHARS)}

${clip(listing, MAX_LISTING_CHARS)}`;
    return { text: untrusted(text.trim()), paths: files.map(basePath) };
  } finally {
    await workspace.close();
  }
}
async function defectOf({ clone, cause, fix, path, note }, given) {
  if (note !== void 0 || !fix) return { kind: "introduced", description: note ?? "" };
  const showing = { ...given, clone };
  const later = await show(showing, fix, [path]);
  const earlier = await show(showing, cause, path === void 0 ? later.paths : [path]);
  const outcome = await ask(given.judge, {
    prompt: "defect",
    material: `The earlier commit:
${earlier.text}

The later commit:
${later.text}`,
    label: cause.id,
    instruction: "Did the earlier commit introduce the defect?",
    submit: submitDefect
  });
  if (outcome.kind === "failed") return outcome;
  return { kind: outcome.value.introduced ? "introduced" : "none", description: outcome.value.description };
}

// src/eval/backtest/backtest.ts
function entryOf({ id, clone, cause }) {
  const base = `${cause.id}^`;
  const open = async (signal) => {
    const source = await openSource({ repo: clone, base, head: cause.id }, base, signal);
    return { ...source, pr: { ...source.pr, dependencies: void 0 } };
  };
  return { id, accepted: [], rejected: [], revision: cause.id, open };
}
async function estimateCase({ options, redactor, clock, signal }, entry) {
  const source = await entry.open(signal);
  try {
    const shell = wire({ redactor, clock, signal, modelFor: createLlmClient, withStore: void 0 });
    return await withReviewPorts(shell, source, options, (ports) => estimate(requestFor(source, options), ports));
  } finally {
    await source.close();
  }
}
function factsOf({ id, subject, time }) {
  return { id, subject, date: new Date(time).toISOString().slice(0, 10) };
}
async function findDefect(judge, defect, report) {
  const candidates = [
    ...rankedFindings(report).map((finding, index) => ({ finding, rank: index + 1, why: void 0 })),
    ...asides(report).map((finding) => ({
      finding,
      rank: void 0,
      why: finding.preExisting ? "It was taken for an older defect." : `Its confidence is ${finding.confidence}.`
    })),
    ...report.dropped.flatMap(({ finding, reason }) => finding ? { finding, rank: void 0, why: reason } : [])
  ];
  for (const { finding, rank, why } of candidates) {
    if (rank === void 0 && finding.source !== "model") continue;
    const { file, line: line2, endLine, severity, title } = finding;
    const match = { file, line: line2, endLine, severity, title, claim: claimOf(finding), rank };
    const [judgement] = await judgePairs(judge, [{ label: 0, finding: 0 }], [{ note: defect }], [match]);
    if (judgement?.same === null) return { problems: [`The judge failed. ${judgement.reason}`] };
    if (judgement?.same) return { match, reason: why ?? judgement.reason, problems: [] };
  }
  return { problems: [] };
}
async function backtestCase(harness, { results, judgements }, given) {
  const { id, basis, path, line: line2, endLine, cause, fix } = given;
  const spent = [];
  const judging = async (use) => {
    const judge = await judgeFor(harness, judgements);
    return use(judge).finally(() => spent.push(...judge.gateway.spent));
  };
  const ending = (verdict2, defect2, rest) => ({
    ...{ id, basis, path, line: line2, endLine, cause: factsOf(cause), fix: fix && factsOf(fix), verdict: verdict2, defect: defect2 },
    ...{ findings: 0, problems: [], review: sumUsage([]), judging: sumUsage(spent), ...rest }
  });
  const defect = await judging((judge) => defectOf(given, { ...harness, judge }));
  if (defect.kind === "failed") return { result: ending("unfinished", "", { problems: [defect.error.message] }) };
  if (defect.kind === "none") return { result: ending("set_aside", defect.description, {}) };
  const entry = entryOf(given);
  const saved = await results.finished(entry, "full");
  const trial = saved ?? await runTrial(harness, entry, "full", memoryRecording());
  if (!saved) await results.save(entry, "full", trial);
  const { report } = trial;
  const found = report && await judging((judge) => findDefect(judge, defect.description, report));
  const problems = [...trial.problems, ...found?.problems ?? []];
  const whole = trial.status === "complete" && problems.length === 0;
  const verdict = found?.match?.rank ? "caught" : !whole ? "unfinished" : found?.match ? "withheld" : "missed";
  const findings = report ? rankedFindings(report).length : 0;
  return { report, result: ending(verdict, defect.description, { ...found, problems, findings, review: trial.usage }) };
}
function backtestOf({ model, verifyModel, judgeModel, endpoint }, cases) {
  const counted = cases.filter(({ verdict }) => verdict !== "set_aside");
  return {
    backtestVersion: 1,
    version: VERSION,
    status: cases.some(({ verdict }) => verdict === "unfinished") ? "incomplete" : "complete",
    method: { model, verifyModel, judgeModel, endpoint },
    caught: rateOf(counted.map(({ verdict }) => ({ count: Number(verdict === "caught"), total: 1 }))),
    review: sumUsage(cases.flatMap(({ review }) => review.stages)),
    judging: sumUsage(cases.flatMap(({ judging }) => judging.stages)),
    cases
  };
}

// src/eval/backtest/cases.ts
import { basename, join } from "node:path";

// src/eval/backtest/mine.ts
var DAY_MS = 24 * 3600 * 1e3;
var EVIDENCE = {
  named: { fixLines: 300, causeLines: 3e3, share: 0, days: Infinity },
  tested: { fixLines: 60, causeLines: 1e3, share: 0.75, days: 365 },
  blamed: { fixLines: 20, causeLines: 600, share: 1, days: 90 }
};
var MAX_FIX_FILES = 10;
var PLACE_LINES = 20;
var MIN_AGE_MS = DAY_MS / 2;
var REFERENCE = /\b[\da-f]{7,64}\b|(?:#|!|\/pull\/|\/merge_requests\/|\bPR ?)(\d+)\b/gi;
var BLAMES = /regress|\bbr(?:oke|oken|eaks?|eakage)\b|\bintroduc(?:ed|es) (?:\w+ ){0,3}(?:in|by|with)\b|caused by|^fixes: +[\da-f]{7}|\b(?:since|after) (?:commit |PR )?(?:#\d|[\da-f]{7})/im;
var FIXES = /\b(?:(?:bug|hot)?fix(?:e[sd])?|regression|broken?|crash|panic|leak|race|deadlock|overflow)\b/i;
var CHORE = /^\W*(?:docs?|tests?|ci|chore|build|style|refactor|perf|feat|revert)\b|\b(?:typos?|spelling|comments?|doc(?:s|strings?|umentation)?|lint(?:er|ing)?|pre-commit|formatting|warnings?|unused|flak[ey]\w*|tests?|builds?|compil\w+|typing|types|type (?:hint|annotation|error)s?|mypy|pyright|merge)\b/i;
var NOT_THE_PRODUCT = /\.(?:json|ya?ml|toml|xml|ini|cfg|html|css|d\.ts|pyi|mk|cmake)$|(?:^|\/)(?:\.|Makefile$|Dockerfile$|(?:docs?|examples?|scripts|bench\w*)\/)/;
var SENTENCE = /^\W*(?:[\w`'.,-]+ ){4}[^=({]*$/;
async function readCommits(git, args) {
  const records = await git.records([
    "rev-list",
    "--encoding=UTF-8",
    "--format=%x00%H %ct %P%x00%B%x00",
    ...args,
    "--"
  ]);
  return Array.from({ length: records.length / 3 }, (_, index) => {
    const [id = "", seconds, ...parents] = (records[index * 3 + 1] ?? "").trim().split(" ");
    const message = (records[index * 3 + 2] ?? "").trim();
    return { id, parents, time: Number(seconds) * 1e3, subject: message.replace(/\r?\n.*/s, ""), message };
  });
}
function isProductCode(path) {
  return isSourcePath(path) && !isTestPath(path) && !isProsePath(path) && !isNoisePath(path) && !NOT_THE_PRODUCT.test(path);
}
function isCode(text) {
  return /\w/.test(text) && !isComment(text) && !SENTENCE.test(text);
}
function sizeOf(files) {
  return files.reduce((sum2, { additions, deletions }) => sum2 + additions + deletions, 0);
}
async function changedBy(git, { id, parents: [parent = id] }) {
  const files = (await streamDiff(git, ["diff-tree", "-r", parent, id], [])).map(({ file }) => file);
  return {
    code: files.filter(({ path, kind }) => kind === "text" && isProductCode(path)),
    tests: files.some(({ path, additions }) => isTestPath(path) && additions > 0)
  };
}
function suspectLines({ hunks }, beside) {
  return hunks.flatMap((hunk) => {
    const lines = hunk.lines.filter(({ text }) => isCode(text));
    const added = new Set(lines.flatMap(({ kind, text }) => kind === "added" ? text.trim() : []));
    const replaced = lines.filter(({ kind, text }) => kind === "removed" && !added.has(text.trim()));
    const edited = added.size + replaced.length > 0;
    return (beside && edited ? lines.filter(({ kind }) => kind !== "added") : replaced).map(({ oldLine }) => oldLine);
  });
}
function placeAmong(lines) {
  const near = (first) => lines.flatMap(
    ({ path, line: line2 }) => path === first.path && line2 >= first.line && line2 < first.line + PLACE_LINES ? line2 : []
  );
  const [best] = lines.toSorted((a, b) => near(b).length - near(a).length);
  return { path: best?.path ?? "", line: best?.line ?? 0, endLine: Math.max(...best ? near(best) : [0]) };
}
async function blame(git, revision, path, lines) {
  if (lines.length === 0) return [];
  const flags = ["--line-porcelain", "-w", "-M", "-C", "--no-textconv", "--ignore-revs-file="];
  const output = await git.run(["blame", ...flags, ...lines.map((line2) => `-L${line2},${line2}`), revision, "--", path]);
  return [...output.matchAll(/^([\da-f]{40,64}) (\d+) [^]*?^filename (.*)$/gm)].map(
    ([, commit2 = "", line2, name = ""]) => ({
      commit: commit2,
      path: name,
      line: Number(line2)
    })
  );
}
var Miner = class {
  constructor(git, history) {
    this.git = git;
    this.byId = new Map(history.map((commit2) => [commit2.id, commit2]));
    this.merges = history.filter(({ parents }) => parents.length === 2);
  }
  git;
  byId;
  merges;
  async examine(fix, basis) {
    const limits = EVIDENCE[basis];
    const { code, tests } = await changedBy(this.git, fix);
    if (code.length > MAX_FIX_FILES || sizeOf(code) > limits.fixLines) return void 0;
    if (basis !== "named" && tests !== (basis === "tested")) return void 0;
    const onlyAdds = code.every((file) => suspectLines(file, false).length === 0);
    const beside = basis === "named" || basis === "tested" && onlyAdds;
    const blamed = [];
    for (const file of code)
      blamed.push(...await blame(this.git, `${fix.id}^`, basePath(file), suspectLines(file, beside)));
    const suspects = [...groupBy(blamed, ({ commit: commit2 }) => [commit2])].sort((a, b) => b[1].length - a[1].length);
    for (const [id, lines] of suspects.filter(([, own]) => own.length >= limits.share * blamed.length)) {
      const cause = this.byId.get(id) ?? (await readCommits(this.git, ["-1", id]))[0];
      if (cause?.parents.length !== 1) continue;
      const age = fix.time - cause.time;
      const fits = basis === "named" ? await this.names(fix, cause) : age >= MIN_AGE_MS && age <= limits.days * DAY_MS;
      if (fits && sizeOf((await changedBy(this.git, cause)).code) <= limits.causeLines)
        return { cause, fix, basis, ...placeAmong(lines) };
    }
    return void 0;
  }
  /** Whether the fix's message gives the id or the pull request's number of the commit, or of the merge that brought it. */
  async names(fix, cause) {
    for (const [reference, number] of fix.message.matchAll(REFERENCE)) {
      const isMeant = (commit2) => number === void 0 ? commit2.id.startsWith(reference.toLowerCase()) : number === pullNumberOf(commit2) && number !== pullNumberOf(fix);
      if (isMeant(cause)) return true;
      const merge = this.merges.find(isMeant);
      const merged = merge ? await this.git.run(["rev-list", `${merge.id}^..${merge.id}`, "--"]) : "";
      if (merged.includes(cause.id) && !merged.includes(fix.id)) return true;
    }
    return false;
  }
};
function pullNumberOf({ subject, message }) {
  const inSubject = /^Merge pull request #(\d+)|\([#!](\d+)\)(?: from \S+ into \S+)?$/.exec(subject);
  return inSubject?.[1] ?? inSubject?.[2] ?? /^(?:See merge request \S*!|PR-URL: \S+\/)(\d+)$/m.exec(message)?.[1];
}
async function mine(git, { from, commits, limit }) {
  const history = await readCommits(git, [`--max-count=${commits}`, from]);
  const miner = new Miner(git, history);
  const single = history.filter(({ parents }) => parents.length === 1);
  const naming = single.filter(({ message }) => {
    const said = message.replace(/regression tests?/gi, "");
    return BLAMES.test(said) && FIXES.test(said) && said.search(REFERENCE) >= 0;
  });
  const fixes = single.filter(({ subject }) => FIXES.test(subject) && !CHORE.test(subject));
  const proposals = [
    ["named", naming.filter(({ subject }) => /^revert/i.test(subject) || !CHORE.test(subject))],
    ["tested", fixes],
    ["blamed", fixes]
  ];
  const found = [];
  for (const [basis, proposed] of proposals) {
    for (const fix of proposed) {
      if (found.length === limit) return found;
      const regression = found.some((known) => known.fix === fix) ? void 0 : await miner.examine(fix, basis);
      if (regression && !found.some(({ cause }) => cause.id === regression.cause.id)) found.push(regression);
    }
  }
  return found;
}

// src/eval/backtest/cases.ts
var SHORT_ID = 10;
var commit = external_exports.string().trim().toLowerCase().regex(/^[\da-f]{7,64}$/, "Expected a commit's hash");
var line = external_exports.number().int().min(1).optional();
var listSchema = external_exports.array(
  external_exports.object({
    repo: external_exports.string().trim().regex(/^[\w-][\w.-]*(\/(?!\.\.?(\/|$))[\w.-]+)*$/, "Expected OWNER/NAME").optional(),
    cause: commit,
    fix: commit.optional(),
    path: external_exports.string().optional(),
    from_line: line,
    to_line: line,
    note: external_exports.string().trim().optional()
  }).refine(({ fix, note }) => Boolean(fix ?? note), "Expected a fix or a note")
).min(1);
function shortId({ id }) {
  return id.slice(0, SHORT_ID);
}
async function gitAt(clone, signal) {
  return repositoryOf(await discover(realFolder(clone), signal)).git;
}
async function minedCases(clone, search, signal) {
  const git = await gitAt(clone, signal);
  const found = await mine(git, { ...search, from: await requireCommit(git, search.from) });
  return found.map((regression) => ({ id: shortId(regression.cause), clone, ...regression }));
}
async function readList(path) {
  const list = parseJson(await readInput(path), listSchema, ([cause = ""]) => {
    const problem = `${path} is not a list of cases (${cause}).`;
    return new InquestError("CORPUS_INVALID", problem, "See docs/evaluation.md.");
  });
  const taken = /* @__PURE__ */ new Set();
  return list.map((listed) => {
    const name = `${listed.repo === void 0 ? "" : `${listed.repo}#`}${shortId({ id: listed.cause })}`;
    let id = name;
    for (let number = 2; taken.has(id); number++) id = `${name}-${number}`;
    taken.add(id);
    return { ...listed, id };
  });
}
function cloneOf({ repo }, folders) {
  return folders.repos === void 0 || repo === void 0 ? folders.repo : join(folders.repos, repo);
}
async function listedCase(listed, signal) {
  const { id, clone, repo, path, from_line: line2, to_line: endLine = line2 } = listed;
  const git = await gitAt(clone, signal);
  const read = async (hash) => {
    const found = hash && await findCommit(git, hash);
    return found ? (await readCommits(git, ["-1", found]))[0] : void 0;
  };
  const [cause, fix] = [await read(listed.cause), await read(listed.fix)];
  const note = listed.note || void 0;
  if (cause?.parents[0] !== void 0 && (note ?? fix?.parents[0]) !== void 0)
    return { id, repo, clone, cause, fix, basis: "listed", path, line: line2, endLine, note };
  const lacking = cause?.parents[0] === void 0 ? listed.cause : listed.fix;
  throw new InquestError(
    "CORPUS_INVALID",
    `the clone ${basename(git.dir)} lacks the commit ${lacking ?? ""} or its parent, which the case ${id} needs.`,
    "Fetch it, name the clone with --repo or the folder of clones with --repos, or choose cases with --only."
  );
}
function asListed({ repo, cause, fix, basis, path, line: line2, endLine, note }) {
  const extras = { basis, cause_subject: cause.subject, fix_subject: fix?.subject };
  return { repo, cause: cause.id, fix: fix?.id, path, from_line: line2, to_line: endLine, note, ...extras };
}

// src/eval/backtest/view.ts
var VERDICTS = {
  caught: { name: "Caught", tone: "clean" },
  withheld: { name: "Found, not reported", tone: "warning" },
  missed: { name: "Missed", tone: "error" },
  unfinished: { name: "Unfinished", tone: "warning" },
  set_aside: { name: "Set aside", tone: "" }
};
var BASES = {
  named: "the fix names this commit, and blame agrees",
  tested: "blame points to this commit, and the fix adds a test",
  blamed: "blame alone points to this commit",
  listed: "from your list"
};
var DAY_MS2 = 24 * 3600 * 1e3;
function whereOf({ path, line: line2, endLine }) {
  return path === void 0 ? "" : placeOf({ file: path, line: line2, endLine });
}
function fixText({ cause, fix }) {
  if (!fix) return void 0;
  const days = Math.round((Date.parse(fix.date) - Date.parse(cause.date)) / DAY_MS2);
  return `Fixed ${days > 0 ? `${plural(days, "day")} later` : "the same day"} by ${shortId(fix)}: ${fix.subject}`;
}
function listBlocks(cases) {
  const items = cases.map((each) => {
    const [cause, fix] = [factsOf(each.cause), each.fix && factsOf(each.fix)];
    const details = [fixText({ cause, fix }), [whereOf(each), BASES[each.basis]].filter(Boolean).join("; ")];
    return { text: `${each.id} ${cause.date} ${cause.subject}`, details: details.filter((text) => text !== void 0) };
  });
  return [
    { kind: "list", items },
    { kind: "text", text: `${plural(cases.length, "case")}. No model was called.` }
  ];
}
function headline({ caught: { count, total } }) {
  return total === 0 ? "No case was a regression" : `Caught ${count} of ${plural(total, "regression")}`;
}
function figures({ caught, cases, review, judging }) {
  const reviewed = cases.filter((each) => each.review.calls > 0);
  const per = (count) => costOf(review.costUsd === null ? null : review.costUsd / count);
  const setAside = cases.length - caught.total;
  const { estimate: rate } = caught;
  const shares = review.costUsd !== null && `: ${per(reviewed.length)} a review${caught.count > 0 ? `, ${per(caught.count)} a catch` : ""}`;
  const others = sum(reviewed, ({ findings }) => findings) - caught.count;
  return [
    rate && `The catch rate is ${Math.round(rate.value * 100)}%, with a 95% interval of ${Math.floor(rate.low * 100)} to ${Math.ceil(rate.high * 100)}%.`,
    setAside > 0 && `Set aside, as no regression of the blamed commit: ${plural(setAside, "case")}.`,
    reviewed.length > 0 && `${plural(reviewed.length, "review")} took ${plural(review.totalTokens, "token")}, ${costOf(review.costUsd)}${shares || ""}.`,
    reviewed.length > 0 && `They reported ${plural(others, "other finding")}, which nobody judged.`,
    `Judging took ${plural(judging.totalTokens, "token")}, ${costOf(judging.costUsd)}.`
  ].filter((sentence) => typeof sentence === "string");
}
function shortfall({ cases }) {
  const count = cases.filter(({ verdict }) => verdict === "unfinished").length;
  if (count === 0) return void 0;
  return `INCOMPLETE: ${plural(count, "case")} did not finish, and counted as not caught. The same command tries again.`;
}
function methodOf({ method: { model, judgeModel, endpoint } }) {
  return [
    `${model ?? ""}${endpoint === null ? "" : ` at ${endpoint}`} reviewed each commit with all later history hidden.`,
    `The verdicts are model-labelled, by ${judgeModel ?? ""}.`,
    "If the repository is public, the model may have seen these fixes in training."
  ].join(" ");
}
function inOrder({ cases }) {
  return Object.keys(VERDICTS).flatMap((verdict) => cases.filter((each) => each.verdict === verdict));
}
function backtestBlocks(backtest) {
  const items = inOrder(backtest).map((each) => {
    const { id, cause, verdict, defect, match, reason, problems } = each;
    const details = [
      fixText(each),
      defect,
      match && `Finding: ${placeOf(match)}: ${match.title}`,
      verdict === "withheld" && `Not reported: ${reason ?? ""}`,
      ...problems.slice(0, 3)
    ];
    return {
      text: `${VERDICTS[verdict].name}: ${id} ${cause.subject}`,
      details: details.flatMap((text2) => text2 || [])
    };
  });
  const text = (sentence) => sentence ? [{ kind: "text", text: sentence }] : [];
  return [
    { kind: "heading", text: "Backtest" },
    { kind: "list", items },
    ...text(shortfall(backtest)),
    { kind: "subheading", text: headline(backtest) },
    { kind: "list", items: figures(backtest).map((figure) => ({ text: figure, details: [] })) },
    ...text(methodOf(backtest))
  ];
}
function reviewPart({ match, reason, findings, review, problems }, link) {
  const among = match?.rank ? `Finding ${match.rank} of ${findings}` : plural(findings, "finding");
  const said = match && markup`<p>${badge(match.severity, SEVERITY_NAMES[match.severity])} <b>${phrase(match.title)}</b></p>
<p class="meta"><code>${placeOf(match)}</code></p>${prose(match.claim)}
<span class="why">${match.rank ? "The judge" : "Not reported"}: ${phrase(reason ?? "")}</span>`;
  return markup`<div><h4>The review</h4>${said ?? (problems.length === 0 && markup`<p>No finding raises it.</p>`)}
${problems.map((problem) => markup`<p class="caveat warning">${problem}</p>`)}
${link !== void 0 && markup`<p class="meta">${among} · ${costOf(review.costUsd)} · <a href="${link}">The whole review</a></p>`}</div>`;
}
function card(each, link) {
  const { id, cause, verdict, defect, basis, path } = each;
  const { name, tone } = VERDICTS[verdict];
  const setAside = verdict === "set_aside";
  return markup`<article class="card" data-item data-verdict="${name}">${badge(tone, name)} <h3>${cause.subject}</h3>
<p class="meta"><code>${id}</code> · ${cause.date} · ${BASES[basis]}</p>
<div class="beside"><div><h4>${setAside ? "Why" : "The defect"}</h4>${prose(defect)}
${path !== void 0 && markup`<p class="meta"><code>${whereOf(each)}</code></p>`}<p class="meta">${fixText(each)}</p></div>
${!setAside && reviewPart(each, link)}</div></article>`;
}
function backtestPage(backtest, links) {
  const cases = inOrder(backtest);
  const warning = shortfall(backtest);
  return pageOf(
    `Inquest backtest: ${headline(backtest)}`,
    markup`<header><p class="meta">Inquest · backtest</p><h1>${headline(backtest)}</h1>
${warning !== void 0 && markup`<p class="caveat warning"><b>${warning}</b></p>`}
<ul>${figures(backtest).map((figure) => markup`<li>${figure}</li>`)}</ul>
<p class="meta">${methodOf(backtest)}</p></header>
<main><section><h2>Cases</h2>${filters("cases", { verdict: cases.map(({ verdict }) => VERDICTS[verdict].name) })}
${cases.map((each) => card(each, links.get(each.id)))}</section></main>
<footer class="meta">Inquest ${backtest.version}</footer>`
  );
}

// src/eval/cli/backtest.ts
var DEFAULT_LIMIT = "20";
async function findCases(flags, progress, signal) {
  const limit = wholeFlag("--limit", flags.limit ?? DEFAULT_LIMIT, 1, 1e4);
  if (flags.cases !== void 0) {
    const listed = chooseCases(await readList(flags.cases), flags.only).slice(0, flags.limit === void 0 ? void 0 : limit).map((each) => ({ ...each, clone: cloneOf(each, flags) }));
    checkClones(listed, "--only");
    const cases2 = [];
    for (const each of listed) cases2.push(await listedCase(each, signal));
    return cases2;
  }
  if (flags.repos !== void 0)
    throw new InquestError("OPTION_INVALID", "--repos needs --cases.", "Name a single clone with --repo.");
  const commits = wholeFlag("--commits", flags.commits, 1, 1e6);
  progress(`Looking for fixes in the last ${plural(commits, "commit")} of ${flags.ref}`);
  const cases = await minedCases(flags.repo, { from: flags.ref, commits, limit }, signal);
  if (cases.length > 0) return chooseCases(cases, flags.only);
  const shallow = await (await gitAt(flags.repo, signal)).run(["rev-parse", "--is-shallow-repository"]) === "true";
  throw new InquestError(
    "CORPUS_INVALID",
    `no fix in this ${shallow ? "shallow clone" : "history"} can be traced to the commit that caused it.`,
    `${shallow ? "Run `git fetch --unshallow`" : "Raise --commits"}, or name the commits yourself with --cases.`
  );
}
async function confinement({ clone, cause }, given, signal) {
  const head = await findCommit(await gitAt(clone, signal), "HEAD") ?? cause.id;
  const source = await openSource({ repo: clone, base: head, head }, void 0, signal);
  try {
    const { never_send, include, exclude, context } = (await configureLocally(given, clone, source.trusted, signal)).options;
    return { never_send, include, exclude, context };
  } finally {
    await source.close();
  }
}
async function jobsOf(cases, harness, given, dir) {
  const byClone = /* @__PURE__ */ new Map();
  const jobs = [];
  for (const each of cases) {
    let settings = byClone.get(each.clone);
    if (!settings) {
      const confined = await confinement(each, given, harness.signal);
      const judge = harness.judge && { ...harness.judge, ...confined };
      const own = { ...harness, options: { ...harness.options, ...confined }, judge };
      byClone.set(each.clone, settings = { harness: own, results: resultsIn(dir, own) });
    }
    jobs.push({ given: each, ...settings });
  }
  return jobs;
}
async function estimateOf(jobs) {
  const estimates = [];
  for (const { given, harness, results } of jobs) {
    const entry = entryOf(given);
    if (!await results.finished(entry, "full")) estimates.push(await estimateCase(harness, entry));
  }
  return {
    reviews: estimates.length,
    done: jobs.length - estimates.length,
    totalTokens: sum(estimates, ({ totalTokens }) => totalTokens),
    costUsd: estimates.some(({ costUsd }) => costUsd === null) ? null : sum(estimates, ({ costUsd }) => costUsd ?? 0)
  };
}
async function agreed(signal) {
  process.stderr.write("Go on? [y/N] ");
  for await (const answer of createInterface({ input: process.stdin, signal })) {
    process.stdin.destroy();
    return /^y(es)?$/i.test(answer.trim());
  }
  return false;
}
async function backtestCommand(flags, given, { clock, interruption }) {
  const { format, judgeModel, jobs: atOnce, results: dir } = flags;
  const print = (json, blocks) => {
    process.stdout.write(format === "json" ? printableJson(json) : layOut(blocks, format, terminalOptions().width));
  };
  const interrupted = interruption();
  if (flags.list) {
    const cases2 = await findCases(flags, progressWith(redactorFor(given)), interrupted);
    print(cases2.map(asListed), listBlocks(cases2));
    return EXIT.reviewed;
  }
  const settings = settingsOf({ arms: ["full"], lineTolerance: "0", judge: true, judgeModel, jobs: atOnce }, given);
  if (!flags.estimate) requireKey(settings, "--list or --estimate");
  const harness = startHarness(settings, given, clock, interrupted);
  const { progress, redactor, signal } = harness;
  const cases = await findCases(flags, progress, signal);
  progress(`Estimating the cost of ${plural(cases.length, "case")}`);
  const jobs = await jobsOf(cases, harness, given, dir);
  const estimate2 = await estimateOf(jobs);
  const text = [
    `${plural(estimate2.reviews, "review")} with ${settings.method.model ?? ""}: about ${plural(estimate2.totalTokens, "token")}, ${costOf(estimate2.costUsd)}.`,
    "Look-ups and judging come on top.",
    ...estimate2.done > 0 ? [`${dir} already holds ${plural(estimate2.done, "review")}.`] : []
  ].join(" ");
  if (flags.estimate) {
    print(estimate2, [{ kind: "text", text: `${text} No model was called.` }]);
    return EXIT.reviewed;
  }
  progress(text);
  if (estimate2.reviews > 0 && process.stdin.isTTY && !flags.yes && !await agreed(signal)) return EXIT.reviewed;
  await createFolder(dir);
  const judgements = judgementsIn(dir);
  const links = /* @__PURE__ */ new Map();
  let done = 0;
  const verdicts = await runCases(harness, jobs, dir, async ({ given: each, harness: own, results }) => {
    const { result, report } = await backtestCase(own, { results, judgements }, each);
    if (report) {
      const link = `reviews/${each.id.replace(/[^\w-]+/g, "-")}.html`;
      await replaceFile(join2(dir, link), renderHtml(report));
      links.set(each.id, link);
    }
    progress(
      `[${++done}/${jobs.length}] ${each.id}: ${VERDICTS[result.verdict].name}. ${result.problems[0] ?? ""}`.trim()
    );
    return result;
  });
  const backtest = await redactor.redactDeep(backtestOf(settings.method, verdicts));
  print(backtest, backtestBlocks(backtest));
  await replaceFile(join2(dir, "backtest.json"), printableJson(backtest));
  await replaceFile(join2(dir, "backtest.html"), backtestPage(backtest, links));
  progress(`The page is ${join2(dir, "backtest.html")}`);
  return backtest.status === "complete" ? EXIT.reviewed : EXIT.failed;
}
export {
  backtestCommand
};
