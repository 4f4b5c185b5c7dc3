import { found, invalid, Refusal } from "../refusal.js";
import type { Call, Routes } from "../route.js";
import type { CheckRun } from "../state.js";

const CONCLUSIONS = ["action_required", "cancelled", "failure", "neutral", "success", "skipped", "timed_out"];

function checked({ site, grant, body }: Call) {
  site.require(grant, "checks", "write");
  const { status, conclusion, output, actions = [] } = body as Partial<CheckRun>;
  if (status === "completed" && !CONCLUSIONS.includes(conclusion!))
    throw invalid("conclusion", "It is not in the list");
  if (output && (!output.title || !output.summary)) throw invalid("output", "title and summary are required");
  if (Buffer.byteLength(output?.summary ?? "") > 65_535) throw invalid("output", "Only 65535 characters are allowed");
  const tooLong = actions.some((it) => it.label.length > 20 || it.identifier.length > 20 || it.description.length > 40);
  if (actions.length > 3 || tooLong) throw invalid("actions", "An action is too long");
  return body as Partial<CheckRun>;
}

export const checkRoutes: Routes = {
  "POST ~/check-runs": (call) => {
    const { site } = call;
    const fields = checked(call);
    if (!fields.name || !site.repository.resolve(fields.head_sha!)) throw invalid("head_sha", "No commit found");
    const run = { id: site.nextId(), status: "queued", ...fields } as CheckRun;
    site.state.checkRuns.push(run);
    return { status: 201, body: run };
  },

  "PATCH ~/check-runs/:id": (call) => {
    const fields = checked(call);
    const run = found(call.site.state.checkRuns.find(({ id }) => id === Number(call.params.id)));
    if (run.status === "completed" && fields.status !== "completed") throw new Refusal(422, "It has a conclusion");
    return { body: Object.assign(run, fields) };
  },

  "GET ~/commits/:ref/check-runs": ({ site, grant, params, url }) => {
    site.require(grant, "checks", "read");
    const name = url.searchParams.get("check_name");
    const runs = site.state.checkRuns.filter((run) => run.head_sha === params.ref && (name ?? run.name) === run.name);
    // By default only the latest of each name is listed.
    const latest = [...new Map(runs.map((run) => [run.name, run])).values()];
    return { body: { total_count: latest.length, check_runs: latest } };
  },
};
