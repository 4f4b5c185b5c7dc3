import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Gateway,
  TestRunner,
  answersIn,
  decoded,
  loadPrompts,
  outOfTime,
  total
} from "./chunk-UGVTSQCP.js";
import {
  areNear,
  deduplicate,
  finishTask,
  halve,
  isProsePath,
  merge,
  overlap,
  planBatches,
  rangesAmong,
  reportedBefore,
  retells,
  riskOf,
  standingAmong,
  taskStartOf,
  tokensOf
} from "./chunk-5JT3EPV2.js";
import {
  RuleChecker,
  buildCodeMap,
  checksOf,
  createOutliner,
  findDefinitions,
  findQuote,
  findingsOf,
  importsFile,
  importsOn,
  judge,
  occurrencesOf,
  placeOf,
  readingsOf,
  saysSomething,
  squash,
  squashLines
} from "./chunk-AX27MWGB.js";
import {
  pagesOf,
  runCheck
} from "./chunk-7RTGWF43.js";
import {
  batchResultSchema,
  enclosing,
  failureOf,
  joinResults,
  ownName
} from "./chunk-4GAECCGH.js";
import {
  FRONT_MATTER,
  GUIDELINE_NAMES,
  NUL_SIGN,
  SkillProblem,
  UNREADABLE,
  UNTRACKED,
  bestReferences,
  choicesOf,
  collapsePaths,
  createReader,
  excerpt,
  historyTool,
  installSkills,
  isByChoice,
  isDesignDocument,
  isSensitivePath,
  isSubject,
  loadRules,
  noticesFrom,
  numbered,
  optional,
  parseMapping,
  proseOf,
  referencesOf,
  ruleFileAt,
  skillName,
  tidyPath,
  trustedSource,
  unmatched,
  vocabulariesOf
} from "./chunk-ZZGMATVI.js";
import {
  VERSION
} from "./chunk-UOGCWLID.js";
import {
  chunksOf,
  commandOf,
  gateSetupOf,
  groupBy,
  holdsGate,
  isOfWholeFiles,
  optionsAt,
  valueAt
} from "./chunk-RTKR4MFQ.js";
import {
  RunTime,
  estimateTokens,
  unlessOverrun
} from "./chunk-LQFNJ5A3.js";
import {
  MAX_CHANGED_FILES,
  MAX_LINE_CHARS,
  addedLines,
  basePath,
  changedLines,
  changedTexts,
  countLines,
  existsOn,
  lineOn,
  pLimit,
  readText,
  textsOn
} from "./chunk-7W6MS7KO.js";
import {
  NO_TOKENS,
  sumUsage,
  totalTokensOf
} from "./chunk-FWZ2ZK32.js";
import {
  allowsLookUps,
  cancelled,
  costOf,
  limitPriceOf,
  modelsOf,
  priceOf,
  timeExhausted
} from "./chunk-TMBDV7C4.js";
import {
  isMasked
} from "./chunk-VBYEP5JW.js";
import {
  shardOf
} from "./chunk-3IA6PEWY.js";
import {
  systemClock,
  withTimeout
} from "./chunk-CMOF76F5.js";
import {
  dialectOf,
  escapeRegExp,
  isBinaryPath,
  isTestPath,
  languageOf
} from "./chunk-ZHWHMGGP.js";
import {
  showPath,
  untrusted,
  withoutHiddenText
} from "./chunk-KVIQEPFA.js";
import {
  digest
} from "./chunk-VFEGSCOC.js";
import {
  CATEGORIES,
  FINDING_TYPES,
  LENSES,
  PROOF_RUNS,
  RISKS,
  SEVERITIES,
  atLeast,
  attributeMatcherOf,
  byImportance,
  claimOf,
  dropping,
  flag,
  globs,
  isConfident,
  isReproduced,
  isSecret,
  matcherOf,
  nearest,
  require_dist,
  topicOf,
  withholderOf,
  withoutFix
} from "./chunk-SULKHGNP.js";
import {
  clip,
  memoise,
  once,
  oncePerKey,
  plural,
  splitLines
} from "./chunk-GO6VYOLI.js";
import {
  ZodFirstPartyTypeKind,
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError,
  messageOf,
  toInquestError
} from "./chunk-RLXYQE3T.js";
import {
  __toESM
} from "./chunk-GH4YIYQX.js";

// node_modules/zod-to-json-schema/dist/esm/Options.js
var ignoreOverride = /* @__PURE__ */ Symbol("Let zodToJsonSchema decide on which parser to use");
var defaultOptions = {
  name: void 0,
  $refStrategy: "root",
  basePath: ["#"],
  effectStrategy: "input",
  pipeStrategy: "all",
  dateStrategy: "format:date-time",
  mapStrategy: "entries",
  removeAdditionalStrategy: "passthrough",
  allowedAdditionalProperties: true,
  rejectedAdditionalProperties: false,
  definitionPath: "definitions",
  target: "jsonSchema7",
  strictUnions: false,
  definitions: {},
  errorMessages: false,
  markdownDescription: false,
  patternStrategy: "escape",
  applyRegexFlags: false,
  emailStrategy: "format:email",
  base64Strategy: "contentEncoding:base64",
  nameStrategy: "ref",
  openAiAnyTypeName: "OpenAiAnyType"
};
var getDefaultOptions = (options) => typeof options === "string" ? {
  ...defaultOptions,
  name: options
} : {
  ...defaultOptions,
  ...options
};

// node_modules/zod-to-json-schema/dist/esm/Refs.js
var getRefs = (options) => {
  const _options = getDefaultOptions(options);
  const currentPath = _options.name !== void 0 ? [..._options.basePath, _options.definitionPath, _options.name] : _options.basePath;
  return {
    ..._options,
    flags: { hasReferencedOpenAiAnyType: false },
    currentPath,
    propertyPath: void 0,
    seen: new Map(Object.entries(_options.definitions).map(([name, def]) => [
      def._def,
      {
        def: def._def,
        path: [..._options.basePath, _options.definitionPath, name],
        // Resolution of references will be forced even though seen, so it's ok that the schema is undefined here for now.
        jsonSchema: void 0
      }
    ]))
  };
};

// node_modules/zod-to-json-schema/dist/esm/errorMessages.js
function addErrorMessage(res, key, errorMessage, refs) {
  if (!refs?.errorMessages)
    return;
  if (errorMessage) {
    res.errorMessage = {
      ...res.errorMessage,
      [key]: errorMessage
    };
  }
}
function setResponseValueAndErrors(res, key, value, errorMessage, refs) {
  res[key] = value;
  addErrorMessage(res, key, errorMessage, refs);
}

// node_modules/zod-to-json-schema/dist/esm/getRelativePath.js
var getRelativePath = (pathA, pathB) => {
  let i = 0;
  for (; i < pathA.length && i < pathB.length; i++) {
    if (pathA[i] !== pathB[i])
      break;
  }
  return [(pathA.length - i).toString(), ...pathB.slice(i)].join("/");
};

// node_modules/zod-to-json-schema/dist/esm/parsers/any.js
function parseAnyDef(refs) {
  if (refs.target !== "openAi") {
    return {};
  }
  const anyDefinitionPath = [
    ...refs.basePath,
    refs.definitionPath,
    refs.openAiAnyTypeName
  ];
  refs.flags.hasReferencedOpenAiAnyType = true;
  return {
    $ref: refs.$refStrategy === "relative" ? getRelativePath(anyDefinitionPath, refs.currentPath) : anyDefinitionPath.join("/")
  };
}

// node_modules/zod-to-json-schema/dist/esm/parsers/array.js
function parseArrayDef(def, refs) {
  const res = {
    type: "array"
  };
  if (def.type?._def && def.type?._def?.typeName !== ZodFirstPartyTypeKind.ZodAny) {
    res.items = parseDef(def.type._def, {
      ...refs,
      currentPath: [...refs.currentPath, "items"]
    });
  }
  if (def.minLength) {
    setResponseValueAndErrors(res, "minItems", def.minLength.value, def.minLength.message, refs);
  }
  if (def.maxLength) {
    setResponseValueAndErrors(res, "maxItems", def.maxLength.value, def.maxLength.message, refs);
  }
  if (def.exactLength) {
    setResponseValueAndErrors(res, "minItems", def.exactLength.value, def.exactLength.message, refs);
    setResponseValueAndErrors(res, "maxItems", def.exactLength.value, def.exactLength.message, refs);
  }
  return res;
}

// node_modules/zod-to-json-schema/dist/esm/parsers/bigint.js
function parseBigintDef(def, refs) {
  const res = {
    type: "integer",
    format: "int64"
  };
  if (!def.checks)
    return res;
  for (const check of def.checks) {
    switch (check.kind) {
      case "min":
        if (refs.target === "jsonSchema7") {
          if (check.inclusive) {
            setResponseValueAndErrors(res, "minimum", check.value, check.message, refs);
          } else {
            setResponseValueAndErrors(res, "exclusiveMinimum", check.value, check.message, refs);
          }
        } else {
          if (!check.inclusive) {
            res.exclusiveMinimum = true;
          }
          setResponseValueAndErrors(res, "minimum", check.value, check.message, refs);
        }
        break;
      case "max":
        if (refs.target === "jsonSchema7") {
          if (check.inclusive) {
            setResponseValueAndErrors(res, "maximum", check.value, check.message, refs);
          } else {
            setResponseValueAndErrors(res, "exclusiveMaximum", check.value, check.message, refs);
          }
        } else {
          if (!check.inclusive) {
            res.exclusiveMaximum = true;
          }
          setResponseValueAndErrors(res, "maximum", check.value, check.message, refs);
        }
        break;
      case "multipleOf":
        setResponseValueAndErrors(res, "multipleOf", check.value, check.message, refs);
        break;
    }
  }
  return res;
}

// node_modules/zod-to-json-schema/dist/esm/parsers/boolean.js
function parseBooleanDef() {
  return {
    type: "boolean"
  };
}

// node_modules/zod-to-json-schema/dist/esm/parsers/branded.js
function parseBrandedDef(_def, refs) {
  return parseDef(_def.type._def, refs);
}

// node_modules/zod-to-json-schema/dist/esm/parsers/catch.js
var parseCatchDef = (def, refs) => {
  return parseDef(def.innerType._def, refs);
};

// node_modules/zod-to-json-schema/dist/esm/parsers/date.js
function parseDateDef(def, refs, overrideDateStrategy) {
  const strategy = overrideDateStrategy ?? refs.dateStrategy;
  if (Array.isArray(strategy)) {
    return {
      anyOf: strategy.map((item, i) => parseDateDef(def, refs, item))
    };
  }
  switch (strategy) {
    case "string":
    case "format:date-time":
      return {
        type: "string",
        format: "date-time"
      };
    case "format:date":
      return {
        type: "string",
        format: "date"
      };
    case "integer":
      return integerDateParser(def, refs);
  }
}
var integerDateParser = (def, refs) => {
  const res = {
    type: "integer",
    format: "unix-time"
  };
  if (refs.target === "openApi3") {
    return res;
  }
  for (const check of def.checks) {
    switch (check.kind) {
      case "min":
        setResponseValueAndErrors(
          res,
          "minimum",
          check.value,
          // This is in milliseconds
          check.message,
          refs
        );
        break;
      case "max":
        setResponseValueAndErrors(
          res,
          "maximum",
          check.value,
          // This is in milliseconds
          check.message,
          refs
        );
        break;
    }
  }
  return res;
};

// node_modules/zod-to-json-schema/dist/esm/parsers/default.js
function parseDefaultDef(_def, refs) {
  return {
    ...parseDef(_def.innerType._def, refs),
    default: _def.defaultValue()
  };
}

// node_modules/zod-to-json-schema/dist/esm/parsers/effects.js
function parseEffectsDef(_def, refs) {
  return refs.effectStrategy === "input" ? parseDef(_def.schema._def, refs) : parseAnyDef(refs);
}

// node_modules/zod-to-json-schema/dist/esm/parsers/enum.js
function parseEnumDef(def) {
  return {
    type: "string",
    enum: Array.from(def.values)
  };
}

// node_modules/zod-to-json-schema/dist/esm/parsers/intersection.js
var isJsonSchema7AllOfType = (type) => {
  if ("type" in type && type.type === "string")
    return false;
  return "allOf" in type;
};
function parseIntersectionDef(def, refs) {
  const allOf = [
    parseDef(def.left._def, {
      ...refs,
      currentPath: [...refs.currentPath, "allOf", "0"]
    }),
    parseDef(def.right._def, {
      ...refs,
      currentPath: [...refs.currentPath, "allOf", "1"]
    })
  ].filter((x) => !!x);
  let unevaluatedProperties = refs.target === "jsonSchema2019-09" ? { unevaluatedProperties: false } : void 0;
  const mergedAllOf = [];
  allOf.forEach((schema) => {
    if (isJsonSchema7AllOfType(schema)) {
      mergedAllOf.push(...schema.allOf);
      if (schema.unevaluatedProperties === void 0) {
        unevaluatedProperties = void 0;
      }
    } else {
      let nestedSchema = schema;
      if ("additionalProperties" in schema && schema.additionalProperties === false) {
        const { additionalProperties, ...rest } = schema;
        nestedSchema = rest;
      } else {
        unevaluatedProperties = void 0;
      }
      mergedAllOf.push(nestedSchema);
    }
  });
  return mergedAllOf.length ? {
    allOf: mergedAllOf,
    ...unevaluatedProperties
  } : void 0;
}

// node_modules/zod-to-json-schema/dist/esm/parsers/literal.js
function parseLiteralDef(def, refs) {
  const parsedType = typeof def.value;
  if (parsedType !== "bigint" && parsedType !== "number" && parsedType !== "boolean" && parsedType !== "string") {
    return {
      type: Array.isArray(def.value) ? "array" : "object"
    };
  }
  if (refs.target === "openApi3") {
    return {
      type: parsedType === "bigint" ? "integer" : parsedType,
      enum: [def.value]
    };
  }
  return {
    type: parsedType === "bigint" ? "integer" : parsedType,
    const: def.value
  };
}

// node_modules/zod-to-json-schema/dist/esm/parsers/string.js
var emojiRegex = void 0;
var zodPatterns = {
  /**
   * `c` was changed to `[cC]` to replicate /i flag
   */
  cuid: /^[cC][^\s-]{8,}$/,
  cuid2: /^[0-9a-z]+$/,
  ulid: /^[0-9A-HJKMNP-TV-Z]{26}$/,
  /**
   * `a-z` was added to replicate /i flag
   */
  email: /^(?!\.)(?!.*\.\.)([a-zA-Z0-9_'+\-\.]*)[a-zA-Z0-9_+-]@([a-zA-Z0-9][a-zA-Z0-9\-]*\.)+[a-zA-Z]{2,}$/,
  /**
   * Constructed a valid Unicode RegExp
   *
   * Lazily instantiate since this type of regex isn't supported
   * in all envs (e.g. React Native).
   *
   * See:
   * https://github.com/colinhacks/zod/issues/2433
   * Fix in Zod:
   * https://github.com/colinhacks/zod/commit/9340fd51e48576a75adc919bff65dbc4a5d4c99b
   */
  emoji: () => {
    if (emojiRegex === void 0) {
      emojiRegex = RegExp("^(\\p{Extended_Pictographic}|\\p{Emoji_Component})+$", "u");
    }
    return emojiRegex;
  },
  /**
   * Unused
   */
  uuid: /^[0-9a-fA-F]{8}\b-[0-9a-fA-F]{4}\b-[0-9a-fA-F]{4}\b-[0-9a-fA-F]{4}\b-[0-9a-fA-F]{12}$/,
  /**
   * Unused
   */
  ipv4: /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
  ipv4Cidr: /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/(3[0-2]|[12]?[0-9])$/,
  /**
   * Unused
   */
  ipv6: /^(([a-f0-9]{1,4}:){7}|::([a-f0-9]{1,4}:){0,6}|([a-f0-9]{1,4}:){1}:([a-f0-9]{1,4}:){0,5}|([a-f0-9]{1,4}:){2}:([a-f0-9]{1,4}:){0,4}|([a-f0-9]{1,4}:){3}:([a-f0-9]{1,4}:){0,3}|([a-f0-9]{1,4}:){4}:([a-f0-9]{1,4}:){0,2}|([a-f0-9]{1,4}:){5}:([a-f0-9]{1,4}:){0,1})([a-f0-9]{1,4}|(((25[0-5])|(2[0-4][0-9])|(1[0-9]{2})|([0-9]{1,2}))\.){3}((25[0-5])|(2[0-4][0-9])|(1[0-9]{2})|([0-9]{1,2})))$/,
  ipv6Cidr: /^(([0-9a-fA-F]{1,4}:){7,7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:)|fe80:(:[0-9a-fA-F]{0,4}){0,4}%[0-9a-zA-Z]{1,}|::(ffff(:0{1,4}){0,1}:){0,1}((25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9])\.){3,3}(25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9])|([0-9a-fA-F]{1,4}:){1,4}:((25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9])\.){3,3}(25[0-5]|(2[0-4]|1{0,1}[0-9]){0,1}[0-9]))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
  base64: /^([0-9a-zA-Z+/]{4})*(([0-9a-zA-Z+/]{2}==)|([0-9a-zA-Z+/]{3}=))?$/,
  base64url: /^([0-9a-zA-Z-_]{4})*(([0-9a-zA-Z-_]{2}(==)?)|([0-9a-zA-Z-_]{3}(=)?))?$/,
  nanoid: /^[a-zA-Z0-9_-]{21}$/,
  jwt: /^[A-Za-z0-9-_]+\.[A-Za-z0-9-_]+\.[A-Za-z0-9-_]*$/
};
function parseStringDef(def, refs) {
  const res = {
    type: "string"
  };
  if (def.checks) {
    for (const check of def.checks) {
      switch (check.kind) {
        case "min":
          setResponseValueAndErrors(res, "minLength", typeof res.minLength === "number" ? Math.max(res.minLength, check.value) : check.value, check.message, refs);
          break;
        case "max":
          setResponseValueAndErrors(res, "maxLength", typeof res.maxLength === "number" ? Math.min(res.maxLength, check.value) : check.value, check.message, refs);
          break;
        case "email":
          switch (refs.emailStrategy) {
            case "format:email":
              addFormat(res, "email", check.message, refs);
              break;
            case "format:idn-email":
              addFormat(res, "idn-email", check.message, refs);
              break;
            case "pattern:zod":
              addPattern(res, zodPatterns.email, check.message, refs);
              break;
          }
          break;
        case "url":
          addFormat(res, "uri", check.message, refs);
          break;
        case "uuid":
          addFormat(res, "uuid", check.message, refs);
          break;
        case "regex":
          addPattern(res, check.regex, check.message, refs);
          break;
        case "cuid":
          addPattern(res, zodPatterns.cuid, check.message, refs);
          break;
        case "cuid2":
          addPattern(res, zodPatterns.cuid2, check.message, refs);
          break;
        case "startsWith":
          addPattern(res, RegExp(`^${escapeLiteralCheckValue(check.value, refs)}`), check.message, refs);
          break;
        case "endsWith":
          addPattern(res, RegExp(`${escapeLiteralCheckValue(check.value, refs)}$`), check.message, refs);
          break;
        case "datetime":
          addFormat(res, "date-time", check.message, refs);
          break;
        case "date":
          addFormat(res, "date", check.message, refs);
          break;
        case "time":
          addFormat(res, "time", check.message, refs);
          break;
        case "duration":
          addFormat(res, "duration", check.message, refs);
          break;
        case "length":
          setResponseValueAndErrors(res, "minLength", typeof res.minLength === "number" ? Math.max(res.minLength, check.value) : check.value, check.message, refs);
          setResponseValueAndErrors(res, "maxLength", typeof res.maxLength === "number" ? Math.min(res.maxLength, check.value) : check.value, check.message, refs);
          break;
        case "includes": {
          addPattern(res, RegExp(escapeLiteralCheckValue(check.value, refs)), check.message, refs);
          break;
        }
        case "ip": {
          if (check.version !== "v6") {
            addFormat(res, "ipv4", check.message, refs);
          }
          if (check.version !== "v4") {
            addFormat(res, "ipv6", check.message, refs);
          }
          break;
        }
        case "base64url":
          addPattern(res, zodPatterns.base64url, check.message, refs);
          break;
        case "jwt":
          addPattern(res, zodPatterns.jwt, check.message, refs);
          break;
        case "cidr": {
          if (check.version !== "v6") {
            addPattern(res, zodPatterns.ipv4Cidr, check.message, refs);
          }
          if (check.version !== "v4") {
            addPattern(res, zodPatterns.ipv6Cidr, check.message, refs);
          }
          break;
        }
        case "emoji":
          addPattern(res, zodPatterns.emoji(), check.message, refs);
          break;
        case "ulid": {
          addPattern(res, zodPatterns.ulid, check.message, refs);
          break;
        }
        case "base64": {
          switch (refs.base64Strategy) {
            case "format:binary": {
              addFormat(res, "binary", check.message, refs);
              break;
            }
            case "contentEncoding:base64": {
              setResponseValueAndErrors(res, "contentEncoding", "base64", check.message, refs);
              break;
            }
            case "pattern:zod": {
              addPattern(res, zodPatterns.base64, check.message, refs);
              break;
            }
          }
          break;
        }
        case "nanoid": {
          addPattern(res, zodPatterns.nanoid, check.message, refs);
        }
        case "toLowerCase":
        case "toUpperCase":
        case "trim":
          break;
        default:
          /* @__PURE__ */ ((_) => {
          })(check);
      }
    }
  }
  return res;
}
function escapeLiteralCheckValue(literal, refs) {
  return refs.patternStrategy === "escape" ? escapeNonAlphaNumeric(literal) : literal;
}
var ALPHA_NUMERIC = new Set("ABCDEFGHIJKLMNOPQRSTUVXYZabcdefghijklmnopqrstuvxyz0123456789");
function escapeNonAlphaNumeric(source) {
  let result2 = "";
  for (let i = 0; i < source.length; i++) {
    if (!ALPHA_NUMERIC.has(source[i])) {
      result2 += "\\";
    }
    result2 += source[i];
  }
  return result2;
}
function addFormat(schema, value, message2, refs) {
  if (schema.format || schema.anyOf?.some((x) => x.format)) {
    if (!schema.anyOf) {
      schema.anyOf = [];
    }
    if (schema.format) {
      schema.anyOf.push({
        format: schema.format,
        ...schema.errorMessage && refs.errorMessages && {
          errorMessage: { format: schema.errorMessage.format }
        }
      });
      delete schema.format;
      if (schema.errorMessage) {
        delete schema.errorMessage.format;
        if (Object.keys(schema.errorMessage).length === 0) {
          delete schema.errorMessage;
        }
      }
    }
    schema.anyOf.push({
      format: value,
      ...message2 && refs.errorMessages && { errorMessage: { format: message2 } }
    });
  } else {
    setResponseValueAndErrors(schema, "format", value, message2, refs);
  }
}
function addPattern(schema, regex, message2, refs) {
  if (schema.pattern || schema.allOf?.some((x) => x.pattern)) {
    if (!schema.allOf) {
      schema.allOf = [];
    }
    if (schema.pattern) {
      schema.allOf.push({
        pattern: schema.pattern,
        ...schema.errorMessage && refs.errorMessages && {
          errorMessage: { pattern: schema.errorMessage.pattern }
        }
      });
      delete schema.pattern;
      if (schema.errorMessage) {
        delete schema.errorMessage.pattern;
        if (Object.keys(schema.errorMessage).length === 0) {
          delete schema.errorMessage;
        }
      }
    }
    schema.allOf.push({
      pattern: stringifyRegExpWithFlags(regex, refs),
      ...message2 && refs.errorMessages && { errorMessage: { pattern: message2 } }
    });
  } else {
    setResponseValueAndErrors(schema, "pattern", stringifyRegExpWithFlags(regex, refs), message2, refs);
  }
}
function stringifyRegExpWithFlags(regex, refs) {
  if (!refs.applyRegexFlags || !regex.flags) {
    return regex.source;
  }
  const flags = {
    i: regex.flags.includes("i"),
    m: regex.flags.includes("m"),
    s: regex.flags.includes("s")
    // `.` matches newlines
  };
  const source = flags.i ? regex.source.toLowerCase() : regex.source;
  let pattern = "";
  let isEscaped = false;
  let inCharGroup = false;
  let inCharRange = false;
  for (let i = 0; i < source.length; i++) {
    if (isEscaped) {
      pattern += source[i];
      isEscaped = false;
      continue;
    }
    if (flags.i) {
      if (inCharGroup) {
        if (source[i].match(/[a-z]/)) {
          if (inCharRange) {
            pattern += source[i];
            pattern += `${source[i - 2]}-${source[i]}`.toUpperCase();
            inCharRange = false;
          } else if (source[i + 1] === "-" && source[i + 2]?.match(/[a-z]/)) {
            pattern += source[i];
            inCharRange = true;
          } else {
            pattern += `${source[i]}${source[i].toUpperCase()}`;
          }
          continue;
        }
      } else if (source[i].match(/[a-z]/)) {
        pattern += `[${source[i]}${source[i].toUpperCase()}]`;
        continue;
      }
    }
    if (flags.m) {
      if (source[i] === "^") {
        pattern += `(^|(?<=[\r
]))`;
        continue;
      } else if (source[i] === "$") {
        pattern += `($|(?=[\r
]))`;
        continue;
      }
    }
    if (flags.s && source[i] === ".") {
      pattern += inCharGroup ? `${source[i]}\r
` : `[${source[i]}\r
]`;
      continue;
    }
    pattern += source[i];
    if (source[i] === "\\") {
      isEscaped = true;
    } else if (inCharGroup && source[i] === "]") {
      inCharGroup = false;
    } else if (!inCharGroup && source[i] === "[") {
      inCharGroup = true;
    }
  }
  try {
    new RegExp(pattern);
  } catch {
    console.warn(`Could not convert regex pattern at ${refs.currentPath.join("/")} to a flag-independent form! Falling back to the flag-ignorant source`);
    return regex.source;
  }
  return pattern;
}

// node_modules/zod-to-json-schema/dist/esm/parsers/record.js
function parseRecordDef(def, refs) {
  if (refs.target === "openAi") {
    console.warn("Warning: OpenAI may not support records in schemas! Try an array of key-value pairs instead.");
  }
  if (refs.target === "openApi3" && def.keyType?._def.typeName === ZodFirstPartyTypeKind.ZodEnum) {
    return {
      type: "object",
      required: def.keyType._def.values,
      properties: def.keyType._def.values.reduce((acc, key) => ({
        ...acc,
        [key]: parseDef(def.valueType._def, {
          ...refs,
          currentPath: [...refs.currentPath, "properties", key]
        }) ?? parseAnyDef(refs)
      }), {}),
      additionalProperties: refs.rejectedAdditionalProperties
    };
  }
  const schema = {
    type: "object",
    additionalProperties: parseDef(def.valueType._def, {
      ...refs,
      currentPath: [...refs.currentPath, "additionalProperties"]
    }) ?? refs.allowedAdditionalProperties
  };
  if (refs.target === "openApi3") {
    return schema;
  }
  if (def.keyType?._def.typeName === ZodFirstPartyTypeKind.ZodString && def.keyType._def.checks?.length) {
    const { type, ...keyType } = parseStringDef(def.keyType._def, refs);
    return {
      ...schema,
      propertyNames: keyType
    };
  } else if (def.keyType?._def.typeName === ZodFirstPartyTypeKind.ZodEnum) {
    return {
      ...schema,
      propertyNames: {
        enum: def.keyType._def.values
      }
    };
  } else if (def.keyType?._def.typeName === ZodFirstPartyTypeKind.ZodBranded && def.keyType._def.type._def.typeName === ZodFirstPartyTypeKind.ZodString && def.keyType._def.type._def.checks?.length) {
    const { type, ...keyType } = parseBrandedDef(def.keyType._def, refs);
    return {
      ...schema,
      propertyNames: keyType
    };
  }
  return schema;
}

// node_modules/zod-to-json-schema/dist/esm/parsers/map.js
function parseMapDef(def, refs) {
  if (refs.mapStrategy === "record") {
    return parseRecordDef(def, refs);
  }
  const keys = parseDef(def.keyType._def, {
    ...refs,
    currentPath: [...refs.currentPath, "items", "items", "0"]
  }) || parseAnyDef(refs);
  const values = parseDef(def.valueType._def, {
    ...refs,
    currentPath: [...refs.currentPath, "items", "items", "1"]
  }) || parseAnyDef(refs);
  return {
    type: "array",
    maxItems: 125,
    items: {
      type: "array",
      items: [keys, values],
      minItems: 2,
      maxItems: 2
    }
  };
}

// node_modules/zod-to-json-schema/dist/esm/parsers/nativeEnum.js
function parseNativeEnumDef(def) {
  const object = def.values;
  const actualKeys = Object.keys(def.values).filter((key) => {
    return typeof object[object[key]] !== "number";
  });
  const actualValues = actualKeys.map((key) => object[key]);
  const parsedTypes = Array.from(new Set(actualValues.map((values) => typeof values)));
  return {
    type: parsedTypes.length === 1 ? parsedTypes[0] === "string" ? "string" : "number" : ["string", "number"],
    enum: actualValues
  };
}

// node_modules/zod-to-json-schema/dist/esm/parsers/never.js
function parseNeverDef(refs) {
  return refs.target === "openAi" ? void 0 : {
    not: parseAnyDef({
      ...refs,
      currentPath: [...refs.currentPath, "not"]
    })
  };
}

// node_modules/zod-to-json-schema/dist/esm/parsers/null.js
function parseNullDef(refs) {
  return refs.target === "openApi3" ? {
    enum: ["null"],
    nullable: true
  } : {
    type: "null"
  };
}

// node_modules/zod-to-json-schema/dist/esm/parsers/union.js
var primitiveMappings = {
  ZodString: "string",
  ZodNumber: "number",
  ZodBigInt: "integer",
  ZodBoolean: "boolean",
  ZodNull: "null"
};
function parseUnionDef(def, refs) {
  if (refs.target === "openApi3")
    return asAnyOf(def, refs);
  const options = def.options instanceof Map ? Array.from(def.options.values()) : def.options;
  if (options.every((x) => x._def.typeName in primitiveMappings && (!x._def.checks || !x._def.checks.length))) {
    const types = options.reduce((types2, x) => {
      const type = primitiveMappings[x._def.typeName];
      return type && !types2.includes(type) ? [...types2, type] : types2;
    }, []);
    return {
      type: types.length > 1 ? types : types[0]
    };
  } else if (options.every((x) => x._def.typeName === "ZodLiteral" && !x.description)) {
    const types = options.reduce((acc, x) => {
      const type = typeof x._def.value;
      switch (type) {
        case "string":
        case "number":
        case "boolean":
          return [...acc, type];
        case "bigint":
          return [...acc, "integer"];
        case "object":
          if (x._def.value === null)
            return [...acc, "null"];
        case "symbol":
        case "undefined":
        case "function":
        default:
          return acc;
      }
    }, []);
    if (types.length === options.length) {
      const uniqueTypes = types.filter((x, i, a) => a.indexOf(x) === i);
      return {
        type: uniqueTypes.length > 1 ? uniqueTypes : uniqueTypes[0],
        enum: options.reduce((acc, x) => {
          return acc.includes(x._def.value) ? acc : [...acc, x._def.value];
        }, [])
      };
    }
  } else if (options.every((x) => x._def.typeName === "ZodEnum")) {
    return {
      type: "string",
      enum: options.reduce((acc, x) => [
        ...acc,
        ...x._def.values.filter((x2) => !acc.includes(x2))
      ], [])
    };
  }
  return asAnyOf(def, refs);
}
var asAnyOf = (def, refs) => {
  const anyOf = (def.options instanceof Map ? Array.from(def.options.values()) : def.options).map((x, i) => parseDef(x._def, {
    ...refs,
    currentPath: [...refs.currentPath, "anyOf", `${i}`]
  })).filter((x) => !!x && (!refs.strictUnions || typeof x === "object" && Object.keys(x).length > 0));
  return anyOf.length ? { anyOf } : void 0;
};

