import { InquestError } from "../domain/errors.js";
import type { Options } from "../domain/options/schema.js";
import { sameLogin } from "./conversation.js";

/** Who may do what on one pull request. */
export interface Authority {
  options: Pick<Options, "allowed_actors" | "self_dismiss">;
  /** The change's author. */
  author: string | undefined;
  /** Whether this person's permission is write or above, right now. */
  canWrite(login: string): Promise<boolean>;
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
