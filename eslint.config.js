import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

const zodV4 = {
  regex: "^zod(/v4.*|/mini)?$",
  message: "Import from zod/v3: zod-to-json-schema turns a v4 schema into an empty one without an error.",
};

/** Packages that compute and do nothing else. Whatever is not listed reaches the core through a port. */
const purePackages = [
  "node:crypto",
  "node:path/posix",
  "node:querystring",
  "node:util",
  "node:vm",
  "node:zlib",
  "zod/v3",
  "zod-to-json-schema",
  "@pydantic/genai-prices",
  "parse-diff",
  "partial-json",
  "ignore",
  "picomatch",
  "p-limit",
  "yaml",
  "diff",
  "csv-stringify/sync",
  "fastest-levenshtein",
  "highlight.js/.*",
  "mdast.*",
  "micromark.*",
];

export default defineConfig(
  { ignores: ["dist", "fixtures", ".tools", "test/**/data"] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { "no-restricted-imports": ["error", { patterns: [zodV4] }] } },
  {
    files: ["src/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ["src/core/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", "process", "fetch", "console", "require"],
      "no-restricted-syntax": ["error", { selector: "ImportExpression", message: "The core imports statically." }],
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: `^(?!\\.|(${purePackages.join("|")})$)`, message: "The core is pure: go through a port." },
            { regex: "/(adapters|shell)/", message: "The core knows ports, not their implementations." },
          ],
        },
      ],
    },
  },
  { files: ["test/**", "bench/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  { files: ["**/*.{js,mjs}"], rules: { "no-undef": "off" } },
);
