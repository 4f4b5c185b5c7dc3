import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  analysisSchema
} from "./chunk-4GAECCGH.js";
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
  renderDecision
} from "./chunk-M3L7LXRC.js";
import {
  distinct,
  usageSchema
} from "./chunk-RTKR4MFQ.js";
import {
  proofSchema,
  voteSchema
} from "./chunk-SULKHGNP.js";
import {
  clip,
  oncePerKey
} from "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/core/domain/decision.ts
var MAX_DECISION_CHARS = 1e3;
var decisionSchema = external_exports.object({
  id: external_exports.string().regex(/^[0-9a-f]{8}$/),
  source: external_exports.enum(["command", "dismissal", "argument"]),
  text: external_exports.string(),
  /** For a command, a pattern of the only files that it applies to. Otherwise the file that it was made on. */
  scope: external_exports.string().optional(),
  /** The title of the finding that it answers. */
  about: external_exports.string().optional(),
  author: external_exports.string(),
  /** Such as `2026-03-01`. */
  date: external_exports.string(),
  /** Where it was made. */
  url: external_exports.string()
});

// src/core/pull-request/memory.ts
var LABEL = "inquest-memory";
var MAX_COMMENTS = 3e3;
var ABANDONED_AFTER_MS = 30 * 24 * 36e5;
var HOME = {
  title: "Inquest: what the team has decided",
  body: "Each comment by Inquest below is a decision that its reviews take into account. To remove one, delete its comment, or write `/inquest forget ID` on a pull request. A comment that someone else wrote or edited counts for nothing.\n\nThis issue may be closed, but must keep its label. While it is locked, Inquest may be unable to add to it.",
  label: LABEL
};
var pendingSchema = external_exports.object({ pullNumber: external_exports.number().int().min(1), reviewId: external_exports.string(), findingId: external_exports.string() });
var storedSchema = external_exports.object({ decision: decisionSchema, pending: pendingSchema.optional() });
function bodyOf(decision, pending) {
  const label = { kind: "decision", reviewId: pending?.reviewId ?? "default", key: decision.id };
  return marked(label, renderDecision(decision, pending !== void 0), encodeData({ decision, pending }));
}
async function entriesIn(forge, number, issue, asGuest) {
  const { author, byBot, byViewer } = issue.opening;
  const isTrusted = byViewer || (byBot ? asGuest : author !== void 0 && await forge.canWrite(author));
  const entries = issue.comments.filter(
    (comment) => comment.byViewer || isTrusted && comment.author === author && (comment.byBot ? asGuest : !byBot)
  ).flatMap((comment) => {
    const { id, body, tampered } = comment;
    const stored = !tampered && labelOf(body)?.kind === "decision" && dataOf(body, storedSchema);
    const writer = comment.byViewer || comment.byBot ? void 0 : author;
    return stored ? { ...stored, issue: number, commentId: id, writer } : [];
  });
  return isTrusted || entries.length > 0 ? entries : void 0;
}
var Memory = class _Memory {
  constructor(forge, entries, home) {
    this.forge = forge;
    this.entries = entries;
    this.home = home;
  }
  forge;
  entries;
  home;
  /** Two runs can each open an issue at once, so every one with the label is read. The oldest takes new entries. */
  static async read(forge, { asGuest }) {
    const memory = new _Memory(forge, []);
    for (const number of await forge.issues?.labelled(LABEL) ?? []) {
      const issue = await memory.issues.read(number, MAX_COMMENTS);
      const entries = await entriesIn(forge, number, issue, asGuest);
      if (entries) memory.home ??= { number, url: issue.url };
      memory.entries.push(...entries ?? []);
    }
    const stateOf = oncePerKey(async (number) => {
      const pull = await forge.readPullRequest(number).catch((error) => {
        if (!(error instanceof ForgeError)) throw error;
      });
      return pull ? pull.merged ? "merged" : pull.state : void 0;
    });
    for (const entry of memory.entries) if (entry.pending) entry.pull = await stateOf(entry.pending.pullNumber);
    return memory;
  }
  get url() {
    return this.home?.url;
  }
  get issues() {
    const { issues, name } = this.forge;
    if (issues) return issues;
    throw new ForgeError("forbidden", `${name} has no issues to keep decisions in.`, "Put it in a guideline file.");
  }
  /** Newest first. A pending entry counts once its pull request is merged, or where `countsHere` says so. */
  decisions(countsHere = () => false, isBarred = () => false) {
    const standing = this.entries.filter(({ writer }) => writer === void 0 || !isBarred(writer)).filter(({ pending, pull }) => !pending || pull === "merged" || countsHere(pending));
    const decisions = standing.map(({ decision }) => decision);
    return distinct(decisions, ({ id }) => id).reverse();
  }
  /** Does nothing if a decision with its id is there. */
  async add(decision, pending) {
    if (this.entries.some((entry) => entry.decision.id === decision.id)) return;
    if (!this.home) {
      const number = await this.issues.open(HOME);
      this.home = { number, url: (await this.issues.read(number)).url };
    }
    await this.issues.comment(this.home.number, { body: bodyOf(decision, pending) });
    this.entries.push({ decision, pending, issue: this.home.number });
  }
  /** Gives the decisions that were removed. */
  async remove(unwanted) {
    const removed = this.entries.filter(unwanted);
    for (const { issue, commentId } of removed) if (commentId) await this.issues.deleteComment(issue, commentId);
    this.entries = this.entries.filter((entry) => !removed.includes(entry));
    return removed.map(({ decision }) => decision);
  }
  /** Records which pull requests were merged or given up, so that no later review has to ask about them. */
  async tidy(now) {
    for (const { decision, issue, commentId, pull, writer } of this.entries) {
      if (pull === "merged" && writer === void 0)
        await this.issues.comment(issue, { commentId, body: bodyOf(decision) });
    }
    await this.remove(
      ({ pull, decision }) => pull === "closed" && now - Date.parse(decision.date) > ABANDONED_AFTER_MS
    );
  }
};
async function readDecisions(forge, { asGuest = true } = {}) {
  return (await Memory.read(forge, { asGuest })).decisions();
}

