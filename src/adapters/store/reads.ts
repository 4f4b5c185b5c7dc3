import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import { InquestError } from "../../core/domain/errors.js";
import { type Report, reportSchema, setupSchema, subjectSchema } from "../../core/domain/report/schema.js";
import type {
  AuditRecord,
  BatchKey,
  FindingStats,
  ModelCall,
  PullStats,
  TaskEntry,
  TaskFilter,
  WeekStats,
} from "../../core/ports/store.js";
import type { Database, Sql } from "./database.js";
import { isAlive } from "./liveness.js";
import type { Tables } from "./tables.js";

const CANDIDATES_SHOWN = 5;

type Joined = Record<"task", Tables["inquest_tasks"]> &
  Record<"summary", Tables["inquest_summaries"]> &
  Record<"merged", Tables["inquest_merges"]>;

type TaskQuery = SelectQueryBuilder<Joined, keyof Joined, object>;

// A task that never finished has no summary, and its calls were paid for all the same.
const ITS_CALLS = sql`from inquest_model_calls where task_id = task.id`;
const TOKENS = sql<number>`coalesce(summary.total_tokens, (select sum(total_tokens) ${ITS_CALLS}), 0)`;
const COST = sql<number | null>`case when summary.task_id is not null then summary.cost_usd
  else (select case when count(cost_usd) = count(*) then coalesce(sum(cost_usd), 0) end ${ITS_CALLS}) end`;
const ANSWERS = sql<number>`count(case when task.status = 'answered' then 1 end)`;
const REVIEWS = sql<number>`count(*) - ${ANSWERS}`;
const OPEN = sql<number | null>`case when summary.task_id is not null then
  (select count(*) from inquest_findings where task_id = task.id and disposition = 'reported' and state = 'open') end`;

function tasks(within: Sql, { repository, pullNumber }: TaskFilter = {}): TaskQuery {
  let query = within
    .selectFrom("inquest_tasks as task")
    .leftJoin("inquest_summaries as summary", "summary.task_id", "task.id")
    .leftJoin("inquest_merges as merged", "merged.part_id", "task.id");
  if (repository !== undefined) query = query.where(sql<boolean>`lower(task.repository) = lower(${repository})`);
  if (pullNumber !== undefined) query = query.where("task.pull_number", "=", pullNumber);
  return query;
}

async function entries({ now }: Database, query: TaskQuery): Promise<TaskEntry[]> {
  const rows = await query
    .select(["task.id as taskId", "task.status", "task.gate", "task.error", "task.repository"])
    .select(["task.pull_number as pullNumber", "task.title", "task.shard", "merged.task_id as mergedInto"])
    .select(["task.started_at as startedAt", "task.finished_at as finishedAt", "summary.duration_ms as durationMs"])
    .select(["summary.findings", "summary.warnings", "summary.dropped", TOKENS.as("totalTokens"), COST.as("costUsd")])
    .select(OPEN.as("openFindings"))
    .select(["task.heartbeat_at", "task.machine", "task.pid", now.as("now")])
    .execute();
  return rows.map(({ heartbeat_at, machine, pid, now, ...entry }) =>
    entry.status === "running" && !isAlive({ heartbeat_at, machine, pid, now })
      ? { ...entry, status: "interrupted" }
      : entry,
  );
}

/** Newest first. */
export function history(database: Database, filter: TaskFilter, limit: number): Promise<TaskEntry[]> {
  return entries(
    database,
    tasks(database.sql, filter).orderBy("task.started_at", "desc").orderBy("task.id").limit(limit),
  );
}

export async function runningTaskIds(database: Database): Promise<string[]> {
  const unfinished = await entries(database, tasks(database.sql).where("task.status", "=", "running"));
  return unfinished.filter(({ status }) => status === "running").map(({ taskId }) => taskId);
}

async function findTask(database: Database, prefix: string): Promise<TaskEntry> {
  const starting = database.sql
    .selectFrom("inquest_tasks")
    .select("id")
    .where(sql<boolean>`lower(substr(id, 1, ${sql.lit(prefix.length)})) = lower(${prefix})`)
    // An id that is the whole prefix is the shortest.
    .orderBy(sql`length(id)`)
    .limit(CANDIDATES_SHOWN);
  const ids = (await starting.execute()).map(({ id }) => id);
  const id = ids.length === 1 ? ids[0] : ids.find((candidate) => candidate === prefix);
  const [task] = id === undefined ? [] : await entries(database, tasks(database.sql).where("task.id", "=", id));
  if (task) return task;
  throw ids.length === 0
    ? new InquestError(
        "TASK_NOT_FOUND",
        `no stored review has an id that starts with "${prefix}".`,
        "See `inquest history`.",
      )
    : new InquestError(
        "TASK_NOT_FOUND",
        `"${prefix}" starts several ids, such as ${ids.join(", ")}.`,
        "Give more of it.",
      );
}

function callOf(row: Tables["inquest_model_calls"]): ModelCall {
  return {
    sequence: row.sequence,
    stage: row.stage,
    label: row.label,
    model: row.model,
    startedAt: row.started_at,
    durationMs: row.duration_ms,
    usage: {
      inputTokens: row.input_tokens,
      cacheReadTokens: row.cache_read_tokens,
      cacheWriteTokens: row.cache_write_tokens,
      outputTokens: row.output_tokens,
    },
    costUsd: row.cost_usd,
    outcome: row.outcome,
    request: row.request,
    response: row.response,
  };
}

