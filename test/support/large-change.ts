// A change of any size that looks like code: modules that call their neighbours, half of them edited and half new.
import type { RecordedCall } from "./model-server.js";

export interface Size {
  files: number;
  /** Added lines in each file. A multiple of 5. */
  lines: number;
}

const FILES_PER_FOLDER = 20;

function functions(file: number, from: number, count: number): string {
  const neighbour = file - (file % FILES_PER_FOLDER);
  return Array.from({ length: count }, (_, at) =>
    [
      `export function priceOrder${file}Step${from + at}(order: Order, rate: number): number {`,
      `  const subtotal = sumItems${neighbour}(order.items) * rate;`,
      `  if (subtotal > ${file * 100 + from + at}) return applyDiscount(subtotal, order.customer);`,
      `  return Math.round(subtotal + order.shipping);`,
      `}\n`,
    ].join("\n"),
  ).join("");
}

/** The files before and after, by path. */
export function largeChange({ files, lines }: Size) {
  const base: Record<string, string> = { "README.md": "A shop.\n" };
  const change: Record<string, string> = {};
  for (let file = 0; file < files; file++) {
    const folder = `src/area${Math.floor(file / FILES_PER_FOLDER)}`;
    const path = `${folder}/orders${file}.ts`;
    if (file % FILES_PER_FOLDER === 0)
      base[`${folder}/items.ts`] =
        `export function sumItems${file}(items: Item[]): number {\n  return total(items);\n}\n`;
    if (file % 2 === 0) base[path] = functions(file, 0, 8);
    change[path] = (base[path] ?? "") + functions(file, 8, lines / 5);
  }
  return { base, change };
}

/** The `path:line` of every added line in a call's listing. */
export function shownIn(call: RecordedCall): string[] {
  let path = "";
  return call.text.split("\n").flatMap((row) => {
    path = /^## "?(.+?)"? \((?:added|modified|renamed|copied|deleted)/.exec(row)?.[1] ?? path;
    const line = /^(\d+)\+/.exec(row)?.[1];
    return line === undefined ? [] : `${path}:${line}`;
  });
}
