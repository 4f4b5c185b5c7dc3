// What version 1.0.0 stored and exported. data/v1/README.md says how each sample was made.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { inflateRawSync } from "node:zlib";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { jsonFolder } from "../../src/eval/files.js";
import * as adapters from "../../src/adapters/index.js";
import { checkOrigin, parseResultFile } from "../../src/core/pull-request/result-file.js";
import { exchangeSchema } from "../../src/eval/recording.js";
import * as core from "../../src/core/index.js";
import { findExisting } from "../../src/core/pull-request/reconcile/existing.js";
import { labelOf } from "../../src/core/pull-request/reconcile/marker.js";
import { resultsIn } from "../../src/eval/harness/results.js";
import { scratch } from "../support/git.js";
import { query, sqliteAt, storeAt } from "../support/store/open.js";

const at = (name: string) => join(import.meta.dirname, "data/v1", name);
const text = (name: string) => readFileSync(at(name), "utf8");
const sample = (name: string) => JSON.parse(text(name));

describe("comments of version 1", () => {
  const stored: { comments: string[]; threads: string[][]; issues: string[] } = sample("comments.json");
  const ours = (body: string, id: number) => ({
    id,
    url: "",
    body,
    author: "github-actions",
    byBot: true,
    byViewer: true,
    tampered: false,
    createdAt: "2026-01-05T10:00:00Z",
  });
  const existing = findExisting(
    {
      viewer: "github-actions",
      comments: stored.comments.map(ours),
      threads: stored.threads.map((bodies, index) => {
        const [first, ...replies] = bodies.map(ours);
        return { id: String(index), resolved: true, thumbsDown: [], first: first!, replies };
      }),
    },
    "default",
  );
  /** All that a marker holds, read without the product. */
  const held = (body: string) =>
    JSON.parse(inflateRawSync(Buffer.from(/inquest:data v1 (\S+)/.exec(body)![1]!, "base64url")).toString());

  it("give the summary's whole state", () => expect(existing.state).toMatchObject(held(stored.comments[0]!)));

  it("give each thread's whole finding, and the state that was announced in it", () => {
    const threads = [...existing.threads.values()];
    expect(threads.map(({ finding }) => finding)).toMatchObject(stored.threads.map(([first]) => held(first!)));
    expect(threads.map(({ announced }) => announced).sort()).toEqual(["dismissed", "fixed"]);
  });

  it("give the questions that were answered, and what that cost", () => {
    const answers = stored.comments.filter((body) => body.startsWith("<!-- inquest:answer"));
    expect([...existing.answered]).toEqual(
      expect.arrayContaining(answers.map((body) => Number(/default (\d+)/.exec(body)![1]))),
    );
    expect([answers.length, existing.answersUsd]).toEqual([2, held(answers[0]!).costUsd]);
  });

  it("give a tracking issue's key", () => {
    expect(stored.issues.map(labelOf)).toEqual([{ kind: "issue", reviewId: "default", key: expect.any(String) }]);
  });
});

describe("files of version 1 open whole:", () => {
  it.each(["review", "answer", "nothing"])("a result of the kind %s, with its run", (kind) => {
    const name = `result-${kind}.json`;
    const result = parseResultFile(text(name), name);
    expect(result).toMatchObject(sample(name));
    expect(result.work.kind).toBe(kind);
    expect(() => checkOrigin(result, sample(name).run)).not.toThrow();
  });

  it("a review's result, which merges to the findings and the gate that it did", () => {
    const { status, gate, findings, generalFindings, warnings, dropped, files } = sample("report.json");
    const merged = core.merge([core.analysisSchema.parse(sample("result-review.json").work.analysis)]);
    expect(merged).toMatchObject({ status, gate, warnings, dropped, files });
    expect([...findings, ...generalFindings]).toHaveLength(2);
    expect([merged.findings, merged.generalFindings].map((list) => list.map(({ id }) => id))).toEqual(
      [findings, generalFindings].map((list) => list.map(({ id }: core.Finding) => id)),
    );
  });

  it("a report", () => expect(core.reportSchema.parse(sample("report.json"))).toMatchObject(sample("report.json")));

  it("a database, whose pushes show their open findings too", async () => {
    const location = sqliteAt();
    copyFileSync(at("store.sqlite"), location.path);
    const store = await storeAt(location);
    const history = await store.history({}, 100);
    expect(await Promise.all(history.map(({ taskId }) => store.show(taskId)))).toMatchObject(
      sample("store-records.json"),
    );
    expect(history[0]).toMatchObject({ gate: "fail", openFindings: 2, findings: 0 });
    const [entry] = await query(location, "select input_digest as inputDigest, profile from inquest_batch_cache");
    expect(await store.readBatch(entry as unknown as core.BatchKey)).toMatchObject({ version: 1 });
  });

  it("an evaluation's result", async () => {
    const [dir, stored] = [scratch(), sample("evaluation-result.json")];
    const results = resultsIn(dir, { options: core.resolveOptions({}), method: { answers: "live" } } as never);
    const entry = { id: stored.case } as never;
    // A result's name depends on the version, so the sample takes the place of one that is saved here.
    await results.save(entry, stored.arm, { ...stored.trial, status: "failed" });
    copyFileSync(at("evaluation-result.json"), join(dir, "cases", readdirSync(join(dir, "cases"))[0]!));
    expect(await results.finished(entry, stored.arm)).toMatchObject(stored.trial);
  });

  it.each(readdirSync(at("recording")))("the recorded answer %s", async (name) => {
    const recording = jsonFolder(at("recording"), exchangeSchema);
    expect(await recording.get(basename(name, ".json"))).toMatchObject(sample(`recording/${name}`));
  });
});

describe("every export of version 1 is still there:", () => {
  const released = sample("exports.json");
  const entryPoints = { core, adapters };

  it.each(Object.entries(entryPoints))("the values of %s", (name, exported) => {
    expect(released[name].values.filter((value: string) => !(value in exported))).toEqual([]);
  });

  it("the types of both", () => {
    const pathOf = (name: string) => join(import.meta.dirname, "../../src", name, "index.ts");
    const names = Object.keys(entryPoints);
    // Packages are left unresolved, which is quicker and hides none of our own declarations.
    const options = { module: ts.ModuleKind.NodeNext, noLib: true, types: [] };
    const host = ts.createCompilerHost(options);
    host.fileExists = (path) => !path.includes("node_modules") && ts.sys.fileExists(path);
    const program = ts.createProgram(names.map(pathOf), options, host);
    const checker = program.getTypeChecker();
    for (const name of names) {
      const types = checker
        .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(pathOf(name))!)!)
        .filter((symbol) => {
          const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
          return target.flags & ts.SymbolFlags.Type;
        })
        .map((symbol) => symbol.name);
      expect(released[name].types.filter((type: string) => !types.includes(type))).toEqual([]);
    }
  });
});
