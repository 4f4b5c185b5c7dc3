// What every forge must do, as cases that any host can be put through. Like the in-memory forge beside it, this file
// uses nothing but the package's exports.
import { describe, expect, it } from "vitest";
import { bundledTree, secretScanner, treeSitter } from "../../src/adapters/index.js";
import {
  commentTrigger,
  createRedactor,
  type Forge,
  type ForgeError,
  type GivenOptions,
  type LlmClient,
  loadOptions,
  memoryTree,
  readDecisions,
  runOnPullRequest,
  type Trigger,
  type Write,
} from "../../src/core/index.js";
import { skippingClock } from "../support/clock.js";

export type Files = Record<string, string>;

/** A code host with one open pull request by `author`. `maintainer` may write there, and `stranger` may not. */
export interface Host {
  forge: Forge;
  number: number;
  push(files: Files): unknown;
  /** Comments as this person, in the thread that starts with `threadCommentId` if there is one. Gives the comment's id. */
  comment(login: string, body: string, threadCommentId?: number): number | Promise<number>;
  resolve(login: string, threadCommentId: number): unknown;
  edit(login: string, commentId: number, body: string): unknown;
  close(): unknown;
  /** Makes another repository that the token can read, and gives its name. Absent where the forge has no `openShared`. */
  share?(files: Files): string | Promise<string>;
  /** Makes the next write of this kind fail. One that is `unavailable` takes effect all the same. */
  fail?(write: "create_summary" | "create_review", kind: Exclude<ForgeError["kind"], "fatal">): void;
}

/** Has one trigger handled, and resolves when that is done. A shell of its own can deliver it as its host would. */
export type Deliver = (trigger: Trigger, run: { host: Host; given: GivenOptions; llm: LlmClient }) => Promise<unknown>;

const inProcess: Deliver = (trigger, { host: { forge }, given, llm }) => {
  const clock = skippingClock();
  const ports = { forge, clock, bundled: bundledTree(), syntax: treeSitter, secrets: secretScanner };
  const redactor = createRedactor(secretScanner, []);
  return runOnPullRequest(trigger, { given, startedAt: clock.now() }, { ...ports, redactor, modelFor: () => llm });
};

const INVERTED = "if (amount < 0) charge(amount);";
const CORRECTED = "if (amount > 0) charge(amount);";
const UNAWAITED = "gateway.refund(order);";
const OBJECTION = "The audit rejects positive amounts first.";
const pay = (line: string) => ({
  "src/pay.ts": `export function pay(amount: number) {\n  audit(amount);\n  ${line}\n}\n`,
});
const refund = { "src/refund.ts": `export async function refund(order: Order) {\n  ${UNAWAITED}\n}\n` };

const DEFECTS = [
  {
    file: "src/pay.ts",
    line: 3,
    evidence: INVERTED,
    replacement: `  ${CORRECTED}`,
    title: "Only negative amounts are charged",
  },
  { file: "src/refund.ts", line: 2, evidence: UNAWAITED, title: "A failed refund goes unnoticed" },
].map((it) => ({
  ...it,
  severity: "major",
  confidence: 0.9,
  category: "logic",
  description: it.title,
  suggestion: "Mend it.",
}));

export const showsAdded = (prompt: string, code: string) =>
  prompt.split("\n").some((line) => line.endsWith(code) && /\+ +$/.test(line.slice(0, -code.length)));

/** Reports each defect that it is shown as an added line, and calls the first fixed once it is. */
function reader() {
  const prompts: string[] = [];
  const llm: LlmClient = {
    complete({ messages }) {
      const text = messages
        .flatMap((message) => (message.role === "user" ? message.content.map((block) => block.text) : []))
        .join("\n");
      prompts.push(text);
      const name = text.match(/submit_\w+/g)!.at(-1)!;
      const added = DEFECTS.filter(({ evidence }) => showsAdded(text, evidence));
      const isFixed = text.includes(CORRECTED) && !text.includes(DEFECTS[1]!.title);
      const answers: Record<string, object> = {
        submit_review: {
          changeSummary: "Payments change.",
          overallRisk: "medium",
          findings: [],
          generalFindings: added,
        },
        submit_verdict: { refuted: isFixed, reason: "I read it again.", file: "src/pay.ts", evidence: CORRECTED },
        submit_kind: { kind: "objection" },
        ...(text.includes(OBJECTION) && {
          submit_verdict: { refuted: true, reason: "It does.", file: "src/pay.ts", evidence: "audit(amount);" },
        }),
      };
      const toolCalls = [{ id: `call-${prompts.length}`, name, input: answers[name] ?? {} }];
      return Promise.resolve({ stop: "complete", text: "", toolCalls });
    },
  };
  return { llm, prompts };
}

