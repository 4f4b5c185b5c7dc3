// The kinds of value that options take. Each reads both YAML's own form and the text of an input, flag or variable.
import { parseDocument } from "yaml";
import { z } from "zod/v3";
import { messageOf } from "../errors.js";
import { withholderOf } from "../paths/globs.js";
import { didYouMean } from "../text/nearest.js";

export type Value<T> = z.ZodType<T, z.ZodTypeDef, unknown>;

function fromText<T>(read: (text: string) => unknown, schema: Value<T>): Value<T> {
  return z.preprocess((value) => (typeof value === "string" ? read(value.trim()) : value), schema);
}

export function text(schema: Value<string> = z.string({ message: "Use text." })): Value<string> {
  return fromText((value) => value, schema);
}

export function matching(pattern: RegExp, message: string): Value<string> {
  return z.preprocess(
    (value) => (typeof value === "string" || typeof value === "number" ? String(value).trim() : value),
    z.string({ message }).regex(pattern, message),
  );
}

export function choice<const T extends readonly [string, ...string[]]>(values: T): Value<T[number]> {
  const errorMap: z.ZodErrorMap = (_issue, { data }) => ({
    message: `Use one of ${values.join(", ")}. ${didYouMean(String(data), values) ?? ""}`.trim(),
  });
  return fromText((value) => value.toLowerCase(), z.enum(values, { errorMap }));
}

/** The name of an option, spelled as loosely as a key may be. There are too many to list in a message. */
export function nameAmong(names: readonly string[]): Value<string> {
  return fromText(
    (value) => value.toLowerCase().replaceAll("-", "_"),
    z.string({ message: "Use an option's name." }).refine(
      (name) => names.includes(name),
      (name) => ({ message: didYouMean(name, names) ?? "Use an option that this file can set." }),
    ),
  );
}

const BOOLEANS = new Map([
  ...["true", "yes", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "off", "0"].map((word) => [word, false] as const),
]);

export function flag(): Value<boolean> {
  return fromText((value) => BOOLEANS.get(value.toLowerCase()) ?? value, z.boolean({ message: "Use true or false." }));
}

/** `auto`, or a switch that YAML may have read as a boolean. */
export function autoFlag(): Value<"auto" | "on" | "off"> {
  return z.preprocess(
    (value) => {
      const switched = flag().safeParse(value);
      return switched.success ? (switched.data ? "on" : "off") : value;
    },
    choice(["auto", "on", "off"]),
  );
}

/** `10_000`, `10,000` and `10000` are one number. `0,7` is not guessed at. */
function readNumber(value: string): unknown {
  const plain = /^[1-9]\d{0,2}([,_]\d{3})+$/.test(value) ? value.replace(/[,_]/g, "") : value;
  return /^-?(\d+\.?\d*|\.\d+)(e\d+)?$/i.test(plain) ? Number(plain) : value;
}

export function whole(min: number, max: number): Value<number> {
  const message = `Use a whole number from ${min} to ${max}.`;
  return fromText(readNumber, z.number({ message }).int(message).min(min, message).max(max, message));
}

export function decimal(min: number, max: number): Value<number> {
  const message = `Use a number from ${min} to ${max}, with a point for decimals.`;
  return z.preprocess(
    // "1,500" dollars may be one and a half.
    (value) => (typeof value === "string" && !value.includes(",") ? readNumber(value.trim()) : value),
    z.number({ message }).min(min, message).max(max, message),
  );
}

/** A workflow's input is text even when it is typed as `["a", "b"]`. `[id]` and `[Mm]ake.[ch]` are patterns. */
const BRACKETED = /^\[(?:\s*["'][^]*|(?=[^\]]*[,/*])[^[\]]*|\s*)\]$/;

/** A YAML list, or text split at line ends and at commas outside braces. */
export function list(item: Value<string> = text()): Value<string[]> {
  return fromText(
    (value) =>
      (BRACKETED.test(value) ? value.slice(1, -1) : value)
        .split(/\r?\n|,(?![^{\n]*\})/)
        .map((entry) =>
          entry
            .trim()
            .replace(/^- +/, "")
            .replace(/^(["'])(.*)\1$/, "$2"),
        )
        .filter((entry) => entry !== "" && !entry.startsWith("# ")),
    z.array(item, { message: "Use a list." }),
  );
}

/** A YAML mapping, or text that holds one in YAML or JSON. */
export function mapping<T>(schema: Value<T>): Value<T> {
  return fromText((value) => {
    const document = parseDocument(value);
    return document.errors.length > 0 ? value : (document.toJS() as unknown);
  }, schema);
}

function patternProblem(pattern: string): string | undefined {
  if (/\\[\w.]/.test(pattern)) return "write folders with forward slashes";
  if (/^!?[./]*$/.test(pattern) || pattern.split("/").includes("..")) return "it names no path inside the repository";
  try {
    withholderOf([pattern]);
    return undefined;
  } catch (error) {
    return messageOf(error).toLowerCase();
  }
}

export function globs(): Value<string[]> {
  const pattern = z.string({ message: "Use a pattern in quotes." }).superRefine((value, context) => {
    const problem = patternProblem(value);
    if (problem) context.addIssue({ code: "custom", message: `The pattern "${value}" is malformed: ${problem}.` });
  });
  return list(text(pattern));
}
