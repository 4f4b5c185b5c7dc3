import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  COMMENT,
  GitHubError,
  MAX_BODY_CHARS,
  PAGE,
  POST,
  clientFor,
  commentPage,
  dataOf,
  encodeData,
  labelOf,
  marked,
  openTrusted,
  postOf,
  postSchema,
  refusalOf,
  runRefused,
  shaped,
  writeAccess
} from "./chunk-UA3IBEEV.js";
import {
  modelFor
} from "./chunk-IRVXUB5K.js";
import "./chunk-VROCANUR.js";
import "./chunk-VAKB7R3J.js";
import "./chunk-NLVLK6PL.js";
import {
  actorsOf
} from "./chunk-W22S37WI.js";
import "./chunk-DV33CIYU.js";
import {
  loadOptions
} from "./chunk-TUERFQVM.js";
import {
  loadPrompts,
  untrusted,
  withoutHiddenText
} from "./chunk-PSKKZZXF.js";
import {
  Gateway,
  problemsOf,
  runStage,
  specOf
} from "./chunk-TZ3KFES2.js";
import "./chunk-LMVHHMWX.js";
import "./chunk-62FVVLDV.js";
import "./chunk-27HPADPR.js";
import {
  sumUsage
} from "./chunk-FA7K2ABX.js";
import "./chunk-7LXAKAU6.js";
import "./chunk-AQOEEYGQ.js";
import {
  isMasked
} from "./chunk-QMTAWM2Z.js";
import {
  oneLine,
  resolveOptions,
  safeMarkdown
} from "./chunk-7AE4XUSY.js";
import "./chunk-SDP7MEDF.js";
import {
  bundledTree
} from "./chunk-5MAXREOB.js";
import "./chunk-FP3VTUO7.js";
import "./chunk-WYJZIQ5F.js";
import "./chunk-CFDBG7KE.js";
import "./chunk-TZML3KS7.js";
import "./chunk-WXTQDPUM.js";
import "./chunk-WNMUNWV4.js";
import {
  digest
} from "./chunk-ECQ5ZF5K.js";
import {
  shortOutputTokens
} from "./chunk-NS5LD6OE.js";
import {
  clip,
  plural,
  whole
} from "./chunk-A23WIAKZ.js";
import "./chunk-TZZ4RD2W.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  InquestError,
  hasCode,
  toInquestError
} from "./chunk-Y5X67PHX.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-K6CBJYNY.js";
import "./chunk-TRMC34TB.js";
import "./chunk-KPOE4I3O.js";

// src/core/issue-reply/discussion.ts
var replyData = external_exports.object({ source: external_exports.string() });
function isOurs({ byViewer, body }) {
  return byViewer && labelOf(body) !== void 0;
}
function discussionOf(issue2, reviewId) {
  const comments = issue2.comments.filter((comment) => !isOurs(comment));
  const source = digest(issue2.title, ...[issue2.opening, ...comments].map(({ author, body }) => [author, body]));
  const earlier = issue2.comments.filter(isOurs).find(({ body }) => {
    const label = labelOf(body);
    return label?.kind === "answer" && label.reviewId === reviewId;
  });
  const answered = earlier && !earlier.tampered ? dataOf(earlier.body, replyData)?.source : void 0;
  return { ...issue2, comments, source, reply: earlier && { id: earlier.id, source: answered } };
}
function replyBody(reply, { source }, reviewId) {
  return marked({ kind: "answer", reviewId }, safeMarkdown(reply), encodeData({ source }, MAX_BODY_CHARS));
}

