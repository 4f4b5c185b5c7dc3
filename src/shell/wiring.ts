import { bundledTree } from "../adapters/bundled-tree.js";
import { createLlmClient } from "../adapters/llm/index.js";
import { dockerSandbox } from "../adapters/sandbox/index.js";
import { secretScanner } from "../adapters/secrets/index.js";
import { withStore } from "../adapters/store/lend.js";
import { treeSitter } from "../adapters/syntax/tree-sitter.js";
import { hasCredentials } from "../core/domain/options/providers.js";
import type { ShellPorts } from "../core/ports/shell.js";

/** The ports of every shell. What `own` names beyond the first two takes the place of the usual adapter. */
export function wire(own: Pick<ShellPorts, "redactor" | "clock"> & Partial<ShellPorts>): ShellPorts {
  const { redactor, clock, progress } = own;
  return {
    bundled: bundledTree(),
    syntax: treeSitter,
    secrets: secretScanner,
    modelFor: (options) => (hasCredentials(options) ? createLlmClient(options, clock) : undefined),
    sandboxFor: ({ sandbox, sandbox_image: image }) =>
      sandbox === "none" ? undefined : dockerSandbox({ image, progress }),
    withStore: (options, reviewed, use) => withStore({ options, redactor, progress, reviewed }, use),
    ...own,
  };
}
