// Who is asking, what people may do, and who started a workflow run.
import { found, Refusal } from "../refusal.js";
import type { Call, Reply, Routes } from "../route.js";
import { isBot } from "../state.js";
import { repositoryJson, userJson } from "./views.js";

/** The `permission` field knows only the four older levels. */
const LEVELS = { admin: "admin", maintain: "write", write: "write", triage: "read", read: "read", none: "none" };

function workflowRun({ site, grant, params }: Call): Reply {
  site.require(grant, "actions", "read");
  const run = found(site.state.runs.find(({ id }) => id === Number(params.id)));
  const attempt = Number(params.attempt ?? run.attempts.length);
  return {
    body: {
      id: run.id,
      run_attempt: attempt,
      event: run.event,
      status: "in_progress",
      head_sha: run.headSha,
      actor: userJson(run.actor),
      triggering_actor: userJson(found(run.attempts[attempt - 1])),
      pull_requests: run.pullNumber && !site.pull(run.pullNumber).fork ? [{ number: run.pullNumber }] : [],
      repository: repositoryJson(site),
      html_url: `${site.htmlUrl}/actions/runs/${run.id}`,
    },
  };
}

export const accessRoutes: Routes = {
  "GET /user": ({ grant }) => {
    if (!grant) throw new Refusal(401, "Requires authentication");
    if (isBot(grant.login)) throw new Refusal(403, "Resource not accessible by integration");
    return { body: userJson(grant.login) };
  },

  "GET ~/collaborators/:login/permission": ({ site: { state }, params: { login } }) => {
    const role = state.roles[login] ?? (state.isPrivate || isBot(login) ? "none" : "read");
    return { body: { permission: LEVELS[role], role_name: role === "none" ? "" : role, user: userJson(login) } };
  },

  "GET ~/actions/runs/:id": workflowRun,
  "GET ~/actions/runs/:id/attempts/:attempt": workflowRun,
};
