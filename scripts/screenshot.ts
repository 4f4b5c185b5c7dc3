// Pictures of a report's HTML page, summary comment and first reproduction: tsx scripts/screenshot.ts REPORT.json [FOLDER]
import { CAPABILITIES } from "../src/adapters/forge/github/forge.js";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { renderReport } from "../src/core/render/formats.js";
import { renderInlineComment } from "../src/core/render/inline.js";
import { rankedFindings } from "../src/core/render/report-wording.js";
import { renderSummary } from "../src/core/render/summary.js";
import { type Report, reportSchema } from "../src/core/domain/report/schema.js";
import { launchChromium } from "./chromium.js";

const MAX_FINDINGS = 10;
const MAX_PAGE_HEIGHT = 1500;

/** Close to how GitHub shows a comment. */
const COMMENT_STYLE = `
body { margin: 0; color: #1f2328; font: 14px/1.5 -apple-system, "Segoe UI", "Liberation Sans", sans-serif; }
main { display: grid; gap: 16px; grid-template-columns: 820px; width: 820px; padding: 16px; }
article { border: 1px solid #d1d9e0; border-radius: 6px; overflow: hidden; }
header { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; color: #59636e; }
header b { color: #1f2328; }
article > div { padding: 16px 16px 0; }
h3, h4 { margin: 24px 0 16px; line-height: 1.25; }
h3:first-child { margin-top: 0; font-size: 1.25em; }
p, ul, ol, pre, details, blockquote { margin: 0 0 16px; }
ul, ol { padding-left: 2em; }
li + li { margin-top: .25em; }
details[open] summary { margin-bottom: 8px; }
a { color: #0969da; }
hr { height: .25em; margin: 24px 0; border: 0; background: #d1d9e0; }
code { padding: .2em .4em; border-radius: 6px; background: #818b981f; font: 85% ui-monospace, "Liberation Mono", monospace; }
pre { padding: 16px; border-radius: 6px; background: #f6f8fa; white-space: pre-wrap; tab-size: 4; }
pre code { padding: 0; background: none; font-size: 12px; }
.language-suggestion { display: block; margin: -16px; padding: 8px 16px; background: #dafbe1; }
.language-suggestion::before { content: "Suggested change"; display: block; color: #59636e; font-family: sans-serif; }
blockquote { padding: 8px 16px 1px; border-left: 4px solid var(--tone); }
blockquote::before { content: attr(class); display: block; color: var(--tone); font-weight: 600; text-transform: capitalize; }
.note { --tone: #0969da; } .warning { --tone: #9a6700; } .caution { --tone: #d1242f; }
`;

function comment(markdown: string, action: string): string {
  const body = micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] })
    // GitHub's alerts are no part of GFM.
    .replace(/<blockquote>\n<p>\[!(\w+)\]/g, (_, kind: string) => `<blockquote class="${kind.toLowerCase()}"><p>`);
  return `<article><header><b>github-actions</b> ${action}</header><div>${body}</div></article>`;
}

/** The summary, and below it the first inline comment. */
function conversation(report: Report): string {
  const anchored = rankedFindings(report)
    .slice(0, MAX_FINDINGS)
    .filter((finding) => finding.anchor !== undefined);
  const summary = renderSummary(report, {
    maxFindings: MAX_FINDINGS,
    maxChars: 60_000,
    inline: new Map(anchored.map((finding) => [finding.id, undefined])),
    issues: new Map(),
    notes: [],
  });
  const inline = anchored
    .slice(0, 1)
    .map((it) => comment(renderInlineComment(it, report, CAPABILITIES), `commented on line ${it.line}`));
  return `<!doctype html><style>${COMMENT_STYLE}</style><main>${comment(summary, "commented")}${inline.join("")}</main>`;
}

const [reportFile, folder = fileURLToPath(new URL("../docs/images", import.meta.url))] = process.argv.slice(2);
if (reportFile === undefined) {
  console.error("Usage: tsx scripts/screenshot.ts REPORT.json [FOLDER]");
  process.exit(2);
}
const report = reportSchema.parse(JSON.parse(new TextDecoder().decode(readFileSync(reportFile))));
mkdirSync(folder, { recursive: true });

const browser = await launchChromium();
try {
  const screen = { viewport: { width: 1200, height: 600 }, deviceScaleFactor: 1.5 };
  const page = await browser.newPage(screen);
  await page.setContent(renderReport(report, "html"));
  const clip = { x: 0, y: 0, width: screen.viewport.width, height: MAX_PAGE_HEIGHT };
  await page.screenshot({ path: join(folder, "report.png"), fullPage: true, clip });

  const comments = await browser.newPage(screen);
  await comments.setContent(conversation(report));
  await comments.locator("main").screenshot({ path: join(folder, "summary.png") });

  const proof = comments.locator("article:last-child details", { hasText: "Reproduc" });
  if ((await proof.count()) > 0) {
    await proof.locator("summary").first().click();
    await comments.locator("article:last-child").screenshot({ path: join(folder, "proof.png") });
  }
} finally {
  await browser.close();
}
