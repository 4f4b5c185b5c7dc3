// Signing a person in with the App, and asking GitHub what they may read.
import { z } from "zod/v3";
import { InquestError } from "../../../core/domain/errors.js";
import { createGitHub } from "../github/client.js";
import { shaped } from "../github/github-error.js";
import type { AppCredentials } from "./app.js";

const tokenSchema = z.object({ access_token: z.string().optional(), error: z.string().optional() });
const installationsSchema = z.array(z.object({ id: z.number(), account: z.object({ login: z.string().optional() }) }));
const repositoriesSchema = z.array(z.object({ id: z.number(), full_name: z.string() }));

export async function userOfCode(
  { serverUrl, apiUrl }: { serverUrl: string; apiUrl: string },
  { clientId, clientSecret }: AppCredentials,
  code: string,
): Promise<{ login: string; token: string }> {
  const site = createGitHub({ apiUrl: serverUrl, token: undefined });
  const fields = { client_id: clientId, client_secret: clientSecret, code, headers: { accept: "application/json" } };
  const answer = await site.request("POST /login/oauth/access_token", fields);
  const { access_token: token, error = "no token" } = shaped(tokenSchema, answer.data, "the sign-in");
  if (token === undefined) {
    throw new InquestError("GITHUB_AUTH_FAILED", `GitHub refused the sign-in (${error}).`, "Sign in again.");
  }
  const { data } = await createGitHub({ apiUrl, token }).rest.users.getAuthenticated();
  return { login: shaped(z.object({ login: z.string() }), data, "the user").login, token };
}

/** Those to which the person was given access. That a repository is public does not put it here. */
export async function readableRepositories(
  apiUrl: string,
  token: string,
  isWanted: (account: string) => boolean,
): Promise<{ id: number; full_name: string; installation: number }[]> {
  const { paginate, rest } = createGitHub({ apiUrl, token });
  const listed = await paginate(rest.apps.listInstallationsForAuthenticatedUser, { per_page: 100 });
  const lists = shaped(installationsSchema, listed, "the installations")
    .filter(({ account }) => isWanted(account.login ?? ""))
    .map(async ({ id: installation }) => {
      const query = { installation_id: installation, per_page: 100 };
      const data = await paginate(rest.apps.listInstallationReposForAuthenticatedUser, query);
      return shaped(repositoriesSchema, data, "the repositories").map((repository) => ({
        ...repository,
        installation,
      }));
    });
  return (await Promise.all(lists)).flat();
}
