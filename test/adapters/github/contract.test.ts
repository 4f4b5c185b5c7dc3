import { expect, it } from "vitest";
import { createForge } from "../../../src/adapters/forge/index.js";
import { forgeContract } from "../../forge/contract.js";
import { skippingClock } from "../../support/clock.js";
import { hosted } from "../../support/hosted.js";

const ROUTES = { create_summary: /POST .*\d\/comments$/, create_review: /POST .*\/reviews$/ };
const STATUSES = { forbidden: 403, rejected: 422, unavailable: 502 };

forgeContract("GitHub", async (base, change) => {
  const { repo, github, pull, name: repository } = await hosted(base, change);
  const { token, apiUrl } = github;
  const lineComment = (id: number) => pull.reviewComments.find((comment) => comment.id === id)!;
  return {
    forge: await createForge("github", { repository, apiUrl, token, clock: skippingClock() }),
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
});

it("asks for the token before every request, so that one may expire", async () => {
  const { github, pull, name: repository } = await hosted({ "a.txt": "1\n" }, { "a.txt": "2\n" });
  const token = async () => {
    github.state.grants.clear();
    return github.issueToken({ "pull-requests": "read", contents: "read" });
  };
  const forge = await createForge("github", { repository, apiUrl: github.apiUrl, token });
  await forge.readConversation(pull.number);
  await forge.readConversation(pull.number);
  expect(new Set(github.requests.map(({ headers }) => headers.authorization)).size).toBe(2);
});
