export { fetchPullRequest, type PullRequestFetch } from "./fetch.js";
export { type LocalOptions, type LocalSource, openLocal } from "./local.js";
