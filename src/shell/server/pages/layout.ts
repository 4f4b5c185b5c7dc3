// The frame of every page. Colours, tables and badges are the HTML report's.
import { createHash } from "node:crypto";
import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { Markup, markup, REPORT_STYLE } from "../../../core/index.js";

const STYLE = `${REPORT_STYLE}
body { max-width: 66rem; padding-top: 0; }
.top { display: flex; flex-wrap: wrap; align-items: center; gap: .3rem 1rem; margin-bottom: 1.5rem; padding: .7rem 0; border-bottom: 1px solid var(--edge); }
.top > a { margin-right: auto; color: var(--ink); font-size: 1.1rem; font-weight: 700; text-decoration: none; }
button, .button {
  display: inline-block; padding: .55rem 1.1rem; border: 0; border-radius: 6px; background: var(--blue); color: var(--card);
  font: inherit; font-weight: 600; text-decoration: none; cursor: pointer;
}
.top button { padding: .4rem .7rem; border: 1px solid var(--edge); background: var(--card); color: var(--ink); font-weight: 400; }
p:has(> .button), p:has(> button) { margin-top: 1rem; }
.fields { max-width: 34rem; margin-top: 1rem; }
.fields label { display: block; margin: .8rem 0; font-weight: 600; }
.fields label > input { display: block; width: 100%; margin-top: .2rem; font-weight: 400; }
.fields .why { font-weight: 400; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr)); gap: 0 1rem; }
.tiles h3 { display: block; margin: 0 0 .4rem; }
.amount { font-size: 1.5rem; font-weight: 700; font-variant-numeric: tabular-nums; }
.card > .bar, td .bar { margin: .3rem 0; background: #8883; }
.chart { display: block; width: 100%; height: 11rem; overflow: visible; }
.chart text { fill: var(--quiet); font-size: .75rem; }
.chart line { stroke: var(--edge); }
.found { --tone: var(--blue); }
.dismissed, .failed { --tone: var(--orange); }
.scroll { max-height: none; }
details .scroll { margin-top: .4rem; }
@media (max-width: 40rem) {
  th, td { padding: .45rem .5rem; }
  .wide { min-width: 8.5rem; }
  .roomy .figure { white-space: normal; }
  .roomy :is(th, td):nth-child(n + 4) { display: none; }
}
`;

const STYLE_HASH = createHash("sha256").update(STYLE).digest("base64");

interface Frame {
  title: string;
  /** Who is signed in. */
  login?: string;
  status?: ContentfulStatusCode;
  /** Another site to which a form on the page is sent. */
  postsTo?: string;
}

/** The pages have no script. Should escaping ever fail, the browser still runs and loads nothing. */
export function page(context: Context, { title, login, status = 200, postsTo }: Frame, content: Markup): Response {
  const forms = postsTo === undefined ? "'self'" : `'self' ${new URL(postsTo).origin}`;
  const policy = `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; base-uri 'none'; form-action ${forms}`;
  const account =
    login !== undefined &&
    markup`<span class="meta">${login}</span><form method="post" action="/sign-out"><button>Sign out</button></form>`;
  const html = markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Inquest</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header class="top"><a href="/">Inquest</a>${account}</header>
<main>${content}</main>
</body>
</html>
`;
  return context.html(html.source, status, { "content-security-policy": policy });
}

export function problemPage(
  context: Context,
  status: ContentfulStatusCode,
  title: string,
  detail: string,
  login?: string,
): Response {
  return page(context, { title, status, login }, markup`<h1>${title}</h1><p>${detail}</p>`);
}