/** Makes a host whose default branch holds `base`, and whose pull request adds `change` to it. */
type Open = (base: Files, change: Files) => Host | Promise<Host>;

/** A pull request with one defect, and what a case can do to it and read of it. */
export async function startPull(open: Open, deliver = inProcess, base: Files = {}) {
  const host = await open({ ...pay("charge(amount);"), ...base }, pay(INVERTED));
  const { forge, number } = host;
  const { llm, prompts } = reader();
  const given = { fail_on: "major", verify_votes: 0, max_related_files: 0, disable_rules: "tests" };
  const head = async () => (await forge.readPullRequest(number)).headSha;
  const run = (trigger: Trigger) => deliver(trigger, { host, given, llm });
  const conversation = () => forge.readConversation(number);
  return {
    host,
    prompts,
    /** Whether Inquest can resolve a thread on this host. */
    resolves: forge.capabilities.resolvesThreads ?? true,
    conversation,
    review: async () => run({ kind: "push", pullNumber: number, actors: [], headSha: await head() }),
    async say(author: string, text: string, threadCommentId?: number) {
      const commentId = await host.comment(author, text, threadCommentId);
      const comment = { pullNumber: number, actors: [author], author, text, commentId, threadCommentId };
      await run(commentTrigger(comment, "default")!);
    },
    gate: async () => forge.readGate(await head(), "inquest/default"),
    summaries: async () => (await conversation()).comments.filter(({ byViewer }) => byViewer).map(({ body }) => body),
    threadOf: async (defect: number) =>
      (await conversation()).threads.find(({ first }) => first.body.includes(DEFECTS[defect]!.title))!,
  };
}

