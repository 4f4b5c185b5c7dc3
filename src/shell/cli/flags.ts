import { type Command, Option } from "commander";
import {
  fileOptions,
  type Format,
  FORMATS,
  type GivenOptions,
  InquestError,
  isBlank,
  layerOptions,
  runOptions,
  secretOptions,
} from "../../core/index.js";

const FLAGS = { ...fileOptions, ...runOptions };

export type FlagName = keyof typeof FLAGS;

/** Options that only mean something to a workflow. */
const ACTION_ONLY: readonly FlagName[] = ["task", "pr_number", "issue_number", "allowed_actors"];

export const REVIEW_FLAGS = (Object.keys(FLAGS) as FlagName[]).filter((name) => !ACTION_ONLY.includes(name));

/** An agent gets one whole report, as the result of its call. */
export const MCP_FLAGS = REVIEW_FLAGS.filter((name) => !["mode", "shard", "result_path", "output_dir"].includes(name));

/** All that decides which model answers, and how. */
export const MODEL_FLAGS: readonly FlagName[] = [
  "provider",
  "openai_api",
  "workspace_id",
  "base_url",
  "allowed_hosts",
  "model",
  "verify_model",
  "triage_model",
  "fallback_model",
  "effort",
  "structured_output",
  "prompt_cache",
  "prices",
  "request_timeout_seconds",
];

export const DOCTOR_FLAGS: readonly FlagName[] = [
  ...MODEL_FLAGS,
  "config_path",
  "config_ref",
  "sandbox",
  "sandbox_image",
  "sandbox_setup",
];

function flagOf(name: string): string {
  return name.replaceAll("_", "-");
}

/** Adds a flag for each named option. Its value stays text, for the options schema to judge. */
export function addOptionFlags(command: Command, names: readonly FlagName[]): Command {
  for (const name of names) {
    const fallback: unknown = FLAGS[name].safeParse(undefined).data;
    const shown =
      typeof fallback === "object" || fallback === undefined ? "" : ` (default: ${JSON.stringify(fallback)})`;
    const option = new Option(
      `--${flagOf(name)} ${typeof fallback === "boolean" ? "[bool]" : "<value>"}`,
      `${FLAGS[name].description ?? ""}${shown}`,
    );
    if (Array.isArray(fallback)) option.argParser((value, earlier: string | undefined) => `${earlier ?? ""}\n${value}`);
    command.addOption(option.helpGroup("Options, which are also INQUEST_* variables:"));
    if (typeof fallback === "boolean") command.addOption(new Option(`--no-${flagOf(name)}`).hideHelp());
  }
  return command;
}

export function addKeyFlag(command: Command): Command {
  return command.option("--api-key-env <name>", "the variable that holds the model's key (default: INQUEST_API_KEY)");
}

export function formatOption(formats: readonly (Format | "csv")[] = FORMATS): Option {
  return new Option("--format <format>", "what standard output gets").choices(formats).default("terminal");
}

/** The options that INQUEST_* variables give. */
export function fromEnvironment(): GivenOptions {
  const names = Object.keys({ ...secretOptions, ...FLAGS }).filter((name) => name !== "github_token");
  return Object.fromEntries(names.map((name) => [name, process.env[`INQUEST_${name.toUpperCase()}`]]));
}

/** The options that a command was given: its flags, over the environment. */
export function givenTo(command: Command): GivenOptions {
  const flags = command.opts<Record<string, unknown>>();
  const given: Record<string, unknown> = {};
  for (const name of Object.keys(FLAGS)) {
    const value = flags[new Option(`--${flagOf(name)}`).attributeName()];
    // `--no-model` shares its attribute with `--model`.
    if (!isBlank(value) && !(name === "model" && value === false)) given[name] = value;
  }
  if (typeof flags.apiKeyEnv === "string") {
    given.api_key = process.env[flags.apiKeyEnv];
    // The name is not repeated, since the usual mistake is to give the key itself.
    if (isBlank(given.api_key)) {
      throw new InquestError(
        "API_KEY_MISSING",
        "the variable that --api-key-env names is not set.",
        "Give the variable's name, not its value.",
      );
    }
  }
  return layerOptions(fromEnvironment(), given);
}
