import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  sql
} from "./chunk-S5YNFKJE.js";
import {
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import {
  GATE_OVERRIDDEN,
  allFindings,
  chunksOf,
  reportSchema,
  setupSchema,
  subjectSchema
} from "./chunk-RTKR4MFQ.js";
import {
  locateStore
} from "./chunk-YLN4UGUJ.js";
import {
  totalTokensOf
} from "./chunk-FWZ2ZK32.js";
import {
  digest
} from "./chunk-VFEGSCOC.js";
import {
  topicOf
} from "./chunk-SULKHGNP.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/adapters/store/index.ts
import { existsSync } from "node:fs";

// src/adapters/store/database.ts
function atomically(access, operation) {
  return (database, ...args) => database.sql.transaction().setAccessMode(access).setIsolationLevel(access === "read only" ? "repeatable read" : "read committed").execute((sql2) => operation({ ...database, sql: sql2 }, ...args));
}

// src/adapters/store/liveness.ts
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
var HEARTBEAT_MS = 15e3;
var LEASE_MS = 4 * HEARTBEAT_MS;
function linuxIdentity() {
  try {
    return [readFileSync("/proc/sys/kernel/random/boot_id", "utf8"), readlinkSync("/proc/self/ns/pid")];
  } catch {
    return [];
  }
}
var MACHINE = digest(hostname(), linuxIdentity());
function exists(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code !== "ESRCH";
  }
}
function isAlive({ heartbeat_at, machine, pid, now }) {
  if (heartbeat_at === null || Date.parse(now) - Date.parse(heartbeat_at) > LEASE_MS) return false;
  return machine !== MACHINE || pid === null || exists(pid);
}

// src/adapters/store/migrations/1-first-tables.ts
async function createFirstTables(transaction, { json, time }) {
  const task = "task_id text not null references inquest_tasks (id) on delete cascade";
  const check = `${task}, position integer not null, skill text not null, script text not null, args ${json} not null`;
  const spent = `
    input_tokens bigint not null,
    cache_read_tokens bigint not null,
    cache_write_tokens bigint not null,
    output_tokens bigint not null,
    total_tokens bigint not null,
    cost_usd double precision,
    duration_ms bigint not null`;
  const statements = [
    `create table inquest_tasks (
      id text not null primary key,
      status text not null,
      gate text,
      error text,
      repository text not null,
      pull_number bigint,
      title text not null,
      shard text,
      started_at ${time} not null,
      finished_at ${time},
      heartbeat_at ${time},
      machine text,
      pid bigint)`,
    "create index inquest_tasks_by_start on inquest_tasks (started_at)",
    "create index inquest_tasks_by_repository on inquest_tasks (lower(repository), started_at)",
    `create table inquest_inputs (
      ${task} primary key,
      input_digest text,
      subject ${json} not null,
      setup ${json} not null,
      options ${json})`,
    `create table inquest_merges (part_id text not null primary key, ${task})`,
    "create index inquest_merges_by_task on inquest_merges (task_id)",
    `create table inquest_model_calls (
      ${task},
      sequence integer not null,
      stage text not null,
      label text not null,
      model text not null,
      started_at ${time} not null,
      outcome text not null,
      ${spent},
      request text not null,
      response text not null,
      primary key (task_id, sequence))`,
    `create table inquest_sandbox_runs (
      ${check},
      outcome text not null,
      exit_code bigint,
      duration_ms bigint not null,
      truncated integer not null,
      simulated integer not null,
      output text not null,
      primary key (task_id, position))`,
    `create table inquest_filter_decisions (
      ${check},
      decision text not null,
      rule text not null,
      reason text not null,
      primary key (task_id, position))`,
    `create table inquest_findings (
      ${task},
      position integer not null,
      disposition text not null,
      finding_id text,
      file text,
      line bigint,
      title text not null,
      severity text,
      topic text,
      confidence double precision,
      source text,
      state text,
      drop_cause text,
      drop_reason text,
      detail ${json} not null,
      primary key (task_id, position))`,
    `create table inquest_votes (
      ${task},
      finding_position integer not null,
      position integer not null,
      lens text not null,
      outcome text not null,
      reason text not null,
      file text,
      line bigint,
      evidence text,
      primary key (task_id, finding_position, position))`,
    `create table inquest_summaries (
      ${task} primary key,
      calls integer not null,
      ${spent},
      findings integer not null,
      warnings integer not null,
      dropped integer not null,
      files_reviewed integer not null,
      files_excluded integer not null,
      files_unreviewed integer not null,
      errors ${json} not null)`,
    `create table inquest_stages (
      ${task},
      stage text not null,
      calls integer not null,
      ${spent},
      primary key (task_id, stage))`,
    `create table inquest_reports (${task} primary key, report ${json} not null)`,
    // Plain text, since JSONB cannot hold a NUL or half a surrogate pair, and an entry must come back exactly.
    `create table inquest_batch_cache (
      input_digest text not null,
      profile text not null,
      saved_at ${time} not null,
      value text not null,
      primary key (input_digest, profile))`,
    "create index inquest_batch_cache_by_age on inquest_batch_cache (saved_at)"
  ];
  for (const statement of statements) await sql.raw(statement).execute(transaction);
}

