import { type ErrorCode, InquestError } from "../errors.js";

/** A failed model call. Unless it surely cost nothing, the budget counts it as spent. */
export class ModelError extends InquestError {
  constructor(
    code: ErrorCode,
    problem: string,
    fix: string,
    readonly maybeBilled: boolean,
  ) {
    super(code, problem, fix);
  }
}
