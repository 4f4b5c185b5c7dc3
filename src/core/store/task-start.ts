import { secretOptions } from "../options/schema.js";
import type { Run } from "../prepare/prepare.js";
import { digest } from "../text/digest.js";
import type { TaskStart } from "./port.js";

export function taskStartOf({
  request,
  options,
  startedAt,
  subject,
  setup,
  selection,
  ports,
}: Run): Promise<TaskStart> {
  return ports.redactor.redactDeep({
    taskId: request.taskId,
    startedAt: new Date(startedAt).toISOString(),
    subject,
    setup,
    options: Object.fromEntries(Object.entries(options).filter(([name]) => !(name in secretOptions))),
    inputDigest: digest(selection.entries.map((entry) => entry.patchDigest)),
  });
}
