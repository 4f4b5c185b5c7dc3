// The pages. Each starts from the repositories that the host says its reader may see, and reaches no other.
import { type Context, Hono } from "hono";
import {
  type Activity,
  activityOf,
  type HostedRepository,
  reportOf,
  spentBy,
  weeksOf,
} from "../../../adapters/server-store/index.js";
import {
  badge,
  type Decision,
  type Markup,
  markup,
  plural,
  readDecisions,
  renderReport,
  table,
  type TaskEntry,
  toInquestError,
} from "../../../core/index.js";
import type { Server } from "../context.js";
import { budgetsOf } from "../settings.js";
import { budgetBar, budgetTile, dayOf, dollars, weeklyCharts } from "./charts.js";
import { page, problemPage } from "./layout.js";
import { Sessions } from "./session.js";

type Shown = HostedRepository & Activity;

/** Nothing for what does not exist, and the same for what the reader may not see. */
type View = (
  context: Context,
  readable: HostedRepository[],
) => Promise<{ title: string; content: Markup } | Response | undefined>;

const WEEKS = 12;
const REVIEWS = { first: 30, most: 1000 };

const STATUSES: Record<TaskEntry["status"], [tone: string, label: string]> = {
  complete: ["clean", "complete"],
  partial: ["warning", "partial"],
  rules_only: ["minor", "rules only"],
  skipped: ["skipped", "nothing to review"],
  failed: ["error", "failed"],
  running: ["time", "running"],
  answered: ["skipped", "answer"],
  interrupted: ["skipped", "interrupted"],
};

const SOURCES: Record<Decision["source"], string> = {
  command: "remembered",
  dismissal: "from a dismissal",
  argument: "from an argument",
};

export function pageRoutes(server: Server): Hono {
  const { host, connection, log } = server;
  const sessions = new Sessions(server);
  const signedIn = (view: View) => async (context: Context) => {
    const signIn = await host.signIn?.();
    if (!signIn)
      return problemPage(
        context,
        503,
        "Nobody can sign in here",
        "The server needs INQUEST_CLIENT_ID and INQUEST_CLIENT_SECRET for that.",
      );
    const viewer = await sessions.viewerOf(context, signIn);
    if (!viewer) return signInPage(context, host.name);
    const { login, repositories } = viewer;
    const shown = await view(context, repositories);
    if (shown instanceof Response) return shown;
    if (shown) return page(context, { title: shown.title, login }, shown.content);
    return problemPage(
      context,
      404,
      "Not found",
      "There is nothing here, or it belongs to a repository that you cannot read.",
      login,
    );
  };
  const named = async (readable: HostedRepository[], name = ""): Promise<Shown | undefined> => {
    const matching = readable.filter((each) => each.name.toLowerCase() === name.toLowerCase());
    return (await withActivity(server, matching))[0];
  };

  const app = sessions.routes();
  app.get(
    "/",
    signedIn(async (_, readable) => ({ title: "Repositories", content: await overview(server, readable) })),
  );
  app.get(
    "/repositories/:name{.+}",
    signedIn(async (context, readable) => {
      const repository = await named(readable, context.req.param("name"));
      return (
        repository && { title: repository.name, content: await repositoryPage(server, repository, context.req.query()) }
      );
    }),
  );
  app.get(
    "/decisions/:name{.+}",
    signedIn(async (context, readable) => {
      const repository = await named(readable, context.req.param("name"));
      return (
        repository && { title: `Decisions in ${repository.name}`, content: await decisionsPage(server, repository) }
      );
    }),
  );
  app.get(
    "/reviews/:id{[\\w-]+}",
    signedIn(async (context, readable) => {
      const stored = await reportOf(connection, context.req.param("id") ?? "");
      return stored && (await named(readable, stored.repository)) && context.html(renderReport(stored.report, "html"));
    }),
  );
  app.get(
    "*",
    signedIn(() => Promise.resolve(undefined)),
  );
  app.onError((error, context) => {
    log.error("A page failed.", error, { path: context.req.path });
    const detail = `Try again in a moment. The server's log has the cause (${toInquestError(error).code}).`;
    return problemPage(context, 503, "This page cannot be shown now", detail);
  });
  return app;
}

function signInPage(context: Context, hostName: string): Response {
  const { pathname, search } = new URL(context.req.url);
  const content = markup`<h1>Sign in</h1><p>See the reviews, findings, costs and decisions of the repositories that you can read.</p>
<p><a class="button" href="/sign-in?next=${encodeURIComponent(pathname + search)}">Sign in with ${hostName}</a></p>`;
  return page(context, { title: "Sign in", status: pathname === "/" ? 200 : 401 }, content);
}

async function withActivity({ connection }: Server, repositories: HostedRepository[]): Promise<Shown[]> {
  const activity = new Map((await activityOf(connection, repositories)).map((each) => [each.id, each]));
  return repositories.flatMap((repository) => {
    const own = activity.get(repository.id);
    return own ? [{ ...repository, ...own }] : [];
  });
}