// src/adapters/store/migrations.ts
var STORE_SCHEMA = { table: "inquest_migrations", migrations: [createFirstTables] };
async function versionOf(database, within, { table, migrations }) {
  if (!await database.hasTable(within, table)) return 0;
  const applied = await within.selectFrom(table).select("version").execute();
  const version = Math.max(0, ...applied.map((row) => row.version));
  if (version <= migrations.length) return version;
  throw new InquestError(
    "STORE_TOO_NEW",
    `the store has schema version ${version}, and this Inquest knows ${migrations.length}. It was left untouched.`,
    "Upgrade Inquest, or use another store."
  );
}
async function migrate(database, series = STORE_SCHEMA) {
  const { table, migrations } = series;
  const found = await database.sql.transaction().setAccessMode("read only").execute((within) => versionOf(database, within, series));
  await database.configure();
  if (found === migrations.length) return;
  await database.sql.transaction().execute(async (transaction) => {
    await database.lockSchema(transaction);
    await transaction.schema.createTable(table).ifNotExists().addColumn("version", "integer", (column) => column.primaryKey()).addColumn("applied_at", database.types.time, (column) => column.notNull()).execute();
    let version = await versionOf(database, transaction, series);
    for (const migration of migrations.slice(version)) {
      await migration(transaction, database.types);
      version++;
      await transaction.insertInto(table).values({ version, applied_at: database.now }).execute();
    }
  });
}

// src/adapters/store/reads.ts
var CANDIDATES_SHOWN = 5;
var ITS_CALLS = sql`from inquest_model_calls where task_id = task.id`;
var TOKENS = sql`coalesce(summary.total_tokens, (select sum(total_tokens) ${ITS_CALLS}), 0)`;
var COST = sql`case when summary.task_id is not null then summary.cost_usd
  else (select case when count(cost_usd) = count(*) then coalesce(sum(cost_usd), 0) end ${ITS_CALLS}) end`;
var ANSWERS = sql`count(case when task.status = 'answered' then 1 end)`;
var REVIEWS = sql`count(*) - ${ANSWERS}`;
var OPEN = sql`case when summary.task_id is not null then
  (select count(*) from inquest_findings where task_id = task.id and disposition = 'reported' and state = 'open') end`;
