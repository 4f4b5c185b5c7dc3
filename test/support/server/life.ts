// What the server does with signed deliveries. It runs on the embedded database and on PostgreSQL.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { createForge } from "../../../src/adapters/index.js";
import { importSqlite, spentBy } from "../../../src/adapters/server-store/index.js";
import type { LlmRequest } from "../../../src/core/index.js";
import { dataOf, encodeData, labelOf, marked } from "../../../src/core/pull-request/reconcile/marker.js";
import { packReviewed } from "../../../src/core/pull-request/reconcile/reviewed-patches.js";
import { stateSchema } from "../../../src/core/pull-request/reconcile/state.js";
import { forgeContract, showsAdded } from "../../forge/contract.js";
import { contractHost } from "../github/contract-host.js";
import { scratch } from "../git.js";
import { APP_BOT } from "../github/app.js";
import {
  checkRunEvent,
  issueCommentEvent,
  mergeGroupEvent,
  repositoryEvent,
  reviewCommentEvent,
  reviewThreadEvent,
} from "../github/events.js";
import { BOT, READ_WRITE } from "../github/index.js";
import { CORRECTED, INVERTED, inverted, pay, refund, UNKEYED } from "../scene.js";
import { holdReviews, until, type World } from "./world.js";

/** With the default model, a review call holds about $0.70 and costs about a cent. */
export const BUDGETS = { INQUEST_BUDGETS: "thrifty=3, acme/capped=0.05", INQUEST_STRANGER_BUDGET_USD: "2" };

