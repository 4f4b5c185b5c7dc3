// A backtest for the terminal, as Markdown, and as a page.
import { plural } from "../../core/domain/text/lines.js";
import { placeOf, SEVERITY_NAMES } from "../../core/render/finding-wording.js";
import { badge, filters, type Markup, markup, phrase, prose } from "../../core/render/html/markup.js";
import { pageOf } from "../../core/render/html/page.js";
import { costOf } from "../../core/render/run-wording.js";
import { sum } from "../interval.js";
import type { Block } from "../view/blocks.js";
import { type Backtest, type CaseVerdict, factsOf, type Verdict } from "./backtest.js";
import { type BacktestCase, shortId } from "./cases.js";

/** In the order in which cases are shown. `tone` is a class of the page's style. */
export const VERDICTS: Record<Verdict, { name: string; tone: string }> = {
  caught: { name: "Caught", tone: "clean" },
  withheld: { name: "Found, not reported", tone: "warning" },
  missed: { name: "Missed", tone: "error" },
  unfinished: { name: "Unfinished", tone: "warning" },
  set_aside: { name: "Set aside", tone: "" },
};

const BASES: Record<BacktestCase["basis"], string> = {
  named: "the fix names this commit, and blame agrees",
  tested: "blame points to this commit, and the fix adds a test",
  blamed: "blame alone points to this commit",
  listed: "from your list",
};

const DAY_MS = 24 * 3600 * 1000;

function whereOf({ path, line, endLine }: Pick<BacktestCase, "path" | "line" | "endLine">): string {
  return path === undefined ? "" : placeOf({ file: path, line, endLine });
}

function fixText({ cause, fix }: Pick<CaseVerdict, "cause" | "fix">): string | undefined {
  if (!fix) return undefined;
  const days = Math.round((Date.parse(fix.date) - Date.parse(cause.date)) / DAY_MS);
  return `Fixed ${days > 0 ? `${plural(days, "day")} later` : "the same day"} by ${shortId(fix)}: ${fix.subject}`;
}

export function listBlocks(cases: readonly BacktestCase[]): Block[] {
  const items = cases.map((each) => {
    const [cause, fix] = [factsOf(each.cause), each.fix && factsOf(each.fix)];
    const details = [fixText({ cause, fix }), [whereOf(each), BASES[each.basis]].filter(Boolean).join("; ")];
    return { text: `${each.id} ${cause.date} ${cause.subject}`, details: details.filter((text) => text !== undefined) };
  });
  return [
    { kind: "list", items },
    { kind: "text", text: `${plural(cases.length, "case")}. No model was called.` },
  ];
}

function headline({ caught: { count, total } }: Backtest): string {
  return total === 0 ? "No case was a regression" : `Caught ${count} of ${plural(total, "regression")}`;
}

function figures({ caught, cases, review, judging }: Backtest): string[] {
  const reviewed = cases.filter((each) => each.review.calls > 0);
  const per = (count: number): string => costOf(review.costUsd === null ? null : review.costUsd / count);
  const setAside = cases.length - caught.total;
  const { estimate: rate } = caught;
  const shares =
    review.costUsd !== null &&
    `: ${per(reviewed.length)} a review${caught.count > 0 ? `, ${per(caught.count)} a catch` : ""}`;
  const others = sum(reviewed, ({ findings }) => findings) - caught.count;
  return [
    rate &&
      `The catch rate is ${Math.round(rate.value * 100)}%, with a 95% interval of ${Math.floor(rate.low * 100)} to ${Math.ceil(rate.high * 100)}%.`,
    setAside > 0 && `Set aside, as no regression of the blamed commit: ${plural(setAside, "case")}.`,
    reviewed.length > 0 &&
      `${plural(reviewed.length, "review")} took ${plural(review.totalTokens, "token")}, ${costOf(review.costUsd)}${shares || ""}.`,
    reviewed.length > 0 && `They reported ${plural(others, "other finding")}, which nobody judged.`,
    `Judging took ${plural(judging.totalTokens, "token")}, ${costOf(judging.costUsd)}.`,
  ].filter((sentence) => typeof sentence === "string");
}

function shortfall({ cases }: Backtest): string | undefined {
  const count = cases.filter(({ verdict }) => verdict === "unfinished").length;
  if (count === 0) return undefined;
  return `INCOMPLETE: ${plural(count, "case")} did not finish, and counted as not caught. The same command tries again.`;
}

