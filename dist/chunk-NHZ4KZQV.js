import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/adapters/forge/status.ts
var STATUS_OF_GATE = { pass: "success", fail: "failure", pending: "pending" };
function gateOfStatus(status = STATUS_OF_GATE.pending) {
  if (status === STATUS_OF_GATE.pending) return "pending";
  return status === STATUS_OF_GATE.pass ? "pass" : "fail";
}

export {
  STATUS_OF_GATE,
  gateOfStatus
};
