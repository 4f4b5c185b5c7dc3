// What a GitHub App does as itself: makes tokens for its installations, and asks for the deliveries that it missed.
import { createPrivateKey } from "node:crypto";
import { createAppAuth } from "@octokit/auth-app";
import { z } from "zod/v3";
import { InquestError } from "../../../core/domain/errors.js";
import { createGitHub, type GitHub } from "../github/client.js";
import { shaped } from "../github/github-error.js";

export interface AppCredentials {
  appId: string;
  privateKey: string;
  webhookSecret: string;
  /** Signing in needs both. */
  clientId?: string;
  clientSecret?: string;
}

/** A token is replaced this long before it expires, since no request takes longer. */
const RENEW_MS = 5 * 60_000;
/** The server itself gives these to a delivery that would fail again. */
const HOPELESS = [400, 413];

const deliveriesSchema = z.array(
  z.object({
    // GitHub's ids have outgrown a JavaScript number.
    id: z.union([z.number(), z.bigint()]).transform(String),
    guid: z.string(),
    delivered_at: z.string(),
    status_code: z.number(),
  }),
);
const conversionSchema = z.object({
  id: z.number(),
  html_url: z.string().url(),
  owner: z.object({ login: z.string() }),
  pem: z.string(),
  webhook_secret: z.string(),
  client_id: z.string(),
  client_secret: z.string(),
});

/** The key as GitHub gave it, with `\n` for its line ends, or in base64, since a variable seldom holds several lines. */
export function readPrivateKey(given: string): string {
  const pem = given.includes("-----") ? given.replace(/(\\r)?\\n/g, "\n") : Buffer.from(given, "base64").toString();
  try {
    return createPrivateKey(pem).export({ type: "pkcs8", format: "pem" }).toString();
  } catch {
    throw new InquestError(
      "OPTION_INVALID",
      "INQUEST_PRIVATE_KEY is not a private key.",
      "Give the text of the .pem file from the App's settings, not its path.",
    );
  }
}

export class GitHubApp {
  private readonly auth: ReturnType<typeof createAppAuth>;
  private readonly asApp: GitHub;

  constructor(
    readonly credentials: AppCredentials,
    apiUrl: string,
  ) {
    const { appId, privateKey } = credentials;
    this.auth = createAppAuth({ appId, privateKey, request: createGitHub({ apiUrl, token: undefined }).request });
    this.asApp = createGitHub({ apiUrl, token: async () => (await this.auth({ type: "app" })).token });
  }

  /** A token for one repository that is not about to expire. Ask again for every request. */
  async token(
    installationId: string,
    only: { repositoryIds: [number] } | { repositoryNames: [string] },
  ): Promise<string> {
    const scope = { type: "installation", installationId, ...only } as const;
    const { token, expiresAt } = await this.auth(scope);
    return Date.parse(expiresAt) - Date.now() > RENEW_MS ? token : (await this.auth({ ...scope, refresh: true })).token;
  }

  /** Has GitHub send again each delivery since a time of which no attempt succeeded. Gives how many there were. */
  async redeliver(since: number, isRecorded: (guid: string) => Promise<boolean>): Promise<number> {
    const failed = new Map<string, string>();
    const settled = new Set<string>();
    for await (const { data } of this.asApp.paginate.iterator("GET /app/hook/deliveries", { per_page: 100 })) {
      const page = shaped(deliveriesSchema, data, "the App's deliveries");
      const recent = page.filter(({ delivered_at }) => Date.parse(delivered_at) >= since);
      for (const { id, guid, status_code: status } of recent) {
        if ((status >= 200 && status < 300) || HOPELESS.includes(status)) settled.add(guid);
        else failed.set(guid, id);
      }
      if (recent.length < page.length) break;
    }
    let asked = 0;
    // The list has the newest first.
    for (const [guid, id] of [...failed].reverse()) {
      if (settled.has(guid) || (await isRecorded(guid))) continue;
      await this.asApp.request("POST /app/hook/deliveries/{id}/attempts", { id });
      asked++;
    }
    return asked;
  }
}

/** The last step of the manifest flow: the code that GitHub sent back buys the new App's credentials, once. */
export async function convertManifest(
  apiUrl: string,
  code: string,
): Promise<{ credentials: AppCredentials; owner: string; url: string }> {
  const { data } = await createGitHub({ apiUrl, token: undefined }).rest.apps.createFromManifest({ code });
  const app = shaped(conversionSchema, data, "the new App");
  const credentials = {
    appId: String(app.id),
    privateKey: readPrivateKey(app.pem),
    webhookSecret: app.webhook_secret,
    clientId: app.client_id,
    clientSecret: app.client_secret,
  };
  return { credentials, owner: app.owner.login, url: app.html_url };
}
