import type { Mention, Mentions } from "./mentions.js";
import { type Subject, type Touch } from "./subjects.js";
/** A line that ties a file to the change. */
export interface Tie extends Mention {
    /** It defines what the change uses, uses what the change declares, or uses what the change uses too. */
    role: "definition" | "caller" | "peer";
    touch: Touch;
    strength: number;
    /** A plain word that other files declare too, such as `Run`: this line may mean one of theirs. */
    ambiguous: boolean;
}
export interface RelatedFile {
    path: string;
    score: number;
    /** Strongest first. */
    ties: Tie[];
    /** The changed file whose name it shares: its test, what it tests, its header, or its twin for another platform. */
    namesake?: string;
}
export declare function rankFiles(subjects: readonly Subject[], mentions: Mentions, paths: readonly string[], otherChanged: ReadonlySet<string>): RelatedFile[];
