import pLimit from "p-limit";
import type { Briefing } from "../brief/briefing.js";
import { submitVerdict } from "../hunt/submission.js";
import type { Side } from "../../domain/diff/change.js";
import { shortOutputTokens } from "../../model/allowance.js";
import { runStage } from "../../model/stage.js";
import type { LookUp } from "../../model/tool-calls.js";
import { showPath, untrusted } from "../../model/untrusted.js";
import type { ModelRun } from "../prepare/prepare.js";
import { claimOf, type Finding, type Lens, LENSES, type Vote } from "../../domain/report/finding.js";
import { weigh } from "./refutation.js";

/** One question put to a number of refuters. */
export interface Motion {
  stage: "verify" | "recheck";
  label: string;
  instruction(lens: Lens): string;
  /** Where a refutation's quote may come from. */
  sides: readonly Side[];
  votes: number;
}

export interface Ruling {
  /** A strict majority refuted it. */
  refuted: boolean;
  votes: Vote[];
}

/** Enough for both first votes on every finding of an ordinary batch to go at once. */
const CALLS_AT_ONCE = 16;
const LOOK_UP_SHARE = 5;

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
    private readonly run: ModelRun,
    private readonly briefing: Briefing,
  ) {}

  /** Each round asks the fewest refuters that could settle the outcome. */
  async decide(motion: Motion): Promise<Ruling> {
    const majority = Math.floor(motion.votes / 2) + 1;
    const votes: Vote[] = [];
    for (;;) {
      const needed = majority - votes.filter((vote) => vote.outcome === "refuted").length;
      const round = Math.min(needed, motion.votes - votes.length - needed + 1);
      if (round <= 0) return { refuted: needed <= 0, votes };
      const lenses = Array.from(
        { length: round },
        (_, index) => LENSES[(votes.length + index) % LENSES.length] ?? "reading",
      );
      votes.push(...(await this.limit.map(lenses, (lens) => this.ask(motion, lens))));
    }
  }

  private async ask(motion: Motion, lens: Lens): Promise<Vote> {
    const { gateway, options } = this.run;
    const outcome = await runStage(gateway, this.briefing.prefix, {
      stage: motion.stage,
      label: `${motion.label}, ${lens}`,
      model: gateway.models.verify,
      instruction: motion.instruction(lens),
      submit: submitVerdict,
      maxOutputTokens: shortOutputTokens(options),
      tools: this.briefing.lookUps,
      maxToolCalls: Math.ceil(options.max_tool_calls / LOOK_UP_SHARE),
    });
    this.lookUps.push(...outcome.lookUps);
    if (outcome.kind === "failed") return { lens, outcome: "failed", reason: outcome.error.message };
    return { lens, ...(await weigh(this.run, outcome.value, motion.sides)) };
  }
}

/** The message of the first failed call, if there was one. */
export function failureAmong(votes: readonly Vote[]): string | undefined {
  return votes.find((vote) => vote.outcome === "failed")?.reason;
}
