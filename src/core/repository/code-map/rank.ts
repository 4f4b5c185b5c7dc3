import { basename, dirname } from "node:path/posix";
import { isTestPath } from "../../domain/paths/language.js";
import { importsFile, importsOn, withoutExtension } from "./imports.js";
import { factsOf } from "./languages.js";
import type { Mention, Mentions } from "./mentions.js";
import { isCompound } from "./source-lines.js";
import { STAKES, type Subject, type Touch } from "./subjects.js";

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

/** `npm run bench:code-map` measures a change to these. */
const WEIGHTS = {
  definition: 1.5,
  caller: 1.8,
  peer: 1.6,
  namesake: 3.5,
  imported: 0.6,
  nearness: 0.9,
  matchingLines: 0.3,
  test: -0.4,
  noGrammar: -1,
  elsewhereInChange: 1,
};

const MAX_LINES_COUNTED = 20;

/** `tx` of `tx.go`, `tx_test.go`, `test_tx.py`, `TxTest.java` and `tx.spec.ts`. */
function topicOf(path: string): string {
  const topic = withoutExtension(basename(path))
    .replace(/^test_|[._-](?:tests?|spec)$|(?<=[a-z\d])(?:Tests?|IT|Spec)$/, "")
    .toLowerCase();
  return /^(?:index|__init__|mod|main|lib|types|utils?)$/.test(topic) ? `${basename(dirname(path))}/${topic}` : topic;
}

/** From 1 in the same folder toward 0 for folders that share no part of their paths. Test trees mirror source trees. */
function nearness(a: string, b: string): number {
  const [left, right] = [dirname(a), dirname(b)];
  if (left === right) return 1;
  const [ours, theirs] = [new Set(left.split("/")), new Set(right.split("/"))];
  const shared = [...ours].filter((part) => theirs.has(part)).length;
  return (0.7 * shared) / (ours.size + theirs.size - shared);
}

function roleOf(mention: Mention, touch: Touch, subject: Subject): Tie["role"] {
  if (touch !== "used" && touch !== "dropped") return "caller";
  return mention.declares && !subject.declared.has(mention.name) ? "definition" : "peer";
}

export function rankFiles(
  subjects: readonly Subject[],
  mentions: Mentions,
  paths: readonly string[],
  otherChanged: ReadonlySet<string>,
): RelatedFile[] {
  const topics = new Map(subjects.map((subject) => [topicOf(subject.path), subject.path]));
  const definers = new Map<string, number>();
  for (const found of mentions.byFile.values()) {
    for (const { name, declares } of found.values()) if (declares) definers.set(name, (definers.get(name) ?? 0) + 1);
  }

  function relate(path: string): RelatedFile[] {
    const facts = factsOf(path);
    const lines = mentions.lines.get(path) ?? [];
    const imports = lines.flatMap(({ text }) => importsOn(path, text));
    const signals = { definition: 0, caller: 0, peer: 0, imported: 0, nearness: 0 };
    let importsEitherWay = false;
    const ties = new Map<string, Tie>();
    for (const subject of subjects) {
      const kin = factsOf(subject.path)?.family === facts?.family;
      const near = nearness(path, subject.path);
      const samePackage = kin && near === 1 && facts?.folderIsPackage === true;
      const imported = kin && importsFile(subject.imports, path);
      const importer = kin && (importsFile(imports, subject.path) || importsFile(imports, subject.previousPath));
      signals.nearness = Math.max(signals.nearness, near);
      if (imported) signals.imported = 1;
      importsEitherWay ||= imported || importer;
      for (const mention of mentions.byFile.get(path)?.values() ?? []) {
        const { name } = mention;
        const touch = subject.names.get(name);
        if (!touch || (!kin && !isCompound(name))) continue;
        const role = roleOf(mention, touch, subject);
        const linked = samePackage || (role === "definition" ? imported : importer);
        const rivals = (role === "definition" ? definers : mentions.spread).get(name) ?? 1;
        const trust = (linked ? 1 : isCompound(name) ? 0.7 : 0.25) * (kin ? 1 : 0.3);
        const strength = (STAKES[touch] * trust) / rivals ** 0.7;
        if (strength <= (ties.get(name)?.strength ?? 0)) continue;
        const ambiguous = role !== "definition" && !isCompound(name) && definers.has(name);
        ties.set(name, { ...mention, role, touch, strength, ambiguous });
      }
    }
    for (const { role, strength } of ties.values()) signals[role] += strength;
    const twin = topics.get(topicOf(path));
    const namesake = twin !== undefined && facts && factsOf(twin)?.family === facts.family ? twin : undefined;
    if (ties.size === 0 && namesake === undefined && !importsEitherWay) return [];
    const score =
      WEIGHTS.definition * Math.sqrt(signals.definition) +
      WEIGHTS.caller * Math.sqrt(signals.caller) +
      WEIGHTS.peer * Math.sqrt(signals.peer) +
      WEIGHTS.namesake * (namesake ? 0.5 + nearness(path, namesake) / 2 : 0) +
      WEIGHTS.imported * signals.imported +
      WEIGHTS.nearness * signals.nearness +
      WEIGHTS.matchingLines * Math.log1p(Math.min(lines.length, MAX_LINES_COUNTED)) +
      WEIGHTS.test * Number(isTestPath(path)) +
      WEIGHTS.noGrammar * Number(!facts) +
      WEIGHTS.elsewhereInChange * Number(otherChanged.has(path));
    return [{ path, score, ties: [...ties.values()].sort((a, b) => b.strength - a.strength), namesake }];
  }

  return paths
    .filter((path) => mentions.byFile.has(path) || topics.has(topicOf(path)))
    .flatMap(relate)
    .sort((a, b) => b.score - a.score);
}
