import { z } from 'zod/v3';

type Side = "base" | "head";
/**
 * One line of a hunk, without its marker and line end. A line that exists on one side only carries, for the other
 * side, the number of the line that follows it there, so every line has a position on both.
 */
interface DiffLine {
    kind: "context" | "added" | "removed";
    text: string;
    oldLine: number;
    newLine: number;
}
/** Hunks have three lines of context where the source allows, as on GitHub, so that their lines can take comments. */
interface Hunk {
    lines: DiffLine[];
}
interface ChangedFile {
    /** Relative to the repository's root, with forward slashes. For a deleted file, the path it had. */
    path: string;
    /** Set for a rename or a copy. */
    previousPath?: string;
    status: "added" | "modified" | "deleted" | "renamed" | "copied";
    kind: "text" | "binary" | "link" | "submodule";
    additions: number;
    deletions: number;
    hunks: Hunk[];
    /** Set when the mode changed, as git writes it: `100644` to `100755`. */
    modes?: {
        from: string;
        to: string;
    };
    /** Why the hunks could not be had. Such a file is reported as unreviewed. */
    unavailable?: string;
    /** In a work tree, and not known to git. */
    untracked?: boolean;
}
interface Change {
    title: string;
    body: string;
    /** The merge base and the head, where they are commits. */
    baseSha?: string;
    headSha?: string;
    files: ChangedFile[];
}

declare const RISKS: readonly ["high", "medium", "low"];
declare const architecturalFindingSchema: z.ZodObject<{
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
}>;
declare const generalFindingSchema: z.ZodObject<{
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
}>;
declare const findingSchema: z.ZodDiscriminatedUnion<"kind", [z.ZodObject<{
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
}>]>;
type Risk = (typeof RISKS)[number];
type ArchitecturalFinding = z.infer<typeof architecturalFindingSchema>;
type GeneralFinding = z.infer<typeof generalFindingSchema>;
type Finding = z.infer<typeof findingSchema>;

