import { commandOf, type FileEntry, type Report, type StageUsage } from "../../domain/report/schema.js";
import { durationOf } from "../../domain/text/lines.js";
import { filesWith } from "../report-wording.js";
import { costOf, DECISIONS, runFactsOf } from "../run-wording.js";
import { badge, filters, type Markup, markup, phrase, table } from "./markup.js";

/** What needs attention comes first. */
const OUTCOMES = ["unreviewed", "reviewed", "excluded"] as const;
const OUTCOME_NAMES: Record<FileEntry["outcome"], string> = {
  unreviewed: "not reviewed",
  reviewed: "reviewed",
  excluded: "excluded",
};

function number(value: number): string {
  return value.toLocaleString("en-US");
}

/** Bars are SVG because the page's policy allows no style attribute to size them. */
export function bar(segments: { kind: string; value: number }[], total: number): Markup {
  let start = 0;
  const rectangles = segments.map(({ kind, value }) => {
    const share = total === 0 ? 0 : (value / total) * 100;
    start += share;
    return markup`<rect class="${kind}" x="${(start - share).toFixed(2)}%" width="${share.toFixed(2)}%" height="100%"/>`;
  });
  return markup`<svg class="bar" aria-hidden="true">${rectangles}</svg>`;
}

function fileRow(file: FileEntry): Markup {
  const outcome = OUTCOME_NAMES[file.outcome];
  const origin =
    file.previousPath !== undefined && markup` <span class="meta">from <code>${file.previousPath}</code></span>`;
  return markup`<tr data-item data-outcome="${outcome}"><td class="wide"><code>${file.path}</code>${origin}</td>
<td>${badge(file.outcome, outcome)}</td><td class="figure">${file.status} +${file.additions} −${file.deletions}</td>
<td class="wide">${file.reason ?? ""}</td></tr>`;
}

export function coverage(report: Report): Markup | undefined {
  if (report.files.length === 0) return undefined;
  const groups = OUTCOMES.map((kind) => ({ kind, files: filesWith(report, kind) })).filter((it) => it.files.length > 0);
  const shares = groups.map(({ kind, files }) => ({ kind, value: files.length }));
  const legend = shares.map(({ kind, value }) => markup`${badge(kind, `${number(value)} ${OUTCOME_NAMES[kind]}`)} `);
  const rows = groups.flatMap(({ files }) => files.map(fileRow));
  const controls = rows.length > 1 && filters("files", { outcome: groups.map(({ kind }) => OUTCOME_NAMES[kind]) });
  return markup`${bar(shares, rows.length)}<p>${legend}</p>${controls}
${table("Files", ["File", "Outcome", "Change", "Reason"], rows)}`;
}

export function sandbox({ sandboxRuns, filterDecisions }: Report): Markup | undefined {
  if (sandboxRuns.length + filterDecisions.length === 0) return undefined;
  const runs = sandboxRuns.map((run) => {
    const [outcome = "", ...facts] = runFactsOf(run);
    return markup`<details class="card"><summary>${badge(`run-${run.outcome}`, outcome)}
<h3><code>${commandOf(run)}</code></h3> <span class="meta">${facts.join(" · ")}</span></summary>
<pre tabindex="0">${run.output || "No output."}</pre></details>`;
  });
  const decisions = filterDecisions.map(
    (
      it,
    ) => markup`<tr><td class="wide"><code>${commandOf(it)}</code></td><td>${badge(it.decision, DECISIONS[it.decision])}</td>
<td><code>${it.rule}</code></td><td class="wide">${phrase(it.reason)}</td></tr>`,
  );
  const headings = ["Requested check", "Filter decision", "Rule", "Reason"];
  return markup`${runs}${decisions.length > 0 && table("Filter decisions", headings, decisions)}`;
}

export function stageChart({ usage, durationMs }: Report): Markup | undefined {
  if (usage.stages.length === 0) return undefined;
  const longest = Math.max(...usage.stages.map((stage) => stage.durationMs));
  const dearest = Math.max(...usage.stages.map((stage) => stage.costUsd ?? 0));
  const measure = (label: string, kind: string, value: number, most: number): Markup =>
    markup`<td class="measure"><div><span>${label}</span>${bar([{ kind, value }], most)}</div></td>`;
  const row = (stage: StageUsage): Markup => markup`<tr><th scope="row">${stage.stage}</th>
${measure(durationOf(stage.durationMs), "time", stage.durationMs, longest)}
${measure(costOf(stage.costUsd), "cost", stage.costUsd ?? 0, dearest)}
${[stage.calls, stage.totalTokens, stage.cacheReadTokens].map((count) => markup`<td class="figure">${number(count)}</td>`)}</tr>`;
  const headings = ["Stage", "Time", "Cost", "Calls", "Tokens", "From cache"];
  return markup`${table("Time and cost per stage", headings, usage.stages.map(row))}
<p class="meta">The run took ${durationOf(durationMs)}. A stage's time is summed over its calls, which may overlap.</p>`;
}
