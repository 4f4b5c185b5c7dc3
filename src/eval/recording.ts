import { rm } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod/v3";
import { hasCode, InquestError } from "../core/domain/errors.js";
import type { Options } from "../core/domain/options/schema.js";
import { digest } from "../core/domain/text/digest.js";
import { type Clock, systemClock } from "../core/ports/clock.js";
import { type LlmClient, type LlmRequest, type LlmTurn, ModelError } from "../core/ports/llm.js";
import { jsonFolder } from "./files.js";

const turnSchema = z.object({
  stop: z.enum(["complete", "cut_off", "refused"]),
  stopDetail: z.string().optional(),
  text: z.string(),
  toolCalls: z.array(
    z
      .object({ id: z.string(), name: z.string(), input: z.unknown() })
      .transform(({ id, name, input }) => ({ id, name, input })),
  ),
  usage: z
    .object({
      inputTokens: z.number(),
      cacheReadTokens: z.number(),
      cacheWriteTokens: z.number(),
      outputTokens: z.number(),
    })
    .optional(),
  replay: z.unknown(),
});

export const exchangeSchema = z.object({
  recordingVersion: z.literal(1),
  model: z.string(),
  maxOutputTokens: z.number(),
  durationMs: z.number(),
  /** Of the failures only this one is kept: it would come again, and the pipeline's next steps depend on it. */
  answer: z.union([turnSchema, z.object({ tooLong: z.object({ problem: z.string(), fix: z.string() }) })]),
});

export type Exchange = z.infer<typeof exchangeSchema>;

/** The model's answers, by a digest of what was asked. */
export interface Recording {
  get(key: string): Promise<Exchange | undefined>;
  put(key: string, exchange: Exchange): Promise<void>;
  /** Absent from a recording that is made to be replayed, which must keep even its unusable answers. */
  drop?(key: string): Promise<void>;
}

/** Where the judge's answers are kept in a folder of results. */
export function judgementsIn(results: string): Recording {
  const dir = join(results, "judge");
  return { ...jsonFolder(dir, exchangeSchema), drop: (key) => rm(join(dir, `${key}.json`), { force: true }) };
}

export function memoryRecording(): Recording {
  const exchanges = new Map<string, Exchange>();
  return {
    get: (key) => Promise.resolve(structuredClone(exchanges.get(key))),
    put: (key, exchange) => Promise.resolve(void exchanges.set(key, structuredClone(exchange))),
  };
}

/** Answers from the recording, and asks `live` for what that lacks. Each review needs its own, since it counts repeats. */
export class RecordedModel implements LlmClient {
  modelMs = 0;
  /** The pipeline survives a failed call, so this is the only sure sign of one. */
  readonly failures: unknown[] = [];
  private readonly asked = new Map<string, number>();

  constructor(
    private readonly recording: Recording,
    private readonly live: LlmClient | undefined,
    private readonly options: Pick<Options, "provider" | "effort">,
    private readonly clock: Clock = systemClock,
  ) {}

  async complete(request: LlmRequest): Promise<LlmTurn> {
    const { answer, durationMs } = await this.exchange(request).catch((error: unknown) => {
      this.failures.push(error);
      throw error;
    });
    this.modelMs += durationMs;
    if (!("tooLong" in answer)) return answer;
    throw new ModelError("MODEL_PROMPT_TOO_LONG", answer.tooLong.problem, answer.tooLong.fix, false);
  }

  /** Has the next run ask again all that this one has asked. */
  async forget(): Promise<void> {
    for (const [question, times] of this.asked)
      for (let time = 1; time <= times; time++) await this.recording.drop?.(`${question}-${time}`);
  }

  /** A request that a review repeats, as a fourth refuter does, is a new draw and has its own answer. */
  private keyOf({ model, system, tools, messages }: LlmRequest): string {
    const said = messages.map((message) =>
      message.role === "user"
        ? message.content.map(({ text }) => text)
        : [message.turn.text, message.turn.toolCalls.map(({ id, name, input }) => [id, name, input])],
    );
    const question = digest(this.options.provider, this.options.effort, model, system, tools, said);
    const times = (this.asked.get(question) ?? 0) + 1;
    this.asked.set(question, times);
    return `${question}-${times}`;
  }

  private async exchange(request: LlmRequest): Promise<Exchange> {
    const { model, maxOutputTokens } = request;
    const key = this.keyOf(request);
    const known = await this.recording.get(key);
    const cramped = known && "stop" in known.answer && known.answer.stop === "cut_off";
    if (known && !(this.live && cramped && known.maxOutputTokens < maxOutputTokens)) return known;
    if (!this.live) {
      throw new InquestError(
        "REPLAY_MISSING",
        `the recording holds no answer of ${model} to a request.`,
        "Use the provider, model, options and version that made it, or add what it lacks with --record.",
      );
    }
    const startedAt = this.clock.now();
    const answer = await this.live.complete(request).catch((error: unknown) => {
      if (hasCode(error, "MODEL_PROMPT_TOO_LONG")) return { tooLong: { problem: error.problem, fix: error.fix } };
      throw error;
    });
    const exchange: Exchange = {
      recordingVersion: 1,
      model,
      maxOutputTokens,
      durationMs: this.clock.now() - startedAt,
      answer,
    };
    await this.recording.put(key, exchange);
    return exchange;
  }
}
