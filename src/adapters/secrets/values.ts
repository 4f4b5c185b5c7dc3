/** The kind of a secret that was guessed from its looks, and not known by its format. */
export const GUESSED = "high-entropy value";

/** For each letter, those that often follow it in English words and in names. */
const FOLLOWERS = `abcdgiklmnprstuvwxy baeilorsuy cacehiklortu dabdeiorsu eacdefglmnpqrstvwxy faefilortu gaeghinorsu haeiot
  iabcdefglmnoprstvxz jeosu kaeis ladeilostuy mabeimopsu nacdefgiknostuvy oabcdfgiklmnoprstuvw padehiloprstu qlu
  racdegikmnorstuvy saceihkopqstuwy tacehioprstuy uabcdeilmnprst vaei waehinors xeipt ymnps zeo`;

const COMMON_PAIRS = new Set(
  FOLLOWERS.split(/\s+/).flatMap((row) => Array.from(row.slice(1), (next) => row.charAt(0) + next)),
);

/** A value's start says enough about it. */
const SAMPLE_CHARS = 200;

/**
 * Shannon entropy cannot tell a short key from a name: in both, few characters repeat. What does is how many
 * neighbouring characters could stand together in a word: about a fifth in a key, and over three quarters in a name.
 */
export function looksRandom(value: string): boolean {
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

const REFERENCE =
  /\$\{|\$\(|\{\{|#\{|<%|^\$[A-Za-z_]+\d?$|^\$[A-Z_\d]+$|^%\w+%$|%[sv]$|^%\(|\{[\w.]*\}|^<.*>$|^\[.*\]$/;
const FILLER =
  /x{6}|\*{3}|\.{3}|…|0{10}|redacted|example|placeholder|change[-_]?(?:me|this|it)|replace[-_]?(?:me|with)/i;
const INSTRUCTION = /(?:^|[-_])(?:your|dummy|fake|sample|insert|todo)(?:[-_]|$)|[-_]here$/i;

/** Text that stands where a secret would: a variable, a template's slot, or a note to the reader. */
export function isPlaceholder(value: string): boolean {
  const sample = value.slice(0, SAMPLE_CHARS);
  return REFERENCE.test(sample) || FILLER.test(sample) || INSTRUCTION.test(sample);
}

const STOCK_PASSWORD =
  /^(?:my|the|some|new|old|bad|wrong|test|db|user)?[-_]?(?:pass(?:word|wd)?|pwd?|secret|token|test(?:ing)?|user(?:name)?|admin|root|guest|postgres|mysql|redis|foo|bar|baz)[-_]?\d{0,4}$/i;

/** For a place that can hold nothing but a password, so that even a weak one counts. */
export function couldBePassword(value: string): boolean {
  return value.length >= 4 && !isPlaceholder(value) && !STOCK_PASSWORD.test(value) && !/^[A-Z_]+$|^(.)\1+$/.test(value);
}

/** People choose passwords that are not random: a word, with digits or punctuation. */
export function looksChosen(value: string): boolean {
  if (value.length < 8 || !couldBePassword(value) || !/[A-Za-z]{2}/.test(value)) return false;
  if (/[!@#$%^&*]/.test(value.slice(1))) return /\d/.test(value) || /[A-Z]/.test(value);
  return /\d/.test(value) && !/^[a-z\d]+(?:[-_./:][a-z]+\d?)+$|^[A-Z\d]+(?:_[A-Z\d]+)+$/.test(value);
}