function methodOf({ method: { model, judgeModel, endpoint } }: Backtest): string {
  return [
    `${model ?? ""}${endpoint === null ? "" : ` at ${endpoint}`} reviewed each commit with all later history hidden.`,
    `The verdicts are model-labelled, by ${judgeModel ?? ""}.`,
    "If the repository is public, the model may have seen these fixes in training.",
  ].join(" ");
}

function inOrder({ cases }: Backtest): CaseVerdict[] {
  return Object.keys(VERDICTS).flatMap((verdict) => cases.filter((each) => each.verdict === verdict));
}

export function backtestBlocks(backtest: Backtest): Block[] {
  const items = inOrder(backtest).map((each) => {
    const { id, cause, verdict, defect, match, reason, problems } = each;
    const details = [
      fixText(each),
      defect,
      match && `Finding: ${placeOf(match)}: ${match.title}`,
      verdict === "withheld" && `Not reported: ${reason ?? ""}`,
      ...problems.slice(0, 3),
    ];
    return {
      text: `${VERDICTS[verdict].name}: ${id} ${cause.subject}`,
      details: details.flatMap((text) => text || []),
    };
  });
  const text = (sentence: string | undefined): Block[] => (sentence ? [{ kind: "text", text: sentence }] : []);
  return [
    { kind: "heading", text: "Backtest" },
    { kind: "list", items },
    ...text(shortfall(backtest)),
    { kind: "subheading", text: headline(backtest) },
    { kind: "list", items: figures(backtest).map((figure) => ({ text: figure, details: [] })) },
    ...text(methodOf(backtest)),
  ];
}

function reviewPart({ match, reason, findings, review, problems }: CaseVerdict, link: string | undefined): Markup {
  const among = match?.rank ? `Finding ${match.rank} of ${findings}` : plural(findings, "finding");
  const said =
    match &&
    markup`<p>${badge(match.severity, SEVERITY_NAMES[match.severity])} <b>${phrase(match.title)}</b></p>
<p class="meta"><code>${placeOf(match)}</code></p>${prose(match.claim)}
<span class="why">${match.rank ? "The judge" : "Not reported"}: ${phrase(reason ?? "")}</span>`;
  return markup`<div><h4>The review</h4>${said ?? (problems.length === 0 && markup`<p>No finding raises it.</p>`)}
${problems.map((problem) => markup`<p class="caveat warning">${problem}</p>`)}
${link !== undefined && markup`<p class="meta">${among} · ${costOf(review.costUsd)} · <a href="${link}">The whole review</a></p>`}</div>`;
}

function card(each: CaseVerdict, link: string | undefined): Markup {
  const { id, cause, verdict, defect, basis, path } = each;
  const { name, tone } = VERDICTS[verdict];
  const setAside = verdict === "set_aside";
  return markup`<article class="card" data-item data-verdict="${name}">${badge(tone, name)} <h3>${cause.subject}</h3>
<p class="meta"><code>${id}</code> · ${cause.date} · ${BASES[basis]}</p>
<div class="beside"><div><h4>${setAside ? "Why" : "The defect"}</h4>${prose(defect)}
${path !== undefined && markup`<p class="meta"><code>${whereOf(each)}</code></p>`}<p class="meta">${fixText(each)}</p></div>
${!setAside && reviewPart(each, link)}</div></article>`;
}

/** `links` has the address of each case's own report. */
export function backtestPage(backtest: Backtest, links: ReadonlyMap<string, string>): string {
  const cases = inOrder(backtest);
  const warning = shortfall(backtest);
  return pageOf(
    `Inquest backtest: ${headline(backtest)}`,
    markup`<header><p class="meta">Inquest · backtest</p><h1>${headline(backtest)}</h1>
${warning !== undefined && markup`<p class="caveat warning"><b>${warning}</b></p>`}
<ul>${figures(backtest).map((figure) => markup`<li>${figure}</li>`)}</ul>
<p class="meta">${methodOf(backtest)}</p></header>
<main><section><h2>Cases</h2>${filters("cases", { verdict: cases.map(({ verdict }) => VERDICTS[verdict].name) })}
${cases.map((each) => card(each, links.get(each.id)))}</section></main>
<footer class="meta">Inquest ${backtest.version}</footer>`,
  );
}
