// One pull request from review to merge, on any host and through any shell, with a model on loopback.
import { expect, onTestFinished, vi } from "vitest";
import { readDecisions, systemClock } from "../../src/core/index.js";
import type { Files, Host } from "../forge/contract.js";
import { scratch } from "./git.js";
import { startModelServer } from "./model-server.js";
import { CORRECTED, INVERTED, inverted, pay, refund, reviewOf, UNKEYED, unkeyed } from "./scene.js";

export const BASE = { "src/pay.ts": pay("charge(amount);") };
export const CHANGE = { "src/pay.ts": pay(INVERTED) };
const REASON = "The gateway drops a second refund of one order.";

/** Reports each defect that it is shown. Gives the variables that point Inquest at it. */
export async function startReader() {
  const model = await startModelServer({
    review: ({ text }) =>
      reviewOf(
        ...[{ ...inverted, replacement: `  ${CORRECTED}` }, unkeyed].filter(
          ({ evidence }) => text.includes(evidence) && (evidence === UNKEYED || !text.includes(CORRECTED)),
        ),
      ),
    verdict: ({ text }) => ({
      refuted: text.includes(CORRECTED) && !text.includes(unkeyed.title),
      ...{ reason: "A positive amount is now charged.", file: "src/pay.ts", evidence: CORRECTED },
    }),
    reply: {
      decision: "reply",
      reply: "A second refund would be paid, since nothing ties it to the first.",
      evidence: [UNKEYED],
    },
  });
  onTestFinished(model.close);
  const options = {
    API_KEY: "dummy-key",
    BASE_URL: model.url,
    FAIL_ON: "major",
    VERIFY_VOTES: "0",
    DISABLE_RULES: "tests",
  };
  return { model, env: Object.fromEntries(Object.entries(options).map(([name, value]) => [`INQUEST_${name}`, value])) };
}

/** Starts the server in this process, with a model and an empty database. Gives what a webhook is set up with. */
export async function serve(host: Record<string, string>) {
  const secret = crypto.randomUUID();
  const { env: reader } = await startReader();
  const given = Object.entries(reader).map(([name, value]) => [name.slice("INQUEST_".length).toLowerCase(), value]);
  const own = {
    INQUEST_PORT: "0",
    INQUEST_ACCOUNTS: "acme",
    INQUEST_DATA_DIR: scratch(),
    INQUEST_PUSH_DELAY_SECONDS: "0",
  };
  const { startServer } = await import("../../src/shell/server/serve.js");
  const env = { ...own, INQUEST_WEBHOOK_SECRET: secret, ...host };
  const lines: string[] = [];
  const server = await startServer(Object.fromEntries(given), {
    env,
    clock: systemClock,
    write: (line) => void lines.push(line),
  });
  onTestFinished(async ({ task }) => {
    await server.stop();
    if (task.result?.state === "fail") console.error(lines.join(""));
  });
  return { url: `${server.url}/webhook`, secret };
}

/** How a shell learns of what happened. One that the host calls by itself has nothing to do. */
export interface Delivery {
  pushed?(): Promise<unknown>;
  commented?(comment: { id: number; login: string; body: string }): Promise<unknown>;
}

export async function live(host: Host & { merge(): unknown }, { pushed, commented }: Delivery = {}) {
  const { forge, number } = host;
  const eventually = (check: () => Promise<unknown>) => vi.waitFor(check, { timeout: 60_000, interval: 500 });
  const now = async () => {
    const { comments, threads } = await forge.readConversation(number);
    const [first, second] = [inverted, unkeyed].map(({ title }) =>
      threads.find(({ first }) => first.body.includes(title)),
    );
    return {
      summaries: comments.filter(({ body }) => body.startsWith("<!-- inquest:summary")).map(({ body }) => body),
      gate: await forge.readGate((await forge.readPullRequest(number)).headSha, "inquest/default"),
      threads: threads.length,
      first,
      second,
    };
  };
  const reaches = (expected: object) => eventually(async () => expect(await now()).toMatchObject(expected));
  const push = async (files: Files) => (await host.push(files), pushed?.());
  const say = async (login: string, body: string, thread?: number) => {
    const id = await host.comment(login, body, thread);
    await commented?.({ id, login, body });
  };
  const saying = (text: string) =>
    expect.arrayContaining([expect.objectContaining({ body: expect.stringContaining(text), byViewer: true })]);
  const resolved = forge.capabilities.resolvesThreads ?? true;

  await pushed?.();
  await reaches({ gate: "fail", threads: 1, summaries: [expect.stringContaining(inverted.title)] });

  await push({ "src/refund.ts": refund(UNKEYED) });
  await reaches({ gate: "fail", threads: 2, summaries: [expect.stringContaining(unkeyed.title)] });

  await push({ "src/pay.ts": pay(CORRECTED) });
  await reaches({ gate: "fail", threads: 2, first: { resolved, replies: saying("**Fixed**") } });

  const thread = (await now()).second!.first.id;
  await say("stranger", "/inquest dismiss Not a bug.", thread);
  await say("maintainer", "/inquest ask What happens on a retry?", thread);
  await reaches({ gate: "fail", threads: 2, second: { replies: saying("A second refund would be paid") } });

  await say("maintainer", `/inquest dismiss ${REASON}`, thread);
  await reaches({
    gate: "pass",
    second: { resolved, replies: saying("**Dismissed**") },
    summaries: [expect.stringContaining(REASON)],
  });

  expect(await readDecisions(forge)).toEqual([]);
  await host.merge();
  expect(await readDecisions(forge)).toMatchObject([{ text: REASON, author: "maintainer" }]);
}
