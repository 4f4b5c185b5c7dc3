import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  fetchPullRequest
} from "./chunk-XV7LCQ2Q.js";
import {
  DEFAULT_WAIT_SECONDS,
  MAX_RATE_LIMIT_WAITS,
  READ_RETRY_DELAYS_MS,
  REQUEST_TIMEOUT_MS,
  currentToken,
  pause,
  reasonToStop,
  sharedSettings
} from "./chunk-EE7FOBAN.js";
import {
  proxyAwareFetch
} from "./chunk-34QBHYBZ.js";
import {
  ForgeError
} from "./chunk-WJUPOFIJ.js";
import {
  VERSION
} from "./chunk-UOGCWLID.js";
import {
  contentOf
} from "./chunk-YFE5QGZI.js";
import {
  readProxies
} from "./chunk-ZBBY5JIG.js";
import {
  systemClock,
  withTimeout
} from "./chunk-CMOF76F5.js";
import {
  oneLine
} from "./chunk-ZHWHMGGP.js";
import {
  clip
} from "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError,
  messageOf
} from "./chunk-RLXYQE3T.js";

// src/adapters/forge/rest.ts
var CATCH_UP_DELAYS_MS = [500, 1e3, 2e3, 4e3, 8e3, 16e3];
var OUTAGE_FIX = "Check the server's address, the network and any proxy, then run again.";
var complaint = external_exports.object({ message: external_exports.unknown(), error: external_exports.unknown(), errors: external_exports.unknown() }).catch({});
var Refusal = class extends ForgeError {
  constructor(status, ...[kind, problem, fix]) {
    super(kind, problem, fix);
    this.status = status;
  }
  status;
};
function unless(...statuses) {
  return (error) => {
    if (error instanceof Refusal && statuses.includes(error.status)) return void 0;
    throw error;
  };
}
var Rest = class {
  constructor(host, settings) {
    this.host = host;
    this.settings = settings;
    readProxies();
  }
  host;
  settings;
  async get(path, schema, query = {}) {
    const request = this.reading(path, query);
    return this.shaped(request, schema, (await this.request(request)).data);
  }
  /** Reads pages until there are no more, or `enough` items. */
  async list(path, item, query = {}, enough = Infinity) {
    const items = [];
    for (let page = 1; ; page++) {
      const request = this.reading(path, { ...this.host.page, ...query, page });
      const { data, headers } = await this.request(request);
      const read = this.shaped(request, external_exports.array(item).nullable(), data) ?? [];
      items.push(...read);
      const hasMore = Boolean(headers.get("x-next-page")) || read.length > 0 && items.length < Number(headers.get("x-total-count"));
      if (!hasMore || items.length >= enough) return items;
    }
  }
  /** A write. It is sent again only after a rate limit, which means that it had no effect. */
  async send(method, path, body) {
    await this.request({ method, url: this.host.root + path, body, isRead: false });
  }
  /** A write whose answer is needed. */
  async create(path, body, schema) {
    const request = { method: "POST", url: this.host.root + path, body, isRead: false };
    return this.shaped(request, schema, (await this.request(request)).data);
  }
  async graphql(url, query, variables, schema) {
    const request = { method: "POST", url, body: { query, variables }, isRead: true };
    const answer = await this.request(request);
    if (complaint.parse(answer.data).errors) throw this.refusal(request, answer);
    return this.shaped(request, external_exports.object({ data: schema }), answer.data).data;
  }
  /** Reads again until the host has caught up with a push, and `read` gives something. */
  async whenReady(subject, read) {
    const delays = [...CATCH_UP_DELAYS_MS];
    do {
      const value = await read();
      if (value !== void 0) return value;
    } while (await pause(delays.shift(), this.settings));
    const problem = `${this.host.name} has not worked out ${subject}, or its head has moved.`;
    throw this.stopped() ?? new ForgeError("unavailable", problem, "Run again.");
  }
  reading(path, query) {
    const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
    return {
      method: "GET",
      url: `${this.host.root}${path}${search.size > 0 ? "?" : ""}${search.toString()}`,
      isRead: true
    };
  }
  async request(request) {
    const delays = request.isRead ? [...READ_RETRY_DELAYS_MS] : [];
    for (let waits = 0; ; ) {
      const before = this.stopped();
      if (before) throw before;
      const answer = await this.attempt(request);
      let failure;
      let wait;
      if (answer instanceof ForgeError) failure = answer;
      else if (answer.status < 300) return answer;
      else failure = this.refusal(request, answer);
      if (!(answer instanceof ForgeError) && answer.status === 429) {
        const seconds = Number(answer.headers.get("retry-after") ?? NaN);
        if (waits++ < MAX_RATE_LIMIT_WAITS) wait = (seconds >= 0 ? seconds : DEFAULT_WAIT_SECONDS) * 1e3;
      } else if (failure.kind === "unavailable") wait = delays.shift();
      if (!await pause(wait, this.settings)) throw this.stopped() ?? failure;
    }
  }
  async attempt(request) {
    const { clock = systemClock, signal, deadline = Infinity } = this.settings;
    const token = await currentToken(this.settings.token);
    const headers = {
      accept: "application/json",
      "user-agent": `inquest/${VERSION}`,
      ...token && { authorization: `Bearer ${token}` },
      ...request.body && { "content-type": "application/json" }
    };
    const ms = Math.min(REQUEST_TIMEOUT_MS, deadline - clock.now() + 1);
    try {
      return await withTimeout({ clock, ms, reason: new Error("it timed out"), signal }, async (limited) => {
        const init = { method: request.method, headers, redirect: "manual", signal: limited };
        const response = await proxyAwareFetch(request.url, { ...init, body: JSON.stringify(request.body) });
        const text = await response.text();
        const isJson = text !== "" && response.headers.get("content-type")?.includes("json");
        if (response.ok && text !== "" && !isJson) throw new Error("the answer is not JSON");
        return {
          status: response.status,
          headers: response.headers,
          data: isJson ? JSON.parse(text) : void 0
        };
      });
    } catch (error) {
      const said = messageOf(error instanceof Error && error.cause instanceof Error ? error.cause : error);
      const cause = clip(oneLine(token ? said.replaceAll(token, "***") : said), 300);
      return new ForgeError(
        "unavailable",
        `${this.host.name} did not answer ${labelOf(request)} (${cause}).`,
        OUTAGE_FIX
      );
    }
  }
  refusal(request, { status, data }) {
    const { name, tokenVariable } = this.host;
    const { message, error, errors } = complaint.parse(data);
    const said = message ?? error ?? errors;
    const reason = said ? ` (${clip(oneLine(typeof said === "string" ? said : JSON.stringify(said)), 300)})` : "";
    const problem = `${name} answered ${labelOf(request)} with ${status === 200 ? "an error" : status}${reason}.`;
    const refused = (kind, fix) => new Refusal(status, kind, problem, fix);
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
  shaped(request, schema, data) {
    const parsed = schema.safeParse(data);
    if (parsed.success) return parsed.data;
    const field = parsed.error.issues[0]?.path.join(".");
    const problem = `the answer to ${labelOf(request)} is not in ${this.host.name}'s form${field ? `, at ${field}` : ""}.`;
    throw new ForgeError("unavailable", problem, OUTAGE_FIX);
  }
  stopped() {
    const reason = reasonToStop(this.host.name, this.settings);
    return reason && new ForgeError("fatal", reason.problem, reason.fix, reason.code);
  }
};
function labelOf({ method, url }) {
  return `${method} ${new URL(url).pathname}`;
}

// src/adapters/forge/trees.ts
async function trustedCommit(commits, defaultBranch, configRef = defaultBranch) {
  const sha = await (configRef === defaultBranch ? commits.tipOf(defaultBranch) : commits.find(configRef));
  if (sha !== void 0) return sha;
  throw new InquestError(
    "REF_NOT_FOUND",
    `${JSON.stringify(configRef)} is not a branch, tag or commit of ${commits.repository}.`,
    "Check the spelling, or leave it out to use the default branch."
  );
}
async function openWorkspace(commits, pull, configRef, { token, tempDir, borrowClone, signal }) {
  const [mergeBaseSha, trustedSha] = await Promise.all([
    commits.mergeBaseOf(pull),
    trustedCommit(commits, pull.defaultBranch, configRef)
  ]);
  const { cloneUrl: url, headSha, title, body } = pull;
  const fetching = { url, token, tempDir, borrowClone, signal };
  return fetchPullRequest({ ...fetching, mergeBaseSha, headSha, trustedSha, title, body });
}
async function openTrusted(commits, configRef) {
  const revision = await trustedCommit(commits, await commits.defaultBranch(), configRef);
  return {
    revision,
    metered: true,
    list: () => commits.paths(revision),
    async read(path) {
      if (path.split("/").some((part) => ["", ".", ".."].includes(part))) return { kind: "missing" };
      const bytes = await commits.read(revision, path);
      return Buffer.isBuffer(bytes) ? contentOf(path, { size: bytes.length, bytes }) : bytes;
    },
    search: () => Promise.resolve({ matches: [], truncated: false, partial: "no files" })
  };
}
async function openShared(connect, settings, name, ref) {
  try {
    return await connect(await sharedSettings(settings, name)).openTrusted(ref);
  } catch (error) {
    const isHidden = error instanceof Refusal && [401, 404].includes(error.status);
    throw isHidden ? new ForgeError("forbidden", error.problem, error.fix) : error;
  }
}

export {
  Refusal,
  unless,
  Rest,
  openWorkspace,
  openTrusted,
  openShared
};
