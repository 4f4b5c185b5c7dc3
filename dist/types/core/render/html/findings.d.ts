import type { Report } from "../../report/schema.js";
import { type Markup } from "./markup.js";
/** Open findings, then warnings, then what was fixed or dismissed. */
export declare function findingCards(report: Report): Markup | undefined;
export declare function droppedCards({ dropped }: Report): Markup | undefined;
