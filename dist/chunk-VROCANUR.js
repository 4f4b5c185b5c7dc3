import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  NoStoreError,
  locateStore,
  sqliteFiles
} from "./chunk-NLVLK6PL.js";
import {
  finishTask,
  inShardOrder
} from "./chunk-62FVVLDV.js";
import {
  pLimit
} from "./chunk-WNMUNWV4.js";
import {
  InquestError,
  toInquestError
} from "./chunk-Y5X67PHX.js";

// src/shell/store.ts
import { realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

// src/adapters/store/guard.ts
var PATIENCE_MS = 15e3;
async function inTime(work) {
  let timer;
  const late = new Promise((_resolve, reject) => {
    timer = setTimeout(() => {
      const problem = `the store did not answer within ${PATIENCE_MS / 1e3} seconds.`;
      reject(new InquestError("STORE_UNAVAILABLE", problem, "Check its server or its disk."));
    }, PATIENCE_MS);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
function guardStore({ open: open2, redactor, progress }) {
  const inOrder = pLimit(1);
  const unfinished = /* @__PURE__ */ new Set();
  const notices = [];
  let opening;
  function giveUp(thrown) {
    if (notices.length > 0) return;
    const { code, problem, fix } = toInquestError(thrown);
    const message = redactor.maskKnown(`The review's audit record is missing or incomplete: ${problem} ${fix}`);
    notices.push({ code: code === "STORE_TOO_NEW" ? code : "STORE_UNAVAILABLE", level: "warning", message });
    progress?.(message);
  }
  async function attempt(step, endsTask = false) {
    const skipped = () => notices.length > 0 && !endsTask;
    if (skipped()) return void 0;
    const turn = inOrder(async () => {
      try {
        const store = skipped() ? void 0 : await (opening ??= open2());
        return store && await step(store);
      } catch (error) {
        giveUp(error);
        return void 0;
      }
    });
    return inTime(turn).catch(giveUp);
  }
  function later(step) {
    void attempt(step);
    return Promise.resolve();
  }
  return {
    notices: () => notices,
    async begin(task) {
      unfinished.add(task.taskId);
      await attempt((store) => store.begin(task));
    },
    // A request is put together from many sources, so it is redacted once more as a whole.
    recordCall: (taskId, call) => later(async (store) => store.recordCall(taskId, await redactor.redactDeep(call))),
    async finish(report, shardIds) {
      await attempt((store) => store.finish({ ...report, notices: [...report.notices, ...notices] }, shardIds), true);
      unfinished.delete(report.taskId);
    },
    readBatch: (key) => attempt((store) => store.readBatch(key)),
    saveBatch: (key, value) => later((store) => store.saveBatch(key, value)),
    async close(cause = "the run ended without a report") {
      if (!opening && inOrder.activeCount + inOrder.pendingCount === 0) return;
      await attempt(async (store) => {
        for (const taskId of unfinished) await store.fail(taskId, await redactor.redact(toInquestError(cause).message));
      }, unfinished.size > 0);
      const closing = Promise.allSettled([opening?.then((store) => store?.close())]);
      if (notices.length === 0) await closing;
    }
  };
}

// src/shell/store.ts
function resolved(path) {
  return realpath(path).catch(
    async () => dirname(path) === path ? path : join(await resolved(dirname(path)), basename(path))
  );
}
async function checkPlace(location, { pr, root }) {
  const tree = root ?? process.env.GITHUB_WORKSPACE;
  if (location.kind !== "sqlite" || !tree) return;
  const inside = relative(await resolved(tree), await resolved(location.path));
  if (inside.split(sep)[0] === ".." || isAbsolute(inside)) return;
  const fix = "Set store to a file outside the repository.";
  if (root !== void 0) throw new NoStoreError(`${location.path} lies inside the reviewed tree.`, fix);
  for (const file of sqliteFiles(inside.replaceAll(sep, "/"))) {
    if ((await pr.head.read(file)).kind !== "missing") {
      throw new NoStoreError(`the reviewed commit holds ${file}, so it is not trusted as the store.`, fix);
    }
  }
}
async function open(location, { reviewed, progress }) {
  try {
    if (reviewed) await checkPlace(location, reviewed);
    const { openStore } = await import("./store-2LLSXABQ.js");
    return await openStore(location);
  } catch (error) {
    if (!(error instanceof NoStoreError && location.kind === "sqlite" && location.isDefault)) throw error;
    progress?.(`This review is not stored: ${error.problem} ${error.fix}`);
    return void 0;
  }
}
async function withStore(wiring, use) {
  const location = locateStore(wiring.options);
  if (!location) return use(void 0);
  const store = guardStore({ ...wiring, open: () => open(location, wiring) });
  let cause;
  try {
    return await use(store);
  } catch (error) {
    cause = error;
    throw error;
  } finally {
    await store.close(cause);
  }
}
async function storeMerged(report, analyses, wiring) {
  const shardIds = inShardOrder(analyses).shards.map(({ taskId }) => taskId);
  const notices = await withStore(wiring, (store) => finishTask(store, report, shardIds));
  const fresh = notices.filter(({ message }) => !report.notices.some((notice) => notice.message === message));
  return { ...report, notices: [...report.notices, ...fresh] };
}

export {
  withStore,
  storeMerged
};