// src/core/issue-reply/clean.ts
import { stripVTControlCharacters } from "node:util";
var IMAGE = "[image]";
var PLACEHOLDERS = /\[(?:image|link|path)\]/g;
var CONTROLS = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu;
var REST = String.raw`[^\s<>"'\x60)\]\u3000-\u303F\uFF00-\uFFEF]`;
var ADDRESS = String.raw`(?:(?<![a-z])[a-z]{2,20}://|(?<![\w.])www\.|(?<![a-z])(?:mailto:|data:\w{1,20}/))${REST}+(?<![.,;:!?])`;
var URLS = new RegExp(ADDRESS, "gi");
var IMAGE_URL = /\.(?:png|jpe?g|gif|svg|webp|avif|bmp|ico)(?:[?#]|$)|\/user-attachments\/assets\/|^data:image\//i;
var EMBEDDED_IMAGES = /!\[[^\][\n]*\](?:\([^()\n]*\)|\[[^\][\n]*\])|<(?:img|video)\b[^<>]*>/gi;
var LINK_TARGETS = /\]\((?:\[link\]|[./][^()\s]*)(?: "[^"\n]*")?\)/g;
var ROOTS = "home|Users|root|tmp|var|etc|usr|opt|srv|mnt|media|private|Volumes|Library|Applications|nix|data|app|workspaces?";
var PATHS = [
  // A folder's name can hold spaces, as a person's name does.
  String.raw`(?:(?<!\w)[A-Za-z]:|%\w{1,30}%|(?<![\w\\])\\\\[\w.-]{1,60})[\\/]+(?:[\p{L}\d.-]{1,40}(?: [\p{L}\d().-]{1,40}){1,3}\\+|[^\s\\"'\x60]{1,255}\\+){0,40}${REST}*`,
  String.raw`(?<![\w./-])(?:/(?:${ROOTS})|~|\$HOME)/${REST}+`
];
var LOCAL_PATHS = new RegExp(`(?:${PATHS.join("|")})(?<![.,;:!?])`, "gu");
function withoutHidden(text) {
  const afterLastClose = text.lastIndexOf("-->") + 1;
  const tail = text.slice(afterLastClose).replace(/<!--(?<=\S[ \t]*<!--)/g, "<! --");
  return withoutHiddenText(text.slice(0, afterLastClose) + tail);
}
function clean(text) {
  return withoutHidden(stripVTControlCharacters(text).replace(/\r\n?/g, "\n").replace(CONTROLS, "")).replace(EMBEDDED_IMAGES, IMAGE).replace(URLS, (url) => IMAGE_URL.test(url) ? IMAGE : "[link]").replace(LINK_TARGETS, "] [link]").replace(LOCAL_PATHS, "[path]");
}
function holdsUrl(text) {
  return text.search(URLS) >= 0;
}

// src/core/issue-reply/topics.ts
function anyOf(words, unspaced) {
  return new RegExp(`(?<![a-z])(?:${words.replace(/\s*\n\s*/g, "|")})(?![a-z])|${unspaced}`, "i");
}
var SECURITY = anyOf(
  String.raw`CVE-\d{4}-\d+|GHSA(?:-\w{4}){3}|vulnerabilit(?:y|ies)|vulnerable to|exploitable|responsible disclosure
  security (?:issue|report|advisory|bug|flaw|hole|risk|problem)s?|XSS|SSRF|RCE|XXE|CSRF attack|cross-site scripting
  (?:SQL|command|code) injection|remote code execution|(?:path|directory) traversal|privilege escalation
  auth(?:entication|ori[sz]ation)? bypass|prototype pollution|vulnerabilidade?|vulnérabilité|Sicherheitslücke`,
  "\u6F0F\u6D1E|\u5B89\u5168\u95EE\u9898|\u8106\u5F31\u6027|\uCDE8\uC57D\uC810|\u0443\u044F\u0437\u0432\u0438\u043C\u043E\u0441\u0442"
);
var SECURITY_TAG = /^\W{0,3}(?:security|安全)\s?[\]:：】)]/i;
var SECURITY_LABEL = /security|vulnerab|(?<![a-z])cve(?![a-z])|安全/i;
var FORM_DISCLAIMER = /^[-*] \[(?: \].*|x\].*\b(?:not|no|isn't)\b.*)$/gim;
var VISUAL = anyOf(
  "logos?|logotipo|icons?|favicon|(?:re)?branding|brand identity|mascot|wordmark",
  "\u56FE\u6807|\u5FBD\u6807|\u54C1\u724C|\u30ED\u30B4|\u30A2\u30A4\u30B3\u30F3|\uB85C\uACE0|\u043B\u043E\u0433\u043E\u0442\u0438\u043F"
);
var PROPOSAL = anyOf(
  `propos[a-z]+|suggest[a-z]*|ideas?|concepts?|drafts?|mock-?ups?|(?:re)?design(?:ed|s)?|new|made|drew|created|add
  how about|what about|replace|enhancement|feature|propuesta|nuevo|nouveau|neues`,
  "\u8BBE\u8BA1|\u63D0\u8BAE|\u5EFA\u8BAE|\u63D0\u6848|\u65B0|\uC81C\uC548|\u043D\u043E\u0432\u044B\u0439"
);
var DEFECT = anyOf(
  `bug|broken|missing|wrong|blurry|misaligned|crash[a-z]*|errors?|fails?|regression|disappear[a-z]*|overlaps?|not|[a-z]{2,5}n['\u2019]t`,
  "\u9519\u8BEF|\u4E0D\u663E\u793A|\u5D29\u6E83|\u4E22\u5931|\u4E0D\u5177\u5408|\u8868\u793A\u3055\u308C\u306A\u3044"
);
function isSecurityReport({ title, labels, opening, comments }) {
  const texts = [title, opening.body, ...comments.filter(({ byBot }) => !byBot).map(({ body }) => body)];
  return SECURITY_TAG.test(title) || labels.some((label) => SECURITY_LABEL.test(label)) || texts.some((text) => SECURITY.test(clean(text).replace(FORM_DISCLAIMER, "")));
}
function isVisualProposal({ title, labels, opening, comments }) {
  const heading = [title, ...labels].join(" ");
  if (DEFECT.test(heading) || ![opening, ...comments].some(({ body }) => clean(body).includes(IMAGE))) return false;
  const namesOnlyTheSubject = VISUAL.test(title) && title.length <= 16;
  const sentences = [heading, ...clean(opening.body).split(/[.!?。\n]/)];
  return namesOnlyTheSubject || sentences.some((text) => VISUAL.test(text) && PROPOSAL.test(text) && !DEFECT.test(text));
}

// src/core/issue-reply/screen.ts
var MAX_COMMENTS = 100;
var MAX_CHARS = 3e4;
async function reasonToSkip(discussion, redactor) {
  const { title, opening, comments } = discussion;
  const posts = [opening, ...comments];
  const texts = [title, ...posts.map(({ body }) => body)];
  if (!discussion.open) return "the issue is closed";
  if (discussion.locked) return "the issue is locked";
  if (discussion.hasMoreComments || comments.length > MAX_COMMENTS) {
    return `the issue has over ${plural(MAX_COMMENTS, "comment")}`;
  }
  if (Array.from(texts.join("")).length > MAX_CHARS) return `the discussion has over ${plural(MAX_CHARS, "character")}`;
  if (posts.every((post) => post.byBot || isOurs(post))) return "only bots have written in the issue";
  if (discussion.reply?.source === discussion.source) return "nothing has changed since the last reply";
  if (isSecurityReport(discussion)) return "the issue is a security report";
  for (const text of texts) if (await redactor.redact(text) !== text) return "the issue holds credentials";
  return isVisualProposal(discussion) ? "the issue is a visual proposal" : void 0;
}

// src/adapters/github/issue.ts
var MAX_COMMENTS_READ = 2 * MAX_COMMENTS;
var ISSUE = `query Issue($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      title closed locked ${POST}
      labels(first: 100) { nodes { name } }
      comments(first: 100, after: $after) { ${PAGE} nodes { ${COMMENT} } }
    }
  }
}`;
var issue = postSchema.extend({
  title: external_exports.string(),
  closed: external_exports.boolean(),
  locked: external_exports.boolean(),
  labels: external_exports.object({ nodes: external_exports.array(external_exports.object({ name: external_exports.string() })) }),
  comments: commentPage
});
var answerSchema = external_exports.object({ repository: external_exports.object({ issue }) });
async function readIssue(github, { owner, repo, number }) {
  const comments = [];
  let after = null;
  for (; ; ) {
    const data = await github.graphql(ISSUE, { owner, repo, number, after });
    const read = shaped(answerSchema, data, `issue ${number}`).repository.issue;
    const { hasNextPage, endCursor } = read.comments.pageInfo;
    comments.push(...read.comments.nodes);
    after = endCursor;
    if (hasNextPage && comments.length < MAX_COMMENTS_READ) continue;
    return {
      title: read.title,
      opening: postOf(read),
      open: !read.closed,
      locked: read.locked,
      labels: read.labels.nodes.map(({ name }) => name),
      comments,
      hasMoreComments: hasNextPage
    };
  }
}
async function publishReply(github, address, { body, commentId }) {
  const { owner, repo, number } = address;
  try {
    await (commentId === void 0 ? github.rest.issues.createComment({ owner, repo, issue_number: number, body }) : github.rest.issues.updateComment({ owner, repo, comment_id: commentId, body }));
  } catch (error) {
    if (hasCode(error, "GITHUB_FORBIDDEN")) {
      throw new InquestError(error.code, error.problem, "Give the workflow the permission issues: write.");
    }
    if (!(error instanceof GitHubError) || !error.mayHaveLanded) throw error;
    const { comments } = await readIssue(github, address);
    if (!comments.some((each) => each.byViewer && each.body === body)) throw error;
  }
}

// src/core/issue-reply/standards.ts
var MAX_REPLY_CHARS = 600;
var MAX_QUESTION_MARKS = 2;
var MAX_QUOTES = 3;
var MIN_QUOTE_LETTERS = 4;
var COPIED_RUN = 16;
var MAX_COPIED_SHARE = 0.8;
var CODE = /```[^]*?```|`[^`\n]*`/g;
var LAYOUT = /^[ \t]*(?:#{1,6} |[-*+] |\d{1,2}[.)] |\*\*[^*\n]+(?:[:：]\*\*|\*\*[:：]|\*\*[ \t]*$)|[=-]{3,}[ \t]*$)/m;
var MENTION = /(?<![\w.])@[a-z\d][\w-]*/i;
var lettersOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
var proseOf = (text) => text.replace(CODE, " ").replace(PLACEHOLDERS, " ");
function copiedShare(reply, source) {
  const run = Math.min(COPIED_RUN, reply.length);
  const copied = new Array(reply.length).fill(false);
  for (let at = 0; at + run <= reply.length; at++) {
    if (source.includes(reply.slice(at, at + run))) copied.fill(true, at, at + run);
  }
  return copied.filter(Boolean).length / reply.length;
}
function nonLatinShare(text) {
  const letters = proseOf(text).replace(new RegExp("\\P{L}", "gu"), "");
  return letters.replace(new RegExp("\\p{sc=Latin}", "gu"), "").length / Math.max(letters.length, 1);
}
function problemsOfReply(reply, texts) {
  const length = Array.from(reply).length;
  if (lettersOf(reply) === "") return ["it is empty; write one, or skip"];
  if (length > MAX_REPLY_CHARS) return [`it has ${length} characters, and the limit is ${MAX_REPLY_CHARS}`];
  const source = texts.join("\n");
  const [theirs, ours] = [nonLatinShare(source), nonLatinShare(reply)];
  const checks = [
    [
      (reply.match(/[?？؟]/g)?.length ?? 0) > MAX_QUESTION_MARKS,
      `it has more than ${MAX_QUESTION_MARKS} question marks`
    ],
    [LAYOUT.test(reply.replace(CODE, "code")), "it has a heading or a list; write plain sentences"],
    [MENTION.test(proseOf(reply)), "it mentions someone; name nobody with @"],
    [holdsUrl(reply), "it holds a URL, and you have seen none"],
    [isMasked(reply) || reply.search(PLACEHOLDERS) >= 0, "it holds a placeholder or a credential"],
    [theirs > 0.5 && ours === 0 || theirs === 0 && ours > 0.5, "it is not in the issue's language"],
    [
      copiedShare(lettersOf(reply), lettersOf(source)) >= MAX_COPIED_SHARE,
      "it only repeats the issue; add something, or skip"
    ]
  ];
  return checks.filter(([failed]) => failed).map(([, problem]) => problem);
}
function problemsOfQuotes(quotes, texts) {
  if (quotes.length < 1 || quotes.length > MAX_QUOTES)
    return [`give one to ${MAX_QUOTES} quotes, not ${quotes.length}`];
  const posts = texts.map(oneLine);
  return quotes.flatMap((quote, index) => {
    if (lettersOf(quote.replace(PLACEHOLDERS, "")).length < MIN_QUOTE_LETTERS)
      return [`quote ${index + 1} is too short`];
    return posts.some((post) => post.includes(oneLine(quote))) ? [] : [`quote ${index + 1} is not in the issue`];
  });
}

// src/core/issue-reply/draft.ts
var input = external_exports.object({
  decision: external_exports.enum(["reply", "skip"]),
  reply: external_exports.string().nullish().describe(`For a reply: plain prose of at most ${MAX_REPLY_CHARS} characters.`),
  evidence: external_exports.array(external_exports.string()).nullish().describe("For a reply: one to three literal quotes from the issue."),
  skipReason: external_exports.string().nullish().describe("For a skip: why, in one sentence.")
});
function submission(texts) {
  return {
    name: "submit_reply",
    description: "Reply to the issue, or stay silent.",
    input,
    read(given) {
      const parsed = input.safeParse(given);
      if (!parsed.success) return { problems: problemsOf(parsed.error) };
      const { decision, reply, evidence, skipReason } = parsed.data;
      if (decision === "skip") return { value: { kind: "declined", reason: skipReason?.trim() ?? "" }, problems: [] };
      const text = reply?.trim() ?? "";
      const problems = [
        ...problemsOfReply(text, texts).map((problem) => `reply: ${problem}`),
        ...problemsOfQuotes(evidence ?? [], texts).map((problem) => `evidence: ${problem}`)
      ];
      return { value: problems.length === 0 ? { kind: "reply", text } : { kind: "rejected", problems }, problems };
    }
  };
}
async function draftReply({ title, opening, comments }, drafter) {
  const { gateway, prompts, options } = drafter;
  const who = ({ author = "a deleted account", byBot }) => `${author}${byBot ? " (a bot)" : author === opening.author ? " (the reporter)" : ""}`;
  const parts = [
    { heading: "Title", text: title },
    { heading: `Opened by ${who(opening)}`, text: opening.body },
    ...comments.map((comment) => ({ heading: `Comment by ${who(comment)}`, text: comment.body }))
  ].map(({ heading, text }) => ({ heading, text: clean(text) }));
  const submit = submission(parts.map(({ text }) => text));
  const prefix = {
    system: prompts.render("issue-reply", { maxChars: MAX_REPLY_CHARS }),
    tools: options.structured_output === "json" ? [] : [specOf(submit)],
    material: parts.map(({ heading, text }) => `${heading}:
