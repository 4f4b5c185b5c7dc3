import { existsSync } from "node:fs";
import { SCRIPTED_OPTIONS } from "../../adapters/fixture/scripted-model.js";
import { InquestError } from "../../core/domain/errors.js";
import { hasCredentials } from "../../core/domain/options/providers.js";
import { type GivenOptions, resolveOptions } from "../../core/domain/options/resolve.js";
import type { Options } from "../../core/domain/options/schema.js";
import { whole } from "../../core/domain/options/values.js";
import { limitsOf, modelsOf } from "../../core/model/allowance.js";
import { type Arm, ARMS } from "../arms.js";
import type { Method } from "../evaluation.js";
import { choose } from "../select.js";
import type { EvalFlags } from "./command.js";

export interface Settings {
  arms: Arm[];
  jobs: number;
  options: Options;
  /** The same, with the judge as the model. */
  judge?: Options;
  method: Method;
}

/** A cached batch would hide what an arm costs, and a check's output differs from run to run. */
const FIXED: GivenOptions = { cache: false, sandbox: "none", mode: "full" };

function refuse(problem: string, fix: string): never {
  throw new InquestError("OPTION_INVALID", problem, fix);
}

function wholeFlag(flag: string, text: string, min: number, max: number): number {
  const { data, error } = whole(min, max).safeParse(text);
  return data ?? refuse(`${flag} cannot be "${text}".`, error.issues[0]?.message ?? "");
}

function checkFlags({ aacr, repos, record, replay, fakeModel, judge, judgeModel }: EvalFlags): void {
  if ((aacr === undefined) !== (repos === undefined))
    refuse("--aacr and --repos go together.", "Give the folder of the labels and the folder of the clones.");
  if (record !== undefined && replay !== undefined)
    refuse("--record contradicts --replay.", "Give one: --record also reuses what was recorded.");
  if (fakeModel && [aacr, record, replay, judge, judgeModel].some((flag) => flag !== undefined))
    refuse("--fake-model only plays the fixtures' scripts.", "Leave out --aacr, --record, --replay and --judge.");
  if (replay !== undefined && !existsSync(replay))
    throw new InquestError("INPUT_UNREADABLE", `there is no recording at ${replay}.`, "Make one with --record.");
}

/** Refuses, before the first case, all that would fail in every case. */
export function settingsOf(flags: EvalFlags, given: GivenOptions): Settings {
  checkFlags(flags);
  const sources = [{ store: "none" }, given, flags.fakeModel ? SCRIPTED_OPTIONS : {}, FIXED];
  const options = resolveOptions(...sources);
  const arms = choose(ARMS, flags.arms, "arm");
  if (options.shard !== undefined) refuse("an evaluation has no shards.", "Unset INQUEST_SHARD, and use --cases.");
  if (arms.includes("verifier") && options.verify_votes === 0)
    refuse("the verifier arm has no refuters.", "Raise --verify-votes.");

  const models = arms.some((arm) => arm !== "rules") ? modelsOf(options) : undefined;
  const judgeModel = flags.judgeModel ?? (flags.judge ? modelsOf(options).review : undefined);
  const judge = judgeModel ? resolveOptions(...sources, { model: judgeModel, verify_model: judgeModel }) : undefined;
  for (const each of [models && options, judge]) if (each) limitsOf(each);
  const answers = flags.fakeModel ? "scripted" : flags.replay === undefined ? "live" : "replayed";
  if ((models ?? judge) && answers === "live" && !hasCredentials(options)) {
    throw new InquestError(
      "API_KEY_MISSING",
      "this evaluation needs a model, and INQUEST_API_KEY is not set.",
      "Set it, or use --replay, --arms rules or --fake-model.",
    );
  }
  const method: Method = {
    corpus: flags.aacr === undefined ? "fixtures" : "aacr",
    model: models?.review ?? null,
    verifyModel: models?.verify ?? null,
    endpoint: answers === "live" && options.base_url !== undefined ? new URL(options.base_url).host : null,
    answers,
    lineTolerance: wholeFlag("--line-tolerance", flags.lineTolerance, 0, 100_000),
    judgeModel: judge?.model ?? null,
  };
  return { arms, jobs: wholeFlag("--jobs", flags.jobs, 1, 64), options, judge, method };
}
