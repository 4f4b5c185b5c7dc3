import { bundledTree } from "../adapters/bundled-tree.js";
import type { Workspace } from "../adapters/git/index.js";
import { createLlmClient } from "../adapters/llm/index.js";
import { dockerSandbox } from "../adapters/sandbox/index.js";
import { secretScanner } from "../adapters/secrets/index.js";
import { treeSitter } from "../adapters/syntax/tree-sitter.js";
import type { Options } from "../core/domain/options/schema.js";
import type { Clock } from "../core/ports/clock.js";
import type { LlmClient } from "../core/ports/llm.js";
import type { Progress, ReviewPorts } from "../core/ports/review.js";
import type { Sandbox } from "../core/ports/sandbox.js";
import type { Redactor } from "../core/ports/secrets.js";
import { withStore } from "./store.js";

export interface Wiring {
  options: Options;
  redactor: Redactor;
  /** Without one, only the rules run. */
  llm: LlmClient | undefined;
  /** In place of the one that the options name. */
  sandbox?: Sandbox | undefined;
  clock: Clock;
  progress?: Progress;
  signal?: AbortSignal;
}

/** A model takes part only when a key was given, so that no code leaves the machine by surprise. */
export function modelFor(options: Options, clock: Clock): LlmClient | undefined {
  return options.api_key === undefined ? undefined : createLlmClient(options, clock);
}

export function sandboxFor(options: Options, progress?: Progress): Sandbox | undefined {
  return options.sandbox === "none" ? undefined : dockerSandbox({ image: options.sandbox_image, progress });
}

/** Gives the core its adapters for as long as `use` runs. */
export async function withPorts<T>(
  { pr, trusted, root }: Pick<Workspace, "pr" | "trusted" | "root">,
  { options, redactor, llm, clock, progress, signal, sandbox = sandboxFor(options, progress) }: Wiring,
  use: (ports: ReviewPorts) => Promise<T>,
): Promise<T> {
  const bundled = bundledTree();
  const ports = { pr, trusted, bundled, llm, syntax: treeSitter, secrets: secretScanner, redactor, progress, signal };
  return withStore({ options, redactor, progress, reviewed: { pr, root } }, (store) =>
    use({ ...ports, store, sandbox, clock }),
  );
}
