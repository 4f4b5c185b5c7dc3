import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  writeReportFiles
} from "./chunk-ZDAE4O63.js";
import {
  renderReport
} from "./chunk-YKQUFZOJ.js";
import {
  safeLogLine
} from "./chunk-CWCHKINI.js";

// src/shell/cli/terminal.ts
import { dirname } from "node:path";
var EXIT = { reviewed: 0, gate: 1, usage: 2, failed: 3 };
function terminalOptions() {
  const { stdout } = process;
  return { color: stdout.isTTY && stdout.hasColors(), width: stdout.isTTY && stdout.columns || 100 };
}
function progressWith(redactor, listener) {
  return (message) => {
    const line = safeLogLine(redactor.maskKnown(message));
    process.stderr.write(`${line}
`);
    listener?.(line);
  };
}
function exitCodeOf({ status, gate, ignored }) {
  if (status === "failed") return EXIT.failed;
  return gate === "fail" || gate === "pending" && (status !== "skipped" || ignored) ? EXIT.gate : EXIT.reviewed;
}
async function deliver(report, format, options, redactor) {
  const progress = progressWith(redactor);
  process.stdout.write(renderReport(report, format, terminalOptions()));
  if (format !== "terminal" || !process.stdout.isTTY) {
    for (const { level, message } of report.notices) if (level === "error") progress(message);
  }
  if (options.output_dir !== void 0) {
    progress(`Reports are in ${dirname((await writeReportFiles(report, options.output_dir)).json)}`);
  }
  return exitCodeOf(report);
}

export {
  EXIT,
  terminalOptions,
  progressWith,
  exitCodeOf,
  deliver
};