// node_modules/zod-to-json-schema/dist/esm/parsers/nullable.js
function parseNullableDef(def, refs) {
  if (["ZodString", "ZodNumber", "ZodBigInt", "ZodBoolean", "ZodNull"].includes(def.innerType._def.typeName) && (!def.innerType._def.checks || !def.innerType._def.checks.length)) {
    if (refs.target === "openApi3") {
      return {
        type: primitiveMappings[def.innerType._def.typeName],
        nullable: true
      };
    }
    return {
      type: [
        primitiveMappings[def.innerType._def.typeName],
        "null"
      ]
    };
  }
  if (refs.target === "openApi3") {
    const base2 = parseDef(def.innerType._def, {
      ...refs,
      currentPath: [...refs.currentPath]
    });
    if (base2 && "$ref" in base2)
      return { allOf: [base2], nullable: true };
    return base2 && { ...base2, nullable: true };
  }
  const base = parseDef(def.innerType._def, {
    ...refs,
    currentPath: [...refs.currentPath, "anyOf", "0"]
  });
  return base && { anyOf: [base, { type: "null" }] };
}

// node_modules/zod-to-json-schema/dist/esm/parsers/number.js
function parseNumberDef(def, refs) {
  const res = {
    type: "number"
  };
  if (!def.checks)
    return res;
  for (const check of def.checks) {
    switch (check.kind) {
      case "int":
        res.type = "integer";
        addErrorMessage(res, "type", check.message, refs);
        break;
      case "min":
        if (refs.target === "jsonSchema7") {
          if (check.inclusive) {
            setResponseValueAndErrors(res, "minimum", check.value, check.message, refs);
          } else {
            setResponseValueAndErrors(res, "exclusiveMinimum", check.value, check.message, refs);
          }
        } else {
          if (!check.inclusive) {
            res.exclusiveMinimum = true;
          }
          setResponseValueAndErrors(res, "minimum", check.value, check.message, refs);
        }
        break;
      case "max":
        if (refs.target === "jsonSchema7") {
          if (check.inclusive) {
            setResponseValueAndErrors(res, "maximum", check.value, check.message, refs);
          } else {
            setResponseValueAndErrors(res, "exclusiveMaximum", check.value, check.message, refs);
          }
        } else {
          if (!check.inclusive) {
            res.exclusiveMaximum = true;
          }
          setResponseValueAndErrors(res, "maximum", check.value, check.message, refs);
        }
        break;
      case "multipleOf":
        setResponseValueAndErrors(res, "multipleOf", check.value, check.message, refs);
        break;
    }
  }
  return res;
}

// node_modules/zod-to-json-schema/dist/esm/parsers/object.js
function parseObjectDef(def, refs) {
  const forceOptionalIntoNullable = refs.target === "openAi";
  const result2 = {
    type: "object",
    properties: {}
  };
  const required = [];
  const shape = def.shape();
  for (const propName in shape) {
    let propDef = shape[propName];
    if (propDef === void 0 || propDef._def === void 0) {
      continue;
    }
    let propOptional = safeIsOptional(propDef);
    if (propOptional && forceOptionalIntoNullable) {
      if (propDef._def.typeName === "ZodOptional") {
        propDef = propDef._def.innerType;
      }
      if (!propDef.isNullable()) {
        propDef = propDef.nullable();
      }
      propOptional = false;
    }
    const parsedDef = parseDef(propDef._def, {
      ...refs,
      currentPath: [...refs.currentPath, "properties", propName],
      propertyPath: [...refs.currentPath, "properties", propName]
    });
    if (parsedDef === void 0) {
      continue;
    }
    result2.properties[propName] = parsedDef;
    if (!propOptional) {
      required.push(propName);
    }
  }
  if (required.length) {
    result2.required = required;
  }
  const additionalProperties = decideAdditionalProperties(def, refs);
  if (additionalProperties !== void 0) {
    result2.additionalProperties = additionalProperties;
  }
  return result2;
}
function decideAdditionalProperties(def, refs) {
  if (def.catchall._def.typeName !== "ZodNever") {
    return parseDef(def.catchall._def, {
      ...refs,
      currentPath: [...refs.currentPath, "additionalProperties"]
    });
  }
  switch (def.unknownKeys) {
    case "passthrough":
      return refs.allowedAdditionalProperties;
    case "strict":
      return refs.rejectedAdditionalProperties;
    case "strip":
      return refs.removeAdditionalStrategy === "strict" ? refs.allowedAdditionalProperties : refs.rejectedAdditionalProperties;
  }
}
function safeIsOptional(schema) {
  try {
    return schema.isOptional();
  } catch {
    return true;
  }
}

// node_modules/zod-to-json-schema/dist/esm/parsers/optional.js
var parseOptionalDef = (def, refs) => {
  if (refs.currentPath.toString() === refs.propertyPath?.toString()) {
    return parseDef(def.innerType._def, refs);
  }
  const innerSchema = parseDef(def.innerType._def, {
    ...refs,
    currentPath: [...refs.currentPath, "anyOf", "1"]
  });
  return innerSchema ? {
    anyOf: [
      {
        not: parseAnyDef(refs)
      },
      innerSchema
    ]
  } : parseAnyDef(refs);
};

// node_modules/zod-to-json-schema/dist/esm/parsers/pipeline.js
var parsePipelineDef = (def, refs) => {
  if (refs.pipeStrategy === "input") {
    return parseDef(def.in._def, refs);
  } else if (refs.pipeStrategy === "output") {
    return parseDef(def.out._def, refs);
  }
  const a = parseDef(def.in._def, {
    ...refs,
    currentPath: [...refs.currentPath, "allOf", "0"]
  });
  const b = parseDef(def.out._def, {
    ...refs,
    currentPath: [...refs.currentPath, "allOf", a ? "1" : "0"]
  });
  return {
    allOf: [a, b].filter((x) => x !== void 0)
  };
};

// node_modules/zod-to-json-schema/dist/esm/parsers/promise.js
function parsePromiseDef(def, refs) {
  return parseDef(def.type._def, refs);
}

// node_modules/zod-to-json-schema/dist/esm/parsers/set.js
function parseSetDef(def, refs) {
  const items = parseDef(def.valueType._def, {
    ...refs,
    currentPath: [...refs.currentPath, "items"]
  });
  const schema = {
    type: "array",
    uniqueItems: true,
    items
  };
  if (def.minSize) {
    setResponseValueAndErrors(schema, "minItems", def.minSize.value, def.minSize.message, refs);
  }
  if (def.maxSize) {
    setResponseValueAndErrors(schema, "maxItems", def.maxSize.value, def.maxSize.message, refs);
  }
  return schema;
}

// node_modules/zod-to-json-schema/dist/esm/parsers/tuple.js
function parseTupleDef(def, refs) {
  if (def.rest) {
    return {
      type: "array",
      minItems: def.items.length,
      items: def.items.map((x, i) => parseDef(x._def, {
        ...refs,
        currentPath: [...refs.currentPath, "items", `${i}`]
      })).reduce((acc, x) => x === void 0 ? acc : [...acc, x], []),
      additionalItems: parseDef(def.rest._def, {
        ...refs,
        currentPath: [...refs.currentPath, "additionalItems"]
      })
    };
  } else {
    return {
      type: "array",
      minItems: def.items.length,
      maxItems: def.items.length,
      items: def.items.map((x, i) => parseDef(x._def, {
        ...refs,
        currentPath: [...refs.currentPath, "items", `${i}`]
      })).reduce((acc, x) => x === void 0 ? acc : [...acc, x], [])
    };
  }
}

// node_modules/zod-to-json-schema/dist/esm/parsers/undefined.js
function parseUndefinedDef(refs) {
  return {
    not: parseAnyDef(refs)
  };
}

// node_modules/zod-to-json-schema/dist/esm/parsers/unknown.js
function parseUnknownDef(refs) {
  return parseAnyDef(refs);
}

// node_modules/zod-to-json-schema/dist/esm/parsers/readonly.js
var parseReadonlyDef = (def, refs) => {
  return parseDef(def.innerType._def, refs);
};

// node_modules/zod-to-json-schema/dist/esm/selectParser.js
var selectParser = (def, typeName, refs) => {
  switch (typeName) {
    case ZodFirstPartyTypeKind.ZodString:
      return parseStringDef(def, refs);
    case ZodFirstPartyTypeKind.ZodNumber:
      return parseNumberDef(def, refs);
    case ZodFirstPartyTypeKind.ZodObject:
      return parseObjectDef(def, refs);
    case ZodFirstPartyTypeKind.ZodBigInt:
      return parseBigintDef(def, refs);
    case ZodFirstPartyTypeKind.ZodBoolean:
      return parseBooleanDef();
    case ZodFirstPartyTypeKind.ZodDate:
      return parseDateDef(def, refs);
    case ZodFirstPartyTypeKind.ZodUndefined:
      return parseUndefinedDef(refs);
    case ZodFirstPartyTypeKind.ZodNull:
      return parseNullDef(refs);
    case ZodFirstPartyTypeKind.ZodArray:
      return parseArrayDef(def, refs);
    case ZodFirstPartyTypeKind.ZodUnion:
    case ZodFirstPartyTypeKind.ZodDiscriminatedUnion:
      return parseUnionDef(def, refs);
    case ZodFirstPartyTypeKind.ZodIntersection:
      return parseIntersectionDef(def, refs);
    case ZodFirstPartyTypeKind.ZodTuple:
      return parseTupleDef(def, refs);
    case ZodFirstPartyTypeKind.ZodRecord:
      return parseRecordDef(def, refs);
    case ZodFirstPartyTypeKind.ZodLiteral:
      return parseLiteralDef(def, refs);
    case ZodFirstPartyTypeKind.ZodEnum:
      return parseEnumDef(def);
    case ZodFirstPartyTypeKind.ZodNativeEnum:
      return parseNativeEnumDef(def);
    case ZodFirstPartyTypeKind.ZodNullable:
      return parseNullableDef(def, refs);
    case ZodFirstPartyTypeKind.ZodOptional:
      return parseOptionalDef(def, refs);
    case ZodFirstPartyTypeKind.ZodMap:
      return parseMapDef(def, refs);
    case ZodFirstPartyTypeKind.ZodSet:
      return parseSetDef(def, refs);
    case ZodFirstPartyTypeKind.ZodLazy:
      return () => def.getter()._def;
    case ZodFirstPartyTypeKind.ZodPromise:
      return parsePromiseDef(def, refs);
    case ZodFirstPartyTypeKind.ZodNaN:
    case ZodFirstPartyTypeKind.ZodNever:
      return parseNeverDef(refs);
    case ZodFirstPartyTypeKind.ZodEffects:
      return parseEffectsDef(def, refs);
    case ZodFirstPartyTypeKind.ZodAny:
      return parseAnyDef(refs);
    case ZodFirstPartyTypeKind.ZodUnknown:
      return parseUnknownDef(refs);
    case ZodFirstPartyTypeKind.ZodDefault:
      return parseDefaultDef(def, refs);
    case ZodFirstPartyTypeKind.ZodBranded:
      return parseBrandedDef(def, refs);
    case ZodFirstPartyTypeKind.ZodReadonly:
      return parseReadonlyDef(def, refs);
    case ZodFirstPartyTypeKind.ZodCatch:
      return parseCatchDef(def, refs);
    case ZodFirstPartyTypeKind.ZodPipeline:
      return parsePipelineDef(def, refs);
    case ZodFirstPartyTypeKind.ZodFunction:
    case ZodFirstPartyTypeKind.ZodVoid:
    case ZodFirstPartyTypeKind.ZodSymbol:
      return void 0;
    default:
      return /* @__PURE__ */ ((_) => void 0)(typeName);
  }
};

// node_modules/zod-to-json-schema/dist/esm/parseDef.js
function parseDef(def, refs, forceResolution = false) {
  const seenItem = refs.seen.get(def);
  if (refs.override) {
    const overrideResult = refs.override?.(def, refs, seenItem, forceResolution);
    if (overrideResult !== ignoreOverride) {
      return overrideResult;
    }
  }
  if (seenItem && !forceResolution) {
    const seenSchema = get$ref(seenItem, refs);
    if (seenSchema !== void 0) {
      return seenSchema;
    }
  }
  const newItem = { def, path: refs.currentPath, jsonSchema: void 0 };
  refs.seen.set(def, newItem);
  const jsonSchemaOrGetter = selectParser(def, def.typeName, refs);
  const jsonSchema = typeof jsonSchemaOrGetter === "function" ? parseDef(jsonSchemaOrGetter(), refs) : jsonSchemaOrGetter;
  if (jsonSchema) {
    addMeta(def, refs, jsonSchema);
  }
  if (refs.postProcess) {
    const postProcessResult = refs.postProcess(jsonSchema, def, refs);
    newItem.jsonSchema = jsonSchema;
    return postProcessResult;
  }
  newItem.jsonSchema = jsonSchema;
  return jsonSchema;
}
var get$ref = (item, refs) => {
  switch (refs.$refStrategy) {
    case "root":
      return { $ref: item.path.join("/") };
    case "relative":
      return { $ref: getRelativePath(refs.currentPath, item.path) };
    case "none":
    case "seen": {
      if (item.path.length < refs.currentPath.length && item.path.every((value, index) => refs.currentPath[index] === value)) {
        console.warn(`Recursive reference detected at ${refs.currentPath.join("/")}! Defaulting to any`);
        return parseAnyDef(refs);
      }
      return refs.$refStrategy === "seen" ? parseAnyDef(refs) : void 0;
    }
  }
};
var addMeta = (def, refs, jsonSchema) => {
  if (def.description) {
    jsonSchema.description = def.description;
    if (refs.markdownDescription) {
      jsonSchema.markdownDescription = def.description;
    }
  }
  return jsonSchema;
};

// node_modules/zod-to-json-schema/dist/esm/zodToJsonSchema.js
var zodToJsonSchema = (schema, options) => {
  const refs = getRefs(options);
  let definitions = typeof options === "object" && options.definitions ? Object.entries(options.definitions).reduce((acc, [name2, schema2]) => ({
    ...acc,
    [name2]: parseDef(schema2._def, {
      ...refs,
      currentPath: [...refs.basePath, refs.definitionPath, name2]
    }, true) ?? parseAnyDef(refs)
  }), {}) : void 0;
  const name = typeof options === "string" ? options : options?.nameStrategy === "title" ? void 0 : options?.name;
  const main = parseDef(schema._def, name === void 0 ? refs : {
    ...refs,
    currentPath: [...refs.basePath, refs.definitionPath, name]
  }, false) ?? parseAnyDef(refs);
  const title = typeof options === "object" && options.name !== void 0 && options.nameStrategy === "title" ? options.name : void 0;
  if (title !== void 0) {
    main.title = title;
  }
  if (refs.flags.hasReferencedOpenAiAnyType) {
    if (!definitions) {
      definitions = {};
    }
    if (!definitions[refs.openAiAnyTypeName]) {
      definitions[refs.openAiAnyTypeName] = {
        // Skipping "object" as no properties can be defined and additionalProperties must be "false"
        type: ["string", "number", "integer", "boolean", "array", "null"],
        items: {
          $ref: refs.$refStrategy === "relative" ? "1" : [
            ...refs.basePath,
            refs.definitionPath,
            refs.openAiAnyTypeName
          ].join("/")
        }
      };
    }
  }
  const combined = name === void 0 ? definitions ? {
    ...main,
    [refs.definitionPath]: definitions
  } : main : {
    $ref: [
      ...refs.$refStrategy === "relative" ? [] : refs.basePath,
      refs.definitionPath,
      name
    ].join("/"),
    [refs.definitionPath]: {
      ...definitions,
      [name]: main
    }
  };
  if (refs.target === "jsonSchema7") {
    combined.$schema = "http://json-schema.org/draft-07/schema#";
  } else if (refs.target === "jsonSchema2019-09" || refs.target === "openAi") {
    combined.$schema = "https://json-schema.org/draft/2019-09/schema#";
  }
  if (refs.target === "openAi" && ("anyOf" in combined || "oneOf" in combined || "allOf" in combined || "type" in combined && Array.isArray(combined.type))) {
    console.warn("Warning: OpenAI may not support schemas with unions as roots! Try wrapping it in an object property.");
  }
  return combined;
};

// src/core/domain/json-schema.ts
function toJsonSchema(schema) {
  return zodToJsonSchema(schema, {
    $refStrategy: "none",
    removeAdditionalStrategy: "strict",
    allowedAdditionalProperties: void 0
  });
}

// src/core/model/submission.ts
function problemsOf(error, prefix = []) {
  return error.issues.map((issue) => `${[...prefix, ...issue.path].join(".") || "input"}: ${issue.message}`);
}
function submissionOf(name, description2, input) {
  return {
    name,
    description: description2,
    input,
    read(given) {
      const parsed = input.safeParse(decoded(given));
      return parsed.success ? { value: parsed.data, problems: [] } : { problems: problemsOf(parsed.error) };
    }
  };
}
function specOf({
  name,
  description: description2,
  input
}) {
  const inputSchema3 = toJsonSchema(input);
  delete inputSchema3.$schema;
  return { name, description: description2, inputSchema: inputSchema3 };
}

// src/core/steps/brief/overview.ts
var MAX_BODY_CHARS = 4e3;
var MAX_OTHER_FILES = 40;
var MAX_KNOWN_FINDINGS = 30;
var MAX_DISMISSALS = 8;
var MAX_NOTE_CHARS = 300;
function section(heading2, body) {
  const text2 = typeof body === "string" ? body : body.join("\n");
  return text2 === "" ? "" : `# ${heading2}
${text2}`;
}
async function description({ subject }, { pr, redactor }) {
  const body = await redactor.redact(withoutHiddenText(pr.change.body));
  return section(
    "The author's description",
    [clip(subject.title, MAX_NOTE_CHARS), clip(body, MAX_BODY_CHARS)].join("\n\n").trim()
  );
}
function otherFiles({ selection }, files) {
  const own = new Set(files.map((file) => file.path));
  const others = selection.entries.filter((entry) => !own.has(entry.path));
  const paths = (entries) => collapsePaths(
    entries.map((entry) => showPath(entry.path)),
    MAX_OTHER_FILES
  );
  const present = others.filter((entry) => entry.status !== "deleted");
  const withheld = present.filter((entry) => entry.outcome !== "reviewed");
  const withReason = ({ path, previousPath, reason }) => `${previousPath === void 0 ? "" : `${showPath(previousPath)} -> `}${showPath(path)} (${reason ?? ""})`;
  return [
    section("Also changed, and reviewed separately", paths(present.filter((entry) => entry.outcome === "reviewed"))),
    section(
      "Also changed, and withheld from this review",
      withheld.length <= MAX_OTHER_FILES ? withheld.map(withReason) : paths(withheld)
    ),
    section("Deleted", paths(others.filter((entry) => entry.status === "deleted")))
  ];
}
function headlineOf({ file, line, title }) {
  return `${showPath(file)}:${line}: ${title}`;
}
function mayBeSent({ reader }, finding) {
  return !isSecret(finding) && !finding.preExisting && reader.withheld(finding.file) === void 0;
}
function mostImportant({ plan, repository }, results, limit) {
  return results.flatMap((result2) => result2.findings).filter((finding) => mayBeSent(repository, finding) && isConfident(finding, plan.options.min_confidence)).sort(byImportance).slice(0, limit);
}
function alreadySaid(plan, files, ruleFindings) {
  const own = new Set(files.map((file) => file.path));
  const known2 = standingAmong([...ruleFindings, ...plan.earlier], plan.options.min_confidence).filter(({ file }) => own.has(file)).slice(0, MAX_KNOWN_FINDINGS).map(headlineOf);
  const dismissed = (plan.request.dismissals ?? []).filter(({ file }) => own.has(file)).slice(0, MAX_DISMISSALS).map(
    ({ file, title, reason }) => clip(`${showPath(file)}: "${title}": ${withoutHiddenText(reason)}`.replace(/\s+/g, " "), MAX_NOTE_CHARS)
  );
  return [section("Already reported", known2), section("Dismissed by the team on earlier changes", dismissed)];
}

// src/core/steps/brief/file-listing.ts
var WHOLE_FILE_CHARS = 3e3;
var WIDENINGS = [25, 16, 10, 6];
var AFFORDED = { chars: 6e3, shareOfListing: 0.5 };
var PLAIN_WIDENING = 6;
var MAX_CONTEXT_LINE_CHARS = 400;
function surroundings(part, head, declarations, widening) {
  if ((head.text?.length ?? Infinity) <= WHOLE_FILE_CHARS) return new Set(head.lines.map((_, index) => index + 1));
  const shown = /* @__PURE__ */ new Set();
  for (const { newLine } of changedLines(part.hunks)) {
    const around = enclosing(declarations, newLine);
    const plain = around || declarations.length === 0 ? Math.min(PLAIN_WIDENING, widening) : 0;
    const reach = isTestPath(part.path) ? 0 : around && around.kind !== "type" ? widening : plain;
    const from = Math.max(newLine - reach, around?.line ?? 1);
    const to = Math.min(newLine + reach, around?.endLine ?? Infinity);
    for (let line = from; line <= to; line++) shown.add(line);
    if (around) shown.add(around.line);
  }
  return shown;
}
function headingOf(part, whole) {
  const facts = [
    part.previousPath === void 0 ? part.status : `${part.status} from ${showPath(part.previousPath)}`,
    part.modes && `mode ${part.modes.from} to ${part.modes.to}`,
    part.additions + part.deletions < whole.additions + whole.deletions && "one part: its other changes are reviewed separately"
  ];
  return `## ${showPath(part.path)} (${facts.filter(Boolean).join("; ")})`;
}
var addedIn = oncePerKey(
  (file) => new Set(addedLines(file.hunks).map((line) => line.newLine)),
  /* @__PURE__ */ new WeakMap()
);
async function listingOf(repository, part, lean) {
  const whole = repository.documents.changed.get(part.path) ?? part;
  const head = await repository.documents.open(part.path, "head");
  const base = part.deletions > 0 ? await repository.documents.open(part.path, "base") : void 0;
  const own = part.hunks.flatMap((hunk) => hunk.lines);
  const added = addedIn(part);
  const removedBefore = groupBy(own, ({ kind, newLine }) => kind === "removed" ? [newLine] : []);
  const declarations = lean ? [] : await repository.outline(part);
  const ownLines = new Set(own.flatMap((line) => line.kind === "removed" ? [] : line.newLine));
  const isContext = (line) => !ownLines.has(line) && !addedIn(whole).has(line);
  let last;
  return (widening) => {
    const context = widening === void 0 ? [] : [...surroundings(part, head, declarations, widening)].filter(isContext);
    if (last?.context !== context.join()) {
      const shown = /* @__PURE__ */ new Set([...ownLines, ...context]);
      const rows = rowsOf({ head, base, added, removedBefore }, shown);
      last = { context: context.join(), text: [headingOf(part, whole), ...rows].join("\n") };
    }
    return last.text;
  };
}
function rowsOf({ head, base, added, removedBefore }, shown) {
  const rows = [];
  let next = 1;
  for (const number3 of [.../* @__PURE__ */ new Set([...shown, ...removedBefore.keys()])].sort((a, b) => a - b)) {
    const text2 = shown.has(number3) ? head.lines[number3 - 1] : void 0;
    const removed = removedBefore.get(number3) ?? [];
    if (text2 === void 0 && removed.length === 0) continue;
    if (number3 > next) rows.push("\u2026");
    for (const { oldLine } of removed) rows.push(numbered(oldLine, base?.lines[oldLine - 1] ?? "", "-"));
    if (text2 !== void 0)
      rows.push(added.has(number3) ? numbered(number3, text2, "+") : numbered(number3, clip(text2, MAX_CONTEXT_LINE_CHARS)));
    next = text2 === void 0 ? number3 : number3 + 1;
  }
  if (next <= head.lines.length) rows.push("\u2026");
  return rows;
}
async function listFiles(repository, files, lean) {
  const listings = await Promise.all(files.map((file) => listingOf(repository, file, lean)));
  const listAll = (widening) => listings.map((list2) => list2(widening)).join("\n\n");
  if (lean) return listAll();
  let listing = listAll(0);
  const most = listing.length + Math.max(AFFORDED.chars, listing.length * AFFORDED.shareOfListing);
  for (const widening of WIDENINGS) {
    listing = listAll(widening);
    if (listing.length <= most) break;
  }
  return listing;
}
async function listChanges({ documents }, part) {
  const [head, base] = [await documents.open(part.path, "head"), await documents.open(part.path, "base")];
  const rows = changedLines(part.hunks).map(
    ({ kind, oldLine, newLine }) => kind === "added" ? numbered(newLine, head.lines[newLine - 1] ?? "", "+") : numbered(oldLine, base.lines[oldLine - 1] ?? "", "-")
  );
  return [headingOf(part, documents.changed.get(part.path) ?? part), ...rows].join("\n");
}

// src/core/steps/brief/related-files.ts
var MAX_CHARS = 3e4;
var LEAD_LINES = 5;
var PLAIN_LINES = 50;
var GAP = "\u2026";
var MARK_CHARS = 2;
var SLACK_CHARS = 8;
function mappedPlaces(codeMap, path) {
  const entry = codeMap.split(/\n(?! )/).find((text2) => text2.startsWith(`${path}
`) || text2.startsWith(`${path} (`));
  return [...(entry ?? "").matchAll(/^ +(\d+) /gm)].map(([, line]) => ({ from: Number(line) }));
}
async function wantedFiles(repository, limit, briefing, named2) {
  const wanted = /* @__PURE__ */ new Map();
  for (const name of named2) {
    const [, typed = name, from, to] = /^(.+?):(\d+)(?:-(\d+))?$/.exec(name.trim()) ?? [];
    const path = tidyPath(typed);
    if (!wanted.has(path) && wanted.size === limit) continue;
    const content = await repository.reader.head.read(path);
    if (content.kind !== "text") continue;
    const own = briefing.files.find((file2) => file2.path === path);
    if (own && (content.text.length <= WHOLE_FILE_CHARS || own.additions === splitLines(content.text).length)) continue;
    const file = wanted.get(path) ?? { path, text: content.text, whole: false, places: [] };
    if (from === void 0) file.whole = true;
    else file.places.push({ from: Number(from), to: to === void 0 ? void 0 : Number(to) });
    wanted.set(path, file);
  }
  return [...wanted.values()];
}
function rangeOf({ from, to }, declarations) {
  if (to !== void 0) return { from, to };
  const around = enclosing(declarations, from);
  if (around && around.kind !== "type") return { from: around.line - LEAD_LINES, to: around.endLine };
  return { from: from - LEAD_LINES, to: from + PLAIN_LINES };
}
function divide(total2, needs) {
  const shares = needs.map(() => 0);
  let left = total2;
  for (const [done, [index, need]] of [...needs.entries()].sort((a, b) => a[1] - b[1]).entries()) {
    left -= shares[index] = Math.min(need, left / (needs.length - done));
  }
  return shares;
}
function joinRanges(ranges, lineCount) {
  const joined2 = [];
  for (const range of ranges.toSorted((a, b) => a.from - b.from)) {
    const [from, to] = [Math.max(range.from, 1), Math.min(range.to, lineCount)];
    const last = joined2.at(-1);
    if (last && from <= last.to + 1) last.to = Math.max(last.to, to);
    else if (from <= to) joined2.push({ from, to });
  }
  return joined2;
}
function listRanges(path, lines, ranges, share, lookUps) {
  const heading2 = `## ${showPath(path)}`;
  const cut = (from, to) => `${GAP} lines ${from}-${to} did not fit${lookUps ? `: read_file gives them, with startLine ${from}` : ""}`;
  const needs = ranges.map(({ from, to }) => excerpt(lines, from, to, Infinity).text.length + 1 + MARK_CHARS);
  const shares = divide(share - heading2.length - MARK_CHARS, needs);
  const rows = [heading2];
  for (const [index, { from, to }] of ranges.entries()) {
    const [room = 0, need = 0] = [shares[index], needs[index]];
    const { text: text2, last } = excerpt(lines, from, to, room < need ? room - MARK_CHARS - cut(to, to).length : Infinity);
    if (from > 1 && rows.at(-1)?.startsWith(GAP) === false) rows.push(GAP);
    rows.push(...text2 ? [text2] : [], ...last < to ? [cut(last + 1, to)] : []);
  }
  if (ranges.at(-1)?.to !== lines.length && rows.at(-1)?.startsWith(GAP) === false) rows.push(GAP);
  return rows.join("\n");
}
async function show(repository, briefing, { path, text: text2, whole, places }, share) {
  const lines = splitLines(text2);
  const list2 = (ranges, room) => listRanges(path, lines, joinRanges(ranges, lines.length), room, briefing.lookUps.length > 0);
  const everything = [{ from: 1, to: lines.length }];
  const chosen = [...places, ...mappedPlaces(briefing.codeMap, path)];
  if (chosen.length === 0 || whole && list2(everything, Infinity).length + SLACK_CHARS <= share)
    return list2(everything, share);
  const declarations = await repository.outliner.outline(path, text2);
  return list2(
    chosen.map((place) => rangeOf(place, declarations)),
    share
  );
}
async function readRelated(repository, limit, briefing, named2) {
  const wanted = await wantedFiles(repository, limit, briefing, named2);
  const needs = await Promise.all(
    wanted.map(async (file) => (await show(repository, briefing, file, Infinity)).length)
  );
  const shares = divide(
    MAX_CHARS,
    needs.map((need) => need + SLACK_CHARS)
  );
  const listings = await Promise.all(wanted.map((file, index) => show(repository, briefing, file, shares[index] ?? 0)));
  return { paths: wanted.map(({ path }) => path), listings };
}

// src/core/model/tool-calls.ts
var MAX_RESULT_CHARS = 16e4;
async function runTool(tool2, input) {
  const parsed = tool2.input.safeParse(input);
  if (!parsed.success) return { text: `Invalid input. ${problemsOf(parsed.error).join("; ")}`, isError: true };
  try {
    return await tool2.run(parsed.data);
  } catch (error) {
    return { text: `The tool failed: ${messageOf(error)}`, isError: true };
  }
}
var ToolCalls = class {
  constructor(tools, maxCalls, submitName) {
    this.tools = tools;
    this.maxCalls = maxCalls;
    this.submitName = submitName;
  }
  tools;
  maxCalls;
  submitName;
  lookUps = [];
  /** False once the model has been told to submit. */
  open = true;
  calls = 0;
  chars = 0;
  async serve(calls, nearLimit) {
    const blocks = [];
    for (const call of calls) {
      const { text: text2, isError = false } = await this.answer(call);
      blocks.push({ type: "tool_result", callId: call.id, text: text2, isError });
    }
    if (!nearLimit && !this.usedUp) return blocks;
    this.open = false;
    return [
      ...blocks,
      { type: "text", text: `No more look-ups are possible. Call ${this.submitName} now, with what you know.` }
    ];
  }
  get usedUp() {
    return this.calls >= this.maxCalls || this.chars >= MAX_RESULT_CHARS;
  }
  async answer({ name, input }) {
    const { usedUp } = this;
    this.calls++;
    const tool2 = this.tools.find((candidate) => candidate.name === name);
    if (!tool2) {
      const permitted2 = [...this.tools.map((candidate) => candidate.name), this.submitName].join(", ");
      return { text: `${name} is not permitted here. You may call: ${permitted2}.`, isError: true };
    }
    if (usedUp) return { text: "Not run: the limit on look-ups is reached.", isError: true };
    const outcome = await runTool(tool2, input);
    this.chars += outcome.text.length;
    this.lookUps.push({ tool: name, input, outcome });
    return outcome;
  }
};