function tasks(within, { repository, pullNumber } = {}) {
  let query = within.selectFrom("inquest_tasks as task").leftJoin("inquest_summaries as summary", "summary.task_id", "task.id").leftJoin("inquest_merges as merged", "merged.part_id", "task.id");
  if (repository !== void 0) query = query.where(sql`lower(task.repository) = lower(${repository})`);
  if (pullNumber !== void 0) query = query.where("task.pull_number", "=", pullNumber);
  return query;
}
async function entries({ now }, query) {
  const rows = await query.select(["task.id as taskId", "task.status", "task.gate", "task.error", "task.repository"]).select(["task.pull_number as pullNumber", "task.title", "task.shard", "merged.task_id as mergedInto"]).select(["task.started_at as startedAt", "task.finished_at as finishedAt", "summary.duration_ms as durationMs"]).select(["summary.findings", "summary.warnings", "summary.dropped", TOKENS.as("totalTokens"), COST.as("costUsd")]).select(OPEN.as("openFindings")).select(["task.heartbeat_at", "task.machine", "task.pid", now.as("now")]).execute();
  return rows.map(
    ({ heartbeat_at, machine, pid, now: now2, ...entry }) => entry.status === "running" && !isAlive({ heartbeat_at, machine, pid, now: now2 }) ? { ...entry, status: "interrupted" } : entry
  );
}
function history(database, filter, limit) {
  return entries(
    database,
    tasks(database.sql, filter).orderBy("task.started_at", "desc").orderBy("task.id").limit(limit)
  );
}
async function runningTaskIds(database) {
  const unfinished = await entries(database, tasks(database.sql).where("task.status", "=", "running"));
  return unfinished.filter(({ status }) => status === "running").map(({ taskId }) => taskId);
}
async function findTask(database, prefix) {
  const starting = database.sql.selectFrom("inquest_tasks").select("id").where(sql`lower(substr(id, 1, ${sql.lit(prefix.length)})) = lower(${prefix})`).orderBy(sql`length(id)`).limit(CANDIDATES_SHOWN);
  const ids = (await starting.execute()).map(({ id: id2 }) => id2);
  const id = ids.length === 1 ? ids[0] : ids.find((candidate) => candidate === prefix);
  const [task] = id === void 0 ? [] : await entries(database, tasks(database.sql).where("task.id", "=", id));
  if (task) return task;
  throw ids.length === 0 ? new InquestError(
    "TASK_NOT_FOUND",
    `no stored review has an id that starts with "${prefix}".`,
    "See `inquest history`."
  ) : new InquestError(
    "TASK_NOT_FOUND",
    `"${prefix}" starts several ids, such as ${ids.join(", ")}.`,
    "Give more of it."
  );
}
function callOf(row) {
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
      outputTokens: row.output_tokens
    },
    costUsd: row.cost_usd,
    outcome: row.outcome,
    request: row.request,
    response: row.response
  };
}
async function storedReport({ sql: sql2 }, taskId) {
  const row = await sql2.selectFrom("inquest_reports").select("report").where("task_id", "=", taskId).executeTakeFirst();
  return row ? reportSchema.parse(JSON.parse(row.report)) : null;
}
async function show(database, idPrefix) {
  const task = await findTask(database, idPrefix);
  const id = task.taskId;
  const input = await database.sql.selectFrom("inquest_inputs").selectAll().where("task_id", "=", id).executeTakeFirstOrThrow();
  const parts = await database.sql.selectFrom("inquest_merges").select("part_id").where("task_id", "=", id).execute();
  const calls = await database.sql.selectFrom("inquest_model_calls").selectAll().where("task_id", "=", id).orderBy("sequence").execute();
  return {
    task,
    input: {
      subject: subjectSchema.parse(JSON.parse(input.subject)),
      setup: setupSchema.parse(JSON.parse(input.setup)),
      options: JSON.parse(input.options ?? "null"),
      inputDigest: input.input_digest
    },
    parts: parts.map((row) => row.part_id).sort(),
    calls: calls.map(callOf),
    report: await storedReport(database, id)
  };
}
async function stats(database, filter, since) {
  const total = (column) => sql`coalesce(sum(${sql.ref(column)}), 0)`;
  const rows = await tasks(database.sql, filter).where("task.started_at", ">=", since).where("merged.task_id", "is", null).select(["task.repository", database.weekOf("task.started_at").as("week"), REVIEWS.as("reviews")]).select([total("findings").as("findings"), total("warnings").as("warnings"), total("dropped").as("dropped")]).select([sql`sum(${TOKENS})`.as("totalTokens"), sql`coalesce(sum(${COST}), 0)`.as("costUsd")]).select(sql`count(*) - count(${COST})`.as("unpricedReviews")).groupBy(["task.repository", "week"]).orderBy("task.repository").orderBy("week", "desc").execute();
  return rows.map((row) => {
    const proposed = row.findings + row.warnings + row.dropped;
    return {
      ...row,
      costUsd: Number(row.costUsd.toFixed(8)),
      dropRate: proposed === 0 ? null : row.dropped / proposed
    };
  });
}
async function pullStats(database, filter, since) {
  const rows = await tasks(database.sql, filter).where("task.pull_number", "is not", null).where("merged.task_id", "is", null).select(["task.repository", sql`task.pull_number`.as("pullNumber")]).select(
    sql`(select title from inquest_tasks where repository = task.repository and pull_number = task.pull_number
        order by started_at desc limit 1)`.as("title")
  ).select([REVIEWS.as("reviews"), ANSWERS.as("answers"), sql`coalesce(sum(${COST}), 0)`.as("costUsd")]).select(sql`count(*) - count(${COST})`.as("unpricedReviews")).groupBy(["task.repository", "task.pull_number"]).having(sql`max(task.started_at)`, ">=", since).orderBy("costUsd", "desc").orderBy("task.repository").orderBy("task.pull_number").execute();
  return rows.map((row) => ({ ...row, costUsd: Number(row.costUsd.toFixed(8)) }));
}
async function findingStats(database, filter, since) {
  const itself = sql`partition by task.repository, task.pull_number, finding.finding_id`;
  const sightings = database.sql.selectFrom("inquest_tasks as task").innerJoin("inquest_findings as finding", "finding.task_id", "task.id").where("task.id", "in", tasks(database.sql, filter).where("task.pull_number", "is not", null).select("task.id")).where("finding.disposition", "=", "reported").select(["task.repository", "finding.state", sql`task.pull_number`.as("pullNumber")]).select([
    sql`finding.topic`.as("category"),
    sql`min(task.started_at) over (${itself})`.as("found_at")
  ]).select(sql`row_number() over (${itself} order by task.finished_at desc, task.started_at desc)`.as("age"));
  const inState = (state) => sql`count(case when state = ${sql.lit(state)} then 1 end)`;
  return database.sql.selectFrom(sightings.as("sighting")).where("age", "=", 1).where("found_at", ">=", since).select(["repository", "pullNumber", "category", database.weekOf("found_at").as("week")]).select([inState("fixed").as("fixed"), inState("dismissed").as("dismissed"), inState("open").as("ignored")]).groupBy(["repository", "pullNumber", "category", "week"]).orderBy("repository").orderBy("category").execute();
}
async function readBatch(database, key) {
  const row = await database.sql.selectFrom("inquest_batch_cache").select("value").where("input_digest", "=", key.inputDigest).where("profile", "=", key.profile).executeTakeFirst();
  return row && JSON.parse(row.value);
}

