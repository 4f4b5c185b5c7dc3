import { type ChangedFile } from "../../core/diff/change.js";
import type { Repository } from "./repository.js";
/** git gives a renamed file on disk an id too, though it stores no such object. */
export type HeadPlace = "stored" | "on_disk";
/**
 * The files that a `diff-tree` or `diff-index` command reports. git calls a file binary for a NUL byte or an attribute,
 * and an author controls both, so its verdicts are checked and the wrong ones are compared again as text.
 */
export declare function compare(repository: Repository, command: readonly string[], head: HeadPlace): Promise<ChangedFile[]>;
