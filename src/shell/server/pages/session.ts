// Who is signed in. The host's token for that person stays in their browser, sealed, and is never stored here.
import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
import { type Context, Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { HostedRepository } from "../../../adapters/server-store/index.js";
import { hasCode } from "../../../core/index.js";
import type { Server } from "../context.js";
import type { SignIn } from "../host.js";
import { problemPage } from "./layout.js";

export interface Viewer {
  login: string;
  repositories: HostedRepository[];
}

const SESSION = { name: "inquest_session", seconds: 8 * 3600 };
const PENDING = { name: "inquest_sign_in", seconds: 600 };
const ACCESS_MS = 60_000;
const [IV_BYTES, TAG_BYTES] = [12, 16];

type Cookie = typeof SESSION;

const keyOf = ({ name }: Cookie, { secret }: SignIn): Buffer =>
  createHash("sha256").update(`${name} ${secret}`).digest();

export class Sessions {
  private readonly access = new Map<string, Promise<HostedRepository[]>>();

  constructor(private readonly server: Server) {}

  async viewerOf(context: Context, signIn: SignIn): Promise<Viewer | undefined> {
    const { login, token } = this.read(context, SESSION, signIn);
    if (login === undefined || token === undefined) return undefined;
    const readable = this.access.get(token) ?? signIn.readableBy(token);
    if (!this.access.has(token)) {
      this.access.set(token, readable);
      setTimeout(() => this.access.delete(token), ACCESS_MS).unref();
    }
    try {
      return { login, repositories: await readable };
    } catch (error) {
      this.access.delete(token);
      // The person has revoked the token.
      if (hasCode(error, "GITHUB_AUTH_FAILED")) return undefined;
      throw error;
    }
  }

  routes(): Hono {
    const { host } = this.server;
    const app = new Hono();
    app.get("/sign-in", async (context) => {
      const signIn = await host.signIn?.();
      if (!signIn) return context.redirect("/");
      const state = randomBytes(16).toString("hex");
      const wanted = context.req.query("next") ?? "";
      // Only to a page of this server.
      this.write(context, PENDING, signIn, { state, next: /^\/\w[\w/.%?&=-]{0,500}$/.test(wanted) ? wanted : "/" });
      return context.redirect(signIn.address(state));
    });
    app.get("/sign-in/done", async (context) => {
      const signIn = await host.signIn?.();
      const { code, state } = context.req.query();
      const pending = signIn && this.read(context, PENDING, signIn);
      if (!signIn || !code || !state || state !== pending?.state) {
        return problemPage(
          context,
          400,
          "You are not signed in",
          "The sign-in was refused, took too long, or began in another browser.",
        );
      }
      deleteCookie(context, PENDING.name);
      this.write(context, SESSION, signIn, await signIn.userOf(code));
      return context.redirect(pending.next ?? "/");
    });
    app.post("/sign-out", (context) => {
      deleteCookie(context, SESSION.name);
      return context.redirect("/", 303);
    });
    return app;
  }

  private write(context: Context, cookie: Cookie, signIn: SignIn, values: Record<string, string>): void {
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv("aes-256-gcm", keyOf(cookie, signIn), iv);
    const text = JSON.stringify({ values, until: this.server.clock.now() + cookie.seconds * 1000 });
    const sealed = Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString("base64url");
    const secure =
      this.server.settings.public_url?.startsWith("https:") ?? context.req.header("x-forwarded-proto") === "https";
    setCookie(context, cookie.name, sealed, { httpOnly: true, sameSite: "Lax", secure, maxAge: cookie.seconds });
  }

  private read(context: Context, cookie: Cookie, signIn: SignIn): Partial<Record<string, string>> {
    const sealed = Buffer.from(getCookie(context, cookie.name) ?? "", "base64url");
    try {
      const iv = sealed.subarray(0, IV_BYTES);
      const decipher = createDecipheriv("aes-256-gcm", keyOf(cookie, signIn), iv, { authTagLength: TAG_BYTES });
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      const text = Buffer.concat([decipher.update(sealed.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]).toString();
      const { values, until } = JSON.parse(text) as { values: Record<string, string>; until: number };
      return until > this.server.clock.now() ? values : {};
    } catch {
      // There is no cookie, or this server did not seal it.
      return {};
    }
  }
}