export async function storedReport({ sql }: Database, taskId: string): Promise<Report | null> {
  const row = await sql.selectFrom("inquest_reports").select("report").where("task_id", "=", taskId).executeTakeFirst();
  return row ? reportSchema.parse(JSON.parse(row.report)) : null;
}

export async function show(database: Database, idPrefix: string): Promise<AuditRecord> {
  const task = await findTask(database, idPrefix);
  const id = task.taskId;
  const input = await database.sql
    .selectFrom("inquest_inputs")
    .selectAll()
    .where("task_id", "=", id)
    .executeTakeFirstOrThrow();
  const parts = await database.sql.selectFrom("inquest_merges").select("part_id").where("task_id", "=", id).execute();
  const calls = await database.sql
    .selectFrom("inquest_model_calls")
    .selectAll()
    .where("task_id", "=", id)
    .orderBy("sequence")
    .execute();
  return {
    task,
    input: {
      subject: subjectSchema.parse(JSON.parse(input.subject)),
      setup: setupSchema.parse(JSON.parse(input.setup)),
      options: JSON.parse(input.options ?? "null") as Record<string, unknown> | null,
      inputDigest: input.input_digest,
    },
    parts: parts.map((row) => row.part_id).sort(),
    calls: calls.map(callOf),
    report: await storedReport(database, id),
  };
}

/** By repository, then newest week first. Shards that were merged count through their merge. */
export async function stats(database: Database, filter: TaskFilter, since: string): Promise<WeekStats[]> {
  const total = (column: string): RawBuilder<number> => sql<number>`coalesce(sum(${sql.ref(column)}), 0)`;
  const rows = await tasks(database.sql, filter)
    .where("task.started_at", ">=", since)
    .where("merged.task_id", "is", null)
    .select(["task.repository", database.weekOf("task.started_at").as("week"), REVIEWS.as("reviews")])
    .select([total("findings").as("findings"), total("warnings").as("warnings"), total("dropped").as("dropped")])
    .select([sql<number>`sum(${TOKENS})`.as("totalTokens"), sql<number>`coalesce(sum(${COST}), 0)`.as("costUsd")])
    .select(sql<number>`count(*) - count(${COST})`.as("unpricedReviews"))
    .groupBy(["task.repository", "week"])
    .orderBy("task.repository")
    .orderBy("week", "desc")
    .execute();
  return rows.map((row) => {
    const proposed = row.findings + row.warnings + row.dropped;
    return {
      ...row,
      costUsd: Number(row.costUsd.toFixed(8)),
      dropRate: proposed === 0 ? null : row.dropped / proposed,
    };
  });
}

/** The pull requests with a run since then, the dearest first. Their earlier runs count too. */
export async function pullStats(database: Database, filter: TaskFilter, since: string): Promise<PullStats[]> {
  const rows = await tasks(database.sql, filter)
    .where("task.pull_number", "is not", null)
    .where("merged.task_id", "is", null)
    .select(["task.repository", sql<number>`task.pull_number`.as("pullNumber")])
    .select(
      sql<string>`(select title from inquest_tasks where repository = task.repository and pull_number = task.pull_number
        order by started_at desc limit 1)`.as("title"),
    )
    .select([REVIEWS.as("reviews"), ANSWERS.as("answers"), sql<number>`coalesce(sum(${COST}), 0)`.as("costUsd")])
    .select(sql<number>`count(*) - count(${COST})`.as("unpricedReviews"))
    .groupBy(["task.repository", "task.pull_number"])
    .having(sql`max(task.started_at)`, ">=", since)
    .orderBy("costUsd", "desc")
    .orderBy("task.repository")
    .orderBy("task.pull_number")
    .execute();
  return rows.map((row) => ({ ...row, costUsd: Number(row.costUsd.toFixed(8)) }));
}

/** Of the findings that were first reported since then. */
export async function findingStats(database: Database, filter: TaskFilter, since: string): Promise<FindingStats[]> {
  const itself = sql`partition by task.repository, task.pull_number, finding.finding_id`;
  const sightings = database.sql
    .selectFrom("inquest_tasks as task")
    .innerJoin("inquest_findings as finding", "finding.task_id", "task.id")
    .where("task.id", "in", tasks(database.sql, filter).where("task.pull_number", "is not", null).select("task.id"))
    .where("finding.disposition", "=", "reported")
    .select(["task.repository", "finding.state", sql<number>`task.pull_number`.as("pullNumber")])
    .select([
      sql<string>`finding.topic`.as("category"),
      sql<string>`min(task.started_at) over (${itself})`.as("found_at"),
    ])
    .select(sql<number>`row_number() over (${itself} order by task.finished_at desc, task.started_at desc)`.as("age"));
  const inState = (state: string): RawBuilder<number> => sql`count(case when state = ${sql.lit(state)} then 1 end)`;
  return database.sql
    .selectFrom(sightings.as("sighting"))
    .where("age", "=", 1)
    .where("found_at", ">=", since)
    .select(["repository", "pullNumber", "category", database.weekOf("found_at").as("week")])
    .select([inState("fixed").as("fixed"), inState("dismissed").as("dismissed"), inState("open").as("ignored")])
    .groupBy(["repository", "pullNumber", "category", "week"])
    .orderBy("repository")
    .orderBy("category")
    .execute();
}

export async function readBatch(database: Database, key: BatchKey): Promise<unknown> {
  const row = await database.sql
    .selectFrom("inquest_batch_cache")
    .select("value")
    .where("input_digest", "=", key.inputDigest)
    .where("profile", "=", key.profile)
    .executeTakeFirst();
  return row && (JSON.parse(row.value) as unknown);
}
