// GitHub as an App meets it: one address for several repositories' stand-ins, with tokens, deliveries and sign-in.
import { createHmac, generateKeyPairSync, randomBytes, randomUUID, verify } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { WorkflowEvent } from "./events.js";
import { send } from "./faults.js";
import { type GitHubStandIn, READ_WRITE } from "./index.js";
import { found, Refusal } from "./refusal.js";
import { repositoryJson, userJson } from "./rest/views.js";
import { findRoute, type Reply, type Routes } from "./route.js";

export const APP_BOT = "inquest-test[bot]";

const keys = generateKeyPairSync("rsa", { modulusLength: 2048 });
const secret = () => randomBytes(16).toString("hex");

interface AppDelivery extends WorkflowEvent {
  /** Of this attempt, and too large for a JavaScript number, as GitHub's are. */
  id: bigint;
  guid: string;
  at: string;
  /** 0 when nothing answered. */
  status: number;
}

/** GitHub waits ten seconds for an answer, and does not try again by itself. */
function post(target: string, headers: Record<string, string>, body: string) {
  return fetch(`${target}/webhook`, { method: "POST", headers, body, signal: AbortSignal.timeout(10_000) })
    .then(async (response) => ({ status: response.status, ...((await response.json()) as { result: string }) }))
    .catch(() => ({ status: 0, result: "unanswered" }));
}

