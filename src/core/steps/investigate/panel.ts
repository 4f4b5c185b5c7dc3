import pLimit from "p-limit";
import type { Side } from "../../domain/diff/change.js";
import { claimOf, type Finding, type Lens, LENSES, type Vote } from "../../domain/report/finding.js";
import type { ModelAccess } from "../../model/gateway.js";
import type { LookUp } from "../../model/tool-calls.js";
import { showPath, untrusted } from "../../model/untrusted.js";
import type { Repository } from "../../repository/repository.js";
import { ask, type Briefing, type Stage } from "../brief/stage.js";
import { type Verdict, weigh } from "./verdict.js";

/** One claim, put to a number of refuters. */
export interface Hearing {
  stage: Stage<Verdict>;
  label: string;
  /** For the stage's prompt, beside the refuter's lens. */
  values: Record<string, string>;
  /** Where a refutation's quote may come from. */
  sides: readonly Side[];
  /** The size of the panel. */
  votes: number;
  /** How many more must vote, after these. By default, the fewest that could settle whether it is refuted. */
  nextRound?: (cast: readonly Vote[]) => number;
}

export interface Ruling {
  /** A strict majority refuted it. */
  refuted: boolean;
  votes: Vote[];
}

/** Enough for the first votes on every finding of an ordinary batch to go at once. */
const CALLS_AT_ONCE = 16;

/** The fewest further votes that could decide whether a strict majority of the panel refutes. */
export function fewestToSettle(cast: readonly Vote[], size: number): number {
  const needed = Math.floor(size / 2) + 1 - cast.filter((vote) => vote.outcome === "refuted").length;
  return Math.min(needed, size - cast.length - needed + 1);
}

/** A finding as a refuter sees it: the claim, without the fix or the reviewer's confidence. */
export function statementOf(finding: Finding): string {
  const { file, line, side, title, evidence } = finding;
  return untrusted(
    `${title}\n${claimOf(finding)}\n${showPath(file)}:${line}${side === "base" ? " (removed)" : ""}\n${evidence.trim()}`,
  );
}

/** The refuters of one batch. Each starts afresh from the briefing, and sees no other vote. */
export class Panel {
  readonly lookUps: LookUp[] = [];
  private readonly limit = pLimit(CALLS_AT_ONCE);

  constructor(
    private readonly model: ModelAccess,
    private readonly repository: Repository,
    private readonly briefing: Briefing,
  ) {}

  async decide(hearing: Hearing): Promise<Ruling> {
    const votes: Vote[] = [];
    for (;;) {
      const round = hearing.nextRound?.(votes) ?? fewestToSettle(votes, hearing.votes);
      if (round <= 0)
        return { refuted: votes.filter((vote) => vote.outcome === "refuted").length > hearing.votes / 2, votes };
      const lenses = Array.from(
        { length: round },
        (_, index) => LENSES[(votes.length + index) % LENSES.length] ?? "reading",
      );
      votes.push(...(await this.limit.map(lenses, (lens) => this.vote(hearing, lens))));
    }
  }

  private async vote(hearing: Hearing, lens: Lens): Promise<Vote> {
    const values = { ...hearing.values, lens: this.model.prompts.render(`lenses/${lens}`) };
    const outcome = await ask(this.model, this.briefing, hearing.stage, { label: `${hearing.label}, ${lens}`, values });
    this.lookUps.push(...outcome.lookUps);
    if (outcome.kind === "failed") return { lens, outcome: "failed", reason: outcome.error.message };
    return { lens, ...(await weigh(this.repository, outcome.value, hearing.sides)) };
  }
}

/** The message of the first failed call, if there was one. */
export function failureAmong(votes: readonly Vote[]): string | undefined {
  return votes.find((vote) => vote.outcome === "failed")?.reason;
}
