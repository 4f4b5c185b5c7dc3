import { createHash } from "node:crypto";
import type { Notice, Report } from "../../domain/report/schema.js";
import { withoutCommands } from "../../domain/text/plain-text.js";
import { pullUrl } from "../links.js";
import { caveatsOf, coverageOf, standingOf, subjectOf, verdictOf } from "../report-wording.js";
import { factsOf, noticeText } from "../run-wording.js";
import { droppedCards, findingCards } from "./findings.js";
import { anchor, badge, Markup, markup, phrase, prose } from "./markup.js";
import { coverage, sandbox, stageChart } from "./record.js";
import { STYLE } from "./style.js";

/** The page's only script: it runs the filters. Without it everything is still shown. */
const SCRIPT = `
for (const controls of document.querySelectorAll(".filters")) {
  const items = [...controls.closest("section").querySelectorAll("[data-item]")];
  const texts = items.map((item) => item.textContent.toLowerCase());
  const apply = () => {
    const words = controls.querySelector("input").value.toLowerCase().split(" ");
    const facets = [...controls.querySelectorAll("select")].filter((select) => select.value !== "");
    let shown = 0;
    items.forEach((item, index) => {
      item.hidden = !(
        words.every((word) => texts[index].includes(word)) &&
        facets.every((facet) => item.dataset[facet.name] === facet.value)
      );
      if (!item.hidden) shown += 1;
    });
    controls.querySelector("output").value = shown.toLocaleString("en-US") + " of " + items.length.toLocaleString("en-US");
  };
  controls.addEventListener("input", apply);
  controls.hidden = false;
  apply();
}
`;

function hashOf(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

/** Should escaping ever fail, the browser still runs and loads nothing but the page's own script and style. */
const POLICY = `default-src 'none'; script-src ${hashOf(SCRIPT)}; style-src ${hashOf(STYLE)}; base-uri 'none'; form-action 'none'`;

/** An empty element that parts a runner command without changing the text. */
const COMMAND_GUARD = "<wbr>";

function list(items: Markup[]): Markup | undefined {
  return items.length === 0 ? undefined : markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

function noticeList(notices: Notice[]): Markup | undefined {
  return list(notices.map((notice) => markup`${badge(notice.level, notice.code)} ${phrase(noticeText(notice))}`));
}

function sectionsOf(report: Report): { id: string; heading: string; content: Markup }[] {
  const human = report.humanReview.map(
    ({ file, reason }) => markup`${file !== undefined && markup`<code>${file}</code>: `}${phrase(reason)}`,
  );
  return [
    { id: "findings", heading: "Findings", content: findingCards(report) },
    { id: "human-review", heading: "Needs human review", content: list(human) },
    { id: "notes", heading: "Notes", content: noticeList(report.notices.filter(({ level }) => level !== "error")) },
    { id: "dropped", heading: "Dropped findings", content: droppedCards(report) },
    { id: "files", heading: "File coverage", content: coverage(report) },
    { id: "sandbox", heading: "Sandbox", content: sandbox(report) },
    { id: "stages", heading: "Time and cost", content: stageChart(report) },
  ].flatMap(({ content, ...names }) => (content ? [{ ...names, content }] : []));
}

function overview(report: Report): Markup {
  const { tone, headline, risk } = verdictOf(report);
  const caveats = caveatsOf(report).join(" ");
  const errors = noticeList(report.notices.filter(({ level }) => level === "error"));
  const standing = standingOf(report);
  const warning = markup`<div class="caveat ${tone === "failed" ? "error" : "warning"}"><p><b>${caveats}</b></p>${errors}</div>`;
  const { title } = report.subject;
  return markup`<p class="meta">Inquest · ${anchor(subjectOf(report), pullUrl(report))}${title !== "" && ` · ${title}`}</p>
<h1>${headline} ${risk !== undefined && badge(tone, risk)}</h1>
${(caveats !== "" || errors !== undefined) && warning}${prose(report.changeSummary)}
${standing !== undefined && markup`<p><b>${standing}</b></p>`}
<p class="meta">${[coverageOf(report), ...factsOf(report, String)].join(" · ")}</p>`;
}

/** One page that needs nothing else: no request, no font, no image. */
export function pageOf(title: string, body: Markup): string {
  const page = markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(POLICY)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
${body}
<script>${new Markup(SCRIPT)}</script>
</body>
</html>
`;
  return withoutCommands(page.source, COMMAND_GUARD);
}

export function renderHtml(report: Report): string {
  const sections = sectionsOf(report);
  const { setup, taskId, startedAt } = report;
  return pageOf(
    `Inquest: ${verdictOf(report).headline} · ${subjectOf(report)}`,
    markup`<header>${overview(report)}
<nav aria-label="Sections">${sections.map(({ id, heading }) => markup`<a href="#${id}">${heading}</a>`)}</nav></header>
<main>${sections.map(({ id, heading, content }) => markup`<section id="${id}"><h2>${heading}</h2>${content}</section>`)}</main>
<footer class="meta">Inquest ${setup.version} · review ${setup.reviewId} · task <code>${taskId}</code> · ${startedAt}</footer>`,
  );
}
