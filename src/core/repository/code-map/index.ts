export { buildCodeMap, type CodeMap, type CodeMapInput } from "./build.js";
export { type Declaration, enclosing } from "./declaration.js";
export { type Definition, findDefinitions } from "./definitions.js";
export { createOutliner, type Outliner } from "./outline.js";
