import { resolve } from "node:path";
import { redactorFor } from "../../adapters/index.js";
import { type GivenOptions, resolveOptions } from "../../core/index.js";
import { type Reviewer, serveMcp } from "../mcp/server.js";
import { dismiss, reviewCheckout } from "./findings.js";
import { withLocalReview } from "./review.js";
import { checkSourceFlags } from "./source.js";
import { EXIT, type Host } from "./terminal.js";

/** `inquest mcp`. Its tools do what the commands of the same names do, under the options that it was started with. */
export async function mcpCommand(home: string, given: GivenOptions, { clock, interruption }: Host): Promise<number> {
  // A bad option stops the server now, where whoever set it up will see it.
  resolveOptions(given);
  const reviewer: Reviewer = {
    async review({ repo = ".", base, staged }, signal, listener) {
      // Some models fill every field, with blank text for those that they mean to leave out.
      const source = {
        repo: resolve(home, repo),
        base: base || undefined,
        ...(staged ? { staged } : { workTree: true }),
      };
      checkSourceFlags(source);
      const run = { clock, signal, startedAt: clock.now(), listener };
      return withLocalReview({ ...source, format: "json", noModel: false }, given, run, reviewCheckout);
    },
    dismiss: ({ repo = ".", id, reason }) => dismiss(resolve(home, repo), id, reason, given),
  };
  await serveMcp(reviewer, redactorFor(given), interruption());
  return EXIT.reviewed;
}
