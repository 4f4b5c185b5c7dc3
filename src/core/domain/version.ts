/** Kept equal to package.json's by a test. It is part of every profile, so an upgrade reviews afresh. */
export const VERSION = "1.1.0";
