import { InquestError } from "../errors.js";

export function invalidAt(line: number, cause: string, fix: string): InquestError {
  return new InquestError("DIFF_INVALID", `at line ${line} of the diff, ${cause}`, fix);
}

/** A position in a patch's lines. */
export class PatchCursor {
  private readonly lines: string[];
  private index = 0;

  constructor(text: string) {
    this.lines = text.split("\n");
    if (this.lines.at(-1) === "") this.lines.pop();
  }

  get done(): boolean {
    return this.index >= this.lines.length;
  }

  get lineNumber(): number {
    return this.index + 1;
  }

  /** A line without its carriage return. Past the end it is empty. */
  peek(ahead = 0): string {
    const line = this.lines[this.index + ahead] ?? "";
    return line.endsWith("\r") ? line.slice(0, -1) : line;
  }

  take(): string {
    const line = this.peek();
    this.index++;
    return line;
  }

  /** Takes a line with its carriage return, which in a hunk may be the file's own. */
  takeRaw(): string {
    return this.lines[this.index++] ?? "";
  }

  invalid(cause: string, fix: string): InquestError {
    return invalidAt(this.lineNumber, cause, fix);
  }
}