export function serverLife(name: string, current: () => World) {
  const repositories = new WeakMap<object, Awaited<ReturnType<World["addRepository"]>>>();
  forgeContract(
    `GitHub through the server on ${name}`,
    async (base, change) => {
      const shop = await current().addRepository({ base, change });
      const { github } = shop;
      const token = github.issueToken(READ_WRITE, APP_BOT);
      const host = contractHost(
        shop,
        await createForge("github", { repository: github, apiUrl: github.apiUrl, token }),
      );
      repositories.set(host, shop);
      return host;
    },
    async (trigger, { host, llm }) => {
      const { model, handle } = current();
      const { github, pull, pushEvent } = repositories.get(host)!;
      model.settings.fault = async (_, { text }) => {
        const turn = await llm.complete({
          messages: [{ role: "user", content: [{ type: "text", text }] }],
        } as LlmRequest);
        return turn.toolCalls[0]!.input as object;
      };
      if (trigger.kind !== "comment") return handle(pushEvent());
      const reply = pull.reviewComments.find(({ id }) => id === trigger.commentId);
      return handle(
        reply ? reviewCommentEvent(github, pull, reply) : issueCommentEvent(github, pull, pull.comments.at(-1)!),
      );
    },
  );

  describe(`the server on ${name}`, () => {
    /** Spends this much of an account's month. */
    const spend = (account: string, usd: number, stranger = false) =>
      current().server().connection
        .query`insert into inquest_spending (account, repository_id, stranger, usd, held_until)
        values (${account}, 'elsewhere', ${stranger}, ${usd}, now())`;

    it("reviews with a token for the one repository, and shows a check that ends with the gate", async () => {
      const world = current();
      const [shop, other] = [await world.addRepository(), await world.addRepository()];
      const model = holdReviews(world);
      expect(await world.app.deliver(shop.pushEvent(shop.pull, "opened"))).toMatchObject({ status: 202 });
      await until(() => shop.check()?.status === "in_progress");
      model.open();
      await world.idle();

      expect(shop.github.state.checkRuns).toMatchObject([
        { name: "Inquest", conclusion: "failure", actions: [{ label: "Review again" }] },
      ]);
      expect(shop.check().output!.summary).toContain(inverted.title);
      expect([shop.own("summary").length, shop.threads().length]).toEqual([1, 1]);
      const token = [...world.app.tokens].findLast(([, { scope }]) => scope.includes(shop.github))![0];
      expect(other.github.state.grants.has(token)).toBe(false);
      const secrets = [token, world.given.api_key, world.app.webhookSecret, world.app.clientSecret, INVERTED];
      expect(secrets.filter((secret) => world.logs.join().includes(secret))).toEqual([]);
    });

    it("does nothing twice for a delivery that comes twice, even at once", async () => {
      const { app, addRepository, idle, reviewCalls } = current();
      const shop = await addRepository();
      const event = shop.commentEvent("maintainer", "/inquest review full");
      const guid = `twice-${shop.name}`;
      const answers = await Promise.all([app.deliver(event, { guid }), app.deliver(event, { guid })]);
      await idle();
      answers.push(await app.deliver(event, { guid }));
      expect(answers.map(({ result }) => result).sort()).toEqual(["accepted", "duplicate", "duplicate"]);
      expect(reviewCalls()).toHaveLength(1);
    });

    it("records nothing of a delivery that it could not queue, so that the same one can come again", async () => {
      const world = current();
      const shop = await world.addRepository();
      const { query } = world.server().connection;
      await query`alter table inquest_pulls add constraint full_disk check (false) not valid`;
      const { status, guid } = await world.app.deliver(shop.pushEvent());
      await query`alter table inquest_pulls drop constraint full_disk`;
      expect(status).toBe(503);
      await world.server().host.catchUp!();
      await until(() => shop.check()?.status === "completed");
      await world.idle();
      await world.server().host.catchUp!();
      expect(world.app.deliveries.filter((each) => each.guid === guid).map((each) => each.status)).toEqual([503, 202]);
    });

    it("stops a review for a newer head, reviews the last of a burst once, and loses no command between", async () => {
      const world = current();
      const shop = await world.addRepository();
      holdReviews(world, ({ text }) => !text.includes(UNKEYED));
      await world.app.deliver(shop.pushEvent());
      await until(() => world.reviewCalls().length === 1);

      const events = ["// one", "// two", refund(UNKEYED)].map(
        (text) => (shop.repo.commit({ "src/refund.ts": text }), shop.pushEvent()),
      );
      const help = shop.commentEvent("maintainer", "/inquest help");
      await Promise.all([events[2]!, help, events[0]!, events[1]!].map((event) => world.app.deliver(event)));
      await world.idle();
      await world.handle(events[0]!);

      expect(world.reviewCalls().map(({ text }) => text.includes(UNKEYED))).toEqual([false, true]);
      expect(shop.github.state.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["cancelled", "failure"]);
      expect([shop.own("summary").length, shop.own("answer").length, shop.threads().length]).toEqual([1, 1, 2]);
    });

    it("carries a command that a push interrupted over to the new head", async () => {
      const world = current();
      const shop = await world.addRepository({ pull: { draft: true } });
      holdReviews(world, ({ text }) => !text.includes(UNKEYED));
      await world.app.deliver(shop.commentEvent("maintainer", "/inquest review"));
      await until(() => world.reviewCalls().length === 1);
      shop.repo.commit({ "src/refund.ts": refund(UNKEYED) });
      await shop.review();
      expect([shop.threads().length, shop.check().conclusion]).toEqual([2, "failure"]);
    });

    it("counts a resolved thread at once, takes it back when it is reopened, and gives the merge queue the gate", async () => {
      const { addRepository, handle, model } = current();
      const shop = await addRepository();
      const { github, pull } = shop;
      await shop.review();
      const calls = model.calls.length;
      github.as("maintainer").resolve(shop.threads()[0]!);
      await handle(reviewThreadEvent(github, pull, "maintainer"));
      expect([shop.check().conclusion, github.state.statuses.at(-1)!.state]).toEqual(["success", "success"]);
      await handle(mergeGroupEvent(github, pull));
      expect(github.state.checkRuns.map(({ conclusion }) => conclusion)).toEqual(["success", "success"]);
      github.as("maintainer").unresolve(shop.threads()[0]!);
      await handle(reviewThreadEvent(github, pull, "maintainer", "unresolved"));
      expect([shop.check().conclusion, model.calls.length]).toEqual(["failure", calls]);
    });

    it("counts a dismissal under an abridged summary, and reviews no paused push for it", async () => {
      const { addRepository, handle, reviewCalls } = current();
      const { github, pull, repo, review, say, threads, own, check } = await addRepository();
      const abridge = () => {
        const summary = own("summary")[0]!;
        const state = dataOf(summary.body, stateSchema)!;
        const [report, reviewed] = [{ ...state.report, files: [] }, packReviewed(state.report.files, new Set())];
        const data = encodeData({ ...state, report, reviewed, abridged: true });
        summary.body = marked(labelOf(summary.body)!, "A long review.", data);
      };
      await review();
      await say("maintainer", "/inquest pause");
      abridge();
      github.as("maintainer").resolve(threads()[0]!);
      await handle(reviewThreadEvent(github, pull, "maintainer"));
      expect([check().conclusion, reviewCalls().length]).toEqual(["success", 1]);

      abridge();
      repo.commit({ "src/refund.ts": refund(UNKEYED) });
      await review();
      await handle(reviewThreadEvent(github, pull, "maintainer"));
      await say("maintainer", `/inquest dismiss ${labelOf(threads()[0]!.body)!.key} It is meant.`);
      expect([
        github.state.statuses.findLast(({ context }) => context === "inquest/default")!.state,
        reviewCalls().length,
      ]).toEqual(["pending", 1]);
      expect(pull.comments.at(-1)!.body).toContain("counts from the next review");
    });

    it("ignores its own comments and threads, and accounts that the operator has not listed", async () => {
      const { app, addRepository } = current();
      const [shop, foreign] = [await addRepository(), await addRepository({ owner: "initech" })];
      const events = [
        shop.commentEvent(APP_BOT, "/inquest review"),
        reviewThreadEvent(shop.github, shop.pull, APP_BOT),
        foreign.pushEvent(),
      ];
      const answers = await Promise.all(events.map((event) => app.deliver(event)));
      expect(answers.map(({ result }) => result)).toEqual(["ignored", "ignored", "unlisted_account"]);
    });

    it("serves another repository while one has a backlog", async () => {
      const world = current();
      const [busy, quiet] = [
        await world.addRepository(),
        await world.addRepository({ change: { "src/refund.ts": refund(UNKEYED) } }),
      ];
      const model = holdReviews(world, ({ text }) => !text.includes(UNKEYED));
      const pulls = Array.from({ length: 5 }, () => busy.github.openPull({ head: "feature" }));
      for (const pull of pulls) await world.app.deliver(busy.pushEvent(pull));
      await until(() => world.reviewCalls().length >= 2);
      await world.app.deliver(quiet.pushEvent());
      await until(() => quiet.check()?.status === "completed");
      expect(world.reviewCalls()).toHaveLength(3);
      model.open();
      await world.idle();
      expect(pulls.map((pull) => busy.own("summary", pull).length)).toEqual([1, 1, 1, 1, 1]);
    });

    it("replaces a token that expires during a review", async () => {
      const world = current();
      const shop = await world.addRepository();
      world.app.tokenSeconds = 200;
      onTestFinished(() => void (world.app.tokenSeconds = 3600));
      const model = holdReviews(world);
      await world.app.deliver(shop.pushEvent());
      await until(() => world.reviewCalls().length === 1 && shop.check());
      for (const token of world.app.tokens.values()) if (token.scope.includes(shop.github)) token.expiresAt = 0;
      model.open();
      await world.idle();
      expect([shop.own("summary").length, shop.check().conclusion]).toEqual([1, "failure"]);
    });

    it("tries again after an outage of GitHub, and shows a broken configuration file in the check", async () => {
      const { addRepository } = current();
      const shop = await addRepository({ base: { ".github/inquest.yml": "base_url: https://elsewhere.example\n" } });
      shop.github.inject({ at: /GET .*\/pulls\/1$/, fault: 503, times: 3 });
      await shop.review();
      expect(shop.check()).toMatchObject({
        conclusion: "failure",
        output: { summary: expect.stringMatching(/CONFIG.?_INVALID.*base.?_url/) },
      });
      expect(current().model.calls).toEqual([]);
    });

    it("lets calls wait for one another near an account's budget, and then runs the rules alone", async () => {
      const world = current();
      const base = { ".github/inquest.yml": "prices: {claude-opus-5-6: {input: 0, output: 0}}\n" };
      const shops = [
        await world.addRepository({ owner: "thrifty", base }),
        await world.addRepository({ owner: "thrifty" }),
      ];
      await spend("thrifty", 2);
      const model = holdReviews(world);
      for (const shop of shops) await world.app.deliver(shop.pushEvent());
      await until(() => shops.every((shop) => shop.check()) && world.reviewCalls().length > 0);
      expect(await spentBy(world.server().connection, "thrifty")).toBeGreaterThan(2.5);
      model.open();
      await world.idle();
      const [first, second] = world.reviewCalls();
      expect(second!.startedAt).toBeGreaterThanOrEqual(first!.endedAt!);
      const tasks = await Promise.all(
        shops.map(async ({ name }) => (await world.server().audit.history({ repository: name }, 1))[0]!),
      );
      expect(tasks.map(({ status, costUsd }) => [status, costUsd! > 0])).toEqual([
        ["complete", true],
        ["complete", true],
      ]);
      expect(await spentBy(world.server().connection, "thrifty")).toBeCloseTo(
        2 + tasks[0]!.costUsd! + tasks[1]!.costUsd!,
        6,
      );

      await spend("thrifty", 0.5);
      shops[1]!.repo.commit({ "src/refund.ts": refund(UNKEYED) });
      await shops[1]!.review();
      expect(shops[1]!.own("summary")[0]!.body).toContain("monthly budget");
      expect(world.reviewCalls()).toHaveLength(2);
    });

    it("holds a repository to its own budget, even when a maintainer asks", async () => {
      const { addRepository, model } = current();
      const shop = await addRepository({ repo: "capped" });
      await shop.say("maintainer", "/inquest review");
      expect(shop.check().output!.summary).toMatch(/repository.{1,6}s monthly budget/);
      expect(model.calls).toEqual([]);
    });

    it("reviews a stranger's fork within the allowance, and past it only when a maintainer asks", async () => {
      const { addRepository, handle, reviewCalls } = current();
      const shop = await addRepository({ owner: "open", isPrivate: false, pull: { author: "stranger", fork: true } });
      await shop.review();
      await spend("open", 1.9, true);
      shop.repo.commit({ "src/refund.ts": refund(UNKEYED) });
      await shop.review();
      expect(shop.own("summary")[0]!.body).toContain("A maintainer can ask");
      await shop.say("stranger", "/inquest review");
      await handle(checkRunEvent(shop.github, shop.check(), "stranger"));
      expect(reviewCalls()).toHaveLength(1);
      expect(shop.check().output!.summary).toContain("A maintainer can ask");
      await handle(checkRunEvent(shop.github, shop.check(), "maintainer"));
      expect([reviewCalls().length, shop.threads().length]).toEqual([2, 2]);
    });

    it("shares no cached review between accounts, and deletes all of one that uninstalls", async () => {
      const world = current();
      const [staying, leaving] = [
        await world.addRepository({ owner: "globex" }),
        await world.addRepository({ owner: "leaving" }),
      ];
      await staying.review();
      await leaving.review();
      await leaving.review(leaving.github.openPull({ head: "feature" }));
      expect(world.reviewCalls()).toHaveLength(2);

      holdReviews(world);
      leaving.repo.commit({ "src/refund.ts": refund(UNKEYED) });
      const late = leaving.pushEvent();
      late.payload.installation = world.app.installationOf("leaving");
      await world.app.deliver(late);
      await until(() => world.reviewCalls().length === 3);
      await world.handle(world.app.uninstall("leaving"));
      await until(() => world.reviewCalls()[2]!.endedAt);
      expect(await world.handle(late)).toMatchObject({ result: "uninstalled" });

      const tablesWith = async (text: string) => {
        const rows = await world.server().connection.query<{
          name: string;
        }>`select table_name as name from information_schema.tables
          where table_schema = 'public' and query_to_xml(format('select * from %I', table_name), false, false, '')::text ilike ${`%${text}/%`}`;
        return rows.map(({ name }) => name);
      };
      await until(async () => (await tablesWith("leaving")).length === 0);
      expect(await tablesWith("globex")).toEqual(
        expect.arrayContaining(["inquest_reports", "inquest_batch_cache", "inquest_spending"]),
      );
    });

    it("keeps a repository's reviews through a new name, and deletes them when it is removed", async () => {
      const { addRepository, handle, server, app } = current();
      const { github, review } = await addRepository();
      await review();
      github.state.repo += "-renamed";
      await handle(repositoryEvent(github, "renamed"));
      const stored = () => server().audit.history({ repository: github.site.fullName }, 5);
      expect(await stored()).toHaveLength(1);
      const removed = [{ id: github.state.repositoryId, full_name: github.site.fullName }];
      const payload = { action: "removed", installation: app.installationOf("acme"), repositories_removed: removed };
      await handle({ name: "installation_repositories", payload });
      expect(await stored()).toEqual([]);
    });

    it("takes over the Action's threads and summary, and pays for nothing twice", async () => {
      const { addRepository, reviewCalls } = current();
      const shop = await addRepository();
      await shop.review();
      for (const post of [...shop.pull.comments, ...shop.pull.reviewComments])
        Object.assign(post, { author: BOT, editor: BOT });
      shop.repo.commit({ "src/refund.ts": refund(UNKEYED) });
      await shop.review();
      expect(showsAdded(reviewCalls()[1]!.text, INVERTED)).toBe(false);
      expect(shop.threads().map(({ author }) => author)).toEqual([BOT, APP_BOT]);
      expect(shop.pull.comments.map(({ body }) => body)).toEqual([
        expect.stringContaining("now runs as an App"),
        shop.own("summary")[0]!.body,
      ]);

      current().model.script.verdict = ({ instruction }) => ({
        refuted: instruction.includes(inverted.title),
        reason: "It is mended.",
        file: "src/pay.ts",
        evidence: CORRECTED,
      });
      shop.repo.commit({ "src/pay.ts": pay(CORRECTED) });
      await shop.review();
      expect([shop.threads().length, shop.threads()[0]!.resolvedBy, shop.pull.comments.length]).toEqual([
        2,
        APP_BOT,
        2,
      ]);
    });

    it("takes nothing over where the operator does not trust workflows", async () => {
      const { addRepository, server } = current();
      const shop = await addRepository();
      await shop.review();
      for (const post of [...shop.pull.comments, ...shop.pull.reviewComments])
        Object.assign(post, { author: BOT, editor: BOT });
      server().settings.trust_action = false;
      onTestFinished(() => void (server().settings.trust_action = true));
      await shop.review();
      expect(shop.threads().map(({ author }) => author)).toEqual([BOT, APP_BOT]);
    });

    it("keeps the decisions that the Action noted, even one that it has to write again", async () => {
      const { addRepository, reviewCalls } = current();
      const shop = await addRepository();
      await shop.review();
      await shop.say(
        "maintainer",
        `/inquest dismiss ${labelOf(shop.threads()[0]!.body)!.key} Refunds arrive as negative amounts.`,
      );
      const [memory] = shop.github.state.issues;
      for (const post of [memory!, ...memory!.comments]) post.author = BOT;
      shop.github.as("maintainer").merge(shop.pull);
      shop.pull.comments.length = 0;
      await shop.review(shop.github.openPull({ head: "feature" }));
      expect(reviewCalls().at(-1)!.text).toContain("Refunds arrive as negative amounts.");
      expect(memory!.comments.map(({ author, editor }) => [author, editor])).toEqual([[APP_BOT, undefined]]);
    });

    it("takes in, whole and once, a SQLite store that the first release wrote", async () => {
      const { connection, audit } = current().server();
      const samples = join(import.meta.dirname, "../../project/data/v1");
      const path = join(scratch(), "store.sqlite");
      copyFileSync(join(samples, "store.sqlite"), path);
      expect([await importSqlite(connection, path), await importSqlite(connection, path)]).toEqual([true, false]);
      const records = JSON.parse(readFileSync(join(samples, "store-records.json"), "utf8"));
      expect(records.length).toBeGreaterThan(0);
      for (const record of records) expect(await audit.show(record.task.taskId)).toMatchObject(record);
    });
  });
}
