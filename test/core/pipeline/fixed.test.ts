import { describe, expect, it } from "vitest";
import { type ChangedFile, type Report, review } from "../../../src/core/index.js";
import { type Case, draft, PAY_AFTER, PAY_BEFORE, priorOf, stageReview, submitted } from "../../support/pipeline.js";

/** `shapes` says what git would report of a file and two texts cannot: a rename, a link, a binary. */
type Push = Case & { shapes?: Record<string, Partial<ChangedFile> | null>; baseSha?: string };

async function run({ shapes = {}, baseSha = "base", ...given }: Push, before?: Report) {
  const { request, ports, model } = await stageReview({
    base: {},
    headSha: `after ${before?.subject.headSha}`,
    ...given,
    options: { fail_on: "minor", ...given.options },
    request: { prior: before && { ...priorOf(before), baseSha: before.subject.baseSha, files: before.files } },
  });
  const { change } = ports.pr;
  change.baseSha = baseSha;
  change.files = change.files.flatMap((file) => (shapes[file.path] === null ? [] : { ...file, ...shapes[file.path] }));
  const report = await review({ ...request, options: { ...request.options, base_url: undefined } }, ports);
  const rechecks = model.calls.filter((call) => call.instruction.includes("An earlier review"));
  return { report, calls: model.calls, rechecks, carried: report.generalFindings.filter(({ carried }) => carried) };
}

const opened = async (given: Push = {}) =>
  (await run({ head: { "src/pay.js": PAY_AFTER }, script: { review: submitted([draft()]) }, ...given })).report;

const REWORDED = PAY_AFTER.replaceAll("amount", "sum").replace("pay(", "settle(");
const EVAL = "export function handle(request) {\n  return eval(request.body);\n}\n";
const token = `export const token = "${["ghp", "x7Kq2mWv9RtB4nLc8ZpY3hJd6FsA1eGu5oXi"].join("_")}";\n`;
const noLines = { hunks: [], additions: 0 };

describe("a finding stays open when its file", () => {
  it.each<[string, string, Push]>([
    ["gets a generated name", "src/pay.generated.js", { head: { "src/pay.generated.js": PAY_AFTER } }],
    ["moves into dist", "dist/pay.js", { head: { "dist/pay.js": PAY_AFTER } }],
    ["moves into dist and is reworded", "dist/out.js", { head: { "dist/out.js": REWORDED } }],
    ["gives its code to a file in dist", "dist/a.js", { head: { "src/pay.js": "run();\n", "dist/a.js": PAY_AFTER } }],
    ["moves under exclude", "old/a.js", { head: { "old/a.js": PAY_AFTER }, options: { exclude: "old/**" } }],
    ["moves under never_send", "own/a.js", { head: { "own/a.js": PAY_AFTER }, options: { never_send: "own/**" } }],
    ["is renamed and reworded", "src/b.js", { head: { "src/b.js": PAY_AFTER.replaceAll("amount", "sum") } }],
    [
      "is renamed and becomes binary",
      "src/pay.bin",
      { head: { "src/pay.bin": "\0" }, shapes: { "src/pay.bin": { kind: "binary", ...noLines } } },
    ],
    [
      "is renamed and grows too large",
      "all.txt",
      { head: { "all.txt": "" }, shapes: { "all.txt": { unavailable: "too large", ...noLines } } },
    ],
  ])("%s", async (_, file, push) => {
    const { report, carried } = await run(push, await opened());
    expect([report.gate, carried]).toMatchObject(["fail", [{ state: "open", file }]]);
    const next = await run({ ...push, head: { ...push.head, "notes.md": "Notes.\n" } }, report);
    expect(next.carried).toMatchObject([{ state: "open", file }]);
  });

  it.each(["link", "binary", "submodule"] as const)("becomes a %s, whatever a model would say", async (kind) => {
    const verdict = { refuted: true, reason: "Gone.", file: "src/pay.js", evidence: "../dist/other" };
    const push = { head: { "src/pay.js": "../dist/other" }, shapes: { "src/pay.js": { kind } }, script: { verdict } };
    expect((await run(push, await opened())).carried).toMatchObject([{ state: "open" }]);
  });

  it("is renamed, and the finding is about a removed line", async () => {
    const base = { "src/pay.js": PAY_BEFORE };
    const before = await opened({ base, script: { review: submitted([draft({ evidence: "audit(order);" })]) } });
    const hunks = (await stageReview()).ports.pr.change.files[0]?.hunks;
    const renamed = { status: "renamed", previousPath: "src/pay.js", hunks, deletions: 2 } as const;
    const push = { base, head: { "src/b.js": PAY_AFTER }, shapes: { "src/pay.js": null, "src/b.js": renamed } };
    expect((await run(push, before)).carried).toMatchObject([{ state: "open", file: "src/b.js", side: "base" }]);
  });
});

