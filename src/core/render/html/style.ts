export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f7f7f5; --card: #fff; --well: #f4f5f7; --edge: #dcdee2; --ink: #1d2127; --quiet: #5a626d;
  --red: #b4232c; --orange: #a34a00; --yellow: #7a6000; --green: #186f3a; --blue: #0b5cc4; --purple: #7040c0;
  --quoted: #fff3cf;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #111418; --card: #191d23; --well: #12161b; --edge: #323841; --ink: #e3e6ea; --quiet: #9ba4b0;
    --red: #ff8b87; --orange: #ffab61; --yellow: #e2c65b; --green: #6cd391; --blue: #7db8ff; --purple: #c7a6ff;
    --quoted: #352e18;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 2px; }
body {
  max-width: 78rem; margin: 0 auto; padding: 2rem clamp(.75rem, 3vw, 2rem); background: var(--page); color: var(--ink);
  font: 15px/1.55 system-ui, -apple-system, "Segoe UI", "Liberation Sans", sans-serif; overflow-wrap: anywhere;
}
h1 { margin: .2rem 0 .6rem; font-size: 1.7rem; line-height: 1.25; }
h1 .badge { font-size: .9rem; vertical-align: middle; }
h2 { margin: 2.2rem 0 .7rem; font-size: 1.2rem; }
h3 { display: inline; margin: 0 .25rem; font-size: 1rem; }
h4 { margin: .9rem 0 .1rem; color: var(--quiet); font-size: .75rem; letter-spacing: .04em; text-transform: uppercase; }
p, ul, ol { margin: .35rem 0; }
a { color: var(--blue); }
header > p, header > ul { max-width: 54rem; }
nav { display: flex; flex-wrap: wrap; gap: .3rem 1.2rem; margin-top: 1rem; }
footer { margin-top: 2.5rem; padding-top: 1rem; border-top: 1px solid var(--edge); }
code, pre { font: .87em/1.6 ui-monospace, "SF Mono", Consolas, "Liberation Mono", monospace; }
pre code { font: inherit; }
:is(h3, p, li, .why):not(.meta) > code, :is(strong, em) > code {
  padding: .1em .3em; border-radius: 4px; background: #8883; font-weight: inherit; white-space: pre-wrap;
}
pre {
  margin: .4rem 0; padding: .5rem .75rem; max-height: 32rem; overflow: auto; tab-size: 4;
  background: var(--well); border: 1px solid var(--edge); border-radius: 6px;
}
.meta, .why, output { color: var(--quiet); font-size: .88rem; }
.why { display: block; margin-top: .2rem; }

.badge {
  padding: .1em .6em; border-radius: 1em; font-size: .78rem; font-weight: 600; color: var(--tone, var(--quiet));
  background: color-mix(in srgb, currentColor 12%, transparent);
}
h1 .badge, td .badge { white-space: nowrap; }
.blocker, .high, .error, .deny, .run-failed, .refuted { --tone: var(--red); }
.major, .medium, .warning, .unreviewed, .needs_human_review, .run-timed_out, .unproven { --tone: var(--orange); }
.minor, .low { --tone: var(--yellow); }
.clean, .fixed, .reproduced, .reviewed, .allow, .run-passed { --tone: var(--green); }
.time, .upheld { --tone: var(--blue); }
.cost { --tone: var(--purple); }
.proof { margin: .8rem 0; }
.proof > summary { font-weight: 600; }
.caveat {
  margin: .8rem 0; padding: .5rem 1rem; border-left: 4px solid var(--tone); border-radius: 4px;
  background: color-mix(in srgb, var(--tone) 10%, var(--card));
}

.filters { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem 1rem; margin: .7rem 0; }
.filters label { color: var(--quiet); font-size: .88rem; text-transform: capitalize; }
input, select {
  padding: .3rem .5rem; border: 1px solid var(--edge); border-radius: 6px; background: var(--card); color: var(--ink);
  font: inherit;
}
input { flex: 0 1 18rem; min-width: 0; }

.card { margin: .6rem 0; padding: .7rem 1rem; background: var(--card); border: 1px solid var(--edge); border-radius: 8px; }
summary { cursor: pointer; }
summary::marker { color: var(--quiet); }
.reason { padding-left: .75rem; border-left: 3px solid var(--edge); }
.beside { display: grid; grid-template-columns: minmax(0, 5fr) minmax(0, 6fr); gap: 0 1.5rem; }
.beside > div > .listing:first-child { margin-top: .9rem; }
.votes {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr)); gap: .5rem 1.5rem;
  margin-top: .9rem; padding: .5rem 0 0; border-top: 1px solid var(--edge); list-style: none; font-size: .9rem;
}
.votes > li { min-width: 0; }
@media (max-width: 52rem) { .beside { grid-template-columns: minmax(0, 1fr); } }

.listing { padding: .5rem 0; }
.listing code { display: block; width: max-content; min-width: 100%; }
.line { display: block; min-height: 1.6em; padding: 0 .75rem; color: inherit; }
.line[data-line] { padding-left: 0; }
.line[data-line]::before {
  content: attr(data-line); display: inline-block; min-width: 6ch; margin-right: 2ch; color: var(--quiet); text-align: right;
}
mark.line { background: var(--quoted); box-shadow: inset 3px 0 var(--orange); }
.hljs-keyword, .hljs-literal, .hljs-meta { color: var(--red); }
.hljs-string, .hljs-regexp { color: var(--green); }
.hljs-number, .hljs-type, .hljs-built_in { color: var(--blue); }
.hljs-title { color: var(--purple); }
.hljs-comment { color: var(--quiet); font-style: italic; }

.scroll { max-height: 30rem; overflow: auto; background: var(--card); border: 1px solid var(--edge); border-radius: 8px; }
table { width: 100%; border-collapse: collapse; font-size: .9rem; overflow-wrap: normal; }
th, td { padding: .35rem .8rem; text-align: left; vertical-align: top; }
thead th { position: sticky; top: 0; background: var(--card); color: var(--quiet); white-space: nowrap; }
tbody tr { border-top: 1px solid var(--edge); }
.wide { min-width: 13rem; overflow-wrap: anywhere; }
.figure { white-space: nowrap; font-variant-numeric: tabular-nums; }
.measure { width: 32%; min-width: 10rem; }
.measure div { display: grid; grid-template-columns: 6rem minmax(0, 1fr); align-items: center; }
.bar { shape-rendering: crispEdges; display: block; width: 100%; height: .7rem; border-radius: 3px; }
rect { fill: var(--tone, var(--quiet)); }
@media print { .scroll, pre { max-height: none; } .filters, nav { display: none; } }
`;