// src/core/model/stage.ts
async function runStage(gateway, prefix, description2) {
  const { submit } = description2;
  const toolCalls = new ToolCalls(description2.tools ?? [], description2.maxToolCalls ?? 0, submit.name);
  const { lookUps } = toolCalls;
  const closing = closingOf(prefix, submit);
  const messages = [];
  const say = async (blocks) => {
    const content = await Promise.all(
      blocks.map(async (block) => ({ ...block, text: await gateway.redactor.redact(block.text) }))
    );
    messages.push({ role: "user", content });
  };
  const call = () => ({
    ...description2,
    system: prefix.system,
    tools: prefix.tools,
    messages: withRollingBreakpoint(messages)
  });
  let kept;
  let repaired = false;
  try {
    await say(openingOf(prefix, `${description2.instruction}

${closing}`));
    for (; ; ) {
      const turn = await gateway.complete(call());
      if (turn.stop === "refused") throw refused(turn);
      const reading = readAll(submit, await gateway.redactor.redactDeep(submittedIn(turn, submit)), kept);
      kept = reading?.value ?? kept;
      if (turn.stop === "cut_off") return { kind: "failed", error: cutOff(), salvaged: kept, lookUps };
      if (reading?.value !== void 0 && reading.problems.length === 0)
        return { kind: "submitted", value: reading.value, lookUps };
      if (turn.toolCalls.length > 0 || turn.text.trim() !== "") messages.push({ role: "assistant", turn });
      if (!reading && turn.toolCalls.length > 0 && toolCalls.open) {
        await say(await toolCalls.serve(turn.toolCalls, gateway.nearLimit(call())));
        continue;
      }
      const problems = reading?.problems ?? [`the answer holds no ${submit.name} input`];
      if (repaired) throw unanswered(problems);
      repaired = true;
      await say(repairOf(turn, problems, closing));
    }
  } catch (thrown) {
    if (kept !== void 0) return { kind: "submitted", value: kept, lookUps };
    return { kind: "failed", error: toInquestError(thrown), lookUps };
  }
}
function closingOf(prefix, submit) {
  if (prefix.tools.length > 0) return `Finish by calling ${submit.name}.`;
  const schema = JSON.stringify(specOf(submit).inputSchema);
  return `You have no tools. Answer with one JSON object and nothing else, of this schema:
${schema}
That JSON is the input of ${submit.name}.`;
}
function openingOf({ material, context }, instruction) {
  return [
    { type: "text", text: material, cache: true },
    ...context.map((text2, index) => ({ type: "text", text: text2, cache: index === context.length - 1 })),
    { type: "text", text: instruction }
  ];
}
function withRollingBreakpoint(messages) {
  return messages.map((message2, index) => {
    if (index === 0 || index < messages.length - 1 || message2.role !== "user") return message2;
    const last = message2.content.length - 1;
    return { ...message2, content: message2.content.map((block, at) => ({ ...block, cache: at === last })) };
  });
}
function submittedIn({ toolCalls, text: text2, stop }, submit) {
  if (toolCalls.length > 0) return toolCalls.filter(({ name }) => name === submit.name).map(({ input }) => input);
  const keys = [...Object.keys(specOf(submit).inputSchema.properties ?? {}), ...submit.pieceKeys ?? []];
  return answersIn(text2, keys, stop === "cut_off");
}
function readAll(submit, inputs, earlier) {
  let reading;
  for (const input of inputs) {
    const { value = reading?.value, problems } = submit.read(input, reading?.value ?? earlier);
    reading = { value, problems: [...reading?.problems ?? [], ...problems] };
  }
  return reading;
}
function repairOf(turn, problems, closing) {
  const text2 = `That answer was not accepted:
${problems.map((problem) => `- ${problem}`).join("\n")}
Send the whole of it again, corrected. ${closing}`;
  if (turn.toolCalls.length === 0) return [{ type: "text", text: text2 }];
  return turn.toolCalls.map((call) => ({ type: "tool_result", callId: call.id, text: text2, isError: true }));
}
function refused({ stopDetail }) {
  const category = stopDetail ? ` (${stopDetail})` : "";
  return new InquestError(
    "MODEL_REFUSED",
    `the model declined to answer${category}.`,
    "Try another model, or read this part yourself."
  );
}
function cutOff() {
  return new InquestError(
    "MODEL_CUT_OFF",
    "the model's answer was cut off at the output limit.",
    "Raise max_output_tokens or the budget, or lower batch_tokens or effort."
  );
}
function unanswered(problems) {
  return new InquestError(
    "MODEL_NO_ANSWER",
    `the model gave no usable answer in two attempts (${problems.slice(0, 3).join("; ")}).`,
    "If the endpoint has no tool calls, set structured_output to json; otherwise try another model."
  );
}

// src/core/steps/brief/stage.ts
function withContext(briefing, ...texts) {
  const { prefix } = briefing;
  return { ...briefing, prefix: { ...prefix, context: [...prefix.context, ...texts.filter(Boolean)] } };
}
function ask({ gateway, prompts, options }, briefing, { name, prompt, submit, model, tools, outputShare }, { label, values, keep }) {
  return runStage(gateway, briefing.prefix, {
    stage: name,
    label,
    model: gateway.models[model],
    instruction: prompts.render(prompt, values),
    submit,
    maxOutputTokens: Math.ceil(options.max_output_tokens * outputShare),
    tools: tools && briefing[tools.from],
    maxToolCalls: Math.ceil(options.max_tool_calls * (tools?.share ?? 0)),
    keep
  });
}
function ownBriefing({ options, prompts }, { submit }, system, data, lookUps = []) {
  const prefix = {
    system: prompts.render(system, { language: options.language }),
    tools: options.structured_output === "json" ? [] : [submit, ...lookUps].map(specOf),
    material: untrusted(...data),
    context: []
  };
  return { files: [], prefix, lookUps };
}

// src/core/steps/brief/plan.ts
var MAX_NAMED = 40;
function plans({ max_related_files, depth }) {
  return max_related_files > 0 && depth !== "quick";
}
var planStage = {
  name: "plan",
  prompt: "plan",
  submit: submissionOf("submit_plan", "Finish a plan.", external_exports.object({ paths: external_exports.array(external_exports.string()) })),
  model: "review",
  outputShare: 1 / 4,
  forecast: { calls: (options) => Number(plans(options)), inputTokens: 200, outputTokens: 500 }
};
async function addRelatedFiles(model, repository, { label, briefing, keep, lean, mechanical }) {
  const limit = model.options.max_related_files;
  const unchanged = { briefing, paths: [], notices: [] };
  if (lean || mechanical || !plans(model.options)) return unchanged;
  const outcome = await ask(model, briefing, planStage, { label, values: { limit }, keep });
  if (outcome.kind === "failed") {
    if (["MODEL_PROMPT_TOO_LONG", "CANCELLED", "TIME_EXHAUSTED"].includes(outcome.error.code)) return unchanged;
    const message2 = `The step that picks related files failed (${outcome.error.code}), so the review went on without them.`;
    return { ...unchanged, notices: [{ code: "PLAN_FAILED", level: "info", message: message2 }] };
  }
  const { paths, listings } = await readRelated(repository, limit, briefing, outcome.value.paths.slice(0, MAX_NAMED));
  const text2 = section("Related files", listings.join("\n\n"));
  return { briefing: withContext(briefing, text2 && untrusted(text2)), paths, notices: [] };
}

