import { existsSync } from "node:fs";
import picomatch from "picomatch";
import { didYouMean } from "../../core/domain/text/nearest.js";
import { SCRIPTED_OPTIONS } from "../../adapters/fixture/scripted-model.js";
import { InquestError } from "../../core/domain/errors.js";
import { hasCredentials } from "../../core/domain/options/providers.js";
import { type GivenOptions, resolveOptions } from "../../core/domain/options/resolve.js";
import type { Options } from "../../core/domain/options/schema.js";
import { whole } from "../../core/domain/options/values.js";
import { limitsOf, modelsOf } from "../../core/model/allowance.js";
import { type Arm, ARMS } from "../case.js";
import type { Method } from "../evaluation.js";

export interface EvalFlags {
  aacr?: string;
  repos?: string;
  cases: string[];
  list?: boolean;
  arms: string[];
  lineTolerance: string;
  judge?: boolean;
  judgeModel?: string;
  jobs: string;
  results: string;
  record?: string;
  replay?: string;
  fakeModel?: boolean;
  details?: boolean;
  format: "terminal" | "markdown" | "json";
}

type RunFlags = Omit<EvalFlags, "cases" | "results" | "format">;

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

export function wholeFlag(flag: string, text: string, min: number, max: number): number {
  const { data, error } = whole(min, max).safeParse(text);
  return data ?? refuse(`${flag} cannot be "${text}".`, error.issues[0]?.message ?? "");
}

function checkFlags({ aacr, repos, record, replay, fakeModel, judge, judgeModel }: RunFlags): void {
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
export function settingsOf(flags: RunFlags, given: GivenOptions): Settings {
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

/** `otherwise` names the command's flags that need no key. */
export function requireKey({ options, method }: Settings, otherwise: string): void {
  if ((method.model ?? method.judgeModel) !== null && method.answers === "live" && !hasCredentials(options)) {
    const problem = "this needs a model, and INQUEST_API_KEY is not set.";
    throw new InquestError("API_KEY_MISSING", problem, `Set it, or use ${otherwise}.`);
  }
}

/** The names that the patterns choose, in their own order. A pull request also goes by `NAME#N` and by its repository. */
export function choose<Name extends string>(names: readonly Name[], typed: readonly string[], noun: string): Name[] {
  const patterns = typed.flatMap((list) => list.split(/[,\s]+/)).filter(Boolean);
  if (patterns.length === 0) refuse(`no ${noun} is named.`, "Name one, or all.");
  const chosen = patterns.flatMap((pattern) => {
    const matches = picomatch(pattern.toLowerCase() === "all" ? "**" : pattern, { nocase: true });
    const found = names.filter((name) =>
      [name, name.replace(/#.*/, "")].some((form) => matches(form) || matches(form.replace(/.*\//, ""))),
    );
    if (found.length > 0) return found;
    return refuse(`there is no ${noun} "${pattern}".`, didYouMean(pattern, names) ?? "Check the spelling.");
  });
  return names.filter((name) => chosen.includes(name));
}

export function chooseCases<Item extends { id: string }>(cases: readonly Item[], typed: readonly string[]): Item[] {
  const ids = cases.map(({ id }) => id);
  const chosen = choose(ids, typed, "case");
  return cases.filter(({ id }) => chosen.includes(id));
}
