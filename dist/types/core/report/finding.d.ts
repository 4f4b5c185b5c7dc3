import { z } from "zod/v3";
/** Most serious first. */
export declare const SEVERITIES: readonly ["blocker", "major", "minor"];
export declare const RISKS: readonly ["high", "medium", "low"];
export declare const FINDING_TYPES: readonly ["concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security"];
export declare const CATEGORIES: readonly ["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests"];
export declare const LENSES: readonly ["reading", "reachability", "elsewhere"];
export declare const voteSchema: z.ZodObject<{
    lens: z.ZodEnum<["reading", "reachability", "elsewhere"]>;
    outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
    reason: z.ZodString;
    file: z.ZodOptional<z.ZodString>;
    line: z.ZodOptional<z.ZodNumber>;
    evidence: z.ZodOptional<z.ZodString>;
}, "strip", z.ZodTypeAny, {
    lens: "reading" | "reachability" | "elsewhere";
    outcome: "upheld" | "refuted" | "unproven" | "failed";
    reason: string;
    file?: string | undefined;
    line?: number | undefined;
    evidence?: string | undefined;
}, {
    lens: "reading" | "reachability" | "elsewhere";
    outcome: "upheld" | "refuted" | "unproven" | "failed";
    reason: string;
    file?: string | undefined;
    line?: number | undefined;
    evidence?: string | undefined;
}>;
export declare const architecturalFindingSchema: z.ZodObject<{
    type: z.ZodEnum<["concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security"]>;
    rootCause: z.ZodString;
    whyLowEffortInsufficient: z.ZodString;
    architecturalSolution: z.ZodString;
    tradeoffs: z.ZodString;
    id: z.ZodString;
    file: z.ZodString;
    side: z.ZodEnum<["head", "base"]>;
    line: z.ZodNumber;
    endLine: z.ZodNumber;
    anchor: z.ZodOptional<z.ZodObject<{
        line: z.ZodNumber;
        endLine: z.ZodNumber;
    }, "strip", z.ZodTypeAny, {
        line: number;
        endLine: number;
    }, {
        line: number;
        endLine: number;
    }>>;
    declaration: z.ZodOptional<z.ZodString>;
    evidence: z.ZodString;
    snippet: z.ZodOptional<z.ZodObject<{
        line: z.ZodNumber;
        text: z.ZodString;
    }, "strip", z.ZodTypeAny, {
        text: string;
        line: number;
    }, {
        text: string;
        line: number;
    }>>;
    severity: z.ZodEnum<["blocker", "major", "minor"]>;
    title: z.ZodString;
    confidence: z.ZodNumber;
    source: z.ZodEnum<["model", "rule", "check"]>;
    ruleId: z.ZodOptional<z.ZodString>;
    state: z.ZodEnum<["open", "fixed", "dismissed"]>;
    stateReason: z.ZodOptional<z.ZodString>;
    dismissedBy: z.ZodOptional<z.ZodString>;
    carried: z.ZodOptional<z.ZodBoolean>;
    votes: z.ZodArray<z.ZodObject<{
        lens: z.ZodEnum<["reading", "reachability", "elsewhere"]>;
        outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
        reason: z.ZodString;
        file: z.ZodOptional<z.ZodString>;
        line: z.ZodOptional<z.ZodNumber>;
        evidence: z.ZodOptional<z.ZodString>;
    }, "strip", z.ZodTypeAny, {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }, {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }>, "many">;
    kind: z.ZodLiteral<"architectural">;
}, "strip", z.ZodTypeAny, {
    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
    file: string;
    line: number;
    evidence: string;
    endLine: number;
    kind: "architectural";
    rootCause: string;
    whyLowEffortInsufficient: string;
    architecturalSolution: string;
    tradeoffs: string;
    id: string;
    side: "base" | "head";
    severity: "blocker" | "major" | "minor";
    title: string;
    confidence: number;
    source: "model" | "rule" | "check";
    state: "open" | "fixed" | "dismissed";
    votes: {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }[];
    anchor?: {
        line: number;
        endLine: number;
    } | undefined;
    declaration?: string | undefined;
    snippet?: {
        text: string;
        line: number;
    } | undefined;
    ruleId?: string | undefined;
    stateReason?: string | undefined;
    dismissedBy?: string | undefined;
    carried?: boolean | undefined;
}, {
    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
    file: string;
    line: number;
    evidence: string;
    endLine: number;
    kind: "architectural";
    rootCause: string;
    whyLowEffortInsufficient: string;
    architecturalSolution: string;
    tradeoffs: string;
    id: string;
    side: "base" | "head";
    severity: "blocker" | "major" | "minor";
    title: string;
    confidence: number;
    source: "model" | "rule" | "check";
    state: "open" | "fixed" | "dismissed";
    votes: {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }[];
    anchor?: {
        line: number;
        endLine: number;
    } | undefined;
    declaration?: string | undefined;
    snippet?: {
        text: string;
        line: number;
    } | undefined;
    ruleId?: string | undefined;
    stateReason?: string | undefined;
    dismissedBy?: string | undefined;
    carried?: boolean | undefined;
}>;
export declare const generalFindingSchema: z.ZodObject<{
    category: z.ZodEnum<["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests"]>;
    description: z.ZodString;
    suggestion: z.ZodString;
    replacement: z.ZodOptional<z.ZodString>;
    id: z.ZodString;
    file: z.ZodString;
    side: z.ZodEnum<["head", "base"]>;
    line: z.ZodNumber;
    endLine: z.ZodNumber;
    anchor: z.ZodOptional<z.ZodObject<{
        line: z.ZodNumber;
        endLine: z.ZodNumber;
    }, "strip", z.ZodTypeAny, {
        line: number;
        endLine: number;
    }, {
        line: number;
        endLine: number;
    }>>;
    declaration: z.ZodOptional<z.ZodString>;
    evidence: z.ZodString;
    snippet: z.ZodOptional<z.ZodObject<{
        line: z.ZodNumber;
        text: z.ZodString;
    }, "strip", z.ZodTypeAny, {
        text: string;
        line: number;
    }, {
        text: string;
        line: number;
    }>>;
    severity: z.ZodEnum<["blocker", "major", "minor"]>;
    title: z.ZodString;
    confidence: z.ZodNumber;
    source: z.ZodEnum<["model", "rule", "check"]>;
    ruleId: z.ZodOptional<z.ZodString>;
    state: z.ZodEnum<["open", "fixed", "dismissed"]>;
    stateReason: z.ZodOptional<z.ZodString>;
    dismissedBy: z.ZodOptional<z.ZodString>;
    carried: z.ZodOptional<z.ZodBoolean>;
    votes: z.ZodArray<z.ZodObject<{
        lens: z.ZodEnum<["reading", "reachability", "elsewhere"]>;
        outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
        reason: z.ZodString;
        file: z.ZodOptional<z.ZodString>;
        line: z.ZodOptional<z.ZodNumber>;
        evidence: z.ZodOptional<z.ZodString>;
    }, "strip", z.ZodTypeAny, {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }, {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }>, "many">;
    kind: z.ZodLiteral<"general">;
}, "strip", z.ZodTypeAny, {
    file: string;
    line: number;
    evidence: string;
    endLine: number;
    kind: "general";
    id: string;
    side: "base" | "head";
    severity: "blocker" | "major" | "minor";
    title: string;
    confidence: number;
    source: "model" | "rule" | "check";
    state: "open" | "fixed" | "dismissed";
    votes: {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }[];
    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests";
    description: string;
    suggestion: string;
    anchor?: {
        line: number;
        endLine: number;
    } | undefined;
    declaration?: string | undefined;
    snippet?: {
        text: string;
        line: number;
    } | undefined;
    ruleId?: string | undefined;
    stateReason?: string | undefined;
    dismissedBy?: string | undefined;
    carried?: boolean | undefined;
    replacement?: string | undefined;
}, {
    file: string;
    line: number;
    evidence: string;
    endLine: number;
    kind: "general";
    id: string;
    side: "base" | "head";
    severity: "blocker" | "major" | "minor";
    title: string;
    confidence: number;
    source: "model" | "rule" | "check";
    state: "open" | "fixed" | "dismissed";
    votes: {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }[];
    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests";
    description: string;
    suggestion: string;
    anchor?: {
        line: number;
        endLine: number;
    } | undefined;
    declaration?: string | undefined;
    snippet?: {
        text: string;
        line: number;
    } | undefined;
    ruleId?: string | undefined;
    stateReason?: string | undefined;
    dismissedBy?: string | undefined;
    carried?: boolean | undefined;
    replacement?: string | undefined;
}>;
export declare const findingSchema: z.ZodDiscriminatedUnion<"kind", [z.ZodObject<{
    type: z.ZodEnum<["concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security"]>;
    rootCause: z.ZodString;
    whyLowEffortInsufficient: z.ZodString;
    architecturalSolution: z.ZodString;
    tradeoffs: z.ZodString;
    id: z.ZodString;
    file: z.ZodString;
    side: z.ZodEnum<["head", "base"]>;
    line: z.ZodNumber;
    endLine: z.ZodNumber;
    anchor: z.ZodOptional<z.ZodObject<{
        line: z.ZodNumber;
        endLine: z.ZodNumber;
    }, "strip", z.ZodTypeAny, {
        line: number;
        endLine: number;
    }, {
        line: number;
        endLine: number;
    }>>;
    declaration: z.ZodOptional<z.ZodString>;
    evidence: z.ZodString;
    snippet: z.ZodOptional<z.ZodObject<{
        line: z.ZodNumber;
        text: z.ZodString;
    }, "strip", z.ZodTypeAny, {
        text: string;
        line: number;
    }, {
        text: string;
        line: number;
    }>>;
    severity: z.ZodEnum<["blocker", "major", "minor"]>;
    title: z.ZodString;
    confidence: z.ZodNumber;
    source: z.ZodEnum<["model", "rule", "check"]>;
    ruleId: z.ZodOptional<z.ZodString>;
    state: z.ZodEnum<["open", "fixed", "dismissed"]>;
    stateReason: z.ZodOptional<z.ZodString>;
    dismissedBy: z.ZodOptional<z.ZodString>;
    carried: z.ZodOptional<z.ZodBoolean>;
    votes: z.ZodArray<z.ZodObject<{
        lens: z.ZodEnum<["reading", "reachability", "elsewhere"]>;
        outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
        reason: z.ZodString;
        file: z.ZodOptional<z.ZodString>;
        line: z.ZodOptional<z.ZodNumber>;
        evidence: z.ZodOptional<z.ZodString>;
    }, "strip", z.ZodTypeAny, {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }, {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }>, "many">;
    kind: z.ZodLiteral<"architectural">;
}, "strip", z.ZodTypeAny, {
    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
    file: string;
    line: number;
    evidence: string;
    endLine: number;
    kind: "architectural";
    rootCause: string;
    whyLowEffortInsufficient: string;
    architecturalSolution: string;
    tradeoffs: string;
    id: string;
    side: "base" | "head";
    severity: "blocker" | "major" | "minor";
    title: string;
    confidence: number;
    source: "model" | "rule" | "check";
    state: "open" | "fixed" | "dismissed";
    votes: {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }[];
    anchor?: {
        line: number;
        endLine: number;
    } | undefined;
    declaration?: string | undefined;
    snippet?: {
        text: string;
        line: number;
    } | undefined;
    ruleId?: string | undefined;
    stateReason?: string | undefined;
    dismissedBy?: string | undefined;
    carried?: boolean | undefined;
}, {
    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
    file: string;
    line: number;
    evidence: string;
    endLine: number;
    kind: "architectural";
    rootCause: string;
    whyLowEffortInsufficient: string;
    architecturalSolution: string;
    tradeoffs: string;
    id: string;
    side: "base" | "head";
    severity: "blocker" | "major" | "minor";
    title: string;
    confidence: number;
    source: "model" | "rule" | "check";
    state: "open" | "fixed" | "dismissed";
    votes: {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }[];
    anchor?: {
        line: number;
        endLine: number;
    } | undefined;
    declaration?: string | undefined;
    snippet?: {
        text: string;
        line: number;
    } | undefined;
    ruleId?: string | undefined;
    stateReason?: string | undefined;
    dismissedBy?: string | undefined;
    carried?: boolean | undefined;
}>, z.ZodObject<{
    category: z.ZodEnum<["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests"]>;
    description: z.ZodString;
    suggestion: z.ZodString;
    replacement: z.ZodOptional<z.ZodString>;
    id: z.ZodString;
    file: z.ZodString;
    side: z.ZodEnum<["head", "base"]>;
    line: z.ZodNumber;
    endLine: z.ZodNumber;
    anchor: z.ZodOptional<z.ZodObject<{
        line: z.ZodNumber;
        endLine: z.ZodNumber;
    }, "strip", z.ZodTypeAny, {
        line: number;
        endLine: number;
    }, {
        line: number;
        endLine: number;
    }>>;
    declaration: z.ZodOptional<z.ZodString>;
    evidence: z.ZodString;
    snippet: z.ZodOptional<z.ZodObject<{
        line: z.ZodNumber;
        text: z.ZodString;
    }, "strip", z.ZodTypeAny, {
        text: string;
        line: number;
    }, {
        text: string;
        line: number;
    }>>;
    severity: z.ZodEnum<["blocker", "major", "minor"]>;
    title: z.ZodString;
    confidence: z.ZodNumber;
    source: z.ZodEnum<["model", "rule", "check"]>;
    ruleId: z.ZodOptional<z.ZodString>;
    state: z.ZodEnum<["open", "fixed", "dismissed"]>;
    stateReason: z.ZodOptional<z.ZodString>;
    dismissedBy: z.ZodOptional<z.ZodString>;
    carried: z.ZodOptional<z.ZodBoolean>;
    votes: z.ZodArray<z.ZodObject<{
        lens: z.ZodEnum<["reading", "reachability", "elsewhere"]>;
        outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
        reason: z.ZodString;
        file: z.ZodOptional<z.ZodString>;
        line: z.ZodOptional<z.ZodNumber>;
        evidence: z.ZodOptional<z.ZodString>;
    }, "strip", z.ZodTypeAny, {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }, {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }>, "many">;
    kind: z.ZodLiteral<"general">;
}, "strip", z.ZodTypeAny, {
    file: string;
    line: number;
    evidence: string;
    endLine: number;
    kind: "general";
    id: string;
    side: "base" | "head";
    severity: "blocker" | "major" | "minor";
    title: string;
    confidence: number;
    source: "model" | "rule" | "check";
    state: "open" | "fixed" | "dismissed";
    votes: {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }[];
    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests";
    description: string;
    suggestion: string;
    anchor?: {
        line: number;
        endLine: number;
    } | undefined;
    declaration?: string | undefined;
    snippet?: {
        text: string;
        line: number;
    } | undefined;
    ruleId?: string | undefined;
    stateReason?: string | undefined;
    dismissedBy?: string | undefined;
    carried?: boolean | undefined;
    replacement?: string | undefined;
}, {
    file: string;
    line: number;
    evidence: string;
    endLine: number;
    kind: "general";
    id: string;
    side: "base" | "head";
    severity: "blocker" | "major" | "minor";
    title: string;
    confidence: number;
    source: "model" | "rule" | "check";
    state: "open" | "fixed" | "dismissed";
    votes: {
        lens: "reading" | "reachability" | "elsewhere";
        outcome: "upheld" | "refuted" | "unproven" | "failed";
        reason: string;
        file?: string | undefined;
        line?: number | undefined;
        evidence?: string | undefined;
    }[];
    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests";
    description: string;
    suggestion: string;
    anchor?: {
        line: number;
        endLine: number;
    } | undefined;
    declaration?: string | undefined;
    snippet?: {
        text: string;
        line: number;
    } | undefined;
    ruleId?: string | undefined;
    stateReason?: string | undefined;
    dismissedBy?: string | undefined;
    carried?: boolean | undefined;
    replacement?: string | undefined;
}>]>;
export declare const droppedSchema: z.ZodObject<{
    cause: z.ZodEnum<["malformed", "ungrounded", "duplicate", "refuted", "suppressed"]>;
    reason: z.ZodString;
    title: z.ZodString;
    file: z.ZodOptional<z.ZodString>;
    line: z.ZodOptional<z.ZodNumber>;
    evidence: z.ZodOptional<z.ZodString>;
    finding: z.ZodOptional<z.ZodDiscriminatedUnion<"kind", [z.ZodObject<{
        type: z.ZodEnum<["concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security"]>;
        rootCause: z.ZodString;
        whyLowEffortInsufficient: z.ZodString;
        architecturalSolution: z.ZodString;
        tradeoffs: z.ZodString;
        id: z.ZodString;
        file: z.ZodString;
        side: z.ZodEnum<["head", "base"]>;
        line: z.ZodNumber;
        endLine: z.ZodNumber;
        anchor: z.ZodOptional<z.ZodObject<{
            line: z.ZodNumber;
            endLine: z.ZodNumber;
        }, "strip", z.ZodTypeAny, {
            line: number;
            endLine: number;
        }, {
            line: number;
            endLine: number;
        }>>;
        declaration: z.ZodOptional<z.ZodString>;
        evidence: z.ZodString;
        snippet: z.ZodOptional<z.ZodObject<{
            line: z.ZodNumber;
            text: z.ZodString;
        }, "strip", z.ZodTypeAny, {
            text: string;
            line: number;
        }, {
            text: string;
            line: number;
        }>>;
        severity: z.ZodEnum<["blocker", "major", "minor"]>;
        title: z.ZodString;
        confidence: z.ZodNumber;
        source: z.ZodEnum<["model", "rule", "check"]>;
        ruleId: z.ZodOptional<z.ZodString>;
        state: z.ZodEnum<["open", "fixed", "dismissed"]>;
        stateReason: z.ZodOptional<z.ZodString>;
        dismissedBy: z.ZodOptional<z.ZodString>;
        carried: z.ZodOptional<z.ZodBoolean>;
        votes: z.ZodArray<z.ZodObject<{
            lens: z.ZodEnum<["reading", "reachability", "elsewhere"]>;
            outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
            reason: z.ZodString;
            file: z.ZodOptional<z.ZodString>;
            line: z.ZodOptional<z.ZodNumber>;
            evidence: z.ZodOptional<z.ZodString>;
        }, "strip", z.ZodTypeAny, {
            lens: "reading" | "reachability" | "elsewhere";
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            reason: string;
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
        }, {
            lens: "reading" | "reachability" | "elsewhere";
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            reason: string;
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
        }>, "many">;
        kind: z.ZodLiteral<"architectural">;
    }, "strip", z.ZodTypeAny, {
        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
        file: string;
        line: number;
        evidence: string;
        endLine: number;
        kind: "architectural";
        rootCause: string;
        whyLowEffortInsufficient: string;
        architecturalSolution: string;
        tradeoffs: string;
        id: string;
        side: "base" | "head";
        severity: "blocker" | "major" | "minor";
        title: string;
        confidence: number;
        source: "model" | "rule" | "check";
        state: "open" | "fixed" | "dismissed";
        votes: {
            lens: "reading" | "reachability" | "elsewhere";
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            reason: string;
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
        }[];
        anchor?: {
            line: number;
            endLine: number;
        } | undefined;
        declaration?: string | undefined;
        snippet?: {
            text: string;
            line: number;
        } | undefined;
        ruleId?: string | undefined;
        stateReason?: string | undefined;
        dismissedBy?: string | undefined;
        carried?: boolean | undefined;
    }, {
        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
        file: string;
        line: number;
        evidence: string;
        endLine: number;
        kind: "architectural";
        rootCause: string;
        whyLowEffortInsufficient: string;
        architecturalSolution: string;
        tradeoffs: string;
        id: string;
        side: "base" | "head";
        severity: "blocker" | "major" | "minor";
        title: string;
        confidence: number;
        source: "model" | "rule" | "check";
        state: "open" | "fixed" | "dismissed";
        votes: {
            lens: "reading" | "reachability" | "elsewhere";
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            reason: string;
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
        }[];
        anchor?: {
            line: number;
            endLine: number;
        } | undefined;
        declaration?: string | undefined;
        snippet?: {
            text: string;
            line: number;
        } | undefined;
        ruleId?: string | undefined;
        stateReason?: string | undefined;
        dismissedBy?: string | undefined;
        carried?: boolean | undefined;
    }>, z.ZodObject<{
        category: z.ZodEnum<["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests"]>;
        description: z.ZodString;
        suggestion: z.ZodString;
        replacement: z.ZodOptional<z.ZodString>;
        id: z.ZodString;
        file: z.ZodString;
        side: z.ZodEnum<["head", "base"]>;
        line: z.ZodNumber;
        endLine: z.ZodNumber;
        anchor: z.ZodOptional<z.ZodObject<{
            line: z.ZodNumber;
            endLine: z.ZodNumber;
        }, "strip", z.ZodTypeAny, {
            line: number;
            endLine: number;
        }, {
            line: number;
            endLine: number;
        }>>;
        declaration: z.ZodOptional<z.ZodString>;
        evidence: z.ZodString;
        snippet: z.ZodOptional<z.ZodObject<{
            line: z.ZodNumber;
            text: z.ZodString;
        }, "strip", z.ZodTypeAny, {
            text: string;
            line: number;
        }, {
            text: string;
            line: number;
        }>>;
        severity: z.ZodEnum<["blocker", "major", "minor"]>;
        title: z.ZodString;
        confidence: z.ZodNumber;
        source: z.ZodEnum<["model", "rule", "check"]>;
        ruleId: z.ZodOptional<z.ZodString>;
        state: z.ZodEnum<["open", "fixed", "dismissed"]>;
        stateReason: z.ZodOptional<z.ZodString>;
        dismissedBy: z.ZodOptional<z.ZodString>;
        carried: z.ZodOptional<z.ZodBoolean>;
        votes: z.ZodArray<z.ZodObject<{
            lens: z.ZodEnum<["reading", "reachability", "elsewhere"]>;
            outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
            reason: z.ZodString;
            file: z.ZodOptional<z.ZodString>;
            line: z.ZodOptional<z.ZodNumber>;
            evidence: z.ZodOptional<z.ZodString>;
        }, "strip", z.ZodTypeAny, {
            lens: "reading" | "reachability" | "elsewhere";
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            reason: string;
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
        }, {
            lens: "reading" | "reachability" | "elsewhere";
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            reason: string;
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
        }>, "many">;
        kind: z.ZodLiteral<"general">;
    }, "strip", z.ZodTypeAny, {
        file: string;
        line: number;
        evidence: string;
        endLine: number;
        kind: "general";
        id: string;
        side: "base" | "head";
        severity: "blocker" | "major" | "minor";
        title: string;
        confidence: number;
        source: "model" | "rule" | "check";
        state: "open" | "fixed" | "dismissed";
        votes: {
            lens: "reading" | "reachability" | "elsewhere";
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            reason: string;
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
        }[];
        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests";
        description: string;
        suggestion: string;
        anchor?: {
            line: number;
            endLine: number;
        } | undefined;
        declaration?: string | undefined;
        snippet?: {
            text: string;
            line: number;
        } | undefined;
        ruleId?: string | undefined;
        stateReason?: string | undefined;
        dismissedBy?: string | undefined;
        carried?: boolean | undefined;
        replacement?: string | undefined;
    }, {
        file: string;
        line: number;
        evidence: string;
        endLine: number;
        kind: "general";
        id: string;
        side: "base" | "head";
        severity: "blocker" | "major" | "minor";
        title: string;
        confidence: number;
        source: "model" | "rule" | "check";
        state: "open" | "fixed" | "dismissed";
        votes: {
            lens: "reading" | "reachability" | "elsewhere";
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            reason: string;
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
        }[];
        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests";
        description: string;
        suggestion: string;
        anchor?: {
            line: number;
            endLine: number;
        } | undefined;
        declaration?: string | undefined;
        snippet?: {
            text: string;
            line: number;
        } | undefined;
        ruleId?: string | undefined;
        stateReason?: string | undefined;
        dismissedBy?: string | undefined;
        carried?: boolean | undefined;
        replacement?: string | undefined;
    }>]>>;
}, "strip", z.ZodTypeAny, {
    reason: string;
    title: string;
    cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed";
    file?: string | undefined;
    line?: number | undefined;
    evidence?: string | undefined;
    finding?: {
        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
        file: string;
        line: number;
        evidence: string;
        endLine: number;
        kind: "architectural";
        rootCause: string;
        whyLowEffortInsufficient: string;
        architecturalSolution: string;
        tradeoffs: string;
        id: string;
        side: "base" | "head";
        severity: "blocker" | "major" | "minor";
        title: string;
        confidence: number;
        source: "model" | "rule" | "check";
        state: "open" | "fixed" | "dismissed";
        votes: {
            lens: "reading" | "reachability" | "elsewhere";
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            reason: string;
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
        }[];
        anchor?: {
            line: number;
            endLine: number;
        } | undefined;
        declaration?: string | undefined;
        snippet?: {
            text: string;
            line: number;
        } | undefined;
        ruleId?: string | undefined;
        stateReason?: string | undefined;
        dismissedBy?: string | undefined;
        carried?: boolean | undefined;
    } | {
        file: string;
        line: number;
        evidence: string;
        endLine: number;
        kind: "general";
        id: string;
        side: "base" | "head";
        severity: "blocker" | "major" | "minor";
        title: string;
        confidence: number;
        source: "model" | "rule" | "check";
        state: "open" | "fixed" | "dismissed";
        votes: {
            lens: "reading" | "reachability" | "elsewhere";
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            reason: string;
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
        }[];
        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests";
        description: string;
        suggestion: string;
        anchor?: {
            line: number;
            endLine: number;
        } | undefined;
        declaration?: string | undefined;
        snippet?: {
            text: string;
            line: number;
        } | undefined;
        ruleId?: string | undefined;
        stateReason?: string | undefined;
        dismissedBy?: string | undefined;
        carried?: boolean | undefined;
        replacement?: string | undefined;
    } | undefined;
}, {
    reason: string;
    title: string;
    cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed";
    file?: string | undefined;
    line?: number | undefined;
    evidence?: string | undefined;
    finding?: {
        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
        file: string;
        line: number;
        evidence: string;
        endLine: number;
        kind: "architectural";
        rootCause: string;
        whyLowEffortInsufficient: string;
        architecturalSolution: string;
        tradeoffs: string;
        id: string;
        side: "base" | "head";
        severity: "blocker" | "major" | "minor";
        title: string;
        confidence: number;
        source: "model" | "rule" | "check";
        state: "open" | "fixed" | "dismissed";
        votes: {
            lens: "reading" | "reachability" | "elsewhere";
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            reason: string;
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
        }[];
        anchor?: {
            line: number;
            endLine: number;
        } | undefined;
        declaration?: string | undefined;
        snippet?: {
            text: string;
            line: number;
        } | undefined;
        ruleId?: string | undefined;
        stateReason?: string | undefined;
        dismissedBy?: string | undefined;
        carried?: boolean | undefined;
    } | {
        file: string;
        line: number;
        evidence: string;
        endLine: number;
        kind: "general";
        id: string;
        side: "base" | "head";
        severity: "blocker" | "major" | "minor";
        title: string;
        confidence: number;
        source: "model" | "rule" | "check";
        state: "open" | "fixed" | "dismissed";
        votes: {
            lens: "reading" | "reachability" | "elsewhere";
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            reason: string;
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
        }[];
        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests";
        description: string;
        suggestion: string;
        anchor?: {
            line: number;
            endLine: number;
        } | undefined;
        declaration?: string | undefined;
        snippet?: {
            text: string;
            line: number;
        } | undefined;
        ruleId?: string | undefined;
        stateReason?: string | undefined;
        dismissedBy?: string | undefined;
        carried?: boolean | undefined;
        replacement?: string | undefined;
    } | undefined;
}>;
export type Severity = (typeof SEVERITIES)[number];
export type Risk = (typeof RISKS)[number];
export type Category = (typeof CATEGORIES)[number];
export type Lens = (typeof LENSES)[number];
export type Vote = z.infer<typeof voteSchema>;
export type ArchitecturalFinding = z.infer<typeof architecturalFindingSchema>;
export type GeneralFinding = z.infer<typeof generalFindingSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type Dropped = z.infer<typeof droppedSchema>;
/** An architectural finding's type or a general one's category. They share names. */
export declare function topicOf(finding: Finding): Category;
/** What is wrong, as opposed to what to do about it. */
export declare function claimOf(finding: Finding): string;
export declare function atLeast(severity: Severity, threshold: Severity): boolean;
/** Most serious first, then most certain, then in file order. */
export declare function byImportance(a: Finding, b: Finding): number;
/** No model can judge these, since it never sees the value. */
export declare function isSecret({ ruleId }: {
    ruleId?: string;
}): boolean;
/** The rest are warnings. A lack of tests is one whatever the threshold. */
export declare function isConfident({ confidence, ruleId }: Finding, minConfidence: number): boolean;
export declare function dropping(finding: Finding, cause: Dropped["cause"], reason: string): Dropped;
