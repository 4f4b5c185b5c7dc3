export type { RuleHit } from "./hit.js";
export { missingTests } from "./missing-tests.js";
export { loadRules, type RuleSet } from "./rule-set.js";
export { runRules } from "./run.js";
