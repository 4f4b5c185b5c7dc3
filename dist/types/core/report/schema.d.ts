import { z } from "zod/v3";
import { type Finding } from "./finding.js";
export declare const STAGES: readonly ["prepare", "rules", "plan", "review", "verify", "recheck", "reply", "judge"];
export declare const noticeSchema: z.ZodObject<{
    code: z.ZodString;
    level: z.ZodEnum<["info", "warning", "error"]>;
    message: z.ZodString;
}, "strip", z.ZodTypeAny, {
    code: string;
    message: string;
    level: "error" | "info" | "warning";
}, {
    code: string;
    message: string;
    level: "error" | "info" | "warning";
}>;
export declare const fileEntrySchema: z.ZodObject<{
    path: z.ZodString;
    previousPath: z.ZodOptional<z.ZodString>;
    status: z.ZodEnum<["added", "modified", "deleted", "renamed", "copied"]>;
    additions: z.ZodNumber;
    deletions: z.ZodNumber;
    outcome: z.ZodEnum<["reviewed", "excluded", "unreviewed"]>;
    reason: z.ZodNullable<z.ZodString>;
    patchDigest: z.ZodString;
}, "strip", z.ZodTypeAny, {
    status: "added" | "modified" | "deleted" | "renamed" | "copied";
    path: string;
    outcome: "reviewed" | "excluded" | "unreviewed";
    reason: string | null;
    additions: number;
    deletions: number;
    patchDigest: string;
    previousPath?: string | undefined;
}, {
    status: "added" | "modified" | "deleted" | "renamed" | "copied";
    path: string;
    outcome: "reviewed" | "excluded" | "unreviewed";
    reason: string | null;
    additions: number;
    deletions: number;
    patchDigest: string;
    previousPath?: string | undefined;
}>;
export declare const stageUsageSchema: z.ZodObject<{
    durationMs: z.ZodNumber;
    calls: z.ZodNumber;
    inputTokens: z.ZodNumber;
    cacheReadTokens: z.ZodNumber;
    cacheWriteTokens: z.ZodNumber;
    outputTokens: z.ZodNumber;
    totalTokens: z.ZodNumber;
    costUsd: z.ZodNullable<z.ZodNumber>;
    stage: z.ZodEnum<["prepare", "rules", "plan", "review", "verify", "recheck", "reply", "judge"]>;
}, "strip", z.ZodTypeAny, {
    stage: "prepare" | "rules" | "plan" | "review" | "verify" | "recheck" | "reply" | "judge";
    durationMs: number;
    calls: number;
    inputTokens: number;
    cacheReadTokens: number;
    cacheWriteTokens: number;
    outputTokens: number;
    totalTokens: number;
    costUsd: number | null;
}, {
    stage: "prepare" | "rules" | "plan" | "review" | "verify" | "recheck" | "reply" | "judge";
    durationMs: number;
    calls: number;
    inputTokens: number;
    cacheReadTokens: number;
    cacheWriteTokens: number;
    outputTokens: number;
    totalTokens: number;
    costUsd: number | null;
}>;
export declare const usageSchema: z.ZodObject<{
    stages: z.ZodArray<z.ZodObject<{
        durationMs: z.ZodNumber;
        calls: z.ZodNumber;
        inputTokens: z.ZodNumber;
        cacheReadTokens: z.ZodNumber;
        cacheWriteTokens: z.ZodNumber;
        outputTokens: z.ZodNumber;
        totalTokens: z.ZodNumber;
        costUsd: z.ZodNullable<z.ZodNumber>;
        stage: z.ZodEnum<["prepare", "rules", "plan", "review", "verify", "recheck", "reply", "judge"]>;
    }, "strip", z.ZodTypeAny, {
        stage: "prepare" | "rules" | "plan" | "review" | "verify" | "recheck" | "reply" | "judge";
        durationMs: number;
        calls: number;
        inputTokens: number;
        cacheReadTokens: number;
        cacheWriteTokens: number;
        outputTokens: number;
        totalTokens: number;
        costUsd: number | null;
    }, {
        stage: "prepare" | "rules" | "plan" | "review" | "verify" | "recheck" | "reply" | "judge";
        durationMs: number;
        calls: number;
        inputTokens: number;
        cacheReadTokens: number;
        cacheWriteTokens: number;
        outputTokens: number;
        totalTokens: number;
        costUsd: number | null;
    }>, "many">;
    calls: z.ZodNumber;
    inputTokens: z.ZodNumber;
    cacheReadTokens: z.ZodNumber;
    cacheWriteTokens: z.ZodNumber;
    outputTokens: z.ZodNumber;
    totalTokens: z.ZodNumber;
    costUsd: z.ZodNullable<z.ZodNumber>;
}, "strip", z.ZodTypeAny, {
    calls: number;
    inputTokens: number;
    cacheReadTokens: number;
    cacheWriteTokens: number;
    outputTokens: number;
    totalTokens: number;
    costUsd: number | null;
    stages: {
        stage: "prepare" | "rules" | "plan" | "review" | "verify" | "recheck" | "reply" | "judge";
        durationMs: number;
        calls: number;
        inputTokens: number;
        cacheReadTokens: number;
        cacheWriteTokens: number;
        outputTokens: number;
        totalTokens: number;
        costUsd: number | null;
    }[];
}, {
    calls: number;
    inputTokens: number;
    cacheReadTokens: number;
    cacheWriteTokens: number;
    outputTokens: number;
    totalTokens: number;
    costUsd: number | null;
    stages: {
        stage: "prepare" | "rules" | "plan" | "review" | "verify" | "recheck" | "reply" | "judge";
        durationMs: number;
        calls: number;
        inputTokens: number;
        cacheReadTokens: number;
        cacheWriteTokens: number;
        outputTokens: number;
        totalTokens: number;
        costUsd: number | null;
    }[];
}>;
export declare const humanReviewSchema: z.ZodObject<{
    reason: z.ZodString;
    file: z.ZodOptional<z.ZodString>;
}, "strip", z.ZodTypeAny, {
    reason: string;
    file?: string | undefined;
}, {
    reason: string;
    file?: string | undefined;
}>;
export declare const filterDecisionSchema: z.ZodObject<{
    decision: z.ZodEnum<["allow", "deny", "needs_human_review"]>;
    rule: z.ZodString;
    reason: z.ZodString;
    skill: z.ZodString;
    script: z.ZodString;
    args: z.ZodArray<z.ZodString, "many">;
}, "strip", z.ZodTypeAny, {
    reason: string;
    rule: string;
    decision: "allow" | "deny" | "needs_human_review";
    skill: string;
    script: string;
    args: string[];
}, {
    reason: string;
    rule: string;
    decision: "allow" | "deny" | "needs_human_review";
    skill: string;
    script: string;
    args: string[];
}>;
export declare const sandboxRunSchema: z.ZodObject<{
    outcome: z.ZodEnum<["passed", "failed", "timed_out", "unavailable"]>;
    exitCode: z.ZodNullable<z.ZodNumber>;
    durationMs: z.ZodNumber;
    output: z.ZodString;
    truncated: z.ZodBoolean;
    simulated: z.ZodBoolean;
    skill: z.ZodString;
    script: z.ZodString;
    args: z.ZodArray<z.ZodString, "many">;
}, "strip", z.ZodTypeAny, {
    outcome: "failed" | "passed" | "timed_out" | "unavailable";
    durationMs: number;
    skill: string;
    script: string;
    args: string[];
    exitCode: number | null;
    output: string;
    truncated: boolean;
    simulated: boolean;
}, {
    outcome: "failed" | "passed" | "timed_out" | "unavailable";
    durationMs: number;
    skill: string;
    script: string;
    args: string[];
    exitCode: number | null;
    output: string;
    truncated: boolean;
    simulated: boolean;
}>;
export declare const subjectSchema: z.ZodObject<{
    source: z.ZodEnum<["pull_request", "range", "staged", "work_tree", "diff", "files", "full", "fixture"]>;
    repository: z.ZodString;
    repositoryUrl: z.ZodOptional<z.ZodString>;
    pullNumber: z.ZodOptional<z.ZodNumber>;
    title: z.ZodString;
    baseSha: z.ZodOptional<z.ZodString>;
    headSha: z.ZodOptional<z.ZodString>;
}, "strip", z.ZodTypeAny, {
    title: string;
    source: "pull_request" | "range" | "staged" | "work_tree" | "diff" | "files" | "full" | "fixture";
    repository: string;
    repositoryUrl?: string | undefined;
    pullNumber?: number | undefined;
    baseSha?: string | undefined;
    headSha?: string | undefined;
}, {
    title: string;
    source: "pull_request" | "range" | "staged" | "work_tree" | "diff" | "files" | "full" | "fixture";
    repository: string;
    repositoryUrl?: string | undefined;
    pullNumber?: number | undefined;
    baseSha?: string | undefined;
    headSha?: string | undefined;
}>;
/** How a review was made. */
export declare const setupSchema: z.ZodObject<{
    version: z.ZodString;
    profile: z.ZodString;
    reviewId: z.ZodString;
    model: z.ZodNullable<z.ZodString>;
    verifyModel: z.ZodNullable<z.ZodString>;
    verifyVotes: z.ZodNumber;
    modelDeclined: z.ZodBoolean;
    scripted: z.ZodBoolean;
    lookups: z.ZodBoolean;
    role: z.ZodString;
    configRevision: z.ZodOptional<z.ZodString>;
    failOn: z.ZodEnum<["none", "blocker", "major", "minor"]>;
    minConfidence: z.ZodNumber;
}, "strip", z.ZodTypeAny, {
    model: string | null;
    version: string;
    profile: string;
    reviewId: string;
    verifyModel: string | null;
    verifyVotes: number;
    modelDeclined: boolean;
    scripted: boolean;
    lookups: boolean;
    role: string;
    failOn: "blocker" | "major" | "minor" | "none";
    minConfidence: number;
    configRevision?: string | undefined;
}, {
    model: string | null;
    version: string;
    profile: string;
    reviewId: string;
    verifyModel: string | null;
    verifyVotes: number;
    modelDeclined: boolean;
    scripted: boolean;
    lookups: boolean;
    role: string;
    failOn: "blocker" | "major" | "minor" | "none";
    minConfidence: number;
    configRevision?: string | undefined;
}>;
export declare const reportSchema: z.ZodObject<{
    schemaVersion: z.ZodLiteral<1>;
    taskId: z.ZodString;
    status: z.ZodEnum<["complete", "partial", "rules_only", "skipped", "failed"]>;
    gate: z.ZodEnum<["pass", "fail", "pending"]>;
    startedAt: z.ZodString;
    durationMs: z.ZodNumber;
    subject: z.ZodObject<{
        source: z.ZodEnum<["pull_request", "range", "staged", "work_tree", "diff", "files", "full", "fixture"]>;
        repository: z.ZodString;
        repositoryUrl: z.ZodOptional<z.ZodString>;
        pullNumber: z.ZodOptional<z.ZodNumber>;
        title: z.ZodString;
        baseSha: z.ZodOptional<z.ZodString>;
        headSha: z.ZodOptional<z.ZodString>;
    }, "strip", z.ZodTypeAny, {
        title: string;
        source: "pull_request" | "range" | "staged" | "work_tree" | "diff" | "files" | "full" | "fixture";
        repository: string;
        repositoryUrl?: string | undefined;
        pullNumber?: number | undefined;
        baseSha?: string | undefined;
        headSha?: string | undefined;
    }, {
        title: string;
        source: "pull_request" | "range" | "staged" | "work_tree" | "diff" | "files" | "full" | "fixture";
        repository: string;
        repositoryUrl?: string | undefined;
        pullNumber?: number | undefined;
        baseSha?: string | undefined;
        headSha?: string | undefined;
    }>;
    setup: z.ZodObject<{
        version: z.ZodString;
        profile: z.ZodString;
        reviewId: z.ZodString;
        model: z.ZodNullable<z.ZodString>;
        verifyModel: z.ZodNullable<z.ZodString>;
        verifyVotes: z.ZodNumber;
        modelDeclined: z.ZodBoolean;
        scripted: z.ZodBoolean;
        lookups: z.ZodBoolean;
        role: z.ZodString;
        configRevision: z.ZodOptional<z.ZodString>;
        failOn: z.ZodEnum<["none", "blocker", "major", "minor"]>;
        minConfidence: z.ZodNumber;
    }, "strip", z.ZodTypeAny, {
        model: string | null;
        version: string;
        profile: string;
        reviewId: string;
        verifyModel: string | null;
        verifyVotes: number;
        modelDeclined: boolean;
        scripted: boolean;
        lookups: boolean;
        role: string;
        failOn: "blocker" | "major" | "minor" | "none";
        minConfidence: number;
        configRevision?: string | undefined;
    }, {
        model: string | null;
        version: string;
        profile: string;
        reviewId: string;
        verifyModel: string | null;
        verifyVotes: number;
        modelDeclined: boolean;
        scripted: boolean;
        lookups: boolean;
        role: string;
        failOn: "blocker" | "major" | "minor" | "none";
        minConfidence: number;
        configRevision?: string | undefined;
    }>;
    changeSummary: z.ZodString;
    overallRisk: z.ZodNullable<z.ZodEnum<["high", "medium", "low"]>>;
    findings: z.ZodArray<z.ZodObject<{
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
    }>, "many">;
    generalFindings: z.ZodArray<z.ZodObject<{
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
    }>, "many">;
    warnings: z.ZodArray<z.ZodDiscriminatedUnion<"kind", [z.ZodObject<{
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
    }>]>, "many">;
    dropped: z.ZodArray<z.ZodObject<{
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
    }>, "many">;
    humanReview: z.ZodArray<z.ZodObject<{
        reason: z.ZodString;
        file: z.ZodOptional<z.ZodString>;
    }, "strip", z.ZodTypeAny, {
        reason: string;
        file?: string | undefined;
    }, {
        reason: string;
        file?: string | undefined;
    }>, "many">;
    notices: z.ZodArray<z.ZodObject<{
        code: z.ZodString;
        level: z.ZodEnum<["info", "warning", "error"]>;
        message: z.ZodString;
    }, "strip", z.ZodTypeAny, {
        code: string;
        message: string;
        level: "error" | "info" | "warning";
    }, {
        code: string;
        message: string;
        level: "error" | "info" | "warning";
    }>, "many">;
    filterDecisions: z.ZodArray<z.ZodObject<{
        decision: z.ZodEnum<["allow", "deny", "needs_human_review"]>;
        rule: z.ZodString;
        reason: z.ZodString;
        skill: z.ZodString;
        script: z.ZodString;
        args: z.ZodArray<z.ZodString, "many">;
    }, "strip", z.ZodTypeAny, {
        reason: string;
        rule: string;
        decision: "allow" | "deny" | "needs_human_review";
        skill: string;
        script: string;
        args: string[];
    }, {
        reason: string;
        rule: string;
        decision: "allow" | "deny" | "needs_human_review";
        skill: string;
        script: string;
        args: string[];
    }>, "many">;
    sandboxRuns: z.ZodArray<z.ZodObject<{
        outcome: z.ZodEnum<["passed", "failed", "timed_out", "unavailable"]>;
        exitCode: z.ZodNullable<z.ZodNumber>;
        durationMs: z.ZodNumber;
        output: z.ZodString;
        truncated: z.ZodBoolean;
        simulated: z.ZodBoolean;
        skill: z.ZodString;
        script: z.ZodString;
        args: z.ZodArray<z.ZodString, "many">;
    }, "strip", z.ZodTypeAny, {
        outcome: "failed" | "passed" | "timed_out" | "unavailable";
        durationMs: number;
        skill: string;
        script: string;
        args: string[];
        exitCode: number | null;
        output: string;
        truncated: boolean;
        simulated: boolean;
    }, {
        outcome: "failed" | "passed" | "timed_out" | "unavailable";
        durationMs: number;
        skill: string;
        script: string;
        args: string[];
        exitCode: number | null;
        output: string;
        truncated: boolean;
        simulated: boolean;
    }>, "many">;
    relatedFiles: z.ZodArray<z.ZodString, "many">;
    skills: z.ZodArray<z.ZodString, "many">;
    usage: z.ZodObject<{
        stages: z.ZodArray<z.ZodObject<{
            durationMs: z.ZodNumber;
            calls: z.ZodNumber;
            inputTokens: z.ZodNumber;
            cacheReadTokens: z.ZodNumber;
            cacheWriteTokens: z.ZodNumber;
            outputTokens: z.ZodNumber;
            totalTokens: z.ZodNumber;
            costUsd: z.ZodNullable<z.ZodNumber>;
            stage: z.ZodEnum<["prepare", "rules", "plan", "review", "verify", "recheck", "reply", "judge"]>;
        }, "strip", z.ZodTypeAny, {
            stage: "prepare" | "rules" | "plan" | "review" | "verify" | "recheck" | "reply" | "judge";
            durationMs: number;
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
        }, {
            stage: "prepare" | "rules" | "plan" | "review" | "verify" | "recheck" | "reply" | "judge";
            durationMs: number;
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
        }>, "many">;
        calls: z.ZodNumber;
        inputTokens: z.ZodNumber;
        cacheReadTokens: z.ZodNumber;
        cacheWriteTokens: z.ZodNumber;
        outputTokens: z.ZodNumber;
        totalTokens: z.ZodNumber;
        costUsd: z.ZodNullable<z.ZodNumber>;
    }, "strip", z.ZodTypeAny, {
        calls: number;
        inputTokens: number;
        cacheReadTokens: number;
        cacheWriteTokens: number;
        outputTokens: number;
        totalTokens: number;
        costUsd: number | null;
        stages: {
            stage: "prepare" | "rules" | "plan" | "review" | "verify" | "recheck" | "reply" | "judge";
            durationMs: number;
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
        }[];
    }, {
        calls: number;
        inputTokens: number;
        cacheReadTokens: number;
        cacheWriteTokens: number;
        outputTokens: number;
        totalTokens: number;
        costUsd: number | null;
        stages: {
            stage: "prepare" | "rules" | "plan" | "review" | "verify" | "recheck" | "reply" | "judge";
            durationMs: number;
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
        }[];
    }>;
    files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        previousPath: z.ZodOptional<z.ZodString>;
        status: z.ZodEnum<["added", "modified", "deleted", "renamed", "copied"]>;
        additions: z.ZodNumber;
        deletions: z.ZodNumber;
        outcome: z.ZodEnum<["reviewed", "excluded", "unreviewed"]>;
        reason: z.ZodNullable<z.ZodString>;
        patchDigest: z.ZodString;
    }, "strip", z.ZodTypeAny, {
        status: "added" | "modified" | "deleted" | "renamed" | "copied";
        path: string;
        outcome: "reviewed" | "excluded" | "unreviewed";
        reason: string | null;
        additions: number;
        deletions: number;
        patchDigest: string;
        previousPath?: string | undefined;
    }, {
        status: "added" | "modified" | "deleted" | "renamed" | "copied";
        path: string;
        outcome: "reviewed" | "excluded" | "unreviewed";
        reason: string | null;
        additions: number;
        deletions: number;
        patchDigest: string;
        previousPath?: string | undefined;
    }>, "many">;
}, "strip", z.ZodTypeAny, {
    status: "complete" | "failed" | "partial" | "rules_only" | "skipped";
    durationMs: number;
    files: {
        status: "added" | "modified" | "deleted" | "renamed" | "copied";
        path: string;
        outcome: "reviewed" | "excluded" | "unreviewed";
        reason: string | null;
        additions: number;
        deletions: number;
        patchDigest: string;
        previousPath?: string | undefined;
    }[];
    schemaVersion: 1;
    taskId: string;
    gate: "pass" | "fail" | "pending";
    startedAt: string;
    subject: {
        title: string;
        source: "pull_request" | "range" | "staged" | "work_tree" | "diff" | "files" | "full" | "fixture";
        repository: string;
        repositoryUrl?: string | undefined;
        pullNumber?: number | undefined;
        baseSha?: string | undefined;
        headSha?: string | undefined;
    };
    setup: {
        model: string | null;
        version: string;
        profile: string;
        reviewId: string;
        verifyModel: string | null;
        verifyVotes: number;
        modelDeclined: boolean;
        scripted: boolean;
        lookups: boolean;
        role: string;
        failOn: "blocker" | "major" | "minor" | "none";
        minConfidence: number;
        configRevision?: string | undefined;
    };
    changeSummary: string;
    overallRisk: "high" | "medium" | "low" | null;
    findings: {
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
    }[];
    generalFindings: {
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
    }[];
    warnings: ({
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
    })[];
    dropped: {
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
    }[];
    humanReview: {
        reason: string;
        file?: string | undefined;
    }[];
    notices: {
        code: string;
        message: string;
        level: "error" | "info" | "warning";
    }[];
    filterDecisions: {
        reason: string;
        rule: string;
        decision: "allow" | "deny" | "needs_human_review";
        skill: string;
        script: string;
        args: string[];
    }[];
    sandboxRuns: {
        outcome: "failed" | "passed" | "timed_out" | "unavailable";
        durationMs: number;
        skill: string;
        script: string;
        args: string[];
        exitCode: number | null;
        output: string;
        truncated: boolean;
        simulated: boolean;
    }[];
    relatedFiles: string[];
    skills: string[];
    usage: {
        calls: number;
        inputTokens: number;
        cacheReadTokens: number;
        cacheWriteTokens: number;
        outputTokens: number;
        totalTokens: number;
        costUsd: number | null;
        stages: {
            stage: "prepare" | "rules" | "plan" | "review" | "verify" | "recheck" | "reply" | "judge";
            durationMs: number;
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
        }[];
    };
}, {
    status: "complete" | "failed" | "partial" | "rules_only" | "skipped";
    durationMs: number;
    files: {
        status: "added" | "modified" | "deleted" | "renamed" | "copied";
        path: string;
        outcome: "reviewed" | "excluded" | "unreviewed";
        reason: string | null;
        additions: number;
        deletions: number;
        patchDigest: string;
        previousPath?: string | undefined;
    }[];
    schemaVersion: 1;
    taskId: string;
    gate: "pass" | "fail" | "pending";
    startedAt: string;
    subject: {
        title: string;
        source: "pull_request" | "range" | "staged" | "work_tree" | "diff" | "files" | "full" | "fixture";
        repository: string;
        repositoryUrl?: string | undefined;
        pullNumber?: number | undefined;
        baseSha?: string | undefined;
        headSha?: string | undefined;
    };
    setup: {
        model: string | null;
        version: string;
        profile: string;
        reviewId: string;
        verifyModel: string | null;
        verifyVotes: number;
        modelDeclined: boolean;
        scripted: boolean;
        lookups: boolean;
        role: string;
        failOn: "blocker" | "major" | "minor" | "none";
        minConfidence: number;
        configRevision?: string | undefined;
    };
    changeSummary: string;
    overallRisk: "high" | "medium" | "low" | null;
    findings: {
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
    }[];
    generalFindings: {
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
    }[];
    warnings: ({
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
    })[];
    dropped: {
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
    }[];
    humanReview: {
        reason: string;
        file?: string | undefined;
    }[];
    notices: {
        code: string;
        message: string;
        level: "error" | "info" | "warning";
    }[];
    filterDecisions: {
        reason: string;
        rule: string;
        decision: "allow" | "deny" | "needs_human_review";
        skill: string;
        script: string;
        args: string[];
    }[];
    sandboxRuns: {
        outcome: "failed" | "passed" | "timed_out" | "unavailable";
        durationMs: number;
        skill: string;
        script: string;
        args: string[];
        exitCode: number | null;
        output: string;
        truncated: boolean;
        simulated: boolean;
    }[];
    relatedFiles: string[];
    skills: string[];
    usage: {
        calls: number;
        inputTokens: number;
        cacheReadTokens: number;
        cacheWriteTokens: number;
        outputTokens: number;
        totalTokens: number;
        costUsd: number | null;
        stages: {
            stage: "prepare" | "rules" | "plan" | "review" | "verify" | "recheck" | "reply" | "judge";
            durationMs: number;
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
        }[];
    };
}>;
export type Stage = (typeof STAGES)[number];
export type Notice = z.infer<typeof noticeSchema>;
export type FileEntry = z.infer<typeof fileEntrySchema>;
export type StageUsage = z.infer<typeof stageUsageSchema>;
export type Usage = z.infer<typeof usageSchema>;
export type HumanReviewItem = z.infer<typeof humanReviewSchema>;
export type FilterDecision = z.infer<typeof filterDecisionSchema>;
export type SandboxRun = z.infer<typeof sandboxRunSchema>;
export type Subject = z.infer<typeof subjectSchema>;
export type Setup = z.infer<typeof setupSchema>;
export type Report = z.infer<typeof reportSchema>;
/** Architectural and general findings together, in every state. */
export declare function allFindings(report: Report): Finding[];
export declare function openFindings(report: Report): Finding[];
