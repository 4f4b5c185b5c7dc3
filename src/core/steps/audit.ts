import { secretOptions } from "../domain/options/schema.js";
import type { Notice, Report } from "../domain/report/schema.js";
import { digest } from "../domain/text/digest.js";
import type { Redactor } from "../ports/secrets.js";
import type { ReviewStore, TaskStart } from "../ports/store.js";
import type { Plan } from "./prepare/prepare.js";

export function taskStartOf(
  { request, options, subject, setup, selection }: Plan,
  startedAt: number,
  redactor: Redactor,
): Promise<TaskStart> {
  return redactor.redactDeep({
    taskId: request.taskId,
    startedAt: new Date(startedAt).toISOString(),
    subject,
    setup,
    options: Object.fromEntries(Object.entries(options).filter(([name]) => !(name in secretOptions))),
    inputDigest: digest(selection.entries.map((entry) => entry.patchDigest)),
  });
}

/** Ends a task with its report. It returns what went wrong with the store during the task, this last save included. */
export async function finishTask(
  store: ReviewStore | undefined,
  report: Report,
  shardIds?: readonly string[],
): Promise<readonly Notice[]> {
  await store?.finish(report, shardIds);
  return store?.notices?.() ?? [];
}
