import { e as FileEntry, f as ReviewRequest, g as ReviewPorts, h as Report, C as Clock, O as Options, L as LlmClient, S as Sandbox, W as Workspace, c as ReviewStore, H as History, i as FileCommit, D as Dependencies, T as Tree, j as SearchQuery, k as Side, l as SearchResult, m as SandboxRun, n as PrContext, b as Redactor, U as Usage, N as Notice, I as InquestError, o as RoleName, G as GivenOptions, p as Inherited, F as Forge, q as Decision, r as Conversation, s as Comment, t as Thread, u as Finding, v as Override, w as Capabilities, x as Write, y as Change, a as SecretScanner, A as AuditRecord, z as TaskEntry, M as ModelCall, B as WeekStats, E as FindingStats, J as PullStats } from '../shared.js';
export { K as ArchitecturalFinding, Q as BatchKey, V as ChangedFile, X as DiffLine, Y as Dismissal, Z as ErrorCode, _ as FileContent, $ as ForgeError, a0 as GeneralFinding, a1 as Hunk, a2 as InlineComment, a3 as Issue, a4 as IssueComment, a5 as Issues, a6 as Language, a7 as LinkedIssue, a8 as LlmRequest, a9 as LlmTurn, aa as Message, ab as ModelError, ac as Outcomes, ad as PersonsComment, ae as Post, af as PriorReview, P as Progress, ag as Project, ah as ProjectSetup, ai as Pruned, aj as PullRequest, ak as RawFile, R as RequestLimits, al as SandboxFile, am as SandboxJob, an as SandboxResult, ao as SearchMatch, ap as SecretSpan, d as Syntax, aq as SyntaxMatch, ar as SyntaxNode, as as SyntaxTree, at as TaskFilter, au as TaskStart, av as TestJob, aw as TestResult, ax as TextBlock, ay as ThreadPlace, az as TokenUsage, aA as ToolCall, aB as ToolResultBlock, aC as ToolSpec, aD as UserBlock, aE as Workbench, aF as decimalNumber, aG as fileOptions, aH as hasCode, aI as isBlank, aJ as isInputError, aK as layerOptions, aL as messageOf, aM as optionsSchema, aN as reportSchema, aO as resolveOptions, aP as runOptions, aQ as secretOptions, aR as systemClock, aS as textList, aT as toInquestError, aU as wholeNumber, aV as yesOrNo } from '../shared.js';
import { z } from 'zod/v3';

declare const editSchema: z.ZodObject<{
    file: z.ZodString;
    line: z.ZodNumber;
    before: z.ZodString;
    after: z.ZodString;
}, "strip", z.ZodTypeAny, {
    file: string;
    line: number;
    before: string;
    after: string;
}, {
    file: string;
    line: number;
    before: string;
    after: string;
}>;
declare const proofSchema: z.ZodObject<{
    status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
    reason: z.ZodOptional<z.ZodString>;
    files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        content: z.ZodString;
    }, "strip", z.ZodTypeAny, {
        path: string;
        content: string;
    }, {
        path: string;
        content: string;
    }>, "many">;
    command: z.ZodString;
    expect: z.ZodDefault<z.ZodString>;
    output: z.ZodString;
    passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
    fixVerified: z.ZodBoolean;
    fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
        file: z.ZodString;
        line: z.ZodNumber;
        before: z.ZodString;
        after: z.ZodString;
    }, "strip", z.ZodTypeAny, {
        file: string;
        line: number;
        before: string;
        after: string;
    }, {
        file: string;
        line: number;
        before: string;
        after: string;
    }>, "many">>;
    existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
}, "strip", z.ZodTypeAny, {
    status: "reproduced" | "not_reproduced" | "not_tried";
    files: {
        path: string;
        content: string;
    }[];
    command: string;
    expect: string;
    output: string;
    fixVerified: boolean;
    reason?: string | undefined;
    fix?: {
        file: string;
        line: number;
        before: string;
        after: string;
    }[] | undefined;
    passesOn?: "base" | "fix" | undefined;
    existingTests?: string[] | undefined;
}, {
    status: "reproduced" | "not_reproduced" | "not_tried";
    files: {
        path: string;
        content: string;
    }[];
    command: string;
    output: string;
    fixVerified: boolean;
    reason?: string | undefined;
    expect?: string | undefined;
    fix?: {
        file: string;
        line: number;
        before: string;
        after: string;
    }[] | undefined;
    passesOn?: "base" | "fix" | undefined;
    existingTests?: string[] | undefined;
}>;
type Proof = z.infer<typeof proofSchema>;
type Edit = z.infer<typeof editSchema>;

interface Estimate {
    model: string;
    batches: {
        id: number;
        paths: string[];
        totalTokens: number;
        costUsd: number | null;
    }[];
    totalTokens: number;
    /** null when a model's price is unknown. */
    costUsd: number | null;
    /** The limit that the review is expected to reach, if any. */
    limitReached: string | null;
    /** The files that would not be reviewed. */
    leftOut: FileEntry[];
}
/** What a review would read and about what it would cost. It calls no model. */
declare function estimate(request: ReviewRequest, ports: ReviewPorts): Promise<Estimate>;

