import type { SecretSpan } from "../../core/ports/secrets.js";
import { couldBePassword, isPlaceholder, looksChosen, looksRandom } from "./values.js";

interface Place {
  kind: string;
  /** The group `value` is the secret. */
  pattern: RegExp;
  holdsSecret: (value: string) => boolean;
}

function isToken(value: string): boolean {
  return !isPlaceholder(value) && looksRandom(value);
}

function isPassword(value: string): boolean {
  return looksChosen(value) || (value.length >= 12 && isToken(value));
}

function isLogin(encoded: string): boolean {
  const password = /^[ -9;-~]*:([ -~]+)$/.exec(Buffer.from(encoded, "base64").toString())?.[1];
  return password === undefined ? encoded.length >= 16 && isToken(encoded) : couldBePassword(password);
}

/** Places in URLs, headers and commands whose syntax says that a credential stands there. */
const PLACES: Place[] = [
  {
    kind: "password in a URL",
    // A password may hold an `@` that nobody escaped, so it runs to the last one before the host.
    pattern: /:\/\/[^\s:/?#"'`<>]{0,100}:(?!\d{1,5}[/?#,])(?<value>[^\s/"'`<>\\]{1,256})@(?=[\w[${%])/dg,
    holdsSecret: couldBePassword,
  },
  {
    kind: "token in a URL",
    pattern: /:\/\/(?<value>[\w-]{20,256})(?::(?:x-oauth-basic)?)?@/dg,
    holdsSecret: isToken,
  },
  {
    kind: "token in a URL",
    pattern: /[?&;](?:sig|(?:X-Amz-|X-Goog-)?Signature)=(?<value>[\w%+/=-]{24,})/dg,
    holdsSecret: isToken,
  },
  {
    kind: "password in a connection string",
    pattern: /(?:\w; ?|[?&])(?:password|pwd)=(?<value>[^\s;&"'`]{1,256})/dgi,
    holdsSecret: (value) => couldBePassword(value) && !/^[A-Za-z_.]+[,)]|\(/.test(value),
  },
  {
    kind: "password in a connection string",
    pattern: /:(?<value>[^\s:"'`@]{1,100})@(?:tcp|unix)\(/dg,
    holdsSecret: couldBePassword,
  },
  {
    kind: "password in a command",
    pattern:
      /(?: (?:-u|--user) ["']?[\w.@-]{1,64}:|--password[= ]["']?|IDENTIFIED BY '|PASSWORD ')(?<value>[^\s"'`]+)/dg,
    holdsSecret: looksChosen,
  },
  {
    kind: "password in a command",
    pattern: /(?:\bsshpass -p ?|\b(?:mysql(?:dump|admin)?|mariadb) [^\n]{0,120}?(?<= )-p)["']?(?<value>[^\s"'`]+)/dg,
    holdsSecret: isPassword,
  },
  {
    kind: "password in a call",
    pattern: /(?:\bauth ?= ?|BasicAuth)\([^\s,()]{1,64}, ?["'](?<value>[^\s"']{8,256})["']\)/dg,
    holdsSecret: isPassword,
  },
  {
    kind: "token in a cookie",
    pattern: /\bCookie["']?: [^\n]{0,200}?(?:sess(?:ion)?[-_]?(?:id)?|\bsid)=(?<value>[\w%.+/=-]{16,})/dgi,
    holdsSecret: isToken,
  },
  {
    kind: "Authorization header",
    pattern: /\bBearer +(?<value>[\w.~+/=-]{12,})/dgi,
    holdsSecret: isToken,
  },
  {
    kind: "Authorization header",
    pattern: /\bBasic (?<value>[A-Za-z\d+/]{10,}={0,2})/dg,
    holdsSecret: isLogin,
  },
  {
    kind: "Authorization header",
    pattern: /authorization["'\]]{0,2} ?[:=,]>? ?["'`]?[a-z-]{3,12} (?<value>[\w.~+/=:-]{16,})/dgi,
    holdsSecret: isToken,
  },
];

export function credentials(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (const { kind, pattern, holdsSecret } of PLACES) {
    for (const match of text.matchAll(pattern)) {
      const range = match.indices?.groups?.value;
      if (range && holdsSecret(text.slice(...range))) spans.push({ start: range[0], end: range[1], kind });
    }
  }
  return spans;
}
