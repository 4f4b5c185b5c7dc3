import type { SecretSpan } from "../../core/ports/secrets.js";
import { GUESSED, isPlaceholder, looksChosen, looksRandom } from "./values.js";

/** The end of a name that may be a secret's. The search starts here, since few places in a text hold one. */
const NAME_END =
  /(?:secret|pass(?:word|wd|phrase)?|pwd?|token|key|credential|creds|auth(?:orization)?)s?(?:[-_.]?(?:value|string|str|base(?:64)?|b64|hex|data|prod(?:uction)?|live|dev|staging|v?\d{1,2}))?(?![a-z])/gi;

const TYPE = String.raw`(?:\[\d{0,4}\]|: ?[&\w.[\]<>' |]{1,30}?| string)?`;
const WRAPPER = String.raw`(?:\[\]byte\(|[\w.:]{1,24}(?:from|Str)\(|[brufRL@]{1,2}(?=["']))?`;
const QUOTED = String.raw`${WRAPPER}\\?(?<quote>["'\`])(?<quoted>[^\s"'\`\\]{8,4096})\\?\k<quote>`;
const BARE = String.raw`(?<bare>[^\s"'\`\\,;&<>(){}[\]]{8,})`;
const QUOTE_END = String.raw`\\?["']?\]?`;

/** What can follow the name. */
const FORMS = [
  // Code and JSON: `= "…"`, `: str = "…"`, `": "…"`, `"] = "…"`, `", "…"`, `("…"`, `") || "…"`, `" value="…"`, ` "…"`.
  String.raw`${QUOTE_END}(?:${TYPE}[ \t]{0,40}(?::?={1,3}|=>|!==?)|[ \t]{0,40}:|(?<=["']),|\(|\)? (?:\|\||\?\?|or)| value=| )\s{0,40}${QUOTED}`,
  // Kubernetes: `name: DB_PASSWORD`, and the value on the next line.
  String.raw`["']?\r?\n[-+ ]{1,40}value: (?:${QUOTED}|${BARE})`,
  // .env, YAML, properties, flags, query strings and XML.
  String.raw`(?<operator>[ \t]{0,40}[=:][ \t]{0,40}|:-|>|: [|>]-?\r?\n[-+ ]{1,40})${BARE}`,
  // Property lists, Android resources, commands, Dockerfiles and prose.
  String.raw`(?<operator></key>\s{0,40}<string>|">| is \`?|[ \t]{1,8})${BARE}`,
].map((source) => new RegExp(source, "dy"));

/** Words before `key` that make it a credential, and not a key of a map, a cache or a table. */
const SECRET_KEY =
  /(?:api|access|secret|private|priv|sign(?:ing)?|(?:en|de)crypt(?:ion)?|master|licen[sc]e|auth|client|app(?:lication)?|account|service|subscription|admin|hmac|aes|jwt|session|shared|consumer|deploy|write)[-_.]?key/i;
