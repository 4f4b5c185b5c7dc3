import { placeOf } from "../../core/render/finding-wording.js";
import { oneLine } from "../../core/domain/text/plain-text.js";
import { clip } from "../../core/domain/text/lines.js";
import type { Label, Location } from "../case.js";
import type { Evaluation } from "../evaluation.js";
import type { CaseOutcome, CaseRun, Said, VerifierOutcome } from "../outcome.js";
import type { Block } from "./blocks.js";

const MAX_NOTE_CHARS = 400;

interface Item {
  text: string;
  details: (string | undefined)[];
}

function at(location: Location): string {
  return `${placeOf(location)}${location.side === "base" ? " (removed)" : ""}`;
}

function short(text: string): string {
  return clip(oneLine(text), MAX_NOTE_CHARS);
}

function labelText(label: Label): string {
  return `${at(label)} (${[label.category, label.context].filter(Boolean).join(", ")}): ${short(label.note)}`;
}

function findingText(finding: Said): string {
  return `${at(finding)} (${finding.category}, ${finding.source}): ${finding.title}`;
}

function reviewItems({ matched, missed, unmatched, withheld }: CaseOutcome): Item[] {
  return [
    ...matched.map(({ label, finding, reason }) => ({
      text: `Matched ${labelText(label)}`,
      details: [`Found ${findingText(finding)}`, reason && `Judge: ${reason}`],
    })),
    ...missed.map(({ label, unread }) => ({
      text: `Missed ${labelText(label)}`,
      details: [unread && `The file was not reviewed: ${unread}`],
    })),
    ...unmatched.map(({ finding, rejectedNearby, reason }) => ({
      text: `Unmatched ${findingText(finding)}`,
      details: [
        short(finding.claim),
        reason && `Judge: ${reason}`,
        ...rejectedNearby.map((label) => `Near the rejected ${labelText(label)}`),
      ],
    })),
    ...withheld.map(({ cause, reason, title, file, line, missedNearby }) => ({
      text: `Withheld (${cause.replace("_", " ")}) ${placeOf({ file, line })}: ${title}`,
      details: [short(reason), ...missedNearby.map((label) => `Near the missed ${labelText(label)}`)],
    })),
  ];
}

function verifierItems({ comments }: VerifierOutcome): Item[] {
  return comments.map(({ label, accepted, outcome, reason }) => ({
    text: `${accepted ? "Accepted" : "Rejected"} and ${outcome} ${labelText(label)}`,
    details: [short(reason)],
  }));
}

function caseBlocks(arm: string, { id, status }: CaseRun, items: Item[]): Block[] {
  const listed = items.map(({ text, details }) => ({ text, details: details.flatMap((line) => line || []) }));
  return [
    { kind: "subheading", text: `${id}, ${arm}${status === "complete" ? "" : `: ${status}`}` },
    listed.length > 0 ? { kind: "list", items: listed } : { kind: "text", text: "No label and no finding." },
  ];
}

/** Every label and every finding, case by case. */
export function detailsOf({ cases, arms, verifier }: Evaluation): Block[] {
  return [
    { kind: "heading", text: "Cases" },
    ...cases.flatMap((id) => {
      const own = <Run extends CaseRun>(runs: readonly Run[] = []): Run[] => runs.filter((run) => run.id === id);
      return [
        ...arms.flatMap(({ arm, cases: runs }) => own(runs).flatMap((run) => caseBlocks(arm, run, reviewItems(run)))),
        ...own(verifier?.cases).flatMap((run) => caseBlocks("verifier", run, verifierItems(run))),
      ];
    }),
  ];
}
