import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  InquestError
} from "./chunk-Y5X67PHX.js";

// src/core/model/model-error.ts
var ModelError = class extends InquestError {
  constructor(code, problem, fix, maybeBilled) {
    super(code, problem, fix);
    this.maybeBilled = maybeBilled;
  }
  maybeBilled;
};

export {
  ModelError
};
