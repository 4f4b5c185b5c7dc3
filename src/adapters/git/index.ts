export { fetchPullRequest } from "./fetch.js";
export { type LocalOptions, type LocalSource, openLocal } from "./local.js";
