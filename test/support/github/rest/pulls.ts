import { found } from "../refusal.js";
import { type Call, page, type Routes } from "../route.js";
import type { Pull } from "../state.js";
import { commitJson, diffReply } from "./code.js";
import { fileJson, pullJson } from "./views.js";

export function pullOf({ site, grant, params }: Call, access: "read" | "write") {
  site.require(grant, "pull-requests", access);
  return site.pull(params.number);
}

/** Lists leave out what is costly to work out. */
function pageOfPulls(call: Call, pulls: Pull[]) {
  call.site.require(call.grant, "pull-requests", "read");
  const omitted = { merged: undefined, changed_files: undefined, additions: undefined, deletions: undefined };
  return page(call, pulls, (pull) => ({ ...pullJson(call.site, pull), ...omitted }));
}

export const pullRoutes: Routes = {
  "GET ~/pulls": (call) => {
    const query = call.url.searchParams;
    const state = query.get("state") ?? "open";
    const pulls = call.site.state.pulls
      .filter((pull) => (state === "all" || pull.state === state) && (query.get("base") ?? pull.base) === pull.base)
      .sort((a, b) => (query.get("sort") === "updated" ? a.updatedAt.localeCompare(b.updatedAt) : a.number - b.number));
    return pageOfPulls(call, query.get("direction") === "asc" ? pulls : pulls.reverse());
  },

  "GET ~/pulls/:number": (call) => {
    const { site } = call;
    const pull = pullOf(call, "read");
    if (!call.accept.includes("diff")) return { body: pullJson(site, pull) };
    const { baseSha, headSha } = site.shas(pull);
    return diffReply(site, found(site.repository.mergeBase(baseSha, headSha)), headSha);
  },

  "GET ~/pulls/:number/files": (call) => {
    const { site } = call;
    const files = site.files(site.shas(pullOf(call, "read"))).slice(0, site.state.limits.listedFiles);
    return page(call, files, (file) => fileJson(site, file));
  },

  "GET ~/pulls/:number/commits": (call) => {
    const { site } = call;
    const { baseSha, headSha } = site.shas(pullOf(call, "read"));
    return page(call, site.repository.commitsBetween(baseSha, headSha).slice(0, 250), (sha) => commitJson(site, sha));
  },

  "GET ~/commits/:sha/pulls": (call) => {
    const { site } = call;
    const holdsCommit = (pull: Pull) => {
      const { baseSha, headSha } = site.shas(pull);
      return site.repository.commitsBetween(baseSha, headSha).includes(call.params.sha);
    };
    return pageOfPulls(call, site.state.pulls.filter(holdsCommit));
  },
};