// src/adapters/store/prune.ts
var TASKS_PER_DELETE = 50;
var findOld = atomically("read only", async (database, before) => {
  const { sql: sql2 } = database;
  const old = await sql2.selectFrom("inquest_tasks").select("id").where("started_at", "<", before).execute();
  const running = new Set(await runningTaskIds(database));
  const { cacheEntries } = await sql2.selectFrom("inquest_batch_cache").select(({ fn }) => fn.countAll().as("cacheEntries")).where("saved_at", "<", before).executeTakeFirstOrThrow();
  return { ids: old.map(({ id }) => id).filter((id) => !running.has(id)), cacheEntries };
});
var deleteTasks = atomically(
  "read write",
  ({ sql: sql2 }, ids) => sql2.deleteFrom("inquest_tasks").where("id", "in", ids).execute()
);
var deleteCacheEntries = atomically(
  "read write",
  ({ sql: sql2 }, before) => sql2.deleteFrom("inquest_batch_cache").where("saved_at", "<", before).execute()
);
async function prune(database, before, dryRun) {
  const { ids, cacheEntries } = await findOld(database, before);
  if (!dryRun && ids.length + cacheEntries > 0) {
    for (const chunk of chunksOf(ids, TASKS_PER_DELETE)) await deleteTasks(database, chunk);
    await deleteCacheEntries(database, before);
    await database.compact();
  }
  return { tasks: ids.length, cacheEntries };
}

