import { randomSource } from "../secrets.js";
import { DOUBTFUL, FAULTS, type Injection, isWrite } from "./inject.js";

const SERVER_ERRORS = [500, 502, 503, 504];

/**
 * Every fault at every call with FAULTS=all, and otherwise each fault at one call. FAULT_SEED chooses that call, and
 * the status of each 5xx.
 */
export function matrixOver(calls: readonly string[]): Injection[] {
  const random = randomSource(process.env.FAULT_SEED ?? 1);
  const pick = <T>(items: readonly T[]) => items[Number(random.digits(6)) % items.length]!;
  const rows = [
    ...FAULTS.map((fault) => calls.map((call) => ({ call, fault, landed: false }))),
    ...DOUBTFUL.map((fault) => calls.filter(isWrite).map((call) => ({ call, fault, landed: true }))),
  ].map((row) => row.map((injection) => ({ ...injection, serverError: pick(SERVER_ERRORS) })));
  return process.env.FAULTS === "all" ? rows.flat() : rows.map(pick);
}