// src/core/domain/response.ts
var walkthroughSchema = external_exports.object({
  overview: external_exports.string(),
  groups: external_exports.array(external_exports.object({ purpose: external_exports.string(), summary: external_exports.string(), files: external_exports.array(external_exports.string()) })),
  /** The changed files that are in no group. */
  others: external_exports.array(external_exports.string())
});
var fixSchema = external_exports.object({
  explanation: external_exports.string(),
  /** Absent when the fix does not fit the lines of the thread. */
  edit: external_exports.object({ file: external_exports.string(), line: external_exports.number(), endLine: external_exports.number(), replacement: external_exports.string() }).optional(),
  /** Present where proof is on. The edit is tested if this verifies a fix and holds no other. */
  proof: proofSchema.optional()
});
var paid = external_exports.object({ usage: usageSchema });
var RESPONSES = [
  paid.extend({ kind: external_exports.literal("answer"), text: external_exports.string() }),
  /** The comment was read, and calls for no reply. */
  paid.extend({ kind: external_exports.literal("silence") }),
  /** On an objection. `grounds` is the vote that best says why, and is absent when no model may judge the finding. */
  paid.extend({ kind: external_exports.literal("ruling"), withdrawn: external_exports.boolean(), grounds: voteSchema.optional() }),
  paid.extend({ kind: external_exports.literal("walkthrough"), ...walkthroughSchema.shape }),
  paid.extend({ kind: external_exports.literal("fix"), ...fixSchema.shape })
];

// src/core/pull-request/result-file.ts
var originSchema = external_exports.object({
  repository: external_exports.string(),
  pullNumber: external_exports.number().int(),
  reviewId: external_exports.string(),
  runId: external_exports.string(),
  runAttempt: external_exports.string(),
  actor: external_exports.string()
});
var resultFileSchema = external_exports.object({
  resultVersion: external_exports.literal(1),
  run: originSchema,
  headSha: external_exports.string(),
  baseRef: external_exports.string(),
  work: external_exports.discriminatedUnion("kind", [
    external_exports.object({ kind: external_exports.literal("review"), analysis: analysisSchema }),
    ...RESPONSES,
    external_exports.object({ kind: external_exports.literal("nothing") })
  ])
});
function parseResultFile(text, name) {
  const invalid = (why) => new InquestError(
    "RESULT_INVALID",
    `${name} ${why}.`,
    "Use one version of Inquest in both jobs, and re-run all jobs."
  );
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    throw invalid("is not JSON, or is cut off");
  }
  const parsed = resultFileSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw invalid(
    `is not a result file of this version: see ${clip(parsed.error.issues[0]?.path.join(".") || "its top", 200)}`
  );
}
function checkOrigin(result, run) {
  const claims = originSchema.keyof().options.map((name2) => [name2, result.run[name2], run[name2]]);
  if (result.work.kind === "review") {
    const { subject, setup } = result.work.analysis;
    claims.push(
      ["repository", subject.repository, run.repository],
      ["pullNumber", subject.pullNumber, run.pullNumber],
      ["reviewId", setup.reviewId, run.reviewId]
    );
  }
  const [name, claimed, actual] = claims.find(([, a, b]) => a !== b) ?? [];
  if (name === void 0) return;
  throw new InquestError(
    "RESULT_FOREIGN",
    `the result's ${name} is ${clip(String(claimed), 100)}, and this run's is ${String(actual)}.`,
    "Publish only what the same attempt of the same run analysed. After a failure, re-run all jobs."
  );
}

export {
  parseResultFile,
  checkOrigin,
  MAX_DECISION_CHARS,
  Memory,
  readDecisions
};
