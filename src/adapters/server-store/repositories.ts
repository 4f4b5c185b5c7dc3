// The repositories that the server knows, where their pull requests stand, and how all of it is deleted.
import type { Connection } from "./query.js";

export interface HostedRepository {
  /** `ACCOUNT/ID`, with the host's own id. It outlasts a new name, and changes when the repository changes hands. */
  id: string;
  /** In lower case. It has the budget, and is what the operator lists. */
  account: string;
  /** Such as `owner/name`. */
  name: string;
  /** Whatever the host needs to make credentials for it. */
  installation: string;
}

export interface PullKey {
  repositoryId: string;
  number: number;
}

export interface PullState {
  /** Counts the deliveries that said that the head, the base or the state had changed. */
  pushes: number;
  /** The head and base of the last review, and `pushes` when it began. */
  reviewed: string | null;
  reviewedPushes: number;
  /** The commit whose check has begun and not ended. */
  openCheck: string | null;
}

/** Small, so that no statement nears its time limit. */
const ROWS_PER_DELETE = 50;

export async function findRepository({ query }: Connection, id: string): Promise<HostedRepository | undefined> {
  return (await query<HostedRepository>`select * from inquest_repositories where id = ${id}`)[0];
}

/** Those of these ids that are still known. */
export async function knownRepositories({ query }: Connection, ids: readonly string[]): Promise<string[]> {
  return (await query<{ id: string }>`select id from inquest_repositories where id = any(${ids})`).map(({ id }) => id);
}

/** Reviews are stored by their repository's name, so they follow a new one, and never pass to the name's next holder. */
export async function noteRepository(connection: Connection, repository: HostedRepository): Promise<void> {
  const { query } = connection;
  const { id, account, name, installation } = repository;
  const known = await findRepository(connection, id);
  if (known?.name === name && known.installation === installation) return;

  const rename = async (from: HostedRepository, to: string): Promise<void> => {
    await query`update inquest_repositories set name = ${to} where id = ${from.id}`;
    await query`update inquest_tasks set repository = ${to} where lower(repository) = lower(${from.name})`;
  };
  const holders = await query<HostedRepository>`
    select * from inquest_repositories where lower(name) = lower(${name}) and id != ${id}`;
  // Their own next delivery will say what they are called now.
  for (const holder of holders) await rename(holder, `${holder.id}#renamed`);
  if (known && known.name !== name) await rename(known, name);
  await query`insert into inquest_repositories values (${id}, ${account}, ${name}, ${installation})
    on conflict (id) do update set installation = excluded.installation`;
}

/** Gives the count of pushes, this one included. */
export async function notePull({ query }: Connection, pull: PullKey, isPush: boolean): Promise<number> {
  const [row] = await query<{ pushes: number }>`
    insert into inquest_pulls (repository_id, number, pushes) values (${pull.repositoryId}, ${pull.number}, ${Number(isPush)})
    on conflict (repository_id, number) do update set pushes = inquest_pulls.pushes + excluded.pushes, touched_at = now()
    returning pushes`;
  return row?.pushes ?? 0;
}

/** Nothing once its repository has been removed. */
export async function readPull({ query }: Connection, pull: PullKey): Promise<PullState | undefined> {
  const rows = await query<PullState>`
    select pushes, reviewed, reviewed_pushes as "reviewedPushes", open_check as "openCheck"
    from inquest_pulls where repository_id = ${pull.repositoryId} and number = ${pull.number}`;
  return rows[0];
}

export async function noteReview(
  { query }: Connection,
  pull: PullKey,
  reviewed: string,
  pushes: number,
): Promise<void> {
  await query`update inquest_pulls set reviewed = ${reviewed}, reviewed_pushes = ${pushes}
    where repository_id = ${pull.repositoryId} and number = ${pull.number}`;
}

export async function noteOpenCheck({ query }: Connection, pull: PullKey, sha: string | null): Promise<void> {
  await query`update inquest_pulls set open_check = ${sha}
    where repository_id = ${pull.repositoryId} and number = ${pull.number}`;
}

/** A whole account, or some of its repositories. */
export interface Removal {
  account: string;
  repositories?: Pick<HostedRepository, "id" | "name">[];
}

/** The quick half of a removal, after which no job starts or goes on. Gives the repositories as they were known. */
export function unlist({ query }: Connection, { account, repositories }: Removal): Promise<HostedRepository[]> {
  const ids = repositories?.map(({ id }) => id) ?? null;
  return query<HostedRepository>`
    delete from inquest_repositories where account = ${account} and (${ids}::text[] is null or id = any(${ids})) returning *`;
}

/** The slow half: reviews and cached batches. What a removed repository spent still counts against its account. */
export async function erase({ query }: Connection, { account, repositories }: Removal): Promise<void> {
  const literal = (text: string): string => text.toLowerCase().replace(/[\\%_]/g, "\\$&");
  const everything = [`${literal(account)}/%`];
  const names = repositories?.map(({ name }) => literal(name)) ?? everything;
  const profiles = repositories?.map(({ id }) => `${literal(id)} %`) ?? everything;
  let deleted;
  do {
    deleted = await query`delete from inquest_tasks where id in (
      select id from inquest_tasks where lower(repository) like any(${names}) limit ${ROWS_PER_DELETE}) returning 1`;
  } while (deleted.length > 0);
  do {
    deleted = await query`delete from inquest_batch_cache where ctid in (
      select ctid from inquest_batch_cache where lower(profile) like any(${profiles}) limit ${20 * ROWS_PER_DELETE}) returning 1`;
  } while (deleted.length > 0);
  if (!repositories) await query`delete from inquest_spending where account = ${account}`;
}
