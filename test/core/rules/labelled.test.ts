// Each case starts with `=== LABEL PATH: what it shows`. The label is the one rule that should fire, or `none`.
// A case whose description starts with `diff` has a marker before each line; any other is a new file.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { check } from "./harness.js";

const DATA = join(import.meta.dirname, "data");

/** Named one by one, so that a new failure cannot hide inside the tolerated share. */
const KNOWN_MISSES = ["orders.ts"];
const KNOWN_FALSE_ALARMS: string[] = [];

const cases = readdirSync(DATA)
  .flatMap((name) => readFileSync(join(DATA, name), "utf8").split(/^=== /m).slice(1))
  .map((text) => {
    const [, label, path, description, body] = /^(\S+) (\S+): (.*)\n([^]*)$/.exec(text)!;
    const without = (dropped: RegExp) => body!.replace(dropped, "").replace(/^./gm, "");
    const sides = description!.startsWith("diff")
      ? { base: without(/^\+.*\n/gm), head: without(/^-.*\n/gm) }
      : { base: undefined, head: body! };
    return { label: label!, path: path!, ...sides };
  });

const results = await Promise.all(
  cases.map(async ({ label, path, base, head }) => {
    const { hits } = await check(path, head, { base });
    return { label, path, fired: hits.map(({ ruleId }) => ruleId) };
  }),
);
const defective = results.filter(({ label }) => label !== "none");
const sound = results.filter(({ label }) => label === "none");

it("detects at least 90% of the labelled defects", async ({ annotate }) => {
  const missed = defective.filter(({ label, fired }) => !fired.includes(label)).map(({ path }) => path);
  await annotate(`detected ${defective.length - missed.length} of ${defective.length}; missed: ${missed.join(", ")}`);
  expect(defective.length).toBeGreaterThanOrEqual(70);
  expect(missed).toEqual(KNOWN_MISSES);
  expect(missed.length / defective.length, missed.join(", ")).toBeLessThanOrEqual(0.1);
});

it("raises a false alarm, even a warning, on at most 5% of the sound cases", async ({ annotate }) => {
  const alarms = sound.filter(({ fired }) => fired.length > 0).map(({ path }) => path);
  await annotate(`false alarms on ${alarms.length} of ${sound.length}: ${alarms.join(", ")}`);
  expect(sound.length).toBeGreaterThanOrEqual(70);
  expect(alarms).toEqual(KNOWN_FALSE_ALARMS);
  expect(alarms.length / sound.length, alarms.join(", ")).toBeLessThanOrEqual(0.05);
});

it("reports a defect once, and nothing beside it", () => {
  expect(defective.filter(({ label, fired }) => fired.length > 1 || fired.some((id) => id !== label))).toEqual([]);
});
