import { type ChangedFile } from "../diff/change.js";
export declare function isProsePath(path: string): boolean;
/** Only an order: when a limit ends the review early, what was left out should be what matters least. */
export declare function riskOf(file: ChangedFile): number;
