// `/inquest override`: a maintainer passes the gate of one commit. Our reply is the record, and every run reads it there.
import type { Override } from "../domain/report/schema.js";
import { clip } from "../domain/text/lines.js";
import { oneLine } from "../domain/text/plain-text.js";
import { safeInline } from "../render/escape.js";
import { askModel, NOTHING } from "./ask-model.js";
import { firstWord } from "./commands/command.js";
import type { Intent } from "./intent.js";
import type { Outcome } from "./outcome.js";
import { publish } from "./publish.js";
import { type PullRun, readExisting } from "./pull-run.js";
import { MAX_REASON_CHARS } from "./reconcile/dismissals.js";
import { reply } from "./replies.js";
import type { ModelResult } from "./result-file.js";

type OverrideIntent = Intent & { kind: "override" };

/** The summary needs a report of this head to show the override in. Without one the rules make it, as no model may answer. */
export async function reportToOverride(run: PullRun): Promise<ModelResult> {
  const { existing, pull, workspace, ports, request } = run;
  const last = existing.state?.abridged === false ? existing.state.report.subject : undefined;
  if (last?.headSha === pull.headSha && last.baseSha === workspace.pr.change.baseSha) return NOTHING;
  const withoutModel = { ports: { ...ports, modelFor: () => undefined }, request: { ...request, keyOptional: true } };
  return askModel({ ...run, ...withoutModel }, { kind: "review", full: false });
}

export async function overrideGate(
  run: PullRun,
  { to, reason: given }: OverrideIntent,
  results: readonly ModelResult[],
): Promise<Outcome> {
  const { pull, workspace, ports, options } = run;
  const head = pull.headSha.slice(0, 7);
  const [named] = firstWord(given);
  if (/^(?=.*[a-f])[0-9a-f]{7,64}$/.test(named) && !pull.headSha.startsWith(named)) {
    return reply(run, { to, text: `Nothing was overridden: the head is now ${head}.` });
  }
  const reason = clip(oneLine(await ports.redactor.redact(given)), MAX_REASON_CHARS);
  const override: Override = { by: to.author, reason, headSha: pull.headSha, baseSha: workspace.pr.change.baseSha };
  const text = `**Overridden** by ${safeInline(to.author)}: the gate passes at ${head}. The next push is judged as usual.`;
  const replied = await reply(run, { to, text, data: { costUsd: 0, override } });
  if (replied.error || options.dry_run) return replied;

  // A run that is repeated after a push finds its old reply, which names the old head.
  const existing = await readExisting(run);
  if (!existing.overrides.some(({ headSha }) => headSha === pull.headSha)) return replied;
  return publish({ ...run, existing }, { kind: "refresh" }, results);
}
