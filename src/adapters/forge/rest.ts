// The HTTP client of Gitea and GitLab. Their published clients repeat a failed POST, which can double a comment.
import { z } from "zod/v3";
import { messageOf } from "../../core/domain/errors.js";
import { clip } from "../../core/domain/text/lines.js";
import { oneLine } from "../../core/domain/text/plain-text.js";
import { VERSION } from "../../core/domain/version.js";
import { systemClock, withTimeout } from "../../core/ports/clock.js";
import { ForgeError } from "../../core/ports/forge.js";
import { proxyAwareFetch } from "../http/fetch.js";
import { readProxies } from "../http/proxy.js";
import {
  DEFAULT_WAIT_SECONDS,
  MAX_RATE_LIMIT_WAITS,
  pause,
  READ_RETRY_DELAYS_MS,
  reasonToStop,
  REQUEST_TIMEOUT_MS,
} from "./limits.js";
import { currentToken, type ForgeSettings } from "./settings.js";

type Schema<T> = z.ZodType<T, z.ZodTypeDef, unknown>;
type Query = Record<string, string | number | boolean>;

interface Request {
  method: string;
  url: string;
  body?: object;
  /** It changes nothing, so it may be sent again after a failure. */
  isRead: boolean;
}

interface Answer {
  status: number;
  headers: Headers;
  data: unknown;
}

/** A host works out a pull request's commits in the background, a moment after a push. */
const CATCH_UP_DELAYS_MS = [500, 1000, 2000, 4000, 8000, 16_000];
const OUTAGE_FIX = "Check the server's address, the network and any proxy, then run again.";

const complaint = z.object({ message: z.unknown(), error: z.unknown(), errors: z.unknown() }).catch({});

/** A request that the host answered with an error. */
export class Refusal extends ForgeError {
  constructor(
    readonly status: number,
    ...[kind, problem, fix]: ConstructorParameters<typeof ForgeError>
  ) {
    super(kind, problem, fix);
  }
}

/** For a `catch`: gives nothing in place of a refusal with one of these statuses. */
export function unless(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof Refusal && statuses.includes(error.status)) return undefined;
    throw error;
  };
}

/** Every request gives an answer of the shape asked for, or rejects with a `ForgeError`. */
export class Rest {
  constructor(
    /** `root` is the address that paths go on from. `page` asks for the largest page. */
    private readonly host: { name: string; tokenVariable: string; root: string; page: Query },
    private readonly settings: ForgeSettings,
  ) {
    // A proxy variable that cannot be read is refused here, and not retried as an outage.
    readProxies();
  }

  async get<T>(path: string, schema: Schema<T>, query: Query = {}): Promise<T> {
    const request = this.reading(path, query);
    return this.shaped(request, schema, (await this.request(request)).data);
  }

  /** Reads pages until there are no more, or `enough` items. */
  async list<T>(path: string, item: Schema<T>, query: Query = {}, enough = Infinity): Promise<T[]> {
    const items: T[] = [];
    for (let page = 1; ; page++) {
      const request = this.reading(path, { ...this.host.page, ...query, page });
      const { data, headers } = await this.request(request);
      const read = this.shaped(request, z.array(item).nullable(), data) ?? [];
      items.push(...read);
      const hasMore =
        Boolean(headers.get("x-next-page")) || (read.length > 0 && items.length < Number(headers.get("x-total-count")));
      if (!hasMore || items.length >= enough) return items;
    }
  }

  /** A write. It is sent again only after a rate limit, which means that it had no effect. */
  async send(method: "POST" | "PUT" | "PATCH" | "DELETE", path: string, body?: object): Promise<void> {
    await this.request({ method, url: this.host.root + path, body, isRead: false });
  }

  /** A write whose answer is needed. */
  async create<T>(path: string, body: object, schema: Schema<T>): Promise<T> {
    const request = { method: "POST", url: this.host.root + path, body, isRead: false };
    return this.shaped(request, schema, (await this.request(request)).data);
  }

  async graphql<T>(url: string, query: string, variables: object, schema: Schema<T>): Promise<T> {
    const request = { method: "POST", url, body: { query, variables }, isRead: true };
    const answer = await this.request(request);
    if (complaint.parse(answer.data).errors) throw this.refusal(request, answer);
    return this.shaped(request, z.object({ data: schema }), answer.data).data as T;
  }

  /** Reads again until the host has caught up with a push, and `read` gives something. */
  async whenReady<T>(subject: string, read: () => Promise<T | undefined>): Promise<T> {
    const delays = [...CATCH_UP_DELAYS_MS];
    do {
      const value = await read();
      if (value !== undefined) return value;
    } while (await pause(delays.shift(), this.settings));
    const problem = `${this.host.name} has not worked out ${subject}, or its head has moved.`;
    throw this.stopped() ?? new ForgeError("unavailable", problem, "Run again.");
  }