const NOT_SECRET = /(?:public|pub|publishable|site|page|next|continuation|cursor|idempotency|cache|by|com|tik)[-_.]?$/i;
const UUID = /^[a-f\d]{8}(?:-[a-f\d]{4}){3}-[a-f\d]{12}$/i;
const HEX = /^(?:0x)?[a-f\d]+$/i;
/** Paths, URLs, addresses, checksums, password hashes, versions, patterns and text in other scripts. */
const OTHER_DATA =
  /^(?:\.{1,2}\/|~\/|\/[a-z]{3,8}\/|[{[(]|\w+:\/\/|arn:|(?:sha\d+|md5|h1)[-:]|\$\w{1,8}\$|[\^~]?v?\d+\.\d|\^|\(\?)|\.[a-z]{2,5}$|[^!-~]/;

/** A short value may hold another assignment. Looking inside long ones too would be quadratic. */
const MAX_REREAD_CHARS = 100;

type Role = "password" | "credential" | "key";

function roleOf(before: string, ending: string): Role | undefined {
  if (NOT_SECRET.test(before)) return undefined;
  if (/^p/i.test(ending)) return "password";
  return !/^key/i.test(ending) || SECRET_KEY.test(before + ending) ? "credential" : "key";
}

/** `literal` is false where the value may as well be an expression. */
function isSecret(value: string, name: string, role: Role, literal: boolean): boolean {
  if (isPlaceholder(value) || OTHER_DATA.test(value)) return false;
  if (UUID.test(value)) return /secret|password|(?:api|auth)[-_]?(?:key|token)/i.test(name) && looksRandom(value);
  if (role === "key") return value.length >= 24 && /^[\w+/=-]+$/.test(value) && isMixed(value) && looksRandom(value);
  if (HEX.test(value) && value.length >= 16) return new Set(value).size >= 6 && /[a-f]/i.test(value);
  if (!literal) return value.length >= 16 && !/[.:]/.test(value) && /\d/.test(value) && looksRandom(value);
  if ((role === "password" || /secrets?$/i.test(name)) && looksChosen(value)) return true;
  return value.length >= 12 && looksRandom(value);
}

function isMixed(value: string): boolean {
  return /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value);
}

/** Where a word without quotes is a literal and cannot be code: what stands before the name, and after the value. */
const SETTINGS: { before?: RegExp; operator: RegExp; after?: RegExp }[] = [
  { operator: /^>$|^<\/key>/ },
  // A line to itself, a header in a string, a template's default, and a field of a log line.
  { before: /(?:^|\n)\uFEFF?[-+ \t]*[\w.-]*$/, operator: /[=:]/, after: /^(?:\r?\n| +#|$)/ },
  { before: /["'][\w-]*$/, operator: /^: $/, after: /^["']/ },
  { before: /\$\{[\w.-]*$/, operator: /^:-?$/ },
  { operator: /^=$/, after: /^ \w+=/ },
  // A flag, a Dockerfile, .netrc and redis.conf.
  { before: /(?: --[\w-]*|\bENV \w*|\blogin \S+\s+|\brequire|\bmaster)$/, operator: /^[ \t]+$/ },
];

function isSetting(before: string, name: string, operator: string | undefined, after: string): boolean {
  if (operator === undefined || (operator === "=" && name === name.toUpperCase())) return true;
  return SETTINGS.some(
    (each) => each.operator.test(operator) && each.before?.test(before) !== false && each.after?.test(after) !== false,
  );
}

/** In `label("Password:")` and `"?token=" + token`, the quote after the name ends a string and starts no value. */
function closesString(before: string, following: string): boolean {
  const quote = /^[:=] ?(["'`])/.exec(following)?.[1];
  return quote !== undefined && /(["'`])[\w?&-]*$/.exec(before)?.[1] === quote;
}

/** Values assigned to secret-like names, in code and in configuration. */
export function assignedSecrets(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  let read = 0;
  for (const { 0: ending, index } of text.matchAll(NAME_END)) {
    if (index < read) continue;
    for (const form of FORMS) {
      form.lastIndex = index + ending.length;
      const match = form.exec(text);
      const range = match?.indices?.groups?.quoted ?? match?.indices?.groups?.bare;
      if (!match?.groups || !range) continue;
      const [start, end] = range;
      const before = text.slice(Math.max(0, index - 60), index);
      if (closesString(before, match[0])) break;
      const name = (/[\w-]{0,30}$/.exec(before)?.[0] ?? "") + ending;
      const role = roleOf(before, ending);
      const literal = Boolean(match.groups.quote);
      const setting = literal || isSetting(before, name, match.groups.operator, text.slice(end, end + 24));
      const expression = !literal && /[({[]/.test(text.charAt(end));
      const prose = !setting && match.groups.operator?.trim() === "";
      const secret =
        role !== undefined && !expression && !prose && isSecret(text.slice(start, end), name, role, setting);
      if (secret) spans.push({ start, end, kind: GUESSED });
      if (secret || end - start > MAX_REREAD_CHARS) read = end;
      break;
    }
  }
  return spans;
}
