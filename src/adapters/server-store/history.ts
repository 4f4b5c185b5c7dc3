// What the pages show of the past.
import { allFindings, type Report, reportSchema } from "../../core/domain/report/schema.js";
import type { Connection } from "./query.js";
import type { HostedRepository, PullKey } from "./repositories.js";

export interface Activity {
  id: string;
  /** This month's. */
  reviews: number;
  usd: number;
  lastReviewAt: string | null;
}

export interface Week {
  /** Its Monday, in UTC. */
  week: string;
  found: number;
  fixed: number;
  dismissed: number;
  usd: number;
}

/** A dismissal makes no review, and so no stored report. This keeps each finding's state as its pull request shows it. */
export async function noteFindings({ query }: Connection, pull: PullKey, report: Report): Promise<void> {
  const states = new Map(allFindings(report).map(({ id, state }) => [id, state]));
  if (states.size === 0) return;
  await query`insert into inquest_pull_findings as known (repository_id, pull_number, finding_id, state)
    select repository.id, ${pull.number}, finding.id, finding.state
    from inquest_repositories as repository,
      unnest(${[...states.keys()]}::text[], ${[...states.values()]}::text[]) as finding (id, state)
    where repository.id = ${pull.repositoryId}
    on conflict (repository_id, pull_number, finding_id) do update set state = excluded.state, changed_at = now()
    where known.state != excluded.state`;
}

/** Leaves out a repository whose name still stands for another's reviews here. */
export function activityOf({ query }: Connection, repositories: readonly HostedRepository[]): Promise<Activity[]> {
  return query<Activity>`
    select given.id, reviews.count as reviews, reviews.last as "lastReviewAt",
      (select coalesce(sum(usd), 0) from inquest_spending
        where account = given.account and repository_id = given.id and day >= month.start) as usd
    from unnest(${repositories.map(({ id }) => id)}::text[], ${repositories.map(({ name }) => name)}::text[],
        ${repositories.map(({ account }) => account)}::text[]) as given (id, name, account),
      (select date_trunc('month', now() at time zone 'UTC') as start) as month,
      lateral (select count(*) filter (where started_at >= month.start at time zone 'UTC'), max(started_at) as last
        from inquest_tasks where lower(repository) = lower(given.name) and status != 'answered') as reviews
    where not exists (select from inquest_repositories where lower(name) = lower(given.name) and id != given.id)`;
}

/** Oldest first, this week included. */
export function weeksOf({ query }: Connection, repositoryIds: readonly string[], count: number): Promise<Week[]> {
  return query<Week>`
    with finding as (
      select date_trunc('week', found_at at time zone 'UTC') as found, state,
        date_trunc('week', changed_at at time zone 'UTC') as changed
      from inquest_pull_findings where repository_id = any(${repositoryIds})),
    found as (select found as start, count(*) from finding group by 1),
    closed as (
      select changed as start, count(*) filter (where state = 'fixed') as fixed,
        count(*) filter (where state = 'dismissed') as dismissed
      from finding group by 1),
    spent as (
      select date_trunc('week', day::timestamp) as start, sum(usd) as usd
      from inquest_spending where repository_id = any(${repositoryIds}) group by 1)
    select to_char(start, 'YYYY-MM-DD') as week, coalesce(found.count, 0) as found, coalesce(fixed, 0) as fixed,
      coalesce(dismissed, 0) as dismissed, coalesce(usd, 0) as usd
    from (select date_trunc('week', now() at time zone 'UTC') - make_interval(weeks => ago) as start
      from generate_series(0, ${count}::integer - 1) as ago) as weeks
    left join found using (start) left join closed using (start) left join spent using (start)
    order by start`;
}

/** This month. */
export async function spentBy({ query }: Connection, account: string): Promise<number> {
  const [total] = await query<{ usd: number | null }>`select sum(usd) as usd from inquest_spending
    where account = ${account} and day >= date_trunc('month', now() at time zone 'UTC')`;
  return total?.usd ?? 0;
}

/** With the name that its repository has now. */
export async function reportOf(
  { query }: Connection,
  taskId: string,
): Promise<{ repository: string; report: Report } | undefined> {
  const [stored] = await query<{ repository: string; report: string }>`
    select repository, report from inquest_reports join inquest_tasks on id = task_id where id = ${taskId}`;
  return stored && { ...stored, report: reportSchema.parse(JSON.parse(stored.report)) };
}
