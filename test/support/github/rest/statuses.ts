import { found, invalid } from "../refusal.js";
import { type Call, page, type Routes } from "../route.js";
import type { CommitStatus } from "../state.js";
import { userJson } from "./views.js";

function statusJson({ id, context, state, description, targetUrl, creator, createdAt }: CommitStatus) {
  const optional = { description: description ?? null, target_url: targetUrl ?? null };
  return { id, context, state, ...optional, creator: userJson(creator), created_at: createdAt };
}

function newestFirst({ site, grant, params }: Call) {
  site.require(grant, "statuses", "read");
  const sha = found(site.repository.resolve(params.ref));
  return site.state.statuses.filter((status) => status.sha === sha).reverse();
}

export const statusRoutes: Routes = {
  "POST ~/statuses/:sha": ({ site, grant, params: { sha }, body }) => {
    site.require(grant, "statuses", "write");
    const { state, description, target_url: targetUrl, context = "default" } = body as Record<string, string>;
    if (site.repository.resolve(sha) !== sha) throw invalid("sha", `No commit found for SHA: ${sha}`);
    if (!["error", "failure", "pending", "success"].includes(state)) throw invalid("state", "state is not in the list");
    if (description?.length > 140) throw invalid("description", "description is too long (maximum is 140 characters)");
    const made = { id: site.nextId(), creator: grant!.login, createdAt: site.now() };
    const status = { ...made, sha, state, description, targetUrl, context };
    site.state.statuses.push(status);
    return { status: 201, body: statusJson(status) };
  },

  "GET ~/commits/:ref/statuses": (call) => page(call, newestFirst(call), statusJson),

  "GET ~/commits/:ref/status": (call) => {
    const all = newestFirst(call);
    const latest = all.filter((status) => all.find(({ context }) => context === status.context) === status);
    const has = (...states: string[]) => latest.some((status) => states.includes(status.state));
    const state = has("error", "failure") ? "failure" : has("pending") || latest.length === 0 ? "pending" : "success";
    // The combined status does not say who set each one.
    const statuses = latest.map((status) => ({ ...statusJson(status), creator: undefined }));
    return { body: { state, total_count: latest.length, statuses } };
  },
};
