import { createHash, generateKeyPairSync } from "node:crypto";
import { bundledFiles } from "../../../src/adapters/assets/index.js";
import { secretScanner } from "../../../src/adapters/secrets/index.js";
import { treeSitter } from "../../../src/adapters/syntax/tree-sitter.js";
import { compareTexts } from "../../../src/core/domain/diff/compare.js";
import { memoryTree } from "../../../src/core/repository/memory.js";
import { loadRules, runRules } from "../../../src/core/checks/rules/index.js";

export const files = bundledFiles();
export const bundled = memoryTree(files);
export const rules = await loadRules(bundled, []);
export const ports = { syntax: treeSitter, secrets: secretScanner };

const random = (seed: string, length: number) =>
  createHash("sha512").update(seed).digest("base64").replace(/\W/g, "").slice(0, length);
const encoded = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64url");

export const secrets: Record<string, string> = {
  github: `ghp_${random("github", 36)}`,
  slack: ["xoxb", "2841937465012", "5938271640385", random("slack", 24)].join("-"),
  stripe: ["sk", "live", random("stripe", 24)].join("_"),
  password: random("password", 20),
  jwt: [encoded({ alg: "HS256", typ: "JWT" }), encoded({ sub: "billing" }), random("jwt", 43)].join("."),
  "private-key": generateKeyPairSync("ec", { namedCurve: "P-256" })
    .privateKey.export({ type: "pkcs8", format: "pem" })
    .toString(),
};

const withSecrets = (text: string) => text.replace(/\{\{secret:([\w-]+)\}\}/g, (_, name) => secrets[name]!);

/** Runs the rules on one file's change. With `patchOnly` they see its hunks and nothing else. */
export function check(
  path: string,
  head: string,
  { base = undefined as string | undefined, patchOnly = false, honourNewSuppressions = true, ruleSet = rules } = {},
) {
  const [baseText, headText] = [base && withSecrets(base), withSecrets(head)];
  const file = compareTexts(path, baseText, headText);
  return runRules(ruleSet, { file, honourNewSuppressions, ...(patchOnly ? {} : { baseText, headText }) }, ports);
}
