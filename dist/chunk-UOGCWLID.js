import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/domain/version.ts
var VERSION = "1.1.0";

export {
  VERSION
};