export async function startGitHubApp() {
  const app = {
    id: 4242,
    privateKey: keys.privateKey.export({ type: "pkcs1", format: "pem" }).toString(),
    webhookSecret: secret(),
    clientId: "Iv1.standin",
    clientSecret: secret(),
    /** The server, which gets deliveries and to which a sign-in returns. */
    target: "",
    /** Who is signed in at GitHub in the browser. */
    browserUser: "maintainer",
    tokenSeconds: 3600,
    post,
    manifest: undefined as Record<string, unknown> | undefined,
  };
  const repositories: GitHubStandIn[] = [];
  /** By account. */
  const installations = new Map<string, number>();
  const tokens = new Map<string, { scope: GitHubStandIn[]; expiresAt: number }>();
  const [codes, userTokens] = [new Map<string, string>(), new Map<string, string>()];
  const deliveries: AppDelivery[] = [];
  let lastInstallation = 100;

  const installedBy = (id: string) => repositories.filter(({ owner }) => installations.get(owner) === Number(id));
  const readBy = (login: string, all: GitHubStandIn[]) =>
    all.filter(({ state }) => (state.roles[login] ?? "none") !== "none");

  async function attempt(event: WorkflowEvent, guid: string, target: string) {
    const body = JSON.stringify(event.payload);
    const headers = {
      "content-type": "application/json",
      "x-github-event": event.name,
      "x-github-delivery": guid,
      "x-hub-signature-256": `sha256=${createHmac("sha256", app.webhookSecret).update(body).digest("hex")}`,
    };
    const answer = await app.post(target, headers, body);
    const id = 3_800_000_000_000_000_001n + BigInt(deliveries.length);
    deliveries.push({ ...event, id, guid, at: new Date().toISOString(), status: answer.status });
    return { ...answer, guid };
  }

  function routesFor(bearer: string, form: URLSearchParams): Routes {
    const requireJwt = () => {
      const [header, claims = "", signature = ""] = bearer.split(".");
      const signed = verify(
        "sha256",
        Buffer.from(`${header}.${claims}`),
        keys.publicKey,
        Buffer.from(signature, "base64url"),
      );
      const { iss, exp } = signed ? JSON.parse(Buffer.from(claims, "base64url").toString()) : { iss: 0, exp: 0 };
      if (Number(iss) !== app.id || exp * 1000 < Date.now())
        throw new Refusal(401, "A JSON web token could not be decoded");
    };
    const user = () => {
      if (!userTokens.has(bearer)) throw new Refusal(401, "Bad credentials");
      return userTokens.get(bearer)!;
    };
    const sendBack = (to: string, url: URL, meaning: string): Reply => {
      const code = secret();
      codes.set(code, meaning);
      return { status: 302, headers: { location: `${to}?code=${code}&state=${url.searchParams.get("state")}` } };
    };
    const redeem = (code: string) => [codes.get(code), codes.delete(code)][0] as string | undefined;
    return {
      "POST /app/installations/:id/access_tokens": ({ params, body }) => {
        requireJwt();
        const all = installedBy(params.id);
        found(all[0]);
        const [ids, names] = [body.repository_ids, body.repositories] as [number[]?, string[]?];
        const scope = all.filter(
          ({ state }) => ids?.includes(state.repositoryId) ?? names?.includes(state.repo) ?? true,
        );
        if (scope.length === 0) throw new Refusal(422, "There is at least one repository that is not accessible");
        const token = `stand-in-${secret()}`;
        const expiresAt = Date.now() + app.tokenSeconds * 1000;
        tokens.set(token, { scope, expiresAt });
        const permissions = { ...READ_WRITE, checks: "write", ...(body.permissions as object) } as const;
        for (const { state } of scope) state.grants.set(token, { login: APP_BOT, permissions });
        const granted = scope.map(({ site }) => repositoryJson(site));
        return {
          status: 201,
          body: { token, expires_at: new Date(expiresAt).toISOString(), permissions, repositories: granted },
        };
      },
      "GET /app/hook/deliveries": ({ url }) => {
        requireJwt();
        const end = Number(url.searchParams.get("cursor") ?? deliveries.length);
        const start = Math.max(0, end - Number(url.searchParams.get("per_page") ?? 30));
        const listed = deliveries.slice(start, end).reverse();
        const items = listed.map(
          (it) => `{"id":${it.id},"guid":"${it.guid}","delivered_at":"${it.at}","status_code":${it.status}}`,
        );
        url.searchParams.set("cursor", String(start));
        const headers = { "content-type": "application/json", ...(start > 0 && { link: `<${url.href}>; rel="next"` }) };
        return { headers, body: Buffer.from(`[${items.join()}]`) };
      },
      "POST /app/hook/deliveries/:id/attempts": ({ params }) => {
        requireJwt();
        const delivery = found(deliveries.find(({ id }) => String(id) === params.id));
        void attempt(delivery, delivery.guid, app.target);
        return { status: 202, body: {} };
      },
      "POST /organizations/:owner/settings/apps/new": ({ params, url }) => {
        app.manifest = JSON.parse(form.get("manifest")!);
        return sendBack(String(app.manifest!.redirect_url), url, params.owner);
      },
      "POST /app-manifests/:code/conversions": ({ params }) => {
        const owner = { login: found(redeem(params.code)) };
        const secrets = { pem: app.privateKey, webhook_secret: app.webhookSecret, client_secret: app.clientSecret };
        return {
          status: 201,
          body: { id: app.id, owner, html_url: `${origin}/apps/inquest-test`, client_id: app.clientId, ...secrets },
        };
      },
      "GET /login/oauth/authorize": ({ url }) => {
        const callback = `${app.target}/sign-in/done`;
        const isOurs = url.searchParams.get("client_id") === app.clientId;
        if (!isOurs || (url.searchParams.get("redirect_uri") ?? callback) !== callback)
          throw new Refusal(404, "Not Found");
        return sendBack(callback, url, app.browserUser);
      },
      "POST /login/oauth/access_token": ({ body }) => {
        const login = body.client_secret === app.clientSecret ? redeem(String(body.code)) : undefined;
        if (!login) return { body: { error: "bad_verification_code" } };
        const token = `stand-in-${secret()}`;
        userTokens.set(token, login);
        return { body: { access_token: token, token_type: "bearer" } };
      },
      "GET /user": () => ({ body: userJson(user()) }),
      "GET /user/installations": () => {
        const owners = new Set(readBy(user(), repositories).map(({ owner }) => owner));
        const listed = [...installations]
          .filter(([login]) => owners.has(login))
          .map(([login, id]) => ({ id, account: { login } }));
        return { body: { total_count: listed.length, installations: listed } };
      },
      "GET /user/installations/:id/repositories": ({ params }) => {
        const listed = readBy(user(), installedBy(params.id)).map(({ site }) => repositoryJson(site));
        return { body: { total_count: listed.length, repositories: listed } };
      },
    };
  }

  async function answer(request: IncomingMessage, url: URL, bearer: string): Promise<Reply> {
    const raw = await text(request);
    const { handler, params } = found(
      findRoute([routesFor(bearer, new URLSearchParams(raw))], request.method!, url.pathname, "-/-"),
    );
    const body = request.headers["content-type"]?.includes("json") && raw ? JSON.parse(raw) : {};
    return handler({ params, url, body } as Parameters<typeof handler>[0]);
  }

  const server = createServer((request, response) => {
    const url = new URL(request.url!, origin);
    const bearer = request.headers.authorization?.replace(/^(token|bearer) /i, "") ?? "";
    const token = tokens.get(bearer);
    if (token && token.expiresAt < Date.now())
      return send(response, { status: 401, body: { message: "Bad credentials" } });
    const inPath = (it: GitHubStandIn) => `${url.pathname}/`.startsWith(`/repos/${it.site.fullName}/`);
    // GraphQL names its repository in the query, and a narrowed token can only mean one.
    const repository = url.pathname === "/graphql" ? token?.scope[0] : token?.scope.find(inPath);
    if (repository) return repository.handle(request, response);
    void answer(request, url, bearer)
      .catch((error) => ({
        status: error instanceof Refusal ? error.status : 500,
        body: { message: String(error.message) },
      }))
      .then((reply) => send(response, reply));
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** Signs the event and posts it. Give `guid` to send one again. */
  function deliver({ name, payload }: WorkflowEvent, { guid = randomUUID() as string, target = app.target } = {}) {
    const owner = (payload.repository as { owner: { login: string } } | undefined)?.owner.login;
    return attempt({ name, payload: { installation: { id: installations.get(owner!) }, ...payload } }, guid, target);
  }

  return Object.assign(app, {
    url: origin,
    tokens,
    userTokens,
    deliveries,
    deliver,
    /** What a server needs to know of the App. */
    env: {
      GITHUB_API_URL: origin,
      GITHUB_SERVER_URL: origin,
      INQUEST_APP_ID: String(app.id),
      INQUEST_PRIVATE_KEY: app.privateKey,
      INQUEST_WEBHOOK_SECRET: app.webhookSecret,
      INQUEST_CLIENT_ID: app.clientId,
      INQUEST_CLIENT_SECRET: app.clientSecret,
    },
    install(github: GitHubStandIn) {
      github.state.repositoryId = github.site.nextId() + 1000 * repositories.push(github);
      if (!installations.has(github.owner)) installations.set(github.owner, ++lastInstallation);
    },
    /** Gives the event that says so. */
    uninstall(login: string): WorkflowEvent {
      const installation = { id: installations.get(login), account: { login } };
      installations.delete(login);
      return { name: "installation", payload: { action: "deleted", installation } };
    },
    installationOf: (login: string) => ({ id: installations.get(login), account: { login } }),
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  });
}
