import type { Report } from "../../report/schema.js";
import { type Markup } from "./markup.js";
export declare function coverage(report: Report): Markup | undefined;
export declare function sandbox({ sandboxRuns, filterDecisions }: Report): Markup | undefined;
export declare function stageChart({ usage, durationMs }: Report): Markup | undefined;
