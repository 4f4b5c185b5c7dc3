// GitLab runs a line such as `/merge` in a comment or a description, with the token's rights. Its releases differ in what
// they take for code, where nothing runs, so every such line is guarded, in code too.

const GUARD = "\u200B";
const ACTION = /^([ \t]*)(?=\u200B*\/[\p{L}\p{N}_]+(?:\s|$))/gmu;
const GUARDED = /^([ \t]*)\u200B(?=\u200B*\/[\p{L}\p{N}_]+(?:\s|$))/gmu;
const SUGGESTION = /^(`{3,})suggestion:-(\d+)\+0$/gm;
/** GitLab cuts a suggestion's range down to this, and would replace fewer lines than were meant. */
const MAX_LINES_ABOVE = 100;

/** The text as it is sent. A suggestion that would commit a guard, or that GitLab would cut, becomes plain code. */
export function guarded(text: string): string {
  // GitLab drops carriage returns before it looks for commands.
  const plain = text.replaceAll("\r", "");
  const safe = plain.replace(ACTION, `$1${GUARD}`);
  return safe.replace(SUGGESTION, (whole, fence: string, above: string) =>
    safe === plain && Number(above) <= MAX_LINES_ABOVE ? whole : fence,
  );
}

/** Our own text as it was before it was sent, so that an unchanged summary is not written again. */
export function unguarded(text: string): string {
  return text.replace(GUARDED, "$1");
}
