import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  pLimit
} from "./chunk-7W6MS7KO.js";
import {
  timeSpent
} from "./chunk-FWZ2ZK32.js";
import {
  cancelled,
  deadlinesOf,
  timeExhausted
} from "./chunk-TMBDV7C4.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/core/ports/llm.ts
var ModelError = class extends InquestError {
  constructor(code, problem, fix, maybeBilled) {
    super(code, problem, fix);
    this.maybeBilled = maybeBilled;
  }
  maybeBilled;
};

// src/core/model/input-meter.ts
var REQUEST_OVERHEAD = 1e3;
var PART_OVERHEAD = 50;
function userTextsOf(message) {
  return message.role === "user" ? message.content.map((block) => block.text) : [];
}
function partsOf({ system, tools, messages }) {
  const conversation = messages.flatMap(
    (message) => message.role === "user" ? userTextsOf(message) : JSON.stringify(message.turn)
  );
  return [JSON.stringify(tools), system, ...conversation];
}
var InputMeter = class {
  root = { next: /* @__PURE__ */ new Map(), atMost: Infinity };
  ceiling(prompt) {
    let node = this.root.next.get(prompt.model);
    let tokens = REQUEST_OVERHEAD;
    for (const part of partsOf(prompt)) {
      node = node?.next.get(part);
      tokens = Math.min(tokens + Buffer.byteLength(part) + PART_OVERHEAD, node?.atMost ?? Infinity);
    }
    const thought = prompt.messages.map(
      (message) => message.role === "user" ? 0 : message.turn.usage?.outputTokens ?? 0
    );
    return thought.reduce((sum, count) => sum + count, tokens);
  }
  record(prompt, inputTokens) {
    let node = this.root;
    for (const part of [prompt.model, ...partsOf(prompt)]) {
      const next = node.next.get(part) ?? { next: /* @__PURE__ */ new Map(), atMost: Infinity };
      next.atMost = Math.min(next.atMost, inputTokens);
      node.next.set(part, next);
      node = next;
    }
  }
};

// src/core/model/time-limit.ts
var TURN_MS = 50;
var SHARE_OF_TIME_LEFT = 1 / 3;
var Overrun = class extends Error {
  name = "Overrun";
  constructor() {
    super("reading the syntax tree took too long");
  }
};
async function unlessOverrun(work) {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Overrun) return void 0;
    throw error;
  }
}
var lastTurn = 0;
var RunTime = class {
  constructor(options, startedAt, clock, signal) {
    this.startedAt = startedAt;
    this.clock = clock;
    this.signal = signal;
    this.deadlines = deadlinesOf(options, startedAt);
  }
  startedAt;
  clock;
  signal;
  deadlines;
  timings = [];
  record(stage, since) {
    this.timings.push(timeSpent(stage, this.clock.now() - since));
  }
  /** Lets a signal be heard, then gives the reason to stop, if there is one. */
  async reasonToStop() {
    if (Math.abs(Date.now() - lastTurn) > TURN_MS) {
      await new Promise((resume) => setImmediate(resume));
      lastTurn = Date.now();
    }
    if (this.signal?.aborted) return cancelled();
    return this.clock.now() >= this.deadlines.calls ? timeExhausted() : void 0;
  }
  /** The same parser, whose every job ends within the run's time or rejects with `Overrun`. */
  limit(syntax) {
    const oneAtATime = pLimit(1);
    return {
      parse: (language, text, use) => oneAtATime(async () => {
        if (await this.reasonToStop()) throw new Overrun();
        const left = this.deadlines.calls - this.clock.now();
        return syntax.parse(language, text, use, Date.now() + left * SHARE_OF_TIME_LEFT);
      })
    };
  }
};

// src/core/domain/text/tokens.ts
function estimateTokens(text) {
  return Math.ceil(Buffer.byteLength(text) / 4);
}

export {
  estimateTokens,
  ModelError,
  userTextsOf,
  partsOf,
  InputMeter,
  Overrun,
  unlessOverrun,
  RunTime
};
