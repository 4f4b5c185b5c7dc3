// What the server answers.
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import type { Server } from "./context.js";
import { accept } from "./inbox.js";
import { pageRoutes } from "./pages/routes.js";

/** GitHub sends no larger delivery. */
const MAX_BODY_BYTES = 25 * 1024 * 1024;

const tooLarge = (): HTTPException => new HTTPException(413, { message: "The body is larger than 25 MB." });

async function rawBody({ body }: Request): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > MAX_BODY_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The answer's text is shown in the host's list of deliveries, where an operator looks first. */
async function receive(server: Server, request: Request): Promise<{ status: number; result: string; reason?: string }> {
  const { host, log } = server;
  try {
    if (Number(request.headers.get("content-length")) > MAX_BODY_BYTES) throw tooLarge();
    const delivery = await host.readDelivery(request.headers, () => rawBody(request));
    if (delivery.kind === "ignored") return { status: 200, result: "ignored", reason: delivery.reason };
    if (delivery.kind === "refused") {
      log.warn("A delivery was refused.", { reason: delivery.reason });
      return { status: delivery.status, result: "refused", reason: delivery.reason };
    }
    const { id, event } = delivery;
    const result = await accept(server, id, event);
    const about = event.kind === "removed" ? { account: event.account } : { repository: event.repository.name };
    if (result === "unlisted_account")
      log.warn("A delivery came from an account that is not in INQUEST_ACCOUNTS.", about);
    else log.info("A delivery came.", { delivery: id, ...about, result });
    return { status: result === "accepted" ? 202 : 200, result };
  } catch (error) {
    if (error instanceof HTTPException) return { status: error.status, result: "refused", reason: error.message };
    log.error("A delivery was not recorded.", error);
    return { status: 503, result: "failed", reason: "The delivery was not recorded. The server's log says why." };
  }
}

export function routes(server: Server): Hono {
  const { connection, queue, metrics, clones, host, log } = server;
  const app = new Hono();

  app.post("/webhook", async ({ req }) => {
    const stopTimer = metrics.answerSeconds.startTimer();
    const { status, ...answer } = await receive(server, req.raw);
    stopTimer();
    metrics.deliveries.inc({ result: answer.result });
    return Response.json(answer, { status });
  });

  app.get("/healthz", async (context) => {
    await connection.query`select 1`;
    return context.json({ status: "ok" });
  });

  app.get("/metrics", async (context) => {
    const { waiting, running, oldestSeconds } = await queue.depth();
    metrics.queued.set({ state: "waiting" }, waiting);
    metrics.queued.set({ state: "running" }, running);
    metrics.oldestSeconds.set(oldestSeconds);
    metrics.cloneBytes.set(clones.bytes);
    return context.body(await metrics.registry.metrics(), 200, { "content-type": metrics.registry.contentType });
  });

  app.use(secureHeaders({ xFrameOptions: "DENY", strictTransportSecurity: false }), async (context, next) => {
    await next();
    context.header("cache-control", "no-store");
  });
  if (host.routes) app.route("/", host.routes);
  app.route("/", pageRoutes(server));
  app.onError((error, context) => {
    log.error("A request failed.", error, { path: context.req.path });
    return context.json({ status: "unavailable" }, 503);
  });
  return app;
}
