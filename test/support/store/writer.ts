// A process that stores one review after another. Arguments: the location as JSON, a prefix for ids, and how many.
// It prints a line before each step, and `done ID` once the store has confirmed a review.
import { writeSync } from "node:fs";
import { openStore } from "../../../src/adapters/store/index.js";
import { fullReport, modelCall, startOf } from "./samples.js";

const [location, prefix, count] = process.argv.slice(2);
const say = (line: string) => writeSync(1, `${line}\n`);

say("open");
const store = await openStore(JSON.parse(location!));
for (let index = 0; index < Number(count); index++) {
  const report = fullReport(`${prefix}-${index}`);
  say("begin");
  await store.begin(startOf(report));
  say("call");
  await store.recordCall(report.taskId, modelCall(1));
  await store.saveBatch({ inputDigest: "shared", profile: "profile" }, report);
  say("finish");
  await store.finish(report);
  say(`done ${report.taskId}`);
}
await store.close();
