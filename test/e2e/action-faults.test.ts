// `npm test` runs a sample of this matrix, and `npm run faults` the whole.
import { isDeepStrictEqual } from "node:util";
import { describe, expect, it, type TestContext } from "vitest";
import { z } from "zod/v3";
import { dataOf } from "../../src/core/pull-request/reconcile/marker.js";
import { allFindings } from "../../src/core/domain/report/schema.js";
import { API_KEY } from "../support/action.js";
import { skippingClock } from "../support/clock.js";
import { callsOf, inject, type Injection } from "../support/faults/inject.js";
import { matrixOver } from "../support/faults/matrix.js";
import { CORRECTED, INVERTED, inverted, openScene, pay, refund, reviewOf } from "../support/scene.js";
import { type Scene, UNKEYED, unkeyed } from "../support/scene.js";
import { fakeToken } from "../support/secrets.js";

type Run = Awaited<ReturnType<Scene["run"]>>;

const PLANTED = fakeToken();
/** The secret is older than the change, and in the lines around it. */
const withSecret = (line: string) => `const token = "${PLANTED}";\n${pay(line)}`;
const major = { ...unkeyed, severity: "major" };
const TITLES = [inverted.title, major.title].sort();

const HANG_MINUTES = 1;
/** For starting, and for writing the reports, on a busy machine. */
const GRACE_MS = 45_000;

/** Both end with the gate open, so that a fault which passes for success shows. */
const STORIES = {
  "a first review": {
    calls: [
      ...["query Conversation #1", "GET pulls/N #1", "GET compare/SHA...SHA #1", "GET git/ref/heads/main #1"],
      ...["git refs #1", "git git-upload-pack #1", "GET collaborators/author/permission #1", "query Merged #1"],
      "query Labelled #1",
      ...["model plan #1", "model review #1", "model verdict #1", "model verdict #2", "model edit #1"],
      ...["GET pulls/N #2", "query Conversation #2", "GET issues #1"],
      ...["POST issues/N/comments #1", "POST pulls/N/reviews #1", "POST issues #1", "POST statuses/SHA #1"],
      ...["query Conversation #3", "PATCH issues/comments/N #1", "query Conversation #4"],
    ],
    open: ({ onTestFinished }: TestContext) =>
      openScene({
        onTestFinished,
        base: { "src/pay.ts": withSecret("charge(amount);") },
        change: { "src/pay.ts": withSecret(INVERTED), "src/refund.ts": refund(UNKEYED) },
        script: { review: reviewOf(inverted, major) },
        inputs: { fail_on: "blocker", create_issues: true },
      }),
    end: { summaries: 1, links: 3, threads: ["open 0", "open 0"], issues: 1, status: "success" },
  },
  "a push that fixes a finding": {
    // Those that the first story does not already cover.
    calls: [
      ...["query Conversation #1", "model review #1", "model verdict #1", "query Conversation #2"],
      ...["PATCH issues/comments/N #1", "mutation Resolve #1", "query Conversation #3"],
      ...["POST pulls/N/comments/N/replies #1"],
    ],
    async open({ onTestFinished }: TestContext) {
      const scene = await openScene({
        onTestFinished,
        base: { "src/pay.ts": withSecret("charge(amount);") },
        change: { "src/pay.ts": withSecret(INVERTED), "src/refund.ts": refund(UNKEYED) },
        script: { review: reviewOf(inverted, { ...major, severity: "minor" }) },
        inputs: { fail_on: "major" },
      });
      await scene.run();
      scene.repo.commit({ "src/pay.ts": withSecret(CORRECTED) });
      const fixed = { refuted: true, reason: "Corrected.", file: "src/pay.ts", evidence: CORRECTED };
      scene.model.script = { verdict: (call) => (call.instruction.includes(inverted.title) ? fixed : undefined) };
      return scene;
    },
    end: { summaries: 1, links: 1, threads: ["open 0", "resolved 1"], issues: 0, status: "success" },
  },
};

