// GitHub's deliveries, as the server's events.
import { verify } from "@octokit/webhooks-methods";
import { z } from "zod/v3";
import { pullNumberSchema, triggerOf } from "../../../adapters/forge/github/events.js";
import { hasCode, type Trigger } from "../../../core/index.js";
import { type Delivery, hostedRepository, type HostEvent } from "../host.js";

/** What the App subscribes to. GitHub sends `installation` and `installation_repositories` unasked. */
export const EVENTS = [
  "pull_request",
  "pull_request_review_comment",
  "pull_request_review_thread",
  "issue_comment",
  "check_run",
  "check_suite",
  "merge_group",
  "repository",
];

const CHANGES = ["opened", "reopened", "synchronize", "ready_for_review", "closed"];

const account = z.object({ login: z.string(), type: z.string().optional() });
const repositorySchema = z.object({ id: z.number().int(), full_name: z.string().regex(/^[\w.-]+\/[\w.-]+$/) });
const payloadSchema = z.object({
  action: z.string().default(""),
  installation: z.object({ id: z.number().int(), account: account.partial().nullish() }).optional(),
  repository: repositorySchema.optional(),
  repositories_removed: z.array(repositorySchema).default([]),
  sender: account.nullish(),
  changes: z.object({ base: z.unknown() }).nullish(),
  pull_request: z.object({ number: pullNumberSchema }).optional(),
  check_run: z.object({ external_id: z.string().nullish() }).optional(),
  check_suite: z.object({ pull_requests: z.array(z.object({ number: pullNumberSchema })) }).optional(),
});

type Payload = z.infer<typeof payloadSchema>;

export async function readDelivery(
  headers: Headers,
  body: () => Promise<Buffer>,
  { secret, reviewId }: { secret: string; reviewId: string },
): Promise<Delivery> {
  const signature = headers.get("x-hub-signature-256") ?? "";
  const text = /^sha256=[\da-f]{64}$/.test(signature) ? (await body()).toString() : "";
  if (text === "" || !(await verify(secret, text, signature))) {
    return { kind: "refused", status: 401, reason: "The signature does not match INQUEST_WEBHOOK_SECRET." };
  }
  const [name, id] = [headers.get("x-github-event"), headers.get("x-github-delivery")];
  if (!name || !id) return { kind: "refused", status: 400, reason: "X-GitHub-Event or X-GitHub-Delivery is missing." };
  try {
    const raw: unknown = JSON.parse(text);
    const event = EVENTS.includes(name) || name.startsWith("installation") ? eventOf(name, raw, reviewId) : undefined;
    return event ? { kind: "event", id, event } : { kind: "ignored", reason: "It asks for nothing." };
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof z.ZodError || hasCode(error, "EVENT_UNSUPPORTED")))
      throw error;
    return { kind: "refused", status: 400, reason: "The body is not the JSON of that event." };
  }
}

function eventOf(name: string, raw: unknown, reviewId: string): HostEvent | undefined {
  const payload = payloadSchema.parse(raw);
  const { action, installation } = payload;
  if (!installation) return undefined;
  const owner = installation.account?.login?.toLowerCase();
  if (name === "installation" && action === "deleted" && owner) {
    return { kind: "removed", account: owner, installation: String(installation.id) };
  }
  if (name === "installation_repositories" && action === "removed" && owner) {
    const repositories = payload.repositories_removed.map(({ id, full_name }) => ({
      id: `${owner}/${id}`,
      name: full_name,
    }));
    return { kind: "removed", account: owner, repositories };
  }

  if (!payload.repository) return undefined;
  const repository = hostedRepository(payload.repository.id, payload.repository.full_name, installation.id);
  if (name === "repository") {
    if (action === "deleted") return { kind: "removed", account: repository.account, repositories: [repository] };
    return action === "renamed" ? { kind: "renamed", repository } : undefined;
  }
  const trigger = triggerIn(name, payload, () => triggerOf({ name, payload: raw }, reviewId, undefined));
  return trigger && { kind: "trigger", repository, trigger };
}

/** `asInAWorkflow` reads the events that also start the Action. It passes over every bot's comments, and so our own. */
function triggerIn(name: string, payload: Payload, asInAWorkflow: () => Trigger | undefined): Trigger | undefined {
  const { action, sender } = payload;
  const byPerson = sender && sender.type !== "Bot" ? sender.login : undefined;
  const rerun = (pull: unknown): Trigger | undefined => {
    const pullNumber = pullNumberSchema.safeParse(Number(pull)).data;
    const isAsked = action === "rerequested" || action === "requested_action";
    return isAsked && pullNumber && byPerson ? { kind: "manual", pullNumber, actors: [byPerson] } : undefined;
  };
  switch (name) {
    case "pull_request":
      return CHANGES.includes(action) || (action === "edited" && payload.changes?.base) ? asInAWorkflow() : undefined;
    case "issue_comment":
    case "pull_request_review_comment":
      return asInAWorkflow();
    case "merge_group":
      return action === "checks_requested" ? asInAWorkflow() : undefined;
    case "pull_request_review_thread":
      return byPerson && payload.pull_request
        ? { kind: "refresh", pullNumber: payload.pull_request.number, actors: [] }
        : undefined;
    case "check_run":
      return rerun(payload.check_run?.external_id);
    case "check_suite":
      return rerun(payload.check_suite?.pull_requests[0]?.number);
    default:
      return undefined;
  }
}
