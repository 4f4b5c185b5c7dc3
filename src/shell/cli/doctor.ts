import { openLocal } from "../../adapters/git/index.js";
import { examineDocker } from "../../adapters/sandbox/index.js";
import { hasCode, InquestError, toInquestError } from "../../core/domain/errors.js";
import { resolveBaseUrl } from "../../core/domain/options/base-url.js";
import { type GivenOptions, resolveOptions } from "../../core/domain/options/resolve.js";
import type { Options } from "../../core/domain/options/schema.js";
import { shortOutputTokens } from "../../core/model/allowance.js";
import { Gateway } from "../../core/model/gateway.js";
import { priceOf } from "../../core/model/prices.js";
import { runStage } from "../../core/model/stage.js";
import { specOf } from "../../core/model/submission.js";
import type { Clock } from "../../core/ports/clock.js";
import { safeLogLine } from "../../core/render/escape.js";
import { planStage } from "../../core/steps/brief/plan.js";
import { redactorFor } from "../options.js";
import { wire } from "../wiring.js";
import { loadLocalOptions } from "./source.js";
import { EXIT } from "./terminal.js";

/** `warn` is for something that a review can do without. */
interface Diagnosis {
  state: "ok" | "warn" | "fail";
  subject: string;
  detail: string;
}

async function examineGit(repo: string, configRef: string | undefined): Promise<Diagnosis> {
  const workspace = await openLocal(repo, { kind: "staged" }, { configRef }).catch(toInquestError);
  if (workspace instanceof InquestError) {
    const state = hasCode(workspace, "NOT_A_REPOSITORY") ? "warn" : "fail";
    return { state, subject: "git", detail: workspace.message };
  }
  await workspace.close();
  return { state: "ok", subject: "git", detail: `The repository is ${workspace.name}.` };
}

/** With the file as it is on disk, which is what the user is editing. An empty patch opens it without a repository too. */
async function configuredOptions(repo: string, given: GivenOptions, configRef: string | undefined): Promise<Options> {
  const checkout = await openLocal(repo, { kind: "diff", text: "" }, { configRef });
  return loadLocalOptions(given, checkout.trusted).finally(() => checkout.close());
}

async function examineRepository(repo: string, given: GivenOptions): Promise<{ found: Diagnosis[]; options: Options }> {
  const options = resolveOptions(given);
  const git = await examineGit(repo, options.config_ref);
  if (git.state === "fail") return { found: [git], options };
  const configured = await configuredOptions(repo, given, options.config_ref).catch(toInquestError);
  return configured instanceof InquestError
    ? { found: [git, { state: "fail", subject: "options", detail: configured.message }], options }
    : { found: [git, { state: "ok", subject: "options", detail: "They are valid." }], options: configured };
}

/** One small real call to each configured model, of the kind that a review makes. */
async function examineModels(options: Options, clock: Clock): Promise<Diagnosis[]> {
  const redactor = redactorFor(options);
  const llm = wire({ redactor, clock }).modelFor(options);
  if (!llm)
    return [{ state: "fail", subject: "key", detail: "INQUEST_API_KEY is not set, so only the rules can run." }];
  const gateway = new Gateway({ llm, options, redactor, clock, startedAt: clock.now() });
  const tools = options.structured_output === "json" ? [] : [specOf(planStage.submit)];
  const prefix = { system: "This is a test of the connection.", tools, material: "There are no files.", context: [] };

  const found: Diagnosis[] = [
    { state: "ok", subject: "key", detail: `It is set, and goes to ${resolveBaseUrl(options)}.` },
  ];
  for (const model of new Set([gateway.models.review, gateway.models.verify])) {
    const description = {
      stage: "plan",
      label: "doctor",
      model,
      instruction: "Name no paths.",
      submit: planStage.submit,
    } as const;
    const outcome = await runStage(gateway, prefix, { ...description, maxOutputTokens: shortOutputTokens(options) });
    if (outcome.kind === "failed") found.push({ state: "fail", subject: "model", detail: outcome.error.message });
    else if (priceOf(model, options.prices)) found.push({ state: "ok", subject: "model", detail: `${model} answers.` });
    else
      found.push({
        state: "warn",
        subject: "model",
        detail: `${model} answers. Its price is unknown, so no dollar limit applies; see the prices option.`,
      });
  }
  return found;
}

async function examineSandbox({ sandbox, sandbox_image: image }: Options): Promise<Diagnosis> {
  if (sandbox === "none") return { state: "ok", subject: "docker", detail: "The sandbox is off, so no checks run." };
  const found = await examineDocker({ image }).catch(toInquestError);
  if (typeof found === "string") return { state: "ok", subject: "docker", detail: found };
  return { state: sandbox === "docker" ? "fail" : "warn", subject: "docker", detail: found.message };
}

/** `inquest doctor`. Returns the exit code. */
export async function doctorCommand(repo: string, given: GivenOptions, clock: Clock): Promise<number> {
  const { found, options } = await examineRepository(repo, given);
  const failed = (error: unknown): Diagnosis[] => [
    { state: "fail", subject: "model", detail: toInquestError(error).message },
  ];
  const all = [...found, ...(await examineModels(options, clock).catch(failed)), await examineSandbox(options)];
  const redactor = redactorFor(given);
  for (const { state, subject, detail } of all) {
    process.stdout.write(`${state.padEnd(5)} ${subject.padEnd(8)} ${safeLogLine(await redactor.redact(detail))}\n`);
  }
  return all.some(({ state }) => state === "fail") ? EXIT.gate : EXIT.reviewed;
}
