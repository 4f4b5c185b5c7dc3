import { digest } from "../domain/text/digest.js";

/** Wraps data in a tag that it cannot close, since the tag's name depends on the data. Empty parts are left out. */
export function untrusted(...parts: (string | undefined)[]): string {
  const text = parts.filter(Boolean).join("\n\n");
  const tag = `untrusted-${digest(text).slice(0, 12)}`;
  return `<${tag}>\n${text}\n</${tag}>`;
}

/** Removes what a reader of the rendered text would not see: HTML comments, closed or not, and invisible characters. */
export function withoutHiddenText(text: string): string {
  return text
    .replace(/[\u200B\u2060\uFEFF\u{E0000}-\u{E007F}]/gu, "")
    .replace(/<!--[\s\S]*?(-->|$)/g, "")
    .trim();
}

/** A path that cannot be mistaken for the text around it. */
export function showPath(path: string): string {
  return /^[^\p{C}\p{Z}"]+$/u.test(path) ? path : JSON.stringify(path);
}
