/** Honours HTTPS_PROXY, HTTP_PROXY and NO_PROXY. */
export declare const proxyAwareFetch: typeof fetch;
export declare const directFetch: typeof fetch;
