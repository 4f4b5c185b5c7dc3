// What each account has spent this month. Every process reserves here before it calls a model.
import type { Connection } from "./query.js";

/** Dollars in one calendar month, by UTC: of the account, of one repository, and on strangers' changes in the account. */
export type Amounts = Record<"account" | "repository" | "strangers", number>;

export interface Spender {
  account: string;
  repositoryId: string;
  /** The change is a stranger's, and no maintainer asked for the run. */
  stranger: boolean;
  limits: Amounts;
}

export interface Room {
  /** The limit that leaves the least. */
  limit: keyof Amounts;
  usd: number;
  /** What there would be if the calls in flight cost nothing. */
  usdAtBest: number;
}

/** The first half of an advisory lock's key. The second is the account. */
const BUDGET_LOCK = 1_768_845_686;

export async function roomOf(
  { query }: Connection,
  { account, repositoryId, stranger, limits }: Spender,
): Promise<Room> {
  const sums = await query<Amounts & { inFlight: boolean }>`
    select coalesce(held_until > now(), false) as "inFlight", sum(usd) as account,
      coalesce(sum(usd) filter (where repository_id = ${repositoryId}), 0) as repository,
      coalesce(sum(usd) filter (where stranger), 0) as strangers
    from inquest_spending where account = ${account} and day >= date_trunc('month', now() at time zone 'UTC') group by 1`;
  const names = ["account", "repository", ...(stranger ? (["strangers"] as const) : [])] as const;
  const left = (name: keyof Amounts, rows: Amounts[]): number =>
    rows.reduce((usd, row) => usd - row[name], limits[name]);
  const settled = sums.filter(({ inFlight }) => !inFlight);
  const limit = names.reduce((a, b) => (left(b, settled) < left(a, settled) ? b : a));
  return { limit, usd: Math.min(...names.map((name) => left(name, sums))), usdAtBest: left(limit, settled) };
}

/** Gives the id of the hold, or the room that was too small for it. A hold that is never settled stays spent. */
export function hold(
  connection: Connection,
  spender: Spender,
  { usd, jobId, seconds }: { usd: number; jobId: string; seconds: number },
): Promise<number | Room> {
  const { account, repositoryId, stranger } = spender;
  return connection.transaction(async (transaction) => {
    await transaction.query`select pg_advisory_xact_lock(${BUDGET_LOCK}, hashtext(${account}))`;
    const room = await roomOf(transaction, spender);
    // A model without a price costs nothing, and a limit of 0 still means that it is not asked.
    if (usd > room.usd || room.usdAtBest <= 0) return room;
    const [held] = await transaction.query<{ id: number }>`
      insert into inquest_spending (account, repository_id, stranger, usd, job_id, held_until)
      values (${account}, ${repositoryId}, ${stranger}, ${usd}, ${jobId}, now() + make_interval(secs => ${seconds}))
      returning id`;
    return held?.id ?? room;
  });
}

export async function settle({ query }: Connection, holdId: number, usd: number): Promise<void> {
  await query`with held as (delete from inquest_spending where id = ${holdId} returning *)
    insert into inquest_spending (account, repository_id, day, stranger, usd)
    select account, repository_id, day, stranger, ${usd} from held
    on conflict (repository_id, day, stranger) where held_until is null
    do update set usd = inquest_spending.usd + excluded.usd`;
}

/** The calls that a job's earlier attempt left in flight will never be settled, so nobody should wait for them. */
export async function abandonHolds({ query }: Connection, jobId: string): Promise<void> {
  await query`update inquest_spending set held_until = now() where job_id = ${jobId}`;
}
