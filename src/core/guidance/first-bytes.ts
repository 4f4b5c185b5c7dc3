/** The start of a text within `limit` bytes of UTF-8. It ends with a whole line, unless that would waste half the room. */
export function firstBytes(text: string, limit: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(limit));
  if (read === text.length) return text;
  const lineEnd = text.lastIndexOf("\n", read);
  return text.slice(0, lineEnd > read / 2 ? lineEnd : read);
}