${untrusted(text)}`).join("\n\n"),
    context: []
  };
  const outcome = await runStage(gateway, prefix, {
    stage: "reply",
    label: "issue",
    model: gateway.models.review,
    instruction: "That is the whole issue. Decide whether you have something to add.",
    submit,
    maxOutputTokens: shortOutputTokens(options)
  });
  if (outcome.kind === "failed") throw outcome.error;
  return outcome.value;
}

// src/core/issue-reply/decide.ts
var skip = (reason) => ({ kind: "skip", reason });
async function decideReply(reviewId, { readIssue: readIssue2, redactor, openModel: openModel2 }) {
  const read = async () => discussionOf(await readIssue2(), reviewId);
  const discussion = await read();
  const reason = await reasonToSkip(discussion, redactor);
  if (reason !== void 0) return skip(reason);
  if ((await read()).source !== discussion.source) return skip("the discussion changed while it was read");
  const draft = await draftReply(discussion, await openModel2());
  if (draft.kind === "declined")
    return skip(`the model had nothing to add${draft.reason && ` (${clip(draft.reason, 300)})`}`);
  if (draft.kind === "rejected") return skip(`the model's reply was rejected (${draft.problems.join("; ")})`);
  const latest = await read();
  if (latest.source !== discussion.source) return skip("the discussion changed before the reply was published");
  const lateReason = await reasonToSkip(latest, redactor);
  if (lateReason !== void 0) return skip(lateReason);
  return { ...draft, body: replyBody(draft.text, latest, reviewId), commentId: latest.reply?.id };
}

