import { z } from "zod/v3";
import { type Submission } from "../model/submission.js";
import { type Dropped, type Risk } from "../report/finding.js";
declare const architectural: z.ZodObject<{
    type: z.ZodType<"concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security", z.ZodTypeDef, unknown>;
    rootCause: z.ZodType<string, z.ZodTypeDef, string>;
    whyLowEffortInsufficient: z.ZodType<string, z.ZodTypeDef, string>;
    architecturalSolution: z.ZodType<string, z.ZodTypeDef, string>;
    tradeoffs: z.ZodType<string, z.ZodTypeDef, string>;
    file: z.ZodString;
    line: z.ZodNumber;
    evidence: z.ZodString;
    severity: z.ZodType<"blocker" | "major" | "minor", z.ZodTypeDef, unknown>;
    title: z.ZodType<string, z.ZodTypeDef, string>;
    confidence: z.ZodNumber;
}, "strip", z.ZodTypeAny, {
    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
    file: string;
    line: number;
    evidence: string;
    rootCause: string;
    whyLowEffortInsufficient: string;
    architecturalSolution: string;
    tradeoffs: string;
    severity: "blocker" | "major" | "minor";
    title: string;
    confidence: number;
}, {
    file: string;
    line: number;
    evidence: string;
    rootCause: string;
    whyLowEffortInsufficient: string;
    architecturalSolution: string;
    tradeoffs: string;
    title: string;
    confidence: number;
    type?: unknown;
    severity?: unknown;
}>;
declare const general: z.ZodObject<{
    category: z.ZodType<"concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests", z.ZodTypeDef, unknown>;
    description: z.ZodType<string, z.ZodTypeDef, string>;
    suggestion: z.ZodType<string, z.ZodTypeDef, string>;
    replacement: z.ZodType<string | undefined, z.ZodTypeDef, unknown>;
    file: z.ZodString;
    line: z.ZodNumber;
    evidence: z.ZodString;
    severity: z.ZodType<"blocker" | "major" | "minor", z.ZodTypeDef, unknown>;
    title: z.ZodType<string, z.ZodTypeDef, string>;
    confidence: z.ZodNumber;
}, "strip", z.ZodTypeAny, {
    file: string;
    line: number;
    evidence: string;
    severity: "blocker" | "major" | "minor";
    title: string;
    confidence: number;
    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests";
    description: string;
    suggestion: string;
    replacement?: string | undefined;
}, {
    file: string;
    line: number;
    evidence: string;
    title: string;
    confidence: number;
    description: string;
    suggestion: string;
    severity?: unknown;
    category?: unknown;
    replacement?: unknown;
}>;
export type Draft = ({
    kind: "architectural";
} & z.infer<typeof architectural>) | ({
    kind: "general";
} & z.infer<typeof general>);
export interface Review {
    summary: string;
    risk: Risk;
    drafts: Draft[];
    malformed: Dropped[];
    /** False when the lists of findings could not be read, so that there may be more than `drafts`. */
    whole: boolean;
}
export declare const submitReview: Submission<Review>;
export declare const submitPlan: Submission<{
    paths: string[];
}>;
declare const verdict: z.ZodObject<{
    reason: z.ZodType<string, z.ZodTypeDef, string>;
    refuted: z.ZodBoolean;
    file: z.ZodType<string | undefined, z.ZodTypeDef, unknown>;
    evidence: z.ZodType<string | undefined, z.ZodTypeDef, unknown>;
}, "strip", z.ZodTypeAny, {
    refuted: boolean;
    reason: string;
    file?: string | undefined;
    evidence?: string | undefined;
}, {
    refuted: boolean;
    reason: string;
    file?: unknown;
    evidence?: unknown;
}>;
export type Verdict = z.infer<typeof verdict>;
export declare const submitVerdict: Submission<{
    refuted: boolean;
    reason: string;
    file?: string | undefined;
    evidence?: string | undefined;
}>;
export {};
