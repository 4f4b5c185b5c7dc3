import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  dataOf,
  encodeData,
  labelOf,
  marked
} from "./chunk-KO5JVXTA.js";
import {
  safeMarkdown
} from "./chunk-CWCHKINI.js";
import {
  withoutHiddenText
} from "./chunk-KVIQEPFA.js";
import {
  digest
} from "./chunk-VFEGSCOC.js";
import {
  plural
} from "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";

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

// src/core/issue-reply/discussion.ts
var replyData = external_exports.object({ source: external_exports.string() });
function isOurs({ byViewer, body }) {
  return byViewer && labelOf(body) !== void 0;
}
function discussionOf(issue, reviewId) {
  const comments = issue.comments.filter((comment) => !isOurs(comment));
  const source = digest(issue.title, ...[issue.opening, ...comments].map(({ author, body }) => [author, body]));
  const earlier = issue.comments.filter(isOurs).find(({ body }) => {
    const label = labelOf(body);
    return label?.kind === "answer" && label.reviewId === reviewId;
  });
  const answered = earlier && !earlier.tampered ? dataOf(earlier.body, replyData)?.source : void 0;
  return { ...issue, comments, source, reply: earlier && { id: earlier.id, source: answered } };
}
function replyBody(reply, { source }, reviewId) {
  return marked({ kind: "answer", reviewId }, safeMarkdown(reply), encodeData({ source }));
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

export {
  PLACEHOLDERS,
  clean,
  holdsUrl,
  discussionOf,
  replyBody,
  MAX_COMMENTS,
  reasonToSkip
};
