import type { Connection } from "./connection.js";
interface SdkOptions {
    baseURL: string;
    apiKey: string;
    fetch: typeof fetch;
    maxRetries: number;
    timeout: number;
    logLevel: "off";
}
/** Each of these, left out, would come from the SDK's own environment variables, profiles or defaults. */
export declare function sdkOptions({ baseUrl, apiKey, timeoutSeconds }: Connection): SdkOptions;
/** Null removes the header, for a local server that has no key. */
export declare function authorization({ apiKey }: Connection): {
    authorization: string | null;
};
export {};
