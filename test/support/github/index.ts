// A loopback stand-in for GitHub, over a real git repository. It pages, and refuses what GitHub refuses.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { type Interception, send } from "./faults.js";
import { graphqlRoutes } from "./graphql/endpoint.js";
import { person } from "./people.js";
import { Refusal } from "./refusal.js";
import { openRepository } from "./repository.js";
import { accessRoutes } from "./rest/access.js";
import { checkRoutes } from "./rest/checks.js";
import { codeRoutes } from "./rest/code.js";
import { issueRoutes } from "./rest/issues.js";
import { pullRoutes } from "./rest/pulls.js";
import { reviewRoutes } from "./rest/reviews.js";
import { statusRoutes } from "./rest/statuses.js";
import type { Call, Routes } from "./route.js";
import { serve, type Wiring } from "./server.js";
import { Site } from "./site.js";
import { initialState, type Issue, type Permissions, type Pull, type State } from "./state.js";

export type { Fault, Interception, LoggedRequest } from "./faults.js";
export type { Routes } from "./route.js";
export type { Issue, Permissions, Pull, ReviewComment } from "./state.js";

export const BOT = "github-actions[bot]";

export const READ_ONLY: Permissions = {
  contents: "read",
  "pull-requests": "read",
  issues: "read",
  statuses: "read",
  actions: "read",
};

export const READ_WRITE: Permissions = {
  contents: "write",
  "pull-requests": "write",
  issues: "write",
  statuses: "write",
  actions: "read",
};

export interface GitHubOptions extends Partial<State> {
  /** A git repository, bare or not. */
  dir: string;
  /** Serve the API under /api/v3 and /api/graphql, as GitHub Enterprise Server does. */
  enterprise?: boolean;
  /** Of `token`. By default `READ_WRITE`. */
  permissions?: Permissions;
}

export async function startGitHub({ dir, enterprise = false, permissions = READ_WRITE, ...given }: GitHubOptions) {
  const state: State = { ...initialState(), ...given };
  const site = new Site(state, openRepository(dir));
  const routes = [
    graphqlRoutes,
    accessRoutes,
    issueRoutes,
    reviewRoutes,
    pullRoutes,
    statusRoutes,
    checkRoutes,
    codeRoutes,
  ];
  const wiring: Wiring = { site, enterprise, routes, requests: [], interceptions: [] };
  const handle: RequestListener = (request, response) => {
    serve(wiring, request, response).catch((error) => {
      send(response, { status: 500, body: { message: `The stand-in failed: ${error}` } });
    });
  };
  const server = createServer(handle);
  // A connection that the server closes while idle could race with a write.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.serverUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  site.apiUrl = enterprise ? `${site.serverUrl}/api/v3` : site.serverUrl;

  function issueToken(granted: Permissions, login = BOT) {
    const token = `stand-in-${randomBytes(12).toString("hex")}`;
    state.grants.set(token, { login, permissions: { ...granted } });
    return token;
  }
  const token = issueToken(permissions);

  return {
    site,
    state,
    owner: state.owner,
    repo: state.repo,
    serverUrl: site.serverUrl,
    apiUrl: site.apiUrl,
    graphqlUrl: `${site.serverUrl}${enterprise ? "/api" : ""}/graphql`,
    /** The workflow's token. */
    token,
    issueToken,
    /** Answers a request that came to another address. */
    handle,
    setPermissions: (granted: Permissions) => void state.grants.set(token, { login: BOT, permissions: granted }),

    openPull(fields: Partial<Pull> & { head: string }): Pull {
      const own = { base: state.defaultBranch, draft: false, merged: false, fork: false };
      const pull = { ...site.newIssue("author", "A change", ""), ...own, reviews: [], reviewComments: [], ...fields };
      state.pulls.push(pull);
      return pull;
    },
    openIssue(fields: Partial<Issue> = {}): Issue {
      const issue = { ...site.newIssue("reporter", "A question", ""), ...fields };
      state.issues.push(issue);
      return issue;
    },
    /** `maintainer` and `author` may write, until `state.roles` says otherwise. */
    as: (login: string) => person(site, login),

    requests: wiring.requests,
    /** The writes that took effect. Refused ones are in `requests`. */
    get writes() {
      return wiring.requests.filter((request) => request.isWrite && request.applied);
    },
    clearLog: () => void wiring.requests.splice(0),
    inject: (interception: Interception) => void wiring.interceptions.push({ ...interception }),
    clearFaults: () => void wiring.interceptions.splice(0),
    /** Serves the code of another repository. Only the token that this gives can read it, if it is private. */
    addNeighbour(name: string, neighbourDir: string, isPrivate = false) {
      const [owner, repo] = name.split("/");
      const neighbour = new Site({ ...initialState(), owner, repo, isPrivate }, openRepository(neighbourDir));
      const reader = issueToken({ contents: "read" });
      const served = Object.entries(codeRoutes).map(([pattern, handler]) => [
        pattern.replace("~", `/repos/${name}`),
        (call: Call) => {
          if (isPrivate && call.grant !== state.grants.get(reader)) throw new Refusal(404, "Not Found");
          return handler({ ...call, site: neighbour });
        },
      ]);
      routes.unshift(Object.fromEntries(served));
      return { name, token: reader };
    },
    /** They are tried before the built-in ones. */
    addRoutes: (added: Routes) => void routes.unshift(added),

    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

export type GitHubStandIn = Awaited<ReturnType<typeof startGitHub>>;
