// Tables for a terminal.
import { safeLogLine } from "./escape.js";

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => string;
  align?: "right";
}

/** Lines of aligned columns. Cells are made safe before they are measured, since that can lengthen them. */
export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string[] {
  const padded = columns.map(({ heading, cell, align }) => {
    const cells = [heading, ...rows.map((row) => safeLogLine(cell(row)))];
    const width = cells.reduce((widest, text) => Math.max(widest, text.length), 0);
    return cells.map((text) => (align === "right" ? text.padStart(width) : text.padEnd(width)));
  });
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    padded
      .map((cells) => cells[line])
      .join("  ")
      .trimEnd(),
  );
}

export function counted<Row>(heading: string, count: (row: Row) => number | null): Column<Row> {
  return { heading, cell: (row) => count(row)?.toLocaleString("en-US") ?? "-", align: "right" };
}

/** Lines as text that is safe for a terminal and for a job's log. */
export function printable(lines: readonly string[]): string {
  return lines.map((line) => `${safeLogLine(line)}\n`).join("");
}
