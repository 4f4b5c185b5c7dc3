import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { chromiumPath, launchChromium } from "../../scripts/chromium.js";
import { EVENTS } from "../../src/shell/server/github/webhook.js";
import { reviewThreadEvent } from "../support/github/events.js";
import { type Postgres, postgresBin, startPostgres } from "../support/postgres.js";
import { INVERTED, inverted, pay, refund, UNKEYED } from "../support/scene.js";
import { openWorld } from "../support/server/world.js";

const TITLE = `<img src=x onerror="alert(1)"> Charge & refund`;

describe.skipIf(!(chromiumPath() && postgresBin()) && process.env.CI !== "true")(
  "the server's pages in Chromium",
  () => {
    let browser: Browser;
    let postgres: Postgres;
    beforeAll(async () => void ([browser, postgres] = await Promise.all([launchChromium(), startPostgres()])));
    afterAll(() => Promise.all([browser.close(), postgres.stop()]));

    async function open(env: Record<string, string | undefined>) {
      const world = await openWorld((await postgres.createDatabase()).url, env);
      const page = await browser.newPage({ viewport: { width: 375, height: 700 } });
      onTestFinished(async () => {
        await page.close();
        await world.close();
      });
      await world.start();
      const refused: string[] = [];
      page.on("console", (message) => /Content Security Policy/i.test(message.text()) && refused.push(message.text()));
      /** What the page says, once it is known to fit a phone and to keep to its own policy. */
      async function read() {
        await page.waitForLoadState();
        expect([await page.evaluate("document.documentElement.scrollWidth"), refused]).toEqual([375, []]);
        return page.locator("body").innerText();
      }
      const follow = async (name: string | RegExp, role: "link" | "button" = "link") => {
        await Promise.all([page.waitForEvent("load"), page.getByRole(role, { name }).first().click()]);
        return read();
      };
      return { world, page, read, follow };
    }

    it("shows someone who signs in their own repositories, and nothing of another's at any address", async () => {
      const { world, page, read, follow } = await open({ INQUEST_BUDGETS: "acme=200, acme/shop=40" });
      const change = { "src/pay.ts": pay(INVERTED), "src/refund.ts": refund(UNKEYED) };
      const shop = await world.addRepository({ repo: "shop", change, pull: { title: TITLE } });
      const roles = { rival: "admin", author: "write" } as const;
      const hidden = [
        await world.addRepository({ owner: "globex", repo: "vault", roles, isPrivate: false }),
        await world.addRepository({ repo: "payroll", roles }),
      ];
      for (const each of [shop, ...hidden]) await each.review();
      shop.github.as("maintainer").resolve(shop.threads()[0]!);
      await world.handle(reviewThreadEvent(shop.github, shop.pull, "maintainer"));
      await shop.say("maintainer", "/inquest remember Refunds are <b>idempotent</b> at the gateway.");

      expect((await page.goto(`${world.url()}/repositories/acme/shop`))!.status()).toBe(401);
      const repository = await follow("Sign in with GitHub");
      for (const text of [TITLE, "this month, of $40.00", "2 found", "0 fixed", "1 dismissed"])
        expect(repository).toContain(text);
      expect([await page.getByRole("img", { name: /by week/ }).count(), await page.locator("img").count()]).toEqual([
        2, 0,
      ]);
      expect(await follow(TITLE)).toContain(inverted.title);
      await page.goto(world.url());
      expect(await read()).toContain("this month, of $200.00");
      expect(await read()).not.toMatch(/globex|vault|payroll/);
      await follow("shop");
      expect(await follow("Decisions")).toContain("Refunds are <b>idempotent</b> at the gateway.");

      const missing = await page.goto(`${world.url()}/repositories/acme/none`).then(read);
      for (const { name } of hidden) {
        const [task] = await world.server().audit.history({ repository: name }, 1);
        for (const path of [
          `repositories/${name}`,
          `repositories/${name}?pull=1`,
          `decisions/${name}`,
          `reviews/${task!.taskId}`,
        ]) {
          expect([(await page.goto(`${world.url()}/${path}`))!.status(), await read()]).toEqual([404, missing]);
        }
      }

      const [cookie] = await page.context().cookies();
      expect(cookie).toMatchObject({ name: "inquest_session", httpOnly: true, sameSite: "Lax" });
      const statusWith = async (value: string) =>
        (await fetch(`${world.url()}/repositories/acme/shop`, { headers: { cookie: `inquest_session=${value}` } }))
          .status;
      expect([await statusWith(cookie!.value), await statusWith(cookie!.value.slice(4))]).toEqual([200, 401]);
      expect(await follow("Sign out", "button")).toContain("Sign in with GitHub");
      expect((await page.goto(`${world.url()}/sign-in/done?code=a&state=b`))!.status()).toBe(400);

      world.app.browserUser = "rival";
      await page.goto(`${world.url()}/sign-in?next=//127.0.0.1:1/`);
      expect([page.url(), await read()]).toEqual([`${world.url()}/`, expect.stringMatching(/payroll[^]*vault/)]);
    });

    it("makes the App from the link in the log, once, and then reviews with it", async () => {
      const unset = ["APP_ID", "PRIVATE_KEY", "WEBHOOK_SECRET", "CLIENT_ID", "CLIENT_SECRET", "ACCOUNTS"];
      const { world, page, follow } = await open(
        Object.fromEntries(unset.map((name) => [`INQUEST_${name}`, undefined])),
      );
      const link = /http:[^"]*\/setup\?token=\w+/.exec(world.logs.join())![0].replace("localhost", "127.0.0.1");
      const statusOf = async (url: string) => (await page.goto(url))!.status();
      for (const path of ["setup", "setup?token=guess", "setup/done?code=a&state=b"])
        expect(await statusOf(`${world.url()}/${path}`)).toBe(403);

      await page.goto(link);
      await page.getByLabel("Name of the App").fill("Inquest for Acme");
      await page.getByLabel("Organisation").fill("acme");
      await follow("Next", "button");
      expect(await follow("Continue on GitHub", "button")).toContain("The App is ready");
      expect(world.app.manifest).toMatchObject({
        hook_attributes: { url: `${world.url()}/webhook` },
        default_events: EVENTS,
        public: false,
      });
      expect(await statusOf(link)).toBe(403);

      const shop = await world.addRepository();
      await shop.review();
      await page.goto(shop.check().details_url!);
      expect(await follow("Sign in with GitHub")).toContain("Reviews of #1");
      await world.stop();
      await world.start();
      await shop.say("maintainer", "/inquest help");
      expect(shop.own("answer")).toHaveLength(1);
      expect(world.logs.join()).not.toMatch(
        new RegExp(`PRIVATE KEY|${world.app.webhookSecret}|${world.app.clientSecret}`),
      );
    });
  },
);
