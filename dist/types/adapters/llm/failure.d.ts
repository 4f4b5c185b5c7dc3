/** What the endpoint said. `codes` joins its machine-readable type and code. */
export interface Complaint {
    message: string;
    codes: string;
}
export type Failure = ({
    kind: "status";
    status: number;
    retryAfterMs: number | undefined;
} & Complaint) | {
    kind: "network";
    code: string;
    message: string;
} | {
    kind: "timeout";
}
/** An error inside an answer that began with a 200. */
 | ({
    kind: "stream_error";
} & Complaint) | {
    kind: "stopped";
    reason: string;
} | {
    kind: "not_protocol";
    message: string;
} | {
    kind: "broke_off";
    message: string;
};
/** Its message is fixed, because the SDKs replace any error whose text mentions a time-out with one of their own. */
export declare class AttemptFailed extends Error {
    readonly failure: Failure;
    constructor(failure: Failure);
}
export declare function failureOf(error: unknown): Failure;
/** `fetch` says only "fetch failed". The reason is at the end of its chain of causes. */
export declare function networkFailureOf(error: unknown): Failure;
/** Anthropic and OpenAI nest an object under `error`, Ollama a string, and vLLM may put the fields at the top. */
export declare function complaintIn(body: unknown): Complaint;