// src/core/issue-reply/trigger.ts
var issueEvent = external_exports.object({
  action: external_exports.string().optional(),
  issue: external_exports.object({ number: external_exports.number().int().min(1), pull_request: external_exports.unknown() }),
  comment: external_exports.object({ user: external_exports.object({ type: external_exports.string().optional() }).nullish() }).optional()
});
var manualEvent = external_exports.object({ inputs: external_exports.object({ issue_number: whole(1, 2 ** 31) }) });
function issueTriggerOf(event, givenNumber) {
  const onIssue = issueEvent.safeParse(event.payload).data;
  if (onIssue) {
    const { action, issue: issue2, comment } = onIssue;
    if (issue2.pull_request) return { kind: "ignored", reason: "the comment is on a pull request" };
    if (comment?.user?.type === "Bot") return { kind: "ignored", reason: "the comment is a bot's" };
    if (!comment && (action === "deleted" || action === "transferred"))
      return { kind: "ignored", reason: "the issue is gone" };
    const rerunBy = actorsOf(event).filter((login) => login !== event.actor);
    return { kind: "issue", number: issue2.number, actors: rerunBy };
  }
  const number = givenNumber ?? manualEvent.safeParse(event.payload).data?.inputs.issue_number;
  if (number === void 0 || event.actor === void 0) {
    throw new InquestError(
      "EVENT_UNSUPPORTED",
      `the ${event.name} event names no issue.`,
      "Run on issues or issue_comment, or set the issue_number input."
    );
  }
  return { kind: "issue", number, actors: actorsOf(event) };
}