/** All that one run, or one shard of it, found. It is plain JSON, and result files hold it. */
declare const analysisSchema: z.ZodObject<{
    schemaVersion: z.ZodLiteral<1>;
    taskId: z.ZodString;
    startedAt: z.ZodString;
    durationMs: z.ZodNumber;
    subject: z.ZodObject<{
        source: z.ZodEnum<["pull_request", "range", "staged", "work_tree", "diff", "files", "full", "fixture"]>;
        repository: z.ZodString;
        repositoryUrl: z.ZodOptional<z.ZodString>;
        links: z.ZodOptional<z.ZodObject<{
            pull: z.ZodString;
            file: z.ZodString;
            source: z.ZodString;
            range: z.ZodString;
        }, "strip", z.ZodTypeAny, {
            file: string;
            source: string;
            pull: string;
            range: string;
        }, {
            file: string;
            source: string;
            pull: string;
            range: string;
        }>>;
        pullNumber: z.ZodOptional<z.ZodNumber>;
        title: z.ZodString;
        baseSha: z.ZodOptional<z.ZodString>;
        headSha: z.ZodOptional<z.ZodString>;
    }, "strip", z.ZodTypeAny, {
        title: string;
        source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
        repository: string;
        repositoryUrl?: string | undefined;
        links?: {
            file: string;
            source: string;
            pull: string;
            range: string;
        } | undefined;
        pullNumber?: number | undefined;
        baseSha?: string | undefined;
        headSha?: string | undefined;
    }, {
        title: string;
        source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
        repository: string;
        repositoryUrl?: string | undefined;
        links?: {
            file: string;
            source: string;
            pull: string;
            range: string;
        } | undefined;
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
        pathGates: z.ZodOptional<z.ZodArray<z.ZodObject<{
            match: z.ZodArray<z.ZodString, "many">;
            failOn: z.ZodEnum<["none", "blocker", "major", "minor"]>;
        }, "strip", z.ZodTypeAny, {
            failOn: "blocker" | "major" | "minor" | "none";
            match: string[];
        }, {
            failOn: "blocker" | "major" | "minor" | "none";
            match: string[];
        }>, "many">>;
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
        pathGates?: {
            failOn: "blocker" | "major" | "minor" | "none";
            match: string[];
        }[] | undefined;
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
        pathGates?: {
            failOn: "blocker" | "major" | "minor" | "none";
            match: string[];
        }[] | undefined;
    }>;
    shard: z.ZodObject<{
        index: z.ZodNumber;
        count: z.ZodNumber;
    }, "strip", z.ZodTypeAny, {
        index: number;
        count: number;
    }, {
        index: number;
        count: number;
    }>;
    /** Each changed file, with the outcome that it has if every batch succeeds. */
    files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        previousPath: z.ZodOptional<z.ZodString>;
        status: z.ZodEnum<["added", "modified", "deleted", "renamed", "copied"]>;
        additions: z.ZodNumber;
        deletions: z.ZodNumber;
        outcome: z.ZodEnum<["reviewed", "excluded", "unreviewed"]>;
        reason: z.ZodNullable<z.ZodString>;
        patchDigest: z.ZodString;
        reviewedParts: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
    }, "strip", z.ZodTypeAny, {
        path: string;
        status: "added" | "modified" | "deleted" | "renamed" | "copied";
        reason: string | null;
        outcome: "reviewed" | "excluded" | "unreviewed";
        additions: number;
        deletions: number;
        patchDigest: string;
        previousPath?: string | undefined;
        reviewedParts?: string[] | undefined;
    }, {
        path: string;
        status: "added" | "modified" | "deleted" | "renamed" | "copied";
        reason: string | null;
        outcome: "reviewed" | "excluded" | "unreviewed";
        additions: number;
        deletions: number;
        patchDigest: string;
        previousPath?: string | undefined;
        reviewedParts?: string[] | undefined;
    }>, "many">;
    /** The batches of all shards. */
    plan: z.ZodArray<z.ZodObject<{
        id: z.ZodNumber;
        shard: z.ZodNumber;
        paths: z.ZodArray<z.ZodString, "many">;
        parts: z.ZodOptional<z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            range: z.ZodString;
        }, "strip", z.ZodTypeAny, {
            path: string;
            range: string;
        }, {
            path: string;
            range: string;
        }>, "many">>;
    }, "strip", z.ZodTypeAny, {
        id: number;
        paths: string[];
        shard: number;
        parts?: {
            path: string;
            range: string;
        }[] | undefined;
    }, {
        id: number;
        paths: string[];
        shard: number;
        parts?: {
            path: string;
            range: string;
        }[] | undefined;
    }>, "many">;
    /** Batch 0 is what the rules found outside the batches. */
    results: z.ZodArray<z.ZodObject<{
        dropped: z.ZodArray<z.ZodObject<{
            cause: z.ZodEnum<["malformed", "ungrounded", "duplicate", "refuted", "suppressed", "pre_existing"]>;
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
                    line: number;
                    text: string;
                }, {
                    line: number;
                    text: string;
                }>>;
                severity: z.ZodEnum<["blocker", "major", "minor"]>;
                title: z.ZodString;
                confidence: z.ZodNumber;
                source: z.ZodEnum<["model", "rule", "check", "linter"]>;
                ruleId: z.ZodOptional<z.ZodString>;
                state: z.ZodEnum<["open", "fixed", "dismissed"]>;
                stateReason: z.ZodOptional<z.ZodString>;
                dismissedBy: z.ZodOptional<z.ZodString>;
                withdrawnAfter: z.ZodOptional<z.ZodString>;
                setAsideBy: z.ZodOptional<z.ZodObject<{
                    id: z.ZodString;
                    author: z.ZodString;
                    url: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    id: string;
                    author: string;
                    url: string;
                }, {
                    id: string;
                    author: string;
                    url: string;
                }>>;
                notedAs: z.ZodOptional<z.ZodObject<{
                    id: z.ZodString;
                    url: z.ZodOptional<z.ZodString>;
                }, "strip", z.ZodTypeAny, {
                    id: string;
                    url?: string | undefined;
                }, {
                    id: string;
                    url?: string | undefined;
                }>>;
                raisedBy: z.ZodOptional<z.ZodObject<{
                    author: z.ZodString;
                    url: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    author: string;
                    url: string;
                }, {
                    author: string;
                    url: string;
                }>>;
                carried: z.ZodOptional<z.ZodBoolean>;
                votes: z.ZodArray<z.ZodObject<{
                    lens: z.ZodString;
                    outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                    reason: z.ZodString;
                    file: z.ZodOptional<z.ZodString>;
                    line: z.ZodOptional<z.ZodNumber>;
                    evidence: z.ZodOptional<z.ZodString>;
                    confirmed: z.ZodOptional<z.ZodBoolean>;
                    severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                    preExisting: z.ZodOptional<z.ZodBoolean>;
                }, "strip", z.ZodTypeAny, {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }, {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }>, "many">;
                preExisting: z.ZodOptional<z.ZodBoolean>;
                reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                foundBy: z.ZodOptional<z.ZodObject<{
                    stage: z.ZodString;
                    round: z.ZodNumber;
                    model: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    model: string;
                    stage: string;
                    round: number;
                }, {
                    model: string;
                    stage: string;
                    round: number;
                }>>;
                rank: z.ZodOptional<z.ZodNumber>;
                sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    title: z.ZodString;
                    evidence: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }, {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }>, "many">>;
                proof: z.ZodOptional<z.ZodObject<{
                    status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                    reason: z.ZodOptional<z.ZodString>;
                    files: z.ZodArray<z.ZodObject<{
                        path: z.ZodString;
                        content: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        path: string;
                        content: string;
                    }, {
                        path: string;
                        content: string;
                    }>, "many">;
                    command: z.ZodString;
                    expect: z.ZodDefault<z.ZodString>;
                    output: z.ZodString;
                    passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                    fixVerified: z.ZodBoolean;
                    fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                        file: z.ZodString;
                        line: z.ZodNumber;
                        before: z.ZodString;
                        after: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }, {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }>, "many">>;
                    existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
                }, "strip", z.ZodTypeAny, {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                }, {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                }>>;
                kind: z.ZodLiteral<"architectural">;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            }, {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            }>, z.ZodObject<{
                category: z.ZodEnum<["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests", "convention"]>;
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
                    line: number;
                    text: string;
                }, {
                    line: number;
                    text: string;
                }>>;
                severity: z.ZodEnum<["blocker", "major", "minor"]>;
                title: z.ZodString;
                confidence: z.ZodNumber;
                source: z.ZodEnum<["model", "rule", "check", "linter"]>;
                ruleId: z.ZodOptional<z.ZodString>;
                state: z.ZodEnum<["open", "fixed", "dismissed"]>;
                stateReason: z.ZodOptional<z.ZodString>;
                dismissedBy: z.ZodOptional<z.ZodString>;
                withdrawnAfter: z.ZodOptional<z.ZodString>;
                setAsideBy: z.ZodOptional<z.ZodObject<{
                    id: z.ZodString;
                    author: z.ZodString;
                    url: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    id: string;
                    author: string;
                    url: string;
                }, {
                    id: string;
                    author: string;
                    url: string;
                }>>;
                notedAs: z.ZodOptional<z.ZodObject<{
                    id: z.ZodString;
                    url: z.ZodOptional<z.ZodString>;
                }, "strip", z.ZodTypeAny, {
                    id: string;
                    url?: string | undefined;
                }, {
                    id: string;
                    url?: string | undefined;
                }>>;
                raisedBy: z.ZodOptional<z.ZodObject<{
                    author: z.ZodString;
                    url: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    author: string;
                    url: string;
                }, {
                    author: string;
                    url: string;
                }>>;
                carried: z.ZodOptional<z.ZodBoolean>;
                votes: z.ZodArray<z.ZodObject<{
                    lens: z.ZodString;
                    outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                    reason: z.ZodString;
                    file: z.ZodOptional<z.ZodString>;
                    line: z.ZodOptional<z.ZodNumber>;
                    evidence: z.ZodOptional<z.ZodString>;
                    confirmed: z.ZodOptional<z.ZodBoolean>;
                    severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                    preExisting: z.ZodOptional<z.ZodBoolean>;
                }, "strip", z.ZodTypeAny, {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }, {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }>, "many">;
                preExisting: z.ZodOptional<z.ZodBoolean>;
                reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                foundBy: z.ZodOptional<z.ZodObject<{
                    stage: z.ZodString;
                    round: z.ZodNumber;
                    model: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    model: string;
                    stage: string;
                    round: number;
                }, {
                    model: string;
                    stage: string;
                    round: number;
                }>>;
                rank: z.ZodOptional<z.ZodNumber>;
                sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    title: z.ZodString;
                    evidence: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }, {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }>, "many">>;
                proof: z.ZodOptional<z.ZodObject<{
                    status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                    reason: z.ZodOptional<z.ZodString>;
                    files: z.ZodArray<z.ZodObject<{
                        path: z.ZodString;
                        content: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        path: string;
                        content: string;
                    }, {
                        path: string;
                        content: string;
                    }>, "many">;
                    command: z.ZodString;
                    expect: z.ZodDefault<z.ZodString>;
                    output: z.ZodString;
                    passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                    fixVerified: z.ZodBoolean;
                    fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                        file: z.ZodString;
                        line: z.ZodNumber;
                        before: z.ZodString;
                        after: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }, {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }>, "many">>;
                    existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
                }, "strip", z.ZodTypeAny, {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                }, {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                }>>;
                kind: z.ZodLiteral<"general">;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
                replacement?: string | undefined;
            }, {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
                replacement?: string | undefined;
            }>]>>;
        }, "strip", z.ZodTypeAny, {
            reason: string;
            title: string;
            cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            finding?: {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            } | {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
                replacement?: string | undefined;
            } | undefined;
        }, {
            reason: string;
            title: string;
            cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            finding?: {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            } | {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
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
            output: string;
            outcome: "failed" | "passed" | "timed_out" | "unavailable";
            durationMs: number;
            skill: string;
            script: string;
            args: string[];
            exitCode: number | null;
            truncated: boolean;
            simulated: boolean;
        }, {
            output: string;
            outcome: "failed" | "passed" | "timed_out" | "unavailable";
            durationMs: number;
            skill: string;
            script: string;
            args: string[];
            exitCode: number | null;
            truncated: boolean;
            simulated: boolean;
        }>, "many">;
        relatedFiles: z.ZodArray<z.ZodString, "many">;
        skills: z.ZodArray<z.ZodString, "many">;
        guidelines: z.ZodDefault<z.ZodArray<z.ZodString, "many">>;
        designDocuments: z.ZodDefault<z.ZodArray<z.ZodString, "many">>;
        id: z.ZodNumber;
        /** Empty unless a model answered. */
        summaries: z.ZodArray<z.ZodObject<{
            text: z.ZodString;
            risk: z.ZodEnum<["high", "medium", "low"]>;
        }, "strip", z.ZodTypeAny, {
            text: string;
            risk: "high" | "medium" | "low";
        }, {
            text: string;
            risk: "high" | "medium" | "low";
        }>, "many">;
        unreviewed: z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            reason: z.ZodString;
        }, "strip", z.ZodTypeAny, {
            path: string;
            reason: string;
        }, {
            path: string;
            reason: string;
        }>, "many">;
        /** It includes those below min_confidence. */
        findings: z.ZodArray<z.ZodDiscriminatedUnion<"kind", [z.ZodObject<{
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
                line: number;
                text: string;
            }, {
                line: number;
                text: string;
            }>>;
            severity: z.ZodEnum<["blocker", "major", "minor"]>;
            title: z.ZodString;
            confidence: z.ZodNumber;
            source: z.ZodEnum<["model", "rule", "check", "linter"]>;
            ruleId: z.ZodOptional<z.ZodString>;
            state: z.ZodEnum<["open", "fixed", "dismissed"]>;
            stateReason: z.ZodOptional<z.ZodString>;
            dismissedBy: z.ZodOptional<z.ZodString>;
            withdrawnAfter: z.ZodOptional<z.ZodString>;
            setAsideBy: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                id: string;
                author: string;
                url: string;
            }, {
                id: string;
                author: string;
                url: string;
            }>>;
            notedAs: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                url: z.ZodOptional<z.ZodString>;
            }, "strip", z.ZodTypeAny, {
                id: string;
                url?: string | undefined;
            }, {
                id: string;
                url?: string | undefined;
            }>>;
            raisedBy: z.ZodOptional<z.ZodObject<{
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                author: string;
                url: string;
            }, {
                author: string;
                url: string;
            }>>;
            carried: z.ZodOptional<z.ZodBoolean>;
            votes: z.ZodArray<z.ZodObject<{
                lens: z.ZodString;
                outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                reason: z.ZodString;
                file: z.ZodOptional<z.ZodString>;
                line: z.ZodOptional<z.ZodNumber>;
                evidence: z.ZodOptional<z.ZodString>;
                confirmed: z.ZodOptional<z.ZodBoolean>;
                severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                preExisting: z.ZodOptional<z.ZodBoolean>;
            }, "strip", z.ZodTypeAny, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }>, "many">;
            preExisting: z.ZodOptional<z.ZodBoolean>;
            reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
            foundBy: z.ZodOptional<z.ZodObject<{
                stage: z.ZodString;
                round: z.ZodNumber;
                model: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                model: string;
                stage: string;
                round: number;
            }, {
                model: string;
                stage: string;
                round: number;
            }>>;
            rank: z.ZodOptional<z.ZodNumber>;
            sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                file: z.ZodString;
                line: z.ZodNumber;
                title: z.ZodString;
                evidence: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }>, "many">>;
            proof: z.ZodOptional<z.ZodObject<{
                status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                reason: z.ZodOptional<z.ZodString>;
                files: z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    content: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    path: string;
                    content: string;
                }, {
                    path: string;
                    content: string;
                }>, "many">;
                command: z.ZodString;
                expect: z.ZodDefault<z.ZodString>;
                output: z.ZodString;
                passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                fixVerified: z.ZodBoolean;
                fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    before: z.ZodString;
                    after: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }>, "many">>;
                existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
            }, "strip", z.ZodTypeAny, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }>>;
            kind: z.ZodLiteral<"architectural">;
        }, "strip", z.ZodTypeAny, {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }, {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }>, z.ZodObject<{
            category: z.ZodEnum<["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests", "convention"]>;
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
                line: number;
                text: string;
            }, {
                line: number;
                text: string;
            }>>;
            severity: z.ZodEnum<["blocker", "major", "minor"]>;
            title: z.ZodString;
            confidence: z.ZodNumber;
            source: z.ZodEnum<["model", "rule", "check", "linter"]>;
            ruleId: z.ZodOptional<z.ZodString>;
            state: z.ZodEnum<["open", "fixed", "dismissed"]>;
            stateReason: z.ZodOptional<z.ZodString>;
            dismissedBy: z.ZodOptional<z.ZodString>;
            withdrawnAfter: z.ZodOptional<z.ZodString>;
            setAsideBy: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                id: string;
                author: string;
                url: string;
            }, {
                id: string;
                author: string;
                url: string;
            }>>;
            notedAs: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                url: z.ZodOptional<z.ZodString>;
            }, "strip", z.ZodTypeAny, {
                id: string;
                url?: string | undefined;
            }, {
                id: string;
                url?: string | undefined;
            }>>;
            raisedBy: z.ZodOptional<z.ZodObject<{
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                author: string;
                url: string;
            }, {
                author: string;
                url: string;
            }>>;
            carried: z.ZodOptional<z.ZodBoolean>;
            votes: z.ZodArray<z.ZodObject<{
                lens: z.ZodString;
                outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                reason: z.ZodString;
                file: z.ZodOptional<z.ZodString>;
                line: z.ZodOptional<z.ZodNumber>;
                evidence: z.ZodOptional<z.ZodString>;
                confirmed: z.ZodOptional<z.ZodBoolean>;
                severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                preExisting: z.ZodOptional<z.ZodBoolean>;
            }, "strip", z.ZodTypeAny, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }>, "many">;
            preExisting: z.ZodOptional<z.ZodBoolean>;
            reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
            foundBy: z.ZodOptional<z.ZodObject<{
                stage: z.ZodString;
                round: z.ZodNumber;
                model: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                model: string;
                stage: string;
                round: number;
            }, {
                model: string;
                stage: string;
                round: number;
            }>>;
            rank: z.ZodOptional<z.ZodNumber>;
            sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                file: z.ZodString;
                line: z.ZodNumber;
                title: z.ZodString;
                evidence: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }>, "many">>;
            proof: z.ZodOptional<z.ZodObject<{
                status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                reason: z.ZodOptional<z.ZodString>;
                files: z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    content: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    path: string;
                    content: string;
                }, {
                    path: string;
                    content: string;
                }>, "many">;
                command: z.ZodString;
                expect: z.ZodDefault<z.ZodString>;
                output: z.ZodString;
                passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                fixVerified: z.ZodBoolean;
                fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    before: z.ZodString;
                    after: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }>, "many">>;
                existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
            }, "strip", z.ZodTypeAny, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }>>;
            kind: z.ZodLiteral<"general">;
        }, "strip", z.ZodTypeAny, {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        }, {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        }>]>, "many">;
    }, "strip", z.ZodTypeAny, {
        id: number;
        unreviewed: {
            path: string;
            reason: string;
        }[];
        findings: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        dropped: {
            reason: string;
            title: string;
            cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            finding?: {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            } | {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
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
            output: string;
            outcome: "failed" | "passed" | "timed_out" | "unavailable";
            durationMs: number;
            skill: string;
            script: string;
            args: string[];
            exitCode: number | null;
            truncated: boolean;
            simulated: boolean;
        }[];
        relatedFiles: string[];
        skills: string[];
        guidelines: string[];
        designDocuments: string[];
        summaries: {
            text: string;
            risk: "high" | "medium" | "low";
        }[];
    }, {
        id: number;
        unreviewed: {
            path: string;
            reason: string;
        }[];
        findings: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        dropped: {
            reason: string;
            title: string;
            cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            finding?: {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            } | {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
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
            output: string;
            outcome: "failed" | "passed" | "timed_out" | "unavailable";
            durationMs: number;
            skill: string;
            script: string;
            args: string[];
            exitCode: number | null;
            truncated: boolean;
            simulated: boolean;
        }[];
        relatedFiles: string[];
        skills: string[];
        summaries: {
            text: string;
            risk: "high" | "medium" | "low";
        }[];
        guidelines?: string[] | undefined;
        designDocuments?: string[] | undefined;
    }>, "many">;
    /** What earlier reviews of the pull request found, as it stands now, and what they said of the files not read again. */
    earlier: z.ZodObject<{
        findings: z.ZodArray<z.ZodDiscriminatedUnion<"kind", [z.ZodObject<{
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
                line: number;
                text: string;
            }, {
                line: number;
                text: string;
            }>>;
            severity: z.ZodEnum<["blocker", "major", "minor"]>;
            title: z.ZodString;
            confidence: z.ZodNumber;
            source: z.ZodEnum<["model", "rule", "check", "linter"]>;
            ruleId: z.ZodOptional<z.ZodString>;
            state: z.ZodEnum<["open", "fixed", "dismissed"]>;
            stateReason: z.ZodOptional<z.ZodString>;
            dismissedBy: z.ZodOptional<z.ZodString>;
            withdrawnAfter: z.ZodOptional<z.ZodString>;
            setAsideBy: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                id: string;
                author: string;
                url: string;
            }, {
                id: string;
                author: string;
                url: string;
            }>>;
            notedAs: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                url: z.ZodOptional<z.ZodString>;
            }, "strip", z.ZodTypeAny, {
                id: string;
                url?: string | undefined;
            }, {
                id: string;
                url?: string | undefined;
            }>>;
            raisedBy: z.ZodOptional<z.ZodObject<{
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                author: string;
                url: string;
            }, {
                author: string;
                url: string;
            }>>;
            carried: z.ZodOptional<z.ZodBoolean>;
            votes: z.ZodArray<z.ZodObject<{
                lens: z.ZodString;
                outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                reason: z.ZodString;
                file: z.ZodOptional<z.ZodString>;
                line: z.ZodOptional<z.ZodNumber>;
                evidence: z.ZodOptional<z.ZodString>;
                confirmed: z.ZodOptional<z.ZodBoolean>;
                severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                preExisting: z.ZodOptional<z.ZodBoolean>;
            }, "strip", z.ZodTypeAny, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }>, "many">;
            preExisting: z.ZodOptional<z.ZodBoolean>;
            reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
            foundBy: z.ZodOptional<z.ZodObject<{
                stage: z.ZodString;
                round: z.ZodNumber;
                model: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                model: string;
                stage: string;
                round: number;
            }, {
                model: string;
                stage: string;
                round: number;
            }>>;
            rank: z.ZodOptional<z.ZodNumber>;
            sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                file: z.ZodString;
                line: z.ZodNumber;
                title: z.ZodString;
                evidence: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }>, "many">>;
            proof: z.ZodOptional<z.ZodObject<{
                status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                reason: z.ZodOptional<z.ZodString>;
                files: z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    content: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    path: string;
                    content: string;
                }, {
                    path: string;
                    content: string;
                }>, "many">;
                command: z.ZodString;
                expect: z.ZodDefault<z.ZodString>;
                output: z.ZodString;
                passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                fixVerified: z.ZodBoolean;
                fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    before: z.ZodString;
                    after: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }>, "many">>;
                existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
            }, "strip", z.ZodTypeAny, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }>>;
            kind: z.ZodLiteral<"architectural">;
        }, "strip", z.ZodTypeAny, {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }, {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }>, z.ZodObject<{
            category: z.ZodEnum<["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests", "convention"]>;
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
                line: number;
                text: string;
            }, {
                line: number;
                text: string;
            }>>;
            severity: z.ZodEnum<["blocker", "major", "minor"]>;
            title: z.ZodString;
            confidence: z.ZodNumber;
            source: z.ZodEnum<["model", "rule", "check", "linter"]>;
            ruleId: z.ZodOptional<z.ZodString>;
            state: z.ZodEnum<["open", "fixed", "dismissed"]>;
            stateReason: z.ZodOptional<z.ZodString>;
            dismissedBy: z.ZodOptional<z.ZodString>;
            withdrawnAfter: z.ZodOptional<z.ZodString>;
            setAsideBy: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                id: string;
                author: string;
                url: string;
            }, {
                id: string;
                author: string;
                url: string;
            }>>;
            notedAs: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                url: z.ZodOptional<z.ZodString>;
            }, "strip", z.ZodTypeAny, {
                id: string;
                url?: string | undefined;
            }, {
                id: string;
                url?: string | undefined;
            }>>;
            raisedBy: z.ZodOptional<z.ZodObject<{
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                author: string;
                url: string;
            }, {
                author: string;
                url: string;
            }>>;
            carried: z.ZodOptional<z.ZodBoolean>;
            votes: z.ZodArray<z.ZodObject<{
                lens: z.ZodString;
                outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                reason: z.ZodString;
                file: z.ZodOptional<z.ZodString>;
                line: z.ZodOptional<z.ZodNumber>;
                evidence: z.ZodOptional<z.ZodString>;
                confirmed: z.ZodOptional<z.ZodBoolean>;
                severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                preExisting: z.ZodOptional<z.ZodBoolean>;
            }, "strip", z.ZodTypeAny, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }>, "many">;
            preExisting: z.ZodOptional<z.ZodBoolean>;
            reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
            foundBy: z.ZodOptional<z.ZodObject<{
                stage: z.ZodString;
                round: z.ZodNumber;
                model: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                model: string;
                stage: string;
                round: number;
            }, {
                model: string;
                stage: string;
                round: number;
            }>>;
            rank: z.ZodOptional<z.ZodNumber>;
            sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                file: z.ZodString;
                line: z.ZodNumber;
                title: z.ZodString;
                evidence: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }>, "many">>;
            proof: z.ZodOptional<z.ZodObject<{
                status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                reason: z.ZodOptional<z.ZodString>;
                files: z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    content: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    path: string;
                    content: string;
                }, {
                    path: string;
                    content: string;
                }>, "many">;
                command: z.ZodString;
                expect: z.ZodDefault<z.ZodString>;
                output: z.ZodString;
                passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                fixVerified: z.ZodBoolean;
                fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    before: z.ZodString;
                    after: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }>, "many">>;
                existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
            }, "strip", z.ZodTypeAny, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }>>;
            kind: z.ZodLiteral<"general">;
        }, "strip", z.ZodTypeAny, {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        }, {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        }>]>, "many">;
        summary: z.ZodString;
        risk: z.ZodNullable<z.ZodEnum<["high", "medium", "low"]>>;
    }, "strip", z.ZodTypeAny, {
        findings: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        risk: "high" | "medium" | "low" | null;
        summary: string;
    }, {
        findings: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        risk: "high" | "medium" | "low" | null;
        summary: string;
    }>;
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
            maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
            stage: z.ZodString;
        }, "strip", z.ZodTypeAny, {
            stage: string;
            durationMs: number;
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            maybeBilledUsd?: number | undefined;
        }, {
            stage: string;
            durationMs: number;
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            maybeBilledUsd?: number | undefined;
        }>, "many">;
        calls: z.ZodNumber;
        inputTokens: z.ZodNumber;
        cacheReadTokens: z.ZodNumber;
        cacheWriteTokens: z.ZodNumber;
        outputTokens: z.ZodNumber;
        totalTokens: z.ZodNumber;
        costUsd: z.ZodNullable<z.ZodNumber>;
        maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
    }, "strip", z.ZodTypeAny, {
        calls: number;
        inputTokens: number;
        cacheReadTokens: number;
        cacheWriteTokens: number;
        outputTokens: number;
        totalTokens: number;
        costUsd: number | null;
        stages: {
            stage: string;
            durationMs: number;
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            maybeBilledUsd?: number | undefined;
        }[];
        maybeBilledUsd?: number | undefined;
    }, {
        calls: number;
        inputTokens: number;
        cacheReadTokens: number;
        cacheWriteTokens: number;
        outputTokens: number;
        totalTokens: number;
        costUsd: number | null;
        stages: {
            stage: string;
            durationMs: number;
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            maybeBilledUsd?: number | undefined;
        }[];
        maybeBilledUsd?: number | undefined;
    }>;
}, "strip", z.ZodTypeAny, {
    files: {
        path: string;
        status: "added" | "modified" | "deleted" | "renamed" | "copied";
        reason: string | null;
        outcome: "reviewed" | "excluded" | "unreviewed";
        additions: number;
        deletions: number;
        patchDigest: string;
        previousPath?: string | undefined;
        reviewedParts?: string[] | undefined;
    }[];
    durationMs: number;
    schemaVersion: 1;
    taskId: string;
    startedAt: string;
    subject: {
        title: string;
        source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
        repository: string;
        repositoryUrl?: string | undefined;
        links?: {
            file: string;
            source: string;
            pull: string;
            range: string;
        } | undefined;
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
        pathGates?: {
            failOn: "blocker" | "major" | "minor" | "none";
            match: string[];
        }[] | undefined;
    };
    usage: {
        calls: number;
        inputTokens: number;
        cacheReadTokens: number;
        cacheWriteTokens: number;
        outputTokens: number;
        totalTokens: number;
        costUsd: number | null;
        stages: {
            stage: string;
            durationMs: number;
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            maybeBilledUsd?: number | undefined;
        }[];
        maybeBilledUsd?: number | undefined;
    };
    notices: {
        code: string;
        message: string;
        level: "error" | "info" | "warning";
    }[];
    shard: {
        index: number;
        count: number;
    };
    results: {
        id: number;
        unreviewed: {
            path: string;
            reason: string;
        }[];
        findings: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        dropped: {
            reason: string;
            title: string;
            cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            finding?: {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            } | {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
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
            output: string;
            outcome: "failed" | "passed" | "timed_out" | "unavailable";
            durationMs: number;
            skill: string;
            script: string;
            args: string[];
            exitCode: number | null;
            truncated: boolean;
            simulated: boolean;
        }[];
        relatedFiles: string[];
        skills: string[];
        guidelines: string[];
        designDocuments: string[];
        summaries: {
            text: string;
            risk: "high" | "medium" | "low";
        }[];
    }[];
    plan: {
        id: number;
        paths: string[];
        shard: number;
        parts?: {
            path: string;
            range: string;
        }[] | undefined;
    }[];
    earlier: {
        findings: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        risk: "high" | "medium" | "low" | null;
        summary: string;
    };
}, {
    files: {
        path: string;
        status: "added" | "modified" | "deleted" | "renamed" | "copied";
        reason: string | null;
        outcome: "reviewed" | "excluded" | "unreviewed";
        additions: number;
        deletions: number;
        patchDigest: string;
        previousPath?: string | undefined;
        reviewedParts?: string[] | undefined;
    }[];
    durationMs: number;
    schemaVersion: 1;
    taskId: string;
    startedAt: string;
    subject: {
        title: string;
        source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
        repository: string;
        repositoryUrl?: string | undefined;
        links?: {
            file: string;
            source: string;
            pull: string;
            range: string;
        } | undefined;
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
        pathGates?: {
            failOn: "blocker" | "major" | "minor" | "none";
            match: string[];
        }[] | undefined;
    };
    usage: {
        calls: number;
        inputTokens: number;
        cacheReadTokens: number;
        cacheWriteTokens: number;
        outputTokens: number;
        totalTokens: number;
        costUsd: number | null;
        stages: {
            stage: string;
            durationMs: number;
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            maybeBilledUsd?: number | undefined;
        }[];
        maybeBilledUsd?: number | undefined;
    };
    notices: {
        code: string;
        message: string;
        level: "error" | "info" | "warning";
    }[];
    shard: {
        index: number;
        count: number;
    };
    results: {
        id: number;
        unreviewed: {
            path: string;
            reason: string;
        }[];
        findings: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        dropped: {
            reason: string;
            title: string;
            cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            finding?: {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            } | {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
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
            output: string;
            outcome: "failed" | "passed" | "timed_out" | "unavailable";
            durationMs: number;
            skill: string;
            script: string;
            args: string[];
            exitCode: number | null;
            truncated: boolean;
            simulated: boolean;
        }[];
        relatedFiles: string[];
        skills: string[];
        summaries: {
            text: string;
            risk: "high" | "medium" | "low";
        }[];
        guidelines?: string[] | undefined;
        designDocuments?: string[] | undefined;
    }[];
    plan: {
        id: number;
        paths: string[];
        shard: number;
        parts?: {
            path: string;
            range: string;
        }[] | undefined;
    }[];
    earlier: {
        findings: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        risk: "high" | "medium" | "low" | null;
        summary: string;
    };
}>;
type Analysis = z.infer<typeof analysisSchema>;

/** Reviews a change. `reconcile` then turns the report into writes to a pull request. */
declare function review(request: ReviewRequest, ports: ReviewPorts): Promise<Report>;
/** All of a review that needs the repository or a model. The result can cross to another job, and `merge` there. */
declare function analyze(request: ReviewRequest, ports: ReviewPorts): Promise<Analysis>;

/** One report from a run's analysis, or from its shards' in any order. It calls no model. */
declare function merge(analyses: readonly Analysis[]): Report;

/** What a shell gives the core before the options are known, since the configuration file comes with the change. */
interface ShellPorts extends Pick<ReviewPorts, "bundled" | "syntax" | "secrets" | "redactor" | "readFile" | "progress" | "signal"> {
    clock: Clock;
    /** Without a client, only the rules run. */
    modelFor: (options: Options) => LlmClient | undefined;
    sandboxFor?: (options: Options) => Sandbox | undefined;
    /** Lends `use` the store. It is told what is reviewed, so that it can refuse a database that the change supplies. */
    withStore?: <T>(options: Options, reviewed: Reviewed | undefined, use: (store?: ReviewStore) => Promise<T>) => Promise<T>;
}
type Reviewed = Pick<Workspace, "pr" | "trusted" | "root"> & Pick<ReviewPorts, "inherited">;
/** Gives `use` the ports for one review of this change under these options. */
declare function withReviewPorts<T>({ modelFor, sandboxFor, withStore, ...ports }: ShellPorts, reviewed: Reviewed, options: Options, use: (ports: ReviewPorts) => Promise<T>): Promise<T>;

/** The past as the model may see it: redacted, and without what a withheld file held or a commit said of one. */
interface Past extends Omit<History, "touched"> {
    /** None for a commit that also changed a never_send file. Its words, or the lines that it moved, could be that file's. */
    message(commit: FileCommit): Promise<string | undefined>;
}

interface Installed extends Pick<Dependencies, "folders" | "entries" | "read"> {
    /** Searches the raw text of one file or folder. */
    within(path: string): Pick<Tree, "search">;
}

interface PatternQuery extends Pick<SearchQuery, "where" | "limit"> {
    expression: RegExp;
    /** Awaited between steps. It throws when the review must end. */
    pause: () => Promise<void>;
}

/**
 * The repository as the model may see it: what is read and searched is redacted. A withheld file reads as `ignored`,
 * and is neither listed nor searched.
 */
interface Reader {
    /** It also reads a file of an installed dependency, but neither lists nor searches those. */
    head: Tree;
    base: Tree;
    past?: Past;
    installed?: Pick<Installed, "folders" | "entries">;
    /** Searches one side, or one file or folder of the installed dependencies. */
    search(place: Side | {
        installed: string;
    }, query: SearchQuery | PatternQuery): Promise<SearchResult>;
    /** The name that a file had before the change. */
    nameAtBase(path: string): string;
    /** Why the model may not see the path, if it may not. */
    withheld(path: string): string | undefined;
}

/** A check as the model or a person asked for it. */
interface CheckRequest {
    skill: string;
    script: string;
    args: readonly string[];
    /** Never granted. It is here so that asking is on record. */
    env?: unknown;
}

interface TriedCheck {
    record: SandboxRun;
    /** Its output, safe to print. */
    text: string;
    /** How it went, a sentence or two each. */
    remarks: string[];
}
/** Runs one check for a skill's author, through the policy and the sandbox of a review. `checkout` holds the skills and the source. */
declare function tryCheck(request: CheckRequest, checkout: Tree, options: Options, ports: ShellPorts & Pick<ReviewPorts, "inherited">): Promise<TriedCheck>;

interface Surroundings {
    sandbox: Sandbox;
    pr: Pick<PrContext, "head" | "base">;
    reader: Reader;
    redactor: Redactor;
    options: Options;
    repository: string;
    clock: Clock;
    startedAt: number;
    signal?: AbortSignal | undefined;
}
/** Runs sandbox_setup as a review would, and rejects if it fails. Gives false if its result was cached. */
declare function trySetup(pr: PrContext, given: Omit<Surroundings, "pr" | "reader" | "startedAt">): Promise<boolean>;

/** How a run on a pull request ended. */
interface Outcome extends Pick<Report, "status" | "gate"> {
    /** What happened, in a sentence. */
    message: string;
    report?: Report;
    /** What a run without a report spent, such as on an answer. */
    usage?: Usage;
    /** About publishing. The report's own are in the report. */
    notices?: Notice[];
    /** The findings should have reached the pull request, and did not. */
    unposted?: boolean;
    /** What went wrong after there was something to lose. Earlier failures are thrown. */
    error?: InquestError;
    /** The gate is reported, and is not this run's to enforce. */
    advisory?: boolean;
    /** The team chose to leave this push unreviewed. Unlike a draft it can be merged, so its gate is enforced. */
    ignored?: boolean;
}
declare function succeeded({ status, gate, error, advisory, ignored }: Outcome): boolean;
declare const NOT_ADDRESSED: Outcome;

type Command = {
    verb: "review";
    full: boolean;
} | {
    verb: "ask";
    question: string;
}
/** A reply in a thread that gives no command. */
 | {
    verb: "reply";
    text: string;
} | {
    verb: "describe" | "fix";
    text: string;
}
/** `scope` is a pattern of the files that it applies to. */
 | {
    verb: "remember";
    text: string;
    scope?: string;
} | {
    verb: "forget";
    id: string;
} | {
    verb: "pause" | "resume";
} | {
    verb: "override";
    reason: string;
}
/** Outside a thread, `argument` starts with the finding's id. */
 | {
    verb: "dismiss";
    argument: string;
} | {
    verb: "principal";
    role: RoleName;
}
/** `problem` says what was wrong with a command that could not be read. */
 | {
    verb: "help";
    problem?: string;
};
interface GivenCommand {
    by: string;
    command: Command;
}

declare function parseConfig(saved: string, file: string): GivenOptions;

/** The valid options of one file. */
interface ConfigFile {
    /** Its path, or for a shared file `OWNER/REPO:PATH`. */
    name: string;
    values: GivenOptions;
}

/** What can open the repositories that `extends` names. */
type SharedHost = Pick<Forge, "openShared">;
interface Configuration {
    options: Options;
    /** The most general first, and without what a lock overruled. */
    files: ConfigFile[];
    inherited: Inherited;
}
/** The options in force: what was given, over the trusted configuration file and those it extends, over the defaults. */
declare function loadOptions(given: GivenOptions, trusted: Tree, host?: SharedHost): Promise<Options>;
/** The repository's own file. Only the default file may be absent. */
declare function readConfig(given: GivenOptions, tree: Tree, parse?: typeof parseConfig): Promise<ConfigFile | undefined>;
/** Follows `extends` from the repository's own file, and layers what was given over the result. */
declare function configure(given: GivenOptions, own: ConfigFile | undefined, host: SharedHost): Promise<Configuration>;

/**
 * The decisions that stand in a repository, newest first, for a review outside a pull request. With `asGuest: false`, the
 * forge is signed in as Inquest, and no other bot's decision counts.
 */
declare function readDecisions(forge: Forge, { asGuest }?: {
    asGuest?: boolean | undefined;
}): Promise<Decision[]>;

declare const spendingSchema: z.ZodObject<{
    spentUsd: z.ZodNumber;
    charges: z.ZodDefault<z.ZodArray<z.ZodObject<{
        taskId: z.ZodString;
        usd: z.ZodNumber;
    }, "strip", z.ZodTypeAny, {
        taskId: string;
        usd: number;
    }, {
        taskId: string;
        usd: number;
    }>, "many">>;
}, "strip", z.ZodTypeAny, {
    spentUsd: number;
    charges: {
        taskId: string;
        usd: number;
    }[];
}, {
    spentUsd: number;
    charges?: {
        taskId: string;
        usd: number;
    }[] | undefined;
}>;
type Spending = z.infer<typeof spendingSchema>;

/** What the summary comment remembers. */
declare const stateSchema: z.ZodObject<{
    spentUsd: z.ZodNumber;
    charges: z.ZodDefault<z.ZodArray<z.ZodObject<{
        taskId: z.ZodString;
        usd: z.ZodNumber;
    }, "strip", z.ZodTypeAny, {
        taskId: string;
        usd: number;
    }, {
        taskId: string;
        usd: number;
    }>, "many">>;
} & {
    report: z.ZodObject<{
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
                maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
                stage: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }, {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }>, "many">;
            calls: z.ZodNumber;
            inputTokens: z.ZodNumber;
            cacheReadTokens: z.ZodNumber;
            cacheWriteTokens: z.ZodNumber;
            outputTokens: z.ZodNumber;
            totalTokens: z.ZodNumber;
            costUsd: z.ZodNullable<z.ZodNumber>;
            maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
        }, "strip", z.ZodTypeAny, {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        }, {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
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
            reviewedParts: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
        }, "strip", z.ZodTypeAny, {
            path: string;
            status: "added" | "modified" | "deleted" | "renamed" | "copied";
            reason: string | null;
            outcome: "reviewed" | "excluded" | "unreviewed";
            additions: number;
            deletions: number;
            patchDigest: string;
            previousPath?: string | undefined;
            reviewedParts?: string[] | undefined;
        }, {
            path: string;
            status: "added" | "modified" | "deleted" | "renamed" | "copied";
            reason: string | null;
            outcome: "reviewed" | "excluded" | "unreviewed";
            additions: number;
            deletions: number;
            patchDigest: string;
            previousPath?: string | undefined;
            reviewedParts?: string[] | undefined;
        }>, "many">;
        dropped: z.ZodArray<z.ZodObject<{
            cause: z.ZodEnum<["malformed", "ungrounded", "duplicate", "refuted", "suppressed", "pre_existing"]>;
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
                    line: number;
                    text: string;
                }, {
                    line: number;
                    text: string;
                }>>;
                severity: z.ZodEnum<["blocker", "major", "minor"]>;
                title: z.ZodString;
                confidence: z.ZodNumber;
                source: z.ZodEnum<["model", "rule", "check", "linter"]>;
                ruleId: z.ZodOptional<z.ZodString>;
                state: z.ZodEnum<["open", "fixed", "dismissed"]>;
                stateReason: z.ZodOptional<z.ZodString>;
                dismissedBy: z.ZodOptional<z.ZodString>;
                withdrawnAfter: z.ZodOptional<z.ZodString>;
                setAsideBy: z.ZodOptional<z.ZodObject<{
                    id: z.ZodString;
                    author: z.ZodString;
                    url: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    id: string;
                    author: string;
                    url: string;
                }, {
                    id: string;
                    author: string;
                    url: string;
                }>>;
                notedAs: z.ZodOptional<z.ZodObject<{
                    id: z.ZodString;
                    url: z.ZodOptional<z.ZodString>;
                }, "strip", z.ZodTypeAny, {
                    id: string;
                    url?: string | undefined;
                }, {
                    id: string;
                    url?: string | undefined;
                }>>;
                raisedBy: z.ZodOptional<z.ZodObject<{
                    author: z.ZodString;
                    url: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    author: string;
                    url: string;
                }, {
                    author: string;
                    url: string;
                }>>;
                carried: z.ZodOptional<z.ZodBoolean>;
                votes: z.ZodArray<z.ZodObject<{
                    lens: z.ZodString;
                    outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                    reason: z.ZodString;
                    file: z.ZodOptional<z.ZodString>;
                    line: z.ZodOptional<z.ZodNumber>;
                    evidence: z.ZodOptional<z.ZodString>;
                    confirmed: z.ZodOptional<z.ZodBoolean>;
                    severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                    preExisting: z.ZodOptional<z.ZodBoolean>;
                }, "strip", z.ZodTypeAny, {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }, {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }>, "many">;
                preExisting: z.ZodOptional<z.ZodBoolean>;
                reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                foundBy: z.ZodOptional<z.ZodObject<{
                    stage: z.ZodString;
                    round: z.ZodNumber;
                    model: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    model: string;
                    stage: string;
                    round: number;
                }, {
                    model: string;
                    stage: string;
                    round: number;
                }>>;
                rank: z.ZodOptional<z.ZodNumber>;
                sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    title: z.ZodString;
                    evidence: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }, {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }>, "many">>;
                proof: z.ZodOptional<z.ZodObject<{
                    status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                    reason: z.ZodOptional<z.ZodString>;
                    files: z.ZodArray<z.ZodObject<{
                        path: z.ZodString;
                        content: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        path: string;
                        content: string;
                    }, {
                        path: string;
                        content: string;
                    }>, "many">;
                    command: z.ZodString;
                    expect: z.ZodDefault<z.ZodString>;
                    output: z.ZodString;
                    passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                    fixVerified: z.ZodBoolean;
                    fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                        file: z.ZodString;
                        line: z.ZodNumber;
                        before: z.ZodString;
                        after: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }, {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }>, "many">>;
                    existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
                }, "strip", z.ZodTypeAny, {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                }, {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                }>>;
                kind: z.ZodLiteral<"architectural">;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            }, {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            }>, z.ZodObject<{
                category: z.ZodEnum<["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests", "convention"]>;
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
                    line: number;
                    text: string;
                }, {
                    line: number;
                    text: string;
                }>>;
                severity: z.ZodEnum<["blocker", "major", "minor"]>;
                title: z.ZodString;
                confidence: z.ZodNumber;
                source: z.ZodEnum<["model", "rule", "check", "linter"]>;
                ruleId: z.ZodOptional<z.ZodString>;
                state: z.ZodEnum<["open", "fixed", "dismissed"]>;
                stateReason: z.ZodOptional<z.ZodString>;
                dismissedBy: z.ZodOptional<z.ZodString>;
                withdrawnAfter: z.ZodOptional<z.ZodString>;
                setAsideBy: z.ZodOptional<z.ZodObject<{
                    id: z.ZodString;
                    author: z.ZodString;
                    url: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    id: string;
                    author: string;
                    url: string;
                }, {
                    id: string;
                    author: string;
                    url: string;
                }>>;
                notedAs: z.ZodOptional<z.ZodObject<{
                    id: z.ZodString;
                    url: z.ZodOptional<z.ZodString>;
                }, "strip", z.ZodTypeAny, {
                    id: string;
                    url?: string | undefined;
                }, {
                    id: string;
                    url?: string | undefined;
                }>>;
                raisedBy: z.ZodOptional<z.ZodObject<{
                    author: z.ZodString;
                    url: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    author: string;
                    url: string;
                }, {
                    author: string;
                    url: string;
                }>>;
                carried: z.ZodOptional<z.ZodBoolean>;
                votes: z.ZodArray<z.ZodObject<{
                    lens: z.ZodString;
                    outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                    reason: z.ZodString;
                    file: z.ZodOptional<z.ZodString>;
                    line: z.ZodOptional<z.ZodNumber>;
                    evidence: z.ZodOptional<z.ZodString>;
                    confirmed: z.ZodOptional<z.ZodBoolean>;
                    severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                    preExisting: z.ZodOptional<z.ZodBoolean>;
                }, "strip", z.ZodTypeAny, {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }, {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }>, "many">;
                preExisting: z.ZodOptional<z.ZodBoolean>;
                reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                foundBy: z.ZodOptional<z.ZodObject<{
                    stage: z.ZodString;
                    round: z.ZodNumber;
                    model: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    model: string;
                    stage: string;
                    round: number;
                }, {
                    model: string;
                    stage: string;
                    round: number;
                }>>;
                rank: z.ZodOptional<z.ZodNumber>;
                sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    title: z.ZodString;
                    evidence: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }, {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }>, "many">>;
                proof: z.ZodOptional<z.ZodObject<{
                    status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                    reason: z.ZodOptional<z.ZodString>;
                    files: z.ZodArray<z.ZodObject<{
                        path: z.ZodString;
                        content: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        path: string;
                        content: string;
                    }, {
                        path: string;
                        content: string;
                    }>, "many">;
                    command: z.ZodString;
                    expect: z.ZodDefault<z.ZodString>;
                    output: z.ZodString;
                    passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                    fixVerified: z.ZodBoolean;
                    fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                        file: z.ZodString;
                        line: z.ZodNumber;
                        before: z.ZodString;
                        after: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }, {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }>, "many">>;
                    existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
                }, "strip", z.ZodTypeAny, {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                }, {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                }>>;
                kind: z.ZodLiteral<"general">;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
                replacement?: string | undefined;
            }, {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
                replacement?: string | undefined;
            }>]>>;
        }, "strip", z.ZodTypeAny, {
            reason: string;
            title: string;
            cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            finding?: {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            } | {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
                replacement?: string | undefined;
            } | undefined;
        }, {
            reason: string;
            title: string;
            cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            finding?: {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            } | {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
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
            output: string;
            outcome: "failed" | "passed" | "timed_out" | "unavailable";
            durationMs: number;
            skill: string;
            script: string;
            args: string[];
            exitCode: number | null;
            truncated: boolean;
            simulated: boolean;
        }, {
            output: string;
            outcome: "failed" | "passed" | "timed_out" | "unavailable";
            durationMs: number;
            skill: string;
            script: string;
            args: string[];
            exitCode: number | null;
            truncated: boolean;
            simulated: boolean;
        }>, "many">;
        relatedFiles: z.ZodArray<z.ZodString, "many">;
        skills: z.ZodArray<z.ZodString, "many">;
        guidelines: z.ZodDefault<z.ZodArray<z.ZodString, "many">>;
        designDocuments: z.ZodDefault<z.ZodArray<z.ZodString, "many">>;
        schemaVersion: z.ZodLiteral<1>;
        taskId: z.ZodString;
        status: z.ZodEnum<["complete", "partial", "rules_only", "skipped", "failed"]>;
        gate: z.ZodEnum<["pass", "fail", "pending"]>;
        override: z.ZodOptional<z.ZodObject<{
            by: z.ZodString;
            reason: z.ZodString;
            headSha: z.ZodString;
            baseSha: z.ZodOptional<z.ZodString>;
        }, "strip", z.ZodTypeAny, {
            reason: string;
            headSha: string;
            by: string;
            baseSha?: string | undefined;
        }, {
            reason: string;
            headSha: string;
            by: string;
            baseSha?: string | undefined;
        }>>;
        startedAt: z.ZodString;
        durationMs: z.ZodNumber;
        subject: z.ZodObject<{
            source: z.ZodEnum<["pull_request", "range", "staged", "work_tree", "diff", "files", "full", "fixture"]>;
            repository: z.ZodString;
            repositoryUrl: z.ZodOptional<z.ZodString>;
            links: z.ZodOptional<z.ZodObject<{
                pull: z.ZodString;
                file: z.ZodString;
                source: z.ZodString;
                range: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                file: string;
                source: string;
                pull: string;
                range: string;
            }, {
                file: string;
                source: string;
                pull: string;
                range: string;
            }>>;
            pullNumber: z.ZodOptional<z.ZodNumber>;
            title: z.ZodString;
            baseSha: z.ZodOptional<z.ZodString>;
            headSha: z.ZodOptional<z.ZodString>;
        }, "strip", z.ZodTypeAny, {
            title: string;
            source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
            repository: string;
            repositoryUrl?: string | undefined;
            links?: {
                file: string;
                source: string;
                pull: string;
                range: string;
            } | undefined;
            pullNumber?: number | undefined;
            baseSha?: string | undefined;
            headSha?: string | undefined;
        }, {
            title: string;
            source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
            repository: string;
            repositoryUrl?: string | undefined;
            links?: {
                file: string;
                source: string;
                pull: string;
                range: string;
            } | undefined;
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
            pathGates: z.ZodOptional<z.ZodArray<z.ZodObject<{
                match: z.ZodArray<z.ZodString, "many">;
                failOn: z.ZodEnum<["none", "blocker", "major", "minor"]>;
            }, "strip", z.ZodTypeAny, {
                failOn: "blocker" | "major" | "minor" | "none";
                match: string[];
            }, {
                failOn: "blocker" | "major" | "minor" | "none";
                match: string[];
            }>, "many">>;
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
            pathGates?: {
                failOn: "blocker" | "major" | "minor" | "none";
                match: string[];
            }[] | undefined;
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
            pathGates?: {
                failOn: "blocker" | "major" | "minor" | "none";
                match: string[];
            }[] | undefined;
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
                line: number;
                text: string;
            }, {
                line: number;
                text: string;
            }>>;
            severity: z.ZodEnum<["blocker", "major", "minor"]>;
            title: z.ZodString;
            confidence: z.ZodNumber;
            source: z.ZodEnum<["model", "rule", "check", "linter"]>;
            ruleId: z.ZodOptional<z.ZodString>;
            state: z.ZodEnum<["open", "fixed", "dismissed"]>;
            stateReason: z.ZodOptional<z.ZodString>;
            dismissedBy: z.ZodOptional<z.ZodString>;
            withdrawnAfter: z.ZodOptional<z.ZodString>;
            setAsideBy: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                id: string;
                author: string;
                url: string;
            }, {
                id: string;
                author: string;
                url: string;
            }>>;
            notedAs: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                url: z.ZodOptional<z.ZodString>;
            }, "strip", z.ZodTypeAny, {
                id: string;
                url?: string | undefined;
            }, {
                id: string;
                url?: string | undefined;
            }>>;
            raisedBy: z.ZodOptional<z.ZodObject<{
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                author: string;
                url: string;
            }, {
                author: string;
                url: string;
            }>>;
            carried: z.ZodOptional<z.ZodBoolean>;
            votes: z.ZodArray<z.ZodObject<{
                lens: z.ZodString;
                outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                reason: z.ZodString;
                file: z.ZodOptional<z.ZodString>;
                line: z.ZodOptional<z.ZodNumber>;
                evidence: z.ZodOptional<z.ZodString>;
                confirmed: z.ZodOptional<z.ZodBoolean>;
                severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                preExisting: z.ZodOptional<z.ZodBoolean>;
            }, "strip", z.ZodTypeAny, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }>, "many">;
            preExisting: z.ZodOptional<z.ZodBoolean>;
            reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
            foundBy: z.ZodOptional<z.ZodObject<{
                stage: z.ZodString;
                round: z.ZodNumber;
                model: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                model: string;
                stage: string;
                round: number;
            }, {
                model: string;
                stage: string;
                round: number;
            }>>;
            rank: z.ZodOptional<z.ZodNumber>;
            sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                file: z.ZodString;
                line: z.ZodNumber;
                title: z.ZodString;
                evidence: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }>, "many">>;
            proof: z.ZodOptional<z.ZodObject<{
                status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                reason: z.ZodOptional<z.ZodString>;
                files: z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    content: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    path: string;
                    content: string;
                }, {
                    path: string;
                    content: string;
                }>, "many">;
                command: z.ZodString;
                expect: z.ZodDefault<z.ZodString>;
                output: z.ZodString;
                passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                fixVerified: z.ZodBoolean;
                fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    before: z.ZodString;
                    after: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }>, "many">>;
                existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
            }, "strip", z.ZodTypeAny, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }>>;
            kind: z.ZodLiteral<"architectural">;
        }, "strip", z.ZodTypeAny, {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }, {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }>, "many">;
        generalFindings: z.ZodArray<z.ZodObject<{
            category: z.ZodEnum<["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests", "convention"]>;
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
                line: number;
                text: string;
            }, {
                line: number;
                text: string;
            }>>;
            severity: z.ZodEnum<["blocker", "major", "minor"]>;
            title: z.ZodString;
            confidence: z.ZodNumber;
            source: z.ZodEnum<["model", "rule", "check", "linter"]>;
            ruleId: z.ZodOptional<z.ZodString>;
            state: z.ZodEnum<["open", "fixed", "dismissed"]>;
            stateReason: z.ZodOptional<z.ZodString>;
            dismissedBy: z.ZodOptional<z.ZodString>;
            withdrawnAfter: z.ZodOptional<z.ZodString>;
            setAsideBy: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                id: string;
                author: string;
                url: string;
            }, {
                id: string;
                author: string;
                url: string;
            }>>;
            notedAs: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                url: z.ZodOptional<z.ZodString>;
            }, "strip", z.ZodTypeAny, {
                id: string;
                url?: string | undefined;
            }, {
                id: string;
                url?: string | undefined;
            }>>;
            raisedBy: z.ZodOptional<z.ZodObject<{
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                author: string;
                url: string;
            }, {
                author: string;
                url: string;
            }>>;
            carried: z.ZodOptional<z.ZodBoolean>;
            votes: z.ZodArray<z.ZodObject<{
                lens: z.ZodString;
                outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                reason: z.ZodString;
                file: z.ZodOptional<z.ZodString>;
                line: z.ZodOptional<z.ZodNumber>;
                evidence: z.ZodOptional<z.ZodString>;
                confirmed: z.ZodOptional<z.ZodBoolean>;
                severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                preExisting: z.ZodOptional<z.ZodBoolean>;
            }, "strip", z.ZodTypeAny, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }>, "many">;
            preExisting: z.ZodOptional<z.ZodBoolean>;
            reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
            foundBy: z.ZodOptional<z.ZodObject<{
                stage: z.ZodString;
                round: z.ZodNumber;
                model: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                model: string;
                stage: string;
                round: number;
            }, {
                model: string;
                stage: string;
                round: number;
            }>>;
            rank: z.ZodOptional<z.ZodNumber>;
            sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                file: z.ZodString;
                line: z.ZodNumber;
                title: z.ZodString;
                evidence: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }>, "many">>;
            proof: z.ZodOptional<z.ZodObject<{
                status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                reason: z.ZodOptional<z.ZodString>;
                files: z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    content: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    path: string;
                    content: string;
                }, {
                    path: string;
                    content: string;
                }>, "many">;
                command: z.ZodString;
                expect: z.ZodDefault<z.ZodString>;
                output: z.ZodString;
                passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                fixVerified: z.ZodBoolean;
                fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    before: z.ZodString;
                    after: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }>, "many">>;
                existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
            }, "strip", z.ZodTypeAny, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }>>;
            kind: z.ZodLiteral<"general">;
        }, "strip", z.ZodTypeAny, {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        }, {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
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
                line: number;
                text: string;
            }, {
                line: number;
                text: string;
            }>>;
            severity: z.ZodEnum<["blocker", "major", "minor"]>;
            title: z.ZodString;
            confidence: z.ZodNumber;
            source: z.ZodEnum<["model", "rule", "check", "linter"]>;
            ruleId: z.ZodOptional<z.ZodString>;
            state: z.ZodEnum<["open", "fixed", "dismissed"]>;
            stateReason: z.ZodOptional<z.ZodString>;
            dismissedBy: z.ZodOptional<z.ZodString>;
            withdrawnAfter: z.ZodOptional<z.ZodString>;
            setAsideBy: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                id: string;
                author: string;
                url: string;
            }, {
                id: string;
                author: string;
                url: string;
            }>>;
            notedAs: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                url: z.ZodOptional<z.ZodString>;
            }, "strip", z.ZodTypeAny, {
                id: string;
                url?: string | undefined;
            }, {
                id: string;
                url?: string | undefined;
            }>>;
            raisedBy: z.ZodOptional<z.ZodObject<{
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                author: string;
                url: string;
            }, {
                author: string;
                url: string;
            }>>;
            carried: z.ZodOptional<z.ZodBoolean>;
            votes: z.ZodArray<z.ZodObject<{
                lens: z.ZodString;
                outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                reason: z.ZodString;
                file: z.ZodOptional<z.ZodString>;
                line: z.ZodOptional<z.ZodNumber>;
                evidence: z.ZodOptional<z.ZodString>;
                confirmed: z.ZodOptional<z.ZodBoolean>;
                severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                preExisting: z.ZodOptional<z.ZodBoolean>;
            }, "strip", z.ZodTypeAny, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }>, "many">;
            preExisting: z.ZodOptional<z.ZodBoolean>;
            reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
            foundBy: z.ZodOptional<z.ZodObject<{
                stage: z.ZodString;
                round: z.ZodNumber;
                model: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                model: string;
                stage: string;
                round: number;
            }, {
                model: string;
                stage: string;
                round: number;
            }>>;
            rank: z.ZodOptional<z.ZodNumber>;
            sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                file: z.ZodString;
                line: z.ZodNumber;
                title: z.ZodString;
                evidence: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }>, "many">>;
            proof: z.ZodOptional<z.ZodObject<{
                status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                reason: z.ZodOptional<z.ZodString>;
                files: z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    content: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    path: string;
                    content: string;
                }, {
                    path: string;
                    content: string;
                }>, "many">;
                command: z.ZodString;
                expect: z.ZodDefault<z.ZodString>;
                output: z.ZodString;
                passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                fixVerified: z.ZodBoolean;
                fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    before: z.ZodString;
                    after: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }>, "many">>;
                existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
            }, "strip", z.ZodTypeAny, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }>>;
            kind: z.ZodLiteral<"architectural">;
        }, "strip", z.ZodTypeAny, {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }, {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }>, z.ZodObject<{
            category: z.ZodEnum<["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests", "convention"]>;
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
                line: number;
                text: string;
            }, {
                line: number;
                text: string;
            }>>;
            severity: z.ZodEnum<["blocker", "major", "minor"]>;
            title: z.ZodString;
            confidence: z.ZodNumber;
            source: z.ZodEnum<["model", "rule", "check", "linter"]>;
            ruleId: z.ZodOptional<z.ZodString>;
            state: z.ZodEnum<["open", "fixed", "dismissed"]>;
            stateReason: z.ZodOptional<z.ZodString>;
            dismissedBy: z.ZodOptional<z.ZodString>;
            withdrawnAfter: z.ZodOptional<z.ZodString>;
            setAsideBy: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                id: string;
                author: string;
                url: string;
            }, {
                id: string;
                author: string;
                url: string;
            }>>;
            notedAs: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                url: z.ZodOptional<z.ZodString>;
            }, "strip", z.ZodTypeAny, {
                id: string;
                url?: string | undefined;
            }, {
                id: string;
                url?: string | undefined;
            }>>;
            raisedBy: z.ZodOptional<z.ZodObject<{
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                author: string;
                url: string;
            }, {
                author: string;
                url: string;
            }>>;
            carried: z.ZodOptional<z.ZodBoolean>;
            votes: z.ZodArray<z.ZodObject<{
                lens: z.ZodString;
                outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                reason: z.ZodString;
                file: z.ZodOptional<z.ZodString>;
                line: z.ZodOptional<z.ZodNumber>;
                evidence: z.ZodOptional<z.ZodString>;
                confirmed: z.ZodOptional<z.ZodBoolean>;
                severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                preExisting: z.ZodOptional<z.ZodBoolean>;
            }, "strip", z.ZodTypeAny, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }>, "many">;
            preExisting: z.ZodOptional<z.ZodBoolean>;
            reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
            foundBy: z.ZodOptional<z.ZodObject<{
                stage: z.ZodString;
                round: z.ZodNumber;
                model: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                model: string;
                stage: string;
                round: number;
            }, {
                model: string;
                stage: string;
                round: number;
            }>>;
            rank: z.ZodOptional<z.ZodNumber>;
            sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                file: z.ZodString;
                line: z.ZodNumber;
                title: z.ZodString;
                evidence: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }>, "many">>;
            proof: z.ZodOptional<z.ZodObject<{
                status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                reason: z.ZodOptional<z.ZodString>;
                files: z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    content: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    path: string;
                    content: string;
                }, {
                    path: string;
                    content: string;
                }>, "many">;
                command: z.ZodString;
                expect: z.ZodDefault<z.ZodString>;
                output: z.ZodString;
                passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                fixVerified: z.ZodBoolean;
                fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    before: z.ZodString;
                    after: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }>, "many">>;
                existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
            }, "strip", z.ZodTypeAny, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }>>;
            kind: z.ZodLiteral<"general">;
        }, "strip", z.ZodTypeAny, {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        }, {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        }>]>, "many">;
        preExisting: z.ZodDefault<z.ZodArray<z.ZodDiscriminatedUnion<"kind", [z.ZodObject<{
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
                line: number;
                text: string;
            }, {
                line: number;
                text: string;
            }>>;
            severity: z.ZodEnum<["blocker", "major", "minor"]>;
            title: z.ZodString;
            confidence: z.ZodNumber;
            source: z.ZodEnum<["model", "rule", "check", "linter"]>;
            ruleId: z.ZodOptional<z.ZodString>;
            state: z.ZodEnum<["open", "fixed", "dismissed"]>;
            stateReason: z.ZodOptional<z.ZodString>;
            dismissedBy: z.ZodOptional<z.ZodString>;
            withdrawnAfter: z.ZodOptional<z.ZodString>;
            setAsideBy: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                id: string;
                author: string;
                url: string;
            }, {
                id: string;
                author: string;
                url: string;
            }>>;
            notedAs: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                url: z.ZodOptional<z.ZodString>;
            }, "strip", z.ZodTypeAny, {
                id: string;
                url?: string | undefined;
            }, {
                id: string;
                url?: string | undefined;
            }>>;
            raisedBy: z.ZodOptional<z.ZodObject<{
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                author: string;
                url: string;
            }, {
                author: string;
                url: string;
            }>>;
            carried: z.ZodOptional<z.ZodBoolean>;
            votes: z.ZodArray<z.ZodObject<{
                lens: z.ZodString;
                outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                reason: z.ZodString;
                file: z.ZodOptional<z.ZodString>;
                line: z.ZodOptional<z.ZodNumber>;
                evidence: z.ZodOptional<z.ZodString>;
                confirmed: z.ZodOptional<z.ZodBoolean>;
                severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                preExisting: z.ZodOptional<z.ZodBoolean>;
            }, "strip", z.ZodTypeAny, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }>, "many">;
            preExisting: z.ZodOptional<z.ZodBoolean>;
            reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
            foundBy: z.ZodOptional<z.ZodObject<{
                stage: z.ZodString;
                round: z.ZodNumber;
                model: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                model: string;
                stage: string;
                round: number;
            }, {
                model: string;
                stage: string;
                round: number;
            }>>;
            rank: z.ZodOptional<z.ZodNumber>;
            sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                file: z.ZodString;
                line: z.ZodNumber;
                title: z.ZodString;
                evidence: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }>, "many">>;
            proof: z.ZodOptional<z.ZodObject<{
                status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                reason: z.ZodOptional<z.ZodString>;
                files: z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    content: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    path: string;
                    content: string;
                }, {
                    path: string;
                    content: string;
                }>, "many">;
                command: z.ZodString;
                expect: z.ZodDefault<z.ZodString>;
                output: z.ZodString;
                passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                fixVerified: z.ZodBoolean;
                fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    before: z.ZodString;
                    after: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }>, "many">>;
                existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
            }, "strip", z.ZodTypeAny, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }>>;
            kind: z.ZodLiteral<"architectural">;
        }, "strip", z.ZodTypeAny, {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }, {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }>, z.ZodObject<{
            category: z.ZodEnum<["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests", "convention"]>;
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
                line: number;
                text: string;
            }, {
                line: number;
                text: string;
            }>>;
            severity: z.ZodEnum<["blocker", "major", "minor"]>;
            title: z.ZodString;
            confidence: z.ZodNumber;
            source: z.ZodEnum<["model", "rule", "check", "linter"]>;
            ruleId: z.ZodOptional<z.ZodString>;
            state: z.ZodEnum<["open", "fixed", "dismissed"]>;
            stateReason: z.ZodOptional<z.ZodString>;
            dismissedBy: z.ZodOptional<z.ZodString>;
            withdrawnAfter: z.ZodOptional<z.ZodString>;
            setAsideBy: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                id: string;
                author: string;
                url: string;
            }, {
                id: string;
                author: string;
                url: string;
            }>>;
            notedAs: z.ZodOptional<z.ZodObject<{
                id: z.ZodString;
                url: z.ZodOptional<z.ZodString>;
            }, "strip", z.ZodTypeAny, {
                id: string;
                url?: string | undefined;
            }, {
                id: string;
                url?: string | undefined;
            }>>;
            raisedBy: z.ZodOptional<z.ZodObject<{
                author: z.ZodString;
                url: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                author: string;
                url: string;
            }, {
                author: string;
                url: string;
            }>>;
            carried: z.ZodOptional<z.ZodBoolean>;
            votes: z.ZodArray<z.ZodObject<{
                lens: z.ZodString;
                outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                reason: z.ZodString;
                file: z.ZodOptional<z.ZodString>;
                line: z.ZodOptional<z.ZodNumber>;
                evidence: z.ZodOptional<z.ZodString>;
                confirmed: z.ZodOptional<z.ZodBoolean>;
                severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                preExisting: z.ZodOptional<z.ZodBoolean>;
            }, "strip", z.ZodTypeAny, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }, {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }>, "many">;
            preExisting: z.ZodOptional<z.ZodBoolean>;
            reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
            foundBy: z.ZodOptional<z.ZodObject<{
                stage: z.ZodString;
                round: z.ZodNumber;
                model: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                model: string;
                stage: string;
                round: number;
            }, {
                model: string;
                stage: string;
                round: number;
            }>>;
            rank: z.ZodOptional<z.ZodNumber>;
            sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                file: z.ZodString;
                line: z.ZodNumber;
                title: z.ZodString;
                evidence: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }, {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }>, "many">>;
            proof: z.ZodOptional<z.ZodObject<{
                status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                reason: z.ZodOptional<z.ZodString>;
                files: z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    content: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    path: string;
                    content: string;
                }, {
                    path: string;
                    content: string;
                }>, "many">;
                command: z.ZodString;
                expect: z.ZodDefault<z.ZodString>;
                output: z.ZodString;
                passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                fixVerified: z.ZodBoolean;
                fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    file: z.ZodString;
                    line: z.ZodNumber;
                    before: z.ZodString;
                    after: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }, {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }>, "many">>;
                existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
            }, "strip", z.ZodTypeAny, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }, {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            }>>;
            kind: z.ZodLiteral<"general">;
        }, "strip", z.ZodTypeAny, {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        }, {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        }>]>, "many">>;
    }, "strip", z.ZodTypeAny, {
        status: "failed" | "complete" | "partial" | "rules_only" | "skipped";
        files: {
            path: string;
            status: "added" | "modified" | "deleted" | "renamed" | "copied";
            reason: string | null;
            outcome: "reviewed" | "excluded" | "unreviewed";
            additions: number;
            deletions: number;
            patchDigest: string;
            previousPath?: string | undefined;
            reviewedParts?: string[] | undefined;
        }[];
        preExisting: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        durationMs: number;
        schemaVersion: 1;
        taskId: string;
        gate: "pass" | "fail" | "pending";
        startedAt: string;
        subject: {
            title: string;
            source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
            repository: string;
            repositoryUrl?: string | undefined;
            links?: {
                file: string;
                source: string;
                pull: string;
                range: string;
            } | undefined;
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
            pathGates?: {
                failOn: "blocker" | "major" | "minor" | "none";
                match: string[];
            }[] | undefined;
        };
        changeSummary: string;
        overallRisk: "high" | "medium" | "low" | null;
        findings: {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }[];
        generalFindings: {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        }[];
        warnings: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        dropped: {
            reason: string;
            title: string;
            cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            finding?: {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            } | {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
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
            output: string;
            outcome: "failed" | "passed" | "timed_out" | "unavailable";
            durationMs: number;
            skill: string;
            script: string;
            args: string[];
            exitCode: number | null;
            truncated: boolean;
            simulated: boolean;
        }[];
        relatedFiles: string[];
        skills: string[];
        guidelines: string[];
        designDocuments: string[];
        override?: {
            reason: string;
            headSha: string;
            by: string;
            baseSha?: string | undefined;
        } | undefined;
    }, {
        status: "failed" | "complete" | "partial" | "rules_only" | "skipped";
        files: {
            path: string;
            status: "added" | "modified" | "deleted" | "renamed" | "copied";
            reason: string | null;
            outcome: "reviewed" | "excluded" | "unreviewed";
            additions: number;
            deletions: number;
            patchDigest: string;
            previousPath?: string | undefined;
            reviewedParts?: string[] | undefined;
        }[];
        durationMs: number;
        schemaVersion: 1;
        taskId: string;
        gate: "pass" | "fail" | "pending";
        startedAt: string;
        subject: {
            title: string;
            source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
            repository: string;
            repositoryUrl?: string | undefined;
            links?: {
                file: string;
                source: string;
                pull: string;
                range: string;
            } | undefined;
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
            pathGates?: {
                failOn: "blocker" | "major" | "minor" | "none";
                match: string[];
            }[] | undefined;
        };
        changeSummary: string;
        overallRisk: "high" | "medium" | "low" | null;
        findings: {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }[];
        generalFindings: {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        }[];
        warnings: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        dropped: {
            reason: string;
            title: string;
            cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            finding?: {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            } | {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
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
            output: string;
            outcome: "failed" | "passed" | "timed_out" | "unavailable";
            durationMs: number;
            skill: string;
            script: string;
            args: string[];
            exitCode: number | null;
            truncated: boolean;
            simulated: boolean;
        }[];
        relatedFiles: string[];
        skills: string[];
        preExisting?: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[] | undefined;
        override?: {
            reason: string;
            headSha: string;
            by: string;
            baseSha?: string | undefined;
        } | undefined;
        guidelines?: string[] | undefined;
        designDocuments?: string[] | undefined;
    }>;
    abridged: z.ZodBoolean;
    reviewed: z.ZodOptional<z.ZodObject<{
        groups: z.ZodArray<z.ZodObject<{
            start: z.ZodString;
            digest: z.ZodString;
            reviewed: z.ZodString;
        }, "strip", z.ZodTypeAny, {
            reviewed: string;
            start: string;
            digest: string;
        }, {
            reviewed: string;
            start: string;
            digest: string;
        }>, "many">;
        parts: z.ZodArray<z.ZodString, "many">;
    }, "strip", z.ZodTypeAny, {
        parts: string[];
        groups: {
            reviewed: string;
            start: string;
            digest: string;
        }[];
    }, {
        parts: string[];
        groups: {
            reviewed: string;
            start: string;
            digest: string;
        }[];
    }>>;
    posted: z.ZodArray<z.ZodString, "many">;
}, "strip", z.ZodTypeAny, {
    spentUsd: number;
    charges: {
        taskId: string;
        usd: number;
    }[];
    report: {
        status: "failed" | "complete" | "partial" | "rules_only" | "skipped";
        files: {
            path: string;
            status: "added" | "modified" | "deleted" | "renamed" | "copied";
            reason: string | null;
            outcome: "reviewed" | "excluded" | "unreviewed";
            additions: number;
            deletions: number;
            patchDigest: string;
            previousPath?: string | undefined;
            reviewedParts?: string[] | undefined;
        }[];
        preExisting: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        durationMs: number;
        schemaVersion: 1;
        taskId: string;
        gate: "pass" | "fail" | "pending";
        startedAt: string;
        subject: {
            title: string;
            source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
            repository: string;
            repositoryUrl?: string | undefined;
            links?: {
                file: string;
                source: string;
                pull: string;
                range: string;
            } | undefined;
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
            pathGates?: {
                failOn: "blocker" | "major" | "minor" | "none";
                match: string[];
            }[] | undefined;
        };
        changeSummary: string;
        overallRisk: "high" | "medium" | "low" | null;
        findings: {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }[];
        generalFindings: {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        }[];
        warnings: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                expect: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        dropped: {
            reason: string;
            title: string;
            cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            finding?: {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            } | {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    expect: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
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
            output: string;
            outcome: "failed" | "passed" | "timed_out" | "unavailable";
            durationMs: number;
            skill: string;
            script: string;
            args: string[];
            exitCode: number | null;
            truncated: boolean;
            simulated: boolean;
        }[];
        relatedFiles: string[];
        skills: string[];
        guidelines: string[];
        designDocuments: string[];
        override?: {
            reason: string;
            headSha: string;
            by: string;
            baseSha?: string | undefined;
        } | undefined;
    };
    abridged: boolean;
    posted: string[];
    reviewed?: {
        parts: string[];
        groups: {
            reviewed: string;
            start: string;
            digest: string;
        }[];
    } | undefined;
}, {
    spentUsd: number;
    report: {
        status: "failed" | "complete" | "partial" | "rules_only" | "skipped";
        files: {
            path: string;
            status: "added" | "modified" | "deleted" | "renamed" | "copied";
            reason: string | null;
            outcome: "reviewed" | "excluded" | "unreviewed";
            additions: number;
            deletions: number;
            patchDigest: string;
            previousPath?: string | undefined;
            reviewedParts?: string[] | undefined;
        }[];
        durationMs: number;
        schemaVersion: 1;
        taskId: string;
        gate: "pass" | "fail" | "pending";
        startedAt: string;
        subject: {
            title: string;
            source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
            repository: string;
            repositoryUrl?: string | undefined;
            links?: {
                file: string;
                source: string;
                pull: string;
                range: string;
            } | undefined;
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
            pathGates?: {
                failOn: "blocker" | "major" | "minor" | "none";
                match: string[];
            }[] | undefined;
        };
        changeSummary: string;
        overallRisk: "high" | "medium" | "low" | null;
        findings: {
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        }[];
        generalFindings: {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        }[];
        warnings: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[];
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        dropped: {
            reason: string;
            title: string;
            cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            finding?: {
                file: string;
                line: number;
                type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "architectural";
                rootCause: string;
                whyLowEffortInsufficient: string;
                architecturalSolution: string;
                tradeoffs: string;
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
            } | {
                file: string;
                line: number;
                evidence: string;
                severity: "blocker" | "major" | "minor";
                endLine: number;
                id: string;
                title: string;
                kind: "general";
                side: "base" | "head";
                confidence: number;
                source: "model" | "rule" | "check" | "linter";
                state: "open" | "fixed" | "dismissed";
                votes: {
                    reason: string;
                    lens: string;
                    outcome: "upheld" | "refuted" | "unproven" | "failed";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    confirmed?: boolean | undefined;
                    severity?: "blocker" | "major" | "minor" | undefined;
                    preExisting?: boolean | undefined;
                }[];
                category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                description: string;
                suggestion: string;
                proof?: {
                    status: "reproduced" | "not_reproduced" | "not_tried";
                    files: {
                        path: string;
                        content: string;
                    }[];
                    command: string;
                    output: string;
                    fixVerified: boolean;
                    reason?: string | undefined;
                    expect?: string | undefined;
                    fix?: {
                        file: string;
                        line: number;
                        before: string;
                        after: string;
                    }[] | undefined;
                    passesOn?: "base" | "fix" | undefined;
                    existingTests?: string[] | undefined;
                } | undefined;
                preExisting?: boolean | undefined;
                anchor?: {
                    line: number;
                    endLine: number;
                } | undefined;
                declaration?: string | undefined;
                snippet?: {
                    line: number;
                    text: string;
                } | undefined;
                ruleId?: string | undefined;
                stateReason?: string | undefined;
                dismissedBy?: string | undefined;
                withdrawnAfter?: string | undefined;
                setAsideBy?: {
                    id: string;
                    author: string;
                    url: string;
                } | undefined;
                notedAs?: {
                    id: string;
                    url?: string | undefined;
                } | undefined;
                raisedBy?: {
                    author: string;
                    url: string;
                } | undefined;
                carried?: boolean | undefined;
                reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                foundBy?: {
                    model: string;
                    stage: string;
                    round: number;
                } | undefined;
                rank?: number | undefined;
                sameCause?: {
                    file: string;
                    line: number;
                    evidence: string;
                    title: string;
                }[] | undefined;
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
            output: string;
            outcome: "failed" | "passed" | "timed_out" | "unavailable";
            durationMs: number;
            skill: string;
            script: string;
            args: string[];
            exitCode: number | null;
            truncated: boolean;
            simulated: boolean;
        }[];
        relatedFiles: string[];
        skills: string[];
        preExisting?: ({
            file: string;
            line: number;
            type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "architectural";
            rootCause: string;
            whyLowEffortInsufficient: string;
            architecturalSolution: string;
            tradeoffs: string;
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
        } | {
            file: string;
            line: number;
            evidence: string;
            severity: "blocker" | "major" | "minor";
            endLine: number;
            id: string;
            title: string;
            kind: "general";
            side: "base" | "head";
            confidence: number;
            source: "model" | "rule" | "check" | "linter";
            state: "open" | "fixed" | "dismissed";
            votes: {
                reason: string;
                lens: string;
                outcome: "upheld" | "refuted" | "unproven" | "failed";
                file?: string | undefined;
                line?: number | undefined;
                evidence?: string | undefined;
                confirmed?: boolean | undefined;
                severity?: "blocker" | "major" | "minor" | undefined;
                preExisting?: boolean | undefined;
            }[];
            category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
            description: string;
            suggestion: string;
            proof?: {
                status: "reproduced" | "not_reproduced" | "not_tried";
                files: {
                    path: string;
                    content: string;
                }[];
                command: string;
                output: string;
                fixVerified: boolean;
                reason?: string | undefined;
                expect?: string | undefined;
                fix?: {
                    file: string;
                    line: number;
                    before: string;
                    after: string;
                }[] | undefined;
                passesOn?: "base" | "fix" | undefined;
                existingTests?: string[] | undefined;
            } | undefined;
            preExisting?: boolean | undefined;
            anchor?: {
                line: number;
                endLine: number;
            } | undefined;
            declaration?: string | undefined;
            snippet?: {
                line: number;
                text: string;
            } | undefined;
            ruleId?: string | undefined;
            stateReason?: string | undefined;
            dismissedBy?: string | undefined;
            withdrawnAfter?: string | undefined;
            setAsideBy?: {
                id: string;
                author: string;
                url: string;
            } | undefined;
            notedAs?: {
                id: string;
                url?: string | undefined;
            } | undefined;
            raisedBy?: {
                author: string;
                url: string;
            } | undefined;
            carried?: boolean | undefined;
            reportedSeverity?: "blocker" | "major" | "minor" | undefined;
            foundBy?: {
                model: string;
                stage: string;
                round: number;
            } | undefined;
            rank?: number | undefined;
            sameCause?: {
                file: string;
                line: number;
                evidence: string;
                title: string;
            }[] | undefined;
            replacement?: string | undefined;
        })[] | undefined;
        override?: {
            reason: string;
            headSha: string;
            by: string;
            baseSha?: string | undefined;
        } | undefined;
        guidelines?: string[] | undefined;
        designDocuments?: string[] | undefined;
    };
    abridged: boolean;
    posted: string[];
    reviewed?: {
        parts: string[];
        groups: {
            reviewed: string;
            start: string;
            digest: string;
        }[];
    } | undefined;
    charges?: {
        taskId: string;
        usd: number;
    }[] | undefined;
}>;
type State = z.infer<typeof stateSchema>;

declare const rulingSchema: z.ZodObject<{
    withdrawn: z.ZodBoolean;
    by: z.ZodString;
    reason: z.ZodString;
}, "strip", z.ZodTypeAny, {
    reason: string;
    by: string;
    withdrawn: boolean;
}, {
    reason: string;
    by: string;
    withdrawn: boolean;
}>;
/** How an objection by `by` ended, as our reply to it records. */
type RecordedRuling = z.infer<typeof rulingSchema>;
/** What one review already has on a pull request. */
interface Existing {
    conversation: Conversation;
    summary?: Comment;
    /** Absent when there is no summary, or its marker cannot be trusted or read. */
    state?: State;
    /** What two runs that published at once both posted, beyond the summary and the threads that are kept. */
    doubles: {
        summaries: Comment[];
        threads: Thread[];
    };
    /** The findings in summaries other than the one that gave `state`. */
    otherFindings: Finding[];
    /** What the runs that published nothing cost, and the comment that says so. */
    unpublished: Spending & {
        commentId?: number;
    };
    /** By finding id. */
    threads: ReadonlyMap<string, FindingThread>;
    /** The ids of the comments that we have answered. */
    answered: ReadonlySet<number>;
    /** The ids of those that we have told of a failure. */
    failed: ReadonlySet<number>;
    /** What the answers cost, in dollars. */
    answersUsd: number;
    /** Those that our replies record, oldest first. */
    overrides: Override[];
    /** Our comment that the trusted configuration is broken. */
    configComment?: Comment;
    /** Those given outside threads, newest first. */
    commands: GivenCommand[];
}
interface FindingThread extends Thread {
    /** As it was posted. Absent when its marker cannot be trusted or read. */
    finding?: Finding;
    /** The state that we last reported in the thread. */
    announced: Finding["state"];
    /** The person who dismissed the finding by resolving it. Resolving a thread that we called fixed only tidies up. */
    closer?: string;
    ruling?: RecordedRuling;
}
declare function findExisting(conversation: Conversation, reviewId: string): Existing;

/** `index` counts from 1. An unsharded review is shard 1 of 1. */
interface Shard {
    index: number;
    count: number;
}

declare const originSchema: z.ZodObject<{
    repository: z.ZodString;
    pullNumber: z.ZodNumber;
    reviewId: z.ZodString;
    runId: z.ZodString;
    runAttempt: z.ZodString;
    actor: z.ZodString;
}, "strip", z.ZodTypeAny, {
    repository: string;
    pullNumber: number;
    reviewId: string;
    runId: string;
    runAttempt: string;
    actor: string;
}, {
    repository: string;
    pullNumber: number;
    reviewId: string;
    runId: string;
    runAttempt: string;
    actor: string;
}>;
declare const resultFileSchema: z.ZodObject<{
    resultVersion: z.ZodLiteral<1>;
    run: z.ZodObject<{
        repository: z.ZodString;
        pullNumber: z.ZodNumber;
        reviewId: z.ZodString;
        runId: z.ZodString;
        runAttempt: z.ZodString;
        actor: z.ZodString;
    }, "strip", z.ZodTypeAny, {
        repository: string;
        pullNumber: number;
        reviewId: string;
        runId: string;
        runAttempt: string;
        actor: string;
    }, {
        repository: string;
        pullNumber: number;
        reviewId: string;
        runId: string;
        runAttempt: string;
        actor: string;
    }>;
    headSha: z.ZodString;
    baseRef: z.ZodString;
    work: z.ZodDiscriminatedUnion<"kind", [z.ZodObject<{
        kind: z.ZodLiteral<"review">;
        analysis: z.ZodObject<{
            schemaVersion: z.ZodLiteral<1>;
            taskId: z.ZodString;
            startedAt: z.ZodString;
            durationMs: z.ZodNumber;
            subject: z.ZodObject<{
                source: z.ZodEnum<["pull_request", "range", "staged", "work_tree", "diff", "files", "full", "fixture"]>;
                repository: z.ZodString;
                repositoryUrl: z.ZodOptional<z.ZodString>;
                links: z.ZodOptional<z.ZodObject<{
                    pull: z.ZodString;
                    file: z.ZodString;
                    source: z.ZodString;
                    range: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    source: string;
                    pull: string;
                    range: string;
                }, {
                    file: string;
                    source: string;
                    pull: string;
                    range: string;
                }>>;
                pullNumber: z.ZodOptional<z.ZodNumber>;
                title: z.ZodString;
                baseSha: z.ZodOptional<z.ZodString>;
                headSha: z.ZodOptional<z.ZodString>;
            }, "strip", z.ZodTypeAny, {
                title: string;
                source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
                repository: string;
                repositoryUrl?: string | undefined;
                links?: {
                    file: string;
                    source: string;
                    pull: string;
                    range: string;
                } | undefined;
                pullNumber?: number | undefined;
                baseSha?: string | undefined;
                headSha?: string | undefined;
            }, {
                title: string;
                source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
                repository: string;
                repositoryUrl?: string | undefined;
                links?: {
                    file: string;
                    source: string;
                    pull: string;
                    range: string;
                } | undefined;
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
                pathGates: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    match: z.ZodArray<z.ZodString, "many">;
                    failOn: z.ZodEnum<["none", "blocker", "major", "minor"]>;
                }, "strip", z.ZodTypeAny, {
                    failOn: "blocker" | "major" | "minor" | "none";
                    match: string[];
                }, {
                    failOn: "blocker" | "major" | "minor" | "none";
                    match: string[];
                }>, "many">>;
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
                pathGates?: {
                    failOn: "blocker" | "major" | "minor" | "none";
                    match: string[];
                }[] | undefined;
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
                pathGates?: {
                    failOn: "blocker" | "major" | "minor" | "none";
                    match: string[];
                }[] | undefined;
            }>;
            shard: z.ZodObject<{
                index: z.ZodNumber;
                count: z.ZodNumber;
            }, "strip", z.ZodTypeAny, {
                index: number;
                count: number;
            }, {
                index: number;
                count: number;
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
                reviewedParts: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
            }, "strip", z.ZodTypeAny, {
                path: string;
                status: "added" | "modified" | "deleted" | "renamed" | "copied";
                reason: string | null;
                outcome: "reviewed" | "excluded" | "unreviewed";
                additions: number;
                deletions: number;
                patchDigest: string;
                previousPath?: string | undefined;
                reviewedParts?: string[] | undefined;
            }, {
                path: string;
                status: "added" | "modified" | "deleted" | "renamed" | "copied";
                reason: string | null;
                outcome: "reviewed" | "excluded" | "unreviewed";
                additions: number;
                deletions: number;
                patchDigest: string;
                previousPath?: string | undefined;
                reviewedParts?: string[] | undefined;
            }>, "many">;
            plan: z.ZodArray<z.ZodObject<{
                id: z.ZodNumber;
                shard: z.ZodNumber;
                paths: z.ZodArray<z.ZodString, "many">;
                parts: z.ZodOptional<z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    range: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    path: string;
                    range: string;
                }, {
                    path: string;
                    range: string;
                }>, "many">>;
            }, "strip", z.ZodTypeAny, {
                id: number;
                paths: string[];
                shard: number;
                parts?: {
                    path: string;
                    range: string;
                }[] | undefined;
            }, {
                id: number;
                paths: string[];
                shard: number;
                parts?: {
                    path: string;
                    range: string;
                }[] | undefined;
            }>, "many">;
            results: z.ZodArray<z.ZodObject<{
                dropped: z.ZodArray<z.ZodObject<{
                    cause: z.ZodEnum<["malformed", "ungrounded", "duplicate", "refuted", "suppressed", "pre_existing"]>;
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
                            line: number;
                            text: string;
                        }, {
                            line: number;
                            text: string;
                        }>>;
                        severity: z.ZodEnum<["blocker", "major", "minor"]>;
                        title: z.ZodString;
                        confidence: z.ZodNumber;
                        source: z.ZodEnum<["model", "rule", "check", "linter"]>;
                        ruleId: z.ZodOptional<z.ZodString>;
                        state: z.ZodEnum<["open", "fixed", "dismissed"]>;
                        stateReason: z.ZodOptional<z.ZodString>;
                        dismissedBy: z.ZodOptional<z.ZodString>;
                        withdrawnAfter: z.ZodOptional<z.ZodString>;
                        setAsideBy: z.ZodOptional<z.ZodObject<{
                            id: z.ZodString;
                            author: z.ZodString;
                            url: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            id: string;
                            author: string;
                            url: string;
                        }, {
                            id: string;
                            author: string;
                            url: string;
                        }>>;
                        notedAs: z.ZodOptional<z.ZodObject<{
                            id: z.ZodString;
                            url: z.ZodOptional<z.ZodString>;
                        }, "strip", z.ZodTypeAny, {
                            id: string;
                            url?: string | undefined;
                        }, {
                            id: string;
                            url?: string | undefined;
                        }>>;
                        raisedBy: z.ZodOptional<z.ZodObject<{
                            author: z.ZodString;
                            url: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            author: string;
                            url: string;
                        }, {
                            author: string;
                            url: string;
                        }>>;
                        carried: z.ZodOptional<z.ZodBoolean>;
                        votes: z.ZodArray<z.ZodObject<{
                            lens: z.ZodString;
                            outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                            reason: z.ZodString;
                            file: z.ZodOptional<z.ZodString>;
                            line: z.ZodOptional<z.ZodNumber>;
                            evidence: z.ZodOptional<z.ZodString>;
                            confirmed: z.ZodOptional<z.ZodBoolean>;
                            severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                            preExisting: z.ZodOptional<z.ZodBoolean>;
                        }, "strip", z.ZodTypeAny, {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }, {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }>, "many">;
                        preExisting: z.ZodOptional<z.ZodBoolean>;
                        reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                        foundBy: z.ZodOptional<z.ZodObject<{
                            stage: z.ZodString;
                            round: z.ZodNumber;
                            model: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            model: string;
                            stage: string;
                            round: number;
                        }, {
                            model: string;
                            stage: string;
                            round: number;
                        }>>;
                        rank: z.ZodOptional<z.ZodNumber>;
                        sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                            file: z.ZodString;
                            line: z.ZodNumber;
                            title: z.ZodString;
                            evidence: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }, {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }>, "many">>;
                        proof: z.ZodOptional<z.ZodObject<{
                            status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                            reason: z.ZodOptional<z.ZodString>;
                            files: z.ZodArray<z.ZodObject<{
                                path: z.ZodString;
                                content: z.ZodString;
                            }, "strip", z.ZodTypeAny, {
                                path: string;
                                content: string;
                            }, {
                                path: string;
                                content: string;
                            }>, "many">;
                            command: z.ZodString;
                            expect: z.ZodDefault<z.ZodString>;
                            output: z.ZodString;
                            passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                            fixVerified: z.ZodBoolean;
                            fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                                file: z.ZodString;
                                line: z.ZodNumber;
                                before: z.ZodString;
                                after: z.ZodString;
                            }, "strip", z.ZodTypeAny, {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }, {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }>, "many">>;
                            existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
                        }, "strip", z.ZodTypeAny, {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        }, {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        }>>;
                        kind: z.ZodLiteral<"architectural">;
                    }, "strip", z.ZodTypeAny, {
                        file: string;
                        line: number;
                        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "architectural";
                        rootCause: string;
                        whyLowEffortInsufficient: string;
                        architecturalSolution: string;
                        tradeoffs: string;
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                    }, {
                        file: string;
                        line: number;
                        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "architectural";
                        rootCause: string;
                        whyLowEffortInsufficient: string;
                        architecturalSolution: string;
                        tradeoffs: string;
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                    }>, z.ZodObject<{
                        category: z.ZodEnum<["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests", "convention"]>;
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
                            line: number;
                            text: string;
                        }, {
                            line: number;
                            text: string;
                        }>>;
                        severity: z.ZodEnum<["blocker", "major", "minor"]>;
                        title: z.ZodString;
                        confidence: z.ZodNumber;
                        source: z.ZodEnum<["model", "rule", "check", "linter"]>;
                        ruleId: z.ZodOptional<z.ZodString>;
                        state: z.ZodEnum<["open", "fixed", "dismissed"]>;
                        stateReason: z.ZodOptional<z.ZodString>;
                        dismissedBy: z.ZodOptional<z.ZodString>;
                        withdrawnAfter: z.ZodOptional<z.ZodString>;
                        setAsideBy: z.ZodOptional<z.ZodObject<{
                            id: z.ZodString;
                            author: z.ZodString;
                            url: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            id: string;
                            author: string;
                            url: string;
                        }, {
                            id: string;
                            author: string;
                            url: string;
                        }>>;
                        notedAs: z.ZodOptional<z.ZodObject<{
                            id: z.ZodString;
                            url: z.ZodOptional<z.ZodString>;
                        }, "strip", z.ZodTypeAny, {
                            id: string;
                            url?: string | undefined;
                        }, {
                            id: string;
                            url?: string | undefined;
                        }>>;
                        raisedBy: z.ZodOptional<z.ZodObject<{
                            author: z.ZodString;
                            url: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            author: string;
                            url: string;
                        }, {
                            author: string;
                            url: string;
                        }>>;
                        carried: z.ZodOptional<z.ZodBoolean>;
                        votes: z.ZodArray<z.ZodObject<{
                            lens: z.ZodString;
                            outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                            reason: z.ZodString;
                            file: z.ZodOptional<z.ZodString>;
                            line: z.ZodOptional<z.ZodNumber>;
                            evidence: z.ZodOptional<z.ZodString>;
                            confirmed: z.ZodOptional<z.ZodBoolean>;
                            severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                            preExisting: z.ZodOptional<z.ZodBoolean>;
                        }, "strip", z.ZodTypeAny, {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }, {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }>, "many">;
                        preExisting: z.ZodOptional<z.ZodBoolean>;
                        reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                        foundBy: z.ZodOptional<z.ZodObject<{
                            stage: z.ZodString;
                            round: z.ZodNumber;
                            model: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            model: string;
                            stage: string;
                            round: number;
                        }, {
                            model: string;
                            stage: string;
                            round: number;
                        }>>;
                        rank: z.ZodOptional<z.ZodNumber>;
                        sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                            file: z.ZodString;
                            line: z.ZodNumber;
                            title: z.ZodString;
                            evidence: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }, {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }>, "many">>;
                        proof: z.ZodOptional<z.ZodObject<{
                            status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                            reason: z.ZodOptional<z.ZodString>;
                            files: z.ZodArray<z.ZodObject<{
                                path: z.ZodString;
                                content: z.ZodString;
                            }, "strip", z.ZodTypeAny, {
                                path: string;
                                content: string;
                            }, {
                                path: string;
                                content: string;
                            }>, "many">;
                            command: z.ZodString;
                            expect: z.ZodDefault<z.ZodString>;
                            output: z.ZodString;
                            passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                            fixVerified: z.ZodBoolean;
                            fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                                file: z.ZodString;
                                line: z.ZodNumber;
                                before: z.ZodString;
                                after: z.ZodString;
                            }, "strip", z.ZodTypeAny, {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }, {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }>, "many">>;
                            existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
                        }, "strip", z.ZodTypeAny, {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        }, {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        }>>;
                        kind: z.ZodLiteral<"general">;
                    }, "strip", z.ZodTypeAny, {
                        file: string;
                        line: number;
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "general";
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                        description: string;
                        suggestion: string;
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                        replacement?: string | undefined;
                    }, {
                        file: string;
                        line: number;
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "general";
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                        description: string;
                        suggestion: string;
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                        replacement?: string | undefined;
                    }>]>>;
                }, "strip", z.ZodTypeAny, {
                    reason: string;
                    title: string;
                    cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    finding?: {
                        file: string;
                        line: number;
                        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "architectural";
                        rootCause: string;
                        whyLowEffortInsufficient: string;
                        architecturalSolution: string;
                        tradeoffs: string;
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                    } | {
                        file: string;
                        line: number;
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "general";
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                        description: string;
                        suggestion: string;
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                        replacement?: string | undefined;
                    } | undefined;
                }, {
                    reason: string;
                    title: string;
                    cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    finding?: {
                        file: string;
                        line: number;
                        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "architectural";
                        rootCause: string;
                        whyLowEffortInsufficient: string;
                        architecturalSolution: string;
                        tradeoffs: string;
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                    } | {
                        file: string;
                        line: number;
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "general";
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                        description: string;
                        suggestion: string;
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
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
                    output: string;
                    outcome: "failed" | "passed" | "timed_out" | "unavailable";
                    durationMs: number;
                    skill: string;
                    script: string;
                    args: string[];
                    exitCode: number | null;
                    truncated: boolean;
                    simulated: boolean;
                }, {
                    output: string;
                    outcome: "failed" | "passed" | "timed_out" | "unavailable";
                    durationMs: number;
                    skill: string;
                    script: string;
                    args: string[];
                    exitCode: number | null;
                    truncated: boolean;
                    simulated: boolean;
                }>, "many">;
                relatedFiles: z.ZodArray<z.ZodString, "many">;
                skills: z.ZodArray<z.ZodString, "many">;
                guidelines: z.ZodDefault<z.ZodArray<z.ZodString, "many">>;
                designDocuments: z.ZodDefault<z.ZodArray<z.ZodString, "many">>;
                id: z.ZodNumber;
                summaries: z.ZodArray<z.ZodObject<{
                    text: z.ZodString;
                    risk: z.ZodEnum<["high", "medium", "low"]>;
                }, "strip", z.ZodTypeAny, {
                    text: string;
                    risk: "high" | "medium" | "low";
                }, {
                    text: string;
                    risk: "high" | "medium" | "low";
                }>, "many">;
                unreviewed: z.ZodArray<z.ZodObject<{
                    path: z.ZodString;
                    reason: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    path: string;
                    reason: string;
                }, {
                    path: string;
                    reason: string;
                }>, "many">;
                findings: z.ZodArray<z.ZodDiscriminatedUnion<"kind", [z.ZodObject<{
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
                        line: number;
                        text: string;
                    }, {
                        line: number;
                        text: string;
                    }>>;
                    severity: z.ZodEnum<["blocker", "major", "minor"]>;
                    title: z.ZodString;
                    confidence: z.ZodNumber;
                    source: z.ZodEnum<["model", "rule", "check", "linter"]>;
                    ruleId: z.ZodOptional<z.ZodString>;
                    state: z.ZodEnum<["open", "fixed", "dismissed"]>;
                    stateReason: z.ZodOptional<z.ZodString>;
                    dismissedBy: z.ZodOptional<z.ZodString>;
                    withdrawnAfter: z.ZodOptional<z.ZodString>;
                    setAsideBy: z.ZodOptional<z.ZodObject<{
                        id: z.ZodString;
                        author: z.ZodString;
                        url: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        id: string;
                        author: string;
                        url: string;
                    }, {
                        id: string;
                        author: string;
                        url: string;
                    }>>;
                    notedAs: z.ZodOptional<z.ZodObject<{
                        id: z.ZodString;
                        url: z.ZodOptional<z.ZodString>;
                    }, "strip", z.ZodTypeAny, {
                        id: string;
                        url?: string | undefined;
                    }, {
                        id: string;
                        url?: string | undefined;
                    }>>;
                    raisedBy: z.ZodOptional<z.ZodObject<{
                        author: z.ZodString;
                        url: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        author: string;
                        url: string;
                    }, {
                        author: string;
                        url: string;
                    }>>;
                    carried: z.ZodOptional<z.ZodBoolean>;
                    votes: z.ZodArray<z.ZodObject<{
                        lens: z.ZodString;
                        outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                        reason: z.ZodString;
                        file: z.ZodOptional<z.ZodString>;
                        line: z.ZodOptional<z.ZodNumber>;
                        evidence: z.ZodOptional<z.ZodString>;
                        confirmed: z.ZodOptional<z.ZodBoolean>;
                        severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                        preExisting: z.ZodOptional<z.ZodBoolean>;
                    }, "strip", z.ZodTypeAny, {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }, {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }>, "many">;
                    preExisting: z.ZodOptional<z.ZodBoolean>;
                    reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                    foundBy: z.ZodOptional<z.ZodObject<{
                        stage: z.ZodString;
                        round: z.ZodNumber;
                        model: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        model: string;
                        stage: string;
                        round: number;
                    }, {
                        model: string;
                        stage: string;
                        round: number;
                    }>>;
                    rank: z.ZodOptional<z.ZodNumber>;
                    sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                        file: z.ZodString;
                        line: z.ZodNumber;
                        title: z.ZodString;
                        evidence: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }, {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }>, "many">>;
                    proof: z.ZodOptional<z.ZodObject<{
                        status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                        reason: z.ZodOptional<z.ZodString>;
                        files: z.ZodArray<z.ZodObject<{
                            path: z.ZodString;
                            content: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            path: string;
                            content: string;
                        }, {
                            path: string;
                            content: string;
                        }>, "many">;
                        command: z.ZodString;
                        expect: z.ZodDefault<z.ZodString>;
                        output: z.ZodString;
                        passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                        fixVerified: z.ZodBoolean;
                        fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                            file: z.ZodString;
                            line: z.ZodNumber;
                            before: z.ZodString;
                            after: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }, {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }>, "many">>;
                        existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
                    }, "strip", z.ZodTypeAny, {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    }, {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    }>>;
                    kind: z.ZodLiteral<"architectural">;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                }, {
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                }>, z.ZodObject<{
                    category: z.ZodEnum<["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests", "convention"]>;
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
                        line: number;
                        text: string;
                    }, {
                        line: number;
                        text: string;
                    }>>;
                    severity: z.ZodEnum<["blocker", "major", "minor"]>;
                    title: z.ZodString;
                    confidence: z.ZodNumber;
                    source: z.ZodEnum<["model", "rule", "check", "linter"]>;
                    ruleId: z.ZodOptional<z.ZodString>;
                    state: z.ZodEnum<["open", "fixed", "dismissed"]>;
                    stateReason: z.ZodOptional<z.ZodString>;
                    dismissedBy: z.ZodOptional<z.ZodString>;
                    withdrawnAfter: z.ZodOptional<z.ZodString>;
                    setAsideBy: z.ZodOptional<z.ZodObject<{
                        id: z.ZodString;
                        author: z.ZodString;
                        url: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        id: string;
                        author: string;
                        url: string;
                    }, {
                        id: string;
                        author: string;
                        url: string;
                    }>>;
                    notedAs: z.ZodOptional<z.ZodObject<{
                        id: z.ZodString;
                        url: z.ZodOptional<z.ZodString>;
                    }, "strip", z.ZodTypeAny, {
                        id: string;
                        url?: string | undefined;
                    }, {
                        id: string;
                        url?: string | undefined;
                    }>>;
                    raisedBy: z.ZodOptional<z.ZodObject<{
                        author: z.ZodString;
                        url: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        author: string;
                        url: string;
                    }, {
                        author: string;
                        url: string;
                    }>>;
                    carried: z.ZodOptional<z.ZodBoolean>;
                    votes: z.ZodArray<z.ZodObject<{
                        lens: z.ZodString;
                        outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                        reason: z.ZodString;
                        file: z.ZodOptional<z.ZodString>;
                        line: z.ZodOptional<z.ZodNumber>;
                        evidence: z.ZodOptional<z.ZodString>;
                        confirmed: z.ZodOptional<z.ZodBoolean>;
                        severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                        preExisting: z.ZodOptional<z.ZodBoolean>;
                    }, "strip", z.ZodTypeAny, {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }, {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }>, "many">;
                    preExisting: z.ZodOptional<z.ZodBoolean>;
                    reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                    foundBy: z.ZodOptional<z.ZodObject<{
                        stage: z.ZodString;
                        round: z.ZodNumber;
                        model: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        model: string;
                        stage: string;
                        round: number;
                    }, {
                        model: string;
                        stage: string;
                        round: number;
                    }>>;
                    rank: z.ZodOptional<z.ZodNumber>;
                    sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                        file: z.ZodString;
                        line: z.ZodNumber;
                        title: z.ZodString;
                        evidence: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }, {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }>, "many">>;
                    proof: z.ZodOptional<z.ZodObject<{
                        status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                        reason: z.ZodOptional<z.ZodString>;
                        files: z.ZodArray<z.ZodObject<{
                            path: z.ZodString;
                            content: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            path: string;
                            content: string;
                        }, {
                            path: string;
                            content: string;
                        }>, "many">;
                        command: z.ZodString;
                        expect: z.ZodDefault<z.ZodString>;
                        output: z.ZodString;
                        passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                        fixVerified: z.ZodBoolean;
                        fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                            file: z.ZodString;
                            line: z.ZodNumber;
                            before: z.ZodString;
                            after: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }, {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }>, "many">>;
                        existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
                    }, "strip", z.ZodTypeAny, {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    }, {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    }>>;
                    kind: z.ZodLiteral<"general">;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                }, {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                }>]>, "many">;
            }, "strip", z.ZodTypeAny, {
                id: number;
                unreviewed: {
                    path: string;
                    reason: string;
                }[];
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                dropped: {
                    reason: string;
                    title: string;
                    cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    finding?: {
                        file: string;
                        line: number;
                        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "architectural";
                        rootCause: string;
                        whyLowEffortInsufficient: string;
                        architecturalSolution: string;
                        tradeoffs: string;
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                    } | {
                        file: string;
                        line: number;
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "general";
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                        description: string;
                        suggestion: string;
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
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
                    output: string;
                    outcome: "failed" | "passed" | "timed_out" | "unavailable";
                    durationMs: number;
                    skill: string;
                    script: string;
                    args: string[];
                    exitCode: number | null;
                    truncated: boolean;
                    simulated: boolean;
                }[];
                relatedFiles: string[];
                skills: string[];
                guidelines: string[];
                designDocuments: string[];
                summaries: {
                    text: string;
                    risk: "high" | "medium" | "low";
                }[];
            }, {
                id: number;
                unreviewed: {
                    path: string;
                    reason: string;
                }[];
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                dropped: {
                    reason: string;
                    title: string;
                    cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    finding?: {
                        file: string;
                        line: number;
                        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "architectural";
                        rootCause: string;
                        whyLowEffortInsufficient: string;
                        architecturalSolution: string;
                        tradeoffs: string;
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                    } | {
                        file: string;
                        line: number;
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "general";
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                        description: string;
                        suggestion: string;
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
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
                    output: string;
                    outcome: "failed" | "passed" | "timed_out" | "unavailable";
                    durationMs: number;
                    skill: string;
                    script: string;
                    args: string[];
                    exitCode: number | null;
                    truncated: boolean;
                    simulated: boolean;
                }[];
                relatedFiles: string[];
                skills: string[];
                summaries: {
                    text: string;
                    risk: "high" | "medium" | "low";
                }[];
                guidelines?: string[] | undefined;
                designDocuments?: string[] | undefined;
            }>, "many">;
            earlier: z.ZodObject<{
                findings: z.ZodArray<z.ZodDiscriminatedUnion<"kind", [z.ZodObject<{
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
                        line: number;
                        text: string;
                    }, {
                        line: number;
                        text: string;
                    }>>;
                    severity: z.ZodEnum<["blocker", "major", "minor"]>;
                    title: z.ZodString;
                    confidence: z.ZodNumber;
                    source: z.ZodEnum<["model", "rule", "check", "linter"]>;
                    ruleId: z.ZodOptional<z.ZodString>;
                    state: z.ZodEnum<["open", "fixed", "dismissed"]>;
                    stateReason: z.ZodOptional<z.ZodString>;
                    dismissedBy: z.ZodOptional<z.ZodString>;
                    withdrawnAfter: z.ZodOptional<z.ZodString>;
                    setAsideBy: z.ZodOptional<z.ZodObject<{
                        id: z.ZodString;
                        author: z.ZodString;
                        url: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        id: string;
                        author: string;
                        url: string;
                    }, {
                        id: string;
                        author: string;
                        url: string;
                    }>>;
                    notedAs: z.ZodOptional<z.ZodObject<{
                        id: z.ZodString;
                        url: z.ZodOptional<z.ZodString>;
                    }, "strip", z.ZodTypeAny, {
                        id: string;
                        url?: string | undefined;
                    }, {
                        id: string;
                        url?: string | undefined;
                    }>>;
                    raisedBy: z.ZodOptional<z.ZodObject<{
                        author: z.ZodString;
                        url: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        author: string;
                        url: string;
                    }, {
                        author: string;
                        url: string;
                    }>>;
                    carried: z.ZodOptional<z.ZodBoolean>;
                    votes: z.ZodArray<z.ZodObject<{
                        lens: z.ZodString;
                        outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                        reason: z.ZodString;
                        file: z.ZodOptional<z.ZodString>;
                        line: z.ZodOptional<z.ZodNumber>;
                        evidence: z.ZodOptional<z.ZodString>;
                        confirmed: z.ZodOptional<z.ZodBoolean>;
                        severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                        preExisting: z.ZodOptional<z.ZodBoolean>;
                    }, "strip", z.ZodTypeAny, {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }, {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }>, "many">;
                    preExisting: z.ZodOptional<z.ZodBoolean>;
                    reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                    foundBy: z.ZodOptional<z.ZodObject<{
                        stage: z.ZodString;
                        round: z.ZodNumber;
                        model: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        model: string;
                        stage: string;
                        round: number;
                    }, {
                        model: string;
                        stage: string;
                        round: number;
                    }>>;
                    rank: z.ZodOptional<z.ZodNumber>;
                    sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                        file: z.ZodString;
                        line: z.ZodNumber;
                        title: z.ZodString;
                        evidence: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }, {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }>, "many">>;
                    proof: z.ZodOptional<z.ZodObject<{
                        status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                        reason: z.ZodOptional<z.ZodString>;
                        files: z.ZodArray<z.ZodObject<{
                            path: z.ZodString;
                            content: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            path: string;
                            content: string;
                        }, {
                            path: string;
                            content: string;
                        }>, "many">;
                        command: z.ZodString;
                        expect: z.ZodDefault<z.ZodString>;
                        output: z.ZodString;
                        passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                        fixVerified: z.ZodBoolean;
                        fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                            file: z.ZodString;
                            line: z.ZodNumber;
                            before: z.ZodString;
                            after: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }, {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }>, "many">>;
                        existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
                    }, "strip", z.ZodTypeAny, {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    }, {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    }>>;
                    kind: z.ZodLiteral<"architectural">;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                }, {
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                }>, z.ZodObject<{
                    category: z.ZodEnum<["logic", "bounds", "nil", "concurrency", "memory", "lock", "storage", "schema", "performance", "resource", "error", "compatibility", "security", "tests", "convention"]>;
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
                        line: number;
                        text: string;
                    }, {
                        line: number;
                        text: string;
                    }>>;
                    severity: z.ZodEnum<["blocker", "major", "minor"]>;
                    title: z.ZodString;
                    confidence: z.ZodNumber;
                    source: z.ZodEnum<["model", "rule", "check", "linter"]>;
                    ruleId: z.ZodOptional<z.ZodString>;
                    state: z.ZodEnum<["open", "fixed", "dismissed"]>;
                    stateReason: z.ZodOptional<z.ZodString>;
                    dismissedBy: z.ZodOptional<z.ZodString>;
                    withdrawnAfter: z.ZodOptional<z.ZodString>;
                    setAsideBy: z.ZodOptional<z.ZodObject<{
                        id: z.ZodString;
                        author: z.ZodString;
                        url: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        id: string;
                        author: string;
                        url: string;
                    }, {
                        id: string;
                        author: string;
                        url: string;
                    }>>;
                    notedAs: z.ZodOptional<z.ZodObject<{
                        id: z.ZodString;
                        url: z.ZodOptional<z.ZodString>;
                    }, "strip", z.ZodTypeAny, {
                        id: string;
                        url?: string | undefined;
                    }, {
                        id: string;
                        url?: string | undefined;
                    }>>;
                    raisedBy: z.ZodOptional<z.ZodObject<{
                        author: z.ZodString;
                        url: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        author: string;
                        url: string;
                    }, {
                        author: string;
                        url: string;
                    }>>;
                    carried: z.ZodOptional<z.ZodBoolean>;
                    votes: z.ZodArray<z.ZodObject<{
                        lens: z.ZodString;
                        outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
                        reason: z.ZodString;
                        file: z.ZodOptional<z.ZodString>;
                        line: z.ZodOptional<z.ZodNumber>;
                        evidence: z.ZodOptional<z.ZodString>;
                        confirmed: z.ZodOptional<z.ZodBoolean>;
                        severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                        preExisting: z.ZodOptional<z.ZodBoolean>;
                    }, "strip", z.ZodTypeAny, {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }, {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }>, "many">;
                    preExisting: z.ZodOptional<z.ZodBoolean>;
                    reportedSeverity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
                    foundBy: z.ZodOptional<z.ZodObject<{
                        stage: z.ZodString;
                        round: z.ZodNumber;
                        model: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        model: string;
                        stage: string;
                        round: number;
                    }, {
                        model: string;
                        stage: string;
                        round: number;
                    }>>;
                    rank: z.ZodOptional<z.ZodNumber>;
                    sameCause: z.ZodOptional<z.ZodArray<z.ZodObject<{
                        file: z.ZodString;
                        line: z.ZodNumber;
                        title: z.ZodString;
                        evidence: z.ZodString;
                    }, "strip", z.ZodTypeAny, {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }, {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }>, "many">>;
                    proof: z.ZodOptional<z.ZodObject<{
                        status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
                        reason: z.ZodOptional<z.ZodString>;
                        files: z.ZodArray<z.ZodObject<{
                            path: z.ZodString;
                            content: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            path: string;
                            content: string;
                        }, {
                            path: string;
                            content: string;
                        }>, "many">;
                        command: z.ZodString;
                        expect: z.ZodDefault<z.ZodString>;
                        output: z.ZodString;
                        passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
                        fixVerified: z.ZodBoolean;
                        fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                            file: z.ZodString;
                            line: z.ZodNumber;
                            before: z.ZodString;
                            after: z.ZodString;
                        }, "strip", z.ZodTypeAny, {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }, {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }>, "many">>;
                        existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
                    }, "strip", z.ZodTypeAny, {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    }, {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    }>>;
                    kind: z.ZodLiteral<"general">;
                }, "strip", z.ZodTypeAny, {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                }, {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                }>]>, "many">;
                summary: z.ZodString;
                risk: z.ZodNullable<z.ZodEnum<["high", "medium", "low"]>>;
            }, "strip", z.ZodTypeAny, {
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                risk: "high" | "medium" | "low" | null;
                summary: string;
            }, {
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                risk: "high" | "medium" | "low" | null;
                summary: string;
            }>;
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
                    maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
                    stage: z.ZodString;
                }, "strip", z.ZodTypeAny, {
                    stage: string;
                    durationMs: number;
                    calls: number;
                    inputTokens: number;
                    cacheReadTokens: number;
                    cacheWriteTokens: number;
                    outputTokens: number;
                    totalTokens: number;
                    costUsd: number | null;
                    maybeBilledUsd?: number | undefined;
                }, {
                    stage: string;
                    durationMs: number;
                    calls: number;
                    inputTokens: number;
                    cacheReadTokens: number;
                    cacheWriteTokens: number;
                    outputTokens: number;
                    totalTokens: number;
                    costUsd: number | null;
                    maybeBilledUsd?: number | undefined;
                }>, "many">;
                calls: z.ZodNumber;
                inputTokens: z.ZodNumber;
                cacheReadTokens: z.ZodNumber;
                cacheWriteTokens: z.ZodNumber;
                outputTokens: z.ZodNumber;
                totalTokens: z.ZodNumber;
                costUsd: z.ZodNullable<z.ZodNumber>;
                maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
            }, "strip", z.ZodTypeAny, {
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                stages: {
                    stage: string;
                    durationMs: number;
                    calls: number;
                    inputTokens: number;
                    cacheReadTokens: number;
                    cacheWriteTokens: number;
                    outputTokens: number;
                    totalTokens: number;
                    costUsd: number | null;
                    maybeBilledUsd?: number | undefined;
                }[];
                maybeBilledUsd?: number | undefined;
            }, {
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                stages: {
                    stage: string;
                    durationMs: number;
                    calls: number;
                    inputTokens: number;
                    cacheReadTokens: number;
                    cacheWriteTokens: number;
                    outputTokens: number;
                    totalTokens: number;
                    costUsd: number | null;
                    maybeBilledUsd?: number | undefined;
                }[];
                maybeBilledUsd?: number | undefined;
            }>;
        }, "strip", z.ZodTypeAny, {
            files: {
                path: string;
                status: "added" | "modified" | "deleted" | "renamed" | "copied";
                reason: string | null;
                outcome: "reviewed" | "excluded" | "unreviewed";
                additions: number;
                deletions: number;
                patchDigest: string;
                previousPath?: string | undefined;
                reviewedParts?: string[] | undefined;
            }[];
            durationMs: number;
            schemaVersion: 1;
            taskId: string;
            startedAt: string;
            subject: {
                title: string;
                source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
                repository: string;
                repositoryUrl?: string | undefined;
                links?: {
                    file: string;
                    source: string;
                    pull: string;
                    range: string;
                } | undefined;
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
                pathGates?: {
                    failOn: "blocker" | "major" | "minor" | "none";
                    match: string[];
                }[] | undefined;
            };
            usage: {
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                stages: {
                    stage: string;
                    durationMs: number;
                    calls: number;
                    inputTokens: number;
                    cacheReadTokens: number;
                    cacheWriteTokens: number;
                    outputTokens: number;
                    totalTokens: number;
                    costUsd: number | null;
                    maybeBilledUsd?: number | undefined;
                }[];
                maybeBilledUsd?: number | undefined;
            };
            notices: {
                code: string;
                message: string;
                level: "error" | "info" | "warning";
            }[];
            shard: {
                index: number;
                count: number;
            };
            results: {
                id: number;
                unreviewed: {
                    path: string;
                    reason: string;
                }[];
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                dropped: {
                    reason: string;
                    title: string;
                    cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    finding?: {
                        file: string;
                        line: number;
                        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "architectural";
                        rootCause: string;
                        whyLowEffortInsufficient: string;
                        architecturalSolution: string;
                        tradeoffs: string;
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                    } | {
                        file: string;
                        line: number;
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "general";
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                        description: string;
                        suggestion: string;
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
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
                    output: string;
                    outcome: "failed" | "passed" | "timed_out" | "unavailable";
                    durationMs: number;
                    skill: string;
                    script: string;
                    args: string[];
                    exitCode: number | null;
                    truncated: boolean;
                    simulated: boolean;
                }[];
                relatedFiles: string[];
                skills: string[];
                guidelines: string[];
                designDocuments: string[];
                summaries: {
                    text: string;
                    risk: "high" | "medium" | "low";
                }[];
            }[];
            plan: {
                id: number;
                paths: string[];
                shard: number;
                parts?: {
                    path: string;
                    range: string;
                }[] | undefined;
            }[];
            earlier: {
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                risk: "high" | "medium" | "low" | null;
                summary: string;
            };
        }, {
            files: {
                path: string;
                status: "added" | "modified" | "deleted" | "renamed" | "copied";
                reason: string | null;
                outcome: "reviewed" | "excluded" | "unreviewed";
                additions: number;
                deletions: number;
                patchDigest: string;
                previousPath?: string | undefined;
                reviewedParts?: string[] | undefined;
            }[];
            durationMs: number;
            schemaVersion: 1;
            taskId: string;
            startedAt: string;
            subject: {
                title: string;
                source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
                repository: string;
                repositoryUrl?: string | undefined;
                links?: {
                    file: string;
                    source: string;
                    pull: string;
                    range: string;
                } | undefined;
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
                pathGates?: {
                    failOn: "blocker" | "major" | "minor" | "none";
                    match: string[];
                }[] | undefined;
            };
            usage: {
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                stages: {
                    stage: string;
                    durationMs: number;
                    calls: number;
                    inputTokens: number;
                    cacheReadTokens: number;
                    cacheWriteTokens: number;
                    outputTokens: number;
                    totalTokens: number;
                    costUsd: number | null;
                    maybeBilledUsd?: number | undefined;
                }[];
                maybeBilledUsd?: number | undefined;
            };
            notices: {
                code: string;
                message: string;
                level: "error" | "info" | "warning";
            }[];
            shard: {
                index: number;
                count: number;
            };
            results: {
                id: number;
                unreviewed: {
                    path: string;
                    reason: string;
                }[];
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                dropped: {
                    reason: string;
                    title: string;
                    cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    finding?: {
                        file: string;
                        line: number;
                        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "architectural";
                        rootCause: string;
                        whyLowEffortInsufficient: string;
                        architecturalSolution: string;
                        tradeoffs: string;
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                    } | {
                        file: string;
                        line: number;
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "general";
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                        description: string;
                        suggestion: string;
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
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
                    output: string;
                    outcome: "failed" | "passed" | "timed_out" | "unavailable";
                    durationMs: number;
                    skill: string;
                    script: string;
                    args: string[];
                    exitCode: number | null;
                    truncated: boolean;
                    simulated: boolean;
                }[];
                relatedFiles: string[];
                skills: string[];
                summaries: {
                    text: string;
                    risk: "high" | "medium" | "low";
                }[];
                guidelines?: string[] | undefined;
                designDocuments?: string[] | undefined;
            }[];
            plan: {
                id: number;
                paths: string[];
                shard: number;
                parts?: {
                    path: string;
                    range: string;
                }[] | undefined;
            }[];
            earlier: {
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                risk: "high" | "medium" | "low" | null;
                summary: string;
            };
        }>;
    }, "strip", z.ZodTypeAny, {
        kind: "review";
        analysis: {
            files: {
                path: string;
                status: "added" | "modified" | "deleted" | "renamed" | "copied";
                reason: string | null;
                outcome: "reviewed" | "excluded" | "unreviewed";
                additions: number;
                deletions: number;
                patchDigest: string;
                previousPath?: string | undefined;
                reviewedParts?: string[] | undefined;
            }[];
            durationMs: number;
            schemaVersion: 1;
            taskId: string;
            startedAt: string;
            subject: {
                title: string;
                source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
                repository: string;
                repositoryUrl?: string | undefined;
                links?: {
                    file: string;
                    source: string;
                    pull: string;
                    range: string;
                } | undefined;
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
                pathGates?: {
                    failOn: "blocker" | "major" | "minor" | "none";
                    match: string[];
                }[] | undefined;
            };
            usage: {
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                stages: {
                    stage: string;
                    durationMs: number;
                    calls: number;
                    inputTokens: number;
                    cacheReadTokens: number;
                    cacheWriteTokens: number;
                    outputTokens: number;
                    totalTokens: number;
                    costUsd: number | null;
                    maybeBilledUsd?: number | undefined;
                }[];
                maybeBilledUsd?: number | undefined;
            };
            notices: {
                code: string;
                message: string;
                level: "error" | "info" | "warning";
            }[];
            shard: {
                index: number;
                count: number;
            };
            results: {
                id: number;
                unreviewed: {
                    path: string;
                    reason: string;
                }[];
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                dropped: {
                    reason: string;
                    title: string;
                    cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    finding?: {
                        file: string;
                        line: number;
                        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "architectural";
                        rootCause: string;
                        whyLowEffortInsufficient: string;
                        architecturalSolution: string;
                        tradeoffs: string;
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                    } | {
                        file: string;
                        line: number;
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "general";
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                        description: string;
                        suggestion: string;
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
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
                    output: string;
                    outcome: "failed" | "passed" | "timed_out" | "unavailable";
                    durationMs: number;
                    skill: string;
                    script: string;
                    args: string[];
                    exitCode: number | null;
                    truncated: boolean;
                    simulated: boolean;
                }[];
                relatedFiles: string[];
                skills: string[];
                guidelines: string[];
                designDocuments: string[];
                summaries: {
                    text: string;
                    risk: "high" | "medium" | "low";
                }[];
            }[];
            plan: {
                id: number;
                paths: string[];
                shard: number;
                parts?: {
                    path: string;
                    range: string;
                }[] | undefined;
            }[];
            earlier: {
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                risk: "high" | "medium" | "low" | null;
                summary: string;
            };
        };
    }, {
        kind: "review";
        analysis: {
            files: {
                path: string;
                status: "added" | "modified" | "deleted" | "renamed" | "copied";
                reason: string | null;
                outcome: "reviewed" | "excluded" | "unreviewed";
                additions: number;
                deletions: number;
                patchDigest: string;
                previousPath?: string | undefined;
                reviewedParts?: string[] | undefined;
            }[];
            durationMs: number;
            schemaVersion: 1;
            taskId: string;
            startedAt: string;
            subject: {
                title: string;
                source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
                repository: string;
                repositoryUrl?: string | undefined;
                links?: {
                    file: string;
                    source: string;
                    pull: string;
                    range: string;
                } | undefined;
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
                pathGates?: {
                    failOn: "blocker" | "major" | "minor" | "none";
                    match: string[];
                }[] | undefined;
            };
            usage: {
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                stages: {
                    stage: string;
                    durationMs: number;
                    calls: number;
                    inputTokens: number;
                    cacheReadTokens: number;
                    cacheWriteTokens: number;
                    outputTokens: number;
                    totalTokens: number;
                    costUsd: number | null;
                    maybeBilledUsd?: number | undefined;
                }[];
                maybeBilledUsd?: number | undefined;
            };
            notices: {
                code: string;
                message: string;
                level: "error" | "info" | "warning";
            }[];
            shard: {
                index: number;
                count: number;
            };
            results: {
                id: number;
                unreviewed: {
                    path: string;
                    reason: string;
                }[];
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                dropped: {
                    reason: string;
                    title: string;
                    cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    finding?: {
                        file: string;
                        line: number;
                        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "architectural";
                        rootCause: string;
                        whyLowEffortInsufficient: string;
                        architecturalSolution: string;
                        tradeoffs: string;
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                    } | {
                        file: string;
                        line: number;
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "general";
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                        description: string;
                        suggestion: string;
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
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
                    output: string;
                    outcome: "failed" | "passed" | "timed_out" | "unavailable";
                    durationMs: number;
                    skill: string;
                    script: string;
                    args: string[];
                    exitCode: number | null;
                    truncated: boolean;
                    simulated: boolean;
                }[];
                relatedFiles: string[];
                skills: string[];
                summaries: {
                    text: string;
                    risk: "high" | "medium" | "low";
                }[];
                guidelines?: string[] | undefined;
                designDocuments?: string[] | undefined;
            }[];
            plan: {
                id: number;
                paths: string[];
                shard: number;
                parts?: {
                    path: string;
                    range: string;
                }[] | undefined;
            }[];
            earlier: {
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                risk: "high" | "medium" | "low" | null;
                summary: string;
            };
        };
    }>, z.ZodObject<{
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
                maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
                stage: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }, {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }>, "many">;
            calls: z.ZodNumber;
            inputTokens: z.ZodNumber;
            cacheReadTokens: z.ZodNumber;
            cacheWriteTokens: z.ZodNumber;
            outputTokens: z.ZodNumber;
            totalTokens: z.ZodNumber;
            costUsd: z.ZodNullable<z.ZodNumber>;
            maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
        }, "strip", z.ZodTypeAny, {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        }, {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        }>;
    } & {
        kind: z.ZodLiteral<"answer">;
        text: z.ZodString;
    }, "strip", z.ZodTypeAny, {
        text: string;
        kind: "answer";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
    }, {
        text: string;
        kind: "answer";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
    }>, z.ZodObject<{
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
                maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
                stage: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }, {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }>, "many">;
            calls: z.ZodNumber;
            inputTokens: z.ZodNumber;
            cacheReadTokens: z.ZodNumber;
            cacheWriteTokens: z.ZodNumber;
            outputTokens: z.ZodNumber;
            totalTokens: z.ZodNumber;
            costUsd: z.ZodNullable<z.ZodNumber>;
            maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
        }, "strip", z.ZodTypeAny, {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        }, {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        }>;
    } & {
        kind: z.ZodLiteral<"silence">;
    }, "strip", z.ZodTypeAny, {
        kind: "silence";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
    }, {
        kind: "silence";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
    }>, z.ZodObject<{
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
                maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
                stage: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }, {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }>, "many">;
            calls: z.ZodNumber;
            inputTokens: z.ZodNumber;
            cacheReadTokens: z.ZodNumber;
            cacheWriteTokens: z.ZodNumber;
            outputTokens: z.ZodNumber;
            totalTokens: z.ZodNumber;
            costUsd: z.ZodNullable<z.ZodNumber>;
            maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
        }, "strip", z.ZodTypeAny, {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        }, {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        }>;
    } & {
        kind: z.ZodLiteral<"ruling">;
        withdrawn: z.ZodBoolean;
        grounds: z.ZodOptional<z.ZodObject<{
            lens: z.ZodString;
            outcome: z.ZodEnum<["upheld", "refuted", "unproven", "failed"]>;
            reason: z.ZodString;
            file: z.ZodOptional<z.ZodString>;
            line: z.ZodOptional<z.ZodNumber>;
            evidence: z.ZodOptional<z.ZodString>;
            confirmed: z.ZodOptional<z.ZodBoolean>;
            severity: z.ZodOptional<z.ZodEnum<["blocker", "major", "minor"]>>;
            preExisting: z.ZodOptional<z.ZodBoolean>;
        }, "strip", z.ZodTypeAny, {
            reason: string;
            lens: string;
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            confirmed?: boolean | undefined;
            severity?: "blocker" | "major" | "minor" | undefined;
            preExisting?: boolean | undefined;
        }, {
            reason: string;
            lens: string;
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            confirmed?: boolean | undefined;
            severity?: "blocker" | "major" | "minor" | undefined;
            preExisting?: boolean | undefined;
        }>>;
    }, "strip", z.ZodTypeAny, {
        kind: "ruling";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        withdrawn: boolean;
        grounds?: {
            reason: string;
            lens: string;
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            confirmed?: boolean | undefined;
            severity?: "blocker" | "major" | "minor" | undefined;
            preExisting?: boolean | undefined;
        } | undefined;
    }, {
        kind: "ruling";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        withdrawn: boolean;
        grounds?: {
            reason: string;
            lens: string;
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            confirmed?: boolean | undefined;
            severity?: "blocker" | "major" | "minor" | undefined;
            preExisting?: boolean | undefined;
        } | undefined;
    }>, z.ZodObject<{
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
                maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
                stage: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }, {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }>, "many">;
            calls: z.ZodNumber;
            inputTokens: z.ZodNumber;
            cacheReadTokens: z.ZodNumber;
            cacheWriteTokens: z.ZodNumber;
            outputTokens: z.ZodNumber;
            totalTokens: z.ZodNumber;
            costUsd: z.ZodNullable<z.ZodNumber>;
            maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
        }, "strip", z.ZodTypeAny, {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        }, {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        }>;
    } & {
        overview: z.ZodString;
        groups: z.ZodArray<z.ZodObject<{
            purpose: z.ZodString;
            summary: z.ZodString;
            files: z.ZodArray<z.ZodString, "many">;
        }, "strip", z.ZodTypeAny, {
            files: string[];
            summary: string;
            purpose: string;
        }, {
            files: string[];
            summary: string;
            purpose: string;
        }>, "many">;
        others: z.ZodArray<z.ZodString, "many">;
        kind: z.ZodLiteral<"walkthrough">;
    }, "strip", z.ZodTypeAny, {
        kind: "walkthrough";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        others: string[];
        overview: string;
        groups: {
            files: string[];
            summary: string;
            purpose: string;
        }[];
    }, {
        kind: "walkthrough";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        others: string[];
        overview: string;
        groups: {
            files: string[];
            summary: string;
            purpose: string;
        }[];
    }>, z.ZodObject<{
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
                maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
                stage: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }, {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }>, "many">;
            calls: z.ZodNumber;
            inputTokens: z.ZodNumber;
            cacheReadTokens: z.ZodNumber;
            cacheWriteTokens: z.ZodNumber;
            outputTokens: z.ZodNumber;
            totalTokens: z.ZodNumber;
            costUsd: z.ZodNullable<z.ZodNumber>;
            maybeBilledUsd: z.ZodOptional<z.ZodNumber>;
        }, "strip", z.ZodTypeAny, {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        }, {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        }>;
    } & {
        explanation: z.ZodString;
        edit: z.ZodOptional<z.ZodObject<{
            file: z.ZodString;
            line: z.ZodNumber;
            endLine: z.ZodNumber;
            replacement: z.ZodString;
        }, "strip", z.ZodTypeAny, {
            file: string;
            line: number;
            endLine: number;
            replacement: string;
        }, {
            file: string;
            line: number;
            endLine: number;
            replacement: string;
        }>>;
        proof: z.ZodOptional<z.ZodObject<{
            status: z.ZodEnum<["reproduced", "not_reproduced", "not_tried"]>;
            reason: z.ZodOptional<z.ZodString>;
            files: z.ZodArray<z.ZodObject<{
                path: z.ZodString;
                content: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                path: string;
                content: string;
            }, {
                path: string;
                content: string;
            }>, "many">;
            command: z.ZodString;
            expect: z.ZodDefault<z.ZodString>;
            output: z.ZodString;
            passesOn: z.ZodOptional<z.ZodEnum<["base", "fix"]>>;
            fixVerified: z.ZodBoolean;
            fix: z.ZodOptional<z.ZodArray<z.ZodObject<{
                file: z.ZodString;
                line: z.ZodNumber;
                before: z.ZodString;
                after: z.ZodString;
            }, "strip", z.ZodTypeAny, {
                file: string;
                line: number;
                before: string;
                after: string;
            }, {
                file: string;
                line: number;
                before: string;
                after: string;
            }>, "many">>;
            existingTests: z.ZodOptional<z.ZodArray<z.ZodString, "many">>;
        }, "strip", z.ZodTypeAny, {
            status: "reproduced" | "not_reproduced" | "not_tried";
            files: {
                path: string;
                content: string;
            }[];
            command: string;
            expect: string;
            output: string;
            fixVerified: boolean;
            reason?: string | undefined;
            fix?: {
                file: string;
                line: number;
                before: string;
                after: string;
            }[] | undefined;
            passesOn?: "base" | "fix" | undefined;
            existingTests?: string[] | undefined;
        }, {
            status: "reproduced" | "not_reproduced" | "not_tried";
            files: {
                path: string;
                content: string;
            }[];
            command: string;
            output: string;
            fixVerified: boolean;
            reason?: string | undefined;
            expect?: string | undefined;
            fix?: {
                file: string;
                line: number;
                before: string;
                after: string;
            }[] | undefined;
            passesOn?: "base" | "fix" | undefined;
            existingTests?: string[] | undefined;
        }>>;
        kind: z.ZodLiteral<"fix">;
    }, "strip", z.ZodTypeAny, {
        kind: "fix";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        explanation: string;
        proof?: {
            status: "reproduced" | "not_reproduced" | "not_tried";
            files: {
                path: string;
                content: string;
            }[];
            command: string;
            expect: string;
            output: string;
            fixVerified: boolean;
            reason?: string | undefined;
            fix?: {
                file: string;
                line: number;
                before: string;
                after: string;
            }[] | undefined;
            passesOn?: "base" | "fix" | undefined;
            existingTests?: string[] | undefined;
        } | undefined;
        edit?: {
            file: string;
            line: number;
            endLine: number;
            replacement: string;
        } | undefined;
    }, {
        kind: "fix";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        explanation: string;
        proof?: {
            status: "reproduced" | "not_reproduced" | "not_tried";
            files: {
                path: string;
                content: string;
            }[];
            command: string;
            output: string;
            fixVerified: boolean;
            reason?: string | undefined;
            expect?: string | undefined;
            fix?: {
                file: string;
                line: number;
                before: string;
                after: string;
            }[] | undefined;
            passesOn?: "base" | "fix" | undefined;
            existingTests?: string[] | undefined;
        } | undefined;
        edit?: {
            file: string;
            line: number;
            endLine: number;
            replacement: string;
        } | undefined;
    }>, z.ZodObject<{
        kind: z.ZodLiteral<"nothing">;
    }, "strip", z.ZodTypeAny, {
        kind: "nothing";
    }, {
        kind: "nothing";
    }>]>;
}, "strip", z.ZodTypeAny, {
    headSha: string;
    run: {
        repository: string;
        pullNumber: number;
        reviewId: string;
        runId: string;
        runAttempt: string;
        actor: string;
    };
    resultVersion: 1;
    baseRef: string;
    work: {
        text: string;
        kind: "answer";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
    } | {
        kind: "silence";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
    } | {
        kind: "ruling";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        withdrawn: boolean;
        grounds?: {
            reason: string;
            lens: string;
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            confirmed?: boolean | undefined;
            severity?: "blocker" | "major" | "minor" | undefined;
            preExisting?: boolean | undefined;
        } | undefined;
    } | {
        kind: "walkthrough";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        others: string[];
        overview: string;
        groups: {
            files: string[];
            summary: string;
            purpose: string;
        }[];
    } | {
        kind: "fix";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        explanation: string;
        proof?: {
            status: "reproduced" | "not_reproduced" | "not_tried";
            files: {
                path: string;
                content: string;
            }[];
            command: string;
            expect: string;
            output: string;
            fixVerified: boolean;
            reason?: string | undefined;
            fix?: {
                file: string;
                line: number;
                before: string;
                after: string;
            }[] | undefined;
            passesOn?: "base" | "fix" | undefined;
            existingTests?: string[] | undefined;
        } | undefined;
        edit?: {
            file: string;
            line: number;
            endLine: number;
            replacement: string;
        } | undefined;
    } | {
        kind: "review";
        analysis: {
            files: {
                path: string;
                status: "added" | "modified" | "deleted" | "renamed" | "copied";
                reason: string | null;
                outcome: "reviewed" | "excluded" | "unreviewed";
                additions: number;
                deletions: number;
                patchDigest: string;
                previousPath?: string | undefined;
                reviewedParts?: string[] | undefined;
            }[];
            durationMs: number;
            schemaVersion: 1;
            taskId: string;
            startedAt: string;
            subject: {
                title: string;
                source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
                repository: string;
                repositoryUrl?: string | undefined;
                links?: {
                    file: string;
                    source: string;
                    pull: string;
                    range: string;
                } | undefined;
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
                pathGates?: {
                    failOn: "blocker" | "major" | "minor" | "none";
                    match: string[];
                }[] | undefined;
            };
            usage: {
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                stages: {
                    stage: string;
                    durationMs: number;
                    calls: number;
                    inputTokens: number;
                    cacheReadTokens: number;
                    cacheWriteTokens: number;
                    outputTokens: number;
                    totalTokens: number;
                    costUsd: number | null;
                    maybeBilledUsd?: number | undefined;
                }[];
                maybeBilledUsd?: number | undefined;
            };
            notices: {
                code: string;
                message: string;
                level: "error" | "info" | "warning";
            }[];
            shard: {
                index: number;
                count: number;
            };
            results: {
                id: number;
                unreviewed: {
                    path: string;
                    reason: string;
                }[];
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                dropped: {
                    reason: string;
                    title: string;
                    cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    finding?: {
                        file: string;
                        line: number;
                        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "architectural";
                        rootCause: string;
                        whyLowEffortInsufficient: string;
                        architecturalSolution: string;
                        tradeoffs: string;
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                    } | {
                        file: string;
                        line: number;
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "general";
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                        description: string;
                        suggestion: string;
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            expect: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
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
                    output: string;
                    outcome: "failed" | "passed" | "timed_out" | "unavailable";
                    durationMs: number;
                    skill: string;
                    script: string;
                    args: string[];
                    exitCode: number | null;
                    truncated: boolean;
                    simulated: boolean;
                }[];
                relatedFiles: string[];
                skills: string[];
                guidelines: string[];
                designDocuments: string[];
                summaries: {
                    text: string;
                    risk: "high" | "medium" | "low";
                }[];
            }[];
            plan: {
                id: number;
                paths: string[];
                shard: number;
                parts?: {
                    path: string;
                    range: string;
                }[] | undefined;
            }[];
            earlier: {
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        expect: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                risk: "high" | "medium" | "low" | null;
                summary: string;
            };
        };
    } | {
        kind: "nothing";
    };
}, {
    headSha: string;
    run: {
        repository: string;
        pullNumber: number;
        reviewId: string;
        runId: string;
        runAttempt: string;
        actor: string;
    };
    resultVersion: 1;
    baseRef: string;
    work: {
        text: string;
        kind: "answer";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
    } | {
        kind: "silence";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
    } | {
        kind: "ruling";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        withdrawn: boolean;
        grounds?: {
            reason: string;
            lens: string;
            outcome: "upheld" | "refuted" | "unproven" | "failed";
            file?: string | undefined;
            line?: number | undefined;
            evidence?: string | undefined;
            confirmed?: boolean | undefined;
            severity?: "blocker" | "major" | "minor" | undefined;
            preExisting?: boolean | undefined;
        } | undefined;
    } | {
        kind: "walkthrough";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        others: string[];
        overview: string;
        groups: {
            files: string[];
            summary: string;
            purpose: string;
        }[];
    } | {
        kind: "fix";
        usage: {
            calls: number;
            inputTokens: number;
            cacheReadTokens: number;
            cacheWriteTokens: number;
            outputTokens: number;
            totalTokens: number;
            costUsd: number | null;
            stages: {
                stage: string;
                durationMs: number;
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                maybeBilledUsd?: number | undefined;
            }[];
            maybeBilledUsd?: number | undefined;
        };
        explanation: string;
        proof?: {
            status: "reproduced" | "not_reproduced" | "not_tried";
            files: {
                path: string;
                content: string;
            }[];
            command: string;
            output: string;
            fixVerified: boolean;
            reason?: string | undefined;
            expect?: string | undefined;
            fix?: {
                file: string;
                line: number;
                before: string;
                after: string;
            }[] | undefined;
            passesOn?: "base" | "fix" | undefined;
            existingTests?: string[] | undefined;
        } | undefined;
        edit?: {
            file: string;
            line: number;
            endLine: number;
            replacement: string;
        } | undefined;
    } | {
        kind: "review";
        analysis: {
            files: {
                path: string;
                status: "added" | "modified" | "deleted" | "renamed" | "copied";
                reason: string | null;
                outcome: "reviewed" | "excluded" | "unreviewed";
                additions: number;
                deletions: number;
                patchDigest: string;
                previousPath?: string | undefined;
                reviewedParts?: string[] | undefined;
            }[];
            durationMs: number;
            schemaVersion: 1;
            taskId: string;
            startedAt: string;
            subject: {
                title: string;
                source: "files" | "range" | "pull_request" | "staged" | "work_tree" | "diff" | "full" | "fixture";
                repository: string;
                repositoryUrl?: string | undefined;
                links?: {
                    file: string;
                    source: string;
                    pull: string;
                    range: string;
                } | undefined;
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
                pathGates?: {
                    failOn: "blocker" | "major" | "minor" | "none";
                    match: string[];
                }[] | undefined;
            };
            usage: {
                calls: number;
                inputTokens: number;
                cacheReadTokens: number;
                cacheWriteTokens: number;
                outputTokens: number;
                totalTokens: number;
                costUsd: number | null;
                stages: {
                    stage: string;
                    durationMs: number;
                    calls: number;
                    inputTokens: number;
                    cacheReadTokens: number;
                    cacheWriteTokens: number;
                    outputTokens: number;
                    totalTokens: number;
                    costUsd: number | null;
                    maybeBilledUsd?: number | undefined;
                }[];
                maybeBilledUsd?: number | undefined;
            };
            notices: {
                code: string;
                message: string;
                level: "error" | "info" | "warning";
            }[];
            shard: {
                index: number;
                count: number;
            };
            results: {
                id: number;
                unreviewed: {
                    path: string;
                    reason: string;
                }[];
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                dropped: {
                    reason: string;
                    title: string;
                    cause: "refuted" | "malformed" | "ungrounded" | "duplicate" | "suppressed" | "pre_existing";
                    file?: string | undefined;
                    line?: number | undefined;
                    evidence?: string | undefined;
                    finding?: {
                        file: string;
                        line: number;
                        type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "architectural";
                        rootCause: string;
                        whyLowEffortInsufficient: string;
                        architecturalSolution: string;
                        tradeoffs: string;
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
                    } | {
                        file: string;
                        line: number;
                        evidence: string;
                        severity: "blocker" | "major" | "minor";
                        endLine: number;
                        id: string;
                        title: string;
                        kind: "general";
                        side: "base" | "head";
                        confidence: number;
                        source: "model" | "rule" | "check" | "linter";
                        state: "open" | "fixed" | "dismissed";
                        votes: {
                            reason: string;
                            lens: string;
                            outcome: "upheld" | "refuted" | "unproven" | "failed";
                            file?: string | undefined;
                            line?: number | undefined;
                            evidence?: string | undefined;
                            confirmed?: boolean | undefined;
                            severity?: "blocker" | "major" | "minor" | undefined;
                            preExisting?: boolean | undefined;
                        }[];
                        category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                        description: string;
                        suggestion: string;
                        proof?: {
                            status: "reproduced" | "not_reproduced" | "not_tried";
                            files: {
                                path: string;
                                content: string;
                            }[];
                            command: string;
                            output: string;
                            fixVerified: boolean;
                            reason?: string | undefined;
                            expect?: string | undefined;
                            fix?: {
                                file: string;
                                line: number;
                                before: string;
                                after: string;
                            }[] | undefined;
                            passesOn?: "base" | "fix" | undefined;
                            existingTests?: string[] | undefined;
                        } | undefined;
                        preExisting?: boolean | undefined;
                        anchor?: {
                            line: number;
                            endLine: number;
                        } | undefined;
                        declaration?: string | undefined;
                        snippet?: {
                            line: number;
                            text: string;
                        } | undefined;
                        ruleId?: string | undefined;
                        stateReason?: string | undefined;
                        dismissedBy?: string | undefined;
                        withdrawnAfter?: string | undefined;
                        setAsideBy?: {
                            id: string;
                            author: string;
                            url: string;
                        } | undefined;
                        notedAs?: {
                            id: string;
                            url?: string | undefined;
                        } | undefined;
                        raisedBy?: {
                            author: string;
                            url: string;
                        } | undefined;
                        carried?: boolean | undefined;
                        reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                        foundBy?: {
                            model: string;
                            stage: string;
                            round: number;
                        } | undefined;
                        rank?: number | undefined;
                        sameCause?: {
                            file: string;
                            line: number;
                            evidence: string;
                            title: string;
                        }[] | undefined;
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
                    output: string;
                    outcome: "failed" | "passed" | "timed_out" | "unavailable";
                    durationMs: number;
                    skill: string;
                    script: string;
                    args: string[];
                    exitCode: number | null;
                    truncated: boolean;
                    simulated: boolean;
                }[];
                relatedFiles: string[];
                skills: string[];
                summaries: {
                    text: string;
                    risk: "high" | "medium" | "low";
                }[];
                guidelines?: string[] | undefined;
                designDocuments?: string[] | undefined;
            }[];
            plan: {
                id: number;
                paths: string[];
                shard: number;
                parts?: {
                    path: string;
                    range: string;
                }[] | undefined;
            }[];
            earlier: {
                findings: ({
                    file: string;
                    line: number;
                    type: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security";
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "architectural";
                    rootCause: string;
                    whyLowEffortInsufficient: string;
                    architecturalSolution: string;
                    tradeoffs: string;
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                } | {
                    file: string;
                    line: number;
                    evidence: string;
                    severity: "blocker" | "major" | "minor";
                    endLine: number;
                    id: string;
                    title: string;
                    kind: "general";
                    side: "base" | "head";
                    confidence: number;
                    source: "model" | "rule" | "check" | "linter";
                    state: "open" | "fixed" | "dismissed";
                    votes: {
                        reason: string;
                        lens: string;
                        outcome: "upheld" | "refuted" | "unproven" | "failed";
                        file?: string | undefined;
                        line?: number | undefined;
                        evidence?: string | undefined;
                        confirmed?: boolean | undefined;
                        severity?: "blocker" | "major" | "minor" | undefined;
                        preExisting?: boolean | undefined;
                    }[];
                    category: "concurrency" | "memory" | "lock" | "storage" | "schema" | "performance" | "resource" | "error" | "compatibility" | "security" | "logic" | "bounds" | "nil" | "tests" | "convention";
                    description: string;
                    suggestion: string;
                    proof?: {
                        status: "reproduced" | "not_reproduced" | "not_tried";
                        files: {
                            path: string;
                            content: string;
                        }[];
                        command: string;
                        output: string;
                        fixVerified: boolean;
                        reason?: string | undefined;
                        expect?: string | undefined;
                        fix?: {
                            file: string;
                            line: number;
                            before: string;
                            after: string;
                        }[] | undefined;
                        passesOn?: "base" | "fix" | undefined;
                        existingTests?: string[] | undefined;
                    } | undefined;
                    preExisting?: boolean | undefined;
                    anchor?: {
                        line: number;
                        endLine: number;
                    } | undefined;
                    declaration?: string | undefined;
                    snippet?: {
                        line: number;
                        text: string;
                    } | undefined;
                    ruleId?: string | undefined;
                    stateReason?: string | undefined;
                    dismissedBy?: string | undefined;
                    withdrawnAfter?: string | undefined;
                    setAsideBy?: {
                        id: string;
                        author: string;
                        url: string;
                    } | undefined;
                    notedAs?: {
                        id: string;
                        url?: string | undefined;
                    } | undefined;
                    raisedBy?: {
                        author: string;
                        url: string;
                    } | undefined;
                    carried?: boolean | undefined;
                    reportedSeverity?: "blocker" | "major" | "minor" | undefined;
                    foundBy?: {
                        model: string;
                        stage: string;
                        round: number;
                    } | undefined;
                    rank?: number | undefined;
                    sameCause?: {
                        file: string;
                        line: number;
                        evidence: string;
                        title: string;
                    }[] | undefined;
                    replacement?: string | undefined;
                })[];
                risk: "high" | "medium" | "low" | null;
                summary: string;
            };
        };
    } | {
        kind: "nothing";
    };
}>;
/** The pull request and the CI run that a result belongs to. */
type Origin = z.infer<typeof originSchema>;
type ResultFile = z.infer<typeof resultFileSchema>;
/** How the two jobs of one CI run pass results to each other. */
interface ResultExchange {
    /** What both jobs know their run by. A result that names another is refused. */
    run: Pick<Origin, "runId" | "runAttempt" | "actor">;
    write(folder: string, shard: Shard, result: ResultFile): Promise<void>;
    read(folder: string): Promise<ResultFile[]>;
}

/** What a shell asks of a run, before anything is read from the forge. */
interface RunRequest {
    /** Inputs or flags, without the configuration file. */
    given: GivenOptions;
    /** When the run's time began, in milliseconds since the epoch. */
    startedAt: number;
    /** Without a model the rules run alone, as they always may on a fork. Otherwise a missing key is an error. */
    keyOptional?: boolean;
    /** The user asked for a review without a model. */
    modelDeclined?: boolean;
    /** For the report of a review, such as why the shell gave it no model. */
    notices?: Notice[];
}
interface RunPorts extends ShellPorts {
    forge: Forge;
    /** Only `mode: analyze` and `mode: publish` need it. */
    results?: ResultExchange;
}

interface Started {
    pullNumber: number;
    /** Every one of them must be allowed to start the run. */
    actors: string[];
}
interface CommentTrigger extends Started {
    kind: "comment";
    command: Command;
    text: string;
    author: string;
    commentId: number;
    /** The first comment of the thread that it is in. */
    threadCommentId?: number;
    /** The event did not say whether it is in a thread, and `command` is what it would mean in one. */
    unplaced?: true;
}
/** Why a run was started on a pull request. */
type Trigger = CommentTrigger
/** A thread was resolved or reopened. Whether that counts is judged by who did it, so it needs no actors. */
 | (Started & {
    kind: "refresh";
})
/** `pusher` is who caused the event, where the host says. Reopening counts, since a push to a closed one has no event. */
 | (Started & {
    kind: "push";
    headSha: string;
    pusher?: string;
}) | (Started & ({
    kind: "manual";
} | {
    kind: "merge_group";
    sha: string;
}));
/** Nothing for a comment that asks nothing of this review, which is decided without a request to the forge. */
declare function commentTrigger(comment: Omit<CommentTrigger, "kind" | "command">, reviewId: string): Trigger | undefined;
/** For a host whose events do not say where a comment is. `placed` finds that out. */
declare function unplacedCommentTrigger(comment: Omit<CommentTrigger, "kind" | "command" | "threadCommentId" | "unplaced">, reviewId: string): Trigger | undefined;

/** The whole life of a pull request, one trigger at a time: reads it, does what is asked, and publishes the result. */
declare function runOnPullRequest(event: Trigger, request: RunRequest, ports: RunPorts): Promise<Outcome>;
/** Gives `use` the review that a run on this pull request would make, for an estimate or a shard. Nothing is written. */
declare function withPullRequestReview<T>(number: number, request: RunRequest, ports: RunPorts, use: (request: ReviewRequest, ports: ReviewPorts) => Promise<T>): Promise<T>;

/** Joins other jobs' analyses into one report, and stores it. It comes back with a warning if that failed. */
declare function mergeAndStore(analyses: readonly Analysis[], options: Options, { withStore }: ShellPorts, workspace?: Workspace): Promise<Report>;

interface FiledIssue {
    url: string;
    /** The finding that it describes. Absent when its marker cannot be read. */
    findingId?: string;
}

interface ReconcileSettings {
    options: Pick<Options, "comment" | "inline_comments" | "max_findings"> & Partial<Pick<Options, "min_severity" | "paths">>;
    capabilities: Capabilities;
    /** Absent when no issue is to be filed. `filed` holds those that exist, by tracking key. */
    tracking?: {
        isPublic: boolean;
        filed: ReadonlyMap<string, FiledIssue>;
    };
    /** The keys of the writes that the forge has called invalid in this run. */
    rejected: ReadonlySet<string>;
    /** The keys of the writes that the token has proved unable to make. */
    forbidden: ReadonlySet<string>;
}
/**
 * The writes that bring a pull request closer to the report. Some make others possible, such as a link to a new thread,
 * so the caller reads and reconciles again until none is new. The summary goes first: it holds every finding and the
 * state, so whatever happens after it, nothing is lost and nothing is paid for twice.
 */
declare function reconcile(report: Report, existing: Existing, settings: ReconcileSettings): Write[];

declare function describeGate(report: Report): string;

type IssueTrigger = 
/** Every one of `actors` must be allowed to start the run. Anyone may open an issue or comment on one. */
{
    kind: "issue";
    number: number;
    actors: string[];
} | {
    kind: "ignored";
    reason: string;
};
/** `task: issue_reply`. A failure before the issue is read is thrown. */
declare function replyToIssue(trigger: IssueTrigger, request: RunRequest, ports: RunPorts): Promise<Outcome>;

interface Patch extends Pick<Change, "title" | "body" | "files"> {
    /** What the patch mentions and does not hold. */
    notices: Notice[];
}
/** Reads a saved patch or series. Blank input, which is what `git diff` prints for no change, has no files. */
declare function parsePatch(saved: string): Patch;

/** `knownSecrets` are the run's own credentials, which are masked whatever they look like. */
declare function createRedactor(scanner: SecretScanner, knownSecrets: readonly string[]): Redactor;

/** Sets dollars aside, or rejects with a `ModelError`. What it gives replaces them with what was spent, and never rejects. */
type Reserve = (usd: number, signal: AbortSignal) => Promise<(spentUsd: number) => Promise<void>>;
/** With fewer dollars than this, a review's first call would be refused. */
declare function leastReviewBudget(options: Options): number;
/** The same client, with the most that each call can cost reserved before it is sent. */
declare function withinSharedBudget(llm: LlmClient, options: Options, reserve: Reserve): LlmClient;

/** Texts by path. */
type Files = Readonly<Record<string, string>>;
declare function memoryTree(files: Files): Tree;
/** The change from one set of files to another. */
declare function memoryContext(base: Files, head: Files, { title, body }?: {
    title?: string | undefined;
    body?: string | undefined;
}): PrContext;

declare const PROVIDER_NAMES: readonly ["anthropic", "bedrock", "vertex", "foundry", "openai", "azure"];
type ProviderName = (typeof PROVIDER_NAMES)[number];
/** A model takes part only when a key was given or a cloud was chosen, so that no code leaves by surprise. */
declare function hasCredentials(options: {
    provider: ProviderName;
    api_key?: string | undefined;
}): boolean;

interface Examination {
    /** Every option that has a value. A secret's is not given. */
    options: {
        name: string;
        value: string;
        origin: string;
    }[];
    problems: Notice[];
}
/** For `inquest doctor`. `givenAs` is what to call the origin of the options that no file gave. */
declare function examineConfiguration(configuration: Configuration, { given, givenAs, tree, bundled }: {
    given: GivenOptions;
    givenAs: string;
    tree: Tree;
    bundled: Tree;
}): Promise<Examination>;

declare function cancelled(): InquestError;

interface TerminalOptions {
    color: boolean;
    /** The terminal's columns. Prose is wrapped to them; code and paths never are. */
    width: number;
}

declare const FORMATS: readonly ["terminal", "markdown", "json", "sarif", "html", "codequality"];
type Format = (typeof FORMATS)[number];
/** A whole document that ends in a line feed, and is safe to print in a terminal or a job's log. */
declare function renderReport(report: Report, format: Format, options?: TerminalOptions): string;

interface Annotation {
    level: "error" | "warning";
    message: string;
    /** The lines count on the head, so a finding on removed lines has none. */
    place: {
        title: string;
        file: string;
        startLine?: number;
        endLine?: number;
    };
}
/** The most important findings as notes on their lines, for when comments cannot be posted. The text is not escaped. */
declare function annotationsOf(report: Report): Annotation[];
/** Every finding whole, since this may be the only place where the review can be read. */
declare function renderJobSummary(report: Report | undefined, message: string, notes: string[]): string;

interface AgentFinding extends Pick<Finding, "id" | "severity" | "title" | "file" | "side" | "line" | "endLine"> {
    category: string;
    evidence: string;
    problem: string;
    fix: string;
    grounds: string;
    sameCause?: Finding["sameCause"];
    /** The exact fix, which `inquest apply` writes. */
    edits?: Edit[];
    reproduction?: Pick<Proof, "files" | "command" | "output">;
}
interface AgentReport extends Pick<Report, "status" | "gate"> {
    /** A model reviewed the change, and no finding is open. */
    clean: boolean;
    summary: string;
    findings: AgentFinding[];
    /** Open findings that are not listed. */
    moreFindings: number;
    warnings: string[];
    preExisting: string[];
    dismissed: string[];
    /** What was left out or went wrong. */
    notes: string[];
    costUsd: number | null;
}
/** What an agent needs of a report to act on it, without the record of how it was made. */
declare function reportForAgent(report: Report): AgentReport;

declare function renderEstimate(estimate: Estimate): string;

declare function renderHistory(entries: readonly TaskEntry[]): string;
declare function renderAuditRecord(record: AuditRecord, options: TerminalOptions): string;
declare function renderModelCall(call: ModelCall): string;

declare const STATS_VIEWS: readonly ["week", "repository", "category", "pr"];
type StatsView = (typeof STATS_VIEWS)[number];
interface Stored {
    since: string;
    weeks: readonly WeekStats[];
    findings: readonly FindingStats[];
    pulls: readonly PullStats[];
}
/** Without `by`, a terminal gets every table that has rows, and the other formats get the weeks. */
declare function renderStats(stored: Stored, format: "terminal" | "json" | "csv", by?: StatsView): string;

/** HTML that is safe as it stands. Any other value that reaches a page is escaped. */
declare class Markup {
    readonly source: string;
    constructor(source: string);
}
type Content = Markup | string | number | false | undefined | readonly Content[];
/** A template whose values are text unless they are `Markup`. Attribute values must be quoted. */
declare function markup(strings: TemplateStringsArray, ...values: Content[]): Markup;
declare function badge(kind: string, label: string): Markup;
declare function table(caption: string, headings: string[], rows: Markup[]): Markup;

/** Bars are SVG because the page's policy allows no style attribute to size them. */
declare function bar(segments: {
    kind: string;
    value: number;
}[], total: number): Markup;

declare const STYLE = "\n:root {\n  color-scheme: light dark;\n  --page: #f7f7f5; --card: #fff; --well: #f4f5f7; --edge: #dcdee2; --ink: #1d2127; --quiet: #5a626d;\n  --red: #b4232c; --orange: #a34a00; --yellow: #7a6000; --green: #186f3a; --blue: #0b5cc4; --purple: #7040c0;\n  --quoted: #fff3cf;\n}\n@media (prefers-color-scheme: dark) {\n  :root {\n    --page: #111418; --card: #191d23; --well: #12161b; --edge: #323841; --ink: #e3e6ea; --quiet: #9ba4b0;\n    --red: #ff8b87; --orange: #ffab61; --yellow: #e2c65b; --green: #6cd391; --blue: #7db8ff; --purple: #c7a6ff;\n    --quoted: #352e18;\n  }\n}\n* { box-sizing: border-box; }\n[hidden] { display: none !important; }\n:focus-visible { outline: 2px solid var(--blue); outline-offset: 2px; }\nbody {\n  max-width: 78rem; margin: 0 auto; padding: 2rem clamp(.75rem, 3vw, 2rem); background: var(--page); color: var(--ink);\n  font: 15px/1.55 system-ui, -apple-system, \"Segoe UI\", \"Liberation Sans\", sans-serif; overflow-wrap: anywhere;\n}\nh1 { margin: .2rem 0 .6rem; font-size: 1.7rem; line-height: 1.25; }\nh1 .badge { font-size: .9rem; vertical-align: middle; }\nh2 { margin: 2.2rem 0 .7rem; font-size: 1.2rem; }\nh3 { display: inline; margin: 0 .25rem; font-size: 1rem; }\nh4 { margin: .9rem 0 .1rem; color: var(--quiet); font-size: .75rem; letter-spacing: .04em; text-transform: uppercase; }\np, ul, ol { margin: .35rem 0; }\na { color: var(--blue); }\nheader > p, header > ul { max-width: 54rem; }\nnav { display: flex; flex-wrap: wrap; gap: .3rem 1.2rem; margin-top: 1rem; }\nfooter { margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid var(--edge); }\ncode, pre { font: .87em/1.6 ui-monospace, \"SF Mono\", Consolas, \"Liberation Mono\", monospace; }\npre code { font: inherit; }\n:is(h3, p, li, .why):not(.meta) > code, :is(strong, em) > code {\n  padding: .1em .3em; border-radius: 4px; background: #8883; font-weight: inherit; white-space: pre-wrap;\n}\npre {\n  margin: .4rem 0; padding: .5rem .75rem; max-height: 32rem; overflow: auto; tab-size: 4;\n  background: var(--well); border: 1px solid var(--edge); border-radius: 6px;\n}\n.meta, .why, output { color: var(--quiet); font-size: .88rem; }\n.why { display: block; margin-top: .2rem; }\n\n.badge {\n  padding: .1em .6em; border-radius: 1em; font-size: .78rem; font-weight: 600; color: var(--tone, var(--quiet));\n  background: color-mix(in srgb, currentColor 12%, transparent);\n}\nh1 .badge, td .badge { white-space: nowrap; }\n.blocker, .high, .error, .deny, .run-failed, .refuted { --tone: var(--red); }\n.major, .medium, .warning, .unreviewed, .needs_human_review, .run-timed_out, .unproven { --tone: var(--orange); }\n.minor, .low { --tone: var(--yellow); }\n.clean, .fixed, .reproduced, .reviewed, .allow, .run-passed { --tone: var(--green); }\n.time, .upheld { --tone: var(--blue); }\n.cost { --tone: var(--purple); }\n.proof { margin: .8rem 0; }\n.proof > summary { font-weight: 600; }\n.caveat {\n  margin: .8rem 0; padding: .5rem 1rem; border-left: 4px solid var(--tone); border-radius: 4px;\n  background: color-mix(in srgb, var(--tone) 10%, var(--card));\n}\n\n.filters { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem 1rem; margin: .7rem 0; }\n.filters label { color: var(--quiet); font-size: .88rem; text-transform: capitalize; }\ninput, select {\n  padding: .3rem .5rem; border: 1px solid var(--edge); border-radius: 6px; background: var(--card); color: var(--ink);\n  font: inherit;\n}\ninput { flex: 0 1 18rem; min-width: 0; }\n\n.card { margin: .6rem 0; padding: .7rem 1rem; background: var(--card); border: 1px solid var(--edge); border-radius: 8px; }\nsummary { cursor: pointer; }\nsummary::marker { color: var(--quiet); }\n.reason { padding-left: .75rem; border-left: 3px solid var(--edge); }\n.beside { display: grid; grid-template-columns: minmax(0, 5fr) minmax(0, 6fr); gap: 0 1.5rem; }\n.beside > div > .listing:first-child { margin-top: .9rem; }\n.votes {\n  display: grid; grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr)); gap: .5rem 1.5rem;\n  margin-top: .9rem; padding: .5rem 0 0; border-top: 1px solid var(--edge); list-style: none; font-size: .9rem;\n}\n.votes > li { min-width: 0; }\n@media (max-width: 52rem) { .beside { grid-template-columns: minmax(0, 1fr); } }\n\n.listing { padding: .5rem 0; }\n.listing code { display: block; width: max-content; min-width: 100%; }\n.line { display: block; min-height: 1.6em; padding: 0 .75rem; color: inherit; }\n.line[data-line] { padding-left: 0; }\n.line[data-line]::before {\n  content: attr(data-line); display: inline-block; min-width: 6ch; margin-right: 2ch; color: var(--quiet); text-align: right;\n}\nmark.line { background: var(--quoted); box-shadow: inset 3px 0 var(--orange); }\n.hljs-keyword, .hljs-literal, .hljs-meta { color: var(--red); }\n.hljs-string, .hljs-regexp { color: var(--green); }\n.hljs-number, .hljs-type, .hljs-built_in { color: var(--blue); }\n.hljs-title { color: var(--purple); }\n.hljs-comment { color: var(--quiet); font-style: italic; }\n\n.scroll { max-height: 30rem; overflow: auto; background: var(--card); border: 1px solid var(--edge); border-radius: 8px; }\ntable { width: 100%; border-collapse: collapse; font-size: .9rem; overflow-wrap: normal; }\nth, td { padding: .35rem .8rem; text-align: left; vertical-align: top; }\nthead th { position: sticky; top: 0; background: var(--card); color: var(--quiet); white-space: nowrap; }\ntbody tr { border-top: 1px solid var(--edge); }\n.wide { min-width: 13rem; overflow-wrap: anywhere; }\n.figure { white-space: nowrap; font-variant-numeric: tabular-nums; }\n.measure { width: 32%; min-width: 10rem; }\n.measure div { display: grid; grid-template-columns: 6rem minmax(0, 1fr); align-items: center; }\n.bar { shape-rendering: crispEdges; display: block; width: 100%; height: .7rem; border-radius: 3px; }\nrect { fill: var(--tone, var(--quiet)); }\n@media print { .scroll, pre { max-height: none; } .filters, nav { display: none; } }\n";

/** Untrusted text as one line for a terminal or a job's log. */
declare function safeLogLine(text: string): string;

/** Indented JSON that is safe to print in a terminal or a job's log, and parses to exactly the value given. */
declare function printableJson(value: unknown): string;

/** `1 file`, `1,200 files`. */
declare function plural(count: number, noun: string, nouns?: string): string;

/** Kept equal to package.json's by a test. It is part of every profile, so an upgrade reviews afresh. */
declare const VERSION = "1.1.0";

export { AuditRecord, Capabilities, Change, Clock, Comment, Conversation, Decision, Dependencies, FORMATS, FileCommit, FileEntry, Finding, FindingStats, Forge, GivenOptions, History, Inherited, InquestError, LlmClient, Markup, ModelCall, NOT_ADDRESSED, Notice, Options, Override, PrContext, PullStats, STYLE as REPORT_STYLE, Redactor, Report, ReviewPorts, ReviewRequest, ReviewStore, RoleName, STATS_VIEWS, Sandbox, SandboxRun, SearchQuery, SearchResult, SecretScanner, Side, TaskEntry, Thread, Tree, Usage, VERSION, WeekStats, Workspace, Write, analysisSchema, analyze, annotationsOf, badge, bar, cancelled, commentTrigger, configure, createRedactor, describeGate, estimate, examineConfiguration, findExisting, hasCredentials, leastReviewBudget, loadOptions, markup, memoryContext, memoryTree, merge, mergeAndStore, parseConfig, parsePatch, plural, printableJson, readConfig, readDecisions, reconcile, renderAuditRecord, renderEstimate, renderHistory, renderJobSummary, renderModelCall, renderReport, renderStats, replyToIssue, reportForAgent, review, runOnPullRequest, safeLogLine, succeeded, table, tryCheck, trySetup, unplacedCommentTrigger, withPullRequestReview, withReviewPorts, withinSharedBudget };
export type { Analysis, Annotation, CheckRequest, Configuration, Estimate, Format, IssueTrigger, Outcome, Reserve, RunPorts, RunRequest, SharedHost, ShellPorts, StatsView, TerminalOptions, Trigger };