// src/adapters/store/rows.ts
function storable(value) {
  if (typeof value === "string") return value.replace(/[\0\p{Cs}]/gu, "\uFFFD");
  if (Array.isArray(value)) return value.map(storable);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(storable));
}
function spentOf(usage, costUsd, durationMs) {
  return {
    input_tokens: usage.inputTokens,
    cache_read_tokens: usage.cacheReadTokens,
    cache_write_tokens: usage.cacheWriteTokens,
    output_tokens: usage.outputTokens,
    total_tokens: totalTokensOf(usage),
    cost_usd: costUsd,
    duration_ms: durationMs
  };
}
function callRow(task_id, call) {
  const { usage, costUsd, durationMs, startedAt, ...rest } = call;
  return { task_id, ...rest, started_at: startedAt, ...spentOf(usage, costUsd, durationMs) };
}
function findingRows(report) {
  const task_id = report.taskId;
  const judged = [
    ...allFindings(report).map((finding) => ({ disposition: "reported", detail: finding, finding })),
    ...report.warnings.map((finding) => ({ disposition: "warning", detail: finding, finding })),
    ...report.preExisting.map((finding) => ({ disposition: "pre_existing", detail: finding, finding })),
    ...report.dropped.map((drop) => ({ disposition: "dropped", detail: drop, finding: drop.finding, drop }))
  ];
  return {
    inquest_findings: judged.map(({ disposition, detail, finding, drop }, position) => ({
      task_id,
      position,
      disposition,
      finding_id: finding?.id ?? null,
      file: detail.file ?? null,
      // An ungrounded finding's line is whatever the model said, and may fit no integer column.
      line: Number.isSafeInteger(detail.line) ? Number(detail.line) : null,
      title: detail.title,
      severity: finding?.severity ?? null,
      topic: finding ? topicOf(finding) : null,
      confidence: finding?.confidence ?? null,
      source: finding?.source ?? null,
      state: finding?.state ?? null,
      drop_cause: drop?.cause ?? null,
      drop_reason: drop?.reason ?? null,
      detail: JSON.stringify(detail)
    })),
    inquest_votes: judged.flatMap(
      ({ finding }, finding_position) => (finding?.votes ?? []).map(({ lens, outcome, reason, file = null, line = null, evidence = null }, position) => ({
        task_id,
        finding_position,
        position,
        lens,
        outcome,
        reason,
        file,
        line,
        evidence
      }))
    )
  };
}
function summaryRow(report) {
  const fresh = (findings) => findings.filter((finding) => !finding.carried).length;
  const files = (outcome) => report.files.filter((file) => file.outcome === outcome).length;
  return {
    task_id: report.taskId,
    calls: report.usage.calls,
    ...spentOf(report.usage, report.usage.costUsd, report.durationMs),
    findings: fresh(allFindings(report)),
    warnings: fresh(report.warnings),
    dropped: report.dropped.length,
    files_reviewed: files("reviewed"),
    files_excluded: files("excluded"),
    files_unreviewed: files("unreviewed"),
    errors: JSON.stringify(report.notices.filter((notice) => notice.level === "error"))
  };
}
function reportRows(report) {
  const task_id = report.taskId;
  return {
    ...findingRows(report),
    inquest_sandbox_runs: report.sandboxRuns.map((run, position) => ({
      task_id,
      position,
      skill: run.skill,
      script: run.script,
      args: JSON.stringify(run.args),
      outcome: run.outcome,
      exit_code: run.exitCode,
      duration_ms: run.durationMs,
      truncated: Number(run.truncated),
      simulated: Number(run.simulated),
      output: run.output
    })),
    inquest_filter_decisions: report.filterDecisions.map(
      ({ skill, script, args, decision, rule, reason }, position) => ({
        task_id,
        position,
        skill,
        script,
        args: JSON.stringify(args),
        decision,
        rule,
        reason
      })
    ),
    inquest_summaries: [summaryRow(report)],
    inquest_stages: report.usage.stages.map((usage) => ({
      task_id,
      stage: usage.stage,
      calls: usage.calls,
      ...spentOf(usage, usage.costUsd, usage.durationMs)
    })),
    inquest_reports: [{ task_id, report: JSON.stringify(report) }]
  };
}

