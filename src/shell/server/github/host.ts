// GitHub, as the server's host: one App, given in variables or made by the set-up page.
import { afterAction } from "../../../adapters/forge/github-app/after-action.js";
import { type AppCredentials, GitHubApp, readPrivateKey } from "../../../adapters/forge/github-app/app.js";
import { checkRuns } from "../../../adapters/forge/github-app/check-run.js";
import { sharedAppToken } from "../../../adapters/forge/github-app/shared-token.js";
import { readableRepositories, userOfCode } from "../../../adapters/forge/github-app/sign-in.js";
import { repositoryAt } from "../../../adapters/forge/locate.js";
import { createForge, type ForgeSettings } from "../../../adapters/index.js";
import { hasDelivery, readSetting, writeSetting } from "../../../adapters/server-store/index.js";
import { InquestError } from "../../../core/index.js";
import { hostedRepository, type OpenHost } from "../host.js";
import { serves } from "../settings.js";
import { readCreatedApp, setupRoutes } from "./setup.js";
import { readDelivery } from "./webhook.js";

const HOUR_MS = 3_600_000;
/** GitHub keeps deliveries for this long. */
const KEPT_MS = 72 * HOUR_MS;
const CAUGHT_UP = "github caught up at";

function credentialsIn(env: NodeJS.ProcessEnv): AppCredentials | undefined {
  const read = (name: string): string | undefined => env[`INQUEST_${name}`]?.trim() || undefined;
  const names = ["APP_ID", "PRIVATE_KEY", "WEBHOOK_SECRET"];
  const [appId, key, webhookSecret] = names.map(read);
  if (!appId && !key && !webhookSecret) return undefined;
  if (!appId || !key || !webhookSecret) {
    throw new InquestError(
      "OPTION_INVALID",
      `INQUEST_${names.find((name) => !read(name)) ?? ""} is not set.`,
      "Set INQUEST_APP_ID, INQUEST_PRIVATE_KEY and INQUEST_WEBHOOK_SECRET, or none of them to make an App on the set-up page.",
    );
  }
  if (!/^\d+$/.test(appId)) {
    throw new InquestError(
      "OPTION_INVALID",
      "INQUEST_APP_ID is not a number.",
      "Use the App ID, and not the client ID.",
    );
  }
  return {
    appId,
    privateKey: readPrivateKey(key),
    webhookSecret,
    clientId: read("CLIENT_ID"),
    clientSecret: read("CLIENT_SECRET"),
  };
}

function addressesIn(env: NodeJS.ProcessEnv): { serverUrl: string; apiUrl: string } {
  const read = (name: string): string | undefined => {
    const url = env[name]?.trim().replace(/\/+$/, "");
    if (!url || (/^https?:\/\//i.test(url) && URL.canParse(url))) return url || undefined;
    throw new InquestError("OPTION_INVALID", `${name} is not an address.`, "Use the form https://github.example.com.");
  };
  const apiUrl = read("GITHUB_API_URL");
  const serverUrl =
    read("GITHUB_SERVER_URL") ?? apiUrl?.replace(/(?<=\/\/)api\.|\/api\/v3$/, "") ?? "https://github.com";
  const isCloud = /\/\/(github\.com|[\w-]+\.ghe\.com)$/i.test(serverUrl);
  return { serverUrl, apiUrl: apiUrl ?? (isCloud ? serverUrl.replace("//", "//api.") : `${serverUrl}/api/v3`) };
}

export const openGitHub: OpenHost = async (context) => {
  const { env, settings, connection, log } = context;
  const addresses = addressesIn(env);
  const { serverUrl, apiUrl } = addresses;
  const { review_id: reviewId } = settings.options;
  const given = credentialsIn(env);
  let app: GitHubApp | undefined;

  /** Until there is one, the database is asked each time, since any process may serve the set-up page. */
  async function findApp(): Promise<GitHubApp | undefined> {
    if (app) return app;
    const created = given ? undefined : await readCreatedApp(connection);
    const credentials = given ?? created?.credentials;
    if (!credentials) return undefined;
    log.hide(credentials.privateKey, credentials.webhookSecret, credentials.clientSecret);
    settings.public_url ??= created?.publicUrl;
    if (created && settings.accounts.length === 0) settings.accounts = [created.owner.toLowerCase()];
    if (settings.accounts.length === 0) log.warn("INQUEST_ACCOUNTS is not set, so no account is served.");
    return (app = new GitHubApp(credentials, apiUrl));
  }

  return {
    name: "GitHub",
    url: serverUrl,
    routes: (await findApp()) ? undefined : await setupRoutes(context, addresses),

    async readDelivery(headers, body) {
      const secret = (await findApp())?.credentials.webhookSecret;
      if (secret === undefined) return { kind: "refused", status: 503, reason: "The server has no App yet." };
      return readDelivery(headers, body, { secret, reviewId });
    },

    async connect({ id, name, installation }, own) {
      const found = await findApp();
      if (!found) throw new InquestError("GITHUB_AUTH_FAILED", "the server has no App.", "Set INQUEST_APP_ID.");
      const token = (): Promise<string> => found.token(installation, { repositoryIds: [Number(id.split("/")[1])] });
      const forge = { ...own, repository: repositoryAt(name), apiUrl, token };
      const mint = (shared: string): Promise<string> => found.token(installation, { repositoryNames: [shared] });
      const sharedToken: ForgeSettings["sharedToken"] = (shared) => sharedAppToken(forge, shared, mint);
      const check = {
        name: reviewId === "default" ? "Inquest" : `Inquest (${reviewId})`,
        appId: found.credentials.appId,
      };
      const plain = await createForge("github", { ...forge, sharedToken });
      return {
        secrets: [await token()],
        forge: settings.trust_action ? afterAction(plain) : plain,
        checksOn: (pullNumber) => checkRuns(forge, { ...check, pullNumber }),
      };
    },

    async catchUp() {
      const now = Date.now();
      // The hour of overlap covers deliveries that were still on their way, and clocks that differ.
      const since = Math.max(now - KEPT_MS, Number((await readSetting(connection, CAUGHT_UP)) ?? 0) - HOUR_MS);
      const count = await (await findApp())?.redeliver(since, (guid) => hasDelivery(connection, guid));
      if (count) log.info("Missed deliveries were asked for.", { count });
      await writeSetting(connection, CAUGHT_UP, String(now));
    },

    async signIn() {
      const credentials = (await findApp())?.credentials;
      if (!credentials?.clientId || !credentials.clientSecret) return undefined;
      const { clientId, clientSecret } = credentials;
      const back = settings.public_url && { redirect_uri: `${settings.public_url}/sign-in/done` };
      return {
        secret: clientSecret,
        address: (state) =>
          `${serverUrl}/login/oauth/authorize?${new URLSearchParams({ client_id: clientId, state, ...back }).toString()}`,
        userOf: (code) => userOfCode(addresses, credentials, code),
        readableBy: async (token) =>
          (await readableRepositories(apiUrl, token, (account) => serves(settings, account))).map((each) =>
            hostedRepository(each.id, each.full_name, each.installation),
          ),
      };
    },
  };
};
