// The `headers` option: `Name: value`, one a line. No message repeats a line, since any of it may be a secret.

const HEADER = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:[ \t]*([\x21-\x7e][\t\x20-\x7e]*)?$/;
const SET_BY_HTTP = /^(host|connection|content-(length|type)|transfer-encoding|keep-alive|upgrade|expect)$/;

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.trim());
}

export function headersProblem(text: string): string | undefined {
  const names = new Set<string>();
  for (const [index, line] of linesOf(text).entries()) {
    if (line === "") continue;
    const [, written, value] = HEADER.exec(line) ?? [];
    const name = written?.toLowerCase();
    const where = `Line ${index + 1}`;
    if (name === undefined) return `${where} is not "Name: value" in ASCII. Write one header a line.`;
    if (value === undefined) return `${where} has no value. Is its secret set?`;
    if (SET_BY_HTTP.test(name)) return `${where} names a header that HTTP itself sets. Remove it.`;
    if (names.has(name)) return `${where} repeats a header. Give each once.`;
    names.add(name);
  }
  return undefined;
}

/** By name in lower case. */
export function parseHeaders(text = ""): Record<string, string> {
  const matches = linesOf(text).map((line) => HEADER.exec(line) ?? []);
  return Object.fromEntries(matches.flatMap(([, name, value]) => (name && value ? [[name.toLowerCase(), value]] : [])));
}

/** A shorter value, such as `1` or `true`, is no credential, and masking it would spoil the code and the log. */
const SHORTEST_SECRET = 8;

/** Each value, and the credential in one such as `Bearer TOKEN`. It reads text that is not valid too. */
export function headerSecrets(text = ""): string[] {
  const values = linesOf(text).map((line) => line.slice(line.indexOf(":") + 1).trim());
  return [...new Set(values.flatMap((value) => [value, value.replace(/^(bearer|basic|token) +/i, "")]))].filter(
    (secret) => secret.length >= SHORTEST_SECRET,
  );
}
