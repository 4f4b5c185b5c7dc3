import { basePath, type ChangedFile, existsOn, lineOn, type Side } from "../domain/diff/change.js";
import { splitLines } from "../domain/text/lines.js";
import type { PrContext } from "../ports/repository.js";
import type { Redactor } from "../ports/secrets.js";
import { readText } from "./read-text.js";
import type { Reader } from "./reader.js";

/** One side of a file, redacted. */
export interface Document {
  /** Line n is at index n - 1. Where only the patch is at hand, the lines that it does not show are holes. */
  lines: readonly (string | undefined)[];
  /** The whole text, if it is at hand. */
  text?: string;
  /** The file starts with one, which neither `lines` nor `text` holds. */
  byteOrderMark?: true;
}

/** Files by line number: what the model is shown, and what its quotes are checked against. */
export class Documents {
  readonly changed: ReadonlyMap<string, ChangedFile>;
  /** Each finding opens its file, and thousands of them must not each hold a copy of its lines. */
  private readonly opened = new Map<string, Promise<Document>>();

  constructor(
    private readonly pr: PrContext,
    private readonly reader: Reader,
    private readonly redactor: Redactor,
  ) {
    this.changed = new Map(pr.change.files.map((file) => [file.path, file]));
  }

  /** Empty for a file that the model may not see. */
  async open(path: string, side: Side): Promise<Document> {
    return this.reader.withheld(path) === undefined ? this.openForReport(path, side) : { lines: [] };
  }

  /** For findings of the rules, which also read what is withheld from the model. */
  openForReport(path: string, side: Side): Promise<Document> {
    const key = `${side} ${path}`;
    const known = this.opened.get(key);
    if (known) return known;
    const document = this.read(path, side);
    this.opened.set(key, document);
    // The caller gets the failure. The next one may have more luck.
    document.catch(() => this.opened.delete(key));
    return document;
  }

  private async read(path: string, side: Side): Promise<Document> {
    const file = this.changed.get(path);
    if (file?.status === (side === "head" ? "deleted" : "added")) return { lines: [] };
    const content = await this.pr[side].read(file && side === "base" ? basePath(file) : path);
    if (content.kind !== "text") {
      if (file) return { lines: await this.fromHunks(file, side) };
      // It may be a file of an installed dependency, which only the reader knows.
      return { lines: splitLines(await readText(this.reader[side], path)) };
    }
    const text = await this.redactor.redact(content.text);
    return { lines: splitLines(text), text, byteOrderMark: content.byteOrderMark };
  }

  private async fromHunks(file: ChangedFile, side: Side): Promise<Document["lines"]> {
    const shown = file.hunks.flatMap((hunk) => hunk.lines.filter((line) => existsOn(side, line)));
    const redacted = (await this.redactor.redact(shown.map((line) => line.text).join("\n"))).split("\n");
    const lines: (string | undefined)[] = [];
    for (const [index, line] of shown.entries()) lines[lineOn(side, line) - 1] = redacted[index];
    return lines;
  }
}