// src/shell/action/issue-reply.ts
async function replyToIssue(job, event) {
  const given = resolveOptions(job.given);
  if (given.mode !== "full") {
    throw new InquestError("OPTION_INVALID", `task issue_reply has no mode ${given.mode}.`, "Leave mode out.");
  }
  const trigger = issueTriggerOf(event, given.issue_number);
  if (trigger.kind === "ignored") return noReply(trigger.reason);
  const trusted = await openTrusted(clientFor(job, given), job.repository, given.config_ref);
  const options = await loadOptions(job.given, trusted);
  const github = clientFor(job, options);
  const authority = { options, author: void 0, canWrite: writeAccess(github, job.repository) };
  const refusal = await refusalOf(trigger.actors, authority);
  if (refusal !== void 0) throw runRefused(refusal);
  const address = { ...job.repository, number: trigger.number };
  let drafter;
  const spent = () => ({
    usage: sumUsage(drafter?.gateway.spent ?? []),
    notices: drafter?.gateway.notices()
  });
  try {
    const decision = await decideReply(options.review_id, {
      readIssue: () => readIssue(github, address),
      redactor: job.redactor,
      openModel: async () => drafter = await openModel(job, options)
    });
    if (decision.kind === "skip") return { ...noReply(decision.reason), ...spent() };
    if (!options.dry_run) await publishReply(github, address, decision);
    const done = options.dry_run ? "A dry run did not post this reply to" : "Replied to";
    return {
      status: "complete",
      gate: "pass",
      message: `${done} issue ${address.number}: ${decision.text}`,
      ...spent()
    };
  } catch (error) {
    return { status: "failed", gate: "fail", message: "No reply was made.", error: toInquestError(error), ...spent() };
  }
}
function noReply(reason) {
  return { status: "skipped", gate: "pass", message: `No reply: ${reason}.` };
}
async function openModel({ redactor, startedAt, signal }, options) {
  const llm = modelFor(options);
  if (!llm) {
    throw new InquestError("API_KEY_MISSING", "a reply needs a model, and no key was given.", "Set the api_key input.");
  }
  const gateway = new Gateway({ llm, options, redactor, startedAt, signal });
  return { gateway, options, prompts: await loadPrompts(bundledTree()) };
}
export {
  replyToIssue
};
