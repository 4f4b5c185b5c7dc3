import type { SecretSpan } from "../../ports/secrets.js";

/** A local model's key or a test database's password is often a word that ordinary code holds too. */
const ORDINARY = /^(?:.{0,7}|[a-z]{8,12}|(?:test|dummy|fake|no|not|api)[-_](?:api[-_])?(?:key|token|needed))$/is;

/** Inside a longer text that was encoded, as in Basic authentication, a secret has one of three alignments. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const forms = [0, 1, 2].flatMap((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    const first = Math.ceil((offset * 4) / 3);
    return [encoded.slice(first), encoded.slice(first, Math.floor(((offset + bytes.length) * 4) / 3))];
  });
  return [...forms, ...forms.map((form) => form.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""))];
}

function escapedForms(secret: string): string[] {
  const wellFormed = Buffer.from(secret).toString();
  const inUrl = [
    encodeURIComponent(wellFormed),
    encodeURI(wellFormed),
    new URLSearchParams({ "": secret }).toString().slice(1),
  ];
  const lowerCase = inUrl.map((form) => form.replace(/%[\dA-F]{2}/g, (escape) => escape.toLowerCase()));
  return [secret, JSON.stringify(secret).slice(1, -1), ...inUrl, ...lowerCase];
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Finds the given secrets, plain or encoded. One that is an ordinary word counts only where a credential stands. */
export function knownSecretFinder(secrets: readonly string[]): (text: string) => SecretSpan[] {
  const patterns = secrets
    .map((secret) => secret.trim())
    .filter((secret) => secret !== "")
    .map((secret) => {
      const ordinary = ORDINARY.test(secret);
      const forms = new Set([...escapedForms(secret), ...(ordinary ? [] : base64Forms(secret))]);
      const any = `(?:${[...forms]
        .sort((a, b) => b.length - a.length)
        .map(literal)
        .join("|")})`;
      return new RegExp(ordinary ? `(?<=://[^\\s:/]{0,100}:)${any}(?=@)|(?<=Bearer )${any}(?![\\w-])` : any, "g");
    });
  return (text) =>
    patterns.flatMap((pattern) =>
      Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
        start: index,
        end: index + found.length,
        kind: "known secret",
      })),
    );
}
