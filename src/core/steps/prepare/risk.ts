import { type ChangedFile, changedLines } from "../../domain/diff/change.js";
import { isTestPath, languageOf } from "../../domain/paths/language.js";

const RISKY_PATH = /auth|secur|crypt|passw|token|session|permission|payment|billing|migrat|schema|storage|workflows\//i;
const RISKY_LINE =
  /lock|mutex|atomic|thread|unsafe|transaction|commit|rollback|fsync|exec|eval|query|alloc|free\(|retry|passw|token/i;
const PROSE = /\.(md|mdx|rst|txt|adoc|po|csv|svg)$/i;

export function isProsePath(path: string): boolean {
  return PROSE.test(path) && !/(CMakeLists|requirements[\w-]*)\.txt$/i.test(path);
}

/** Only an order: when a limit ends the review early, what was left out should be what matters least. */
export function riskOf(file: ChangedFile): number {
  const lines = changedLines(file.hunks);
  const weight = isProsePath(file.path) ? 0.05 : isTestPath(file.path) ? 0.2 : languageOf(file.path) ? 1 : 0.5;
  const riskyLines = lines.filter((line) => RISKY_LINE.test(line.text)).length;
  // Edited code has callers that new code does not have yet.
  const reach = (RISKY_PATH.test(file.path) ? 2 : 1) * (file.status === "added" ? 1 : 1.3);
  return weight * reach * (Math.log2(2 + lines.length) + 2 * Math.log2(1 + riskyLines));
}
