import type { Forge } from "../../../src/core/index.js";
import type { Host } from "../../forge/contract.js";
import type { Repo } from "../git.js";
import type { GitHubStandIn, Pull } from "./index.js";

const ROUTES = { create_summary: /POST .*\d\/comments$/, create_review: /POST .*\/reviews$/ };
const STATUSES = { forbidden: 403, rejected: 422, unavailable: 502 };

/** A pull request on the stand-in, as the forge contract drives one. */
export function contractHost(
  { repo, github, pull }: { repo: Repo; github: GitHubStandIn; pull: Pull },
  forge: Forge,
): Host {
  const lineComment = (id: number) => pull.reviewComments.find((comment) => comment.id === id)!;
  return {
    forge,
    number: pull.number,
    push: (files) => repo.commit(files),
    comment: (login, body, thread) =>
      (thread === undefined ? github.as(login).comment(pull, body) : github.as(login).reply(lineComment(thread), body))
        .id,
    resolve: (login, id) => github.as(login).resolve(lineComment(id)),
    edit: (login, id, body) =>
      github.as(login).edit(
        pull.comments.find((comment) => comment.id === id)!,
        body,
      ),
    close: () => github.as("maintainer").close(pull),
    fail: (write, kind) =>
      github.inject({ at: ROUTES[write], fault: STATUSES[kind], when: kind === "unavailable" ? "after" : "before" }),
  };
}
