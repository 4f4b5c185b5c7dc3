import { bundledTree, openLocal, redactorFor } from "../../adapters/index.js";
import { type Diagnosis, examineModels, modelFailure } from "../../adapters/llm/examine.js";
import { dockerSandbox, examineDocker } from "../../adapters/sandbox/index.js";
import {
  examineConfiguration,
  type GivenOptions,
  hasCode,
  InquestError,
  type Options,
  resolveOptions,
  safeLogLine,
  toInquestError,
  trySetup,
} from "../../core/index.js";
import { wire } from "../wiring.js";
import { configureLocally } from "./configuration.js";
import { EXIT, type Host, progressWith } from "./terminal.js";

async function examineGit(repo: string, configRef: string | undefined): Promise<Diagnosis> {
  const workspace = await openLocal(repo, { kind: "staged" }, { configRef }).catch(toInquestError);
  if (workspace instanceof InquestError) {
    const state = hasCode(workspace, "NOT_A_REPOSITORY") ? "warn" : "fail";
    return { state, subject: "git", detail: workspace.message };
  }
  await workspace.close();
  return { state: "ok", subject: "git", detail: `The repository is ${workspace.name}.` };
}

interface Examined {
  found: Diagnosis[];
  options: Options;
}

/** With the file as it is on disk, which is what the user is editing. An empty patch opens it without a repository too. */
async function examineOptions(repo: string, given: GivenOptions, configRef: string | undefined): Promise<Examined> {
  const checkout = await openLocal(repo, { kind: "diff", text: "" }, { configRef });
  try {
    const configuration = await configureLocally(given, repo, checkout.trusted);
    const place = { given, givenAs: "flag or variable", tree: checkout.trusted, bundled: bundledTree() };
    const { options, problems } = await examineConfiguration(configuration, place);
    const isDefault = ({ origin }: { origin: string }): boolean => origin === "default";
    const defaults = options.filter(isDefault).map(({ name, value }) => `${name}=${value}`);
    const found: Diagnosis[] = [
      { state: "ok", subject: "options", detail: "They are valid." },
      ...options
        .filter((option) => !isDefault(option))
        .map(({ name, value, origin }): Diagnosis => ({
          state: "ok",
          subject: "option",
          detail: `${name}=${value} (${origin})`,
        })),
      { state: "ok", subject: "default", detail: defaults.join(" ") },
      ...problems.map(({ message }): Diagnosis => ({ state: "warn", subject: "options", detail: message })),
    ];
    return { found, options: configuration.options };
  } finally {
    await checkout.close();
  }
}

async function examineRepository(repo: string, given: GivenOptions): Promise<Examined> {
  const options = resolveOptions(given);
  const git = await examineGit(repo, options.config_ref);
  if (git.state === "fail") return { found: [git], options };
  const examined = await examineOptions(repo, given, options.config_ref).catch(toInquestError);
  return examined instanceof InquestError
    ? { found: [git, { state: "fail", subject: "options", detail: examined.message }], options }
    : { ...examined, found: [git, ...examined.found] };
}

async function examineSandbox({ sandbox, sandbox_image: image }: Options): Promise<Diagnosis> {
  if (sandbox === "none") return { state: "ok", subject: "docker", detail: "The sandbox is off, so no checks run." };
  const found = await examineDocker(image).catch(toInquestError);
  if (typeof found === "string") return { state: "ok", subject: "docker", detail: found };
  return { state: sandbox === "docker" ? "fail" : "warn", subject: "docker", detail: found.message };
}

/** Runs sandbox_setup on the work tree as a review would, which also fills the cache. */
async function examineSetup(repo: string, options: Options, { clock, interruption }: Host): Promise<Diagnosis[]> {
  if (options.sandbox_setup === undefined || options.sandbox === "none") return [];
  const redactor = redactorFor(options);
  const sandbox = dockerSandbox({ image: options.sandbox_image, progress: progressWith(redactor) });
  const signal = interruption();
  const workspace = await openLocal(repo, { kind: "work_tree" }, { signal });
  try {
    const ran = await trySetup(workspace.pr, { sandbox, redactor, options, repository: workspace.name, clock, signal });
    const detail = ran ? "sandbox_setup works." : "sandbox_setup worked before with these lock files, and is cached.";
    return [{ state: "ok", subject: "setup", detail }];
  } finally {
    await workspace.close();
  }
}

function setupFailure(error: unknown): Diagnosis[] {
  return [{ state: "fail", subject: "setup", detail: toInquestError(error).message }];
}

/** `inquest doctor`. Returns the exit code. */
export async function doctorCommand(repo: string, given: GivenOptions, host: Host): Promise<number> {
  const { found, options } = await examineRepository(repo, given);
  const all = [
    ...found,
    ...(await examineModels(options, wire({ redactor: redactorFor(options), clock: host.clock })).catch(modelFailure)),
    await examineSandbox(options),
    ...(await examineSetup(repo, options, host).catch(setupFailure)),
  ];
  const redactor = redactorFor(given);
  for (const { state, subject, detail } of all) {
    process.stdout.write(`${state.padEnd(5)} ${subject.padEnd(8)} ${safeLogLine(await redactor.redact(detail))}\n`);
  }
  return all.some(({ state }) => state === "fail") ? EXIT.gate : EXIT.reviewed;
}
