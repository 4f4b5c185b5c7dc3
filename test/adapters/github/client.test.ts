import { describe, expect, it, vi } from "vitest";
import { GitHubError } from "../../../src/adapters/forge/github/github-error.js";
import { InquestError } from "../../../src/core/domain/errors.js";
import { systemClock } from "../../../src/core/ports/clock.js";
import { type Fault, READ_ONLY } from "../../support/github/index.js";
import { hosted } from "../../support/hosted.js";

const LOST: Fault[] = [502, "reset", "hang", "stall", "cut", "truncated", "html"];
const VIEWER = "{ viewer { login } }";
const RESOLVE = "mutation($id: ID!) { resolveReviewThread(input: { threadId: $id }) { thread { isResolved } } }";
const comment = { issue_number: 1, body: "hello" };

describe("a read", () => {
  it.each(LOST)("is sent again after %s", async (fault) => {
    const { github, connect, name } = await hosted();
    github.inject({ fault, when: "after" });
    const { data } = await connect().rest.repos.get(name);
    expect(data.full_name).toBe("acme/shop");
    expect(github.requests).toHaveLength(2);
  });

  it("fails after three tries, and a page that was lost never passes as the end of a list", async () => {
    const { github, client, name, pull } = await hosted();
    for (let i = 0; i < 31; i++) github.as("author").comment(pull, `comment ${i}`);
    github.inject({ at: ({ query }) => query.page === "2", fault: "truncated", when: "after", times: Infinity });
    const listing = client.paginate(client.rest.issues.listComments, { ...name, issue_number: 1 });
    await expect(listing).rejects.toMatchObject({ code: "GITHUB_UNAVAILABLE", status: 200, mayHaveLanded: false });
    expect(github.requests).toHaveLength(4);
  });

  it.each([
    [401, "GITHUB_AUTH_FAILED"],
    [403, "GITHUB_FORBIDDEN"],
    [404, "GITHUB_NOT_FOUND"],
    [422, "GITHUB_REJECTED"],
  ])("answered with %i is %s at once", async (status, code) => {
    const { github, client, name } = await hosted();
    github.inject({ fault: status });
    const error = await client.rest.repos.get(name).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(GitHubError);
    expect(error).toMatchObject({ code, status, message: expect.stringContaining("GET /repos/acme/shop") });
    expect(github.requests).toHaveLength(1);
  });
});

describe("a write", () => {
  it.each(LOST)("is not repeated after %s, and may have landed", async (fault) => {
    const { github, connect, name, pull } = await hosted();
    github.inject({ fault, when: "after" });
    const writing = connect().rest.issues.createComment({ ...name, ...comment });
    await expect(writing).rejects.toMatchObject({ code: "GITHUB_UNAVAILABLE", mayHaveLanded: true });
    expect(pull.comments).toHaveLength(1);
  });

  it("that GitHub rejects has not landed, and the error gives GitHub's reason", async () => {
    const { client, name } = await hosted();
    await expect(
      client.rest.issues.createComment({ ...name, ...comment, body: "x".repeat(65_537) }),
    ).rejects.toMatchObject({
      mayHaveLanded: false,
      message: expect.stringContaining("Body is too long"),
    });
  });

  it("has not landed when the connection was refused", async () => {
    const { github, client, name } = await hosted();
    await github.close();
    const writing = client.rest.issues.createComment({ ...name, ...comment });
    await expect(writing).rejects.toMatchObject({
      code: "GITHUB_UNAVAILABLE",
      status: undefined,
      mayHaveLanded: false,
    });
  });
});

