import { describe, expect, it } from "vitest";
import { treeSitter } from "../../../src/adapters/syntax/tree-sitter.js";
import { buildCodeMap, createOutliner } from "../../../src/core/repository/code-map/index.js";
import { memoryContext } from "../../../src/core/repository/memory.js";
import { runReview } from "../../support/pipeline.js";

const outliner = createOutliner(treeSitter);

const SAMPLES = [
  {
    path: "infra/main.tf",
    text: `locals {
  prefix = "shop"
}
resource "aws_s3_bucket" "logs" {
  bucket = "\${var.region}-OLD"
  lifecycle {
    prevent_destroy = true
  }
}
terraform {}
`,
    outline: ["prefix 2-2", "aws_s3_bucket.logs 4-9", "terraform 10-10"],
    others: {
      "infra/in.tf": 'variable "region" {}\n',
      "infra/iam.tf": "locals {\n  arn = aws_s3_bucket.logs.arn\n}\n",
    },
    map: [/in\.tf\n {2}1 defines: variable "region"/, /iam\.tf\n {2}2 uses logs/],
  },
  {
    path: "App/Tx.swift",
    text: `@MainActor public final class Tx: Base {
    var isOpen: Bool {
        true
    }
    class func commitAll(
        force: Bool
    ) throws {
#if DEBUG
        let sql = """
func quoted() {
"""
#endif
        saveLedger(OLD)
    }

    private init?() {}
    let limit = 3
}
protocol Closing {
    func close()
    func drop()
}
`,
    outline: [
      "Tx 1-18",
      "Tx.isOpen 2-4",
      "Tx.commitAll 5-14",
      "Tx.init 16-16",
      "Closing 19-22",
      "Closing.close 20-20",
      "Closing.drop 21-21",
    ],
    others: {
      "App/Book.swift": "func saveLedger(_ n: Int) {\n}\n",
      "App/Pay.swift": "try Tx.commitAll(force: true)\n",
    },
    map: [/Book\.swift\n {2}1 defines: func saveLedger/, /Pay\.swift\n {2}1 uses commitAll/],
  },
  {
    path: "db/schema.sql",
    text: `CREATE TABLE IF NOT EXISTS "shop"."order_items" (
  id int,
  price OLD REFERENCES price_lists
); -- one a line
SELECT 1;
create or replace function total() returns int as $$
begin
  create temp table sums (n int);
  return 1;
end;
$$ language plpgsql;

ALTER TABLE ONLY orders
  ADD note text;
`,
    outline: ["shop.order_items 1-4", "total 6-11", "orders 13-14"],
    others: { "db/1.sql": "CREATE TABLE price_lists (id int);\n", "api/cart.py": 'run("SELECT * FROM order_items")\n' },
    map: [/1\.sql\n {2}1 defines: CREATE TABLE price_lists/, /cart\.py\n {2}1 uses order_items/],
  },
];

describe.each(SAMPLES)("$path", ({ path, text, outline, others, map }) => {
  it.each(["\n", "\r\n"])("is outlined by its blocks, with the line end %j", async (end) => {
    const found = await outliner.outline(path, text.replaceAll("\n", end));
    expect(found.map(({ name, line, endLine }) => `${name} ${line}-${endLine}`)).toEqual(outline);
  });

  it("has what it uses and what uses the changed block in the code map", async () => {
    const { base, head, change } = memoryContext(
      { ...others, [path]: text },
      { ...others, [path]: text.replace("OLD", "NEW") },
    );
    const built = await buildCodeMap({
      files: change.files,
      base,
      head,
      outliner,
      syntax: treeSitter,
      otherChanged: [],
    });
    for (const entry of map) expect(built.text).toMatch(entry);
  });
});

it.each([
  ["Pay.kt", "fun pay() {\n  mutex.lock()", "  step()", "  if (done) return", "  mutex.unlock()\n}"],
  ["Pay.swift", "func pay() {\n  mutex.lock()", "  step()", "  if done { return }", "  mutex.unlock()\n}"],
  ["main.tf", 'resource "db" "main" {\n  engine = "pg"', "  # a setting", "  public = true", "  port = 5432\n}"],
  ["pay.sql", "CREATE PROCEDURE pay() BEGIN\n  LOCK TABLE a;", "  CALL step();", "  RETURN;", "  COMMIT;\nEND;"],
])("shows a line added to a long %s with both ends of its block", async (path, start, filler, added, end) => {
  const padding = `${path.endsWith(".sql") ? "--" : "//"} ${"far away ".repeat(8)}\n`.repeat(60);
  const steps = `${filler}\n`.repeat(12);
  const file = (middle: string) => ({ [path]: `${padding}${start}\n${steps}${middle}${steps}${end}\n` });
  const { calls } = await runReview({ base: file(""), head: file(`${added}\n`) });
  const listing = calls[0]!.text.replace(/^\d+[+ ] /gm, "");
  expect(listing).toContain(`${start}\n${steps}${added}\n${steps}${end}`);
  expect(listing).not.toContain("far away");
});
