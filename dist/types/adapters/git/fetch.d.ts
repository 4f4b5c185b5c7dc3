import type { Workspace } from "./workspace.js";
export interface PullRequestFetch {
    /** The base repository's clone URL. It serves a fork's commits too. */
    url: string;
    token: string | undefined;
    mergeBaseSha: string;
    headSha: string;
    /** The commit whose configuration counts. */
    trustedSha: string;
    title: string;
    body: string;
    tempDir?: string | undefined;
    signal?: AbortSignal | undefined;
}
/** Fetches three commits, without their history, into a temporary bare repository. */
export declare function fetchPullRequest(request: PullRequestFetch): Promise<Workspace>;