describe("a rate limit", () => {
  const bare = { status: 429, headers: { "retry-after": "0" }, body: {} };

  it.each([429, bare])("is waited out, even for a write (%j)", async (fault) => {
    const { github, client, name, pull } = await hosted();
    github.inject({ fault });
    await client.rest.issues.createComment({ ...name, ...comment });
    expect(pull.comments).toHaveLength(1);
  });

  const spent = () => ({
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset": String(Math.round(Date.now() / 1000) + 90),
  });
  const secondary = { message: "You have exceeded a secondary rate limit." };

  it.each([
    ["until the hour's is reset", () => ({ status: 403, headers: spent(), body: { message: "Forbidden" } }), 91],
    ["in GraphQL too", () => ({ headers: spent(), body: { errors: [{ type: "RATE_LIMITED" }] } }), 91],
    ["for as long as it asks", () => ({ status: 403, headers: { "retry-after": "17" }, body: secondary }), 17],
    ["for a minute if it names no time", () => ({ status: 403, body: secondary }), 60],
  ])("is waited out %s", async (_, fault, seconds) => {
    const { github, connect } = await hosted();
    const slept: number[] = [];
    const clock = { ...systemClock, sleep: async (ms: number) => void slept.push(ms) };
    github.inject({ fault: fault() });
    expect(await connect({ clock }).graphql(VIEWER)).toHaveProperty("viewer");
    expect(slept.map((ms) => ms / 1000)).toEqual([expect.closeTo(seconds, -1)]);
  });

  it("is not provoked by more than ten requests at once, and one client's do not hold up another's", async () => {
    const { github, connect, name } = await hosted();
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    github.inject({ at: /GET .*\/shop$/, run: () => released, times: Infinity });
    const busy = connect({ clock: systemClock });
    const reads = Promise.all(Array.from({ length: 25 }, () => busy.rest.repos.get(name)));
    await vi.waitFor(() => expect(github.requests.length).toBeGreaterThanOrEqual(10), 60_000);
    await connect({ clock: systemClock }).graphql(VIEWER);
    expect(github.requests).toHaveLength(11);
    release();
    expect(await reads).toHaveLength(25);
  });

  it("is waited out a bounded number of times", async () => {
    const { github, client, name } = await hosted();
    github.inject({ fault: bare, times: Infinity });
    await expect(client.rest.repos.get(name)).rejects.toMatchObject({ code: "GITHUB_RATE_LIMITED" });
    expect(github.requests).toHaveLength(4);
  });

  it("that outlasts the deadline fails at once, and is not taken for a missing permission", async () => {
    const { github, connect, name } = await hosted();
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.round(Date.now() / 1000) + 3000) };
    github.inject({ fault: { status: 403, headers, body: { message: "API rate limit exceeded" } } });
    const reading = connect({ deadline: Date.now() + 600_000 }).rest.repos.get(name);
    await expect(reading).rejects.toMatchObject({ code: "GITHUB_RATE_LIMITED", status: 403 });
    expect(github.requests).toHaveLength(1);
  });

  it("is not waited for once the run is cancelled", async () => {
    const { github, connect, name } = await hosted();
    const run = new AbortController();
    const fault = { status: 403, headers: { "retry-after": "500" }, body: { message: "a secondary rate limit" } };
    github.inject({ fault, run: () => void setTimeout(() => run.abort(), 200) });
    const reading = connect({ clock: systemClock, signal: run.signal, deadline: Date.now() + 600_000 }).rest.repos.get(
      name,
    );
    await expect(reading).rejects.toMatchObject({ code: "CANCELLED" });
  });
});

describe("GraphQL", () => {
  it.each([false, true])("and REST find their endpoints (Enterprise Server: %s)", async (enterprise) => {
    const { github, client, connect, name } = await hosted({}, {}, { enterprise });
    const viewer = { viewer: { login: "github-actions[bot]" } };
    expect(await client.graphql(VIEWER)).toEqual(viewer);
    expect(
      await connect({ apiUrl: `${github.serverUrl}/other`, graphqlUrl: github.graphqlUrl }).graphql(VIEWER),
    ).toEqual(viewer);
    expect((await connect({ apiUrl: `${github.apiUrl}/` }).rest.repos.get(name)).status).toBe(200);
  });

  it.each<Fault>(["html", "reset", { body: {} }])("queries are sent again after %j", async (fault) => {
    const { github, client } = await hosted();
    github.inject({ fault });
    expect(await client.graphql(VIEWER)).toHaveProperty("viewer");
  });

  it("errors are failures with a code, though the status is 200", async () => {
    const { github, client, pull } = await hosted({}, { a: "1\n" }, { permissions: READ_ONLY });
    const { id } = github.as("author").commentOnLine(pull, { path: "a", line: 1 }, "why?");
    const resolving = client.graphql(RESOLVE, { id: `PullRequestReviewThread_${id}` });
    await expect(resolving).rejects.toMatchObject({ code: "GITHUB_FORBIDDEN", mayHaveLanded: false });
    const missing = client.graphql('{ repository(owner: "acme", name: "shop") { issue(number: 9) { id } } }');
    await expect(missing).rejects.toMatchObject({ code: "GITHUB_NOT_FOUND" });
    await expect(client.graphql("{ viewer { shoeSize } }")).rejects.toMatchObject({ code: "GITHUB_REJECTED" });
  });

  it("mutations are writes", async () => {
    const { github, client } = await hosted();
    github.inject({ fault: 502 });
    await expect(client.graphql(RESOLVE, { id: "x" })).rejects.toMatchObject({ mayHaveLanded: true });
    expect(github.requests).toHaveLength(1);
  });
});

describe("the end of the run", () => {
  it("cuts a request short at the deadline, and sends none after it", async () => {
    const { github, connect, name } = await hosted();
    github.inject({ fault: "hang" });
    const client = connect({ deadline: Date.now() + 1000 });
    const write = () => client.rest.issues.createComment({ ...name, ...comment });
    await expect(write()).rejects.toMatchObject({ code: "TIME_EXHAUSTED", mayHaveLanded: true });
    await expect(write()).rejects.toMatchObject({ code: "TIME_EXHAUSTED", mayHaveLanded: false });
    expect(github.requests).toHaveLength(1);
  });

  it("cuts a request short with the signal's own reason", async () => {
    const { github, connect, name } = await hosted();
    const run = new AbortController();
    github.inject({ fault: "hang", run: () => run.abort(new InquestError("TIME_EXHAUSTED", "late.", "Hurry.")) });
    await expect(connect({ signal: run.signal }).rest.repos.get(name)).rejects.toThrow("TIME_EXHAUSTED: late. Hurry.");
  });
});

it("keeps a token that cannot be sent out of the error", async () => {
  const { connect, name } = await hosted();
  const writing = connect({ token: "first-half\nsecond-half" }).rest.issues.createComment({ ...name, ...comment });
  await expect(writing).rejects.toMatchObject({ message: expect.not.stringContaining("half") });
});
