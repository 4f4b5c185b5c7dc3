// A command that lasts is its own record: every run reads it from the comment, so none is lost with a cancelled run.
import type { RoleName } from "../domain/options/schema.js";
import { type Authority, maySteer } from "./authority.js";
import { type Command, parseCommand } from "./command.js";
import type { Comment } from "./conversation.js";

export interface GivenCommand {
  by: string;
  command: Command;
}

/** The commands that people wrote themselves, newest first. */
export function commandsIn(comments: readonly Comment[], reviewId: string, place: "top" | "thread"): GivenCommand[] {
  return comments
    .toSorted((a, b) => b.createdAt.localeCompare(a.createdAt) || b.id - a.id)
    .flatMap(({ author, body, byBot, tampered }) => {
      const command = byBot || tampered ? undefined : parseCommand(body, reviewId, place);
      return command && author !== undefined ? [{ by: author, command }] : [];
    });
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
