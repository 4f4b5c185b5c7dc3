import type { Run } from "../prepare/prepare.js";
import type { TaskStart } from "./port.js";
export declare function taskStartOf({ request, options, startedAt, subject, setup, selection, ports, }: Run): Promise<TaskStart>;
