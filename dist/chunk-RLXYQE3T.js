import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/domain/errors.ts
var INPUT_ERRORS = {
  OPTION_INVALID: "An option has a value that it cannot take, or two options contradict each other.",
  CONFIG_INVALID: "The configuration file is missing, is not YAML, or has an unknown key or a bad value.",
  API_KEY_MISSING: "A model is needed and no key was given.",
  PRICE_UNKNOWN: "A dollar limit was set for a model on loopback that has no price.",
  INPUT_UNREADABLE: "A file named on the command line is missing or cannot be read.",
  INPUT_TOO_LARGE: "The input is past a stated limit.",
  OUTPUT_UNWRITABLE: "A file or folder for results cannot be written.",
  DIFF_INVALID: "The input is not a diff, or it is cut off or damaged.",
  NOT_A_REPOSITORY: "The folder is not inside a git repository.",
  REF_NOT_FOUND: "A branch, tag or commit does not exist in the repository.",
  NO_MERGE_BASE: "The base and the head share no history that is at hand.",
  FIXTURE_NOT_FOUND: "No fixture has that name.",
  SKILL_NOT_FOUND: "No installed skill or script has that name.",
  CHECK_REFUSED: "The sandbox's policy does not let the check run.",
  EVENT_UNSUPPORTED: "The workflow's event does not name a pull request or an issue to work on.",
  TASK_NOT_FOUND: "The store holds no review with that id, or more than one starts with it.",
  FINDING_NOT_FOUND: "No recent review of this checkout has a finding with that id, or more than one starts with it.",
  FIX_UNAVAILABLE: "The finding has no fix that a program can apply.",
  FIX_REFUSED: "The lines that a fix replaces have changed, or their file is not a plain file of the work tree.",
  RESULT_INVALID: "A result file is missing, damaged or from a newer version.",
  RESULT_FOREIGN: "A result file belongs to another repository, pull request, run, actor or review.",
  RESULT_STALE: "A result file describes a base or head that the pull request no longer has.",
  CORPUS_INVALID: "The labelled corpus cannot be read."
};
var InquestError = class extends Error {
  constructor(code, problem, fix) {
    super(`${code}: ${problem} ${fix}`);
    this.code = code;
    this.problem = problem;
    this.fix = fix;
  }
  code;
  problem;
  fix;
  name = "InquestError";
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function toInquestError(error) {
  if (error instanceof InquestError) return error;
  return new InquestError(
    "INTERNAL_ERROR",
    `${messageOf(error)}.`,
    "Please report this with the command that you ran."
  );
}
function hasCode(error, ...codes) {
  return error instanceof InquestError && codes.includes(error.code);
}
function isInputError({ code }) {
  return code in INPUT_ERRORS;
}

export {
  InquestError,
  messageOf,
  toInquestError,
  hasCode,
  isInputError
};
