import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  systemClock
} from "./chunk-CMOF76F5.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/adapters/forge/settings.ts
async function sharedSettings(settings, name) {
  const slash = name.lastIndexOf("/");
  const repository = { owner: name.slice(0, slash), repo: name.slice(slash + 1) };
  return { ...settings, repository, token: await settings.sharedToken?.(repository) ?? settings.token };
}
async function currentToken(token) {
  return typeof token === "function" ? token() : token;
}

// src/adapters/forge/limits.ts
var REQUEST_TIMEOUT_MS = 3e4;
var READ_RETRY_DELAYS_MS = [250, 1500];
var MAX_RATE_LIMIT_WAITS = 3;
var DEFAULT_WAIT_SECONDS = 60;
var LONGEST_WAIT_WITHOUT_DEADLINE_MS = 12e4;
function reasonToStop(host, limits) {
  const { clock = systemClock, signal, deadline = Infinity } = limits;
  if (signal?.reason instanceof InquestError) return signal.reason;
  if (signal?.aborted) return new InquestError("CANCELLED", "the run was cancelled.", "Run it again.");
  if (clock.now() < deadline) return void 0;
  const problem = `the run's time ran out before ${host} answered.`;
  return new InquestError("TIME_EXHAUSTED", problem, "Raise timeout_minutes, or run again.");
}
async function pause(ms, limits) {
  const { clock = systemClock, signal, deadline } = limits;
  if (ms === void 0 || ms >= (deadline ? deadline - clock.now() : LONGEST_WAIT_WITHOUT_DEADLINE_MS)) return false;
  await clock.sleep(ms, signal).catch(() => void 0);
  return !signal?.aborted;
}

export {
  sharedSettings,
  currentToken,
  REQUEST_TIMEOUT_MS,
  READ_RETRY_DELAYS_MS,
  MAX_RATE_LIMIT_WAITS,
  DEFAULT_WAIT_SECONDS,
  reasonToStop,
  pause
};
