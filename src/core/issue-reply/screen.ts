import { plural } from "../domain/text/lines.js";
import type { Redactor } from "../ports/secrets.js";
import { clean, IMAGE } from "./clean.js";
import { type Discussion, isOurs } from "./discussion.js";

export const MAX_COMMENTS = 100;
const MAX_CHARS = 30_000;

/** Why no model should be asked about this issue, if there is a reason. */
export async function reasonToSkip(discussion: Discussion, redactor: Redactor): Promise<string | undefined> {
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
  for (const text of texts) if ((await redactor.redact(text)) !== text) return "the issue holds credentials";
  return isVisualProposal(discussion) ? "the issue is a visual proposal" : undefined;
}

// Subjects that are left to people. These lists catch the plain cases for free; the prompt covers the rest.

/** Whole words of spaced scripts, or anywhere in Chinese, Japanese and Korean. */
function anyOf(words: string, unspaced: string): RegExp {
  return new RegExp(`(?<![a-z])(?:${words.replace(/\s*\n\s*/g, "|")})(?![a-z])|${unspaced}`, "i");
}

const SECURITY = anyOf(
  String.raw`CVE-\d{4}-\d+|GHSA(?:-\w{4}){3}|vulnerabilit(?:y|ies)|vulnerable to|exploitable|responsible disclosure
  security (?:issue|report|advisory|bug|flaw|hole|risk|problem)s?|XSS|SSRF|RCE|XXE|CSRF attack|cross-site scripting
  (?:SQL|command|code) injection|remote code execution|(?:path|directory) traversal|privilege escalation
  auth(?:entication|ori[sz]ation)? bypass|prototype pollution|vulnerabilidade?|vulnérabilité|Sicherheitslücke`,
  "漏洞|安全问题|脆弱性|취약점|уязвимост",
);
const SECURITY_TAG = /^\W{0,3}(?:security|安全)\s?[\]:：】)]/i;
const SECURITY_LABEL = /security|vulnerab|(?<![a-z])cve(?![a-z])|安全/i;
/** Issue forms have people tick "this is not a security issue". */
const FORM_DISCLAIMER = /^[-*] \[(?: \].*|x\].*\b(?:not|no|isn't)\b.*)$/gim;

const VISUAL = anyOf(
  "logos?|logotipo|icons?|favicon|(?:re)?branding|brand identity|mascot|wordmark",
  "图标|徽标|品牌|ロゴ|アイコン|로고|логотип",
);
const PROPOSAL = anyOf(
  `propos[a-z]+|suggest[a-z]*|ideas?|concepts?|drafts?|mock-?ups?|(?:re)?design(?:ed|s)?|new|made|drew|created|add
  how about|what about|replace|enhancement|feature|propuesta|nuevo|nouveau|neues`,
  "设计|提议|建议|提案|新|제안|новый",
);
const DEFECT = anyOf(
  `bug|broken|missing|wrong|blurry|misaligned|crash[a-z]*|errors?|fails?|regression|disappear[a-z]*|overlaps?|not|[a-z]{2,5}n['’]t`,
  "错误|不显示|崩溃|丢失|不具合|表示されない",
);

function isSecurityReport({ title, labels, opening, comments }: Discussion): boolean {
  const texts = [title, opening.body, ...comments.filter(({ byBot }) => !byBot).map(({ body }) => body)];
  return (
    SECURITY_TAG.test(title) ||
    labels.some((label) => SECURITY_LABEL.test(label)) ||
    texts.some((text) => SECURITY.test(clean(text).replace(FORM_DISCLAIMER, "")))
  );
}

/** A screenshot of an icon that is broken is a bug report, not a proposal. */
function isVisualProposal({ title, labels, opening, comments }: Discussion): boolean {
  const heading = [title, ...labels].join(" ");
  if (DEFECT.test(heading) || ![opening, ...comments].some(({ body }) => clean(body).includes(IMAGE))) return false;
  const namesOnlyTheSubject = VISUAL.test(title) && title.length <= 16;
  const sentences = [heading, ...clean(opening.body).split(/[.!?。\n]/)];
  return (
    namesOnlyTheSubject || sentences.some((text) => VISUAL.test(text) && PROPOSAL.test(text) && !DEFECT.test(text))
  );
}