/** What people see on the pull request. A thread is its state and its number of replies. */
function shown({ pull, github, summary, summaries, threads, repliesTo }: Scene) {
  const { headSha } = github.site.shas(pull);
  return {
    summaries: summaries().length,
    links: summary()?.match(/\[(comment|tracking issue)\]/g)?.length,
    threads: threads()
      .map((thread) => `${thread.resolvedBy ? "resolved" : "open"} ${repliesTo(thread).length}`)
      .sort(),
    issues: github.state.issues.length,
    status: github.state.statuses.findLast(({ sha }) => sha === headSha)?.state,
  };
}

const titlesIn = ({ report }: Run) => (report ? allFindings(report).map(({ title }) => title) : []).sort();

function expectTruth(scene: Scene, run: Run) {
  const { status, gate } = run.outputs;
  const reviewed = scene.model.calls.some(({ stage, usage }) => stage === "review" && usage.outputTokens > 0);
  const passedOff = [status === "complete", gate === "pass", run.code === 0, shown(scene).status === "success"];
  expect(["complete", "partial", "failed"]).toContain(status);
  expect(run.log).not.toMatch(/INTERNAL_ERROR|^\s+at .*:\d+/m);
  if (run.code !== 0) expect([run.code, run.log]).toEqual([1, expect.stringMatching(/^::error::/m)]);
  if (!reviewed) expect(passedOff).not.toContain(true);
  if (status !== "complete") return expect(passedOff).not.toContain(true);

  expect(titlesIn(run)).toEqual(TITLES);
  for (const title of TITLES) expect(run.summary).toContain(title);
  const annotated = /^::(warning|error) title=/m.test(run.log);
  if (!annotated) for (const title of TITLES) expect(scene.summary()).toContain(title);
}

function expectNoLeak({ github, model }: Scene, run: Run) {
  const sent = [github.requests.map(({ body }) => body), model.calls.map(({ body }) => body)];
  const everything = JSON.stringify([run.log, run.summary, run.outputs, run.report, run.sarif, sent]);
  const markers = github.state.pulls.flatMap(({ comments, reviewComments }) => [...comments, ...reviewComments]);
  const hidden = JSON.stringify(markers.map(({ body }) => dataOf(body, z.unknown())));
  for (const secret of [API_KEY, github.token, PLANTED]) expect(everything + hidden).not.toContain(secret);
}

const nameOf = ({ call, fault, landed }: Injection) => `${fault} ${landed ? "after" : "at"} ${call}`;

describe.each(Object.entries(STORIES))("%s", (_name, { calls, open, end }) => {
  it("makes the calls that the matrix names", async (context) => {
    const scene = await open(context);
    await scene.run();
    expect(shown(scene)).toEqual(end);
    if (calls === STORIES["a first review"].calls) expect(callsOf(scene).sort()).toEqual(calls.toSorted());
    else expect(callsOf(scene)).toEqual(expect.arrayContaining(calls));
  });

  it.for(matrixOver(calls).map((injection) => [nameOf(injection), injection] as const))(
    "survives %s",
    { timeout: 600_000 },
    async ([, injection], context) => {
      const scene = await open(context);
      const lift = inject(scene, injection);
      const limits = { timeout_minutes: HANG_MINUTES, request_timeout_seconds: 15 };
      const clock = skippingClock();
      const startedAt = clock.now();
      const run = await scene.run(injection.fault === "hang" ? { inputs: limits, clock } : {});
      if (injection.fault === "hang") expect(clock.now() - startedAt).toBeLessThan(HANG_MINUTES * 60_000 + GRACE_MS);
      expect(lift()).toBeGreaterThan(0);
      expectTruth(scene, run);
      expectNoLeak(scene, run);
      if (run.code === 0 && isDeepStrictEqual(shown(scene), end)) return;

      // Whatever is missing was said, and the next run makes it good with nothing doubled.
      expect(run.log).toMatch(/^::(warning|error)::/m);
      // A 403 here is what a token without `contents: write` gets, so the thread is marked once and left open.
      const leftOpen = nameOf(injection) === "403 at mutation Resolve #1" && { threads: ["open 0", "open 1"] };
      const next = await scene.run();
      expect([next.code, titlesIn(next), shown(scene)]).toEqual([0, TITLES, { ...end, ...leftOpen }]);
    },
  );
});
