import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/core/ports/forge.ts
var ForgeError = class extends InquestError {
  constructor(kind, problem, fix, code = "FORGE_FAILED") {
    super(code, problem, fix);
    this.kind = kind;
  }
  kind;
};

export {
  ForgeError
};