// src/adapters/store/writes.ts
var ROWS_PER_INSERT = 500;
function described(subject) {
  return { repository: subject.repository, pull_number: subject.pullNumber ?? null, title: subject.title };
}
async function begin({ sql: sql2, now }, start) {
  const { taskId, startedAt, subject, setup, options, inputDigest } = storable(start);
  await sql2.insertInto("inquest_tasks").values({
    id: taskId,
    status: "running",
    ...described(subject),
    shard: typeof options.shard === "string" ? options.shard : null,
    started_at: startedAt,
    heartbeat_at: now,
    machine: MACHINE,
    pid: process.pid
  }).onConflict((conflict) => conflict.doNothing()).execute();
  await sql2.insertInto("inquest_inputs").values({
    task_id: taskId,
    input_digest: inputDigest,
    subject: JSON.stringify(subject),
    setup: JSON.stringify(setup),
    options: JSON.stringify(options)
  }).onConflict((conflict) => conflict.doNothing()).execute();
}
async function renew({ sql: sql2, now }, taskId) {
  await sql2.updateTable("inquest_tasks").set({ heartbeat_at: now }).where("id", "=", taskId).execute();
}
async function recordCall({ sql: sql2 }, taskId, call) {
  await sql2.insertInto("inquest_model_calls").values(storable(callRow(taskId, call))).onConflict((conflict) => conflict.doNothing()).execute();
}
async function linkParts(transaction, task_id, shardIds) {
  const shards = shardIds.filter((id) => id !== task_id);
  if (shards.length === 0) return;
  const earlier = await transaction.selectFrom("inquest_merges").select("task_id").where("part_id", "in", shards).execute();
  const parts = /* @__PURE__ */ new Set([...shards, ...earlier.map((row) => row.task_id)]);
  await transaction.insertInto("inquest_merges").values([...parts].map((part_id) => ({ part_id, task_id }))).onConflict((conflict) => conflict.column("part_id").doUpdateSet({ task_id })).execute();
  await transaction.deleteFrom("inquest_merges").where("part_id", "=", task_id).execute();
  const runs = transaction.selectFrom("inquest_inputs").select("task_id").where("input_digest", "is not", null);
  await transaction.deleteFrom("inquest_merges").where("task_id", "in", [...parts]).where("task_id", "!=", task_id).where("part_id", "in", runs).execute();
}
async function finish({ sql: sql2, now }, given, shardIds = []) {
  const report = storable(given);
  const { taskId, subject, setup, status, gate } = report;
  const ending = { status, gate, error: null, finished_at: now };
  const tables = Object.entries(reportRows(report));
  await sql2.insertInto("inquest_tasks").values({ id: taskId, ...described(subject), started_at: report.startedAt, ...ending }).onConflict((conflict) => conflict.column("id").doUpdateSet(ending)).execute();
  await sql2.insertInto("inquest_inputs").values({ task_id: taskId, subject: JSON.stringify(subject), setup: JSON.stringify(setup) }).onConflict((conflict) => conflict.doNothing()).execute();
  await linkParts(sql2, taskId, shardIds);
  for (const [table, rows] of tables) {
    await sql2.deleteFrom(table).where("task_id", "=", taskId).execute();
    for (const chunk of chunksOf(rows, ROWS_PER_INSERT)) await sql2.insertInto(table).values(chunk).execute();
  }
}
async function amend(database, standing) {
  const stored = await storedReport(database, standing.taskId) ?? standing;
  const latest = new Map(allFindings(standing).map((finding) => [finding.id, finding]));
  const updated = (finding) => {
    const { state, stateReason, dismissedBy, withdrawnAfter, setAsideBy, notedAs } = latest.get(finding.id) ?? finding;
    return { ...finding, state, stateReason, dismissedBy, withdrawnAfter, setAsideBy, notedAs };
  };
  const overridden = standing.override ? standing : stored;
  const isOverride = ({ code }) => code === GATE_OVERRIDDEN;
  await finish(database, {
    ...stored,
    gate: standing.gate,
    override: overridden.override,
    notices: [...overridden.notices.filter(isOverride), ...stored.notices.filter((notice) => !isOverride(notice))],
    findings: stored.findings.map(updated),
    generalFindings: stored.generalFindings.map(updated)
  });
}
async function recordAnswer(database, task, calls) {
  const { sql: sql2, now } = database;
  await begin(database, task);
  for (const call of calls) await recordCall(database, task.taskId, call);
  await sql2.updateTable("inquest_tasks").set({ status: "answered", finished_at: now }).where("id", "=", task.taskId).execute();
}
async function fail({ sql: sql2, now }, taskId, error) {
  await sql2.updateTable("inquest_tasks").set({ status: "failed", gate: "fail", error: storable(error), finished_at: now }).where("id", "=", taskId).where("status", "=", "running").execute();
}
async function saveBatch({ sql: sql2, now }, key, value) {
  const entry = { value: JSON.stringify(value), saved_at: now };
  await sql2.insertInto("inquest_batch_cache").values({ input_digest: key.inputDigest, profile: key.profile, ...entry }).onConflict((conflict) => conflict.columns(["input_digest", "profile"]).doUpdateSet(entry)).execute();
}

