/** Failures that the user's own command, options or input caused. The command line exits with 2. */
export const INPUT_ERRORS = {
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
  CORPUS_INVALID: "The labelled corpus cannot be read.",
} as const;

/** Failures of something that Inquest depends on. The command line exits with 3. */
export const RUN_ERRORS = {
  MODEL_AUTH_FAILED: "The model endpoint did not accept the key.",
  MODEL_NOT_FOUND: "The endpoint does not know the model, or the base URL is wrong.",
  MODEL_RETENTION_REQUIRED: "The model is not offered under the organisation's data-retention setting.",
  MODEL_QUOTA_EXCEEDED: "The account has no balance left, or reached its spending limit.",
  MODEL_RATE_LIMITED: "The endpoint kept answering 429.",
  MODEL_UNAVAILABLE: "The endpoint could not be reached, was overloaded, or failed.",
  MODEL_TIMEOUT: "A model call took longer than request_timeout_seconds.",
  MODEL_REQUEST_REJECTED: "The endpoint rejected the request.",
  MODEL_PROMPT_TOO_LONG: "The request does not fit the model's context window.",
  MODEL_PROMPT_TRUNCATED: "The endpoint shortened the prompt without saying so, and its answer was discarded.",
  MODEL_BAD_RESPONSE: "The endpoint's answer was not the protocol's, or its stream broke off.",
  MODEL_CUT_OFF: "The answer reached max_output_tokens before it was complete.",
  MODEL_REFUSED: "The model declined to answer.",
  MODEL_NO_ANSWER: "The model answered without submitting a usable result.",
  BUDGET_EXHAUSTED: "The next call would have passed a token or dollar limit.",
  TIME_EXHAUSTED: "The run reached timeout_minutes.",
  CANCELLED: "The run was cancelled.",
  GIT_UNAVAILABLE: "git is not installed.",
  GIT_FAILED: "A git command failed.",
  GITHUB_AUTH_FAILED: "GitHub did not accept the token.",
  GITHUB_FORBIDDEN: "The token lacks a permission.",
  GITHUB_NOT_FOUND: "GitHub does not show the repository, pull request or issue to this token.",
  GITHUB_REJECTED: "GitHub rejected a request as invalid.",
  GITHUB_RATE_LIMITED: "GitHub's rate limit did not lift in time.",
  GITHUB_UNAVAILABLE: "GitHub could not be reached, failed, or sent something unreadable.",
  FORGE_FAILED: "GitLab, Gitea or another host that has no codes of its own refused a request, or failed.",
  SANDBOX_UNAVAILABLE: "No Docker engine or sandbox image is at hand.",
  SANDBOX_SETUP_FAILED: "The `sandbox_setup` command failed, so nothing was proved.",
  STORE_UNAVAILABLE: "The store cannot be opened or written.",
  STORE_TOO_NEW: "The database was written by a newer version of Inquest.",
  REPLAY_MISSING: "The recording holds no answer to a request.",
  INTERNAL_ERROR: "A fault in Inquest itself.",
} as const;

export type ErrorCode = keyof typeof INPUT_ERRORS | keyof typeof RUN_ERRORS;

/** A failure that a person can act on. `problem` and `fix` are whole sentences; `problem` starts in lower case. */
export class InquestError extends Error {
  override readonly name = "InquestError";

  constructor(
    readonly code: ErrorCode,
    readonly problem: string,
    readonly fix: string,
  ) {
    super(`${code}: ${problem} ${fix}`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Gives every failure a code, so that none reaches a person as a stack trace. */
export function toInquestError(error: unknown): InquestError {
  if (error instanceof InquestError) return error;
  return new InquestError(
    "INTERNAL_ERROR",
    `${messageOf(error)}.`,
    "Please report this with the command that you ran.",
  );
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is InquestError {
  return error instanceof InquestError && codes.includes(error.code);
}

/** Whether the user's own command, options or input caused it. */
export function isInputError({ code }: InquestError): boolean {
  return code in INPUT_ERRORS;
}
