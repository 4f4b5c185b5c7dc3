import {
  bundledTree,
  createLlmClient,
  dockerSandbox,
  secretScanner,
  treeSitter,
  withStore,
} from "../adapters/index.js";
import { readInput } from "../adapters/files/input.js";
import { hasCredentials, type ShellPorts } from "../core/index.js";

/** The ports of every shell. What `own` names beyond the first two takes the place of the usual adapter. */
export function wire(own: Pick<ShellPorts, "redactor" | "clock"> & Partial<ShellPorts>): ShellPorts {
  const { redactor, clock, progress } = own;
  return {
    bundled: bundledTree(),
    syntax: treeSitter,
    secrets: secretScanner,
    readFile: readInput,
    modelFor: (options) => (hasCredentials(options) ? createLlmClient(options, clock) : undefined),
    sandboxFor: ({ sandbox, sandbox_image: image }) =>
      sandbox === "none" ? undefined : dockerSandbox({ image, progress }),
    withStore: (options, reviewed, use) => withStore({ options, redactor, progress, reviewed }, use),
    ...own,
  };
}