it("a finding is fixed when its file is deleted, though the push adds others", async () => {
  const head = { "src/stock.js": "export const stock = 1;\n", "yarn.lock": "left-pad\n" };
  expect((await run({ head }, await opened())).carried).toMatchObject([{ state: "fixed" }]);
});

describe("a rule's finding", () => {
  const after = async (text: string, push: Push) =>
    (await run(push, await opened({ head: { "src/a.js": text }, script: {} }))).carried.map(({ state }) => state);

  it.each<[string, string, Push]>([
    ["the rule is disabled", EVAL, { head: { "src/a.js": `\n${EVAL}` }, options: { disable_rules: "security" } }],
    ["its file gets a test's name", EVAL, { head: { "src/a.test.js": EVAL } }],
    ["its file gets a name that no grammar reads", EVAL, { head: { "src/a.es6": EVAL } }],
    ["its file does not parse", EVAL, { head: { "src/a.js": EVAL.replace("  return", "  ` return") } }],
    [
      "its function and variable are renamed",
      EVAL,
      { head: { "src/a.js": EVAL.replace("handle", "serve").replaceAll("request", "req") } },
    ],
    ["its secret moves into dist", token, { head: { "dist/b.js": token } }],
    ["secrets are disabled", token, { head: { "src/a.js": `\n${token}` }, options: { disable_rules: "secrets" } }],
  ])("stays open when %s", async (_, text, push) => {
    expect(await after(text, push)).toEqual(["open"]);
  });

  it.each([
    [EVAL, EVAL.replace("eval", "JSON.parse")],
    [EVAL, EVAL.replace("eval", "JSON.parse").replace("handle", "serve")],
    [token, "export const token = process.env.TOKEN;\n"],
  ])("is fixed when the rule reads the file and finds nothing (%#)", async (text, mended) => {
    expect(await after(text, { head: { "src/a.js": mended } })).toEqual(["fixed"]);
  });
});

describe("a finding that holds the gate", () => {
  const pay = { "src/pay.js": `import "./setup.js";\n${PAY_AFTER}`, "dist/pay.js": "pay(total);\n" };

  it("costs no call when the push has nothing to do with it", async () => {
    const head = { ...pay, "src/b.js": "export function pay(order) {\n  return order;\n}\n", "a.md": "The amount.\n" };
    const { rechecks, carried } = await run({ head }, await opened({ head: pay }));
    expect([rechecks.length, carried]).toMatchObject([0, [{ state: "open" }]]);
  });

  it.each([
    ["declares what its code calls", "src/sum.js", "export const total = (order) => -order.sum;"],
    ["calls its code", "src/shop.js", "export const buy = (order) => pay(negated(order));"],
    ["its file imports", "src/setup.js", "globalThis.negative = true;"],
    ["has no grammar and shares a name with it", "schema.sql", "ALTER TABLE bills ADD CHECK (amount < 0);"],
  ])("is fixed by a push to a file that %s", async (_, file, evidence) => {
    const script = { verdict: { refuted: true, reason: "Sums are negative.", file, evidence } };
    const { carried } = await run({ head: { ...pay, [file]: `${evidence}\n` }, script }, await opened({ head: pay }));
    expect(carried).toMatchObject([{ state: "fixed" }]);
  });

  it("is examined again when the push reverts a file that it depends on", async () => {
    const base = { "src/sum.js": "export const total = () => -1;\n" };
    const before = await opened({ base, head: { ...pay, "src/sum.js": "export const total = () => 1;\n" } });
    expect((await run({ base, head: { ...base, ...pay } }, before)).rechecks).not.toEqual([]);
  });

  it("is examined again when the base moves, which can bring a fix in any file", async () => {
    expect((await run({ head: pay, baseSha: "newer" }, await opened({ head: pay }))).rechecks).not.toEqual([]);
  });
});

it("examining a finding again sends the prefix of its batch, in which a rule fired", async () => {
  const { calls, rechecks } = await run({ head: { "src/pay.js": PAY_AFTER + EVAL } }, await opened());
  const reported = (call?: { text: string }) => /# Already reported\n[^<]+/.exec(call?.text ?? "")?.[0];
  expect(reported(calls[0])).toContain("src/pay.js:7");
  expect(new Set(rechecks.map(reported))).toEqual(new Set([reported(calls[0])]));
});
