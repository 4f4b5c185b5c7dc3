// Each write is given a transaction, and changes nothing more when it is repeated.
import type { Finding } from "../../core/domain/report/finding.js";
import { GATE_OVERRIDDEN } from "../../core/domain/gate.js";
import { allFindings, type Notice, type Report, type Subject } from "../../core/domain/report/schema.js";
import { chunksOf } from "../../core/domain/text/group.js";
import type { BatchKey, ModelCall, TaskStart } from "../../core/ports/store.js";
import type { Database, Sql } from "./database.js";
import { MACHINE } from "./liveness.js";
import { storedReport } from "./reads.js";
import { callRow, reportRows, type ReportTable, storable } from "./rows.js";
import type { Tables } from "./tables.js";

/** Well within both databases' limits on the parameters of a statement. */
const ROWS_PER_INSERT = 500;

function described(subject: Subject): Pick<Tables["inquest_tasks"], "repository" | "pull_number" | "title"> {
  return { repository: subject.repository, pull_number: subject.pullNumber ?? null, title: subject.title };
}

export async function begin({ sql, now }: Database, start: TaskStart): Promise<void> {
  const { taskId, startedAt, subject, setup, options, inputDigest } = storable(start);
  await sql
    .insertInto("inquest_tasks")
    .values({
      id: taskId,
      status: "running",
      ...described(subject),
      shard: typeof options.shard === "string" ? options.shard : null,
      started_at: startedAt,
      heartbeat_at: now,
      machine: MACHINE,
      pid: process.pid,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await sql
    .insertInto("inquest_inputs")
    .values({
      task_id: taskId,
      input_digest: inputDigest,
      subject: JSON.stringify(subject),
      setup: JSON.stringify(setup),
      options: JSON.stringify(options),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function renew({ sql, now }: Database, taskId: string): Promise<void> {
  await sql.updateTable("inquest_tasks").set({ heartbeat_at: now }).where("id", "=", taskId).execute();
}

export async function recordCall({ sql }: Database, taskId: string, call: ModelCall): Promise<void> {
  await sql
    .insertInto("inquest_model_calls")
    .values(storable(callRow(taskId, call)))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A merged task stands for its shards, and for any earlier merge of them. */
async function linkParts(transaction: Sql, task_id: string, shardIds: readonly string[]): Promise<void> {
  const shards = shardIds.filter((id) => id !== task_id);
  if (shards.length === 0) return;
  const earlier = await transaction
    .selectFrom("inquest_merges")
    .select("task_id")
    .where("part_id", "in", shards)
    .execute();
  const parts = new Set([...shards, ...earlier.map((row) => row.task_id)]);
  await transaction
    .insertInto("inquest_merges")
    .values([...parts].map((part_id) => ({ part_id, task_id })))
    .onConflict((conflict) => conflict.column("part_id").doUpdateSet({ task_id }))
    .execute();
  await transaction.deleteFrom("inquest_merges").where("part_id", "=", task_id).execute();
  // A run that only an earlier merge held, as when a shard ran again, counts by itself once more.
  const runs = transaction.selectFrom("inquest_inputs").select("task_id").where("input_digest", "is not", null);
  await transaction
    .deleteFrom("inquest_merges")
    .where("task_id", "in", [...parts])
    .where("task_id", "!=", task_id)
    .where("part_id", "in", runs)
    .execute();
}

export async function finish({ sql, now }: Database, given: Report, shardIds: readonly string[] = []): Promise<void> {
  const report = storable(given);
  const { taskId, subject, setup, status, gate } = report;
  const ending = { status, gate, error: null, finished_at: now };
  const tables = Object.entries(reportRows(report)) as [ReportTable, Tables[ReportTable][]][];

  // This comes first because it locks the task's row, so that two saves of one task take turns.
  await sql
    .insertInto("inquest_tasks")
    .values({ id: taskId, ...described(subject), started_at: report.startedAt, ...ending })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(ending))
    .execute();
  await sql
    .insertInto("inquest_inputs")
    .values({ task_id: taskId, subject: JSON.stringify(subject), setup: JSON.stringify(setup) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await linkParts(sql, taskId, shardIds);
  for (const [table, rows] of tables) {
    await sql.deleteFrom(table).where("task_id", "=", taskId).execute();
    for (const chunk of chunksOf(rows, ROWS_PER_INSERT)) await sql.insertInto(table).values(chunk).execute();
  }
}

/** A pull request's comments keep less of a report than the store does, so only what can change is taken from `standing`. */
export async function amend(database: Database, standing: Report): Promise<void> {
  const stored = (await storedReport(database, standing.taskId)) ?? standing;
  const latest = new Map(allFindings(standing).map((finding) => [finding.id, finding]));
  const updated = <T extends Finding>(finding: T): T => {
    const { state, stateReason, dismissedBy, withdrawnAfter, setAsideBy, notedAs } = latest.get(finding.id) ?? finding;
    return { ...finding, state, stateReason, dismissedBy, withdrawnAfter, setAsideBy, notedAs };
  };
  // An override stays on record even if it is taken back.
  const overridden = standing.override ? standing : stored;
  const isOverride = ({ code }: Notice): boolean => code === GATE_OVERRIDDEN;
  await finish(database, {
    ...stored,
    gate: standing.gate,
    override: overridden.override,
    notices: [...overridden.notices.filter(isOverride), ...stored.notices.filter((notice) => !isOverride(notice))],
    findings: stored.findings.map(updated),
    generalFindings: stored.generalFindings.map(updated),
  });
}

export async function recordAnswer(database: Database, task: TaskStart, calls: readonly ModelCall[]): Promise<void> {
  const { sql, now } = database;
  await begin(database, task);
  for (const call of calls) await recordCall(database, task.taskId, call);
  await sql
    .updateTable("inquest_tasks")
    .set({ status: "answered", finished_at: now })
    .where("id", "=", task.taskId)
    .execute();
}

export async function fail({ sql, now }: Database, taskId: string, error: string): Promise<void> {
  await sql
    .updateTable("inquest_tasks")
    .set({ status: "failed", gate: "fail", error: storable(error), finished_at: now })
    .where("id", "=", taskId)
    .where("status", "=", "running")
    .execute();
}

export async function saveBatch({ sql, now }: Database, key: BatchKey, value: unknown): Promise<void> {
  const entry = { value: JSON.stringify(value), saved_at: now };
  await sql
    .insertInto("inquest_batch_cache")
    .values({ input_digest: key.inputDigest, profile: key.profile, ...entry })
    .onConflict((conflict) => conflict.columns(["input_digest", "profile"]).doUpdateSet(entry))
    .execute();
}