declare const noticeSchema: z.ZodObject<{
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
declare const fileEntrySchema: z.ZodObject<{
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
}>;
declare const usageSchema: z.ZodObject<{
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
declare const sandboxRunSchema: z.ZodObject<{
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
}>;
declare const linksSchema: z.ZodObject<{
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
}>;
/** How a host's addresses go on after the repository's own. */
type Links = z.infer<typeof linksSchema>;
declare const subjectSchema: z.ZodObject<{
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
/** How a review was made. */
declare const setupSchema: z.ZodObject<{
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
declare const overrideSchema: z.ZodObject<{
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
}>;
declare const reportSchema: z.ZodObject<{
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
type Notice = z.infer<typeof noticeSchema>;
type FileEntry = z.infer<typeof fileEntrySchema>;
type Usage = z.infer<typeof usageSchema>;
type SandboxRun = z.infer<typeof sandboxRunSchema>;
type Subject = z.infer<typeof subjectSchema>;
type Setup = z.infer<typeof setupSchema>;
type Override = z.infer<typeof overrideSchema>;
type Report = z.infer<typeof reportSchema>;

/** The change under review, and the repository on both sides of it. */
interface PrContext {
    readonly change: Change;
    readonly base: Tree;
    readonly head: Tree;
    /** What this source cannot give, such as search. They go into the report. */
    readonly notices: readonly Notice[];
    /** Without it, the model is offered no `history` tool. */
    readonly history?: History;
    readonly dependencies?: Dependencies;
}
/** The commits that lead to the base. Paths and line numbers are the base's. */
interface History {
    /** Those that changed the file, newest first, followed through renames. */
    log(path: string): Promise<FileCommit[]>;
    /** The id of the commit that last wrote the line. */
    blame(path: string, line: number): Promise<string>;
    /** Every path that the commit changed. */
    touched(commit: string): Promise<string[]>;
    read(commit: string, path: string): Promise<FileContent>;
}
interface FileCommit {
    id: string;
    parent?: string;
    /** As YYYY-MM-DD. */
    date: string;
    message: string;
    /** The file's name after this commit, and before it if that was another. */
    path: string;
    previousPath?: string;
    /** The clone lacks this commit's parents, so it seems to add every file. */
    shallow?: boolean;
}
/** The source of installed packages, under paths that the head does not hold, such as `node_modules/ms/index.js`. */
interface Dependencies {
    /** The folders under which those paths lie. */
    readonly folders: readonly string[];
    read(path: string): Promise<FileContent>;
    /** The names in a folder. A folder's own ends with a slash. */
    entries(folder: string): Promise<string[]>;
    /** Where the path really leads, if that is inside the checkout. `never_send` holds for both names. */
    realPath(path: string): Promise<string | undefined>;
}
/** The files of one revision. Paths are relative to the root, with forward slashes. Links are never followed. */
interface Tree {
    /** The commit, where there is one. */
    readonly revision?: string;
    /** Each read is a request that counts against a rate limit. */
    readonly metered?: boolean;
    read(path: string): Promise<FileContent>;
    /** A file or link exactly as it is, for the sandbox. Where this gives nothing, the sandbox gets what `read` gives. */
    readRaw?(path: string): Promise<RawFile | undefined>;
    /** Every file that is not git-ignored. */
    list(): Promise<readonly string[]>;
    search(query: SearchQuery): Promise<SearchResult>;
}
type FileContent = 
/** Decoded as UTF-8, with its own line ends. `byteOrderMark` says that one was taken off its start. */
{
    kind: "text";
    text: string;
    byteOrderMark?: true;
} | {
    kind: "missing" | "binary" | "too_large" | "link" | "ignored";
};
interface RawFile {
    mode: "file" | "executable" | "link";
    /** Of a link, its target. */
    bytes: Uint8Array;
}
interface SearchQuery {
    /** A line matches when it holds any of these, as literal, case-sensitive text. */
    terms: readonly string[];
    wholeWords?: boolean;
    /** Only files for which this holds are searched, so others neither appear nor use up the limit. */
    where?: (path: string) => boolean;
    limit: number;
}
interface SearchMatch {
    path: string;
    line: number;
    text: string;
}
interface SearchResult {
    /** In order of path, then line. */
    matches: SearchMatch[];
    /** There were more matches than the limit. */
    truncated: boolean;
    /** Set when only part of the repository could be searched: which part. */
    partial?: string;
}
/** An opened change, with the tree that may configure its review. */
interface Workspace {
    pr: PrContext;
    /** Where configuration, guidelines and skills come from. */
    trusted: Tree;
    /** The folder's name, or `owner/repo` for a fetched pull request. */
    name: string;
    /** The top of the user's work tree, where there is one. */
    root?: string;
    /** Ends what was started, and removes what was fetched. */
    close(): Promise<void>;
}

/** Failures that the user's own command, options or input caused. The command line exits with 2. */
declare const INPUT_ERRORS: {
    readonly OPTION_INVALID: "An option has a value that it cannot take, or two options contradict each other.";
    readonly CONFIG_INVALID: "The configuration file is missing, is not YAML, or has an unknown key or a bad value.";
    readonly API_KEY_MISSING: "A model is needed and no key was given.";
    readonly PRICE_UNKNOWN: "A dollar limit was set for a model on loopback that has no price.";
    readonly INPUT_UNREADABLE: "A file named on the command line is missing or cannot be read.";
    readonly INPUT_TOO_LARGE: "The input is past a stated limit.";
    readonly OUTPUT_UNWRITABLE: "A file or folder for results cannot be written.";
    readonly DIFF_INVALID: "The input is not a diff, or it is cut off or damaged.";
    readonly NOT_A_REPOSITORY: "The folder is not inside a git repository.";
    readonly REF_NOT_FOUND: "A branch, tag or commit does not exist in the repository.";
    readonly NO_MERGE_BASE: "The base and the head share no history that is at hand.";
    readonly FIXTURE_NOT_FOUND: "No fixture has that name.";
    readonly SKILL_NOT_FOUND: "No installed skill or script has that name.";
    readonly CHECK_REFUSED: "The sandbox's policy does not let the check run.";
    readonly EVENT_UNSUPPORTED: "The workflow's event does not name a pull request or an issue to work on.";
    readonly TASK_NOT_FOUND: "The store holds no review with that id, or more than one starts with it.";
    readonly FINDING_NOT_FOUND: "No recent review of this checkout has a finding with that id, or more than one starts with it.";
    readonly FIX_UNAVAILABLE: "The finding has no fix that a program can apply.";
    readonly FIX_REFUSED: "The lines that a fix replaces have changed, or their file is not a plain file of the work tree.";
    readonly RESULT_INVALID: "A result file is missing, damaged or from a newer version.";
    readonly RESULT_FOREIGN: "A result file belongs to another repository, pull request, run, actor or review.";
    readonly RESULT_STALE: "A result file describes a base or head that the pull request no longer has.";
    readonly CORPUS_INVALID: "The labelled corpus cannot be read.";
};
/** Failures of something that Inquest depends on. The command line exits with 3. */
declare const RUN_ERRORS: {
    readonly MODEL_AUTH_FAILED: "The model endpoint did not accept the key.";
    readonly MODEL_NOT_FOUND: "The endpoint does not know the model, or the base URL is wrong.";
    readonly MODEL_RETENTION_REQUIRED: "The model is not offered under the organisation's data-retention setting.";
    readonly MODEL_QUOTA_EXCEEDED: "The account has no balance left, or reached its spending limit.";
    readonly MODEL_RATE_LIMITED: "The endpoint kept answering 429.";
    readonly MODEL_UNAVAILABLE: "The endpoint could not be reached, was overloaded, or failed.";
    readonly MODEL_TIMEOUT: "A model call took longer than request_timeout_seconds.";
    readonly MODEL_REQUEST_REJECTED: "The endpoint rejected the request.";
    readonly MODEL_PROMPT_TOO_LONG: "The request does not fit the model's context window.";
    readonly MODEL_PROMPT_TRUNCATED: "The endpoint shortened the prompt without saying so, and its answer was discarded.";
    readonly MODEL_BAD_RESPONSE: "The endpoint's answer was not the protocol's, or its stream broke off.";
    readonly MODEL_CUT_OFF: "The answer reached max_output_tokens before it was complete.";
    readonly MODEL_REFUSED: "The model declined to answer.";
    readonly MODEL_NO_ANSWER: "The model answered without submitting a usable result.";
    readonly BUDGET_EXHAUSTED: "The next call would have passed a token or dollar limit.";
    readonly TIME_EXHAUSTED: "The run reached timeout_minutes.";
    readonly CANCELLED: "The run was cancelled.";
    readonly GIT_UNAVAILABLE: "git is not installed.";
    readonly GIT_FAILED: "A git command failed.";
    readonly GITHUB_AUTH_FAILED: "GitHub did not accept the token.";
    readonly GITHUB_FORBIDDEN: "The token lacks a permission.";
    readonly GITHUB_NOT_FOUND: "GitHub does not show the repository, pull request or issue to this token.";
    readonly GITHUB_REJECTED: "GitHub rejected a request as invalid.";
    readonly GITHUB_RATE_LIMITED: "GitHub's rate limit did not lift in time.";
    readonly GITHUB_UNAVAILABLE: "GitHub could not be reached, failed, or sent something unreadable.";
    readonly FORGE_FAILED: "GitLab, Gitea or another host that has no codes of its own refused a request, or failed.";
    readonly SANDBOX_UNAVAILABLE: "No Docker engine or sandbox image is at hand.";
    readonly SANDBOX_SETUP_FAILED: "The `sandbox_setup` command failed, so nothing was proved.";
    readonly STORE_UNAVAILABLE: "The store cannot be opened or written.";
    readonly STORE_TOO_NEW: "The database was written by a newer version of Inquest.";
    readonly REPLAY_MISSING: "The recording holds no answer to a request.";
    readonly INTERNAL_ERROR: "A fault in Inquest itself.";
};
type ErrorCode = keyof typeof INPUT_ERRORS | keyof typeof RUN_ERRORS;
/** A failure that a person can act on. `problem` and `fix` are whole sentences; `problem` starts in lower case. */
declare class InquestError extends Error {
    readonly code: ErrorCode;
    readonly problem: string;
    readonly fix: string;
    readonly name = "InquestError";
    constructor(code: ErrorCode, problem: string, fix: string);
}
declare function messageOf(error: unknown): string;
/** Gives every failure a code, so that none reaches a person as a stack trace. */
declare function toInquestError(error: unknown): InquestError;
declare function hasCode(error: unknown, ...codes: ErrorCode[]): error is InquestError;
/** Whether the user's own command, options or input caused it. */
declare function isInputError({ code }: InquestError): boolean;

/** One repository on a code host. Every method rejects with a `ForgeError` when the host fails. */
interface Forge {
    /** The host's name, for messages. */
    readonly name: string;
    /** Such as `owner/name`. */
    readonly repository: string;
    readonly capabilities: Capabilities;
    /** Without them, links have the shapes that `Links` gives as examples. */
    readonly links?: Links;
    /** Absent where the host has no issues. */
    readonly issues?: Issues;
    /** The same forge, with these limits on every request in place of its present ones. */
    within(limits: RequestLimits): Forge;
    readPullRequest(number: number): Promise<PullRequest>;
    /** The pull request's files at exactly `pull.headSha`. Its trusted tree is `configRef`, or the default branch. */
    openWorkspace(pull: PullRequest, configRef?: string): Promise<Workspace>;
    /** The trusted tree alone, for a task that needs a file or two. */
    openTrusted(configRef?: string): Promise<Tree>;
    /**
     * The files of another repository on this host, for `extends`, at `ref` or its default branch. One that is missing or
     * out of the token's sight fails as `forbidden`, or with a code that ends in `_NOT_FOUND`.
     */
    openShared?(repository: string, ref?: string): Promise<Tree>;
    readConversation(number: number): Promise<Conversation>;
    /** Of the latest merged pull requests, newest first. Their first comments are enough. */
    readMergedConversations(): Promise<Conversation[]>;
    /** Whether this person's permission is write or above, right now. */
    canWrite(login: string): Promise<boolean>;
    /** Shows that a comment was seen, as with an "eyes" reaction. Absent where the host has no reactions. */
    acknowledge?(pull: PullRequest, comment: {
        id: number;
        inThread: boolean;
    }): Promise<void>;
    /** The gate that a commit's newest status in this context shows. Without one it is pending. */
    readGate(sha: string, context: string): Promise<Report["gate"]>;
    /**
     * Makes one write, and never sends it twice: the core reads again before it repeats one. For `create_issue` it gives
     * the new issue's address, since a list of issues can be slow to show it.
     */
    apply(pull: PullRequest, write: Write): Promise<string | undefined>;
}
interface Capabilities {
    /** The longest comment that the host takes. A summary needs 50,000 characters or more. */
    maxBodyChars: number;
    /** How many inline comments one review may hold. */
    maxInlineComments: number;
    /** The language of a code fence that the host offers to commit in place of this many lines, if it has one. */
    suggestionFence?: (lines: number) => string;
    /** False where only a person can resolve a thread. Inquest then says in the thread what became of its finding. */
    resolvesThreads?: boolean;
    /** What each write needs, in the host's words. After one is forbidden, no other that needs the same is tried. */
    permissions: Record<Write["kind"], string>;
}
interface RequestLimits {
    signal?: AbortSignal;
    /** Milliseconds since the epoch. No request and no wait goes on past it. */
    deadline?: number;
}
interface Issues {
    /** Comments are read, oldest first, until there are `maxComments` or more. By default that is 200. */
    read(number: number, maxComments?: number): Promise<Issue>;
    /** The numbers of the first few issues with this label, oldest first, closed ones included. */
    labelled(label: string): Promise<number[]>;
    /** Opens an issue, and the label too if that is new. Gives the issue's number. */
    open(issue: {
        title: string;
        body: string;
        label: string;
    }): Promise<number>;
    /** Those that this account opened, closed ones included. */
    openedBy(login: string): Promise<{
        url: string;
        body: string;
    }[]>;
    /** Posts a comment, or replaces the one with `commentId`. */
    comment(number: number, comment: {
        body: string;
        commentId?: number;
    }): Promise<void>;
    deleteComment(number: number, commentId: number): Promise<void>;
}
/** A request to a forge that failed. */
declare class ForgeError extends InquestError {
    /**
     * `forbidden`: the token may not do this, and the run goes on without it. `rejected`: the request was invalid, and
     * may pass in smaller parts. `unavailable`: it may have taken effect, and is tried again if a read shows that it did
     * not. `fatal`: nothing that this run can do would help, as with a bad token or a cancellation.
     */
    readonly kind: "forbidden" | "rejected" | "unavailable" | "fatal";
    constructor(
    /**
     * `forbidden`: the token may not do this, and the run goes on without it. `rejected`: the request was invalid, and
     * may pass in smaller parts. `unavailable`: it may have taken effect, and is tried again if a read shows that it did
     * not. `fatal`: nothing that this run can do would help, as with a bad token or a cancellation.
     */
    kind: "forbidden" | "rejected" | "unavailable" | "fatal", problem: string, fix: string, code?: ErrorCode);
}
/** A pull request as it stood when it was read. */
interface PullRequest {
    number: number;
    title: string;
    body: string;
    /** The login, or `ghost` for a deleted account. */
    author: string;
    state: "open" | "closed";
    merged: boolean;
    locked: boolean;
    draft: boolean;
    /** The head is in another repository, or in one that has been deleted. */
    fork: boolean;
    labels?: string[];
    /** The head's branch, in whichever repository. */
    headRef?: string;
    baseRef: string;
    /** A commit of the base branch. It is not the merge base. */
    baseSha: string;
    headSha: string;
    repositoryUrl: string;
    cloneUrl: string;
    defaultBranch: string;
    isPrivate: boolean;
}
/** What has been said on a pull request, as it stands now. */
interface Conversation {
    /** The account that the token acts as. */
    viewer: string;
    /** Outside threads, oldest first. */
    comments: Comment[];
    threads: Thread[];
}
interface Comment {
    id: number;
    url: string;
    body: string;
    /** Absent when the account was deleted. */
    author?: string;
    byBot: boolean;
    byViewer: boolean;
    /** Someone other than its author made the last edit, or the host cannot rule that out. The text is then nobody's word. */
    tampered: boolean;
    createdAt: string;
}
/** A comment, or the text that opens an issue. */
type Post = Pick<Comment, "author" | "body" | "byBot" | "byViewer">;
interface Thread {
    id: string;
    resolved: boolean;
    /** Absent when an app resolved it. */
    resolvedBy?: string;
    /** Who reacted to its first comment with a thumbs-down. */
    thumbsDown: string[];
    /** Absent where the host does not say. */
    place?: ThreadPlace;
    first: Comment;
    replies: Comment[];
}
interface ThreadPlace {
    path: string;
    side: "head" | "base";
    /** Where its lines are now. Absent for a thread on a whole file, and once a push has changed them. */
    lines?: {
        line: number;
        endLine: number;
    };
}
type IssueComment = Post & Pick<Comment, "id" | "tampered">;
/** An issue as it stood when it was read. */
interface Issue {
    url: string;
    title: string;
    opening: Post;
    open: boolean;
    locked: boolean;
    labels: string[];
    comments: IssueComment[];
    /** There were too many comments to read them all. */
    hasMoreComments: boolean;
}
/** One change to a pull request. Once it is made, `reconcile` no longer asks for it. */
type Write = {
    kind: "create_summary";
    body: string;
} | {
    kind: "update_summary";
    commentId: number;
    body: string;
}
/** Removes a comment of ours: the second of two that say the same, or one that no longer holds. */
 | {
    kind: "delete_double";
    commentId: number;
    inThread: boolean;
}
/** Without `commentId` it makes the comment. */
 | {
    kind: "record_cost";
    commentId?: number;
    body: string;
} | {
    kind: "create_review";
    commitId: string;
    body: string;
    comments: InlineComment[];
} | {
    kind: "create_issue";
    trackingKey: string;
    title: string;
    body: string;
    label: string;
} | {
    kind: "resolve_thread" | "reopen_thread";
    threadId: string;
}
/** Without `threadCommentId` it goes to the pull request's own comments. */
 | {
    kind: "reply";
    threadCommentId?: number;
    body: string;
} | {
    kind: "set_status";
    sha: string;
    context: string;
    gate: Report["gate"];
    description: string;
};
interface InlineComment {
    findingId: string;
    path: string;
    side: "head" | "base";
    line: number;
    endLine: number;
    body: string;
}

interface Clock {
    /** Milliseconds since the epoch. */
    now(): number;
    /** Rejects with the signal's reason as soon as that aborts. */
    sleep(ms: number, signal?: AbortSignal): Promise<void>;
    /** A signal that aborts after this long. It does not keep the process alive. */
    timeout(ms: number): AbortSignal;
}
declare const systemClock: Clock;

type Value<T> = z.ZodType<T, z.ZodTypeDef, unknown>;
declare function flag(): Value<boolean>;
declare function whole(min: number, max: number): Value<number>;
declare function decimal(min: number, max: number): Value<number>;
/** A YAML list, or text split at line ends and at commas outside braces. */
declare function list(item?: Value<string>): Value<string[]>;

declare const ROLES: readonly ["reviewer", "architect", "security", "code"];
/** Never flags, never in the configuration file, and masked wherever they would appear. */
declare const secretOptions: {
    api_key: z.ZodOptional<Value<string>>;
    headers: z.ZodOptional<z.ZodEffects<Value<string>, string, unknown>>;
    github_token: z.ZodOptional<Value<string>>;
    config_token: z.ZodOptional<Value<string>>;
    database_url: z.ZodOptional<Value<string>>;
};
/** Never from the configuration file: they decide where code goes and what runs. */
declare const runOptions: {
    provider: z.ZodDefault<Value<"anthropic" | "openai" | "bedrock" | "vertex" | "foundry" | "azure">>;
    openai_api: z.ZodDefault<Value<"auto" | "responses" | "chat">>;
    workspace_id: z.ZodOptional<Value<string>>;
    base_url: z.ZodOptional<Value<string>>;
    allowed_hosts: z.ZodDefault<Value<string[]>>;
    forge: z.ZodOptional<Value<"github" | "gitlab" | "gitea">>;
    task: z.ZodDefault<Value<"pr_review" | "issue_reply">>;
    pr_number: z.ZodOptional<Value<number>>;
    issue_number: z.ZodOptional<Value<number>>;
    mode: z.ZodDefault<Value<"full" | "analyze" | "publish">>;
    shard: z.ZodOptional<Value<string>>;
    result_path: z.ZodDefault<Value<string>>;
    output_dir: z.ZodOptional<Value<string>>;
    review_id: z.ZodDefault<Value<string>>;
    config_path: z.ZodDefault<Value<string>>;
    config_ref: z.ZodOptional<Value<string>>;
    store: z.ZodOptional<Value<string>>;
    sandbox: z.ZodDefault<Value<"none" | "auto" | "docker">>;
    sandbox_image: z.ZodOptional<Value<string>>;
    sandbox_setup: z.ZodOptional<Value<string>>;
    allow_execution: z.ZodDefault<Value<boolean>>;
    decisions_from: z.ZodOptional<Value<string>>;
    linter_reports: z.ZodDefault<Value<string[]>>;
    send_untracked: z.ZodDefault<Value<boolean>>;
};
declare const fileOptions: {
    model: z.ZodOptional<Value<string>>;
    verify_model: z.ZodOptional<Value<string>>;
    fallback_model: z.ZodOptional<Value<string>>;
    triage_model: z.ZodOptional<Value<string>>;
    depth: z.ZodDefault<Value<"quick" | "standard" | "thorough">>;
    pre_existing: z.ZodDefault<Value<"none" | "serious">>;
    effort: z.ZodDefault<Value<"high" | "medium" | "low" | "auto" | "xhigh" | "max">>;
    structured_output: z.ZodDefault<Value<"tools" | "json">>;
    prompt_cache: z.ZodDefault<Value<"on" | "off" | "auto">>;
    prices: z.ZodDefault<Value<Record<string, {
        output: number;
        input: number;
        cache_read?: number | undefined;
        cache_write?: number | undefined;
    }>>>;
    verify_votes: z.ZodDefault<Value<number>>;
    min_confidence: z.ZodDefault<Value<number>>;
    max_findings: z.ZodDefault<Value<number>>;
    fail_on: z.ZodDefault<Value<"blocker" | "major" | "minor" | "none">>;
    min_severity: z.ZodDefault<Value<"blocker" | "major" | "minor">>;
    max_total_tokens: z.ZodDefault<Value<number>>;
    max_cost_usd: z.ZodOptional<Value<number>>;
    max_pr_cost_usd: z.ZodOptional<Value<number>>;
    timeout_minutes: z.ZodDefault<Value<number>>;
    request_timeout_seconds: z.ZodDefault<Value<number>>;
    max_output_tokens: z.ZodDefault<Value<number>>;
    batch_tokens: z.ZodDefault<Value<number>>;
    concurrency: z.ZodDefault<Value<number>>;
    max_related_files: z.ZodDefault<Value<number>>;
    max_tool_calls: z.ZodDefault<Value<number>>;
    proof: z.ZodDefault<Value<"off" | "auto">>;
    max_sandbox_runs: z.ZodDefault<Value<number>>;
    sandbox_timeout_seconds: z.ZodDefault<Value<number>>;
    include: z.ZodDefault<Value<string[]>>;
    exclude: z.ZodDefault<Value<string[]>>;
    never_send: z.ZodDefault<Value<string[]>>;
    context: z.ZodDefault<Value<"repository" | "changed">>;
    role: z.ZodDefault<Value<"code" | "security" | "reviewer" | "architect">>;
    skills: z.ZodDefault<Value<string[]>>;
    guidelines: z.ZodDefault<Value<string[]>>;
    knowledge: z.ZodOptional<Value<string[]>>;
    instructions: z.ZodOptional<Value<string>>;
    language: z.ZodDefault<Value<string>>;
    disable_rules: z.ZodDefault<Value<string[]>>;
    comment: z.ZodDefault<Value<"never" | "always" | "on_findings">>;
    inline_comments: z.ZodDefault<Value<boolean>>;
    create_issues: z.ZodDefault<Value<boolean>>;
    review_drafts: z.ZodDefault<Value<boolean>>;
    ignore_authors: z.ZodDefault<Value<string[]>>;
    ignore_labels: z.ZodDefault<Value<string[]>>;
    ignore_branches: z.ZodDefault<Value<string[]>>;
    self_dismiss: z.ZodDefault<Value<boolean>>;
    allowed_actors: z.ZodDefault<Value<string[]>>;
    cache: z.ZodDefault<Value<boolean>>;
    dry_run: z.ZodDefault<Value<boolean>>;
};
declare const optionsSchema: z.ZodObject<{
    extends: z.ZodOptional<Value<string>>;
    locked: z.ZodDefault<Value<string[]>>;
    paths: z.ZodDefault<z.ZodArray<z.ZodObject<{
        match: Value<string[]>;
        instructions: z.ZodOptional<Value<string>>;
        skills: z.ZodOptional<Value<string[]>>;
        exclude: z.ZodOptional<Value<boolean>>;
        fail_on: z.ZodOptional<Value<"blocker" | "major" | "minor" | "none">>;
        min_severity: z.ZodOptional<Value<"blocker" | "major" | "minor">>;
        role: z.ZodOptional<Value<"code" | "security" | "reviewer" | "architect">>;
        depth: z.ZodOptional<Value<"quick" | "standard" | "thorough">>;
    }, "strict", z.ZodTypeAny, {
        match: string[];
        role?: "code" | "security" | "reviewer" | "architect" | undefined;
        skills?: string[] | undefined;
        instructions?: string | undefined;
        exclude?: boolean | undefined;
        fail_on?: "blocker" | "major" | "minor" | "none" | undefined;
        min_severity?: "blocker" | "major" | "minor" | undefined;
        depth?: "quick" | "standard" | "thorough" | undefined;
    }, {
        role?: unknown;
        match?: unknown;
        skills?: unknown;
        instructions?: unknown;
        exclude?: unknown;
        fail_on?: unknown;
        min_severity?: unknown;
        depth?: unknown;
    }>, "many">>;
    model: z.ZodOptional<Value<string>>;
    verify_model: z.ZodOptional<Value<string>>;
    fallback_model: z.ZodOptional<Value<string>>;
    triage_model: z.ZodOptional<Value<string>>;
    depth: z.ZodDefault<Value<"quick" | "standard" | "thorough">>;
    pre_existing: z.ZodDefault<Value<"none" | "serious">>;
    effort: z.ZodDefault<Value<"high" | "medium" | "low" | "auto" | "xhigh" | "max">>;
    structured_output: z.ZodDefault<Value<"tools" | "json">>;
    prompt_cache: z.ZodDefault<Value<"on" | "off" | "auto">>;
    prices: z.ZodDefault<Value<Record<string, {
        output: number;
        input: number;
        cache_read?: number | undefined;
        cache_write?: number | undefined;
    }>>>;
    verify_votes: z.ZodDefault<Value<number>>;
    min_confidence: z.ZodDefault<Value<number>>;
    max_findings: z.ZodDefault<Value<number>>;
    fail_on: z.ZodDefault<Value<"blocker" | "major" | "minor" | "none">>;
    min_severity: z.ZodDefault<Value<"blocker" | "major" | "minor">>;
    max_total_tokens: z.ZodDefault<Value<number>>;
    max_cost_usd: z.ZodOptional<Value<number>>;
    max_pr_cost_usd: z.ZodOptional<Value<number>>;
    timeout_minutes: z.ZodDefault<Value<number>>;
    request_timeout_seconds: z.ZodDefault<Value<number>>;
    max_output_tokens: z.ZodDefault<Value<number>>;
    batch_tokens: z.ZodDefault<Value<number>>;
    concurrency: z.ZodDefault<Value<number>>;
    max_related_files: z.ZodDefault<Value<number>>;
    max_tool_calls: z.ZodDefault<Value<number>>;
    proof: z.ZodDefault<Value<"off" | "auto">>;
    max_sandbox_runs: z.ZodDefault<Value<number>>;
    sandbox_timeout_seconds: z.ZodDefault<Value<number>>;
    include: z.ZodDefault<Value<string[]>>;
    exclude: z.ZodDefault<Value<string[]>>;
    never_send: z.ZodDefault<Value<string[]>>;
    context: z.ZodDefault<Value<"repository" | "changed">>;
    role: z.ZodDefault<Value<"code" | "security" | "reviewer" | "architect">>;
    skills: z.ZodDefault<Value<string[]>>;
    guidelines: z.ZodDefault<Value<string[]>>;
    knowledge: z.ZodOptional<Value<string[]>>;
    instructions: z.ZodOptional<Value<string>>;
    language: z.ZodDefault<Value<string>>;
    disable_rules: z.ZodDefault<Value<string[]>>;
    comment: z.ZodDefault<Value<"never" | "always" | "on_findings">>;
    inline_comments: z.ZodDefault<Value<boolean>>;
    create_issues: z.ZodDefault<Value<boolean>>;
    review_drafts: z.ZodDefault<Value<boolean>>;
    ignore_authors: z.ZodDefault<Value<string[]>>;
    ignore_labels: z.ZodDefault<Value<string[]>>;
    ignore_branches: z.ZodDefault<Value<string[]>>;
    self_dismiss: z.ZodDefault<Value<boolean>>;
    allowed_actors: z.ZodDefault<Value<string[]>>;
    cache: z.ZodDefault<Value<boolean>>;
    dry_run: z.ZodDefault<Value<boolean>>;
    provider: z.ZodDefault<Value<"anthropic" | "openai" | "bedrock" | "vertex" | "foundry" | "azure">>;
    openai_api: z.ZodDefault<Value<"auto" | "responses" | "chat">>;
    workspace_id: z.ZodOptional<Value<string>>;
    base_url: z.ZodOptional<Value<string>>;
    allowed_hosts: z.ZodDefault<Value<string[]>>;
    forge: z.ZodOptional<Value<"github" | "gitlab" | "gitea">>;
    task: z.ZodDefault<Value<"pr_review" | "issue_reply">>;
    pr_number: z.ZodOptional<Value<number>>;
    issue_number: z.ZodOptional<Value<number>>;
    mode: z.ZodDefault<Value<"full" | "analyze" | "publish">>;
    shard: z.ZodOptional<Value<string>>;
    result_path: z.ZodDefault<Value<string>>;
    output_dir: z.ZodOptional<Value<string>>;
    review_id: z.ZodDefault<Value<string>>;
    config_path: z.ZodDefault<Value<string>>;
    config_ref: z.ZodOptional<Value<string>>;
    store: z.ZodOptional<Value<string>>;
    sandbox: z.ZodDefault<Value<"none" | "auto" | "docker">>;
    sandbox_image: z.ZodOptional<Value<string>>;
    sandbox_setup: z.ZodOptional<Value<string>>;
    allow_execution: z.ZodDefault<Value<boolean>>;
    decisions_from: z.ZodOptional<Value<string>>;
    linter_reports: z.ZodDefault<Value<string[]>>;
    send_untracked: z.ZodDefault<Value<boolean>>;
    api_key: z.ZodOptional<Value<string>>;
    headers: z.ZodOptional<z.ZodEffects<Value<string>, string, unknown>>;
    github_token: z.ZodOptional<Value<string>>;
    config_token: z.ZodOptional<Value<string>>;
    database_url: z.ZodOptional<Value<string>>;
}, "strict", z.ZodTypeAny, {
    proof: "off" | "auto";
    concurrency: number;
    pre_existing: "none" | "serious";
    role: "code" | "security" | "reviewer" | "architect";
    skills: string[];
    guidelines: string[];
    comment: "never" | "always" | "on_findings";
    exclude: string[];
    fail_on: "blocker" | "major" | "minor" | "none";
    min_severity: "blocker" | "major" | "minor";
    depth: "quick" | "standard" | "thorough";
    paths: {
        match: string[];
        role?: "code" | "security" | "reviewer" | "architect" | undefined;
        skills?: string[] | undefined;
        instructions?: string | undefined;
        exclude?: boolean | undefined;
        fail_on?: "blocker" | "major" | "minor" | "none" | undefined;
        min_severity?: "blocker" | "major" | "minor" | undefined;
        depth?: "quick" | "standard" | "thorough" | undefined;
    }[];
    locked: string[];
    effort: "high" | "medium" | "low" | "auto" | "xhigh" | "max";
    structured_output: "tools" | "json";
    prompt_cache: "on" | "off" | "auto";
    prices: Record<string, {
        output: number;
        input: number;
        cache_read?: number | undefined;
        cache_write?: number | undefined;
    }>;
    verify_votes: number;
    min_confidence: number;
    max_findings: number;
    max_total_tokens: number;
    timeout_minutes: number;
    request_timeout_seconds: number;
    max_output_tokens: number;
    batch_tokens: number;
    max_related_files: number;
    max_tool_calls: number;
    max_sandbox_runs: number;
    sandbox_timeout_seconds: number;
    include: string[];
    never_send: string[];
    context: "repository" | "changed";
    language: string;
    disable_rules: string[];
    inline_comments: boolean;
    create_issues: boolean;
    review_drafts: boolean;
    ignore_authors: string[];
    ignore_labels: string[];
    ignore_branches: string[];
    self_dismiss: boolean;
    allowed_actors: string[];
    cache: boolean;
    dry_run: boolean;
    provider: "anthropic" | "openai" | "bedrock" | "vertex" | "foundry" | "azure";
    openai_api: "auto" | "responses" | "chat";
    allowed_hosts: string[];
    task: "pr_review" | "issue_reply";
    mode: "full" | "analyze" | "publish";
    result_path: string;
    review_id: string;
    config_path: string;
    sandbox: "none" | "auto" | "docker";
    allow_execution: boolean;
    linter_reports: string[];
    send_untracked: boolean;
    model?: string | undefined;
    instructions?: string | undefined;
    extends?: string | undefined;
    verify_model?: string | undefined;
    fallback_model?: string | undefined;
    triage_model?: string | undefined;
    max_cost_usd?: number | undefined;
    max_pr_cost_usd?: number | undefined;
    knowledge?: string[] | undefined;
    workspace_id?: string | undefined;
    base_url?: string | undefined;
    forge?: "github" | "gitlab" | "gitea" | undefined;
    pr_number?: number | undefined;
    issue_number?: number | undefined;
    shard?: string | undefined;
    output_dir?: string | undefined;
    config_ref?: string | undefined;
    store?: string | undefined;
    sandbox_image?: string | undefined;
    sandbox_setup?: string | undefined;
    decisions_from?: string | undefined;
    api_key?: string | undefined;
    headers?: string | undefined;
    github_token?: string | undefined;
    config_token?: string | undefined;
    database_url?: string | undefined;
}, {
    proof?: unknown;
    concurrency?: unknown;
    model?: unknown;
    pre_existing?: unknown;
    role?: unknown;
    skills?: unknown;
    guidelines?: unknown;
    comment?: unknown;
    instructions?: unknown;
    exclude?: unknown;
    fail_on?: unknown;
    min_severity?: unknown;
    depth?: unknown;
    paths?: {
        role?: unknown;
        match?: unknown;
        skills?: unknown;
        instructions?: unknown;
        exclude?: unknown;
        fail_on?: unknown;
        min_severity?: unknown;
        depth?: unknown;
    }[] | undefined;
    extends?: unknown;
    locked?: unknown;
    verify_model?: unknown;
    fallback_model?: unknown;
    triage_model?: unknown;
    effort?: unknown;
    structured_output?: unknown;
    prompt_cache?: unknown;
    prices?: unknown;
    verify_votes?: unknown;
    min_confidence?: unknown;
    max_findings?: unknown;
    max_total_tokens?: unknown;
    max_cost_usd?: unknown;
    max_pr_cost_usd?: unknown;
    timeout_minutes?: unknown;
    request_timeout_seconds?: unknown;
    max_output_tokens?: unknown;
    batch_tokens?: unknown;
    max_related_files?: unknown;
    max_tool_calls?: unknown;
    max_sandbox_runs?: unknown;
    sandbox_timeout_seconds?: unknown;
    include?: unknown;
    never_send?: unknown;
    context?: unknown;
    knowledge?: unknown;
    language?: unknown;
    disable_rules?: unknown;
    inline_comments?: unknown;
    create_issues?: unknown;
    review_drafts?: unknown;
    ignore_authors?: unknown;
    ignore_labels?: unknown;
    ignore_branches?: unknown;
    self_dismiss?: unknown;
    allowed_actors?: unknown;
    cache?: unknown;
    dry_run?: unknown;
    provider?: unknown;
    openai_api?: unknown;
    workspace_id?: unknown;
    base_url?: unknown;
    allowed_hosts?: unknown;
    forge?: unknown;
    task?: unknown;
    pr_number?: unknown;
    issue_number?: unknown;
    mode?: unknown;
    shard?: unknown;
    result_path?: unknown;
    output_dir?: unknown;
    review_id?: unknown;
    config_path?: unknown;
    config_ref?: unknown;
    store?: unknown;
    sandbox?: unknown;
    sandbox_image?: unknown;
    sandbox_setup?: unknown;
    allow_execution?: unknown;
    decisions_from?: unknown;
    linter_reports?: unknown;
    send_untracked?: unknown;
    api_key?: unknown;
    headers?: unknown;
    github_token?: unknown;
    config_token?: unknown;
    database_url?: unknown;
}>;
type Options = z.infer<typeof optionsSchema>;
type RoleName = (typeof ROLES)[number];

/** `cache` asks for a cache breakpoint after the block. */
interface TextBlock {
    type: "text";
    text: string;
    cache?: boolean;
}
interface ToolResultBlock {
    type: "tool_result";
    callId: string;
    text: string;
    isError: boolean;
    cache?: boolean;
}
type UserBlock = TextBlock | ToolResultBlock;
type Message = {
    role: "user";
    content: UserBlock[];
} | {
    role: "assistant";
    turn: LlmTurn;
};
interface ToolSpec {
    name: string;
    description: string;
    /** JSON Schema, sent without strict mode: the core validates every input itself. */
    inputSchema: Record<string, unknown>;
}
interface ToolCall {
    id: string;
    name: string;
    /** Parsed JSON; what could be parsed of it after a cut-off; or the raw string when it is not JSON. */
    input: unknown;
}
/** `inputTokens` counts only what was neither read from the cache nor written to it. */
interface TokenUsage {
    inputTokens: number;
    cacheReadTokens: number;
    cacheWriteTokens: number;
    outputTokens: number;
}
interface LlmRequest {
    model: string;
    /** Always followed by a cache breakpoint, so the blocks may ask for three more. */
    system: string;
    /** With no tools, the answer is asked for as one JSON object. */
    tools: ToolSpec[];
    messages: Message[];
    maxOutputTokens: number;
    /** Ends the call and any wait before a retry. The call then rejects with the signal's reason. */
    signal: AbortSignal;
    /** Milliseconds since the epoch. No retry is waited for that would begin after it. */
    deadline: number;
    /** Called when the answer begins, which is when other calls can read the prefix from the cache. */
    onStart?: () => void;
}
interface LlmTurn {
    /** `complete` covers both a finished answer and a pause for tool results. */
    stop: "complete" | "cut_off" | "refused";
    /** The provider's category for a refusal. */
    stopDetail?: string;
    text: string;
    toolCalls: ToolCall[];
    /** A sentence for the report, when the endpoint would not work as the options ask. */
    caveat?: string;
    /** Absent when the endpoint reported none. */
    usage?: TokenUsage;
    /** The provider's own form of this turn, thinking included, as JSON. Only the adapter reads it, to send it back. */
    replay?: unknown;
}
/** One model turn. It rejects with a `ModelError`, after any retries that were safe. */
interface LlmClient {
    complete(request: LlmRequest): Promise<LlmTurn>;
}
/** A failed model call. Unless it surely cost nothing, the budget counts it as spent. */
declare class ModelError extends InquestError {
    readonly maybeBilled: boolean;
    constructor(code: ErrorCode, problem: string, fix: string, maybeBilled: boolean);
}

/** Something that the team has settled, and that later reviews should know. */
declare const decisionSchema: z.ZodObject<{
    id: z.ZodString;
    source: z.ZodEnum<["command", "dismissal", "argument"]>;
    text: z.ZodString;
    /** For a command, a pattern of the only files that it applies to. Otherwise the file that it was made on. */
    scope: z.ZodOptional<z.ZodString>;
    /** The title of the finding that it answers. */
    about: z.ZodOptional<z.ZodString>;
    author: z.ZodString;
    /** Such as `2026-03-01`. */
    date: z.ZodString;
    /** Where it was made. */
    url: z.ZodString;
}, "strip", z.ZodTypeAny, {
    date: string;
    text: string;
    id: string;
    author: string;
    url: string;
    source: "command" | "dismissal" | "argument";
    scope?: string | undefined;
    about?: string | undefined;
}, {
    date: string;
    text: string;
    id: string;
    author: string;
    url: string;
    source: "command" | "dismissal" | "argument";
    scope?: string | undefined;
    about?: string | undefined;
}>;
type Decision = z.infer<typeof decisionSchema>;

/** Runs a program cut off from the host and the network, and leaves nothing behind. */
interface Sandbox {
    /** It rejects with an `InquestError` when the job could not be run, or its signal ended it. */
    run(job: SandboxJob): Promise<SandboxResult>;
    /** Makes a place for reproductions, and rejects as `run` does. Without this method, nothing is proved. */
    open?(project: Project): Promise<Workbench>;
}
interface SandboxFile {
    /** Relative, with forward slashes. */
    path: string;
    /** Empty for a file that is not text. */
    text: string;
    /** When it is given, it stands in place of `text`. */
    raw?: RawFile;
}
interface SandboxJob {
    /** The program and its arguments. No shell reads them. */
    command: readonly string[];
    /** What /skill holds, read-only. */
    skill: Iterable<SandboxFile>;
    /** What /src holds, read-only. It is the working folder. */
    source: AsyncIterable<SandboxFile>;
    timeoutSeconds: number;
    /** A program that prints more is stopped. */
    maxOutputBytes: number;
    signal?: AbortSignal;
}
interface SandboxResult {
    ending: {
        kind: "exited";
        code: number;
    } | {
        kind: "timed_out" | "flooded";
    };
    /** Standard output and standard error as one text, not redacted. */
    output: string;
    durationMs: number;
    /** The result was made up for a demonstration, and nothing ran. */
    simulated?: boolean;
}
/** Both sides of a change, and how to install what they depend on. */
interface Project {
    head: AsyncIterable<SandboxFile>;
    base: AsyncIterable<SandboxFile>;
    setup?: ProjectSetup | undefined;
    maxOutputBytes: number;
    /** Whatever runs for the workbench ends by itself after this long, even if it is never closed. */
    lifetimeSeconds: number;
    signal?: AbortSignal;
}
/** It runs on the head, and is the only thing in the sandbox that has a network. */
interface ProjectSetup {
    /** A line for `sh`. */
    command: string;
    /** What an earlier set-up with the same key installed is used again. */
    key: string;
    /** Only the last few set-ups of one repository are kept. */
    repository: string;
    timeoutSeconds: number;
}
interface Workbench {
    /** How the set-up ended, unless there is none or it was cached. After a failure the workbench is of no use. */
    setup?: SandboxResult | undefined;
    run(job: TestJob): Promise<TestResult>;
    close(): Promise<void>;
}
/** A command in a fresh, writable copy of one side, with the dependencies in place and no network. */
interface TestJob {
    side: "head" | "base";
    /** Written over the copy. */
    files: readonly SandboxFile[];
    /** A line for `sh`, run from the repository's root. */
    command: string;
    timeoutSeconds: number;
    maxOutputBytes: number;
    signal?: AbortSignal;
}
interface TestResult extends SandboxResult {
    /** A file of the repository that the command wrote to, replaced or removed. */
    edited?: string | undefined;
}

/** Finds credentials in a text. Spans are offsets into it and may overlap. */
interface SecretScanner {
    scan(text: string): Promise<SecretSpan[]>;
}
interface SecretSpan {
    start: number;
    end: number;
    kind: string;
}
interface Redactor {
    /** Masks every secret. Lines keep their numbers and their ends. */
    redact(text: string): Promise<string>;
    /** Redacts every string of a plain JSON value, in a copy. */
    redactDeep<T>(json: T): Promise<T>;
    /** Masks the known secrets only, for callers that cannot wait, such as a logger. */
    maskKnown(text: string): string;
}

interface TaskStart {
    taskId: string;
    startedAt: string;
    subject: Subject;
    setup: Setup;
    /** The options in force, without the secret ones. */
    options: Record<string, unknown>;
    /** A digest of the change's patches. */
    inputDigest: string;
}
interface BatchKey {
    inputDigest: string;
    profile: string;
}
/** The audit store. Everything given to it is redacted, and every save may be repeated. */
interface ReviewStore {
    begin(task: TaskStart): Promise<void>;
    recordCall(taskId: string, call: ModelCall): Promise<void>;
    /** The task need not have begun here: merged shards begin elsewhere, as the tasks `shardIds`. */
    finish(report: Report, shardIds?: readonly string[]): Promise<void>;
    /** Brings a finished review's gate, override and findings' states up to date, as they stand on its pull request. */
    amend?(standing: Report): Promise<void>;
    /** A response to a comment. It has calls and a cost, and no report. */
    recordAnswer?(task: TaskStart, calls: readonly ModelCall[]): Promise<void>;
    /** The JSON that `saveBatch` was given, if any. */
    readBatch(key: BatchKey): Promise<unknown>;
    saveBatch(key: BatchKey, value: unknown): Promise<void>;
    /** A store reports its failures here, for the report, instead of rejecting. */
    notices?(): readonly Notice[];
}
/** The audit record of one model call. Its texts are redacted. */
interface ModelCall {
    /** Counts from 1 within a task. */
    sequence: number;
    stage: string;
    /** What the call was about: the batch, and for a verdict the finding and the lens. */
    label: string;
    model: string;
    startedAt: string;
    durationMs: number;
    usage: TokenUsage;
    costUsd: number | null;
    /** The stop reason, or the error code of a failed call. */
    outcome: string;
    /** The blocks that no earlier call of the task had sent. */
    request: string;
    /** The answer's text and tool calls, or the error's message. */
    response: string;
}
interface TaskFilter {
    repository?: string;
    pullNumber?: number;
}
interface TaskEntry {
    taskId: string;
    status: Report["status"] | "running" | "interrupted" | "answered";
    gate: Report["gate"] | null;
    /** What ended a task that has no report. */
    error: string | null;
    repository: string;
    pullNumber: number | null;
    title: string;
    shard: string | null;
    /** The task that stands for this one since it was merged. */
    mergedInto: string | null;
    startedAt: string;
    finishedAt: string | null;
    /** These four are null without a report. Findings that an earlier review made are not counted. */
    durationMs: number | null;
    findings: number | null;
    warnings: number | null;
    dropped: number | null;
    /** What the gate judged: the findings that are open, whichever review made them. Null without a report. */
    openFindings: number | null;
    /** Without a report, those of the calls that were recorded. */
    totalTokens: number;
    costUsd: number | null;
}
interface AuditRecord {
    task: TaskEntry;
    /** Only the job that ran a task knows its options and digest. */
    input: {
        subject: Subject;
        setup: Setup;
        options: Record<string, unknown> | null;
        inputDigest: string | null;
    };
    /** The tasks that were merged into this one. They hold its calls. */
    parts: string[];
    calls: ModelCall[];
    report: Report | null;
}
interface WeekStats {
    repository: string;
    /** Its Monday, in UTC. */
    week: string;
    reviews: number;
    findings: number;
    warnings: number;
    dropped: number;
    /** The dropped share of findings, warnings and dropped together. null when there were none. */
    dropRate: number | null;
    totalTokens: number;
    /** Of the reviews whose price is known. */
    costUsd: number;
    unpricedReviews: number;
}
/** What became of pull requests' findings. Each counts once, in the state that its pull request last showed. */
interface Outcomes {
    fixed: number;
    dismissed: number;
    /** Neither of those: it was still open at the pull request's last run. */
    ignored: number;
}
interface FindingStats extends Outcomes {
    repository: string;
    pullNumber: number;
    /** The Monday of the week in which they were first reported. */
    week: string;
    category: string;
}
interface PullStats {
    repository: string;
    pullNumber: number;
    title: string;
    reviews: number;
    answers: number;
    /** Of the reviews and answers whose price is known. */
    costUsd: number;
    unpricedReviews: number;
}
interface Pruned {
    tasks: number;
    cacheEntries: number;
}

declare const EXTENSIONS: {
    go: string;
    python: string;
    typescript: string;
    tsx: string;
    javascript: string;
    java: string;
    rust: string;
    cpp: string;
    "c-sharp": string;
    php: string;
    ruby: string;
    kotlin: string;
    terraform: string;
};
type Language = keyof typeof EXTENSIONS;

interface Syntax {
    /**
     * The tree is valid only while `use` runs. A parse or a `use` that takes too long, or passes the deadline (in
     * milliseconds since the epoch), may be stopped, and the promise then rejects with `Overrun`.
     */
    parse<T>(language: Language, text: string, use: (tree: SyntaxTree) => T, deadline?: number): Promise<T>;
}
interface SyntaxTree {
    readonly root: SyntaxNode;
    /** Runs a tree-sitter query over the tree, or over `within`. */
    query(source: string, within?: SyntaxNode): SyntaxMatch[];
}
interface SyntaxMatch {
    readonly captures: readonly {
        name: string;
        node: SyntaxNode;
    }[];
}
/** Rows count from 0. Two objects stand for the same node when their ids are equal. */
interface SyntaxNode {
    readonly id: number;
    readonly type: string;
    readonly text: string;
    readonly hasError: boolean;
    readonly startIndex: number;
    readonly endIndex: number;
    readonly startPosition: {
        row: number;
        column: number;
    };
    readonly endPosition: {
        row: number;
        column: number;
    };
    readonly parent: SyntaxNode | null;
    readonly children: SyntaxNode[];
    readonly namedChildren: SyntaxNode[];
    readonly previousNamedSibling: SyntaxNode | null;
    readonly nextNamedSibling: SyntaxNode | null;
    childForFieldName(name: string): SyntaxNode | null;
    childrenForFieldName(name: string): SyntaxNode[];
    descendantsOfType(types: string | string[]): SyntaxNode[];
}

/** All that the core needs from outside. */
interface ReviewPorts {
    pr: PrContext;
    /** Where guidelines and skills come from: the default branch, or a local review's own checkout. */
    trusted: Tree;
    inherited?: Inherited;
    /** Inquest's own prompts/ and skills/. A tree's skills are read once, so it must neither change nor fail. */
    bundled: Tree;
    /** Without one, only the rules run. */
    llm?: LlmClient;
    syntax: Syntax;
    secrets: SecretScanner;
    redactor: Redactor;
    /** Its methods must not reject: a store that is down may not cost a review. */
    store?: ReviewStore;
    /** Without one, the model is offered no checks. */
    sandbox?: Sandbox;
    /** Reads a file that an option names, such as a linter's report. It rejects with an `InquestError`. */
    readFile?: (path: string) => Promise<string>;
    /** By default, the system's. */
    clock?: Clock;
    progress?: Progress;
    /** Told what each model call cost, or may have, in dollars. A run that ends in an error has no report to say so. */
    onCharge?: (usd: number) => void;
    /** Gets the record of each model call, in place of the store. */
    onCall?: (call: ModelCall) => Promise<void>;
    signal?: AbortSignal;
}
/** What comes with `extends`, beside options. */
interface Inherited {
    /** The repositories of the shared files, nearest first. `guidelines` is that option as the file there gives it. */
    sources: {
        repository: string;
        tree: Tree;
        guidelines: string[];
    }[];
    /** What the report is to say of the configuration, such as what a lock overruled. */
    notices: Notice[];
}
/** What a shell asks the core to review. */
interface ReviewRequest {
    taskId: string;
    subject: Omit<Subject, "title" | "baseSha" | "headSha">;
    options: Options;
    /** When the run's time began, in milliseconds since the epoch. By default, when the review is called. */
    startedAt?: number;
    /** The user asked for a review without a model. */
    modelDeclined?: boolean;
    /** The model's answers come from a fixture's script. */
    scripted?: boolean;
    /** The author may write to the repository, so directives in the title and body are honoured. */
    authorTrusted?: boolean;
    /** The change comes from another repository, so its code never runs. */
    fork?: boolean;
    /** The comment command that asked for this run, from someone who may write. It can hold directives. */
    command?: string;
    prior?: PriorReview;
    /** What the team recently said "no" to, newest first. */
    dismissals?: Dismissal[];
    /** What the team has settled, newest first. Those that bear on the change are shown to the model. */
    decisions?: Decision[];
    /** The issues that the change names. */
    issues?: LinkedIssue[];
    /** What people have said about the change, oldest first. */
    comments?: PersonsComment[];
}
interface LinkedIssue {
    number: number;
    title: string;
    body: string;
}
interface PersonsComment {
    author: string;
    text: string;
    url: string;
    /** Absent for a comment on the whole change. */
    path?: string;
    line?: number;
}
/** What earlier runs on the same pull request established. */
interface PriorReview {
    profile: string;
    headSha: string;
    baseSha?: string;
    /** Every file of the change as it was then. It shows what a push touched among those that were not reviewed. */
    files?: {
        path: string;
        patchDigest: string;
    }[];
    /**
     * The `patchDigest` of each file that was reviewed, and `patchDigest:range` for each of a file's `reviewedParts`.
     * Empty asks for a full review, and keeps the findings.
     */
    reviewedPatches: string[];
    /** In every state. Dismissed ones keep their twins from coming back. */
    findings: Finding[];
    /** The last run could not re-examine its earlier findings: a call failed, or it had no model. */
    recheckOwed?: boolean;
    changeSummary: string;
    overallRisk?: Risk | null;
    /** Summed over all earlier runs. */
    costUsd: number;
}
interface Dismissal {
    file: ChangedFile["path"];
    title: string;
    reason: string;
}
/** Told what the review is doing, in a line fit for a person. */
type Progress = (message: string) => void;

/** The options in force. A later source beats an earlier one, except where `layerOptions` adds them up. */
declare function resolveOptions(...sources: GivenOptions[]): Options;
/** Values by option name, as text or already typed. */
type GivenOptions = Readonly<Record<string, unknown>>;
/** A blank value is no value, which is how an unset input or secret arrives. */
declare function isBlank(value: unknown): boolean;
/** Any number of layers, the most general first, as one. The result can be a layer in its turn. */
declare function layerOptions(...layers: GivenOptions[]): GivenOptions;

export { ForgeError as $, InquestError as I, decimal as aF, fileOptions as aG, hasCode as aH, isBlank as aI, isInputError as aJ, layerOptions as aK, messageOf as aL, optionsSchema as aM, reportSchema as aN, resolveOptions as aO, runOptions as aP, secretOptions as aQ, systemClock as aR, list as aS, toInquestError as aT, whole as aU, flag as aV, ModelError as ab };
export type { AuditRecord as A, WeekStats as B, Clock as C, Dependencies as D, FindingStats as E, Forge as F, GivenOptions as G, History as H, PullStats as J, ArchitecturalFinding as K, LlmClient as L, ModelCall as M, Notice as N, Options as O, Progress as P, BatchKey as Q, RequestLimits as R, Sandbox as S, Tree as T, Usage as U, ChangedFile as V, Workspace as W, DiffLine as X, Dismissal as Y, ErrorCode as Z, FileContent as _, SecretScanner as a, GeneralFinding as a0, Hunk as a1, InlineComment as a2, Issue as a3, IssueComment as a4, Issues as a5, Language as a6, LinkedIssue as a7, LlmRequest as a8, LlmTurn as a9, ToolCall as aA, ToolResultBlock as aB, ToolSpec as aC, UserBlock as aD, Workbench as aE, Message as aa, Outcomes as ac, PersonsComment as ad, Post as ae, PriorReview as af, Project as ag, ProjectSetup as ah, Pruned as ai, PullRequest as aj, RawFile as ak, SandboxFile as al, SandboxJob as am, SandboxResult as an, SearchMatch as ao, SecretSpan as ap, SyntaxMatch as aq, SyntaxNode as ar, SyntaxTree as as, TaskFilter as at, TaskStart as au, TestJob as av, TestResult as aw, TextBlock as ax, ThreadPlace as ay, TokenUsage as az, Redactor as b, ReviewStore as c, Syntax as d, FileEntry as e, ReviewRequest as f, ReviewPorts as g, Report as h, FileCommit as i, SearchQuery as j, Side as k, SearchResult as l, SandboxRun as m, PrContext as n, RoleName as o, Inherited as p, Decision as q, Conversation as r, Comment as s, Thread as t, Finding as u, Override as v, Capabilities as w, Write as x, Change as y, TaskEntry as z };
