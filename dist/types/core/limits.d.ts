/** A file or patch past one of these is named as unreviewed. */
export declare const MAX_FILE_BYTES: number;
export declare const MAX_LINE_CHARS = 10000;
export declare const MAX_CHANGED_FILES = 10000;
/** A `--diff` or a result file past this is refused. */
export declare const MAX_INPUT_BYTES: number;
