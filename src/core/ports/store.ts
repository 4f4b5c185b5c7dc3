import type { Notice, Report, Setup, Subject } from "../domain/report/schema.js";
import type { TokenUsage } from "./llm.js";

export interface TaskStart {
  taskId: string;
  startedAt: string;
  subject: Subject;
  setup: Setup;
  /** The options in force, without the secret ones. */
  options: Record<string, unknown>;
  /** A digest of the change's patches. */
  inputDigest: string;
}

export interface BatchKey {
  inputDigest: string;
  profile: string;
}

/** The audit store. Everything given to it is redacted, and every save may be repeated. */
export interface ReviewStore {
  begin(task: TaskStart): Promise<void>;
  recordCall(taskId: string, call: ModelCall): Promise<void>;
  /** The task need not have begun here: merged shards begin elsewhere, as the tasks `shardIds`. */
  finish(report: Report, shardIds?: readonly string[]): Promise<void>;
  /** The JSON that `saveBatch` was given, if any. */
  readBatch(key: BatchKey): Promise<unknown>;
  saveBatch(key: BatchKey, value: unknown): Promise<void>;
  /** A store reports its failures here, for the report, instead of rejecting. */
  notices?(): readonly Notice[];
}

/** The audit record of one model call. Its texts are redacted. */
export interface ModelCall {
  /** Counts from 1 within a task. */
  sequence: number;
  stage: string;
  /** What the call was about: the batch, and for a verdict the finding and the lens. */
  label: string;
  model: string;
  startedAt: string;
  durationMs: number;
  usage: TokenUsage;
  costUsd: number | null;
  /** The stop reason, or the error code of a failed call. */
  outcome: string;
  /** The blocks that no earlier call of the task had sent. */
  request: string;
  /** The answer's text and tool calls, or the error's message. */
  response: string;
}
