import type { Report } from "../../core/domain/report/schema.js";

/** The states of a commit status. GitLab alone says `failed` for `failure`. */
export const STATUS_OF_GATE = { pass: "success", fail: "failure", pending: "pending" } as const;

export function gateOfStatus(status: string = STATUS_OF_GATE.pending): Report["gate"] {
  if (status === STATUS_OF_GATE.pending) return "pending";
  return status === STATUS_OF_GATE.pass ? "pass" : "fail";
}