export function forgeContract(name: string, open: Open, deliver: Deliver = inProcess) {
  const start = (base?: Files) => startPull(open, deliver, base);

  describe(`${name}, as a forge,`, () => {
    it("takes a pull request through review, push, fix and dismissal", async () => {
      const pull = await start();
      await pull.review();
      const first = await pull.threadOf(0);
      expect([await pull.gate(), first.resolved]).toEqual(["fail", false]);
      expect(await pull.summaries()).toEqual([expect.stringContaining(first.first.url)]);

      await pull.host.push(refund);
      expect(await pull.gate()).toBe("pending");
      pull.prompts.length = 0;
      await pull.review();
      expect(showsAdded(pull.prompts.join("\n"), INVERTED)).toBe(false);
      expect((await pull.conversation()).threads).toHaveLength(2);

      await pull.host.push(pay(CORRECTED));
      await pull.review();
      expect(await pull.threadOf(0)).toMatchObject({
        resolved: pull.resolves,
        replies: [{ body: expect.stringContaining("Fixed") }],
      });
      expect(await pull.gate()).toBe("fail");

      await pull.say("maintainer", "/inquest dismiss The queue retries it.", (await pull.threadOf(1)).first.id);
      expect([await pull.gate(), (await pull.threadOf(1)).resolved]).toEqual(["pass", pull.resolves]);
      expect(await pull.summaries()).toEqual([expect.stringContaining("The queue retries it.")]);
    });

    it("opens another repository for extends, and says so when there is none", async ({ skip }) => {
      const host = await open(pay("charge(amount);"), pay(INVERTED));
      if (!host.share) return skip();
      const name = await host.share({ ".github/inquest.yml": "fail_on: blocker\n" });
      const load = (shared: string) =>
        loadOptions({}, memoryTree({ ".github/inquest.yml": `extends: ${shared}\n` }), host.forge);
      expect((await load(name)).fail_on).toBe("blocker");
      await expect(load(`${name}-gone`)).rejects.toThrow(/CONFIG_INVALID: .*the token cannot read/);
    });

    it("changes nothing, and pays for nothing, when a trigger comes twice", async () => {
      const pull = await start();
      await pull.review();
      const [before, calls] = [await pull.conversation(), pull.prompts.length];
      await pull.review();
      expect([await pull.conversation(), pull.prompts.length]).toEqual([before, calls]);
    });

    it("ignores a stranger's dismissal, and takes a maintainer's resolving of the thread for one", async () => {
      const pull = await start();
      await pull.review();
      const { id } = (await pull.threadOf(0)).first;
      await pull.say("stranger", "/inquest dismiss Not a bug.", id);
      await pull.review();
      expect(await pull.gate()).toBe("fail");
      await pull.host.resolve("maintainer", id);
      await pull.review();
      expect(await pull.gate()).toBe("pass");
    });

    it("withdraws a finding after a maintainer's objection, and not after a stranger's", async () => {
      const pull = await start();
      await pull.review();
      const { id } = (await pull.threadOf(0)).first;
      await pull.say("stranger", OBJECTION, id);
      expect(await pull.gate()).toBe("fail");
      await pull.say("maintainer", OBJECTION, id);
      expect([await pull.gate(), (await pull.threadOf(0)).resolved]).toEqual(["pass", pull.resolves]);
    });

    it("says where a thread is, so that a fix in it can be committed", async ({ skip }) => {
      const pull = await start();
      await pull.review();
      const { first, place } = await pull.threadOf(0);
      const fence = pull.host.forge.capabilities.suggestionFence;
      if (!place) return skip("this host does not say");
      expect(place).toEqual({ path: "src/pay.ts", side: "head", lines: { line: 3, endLine: 3 } });
      await pull.say("maintainer", "/inquest fix", first.id);
      const { body } = (await pull.threadOf(0)).replies.at(-1)!;
      expect(body).toContain(fence ? `${fence(1)}\n  ${CORRECTED}\n` : CORRECTED);
    });

    it("keeps a decision until it is forgotten", async ({ skip }) => {
      const pull = await start();
      const { forge } = pull.host;
      if (!forge.issues) return skip("this host has no issues");
      await pull.say("maintainer", "/inquest remember Amounts are in cents.");
      await pull.say("maintainer", "/inquest remember Refunds are queued.");
      const [newer, older] = await readDecisions(forge);
      expect(older).toMatchObject({ text: "Amounts are in cents.", author: "maintainer" });
      await pull.say("maintainer", `/inquest forget ${older!.id}`);
      expect(await readDecisions(forge)).toEqual([newer]);
    });

    it("trusts no summary that someone else wrote or edited", async () => {
      const pull = await start();
      await pull.review();
      const [summary] = (await pull.conversation()).comments;
      await pull.host.comment("stranger", summary!.body);
      await pull.host.edit("maintainer", summary!.id, summary!.body.replace("\n\n", "\n\nEdited.\n\n"));
      pull.prompts.length = 0;
      await pull.review();
      expect(showsAdded(pull.prompts.join("\n"), INVERTED)).toBe(true);
      expect([(await pull.summaries()).length, (await pull.conversation()).threads.length]).toEqual([1, 1]);
    });

    it("takes its configuration from the default branch, and not from the change", async () => {
      const pull = await start({ ".github/inquest.yml": "inline_comments: false\n" });
      await pull.host.push({ ".github/inquest.yml": "comment: never\n" });
      await pull.review();
      expect(await pull.summaries()).toEqual([expect.stringContaining(DEFECTS[0]!.title)]);
      expect((await pull.conversation()).threads).toEqual([]);
    });

    it("writes nothing to a pull request that is closed", async () => {
      const pull = await start();
      await pull.host.close();
      await pull.review();
      expect([await pull.summaries(), pull.prompts]).toEqual([[], []]);
    });

    it.for([
      ["create_summary", "unavailable", 1],
      ["create_review", "unavailable", 1],
      ["create_review", "rejected", 0],
      ["create_review", "forbidden", 0],
    ] as const satisfies [Write["kind"], string, number][])(
      "loses and doubles nothing when %s is %s",
      async ([write, kind, threads], { skip }) => {
        const pull = await start();
        if (!pull.host.fail) return skip("this host cannot be made to fail");
        pull.host.fail(write, kind);
        await pull.review();
        expect(await pull.summaries()).toEqual([expect.stringContaining(DEFECTS[0]!.title)]);
        expect([(await pull.conversation()).threads.length, await pull.gate()]).toEqual([threads, "fail"]);
      },
    );
  });
}
