import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  authorityOn,
  forgeInTime,
  refusalOf,
  runRefused
} from "./chunk-BTXLML2B.js";
import {
  loadOptions
} from "./chunk-RBNPPV5R.js";
import {
  problemsOf,
  runStage,
  specOf
} from "./chunk-VXIANAXQ.js";
import {
  Gateway,
  loadPrompts
} from "./chunk-UGVTSQCP.js";
import {
  PLACEHOLDERS,
  clean,
  discussionOf,
  holdsUrl,
  reasonToSkip,
  replyBody
} from "./chunk-WATLZBZZ.js";
import {
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import {
  sumUsage
} from "./chunk-FWZ2ZK32.js";
import {
  shortOutputTokens
} from "./chunk-TMBDV7C4.js";
import {
  isMasked
} from "./chunk-VBYEP5JW.js";
import {
  oneLine
} from "./chunk-ZHWHMGGP.js";
import {
  untrusted
} from "./chunk-KVIQEPFA.js";
import {
  clip
} from "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError,
  toInquestError
} from "./chunk-RLXYQE3T.js";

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
async function draftReply({ title, opening, comments }, model) {
  const { gateway, prompts, options } = model;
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
async function decideReply(reviewId, { readIssue, redactor, openModel: openModel2 }) {
  const read = async () => discussionOf(await readIssue(), reviewId);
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

// src/core/issue-reply/reply.ts
async function replyToIssue(trigger, request, ports) {
  if (trigger.kind === "ignored") return noReply(trigger.reason);
  const given = resolveOptions(request.given);
  const early = forgeInTime(request, ports, given);
  const options = await loadOptions(request.given, await early.openTrusted(given.config_ref), early);
  const forge = forgeInTime(request, ports, options);
  const { issues } = forge;
  if (!issues) return noReply(`${forge.name} has no issues`);
  const refusal = await refusalOf(trigger.actors, authorityOn(forge, options));
  if (refusal !== void 0) throw runRefused(refusal);
  let model;
  const spent = () => ({
    usage: sumUsage(model?.gateway.spent ?? []),
    notices: model?.gateway.notices()
  });
  try {
    const decision = await decideReply(options.review_id, {
      readIssue: () => issues.read(trigger.number),
      redactor: ports.redactor,
      openModel: async () => model = await openModel(request, ports, options)
    });
    if (decision.kind === "skip") return { ...noReply(decision.reason), ...spent() };
    if (!options.dry_run) await issues.comment(trigger.number, decision);
    const done = options.dry_run ? "A dry run did not post this reply to" : "Replied to";
    return {
      status: "complete",
      gate: "pass",
      message: `${done} issue ${trigger.number}: ${decision.text}`,
      ...spent()
    };
  } catch (error) {
    return { status: "failed", gate: "fail", message: "No reply was made.", error: toInquestError(error), ...spent() };
  }
}
function noReply(reason) {
  return { status: "skipped", gate: "pass", message: `No reply: ${reason}.` };
}
async function openModel({ startedAt }, ports, options) {
  const { redactor, clock, signal } = ports;
  const llm = ports.modelFor(options);
  if (!llm) {
    throw new InquestError("API_KEY_MISSING", "a reply needs a model, and no key was given.", "Set the api_key input.");
  }
  const gateway = new Gateway({ llm, options, redactor, clock, startedAt, signal });
  return { gateway, options, prompts: await loadPrompts(ports.bundled) };
}

export {
  replyToIssue
};
