/** A file or patch past one of these is named as unreviewed. */
export const MAX_FILE_BYTES = 2 * 1024 * 1024;
export const MAX_LINE_CHARS = 10_000;
export const MAX_CHANGED_FILES = 10_000;

/** A `--diff` or a result file past this is refused. */
export const MAX_INPUT_BYTES = 256 * 1024 * 1024;
