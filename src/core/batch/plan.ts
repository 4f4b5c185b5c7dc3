import { enclosing } from "../code-map/index.js";
import { shortOutputTokens } from "../model/allowance.js";
import type { Amount } from "../model/budget.js";
import { runStage } from "../model/stage.js";
import { showPath, untrusted } from "../model/untrusted.js";
import type { ModelRun } from "../prepare/prepare.js";
import type { Notice } from "../report/schema.js";
import { excerpt } from "../repository/listing.js";
import { tidyPath } from "../repository/reader.js";
import { splitLines } from "../text/lines.js";
import type { Briefing } from "./briefing.js";
import { section } from "./overview.js";
import { submitPlan } from "./submissions.js";

const MAX_CHARS = 30_000;
const MAX_NAMED = 40;
/** How far before a place of interest an excerpt starts, when no declaration holds the place. */
const LEAD_LINES = 10;

export interface Plan {
  /** A block of context, or empty. */
  text: string;
  paths: string[];
  notices: Notice[];
}

interface Wanted {
  path: string;
  text: string;
  /** The line that the model or the code map points at. */
  line?: number;
}

export const NO_PLAN: Plan = { text: "", paths: [], notices: [] };

async function readable(run: ModelRun, briefing: Briefing, named: readonly string[]): Promise<Wanted[]> {
  const wanted = new Map<string, Wanted>();
  for (const name of named) {
    const [, typed = name, line] = /^(.+?):(\d+)(?:-\d+)?$/.exec(name) ?? [];
    const path = tidyPath(typed);
    if (wanted.has(path) || briefing.files.some((file) => file.path === path)) continue;
    const content = await run.reader.head.read(path);
    const mapped = /\b\d+\b/.exec(briefing.codeMap.split(path)[1] ?? "")?.[0];
    const at = line ?? mapped;
    if (content.kind === "text")
      wanted.set(path, { path, text: content.text, line: at === undefined ? undefined : Number(at) });
    if (wanted.size === run.options.max_related_files) break;
  }
  return [...wanted.values()];
}

/** The whole file if it fits its share, otherwise from the declaration that is of interest. */
async function show(run: ModelRun, { path, text, line = 1 }: Wanted, share: number): Promise<string> {
  const lines = splitLines(text);
  const heading = `## ${showPath(path)}`;
  const whole = excerpt(lines, 1, Infinity, share - heading.length - 2);
  if (whole.last === lines.length) return `${heading}\n${whole.text}`;
  const around = enclosing(await run.outliner.outline(path, text), line);
  const from = Math.max(1, Math.min(lines.length, around && around.kind !== "type" ? around.line : line - LEAD_LINES));
  const note = (last: number): string => `${heading} (lines ${from}-${last} of ${lines.length})\n`;
  const part = excerpt(lines, from, Infinity, share - note(lines.length).length - 2);
  return note(part.last) + part.text;
}

/** Asks which other files are worth reading, and reads them. A failure costs only that context. */
export async function planRelatedFiles(run: ModelRun, briefing: Briefing, label: string, keep: Amount): Promise<Plan> {
  const { gateway, options, prompts } = run;
  const outcome = await runStage(gateway, briefing.prefix, {
    stage: "plan",
    label,
    model: gateway.models.review,
    instruction: prompts.render("plan", { limit: options.max_related_files }),
    submit: submitPlan,
    maxOutputTokens: shortOutputTokens(options),
    keep,
  });
  if (outcome.kind === "failed") {
    // These say that the batch cannot afford a plan, and the review call reports them if they hold for it too.
    if (["MODEL_PROMPT_TOO_LONG", "CANCELLED", "TIME_EXHAUSTED"].includes(outcome.error.code)) return NO_PLAN;
    const message = `The step that picks related files failed (${outcome.error.code}), so the review went on without them.`;
    return { ...NO_PLAN, notices: [{ code: "PLAN_FAILED", level: "info", message }] };
  }

  const named = outcome.value.paths.slice(0, MAX_NAMED);
  const wanted = await readable(run, briefing, named);
  const shown = new Map<string, string>();
  let left = MAX_CHARS;
  // Shortest first, so that what a short file leaves of its share goes to the long ones.
  for (const [index, file] of wanted.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    const text = await show(run, file, left / (wanted.length - index));
    shown.set(file.path, text);
    left -= text.length + 2;
  }
  const paths = wanted.map(({ path }) => path);
  const text = section("Related files", paths.map((path) => shown.get(path)).join("\n\n"));
  return { text: text && untrusted(text), paths, notices: [] };
}
