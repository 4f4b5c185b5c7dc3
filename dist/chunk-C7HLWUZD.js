import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  rules
} from "./chunk-WZEZ4SQW.js";

// src/adapters/secrets/index.ts
import { setImmediate } from "node:timers/promises";

// src/adapters/secrets/values.ts
var GUESSED = "high-entropy value";
var FOLLOWERS = `abcdgiklmnprstuvwxy baeilorsuy cacehiklortu dabdeiorsu eacdefglmnpqrstvwxy faefilortu gaeghinorsu haeiot
  iabcdefglmnoprstvxz jeosu kaeis ladeilostuy mabeimopsu nacdefgiknostuvy oabcdfgiklmnoprstuvw padehiloprstu qlu
  racdegikmnorstuvy saceihkopqstuwy tacehioprstuy uabcdeilmnprst vaei waehinors xeipt ymnps zeo`;
var COMMON_PAIRS = new Set(
  FOLLOWERS.split(/\s+/).flatMap((row) => Array.from(row.slice(1), (next) => row.charAt(0) + next))
);
var SAMPLE_CHARS = 200;
function looksRandom(value) {
  const sample = value.slice(0, SAMPLE_CHARS);
  let pairs = 0;
  let wordlike = 0;
  for (let at = 0; at + 1 < sample.length; at++) {
    const pair = sample.slice(at, at + 2);
    if (/[-_./: ]|\d\d/.test(pair)) continue;
    pairs++;
    if (!/[a-z][A-Z]/.test(pair) && COMMON_PAIRS.has(pair.toLowerCase())) wordlike++;
  }
  return new Set(sample).size >= 6 && pairs >= 4 && wordlike / pairs < 0.6;
}
var REFERENCE = /\$\{|\$\(|\{\{|#\{|<%|^\$[A-Za-z_]+\d?$|^\$[A-Z_\d]+$|^%\w+%$|%[sv]$|^%\(|\{[\w.]*\}|^<.*>$|^\[.*\]$/;
var FILLER = /x{6}|\*{3}|\.{3}|…|0{10}|redacted|example|placeholder|change[-_]?(?:me|this|it)|replace[-_]?(?:me|with)/i;
var INSTRUCTION = /(?:^|[-_])(?:your|dummy|fake|sample|insert|todo)(?:[-_]|$)|[-_]here$/i;
function isPlaceholder(value) {
  const sample = value.slice(0, SAMPLE_CHARS);
  return REFERENCE.test(sample) || FILLER.test(sample) || INSTRUCTION.test(sample);
}
var STOCK_PASSWORD = /^(?:my|the|some|new|old|bad|wrong|test|db|user)?[-_]?(?:pass(?:word|wd)?|pwd?|secret|token|test(?:ing)?|user(?:name)?|admin|root|guest|postgres|mysql|redis|foo|bar|baz)[-_]?\d{0,4}$/i;
function couldBePassword(value) {
  return value.length >= 4 && !isPlaceholder(value) && !STOCK_PASSWORD.test(value) && !/^[A-Z_]+$|^(.)\1+$/.test(value);
}
function looksChosen(value) {
  if (value.length < 8 || !couldBePassword(value) || !/[A-Za-z]{2}/.test(value)) return false;
  if (/[!@#$%^&*]/.test(value.slice(1))) return /\d/.test(value) || /[A-Z]/.test(value);
  return /\d/.test(value) && !/^[a-z\d]+(?:[-_./:][a-z]+\d?)+$|^[A-Z\d]+(?:_[A-Z\d]+)+$/.test(value);
}

// src/adapters/secrets/assignments.ts
var NAME_END = /(?:secret|pass(?:word|wd|phrase)?|pwd?|token|key|credential|creds|auth(?:orization)?)s?(?:[-_.]?(?:value|string|str|base(?:64)?|b64|hex|data|prod(?:uction)?|live|dev|staging|v?\d{1,2}))?(?![a-z])/gi;
var TYPE = String.raw`(?:\[\d{0,4}\]|: ?[&\w.[\]<>' |]{1,30}?| string)?`;
var WRAPPER = String.raw`(?:\[\]byte\(|[\w.:]{1,24}(?:from|Str)\(|[brufRL@]{1,2}(?=["']))?`;
var QUOTED = String.raw`${WRAPPER}\\?(?<quote>["'\`])(?<quoted>[^\s"'\`\\]{8,4096})\\?\k<quote>`;
var BARE = String.raw`(?<bare>[^\s"'\`\\,;&<>(){}[\]]{8,})`;
var QUOTE_END = String.raw`\\?["']?\]?`;
var FORMS = [
  // Code and JSON: `= "…"`, `: str = "…"`, `": "…"`, `"] = "…"`, `", "…"`, `("…"`, `") || "…"`, `" value="…"`, ` "…"`.
  String.raw`${QUOTE_END}(?:${TYPE}[ \t]{0,40}(?::?={1,3}|=>|!==?)|[ \t]{0,40}:|(?<=["']),|\(|\)? (?:\|\||\?\?|or)| value=| )\s{0,40}${QUOTED}`,
  // Kubernetes: `name: DB_PASSWORD`, and the value on the next line.
  String.raw`["']?\r?\n[-+ ]{1,40}value: (?:${QUOTED}|${BARE})`,
  // .env, YAML, properties, flags, query strings and XML.
  String.raw`(?<operator>[ \t]{0,40}[=:][ \t]{0,40}|:-|>|: [|>]-?\r?\n[-+ ]{1,40})${BARE}`,
  // Property lists, Android resources, commands, Dockerfiles and prose.
  String.raw`(?<operator></key>\s{0,40}<string>|">| is \`?|[ \t]{1,8})${BARE}`
].map((source) => new RegExp(source, "dy"));
var SECRET_KEY = /(?:api|access|secret|private|priv|sign(?:ing)?|(?:en|de)crypt(?:ion)?|master|licen[sc]e|auth|client|app(?:lication)?|account|service|subscription|admin|hmac|aes|jwt|session|shared|consumer|deploy|write)[-_.]?key/i;
var NOT_SECRET = /(?:public|pub|publishable|site|page|next|continuation|cursor|idempotency|cache|by|com|tik)[-_.]?$/i;
var UUID = /^[a-f\d]{8}(?:-[a-f\d]{4}){3}-[a-f\d]{12}$/i;
var HEX = /^(?:0x)?[a-f\d]+$/i;
var OTHER_DATA = /^(?:\.{1,2}\/|~\/|\/[a-z]{3,8}\/|[{[(]|\w+:\/\/|arn:|(?:sha\d+|md5|h1)[-:]|\$\w{1,8}\$|[\^~]?v?\d+\.\d|\^|\(\?)|\.[a-z]{2,5}$|[^!-~]/;
var MAX_REREAD_CHARS = 100;
function roleOf(before, ending) {
  if (NOT_SECRET.test(before)) return void 0;
  if (/^p/i.test(ending)) return "password";
  return !/^key/i.test(ending) || SECRET_KEY.test(before + ending) ? "credential" : "key";
}
function isSecret(value, name, role, literal) {
  if (isPlaceholder(value) || OTHER_DATA.test(value)) return false;
  if (UUID.test(value)) return /secret|password|(?:api|auth)[-_]?(?:key|token)/i.test(name) && looksRandom(value);
  if (role === "key") return value.length >= 24 && /^[\w+/=-]+$/.test(value) && isMixed(value) && looksRandom(value);
  if (HEX.test(value) && value.length >= 16) return new Set(value).size >= 6 && /[a-f]/i.test(value);
  if (!literal) return value.length >= 16 && !/[.:]/.test(value) && /\d/.test(value) && looksRandom(value);
  if ((role === "password" || /secrets?$/i.test(name)) && looksChosen(value)) return true;
  return value.length >= 12 && looksRandom(value);
}
function isMixed(value) {
  return /[a-z]/.test(value) && /[A-Z]/.test(value) && /\d/.test(value);
}
var SETTINGS = [
  { operator: /^>$|^<\/key>/ },
  // A line to itself, a header in a string, a template's default, and a field of a log line.
  { before: /(?:^|\n)\uFEFF?[-+ \t]*[\w.-]*$/, operator: /[=:]/, after: /^(?:\r?\n| +#|$)/ },
  { before: /["'][\w-]*$/, operator: /^: $/, after: /^["']/ },
  { before: /\$\{[\w.-]*$/, operator: /^:-?$/ },
  { operator: /^=$/, after: /^ \w+=/ },
  // A flag, a Dockerfile, .netrc and redis.conf.
  { before: /(?: --[\w-]*|\bENV \w*|\blogin \S+\s+|\brequire|\bmaster)$/, operator: /^[ \t]+$/ }
];
function isSetting(before, name, operator, after) {
  if (operator === void 0 || operator === "=" && name === name.toUpperCase()) return true;
  return SETTINGS.some(
    (each) => each.operator.test(operator) && each.before?.test(before) !== false && each.after?.test(after) !== false
  );
}
function closesString(before, following) {
  const quote = /^[:=] ?(["'`])/.exec(following)?.[1];
  return quote !== void 0 && /(["'`])[\w?&-]*$/.exec(before)?.[1] === quote;
}
function assignedSecrets(text) {
  const spans = [];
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
      const secret = role !== void 0 && !expression && !prose && isSecret(text.slice(start, end), name, role, setting);
      if (secret) spans.push({ start, end, kind: GUESSED });
      if (secret || end - start > MAX_REREAD_CHARS) read = end;
      break;
    }
  }
  return spans;
}

// src/adapters/secrets/credentials.ts
function isToken(value) {
  return !isPlaceholder(value) && looksRandom(value);
}
function isPassword(value) {
  return looksChosen(value) || value.length >= 12 && isToken(value);
}
function isLogin(encoded) {
  const password = /^[ -9;-~]*:([ -~]+)$/.exec(Buffer.from(encoded, "base64").toString())?.[1];
  return password === void 0 ? encoded.length >= 16 && isToken(encoded) : couldBePassword(password);
}
var PLACES = [
  {
    kind: "password in a URL",
    // A password may hold an `@` that nobody escaped, so it runs to the last one before the host.
    pattern: /:\/\/[^\s:/?#"'`<>]{0,100}:(?!\d{1,5}[/?#,])(?<value>[^\s/"'`<>\\]{1,256})@(?=[\w[${%])/dg,
    holdsSecret: couldBePassword
  },
  {
    kind: "token in a URL",
    pattern: /:\/\/(?<value>[\w-]{20,256})(?::(?:x-oauth-basic)?)?@/dg,
    holdsSecret: isToken
  },
  {
    kind: "token in a URL",
    pattern: /[?&;](?:sig|(?:X-Amz-|X-Goog-)?Signature)=(?<value>[\w%+/=-]{24,})/dg,
    holdsSecret: isToken
  },
  {
    kind: "password in a connection string",
    pattern: /(?:\w; ?|[?&])(?:password|pwd)=(?<value>[^\s;&"'`]{1,256})/dgi,
    holdsSecret: (value) => couldBePassword(value) && !/^[A-Za-z_.]+[,)]|\(/.test(value)
  },
  {
    kind: "password in a connection string",
    pattern: /:(?<value>[^\s:"'`@]{1,100})@(?:tcp|unix)\(/dg,
    holdsSecret: couldBePassword
  },
  {
    kind: "password in a command",
    pattern: /(?: (?:-u|--user) ["']?[\w.@-]{1,64}:|--password[= ]["']?|IDENTIFIED BY '|PASSWORD ')(?<value>[^\s"'`]+)/dg,
    holdsSecret: looksChosen
  },
  {
    kind: "password in a command",
    pattern: /(?:\bsshpass -p ?|\b(?:mysql(?:dump|admin)?|mariadb) [^\n]{0,120}?(?<= )-p)["']?(?<value>[^\s"'`]+)/dg,
    holdsSecret: isPassword
  },
  {
    kind: "password in a call",
    pattern: /(?:\bauth ?= ?|BasicAuth)\([^\s,()]{1,64}, ?["'](?<value>[^\s"']{8,256})["']\)/dg,
    holdsSecret: isPassword
  },
  {
    kind: "token in a cookie",
    pattern: /\bCookie["']?: [^\n]{0,200}?(?:sess(?:ion)?[-_]?(?:id)?|\bsid)=(?<value>[\w%.+/=-]{16,})/dgi,
    holdsSecret: isToken
  },
  {
    kind: "Authorization header",
    pattern: /\bBearer +(?<value>[\w.~+/=-]{12,})/dgi,
    holdsSecret: isToken
  },
  {
    kind: "Authorization header",
    pattern: /\bBasic (?<value>[A-Za-z\d+/]{10,}={0,2})/dg,
    holdsSecret: isLogin
  },
  {
    kind: "Authorization header",
    pattern: /authorization["'\]]{0,2} ?[:=,]>? ?["'`]?[a-z-]{3,12} (?<value>[\w.~+/=:-]{16,})/dgi,
    holdsSecret: isToken
  }
];
function credentials(text) {
  const spans = [];
  for (const { kind, pattern, holdsSecret } of PLACES) {
    for (const match of text.matchAll(pattern)) {
      const range = match.indices?.groups?.value;
      if (range && holdsSecret(text.slice(...range))) spans.push({ start: range[0], end: range[1], kind });
    }
  }
  return spans;
}

// src/adapters/secrets/private-keys.ts
var PIECE = /-{4,5} ?(BEGIN|END) ([A-Z\d ]{1,40})-{4,5}|(Private-Lines): \d+|\\[nr]|[A-Za-z\d/][A-Za-z\d+/]*={0,2}/g;
var WORTH_READING = /PRIVATE KEY|Private-Lines|(?<![A-Za-z\d+/])[A-Za-z\d+/]{64}/;
var MAX_GAP = 100;
var MAX_HEADERS = 240;
var MIN_LINE = 20;
var WRAP_WIDTHS = /* @__PURE__ */ new Set([63, 64, 69, 70]);
function isBodyLine(piece) {
  return piece.length >= MIN_LINE && /[a-z]/.test(piece) && /[A-Z]/.test(piece) && looksKeyLike(piece);
}
function looksKeyLike(piece) {
  return piece.includes("AAAA") || looksRandom(piece);
}
function privateKeys(text) {
  if (!WORTH_READING.test(text)) return [];
  const spans = [];
  let opened;
  let block = [];
  let tail;
  const close = (label = opened?.label) => {
    const wrapped = block.filter(({ start, end }) => WRAP_WIDTHS.has(end - start) && standsAlone(text, start, end));
    const kind = label === void 0 ? wrapped.length >= 2 && GUESSED : /PRIVATE/i.test(label) && "private key";
    if (kind) for (const line of block) spans.push({ ...line, kind });
    [opened, block, tail] = [void 0, [], void 0];
  };
  for (const { 0: piece, 1: edge, 2: label, 3: putty, index: start } of text.matchAll(PIECE)) {
    const end = start + piece.length;
    const last = block.at(-1);
    if (last ? start - last.end > MAX_GAP : opened && start - opened.end > MAX_HEADERS) close();
    if (edge === "END") {
      if (tail) block.push(tail);
      close(label);
    } else if (edge ?? putty) {
      close();
      opened = { label: label ?? putty ?? "", end };
    } else if (isBodyLine(piece)) {
      block.push({ start, end });
      tail = void 0;
    } else if (block.length > 0 && /^[^\\]{4}/.test(piece) && !/^\d+$/.test(piece)) {
      tail ??= { start, end };
    }
  }
  close();
  return spans;
}
function standsAlone(text, start, end) {
  const before = text.slice(Math.max(0, start - MAX_GAP), start);
  const lineStart = before.slice(Math.max(before.lastIndexOf("\n") + 1, before.lastIndexOf("\\n") + 2, 0));
  return !/[A-Za-z]/.test(lineStart) && /^(?:\\[nr]|["'`]? ?[+,\\]? ?(?:[\r\n]|$))/.test(text.slice(end, end + 6));
}

// src/adapters/secrets/provider-tokens.ts
var FORMATS = Object.entries({
  "AWS access key id": /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b/,
  "Alibaba Cloud access key id": /LTAI[A-Za-z\d]{12,20}\b/,
  "Anthropic API key": /sk-ant-[\w-]{24,}/,
  "API key": /sk-(?:(?:proj|svcacct|admin|or-v1)-[\w-]{24,}|[A-Za-z\d]{24,})/,
  "age secret key": /AGE-SECRET-KEY-1[A-Z\d]{50,}/,
  "Atlassian token": /ATATT3[\w=-]{60,}/,
  "Azure client secret": /[\w~.]{3}\dQ~[\w~.-]{31,34}/,
  "Databricks token": /dapi[a-f\d]{32}\b/,
  "DigitalOcean token": /do[opr]_v1_[a-f\d]{64}/,
  "Discord token": /[MNO][\w-]{23,25}\.[\w-]{6}\.[\w-]{27,38}(?![\w-])/,
  "Docker Hub token": /dckr_(?:pat|oat)_[\w-]{24,}/,
  "Doppler token": /dp\.(?:pt|st|sa|ct)\.[\w.-]{40,}/,
  "GitHub token": /gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{40,}/,
  "GitLab token": /gl(?:pat|ptt|rt|dt|cbt|oas)-[\w-]{20,}/,
  "Google API key": /AIza[\w-]{35}/,
  "Google OAuth credential": /GOCSPX-[\w-]{24,}|ya29\.[\w.-]{30,}/,
  "Grafana token": /glsa_\w{32,}|glc_[A-Za-z\d+/=]{32,}/,
  "Groq API key": /gsk_[A-Za-z\d]{40,}/,
  "Hugging Face token": /hf_[A-Za-z\d]{30,}/,
  "Mailchimp API key": /[a-f\d]{32}-us\d{1,2}\b/,
  "Mailgun API key": /key-[a-f\d]{32}\b/,
  "New Relic key": /NRAK-[A-Z\d]{27}/,
  "Notion token": /(?:ntn|secret)_[A-Za-z\d]{40,}/,
  "NuGet API key": /oy2[a-z\d]{43}\b/,
  "PlanetScale credential": /pscale_(?:tkn|pw|oauth)_[\w.-]{32,}/,
  "Postman API key": /PMAK-[a-f\d]{24}-[a-f\d]{34}/,
  "Pulumi token": /pul-[a-f\d]{40}/,
  "PyPI token": /pypi-AgE[\w-]{50,}/,
  "RubyGems API key": /rubygems_[a-f\d]{48}/,
  "SendGrid API key": /SG\.[\w-]{22}\.[\w-]{43}/,
  "Sentry token": /sntry[su]_[\w+/=]{40,}/,
  "Slack token": /xox[abceoprs]-[A-Za-z\d-]{20,}/,
  "Square token": /sq0(?:atp|csp)-[\w-]{22,}/,
  "Stripe key": /[sr]k_(?:live|test)_[A-Za-z\d]{16,}|whsec_[A-Za-z\d+/=]{24,}/,
  "Supabase key": /sbp_[a-f\d]{40}|sb_secret_[\w-]{24,}/,
  "Tailscale key": /tskey-[a-z]{3,8}-[\w-]{24,}/,
  "Telegram bot token": /(?:bot)?\d{8,10}:AA[\w-]{33}/,
  "Terraform token": /[A-Za-z\d]{14}\.atlasv1\.[\w=-]{60,}/,
  "Twilio API key": /SK[a-f\d]{32}\b/,
  "Vault token": /hv[sbr]\.[\w-]{24,}/,
  "webhook URL": /discord(?:app)?\.com\/api\/webhooks\/\d{1,24}\/[\w-]{40,}/,
  "xAI API key": /xai-[A-Za-z\d]{60,}/
});
var TOKEN = new RegExp(`(?<![A-Za-z\\d])(?:${FORMATS.map(([, format]) => `(${format.source})`).join("|")})`, "g");
var ENCODED_JSON = /(?<![A-Za-z\d])eyJ[\w.-]{30,}/g;
function isWords(value) {
  return !/\d/.test(value.slice(8)) && !looksRandom(value.slice(-40));
}
function providerTokens(text) {
  const spans = [];
  for (const match of text.matchAll(TOKEN)) {
    const [value] = match;
    const kind = FORMATS[match.indexOf(value, 1) - 1]?.[0];
    if (!kind || isPlaceholder(value) || isWords(value)) continue;
    spans.push({ start: match.index, end: match.index + value.length, kind });
  }
  for (const match of text.matchAll(ENCODED_JSON)) {
    const parts = match[0].split(".").slice(0, 5);
    while (parts.at(-1) === "") parts.pop();
    if (parts.length < 3 || (parts.at(-1)?.length ?? 0) < 16) continue;
    spans.push({ start: match.index, end: match.index + parts.join(".").length, kind: "JSON web token" });
  }
  return spans;
}

// src/adapters/secrets/secretlint.ts
var LEFT_OUT = /* @__PURE__ */ new Set([
  // It obeys `secretlint-disable` comments, and the text is the author's.
  "filter-comments",
  // It goes by the file's name, and opens the file. ./private-keys.ts finds the same keys.
  "gcp",
  // These report a whole URL or block, and only a complete one. ./credentials.ts and ./private-keys.ts find more.
  "basicauth",
  "database-connection-string",
  "privatekey"
]);
var KINDS = {
  aws: "AWS secret access key",
  npm: "npm token",
  slack: "Slack token",
  openai: "OpenAI API key",
  anthropic: "Anthropic API key",
  linear: "Linear API key",
  sendgrid: "SendGrid API key",
  shopify: "Shopify token",
  github: "GitHub token",
  "1password": "1Password token"
};
var RULES = rules.map((rule) => ({ rule, name: rule.meta.id.replace("@secretlint/secretlint-rule-", "") })).filter(({ name }) => !LEFT_OUT.has(name));
function spanOf(text, { range, message }, kind) {
  if (message.messageId === "PackageJSON_xOauthToken") return [];
  const reported = Object.values(message.data ?? {}).filter((value2) => typeof value2 === "string").sort((a, b) => b.length - a.length)[0];
  const value = /[^\s"'`]+/.exec(reported ?? text.slice(...range))?.[0] ?? "";
  if (isPlaceholder(value) || !looksRandom(value)) return [];
  const start = text.indexOf(value, range[0]);
  return [{ start, end: start + value.length, kind }];
}
async function secretlintSecrets(text) {
  const spans = [];
  for (const { rule, name } of RULES) {
    const context = {
      sharedOptions: {},
      createTranslator: () => (messageId, data) => ({ message: "", messageId: String(messageId), data }),
      report: (report) => spans.push(...spanOf(text, report, KINDS[name] ?? `${name} credential`)),
      ignore: () => void 0
    };
    await rule.create(context, {}).file?.({ content: text, contentType: "text" });
  }
  return spans;
}

// src/adapters/secrets/index.ts
var LONG_TEXT_CHARS = 1e5;
function merged(spans) {
  const result = [];
  for (const span of spans.map((span2, rank) => ({ ...span2, rank })).sort((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (!last || span.start >= last.end) result.push(span);
    else
      Object.assign(last, span.rank < last.rank ? span : {}, { start: last.start, end: Math.max(last.end, span.end) });
  }
  return result.map(({ start, end, kind }) => ({ start, end, kind }));
}
var secretScanner = {
  async scan(text) {
    const unescaped = text.replace(/\\[nrt]|%(?:20|22|3[AD])/g, (escape) => " ".repeat(escape.length));
    const found = [];
    for (const detect of [
      () => secretlintSecrets(unescaped),
      () => providerTokens(unescaped),
      () => privateKeys(text),
      () => credentials(text),
      () => assignedSecrets(text)
    ]) {
      if (text.length > LONG_TEXT_CHARS) await setImmediate();
      found.push(await detect());
    }
    return merged(found.flat());
  }
};

export {
  secretScanner
};