  private reading(path: string, query: Query): Request {
    const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
    return {
      method: "GET",
      url: `${this.host.root}${path}${search.size > 0 ? "?" : ""}${search.toString()}`,
      isRead: true,
    };
  }

  private async request(request: Request): Promise<Answer> {
    const delays = request.isRead ? [...READ_RETRY_DELAYS_MS] : [];
    for (let waits = 0; ;) {
      const before = this.stopped();
      if (before) throw before;
      const answer = await this.attempt(request);
      let failure: ForgeError;
      let wait: number | undefined;
      if (answer instanceof ForgeError) failure = answer;
      else if (answer.status < 300) return answer;
      else failure = this.refusal(request, answer);

      if (!(answer instanceof ForgeError) && answer.status === 429) {
        const seconds = Number(answer.headers.get("retry-after") ?? NaN);
        if (waits++ < MAX_RATE_LIMIT_WAITS) wait = (seconds >= 0 ? seconds : DEFAULT_WAIT_SECONDS) * 1000;
      } else if (failure.kind === "unavailable") wait = delays.shift();
      if (!(await pause(wait, this.settings))) throw this.stopped() ?? failure;
    }
  }

  private async attempt(request: Request): Promise<Answer | ForgeError> {
    const { clock = systemClock, signal, deadline = Infinity } = this.settings;
    const token = await currentToken(this.settings.token);
    const headers = {
      accept: "application/json",
      "user-agent": `inquest/${VERSION}`,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(request.body && { "content-type": "application/json" }),
    };
    const ms = Math.min(REQUEST_TIMEOUT_MS, deadline - clock.now() + 1);
    try {
      return await withTimeout({ clock, ms, reason: new Error("it timed out"), signal }, async (limited) => {
        // A redirect would turn a POST into a GET that seems to succeed.
        const init = { method: request.method, headers, redirect: "manual", signal: limited } as const;
        const response = await proxyAwareFetch(request.url, { ...init, body: JSON.stringify(request.body) });
        const text = await response.text();
        const isJson = text !== "" && response.headers.get("content-type")?.includes("json");
        if (response.ok && text !== "" && !isJson) throw new Error("the answer is not JSON");
        return {
          status: response.status,
          headers: response.headers,
          data: isJson ? (JSON.parse(text) as unknown) : undefined,
        };
      });
    } catch (error) {
      const said = messageOf(error instanceof Error && error.cause instanceof Error ? error.cause : error);
      // A library's complaint about a header quotes it.
      const cause = clip(oneLine(token ? said.replaceAll(token, "***") : said), 300);
      return new ForgeError(
        "unavailable",
        `${this.host.name} did not answer ${labelOf(request)} (${cause}).`,
        OUTAGE_FIX,
      );
    }
  }

  private refusal(request: Request, { status, data }: Answer): Refusal {
    const { name, tokenVariable } = this.host;
    const { message, error, errors } = complaint.parse(data);
    const said = message ?? error ?? errors;
    const reason = said ? ` (${clip(oneLine(typeof said === "string" ? said : JSON.stringify(said)), 300)})` : "";
    const problem = `${name} answered ${labelOf(request)} with ${status === 200 ? "an error" : status}${reason}.`;
    const refused = (kind: ForgeError["kind"], fix: string): Refusal => new Refusal(status, kind, problem, fix);
    if (status >= 500 || status === 408 || status === 200) return refused("unavailable", OUTAGE_FIX);
    if (status < 400) return refused("fatal", "Use the address and the name that the repository has now.");
    if (status === 401) return refused("fatal", `Check that ${tokenVariable} is right and has not expired.`);
    if (status === 403 || status === 423)
      return refused("forbidden", `Give ${tokenVariable} the scopes and the role that docs/hosts.md names.`);
    if (status === 404)
      return refused("fatal", `Check the name and the number, and that ${tokenVariable} may read the repository.`);
    if (status === 429) return refused("unavailable", "Run again when the rate limit has lifted.");
    return refused("rejected", "If the request looks right, please report this.");
  }

  /** JSON from something other than the host is never read as an empty result. */
  private shaped<T>(request: Request, schema: Schema<T>, data: unknown): T {
    const parsed = schema.safeParse(data);
    if (parsed.success) return parsed.data;
    const field = parsed.error.issues[0]?.path.join(".");
    const problem = `the answer to ${labelOf(request)} is not in ${this.host.name}'s form${field ? `, at ${field}` : ""}.`;
    throw new ForgeError("unavailable", problem, OUTAGE_FIX);
  }

  private stopped(): ForgeError | undefined {
    const reason = reasonToStop(this.host.name, this.settings);
    return reason && new ForgeError("fatal", reason.problem, reason.fix, reason.code);
  }
}

function labelOf({ method, url }: Request): string {
  return `${method} ${new URL(url).pathname}`;
}
