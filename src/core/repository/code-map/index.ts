export { buildCodeMap } from "./build.js";
export { type Declaration, enclosing } from "./declaration.js";
export { findDefinitions } from "./definitions.js";
export { createOutliner, type Outliner } from "./outline.js";
