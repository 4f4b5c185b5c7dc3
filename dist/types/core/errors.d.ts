/** Failures that the user's own command, options or input caused. The command line exits with 2. */
export declare const INPUT_ERRORS: {
    readonly OPTION_INVALID: "An option has a value that it cannot take, or two options contradict each other.";
    readonly CONFIG_INVALID: "The configuration file is missing, is not YAML, or has an unknown key or a bad value.";
    readonly API_KEY_MISSING: "A model is needed and no key was given.";
    readonly PRICE_UNKNOWN: "A dollar limit was set for a model that has no price.";
    readonly INPUT_UNREADABLE: "A file named on the command line is missing or cannot be read.";
    readonly INPUT_TOO_LARGE: "The input is past a stated limit.";
    readonly OUTPUT_UNWRITABLE: "A file or folder for results cannot be written.";
    readonly DIFF_INVALID: "The input is not a diff, or it is cut off or damaged.";
    readonly NOT_A_REPOSITORY: "The folder is not inside a git repository.";
    readonly REF_NOT_FOUND: "A branch, tag or commit does not exist in the repository.";
    readonly NO_MERGE_BASE: "The base and the head share no history that is at hand.";
    readonly FIXTURE_NOT_FOUND: "No fixture has that name.";
    readonly SKILL_NOT_FOUND: "No installed skill or script has that name.";
    readonly CHECK_REFUSED: "The sandbox's policy does not let the check run.";
    readonly EVENT_UNSUPPORTED: "The workflow's event does not name a pull request or an issue to work on.";
    readonly TASK_NOT_FOUND: "The store holds no review with that id, or more than one starts with it.";
    readonly RESULT_INVALID: "A result file is missing, damaged or from a newer version.";
    readonly RESULT_FOREIGN: "A result file belongs to another repository, pull request, run, actor or review.";
    readonly RESULT_STALE: "A result file describes a base or head that the pull request no longer has.";
    readonly CORPUS_INVALID: "The labelled corpus cannot be read.";
};
/** Failures of something that Inquest depends on. The command line exits with 3. */
export declare const RUN_ERRORS: {
    readonly MODEL_AUTH_FAILED: "The model endpoint did not accept the key.";
    readonly MODEL_NOT_FOUND: "The endpoint does not know the model, or the base URL is wrong.";
    readonly MODEL_RETENTION_REQUIRED: "The model is not offered under the organisation's data-retention setting.";
    readonly MODEL_QUOTA_EXCEEDED: "The account has no balance left, or reached its spending limit.";
    readonly MODEL_RATE_LIMITED: "The endpoint kept answering 429.";
    readonly MODEL_UNAVAILABLE: "The endpoint could not be reached, was overloaded, or failed.";
    readonly MODEL_TIMEOUT: "A model call took longer than request_timeout_seconds.";
    readonly MODEL_REQUEST_REJECTED: "The endpoint rejected the request.";
    readonly MODEL_PROMPT_TOO_LONG: "The request does not fit the model's context window.";
    readonly MODEL_BAD_RESPONSE: "The endpoint's answer was not the protocol's, or its stream broke off.";
    readonly MODEL_CUT_OFF: "The answer reached max_output_tokens before it was complete.";
    readonly MODEL_REFUSED: "The model declined to answer.";
    readonly MODEL_NO_ANSWER: "The model answered without submitting a usable result.";
    readonly BUDGET_EXHAUSTED: "The next call would have passed a token or dollar limit.";
    readonly TIME_EXHAUSTED: "The run reached timeout_minutes.";
    readonly CANCELLED: "The run was cancelled.";
    readonly GIT_UNAVAILABLE: "git is not installed.";
    readonly GIT_FAILED: "A git command failed.";
    readonly GITHUB_AUTH_FAILED: "GitHub did not accept the token.";
    readonly GITHUB_FORBIDDEN: "The token lacks a permission.";
    readonly GITHUB_NOT_FOUND: "GitHub does not show the repository, pull request or issue to this token.";
    readonly GITHUB_REJECTED: "GitHub rejected a request as invalid.";
    readonly GITHUB_RATE_LIMITED: "GitHub's rate limit did not lift in time.";
    readonly GITHUB_UNAVAILABLE: "GitHub could not be reached, failed, or sent something unreadable.";
    readonly SANDBOX_UNAVAILABLE: "No Docker engine or sandbox image is at hand.";
    readonly STORE_UNAVAILABLE: "The store cannot be opened or written.";
    readonly STORE_TOO_NEW: "The database was written by a newer version of Inquest.";
    readonly REPLAY_MISSING: "The recording holds no answer to a request.";
    readonly INTERNAL_ERROR: "A fault in Inquest itself.";
};
export type ErrorCode = keyof typeof INPUT_ERRORS | keyof typeof RUN_ERRORS;
/** A failure that a person can act on. `problem` and `fix` are whole sentences; `problem` starts in lower case. */
export declare class InquestError extends Error {
    readonly code: ErrorCode;
    readonly problem: string;
    readonly fix: string;
    readonly name = "InquestError";
    constructor(code: ErrorCode, problem: string, fix: string);
}
export declare function messageOf(error: unknown): string;
/** Gives every failure a code, so that none reaches a person as a stack trace. */
export declare function toInquestError(error: unknown): InquestError;
export declare function hasCode(error: unknown, ...codes: ErrorCode[]): error is InquestError;
