import {
  atLeast,
  byImportance,
  type Dropped,
  dropping,
  type Finding,
  isConfident,
  isSecret,
  SEVERITIES,
  topicOf,
} from "./finding.js";
import { blocksOf } from "../text/group.js";

/** Titles that share this much of their words tell of one defect. */
const SAME_WORDS = 0.5;

function overlap(a: Finding, b: Finding): boolean {
  return a.file === b.file && a.side === b.side && a.line <= b.endLine && b.line <= a.endLine;
}

function similarTitles(a: Finding, b: Finding): boolean {
  const words = ({ title }: Finding): Set<string> => new Set(title.toLowerCase().match(/[\p{L}\p{N}_]{3,}/gu));
  const [first, second] = [words(a), words(b)];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared > 0 && shared >= SAME_WORDS * (first.size + second.size - shared);
}

/** Two findings of one review that say the same thing about the same lines. */
function sameDefect(a: Finding, b: Finding): boolean {
  if (!overlap(a, b)) return false;
  if (a.ruleId !== undefined && b.ruleId !== undefined) return a.ruleId === b.ruleId;
  return topicOf(a) === topicOf(b) || (a.kind !== b.kind && similarTitles(a, b));
}

/**
 * Whether a new finding retells one from an earlier review. A model that is asked twice may choose other words, another
 * category or a nearby line, so this is looser than `sameDefect`; but a graver finding is news if it is of
 * another kind, or about other code.
 */
export function retells(finding: Finding, earlier: Finding): boolean {
  if (sameDefect(finding, earlier))
    return (
      atLeast(earlier.severity, finding.severity) ||
      similarTitles(finding, earlier) ||
      finding.evidence === earlier.evidence
    );
  if (finding.file !== earlier.file || (finding.ruleId !== undefined && earlier.ruleId !== undefined)) return false;
  if (overlap(finding, earlier)) return atLeast(earlier.severity, finding.severity) || similarTitles(finding, earlier);
  return finding.declaration === earlier.declaration && similarTitles(finding, earlier);
}

/** Findings by place, so that each of thousands is compared only with the few that could tell of the same defect. */
export class Neighbours {
  readonly all: Finding[] = [];
  private readonly positions = new Map<string, number[]>();

  constructor(findings: readonly Finding[] = []) {
    for (const finding of findings) this.add(finding);
  }

  add(finding: Finding): void {
    const position = this.all.push(finding) - 1;
    for (const key of [...linesOf(finding), declarationOf(finding, finding.ruleId !== undefined)]) {
      const known = this.positions.get(key);
      if (known) known.push(position);
      else this.positions.set(key, [position]);
    }
  }

  /** The position in `all` of the first neighbour that passes, or -1. Two rules' findings meet only on shared lines. */
  findIndex(finding: Finding, passes: (other: Finding) => boolean): number {
    const keys = [...linesOf(finding), declarationOf(finding, false)];
    if (finding.ruleId === undefined) keys.push(declarationOf(finding, true));
    const near = [...new Set(keys.flatMap((key) => this.positions.get(key) ?? []))].sort((a, b) => a - b);
    return (
      near.find((position) => {
        const other = this.all[position];
        return other !== undefined && passes(other);
      }) ?? -1
    );
  }
}

function linesOf(finding: Finding): string[] {
  return blocksOf(finding).map((block) => `${finding.file}\0${block}`);
}

function declarationOf({ file, declaration = "" }: Finding, byRule: boolean): string {
  return `${file}\0${byRule ? "rule" : "model"}\0${declaration}`;
}

/** Keeps one finding for each defect, and none for a defect that an earlier review still holds or had dismissed. */
export function deduplicate(
  findings: readonly Finding[],
  earlier: readonly Finding[],
  minConfidence: number,
): { kept: Finding[]; dropped: Dropped[] } {
  const merits = (finding: Finding): number[] => [
    Number(isConfident(finding, minConfidence)),
    Number(isSecret(finding)),
    Number(finding.kind === "architectural"),
    -SEVERITIES.indexOf(finding.severity),
    Number(finding.source !== "model"),
  ];
  const bestFirst = (a: Finding, b: Finding): number => {
    const other = merits(b);
    return (
      merits(a)
        .map((merit, index) => (other[index] ?? 0) - merit)
        .find(Boolean) ?? byImportance(a, b)
    );
  };
  const standing = new Neighbours(
    earlier.filter((old) => old.state === "dismissed" || (old.state === "open" && isConfident(old, minConfidence))),
  );
  const keptByFile = new Map<string, Neighbours>();
  const dropped: Dropped[] = [];
  for (const finding of findings.toSorted(bestFirst)) {
    const kept = keptByFile.get(finding.file) ?? new Neighbours();
    keptByFile.set(finding.file, kept);
    const known = standing.all[standing.findIndex(finding, (other) => retells(finding, other))];
    const position = kept.findIndex(finding, (other) => sameDefect(finding, other));
    const twin = known ?? kept.all[position];
    if (!twin) {
      kept.add(finding);
      continue;
    }
    const relation = known ? "An earlier review reported it as" : "It repeats";
    dropped.push(dropping(finding, "duplicate", `${relation} "${twin.title}".`));
    // The better account of a defect may rate it lower, and dropping a twin must not open the gate.
    if (!known && isConfident(finding, minConfidence) && !atLeast(twin.severity, finding.severity))
      kept.all[position] = { ...twin, severity: finding.severity };
  }
  return { kept: [...keptByFile.values()].flatMap(({ all }) => all), dropped };
}
