import type { SearchMatch } from "../../ports/repository.js";
import { isComment } from "./source-lines.js";

const NOT_WRITTEN_HERE =
  /(?:^|\/)(?:vendor|vendored|third[-_]party|node_modules|dist|\.yarn|generated|__generated__|__snapshots__|testdata|(?:tests?|__tests__|spec)\/fixtures)\/|[.-](?:min|bundle|generated|gen|pb|g|designer)\.\w+$|_(?:pb2|pb2_grpc|generated|gen)\.\w+$|[-.]lock(?:\.\w+)?$/i;

/** Searched for along with the names, so that generated files are known without being read. */
export const GENERATED_MARKS = ["DO NOT EDIT", "@generated", "auto-generated"];

/** A licence may stand above the mark. */
const HEADER_LINES = 30;

/** Vendored, generated, minified or a test's data, by its path. */
export function isNoisePath(path: string): boolean {
  return NOT_WRITTEN_HERE.test(path);
}

export function marksGenerated({ line, text }: SearchMatch): boolean {
  return line <= HEADER_LINES && isComment(text) && GENERATED_MARKS.some((mark) => text.includes(mark));
}
