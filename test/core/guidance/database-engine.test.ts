import { describe, expect, it } from "vitest";
import { FINDING_TYPES } from "../../../src/core/domain/report/finding.js";
import { estimateTokens } from "../../../src/core/domain/text/tokens.js";
import { guide, shipped } from "./guide.js";

const DIMENSIONS = FINDING_TYPES.filter((type) => type !== "security");

function fixture(name: string) {
  const under = (folder: string) =>
    Object.fromEntries(
      Object.entries(shipped)
        .filter(([path]) => path.startsWith(folder))
        .map(([path, text]) => [path.slice(folder.length), text]),
    );
  const root = `fixtures/engine-${name}/`;
  return {
    base: under(`${root}base/`),
    head: under(`${root}head/`),
    label: JSON.parse(shipped[`${root}fixture.json`]!),
  };
}

describe.each(DIMENSIONS)("the %s dimension", (dimension) => {
  const { base, head, label } = fixture(dimension);

  it("is preloaded for its fixture, with at most two others", async () => {
    const { preloaded, references } = await guide({ base, head });
    expect(preloaded).toEqual(["database-engine"]);
    expect(references).toContain(dimension);
    expect(references.length).toBeLessThanOrEqual(3);
  });

  it("has a fixture whose answer quotes the labelled lines, which the change added", async () => {
    const [{ file, line, endLine, category }] = label.expected;
    const evidence = head[file]!.split("\n")
      .slice(line - 1, endLine)
      .join("\n");
    expect(label.answers.review.findings).toMatchObject([{ file, line, evidence, type: dimension }]);
    expect(category).toBe(dimension);
    expect(Object.keys(head)).toEqual(expect.arrayContaining(label.answers.plan.paths));
    const { change } = await guide({ base, head });
    const lines = change.files.find(({ path }) => path === file)!.hunks.flatMap((hunk) => hunk.lines);
    expect(lines).toContainEqual(expect.objectContaining({ kind: "added", newLine: line }));
  });

  it("has a worked example in four parts", () => {
    expect(shipped[`skills/database-engine/references/${dimension}.md`]).toMatch(
      /rootCause:.*whyLowEffortInsufficient:.*architecturalSolution:.*tradeoffs:/s,
    );
  });
});

it("preloads the skill for the clean fixture, which expects nothing", async () => {
  const { base, head, label } = fixture("clean");
  expect((await guide({ base, head })).preloaded).toEqual(["database-engine"]);
  expect(label.expected).toEqual([]);
});

const ENGINE = "func (w *WAL) commit(lsn uint64) {\n\tfsync(w.fd)\n\tw.memtable.publish(lsn)\n}\n";

it("judges by the code, whatever the file is called", async () => {
  expect((await guide({ head: { "web/views.go": ENGINE } })).references).toContain("storage");
});

it.each<[string, Record<string, string>]>([
  [
    "a web handler with a mutex",
    {
      "api.go":
        "func (s *Server) Get(w Writer) {\n\ts.mu.Lock()\n\tdefer s.mu.Unlock()\n\ts.cache.Evict()\n\tw.Flush()\n}\n",
    },
  ],
  [
    "an ORM query in a transaction",
    {
      "orders.py":
        "with db.begin() as tx:\n    rows = tx.query(Order).with_for_update().limit(page_size)\n    tx.flush()\n    tx.commit()\n",
    },
  ],
  ["a migration", { "001.sql": "ALTER TABLE t ADD COLUMN tombstone bool;\nCREATE INDEX i ON t USING btree (a);\n" }],
  [
    "a paged screen of payments",
    {
      "Pay.tsx":
        "const view = <PageHeader pageNo={pageNo} pageSize={9} txnId={tx.id} snapshot={snapshot} checksum={c} />;\n",
    },
  ],
  ["a path and nothing more", { "storage/wal/memtable/sstable_compaction.go": "func commit() { lock() }\n" }],
  ["comments", { "a.go": "// wal lsn memtable fsync\nfunc commit() {} // sstable compaction tombstone\n" }],
  ["a document", { "design.md": ENGINE }],
  ["a test", { "wal_test.go": ENGINE }],
])("is not preloaded for %s, which then costs under 100 tokens", async (_, head) => {
  const { preloaded, text } = await guide({ head });
  expect(preloaded).toEqual([]);
  expect(estimateTokens(text)).toBeLessThan(100);
});

it("is not preloaded for an edit to a comment in an engine", async () => {
  const scene = { base: { "a.go": `// sink\n${ENGINE}` }, head: { "a.go": `// sync\n${ENGINE}` } };
  expect((await guide(scene)).preloaded).toEqual([]);
});

it("is preloaded for an edit in ordinary words only when the file leaves no doubt", async () => {
  const referencesIn = async (engine: string) => {
    const file = (line: string) => ({ "a.go": `${engine}\n\n\n\n\n${line}\n` });
    return (await guide({ base: file("put(key)"), head: file("put(clone(key))") })).references;
  };
  expect(await referencesIn(ENGINE)).toEqual([]);
  expect(await referencesIn(`${ENGINE}var freelist []pgid\n`)).toEqual(["memory"]);
});

it("counts code that was removed", async () => {
  expect((await guide({ base: { "a.go": ENGINE }, head: {} })).references).toContain("storage");
});

it("still picks rubrics by the code when the skill is asked for by name", async () => {
  const scene = { head: { "a.go": "func f() { mu.Lock() }\n" }, options: { skills: "database-engine" } };
  expect((await guide(scene)).references).toEqual(["lock"]);
});
