// GitLab, Gitea or Forgejo as the server's host: one account's token, and webhooks that an operator sets up.
import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { z } from "zod/v3";
import { triggerOf as giteaTrigger } from "../../adapters/forge/gitea/events.js";
import { triggerOf as gitlabTrigger } from "../../adapters/forge/gitlab/events.js";
import { apiOf, repositoryAt, TOKEN_VARIABLES, tokenFor } from "../../adapters/forge/locate.js";
import { createForge } from "../../adapters/index.js";
import { InquestError } from "../../core/index.js";
import { accountOf, type Delivery, hostedRepository, type HostEvent, type OpenHost } from "./host.js";

interface Webhooks {
  name: string;
  /** Gives the body, if the delivery shows that its sender knows the secret. */
  verified(headers: Headers, body: () => Promise<Buffer>, secret: string): Promise<Buffer | undefined>;
  /** It has the same value when the host sends a delivery again. */
  idHeader: string;
  eventOf(payload: unknown, reviewId: string, headers: Headers): HostEvent | undefined;
}

const id = z.number().int();
const path = z.string().regex(/^(?!.*(^|\/)\.\.?(\/|$))[\w.-]+(\/[\w.-]+)+$/);

const sha256 = (data: string | Buffer): Buffer => createHash("sha256").update(data).digest();
const isSame = (a: string, b: string): boolean => timingSafeEqual(sha256(a), sha256(b));

/** The one token reads repositories that the writers of a configuration file may not, so the operator says which to share. */
function obstacleToExtending(own: string, other: string, shared: readonly string[]): string | undefined {
  if (accountOf(other) !== accountOf(own)) return "Name one of this repository's own account.";
  return [own, ...shared].some((name) => name.toLowerCase() === other.toLowerCase())
    ? undefined
    : "Ask the server's operator to add it to INQUEST_SHARED_REPOSITORIES.";
}

const WEBHOOKS: Record<"gitlab" | "gitea", Webhooks> = {
  gitlab: {
    name: "GitLab",
    verified: async (headers, body, secret) =>
      isSame(headers.get("x-gitlab-token") ?? "", secret) ? body() : undefined,
    idHeader: "idempotency-key",
    eventOf(payload, reviewId) {
      const trigger = gitlabTrigger(payload, reviewId);
      if (!trigger) return undefined;
      const { project } = z.object({ project: z.object({ id, path_with_namespace: path }) }).parse(payload);
      return {
        kind: "trigger",
        repository: hostedRepository(project.id, project.path_with_namespace, "token"),
        trigger,
      };
    },
  },
  gitea: {
    name: "Gitea",
    // Forgejo sends Gitea's headers beside its own.
    async verified(headers, body, secret) {
      const signature = headers.get("x-gitea-signature") ?? "";
      if (!/^[\da-f]{64}$/.test(signature)) return undefined;
      const bytes = await body();
      return isSame(signature, createHmac("sha256", secret).update(bytes).digest("hex")) ? bytes : undefined;
    },
    idHeader: "x-gitea-delivery",
    eventOf(payload, reviewId, headers) {
      const { action, repository: named } = z
        .object({ action: z.string().optional(), repository: z.object({ id, full_name: path }).nullish() })
        .parse(payload);
      if (!named) return undefined;
      const repository = hostedRepository(named.id, named.full_name, "token");
      if (headers.get("x-gitea-event") === "repository" && action === "deleted") {
        return { kind: "removed", account: repository.account, repositories: [repository] };
      }
      const trigger = giteaTrigger(payload, reviewId);
      return trigger && { kind: "trigger", repository, trigger };
    },
  },
};

export function openWithToken(forge: keyof typeof WEBHOOKS): OpenHost {
  const webhooks = WEBHOOKS[forge];
  return ({ env, settings, log }) => {
    const [token, secret] = [tokenFor(forge, env), env.INQUEST_WEBHOOK_SECRET?.trim()];
    if (!token || !secret) {
      const problem = `${token ? "INQUEST_WEBHOOK_SECRET" : TOKEN_VARIABLES[forge]} is not set.`;
      throw new InquestError("OPTION_INVALID", problem, "See the section on the server in docs/hosts.md.");
    }
    const apiUrl = apiOf(forge, env);
    log.hide(token, secret);
    if (settings.accounts.length === 0) log.warn("INQUEST_ACCOUNTS is not set, so no account is served.");

    return Promise.resolve({
      name: webhooks.name,
      url: apiUrl.replace(/\/api\/v\d$/, ""),
      async readDelivery(headers, body): Promise<Delivery> {
        const bytes = await webhooks.verified(headers, body, secret);
        if (!bytes)
          return { kind: "refused", status: 401, reason: "The secret does not match INQUEST_WEBHOOK_SECRET." };
        try {
          const event = webhooks.eventOf(JSON.parse(bytes.toString()), settings.options.review_id, headers);
          if (!event) return { kind: "ignored", reason: "It asks for nothing." };
          return { kind: "event", id: headers.get(webhooks.idHeader) ?? sha256(bytes).toString("hex"), event };
        } catch (error) {
          if (!(error instanceof SyntaxError || error instanceof z.ZodError)) throw error;
          return { kind: "refused", status: 400, reason: "The body is not the JSON of an event." };
        }
      },
      async connect({ name }, own) {
        const sharedToken = ({ owner, repo }: { owner: string; repo: string }): Promise<undefined> => {
          const fix = obstacleToExtending(name, `${owner}/${repo}`, settings.shared_repositories);
          if (fix === undefined) return Promise.resolve(undefined);
          const problem = `extends names ${owner}/${repo}, which is not shared with this repository.`;
          return Promise.reject(new InquestError("CONFIG_INVALID", problem, fix));
        };
        return {
          secrets: [token],
          forge: await createForge(forge, { ...own, repository: repositoryAt(name), apiUrl, token, sharedToken }),
        };
      },
    });
  };
}
