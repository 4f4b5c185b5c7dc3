import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/eval/case.ts
var CONTEXTS = ["diff", "file", "repository"];
var ARMS = ["rules", "diff", "plan", "tools", "full", "verifier"];
var ARM_OPTIONS = {
  rules: {},
  diff: { max_related_files: 0, max_tool_calls: 0, verify_votes: 0 },
  plan: { max_tool_calls: 0, verify_votes: 0 },
  tools: { verify_votes: 0 },
  full: {},
  verifier: {}
};

export {
  CONTEXTS,
  ARMS,
  ARM_OPTIONS
};
