// The set-up page: creates the App by GitHub's manifest flow, and keeps its credentials in the database.
import { createHash, randomBytes } from "node:crypto";
import { type Context, Hono } from "hono";
import { type AppCredentials, convertManifest } from "../../../adapters/forge/github-app/app.js";
import { type Connection, deleteSettings, readSetting, writeSetting } from "../../../adapters/server-store/index.js";
import { type Markup, markup, toInquestError } from "../../../core/index.js";
import type { HostContext } from "../host.js";
import { page, problemPage } from "../pages/layout.js";
import { EVENTS } from "./webhook.js";

interface CreatedApp {
  credentials: AppCredentials;
  owner: string;
  publicUrl: string;
}

const APP = "github app";
const PERMISSIONS = {
  metadata: "read",
  // GitHub lets nothing less resolve a thread. Inquest never pushes.
  contents: "write",
  pull_requests: "write",
  issues: "write",
  checks: "write",
  statuses: "write",
  merge_queues: "read",
};

/** Only a digest is stored, so reading the database gives no way into the set-up. */
const keyOf = (kind: "token" | "state", secret = ""): string =>
  `setup ${kind} ${createHash("sha256").update(secret).digest("hex")}`;

export async function readCreatedApp(connection: Connection): Promise<CreatedApp | undefined> {
  const stored = await readSetting(connection, APP);
  return stored === undefined ? undefined : (JSON.parse(stored) as CreatedApp);
}

/** Logs the address of the page. Its token works in every process, until an App has been made. */
export async function setupRoutes(
  { settings, connection, log }: HostContext,
  { serverUrl, apiUrl }: { serverUrl: string; apiUrl: string },
): Promise<Hono> {
  const issue = async (kind: "token" | "state", value: string): Promise<string> => {
    const secret = randomBytes(20).toString("hex");
    await writeSetting(connection, keyOf(kind, secret), value);
    return secret;
  };
  const root = settings.public_url ?? `http://localhost:${settings.port}`;
  log.warn("There is no GitHub App yet. Open this page to make one.", {
    url: `${root}/setup?token=${await issue("token", "")}`,
  });

  const refuse = (context: Context): Response =>
    problemPage(
      context,
      403,
      "This link does not open the set-up",
      "Use the link in the server's log. It works until an App has been made.",
    );
  const app = new Hono();

  app.get("/", async (context, next) => {
    if (await readCreatedApp(connection)) return next();
    return problemPage(context, 503, "Inquest is not set up yet", "Open the set-up link in the server's log.");
  });

  app.get("/setup", async (context) => {
    const { token = "", organisation, url, name = "", others } = context.req.query();
    if ((await readSetting(connection, keyOf("token", token))) === undefined) return refuse(context);
    const origin = new URL(context.req.url).origin;
    const publicUrl = url?.trim().replace(/\/$/, "") ?? "";
    if (!/^https?:\/\/[\w.[\]:-]+$/i.test(publicUrl) || name.trim() === "") {
      const fields = {
        token,
        name: name || (settings.accounts[0] ? `Inquest for ${settings.accounts[0]}` : ""),
        organisation: organisation ?? settings.accounts[0] ?? "",
      };
      return page(
        context,
        { title: "Set up" },
        form({ ...fields, url: url ?? settings.public_url ?? origin }, url !== undefined),
      );
    }
    const manifest = {
      name: name.trim(),
      url: publicUrl,
      hook_attributes: { url: `${publicUrl}/webhook` },
      redirect_url: `${publicUrl}/setup/done`,
      callback_urls: [`${publicUrl}/sign-in/done`],
      public: others !== undefined,
      default_permissions: PERMISSIONS,
      default_events: EVENTS,
    };
    const owner = organisation?.trim() ? `/organizations/${encodeURIComponent(organisation.trim())}` : "";
    const target = `${serverUrl}${owner}/settings/apps/new?state=${await issue("state", publicUrl)}`;
    const content = markup`<h1>Create the App</h1>
<p>GitHub will show <b>${manifest.name}</b> for you to confirm, and then send you back here. Deliveries will go to <code>${manifest.hook_attributes.url}</code>.</p>
<form method="post" action="${target}"><input type="hidden" name="manifest" value="${JSON.stringify(manifest)}">
<p><button>Continue on GitHub</button></p></form>`;
    return page(context, { title: "Set up", postsTo: serverUrl }, content);
  });

  app.get("/setup/done", async (context) => {
    const { code = "", state } = context.req.query();
    const publicUrl = await readSetting(connection, keyOf("state", state));
    if (publicUrl === undefined) return refuse(context);
    let created;
    try {
      created = await convertManifest(apiUrl, code);
    } catch (error) {
      log.error("GitHub did not hand over the new App.", error);
      const cause = `GitHub did not hand over the App (${toInquestError(error).code}). Start again from the link in the log.`;
      return problemPage(context, 502, "The set-up did not finish", cause);
    }
    const { credentials, owner, url } = created;
    await connection.transaction(async (transaction) => {
      await writeSetting(transaction, APP, JSON.stringify({ credentials, owner, publicUrl } satisfies CreatedApp));
      await deleteSettings(transaction, "setup ");
    });
    log.info("The App was made.", { appId: credentials.appId, owner });
    const content = markup`<h1>The App is ready</h1>
<p>Its credentials are in this server's database. Install it on the repositories to review, then open a pull request.</p>
<p><a class="button" href="${url}/installations/new">Install it</a></p>`;
    return page(context, { title: "Set up" }, content);
  });
  return app;
}

function form(values: Record<"token" | "name" | "organisation" | "url", string>, wasRefused: boolean): Markup {
  return markup`<h1>Set up Inquest</h1>
<p>This makes a GitHub App that belongs to you and sends its events to this server.</p>
${wasRefused && markup`<div class="caveat error"><p>Give a name, and an address such as https://inquest.example.com, with no path.</p></div>`}
<form class="card fields" action="/setup"><input type="hidden" name="token" value="${values.token}">
<label>Name of the App <input name="name" value="${values.name}" placeholder="Inquest for Acme" maxlength="34" required>
<span class="why">It signs the comments, and no other App on GitHub may have it.</span></label>
<label>Organisation <input name="organisation" value="${values.organisation}">
<span class="why">It will own the App. Leave it empty to use your own account.</span></label>
<label>Public address of this server <input name="url" type="url" value="${values.url}" required>
<span class="why">GitHub must be able to reach it.</span></label>
<label><span><input type="checkbox" name="others"> Let other accounts install it</span>
<span class="why">Only those in INQUEST_ACCOUNTS are served.</span></label>
<p><button>Next</button></p></form>`;
}
