import { InquestError } from "../../domain/errors.js";
import type { Options, RoleName } from "../../domain/options/schema.js";
import { oncePerKey } from "../../domain/text/memoise.js";
import type { Forge } from "../../ports/forge.js";
import type { GivenCommand } from "./command.js";

/** Who may do what on one pull request. */
export interface Authority {
  options: Pick<Options, "allowed_actors" | "self_dismiss">;
  /** The change's author. */
  author: string | undefined;
  /** Whether this person's permission is write or above, right now. */
  canWrite(login: string): Promise<boolean>;
}

/** It asks the forge once about each person. */
export function authorityOn(forge: Forge, options: Authority["options"], author?: string): Authority {
  return { options, author, canWrite: oncePerKey((login: string) => forge.canWrite(login)) };
}

/** Why a command or a manual run by these people is not obeyed, if it is not. */
export async function refusalOf(logins: readonly string[], authority: Authority): Promise<string | undefined> {
  for (const login of logins) {
    if (!isListed(login, authority)) return `${login} is not in allowed_actors`;
    if (!(await authority.canWrite(login))) return `${login} has no write permission`;
  }
  return undefined;
}

export function runRefused(refusal: string): InquestError {
  return new InquestError("GITHUB_FORBIDDEN", `the run was refused: ${refusal}.`, "Ask a maintainer to start it.");
}

/** With `self_dismiss: false`, nothing that the change's author does may lift a finding. */
export function isBarredAuthor(login: string, { options, author }: Authority): boolean {
  return !options.self_dismiss && sameLogin(login, author);
}

/** Whether this person may dismiss a finding or choose the role. */
export async function maySteer(login: string, authority: Authority): Promise<boolean> {
  return !isBarredAuthor(login, authority) && (await refusalOf([login], authority)) === undefined;
}

function isListed(login: string, { options }: Authority): boolean {
  return options.allowed_actors.length === 0 || options.allowed_actors.some((allowed) => sameLogin(allowed, login));
}

/** The role of the newest `principal` command from someone who may choose it. */
export async function chosenRole(
  commands: readonly GivenCommand[],
  authority: Authority,
): Promise<RoleName | undefined> {
  for (const { by, command } of commands) {
    if (command.verb === "principal" && (await maySteer(by, authority))) return command.role;
  }
  return undefined;
}

/** Logins ignore letter case, and a host may give an app's with or without `[bot]`. */
export function sameLogin(a: string | undefined, b: string | undefined): boolean {
  const plain = (login: string): string => login.toLowerCase().replace(/^@|\[bot\]$/g, "");
  return a !== undefined && b !== undefined && plain(a) === plain(b);
}
