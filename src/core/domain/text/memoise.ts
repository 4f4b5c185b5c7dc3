/** What the map itself spends on an entry, in characters. */
const ENTRY_OVERHEAD = 64;

/** Remembers a function's results for the most recently used texts, up to `maxChars` of them. */
export function memoise<T>(maxChars: number, compute: (text: string) => T): (text: string) => T {
  // Two generations, since dropping a Map's oldest entries one by one makes finding the next oldest ever slower.
  let recent = new Map<string, T>();
  let older = new Map<string, T>();
  let chars = 0;
  return (text) => {
    const remembered = recent.get(text);
    if (remembered !== undefined) return remembered;
    const result = older.get(text) ?? compute(text);
    if (chars > maxChars / 2) [older, recent, chars] = [recent, new Map<string, T>(), 0];
    recent.set(text, result);
    chars += text.length + ENTRY_OVERHEAD;
    return result;
  };
}

/** Computes on first use, and only then. */
export function once<Value extends object>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}

/** Computes the value of each key once, and keeps them all. In a `WeakMap`, each lasts as long as its key. */
export function oncePerKey<Key, Value extends object>(
  compute: (key: Key) => Value,
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown } = new Map<Key, Value>(),
): (key: Key) => Value {
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}