// src/adapters/store/index.ts
async function openDatabase(location) {
  if (location.kind === "postgres") return (await import("./postgres-5BLULTDA.js")).openPostgres(location.url);
  return (await import("./sqlite-PEPFNMVX.js")).openSqlite(location.path);
}
async function openStore(place, signal) {
  const database = "sql" in place ? place : await openDatabase(place);
  const bound = (operation) => (...args) => operation(database, ...args).catch((error) => {
    throw error instanceof InquestError ? error : database.explain(error);
  });
  const reading = (operation) => bound(atomically("read only", operation));
  const writing = (operation) => bound(atomically("read write", operation));
  const running = /* @__PURE__ */ new Set();
  const heartbeat = setInterval(() => void Promise.allSettled([...running].map(writing(renew))), HEARTBEAT_MS).unref();
  let closing;
  const close = bound(() => {
    clearInterval(heartbeat);
    return closing ??= database.close();
  });
  signal?.addEventListener("abort", () => void Promise.allSettled([close()]), { once: true });
  try {
    signal?.throwIfAborted();
    await migrate(database);
  } catch (error) {
    await Promise.allSettled([close()]);
    throw error instanceof InquestError ? error : database.explain(error);
  }
  return {
    async begin(task) {
      await writing(begin)(task);
      running.add(task.taskId);
    },
    async finish(report, shardIds) {
      await writing(finish)(report, shardIds);
      running.delete(report.taskId);
    },
    async fail(taskId, error) {
      await writing(fail)(taskId, error);
      running.delete(taskId);
    },
    amend: writing(amend),
    recordAnswer: writing(recordAnswer),
    recordCall: writing(recordCall),
    readBatch: reading(readBatch),
    saveBatch: writing(saveBatch),
    history: reading(history),
    show: reading(show),
    stats: reading(stats),
    pullStats: reading(pullStats),
    findingStats: reading(findingStats),
    prune: bound(prune),
    close
  };
}
async function askStore({ store, database_url }, question) {
  const location = locateStore(resolveOptions({ store, database_url }));
  if (!location) throw new InquestError("OPTION_INVALID", "store is none.", "Name a store with --store.");
  if (location.kind === "sqlite" && !location.isDefault && !existsSync(location.path)) {
    throw new InquestError("INPUT_UNREADABLE", `there is no store at ${location.path}.`, "Check --store.");
  }
  const opened = await openStore(location);
  try {
    return await question(opened);
  } finally {
    await opened.close();
  }
}

export {
  HEARTBEAT_MS,
  MACHINE,
  isAlive,
  migrate,
  storable,
  openDatabase,
  openStore,
  askStore
};
