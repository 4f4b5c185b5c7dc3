import { z } from "zod/v3";
import { hasCode } from "../../../../core/domain/errors.js";
import type { GitHub, RepositoryName } from "../client.js";
import { shaped } from "../shaped.js";

/** `permission` knows only the four older levels: maintain shows as write, and triage as read. */
const permissionSchema = z.object({ permission: z.string() });

/** Tells whether a person may write to the repository. It asks GitHub once for each. */
export function writeAccess(github: GitHub, { owner, repo }: RepositoryName): (login: string) => Promise<boolean> {
  const known = new Map<string, Promise<boolean>>();
  const ask = async (username: string): Promise<boolean> => {
    try {
      const { data } = await github.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username });
      return ["admin", "write"].includes(shaped(permissionSchema, data, `${username}'s permission`).permission);
    } catch (error) {
      // No such account, or a token that may not ask.
      if (hasCode(error, "GITHUB_NOT_FOUND", "GITHUB_FORBIDDEN")) return false;
      throw error;
    }
  };
  return (login) => {
    const answer = known.get(login) ?? ask(login);
    known.set(login, answer);
    return answer;
  };
}
