// A branch of several similar files, one to a batch, and the command line with a store of its own.
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { Report } from "../../../src/core/domain/report/schema.js";
import { createRepo, scratch } from "../git.js";
import { type RecordedCall, startModelServer } from "../model-server.js";
import { run, type RunOptions, start } from "../product.js";
import { inverted, reviewOf } from "../scene.js";

export const pathOf = (part: number) => `part${part}/sum.ts`;
const defect = (part: number) => `export const total${part} = price - tax;`;
const filler = (part: number) =>
  Array.from({ length: 45 + (part % 7) }, (_, line) => `export const v${part}x${line} = ${line};\n`).join("");

/** The part that a call is about. */
export const partOf = ({ text }: RecordedCall) => Number(/total(\d+) = price/.exec(text)?.[1]);

/** One finding in the call's part. */
export function reviewPart(call: RecordedCall) {
  const part = partOf(call);
  return reviewOf({ ...inverted, file: pathOf(part), line: 1, evidence: defect(part) });
}

export async function openParts(count: number, { bundle }: Pick<RunOptions, "bundle"> = {}) {
  const repo = createRepo();
  repo.commit({ "README.md": "A shop.\n" });
  repo.git("switch", "--quiet", "--create", "feature");
  repo.commit(
    Object.fromEntries(Array.from({ length: count }, (_, part) => [pathOf(part), `${defect(part)}\n${filler(part)}`])),
  );
  const model = await startModelServer({ review: reviewPart });
  onTestFinished(() => model.close());

  const home = scratch();
  const env: Record<string, string> = {
    HOME: home,
    XDG_STATE_HOME: home,
    INQUEST_SANDBOX: "none",
    INQUEST_API_KEY: "stand-in-model-key",
    INQUEST_BASE_URL: model.url,
    INQUEST_BATCH_TOKENS: "700",
    INQUEST_MAX_RELATED_FILES: "0",
    INQUEST_VERIFY_VOTES: "1",
    INQUEST_DISABLE_RULES: "tests",
  };
  const begin = (...args: string[]) => start("cli.js", args, { cwd: repo.dir, env });
  const cli = (...args: string[]) => run("cli.js", args, { cwd: repo.dir, env, bundle });
  return {
    repo,
    model,
    env,
    storePath: join(home, "inquest/store.sqlite"),
    begin,
    cli,
    json: async (...args: string[]) => JSON.parse((await cli(...args, "--format", "json")).stdout),
    async review(...args: string[]) {
      model.calls.length = 0;
      const ran = await cli("review", "--base", "main", "--format", "json", ...args);
      return { ...ran, report: JSON.parse(ran.stdout) as Report, calls: [...model.calls] };
    },
  };
}