// src/core/repository/look-up-tools.ts
import { basename } from "node:path/posix";
var PAGE_LINES = 500;
var PAGE_CHARS = 16e3;
var PAGE_MATCHES = 30;
var PAGE_ENTRIES = 200;
var MATCH_CHARS = 200;
var SHOWN_DEFINITION_LINES = 80;
var UNREADABLE2 = {
  missing: "there is no such file at the head of the change. Use list_files or search to find it",
  binary: "it is binary",
  too_large: "it is too large",
  link: "it is a link, and links are not followed",
  ignored: "git ignores it, or it is withheld"
};
var count = optional(external_exports.number().int());
var flag2 = optional(external_exports.boolean());
function refusal(path, why) {
  return { text: `${showPath(path)} cannot be read: ${why}.`, isError: true };
}
function found(text2, ...notes) {
  return { text: [untrusted(text2), ...notes].filter(Boolean).join("\n") };
}
function tool(definition) {
  return definition;
}
async function open(reader, typed, side) {
  const named2 = tidyPath(typed);
  const withheld = reader.withheld(named2);
  if (withheld !== void 0) return refusal(named2, withheld);
  const path = side === "base" ? reader.nameAtBase(named2) : named2;
  const content = await reader[side].read(path);
  if (content.kind === "text") return { path, lines: splitLines(content.text) };
  const isNew = side === "base" && content.kind === "missing";
  return refusal(path, isNew ? "there was no such file before the change" : UNREADABLE2[content.kind]);
}
function readFile(reader) {
  const folders = new Set(reader.installed?.folders.map((folder) => basename(folder)));
  const installed = folders.size > 0 ? ` Dependencies: ${[...folders].join("/, ")}/.` : "";
  return tool({
    name: "read_file",
    description: `Read a file after the change (base: before).${installed}`,
    input: external_exports.object({ path: external_exports.string(), startLine: count, endLine: count, base: flag2 }),
    async run({ path: typed, startLine, endLine, base }) {
      const file = await open(reader, typed, base ? "base" : "head");
      if ("text" in file) return file;
      const { path, lines } = file;
      const from = Math.max(startLine ?? 1, 1);
      const wanted = Math.min(endLine ?? Infinity, lines.length);
      if (from > wanted) return refusal(path, `that range is empty, and the file has ${lines.length} lines`);
      const { text: text2, last } = excerpt(lines, from, Math.min(wanted, from + PAGE_LINES - 1), PAGE_CHARS);
      return found(
        `## ${showPath(path)}
${text2}`,
        last < wanted && `Cut at line ${last} of ${lines.length}. Continue with startLine ${last + 1}.`
      );
    }
  });
}
function rowOf({ path, line, text: text2 }, pattern) {
  const around = text2.slice(Math.max(0, text2.toLowerCase().indexOf(pattern.toLowerCase()) - MATCH_CHARS / 2));
  return `${showPath(path)}:${line}: ${clip(around.trim(), MATCH_CHARS)}`;
}
async function installedPlace(reader, glob) {
  const start = tidyPath(glob.replace(/(^|\/)[^/]*[*?[{].*/s, ""));
  if (!reader.installed?.folders.some((folder) => `${start}/`.startsWith(`${folder}/`))) return void 0;
  const tracked = (await reader.head.list()).some((path) => `${path}/`.startsWith(`${start}/`));
  return tracked ? void 0 : { installed: start };
}
function search(reader, pause) {
  return tool({
    name: "search",
    description: "Find lines that hold a text.",
    input: external_exports.object({
      pattern: external_exports.string(),
      glob: optional(external_exports.string()),
      page: count,
      regex: flag2,
      ignoreCase: flag2,
      base: flag2
    }),
    async run({ pattern, glob, page, regex, ignoreCase, base }) {
      if (!/^[^\n\0]{2,500}$/.test(pattern)) return { text: "Give 2 to 500 characters of one line.", isError: true };
      const number3 = Math.min(Math.max(page ?? 1, 1), 100);
      const scope = { where: glob ? matcherOf([clip(glob, 200)]) : void 0, limit: number3 * PAGE_MATCHES };
      const source = regex ? pattern : escapeRegExp(pattern);
      const result2 = await reader.search(
        base ? "base" : await installedPlace(reader, glob ?? "") ?? "head",
        regex || ignoreCase ? { ...scope, expression: new RegExp(source, ignoreCase ? "i" : ""), pause } : { ...scope, terms: [pattern] }
      );
      const rows = result2.matches.slice((number3 - 1) * PAGE_MATCHES).map((match) => rowOf(match, pattern));
      const partial = result2.partial !== void 0 && `Not everything was searched: ${result2.partial}`;
      if (rows.length === 0 && !result2.truncated) {
        const none = regex ? "No line matches." : "No line holds that literal text.";
        const hint = reader.installed && !glob && "To search a dependency, start glob with its folder.";
        return { text: [none, partial, hint].filter(Boolean).join(" ") };
      }
      return found(
        rows.join("\n"),
        result2.truncated && `Cut. Narrow it with glob, or ask for page ${number3 + 1}.`,
        partial
      );
    }
  });
}
function findSymbol(reader, outliner) {
  return tool({
    name: "find_symbol",
    description: "Find where a function, method or type is defined.",
    input: external_exports.object({ name: external_exports.string() }),
    async run({ name }) {
      const { definitions, truncated } = await findDefinitions(name, { head: reader.head, outliner });
      const [first] = definitions;
      if (!first) return { text: "No definition was found. It may be in a dependency; try search." };
      const rows = definitions.map(
        ({ path, line, endLine, signature }) => `${showPath(path)}:${line}-${endLine}: ${signature}`
      );
      const lone = definitions.length === 1 && first.endLine - first.line < SHOWN_DEFINITION_LINES;
      const content = lone ? await reader.head.read(first.path) : void 0;
      if (content?.kind === "text")
        rows.push(excerpt(splitLines(content.text), first.line, first.endLine, PAGE_CHARS).text);
      return found(rows.join("\n"), truncated && "Cut. Qualify the name, as in Type.method, or use search.");
    }
  });
}
function listFiles2(reader) {
  return tool({
    name: "list_files",
    description: "List a folder.",
    input: external_exports.object({ dir: external_exports.string().default("."), page: count }),
    async run({ dir, page }) {
      const folder = tidyPath(dir);
      const prefix = folder === "." || folder === "" ? "" : `${folder}/`;
      const inside = (await reader.head.list()).filter((path) => path.startsWith(prefix));
      const tracked = inside.map((path) => path.slice(prefix.length).replace(/\/.*/s, "/"));
      const installed = reader.withheld(folder) === void 0 ? await reader.installed?.entries(folder) : void 0;
      const entries = [.../* @__PURE__ */ new Set([...tracked, ...installed ?? []])];
      if (entries.length === 0) return refusal(folder, "it is not a folder with files that you may see");
      const end = Math.max(page ?? 1, 1) * PAGE_ENTRIES;
      const cut = end < entries.length && `Cut at ${end} of ${entries.length}. Ask for page ${end / PAGE_ENTRIES + 1}.`;
      return found(
        entries.slice(end - PAGE_ENTRIES, end).map(showPath).join("\n"),
        cut
      );
    }
  });
}
function lookUpTools(reader, outliner, mustStop) {
  const pause = async () => {
    const reason = await mustStop();
    if (reason) throw reason;
  };
  const history = reader.past ? [tool(historyTool(reader.past, (typed) => open(reader, typed, "base")))] : [];
  return [readFile(reader), search(reader, pause), findSymbol(reader, outliner), listFiles2(reader), ...history].map(
    (each) => ({ ...each, run: (input) => pause().then(() => each.run(input)) })
  );
}

// src/core/guidance/decisions.ts
import { dirname } from "node:path/posix";

// src/core/guidance/text-search.ts
var REMEMBERED_CHARS = 1e6;
var WORD = new RegExp("\\p{Script=Han}|\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+|\\p{Lo}[\\p{Lo}\\p{M}]*", "gu");
var COMMON = new Set(
  `a about all also an and any are as at be because been but by can do does for from has have here how if in into is it
  its may must no not of on only or our should so than that the their then there these they this to use was we were what
  when where which while who will with would you const def else function import let new null return self var`.split(
    /\s+/
  )
);
var stemOf = memoise(REMEMBERED_CHARS, (word) => {
  const lower = word.toLowerCase();
  if (COMMON.has(lower) || /^[a-z]$/.test(lower)) return "";
  return lower.replace(/(?<=..)ie[sd]$/, "y").replace(/(?<=..[^s])s$/, "").replace(/(?<=...)(?:ing|ed|ion|e)$/, "").replace(/(?<=..)([b-df-hj-np-tv-z])\1$/, "$1");
});
function termsOf(text2) {
  return (text2.match(WORD) ?? []).map((word) => stemOf(word)).filter(Boolean);
}
async function indexTexts(items, textsOf) {
  if (items.length === 0) return () => [];
  const { default: MiniSearch } = await import("./es-NARS3GUJ.js");
  const terms = items.map(textsOf).map(({ title = "", text: text2 }) => ({ title: termsOf(title), text: termsOf(text2) }));
  return (query) => {
    const weights = typeof query === "string" ? new Map(termsOf(query).map((term) => [term, 1])) : query;
    const index = new MiniSearch({
      fields: ["title", "text"],
      extractField: (id) => id,
      tokenize: (id, field) => terms[Number(id)]?.[field === "title" ? field : "text"] ?? [],
      processTerm: (term) => weights.has(term) && term
    });
    index.addAll([...items.keys()]);
    const options = {
      tokenize: () => [...weights.keys()],
      boost: { title: 2 },
      boostTerm: (term) => weights.get(term) ?? 1
    };
    return index.search("", options).flatMap(({ id, score, queryTerms }) => {
      const item = items[id];
      return item === void 0 ? [] : { item, score, words: queryTerms.length };
    });
  };
}

// src/core/guidance/decisions.ts
var MAX_FOUND = 8;
var MIN_SHARED_WORDS = 2;
function nearnessOf({ source, scope }) {
  if (scope === void 0) return () => 0.25;
  if (source === "command") {
    const matches2 = matcherOf([scope]);
    return (paths) => paths.some(matches2) ? 1 : void 0;
  }
  return (paths) => paths.includes(scope) ? 1 : paths.some((path) => dirname(path) === dirname(scope)) ? 0.5 : 0;
}
async function decisionFinder(decisions) {
  if (decisions.length === 0) return () => [];
  const search2 = await indexTexts(decisions, ({ about, text: text2 }) => ({ title: about, text: text2 }));
  const placed = decisions.map((decision) => ({ decision, nearness: nearnessOf(decision) }));
  return (paths, text2) => {
    const matches2 = search2([...paths, text2].join("\n")).filter(({ words }) => words >= MIN_SHARED_WORDS);
    const likeness = new Map(matches2.map(({ item, score }) => [item, 2 * score / (matches2[0]?.score ?? score)]));
    return placed.map(({ decision, nearness }) => ({
      decision,
      rank: (nearness(paths) ?? -Infinity) + (likeness.get(decision) ?? 0)
    })).filter(({ rank: rank2 }) => rank2 > 0).sort((a, b) => b.rank - a.rank).slice(0, MAX_FOUND).map(({ decision }) => decision);
  };
}
function decisionLine({ source, scope, about, text: text2, date }) {
  const where = scope === void 0 ? "" : `, ${source === "command" ? "for" : "on"} ${scope}`;
  const answering = about === void 0 ? "" : `, against the finding "${about}"`;
  return withoutHiddenText(`${date}${where}${answering}: ${text2}`).replace(/\s+/g, " ");
}

// src/core/steps/brief/team.ts
var MAX_ISSUE_CHARS = 3e3;
var MAX_COMMENT_CHARS = 600;
var MAX_COMMENTS = 20;
async function shortened({ redactor }, text2, limit) {
  return clip(await redactor.redact(withoutHiddenText(text2)), limit);
}
function commentsOn({ request }, { reader }, paths) {
  const { comments = [] } = request;
  const onFiles = comments.filter(({ path }) => path && paths.includes(path) && reader.withheld(path) === void 0);
  return [...comments.filter(({ path }) => path === void 0), ...onFiles].slice(-MAX_COMMENTS);
}
async function commentLine(repository, { author, path, line, text: text2 }) {
  const place = path === void 0 ? "" : ` on ${showPath(path)}${line === void 0 ? "" : `:${line}`}`;
  return `${author}${place}: ${await shortened(repository, text2, MAX_COMMENT_CHARS)}`.replace(/\s+/g, " ");
}
async function linkedIssues({ request }, repository) {
  const issues = (request.issues ?? []).map(
    ({ number: number3, title, body }) => shortened(repository, `## Issue ${number3}: ${title}
${body}`, MAX_ISSUE_CHARS)
  );
  return section("Linked issues", await Promise.all(issues));
}
async function whatPeopleSaid(plan, repository, files) {
  const paths = files.map(({ path }) => path);
  const comments = commentsOn(plan, repository, paths).map((comment) => commentLine(repository, comment));
  const data = [
    await linkedIssues(plan, repository),
    section("Comments by the people who review it", await Promise.all(comments)),
    section("The team's decisions", plan.decisionsOn(paths, changedTexts(files).join("\n")).map(decisionLine))
  ].filter(Boolean);
  return data.length === 0 ? "" : `${untrusted(...data)}
${plan.prompts.render("team")}`;
}

// src/core/steps/brief/briefing.ts
function attached({ path, text: text2 = "", note }) {
  const { text: listing } = excerpt(splitLines(text2), 1, Infinity, Infinity);
  return [`## ${showPath(path)}${note === void 0 ? "" : ` (${note})`}`, listing].join("\n").trim();
}
async function codeMapOf({ selection }, repository, files) {
  const { reader, outliner, syntax } = repository;
  const own = new Set(files.map((file) => file.path));
  const otherChanged = selection.entries.map((entry) => entry.path).filter((path) => !own.has(path));
  return (await buildCodeMap({ files, base: reader.base, head: reader.head, outliner, syntax, otherChanged })).text;
}
function permitted({ setup, guidance }, tools) {
  return setup.lookups ? tools.filter(({ name }) => guidance.role.tools.includes(name)) : [];
}
function permittedLookUps({ plan, repository, time }) {
  const { knowledge } = plan.guidance;
  const tools = lookUpTools(repository.reader, repository.outliner, () => time.reasonToStop());
  return permitted(plan, knowledge ? [...tools, knowledge.tool] : tools);
}
async function brief(prepared, stages, { files, ruleFindings = [], lean = false, checkTools }) {
  const { plan, repository, time } = prepared;
  const { options, prompts, guidance } = plan;
  const stop = await time.reasonToStop();
  if (stop) throw stop;
  const { title, body } = repository.pr.change;
  const [taught, codeMap, listing, design] = await Promise.all([
    guidance.forBatch(files),
    lean || options.max_related_files === 0 ? "" : codeMapOf(plan, repository, files),
    listFiles(repository, files, lean),
    lean ? void 0 : guidance.knowledge?.bearingOn(`${title}
${withoutHiddenText(body)}`, files)
  ]);
  const data = [
    await description(plan, repository),
    section("The change", listing),
    ...otherFiles(plan, files),
    section("Code map", codeMap),
    section("Attached files", lean ? [] : guidance.attachments.map(attached)),
    ...alreadySaid(plan, files, ruleFindings)
  ];
  const people = lean ? "" : await whatPeopleSaid(plan, repository, files);
  const designed = design?.text ? `${prompts.render("design-documents")}
${untrusted(design.text)}` : "";
  const skills = taught.open();
  const lookUps = permittedLookUps(prepared);
  const reviewerTools = [...lookUps, ...permitted(plan, [skills.tool, ...checkTools?.(skills) ?? []])];
  const prefix = {
    system: prompts.render("system", { role: guidance.role.preamble, language: options.language }),
    tools: options.structured_output === "json" ? [] : [...stages.map(({ submit }) => submit), ...reviewerTools].map(specOf),
    material: [taught.text, designed, untrusted(...data), people].filter(Boolean).join("\n\n"),
    context: []
  };
  const applied = { guidelines: taught.guidelines, designDocuments: design?.paths ?? [] };
  const notices = [...taught.notices, ...design?.notices ?? []];
  return { files, prefix, lookUps, reviewerTools, skills, codeMap, applied, notices };
}

// src/core/steps/hunt/drafts.ts
var MAX_TITLE_CHARS = 200;
var MAX_PROSE_CHARS = 4e3;
function oneOf(values) {
  return external_exports.preprocess((value) => typeof value === "string" ? value.trim().toLowerCase() : value, external_exports.enum(values));
}
function prose(limit = MAX_PROSE_CHARS) {
  return external_exports.string().refine((text2) => text2.trim() !== "", "must not be empty").transform((text2) => clip(text2.trim(), limit));
}
var common = {
  file: external_exports.string(),
  line: external_exports.number(),
  evidence: external_exports.string(),
  severity: oneOf(SEVERITIES),
  title: prose(MAX_TITLE_CHARS),
  confidence: external_exports.number().min(0).max(1),
  preExisting: optional(external_exports.boolean())
};
var architecturalDraft = external_exports.object({
  ...common,
  type: oneOf(FINDING_TYPES),
  rootCause: prose(),
  whyLowEffortInsufficient: prose(),
  architecturalSolution: prose(),
  tradeoffs: prose()
});
var generalDraft = external_exports.object({
  ...common,
  category: oneOf(CATEGORIES),
  description: prose(),
  suggestion: prose(),
  replacement: optional(external_exports.string())
});
var SEVERITY_WORDS = {
  blocker: /^(blocker|blocking|critical|fatal|severe|p0)$/,
  major: /^(major|high|important|serious|error|medium|moderate|p1)$/,
  minor: /^(minor|low|trivial|nit|info|p3)$/
};
var CONFIDENCE_WORDS = /* @__PURE__ */ new Map([
  ["certain", 1],
  ["high", 0.9],
  ["medium", 0.7],
  ["low", 0.4]
]);
var FIELD_NAMES = new Map([
  ...Object.keys({ ...architecturalDraft.shape, ...generalDraft.shape }).map(
    (name) => [name.toLowerCase(), name]
  ),
  ["path", "file"],
  ["filepath", "file"],
  ["quote", "evidence"]
]);
function wordIn(value) {
  return typeof value === "string" ? value.trim().toLowerCase() : "";
}
function severityMeant(value) {
  return SEVERITIES.find((severity) => SEVERITY_WORDS[severity].test(wordIn(value))) ?? value;
}
function confidenceMeant(value) {
  const [, digits, percent] = /^(\d*\.?\d+) ?(%)?$/.exec(typeof value === "number" ? String(value) : wordIn(value)) ?? [];
  if (digits === void 0) return CONFIDENCE_WORDS.get(wordIn(value)) ?? value;
  return percent || Number(digits) > 10 ? Number(digits) / 100 : Number(digits);
}
function fieldsOf(item) {
  if (typeof item !== "object" || item === null) return {};
  const renamed = Object.entries(item).map(([key, value]) => [
    FIELD_NAMES.get(key.toLowerCase().replace(/[_-]/g, "")) ?? key,
    value
  ]);
  return { ...Object.fromEntries(renamed), ...item };
}
function readDraft(item, listed) {
  const given = fieldsOf(item);
  const fields = {
    ...given,
    // The line only chooses among repeats of the quote, so none is better than losing the finding.
    line: Number(/\d+/.exec(JSON.stringify(given.line ?? 0))?.[0] ?? 0),
    evidence: external_exports.array(external_exports.string()).safeParse(given.evidence).data?.join("\n") ?? given.evidence,
    preExisting: given.preExisting === true || wordIn(given.preExisting) === "true" || void 0,
    severity: severityMeant(given.severity),
    confidence: confidenceMeant(given.confidence),
    category: CATEGORIES.find((name) => name === wordIn(given.category ?? given.type)) ?? "logic",
    type: FINDING_TYPES.find((name) => name === wordIn(given.type ?? given.category)) ?? "error"
  };
  const readings = {
    architectural: architecturalDraft.transform((read2) => ({ kind: "architectural", ...read2 })).safeParse(fields),
    general: generalDraft.transform((read2) => ({ kind: "general", ...read2 })).safeParse(fields)
  };
  return [readings[listed], ...Object.values(readings)].find(({ success }) => success) ?? readings[listed];
}

// src/core/steps/hunt/replacement.ts
function originalAt({ lines }, { line, endLine }) {
  const own = Array.from(lines.slice(line - 1, endLine), (text2) => text2 ?? "");
  return { lines: own, before: lines[line - 2], after: lines[endLine] };
}
var ELISION = /^\s*(?:\/\/|#|\/\*|--)\s*(?:\.\.\.|…)|\b(?:rest of|existing code|remains? (?:the same|unchanged))\b|^\s*…\s*$/im;
var OPENS_BLOCK = /[:{([]\s*$/;
var WRAPPED = /^\s*(`{3,})[\w+-]*\r?\n([^]*)\n\1\s*$/;
var FENCE = /^\s*```/m;
var LISTING_ROW = /^\d+[+-] /m;
var UNFAITHFUL = new RegExp(`[\\0\\r\\uFEFF\\uFFFD${NUL_SIGN}]`);
function indentOf(line) {
  return line.slice(0, line.length - line.trimStart().length);
}
function isFilled(line) {
  return line.trim() !== "";
}
function linesOf({ replacement, quote }, original) {
  const text2 = FENCE.test(original) ? replacement : WRAPPED.exec(replacement)?.[2] ?? replacement;
  const lines = text2.replace(/\r?\n$/, "").split(/\r?\n/);
  const quoted = quote.replace(/\r?\n$/, "").split(/\r?\n/);
  for (let count2 = quoted.findIndex(isFilled); count2 > 0 && lines[0]?.trim() === ""; count2--) lines.shift();
  for (let count2 = quoted.reverse().findIndex(isFilled); count2 > 0 && lines.at(-1)?.trim() === ""; count2--) lines.pop();
  return lines;
}
function indented(lines, quote, [first = "", ...others]) {
  const indent = indentOf(first);
  const [opening = "", ...rest] = lines.filter(isFilled);
  if (indent === "" || indentOf(opening) !== "") return lines;
  if (quote.startsWith(indent)) return void 0;
  const quotedWhole = others.some(isFilled) ? others.every((line) => quote.includes(line.trimEnd())) : void 0;
  const restIsIndented = quotedWhole ?? (rest.every((line) => line.startsWith(indent)) && !(OPENS_BLOCK.test(opening) && indentOf(rest[0] ?? "") === indent));
  const start = lines.indexOf(opening);
  return lines.map((line, index) => index === start || isFilled(line) && !restIsIndented ? indent + line : line);
}
function withLineEnds(lines, original) {
  const restored = [...lines];
  for (const [index, line] of original.entries()) {
    const end = line.slice(line.trimEnd().length);
    if (end === "") continue;
    const at = lines.length === original.length ? index : restored.indexOf(line.trimEnd());
    const kept = restored[at];
    if (kept === void 0) return void 0;
    restored[at] = kept.trimEnd() + end;
  }
  return restored;
}
function isNotLiteral(lines, { lines: old, before, after }) {
  const [text2, original] = [lines.join("\n"), old.join("\n")];
  const isNew = (pattern) => pattern.test(text2) && !pattern.test(original);
  const removes = lines.some((line) => old.some((was) => isFilled(was) && squash(line) === `-${squash(was)}`));
  const repeats = (neighbour = "") => saysSomething(squash(neighbour)) && lines.some((line) => squash(line) === squash(neighbour)) && !old.some((line) => squash(line) === squash(neighbour));
  const swapsIndentation = /^\t/m.test(original) && isNew(/^ {2}/m) || /^ /m.test(original) && isNew(/^\t/m);
  const isDiff = removes && lines.some((line) => line.trimStart().startsWith("+"));
  return isNew(ELISION) || isNew(LISTING_ROW) || isDiff || swapsIndentation || repeats(before) || repeats(after);
}
function completeReplacement(proposal, original) {
  const { replacement, quote, reading } = proposal;
  const text2 = original.lines.join("\n");
  if (!isFilled(replacement) || isMasked(text2 + replacement) || UNFAITHFUL.test(text2)) return void 0;
  if (reading !== squash(text2) || !original.lines.every((line) => quote.includes(line.trim()))) return void 0;
  const placed = indented(linesOf(proposal, text2), quote, original.lines);
  const lines = placed && withLineEnds(placed, original.lines);
  if (!lines || isNotLiteral(lines, original)) return void 0;
  const result2 = lines.join("\n");
  return result2 === text2 || result2.endsWith("\n") || UNFAITHFUL.test(result2) ? void 0 : result2;
}

// src/core/steps/hunt/ground.ts
var ELLIPSIS_LINE = /^[ \t]*(?:\/\/|#)?[ \t]*(?:\.\.\.|…)[ \t]*$/m;
function pathMeant(typed, documents) {
  const files = [...documents.changed.values()];
  const forms = [typed, tidyPath(typed), tidyPath(typed).replace(/^([ab])?\/|:\d+(-\d+)?$/g, "")];
  for (const form of forms) {
    const file = documents.changed.get(form) ?? files.find(({ path, previousPath }) => previousPath === form || JSON.stringify(path) === form);
    if (file) return file.path;
  }
  return tidyPath(typed);
}
async function findIn(documents, path, { evidence, line }) {
  const file = documents.changed.get(path);
  const sides = file && file.deletions > 0 ? ["head", "base"] : ["head"];
  const opened = await Promise.all(sides.map(async (side) => ({ side, document: await documents.open(path, side) })));
  const nearest2 = (found3) => found3.sort((a, b) => a.distance - b.distance)[0];
  const find = (quote) => nearest2(
    opened.flatMap(({ side, document }) => {
      const match = findQuote(document, file, side, quote, line);
      return match ? { path, side, document, ...match } : [];
    })
  );
  const whole = find(evidence);
  if (whole || !ELLIPSIS_LINE.test(evidence)) return whole;
  const parts = evidence.split(ELLIPSIS_LINE).filter((part) => readingsOf(part).length > 0);
  const found2 = parts.flatMap((part) => find(part) ?? []);
  return found2.length === parts.length ? nearest2(found2.map((part) => ({ ...part, reading: "" }))) : void 0;
}
async function ground(draft, places, shown) {
  const { documents } = places;
  const { file, evidence, title, ...claim } = draft;
  const named2 = pathMeant(file, documents);
  const dropped = (reason) => ({ cause: "ungrounded", reason, title, file: named2, evidence });
  const drop = (reason) => ({ kind: "dropped", dropped: dropped(reason) });
  if (isMasked(evidence)) return drop("Its quote holds masked text, which is no evidence.");
  if (readingsOf(evidence).length === 0) return drop("Its quote is too short to be evidence.");
  const own = await findIn(documents, named2, draft);
  const others = own ? [] : shown.filter((path) => documents.changed.has(named2) || path.endsWith(`/${named2}`));
  const elsewhere = await Promise.all(others.map((path) => findIn(documents, path, draft)));
  const [best, second] = [own, ...elsewhere].filter((found2) => found2 !== void 0);
  if (!best) return drop("Its quote does not occur in the file that it names.");
  if (second) return { kind: "unplaced", dropped: dropped("Its quote is not in that file, but in several others.") };
  const place = await placeOf(places, best.path, best.side, best.document, best.span);
  const preExisting = claim.preExisting && await mayBeOlder(place, places) ? true : void 0;
  const common2 = { ...place, title, preExisting, source: "model", state: "open", votes: [] };
  if (claim.kind === "architectural") return { kind: "grounded", finding: { ...claim, ...common2 } };
  return { kind: "grounded", finding: { ...claim, ...common2, replacement: replacementAt(best, draft) } };
}
async function groundAll(review2, places, shown, foundBy) {
  const groundings = await Promise.all((review2?.drafts ?? []).map((draft) => ground(draft, places, shown)));
  const malformed = (review2?.unread ?? []).map(({ title = "(untitled)", file, reason }) => ({
    cause: "malformed",
    reason,
    title,
    file
  }));
  return {
    candidates: groundings.flatMap((each) => each.kind === "grounded" ? { ...each.finding, foundBy } : []),
    lost: [...malformed, ...groundings.flatMap((each) => each.kind === "unplaced" ? each.dropped : [])],
    dropped: groundings.flatMap((each) => each.kind === "dropped" ? each.dropped : [])
  };
}
async function mayBeOlder({ file, declaration, evidence }, { documents, outliner }) {
  const { text: text2 = "" } = await documents.open(file, "base");
  const declared = await outliner.outline(file, text2);
  if (text2 !== "" && (declaration === void 0 || declared.some(({ name }) => name === declaration))) return true;
  return [...documents.changed.values()].some(
    ({ hunks }) => squash(textsOn("base", hunks).join("")).includes(squash(evidence))
  );
}
function replacementAt({ side, document, span, reading }, draft) {
  if (draft.kind !== "general" || !draft.replacement || side !== "head") return void 0;
  if (span.line === 1 && document.byteOrderMark) return void 0;
  const proposal = { replacement: draft.replacement, quote: draft.evidence, reading };
  return completeReplacement(proposal, originalAt(document, span));
}

// src/core/steps/hunt/submission.ts
var heading = external_exports.object({ changeSummary: prose(), overallRisk: oneOf(RISKS) });
var lenientHeading = external_exports.object({ changeSummary: prose().catch(""), overallRisk: oneOf(RISKS).catch("low") });
var list = external_exports.preprocess(decoded, external_exports.array(external_exports.unknown()));
var lists = external_exports.object({ findings: list, generalFindings: list.nullish() });
var anyText = external_exports.string().optional().catch(void 0);
var known = external_exports.object({ title: prose(MAX_TITLE_CHARS).optional().catch(void 0), file: anyText, evidence: anyText });
function itemsIn(given, path = []) {
  const value = decoded(given);
  const isListed = path.length === 2 && String(path[0]) in lists.shape && typeof path[1] === "number";
  const fields = fieldsOf(value);
  if (isListed || "severity" in fields || "title" in fields && path.length > 0) return [{ path, value }];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(
    ([key, inner]) => itemsIn(inner, [...path, Array.isArray(value) ? Number(key) : key])
  );
}
function stringsOf(key, broken) {
  const pairs = broken.matchAll(new RegExp(String.raw`"${key}"\s*:\s*("(?:[^"\\\n]|\\.)*")`, "g"));
  return Array.from(pairs, ([, json = ""]) => external_exports.array(external_exports.string()).safeParse(decoded(`[${json}]`)).data?.[0]);
}
function unreadIn(given) {
  if (typeof given !== "string" || decoded(given) !== given) return [];
  const broken = [given, ...stringsOf("(?:findings|generalFindings)", given)].join("\n");
  const [titles, quotes] = [stringsOf("title", broken), stringsOf("evidence", broken)];
  const count2 = Math.max(titles.length, quotes.length, broken.match(/\bseverity["']?\s*:/g)?.length ?? 0);
  return Array.from({ length: count2 }, (_, index) => ({
    reason: "It is malformed: its JSON is broken.",
    ...known.parse(titles.length >= quotes.length ? { title: titles[index] } : { evidence: quotes[index] })
  }));
}
function isResent(later, old) {
  if (later.file !== void 0 && old.file !== void 0 && later.file !== old.file) return false;
  return old.title === void 0 ? [void 0, later.evidence].includes(old.evidence) : later.title === old.title;
}
function amended(earlier, later) {
  const replaces = (draft, old) => isResent(draft, old) && draft.evidence === old.evidence && atLeast(draft.severity, old.severity) && draft.confidence >= old.confidence && (old.preExisting === true || !draft.preExisting);
  const kept = earlier.drafts.filter((old) => !later.drafts.some((draft) => replaces(draft, old)));
  const unread = later.unread.filter(
    (item) => !kept.some((draft) => isResent(item, draft) && item.evidence === draft.evidence)
  );
  const news = [
    ...later.drafts.filter((draft) => !earlier.drafts.some((old) => replaces(draft, old))),
    ...unread
  ];
  const stillUnread = earlier.unread.filter((old) => {
    const at = news.findIndex((item) => isResent(item, old));
    return at < 0 || news.splice(at, 1).length === 0;
  });
  return {
    summary: later.summary || earlier.summary,
    risk: later.risk,
    drafts: [...kept, ...later.drafts],
    unread: [...stillUnread, ...unread],
    whole: later.whole || earlier.whole
  };
}
function readReview(given, earlier) {
  const input = decoded(given);
  const items = itemsIn(input);
  const strays = new Set(items.map(({ path }) => String(path[0])).filter((key) => !(key in lists.shape)));
  const shape = lists.safeParse(input);
  const problems = [
    ...new Set([heading.safeParse(input).error, shape.error].flatMap((error) => error ? problemsOf(error) : [])),
    ...strays.size > 0 ? ["input: findings belong in findings or generalFindings, and under no other key"] : []
  ];
  const { findings, generalFindings } = fieldsOf(input);
  const unread = [input, findings, generalFindings].flatMap(unreadIn);
  const drafts = [];
  for (const { path, value } of items) {
    const { data, error } = readDraft(value, path[0] === "findings" ? "architectural" : "general");
    if (data) drafts.push(data);
    if (!error) continue;
    problems.push(...problemsOf(error, path));
    unread.push({ reason: `It is malformed: ${problemsOf(error, path).join("; ")}.`, ...known.parse(fieldsOf(value)) });
  }
  const { changeSummary, overallRisk } = lenientHeading.parse(fieldsOf(input));
  const review2 = {
    summary: changeSummary,
    risk: overallRisk,
    drafts,
    unread,
    whole: shape.success && strays.size === 0
  };
  return { value: earlier ? amended(earlier, review2) : review2, problems };
}
var submitReview = {
  name: "submit_review",
  description: "Finish a review. `findings` are architectural.",
  input: heading.extend({ findings: external_exports.array(architecturalDraft), generalFindings: external_exports.array(generalDraft).default([]) }),
  // A bare finding, or a list of them, is known by its quote.
  pieceKeys: ["evidence", "quote"],
  read: readReview
};

// src/core/checks/linter-reports.ts
import { unescape } from "node:querystring";
var MAX_CANDIDATES = 50;
var CONFIDENCE = 0.5;
var MAX_QUOTED_LINES = 5;
var MAX_TITLE_CHARS2 = 100;
var MAX_MESSAGE_CHARS = 1e3;
var HIGH_SECURITY_SEVERITY = 7;
var text = external_exports.string().nullish();
var number = external_exports.number().int().nullish();
var message = external_exports.object({ text, id: text, arguments: external_exports.array(external_exports.string()).nullish() });
var artifact = external_exports.object({ uri: text, uriBaseId: text, index: number });
var location = external_exports.object({
  physicalLocation: external_exports.object({
    artifactLocation: artifact.nullish(),
    region: external_exports.object({ startLine: number, endLine: number }).nullish()
  }).nullish()
});
var rule = external_exports.object({
  id: external_exports.string(),
  shortDescription: message.nullish(),
  messageStrings: external_exports.record(message).nullish(),
  defaultConfiguration: external_exports.object({ level: text }).nullish(),
  properties: external_exports.object({ "security-severity": external_exports.unknown(), tags: external_exports.array(external_exports.unknown()).nullish() }).nullish()
});
var result = external_exports.object({
  ruleId: text,
  ruleIndex: number,
  level: text,
  kind: text,
  baselineState: text,
  message,
  locations: external_exports.array(location).nullish(),
  relatedLocations: external_exports.array(location).nullish(),
  suppressions: external_exports.array(external_exports.object({ status: text })).nullish()
});
var component = external_exports.object({ name: external_exports.string(), rules: external_exports.array(rule).nullish() });
var run = external_exports.object({
  tool: external_exports.object({ driver: component, extensions: external_exports.array(component).nullish() }),
  originalUriBaseIds: external_exports.record(artifact).nullish(),
  artifacts: external_exports.array(external_exports.object({ location: artifact.nullish() })).nullish(),
  results: external_exports.array(result).nullish()
});
var sarifSchema = external_exports.object({ runs: external_exports.array(run) });
async function runsIn(path, readFile2) {
  if (!readFile2) return "no file can be read in this kind of run.";
  try {
    const { data, error } = sarifSchema.safeParse(JSON.parse(await readFile2(path)));
    return data?.runs ?? `it is not SARIF 2.1, at ${error?.issues[0]?.path.join(".") || "its top"}.`;
  } catch (error) {
    if (error instanceof SyntaxError) return "it is not JSON in UTF-8. Have the tool write SARIF to a file of its own.";
    if (error instanceof InquestError) return error.problem;
    throw error;
  }
}
function pathOf(run2, { physicalLocation }, files) {
  const given = physicalLocation?.artifactLocation;
  const { uri, uriBaseId } = (given?.uri ? given : run2.artifacts?.[given?.index ?? -1]?.location) ?? {};
  const written = `${run2.originalUriBaseIds?.[uriBaseId ?? ""]?.uri ?? ""}/${uri ?? ""}`;
  const names = unescape(written).split(/[/\\]/).filter((name) => name !== "" && name !== ".");
  return names.map((_, start) => names.slice(start).join("/")).find((path) => files.has(path));
}
function stands({ kind, baselineState, suppressions }) {
  const suppressed = suppressions?.some(({ status }) => (status ?? "accepted") === "accepted");
  return !suppressed && !["pass", "notApplicable", "informational"].includes(kind ?? "") && baselineState !== "absent";
}
function hitOf(tool2, found2, rule2, line, endLine) {
  const { text: text2, id, arguments: values } = found2.message;
  const template = text2 ?? rule2?.messageStrings?.[id ?? ""]?.text ?? rule2?.shortDescription?.text ?? "";
  const said = values ? template.replace(/\{(\d+)\}/g, (whole, index) => values[Number(index)] ?? whole) : template;
  const ruleId = `${tool2.replaceAll("/", " ")}:${found2.ruleId ?? rule2?.id ?? "result"}`;
  const score = Number(rule2?.properties?.["security-severity"]);
  const isError = (found2.level ?? rule2?.defaultConfiguration?.level) === "error";
  return {
    ruleId,
    line,
    endLine,
    severity: isError || score >= HIGH_SECURITY_SEVERITY ? "major" : "minor",
    category: score > 0 || rule2?.properties?.tags?.includes("security") ? "security" : "convention",
    title: said.trim().split("\n")[0] || ruleId,
    description: `The team's linter reports ${ruleId}: ${said}`,
    suggestion: rule2?.shortDescription?.text ?? "Mend the line, or suppress the rule there with a reason.",
    confidence: CONFIDENCE
  };
}
async function readLinterReports(paths, files, { pr, reader, redactor }, readFile2) {
  if (paths.length === 0) return { hits: /* @__PURE__ */ new Map(), notices: [] };
  const all = /* @__PURE__ */ new Set([...await pr.head.list(), ...pr.change.files.map(({ path }) => path)]);
  const added = new Map(files.map(({ path, hunks }) => [path, addedLines(hunks).map(({ newLine }) => newLine)]));
  const notices = [];
  const warn = (code, message2) => notices.push({ code, level: "warning", message: message2 });
  const found2 = [];
  for (const report of new Set(paths)) {
    const runs = await runsIn(report, readFile2);
    if (typeof runs === "string") warn("LINTER_REPORT_UNUSED", `The linter report ${report} was not used: ${runs}`);
    for (const run2 of typeof runs === "string" ? [] : runs) {
      const { driver, extensions } = run2.tool;
      const rules = new Map(
        [driver, ...extensions ?? []].flatMap(({ rules: rules2 }) => rules2 ?? []).map((rule2) => [rule2.id, rule2])
      );
      const placed = (run2.results ?? []).filter(stands).map((result2) => {
        const places = [...result2.locations ?? [], ...result2.relatedLocations ?? []];
        return { result: result2, paths: places.map((place) => pathOf(run2, place, all)) };
      });
      if (placed.length > 0 && placed.every(({ paths: paths2 }) => paths2[0] === void 0))
        warn(
          "LINTER_REPORT_UNUSED",
          `No result in ${report} names a file of the repository. Run the tool from its root.`
        );
      for (const { result: result2, paths: paths2 } of placed) {
        const [path = ""] = paths2;
        const region = result2.locations?.[0]?.physicalLocation?.region;
        const start = region?.startLine ?? 0;
        const end = Math.max(region?.endLine ?? 0, start);
        const line = added.get(path)?.find((number3) => start <= number3 && number3 <= end);
        const isWithheld = (other) => {
          const reason = other ? reader.withheld(other) : void 0;
          return reason !== void 0 && !(reason === UNTRACKED && other === path);
        };
        if (line === void 0 || paths2.some(isWithheld)) continue;
        const rule2 = rules.get(result2.ruleId ?? "") ?? driver.rules?.[result2.ruleIndex ?? -1];
        const [from, to] = end - start < MAX_QUOTED_LINES ? [start, end] : [line, line];
        found2.push({ ...hitOf(driver.name, result2, rule2, from, to), path });
      }
    }
  }
  if (found2.length > MAX_CANDIDATES) {
    const left = plural(found2.length - MAX_CANDIDATES, "linter result");
    warn("LINTER_RESULTS_CUT", `Past the gravest ${MAX_CANDIDATES}, ${left} on changed lines went unexamined.`);
  }
  found2.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const kept = (await redactor.redactDeep(found2.slice(0, MAX_CANDIDATES))).map((hit) => ({
    ...hit,
    ruleId: clip(hit.ruleId, MAX_TITLE_CHARS2),
    title: clip(hit.title, MAX_TITLE_CHARS2),
    description: clip(hit.description, MAX_MESSAGE_CHARS),
    suggestion: clip(hit.suggestion, MAX_MESSAGE_CHARS)
  }));
  return { hits: groupBy(kept, ({ path }) => [path]), notices };
}

// src/core/guidance/attachments.ts
import { normalize } from "node:path/posix";

// src/core/guidance/first-bytes.ts
function firstBytes(text2, limit) {
  const { read: read2 } = new TextEncoder().encodeInto(text2, new Uint8Array(limit));
  if (read2 === text2.length) return text2;
  const lineEnd = text2.lastIndexOf("\n", read2);
  return text2.slice(0, lineEnd > read2 / 2 ? lineEnd : read2);
}

// src/core/guidance/attachments.ts
var MAX_ATTACHMENTS = 10;
var MAX_KILOBYTES = 50;
async function attach(typed, head, options) {
  const paths = [...new Set(typed.map((path) => normalize(path.replaceAll("\\", "/"))))];
  const attachments = await Promise.all(paths.slice(0, MAX_ATTACHMENTS).map((path) => read(path, head, options)));
  const [firstExtra, ...extra] = paths.slice(MAX_ATTACHMENTS);
  if (firstExtra !== void 0) {
    const others = extra.length > 0 ? `, with ${plural(extra.length, "more file")}` : "";
    attachments.push({ path: firstExtra, note: `Refused${others}: at most ${MAX_ATTACHMENTS} files can be attached.` });
  }
  const notices = attachments.flatMap(({ path, text: text2, note }) => {
    const code = text2 === void 0 ? "ATTACHMENT_REFUSED" : "ATTACHMENT_CUT";
    return note === void 0 ? [] : [{ code, level: "warning", message: `Attachment ${clip(path, 200)}. ${note}` }];
  });
  return { attachments, notices };
}
function refusalOf(path, options) {
  if (/^(\/|~\/|[a-z]:)/i.test(path)) return "the path is absolute. Write it from the repository's root";
  if (path.split("/")[0] === "..") return "the path leads out of the repository";
  if (isSensitivePath(path)) return "it is a sensitive file, of a kind that holds credentials";
  if (withholderOf(options.never_send)(path)) return "it matches never_send";
  if (path === "." || path.endsWith("/")) return "it is a folder";
  return void 0;
}
async function read(path, head, options) {
  const refusal2 = refusalOf(path, options);
  if (refusal2 !== void 0) return { path, note: `Refused: ${refusal2}.` };
  const content = await head.read(path);
  if (content.kind !== "text") return { path, note: `Refused: ${UNREADABLE[content.kind]}.` };
  const text2 = firstBytes(content.text, MAX_KILOBYTES * 1024);
  return text2 === content.text ? { path, text: text2 } : { path, text: text2, note: `Cut to its first ${MAX_KILOBYTES} KB.` };
}

// src/core/guidance/guidelines.ts
import { basename as basename2, dirname as dirname2, join } from "node:path/posix";

// src/core/guidance/rule-formats.ts
var import_yaml = __toESM(require_dist(), 1);
var FIELD = /^([\w-]+)[ \t]*:(.*(?:\n(?:[ \t\]-].*)?$)*)/gm;
var coderabbitSchema = external_exports.object({
  reviews: external_exports.object({ path_instructions: external_exports.array(external_exports.object({ path: globs(), instructions: external_exports.string() })).nullish() }).nullish()
});
function fieldsOf2(frontMatter) {
  const read2 = (written) => {
    if (/^\s*[{!]/.test(written)) return written.trim();
    try {
      return (0, import_yaml.parse)(written, { logLevel: "error" }) ?? void 0;
    } catch {
      return written.trim();
    }
  };
  return new Map([...frontMatter.matchAll(FIELD)].map(([, key = "", value = ""]) => [key.toLowerCase(), read2(value)]));
}
function patternsIn(fields, key) {
  const value = fields.get(key.toLowerCase()) ?? [];
  const read2 = globs().safeParse(Array.isArray(value) ? value.join("\n") : value);
  if (!read2.success) throw new SkillProblem("", `${key}: ${read2.error.issues[0]?.message ?? ""}`);
  return read2.data.length > 0 ? read2.data : void 0;
}
function rulesIn(format, source) {
  if (format === "plain") return [{ text: source.trim() }];
  if (format === "coderabbit") {
    const entries = parseMapping("", source, coderabbitSchema).reviews?.path_instructions ?? [];
    return entries.map(({ path, instructions }) => ({ text: instructions.trim(), patterns: path }));
  }
  const [frontMatter = "", written = ""] = FRONT_MATTER.exec(source) ?? [];
  const fields = fieldsOf2(written);
  const text2 = source.slice(frontMatter.length).trim();
  if (format === "claude") return [{ text: text2, patterns: patternsIn(fields, "paths") }];
  if (format === "cursor" && flag().safeParse(fields.get("alwaysapply")).data) return [{ text: text2 }];
  if ([fields.get("excludeagent")].flat().includes("code-review")) return [];
  const patterns = patternsIn(fields, format === "cursor" ? "globs" : "applyTo");
  return [{ text: text2, patterns, onRequest: patterns === void 0 }];
}

// src/core/guidance/guidelines.ts
var GUIDELINE_BUDGET_TOKENS = 6e3;
var MIN_SHARE_TOKENS = 100;
var BYTES_PER_TOKEN = 4;
var MAX_IMPORT_DEPTH = 5;
var IMPORT = /(?<=^|[\s(])@([^\s()]*[^\s().,;:!?])/g;
var ONLY_IMPORTS = /^(?:@\S+(?:\s+|$))+$/;
function unusable(path, why) {
  return {
    code: "GUIDELINE_UNREADABLE",
    level: "warning",
    message: `${path} was not used: ${why.replace(/\.$/, "")}.`
  };
}
function governorOf(scope, patterns) {
  const matches2 = patterns ? matcherOf(patterns) : () => true;
  return (path) => path.startsWith(scope) && (matches2(path.slice(scope.length)) || matches2(path));
}
async function importsOf(source, start) {
  const seen = /* @__PURE__ */ new Set([start.path]);
  const notices = [];
  let importers = [start.path];
  for (let depth = 0; depth < MAX_IMPORT_DEPTH; depth++) {
    const named2 = /* @__PURE__ */ new Set();
    for (const path of importers) {
      const content = await source.read(path);
      const prose2 = content.kind === "text" ? proseOf(content.text) : "";
      for (const [, name = ""] of prose2.matchAll(IMPORT)) named2.add(join(dirname2(path), name));
    }
    if (named2.size === 0) break;
    const found2 = source.select((path) => named2.has(path) && !seen.has(path));
    notices.push(...found2.notices);
    importers = found2.paths;
    for (const path of importers) seen.add(path);
  }
  return { files: [...seen].map((path) => ({ ...start, path })), notices };
}
async function readFiles(source, files) {
  const read2 = await Promise.all(files.map(async (file) => ({ ...file, content: await source.read(file.path) })));
  const guidelines = [];
  const notices = [];
  for (const { path, scope, format, content } of read2) {
    if (content.kind !== "text") {
      const alias = content.kind === "link" && read2.some((other) => other.scope === scope && other.content.kind === "text");
      if (content.kind !== "missing" && !alias) notices.push(unusable(path, UNREADABLE[content.kind]));
      continue;
    }
    try {
      const rules = rulesIn(format, content.text).filter(({ text: text2 }) => text2 !== "" && !ONLY_IMPORTS.test(text2));
      guidelines.push(...rules.map((rule2) => ({ ...rule2, path, scope, governs: governorOf(scope, rule2.patterns) })));
    } catch (error) {
      if (!(error instanceof SkillProblem)) throw error;
      notices.push(unusable(path, error.message));
    }
  }
  return { guidelines, notices };
}
async function readGuidelines(source, patterns) {
  const rank2 = ({ path, scope }) => {
    const index = GUIDELINE_NAMES.indexOf(basename2(path).toLowerCase());
    return scope.split("/").length * (GUIDELINE_NAMES.length + 1) + (index < 0 ? GUIDELINE_NAMES.length : index);
  };
  const usual = source.paths.flatMap((path) => ruleFileAt(path) ?? []).sort((a, b) => rank2(a) - rank2(b));
  const named2 = patterns.length > 0 ? source.select(matcherOf(patterns)) : { paths: [], notices: [] };
  const more = named2.paths.map((path) => ({ path, scope: "", format: "plain" }));
  const expanded = await Promise.all(
    [...more, ...usual].map(
      async (file) => basename2(file.path).toLowerCase() === "claude.md" ? importsOf(source, file) : { files: [file], notices: [] }
    )
  );
  const { guidelines, notices } = await readFiles(
    source,
    expanded.flatMap(({ files }) => files)
  );
  return {
    guidelines,
    named: named2.paths,
    notices: [...named2.notices, ...expanded.flatMap((each) => each.notices), ...notices]
  };
}
function guidelinesFor(paths, all) {
  const governing = all.filter(({ governs, onRequest }) => !onRequest && paths.some(governs));
  const repeats = (later, { scope, patterns, text: text2 }) => text2 === later.text && later.scope.startsWith(scope) && patterns === void 0;
  const distinct = governing.filter(
    (later, index) => !governing.slice(0, index).some((earlier) => repeats(later, earlier))
  );
  const shares = sharesOf(distinct);
  const sections = [];
  const applied = [];
  const notices = [];
  for (const guideline of distinct) {
    const { path, scope, patterns, text: text2 } = guideline;
    const kept = firstBytes(text2, (shares.get(guideline) ?? 0) * BYTES_PER_TOKEN);
    const target = [scope, patterns?.join(", ")].filter(Boolean).join(": ");
    const attributes = `file=${JSON.stringify(path)}${target === "" ? "" : ` for=${JSON.stringify(target)}`}`;
    const ending = kept === text2 ? "" : "\n[The rest is cut.]";
    if (kept !== "") {
      sections.push(`<guideline ${attributes}>
${kept}${ending}
</guideline>`);
      applied.push(path);
    }
    if (kept === text2) continue;
    const message2 = `${path} was ${kept === "" ? "left out" : "cut"} to keep a batch's guidelines within ${plural(GUIDELINE_BUDGET_TOKENS, "token")}. Put what a reviewer needs first, or in REVIEW.md.`;
    notices.push({ code: "GUIDELINE_CUT", level: "info", message: message2 });
  }
  const heading2 = "The repository's guidelines. Judge the change by them, the nearest folder's first. Their steps for whoever writes code (build, test, commit) are not tasks for you.";
  return { text: sections.length > 0 ? [heading2, ...sections].join("\n") : "", applied, notices };
}
function sharesOf(guidelines) {
  const bySize = guidelines.slice(0, GUIDELINE_BUDGET_TOKENS / MIN_SHARE_TOKENS).sort((a, b) => estimateTokens(a.text) - estimateTokens(b.text));
  const shares = /* @__PURE__ */ new Map();
  let room = GUIDELINE_BUDGET_TOKENS;
  for (const [index, guideline] of bySize.entries()) {
    const share = Math.min(estimateTokens(guideline.text), Math.floor(room / (bySize.length - index)));
    shares.set(guideline, share);
    room -= share;
  }
  return shares;
}

// src/core/guidance/knowledge.ts
import { basename as basename3 } from "node:path/posix";

// src/core/guidance/sections.ts
var SECTION_CHARS = 1500;
var MAX_LABEL_CHARS = 120;
var HEADING = /^(?:#{1,6}|={1,6})[ \t]+(\S.*)/;
var UNDERLINE = /^(?:={3,}|-{3,}|~{3,}|\^{3,})\s*$/;
var FENCE2 = /^\s*(?:```|~~~(?!~))/;
var STATUS = /^[ \t#=*_|:-]{0,8}status[*_]{0,2}[ \t]*(?:[:|]|$)[\s*_|=-]{0,40}(\w.*)/im;
function parseDocument(path, text2) {
  const lines = text2.split("\n");
  const status = STATUS.exec(text2)?.[1]?.trim();
  const document = {
    path,
    title: "",
    status: status && clip(status, MAX_LABEL_CHARS),
    lines,
    sections: []
  };
  const frontMatterEnd = lines[0] === "---" ? lines.indexOf("---", 1) : -1;
  let open2;
  let heading2 = "";
  let chars = 0;
  let fenced = false;
  for (const [index, line] of lines.entries()) {
    if (FENCE2.test(line)) fenced = !fenced;
    if (line.trim() === "") {
      if (chars > SECTION_CHARS * 0.7) open2 = void 0;
      continue;
    }
    const isUnderlined = index > frontMatterEnd && !lines[index - 1]?.trim() && UNDERLINE.test(lines[index + 1] ?? "");
    const title = fenced ? void 0 : HEADING.exec(line)?.[1] ?? (isUnderlined ? line : void 0);
    if (title !== void 0) {
      heading2 = clip(title.trim(), MAX_LABEL_CHARS);
      document.title ||= heading2;
    }
    if (open2 && title !== void 0 && open2.from === open2.to && open2.heading !== "") open2.heading += `: ${heading2}`;
    else if (!open2 || title !== void 0 || chars + line.length > SECTION_CHARS) {
      open2 = { document, heading: heading2, from: index + 1, to: index + 1 };
      document.sections.push(open2);
      chars = 0;
    }
    open2.to = index + 1;
    chars += line.length;
  }
  return document;
}
function textOf({ document, from, to }) {
  return document.lines.slice(from - 1, to).join("\n");
}

// src/core/guidance/knowledge.ts
var BUDGET_TOKENS = 3e3;
var MAX_SHOWN_DOCUMENTS = 5;
var MAX_SHOWN_CHARS = 2400;
var MAX_DOCUMENTS = 2e3;
var MAX_METERED_DOCUMENTS = 20;
var MAX_SECTIONS = 2e4;
var MAX_QUERY_WORDS = 60;
var MIN_SHARED_WORDS2 = 3;
var MIN_SHARE_OF_BEST = 0.2;
var DECISION = /\bdecision\b(?! drivers)/i;
async function readLibrary(source, paths) {
  const read2 = paths.slice(0, source.metered ? MAX_METERED_DOCUMENTS : MAX_DOCUMENTS);
  const contents = await Promise.all(read2.map(async (path) => ({ path, content: await source.read(path) })));
  const sections = [];
  let unread = paths.length - read2.length;
  for (const { path, content } of contents) {
    if (sections.length >= MAX_SECTIONS || content.kind === "too_large") unread++;
    else if (content.kind === "text")
      sections.push(...parseDocument(path, content.text).sections.slice(0, MAX_SECTIONS));
  }
  const search2 = await indexTexts(sections, (section2) => ({
    title: `${section2.document.title || basename3(section2.document.path)} ${section2.heading}`,
    text: textOf(section2)
  }));
  const message2 = `${plural(unread, "design document")} did not fit the limits of the search. Name those that matter in knowledge.`;
  return { search: search2, notices: unread > 0 ? [{ code: "KNOWLEDGE_CUT", level: "info", message: message2 }] : [] };
}
function weightsOf(description2, files) {
  const [title = "", ...body] = description2.split("\n");
  const parts = [
    [[title], 8],
    [body, 1],
    [files.map((file) => file.path), 1],
    [changedTexts(files), 0.5]
  ];
  const weights = /* @__PURE__ */ new Map();
  for (const [texts, weight] of parts) {
    const counts = /* @__PURE__ */ new Map();
    for (const term of termsOf(texts.join("\n"))) counts.set(term, (counts.get(term) ?? 0) + 1);
    for (const [term, count2] of counts) weights.set(term, (weights.get(term) ?? 0) + weight * Math.log2(1 + count2));
  }
  return new Map([...weights].sort(([, a], [, b]) => b - a).slice(0, MAX_QUERY_WORDS));
}
function rank(matches2) {
  const scored = matches2.map(({ item, score, words }) => ({ item, score: score / words })).sort((a, b) => b.score - a.score);
  const totals = [...groupBy(scored, ({ item }) => [item.document])].map(([document, own]) => ({ document, total: own.reduce((sum, { score }, index) => sum + score / 2 ** index, 0) })).sort((a, b) => b.total - a.total).slice(0, MAX_SHOWN_DOCUMENTS);
  const floor = (totals[0]?.total ?? 0) * MIN_SHARE_OF_BEST;
  const documents = totals.flatMap(({ document, total: total2 }) => total2 >= floor ? document : []);
  return { documents, ranked: scored.map(({ item }) => item).filter(({ document }) => documents.includes(document)) };
}
async function show2(matches2, redactor) {
  const { documents, ranked } = rank(matches2);
  const wanted = /* @__PURE__ */ new Set([
    ...documents.flatMap((document) => ranked.find((section2) => section2.document === document) ?? []),
    ...documents.flatMap(({ sections }) => sections.find(({ heading: heading2 }) => DECISION.test(heading2)) ?? []),
    ...ranked.slice(0, MAX_SHOWN_DOCUMENTS)
  ]);
  const redacted = /* @__PURE__ */ new Map();
  for (const document of documents)
    redacted.set(document, (await redactor.redact(document.lines.join("\n"))).split("\n"));
  const listings = /* @__PURE__ */ new Map();
  let room = BUDGET_TOKENS;
  for (const section2 of wanted) {
    const { text: text2 } = excerpt(redacted.get(section2.document) ?? [], section2.from, section2.to, MAX_SHOWN_CHARS);
    if (estimateTokens(text2) > room) continue;
    room -= estimateTokens(text2);
    listings.set(section2, text2);
  }
  const shown = documents.filter(({ sections }) => sections.some((section2) => listings.has(section2)));
  const texts = shown.map(({ path, title, status, sections }) => {
    const label = [showPath(path), title, status && `status: ${status}`].filter(Boolean).join(" | ");
    return `## ${label}
${sections.flatMap((section2) => listings.get(section2) ?? []).join("\n\u2026\n")}`;
  });
  return { text: texts.join("\n\n"), paths: shown.map(({ path }) => path) };
}
function openKnowledge(source, { knowledge: patterns, context }, rules, redactor) {
  if (context === "changed" || patterns?.join().toLowerCase() === "none" || patterns?.length === 0)
    return { notices: [] };
  const found2 = source.select(patterns ? matcherOf(patterns) : isDesignDocument);
  const notices = patterns ? [...found2.notices, ...unmatched("knowledge", patterns, found2.paths)] : [];
  const paths = [.../* @__PURE__ */ new Set([...rules, ...found2.paths])];
  if (paths.length === 0) return { notices };
  const library = once(() => readLibrary(source, paths));
  const tool2 = {
    name: "search_design",
    description: "Search the design documents and decision records by subject.",
    input: external_exports.object({ query: external_exports.string() }),
    async run({ query }) {
      const matches2 = (await library()).search(weightsOf(query, []));
      const { text: text2 } = await show2(matches2, redactor);
      return { text: text2 === "" ? "No section holds those words." : untrusted(text2) };
    }
  };
  const bearingOn = async (description2, files) => {
    const { search: search2, notices: cut } = await library();
    const matches2 = search2(weightsOf(description2, files)).filter(({ words }) => words >= MIN_SHARED_WORDS2);
    return { ...await show2(matches2, redactor), notices: cut };
  };
  return { knowledge: { bearingOn, tool: tool2 }, notices };
}

// src/core/guidance/preload.ts
var SKILL_BUDGET_TOKENS = 8e3;
async function preloadFor(batch) {
  const vocabularies = await vocabulariesOf(batch.files, batch.head);
  const named2 = batch.skills.filter((skill) => batch.named.includes(skill.name));
  const others = batch.skills.filter((skill) => !named2.includes(skill));
  const wanted = [
    ...named2.map((skill) => loadOf(skill, vocabularies)),
    ...others.flatMap((skill) => calledFor(skill, batch.paths, vocabularies) ?? [])
  ];
  const general = others.filter((skill) => skill.offered && !skill.paths && !skill.signals);
  return fit(batch.lookups ? wanted : [...wanted, ...general.map((skill) => loadOf(skill, []))], batch.lookups);
}
function loadOf(skill, vocabularies) {
  return { skill, references: skill.signals ? bestReferences(skill.signals, vocabularies) : [] };
}
function calledFor(skill, paths, vocabularies) {
  if (skill.paths && paths.some(skill.paths)) return loadOf(skill, vocabularies);
  const { signals } = skill;
  if (!signals) return void 0;
  const subjects = vocabularies.filter((vocabulary) => isSubject(signals, vocabulary));
  const load = loadOf(skill, subjects);
  const called = signals.references.length > 0 && signals.max_references > 0 ? load.references : subjects;
  return called.length > 0 ? load : void 0;
}
function fit(wanted, lookups) {
  let room = SKILL_BUDGET_TOKENS;
  const left = [];
  const take = (label, text2 = "") => {
    const tokens = estimateTokens(text2);
    const fits = tokens <= room;
    if (fits) room -= tokens;
    else left.push(label);
    return fits;
  };
  const takeFile = (skill) => (file) => take(`${skill.name}/${file}`, skill.read(file));
  const loads = wanted.flatMap(
    ({ skill, references }) => take(skill.name, skill.body) ? [{ skill, references: references.filter(takeFile(skill)) }] : []
  );
  if (!lookups) {
    for (const { skill, references } of loads) {
      const unranked = referencesOf(skill).filter(
        (path) => !skill.signals?.references.some(({ file }) => file === path)
      );
      references.push(...unranked.filter(takeFile(skill)));
    }
  }
  if (left.length === 0) return { loads, notices: [] };
  const message2 = `Past the budget of ${plural(SKILL_BUDGET_TOKENS, "token")} for skills, these were not loaded up front: ${left.slice(0, 10).join(", ")}${left.length > 10 ? ` and ${left.length - 10} more` : ""}.`;
  return { loads, notices: [{ code: "SKILL_BUDGET", level: lookups ? "info" : "warning", message: message2 }] };
}

// src/core/guidance/roles.ts
var LEVELS = ["none", "static", "execute"];
var READING = ["read_file", "search", "find_symbol", "list_files", "history", "search_design", "load_skill"];
var CHECKS = {
  reviewer: "execute",
  architect: "none",
  security: "static",
  code: "execute"
};
async function readRole(bundled, name, granted) {
  const path = `prompts/roles/${name}.md`;
  const content = await bundled.read(path);
  if (content.kind !== "text") throw new Error(`the bundle has no ${path}`);
  const checks = CHECKS[name];
  const runs = LEVELS.indexOf(granted) < LEVELS.indexOf(checks) ? granted : checks;
  return {
    name,
    preamble: content.text.trim(),
    tools: runs === "none" ? READING : [...READING, "run_check"],
    checks,
    runs
  };
}

// src/core/guidance/session.ts
import { basename as basename4, extname, normalize as normalize2 } from "node:path/posix";

// src/core/guidance/skill-text.ts
var MAX_DESCRIPTION_CHARS = 300;
function catalogueText(skills, loads) {
  const entries = skills.filter((skill) => skill.offered && !loads.some((load) => load.skill === skill)).map((skill) => `- ${skill.name}: ${clip(skill.description, MAX_DESCRIPTION_CHARS)}`);
  return entries.length > 0 ? ["Skills, for load_skill when one fits this change:", ...entries].join("\n") : "";
}
function preloadText({ skill, references }, role) {
  const loaded = references.map(
    (file) => `<reference file="${file}">
${skill.read(file)?.trim() ?? ""}
</reference>`
  );
  const unread = role ? referencesOf(skill).filter((file) => !references.includes(file)) : [];
  const scripts = checksOf(skill).filter(({ executes }) => role?.runs === "execute" || role?.runs === "static" && !executes).map(({ name, usage }) => `- ${name} ${usage}`.trim());
  return [
    `<skill name="${skill.name}">`,
    skill.body,
    ...loaded,
    ...unread.length > 0 ? [`Files for load_skill: ${unread.join(", ")}`] : [],
    ...scripts.length > 0 ? ["Scripts for run_check:", ...scripts] : [],
    "</skill>"
  ].join("\n");
}

// src/core/guidance/session.ts
var MAX_LOAD_CHARS = 4e4;
var inputSchema = external_exports.object({
  name: external_exports.string(),
  file: external_exports.string().nullish().describe("One of its files. Omit for its instructions.")
});
function openSession(skills, preloaded, role) {
  const loaded = new Set(preloaded.map((load2) => load2.skill));
  const inPrefix = (skill, file) => preloaded.some((load2) => load2.skill === skill && (file === void 0 || load2.references.includes(file)));
  function load(input) {
    const available = skills.filter((skill2) => skill2.offered || loaded.has(skill2));
    const skill = available.find(({ name }) => name === skillName(input.name));
    if (!skill) {
      const names = available.map(({ name }) => name);
      return { isError: true, text: `No skill has that name. The nearest is "${nearest(input.name, names)}".` };
    }
    const typed = input.file?.trim() ?? "";
    const wantsBody = typed === "" || typed.toLowerCase() === "skill.md";
    const file = wantsBody ? void 0 : fileOf(skill, typed);
    if (!wantsBody && file === void 0) {
      return { isError: true, text: `No such file. ${skill.name} has: ${referencesOf(skill).join(", ") || "none"}.` };
    }
    if (inPrefix(skill, file)) return { text: "That is already loaded, above." };
    loaded.add(skill);
    const text2 = file === void 0 ? preloadText({ skill, references: [] }, role) : skill.read(file) ?? "";
    return { text: text2.length > MAX_LOAD_CHARS ? `${clip(text2, MAX_LOAD_CHARS)}
[The rest is cut.]` : text2 };
  }
  const tool2 = {
    name: "load_skill",
    description: "Load a skill's instructions, or one of its files.",
    input: inputSchema,
    run: (input) => Promise.resolve(load(input))
  };
  return { tool: tool2, loaded: () => [...loaded] };
}
function fileOf(skill, typed) {
  const wanted = normalize2(typed).toLowerCase();
  return skill.files.find((path) => path.toLowerCase() === wanted) ?? referencesOf(skill).find(
    (path) => [basename4(path), basename4(path, extname(path))].some((name) => name.toLowerCase() === wanted)
  );
}

// src/core/guidance/shared.ts
var NO_CHANGE = { title: "", body: "", files: [] };
async function readSharedGuidance(inherited, request) {
  const shared = { sources: [], guidelines: [], named: [], notices: [...inherited?.notices ?? []] };
  for (const { repository, tree, guidelines } of inherited?.sources ?? []) {
    const source = await trustedSource({ trusted: tree, base: tree, change: NO_CHANGE, request });
    const written = await readGuidelines(source, guidelines);
    const general = written.guidelines.filter(({ scope }) => scope === "");
    shared.named.push(...written.named);
    shared.sources.push({ repository, source });
    shared.guidelines.unshift(...general.map((each) => ({ ...each, path: `${repository}:${each.path}` })));
    shared.notices.push(...noticesFrom(repository, [...source.notices, ...written.notices]));
  }
  return shared;
}

// src/core/guidance/index.ts
function grantedChecks({ sandboxed, request: { options, fork } }) {
  if (!sandboxed || options.max_sandbox_runs === 0) return "none";
  return options.allow_execution && !fork ? "execute" : "static";
}
async function prepareGuidance(input) {
  const { bundled, head, change, request } = input;
  const { options } = request;
  const source = await trustedSource(input);
  const shared = await readSharedGuidance(input.inherited, request);
  const [installed, written] = await Promise.all([
    installSkills(bundled, source, shared.sources),
    readGuidelines(source, options.guidelines)
  ]);
  const { skills } = installed;
  const allGuidelines = [...shared.guidelines, ...written.guidelines];
  const choices = choicesOf(change, request, skills);
  const role = await readRole(bundled, choices.role, grantedChecks(input));
  const pathRoles = new Set(options.paths.flatMap((rule2) => rule2.role ?? []));
  const others = await Promise.all([...pathRoles].map((name) => readRole(bundled, name, grantedChecks(input))));
  const roleFor = ([file]) => (file && others.find(({ name }) => name === valueAt(options.paths, "role", file.path))) ?? role;
  const attached2 = await attach(choices.files, head, options);
  const lookups = allowsLookUps(options);
  const onRequest = written.guidelines.flatMap(({ path, onRequest: onRequest2 }) => onRequest2 ? path : []);
  const design = openKnowledge(source, options, onRequest, input.redactor);
  return {
    role,
    roleFor,
    skills,
    attachments: attached2.attachments,
    knowledge: design.knowledge,
    notices: [
      ...[shared, source, installed, written, design, choices, attached2].flatMap(({ notices }) => notices),
      ...unmatched("guidelines", options.guidelines, [...shared.named, ...written.named])
    ],
    digest: digest(
      role,
      skills.map((skill) => [skill.name, skill.digest]),
      allGuidelines.map(({ path, scope, patterns, text: text2 }) => [path, scope, patterns, text2]),
      [choices.skills, choices.files, options.paths, options.instructions, lookups]
    ),
    async forBatch(files) {
      const reviewer = roleFor(files);
      const paths = files.flatMap((file) => file.previousPath ? [file.path, file.previousPath] : [file.path]);
      const instructions = instructionsFor(paths, options);
      const named2 = [...choices.skills, ...instructions.skills];
      const preload = await preloadFor({ skills, named: named2, files, paths, head, lookups });
      const guidelines = guidelinesFor(paths, allGuidelines);
      const sections = [
        lookups ? catalogueText(skills, preload.loads) : "",
        ...preload.loads.map((load) => preloadText(load, lookups ? reviewer : void 0)),
        guidelines.text,
        instructions.text
      ];
      return {
        text: sections.filter((section2) => section2 !== "").join("\n\n"),
        guidelines: guidelines.applied,
        notices: [...preload.notices, ...guidelines.notices],
        open: () => openSession(skills, preload.loads, reviewer)
      };
    }
  };
}
function instructionsFor(paths, options) {
  const rules = options.paths.filter((rule2) => paths.some(matcherOf(rule2.match)));
  const lines = [
    ...rules.flatMap((rule2) => rule2.instructions ? [`For ${rule2.match.join(", ")}: ${rule2.instructions}`] : []),
    ...options.instructions ? [options.instructions] : []
  ];
  return {
    text: lines.length > 0 ? ["The maintainers' instructions:", ...lines].join("\n") : "",
    skills: rules.flatMap((rule2) => rule2.skills ?? []).map(skillName)
  };
}

// src/core/repository/documents.ts
var Documents = class {
  constructor(pr, reader, redactor) {
    this.pr = pr;
    this.reader = reader;
    this.redactor = redactor;
    this.changed = new Map(pr.change.files.map((file) => [file.path, file]));
  }
  pr;
  reader;
  redactor;
  changed;
  /** Each finding opens its file, and thousands of them must not each hold a copy of its lines. */
  opened = /* @__PURE__ */ new Map();
  /** Empty for a file that the model may not see. */
  async open(path, side) {
    return this.reader.withheld(path) === void 0 ? this.openForReport(path, side) : { lines: [] };
  }
  /** For findings of the rules, which also read what is withheld from the model. */
  openForReport(path, side) {
    const key = `${side} ${path}`;
    const known2 = this.opened.get(key);
    if (known2) return known2;
    const document = this.read(path, side);
    this.opened.set(key, document);
    document.catch(() => this.opened.delete(key));
    return document;
  }
  async read(path, side) {
    const file = this.changed.get(path);
    if (file?.status === (side === "head" ? "deleted" : "added")) return { lines: [] };
    const content = await this.pr[side].read(file && side === "base" ? basePath(file) : path);
    if (content.kind !== "text") {
      if (file) return { lines: await this.fromHunks(file, side) };
      return { lines: splitLines(await readText(this.reader[side], path)) };
    }
    const text2 = await this.redactor.redact(content.text);
    return { lines: splitLines(text2), text: text2, byteOrderMark: content.byteOrderMark };
  }
  async fromHunks(file, side) {
    const shown = file.hunks.flatMap((hunk) => hunk.lines.filter((line) => existsOn(side, line)));
    const redacted = (await this.redactor.redact(shown.map((line) => line.text).join("\n"))).split("\n");
    const lines = [];
    for (const [index, line] of shown.entries()) lines[lineOn(side, line) - 1] = redacted[index];
    return lines;
  }
};

// src/core/repository/repository.ts
async function openRepository(pr, options, redactor, syntax) {
  const reader = await createReader(pr, options, redactor);
  const documents = new Documents(pr, reader, redactor);
  const outliner = createOutliner(syntax);
  const outline = async ({ path }) => outliner.outline(path, (await documents.open(path, "head")).text ?? "");
  return { pr, reader, redactor, syntax, documents, outliner, outline };
}

// src/core/steps/prepare/carry-over.ts
import { basename as basename5, extname as extname2 } from "node:path/posix";
function pushedFiles(prior, { entries }) {
  const known2 = /* @__PURE__ */ new Set([...prior.reviewedPatches, ...(prior.files ?? []).map((file) => file.patchDigest)]);
  return entries.filter((entry) => !known2.has(entry.patchDigest));
}
async function relocate(finding, places, path = finding.file) {
  const { documents } = places;
  const document = await documents.openForReport(path, finding.side);
  const span = findQuote(document, documents.changed.get(path), finding.side, finding.evidence, finding.line)?.span;
  if (!span) return void 0;
  const { snippet, ...place } = await placeOf(places, path, finding.side, document, span);
  const moved = { ...finding, ...place, id: finding.id, snippet: finding.snippet && snippet };
  if (moved.kind === "general" && (path !== finding.file || place.evidence !== finding.evidence))
    delete moved.replacement;
  return path === finding.file ? moved : { ...moved, evidence: finding.evidence, snippet: void 0 };
}
async function resembles({ file, reviewed }, finding, places) {
  const stem = (path) => basename5(path).split(/(?!^)\./)[0];
  const namedAlike = stem(file.path) === stem(finding.file) || extname2(file.path) === extname2(finding.file);
  if (!reviewed && (namedAlike || file.unavailable !== void 0)) return true;
  const { text: text2 = "" } = await places.documents.openForReport(file.path, "head");
  return (await places.outliner.outline(file.path, text2)).some(({ name }) => name === finding.declaration);
}
async function follow(finding, places, destinations) {
  const unplaced = { ...finding, anchor: void 0 };
  const renamed = destinations.find(({ file }) => file.status === "renamed" && file.previousPath === finding.file);
  const path = renamed?.file.path ?? finding.file;
  const found2 = await relocate(finding, places, path);
  if (found2) return found2;
  if (renamed) return { ...unplaced, file: path };
  const own = places.documents.changed.get(path);
  const fileLeft = !own || own.status === "deleted";
  for (const { file, reviewed } of destinations) {
    const moved = (fileLeft || !reviewed) && await relocate(finding, places, file.path);
    if (moved) return moved;
  }
  if (!fileLeft || finding.state !== "open") return unplaced;
  for (const destination of destinations) {
    if (destination.arrived && await resembles(destination, finding, places))
      return { ...unplaced, file: destination.file.path };
  }
  return unplaced;
}
async function carryOver(prior, places, selection, minConfidence) {
  if (!prior) return [];
  const { changed } = places.documents;
  const pending = new Set(selection.pending.map((file) => file.path));
  const earlierPaths = new Set(prior.files?.map((file) => file.path));
  const destinations = pushedFiles(prior, selection).flatMap(({ path, status, outcome }) => {
    const file = changed.get(path);
    const arrived = status !== "modified" && !earlierPaths.has(path);
    return file && status !== "deleted" ? [{ file, reviewed: outcome === "reviewed", arrived }] : [];
  });
  const lasting = prior.findings.filter(
    (finding) => finding.state !== "open" || isConfident(finding, minConfidence) && !finding.preExisting || changed.has(finding.file) && !pending.has(finding.file) && !finding.ruleId?.startsWith("tests/")
  );
  const carried = [];
  const touched = new Set(destinations.map(({ file }) => file.path));
  for (const finding of lasting) {
    const moved = await follow(finding, places, destinations);
    const { proof } = moved;
    const stale = proof && [moved, ...proof.fix ?? []].some(({ file }) => touched.has(file));
    carried.push({ ...moved, ...stale && { proof: withoutFix(proof) }, carried: true });
  }
  return carried;
}

// src/core/steps/prepare/notebooks.ts
var JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]/g;
var OUTPUT_PLACES = /^(cells\/(outputs|attachments)|metadata\/widgets)$/;
var RUN_RECORD = /^\s*("execution_count": (\d+|null)|"outputs": \[\]?),?\s*$/;
var LONE_BRACKET = /^\s*[\]}],?\s*$/;
var OUTPUT_DEPTH = 4;
function isNotebook(path) {
  return /\.ipynb$/i.test(path);
}
function outputLines(lines) {
  const found2 = /* @__PURE__ */ new Set();
  const keys = [];
  let key = "";
  let outputDepth;
  for (const [index, line] of lines.entries()) {
    let inside = outputDepth !== void 0;
    for (const [token] of line.matchAll(JSON_TOKEN)) {
      if (token === "[" || token === "{") {
        keys.push(key);
        if (keys.length <= OUTPUT_DEPTH && OUTPUT_PLACES.test(keys.filter(Boolean).join("/")))
          outputDepth ??= keys.length;
      } else if (token === "]" || token === "}") {
        if (keys.length === outputDepth) {
          outputDepth = void 0;
          inside &&= LONE_BRACKET.test(line);
        }
        keys.pop();
      }
      key = token.startsWith('"') ? token.slice(1, -1) : "";
    }
    if (inside || RUN_RECORD.test(line)) found2.add(index + 1);
  }
  return found2;
}
async function blankOutputs(text2, redactor) {
  const lines = splitLines(text2);
  const blanked = outputLines(lines);
  const scanned = lines.map((line) => /^\s*"image\/(png|jpeg|gif)": "[\w+/=\\]*",?$/.test(line) ? "" : line);
  const masked = (await redactor.redact(scanned.join("\n"))).split("\n");
  for (const number3 of blanked) if (masked[number3 - 1] !== scanned[number3 - 1]) blanked.delete(number3);
  const kept = text2.split("\n").map((line, index) => blanked.has(index + 1) ? "" : line);
  return { text: kept.join("\n"), blanked };
}
function hunksWithout(hunks, isLeftOut) {
  const pieces = [];
  for (const { lines } of hunks) {
    pieces.push({ lines: [] });
    for (const line of lines) {
      if (isLeftOut(line)) pieces.push({ lines: [] });
      else pieces.at(-1)?.lines.push(line);
    }
  }
  return pieces.filter(({ lines }) => lines.some(({ kind }) => kind !== "context"));
}
async function withoutNotebookOutputs(pr, redactor) {
  const blankedIn = async (tree, path) => {
    const content = await tree.read(path);
    return content.kind === "text" ? (await blankOutputs(content.text, redactor)).blanked : void 0;
  };
  const cellsOf = async (file) => {
    if (file.unavailable !== void 0) return { ...file, unavailable: `${file.unavailable}; clear its outputs` };
    const [base2, head2] = [await blankedIn(pr.base, basePath(file)), await blankedIn(pr.head, file.path)];
    const hunks = hunksWithout(
      file.hunks,
      ({ kind, oldLine, newLine }) => kind === "removed" ? base2?.has(oldLine) === true : head2?.has(newLine) === true
    );
    return { ...file, hunks, ...countLines(hunks) };
  };
  const cellsIn = async (path, content) => content.kind === "text" && isNotebook(path) ? { kind: "text", text: (await blankOutputs(content.text, redactor)).text } : content;
  const pastCells = (history2) => ({
    log: (path) => history2.log(path),
    blame: (path, line) => history2.blame(path, line),
    touched: (commit) => history2.touched(commit),
    read: async (commit, path) => cellsIn(path, await history2.read(commit, path))
  });
  const withoutOutputs = (tree) => ({
    revision: tree.revision,
    metered: tree.metered,
    list: () => tree.list(),
    read: async (path) => cellsIn(path, await tree.read(path)),
    readRaw: async (path) => isNotebook(path) ? void 0 : tree.readRaw?.(path),
    async search(query) {
      const result2 = await tree.search(query);
      const blanked = /* @__PURE__ */ new Map();
      for (const { path } of result2.matches)
        if (isNotebook(path) && !blanked.has(path)) blanked.set(path, await blankedIn(tree, path));
      return { ...result2, matches: result2.matches.filter(({ path, line }) => !blanked.get(path)?.has(line)) };
    }
  });
  const files = [];
  for (const file of pr.change.files) files.push(isNotebook(file.path) ? await cellsOf(file) : file);
  const [base, head] = [withoutOutputs(pr.base), withoutOutputs(pr.head)];
  const { notices, history, dependencies } = pr;
  return { change: { ...pr.change, files }, base, head, notices, history: history && pastCells(history), dependencies };
}

// src/core/steps/prepare/real-content.ts
var UNDECODED = "\uFFFD";
var WIDE_ENCODING = { nuls: 3, share: 0.2 };
var WIDE_REASON = "it is full of NUL bytes, as UTF-16 is; commit it as UTF-8 (working-tree-encoding in .gitattributes does that)";
var STAND_INS = [
  ["a Git LFS pointer", /^version https:\/\/\S+\/spec\/v1\n(?:ext-.*\n)*oid sha256:[\da-f]{64}\nsize \d+$/],
  ["a git-annex pointer", /^\/annex\/objects\/\S+$/],
  ["git-crypt's ciphertext", /^\0GITCRYPT\0/]
];
function isWideEncoding(text2) {
  const nuls = text2.length - text2.replaceAll("\0", "").length;
  return nuls >= WIDE_ENCODING.nuls && nuls >= text2.length * WIDE_ENCODING.share;
}
function withoutRealContent(file) {
  const text2 = textsOn(file.status === "deleted" ? "base" : "head", file.hunks).join("\n");
  const standIn = STAND_INS.find(([, pattern]) => pattern.test(text2))?.[0];
  if (standIn === void 0 && !isWideEncoding(text2)) return void 0;
  if (standIn !== void 0 && isBinaryPath(file.path)) return { outcome: "excluded", reason: "binary" };
  if (file.status === "deleted") return { outcome: "excluded", reason: `deleted, and ${standIn ?? "not UTF-8"}` };
  const reason = standIn && `the change holds only ${standIn}; commit the text itself, or add the file to exclude`;
  return { outcome: "unreviewed", reason: reason ?? WIDE_REASON };
}
async function shownInexactly(files, documents) {
  const inexact = [];
  for (const { path, hunks } of files) {
    const { lines } = await documents.open(path, "head");
    const added = addedLines(hunks).map((line2) => line2.newLine);
    const line = added.find((number3) => lines[number3 - 1]?.includes(UNDECODED));
    if (isWideEncoding(added.map((number3) => lines[number3 - 1]).join("\n"))) {
      inexact.push({ path, reason: WIDE_REASON });
    } else if (line !== void 0) {
      const problem = `line ${line} holds U+FFFD or bytes that are not UTF-8, so the model read all but those`;
      inexact.push({ path, reason: `${problem}; save the file as UTF-8, or write them as escapes` });
    }
  }
  return inexact;
}

// src/core/steps/prepare/exclusions.ts
var MACHINE_MADE = [
  [
    "lock file",
    matcherOf([
      "{yarn,bun,deno,cargo,gemfile,composer,poetry,pipfile,uv,pdm,pixi,flake,mix,pubspec,podfile,chart}.lock",
      "{package-lock,npm-shrinkwrap,packages.lock}.json",
      "{pnpm-lock.yaml,go.sum,go.work.sum,gradle.lockfile,package.resolved,.terraform.lock.hcl}"
    ])
  ],
  ["vendored", matcherOf(["**/{vendor,node_modules,third_party,third-party,bower_components,.yarn}/*"])],
  ["minified", matcherOf(["*.min.{js,mjs,css}", "*.{js,mjs,css}.map"])],
  [
    "generated",
    matcherOf([
      "**/{dist,__generated__,__snapshots__}/*",
      "*.{pb.go,pb.gw.go,pb.cc,pb.h,g.dart,freezed.dart,g.cs,designer.cs,snap}",
      "*_pb2{,_grpc}.{py,pyi}",
      "*.generated.*",
      "zz_generated*.go"
    ])
  ]
];
var GENERATED_HEADER = /^\W{1,8}(?:code generated .*do not edit|.*@generated\b|.*\b(?:auto-?generated|generated by)\b.*do not (?:edit|modify)|auto-generated\b)/i;
var HEADER_LINES = 20;
var MINIFIED_LINE_CHARS = 500;
var MAX_DELETED_LINES = 400;
function attributesOf({ subject }, { pr, trusted }) {
  const rewritten = subject.source !== "pull_request" && pr.change.files.some((file) => file.path === ".gitattributes" && file.status !== "deleted");
  return readText(rewritten && !isOfWholeFiles(subject) ? pr.base : trusted, ".gitattributes");
}
function markedBy(attributes, attribute) {
  const rules = splitLines(attributes).flatMap((line) => {
    const [pattern = "", ...settings] = line.trim().split(/\s+/);
    const setting = settings.findLast((candidate) => candidate.includes(attribute));
    if (setting === void 0 || !/^[\w./*?[\]@+-]{1,1000}$/.test(pattern) || pattern.endsWith("/")) return [];
    return { matches: attributeMatcherOf(pattern), set: setting === attribute || setting === `${attribute}=true` };
  });
  return (path) => rules.findLast(({ matches: matches2 }) => matches2(path))?.set ?? false;
}
async function machineMadeBefore(file, before) {
  const content = await before.read(basePath(file));
  if (content.kind !== "text") return void 0;
  const lines = splitLines(content.text);
  if (lines.slice(0, HEADER_LINES).some((line) => GENERATED_HEADER.test(line.slice(0, 300)))) return "generated";
  return /\.(m?js|css)$/i.test(file.path) && content.text.length > lines.length * MINIFIED_LINE_CHARS ? "minified" : void 0;
}
function withoutContent(file) {
  if (isNotebook(file.path) && file.status === "modified" && !file.modes) return "only its outputs changed";
  if (file.previousPath !== void 0) return `${file.status} with no change of content`;
  return file.modes ? `only its mode changed, to ${file.modes.to}` : "empty file";
}
async function treatmentWith(request, ports, reader) {
  const { options, subject } = request;
  const before = isOfWholeFiles(subject) ? ports.pr.head : ports.pr.base;
  const attributes = await attributesOf(request, ports);
  const included = options.include.length > 0 ? matcherOf(options.include) : () => true;
  const excluded = matcherOf([
    ...options.exclude,
    ...options.paths.flatMap((rule2) => rule2.exclude ? rule2.match : [])
  ]);
  const takenBack = matcherOf(options.exclude.flatMap((pattern) => pattern.startsWith("!") ? pattern.slice(1) : []));
  const kinds = [
    ...MACHINE_MADE,
    ["generated", markedBy(attributes, "linguist-generated")],
    ["vendored", markedBy(attributes, "linguist-vendored")]
  ];
  return async (file) => {
    const paths = [file.path, basePath(file)];
    if (!paths.some(included)) return { outcome: "excluded", reason: "does not match include" };
    if (paths.every(excluded)) return { outcome: "excluded", reason: "matches exclude" };
    if (file.kind !== "text")
      return { outcome: "excluded", reason: file.kind === "link" ? "symbolic link" : file.kind };
    const made = takenBack(file.path) ? void 0 : kinds.find(([, matches2]) => paths.every(matches2))?.[0] ?? await machineMadeBefore(file, before);
    if (made !== void 0) return { outcome: "excluded", reason: made, rules: "secrets" };
    if (file.unavailable !== void 0) return { outcome: "unreviewed", reason: file.unavailable };
    if (file.hunks.length === 0) return { outcome: "excluded", reason: withoutContent(file) };
    const standIn = withoutRealContent(file);
    if (standIn) return standIn;
    if (file.status === "deleted" && file.deletions > MAX_DELETED_LINES) {
      return { outcome: "excluded", reason: `deleted, and longer than ${MAX_DELETED_LINES} lines` };
    }
    const long = addedLines(file.hunks).find((line) => line.text.length > MAX_LINE_CHARS);
    if (long) {
      const reason = `line ${long.newLine} is longer than ${plural(MAX_LINE_CHARS, "character")}`;
      return { outcome: "unreviewed", reason, rules: "secrets" };
    }
    const withheld = ports.llm ? reader.withheld(file.path) : void 0;
    if (withheld === void 0) return { outcome: "reviewed" };
    return {
      outcome: isByChoice(withheld) ? "excluded" : "unreviewed",
      reason: `not sent to the model: ${withheld}`,
      rules: "all"
    };
  };
}

// src/core/steps/prepare/select.ts
var READS_AT_ONCE = 16;
function patchDigestOf(file) {
  const hunks = file.hunks.map((hunk) => hunk.lines.map((line) => `${line.kind.charAt(0)}${line.text}`));
  return digest(file.path, file.previousPath, file.status, hunks);
}
async function selectFiles(request, ports, reader, reviewedBefore) {
  const { pr, llm } = ports;
  const treat = await treatmentWith(request, ports, reader);
  const treatments = await pLimit(READS_AT_ONCE).map(pr.change.files, async (file) => ({
    file,
    treatment: await treat(file)
  }));
  const selection = { entries: [], pending: [], reviewedParts: /* @__PURE__ */ new Map(), aside: [] };
  const ranges = rangesAmong(reviewedBefore);
  const tooMany = {
    outcome: "unreviewed",
    reason: `past the limit of ${plural(MAX_CHANGED_FILES, "file")} in one review`
  };
  for (const { file, treatment: given } of treatments) {
    const { path, previousPath, status, additions, deletions } = file;
    const patchDigest = patchDigestOf(file);
    const known2 = reviewedBefore.has(patchDigest);
    const full = given.outcome === "reviewed" && !known2 && selection.pending.length === MAX_CHANGED_FILES;
    const treatment = full ? tooMany : given;
    const reason = treatment.outcome !== "reviewed" ? treatment.reason : llm ? null : "by the rules only";
    const reviewedParts = given.outcome === "reviewed" && !known2 ? ranges.get(patchDigest) : void 0;
    if (reviewedParts) selection.reviewedParts.set(path, reviewedParts);
    selection.entries.push({
      path,
      previousPath,
      status,
      additions,
      deletions,
      outcome: treatment.outcome,
      reason,
      patchDigest,
      ...reviewedParts && { reviewedParts }
    });
    if (treatment.outcome === "reviewed") {
      if (!known2) selection.pending.push(file);
    } else if (treatment.rules && file.additions > 0) {
      selection.aside.push({ file, rules: treatment.rules });
    }
  }
  return selection;
}

// src/core/steps/prepare/setup.ts
var SHAPING = [
  "provider",
  "base_url",
  "effort",
  "structured_output",
  "depth",
  "pre_existing",
  "verify_votes",
  "min_confidence",
  "batch_tokens",
  "max_related_files",
  "max_tool_calls",
  "include",
  "exclude",
  "never_send",
  "context",
  "knowledge",
  "linter_reports",
  "language",
  "self_dismiss",
  "sandbox",
  "sandbox_image",
  "sandbox_setup",
  "allow_execution",
  "proof"
];
function setupOf(request, ports, role, knowledge) {
  const { options, scripted = false, modelDeclined = false } = request;
  const models = ports.llm ? modelsOf(options) : void 0;
  return {
    version: VERSION,
    profile: digest(
      VERSION,
      knowledge,
      models,
      scripted,
      SHAPING.map((name) => options[name])
    ),
    reviewId: options.review_id,
    model: models?.review ?? null,
    verifyModel: models?.verify ?? null,
    verifyVotes: models ? options.verify_votes : 0,
    modelDeclined,
    scripted,
    lookups: models !== void 0 && allowsLookUps(options),
    role,
    configRevision: ports.trusted.revision,
    ...gateSetupOf(options),
    minConfidence: options.min_confidence
  };
}

// src/core/steps/prepare/prepare.ts
function ownBatches({ batches, options }) {
  return batches.filter(({ shard }) => shard === shardOf(options).index);
}
function forBatch(prepared, files) {
  const { plan, model } = prepared;
  const options = { ...plan.options, depth: optionsAt(plan.options, files[0]?.path ?? "").depth };
  const guidance = { ...plan.guidance, role: plan.guidance.roleFor(files) };
  return { ...prepared, plan: { ...plan, options, guidance }, model: model && { ...model, options } };
}
async function prepare(request, given) {
  const { bundled, llm, redactor, store, signal, onCharge, clock = systemClock } = given;
  const { options, prior, startedAt = clock.now() } = request;
  const time = new RunTime(options, startedAt, clock, signal);
  const onCall = given.onCall ?? (store && ((call) => store.recordCall(request.taskId, call)));
  const gateway = llm && new Gateway({ llm, options, redactor, clock, startedAt, signal, spentBefore: prior?.costUsd, onCharge, onCall });
  const pr = await withoutNotebookOutputs(given.pr, redactor);
  const ports = { ...given, pr };
  const repository = await openRepository(pr, options, redactor, time.limit(ports.syntax));
  const { reader, outline } = repository;
  const sandboxed = ports.sandbox !== void 0;
  const [prompts, rules, guidance] = await Promise.all([
    loadPrompts(bundled),
    loadRules(bundled, options.disable_rules),
    prepareGuidance({ ...ports, base: pr.base, head: reader.head, change: pr.change, request, sandboxed })
  ]);
  const setup = setupOf(request, ports, guidance.role.name, [prompts.digest, rules.digest, guidance.digest]);
  const reviewedBefore = new Set(prior?.profile === setup.profile ? prior.reviewedPatches : []);
  const selection = await selectFiles(request, ports, reader, reviewedBefore);
  const { pending, reviewedParts } = selection;
  const kindOf = (path) => {
    const { role, depth } = optionsAt({ ...options, role: guidance.role.name }, path);
    return `${role} ${depth}`;
  };
  const batches = await planBatches(
    pending,
    options.batch_tokens,
    shardOf(options).count,
    outline,
    reviewedParts,
    kindOf
  );
  const linted = await readLinterReports(options.linter_reports, pending, repository, given.readFile);
  const earlier = await carryOver(prior, repository, selection, options.min_confidence);
  const decisions = (request.decisions ?? []).filter(
    ({ source, scope }) => source === "command" || scope === void 0 || reader.withheld(scope) === void 0
  );
  const decisionsOn = await decisionFinder(decisions);
  const { title, baseSha, headSha } = pr.change;
  const subject = { ...request.subject, title: await redactor.redact(withoutHiddenText(title)), baseSha, headSha };
  time.record("prepare", startedAt);
  const proves = options.proof === "auto" && guidance.role.runs === "execute" && ports.sandbox?.open !== void 0;
  const plan = {
    request,
    options,
    subject,
    setup,
    prompts,
    rules,
    linted,
    guidance,
    decisionsOn,
    selection,
    batches,
    earlier,
    proves
  };
  return { plan, repository, time, model: gateway && { gateway, prompts, options } };
}

// src/core/steps/edit/arrange.ts
function joined(lead, others) {
  const severity = SEVERITIES.find((name) => [lead, ...others].some((each) => each.severity === name)) ?? lead.severity;
  const sameCause = others.map(({ file, line, title, evidence }) => ({ file, line, title, evidence }));
  return others.length === 0 ? lead : { ...lead, severity, sameCause };
}
function arrange(findings, earlier, { order, sameCause }) {
  const free = new Set(findings);
  const groups = [];
  const dropped = [];
  for (const numbers2 of sameCause) {
    const members = [...new Set(numbers2)].flatMap((number3) => findings[number3 - 1] ?? []).filter((each) => free.has(each));
    const known2 = numbers2.flatMap((number3) => earlier[number3 - 1 - findings.length] ?? []);
    const fresh = members.filter((member) => {
      free.delete(member);
      const twin = known2.find((old) => areNear(member, old) && atLeast(old.severity, member.severity));
      if (twin) dropped.push(dropping(member, "duplicate", reportedBefore(twin)));
      return !twin;
    });
    groups.push(fresh);
  }
  const rankOf = (finding) => order.indexOf(findings.indexOf(finding) + 1) + 1 || order.length + 1;
  const arranged = [...groups, ...[...free].map((finding) => [finding])].flatMap((group) => {
    const [lead, ...others] = group.toSorted((a, b) => Number(isReproduced(b)) - Number(isReproduced(a)));
    if (!lead) return [];
    dropped.push(
      ...others.map(
        (other) => dropping(other, "duplicate", `It has the same cause as "${lead.title}", which lists it.`)
      )
    );
    return { ...joined(lead, others), ...order.length > 0 && { rank: Math.min(...group.map(rankOf)) } };
  });
  return { findings: arranged, dropped };
}

// src/core/steps/edit/edit.ts
var MAX_FINDINGS = 100;
var MAX_SUMMARY_CHARS = 1200;
var numbers = external_exports.array(external_exports.coerce.number());
var arrangement = external_exports.object({ order: numbers.default([]), sameCause: external_exports.array(numbers).default([]) });
var wholeEdit = arrangement.extend({
  summary: external_exports.preprocess((value) => typeof value === "string" ? [value] : value, external_exports.array(external_exports.string()).default([])),
  leads: external_exports.array(generalDraft.omit({ replacement: true, preExisting: true })).default([])
});
var lenientEdit = wholeEdit.extend({ leads: external_exports.array(external_exports.unknown()).default([]) });
function editStage(spansBatches) {
  return {
    name: "edit",
    prompt: "edit",
    submit: {
      ...submissionOf("submit_edit", "Finish an edit.", lenientEdit),
      input: spansBatches ? wholeEdit : arrangement
    },
    model: "review",
    tools: spansBatches ? { from: "lookUps", share: 1 / 3 } : void 0,
    outputShare: 1 / 2
  };
}
async function overviewOf(plan, repository) {
  const parts = ownBatches(plan).flatMap(({ id, files }) => files.map((file) => ({ id, file, risk: riskOf(file) })));
  let room = plan.options.batch_tokens;
  const [listings, named2] = [[], []];
  for (const { id, file } of parts.sort((a, b) => b.risk - a.risk)) {
    const tokens = tokensOf([file]);
    if (tokens > room || isTestPath(file.path) || isProsePath(file.path)) named2.push(showPath(file.path));
    else {
      room -= tokens;
      listings.push((await listChanges(repository, file)).replace(/^## /, `## Part ${id}: `));
    }
  }
  return [
    section("The changed lines", listings.join("\n\n")),
    section("Also changed", collapsePaths([...new Set(named2)], 60))
  ].join("\n\n");
}
function numberedList(findings, first) {
  const entry = (finding, index) => `${first + index}. ${finding.severity}, ${headlineOf(finding)}
${claimOf(finding)}`;
  return findings.map(entry).join("\n\n");
}
async function edit(prepared, results, services) {
  const { plan, repository, model } = prepared;
  const { options } = plan;
  const findings = mostImportant(prepared, results, MAX_FINDINGS);
  const byModel = findings.filter(({ source }) => source === "model");
  const isShown = (old) => mayBeSent(repository, old);
  const earlier = standingAmong(plan.earlier.filter(isShown), options.min_confidence).filter((old) => isShown(old) && byModel.some((finding) => areNear(finding, old))).slice(0, MAX_FINDINGS);
  const isQuick = options.depth === "quick";
  const spansBatches = !isQuick && results.filter(({ summaries }) => summaries.length > 0).length > 1;
  const hasPair = byModel.some(
    (finding) => [...findings, ...earlier].some((other) => other !== finding && (!isQuick || overlap(finding, other)))
  );
  if (!model || !(spansBatches || hasPair)) return results;
  try {
    const { prompts, gateway } = model;
    const stage = editStage(spansBatches);
    const summaries = results.flatMap(
      ({ id, summaries: own }) => own.flatMap(({ text: text2 }) => text2 ? `Part ${id}: ${text2}` : [])
    );
    const data = [
      ...spansBatches ? [await description(plan, repository), section("The parts", summaries), await overviewOf(plan, repository)] : [],
      section("New findings", numberedList(findings, 1) || "None."),
      section("Earlier findings", numberedList(earlier, findings.length + 1))
    ];
    const lookUps = spansBatches ? permittedLookUps(prepared) : [];
    const briefing = ownBriefing(model, stage, "edit-system", data, lookUps);
    const edited = await services.cached(
      briefing,
      findings.map(({ id, severity, confidence, proof }) => [id, severity, confidence, proof]),
      async () => {
        const values = { whole: spansBatches ? prompts.render("edit-whole") : "" };
        const outcome = await ask(model, briefing, stage, { label: plural(findings.length, "finding"), values });
        if (outcome.kind === "failed" && !outcome.salvaged?.leads.length) throw outcome.error;
        const answer = outcome.kind === "submitted" ? outcome.value : lenientEdit.parse({ leads: outcome.salvaged?.leads });
        const text2 = spansBatches ? clip(answer.summary.join(" ").trim(), MAX_SUMMARY_CHARS) : "";
        const foundBy = { stage: stage.name, round: 1, model: gateway.models[stage.model] };
        const leads = spansBatches ? answer.leads : [];
        const followed = await followLeads({ ...prepared, model }, leads, findings, foundBy, services);
        return {
          parts: [
            arrange(findings, earlier, answer),
            { summaries: text2 ? [{ text: text2, risk: "low" }] : [] },
            ...followed.flatMap(({ parts }) => parts),
            ...outcome.kind === "failed" ? [unedited(outcome.error)] : []
          ],
          lookUps: [...outcome.lookUps, ...followed.flatMap((each) => each.lookUps)]
        };
      }
    );
    const taken = new Set(findings);
    const rest = results.map((result2) => ({
      ...result2,
      findings: result2.findings.filter((finding) => !taken.has(finding)),
      summaries: result2.summaries.map(({ text: text2, risk }) => ({ text: edited.summaries.length > 0 ? "" : text2, risk }))
    }));
    return [...rest, edited];
  } catch (error) {
    return [...results, joinResults(0, [unedited(error)])];
  }
}
function unedited(error) {
  const message2 = `The step that joins and orders the findings failed (${toInquestError(error).code}), so they stand as they were found.`;
  return { notices: [{ code: "EDIT_FAILED", level: "info", message: message2 }] };
}
async function followLeads({ plan, repository, model }, leads, known2, foundBy, services) {
  const shown = ownBatches(plan).flatMap(({ files }) => files.map(({ path }) => path));
  const { value: review2 } = submitReview.read({ findings: [], generalFindings: leads }, void 0);
  const { candidates, lost, dropped } = await groundAll(review2, repository, [...new Set(shown)], foundBy);
  const fresh = deduplicate(candidates, [...known2, ...plan.earlier], plan.options.min_confidence);
  const byFile = groupBy(fresh.kept, ({ file }) => [file]);
  const examined = await Promise.all([...byFile].map(([file, own]) => services.examine(model, file, own)));
  const unreviewed = lost.flatMap(({ file = "" }) => ({
    path: shown.includes(file) ? file : shown[0] ?? file,
    reason: "MODEL_NO_ANSWER: a finding of the model's could not be read"
  }));
  return [{ parts: [{ dropped: [...lost, ...dropped, ...fresh.dropped], unreviewed }], lookUps: [] }, ...examined];
}

// src/core/steps/hunt/hunt.ts
var ANGLES = ["callers", "failures", "inputs", "absences"];
var huntStage = {
  name: "review",
  prompt: "review",
  submit: submitReview,
  model: "review",
  tools: { from: "reviewerTools", share: 1 },
  outputShare: 1,
  forecast: { calls: ({ depth }) => depth === "thorough" ? 3 : 1, inputTokens: 1500, outputTokens: 5e3 }
};
async function hunt(model, places, assignment, wholeChange) {
  const { prompts, options } = model;
  const { label, briefing, keep, mechanical } = assignment;
  const stage = mechanical ? { ...huntStage, model: "triage" } : huntStage;
  const shown = briefing.files.map(({ path }) => path);
  const huntOnce = async (round, again) => {
    const values = {
      scope: prompts.render(wholeChange ? "review-whole" : "review-part"),
      lookups: prompts.render(allowsLookUps(options) ? "look-ups-on" : "look-ups-off"),
      older: prompts.render(options.pre_existing === "none" ? "older-off" : "older-on"),
      again
    };
    const outcome = await ask(model, briefing, stage, {
      label: round > 1 ? `${label}, round ${round}` : label,
      values,
      keep
    });
    return candidatesOf(outcome, places, shown, { stage: stage.name, round, model: model.gateway.models[stage.model] });
  };
  const hunted = await huntOnce(1, "");
  for (const [index, angle] of options.depth === "thorough" && !mechanical ? ANGLES.entries() : []) {
    if (hunted.error) break;
    const known2 = hunted.candidates.map(headlineOf);
    const values = { known: untrusted(known2.join("\n") || "(nothing)"), angle: prompts.render(`angles/${angle}`) };
    const next = await huntOnce(index + 2, ` ${prompts.render("review-again", values)}`);
    if (next.error && !next.answered && !["MODEL_CUT_OFF", "MODEL_NO_ANSWER"].includes(next.error.code)) {
      const message2 = `A further round of the review failed (${next.error.code}), so it is less thorough than was asked.`;
      hunted.parts.push({ notices: [{ code: "HUNT_INCOMPLETE", level: "warning", message: message2 }] });
      break;
    }
    const addsNothing = next.candidates.every((found2) => hunted.candidates.some((old) => retells(found2, old)));
    hunted.candidates.push(...next.candidates);
    hunted.parts.push(
      ...next.parts.map((part) => ({ ...part, summaries: part.summaries?.map(({ risk }) => ({ text: "", risk })) }))
    );
    hunted.lookUps.push(...next.lookUps);
    hunted.error = next.error;
    if (addsNothing) break;
  }
  return hunted;
}
function unreadable(what) {
  return new InquestError("MODEL_NO_ANSWER", `${what} could not be read.`, "Run it again, or try another model.");
}
async function candidatesOf(outcome, places, shown, foundBy) {
  const review2 = outcome.kind === "submitted" ? outcome.value : outcome.salvaged;
  const { candidates, lost, dropped } = await groundAll(review2, places, shown, foundBy);
  const partlyRead = review2?.whole ? void 0 : unreadable("the model's list of findings");
  const unfinished = outcome.kind === "failed" ? outcome.error : partlyRead;
  const error = unfinished ?? (lost.length > 0 ? unreadable(`${plural(lost.length, "finding")} of the model's`) : void 0);
  const result2 = {
    summaries: review2 && (!unfinished || candidates.length > 0) ? [{ text: review2.summary, risk: review2.risk }] : [],
    dropped: [...lost, ...dropped],
    humanReview: (unfinished ? [] : lost).map(({ title, file }) => ({
      reason: `The model reported "${title}" in a form that could not be read.`,
      file
    }))
  };
  return { candidates, parts: [result2], answered: review2 !== void 0, lookUps: outcome.lookUps, error };
}

// src/core/steps/investigate/comments.ts
var BLOT = "\xB7";
var COMMENT_TYPES = ["comment", "line_comment", "block_comment"];
var PLAIN_COMMENT = /^\s*(?:\*|""").*|(?:^|\s)(?:\/\/|#|--|\/\*|<!--|;;).*/;
function blot(text2) {
  return text2.replace(/[^\s\0]/g, BLOT);
}
async function withoutComments(syntax, path, { lines, text: text2 }) {
  const language = languageOf(path);
  const byPattern = () => lines.map((line) => isProsePath(path) ? line && blot(line) : line?.replace(PLAIN_COMMENT, blot));
  if (language === void 0 || text2 === void 0) return byPattern();
  const parsed = syntax.parse(language, text2, ({ root }) => {
    const docstrings = root.descendantsOfType("expression_statement").filter((node) => node.namedChildren[0]?.type === "string");
    return [...root.descendantsOfType(COMMENT_TYPES), ...docstrings].map(
      ({ startIndex, endIndex }) => [startIndex, endIndex]
    );
  });
  const ranges = await unlessOverrun(parsed);
  if (!ranges) return byPattern();
  let result2 = "";
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    if (start >= result2.length) result2 += text2.slice(result2.length, start) + blot(text2.slice(start, end));
  }
  return (result2 + text2.slice(result2.length)).split(/\r?\n/);
}

// src/core/steps/investigate/verdict.ts
var MAX_EVIDENCE_CHARS = 2e3;
var verdict = external_exports.object({
  reason: prose(),
  refuted: external_exports.boolean(),
  confirmed: optional(external_exports.boolean()),
  file: optional(external_exports.string()),
  evidence: optional(external_exports.string()),
  // A severity that cannot be read is ignored, so that it does not cost the whole verdict.
  severity: external_exports.preprocess(
    (value) => SEVERITIES.find((name) => name === severityMeant(value)),
    external_exports.enum(SEVERITIES).optional()
  ),
  preExisting: optional(external_exports.boolean())
});
var submitVerdict = submissionOf(
  "submit_verdict",
  "Finish an investigation. A refutation or a confirmation needs `file` and `evidence`.",
  verdict
);
async function weigh({ documents, syntax }, verdict2, sides) {
  const { reason, refuted, confirmed, severity, preExisting, evidence = "" } = verdict2;
  if (!refuted && !confirmed) return { outcome: "upheld", reason, severity };
  const file = pathMeant(verdict2.file ?? "", documents);
  const cited = verdict2.file === void 0 ? {} : { file, evidence: clip(evidence, MAX_EVIDENCE_CHARS) };
  const unproven = (why) => ({
    outcome: refuted ? "unproven" : "upheld",
    reason: `${reason} (Not counted: ${why}.)`,
    ...cited,
    severity
  });
  if (verdict2.file === void 0 || readingsOf(evidence).length === 0) return unproven("it quotes no code");
  if (isMasked(evidence)) return unproven("its quote holds masked text");
  const hunks = documents.changed.get(file)?.hunks ?? [];
  const added = new Set(addedLines(hunks).map((line) => line.newLine));
  let onlyComment = false;
  for (const side of sides) {
    const document = await documents.open(file, side);
    const lines = squashLines(document.lines);
    const occurrences = readingsOf(evidence).flatMap((reading) => occurrencesOf(reading, lines));
    if (occurrences.length === 0) continue;
    const bare = refuted && side === "head" && added.size > 0 ? await withoutComments(syntax, file, document) : [];
    const counted = squashLines(
      document.lines.map((line, index) => added.has(index + 1) ? bare[index] ?? line : line)
    ).join("");
    const proof = occurrences.find(({ from, to }) => saysSomething(counted.slice(from, to)));
    if (proof) {
      const proven = { reason, ...cited, line: proof.line, severity, preExisting };
      return refuted ? { outcome: "refuted", ...proven } : { outcome: "upheld", confirmed: true, ...proven };
    }
    onlyComment = true;
  }
  return unproven(
    onlyComment ? "it quotes only a comment that the change added" : "its quote does not occur in that file"
  );
}

// src/core/steps/investigate/panel.ts
var CALLS_AT_ONCE = 16;
function fewestToSettle(cast, size) {
  const needed = Math.floor(size / 2) + 1 - cast.filter((vote) => vote.outcome === "refuted").length;
  return Math.min(needed, size - cast.length - needed + 1);
}
function statementOf(finding) {
  const { file, line, side, title, evidence } = finding;
  return untrusted(
    `${title}
${claimOf(finding)}
${showPath(file)}:${line}${side === "base" ? " (removed)" : ""}
${evidence.trim()}`
  );
}
var Panel = class {
  constructor(model, repository, briefing) {
    this.model = model;
    this.repository = repository;
    this.briefing = briefing;
  }
  model;
  repository;
  briefing;
  lookUps = [];
  limit = pLimit(CALLS_AT_ONCE);
  async decide(hearing) {
    const votes = [];
    for (; ; ) {
      const round = hearing.nextRound?.(votes) ?? fewestToSettle(votes, hearing.votes);
      if (round <= 0)
        return { refuted: votes.filter((vote) => vote.outcome === "refuted").length > hearing.votes / 2, votes };
      const lenses = Array.from(
        { length: round },
        (_, index) => LENSES[(votes.length + index) % LENSES.length] ?? "reading"
      );
      votes.push(...await this.limit.map(lenses, (lens) => this.vote(hearing, lens)));
    }
  }
  async vote(hearing, lens) {
    const values = { ...hearing.values, lens: this.model.prompts.render(`lenses/${lens}`) };
    const outcome = await ask(this.model, this.briefing, hearing.stage, { label: `${hearing.label}, ${lens}`, values });
    this.lookUps.push(...outcome.lookUps);
    if (outcome.kind === "failed") return { lens, outcome: "failed", reason: outcome.error.message };
    return { lens, ...await weigh(this.repository, outcome.value, hearing.sides) };
  }
};
function failureAmong(votes) {
  return votes.find((vote) => vote.outcome === "failed")?.reason;
}

// src/core/steps/investigate/investigate.ts
var EXPECTED_FINDINGS = 3;
var investigateStage = {
  name: "verify",
  prompt: "verdict",
  submit: submitVerdict,
  model: "verify",
  tools: { from: "lookUps", share: 1 / 5 },
  outputShare: 1 / 4,
  forecast: {
    calls: ({ depth, verify_votes }) => EXPECTED_FINDINGS * (depth === "thorough" ? verify_votes : Math.min(verify_votes, 1)),
    inputTokens: 550,
    outputTokens: 800
  }
};
function transcriptOf(lookUps) {
  const shown = lookUps.filter(({ outcome }) => !outcome.isError).map(({ tool: tool2, input, outcome }) => `${tool2} ${JSON.stringify(input)}
${outcome.text}`);
  return shown.length === 0 ? "" : `# What the reviewer looked up
${[...new Set(shown)].join("\n\n")}`;
}
function holdsGateAt(severity, { fail_on }) {
  return fail_on !== "none" && atLeast(severity, fail_on);
}
function needsInvestigation(finding, general) {
  const options = optionsAt(general, finding.file);
  if (options.verify_votes === 0 || isSecret(finding) || finding.source === "check" || isReproduced(finding))
    return false;
  const isSure = isConfident(finding, options.min_confidence) && !finding.preExisting;
  return options.depth !== "quick" || !isSure || holdsGateAt(finding.severity, options);
}
function roundsFor({ severity, file }, general) {
  const options = optionsAt(general, file);
  const size = options.verify_votes;
  const liftsGate = (vote) => holdsGateAt(severity, options) && !holdsGateAt(vote.severity ?? severity, options);
  return (cast) => {
    const [first] = cast;
    if (options.depth === "thorough" || cast.some((vote) => vote.outcome !== "refuted" && liftsGate(vote)))
      return size - cast.length;
    if (!first) return 1;
    return first.outcome === "refuted" || first.outcome === "unproven" ? fewestToSettle(cast, size) : 0;
  };
}
function severityAfter({ severity }, votes) {
  const gravestFirst = votes.map((vote) => SEVERITIES.indexOf(vote.severity ?? severity)).sort();
  return SEVERITIES[gravestFirst[Math.floor((votes.length - 1) / 2)] ?? -1] ?? severity;
}
function afterRuling(candidate, { refuted, votes }, options) {
  const disproofs = votes.filter((vote) => vote.outcome === "refuted" && !vote.preExisting);
  const [disproof] = disproofs;
  if (refuted && disproof) return dropping({ ...candidate, votes }, "refuted", `Refuted: ${disproof.reason}`);
  const confirmations = votes.filter((vote) => vote.confirmed);
  const confirmed = confirmations.length > disproofs.length;
  const isOlder = refuted || candidate.preExisting && !confirmations.some((vote) => vote.preExisting === false);
  const severity = severityAfter(candidate, votes);
  const finding = {
    ...candidate,
    votes,
    severity,
    ...severity !== candidate.severity && { reportedSeverity: candidate.severity },
    confidence: confirmed ? Math.max(candidate.confidence, options.min_confidence) : candidate.confidence,
    preExisting: isOlder ? true : void 0
  };
  const isListed = options.pre_existing === "serious" && severity === "blocker" && isConfident(finding, options.min_confidence);
  if (!isOlder || isListed) return finding;
  return dropping(finding, "pre_existing", "The change neither causes nor worsens it.");
}
function failedAttemptOf({ proof }, { prompts }) {
  if (proof?.status !== "not_reproduced") return "";
  const parts = [...proof.files.map(({ content }) => content), proof.command, proof.reason, proof.output];
  return `
${prompts.render("proof-failed", { attempt: untrusted(...parts) })}`;
}
async function investigate(model, repository, { label, briefing }, candidates, progress) {
  const { options, prompts } = model;
  const count2 = candidates.filter((candidate) => needsInvestigation(candidate, options)).length;
  if (count2 > 0) progress?.(`Cross-examining ${plural(count2, "finding")} of ${label}`);
  const panel = new Panel(model, repository, briefing);
  const rulingOn = async (candidate) => {
    if (!needsInvestigation(candidate, options)) return { refuted: false, votes: candidate.votes };
    const age = prompts.render(candidate.preExisting ? "age-old" : "age-new");
    return panel.decide({
      stage: investigateStage,
      label: `${label}, finding ${candidate.id}`,
      values: {
        finding: statementOf(candidate) + failedAttemptOf(candidate, model),
        severity: candidate.severity,
        age
      },
      sides: ["head", "base"],
      votes: options.verify_votes,
      nextRound: roundsFor(candidate, options)
    });
  };
  const outcomes = await Promise.all(
    candidates.map(async (candidate) => afterRuling(candidate, await rulingOn(candidate), options))
  );
  const findings = outcomes.filter((outcome) => "id" in outcome);
  const failure = failureAmong(findings.flatMap((finding) => finding.votes));
  const message2 = `Some findings are shown without a full cross-examination. ${failure ?? ""}`;
  return {
    findings,
    dropped: outcomes.filter((outcome) => "cause" in outcome),
    notices: failure === void 0 ? [] : [{ code: "VERIFICATION_INCOMPLETE", level: "warning", message: message2 }],
    lookUps: panel.lookUps
  };
}

// src/core/steps/merge/assemble.ts
function assemble({ plan, repository, time, model }, results, earlier) {
  const { request, options, selection } = plan;
  const gateway = model?.gateway;
  const reviewed = selection.entries.filter((entry) => entry.outcome === "reviewed");
  const buildsOnPrior = reviewed.length > selection.pending.length || selection.reviewedParts.size > 0;
  const prior = buildsOnPrior ? request.prior : void 0;
  return repository.redactor.redactDeep({
    schemaVersion: 1,
    taskId: request.taskId,
    startedAt: new Date(time.startedAt).toISOString(),
    durationMs: time.clock.now() - time.startedAt,
    subject: plan.subject,
    setup: plan.setup,
    shard: shardOf(options),
    files: selection.entries,
    plan: plan.batches.map(({ id, shard, files, parts }) => ({
      id,
      shard,
      paths: files.map((file) => file.path),
      parts
    })),
    results,
    earlier: { findings: earlier.findings, summary: prior?.changeSummary ?? "", risk: prior?.overallRisk ?? null },
    notices: [
      ...repository.pr.notices,
      ...plan.guidance.notices,
      ...plan.linted.notices,
      ...earlier.notices,
      ...gateway?.notices() ?? []
    ],
    usage: sumUsage([...time.timings, ...gateway?.spent ?? []])
  });
}

// src/core/steps/prove/admit.ts
import { basename as basename6, extname as extname3 } from "node:path/posix";
var MAX_FILES = 4;
var MAX_CHARS2 = 8e3;
var MAX_LINE_CHARS2 = 500;
var MIN_EXPECT_CHARS = 3;
var LOADED_UNASKED = /(^|\/)(node_modules|site-packages|__mocks__)\/|(^|\/)(site|user)customize\.py$|\.pth$/i;
var READS_TEXT = /readFile|read_text|read_bytes|\bopen\(|\b(grep|cat|sed|awk|cmp|diff|cksum|md5sum|sha\d+sum) /i;
function withoutExtension(path) {
  return path.slice(0, path.length - extname3(path).length);
}
function lineageOf(path) {
  return path.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
}
function refusalOfForm({ files, command, expect }) {
  const size = (reason) => ({ rule: "size", reason });
  if (files.length > MAX_FILES || files.reduce((sum, { content }) => sum + content.length, 0) > MAX_CHARS2)
    return size(`A reproduction has at most ${plural(MAX_FILES, "file")} and ${plural(MAX_CHARS2, "character")}.`);
  if (command.trim() === "" || command.length > MAX_LINE_CHARS2 || new RegExp("\\p{Cc}", "u").test(command))
    return size(`The command must be one line of at most ${MAX_LINE_CHARS2} characters.`);
  if (expect.trim().length < MIN_EXPECT_CHARS || expect.length > MAX_LINE_CHARS2)
    return size(`The expected text must have ${MIN_EXPECT_CHARS} to ${MAX_LINE_CHARS2} characters.`);
  const stray = files.find(
    ({ path }) => path !== tidyPath(path) || /^(\/|\.\.?(\/|$))|[\p{C}\\:]/u.test(path) || path.length > 200 || isSensitivePath(path)
  );
  return stray && { rule: "paths", reason: `${JSON.stringify(stray.path)} is not a path for a test in the repository.` };
}
function refusalOf2(test, existing, subject) {
  return refusalOfForm(test) ?? refusalOfPaths(test, existing) ?? refusalOfReading(test, subject);
}
function refusalOfPaths({ files }, existing) {
  const taken = new Set(existing.map((path) => path.toLowerCase()));
  const folders = new Set([...taken].flatMap((path) => lineageOf(path).slice(0, -1)));
  const modules = new Set([...taken].filter(languageOf).map(withoutExtension));
  for (const { path } of files) {
    const own = path.toLowerCase();
    const lineage = lineageOf(own);
    if (folders.has(own) || lineage.some((part) => taken.has(part)))
      return { rule: "paths", reason: `A reproduction may only add files, and ${path} would replace one.` };
    const name = withoutExtension(own);
    const hides = languageOf(own) !== void 0 && [name, `${name}/index`].some((module) => modules.has(module)) || lineage.slice(0, -1).some((folder) => modules.has(folder) && !folders.has(folder));
    if (hides || LOADED_UNASKED.test(path))
      return { rule: "paths", reason: `${path} could be loaded in place of the repository's own code.` };
    taken.add(own);
    for (const folder of lineage.slice(0, -1)) folders.add(folder);
  }
  return void 0;
}
function refusalOfReading({ files, command }, subject) {
  if (languageOf(subject) === void 0) return void 0;
  const namesSubject = (text2) => text2.split(/[^\w.-]+/).includes(basename6(subject));
  const reads = [command, ...files.flatMap(({ content }) => splitLines(content))].some(
    (line) => /\bgetsource(lines)?\(/.test(line) || namesSubject(line) && READS_TEXT.test(line)
  );
  return reads ? { rule: "source", reason: `The test reads the text of ${subject}, and must run it instead.` } : void 0;
}

// src/core/steps/prove/fix.ts
import { basename as basename7, dirname as dirname3, extname as extname4 } from "node:path/posix";
var MAX_FIX_CHARS = 6e3;
var MAX_NEAREST_TESTS = 3;
var MAX_MENTIONS = 500;
var PLAIN_PATH = /^\w[\w./@+-]*$/;
var SUPPORT_FOLDER = /(^|\/)(fixtures?|testdata|data|support|helpers?|examples?)\/|(^|\/)(conftest|__init__)\.py$/;
var SUPPORT_FILE = /^(test[_-]?)?(helpers?|utils?|setup|common)\.\w+$/;
var NAME_FILTER = /\s(-[ktg]|--grep|--test-name-pattern|--testNamePattern|--filter)[ =]("[^"]*"|'[^']*'|\S+)/g;
var unixLines = (text2) => text2.replaceAll("\r\n", "\n");
async function fixOf(head, edits, isReplacement) {
  const files = [...new Set(edits.map(({ file }) => file))].map(async (path) => {
    const text2 = await readText(head, path);
    const lines = text2.split(/\r?\n/);
    for (const { line, before, after } of edits.filter(({ file }) => file === path).sort((a, b) => b.line - a.line))
      lines.splice(line - 1, before.split("\n").length, ...after === "" ? [] : after.split("\n"));
    return { path, text: lines.join(text2.includes("\r\n") ? "\r\n" : "\n") };
  });
  return { edits, files: await Promise.all(files), isReplacement };
}
async function replacementFix(head, finding) {
  if (finding.kind !== "general" || finding.replacement === void 0 || finding.side !== "head") return void 0;
  const { file, line, endLine, replacement } = finding;
  const before = splitLines(await readText(head, file)).slice(line - 1, endLine);
  return fixOf(head, [{ file, line, before: before.join("\n"), after: splitLines(replacement).join("\n") }], true);
}
async function proposedFix(head, proposed, subject) {
  const edits = [];
  const lastLine = ({ line, before }) => line + before.split("\n").length - 1;
  for (const { path, ...texts } of proposed) {
    const file = tidyPath(path);
    if (isTestPath(file) && file !== subject) return `The fix may not change the test file ${file}.`;
    const text2 = unixLines(await readText(head, file));
    const old = unixLines(texts.old);
    const at = text2.indexOf(old);
    if (old.trim() === "" || at < 0 || text2.includes(old, at + 1))
      return `The old text of an edit must stand exactly once in ${file}.`;
    const start = text2.slice(0, at).lastIndexOf("\n") + 1;
    const lineEnd = text2.indexOf("\n", at + old.length - 1);
    const end = lineEnd < 0 ? text2.length : lineEnd + 1;
    const after = text2.slice(start, at) + unixLines(texts.new) + text2.slice(at + old.length, end);
    const line = text2.slice(0, start).split("\n").length;
    const edit2 = { file, line, before: text2.slice(start, end).replace(/\n$/, ""), after: after.replace(/\n$/, "") };
    if (edits.some((other) => other.file === file && other.line <= lastLine(edit2) && line <= lastLine(other)))
      return `Two edits of ${file} share a line. Join them.`;
    edits.push(edit2);
  }
  const whole = edits.map(({ before, after }) => before + after).join("");
  if (isMasked(whole)) return "The fix touches a line that holds a secret.";
  return whole.length > MAX_FIX_CHARS ? "The fix is too long to offer." : fixOf(head, edits, false);
}
function subjectOf(path) {
  const [name = ""] = basename7(path).toLowerCase().split(".");
  return /^(index|__init__|mod)$/.test(name) ? basename7(dirname3(path)) : name.replace(/^(unit)?test_|^_|_?(tests?|spec)$/g, "");
}
async function nearestTests(head, changed, paths, declaration, reproduction = []) {
  const isNamesake = (path) => paths.some((own) => subjectOf(own) === subjectOf(path));
  const isTest = (path) => isTestPath(path) && PLAIN_PATH.test(path) && !SUPPORT_FOLDER.test(path) && (isNamesake(path) || !SUPPORT_FILE.test(basename7(path))) && paths.some((own) => dialectOf(own) !== void 0 && dialectOf(own) === dialectOf(path));
  const terms = declaration?.split(/\W+/).slice(-1).filter(Boolean) ?? [];
  const found2 = terms.length > 0 && await head.search({ terms, wholeWords: true, where: isTest, limit: MAX_MENTIONS });
  const mentions = new Set(found2 ? found2.matches.map(({ path }) => path) : []);
  const inChange = new Set(changed.map(({ path }) => path));
  const nearness = (path) => 4 * Number(isNamesake(path)) + 3 * Number(inChange.has(path)) + 2 * Number(mentions.has(path)) + Number(paths.some((own) => dirname3(own) === dirname3(path)));
  const folders = new Set([...paths, ...reproduction].flatMap((path) => dirname3(path).split("/")));
  const likeness = (path) => Number(/test|spec/i.test(basename7(path))) + dirname3(path).split("/").filter((name) => folders.has(name)).length;
  const ranked = (await head.list()).filter(isTest).map((path) => ({ path, near: nearness(path), like: likeness(path) })).sort((a, b) => b.near - a.near || b.like - a.like);
  const near = ranked.filter((test) => test.near > 0);
  return (near.length > 0 ? near : ranked).slice(0, MAX_NEAREST_TESTS).map(({ path }) => path);
}
function retargeted(command, own, target) {
  const asModule = (path) => path.slice(0, -extname4(path).length).replaceAll("/", ".");
  const parts = own.split("/");
  for (let depth = 0; depth < parts.length; depth++) {
    const named2 = parts.slice(depth).join("/");
    const folder = own.slice(0, -named2.length);
    const wanted = target.startsWith(folder) ? target.slice(folder.length) : `/tmp/src/${target}`;
    const forms = [[named2, wanted], ...own.endsWith(".py") ? [[asModule(named2), asModule(wanted)]] : []];
    for (const [from = "", to = ""] of forms) {
      const at = command.indexOf(from);
      if (at >= 0) return command.slice(0, at) + to + command.slice(at + from.length).replace(/^[\w.:]+/, "");
    }
  }
  return void 0;
}
function commandsFor(tests, { files, command }) {
  const general = command.replace(NAME_FILTER, "");
  const commands = tests.map((test) => {
    if (languageOf(test) === "go") return `cd ${dirname3(test)} && go test .`;
    return files.map(({ path }) => retargeted(general, path, test)).find(Boolean) ?? general;
  });
  return [...new Set(commands)];
}

// src/core/steps/prove/failure.ts
var DID_NOT_RUN = /* @__PURE__ */ new Set([126, 127, 137]);
var DID_NOT_BUILD = [
  /^FAIL\b.* \[(build|setup) failed\]|^# command-line-arguments$/m,
  /^[#E\s]*(ModuleNotFoundError|ImportError|IndentationError|TabError): \S/m,
  /^[E ]*\^+\n[E ]*SyntaxError: /m,
  /^_+ ERROR collecting |^ERROR: (file or directory )?not found/m,
  /\bCannot find (module|package) ['"]|\bERR_(MODULE_NOT_FOUND|REQUIRE_ESM|UNKNOWN_FILE_EXTENSION)\b/,
  /does not provide an export named|● Test suite failed to run|Failed to (load url|resolve import)|Transform failed/,
  /SyntaxError: .*\n.*\bat (wrapSafe|internalCompileFunction|compileSourceTextModule|ModuleLoader\.moduleStrategy)\b/,
  /\berror (TS|CS)\d{4}:|^error: could not compile|COMPILATION ERROR|^\S+\.(java|c|cc|cpp|h):[\d:]+ (fatal )?error: /m,
  /cannot load such file|^(PHP )?Parse error: /m
];
var GUTTER = /^[\s>#❯]*(\d+ *\|)?/;
var RUNTIME_FRAME = /^[#\s]*(at |async )?.*\bnode:(internal|async_hooks)\b/;
var LINES_BEFORE = 2;
var LINES_AFTER = 7;
var MAX_LINE_CHARS3 = 200;
function saidIn(lines, { files }) {
  const source = new Set(files.flatMap(({ content }) => splitLines(content).map(squash)));
  return lines.map((line) => source.has(squash(line.replace(GUTTER, ""))) ? "" : squash(line));
}
function flawOf(run2, test) {
  if (run2.edited !== void 0) return `changed ${run2.edited}, and may only add files`;
  if (run2.outcome !== "failed" || run2.exitCode === null || DID_NOT_RUN.has(run2.exitCode)) return run2.ending;
  if (DID_NOT_BUILD.some((pattern) => pattern.test(run2.output))) return "did not build, or lacks a module";
  const printed = saidIn(splitLines(run2.output), test).join("").includes(squash(test.expect));
  return printed ? void 0 : "failed without printing the expected text, other than as a line of its own source";
}
function excerptOf(output, test) {
  const lines = splitLines(output).filter((line) => line.trim() !== "" && !RUNTIME_FRAME.test(line));
  const wanted = squash(splitLines(test.expect.trim())[0] ?? "");
  const at = saidIn(lines, test).findIndex((line) => line.includes(wanted));
  const shown = at < 0 ? lines.slice(-LINES_BEFORE - LINES_AFTER) : lines.slice(Math.max(0, at - LINES_BEFORE), at + LINES_AFTER + 1);
  return shown.map((line) => clip(line.trimEnd(), MAX_LINE_CHARS3)).join("\n");
}

// src/core/steps/prove/judge.ts
var UNPARSABLE = "\n)]} this line breaks the file {[(\n";
var passes = (run2) => run2.outcome === "passed" && run2.edited === void 0;
function runOn(trial, purpose, side, over = []) {
  const { files, command } = trial.test;
  const added = files.map(({ path, content }) => ({ path, text: content }));
  return trial.run(purpose, { side, files: [...over, ...added], command });
}
async function judge2(trial, fixes) {
  const { test } = trial;
  const refuse = (reason, { output }) => ({
    proof: { status: "not_reproduced", reason, ...test, output: excerptOf(output, test), fixVerified: false },
    output,
    badReplacement: false
  });
  const head = await runOn(trial, "head", "head");
  const flaw = flawOf(head, test);
  if (flaw !== void 0) return refuse(`With the change, the test ${flaw}.`, head);
  const again = await runOn(trial, "head", "head");
  if (flawOf(again, test) !== void 0) return refuse("The test is flaky: it did not fail twice in one way.", again);
  const base = await runOn(trial, "base", "base");
  if (flawOf(base, test) === void 0) return refuse("The test fails in the same way without the change.", base);
  if (base.exitCode === null) return refuse(`Without the change, the test ${base.ending}.`, base);
  const outcomes = [];
  for (const fix of fixes) if (!outcomes.some(works)) outcomes.push(await tryFix(trial, fix));
  const outcome = outcomes.at(-1);
  const working = outcomes.find(works)?.fix;
  if (!passes(base) && !working) {
    const unfixed = outcome && outcome.kind !== "verified" ? outcome : { reason: "None was given.", run: base };
    return refuse(`The base cannot run the test, so it must pass with a fix. ${unfixed.reason}`, unfixed.run);
  }
  const repeat = await (passes(base) ? runOn(trial, "base", "base") : runOn(trial, "fix", "head", working?.files));
  if (!passes(repeat)) return refuse("The test is flaky: it passed once and then did not.", repeat);
  const doubt = await doubtAboutCause(trial, passes(base), working);
  if (doubt !== void 0) return refuse(doubt, head);
  const ofFix = outcome?.kind === "verified" ? {
    fixVerified: true,
    existingTests: outcome.commands,
    ...!outcome.fix.isReplacement && { fix: outcome.fix.edits }
  } : { fixVerified: false, ...outcome && { reason: outcome.reason } };
  const passesOn = passes(base) ? "base" : "fix";
  return {
    proof: { status: "reproduced", ...test, output: excerptOf(head.output, test), passesOn, ...ofFix },
    output: head.output,
    badReplacement: outcomes.some((each) => each.fix.isReplacement && !works(each))
  };
}
function works({ kind }) {
  return kind === "verified" || kind === "untested";
}
async function tryFix(trial, fix) {
  const { reader, changed, finding, test } = trial;
  const fixed2 = await runOn(trial, "fix", "head", fix.files);
  if (!passes(fixed2)) return { kind: "fails", fix, reason: "The test did not pass with the proposed fix.", run: fixed2 };
  const paths = fix.files.map(({ path }) => path);
  const own = test.files.map(({ path }) => path);
  const commands = commandsFor(await nearestTests(reader.head, changed, paths, finding.declaration, own), test);
  let untested;
  for (const command of commands) {
    const run2 = await trial.run("tests-with-fix", { side: "head", files: fix.files, command });
    const ranNothing = run2.output === "" && command.includes(".py");
    if (run2.outcome === "passed" && !ranNothing) continue;
    const without = ranNothing ? void 0 : await trial.run("tests-without-fix", { side: "head", files: [], command });
    if (without?.outcome === "passed")
      return { kind: "breaks", fix, reason: `The proposed fix breaks \`${command}\`.`, run: run2 };
    const reason = `The test passes with the fix, but \`${command}\` cannot check it: it does not pass without it either.`;
    untested ??= { kind: "untested", fix, reason, run: run2 };
  }
  return untested ?? { kind: "verified", fix, commands };
}
async function doubtAboutCause(trial, passesOnBase, fix) {
  const { finding, reader, changed, test } = trial;
  const { file } = finding;
  const change = changed.find(({ path }) => path === file);
  const formerPath = change ? basePath(change) : file;
  const onBase = await reader.base.read(formerPath);
  const broken = (path, text2) => ({ path, text: text2 + UNPARSABLE });
  if (languageOf(file) !== void 0) {
    const fixed2 = fix?.files.find(({ path }) => path === file)?.text ?? await readText(reader.head, file);
    const onHead = [...fix?.files.filter(({ path }) => path !== file) ?? [], broken(file, fixed2)];
    const useBase = passesOnBase && onBase.kind === "text";
    const run2 = await (useBase ? runOn(trial, "broken-file", "base", [broken(formerPath, onBase.text)]) : runOn(trial, "broken-file", "head", onHead));
    const unmoved = useBase || fix ? passes(run2) : flawOf(run2, test) === void 0;
    if (unmoved) return `The test does not run ${file}: it ends in the same way when that file cannot be parsed.`;
  }
  if (fix || changed.length === 1 || change?.status !== "modified" || onBase.kind !== "text") return void 0;
  const reverted = await runOn(trial, "reverted-file", "head", [{ path: file, text: onBase.text }]);
  return flawOf(reverted, test) === void 0 ? `The test fails in the same way when the change to ${file} is undone, and no fix makes it pass.` : void 0;
}
async function rejudge(trial) {
  const { finding, reader, test } = trial;
  const first = await runOn(trial, "head", "head");
  if (flawOf(first, test) === void 0) return "open";
  if (!passes(first) || !passes(await runOn(trial, "head", "head"))) return "unknown";
  const content = await reader.head.read(finding.file);
  if (content.kind !== "text" || languageOf(finding.file) === void 0) return "fixed";
  const broken = await runOn(trial, "broken-file", "head", [{ path: finding.file, text: content.text + UNPARSABLE }]);
  return passes(broken) ? "unknown" : "fixed";
}

// src/core/steps/prove/prove.ts
var MAX_ATTEMPTS = 3;
var FINDINGS_AT_ONCE = 4;
var TOLD_CHARS = 2e3;
var RECORDED_CHARS = 500;
var SAMPLE_LINES = 60;
var SAMPLE_CHARS = 3e3;
var MAX_REASON_CHARS = 500;
var submission = external_exports.object({
  files: optional(external_exports.array(external_exports.object({ path: external_exports.string(), content: external_exports.string() }))),
  command: optional(external_exports.string()),
  expect: optional(external_exports.string()),
  fix: optional(external_exports.array(external_exports.object({ path: external_exports.string(), old: external_exports.string(), new: external_exports.string() }))),
  reason: optional(external_exports.string())
});
var proveStage = {
  name: "prove",
  prompt: "proof",
  submit: submissionOf("submit_proof", "Finish a reproduction. With no files, none is tried.", submission),
  model: "review",
  tools: { from: "lookUps", share: 1 / 5 },
  outputShare: 1 / 4,
  // An ordinary batch has two findings to prove, and one of them takes a second attempt.
  forecast: { calls: () => 3, inputTokens: 1500, outputTokens: 1500 }
};
function isWorthProving(finding, { min_confidence }) {
  if (isSecret(finding) || finding.source === "check" || topicOf(finding) === "tests" || finding.preExisting)
    return false;
  return atLeast(finding.severity, "major") || !isConfident(finding, min_confidence);
}
function notTried(reason) {
  return { status: "not_tried", reason, files: [], command: "", expect: "", output: "", fixVerified: false };
}
function bothEnds(output, chars) {
  if (output.length <= 2 * chars) return output;
  return `${clip(output, chars)}
${output.slice(-chars).replace(/^[\uDC00-\uDFFF]/, "")}`;
}
function noticeOf({ code, problem, fix }) {
  const message2 = `No test could be run to prove a finding: ${problem} ${fix}`;
  if (code === "SANDBOX_UNAVAILABLE" || code === "SANDBOX_SETUP_FAILED") return { code, level: "warning", message: message2 };
  if (code === "INPUT_TOO_LARGE") return { code: "SANDBOX_UNAVAILABLE", level: "warning", message: message2 };
  const cause = code === "TIME_EXHAUSTED" ? `: ${problem} ${fix}` : ` (${code}).`;
  return { code: "PROOF_INCOMPLETE", level: "info", message: `Not every finding had its attempts at proof${cause}` };
}
var Prover = class {
  constructor(prepared, ports) {
    this.prepared = prepared;
    this.ports = ports;
    const { plan, repository, time } = prepared;
    const { sandbox } = ports;
    const { clock, startedAt, signal } = time;
    const around = { options: plan.options, repository: plan.subject.repository, clock, startedAt, signal };
    this.runner = plan.proves && sandbox ? new TestRunner({ ...repository, ...around, sandbox }) : void 0;
  }
  prepared;
  ports;
  /** Every decision and run, for the report and the audit store. */
  record = {
    filterDecisions: [],
    sandboxRuns: [],
    notices: []
  };
  runner;
  /** Gives back every candidate, with `proof` on those that were worth one. */
  async prove(model, assignment, candidates) {
    const { runner } = this;
    const { options } = model;
    const due = candidates.filter((candidate) => isWorthProving(candidate, options)).sort(byImportance);
    if (!runner || due.length === 0) return { findings: [...candidates], notices: [] };
    this.ports.progress?.(`Proving ${plural(due.length, "finding")} of ${assignment.label}`);
    const notices = [];
    const proved = /* @__PURE__ */ new Map();
    for (const finding of due.slice(options.max_sandbox_runs))
      proved.set(finding, { ...finding, proof: notTried("The batch has reached max_sandbox_runs.") });
    await runner.timed(
      () => pLimit(FINDINGS_AT_ONCE).map(due.slice(0, options.max_sandbox_runs), async (finding) => {
        proved.set(finding, await this.proveOne(runner, model, assignment, finding, notices));
      })
    );
    return { findings: candidates.map((candidate) => proved.get(candidate) ?? candidate), notices };
  }
  /** What an earlier finding's own test says of the head. It calls no model, and never rejects. */
  async rerun(finding) {
    const { runner } = this;
    const test = finding.proof;
    if (!runner || !test || !isReproduced(finding) || test.files.length === 0) return "unknown";
    try {
      const existing = new Set(await this.prepared.repository.pr.head.list());
      const replaces = test.files.some(
        ({ path }) => existing.has(path) && (!isTestPath(path) || path === finding.file)
      );
      if (replaces || this.decide(finding, test, refusalOfForm(test))) return "unknown";
      return await runner.timed(() => rejudge(this.trialOf(runner, finding, test)));
    } catch (error) {
      this.record.notices.push(noticeOf(toInquestError(error)));
      return "unknown";
    }
  }
  /** A container that could not be removed ends by itself, and must not cost the review. */
  async close() {
    await this.runner?.close().catch((error) => this.ports.progress?.(toInquestError(error).message));
  }
  /** The finding as its last judged attempt leaves it. A failure ends the attempts, and is added to `notices`. */
  async proveOne(runner, model, { label, briefing, keep }, finding, notices) {
    let last;
    let whyNotTried = "";
    try {
      await runner.ready();
      const values = await this.valuesFor(finding);
      const told = [];
      for (let number3 = 1; number3 <= MAX_ATTEMPTS; number3++) {
        if (runner.msLeft() <= 0) throw outOfTime();
        const outcome = await ask(model, briefing, proveStage, {
          label: `${label}, finding ${finding.id}, attempt ${number3}`,
          values: { ...values, attempts: told.join("\n\n") },
          keep
        });
        if (outcome.kind === "failed") throw outcome.error;
        if (!outcome.value.files?.length) {
          whyNotTried = clip(outcome.value.reason ?? "The model wrote no test.", MAX_REASON_CHARS);
          break;
        }
        last = await this.attempt(runner, finding, outcome.value);
        if (isReproduced(last)) break;
        const shown = [JSON.stringify(outcome.value), last.proof.reason, bothEnds(last.output, TOLD_CHARS)];
        told.push(model.prompts.render("proof-again", { number: number3, attempt: untrusted(...shown) }));
      }
    } catch (thrown) {
      const error = toInquestError(thrown);
      notices.push(noticeOf(error));
      whyNotTried = error.message;
    }
    return last ? afterJudgement(finding, last, model.options) : { ...finding, proof: notTried(whyNotTried) };
  }
  async attempt(runner, finding, submitted) {
    const { pr, reader } = this.prepared.repository;
    const { files = [], command = "", expect = "", fix = [] } = submitted;
    const test = {
      files: files.map((file) => ({ ...file, path: tidyPath(file.path) })),
      command: command.trim(),
      expect
    };
    const refusal2 = refusalOf2(test, [...await pr.head.list(), ...await pr.base.list()], finding.file);
    if (this.decide(finding, test, refusal2)) {
      return {
        proof: { ...notTried(refusal2?.reason ?? ""), status: "not_reproduced" },
        output: "",
        badReplacement: false
      };
    }
    const proposed = fix.length > 0 ? await proposedFix(reader.head, fix, finding.file) : void 0;
    const fixes = [await replacementFix(reader.head, finding), proposed].filter((each) => typeof each === "object");
    const judgement = await judge2(this.trialOf(runner, finding, test), fixes);
    if (typeof proposed !== "string" || judgement.proof.fixVerified) return judgement;
    const reason = [judgement.proof.reason, proposed].filter(Boolean).join(" ");
    return { ...judgement, proof: { ...judgement.proof, reason } };
  }
  /** Puts the policy's decision on record, and tells whether it is a refusal. */
  decide({ id }, { command }, refusal2) {
    this.record.filterDecisions.push({
      skill: PROOF_RUNS,
      script: "test",
      args: [id, clip(command, RECORDED_CHARS)],
      decision: refusal2 ? "deny" : "allow",
      ...refusal2 ?? { rule: "execution", reason: "Execution is allowed." }
    });
    return refusal2 !== void 0;
  }
  trialOf(runner, finding, test) {
    const { reader, pr } = this.prepared.repository;
    const run2 = async (purpose, job) => {
      const ran = await runner.run(job);
      const { outcome, exitCode, durationMs, simulated } = ran;
      const output = bothEnds(ran.output, RECORDED_CHARS);
      const ended = { outcome, exitCode, durationMs, simulated, output, truncated: output !== ran.output };
      this.record.sandboxRuns.push({ skill: PROOF_RUNS, script: purpose, args: [finding.id, job.command], ...ended });
      return ran;
    };
    return { finding, test, reader, changed: pr.change.files, run: run2 };
  }
  /** The nearest test is shown unasked, which saves the look-ups that would find it. */
  async valuesFor(finding) {
    const { plan, repository } = this.prepared;
    const { prompts, options } = plan;
    const { reader, pr } = repository;
    const paths = await nearestTests(reader.head, pr.change.files, [finding.file], finding.declaration);
    const [nearest2] = paths;
    const lines = nearest2 === void 0 ? [] : splitLines(await readText(reader.head, nearest2));
    const sample = `${paths.map(showPath).join("\n")}

${clip(lines.slice(0, SAMPLE_LINES).join("\n"), SAMPLE_CHARS)}`;
    const replacement = finding.kind === "general" ? finding.replacement : void 0;
    return {
      finding: statementOf(finding),
      seconds: options.sandbox_timeout_seconds,
      replacement: replacement === void 0 ? "" : prompts.render("proof-replacement", { lines: untrusted(replacement) }),
      setup: options.sandbox_setup ?? "none",
      tests: nearest2 === void 0 ? "" : prompts.render("proof-tests", { sample: untrusted(sample) })
    };
  }
};
function afterJudgement(finding, { proof, badReplacement }, { min_confidence }) {
  return {
    ...finding,
    proof,
    ...isReproduced({ proof }) && { confidence: Math.max(finding.confidence, min_confidence) },
    ...badReplacement && { replacement: void 0 }
  };
}

// src/core/steps/recheck/dependencies.ts
import { basename as basename8 } from "node:path/posix";
var WORD2 = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
var PROSE = /\.(md|mdx|rst|adoc)$/i;
var KEYWORDS = new Set(
  `and class const def else end export false for from fun func function import let new nil not null private public
   return self static string the this true val var void while`.split(/\s+/)
);
async function tiesOf(path, documents, outliner) {
  const sides = [await documents.openForReport(path, "base"), await documents.openForReport(path, "head")];
  const texts = PROSE.test(path) ? [] : sides.map(({ lines }) => lines.join("\n"));
  const text2 = texts.join("\n");
  const words = new Set(text2.match(WORD2));
  const parsed = languageOf(path) !== void 0;
  const declarations = (await Promise.all(texts.map((side) => outliner.outline(path, side)))).flat();
  const names = parsed ? declarations.map(ownName) : [...words].filter((word) => word.length > 2 && !KEYWORDS.has(word));
  const imports = splitLines(text2).flatMap((line) => importsOn(path, line));
  return { path, text: text2, words, declares: new Set(names), imports, parsed };
}
function dependsOn(user, used) {
  if (importsFile(user.imports, used.path) || user.text.includes(basename8(used.path))) return true;
  return [...used.declares].some((name) => user.words.has(name) && !(user.parsed && user.declares.has(name)));
}

// src/core/steps/recheck/proven-fix.ts
async function provenFix({ rules, earlier }, repository, finding, readWithRules) {
  const file = repository.documents.changed.get(finding.file);
  const { kind } = await repository.pr.head.read(finding.file);
  if (kind !== "text" && kind !== "missing") return void 0;
  const fileLeft = !file || file.status === "deleted" && finding.side === "head";
  if (finding.source !== "rule") {
    return fileLeft && !await relocate(finding, repository) ? "The quoted code is no longer part of the change." : void 0;
  }
  if (!fileLeft && !(ruleApplies(rules, finding) && ruleIsSatisfied(earlier, finding, await readWithRules(file))))
    return void 0;
  return isSecret(finding) ? "The secret is gone from the file. It is still in the history, so revoke it." : "The rule no longer fires there.";
}
function ruleApplies(rules, { ruleId, file }) {
  const rule2 = rules.enabled().find(({ id }) => id === ruleId);
  if (!rule2 || rule2.skip_paths?.test(file)) return false;
  if (!("matchers" in rule2)) return true;
  return !isTestPath(file) && rule2.matchers.some(({ language }) => language === dialectOf(file));
}
function ruleIsSatisfied(earlier, finding, reading) {
  const { hits, declared, addedText, skipped, parses } = reading;
  if (skipped.some((ruleId) => ruleId === finding.ruleId)) return false;
  if ((isSecret(finding) || !parses) && addedText.includes(squash(finding.evidence))) return false;
  const mayBeRenamed = finding.declaration === void 0 || !declared.has(finding.declaration);
  const isAnothers = ({ ruleId, file, declaration }) => earlier.some((other) => other.ruleId === ruleId && other.file === file && other.declaration === declaration);
  return !hits.some(
    (hit) => hit.ruleId === finding.ruleId && (hit.declaration === finding.declaration || mayBeRenamed && !isAnothers(hit))
  );
}
async function ruleReadingOf(checker, repository, file) {
  const { findings, dropped, skipped } = await checker.checkFile(file);
  const { lines, text: text2 = "" } = await repository.documents.openForReport(file.path, "head");
  const added = addedLines(file.hunks);
  const language = languageOf(file.path);
  return {
    hits: [...findings, ...dropped.flatMap((item) => item.finding ?? [])],
    declared: new Set((await repository.outliner.outline(file.path, text2)).map(({ name }) => name)),
    addedText: squash(added.map(({ newLine }) => lines[newLine - 1]).join("")),
    skipped,
    parses: !language || await repository.syntax.parse(language, text2, ({ root }) => !root.hasError)
  };
}

// src/core/steps/recheck/recheck.ts
var SURROUNDING_LINES = 30;
var SURROUNDING_CHARS = 6e3;
var recheckStage = { ...investigateStage, name: "recheck", prompt: "recheck" };
async function recheck({ plan, repository, model }, checker, prover, briefingFor, progress) {
  const { prior } = plan.request;
  if (!prior) return { findings: plan.earlier, notices: [] };
  const pushed = prior.headSha !== plan.subject.headSha;
  const isDue = dueAfterPush(plan, repository, prior);
  const readWithRules = oncePerKey((file) => ruleReadingOf(checker, repository, file));
  const panelOf = model && oncePerKey((briefing) => new Panel(model, repository, briefing));
  const examine = async (finding) => {
    const file = repository.documents.changed.get(finding.file);
    if (file && !isReadable(file)) return { finding };
    const proof = finding.sameCause ? void 0 : await provenFix(plan, repository, finding, readWithRules);
    if (proof !== void 0) return { finding: fixed(finding, proof) };
    if (!panelOf || isSecret(finding) || repository.reader.withheld(finding.file) !== void 0) return { finding };
    return askPanel(panelOf(await briefingFor(finding.file)), plan.options, repository, finding);
  };
  const due = await Promise.all(plan.earlier.map((finding) => isDue(finding).catch(() => true)));
  if (due.includes(true)) progress?.(`Re-examining ${plural(due.filter(Boolean).length, "earlier finding")}`);
  const outcomes = await Promise.all(
    plan.earlier.map(async (finding, index) => {
      try {
        const shown = finding.state === "open" && (pushed || due[index]) ? await prover.rerun(finding) : "unknown";
        if (shown === "open") return { finding };
        if (shown === "fixed" && !finding.sameCause)
          return { finding: fixed(finding, "The test that reproduced it now passes.") };
        return due[index] ? await examine(finding) : { finding };
      } catch (error) {
        return { finding, failure: toInquestError(error).message };
      }
    })
  );
  const failure = outcomes.find((outcome) => outcome.failure !== void 0)?.failure;
  const message2 = `Some earlier findings could not be re-examined, and stay open. ${failure ?? ""}`;
  return {
    findings: outcomes.map(({ finding }) => finding),
    notices: failure === void 0 ? [] : [{ code: "RECHECK_INCOMPLETE", level: "warning", message: message2 }]
  };
}
function dueAfterPush({ subject, setup, selection }, { documents, outliner }, prior) {
  const pushed = prior.headSha !== subject.headSha;
  const reverted = (prior.files ?? []).map(({ path }) => path).filter((path) => !documents.changed.has(path));
  const touched = /* @__PURE__ */ new Set([...pushedFiles(prior, selection).map(({ path }) => path), ...reverted]);
  const fullReview = prior.reviewedPatches.length === 0 && selection.pending.length > 0;
  const baseMoved = prior.baseSha !== void 0 && prior.baseSha !== subject.baseSha;
  const ties = oncePerKey((path) => tiesOf(path, documents, outliner));
  const isTiedToPush = oncePerKey(async (path) => {
    const own = await ties(path);
    for (const otherPath of touched) {
      const other = await ties(otherPath);
      if (dependsOn(own, other) || dependsOn(other, own)) return true;
    }
    return false;
  });
  return async (finding) => {
    if (finding.state !== "open" || finding.preExisting || finding.confidence < setup.minConfidence) return false;
    if (prior.recheckOwed && !isSecret(finding)) return true;
    const reviewedAgain = selection.pending.some(({ path }) => path === finding.file);
    if (!pushed) return (reviewedAgain || fullReview) && !isSecret(finding);
    if (fullReview || [finding, ...finding.sameCause ?? []].some(({ file }) => touched.has(file)) || reviewedAgain)
      return true;
    if (!documents.changed.has(finding.file) && !prior.files?.length) return true;
    if (!holdsGate(finding, setup) || isSecret(finding)) return false;
    return baseMoved || isTiedToPush(finding.file);
  };
}
function isReadable(file) {
  if (file.status === "deleted") return true;
  return file.kind === "text" && file.unavailable === void 0 && withoutRealContent(file) === void 0;
}
async function askPanel(panel, options, repository, finding) {
  const { lines } = await repository.documents.open(finding.file, "head");
  const { text: text2 } = excerpt(
    lines,
    finding.line - SURROUNDING_LINES,
    finding.endLine + SURROUNDING_LINES,
    SURROUNDING_CHARS
  );
  const code = untrusted(`## ${showPath(finding.file)}
${text2}`);
  const others = (finding.sameCause ?? []).filter(({ file }) => repository.reader.withheld(file) === void 0).map(({ file, line, title, evidence }) => `${title}
${showPath(file)}:${line}
${evidence.trim()}`);
  const elsewhere = others.length > 0 ? `
It has the same cause as these, which must be gone too:
${untrusted(...others)}` : "";
  const { refuted, votes } = await panel.decide({
    stage: recheckStage,
    label: `finding ${finding.id}`,
    values: { finding: statementOf(finding) + elsewhere, code },
    sides: ["head"],
    votes: Math.max(options.verify_votes, 1)
  });
  const proof = votes.find((vote) => vote.outcome === "refuted");
  return refuted && proof ? { finding: { ...fixed(finding, proof.reason), votes } } : { finding, failure: failureAmong(votes) };
}
function fixed(finding, stateReason) {
  return { ...finding, state: "fixed", stateReason };
}

// src/core/checks/sandbox/record.ts
var MAX_COMMAND_CHARS = 120;
function named(check) {
  return `The check \`${clip(commandOf(check), MAX_COMMAND_CHARS).replaceAll("`", "'")}\``;
}
function itemOf(reason, files) {
  return files.length === 1 ? { reason, file: files[0] } : { reason };
}
function humanReviewOf(clearances, entries) {
  const referred = clearances.filter(({ decision }) => decision.decision === "needs_human_review").map(({ decision, files }) => itemOf(`${named(decision)} was asked for and not run. ${decision.reason}`, files));
  const unsettled = entries.flatMap(({ record, ending, error, files, pages, read: read2 }) => {
    const unread = error ? 0 : pages.length - read2.size;
    if (unread === 0 && (record.outcome === "passed" || record.outcome === "unavailable")) return [];
    const rest = unread > 0 ? ` The model left ${unread} of its output's ${plural(pages.length, "page")} unread.` : "";
    return itemOf(`${named(record)} ${ending}.${rest}`, files);
  });
  return [...referred, ...unsettled];
}
function noticesOf(entries, { sandbox }) {
  const level = sandbox === "docker" ? "warning" : "info";
  return entries.flatMap(({ record, ending, error }) => {
    if (record.outcome !== "unavailable") return [];
    const message2 = error ? `A check did not run: ${error.problem} ${error.fix}` : `${named(record)} ${ending}.`;
    return [{ code: "SANDBOX_UNAVAILABLE", level, message: message2 }];
  });
}

// src/core/checks/sandbox/batch-checks.ts
var inputSchema2 = external_exports.object({
  skill: external_exports.string(),
  script: external_exports.string(),
  args: external_exports.array(external_exports.string()).nullish(),
  cursor: external_exports.coerce.number().int().nullish()
}).passthrough();
var SCRIPT_SHARE = 0.5;
var WHOLE_SHARE = 0.75;
var BatchChecks = class {
  constructor(settings, files) {
    this.settings = settings;
    this.files = files;
  }
  settings;
  files;
  clearances = [];
  /** By command. */
  entries = /* @__PURE__ */ new Map();
  findings = [];
  get used() {
    return this.clearances.length > 0;
  }
  /** `run_check`, if there is a sandbox. Its name, description and schema never vary. */
  tools(skills) {
    const { sandbox } = this.settings;
    if (!sandbox) return [];
    const tool2 = {
      name: "run_check",
      description: "Run a loaded skill's script in a sandbox.",
      input: inputSchema2,
      run: (input) => this.answer(sandbox, skills, input)
    };
    return [tool2];
  }
  result() {
    const entries = [...this.entries.values()];
    return {
      findings: this.findings,
      filterDecisions: this.clearances.map(({ decision }) => decision),
      sandboxRuns: entries.map(({ record }) => record),
      humanReview: humanReviewOf(this.clearances, entries),
      notices: noticesOf(entries, this.settings.options)
    };
  }
  async answer(sandbox, skills, input) {
    const { options, role, fork, repository } = this.settings;
    const asked = { ...input, args: input.args ?? [], env: input.env ?? input.environment };
    const clearance = await judge(asked, {
      loaded: skills.loaded(),
      role,
      allowExecution: options.allow_execution,
      fork,
      reader: repository.reader,
      runsLeft: options.max_sandbox_runs - this.entries.size,
      secondsLeft: this.secondsLeft() * SCRIPT_SHARE
    });
    const { decision, script } = clearance;
    const key = JSON.stringify([decision.skill, decision.script, decision.args]);
    const earlier = script || decision.rule === "budget" ? this.entries.get(key) : void 0;
    if (earlier) return pageOf(earlier, input.cursor ?? 1);
    this.clearances.push(clearance);
    if (!script) {
      const verdict2 = decision.decision === "deny" ? "Denied." : "Not run, and left for a person.";
      return { isError: true, text: `${verdict2} ${decision.reason}` };
    }
    const entry = await this.execute(sandbox, script, clearance);
    this.entries.set(key, entry);
    return pageOf(entry, 1);
  }
  secondsLeft() {
    return (this.settings.time.deadlines.calls - this.settings.time.clock.now()) / 1e3;
  }
  async execute(sandbox, script, clearance) {
    const { options, repository, time, progress } = this.settings;
    const { pr, reader, redactor } = repository;
    progress?.(`Running ${clip(commandOf(clearance.decision), 200)}`);
    const left = this.secondsLeft();
    const limit = { clock: time.clock, ms: left * WHOLE_SHARE * 1e3, reason: timeExhausted(), signal: time.signal };
    const checkPorts = {
      sandbox,
      head: pr.head,
      reader,
      redactor,
      timeoutSeconds: Math.min(options.sandbox_timeout_seconds, Math.max(1, Math.floor(left * SCRIPT_SHARE)))
    };
    const ran = await withTimeout(limit, (signal) => runCheck({ ...checkPorts, signal }, script, clearance));
    if (!script.executes) this.findings.push(...await findingsOf(repository, this.files, ran.record));
    return { ...ran, files: clearance.files, pages: pagesOf(ran.record.output), read: /* @__PURE__ */ new Set() };
  }
};
function pageOf({ record, ending, omitted, error, pages, read: read2 }, cursor) {
  if (error) return { isError: true, text: `The sandbox is unavailable: ${error.problem} Go on without this check.` };
  const number3 = Math.max(cursor, 1);
  const page = pages[number3 - 1];
  if (page === void 0) return { isError: true, text: `The output has ${plural(pages.length, "page")}.` };
  read2.add(number3);
  const lacked = number3 === 1 && record.outcome !== "passed" && omitted.length > 0;
  const lines = [
    `The check ${ending}.`,
    lacked && `The sandbox lacked ${plural(omitted.length, "file")} that could not be read whole.`,
    page !== "" && untrusted(page),
    number3 < pages.length && `Page ${number3} of ${pages.length}. Repeat the call with cursor ${number3 + 1} for more.`
  ];
  return { text: lines.filter(Boolean).join("\n") };
}

// src/core/steps/schedule/cache.ts
var FAILURES = /^(PLAN_FAILED|HUNT_INCOMPLETE|PROOF_INCOMPLETE|SANDBOX_\w+)$/;
var entrySchema = external_exports.object({
  version: external_exports.literal(1),
  result: batchResultSchema,
  /** Of a result with a proof, which rests on every file of both sides. */
  trees: external_exports.string().optional(),
  files: external_exports.array(external_exports.object({ path: external_exports.string(), digest: external_exports.string() })),
  lookUps: external_exports.array(external_exports.object({ tool: external_exports.string(), input: external_exports.unknown(), digest: external_exports.string() }))
});
var ResultCache = class {
  constructor(plan, repository, store) {
    this.plan = plan;
    this.repository = repository;
    this.store = store;
  }
  plan;
  repository;
  store;
  /** `input` is whatever else shapes the result. */
  async read(briefing, input) {
    if (!this.plan.options.cache) return void 0;
    const { data: entry } = entrySchema.safeParse(await this.store?.readBatch(this.keyOf(briefing, input)));
    if (!entry || entry.trees !== void 0 && entry.trees !== this.treesDigest()) return void 0;
    for (const file of entry.files) if (await this.fileDigest(file.path) !== file.digest) return void 0;
    for (const lookUp of entry.lookUps) {
      const tool2 = briefing.lookUps.find(({ name }) => name === lookUp.tool);
      if (!tool2 || digest(await runTool(tool2, lookUp.input)) !== lookUp.digest) return void 0;
    }
    return entry.result;
  }
  async save(briefing, input, result2, consulted) {
    const { store } = this;
    const findings = [...result2.findings, ...result2.dropped.flatMap(({ finding }) => finding ?? [])];
    const votes = findings.flatMap((finding) => finding.votes);
    const hadFailure = votes.some(({ outcome }) => outcome === "failed") || result2.notices.some(({ code }) => FAILURES.test(code));
    if (!store || hadFailure || result2.unreviewed.length > 0) return;
    const hasProof = findings.some(({ proof }) => proof);
    const trees = hasProof ? this.treesDigest() : void 0;
    if (hasProof && trees === void 0) return;
    const paths = /* @__PURE__ */ new Set([
      ...briefing.files.map((file) => file.path),
      ...consulted.paths ?? [],
      ...result2.findings.map(({ file }) => file),
      ...votes.flatMap(({ file }) => file ?? [])
    ]);
    const entry = {
      version: 1,
      result: result2,
      trees,
      files: await Promise.all([...paths].map(async (path) => ({ path, digest: await this.fileDigest(path) }))),
      lookUps: consulted.lookUps.filter(({ tool: tool2 }) => briefing.lookUps.some(({ name }) => name === tool2)).map(({ tool: tool2, input: input2, outcome }) => ({ tool: tool2, input: input2, digest: digest(outcome) }))
    };
    await store.saveBatch(this.keyOf(briefing, input), await this.repository.redactor.redactDeep(entry));
  }
  /** Earlier findings are part of the input, since a result leaves out what they already say. */
  keyOf({ prefix }, input) {
    const { setup, earlier } = this.plan;
    return {
      profile: setup.profile,
      inputDigest: digest(
        prefix.material,
        input,
        earlier.map(({ id, state }) => [id, state])
      )
    };
  }
  /** A base commit and the patches on it name both trees. Without a commit, nothing does. */
  treesDigest() {
    const { base, head } = this.repository.pr;
    const patches = this.plan.selection.entries.map(({ patchDigest }) => patchDigest);
    return base.revision === void 0 ? void 0 : digest(base.revision, head.revision, patches);
  }
  async fileDigest(path) {
    return digest(await this.repository.reader.head.read(path));
  }
};

// src/core/steps/schedule/stages.ts
function batchStages({ proves }) {
  return [planStage, huntStage, ...proves ? [proveStage] : [], investigateStage];
}
function forecast({ system, tools, material }, plan) {
  const { options } = plan;
  const stages = batchStages(plan);
  const models = modelsOf(options);
  const prefixTokens = estimateTokens(system + JSON.stringify(tools) + material);
  const warm = /* @__PURE__ */ new Set();
  const amounts = stages.map(({ model, forecast: expected }) => {
    const price = limitPriceOf(models[model], options, prefixTokens);
    const calls = Array.from({ length: expected?.calls(options) ?? 0 }, () => {
      const cached = warm.has(models[model]) ? "cacheReadTokens" : "cacheWriteTokens";
      warm.add(models[model]);
      const usage = { ...NO_TOKENS, ...expected, [cached]: prefixTokens };
      return { tokens: totalTokensOf(usage), dollars: price ? costOf(usage, price) : 0 };
    });
    return total(calls);
  });
  return {
    total: total(amounts),
    investigation: total(amounts.slice(stages.indexOf(investigateStage))),
    priced: stages.every(({ model }) => priceOf(models[model], options))
  };
}
function briefOn(prepared, files) {
  return brief(forBatch(prepared, files), batchStages(prepared.plan), { files });
}

// src/core/steps/schedule/schedule.ts
var MAX_HALVINGS = 6;
var MAX_KEPT_BRIEFINGS = 20;
function filesRead(lookUps) {
  return lookUps.flatMap(
    ({ tool: tool2, input, outcome }) => tool2 === "read_file" && !outcome.isError ? tidyPath(input.path) : []
  );
}
var Scheduler = class {
  constructor(prepared, checker, ports) {
    this.prepared = prepared;
    this.checker = checker;
    this.ports = ports;
    this.cache = new ResultCache(prepared.plan, prepared.repository, ports.store);
  }
  prepared;
  checker;
  ports;
  /** What the batches sent to the model. Leads and earlier findings are examined with the same briefings. */
  sent = [];
  cache;
  briefAfresh = oncePerKey((files) => briefOn(this.prepared, files ?? []));
  /** Takes each of this shard's batches through the rules, and through the steps if there is a model. */
  run(mechanical, steps) {
    const { plan } = this.prepared;
    return pLimit(plan.options.concurrency).map(ownBatches(plan), (batch) => this.runBatch(batch, mechanical, steps));
  }
  async cached(briefing, input, work) {
    const known2 = await this.cache.read(briefing, input);
    if (known2) return known2;
    const outcome = await work();
    const result2 = joinResults(0, outcome.parts);
    await this.cache.save(briefing, input, result2, outcome);
    return result2;
  }
  /** The very briefing with which a file was reviewed, since the provider still has that in its cache. */
  async briefingFor(path) {
    const { batches } = this.prepared.plan;
    const holds = (wanted) => (part) => part.files.some((file) => file.path === wanted);
    const batch = batches.find(holds(path)) ?? batches[0];
    const sent = this.sent.find(holds(path)) ?? this.sent.find(holds(batch?.files[0]?.path ?? path));
    return sent ?? this.briefAfresh(batch?.files);
  }
  /** It never rejects: a failure names the batch's files. */
  async runBatch({ id, files }, mechanical, steps) {
    const { plan, repository, time, model } = forBatch(this.prepared, files);
    const { options, guidance, request } = plan;
    const settings = { ...this.ports, options, role: guidance.role, fork: request.fork ?? false, repository, time };
    const checks = new BatchChecks(settings, files);
    let checked = joinResults(id, []);
    try {
      if (time.signal?.aborted) throw cancelled();
      checked = await this.checker.checkFiles(files.map((file) => ({ file })));
      if (!model) return { ...checked, id };
      const unreviewed = await shownInexactly(files, repository.documents);
      const reviewed = [];
      for (const isMechanical of [false, true]) {
        const own = files.filter((file) => mechanical.has(file) === isMechanical);
        const ruleFindings = checked.findings.filter(({ file }) => own.some(({ path }) => path === file));
        const label = `batch ${id} of ${plan.batches.length}${isMechanical ? ", mechanical files" : ""}`;
        const piece = { label, files: own, ruleFindings, mechanical: isMechanical, checks, model, steps };
        if (own.length > 0) reviewed.push(...await this.runPiece({ ...piece, halvings: 0, lean: false }));
      }
      return joinResults(id, [{ ...checked, findings: [] }, { unreviewed }, ...reviewed, checks.result()]);
    } catch (error) {
      return joinResults(id, [checked, checks.result(), failureOf(files, toInquestError(error))]);
    }
  }
  async runPiece(piece) {
    const { label, files, ruleFindings, lean, mechanical, checks, model, steps } = piece;
    const prepared = forBatch(this.prepared, files);
    const { plan, repository, time } = prepared;
    const { progress } = this.ports;
    const briefing = await brief(prepared, batchStages(plan), {
      ...piece,
      checkTools: (skills2) => checks.tools(skills2)
    });
    const input = [mechanical, ruleFindings];
    const cached = await this.cache.read(briefing, input);
    if (cached) {
      progress?.(`Reusing the stored review of ${label}`);
      const message2 = "Unchanged parts were taken from the cache of an earlier run.";
      return [cached, { notices: [{ code: "CACHE_USED", level: "info", message: message2 }] }];
    }
    const expected = forecast(briefing.prefix, plan);
    const outcome = await model.gateway.budget.admit(expected.total, async () => {
      if (time.clock.now() > time.deadlines.review) return void 0;
      progress?.(`Reviewing ${label}: ${plural(files.length, "file")}`);
      return steps(model, { label, briefing, keep: expected.investigation, lean, mechanical }, ruleFindings);
    });
    if (!outcome) return [{ findings: [...ruleFindings] }, failureOf(files, timeExhausted())];
    const { parts, paths = [], lookUps, error } = outcome;
    if (error?.code === "MODEL_PROMPT_TOO_LONG") return this.shrink(piece, error);
    if (plan.earlier.length > 0 || plan.batches.length <= MAX_KEPT_BRIEFINGS) this.sent.push(briefing);
    const read2 = [...paths, ...filesRead(lookUps)];
    const relatedFiles = read2.filter((path) => !repository.documents.changed.has(path));
    const skills = briefing.skills.loaded().map(({ name }) => name);
    const result2 = joinResults(0, [{ ...briefing.applied, notices: briefing.notices, relatedFiles, skills }, ...parts]);
    if (error) return [result2, failureOf(files, error)];
    if (!checks.used) await this.cache.save(briefing, input, result2, outcome);
    return [result2];
  }
  /** Several files are halved. One file first loses its context, and is halved only if that is not enough. */
  async shrink(piece, error) {
    const { label, files, ruleFindings, halvings, lean } = piece;
    if (!lean && (files.length === 1 || halvings === MAX_HALVINGS)) return this.runPiece({ ...piece, lean: true });
    const halves = halvings < MAX_HALVINGS ? await halve(files, this.prepared.repository.outline) : [];
    if (halves.length < 2) return [{ findings: [...ruleFindings] }, failureOf(files, error)];
    this.ports.progress?.(`Splitting ${label}, which is too long for the model`);
    const holds = (half, { file, line }) => half.some(({ path, hunks }) => path === file && line <= (hunks.at(-1)?.lines.at(-1)?.newLine ?? 0));
    const homeOf = (finding) => halves.find((half) => holds(half, finding)) ?? halves[0];
    const results = [];
    for (const [index, half] of halves.entries()) {
      const own = ruleFindings.filter((finding) => homeOf(finding) === half);
      const smaller = { label: `${label}, part ${index + 1}`, files: half, ruleFindings: own, halvings: halvings + 1 };
      results.push(...await this.runPiece({ ...piece, ...smaller }));
    }
    return results;
  }
};
async function checkOutsideBatches({ selection, subject, setup }, { documents }, checker) {
  const reviewed = selection.entries.flatMap(
    ({ path, outcome }) => outcome === "excluded" ? [] : documents.changed.get(path) ?? []
  );
  const findings = setup.model !== null || isOfWholeFiles(subject) ? [] : await checker.missingTests(reviewed);
  return joinResults(0, [await checker.checkFiles(selection.aside), { findings }]);
}

// src/core/steps/set-aside.ts
var MAX_FINDINGS2 = 50;
var number2 = external_exports.coerce.number();
var matches = external_exports.object({
  decided: external_exports.array(external_exports.object({ finding: number2, decision: number2 })).default([]),
  said: external_exports.array(external_exports.object({ finding: number2, comment: number2 })).default([])
});
var matchStage = {
  name: "match",
  prompt: "match",
  submit: submissionOf("submit_matches", "Finish a comparison.", matches),
  model: "verify",
  outputShare: 1 / 4
};
function numbered2(lines) {
  return lines.map((line, index) => `${index + 1}. ${line}`);
}
function decisionsFor({ decisionsOn }, finding) {
  const text2 = [finding.title, claimOf(finding), finding.evidence].join("\n");
  const elsewhere = (finding.sameCause ?? []).map(({ file }) => decisionsOn([file], text2));
  return decisionsOn([finding.file], text2).filter((decision) => elsewhere.every((found2) => found2.includes(decision)));
}
async function setAside(prepared, results) {
  const { plan, repository, model } = prepared;
  const compared = mostImportant(prepared, results, MAX_FINDINGS2).map((finding) => ({
    finding,
    decisions: decisionsFor(plan, finding),
    comments: commentsOn(plan, repository, [finding.file])
  })).filter(({ decisions: decisions2, comments: comments2 }) => decisions2.length + comments2.length > 0);
  if (!model || compared.length === 0) return results;
  const decisions = [...new Set(compared.flatMap((each) => each.decisions))];
  const comments = [...new Set(compared.flatMap((each) => each.comments))];
  const statements = compared.map(({ finding }) => `${headlineOf(finding)}
${claimOf(finding)}`);
  const data = [
    section("Findings", numbered2(statements)),
    section("Decisions", numbered2(decisions.map(decisionLine))),
    section("Comments", numbered2(await Promise.all(comments.map((comment) => commentLine(repository, comment)))))
  ];
  const briefing = ownBriefing(model, matchStage, "reader-system", data);
  const outcome = await ask(model, briefing, matchStage, { label: plural(compared.length, "finding") });
  if (outcome.kind === "failed") {
    const message2 = `The findings were not compared with people's comments and the team's decisions (${outcome.error.code}).`;
    return [...results, joinResults(0, [{ notices: [{ code: "MATCH_FAILED", level: "info", message: message2 }] }])];
  }
  const changed = /* @__PURE__ */ new Map();
  for (const match of outcome.value.said) {
    const [entry, comment] = [compared[match.finding - 1], comments[match.comment - 1]];
    if (!entry || !comment || !entry.comments.includes(comment)) continue;
    changed.set(entry.finding, { ...entry.finding, raisedBy: { author: comment.author, url: comment.url } });
  }
  for (const match of outcome.value.decided) {
    const [entry, decision] = [compared[match.finding - 1], decisions[match.decision - 1]];
    if (!entry || !decision || !entry.decisions.includes(decision)) continue;
    const { id, author, url, text: text2 } = decision;
    changed.set(entry.finding, {
      ...entry.finding,
      state: "dismissed",
      stateReason: text2,
      setAsideBy: { id, author, url }
    });
  }
  return results.map((result2) => ({ ...result2, findings: result2.findings.map((each) => changed.get(each) ?? each) }));
}

// src/core/steps/triage.ts
var BATCHES_PER_CALL = 3;
var triageStage = {
  name: "triage",
  prompt: "triage",
  submit: submissionOf("submit_triage", "Finish a triage.", external_exports.object({ mechanical: external_exports.array(external_exports.string()) })),
  model: "triage",
  outputShare: 1 / 4
};
async function triage({ plan, repository, model }) {
  const triaged = { mechanical: /* @__PURE__ */ new Set(), notices: [] };
  if (!model || plan.options.triage_model === void 0) return triaged;
  for (const batches of chunksOf(ownBatches(plan), BATCHES_PER_CALL)) {
    const files = batches.flatMap((batch) => batch.files);
    try {
      const listings = await Promise.all(files.map((file) => listChanges(repository, file)));
      const briefing = ownBriefing(model, triageStage, "triage-system", listings);
      const outcome = await ask(model, briefing, triageStage, { label: plural(files.length, "file") });
      if (outcome.kind === "failed") throw outcome.error;
      const named2 = new Set(outcome.value.mechanical.map((path) => pathMeant(path, repository.documents)));
      for (const file of files) if (named2.has(file.path)) triaged.mechanical.add(file);
    } catch (error) {
      const message2 = `Triage failed, so the main model reviewed what was left. ${toInquestError(error).message}`;
      return { ...triaged, notices: [{ code: "TRIAGE_FAILED", level: "warning", message: message2 }] };
    }
  }
  return triaged;
}

// src/core/review.ts
async function review(request, ports) {
  return merge([await analyze(request, ports)]);
}
async function analyze(request, ports) {
  const prepared = await prepare(request, ports);
  const prover = new Prover(prepared, ports);
  return runSteps(prepared, prover, ports).finally(() => prover.close());
}
async function runSteps(prepared, prover, ports) {
  const { store, progress } = ports;
  const { plan, repository, time } = prepared;
  await store?.begin(await taskStartOf(plan, time.startedAt, repository.redactor));
  const isFirstShard = shardOf(plan.options).index === 1;
  const checker = new RuleChecker(plan, repository, ports.secrets, time);
  const outside = isFirstShard ? [await checkOutsideBatches(plan, repository, checker)] : [];
  const examine = async (model, assignment, candidates) => {
    const { kept, dropped } = deduplicate(candidates, plan.earlier, plan.options.min_confidence);
    const { findings, notices } = await prover.prove(model, assignment, kept);
    const investigated = await investigate(model, repository, assignment, findings, progress);
    return { parts: [{ dropped, notices }, investigated], lookUps: investigated.lookUps };
  };
  const triaged = await triage(prepared);
  const scheduler = new Scheduler(prepared, checker, ports);
  const results = await scheduler.run(triaged.mechanical, async (model, assignment, ruleFindings) => {
    const related = await addRelatedFiles(model, repository, assignment);
    const isWholeChange = plan.batches.length === 1 && triaged.mechanical.size === 0;
    const { candidates, parts, lookUps, error } = await hunt(
      model,
      repository,
      { ...assignment, ...related },
      isWholeChange
    );
    const briefing = withContext(related.briefing, transcriptOf(lookUps));
    const all = error?.code === "MODEL_PROMPT_TOO_LONG" ? [] : [...ruleFindings, ...candidates];
    const examined = await examine(model, { ...assignment, briefing }, all);
    return {
      parts: [...parts, { notices: error ? [] : related.notices }, ...examined.parts],
      paths: related.paths,
      lookUps: [...lookUps, ...examined.lookUps],
      error
    };
  });
  const edited = await edit(prepared, results, {
    cached: (...work) => scheduler.cached(...work),
    examine: async (model, file, leads) => examine(model, { label: "the edit", briefing: await scheduler.briefingFor(file) }, leads)
  });
  const compared = await setAside(prepared, edited);
  const earlier = isFirstShard ? await recheck(prepared, checker, prover, (path) => scheduler.briefingFor(path), progress) : { findings: plan.earlier, notices: [] };
  const analysis = await assemble(
    prepared,
    [...compared, ...outside, joinResults(0, [triaged, prover.record])],
    earlier
  );
  const storeNotices = await finishTask(store, merge([analysis]));
  return { ...analysis, notices: [...analysis.notices, ...storeNotices] };
}

export {
  problemsOf,
  submissionOf,
  specOf,
  runStage,
  section,
  description,
  listFiles,
  listChanges,
  ask,
  ownBriefing,
  shortened,
  linkedIssues,
  permittedLookUps,
  oneOf,
  prose,
  originalAt,
  completeReplacement,
  pathMeant,
  submitReview,
  openRepository,
  patchDigestOf,
  ownBatches,
  forBatch,
  prepare,
  statementOf,
  Panel,
  failureAmong,
  investigateStage,
  investigate,
  Prover,
  forecast,
  briefOn,
  review,
  analyze
};
