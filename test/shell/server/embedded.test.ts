import { createHmac } from "node:crypto";
import { request } from "node:http";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { BUDGETS, serverLife } from "../../support/server/life.js";
import { openWorld, type World } from "../../support/server/world.js";

let world: World;
beforeAll(async () => {
  world = await openWorld(undefined, BUDGETS);
  await world.start();
});
beforeEach(() => world.reset());
afterAll(() => world.close());

serverLife("the embedded database", () => world);

describe("the server's routes", () => {
  const post = (body: string, headers: Record<string, string> = {}, signed = body) => {
    const signature = `sha256=${createHmac("sha256", world.app.webhookSecret).update(signed).digest("hex")}`;
    const usual = { "x-github-event": "pull_request", "x-github-delivery": "d", "x-hub-signature-256": signature };
    return fetch(`${world.url()}/webhook`, { method: "POST", body, headers: { ...usual, ...headers } }).then(
      ({ status }) => status,
    );
  };

  it("refuse a delivery whose very bytes are not signed, and one that is not an event", async () => {
    const { pushEvent, github } = await world.addRepository();
    const body = JSON.stringify({ ...pushEvent().payload, installation: world.app.installationOf("acme") });
    const statuses = [
      await post(`${body} `, {}, body),
      await post(body, { "x-hub-signature-256": "" }),
      await post(body, { "x-github-delivery": "" }),
      await post("payload=%7B%7D"),
      await post(body.replace('"pull_request":', '"other":')),
      await post('{ "zen": "Ünïcode." }', { "x-github-event": "ping" }),
    ];
    expect(statuses).toEqual([401, 401, 400, 400, 400, 200]);
    expect([await world.server().queue.depth(), github.requests]).toMatchObject([{ waiting: 0, running: 0 }, []]);
  });

  it.each([
    ["that says so", { "content-length": String(26 * 2 ** 20) }, 1],
    ["that comes in chunks", {}, 25 * 2 ** 20 + 1],
  ])("refuse a body over 25 MB %s, without waiting for its end", async (_, length, bytes) => {
    const headers = { ...length, "x-hub-signature-256": `sha256=${"0".repeat(64)}` };
    const sending = request(`${world.url()}/webhook`, { method: "POST", headers, agent: false });
    const status = new Promise((resolve, reject) =>
      sending.on("response", (it) => resolve(it.statusCode)).on("error", reject),
    );
    sending.write(Buffer.alloc(bytes));
    expect(await status).toBe(413);
    sending.destroy();
  });

  it("give health, and metrics that name no tenant, and every line of the log is JSON", async () => {
    await (await world.addRepository()).review();
    expect((await fetch(`${world.url()}/healthz`)).status).toBe(200);
    const metrics = await (await fetch(`${world.url()}/metrics`)).text();
    expect(metrics).toMatch(/^inquest_deliveries_total\{result="accepted"\} [1-9]/m);
    expect(metrics).toMatch(/^inquest_queue_jobs\{state="waiting"\} 0$/m);
    expect(metrics).toMatch(/^inquest_clone_cache_bytes [1-9]/m);
    expect(metrics).not.toContain("acme");
    for (const line of world.logs)
      expect(JSON.parse(line)).toMatchObject({ level: expect.any(String), message: expect.any(String) });
  });
});
