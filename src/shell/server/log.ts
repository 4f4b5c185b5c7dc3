import { secretScanner } from "../../adapters/index.js";
import { createRedactor, toInquestError } from "../../core/index.js";

type Fields = Record<string, string | number | boolean | null | undefined>;

/** One JSON object a line. It holds names, ids and error messages, and never code, comments or credentials. */
export class Log {
  /** The server's own credentials. */
  readonly secrets: string[] = [];
  private redactor = createRedactor(secretScanner, []);

  constructor(private readonly write: (line: string) => void) {}

  hide(...secrets: (string | undefined)[]): void {
    this.secrets.push(...secrets.filter((secret) => secret !== undefined));
    this.redactor = createRedactor(secretScanner, this.secrets);
  }

  info(message: string, fields: Fields = {}): void {
    this.line("info", message, fields);
  }

  warn(message: string, fields: Fields = {}): void {
    this.line("warn", message, fields);
  }

  error(message: string, thrown: unknown, fields: Fields = {}): void {
    const { code, message: error } = toInquestError(thrown);
    this.line("error", message, { ...fields, code, error });
  }

  private line(level: string, message: string, fields: Fields): void {
    const masked = (_: string, value: unknown): unknown =>
      typeof value === "string" ? this.redactor.maskKnown(value) : value;
    this.write(`${JSON.stringify({ time: new Date().toISOString(), level, message, ...fields }, masked)}\n`);
  }
}
