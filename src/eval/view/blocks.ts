import { oneLine } from "../../core/domain/text/plain-text.js";
import { safeInline, safeLogLine } from "../../core/render/escape.js";
import { MAX_WIDTH } from "../../core/render/terminal.js";
import { wrap } from "../../core/render/wrap.js";

/** A page that can be laid out for a terminal or as Markdown. All its text is untrusted. */
export type Block =
  | { kind: "heading" | "subheading" | "text"; text: string }
  | { kind: "list"; items: { text: string; details: string[] }[] }
  /** The first row holds the headings. */
  | { kind: "table"; rows: string[][] };

function terminalLines(block: Block, width: number): string[] {
  const lines = (text: string, indent: string): string[] => wrap(safeLogLine(oneLine(text)), width, indent);
  switch (block.kind) {
    case "heading":
      return [safeLogLine(block.text), "=".repeat(Math.min(block.text.length, width))];
    case "subheading":
      return [safeLogLine(block.text), "-".repeat(Math.min(block.text.length, width))];
    case "text":
      return lines(block.text, "");
    case "list":
      return block.items.flatMap(({ text, details }) => [
        ...lines(`- ${text}`, ""),
        ...details.flatMap((detail) => lines(detail, "    ")),
      ]);
    case "table": {
      const rows = block.rows.map((row) => row.map(safeLogLine));
      const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
      return rows.map((row) => row.map((cell, column) => cell.padEnd(widthOf(column))).join("  "));
    }
  }
}

function markdownLines(block: Block): string[] {
  switch (block.kind) {
    case "heading":
      return [`## ${safeInline(block.text)}`];
    case "subheading":
      return [`### ${safeInline(block.text)}`];
    case "text":
      return [safeInline(block.text)];
    case "list":
      return block.items.flatMap(({ text, details }) => [
        `- ${safeInline(text)}`,
        ...details.map((detail) => `  - ${safeInline(detail)}`),
      ]);
    case "table": {
      const [headings = [], ...rows] = block.rows.map((row) =>
        row.map((cell) => safeInline(cell.replaceAll("|", "¦"))),
      );
      return [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
    }
  }
}

export function layOut(blocks: readonly Block[], format: "terminal" | "markdown", width: number): string {
  const linesOf = (block: Block): string[] =>
    format === "markdown"
      ? markdownLines(block)
      : terminalLines(block, Math.min(width, MAX_WIDTH)).map((line) => line.trimEnd());
  return `${blocks.map((block) => linesOf(block).join("\n")).join("\n\n")}\n`;
}
