import { blocksOf, groupBy } from "../text/group.js";
import {
  atLeast,
  byImportance,
  claimOf,
  type Dropped,
  dropping,
  type Finding,
  isConfident,
  isSecret,
  SEVERITIES,
} from "./finding.js";
import { isReproduced } from "./proof.js";

/** Two findings whose titles and claims share this much of their words describe one defect. */
const SAME_WORDS = 0.6;

export function overlap(a: Finding, b: Finding): boolean {
  return a.file === b.file && a.side === b.side && a.line <= b.endLine && b.line <= a.endLine;
}

/** Whether two findings are close enough to be about the same code. */
export function areNear(a: Finding, b: Finding): boolean {
  return overlap(a, b) || (a.file === b.file && a.declaration === b.declaration);
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
}

function sameTitle(a: Finding, b: Finding): boolean {
  return wordsOf(a.title).join() === wordsOf(b.title).join();
}

function similarAccounts(a: Finding, b: Finding): boolean {
  const words = (finding: Finding): Set<string> => new Set(wordsOf(`${finding.title} ${claimOf(finding)}`));
  const [first, second] = [words(a), words(b)];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared >= SAME_WORDS * (first.size + second.size - shared);
}

/**
 * Two findings that say the same of the same lines. A shared line or category proves nothing, since one line can hold
 * two defects. Whether other words mean the same is for the editor to say, once both have been investigated.
 */
function repeats(a: Finding, b: Finding): boolean {
  if (!overlap(a, b)) return false;
  if (a.ruleId !== undefined && b.ruleId !== undefined) return a.ruleId === b.ruleId;
  return sameTitle(a, b) && (a.kind !== b.kind || similarAccounts(a, b));
}

/** Whether a new finding plainly retells one from an earlier review, whose lines and wording may differ a little. */
export function retells(finding: Finding, earlier: Finding): boolean {
  if (finding.ruleId !== undefined && earlier.ruleId !== undefined) return repeats(finding, earlier);
  if (!areNear(finding, earlier)) return false;
  if (sameTitle(finding, earlier)) return true;
  // A graver finding about other code is news, however it is worded.
  const noGraver = atLeast(earlier.severity, finding.severity) || finding.evidence === earlier.evidence;
  return (
    noGraver &&
    overlap(finding, earlier) &&
    (claimOf(finding) === claimOf(earlier) || similarAccounts(finding, earlier))
  );
}

/**
 * The earlier findings that are not to be reported again, one for each place of their cause. An older defect is not
 * among them, since a later push may make it the change's own.
 */
export function standingAmong(earlier: readonly Finding[], minConfidence: number): Finding[] {
  return earlier
    .filter(
      (old) =>
        old.state === "dismissed" || (old.state === "open" && !old.preExisting && isConfident(old, minConfidence)),
    )
    .flatMap(placesOf);
}

function placesOf(finding: Finding): Finding[] {
  const others = (finding.sameCause ?? []).map((place) => ({
    ...finding,
    ...place,
    endLine: place.line + place.evidence.split("\n").length - 1,
  }));
  return [finding, ...others];
}

/** The reason for dropping a finding in favour of an earlier one. */
export function reportedBefore({ title }: Finding): string {
  return `An earlier review reported it as "${title}".`;
}

/**
 * The findings that gave way to an earlier one which then proved to be fixed, so that nothing stands for them. One that
 * says the same of the same code is not among them: the evidence of the fix answers it too.
 */
export function orphansAmong(dropped: readonly Dropped[], earlier: readonly Finding[]): Finding[] {
  const fixed = earlier.filter(({ state }) => state === "fixed").flatMap(placesOf);
  const byReason = groupBy(fixed, (old) => [reportedBefore(old)]);
  return dropped.flatMap(({ finding, reason }) => {
    if (!finding || finding.preExisting) return [];
    const twins = (byReason.get(reason) ?? []).filter((old) => areNear(finding, old));
    const isAnswered = twins.some((old) => old.evidence === finding.evidence && retells(finding, old));
    return twins.length > 0 && !isAnswered ? finding : [];
  });
}

/** Findings by place, so that each of thousands is compared only with the few that could tell of the same defect. */
class Neighbours {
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

/** Keeps one of each repeated finding, and none that an earlier review still holds or had dismissed. */
export function deduplicate(
  findings: readonly Finding[],
  earlier: readonly Finding[],
  minConfidence: number,
): { kept: Finding[]; dropped: Dropped[] } {
  const merits: ((finding: Finding) => number | boolean)[] = [
    (finding) => isConfident(finding, minConfidence),
    isReproduced,
    ({ preExisting }) => !preExisting,
    isSecret,
    ({ kind }) => kind === "architectural",
    ({ severity }) => -SEVERITIES.indexOf(severity),
    ({ source }) => source !== "model",
  ];
  const bestFirst = (a: Finding, b: Finding): number =>
    merits.map((merit) => Number(merit(b)) - Number(merit(a))).find(Boolean) ?? byImportance(a, b);
  const standing = new Neighbours(standingAmong(earlier, minConfidence));
  const keptByFile = new Map<string, Neighbours>();
  const dropped: Dropped[] = [];
  for (const finding of findings.toSorted(bestFirst)) {
    const kept = keptByFile.get(finding.file) ?? new Neighbours();
    keptByFile.set(finding.file, kept);
    const known = standing.all[standing.findIndex(finding, (other) => retells(finding, other))];
    const position = kept.findIndex(finding, (other) => repeats(finding, other));
    const twin = known ?? kept.all[position];
    if (!twin) {
      kept.add(finding);
      continue;
    }
    dropped.push(dropping(finding, "duplicate", known ? reportedBefore(known) : `It repeats "${twin.title}".`));
    // The better account of a defect may rate it lower, and dropping a twin must not open the gate.
    if (!known && isConfident(finding, minConfidence) && !atLeast(twin.severity, finding.severity))
      kept.all[position] = { ...twin, severity: finding.severity };
  }
  return { kept: [...keptByFile.values()].flatMap(({ all }) => all), dropped };
}
