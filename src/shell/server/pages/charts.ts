// Charts are SVG in percentages, so that they fill any width while their labels keep their size.
import type { Week } from "../../../adapters/server-store/index.js";
import { badge, bar, type Markup, markup, table } from "../../../core/index.js";

/** In percent: where the plot begins, and where its top and its baseline are. */
const [LEFT, TOP, BASE] = [11, 6, 86];
const LABEL_EVERY = 3;

interface Series {
  kind: string;
  value: (week: Week) => number;
}

export function dollars(usd: number): string {
  return usd > 0 && usd < 0.005 ? "<$0.01" : usd.toLocaleString("en-US", { style: "currency", currency: "USD" });
}

export function dayOf(time: string): string {
  return new Date(time).toLocaleDateString("en-US", { month: "short", day: "numeric", timeZone: "UTC" });
}

/** The least of 2, 4, 6, 8, 10, 20 and so on that is at least this, so that half of it is round too. */
function roundUp(value: number): number {
  const step = 2 * 10 ** Math.floor(Math.log10(value / 2));
  return Math.ceil(value / step) * step;
}

function columns(
  label: string,
  weeks: Week[],
  series: Series[],
  scale: { least: number; format: (value: number) => string },
): Markup {
  const most = roundUp(Math.max(scale.least, ...weeks.flatMap((week) => series.map(({ value }) => value(week)))));
  const percent = (value: number): string => `${value.toFixed(2)}%`;
  const heightOf = (value: number): number => (value / most) * (BASE - TOP);
  const slot = (100 - LEFT) / weeks.length;
  const width = (slot * 0.78) / series.length;
  const grid = [0, most / 2, most].map((value) => {
    const y = percent(BASE - heightOf(value));
    return markup`<line x1="${LEFT}%" x2="100%" y1="${y}" y2="${y}"/><text x="${LEFT - 1.5}%" y="${y}" dy=".35em" text-anchor="end">${scale.format(value)}</text>`;
  });
  const groups = weeks.map((week, index) => {
    const start = LEFT + slot * (index + 0.11);
    const rectangles = series.map(({ kind, value }, position) => {
      const height = heightOf(value(week));
      return markup`<rect class="${kind}" x="${percent(start + position * width)}" y="${percent(BASE - height)}" width="${percent(width)}" height="${percent(height)}"><title>Week of ${dayOf(week.week)}: ${scale.format(value(week))} ${kind}</title></rect>`;
    });
    const isLabelled = (weeks.length - 1 - index) % LABEL_EVERY === 0;
    return [
      rectangles,
      isLabelled &&
        markup`<text x="${percent(start + slot * 0.39)}" y="98%" text-anchor="middle">${dayOf(week.week)}</text>`,
    ];
  });
  return markup`<svg class="chart" role="img" aria-label="${label}">${grid}${groups}</svg>`;
}

/** Findings and cost by week, and the same figures as a table. */
export function weeklyCharts(weeks: Week[]): Markup {
  const kinds = ["found", "fixed", "dismissed"] as const;
  const total = (key: Exclude<keyof Week, "week">): number => weeks.reduce((sum, week) => sum + week[key], 0);
  const short = (value: number): string =>
    value.toLocaleString("en-US", { notation: "compact", maximumFractionDigits: 2 });
  const findings = kinds.map((kind) => ({ kind, value: (week: Week) => week[kind] }));
  const cost = [{ kind: "cost", value: ({ usd }: Week) => usd }];
  const rows = weeks
    .toReversed()
    .map(
      (week) =>
        markup`<tr><td class="figure">${dayOf(week.week)}</td>${kinds.map((kind) => markup`<td class="figure">${week[kind]}</td>`)}<td class="figure">${dollars(week.usd)}</td></tr>`,
    );
  return markup`<div class="tiles">
<div class="card"><h3>Findings by week</h3><p>${kinds.map((kind) => markup`${badge(kind, `${total(kind).toLocaleString("en-US")} ${kind}`)} `)}</p>
${columns("Findings found, fixed and dismissed by week", weeks, findings, { least: 2, format: short })}</div>
<div class="card"><h3>Cost by week</h3><p>${badge("cost", `${dollars(total("usd"))} in ${weeks.length} weeks`)}</p>
${columns("Cost by week", weeks, cost, { least: 0.2, format: (usd) => `$${short(usd)}` })}</div>
</div>
<details><summary class="meta">These figures as a table</summary>${table("Figures by week", ["Week of", "Found", "Fixed", "Dismissed", "Cost"], rows)}</details>`;
}

/** Nothing without a budget. */
export function budgetBar(usd: number, budget: number): Markup | false {
  const kind = usd >= budget * 0.9 ? "high" : usd >= budget * 0.75 ? "medium" : "cost";
  return budget !== Infinity && bar([{ kind, value: Math.min(usd, budget) }], budget);
}

export function budgetTile(usd: number, budget: number, note?: string): Markup {
  const against = budget === Infinity ? "with no limit set" : `of ${dollars(budget)}`;
  return markup`<div class="card"><p><span class="amount">${dollars(usd)}</span> this month, ${against}</p>${budgetBar(usd, budget)}
${note !== undefined && markup`<p class="meta">${note}</p>`}</div>`;
}
