import { type PathMatcher } from "./globs.js";
/** Files that exist to hold credentials. No model and no sandbox sees them, whatever the options say. */
export declare const isSensitivePath: PathMatcher;
