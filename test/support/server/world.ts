// The App's stand-in, a scripted model, and `inquest serve` between them, in this process.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { type GivenOptions, systemClock } from "../../../src/core/index.js";
import { labelOf } from "../../../src/core/pull-request/reconcile/marker.js";
import { type Running, startServer } from "../../../src/shell/server/serve.js";
import { showsAdded } from "../../forge/contract.js";
import { createBranches, type Edits } from "../git.js";
import { APP_BOT, startGitHubApp } from "../github/app.js";
import { issueCommentEvent, pullRequestEvent, type WorkflowEvent } from "../github/events.js";
import { type GitHubOptions, type Pull, startGitHub } from "../github/index.js";
import { type RecordedCall, startModelServer } from "../model-server.js";
import { INVERTED, inverted, pay, reviewOf, UNKEYED, unkeyed } from "../scene.js";

export const until = (condition: () => unknown) =>
  vi.waitFor(async () => expect(await condition()).toBeTruthy(), { timeout: 90_000, interval: 25 });

/** Reports each of the scene's two defects that the batch adds. */
const reviewer = ({ text }: RecordedCall) =>
  reviewOf(...(showsAdded(text, INVERTED) ? [inverted] : []), ...(showsAdded(text, UNKEYED) ? [unkeyed] : []));

const OPTIONS = { fail_on: "major", verify_votes: 0, max_related_files: 0, disable_rules: "tests" };

export async function openWorld(
  databaseUrl?: string,
  env: Record<string, string | undefined> = {},
  options: GivenOptions = {},
) {
  const dir = mkdtempSync(join(tmpdir(), "inquest-server-"));
  const [app, model] = await Promise.all([startGitHubApp(), startModelServer({ review: reviewer })]);
  const logs: string[] = [];
  const given = {
    ...OPTIONS,
    api_key: `key-${app.clientSecret.slice(0, 20)}-x`,
    base_url: model.url,
    database_url: databaseUrl,
    ...options,
  };
  const variables = {
    ...app.env,
    INQUEST_PORT: "0",
    INQUEST_DATA_DIR: dir,
    INQUEST_ACCOUNTS: "Acme, globex, thrifty, leaving, open",
    INQUEST_PUSH_DELAY_SECONDS: "0",
    ...env,
  };
  let running: Running | undefined;
  let made = 0;

  async function start(more: Record<string, string | undefined> = {}, moreOptions: GivenOptions = {}) {
    const write = (line: string) => void logs.push(line);
    running = await startServer(
      { ...given, ...moreOptions },
      { env: { ...variables, ...more }, clock: systemClock, write },
    );
    app.target = running.url;
  }
  const server = () => running!.server;
  const idle = () =>
    until(async () => {
      const { waiting, running: active } = await server().queue.depth();
      return waiting + active === 0;
    });
  async function handle(event: WorkflowEvent) {
    const answer = await app.deliver(event);
    await idle();
    return answer;
  }

  /** A repository with the App installed and one pull request, which by default has one defect. */
  async function addRepository(
    settings: { base?: Edits; change?: Edits; pull?: Partial<Pull> } & Partial<GitHubOptions> = {},
  ) {
    const { base = {}, change = { "src/pay.ts": pay(INVERTED) }, pull: fields, ...site } = settings;
    const { repo } = createBranches({ "src/pay.ts": pay("charge(amount);"), ...base }, change);
    const github = await startGitHub({ dir: repo.dir, repo: `shop${++made}`, isPrivate: true, ...site });
    onTestFinished(github.close);
    app.install(github);
    const pull = github.openPull({ head: "feature", ...fields });
    const pushEvent = (of = pull, action = "synchronize") => pullRequestEvent(github, of, { action });
    const commentEvent = (login: string, body: string) =>
      issueCommentEvent(github, pull, github.as(login).comment(pull, body));
    const own = (kind: string, of = pull) =>
      of.comments.filter(({ author, body }) => author === APP_BOT && labelOf(body)?.kind === kind);
    return {
      repo,
      github,
      pull,
      pushEvent,
      commentEvent,
      own,
      name: github.site.fullName,
      review: (of = pull) => handle(pushEvent(of)),
      say: (login: string, body: string) => handle(commentEvent(login, body)),
      threads: () => pull.reviewComments.filter(({ inReplyTo }) => inReplyTo === undefined),
      /** The latest on the head. */
      check: (of = pull) =>
        github.state.checkRuns.findLast(({ head_sha }) => head_sha === github.site.shas(of).headSha)!,
    };
  }

  return {
    app,
    model,
    logs,
    dir,
    given,
    variables,
    start,
    server,
    idle,
    handle,
    addRepository,
    url: () => running!.url,
    stop: async () => running?.stop(),
    reviewCalls: () => model.calls.filter(({ stage }) => stage === "review"),
    /** Puts the model back as it was. */
    reset() {
      model.calls.length = 0;
      model.script = { review: reviewer };
      model.settings = {};
    },
    async close() {
      await running?.stop();
      await Promise.all([app.close(), model.close()]);
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

export type World = Awaited<ReturnType<typeof openWorld>>;

/** Keeps the model's review calls waiting until `open` is called. */
export function holdReviews({ model }: Pick<World, "model">, which: (call: RecordedCall) => boolean = () => true) {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  onTestFinished(open);
  model.script.review = async (call) => (which(call) ? opened.then(() => reviewer(call)) : reviewer(call));
  return { open };
}
