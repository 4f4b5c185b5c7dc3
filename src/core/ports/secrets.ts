/** Finds credentials in a text. Spans are offsets into it and may overlap. */
export interface SecretScanner {
  scan(text: string): Promise<SecretSpan[]>;
}

export interface SecretSpan {
  start: number;
  end: number;
  kind: string;
}

export interface Redactor {
  /** Masks every secret. Lines keep their numbers and their ends. */
  redact(text: string): Promise<string>;
  /** Redacts every string of a plain JSON value, in a copy. */
  redactDeep<T>(json: T): Promise<T>;
  /** Masks the known secrets only, for callers that cannot wait, such as a logger. */
  maskKnown(text: string): string;
}
