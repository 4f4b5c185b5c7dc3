// Reads a test's output: whether it is the failure that was promised, and which lines of it matter.
import type { Reproduction } from "../../domain/report/proof.js";
import { clip, splitLines } from "../../domain/text/lines.js";
import { squash } from "../../repository/quote.js";
import type { TestRun } from "./test-runner.js";

/** The shell's codes for a command that it cannot start, and the code of a process that was killed. */
const DID_NOT_RUN = new Set([126, 127, 137]);

/** How compilers and test runners say that they never got as far as the test. */
const DID_NOT_BUILD = [
  /^FAIL\b.* \[(build|setup) failed\]|^# command-line-arguments$/m,
  /^[#E\s]*(ModuleNotFoundError|ImportError|IndentationError|TabError): \S/m,
  /^[E ]*\^+\n[E ]*SyntaxError: /m,
  /^_+ ERROR collecting |^ERROR: (file or directory )?not found/m,
  /\bCannot find (module|package) ['"]|\bERR_(MODULE_NOT_FOUND|REQUIRE_ESM|UNKNOWN_FILE_EXTENSION)\b/,
  /does not provide an export named|● Test suite failed to run|Failed to (load url|resolve import)|Transform failed/,
  /SyntaxError: .*\n.*\bat (wrapSafe|internalCompileFunction|compileSourceTextModule|ModuleLoader\.moduleStrategy)\b/,
  /\berror (TS|CS)\d{4}:|^error: could not compile|COMPILATION ERROR|^\S+\.(java|c|cc|cpp|h):[\d:]+ (fatal )?error: /m,
  /cannot load such file|^(PHP )?Parse error: /m,
];

/** What runners put before a line of source that they show. */
const GUTTER = /^[\s>#❯]*(\d+ *\|)?/;
const RUNTIME_FRAME = /^[#\s]*(at |async )?.*\bnode:(internal|async_hooks)\b/;
const LINES_BEFORE = 2;
const LINES_AFTER = 7;
const MAX_LINE_CHARS = 200;

/** The output's lines, with those blanked that only show the test's own source. */
function saidIn(lines: readonly string[], { files }: Reproduction): string[] {
  const source = new Set(files.flatMap(({ content }) => splitLines(content).map(squash)));
  return lines.map((line) => (source.has(squash(line.replace(GUTTER, ""))) ? "" : squash(line)));
}

/** Why this run is not the failure that the reproduction promises, as words that follow "the test". */
export function flawOf(run: TestRun, test: Reproduction): string | undefined {
  if (run.edited !== undefined) return `changed ${run.edited}, and may only add files`;
  if (run.outcome !== "failed" || run.exitCode === null || DID_NOT_RUN.has(run.exitCode)) return run.ending;
  if (DID_NOT_BUILD.some((pattern) => pattern.test(run.output))) return "did not build, or lacks a module";
  const printed = saidIn(splitLines(run.output), test).join("").includes(squash(test.expect));
  return printed ? undefined : "failed without printing the expected text, other than as a line of its own source";
}

/** The lines around the expected text, or else the last ones. */
export function excerptOf(output: string, test: Reproduction): string {
  const lines = splitLines(output).filter((line) => line.trim() !== "" && !RUNTIME_FRAME.test(line));
  const wanted = squash(splitLines(test.expect.trim())[0] ?? "");
  const at = saidIn(lines, test).findIndex((line) => line.includes(wanted));
  const shown =
    at < 0
      ? lines.slice(-LINES_BEFORE - LINES_AFTER)
      : lines.slice(Math.max(0, at - LINES_BEFORE), at + LINES_AFTER + 1);
  return shown.map((line) => clip(line.trimEnd(), MAX_LINE_CHARS)).join("\n");
}