async function overview(server: Server, readable: HostedRepository[]): Promise<Markup> {
  const { connection, settings } = server;
  const all = await withActivity(server, readable);
  all.sort((a, b) => (b.lastReviewAt ?? "").localeCompare(a.lastReviewAt ?? "") || a.name.localeCompare(b.name));
  const sections = [...new Set(all.map(({ account }) => account))].sort().map(async (account) => {
    const own = all.filter((repository) => repository.account === account);
    const rows = own.map((repository) => {
      const { name, reviews, usd, lastReviewAt } = repository;
      const { repository: budget } = budgetsOf(settings, repository);
      return markup`<tr><td class="wide"><a href="/repositories/${name}">${name.slice(name.indexOf("/") + 1)}</a></td>
<td class="figure">${reviews}</td><td class="figure">${dollars(usd)}${budget !== Infinity && markup` <span class="meta">of ${dollars(budget)}</span>`}${budgetBar(usd, budget)}</td>
<td class="figure">${lastReviewAt === null ? "never" : dayOf(lastReviewAt)}</td></tr>`;
    });
    const ids = own.map(({ id }) => id);
    const spent = await spentBy(connection, account);
    const others = spent - own.reduce((sum, { usd }) => sum + usd, 0);
    const note =
      others >= 0.005 ? `${dollars(others)} of that is for repositories that are not shown here.` : undefined;
    return markup`<section><h2>${account}</h2>${budgetTile(spent, budgetsOf(settings, { account, name: "" }).account, note)}
${weeklyCharts(await weeksOf(connection, ids, WEEKS))}
<h4>This month</h4><div class="roomy">${table(`Repositories of ${account}`, ["Repository", "Reviews", "Cost", "Last review"], rows)}</div></section>`;
  });
  const empty = markup`<p>Inquest is not installed on any repository to which you were given access.</p>`;
  return markup`<h1>Repositories</h1>${all.length === 0 ? empty : await Promise.all(sections)}`;
}

function reviewRow(task: TaskEntry, repository: string): Markup {
  const { taskId, title, pullNumber, status, startedAt, openFindings, costUsd } = task;
  const [tone, label] = task.error?.startsWith("CANCELLED") ? ["skipped", "stopped"] : STATUSES[status];
  const heading = title || "Untitled";
  const pull =
    pullNumber !== null &&
    markup`<a href="/repositories/${repository}?pull=${pullNumber}#reviews">#${pullNumber}</a> · `;
  // Only a review that ended has a report, and a count of findings.
  return markup`<tr><td class="wide">${openFindings === null ? heading : markup`<a href="/reviews/${taskId}">${heading}</a>`}
<span class="why">${pull}${dayOf(startedAt)}, ${startedAt.slice(11, 16)}</span></td>
<td>${badge(tone, label)}</td><td class="figure">${openFindings ?? ""}</td><td class="figure">${costUsd === null ? "unknown" : dollars(costUsd)}</td></tr>`;
}

async function repositoryPage(
  server: Server,
  repository: Shown,
  query: Partial<Record<string, string>>,
): Promise<Markup> {
  const { connection, settings, audit, host } = server;
  const { id, name, account, usd } = repository;
  const pullNumber = /^[1-9]\d{0,9}$/.test(query.pull ?? "") ? Number(query.pull) : undefined;
  const limit = query.all === undefined && pullNumber === undefined ? REVIEWS.first : REVIEWS.most;
  const tasks = await audit.history({ repository: name, pullNumber }, limit + 1);
  const rows = tasks.slice(0, limit).map((task) => reviewRow(task, name));
  const more =
    limit === REVIEWS.first
      ? markup`<a href="?all#reviews">Show older reviews</a>`
      : `These are the latest ${plural(limit, "review")}.`;
  const reviews = markup`<section id="reviews"><h2>Reviews${pullNumber !== undefined && ` of #${pullNumber}`}</h2>
${pullNumber !== undefined && markup`<p><a href="/repositories/${name}#reviews">Show all pull requests</a></p>`}
${rows.length === 0 ? markup`<p>There is no review yet.</p>` : markup`<div class="roomy">${table("Reviews", ["Pull request", "Result", "Findings", "Cost"], rows)}</div><p class="meta">Times are in UTC. Findings are those that were open when the review ended.</p>`}
${tasks.length > limit && markup`<p>${more}</p>`}</section>`;
  const budgets = budgetsOf(settings, repository);
  const shared =
    budgets.account === Infinity
      ? undefined
      : `${account} as a whole has spent ${dollars(await spentBy(connection, account))} of ${dollars(budgets.account)}.`;
  const figures = markup`<section><h2>Findings and cost</h2>${budgetTile(usd, budgets.repository, shared)}${weeklyCharts(await weeksOf(connection, [id], WEEKS))}</section>`;
  return markup`<h1>${name}</h1>
<nav aria-label="Repository"><a href="#reviews">Reviews</a><a href="/decisions/${name}">Decisions</a><a href="${host.url}/${name}" rel="noreferrer">On ${host.name}</a></nav>
${pullNumber === undefined ? [figures, reviews] : [reviews, figures]}`;
}

/** Decisions are kept on the host, where a maintainer can delete one at any time, so they are read from there. */
async function decisionsPage({ host, clock }: Server, repository: HostedRepository): Promise<Markup> {
  const { name } = repository;
  const { forge } = await host.connect(repository, { clock });
  const decisions = await readDecisions(forge.within({ deadline: clock.now() + 30_000 }), { asGuest: false });
  const cards = decisions.map(({ id, source, text, scope, about, author, date, url }) => {
    const made = url.startsWith(`${host.url}/`) ? markup`<a href="${url}" rel="noreferrer">${date}</a>` : date;
    return markup`<div class="card"><p>${text}</p>${about !== undefined && markup`<p class="reason meta">On the finding “${about}”</p>`}
<p class="meta">${badge("found", SOURCES[source])} ${author} · ${made}${scope !== undefined && markup` · <code>${scope}</code>`} · <span class="figure">id <code>${id}</code></span></p></div>`;
  });
  return markup`<p class="meta"><a href="/repositories/${name}">${name}</a></p><h1>The team's decisions</h1>
<p>Every review takes these into account. On a pull request, <code>/inquest remember TEXT</code> adds one and <code>/inquest forget ID</code> removes one.
A dismissal's reason or a won argument is listed once its pull request is merged.</p>
${cards.length === 0 ? markup`<p><b>There is no decision yet.</b></p>` : cards}`;
}
