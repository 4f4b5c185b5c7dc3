// All that the server knows of a code host. The queue, the workers, the budgets and the pages are the same for each.
import type { Hono } from "hono";
import type { ShowCheck } from "../../adapters/forge/github-app/check-run.js";
import type { ForgeSettings } from "../../adapters/index.js";
import type { Connection, HostedRepository, Removal } from "../../adapters/server-store/index.js";
import type { Forge, Trigger } from "../../core/index.js";
import type { Log } from "./log.js";
import type { Settings } from "./settings.js";

/** The account is the first part of the name, which on GitLab is the group at the top. */
export function accountOf(name: string): string {
  return name.slice(0, name.indexOf("/")).toLowerCase();
}

/** `id` is the host's own. A host without installations has one token for all its repositories. */
export function hostedRepository(id: number, name: string, installation: number | "token"): HostedRepository {
  const account = accountOf(name);
  return { id: `${account}/${id}`, account, name, installation: String(installation) };
}

export type HostEvent =
  /** A `push` stands for any change of a pull request's head, base or state, its closing included. */
  | { kind: "trigger"; repository: HostedRepository; trigger: Trigger }
  | { kind: "renamed"; repository: HostedRepository }
  /** `installation` names one that has ended, so that a late delivery from it stores nothing. */
  | ({ kind: "removed"; installation?: string } & Removal);

export type Delivery =
  | { kind: "refused"; status: 400 | 401 | 503; reason: string }
  | { kind: "ignored"; reason: string }
  /** `id` is the same when the host sends it again. */
  | { kind: "event"; id: string; event: HostEvent };

/** One job's way to one repository. */
interface Access {
  forge: Forge;
  /** The credentials in use, to be masked. */
  secrets: string[];
  /** Absent where the host has nothing like a check run. */
  checksOn?: (pullNumber: number) => ShowCheck;
}

export interface SignIn {
  /** Where the browser goes. It comes back to `/sign-in/done` with `code` and this `state`. */
  address(state: string): string;
  userOf(code: string): Promise<{ login: string; token: string }>;
  /** Asked again every minute, so that lost access is lost here too. */
  readableBy(token: string): Promise<HostedRepository[]>;
  /** Known to every process and to nobody else. It seals the session cookie. */
  secret: string;
}

export interface CodeHost {
  name: string;
  /** Where people reach the host, such as `https://github.com`. */
  url: string;
  /** `body` is read only if the headers leave a chance that the delivery is the host's. */
  readDelivery(headers: Headers, body: () => Promise<Buffer>): Promise<Delivery>;
  connect(repository: HostedRepository, own: Pick<ForgeSettings, "borrowClone" | "clock">): Promise<Access>;
  /** Called once the server listens, and every hour. */
  catchUp?(): Promise<void>;
  /** Pages of the host's own, such as its set-up. */
  routes?: Hono;
  /** Without it, nobody can read the pages. */
  signIn?(): Promise<SignIn | undefined>;
}

/** A host reads its own variables from `env`, and may fill in `settings` with what its set-up learned. */
export interface HostContext {
  env: NodeJS.ProcessEnv;
  settings: Settings;
  connection: Connection;
  log: Log;
}

export type OpenHost = (context: HostContext) => Promise<CodeHost>;
