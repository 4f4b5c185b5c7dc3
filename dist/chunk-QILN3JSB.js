import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MAX_WIDTH,
  renderReport
} from "./chunk-PRMHDZHK.js";
import {
  safeLogLine
} from "./chunk-7AE4XUSY.js";
import {
  cancelled
} from "./chunk-NS5LD6OE.js";

// src/shell/cli/terminal.ts
var EXIT = { reviewed: 0, gate: 1, usage: 2, failed: 3 };
function terminalOptions() {
  const { stdout } = process;
  return {
    color: stdout.isTTY && stdout.hasColors(),
    width: Math.min(stdout.isTTY ? stdout.columns : 100, MAX_WIDTH) || 100
  };
}
function printReport(report, format) {
  process.stdout.write(renderReport(report, format, terminalOptions()));
}
function progressWith(redactor) {
  return (message) => process.stderr.write(`${safeLogLine(redactor.maskKnown(message))}
`);
}
function exitCodeOf({ status, gate }) {
  if (status === "failed") return EXIT.failed;
  return gate === "fail" || gate === "pending" && status !== "skipped" ? EXIT.gate : EXIT.reviewed;
}
function interruption() {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) {
    process.once(name, () => {
      controller.abort(cancelled());
    });
  }
  return controller.signal;
}

export {
  EXIT,
  terminalOptions,
  printReport,
  progressWith,
  exitCodeOf,
  interruption
};
