// From a verified event to a job, in one transaction.
import {
  type Connection,
  hasDelivery,
  notePull,
  noteRepository,
  recordDelivery,
  unlist,
} from "../../adapters/server-store/index.js";
import type { Server } from "./context.js";
import type { HostEvent } from "./host.js";
import { serves } from "./settings.js";

export type Receipt = "accepted" | "duplicate" | "unlisted_account" | "uninstalled";

/** The end of an installation is recorded as a delivery with this id, so it is known for as long as a late one can come. */
const endOf = (installation: string): string => `end of installation ${installation}`;

/** Once this resolves, the work cannot be lost. If it rejects, nothing was recorded, and the delivery can come again. */
export async function accept(server: Server, id: string, event: HostEvent): Promise<Receipt> {
  // An account's data is deleted even if the operator has stopped serving it.
  if (event.kind !== "removed" && !serves(server.settings, event.repository.account)) return "unlisted_account";
  const receipt = await server.connection.transaction(async (transaction) =>
    (await recordDelivery(transaction, id)) ? enqueue(server, transaction, event) : "duplicate",
  );
  if (receipt === "accepted") server.queue.wake();
  return receipt;
}

async function enqueue({ queue, settings }: Server, transaction: Connection, event: HostEvent): Promise<Receipt> {
  if (event.kind === "removed") {
    const { account, installation } = event;
    if (installation !== undefined) await recordDelivery(transaction, endOf(installation));
    const known = await unlist(transaction, event);
    await queue.discard(
      transaction,
      known.map(({ id }) => id),
    );
    // Reviews are stored under the name that was known, which a missed delivery can have left behind.
    const repositories = event.repositories?.map((each) => known.find(({ id }) => id === each.id) ?? each);
    await queue.add(
      transaction,
      { kind: "erase", removal: { account, repositories } },
      { key: account, group: account },
    );
    return "accepted";
  }

  const { repository } = event;
  if (await hasDelivery(transaction, endOf(repository.installation))) return "uninstalled";
  await noteRepository(transaction, repository);
  if (event.kind === "renamed") return "accepted";

  const { trigger } = event;
  const isPush = trigger.kind === "push";
  const pushes = await notePull(transaction, { repositoryId: repository.id, number: trigger.pullNumber }, isPush);
  await queue.add(
    transaction,
    { kind: "pull", repositoryId: repository.id, trigger, pushes },
    {
      key: `${repository.id}#${trigger.pullNumber}`,
      group: repository.id,
      // The wait lets the rest of a burst arrive before anything is paid for.
      delaySeconds: isPush ? settings.push_delay_seconds : undefined,
    },
  );
  return "accepted";
}
